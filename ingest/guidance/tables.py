"""Read a table of guidance. Each cell is read as a line of a list would be: its row's label, and then the cell."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from finance.facts import Fact, Form, Place
from finance.periods import Period
from finance.quantities import Dimension
from finance.quantity_text import find_quantities
from ingest.context import Context
from ingest.cues import says
from ingest.document import Cell, Row, Table
from ingest.guidance.clauses import Clause, clauses_of
from ingest.guidance.facts import LEAST_AMOUNT, fact_of
from ingest.guidance.timing import Timing
from ingest.prose.asides import View
from ingest.tables.agreement import segment_named

Printed = Mapping[tuple[Place, str], Fact]
"""What the table reader made of each cell. It has seen the scale and currency that are printed over a table."""

_VALUE = re.compile(r"\d|digit|flat")


def guidance_in(
    table: Table, announced: Period | None, printed: Printed, segments: set[str], context: Context
) -> Iterator[Fact]:
    """`announced` is the period of the outlook under whose heading it stands."""
    timing = Timing(context)
    amounts = [
        (cell, fact)
        for cell in (cell for row in table.rows for cell in row.cells)
        if (fact := printed.get((cell.place, cell.text))) and fact.quantity.unit.dimension is Dimension.MONEY
    ]
    for row, headers, section in _rows(table):
        label = row.cells[0].text
        # Beside a column that is headed as guidance, the others are results.
        assumed = None if any(says("announcing", header) for header in headers) else announced
        for header, cell, text in _cells(row, headers):
            named = timing.named_in(View.of(header))
            period, is_headed = named[-1].period if named else announced, says("announcing", header)
            if not period or says("actual_column", header) or not (is_headed or (assumed and timing.is_ahead(period))):
                continue
            recalled = says("earlier_column", header) or not timing.is_ahead(period)
            own = printed.get((cell.place, cell.text))
            quote = own.quote if own else " | ".join(dict.fromkeys(one.text for one in row.cells if one.text))
            own = own if text == cell.text else None  # A range over two cells is checked as a sentence is.
            for clause in clauses_of(View.of(f"{label} {text}").masked, context.identity.currency, listed=True):
                clause = replace(_scaled(clause, amounts), recalled=recalled or clause.recalled)
                if fact := fact_of(clause, period, cell.place, quote, context, segment_named(section, segments), None):
                    fact = replace(fact, label=label, column=header, form=Form.TABLE if own else Form.PROSE)
                    yield replace(fact, table=own.table, row=own.row, title=own.title) if own else fact


def _rows(table: Table) -> Iterator[tuple[Row, list[str], str]]:
    """Each row of values, with its columns' headers and the heading over it."""
    headers, section, begun = [""] * len(table.rows[0].cells), "", False
    for row in table.rows:
        label, *texts = (cell.text for cell in row.cells)
        texts = ["" if text == label else text for text in texts]
        is_header = any(says("announcing", text) and len(text) < 60 for text in texts)
        if not is_header and any(_VALUE.search(View.of(text).masked) for text in texts):
            begun = True
            yield row, headers, section
        elif any(texts) or says("announcing", label) or View.of(label).mentions:
            over_all = label if says("announcing", label) or not any(texts) else ""
            above = [""] * len(headers) if begun else headers
            headers = [
                " ".join(filter(None, (old, over_all, new))) for old, new in zip(above, ["", *texts], strict=False)
            ]
            begun = False
        else:
            section = label


def _cells(row: Row, headers: list[str]) -> Iterator[tuple[str, Cell, str]]:
    """Columns headed "Low" and "High" are one range."""
    cells = list(zip(headers, row.cells, strict=False))
    is_alone = len({cell.text for cell in row.cells[1:] if _VALUE.search(cell.text)}) == 1  # so it needs no header
    for at, (header, cell) in enumerate(cells[1:], 1):
        upper = next((other for above, other in cells[at + 1 : at + 3] if says("high_column", above)), None)
        if says("low_column", header) and upper:
            yield header, cell, f"{cell.text} - {upper.text}"
        elif (
            not says("high_column", header)
            and cell.text
            and cell.text != row.cells[at - 1].text
            and (header or is_alone)
        ):
            yield header, cell, cell.text


def _scaled(clause: Clause, amounts: list[tuple[Cell, Fact]]) -> Clause:
    value = clause.value
    is_bare = (
        value.quantity.unit.dimension in (Dimension.MONEY, Dimension.NUMBER)
        and abs(value.quantity.value) < LEAST_AMOUNT
    )
    if not is_bare or says("per_share_measure", clause.name) or not says("guided_amount", clause.name):
        return clause
    scales = {
        (fact.quantity.step / numbers[0].quantity.step, fact.quantity.unit)
        for cell, fact in amounts
        if (numbers := find_quantities(cell.text)) and abs(numbers[0].quantity.value) < LEAST_AMOUNT
    }
    if len(scales) != 1:
        return clause
    factor, unit = scales.pop()
    low, high = (None if end is None else end * factor for end in (value.low, value.high))
    return replace(
        clause, value=replace(value, quantity=replace(value.quantity.scaled(factor), unit=unit), low=low, high=high)
    )
