"""The ways in which spreadsheets save one and the same table as CSV, brought back to one."""

import re
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

from finance.errors import BadInput
from ingest.readers.grids import Grid

_NUMBER = re.compile(r"[^\w.,]*\d[\d.,' \u00a0\u202f]*[^\w.,]*")
_DECIMAL_COMMA = re.compile(r",(?:\d{1,2}|\d{4,})(?![\d,.])|\.\d{3}[.,]|(?<![\d,])0,\d|\d{4},|[ \u00a0\u202f]\d{3},")
_DECIMAL_POINT = re.compile(r"\.(?:\d{1,2}|\d{4,})(?![\d,.])|,\d{3}[.,]|(?<![\d.])0\.\d|\d{4}\.")
_EITHER = re.compile(r"\d[.,]\d{3}")
_DOTTED_DATE = re.compile(r"\d{1,2}\.\d{1,2}\.\d{2,4}|\d{4}\.\d{1,2}\.\d{1,2}")
_GROUP_SPACE = re.compile(r"(?<=\d)[' \u00a0\u202f](?=\d{3})")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d+)?[eE][-+]?\d{1,2}")
_SERIAL = re.compile(r"[3-5]\d{4}")
_SERIAL_ZERO = date(1899, 12, 30)


def respelt(grid: Grid) -> Grid:
    if not grid.separator:
        return grid
    rows = _with_decimal_points(_labels_first(grid)).rows
    rows = [[f"{Decimal(cell):f}" if _EXPONENT.fullmatch(cell) else cell for cell in row] for row in rows]
    header = next((row for row in rows if any(row[1:])), [])
    header[1:] = _dated(header[1:])
    return replace(grid, rows=rows)


def _labels_first(grid: Grid) -> Grid:
    """Where the last column is the only one of words, it holds the labels."""
    body = [row for row in grid.rows if sum(map(bool, row)) > 1][1:]
    worded = [any(not _is_number(cell) and cell.strip("-") for cell in column) for column in zip(*body, strict=True)]
    if len(worded) < 2 or not worded[-1] or any(worded[:-1]) or not all(row[-1] for row in body):
        return grid
    return replace(grid, rows=[row[-1:] + row[:-1] for row in grid.rows])


def _dated(header: list[str]) -> list[str]:
    """Dates that lost their format are counts of days. Amounts would not all fall on the last of a month."""
    days = {cell: _SERIAL_ZERO + timedelta(int(cell)) for cell in header if _SERIAL.fullmatch(cell)}
    if len(days) < 2 or any((day + timedelta(1)).day != 1 for day in days.values()):
        return header
    return [str(days.get(cell, cell)) for cell in header]


def _with_decimal_points(grid: Grid) -> Grid:
    """Numbers saved as 1.234,5 or 1 234,5 are respelt; the file as a whole shows which it uses."""
    numbers = [(line, cell) for line, row in enumerate(grid.rows, 1) for cell in row[1:] if _is_number(cell)]
    commas = [found for found in numbers if _DECIMAL_COMMA.search(found[1])]
    points = [found for found in numbers if _DECIMAL_POINT.search(found[1])]
    unclear = [found for found in numbers if _EITHER.search(found[1])] if grid.separator == ";" else []
    if (commas and points) or (unclear and not commas and not points):
        line, cell = (min(commas, points, key=len) or unclear)[0]
        raise BadInput(
            f"Line {line} has {cell}, and the file does not show whether its decimal mark is a point or a comma. "
            "Save it as .xlsx, or with decimal points and no thousands separators."
        )
    marks = str.maketrans(",.", ".,") if commas else {}
    rows = [
        [_GROUP_SPACE.sub("", cell).translate(marks) if _is_number(cell) else cell for cell in row] for row in grid.rows
    ]
    return replace(grid, rows=rows)


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) and not _DOTTED_DATE.fullmatch(cell)
