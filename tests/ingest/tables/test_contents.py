import pytest

from tests.ingest.filings import read

ENTRIES = ["Business", "Risk Factors", "Inventories", "Income Taxes"]


def values(heading, numbers):
    rows = "\n".join(f"| {entry} | {number} |" for entry, number in zip(ENTRIES, numbers, strict=True))
    return [fact.quantity.value for fact in read(f"| | {heading} |\n|---|---|\n{rows}").facts]


@pytest.mark.parametrize("heading", ["", "Page No.", "Beginning Page"])
def test_page_numbers_are_not_figures(heading):
    assert values(heading, [4, 10, 10, 62]) == []


@pytest.mark.parametrize(("heading", "numbers"), [("Staff", [4, 10, 10, 62]), ("2024", [4, 10, 10, 62])])
def test_counts_that_happen_to_rise_are_figures(heading, numbers):
    assert values(heading, numbers) == numbers
