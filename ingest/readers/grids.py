"""Separated text and workbooks as grids of strings."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal
from itertools import islice
from pathlib import Path

from finance.errors import BadInput
from ingest.readers.archives import refuse_oversized
from ingest.readers.decoding import read_text

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = "\t;|,"  # on a tie the comma loses, since it also stands inside numbers
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?\n', re.I)
_DIGITS_FIRST = re.compile(r"\W*\d")

Position = tuple[int, int]  # row and column, from zero


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[list[str]]  # of one width; blank rows are kept, so that a row's number is its index plus one
    name: str = ""  # of the sheet
    separator: str = ""  # empty for a workbook
    merged: tuple[tuple[Position, Position], ...] = ()  # the first and last cell of each range
    texts: frozenset[Position] = frozenset()  # a workbook's cells that hold digits as text, not as a number

    def address(self, row: int, column: int) -> str:
        letters = ""
        while column >= 0:
            letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
        return f"{self.name}!{letters}{row + 1}"


def read_grids(path: Path, name: str) -> list[Grid]:
    if name.lower().endswith(WORKBOOKS):
        return _sheets(path, merges=not name.lower().endswith(".ods"))
    return [_separated(read_text(path))]


def _separated(text: str) -> Grid:
    stated = _SEPARATOR_LINE.match(text)
    text = _SEPARATOR_LINE.sub("\n", text)
    try:
        separator = stated[1] if stated else max(_SEPARATORS, key=lambda mark: _evenness(text[:50_000], mark))
        return Grid(_padded(_split(text, separator)), separator=separator)
    except csv.Error as error:
        raise BadInput(f"The file is not valid CSV ({error}). Look for a quotation mark that is not closed.") from error


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _evenness(text: str, separator: str) -> int:
    """How many of the first rows the separator splits into one and the same number of cells."""
    widths = Counter(len(row) for row in islice(_split(text, separator), 200) if len(row) > 1)
    return max(widths.values(), default=0)


def _sheets(path: Path, merges: bool) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    refuse_oversized(path)
    try:
        with path.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
        shown = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return [
            _grid(sheet.name, sheet.to_python(skip_empty_area=False), sheet.merged_cell_ranges if merges else None)
            for sheet in (workbook.get_sheet_by_name(name, load_merged_cells=merges) for name in shown)
        ]
    except CalamineError as error:
        raise BadInput(
            "The workbook is damaged or has a password. Save it again as .xlsx with no password, and add that."
        ) from error


def _grid(name: str, values: Sequence[Sequence[object]], merged: Sequence[tuple[Position, Position]] | None) -> Grid:
    texts = frozenset(
        (row, column)
        for row, cells in enumerate(values)
        for column, value in enumerate(cells)
        if isinstance(value, str) and _DIGITS_FIRST.match(value)
    )
    return Grid(_padded([_printed(value) for value in row] for row in values), name, "", tuple(merged or ()), texts)


def _printed(value: object) -> str:
    if isinstance(value, float):
        return f"{Decimal(f'{value:.15g}'):f}"  # the digits that a spreadsheet keeps
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _padded(rows: Iterable[list[str]]) -> list[list[str]]:
    stripped = [[cell.strip() for cell in row] for row in rows]
    width = max(map(len, stripped), default=0)
    return [row + [""] * (width - len(row)) for row in stripped]
