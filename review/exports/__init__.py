"""A version as a file to keep or pass on. Anything that is not released is marked as a draft."""

from importlib import import_module
from typing import Literal

from review.versions import Version
from storage.files import Files

Format = Literal["md", "html", "pdf", "docx", "xlsx"]


def export(version: Version, format: Format, files: Files) -> bytes:
    # Each format has a module of its name, and only one of their libraries needs importing.
    return bytes(import_module(f"{__name__}.{format}").write(version, files))
