"""Hand a command to the running `serve`, which has the code and the models loaded already.

It goes by a Unix socket that only the data folder's owner can reach, as lines of JSON:

    command → serve    [signature, arguments]
    serve → command    ["begin"], answered with null; or the connection closes, and the command runs locally
    serve → command    [a function of `console`, its arguments], answered with its result; any number of times
    serve → command    ["exit", status], where null means "run it locally"

`relay_server` is the other end. Keep this module's imports light: they are most of what a relayed command costs.
"""

import hashlib
import json
import os
import socket
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from bot.cli import console
from finance.errors import Unavailable

# The commands that `serve` runs. If it dies, those of the first kind are started again locally.
REPEATABLE = (
    *("ask", "search", "check", "workbook", "show", "status", "trace", "replay", "export", "sources", "digest"),
    *("watch list", "feed list"),
)
ONCE_ONLY = (
    *("request", "approve", "reject", "revise", "submit", "edit", "accept", "withdraw", "cancel", "companies"),
    *("watch add", "watch remove", "watch set", "paper request"),
)
ADDRESS = "run/commands.sock"  # in the data folder

_CALLS = {function.__name__: function for function in (console.write, console.render, console.save, console.locate)}
_PACKAGES = ("bot", "workflows", "graph", "review", "language", "query", "ingest", "storage", "finance")
_PATIENCE = 5  # seconds for `serve` to take a command


class Disconnected(BaseException):
    """The other end has gone. Like Ctrl-C, it must pass every handler of ordinary errors."""


class Connection:
    def __init__(self, connected: socket.socket) -> None:
        self._socket, self._lines = connected, connected.makefile("rb")

    def send(self, message: object) -> None:
        try:
            self._socket.sendall(json.dumps(message).encode() + b"\n")
        except OSError as error:
            raise Disconnected from error

    def receive(self) -> Any:
        try:
            return json.loads(self._lines.readline())
        except (OSError, ValueError) as error:
            raise Disconnected from error

    def close(self) -> None:
        self._lines.close()
        self._socket.close()


def run(arguments: list[str]) -> int | None:
    """The command's exit status, or None if this process must run it."""
    if not is_relayed(arguments) or not (connection := _offer(arguments)):
        return None
    repeatable = _is_among(arguments, REPEATABLE)
    try:
        connection.send(None)
        if "--json" not in arguments:
            import_module("rich.markdown")  # while `serve` works
        while (message := connection.receive())[0] != "exit":
            name, parameters = message
            repeatable = repeatable and name == "locate"  # Output must not appear twice.
            connection.send(_CALLS[name](*parameters))
    except Disconnected:
        if repeatable:
            return None
        advice = "Run it again" if _is_among(arguments, REPEATABLE) else "Check whether it took effect"
        raise Unavailable(f"`serve` stopped during this command. {advice}.") from None
    finally:
        connection.close()
    status: int | None = message[1]
    return status


def is_relayed(arguments: list[str]) -> bool:
    return _is_among(arguments, REPEATABLE + ONCE_ONLY) and "--help" not in arguments


def signature(settings: Mapping[str, str]) -> str:
    """Equal in two processes only if they have the same data folder, settings, code and team's knowledge."""
    home, root = _home(settings), Path(__file__).parents[2]
    others = {name: _anchored(value) for name, value in settings.items() if name != "COUNTERSIGN_HOME"}
    files = [
        stamp for folder in (home / "knowledge", *(root / name for name in _PACKAGES)) for stamp in _stamps(folder)
    ]
    described = [sys.prefix, str(home), sorted(others.items()), sorted(files)]
    return hashlib.sha256(json.dumps(described).encode()).hexdigest()


def raw_settings() -> dict[str, str]:
    """The variables from which `bot.settings` would be read, without its slow imports."""
    from_file: Mapping[str, str | None] = {}
    if os.path.exists(".env"):
        from dotenv import dotenv_values

        from_file = dotenv_values(".env")
    given = ((name.upper(), value) for name, value in (*from_file.items(), *os.environ.items()))
    return {name: value for name, value in given if value and name.startswith(("COUNTERSIGN_", "SLACK_"))}


def _offer(arguments: list[str]) -> Connection | None:
    """A connection to a `serve` that will run the command. It starts only when told to, so giving up is safe."""
    connected = socket.socket(socket.AF_UNIX)
    connection = Connection(connected)
    try:
        settings = raw_settings()
        address = (_home(settings) / ADDRESS).resolve()
        if address.stat().st_uid == os.geteuid():  # Another user's process must not choose what this one writes.
            connected.settimeout(_PATIENCE)
            connected.connect(str(address))
            connection.send([signature(settings), arguments])
            if connection.receive() == ["begin"]:
                connected.settimeout(None)
                return connection
    except (OSError, UnicodeError, Disconnected):
        pass
    connection.close()
    return None


def _is_among(arguments: list[str], commands: tuple[str, ...]) -> bool:
    return any(arguments[: len(words)] == words for words in map(str.split, commands))


def _home(settings: Mapping[str, str]) -> Path:
    return Path(os.path.realpath(os.path.expanduser(settings.get("COUNTERSIGN_HOME", "~/.countersign"))))


def _anchored(value: str) -> str:
    """A relative path, such as a model's folder, names another file in another working directory."""
    path = os.path.expanduser(value.removeprefix("sqlite:///"))
    return os.path.realpath(path) if os.path.exists(path) else value


def _stamps(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder) if os.path.isdir(folder) else ():
        if entry.is_file():
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)
