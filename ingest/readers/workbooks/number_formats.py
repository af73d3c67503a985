"""What a workbook's cell formats add to its values: 0.22 is shown as 22.0%, and 2025 as 2025E."""

import re
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

from ingest.readers.workbooks.grid import Grid, Position
from ingest.readers.workbooks.hiding import rows_left_out

_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_LAYOUT = re.compile(r"[_*].|\[(?!\$[^-])[^\]]*\]|[\\\"()]")  # padding, colours and quoting
_CURRENCY = re.compile(r"\[\$([^\]-]+)[^\]]*\]")
_SHAPE = re.compile(r"(?P<before>[^0#?]*)[0#?,]*?(?:\.(?P<decimals>[0#?]+))?(?P<thousands>,*)(?P<after>[^0#?,.]*)")


def as_displayed(grid: Grid) -> Grid:
    """With its cells as their formats show them, and with nothing in its hidden rows and columns."""
    hidden, columns = rows_left_out(grid), grid.layout.hidden_columns
    rows = [
        [
            "" if not text or row in hidden or column in columns else _shown(grid, text, (row, column))
            for column, text in enumerate(cells)
        ]
        for row, cells in enumerate(grid.rows)
    ]
    return replace(grid, rows=rows)


def _shown(grid: Grid, text: str, at: Position) -> str:
    if at in grid.layout.formats and at not in grid.texts and _PLAIN_NUMBER.fullmatch(text):
        return displayed(Decimal(text), grid.layout.formats[at])
    return text if _PLAIN_NUMBER.fullmatch(text) else " " * grid.layout.indents.get(at, 0) + text


def displayed(value: Decimal, number_format: str) -> str:
    """With the format's symbols and scale. Only rates are rounded as shown: an amount keeps all its digits."""
    positive = _CURRENCY.sub(r"\1", _LAYOUT.sub("", number_format.split(";")[0]))
    shape = _SHAPE.fullmatch(positive)
    if shape is None or shape["before"] == positive:
        return f"{value:f}"
    value = value.scaleb(-3 * len(shape["thousands"]))
    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        value = (value * 100).quantize(Decimal(1).scaleb(-max(len(shape["decimals"] or ""), 1)), ROUND_HALF_UP)
    return f"{'-' * (value < 0)}{shape['before'].strip(' +')}{abs(value):f}{shape['after'].strip()}"
