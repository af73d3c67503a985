"""Parses files in a child process, which is kept from one file to the next and replaced when it dies."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from finance.errors import BadInput, CountersignError
from storage.packing import Packed
from workflows.add.settings import AddSettings

_PACKAGES = Path(__file__).parents[2]


class Stopped(Exception):
    """The parser was closed under a file, which is left to be resumed."""


class Parser:
    def __init__(self, settings: AddSettings) -> None:
        self._settings = settings
        self._child: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False
        self._changing = threading.Lock()

    def parse(self, task: dict[str, object], progress: Callable[[int, int], None]) -> Packed:
        """`task` holds the arguments of `ingest.extract.extract`."""
        process, pipe = self._started()
        try:
            pipe.send(task)
            while isinstance(reply := pipe.recv(), tuple):
                progress(*reply)
        except (EOFError, OSError):
            status = process.wait()
            raise (Stopped() if self._closed else self._cause_of_death(status)) from None
        if isinstance(reply, CountersignError):
            raise reply
        assert isinstance(reply, Packed)
        return reply

    def close(self) -> None:
        """Any thread may call this."""
        with self._changing:
            self._closed = True
            self._end()

    def _started(self) -> tuple["subprocess.Popen[bytes]", Connection]:
        with self._changing:
            if self._closed:
                raise Stopped
            if not self._child or self._child[0].poll() is not None:
                self._end()
                # A fork would inherit the threads' locks, and multiprocessing would run the caller's script again.
                ours, theirs = Pipe()
                limits = (theirs.fileno(), self._settings.parser_memory_mb, self._settings.parser_stall_seconds)
                with theirs:
                    process = subprocess.Popen(
                        [sys.executable, "-m", "ingest.isolated", *map(str, limits)],
                        cwd=_PACKAGES,
                        pass_fds=[theirs.fileno()],
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.DEVNULL,
                        start_new_session=True,
                    )
                self._child = process, ours
            return self._child

    def _end(self) -> None:
        if self._child:
            process, _ = self._child
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # with any program that it started, such as OCR
            process.wait()
            self._child = None

    def _cause_of_death(self, status: int) -> BadInput:
        if status == -signal.SIGALRM:
            return BadInput(
                f"Reading it stalled for {self._settings.parser_stall_seconds} seconds. "
                "Save it again and add that, or raise COUNTERSIGN_PARSER_STALL_SECONDS."
            )
        return BadInput(
            f"The parser crashed on it (status {status}), or needed over {self._settings.parser_memory_mb} MB. "
            "Save it again and add that, or raise COUNTERSIGN_PARSER_MEMORY_MB."
        )
