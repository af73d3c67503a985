"""What a workbook's cell formats add to its values: 0.22 is shown as 22.0%, and 2025 as 2025E."""

import re
import warnings
from dataclasses import replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from ingest.readers.grids import Grid

_PLAIN_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_LAYOUT = re.compile(r"[_*].|\[(?!\$[^-])[^\]]*\]|[\\\"()]")  # padding, colours and quoting
_CURRENCY = re.compile(r"\[\$([^\]-]+)[^\]]*\]")
_SHAPE = re.compile(r"(?P<before>[^0#?]*)[0#?,]*?(?:\.(?P<decimals>[0#?]+))?(?P<thousands>,*)(?P<after>[^0#?,.]*)")


def as_displayed(path: Path, grids: list[Grid]) -> tuple[list[Grid], date]:
    """And the day on which the workbook was last saved."""
    from openpyxl import load_workbook

    with path.open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about features that only matter when a workbook is written back
        workbook = load_workbook(file, read_only=True, data_only=True)
        shown = []
        for grid in grids:
            rows = [list(row) for row in grid.rows]
            formats = workbook[grid.name].iter_rows(max_row=len(rows), max_col=len(rows[0])) if rows else ()
            for texts, cells in zip(rows, formats, strict=False):
                for column, (text, cell) in enumerate(zip(texts, cells, strict=False)):
                    if _PLAIN_NUMBER.fullmatch(text):
                        texts[column] = displayed(Decimal(text), cell.number_format or "")
                    elif text and cell.alignment:
                        texts[column] = " " * int(cell.alignment.indent) + text
            shown.append(replace(grid, rows=rows))
    return shown, workbook.properties.modified.date()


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
