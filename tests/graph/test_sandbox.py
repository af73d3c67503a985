"""Each limit is tried only against files and listeners that the test made."""

import socket
import sysconfig
from pathlib import Path
from uuid import uuid4

import pytest

from finance.errors import Unavailable
from graph.sandbox.confining import Limits, Sandbox
from tests.servers import system_program


@pytest.fixture(scope="module")
def sandbox():
    system_program("bwrap")
    return Sandbox(Limits(seconds=120, output=2**20))


def test_a_program_gets_its_inputs_and_gives_a_result(sandbox):
    outcome = sandbox.run("import numpy\nprint('hello')\nresult = numpy.mean([a, b])", {"a": 1, "b": 4})
    assert (outcome.result, outcome.printed, outcome.error) == (2.5, "hello\n", "")


def test_an_error_comes_back_with_its_line(sandbox):
    outcome = sandbox.run("x = 0\nresult = 1 / x", {})
    assert (outcome.error, outcome.line) == ("ZeroDivisionError: division by zero", 2)


def test_a_listener_of_the_host_cannot_be_reached(sandbox):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        outcome = sandbox.run(f"import socket\nsocket.create_connection({listener.getsockname()}, 2)\nresult = 1", {})
        assert outcome.error.startswith("PermissionError")
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_file_of_the_host_can_be_neither_read_nor_changed(sandbox, tmp_path):
    (secret := tmp_path / "secret").write_text("7")
    assert sandbox.run(f"result = open({str(secret)!r}).read()", {}).error.startswith("FileNotFoundError")
    sandbox.run(f"import os\nos.makedirs({str(tmp_path)!r})\nopen({str(secret)!r}, 'w').write('8')", {})
    assert secret.read_text() == "7"


def test_the_libraries_that_it_sees_are_read_only(sandbox):
    code = f"import os\nresult = os.statvfs({sysconfig.get_path('purelib')!r}).f_flag & os.ST_RDONLY"
    assert sandbox.run(code, {}).result == 1


def test_the_folder_that_the_product_runs_from_is_hidden(sandbox):
    assert sandbox.run(f"import os\nresult = os.path.exists({str(Path(__file__))!r})", {}).result == 0


def test_settings_are_not_inherited(sandbox, monkeypatch):
    monkeypatch.setenv("COUNTERSIGN_MODEL_KEY", secret := uuid4().hex)
    printed = sandbox.run("import os\nprint(os.environ)", {}).printed
    assert "MPLBACKEND" in printed and secret not in printed


def test_nothing_is_left_for_the_next_program(sandbox):
    assert sandbox.run("result = open('note', 'w').write('abc')", {}).result == 3
    assert sandbox.run("open('note')", {}).error.startswith("FileNotFoundError")


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("block = bytearray(2 * 2**30)", "MemoryError"),
        ("import resource\nresource.setrlimit(resource.RLIMIT_AS, (-1, -1))", "ValueError"),
        ("import os\nos.memfd_create('uncounted')", "PermissionError"),
        ("import os\nos.fork()", "PermissionError"),
        ("import threading\nthreading.Thread().start()", "RuntimeError"),
        ("for n in range(9): open(str(n), 'wb', 0).write(bytes(2**19))", "OSError: [Errno 28]"),
        ("import os\nfor n in range(9): os.write(1, bytes(2**19))", "It was stopped, gave too much output"),
        ("result = float('nan')", "It was stopped, gave too much output, or gave a result that is not finite"),
    ],
)
def test_memory_processes_disk_and_output_are_limited(sandbox, code, error):
    assert sandbox.run(code, {}).error.startswith(error)


def test_a_program_that_does_not_end_is_stopped(sandbox, monkeypatch):
    monkeypatch.setattr(sandbox, "_limits", Limits(seconds=0.5))
    assert sandbox.run("import time\ntime.sleep(600)", {}).error == "It ran for over 0.5 seconds."


def test_figures_are_captured_whether_shown_saved_or_closed(sandbox):
    endings = ("plt.show()", "plt.savefig('chart.png')", "plt.close()")
    drawings = [f"plt.figure()\nplt.plot([0, {number}])\n{ending}" for number, ending in enumerate(endings)]
    outcome = sandbox.run("\n".join(["import matplotlib.pyplot as plt", *drawings]), {})
    assert outcome.error == ""
    assert len(set(outcome.pictures)) == 3 and all(picture.startswith(b"\x89PNG") for picture in outcome.pictures)


def test_without_bubblewrap_nothing_runs(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match="install bubblewrap"):
        Sandbox()
