"""Embedded Chroma must have one owning process. Whichever holds the lock does the others' work too.

They reach it by a Unix socket in a folder that only the data folder's owner can enter. When it ends, the next
caller takes its place.
"""

import json
import logging
import socket
import socketserver
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from finance.errors import Unavailable
from storage import sockets
from storage.search.engine import Engine

_CALLS = {"load", "rerank", "nearest", "embed", "copy", "prune", "holding", "erase"}
_HANDOVER = 30  # seconds for a new owner to begin listening
_REPLY = 900  # seconds, which allows for downloading a model
log = logging.getLogger(__name__)


class Owner:
    def __init__(self, folder: Path, engine: Engine) -> None:
        self._engine = engine
        self._address = folder / "search.sock"
        self._lock = FileLock(folder / "search.lock", thread_local=False)
        self._changing = threading.Lock()
        self._server: _Server | None = None

    def call(self, name: str, *arguments: object) -> Any:
        """Run one of the engine's methods, in the process that owns it."""
        deadline = None
        while not self._take():
            try:
                return self._ask(name, arguments)
            except (OSError, json.JSONDecodeError) as error:
                deadline = deadline or time.monotonic() + _HANDOVER
                if time.monotonic() > deadline:
                    raise Unavailable(
                        f"Another Countersign process holds {self._lock.lock_file} and does not answer. Restart it."
                    ) from error
                time.sleep(0.05)
        return getattr(self._engine, name)(*arguments)

    def close(self) -> None:
        with self._changing:
            if self._server:
                self._server.shutdown()
                self._server.server_close()  # waits for the calls in progress
                self._server = None
                self._engine.close()
                sockets.remove(self._address)
                self._lock.release()

    def _take(self) -> bool:
        with self._changing:
            if not self._server:
                self._address.parent.mkdir(mode=0o700, exist_ok=True)
                try:
                    self._lock.acquire(blocking=False)
                except Timeout:
                    return False
                self._server = self._listen()
            return True

    def _listen(self) -> "_Server":
        server = _Server(sockets.prepare(self._address), _Call)
        server.engine, server.lock = self._engine, self._lock
        threading.Thread(target=server.serve_forever, args=(0.1,), name="search", daemon=True).start()
        return server

    def _ask(self, name: str, arguments: tuple[object, ...]) -> Any:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(_REPLY)
            connection.connect(str(self._address.resolve()))
            connection.sendall(json.dumps([name, *arguments]).encode() + b"\n")
            with connection.makefile("rb") as replies:
                reply = json.loads(replies.readline())
        if "error" in reply:
            raise Unavailable(reply["error"])
        return reply["result"]


class _Server(socketserver.ThreadingUnixStreamServer):
    request_queue_size = 64
    engine: Engine
    lock: BaseFileLock  # which would be released if it were collected while this still serves


class _Call(socketserver.StreamRequestHandler):
    server: _Server
    timeout = _HANDOVER

    def handle(self) -> None:
        reply: dict[str, object]
        try:
            name, *arguments = json.loads(self.rfile.readline())
            if name not in _CALLS:
                raise Unavailable("The running Countersign is of another version. Restart it.")
            reply = {"result": getattr(self.server.engine, name)(*arguments)}
        except Unavailable as error:
            reply = {"error": str(error)}
        except Exception as error:
            log.exception("A search call from another process failed")
            reply = {"error": f"Search failed in the running Countersign ({error!r}). See its log."}
        with suppress(OSError):  # the caller has gone
            self.wfile.write(json.dumps(reply).encode() + b"\n")
