"""The real command on a disk that is full or read-only, with no model hub, and killed in a backup."""

import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from storage.backup import back_up, restore
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from tests.conftest import SAMPLES
from tests.installation import COMMAND, Installation
from tests.servers import system_program
from tests.sites import Edgar, Site
from tests.stock import shelve

CALL, REPORT = SAMPLES / "quillon-2025-q1-call.txt", SAMPLES / "quillon-2024-annual-report.pdf"


@pytest.fixture
def cli(tmp_path):
    return Installation(tmp_path / "home")


def mounted(cli, mount, *commands):
    """Each command's status, output and errors, after the mount, in a namespace of the test's own."""
    unshare, folder = [system_program("unshare"), "--map-root-user", "--mount"], cli.home.parent
    if subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("user namespaces are not allowed")
    cli.home.mkdir(exist_ok=True)
    lines = (one if isinstance(one, str) else shlex.join(map(str, [COMMAND, *one])) for one in commands)
    script = [
        f"{mount} || exit",
        *(f"({line}) >{n}.out 2>{n}.err; echo $? >{n}.status" for n, line in enumerate(lines)),
    ]
    subprocess.run([*unshare, "sh", "-c", "\n".join(script)], env=cli.environment, cwd=folder, check=True)
    read = lambda n, part: (folder / f"{n}.{part}").read_text()  # noqa: E731
    return [(int(read(n, "status")), read(n, "out"), read(n, "err")) for n in range(len(commands))]


def is_one_line(result, words):
    status, _, errors = result
    assert (status, errors.count("\n")) == (1, 1) and words in errors, errors
    return True


def test_a_read_only_data_folder_is_one_line(cli):
    mount = "mount --bind home home && mount -o remount,bind,ro home"
    [new] = mounted(cli, mount, ["add", CALL])
    cli.run("sources")
    [used] = mounted(cli, mount, ["add", CALL])
    assert is_one_line(new, f"{cli.home} is read-only") and is_one_line(used, f"{cli.home} is read-only")


def test_on_a_full_disk_add_says_what_it_added_and_nothing_is_damaged(cli, tmp_path):
    (tmp_path / "large.txt").write_text("Too much to keep.\n" * 10**6)
    full, as_json, _, no_room, _, audit = mounted(
        cli,
        "mount -t tmpfs -o size=8m none home",
        ["add", "large.txt", CALL],
        ["add", CALL, "large.txt", "--json"],
        "cat /dev/zero >home/filler",
        ["add", SAMPLES / "QLLN.csv"],
        "rm home/filler",
        ["audit"],
    )
    assert is_one_line(full, f"The disk that holds {cli.home} is full") and full[1].startswith(f"Added {CALL.name}")
    reply = json.loads(as_json[1])
    assert [one["known"] for one in reply["added"]] == [True] and reply["errors"] == [full[2].strip()]
    assert is_one_line(no_room, "is full") and no_room[1] == ""
    assert audit[0] == 0


def test_a_full_disk_stops_a_fetch_from_edgar_with_one_line(tmp_path):
    with Site() as site:
        edgar = Edgar(site)
        edgar.file("2025-02-20", "10-K", "Too much to keep. " * 10**6)
        settings = {f"COUNTERSIGN_{name.upper()}": value for name, value in edgar.settings.items()}
        cli = Installation(tmp_path / "home", COUNTERSIGN_TRUSTED_HOSTS=site.host, **settings)
        [result] = mounted(cli, "mount -t tmpfs -o size=8m none home", ["add", "--ticker", "BRMP"])
    assert is_one_line(result, "is full")


def test_without_the_model_hub_add_says_what_it_added_and_ask_says_what_is_missing(tmp_path):
    with Site() as hub:
        for name in (SearchSettings().encoder, SearchSettings().reranker, SearchSettings().reader_base):
            hub.pages[f"/{name}/resolve/main/config.json"] = lambda _request: None
        caches = dict.fromkeys(("HF_HOME", "HF_HUB_CACHE", "HF_ASSETS_CACHE"), str(tmp_path / "hub"))
        cli = Installation(tmp_path / "home", HF_ENDPOINT=hub.url, HF_HUB_OFFLINE="0", no_proxy="*", **caches)
        done = cli.run("add", REPORT)
        assert len(hub.requests) == 1
        asked = cli.run("ask", "What supplier risk does Quillon face?", "--json")
    assert is_one_line((done.returncode, done.stdout, done.stderr), "127.0.0.1 cannot be reached")
    assert done.stdout.startswith(f"Added {REPORT.name}")
    assert asked.stderr == "" and json.loads(asked.stdout)["text"].count("cannot be reached") == 1


def test_a_backup_to_a_full_disk_names_that_disk_and_keeps_the_last_backup(cli, tmp_path):
    (tmp_path / "backups").mkdir()
    mount = "mount -t tmpfs -o size=32k none backups && echo earlier >backups/b.zip"
    result, listed = mounted(cli, mount, ["backup", "backups/b.zip"], "ls -A backups; cat backups/b.zip")
    assert is_one_line(result, f"{tmp_path / 'backups'} is full") and listed[1] == "b.zip\nearlier\n"


@pytest.mark.parametrize("step", ["gzip.compress", "os.fsync"])
def test_a_killed_backup_leaves_nothing_behind(tmp_path, step):
    """It is killed once the database is copied, and once the archive is written."""
    home, backups, scratch = tmp_path / "home", tmp_path / "backups", tmp_path / "scratch"
    for folder in (home, backups, scratch):
        folder.mkdir()
    script = f"""
import gzip, os, pathlib, signal
from storage.backup import back_up
from storage.database import Database
from storage.settings import StorageSettings
Database(settings := StorageSettings(home={str(home)!r}))
{step} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
back_up(settings, pathlib.Path({str(backups / "b.zip")!r}))
"""
    assert subprocess.run([sys.executable, "-c", script], env=os.environ | {"TMPDIR": str(scratch)}).returncode == -9
    assert [*backups.iterdir(), *scratch.iterdir()] == []


@pytest.mark.parametrize("linux", [True, False])
def test_a_backup_is_whole_and_private_whether_or_not_files_can_be_named_later(library, tmp_path, monkeypatch, linux):
    if library.database.engine.name != "sqlite":
        pytest.skip("it reads SQLite's dump")
    if not linux:
        monkeypatch.setattr(os, "link", Mock(side_effect=OSError))
    shelve(library, "report.pdf", ["Results."])
    (backups := tmp_path / "backups").mkdir()
    back_up(StorageSettings(home=library.folder), backups / "b.zip")
    assert [(path.name, path.stat().st_mode & 0o777) for path in backups.iterdir()] == [("b.zip", 0o600)]
    restore(StorageSettings(home=tmp_path / "restored"), backups / "b.zip")
    with closing(sqlite3.connect(tmp_path / "restored/countersign.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT name FROM uploads").fetchall() == [("report.pdf",)]


def test_half_a_head_is_not_left_in_the_logs_witness_file(cli):
    """The file is grown to just short of a page, and then the disk is filled."""
    grow = f"{sys.executable} -c 'import sys; sys.stdout.write(\"x\" * 4089 + chr(10))' >home/heads"
    note = "from pathlib import Path; from storage.audit import _note_head; _note_head(Path('home/heads'), 'h' * 66)"
    *_, noted, size = mounted(
        cli,
        "mount -t tmpfs -o size=64k none home",
        grow,
        "cat /dev/zero >home/filler",
        shlex.join([sys.executable, "-c", note]),
        "wc -c <home/heads",
    )
    assert "No space left" in noted[2] and int(size[1]) == 4090
