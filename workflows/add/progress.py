"""How far adding has got."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum


class Stage(StrEnum):
    FILES = "files"  # counts files that are finished, well or badly
    READING = "reading"  # counts the pages of one file
    EMBEDDING = "embedding"  # counts the passages of all files, and has no name


@dataclass(frozen=True, slots=True)
class Progress:
    stage: Stage
    name: str
    done: int
    total: int


Listener = Callable[[Progress], None]
"""Called from several threads."""
