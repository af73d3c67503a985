"""A table as it is found on one page."""

from dataclasses import dataclass, field

from ingest.readers.pdf.lines import Phrase, unwrapped, words_of
from ingest.readers.pdf.page import Word
from ingest.readers.pdf.tokens import is_amount
from ingest.readers.pdf.wrapping import is_wrapped_number


@dataclass(slots=True)
class Column:
    left: float
    right: float


@dataclass(slots=True, eq=False)
class Entry:
    """A cell's lines. One that spans columns is the same object in each."""

    phrases: list[Phrase] = field(default_factory=list)

    @property
    def text(self) -> str:
        return cell_text([phrase.text for phrase in self.phrases])

    @property
    def words(self) -> list[Word]:
        return words_of(self.phrases)


@dataclass(slots=True, eq=False)
class Grid:
    rows: list[list[Entry]]
    columns: list[Column]
    ruled: bool = False

    @property
    def words(self) -> list[Word]:
        entries = dict.fromkeys(entry for row in self.rows for entry in row)
        return words_of(phrase for entry in entries for phrase in entry.phrases)


def holds_amounts(row: list[Entry]) -> bool:
    return any(entry.phrases and is_amount(entry.text) for entry in row[1:])


def cell_text(lines: list[str]) -> str:
    return "".join(lines) if len(lines) < 2 or is_wrapped_number(lines) else unwrapped(lines)
