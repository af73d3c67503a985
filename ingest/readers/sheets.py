"""Workbooks and CSV files that hold statements or models."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from finance.errors import BadInput
from finance.facts import Place
from finance.period_text import find_periods
from finance.quantity_text import parse_cell
from ingest.document import Document, Table, Text
from ingest.readers import xbrl
from ingest.readers.grids import Grid, read_grids
from ingest.readers.number_formats import as_displayed
from ingest.readers.plain import reads_as_heading
from ingest.readers.respelling import respelt
from ingest.readers.tabulation import Span, squeezed, tabulate

MOST_CELLS = 600_000  # each is a fact, and this many take a minute or two and 1.5 GB

_DEFAULT_NAME = re.compile(r"(?:sheet|工作表)\s?\d*", re.I)


def read_sheets(path: Path, name: str) -> Document:
    grids, saved = read_grids(path, name), None
    if (cells := sum(len(row) - row.count("") for grid in grids for row in grid.rows)) > MOST_CELLS:
        raise BadInput(
            f"The file has {cells:,} filled cells, and the limit is {MOST_CELLS:,} for anything but prices. "
            "Remove the sheets of raw data, or split it."
        )
    if name.lower().endswith((".xlsx", ".xlsm")):
        grids, saved = as_displayed(path, grids)
    # EDGAR's workbooks open with the cover page, each row labelled with the name of its concept.
    declared = xbrl.cover(
        {row[0].replace(" ", ""): row[1] for grid in grids[:1] for row in grid.rows[::-1] if any(row[1:2])}
    )
    blocks: list[Text | Table] = [_text(row) for row in _rows(grids[0]) if row] if declared else []
    for grid in grids[1:] if declared else grids:
        found = [block for rows in _sections(list(_rows(respelt(grid)))) for block in _blocks(rows)]
        if found and grid.name and not _DEFAULT_NAME.fullmatch(grid.name):
            blocks.append(Text(grid.name, Place(address=grid.name), heading=True))
        blocks += found
    return Document(blocks, declared=declared, saved=saved)


def _rows(grid: Grid) -> Iterator[list[Span]]:
    last_columns = {first: last[1] for first, last in grid.merged}
    for row, cells in enumerate(grid.rows):
        yield [
            Span(cell, column, last_columns.get((row, column), column), _place(grid, row, column), _indent(cell))
            for column, cell in enumerate(cells)
            if cell
        ]


def _indent(cell: str) -> int:
    return len(cell) - len(cell.lstrip())


def _place(grid: Grid, row: int, column: int) -> Place:
    return Place(lines=(row + 1, row + 1)) if grid.separator else Place(address=grid.address(row, column))


def _sections(rows: Sequence[list[Span]]) -> Iterator[list[list[Span]]]:
    """A new table starts where a header follows figures and a blank row."""
    section: list[list[Span]] = []
    has_figures, gap = False, None
    for row in rows:
        if not row:
            gap = len(section) if gap is None else gap
            continue
        if len(row) > 1:
            is_header = _is_header(row)
            if is_header and has_figures and gap is not None:
                yield section[:gap]
                section = section[gap:]
            has_figures, gap = not is_header or (has_figures and gap is None), None
        section.append(row)
    yield section


def _is_header(row: Sequence[Span]) -> bool:
    values = [span.text for span in row[1:]]
    worded = any(mark.isalnum() for text in values for mark in text)
    return worded and all(parse_cell(text) is None or (len(text) > 3 and find_periods(text)) for text in values)


def _blocks(rows: Sequence[list[Span]]) -> Iterator[Text | Table]:
    """Lone cells above and below the grid are its title and notes."""
    wide = [index for index, row in enumerate(rows) if len(row) > 1]
    label_column = min((rows[index][0].first for index in wide if not _is_header(rows[index])), default=0)
    wide = [index for index in wide if rows[index][0].first >= label_column]
    start, end = (wide[0], wide[-1] + 1) if wide else (len(rows), len(rows))
    while wide and start and rows[start - 1][0].first > label_column:
        start -= 1
    yield from map(_text, rows[:start])
    if wide:
        first, last = rows[start][0].place, rows[end - 1][0].place
        place = Place(lines=(first.lines[0], last.lines[1])) if first.lines and last.lines else first
        yield from tabulate(rows[start:end], place)
    yield from map(_text, rows[end:])


def _text(row: Sequence[Span]) -> Text:
    text = squeezed(" ".join(span.text for span in row))
    return Text(text, row[0].place, heading=bool(text) and reads_as_heading(text))
