"""Tell whether "125.050" is a hundred and twenty-five thousand, from the numbers around it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from finance.quantities import Dimension, Quantity
from ingest.document import Document, Table

_EITHER = re.compile(r"\D*[1-9]\d{0,2}(?P<mark>[.,])\d{3}\D*")
_WITH_COMMA = re.compile(r"\D*(?:\d{1,3}(?:\.\d{3}){2,}(?:,\d+)?|[\d. ]*\d,\d\d?|\d{1,3}\.\d{3},\d+)\D*")
_WITH_POINT = re.compile(r"\D*(?:\d{1,3}(?:,\d{2,3})+,\d{3}|[\d,]*\d\.(?:\d\d?|\d{4,})|(?:0|[\d,]{4,})\.\d{3})\D*")
_SMALL = re.compile(r"\D*[1-9]\d{2}\D*")
_LONE_COMMA = re.compile(r"^(\D*(?:\d{1,3}(?=,\d\d?\D*$)|0)),(\d+\D*)$")
_FEWEST = 3  # cells that show a mark
_LONGEST = 24  # characters in a cell that is one number


def has_decimal_commas(document: Document) -> bool:
    tables = (block for block in document.blocks if isinstance(block, Table))
    return bool(_shows_commas([text for table in tables for text in _numbers(table)]))


def is_read_with_commas(table: Table, by_default: bool) -> bool:
    """Whether the table shows decimal commas, or shows no decimal mark in a document that has them."""
    numbers = _numbers(table)
    if (shown := _shows_commas(numbers)) is not None:
        return shown
    marks = _unclear_marks(numbers)
    if "," in marks or any(map(_WITH_POINT.fullmatch, numbers)):
        return False
    # Amounts that were given to three decimals would have them on "200" too.
    return by_default or (len(marks) * 2 > len(numbers) and any(map(_SMALL.fullmatch, numbers)))


def with_point(text: str) -> str:
    """Rewrite "750,3" as "750.3". Only for tables with decimal commas: elsewhere it refers to two notes."""
    return _LONE_COMMA.sub(r"\1.\2", text)


def with_decimal_comma(quantity: Quantity) -> Quantity:
    """What "1.250" or "1,250" is worth where the comma is the decimal mark."""
    found = _EITHER.fullmatch(quantity.as_printed)
    if not found or (found["mark"] == "." and quantity.unit.dimension is Dimension.PERCENT):
        return quantity
    power = 3 if found["mark"] == "." else -3
    return replace(quantity, value=quantity.value.scaleb(power), step=quantity.step.scaleb(power))


def _numbers(table: Table) -> list[str]:
    """Without the column after the labels, which may refer to notes, unless it is the only one."""
    texts = (cell.text for row in table.rows for cell in row.cells[2:] or row.cells[1:])
    return [text for text in texts if len(text) < _LONGEST and any(map(str.isdigit, text))]


def _unclear_marks(numbers: Iterable[str]) -> list[str]:
    return [found["mark"] for text in numbers if (found := _EITHER.fullmatch(text))]


def _shows_commas(numbers: list[str]) -> bool | None:
    """None where too few of them show either mark."""
    commas, points = (sum(bool(mark.fullmatch(text)) for text in numbers) for mark in (_WITH_COMMA, _WITH_POINT))
    if max(commas, points) < _FEWEST:
        return None
    return commas > 2 * points + _unclear_marks(numbers).count(",")
