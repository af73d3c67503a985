"""What every command shares: its options, its services, its output and its caller's files.

A command that `serve` may run (see `relay`) must reach all of these through this module.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli import console

if TYPE_CHECKING:
    from storage.store import Store
    from workflows.services import Services

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Name = Annotated[str, typer.Option("--as", metavar="NAME", help="Who is acting. It is logged as a local decision.")]
Actor = Annotated[str, typer.Option("--as", metavar="NAME", help="Who is acting, for the log.")]


@dataclass(frozen=True)
class Relayed:
    """A command that `serve` is running for another process."""

    services: "Services"
    call: Callable[[str, tuple[object, ...]], Any]  # runs a function of `console` in that process


class RunLocally(Exception):
    """`serve` cannot do what the caller's own process would. Raise it before anything is changed or printed."""


relayed: ContextVar[Relayed | None] = ContextVar("relayed", default=None)


@contextmanager
def opened() -> Iterator["Services"]:
    from bot.settings import read_settings
    from bot.wiring import wire

    if command := relayed.get():
        yield command.services
        return
    with wire(*read_settings()) as services:
        yield services


def opened_store() -> "Store":
    """Only the database and the stored files, which open sooner than all the services."""
    from bot.environment import HomeSettings, read
    from storage.store import Store

    command = relayed.get()
    return command.services.library if command else Store(read(HomeSettings))


def logged_as(services: "Services", name: str) -> str:
    """The id of the person whom `--as` names, so that the log has one id for them whichever way they came in."""
    from bot.wiring import local_person

    return local_person(services, name, deciding=False).id


def print_json(value: object) -> None:
    _at_caller(console.write, json.dumps(value, ensure_ascii=False, default=str), False)


def print_text(text: str, *, err: bool = False) -> None:
    _at_caller(console.write, console.printable(text), err)


def print_markdown(text: str) -> None:
    _at_caller(console.render, console.printable(text))


def save(path: Path, content: bytes, *, replace: bool = True) -> None:
    _at_caller(console.save, str(path), b64encode(content).decode(), replace)


def callers_path(path: Path) -> Path:
    """Where to read a file that the caller named."""
    absolute, found = _at_caller(console.locate, str(path))
    if relayed.get() and found != console.identify(absolute):
        raise RunLocally
    return Path(absolute)


def _at_caller(function: Callable[..., Any], *arguments: object) -> Any:
    command = relayed.get()
    return command.call(function.__name__, arguments) if command else function(*arguments)
