"""Calls functions in a child process, within limits: a file can hang or crash the native code that opens it."""

import os
import pkgutil
import resource
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from finance.errors import CountersignError

Progress = Callable[[int, int], None]  # how many are done, of how many

_PACKAGES = Path(__file__).parents[1]


class Died(Exception):
    def __init__(self, status: int) -> None:
        self.status, self.stalled = status, status == -signal.SIGALRM


class Stopped(Exception):
    """The child was closed under a call."""


class Child:
    """One process, kept from call to call and replaced when it dies. It ends by itself when this one does.

    `functions` are named as "module:function", so that only the child need import them.
    """

    def __init__(self, functions: Sequence[str], memory_mb: int, stall_seconds: int) -> None:
        self._arguments = (memory_mb, stall_seconds, *functions)
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False
        self._changing, self._turn = threading.Lock(), threading.Lock()

    def call(self, function: str, /, *arguments: object, progress: Progress | None = None, **named: object) -> Any:
        """With `progress`, the function is given one too, and each report of it starts its time limit again."""
        with self._turn:
            process, pipe = self.start()
            try:
                pipe.send((function, arguments, named, progress is not None))
                finished, reply = pipe.recv()
                while progress and not finished:
                    progress(*reply)
                    finished, reply = pipe.recv()
            except (EOFError, OSError):
                status = process.wait()
                raise (Stopped() if self._closed else Died(status)) from None
        if isinstance(reply, CountersignError):
            raise reply
        return reply

    def start(self) -> tuple["subprocess.Popen[bytes]", Connection]:
        with self._changing:
            if self._closed:
                raise Stopped
            if not self._running or self._running[0].poll() is not None:
                self._end()
                # A fork would inherit the threads' locks, and multiprocessing would run the caller's script again.
                ours, theirs = Pipe()
                with theirs:
                    process = subprocess.Popen(
                        [sys.executable, "-m", __name__, *map(str, (theirs.fileno(), *self._arguments))],
                        cwd=_PACKAGES,
                        pass_fds=[theirs.fileno()],
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.DEVNULL,
                        start_new_session=True,
                    )
                self._running = process, ours
            return self._running

    def close(self) -> None:
        """Any thread may call this."""
        with self._changing:
            self._closed = True
            self._end()

    def _end(self) -> None:
        if self._running:
            process, _ = self._running
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # with any program that it started, such as OCR
            process.wait()
            self._running = None


def _serve(parent: Connection, memory_mb: int, stall_seconds: int, names: Sequence[str]) -> None:
    functions = {name.partition(":")[2]: pkgutil.resolve_name(name) for name in names}
    with suppress(ValueError):  # macOS has no such limit, and the operator's own may be lower
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # The alarm's default action ends the process even inside native code, and even if the parent is gone.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)

    def report(done: int, total: int) -> None:
        signal.alarm(stall_seconds)
        parent.send((False, (done, total)))

    with suppress(EOFError, ConnectionError):
        while True:
            name, arguments, named, reporting = parent.recv()
            function = partial(functions[name], progress=report) if reporting else functions[name]
            signal.alarm(stall_seconds)
            try:
                reply = function(*arguments, **named)
            except CountersignError as error:
                reply = error
            signal.alarm(0)
            parent.send((True, reply))


if __name__ == "__main__":
    descriptor, memory, stall = map(int, sys.argv[1:4])
    _serve(Connection(descriptor), memory, stall, sys.argv[4:])
