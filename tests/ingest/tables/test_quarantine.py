import pytest

from ingest.tables import reading
from tests.ingest.filings import INCOME, printed, read

INVENTORY = """
    # Note 4. Inventories

    | (in millions) | 2024 | 2023 |
    |---|---|---|
    | Finished goods | 620 | 610 |
    | Work in process | 240 | 230 |
    | Raw materials | 150 | 141 |
    | Total | 1,010 | 981 |
"""
BALANCE = """
    # Consolidated Balance Sheets

    | (in millions) | December 31, 2024 |
    |---|---|
    | Cash and cash equivalents | 300 |
    | Inventories | 1,010 |
    | Total assets | $1,310 |
    | Accounts payable | 410 |
    | Total equity | 900 |
    | Total liabilities and equity | 1,310 |
"""


def test_the_lines_of_a_sum_that_holds_are_checked():
    report = read(INCOME, INVENTORY)
    assert printed(report, "240").checked
    assert printed(report, "1,700").checked  # a difference
    assert not printed(report, "$2.45").checked
    assert not report.quarantined


def test_a_column_that_fails_its_sum_gives_no_facts_and_its_neighbours_do():
    report = read(INCOME, INVENTORY.replace("240", "290"))
    [table] = report.quarantined
    assert "Inventories" in table.title
    assert "1,010" in table.reason
    assert "1,060" in table.reason
    assert [fact.quantity.as_printed for fact in report.facts if fact.label == "Finished goods"] == ["610"]
    assert printed(report, "$4,200").item == "revenue"


def test_rounding_is_no_fault():
    assert not read(INVENTORY.replace("1,010", "1,011")).quarantined


def test_a_total_whose_lines_are_not_all_shown_is_no_fault():
    report = read(INVENTORY.replace("1,010", "1,500").replace("981", "1,400"))
    assert not report.quarantined
    assert not printed(report, "1,500").checked


def test_a_balance_sheets_totals_are_known_by_what_they_add_up():
    report = read("""
        # Consolidated Balance Sheets

        | (in millions) | December 31, 2024 |
        |---|---|
        | Cash and cash equivalents | 1,310 |
        | Total current assets | 1,310 |
        | Goodwill | 90 |
        | | $1,400 |
        | Accounts payable | 500 |
        | Total Harrowgate stockholders' equity | 850 |
        | Noncontrolling interests | 50 |
        | Total stockholders' equity | 900 |
        | | 1,400 |
    """)
    items = [printed(report, text).item for text in ("$1,400", "850", "900", "1,400")]
    assert items == ["total_assets", "equity_attributable", "total_equity", "liabilities_and_equity"]


def test_a_balance_sheet_must_balance():
    assert not read(BALANCE).quarantined
    [table] = read(BALANCE.replace("| 1,310 |", "| 1,370 |")).quarantined
    assert "does not balance" in table.reason


def test_totals_that_contain_each_other_are_each_visited_once():
    report = read(
        INCOME,
        """
        # Note 2. Movements

        | (in millions) | 2024 | 2023 |
        |---|---|---|
        | Billed | 4,200 | 3,900 |
        | Deferred | 700 | 600 |
        | Released | (700) | (600) |
        | Recognised | 4,200 | 3,900 |
        """,
    )
    assert not report.quarantined
    assert printed(report, "700").label == "Deferred"


@pytest.mark.parametrize("step", ["schedules_of", "facts_of", "as_breakdown"])
def test_a_table_that_cannot_be_read_costs_only_itself(step, monkeypatch):
    real = getattr(reading, step)

    def failing(*arguments):
        if "Finished goods" in repr(arguments):
            raise MemoryError
        return real(*arguments)

    monkeypatch.setattr(reading, step, failing)
    report = read(INVENTORY, INCOME)
    [table] = report.quarantined
    assert "Inventories" in table.title
    assert "could not be read" in table.reason
    assert not any(fact.label == "Finished goods" for fact in report.facts)
    assert any("Finished goods" in passage.text for passage in report.passages)
    assert printed(report, "$4,200").item == "revenue"
