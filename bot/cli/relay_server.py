"""The end of the relay that is inside `serve`: it runs other processes' commands, each in a thread."""

import logging
import socket
import socketserver
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import typer

from bot.cli import console, relay
from bot.cli.app import app
from bot.cli.terminal import Relayed, RunLocally, print_text, relayed
from finance.errors import CountersignError
from storage import sockets
from storage.faults import explained
from workflows.services import Services

_GRACE = 5  # seconds that commands get to finish when `serve` stops
log = logging.getLogger(__name__)


@contextmanager
def taking_commands(services: Services, signature: str) -> Iterator[None]:
    """`signature` is that of this process when it read its settings."""
    address = services.library.folder / relay.ADDRESS
    with _Server(sockets.prepare(address), services, signature) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), name="commands", daemon=True).start()
        try:
            yield
        finally:
            sockets.remove(address)
            server.shutdown()
            server.hang_up()


class _Server(socketserver.ThreadingUnixStreamServer):
    request_queue_size = 64

    def __init__(self, address: str, services: Services, signature: str) -> None:
        super().__init__(address, socketserver.BaseRequestHandler)
        self._services, self._signature = services, signature
        self._commands = typer.main.get_command(app)
        self._callers: set[socket.socket] = set()
        self._changing = threading.Condition()

    def process_request(self, request: Any, client_address: object) -> None:
        with self._changing:
            self._callers.add(request)
        super().process_request(request, client_address)

    def finish_request(self, request: Any, client_address: object) -> None:
        try:
            with suppress(relay.Disconnected), closing(relay.Connection(request)) as connection:
                self._converse(connection)
        finally:
            with self._changing:
                self._callers.remove(request)
                self._changing.notify_all()

    def hang_up(self) -> None:
        """A long batch, or a caller that has stopped reading, must not keep `serve` from stopping."""
        with self._changing:
            self._changing.wait_for(lambda: not self._callers, _GRACE)
            for caller in self._callers:
                with suppress(OSError):
                    caller.shutdown(socket.SHUT_RDWR)

    def _converse(self, connection: relay.Connection) -> None:
        def call(*message: object) -> Any:
            connection.send(message)
            return connection.receive()

        signature, *rest = connection.receive()
        if signature == self._signature and relay.is_relayed(arguments := rest[0]):
            call("begin")
            relayed.set(Relayed(self._services, call))
            connection.send(["exit", self._run(arguments)])

    def _run(self, arguments: list[str]) -> int | None:
        try:
            with (
                explained(self._services.library.folder, writing_only_there=False),
                self._commands.make_context("countersign", arguments) as context,
            ):
                self._commands.invoke(context)
        except typer.Exit as ended:
            return int(ended.exit_code)
        except (RunLocally, typer.TyperException):  # The caller's own parser says what is wrong with its arguments.
            return None
        except (CountersignError, OSError) as error:
            print_text(console.explain(error), err=True)
            return 1
        except Exception:
            log.exception("A command failed")
            print_text(traceback.format_exc(), err=True)
            return 1
        return 0
