from pathlib import Path

import pytest

import examples
from examples.quillon import BOOKS
from finance.vocabulary import Vocabulary
from ingest.extract import extract

LIBRARY = Path(examples.__file__).parent / "library"


@pytest.mark.parametrize("path", sorted(LIBRARY.iterdir()), ids=lambda path: path.name)
def test_every_sample_is_read_as_someones_and_adds_up(path):
    extraction = extract(path, path.name, Vocabulary())
    assert extraction.identity.company and (extraction.facts or extraction.series)
    assert extraction.quarantined == []


def test_the_committed_report_has_the_figures_of_the_model():
    path = LIBRARY / "quillon-2024-annual-report.pdf"
    facts = extract(path, path.name, Vocabulary()).facts
    read = {
        fact.item: fact.quantity.value / 10**6 for fact in facts if fact.statement and fact.period.fiscal_year == 2024
    }
    modelled = {"revenue": "revenue", "total_assets": "assets", "operating_cash_flow": "operations"}
    assert {item: read[item] for item in modelled} == {item: BOOKS[2024][line] for item, line in modelled.items()}
