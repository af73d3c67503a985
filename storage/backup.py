"""One file that holds all that cannot be rebuilt, made while the service runs."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import URL, create_engine, inspect, make_url

from finance.errors import BadInput, Unavailable
from storage.audit import HEADS
from storage.settings import StorageSettings

_DUMPS = {"sqlite": "database.sqlite", "postgresql": "database.pgdump"}
_KEPT = ("*.yaml", "knowledge/**/*", "files/[0-9a-f][0-9a-f]/[0-9a-f]*")


def back_up(settings: StorageSettings, out: Path) -> None:
    """The order makes it consistent: each head is in the dump, and each file that the dump names is stored."""
    url, folder = make_url(settings.url), settings.folder
    with tempfile.TemporaryDirectory(dir=out.absolute().parent) as scratch:
        dump, partial = Path(scratch, _DUMPS[url.get_backend_name()]), Path(scratch, "backup.zip")
        with ZipFile(partial, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for heads in folder.glob(HEADS):
                archive.write(heads, HEADS)
            if url.get_backend_name() == "sqlite":
                with closing(sqlite3.connect(url.database or "")) as live, closing(sqlite3.connect(dump)) as copy:
                    live.backup(copy)
            else:
                _postgres("pg_dump", url, "--format=custom", f"--file={dump}")
            archive.write(dump, dump.name)
            for path in (path for pattern in _KEPT for path in folder.glob(pattern) if path.is_file()):
                archive.write(path, path.relative_to(folder))
        partial.chmod(0o600)
        partial.replace(out)


def restore(settings: StorageSettings, backup: Path) -> None:
    """Only into an empty data folder and database, so that a restore can never destroy anything."""
    url, folder = make_url(settings.url), settings.folder
    backend = url.get_backend_name()
    if (folder.exists() and any(folder.iterdir())) or _has_tables(url):
        raise BadInput(f"{folder} or its database is in use. Point COUNTERSIGN_HOME and the database at empty ones.")
    try:
        with ZipFile(backup) as archive:
            if _DUMPS[backend] not in archive.namelist() or archive.testzip():
                raise BadInput(f"{backup} is damaged, or is not a backup of a {backend} database.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            archive.extractall(folder)
    except BadZipFile as error:
        raise BadInput(f"{backup} is not a backup. Make one with `countersign backup`.") from error
    dump = folder / _DUMPS[backend]
    if backend == "sqlite":
        shutil.move(dump, url.database or "")
    else:
        _postgres("pg_restore", url, "--no-owner", "--single-transaction", str(dump))
        dump.unlink()


def _has_tables(url: URL) -> bool:
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "").exists()
    with create_engine(url).connect() as connection:
        return bool(inspect(connection).get_table_names())


def _postgres(program: str, url: URL, *arguments: str) -> None:
    if not shutil.which(program):
        raise Unavailable(f"{program} is not installed. Install PostgreSQL's client programs.")
    # A password on the command line would show in the list of processes.
    address = URL.create("postgresql", url.username, None, url.host, url.port, url.database, url.query)
    environment = os.environ | ({"PGPASSWORD": url.password} if url.password else {})
    command = [program, f"--dbname={address.render_as_string()}", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Unavailable(f"{program} failed: {done.stderr}")
