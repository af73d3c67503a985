"""Workbooks and CSV files that hold statements or models."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from finance.errors import BadInput
from finance.facts import Place
from finance.language import Catalogue, language_of
from finance.names import has_legal_form
from finance.period_text import find_periods
from finance.quantity_text import parse_cell
from finance.sources import Quarantined
from ingest.document import Document, Table, Text
from ingest.readers import xbrl
from ingest.readers.grids import read_grids
from ingest.readers.plain import reads_as_heading
from ingest.readers.respelling import respelt
from ingest.readers.tabulation import Span, squeezed, tabulate
from ingest.readers.workbooks.grid import Grid
from ingest.readers.workbooks.number_formats import as_displayed
from ingest.readers.workbooks.scenarios import scenario_sheets, titles_of
from ingest.wording import say

MOST_CELLS = 600_000  # each is a fact, and this many take a minute or two and 1.5 GB

_DEFAULT_NAME = re.compile(r"(?:sheet|工作表)\s?\d*", re.I)
_COVER_AMONG, _MOST_NAMED = 3, 12  # sheets; cells
_REASONS = Catalogue("ingest.readers", "reasons.yaml")


def read_sheets(path: Path, name: str) -> Document:
    grids, saved = read_grids(path, name)
    if (cells := sum(len(row) - row.count("") for grid in grids for row in grid.rows)) > MOST_CELLS:
        raise BadInput(say("many_cells", "en", cells=cells, limit=MOST_CELLS))
    grids = [grid if grid.separator else as_displayed(grid) for grid in grids]
    document = Document([], saved=saved, unread=[_valueless(grid) for grid in grids if grid.layout.valueless])
    for grid in grids[:_COVER_AMONG]:
        # EDGAR's workbooks open with the cover page, each row labelled with the name of its concept.
        if declared := xbrl.cover({row[0].replace(" ", ""): row[1] for row in grid.rows[::-1] if any(row[1:2])}):
            document.declared, document.blocks = declared, [_text(row) for row in _rows(grid) if row]
            document.blocks += [block for other in grids if other is not grid for block in _sheet(other)]
            return document
    sheets = [(grid.name, blocks) for grid in grids if (blocks := _sheet(grid))]
    figured = [(name, blocks) for name, blocks in sheets if _has_figures(blocks)]
    scenarios = scenario_sheets(dict(figured))
    document.scenarios = {name: Document(blocks) for name, blocks in scenarios.items()}
    document.blocks = [block for name, blocks in sheets if name not in scenarios for block in blocks]
    # Whose figures they are is written over them, whatever a sheet of notes in front says of other companies.
    titles = [title for name, blocks in figured[:1] for title in titles_of(blocks)]
    owner = next((title for title in titles if has_legal_form(title.text.partition("(")[0].strip())), None)
    if owner and sheets[0][0] != figured[0][0]:
        document.blocks = [owner, *(block for block in document.blocks if block is not owner)]
    if scenarios and len(scenarios) == len(figured):
        document.blocks += titles
    return document


def _sheet(grid: Grid) -> list[Text | Table]:
    found = [block for rows in _sections(list(_rows(respelt(grid)))) for block in _blocks(rows)]
    named = found and grid.name and not _DEFAULT_NAME.fullmatch(grid.name)
    return [Text(grid.name, Place(address=grid.name), heading=True), *found] if named else found


def _has_figures(blocks: Sequence[Text | Table]) -> bool:
    rows = (row for block in blocks if isinstance(block, Table) for row in block.rows[1:])
    return any(parse_cell(cell.text) for row in rows for cell in row.cells[1:])


def _valueless(grid: Grid) -> Quarantined:
    language = language_of(" ".join(cell for row in grid.rows[:50] for cell in row[:3]))
    addresses = [grid.address(*at) for at in sorted(grid.layout.valueless)]
    cells = ", ".join(address.rpartition("!")[2] for address in addresses[:_MOST_NAMED])
    if len(addresses) > _MOST_NAMED:
        cells = _REASONS("more", language, cells=cells, count=len(addresses) - _MOST_NAMED)
    return Quarantined(grid.name, Place(address=addresses[0]), _REASONS("valueless", language, cells=cells))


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
