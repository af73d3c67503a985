"""The lines or rows around a place in a file that has no pages."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from finance.facts import Place
from finance.sources import Passage
from ingest.readers.grids import read_grids
from ingest.readers.workbooks.grid import Grid
from ingest.readers.workbooks.number_formats import as_displayed
from ingest.showing.marking import find_printed, find_quote
from ingest.showing.views import Excerpt, Line

_AROUND = 4  # rows on each side
_TOP = 4  # a sheet's first rows, where its title and header are
_ADDRESS = re.compile(r"(?P<sheet>.*)!(?P<column>[A-Z]*)(?P<row>\d+)(:\d+)?")


@lru_cache(2)  # A statistic cites several rows of one file, which never changes.
def _grids(path: Path, name: str) -> list[Grid]:
    return read_grids(path, name)[0]


def of_sheet(path: Path, name: str, place: Place, printed: str) -> Excerpt:
    address = _ADDRESS.fullmatch(place.address or "")
    sheet, cited = (address["sheet"], int(address["row"])) if address else ("", place.lines[0] if place.lines else 0)
    grid = next((grid for grid in _grids(path, name) if grid.name == sheet), Grid([]))
    if not 1 <= cited <= len(grid.rows):
        return ()
    rows = as_displayed(grid).rows
    rows = rows if any(rows[cited - 1]) else grid.rows  # Prices are read from hidden rows too.
    column = sum((ord(c) - 64) * 26**power for power, c in enumerate(address["column"][::-1])) if address else 0
    cells = tuple(rows[cited - 1])
    marks = ((column - 1, 0, len(cells[column - 1])),) if column else _figures(cells, printed)
    return tuple(
        Line(cells, number, True, marks) if number == cited else Line(tuple(row), number)
        for number, row in enumerate(rows, 1)
        if number == cited or (any(row) and (number <= _TOP or abs(number - cited) <= _AROUND))
    )


def of_passages(passages: Sequence[Passage], place: Place, quote: str, printed: str) -> Excerpt:
    """The passage that holds the quote, or the quote alone where none does, as for a tagged value."""
    alike = [passage for passage in passages if _order(passage.place)[0] == _order(place)[0]]
    nearest = sorted(alike, key=lambda passage: (_order(passage.place) > _order(place), _distance(passage, place)))
    holding = next((passage for passage in nearest if find_quote(passage.text, quote)), Passage(quote, place))
    start, end = next(iter(find_quote(holding.text, quote)), (0, 0))
    texts, lines, at = holding.text.split("\n"), [], 0
    for text, cells in zip(texts, _columns(texts) if holding.is_table else [(text,) for text in texts], strict=True):
        first, last = max(start - at, 0), min(end - at, len(text))
        if first >= last:
            lines.append(Line(cells))
        elif len(cells) > 1:
            lines.append(Line(cells, cited=True, marks=_figures(cells, printed)))
        else:
            spans = find_printed(text[first:last], printed) or [(0, last - first)]
            lines.append(Line(cells, cited=True, marks=tuple((0, first + a, first + b) for a, b in spans)))
        at += len(text) + 1
    if holding.is_table or holding not in passages:
        return tuple(lines)
    index = passages.index(holding)
    before, after = (
        [passage for passage in beside if passage.place.page == place.page]
        for beside in (passages[max(index - 1, 0) : index], passages[index + 1 : index + 2])
    )
    return (*_context(before), *_speaker(holding), *lines, *_context(after))


def _context(passages: Sequence[Passage]) -> list[Line]:
    prose = (passage for passage in passages if not passage.is_table)
    return [line for each in prose for line in (*_speaker(each), *(Line((text,)) for text in each.text.split("\n")))]


def _speaker(passage: Passage) -> list[Line]:
    return [Line((f"— {passage.speaker}",))] if passage.speaker else []


def _columns(texts: list[str]) -> list[tuple[str, ...]]:
    """A passage leaves out empty cells. A row with some missing stays one line, lest a figure get the wrong heading."""
    rows = [tuple(text.split(" | ")) for text in texts]
    width = max(map(len, rows))
    body = next(index for index, row in enumerate(rows) if len(row) == width)
    padded = [("", *row) if index < body and len(row) > 1 else row for index, row in enumerate(rows)]  # the corner
    return [row if len(row) == width else (text,) for row, text in zip(padded, texts, strict=True)]


def _figures(cells: tuple[str, ...], printed: str) -> tuple[tuple[int, int, int], ...]:
    digits = re.sub(r"^\D+|\D+$", "", printed)  # A fact's printed form may have taken its unit from the header.
    return tuple((index, 0, len(cell)) for index, cell in enumerate(cells) if find_printed(cell, digits))


def _order(place: Place) -> tuple[str, tuple[int, ...]]:
    """What a place is counted in (slides, lines, tables or paragraphs), and its count."""
    if place.page:
        return f"slide {place.page}", ()
    if place.lines:
        return "", place.lines[:1]
    return (place.address or "").partition(" ")[0], tuple(map(int, re.findall(r"\d+", place.address or "")))


def _distance(passage: Passage, place: Place) -> list[int]:
    return [abs(ours - theirs) for ours, theirs in zip(_order(passage.place)[1], _order(place)[1], strict=False)]
