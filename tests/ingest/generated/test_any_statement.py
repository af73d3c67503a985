import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

from finance.facts import Aspect, Basis, Form, Measure
from ingest.interpret import interpret
from ingest.readers import read
from tests.ingest.filings import VOCABULARY
from tests.ingest.generated.formats import FORMATS
from tests.ingest.generated.statements import statements
from tests.pdfs import tables, texts
from tests.properties import seeded


def letters(label):
    return re.sub(r"\(\w\)$|\W", "", label)


def faults(printed, extraction):
    """Every fact must be one of the printed cells in all respects, and every cell with a figure must be a fact."""
    cells = {}
    for line in printed.lines:
        for column, value in zip(printed.columns, line.values or (), strict=False):
            worth, unit = (line.worth, line.unit) if column.aspect is Aspect.LEVEL else (1, "%")
            key = letters(line.label), column.period.key, column.aspect, column.scope, (value or 0) * worth, unit
            cells[key] = line
    found = {
        (
            letters(fact.label),
            fact.period.key,
            fact.aspect,
            fact.scope,
            fact.quantity.value,
            fact.quantity.unit.code,
        ): fact
        for fact in extraction.facts
        if fact.form is Form.TABLE
    }
    for key, fact in found.items():
        if key not in cells:
            yield "no such cell", key, fact.column
        elif (fact.statement, fact.basis, fact.measure) != (printed.kind, Basis.REPORTED, Measure.STATUTORY):
            yield "not the statement as reported", key, fact.statement
        elif cells[key].item not in ("*", fact.item):
            yield "wrong line item", key, fact.item
    yield from (("lost", key, extraction.quarantined) for key in cells if key[-2] and key not in found)


@pytest.mark.parametrize("write", FORMATS)
@settings(seeded, max_examples=25, phases=[Phase.generate])  # a smaller statement is no easier to read
@given(statements(), st.data())
def test_every_cell_of_a_statement_is_read_right_in_any_style(write, printed, data):
    with TemporaryDirectory() as folder:
        path = Path(folder, f"statement{FORMATS[write]}")
        write(data.draw, printed, path)
        document = read(path, path.name)
    note("\n".join([*texts(document), *(row for table in tables(document) for row in table)]))
    found = list(faults(printed, interpret(document, printed.identity, VOCABULARY)))
    assert not found, found[:3]
