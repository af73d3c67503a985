"""A version as a file to keep or pass on. Anything that is not released is marked as a draft."""

from importlib import import_module
from typing import Literal

from review.versions import Version
from storage.files import Files

Format = Literal["md", "html", "pdf", "docx", "xlsx"]

_WRITERS = {"md": "text", "html": "page", "pdf": "typeset", "docx": "word", "xlsx": "workbook"}


def export(version: Version, format: Format, files: Files) -> bytes:
    # Each writer brings a library of its own, and only one is needed.
    return bytes(import_module(f"{__name__}.{_WRITERS[format]}").write(version, files))
