import json
import os
import signal
import socket
import stat
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

import pytest

from bot.cli import relay
from finance.errors import Unavailable
from storage import sockets
from tests.conftest import SAMPLES
from tests.installation import COMMAND, Installation

FIGURE = "Quillon revenue 2024"


class Done(NamedTuple):
    status: int
    out: str
    err: str
    relayed: bool


def run(cli, folder, *arguments, input=None, **settings):
    """Only a command that does its own work imports the database's library."""
    environment = cli.environment | {"PYTHONPROFILEIMPORTTIME": "1"} | settings
    done = subprocess.run(
        [COMMAND, *arguments], env=environment, cwd=folder, input=input, capture_output=True, text=True, timeout=300
    )
    err = "".join(line for line in done.stderr.splitlines(keepends=True) if not line.startswith("import time:"))
    return Done(done.returncode, done.stdout, err, " sqlalchemy\n" not in done.stderr)


@pytest.fixture(scope="module")
def cli(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("served") / "home", COUNTERSIGN_REVIEWERS="ana,bo")
    installation.json("add", SAMPLES / "quillon-2024-annual-report.pdf")
    installation.start()
    yield installation
    installation.kill()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "note.md").write_text("Quillon's revenue was $1 million in 2024.\n")
    cases = [{"id": 1, "question": FIGURE}, {"id": 2, "question": FIGURE, "sources": ["nowhere.pdf"]}]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["ask", FIGURE], 0, "Unreviewed"),
        (["ask", "--batch", "cases.jsonl", "--json"], 1, "No stored file is called nowhere.pdf"),
        (["ask", "--batch", "none.jsonl", "--json"], 1, "No such file"),
        (["search", "detector chips", "--json"], 0, "quillon-2024-annual-report.pdf"),
        (["check", "note.md"], 0, "$1 million"),
        (["check", "none.md"], 1, "There is no file none.md"),
        (["show", "nothing"], 1, "There is no draft"),
        (["watch", "list", "--json"], 0, "watching"),
    ],
)
def test_a_command_gives_the_same_through_serve_as_alone(cli, folder, arguments, status, said):
    through = run(cli, folder, *arguments, COLUMNS="50")
    alone = run(cli, folder, *arguments, COLUMNS="50", COUNTERSIGN_REVIEWERS="ana")
    assert through.relayed and through._replace(relayed=False) == alone
    assert through.status == status and said in through.out + through.err


def test_a_report_is_requested_approved_and_written_to_the_callers_folder(cli, folder):
    id = json.loads(run(cli, folder, "request", FIGURE, "--as", "ana", "--json").out)["id"]
    own = run(cli, folder, "approve", id, "--as", "ana")
    assert (own.status, own.out, own.err.count("\n"), own.relayed) == (1, "", 1, True)
    assert json.loads(run(cli, folder, "approve", id, "--as", "bo", "--json").out)["state"] == "released"
    assert run(cli, folder, "export", id, "--format", "pdf", "--out", "a/b.pdf") == (0, "Wrote a/b.pdf.\n", "", True)
    assert (folder / "a/b.pdf").read_bytes().startswith(b"%PDF")


def test_a_workbook_never_replaces_a_file_that_was_not_named(cli, folder):
    name = json.loads(run(cli, folder, "workbook", "Quillon", "--json").out)["path"]
    (folder / name).write_text("my own work")
    again = run(cli, folder, "workbook", "Quillon")
    assert (again.status, again.relayed, (folder / name).read_text()) == (1, True, "my own work")


def test_the_callers_own_settings_hold(cli, folder):
    id = json.loads(run(cli, folder, "request", FIGURE, "--as", "ana", "--json").out)["id"]
    (folder / ".env").write_text("COUNTERSIGN_REVIEWERS=cy")
    assert run(cli, folder, "status").relayed  # The environment outranks the file.
    refused = run(cli, folder, "approve", id, "--as", "bo", COUNTERSIGN_REVIEWERS="")
    assert (refused.status, refused.relayed) == (1, False)


def test_a_pipe_is_read_by_the_command_itself(cli, folder):
    done = run(cli, folder, "ask", "--batch", "/dev/stdin", "--json", input=json.dumps({"id": 7, "question": FIGURE}))
    assert (json.loads(done.out)["id"], done.relayed) == (7, False)


def test_wrong_arguments_and_help_read_as_usual(cli, folder):
    wrong = run(cli, folder, "approve", "k3x9f2ab-v1")
    assert wrong.status == 2 and "Missing option '--as'" in wrong.err
    assert "Usage: countersign ask" in run(cli, folder, "ask", "--help").out


def test_commands_at_the_same_moment_each_get_their_own_output(cli, folder):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda number: run(cli, folder, "show", f"draft{number}"), range(8)))
    assert all(done.relayed and f"draft{number}" in done.err for number, done in enumerate(results))


def test_only_the_data_folders_owner_can_reach_the_socket(cli):
    assert stat.S_IMODE((cli.home / relay.ADDRESS).resolve().parent.stat().st_mode) == 0o700


def test_a_serve_that_hangs_is_passed_over_and_does_not_run_the_command_later(cli, folder):
    cli.server.send_signal(signal.SIGSTOP)
    try:
        done = run(cli, folder, "watch", "add", "Quillon")
        assert (done.status, done.relayed) == (0, False)
        assert run(cli, folder, "watch", "remove", "Quillon").status == 0
    finally:
        cli.server.send_signal(signal.SIGCONT)
    after = run(cli, folder, "watch", "list", "--json")
    assert after.relayed and json.loads(after.out) == {"watching": []}


def test_the_signature_changes_with_the_code_the_knowledge_and_what_a_relative_setting_names(tmp_path, monkeypatch):
    monkeypatch.setattr(relay, "__file__", str(tmp_path / "bot/cli/relay.py"))
    monkeypatch.chdir(tmp_path)
    settings = {"COUNTERSIGN_HOME": "home", "COUNTERSIGN_MODEL": "model"}
    seen = [relay.signature(settings)]
    assert relay.signature(settings | {"COUNTERSIGN_HOME": str(tmp_path / "home")}) == seen[0]
    for changed in ("query/new.py", "home/knowledge/formulas.yaml", "model/config.json"):
        (tmp_path / changed).parent.mkdir(parents=True)
        (tmp_path / changed).touch()
        seen.append(relay.signature(settings))
    assert len(set(seen)) == 4


@pytest.fixture
def dying(tmp_path, monkeypatch):
    """Makes a `serve` that sends these messages and dies."""
    monkeypatch.setenv("COUNTERSIGN_HOME", str(tmp_path))

    @contextmanager
    def serving(*messages):
        def converse():
            with closing(relay.Connection(listener.accept()[0])) as connection:
                connection.receive()
                for message in messages:
                    connection.send(message)
                    connection.receive()

        with socket.create_server(sockets.prepare(tmp_path / relay.ADDRESS), family=socket.AF_UNIX) as listener:
            threading.Thread(target=converse, daemon=True).start()
            yield

    return serving


def test_if_serve_dies_only_what_is_safe_to_repeat_is_run_locally(dying):
    with dying(["begin"]):
        assert relay.run(["ask", FIGURE]) is None
    with dying():  # as one of another version does
        assert relay.run(["approve", "k3x9f2ab-v1"]) is None
    assert relay.run(["approve", "k3x9f2ab-v1"]) is None  # Its socket is still there.
    with dying(["begin"]), pytest.raises(Unavailable, match="whether it took effect"):
        relay.run(["approve", "k3x9f2ab-v1"])
    with dying(["begin"], ["write", ["half of it", False]]), pytest.raises(Unavailable, match="Run it again"):
        relay.run(["ask", FIGURE])


def test_another_users_serve_is_not_used(dying, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    with dying(["begin"]):
        assert relay.run(["approve", "k3x9f2ab-v1"]) is None
