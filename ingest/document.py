"""What every reader makes of a file: its text and tables in reading order, not yet interpreted."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date

from finance.facts import Fact, Place
from finance.sources import Identity, Quarantined


@dataclass(frozen=True, slots=True)
class Text:
    """A paragraph, heading, list item or speaker's turn, with wrapped lines joined."""

    text: str
    place: Place
    heading: bool = False
    speaker: str | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    """Wrapped lines are joined, and a number keeps its symbols: "$(1,577)", "22.0%"."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Row:
    """One cell for each of the table's columns. A cell that spans columns is repeated in each."""

    cells: tuple[Cell, ...]
    indent: float = 0  # of the label; comparable only within one table


@dataclass(frozen=True, slots=True)
class Table:
    """A grid whose first column holds the labels, with header rows first and no spacer columns.

    A table that runs over pages is one table. Its title and unit line are the `Text` before it, or
    rows of their own.
    """

    rows: tuple[Row, ...]
    place: Place


def relocated(block: Text | Table, to: Callable[[Place], Place]) -> Text | Table:
    """The block with each of its places changed."""
    if isinstance(block, Text):
        return replace(block, place=to(block.place))
    rows = (replace(row, cells=tuple(Cell(cell.text, to(cell.place)) for cell in row.cells)) for row in block.rows)
    return Table(tuple(rows), to(block.place))


@dataclass
class Document:
    blocks: list[Text | Table]
    pages: int | None = None
    margins: list[str] = field(default_factory=list)  # running headers and footers, once each
    scanned_pages: frozenset[int] = frozenset()  # read by OCR
    unread_pages: frozenset[int] = frozenset()  # damaged, or past a limit
    tagged: list[Fact] = field(default_factory=list)  # XBRL values, which need no interpreting
    declared: Identity | None = None  # what the format itself states, such as an XBRL cover page
    saved: date | None = None  # when a workbook or PDF was last saved
    unread: list[Quarantined] = field(default_factory=list)  # parts that give no figures, and why
    scenarios: dict[str, "Document"] = field(default_factory=dict)  # a workbook's what-if sheets, by name
