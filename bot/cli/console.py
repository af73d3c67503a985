"""The terminal and the files of whoever typed the command. This runs in their process even when `serve` does the work.

Arguments and results are plain JSON, so that a call can cross a socket.
"""

import os
import re
import stat
import sys
from binascii import a2b_base64
from pathlib import Path

from finance.errors import BadInput, CountersignError

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write(text: str, err: bool) -> None:
    print(text, file=sys.stderr if err else sys.stdout, flush=True)


def render(markdown: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    Console().print(Markdown(markdown, hyperlinks=False))


def save(path: str, base64: str, replace: bool) -> None:
    from storage.files import write_whole

    if not replace and os.path.exists(path):
        raise BadInput(f"{path} exists. Choose another path with --out, or name this one to replace it.")
    try:
        write_whole(Path(path), a2b_base64(base64))
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}. Choose another path.") from error


def locate(path: str) -> tuple[str, str]:
    """The absolute path, and what this process finds there."""
    absolute = str(Path(os.path.expanduser(path)).absolute())
    return absolute, identify(absolute)


def identify(path: str) -> str:
    """Equal in two processes only if both would read the same thing at this path. They never do from a pipe."""
    try:
        found = os.stat(path)
    except OSError as error:
        return f"error {error.errno}"
    is_stored = stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode)
    return f"file {found.st_dev} {found.st_ino}" if is_stored else f"stream of {os.getpid()}"


def printable(text: str) -> str:
    """Drop control characters, so that a document's text cannot steer the terminal."""
    return _CONTROL.sub("", text)


def explain(error: CountersignError | OSError) -> str:
    """The one line that a failed command prints."""
    if isinstance(error, OSError):
        return f"{error.strerror or error}: {error.filename or 'check the disk and its permissions'}."
    return " ".join(str(error).split())
