"""What every command shares: its options, its services and its output."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from workflows.services import Services

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Name = Annotated[str, typer.Option("--as", metavar="NAME", help="Who is acting. It is logged as a local decision.")]

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@contextmanager
def opened() -> Iterator["Services"]:
    from bot.settings import read_settings
    from bot.wiring import wire

    with wire(*read_settings()) as services:
        yield services


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str), flush=True)


def print_text(text: str, *, err: bool = False) -> None:
    """A document's text must not steer the terminal."""
    typer.echo(_CONTROL.sub("", text), err=err)


def print_markdown(text: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    Console().print(Markdown(_CONTROL.sub("", text), hyperlinks=False))
