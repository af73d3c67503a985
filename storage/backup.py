"""Backups: one zip with all that cannot be rebuilt, made while the service runs.

Compression is most of the cost. So each stored file, and each block of the database, is gzipped alone and named by its
hash, and one that the last backup already has is copied from there. Every backup is complete in itself.
"""

import gzip
import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sqlalchemy import URL, create_engine, inspect, make_url

from finance.errors import BadInput, Unavailable
from storage.audit import HEADS
from storage.faults import explained
from storage.files import Files, fingerprint_of, write_whole
from storage.settings import StorageSettings
from storage.unnamed_files import appearing_whole

LAST_BACKUP = "last-backup.json"  # in the data folder: the last backup's path and hash

_DUMPS = {"sqlite": "database.sqlite", "postgresql": "database.pgdump"}
_TEAM_FILES = ("*.yaml", "feedback.jsonl", "knowledge/**/*")
_BLOCK = 1 << 20  # bytes of the database
_THREADS = min(4, os.cpu_count() or 1)

Member = tuple[str, bytes]
"""A name in the zip, and its content."""


def back_up(settings: StorageSettings, out: Path) -> None:
    """The order makes it consistent: each head is in the dump, and each file that the dump names is stored."""
    url, folder, out = make_url(settings.url), settings.folder, out.absolute()
    if not out.parent.is_dir():
        raise BadInput(f"There is no folder {out.parent}. Make it, or choose another.")
    files, dump_name = Files(folder / "files"), _DUMPS[url.get_backend_name()]
    with explained(out.parent), _last_backup(folder) as last, appearing_whole(out) as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for heads in folder.glob(HEADS):
                archive.write(heads, HEADS)
            with _dump(url, out.parent) as dump:
                dump.seek(0)
                blocks = enumerate(iter(partial(dump.read, _BLOCK), b""))
                _write(archive, (partial(_block, last, dump_name, *block) for block in blocks))
            _write(archive, (partial(_stored_file, last, files, fingerprint) for fingerprint in files))
            for path in (path for pattern in _TEAM_FILES for path in folder.glob(pattern) if path.is_file()):
                archive.write(path, path.relative_to(folder))
        note = json.dumps({"path": str(out), "sha256": _hash(file)})
    with suppress(OSError):  # A full data folder only makes the next backup slower.
        write_whole(folder / LAST_BACKUP, note.encode())


def restore(settings: StorageSettings, backup: Path) -> None:
    """Only into an empty data folder and database, so that a restore can never destroy anything."""
    url, folder = make_url(settings.url), settings.folder
    backend = url.get_backend_name()
    if (folder.exists() and any(folder.iterdir())) or _has_tables(url):
        raise BadInput(f"{folder} or its database is in use. Point COUNTERSIGN_HOME and the database at empty ones.")
    try:
        with ZipFile(backup) as archive:
            if not any(name.startswith(_DUMPS[backend]) for name in archive.namelist()) or archive.testzip():
                raise BadInput(f"{backup} is damaged, or is not a backup of a {backend} database.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            archive.extractall(folder)
    except (BadZipFile, zlib.error) as error:
        raise BadInput(f"{backup} is damaged, or is not a backup. Make one with `countersign backup`.") from error
    dump = folder / _DUMPS[backend]
    _unpack(folder, dump)
    if backend == "sqlite":
        shutil.move(dump, url.database or "")
    else:
        _postgres("pg_restore", url, "--no-owner", "--single-transaction", str(dump))
        dump.unlink()


@contextmanager
def _last_backup(folder: Path) -> Iterator[ZipFile | None]:
    """None if it has been moved, or if one byte of it has changed: damage must not pass to the next backup."""
    with ExitStack() as stack:
        last = None
        with suppress(OSError, ValueError, KeyError, TypeError, BadZipFile):
            note = json.loads((folder / LAST_BACKUP).read_bytes())
            file = stack.enter_context(Path(note["path"]).open("rb"))
            if _hash(file) == note["sha256"]:
                last = stack.enter_context(ZipFile(file))
        yield last


def _block(last: ZipFile | None, dump_name: str, number: int, content: bytes) -> Member:
    name = f"{dump_name}.blocks/{number:08}-{fingerprint_of(content)}.gz"
    return name, _reused(last, name) or gzip.compress(content, 1)


def _stored_file(last: ZipFile | None, files: Files, fingerprint: str) -> Member:
    """A damaged file is kept uncompressed, so that no later backup reuses it once it has been mended."""
    name = f"files/{fingerprint[:2]}/{fingerprint}"
    if packed := _reused(last, f"{name}.gz"):
        return f"{name}.gz", packed
    content = files.read(fingerprint)
    return (f"{name}.gz", gzip.compress(content, 1)) if fingerprint_of(content) == fingerprint else (name, content)


def _reused(last: ZipFile | None, name: str) -> bytes | None:
    with suppress(KeyError):
        return last.read(name) if last else None
    return None


def _write(archive: ZipFile, makers: Iterable[Callable[[], Member]]) -> None:
    """Make the members on several threads, with only a few in memory at once."""
    waiting = deque[Future[Member]]()
    with ThreadPoolExecutor(_THREADS) as threads:
        for make in makers:
            waiting.append(threads.submit(make))
            if len(waiting) > _THREADS:
                archive.writestr(*waiting.popleft().result(), ZIP_STORED)
        for member in waiting:
            archive.writestr(*member.result(), ZIP_STORED)


def _unpack(folder: Path, dump: Path) -> None:
    """Gunzip the stored files and join the database's blocks. A backup by release 0.1.0 has neither."""
    blocks = folder / f"{dump.name}.blocks"
    for packed in (*sorted(blocks.glob("*.gz")), *folder.glob("files/*/*.gz")):
        path = dump if packed.parent == blocks else packed.with_suffix("")
        with gzip.open(packed) as content, path.open("ab") as file:
            shutil.copyfileobj(content, file)
        packed.unlink()
    shutil.rmtree(blocks, ignore_errors=True)


def _hash(file: IO[bytes]) -> str:
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]


@contextmanager
def _dump(url: URL, folder: Path) -> Iterator[IO[bytes]]:
    """A copy of the database in a file with no name, which goes when this process does."""
    if url.get_backend_name() != "sqlite":
        with tempfile.TemporaryFile(dir=folder) as dump:
            _postgres("pg_dump", url, "--format=custom", "--compress=0", out=dump)
            yield dump
        return
    descriptor, name = tempfile.mkstemp(dir=folder, prefix=".")
    with open(descriptor, "rb") as copied:
        with closing(sqlite3.connect(name)) as copy, closing(sqlite3.connect(url.database or "")) as live:
            os.unlink(name)  # SQLite has it open, and has written nothing yet.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            live.backup(copy)
        yield copied


def _has_tables(url: URL) -> bool:
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "").exists()
    with create_engine(url).connect() as connection:
        return bool(inspect(connection).get_table_names())


def _postgres(program: str, url: URL, *arguments: str, out: IO[bytes] | None = None) -> None:
    if not shutil.which(program):
        raise Unavailable(f"{program} is not installed. Install PostgreSQL's client programs.")
    # A password on the command line would show in the list of processes.
    address = URL.create("postgresql", url.username, None, url.host, url.port, url.database, url.query)
    environment = os.environ | ({"PGPASSWORD": url.password} if url.password else {})
    command = [program, f"--dbname={address.render_as_string()}", *arguments]
    done = subprocess.run(command, env=environment, stdout=out, stderr=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise Unavailable(f"{program} failed: {done.stderr}")
