import re
from contextlib import closing
from dataclasses import replace

import pytest

from finance.facts import Aspect
from finance.quantities import Dimension
from graph.research import research
from graph.runs import Brief
from graph.tools.figures import GetTable
from graph.tools.ledger import Ledger
from query import Gap, Lack
from query.figures import Figure
from query.tables import By, TableQuery, table_of
from query.tables.views import views_of
from review.drafts import Status
from review.rendering import plain
from storage.library import Library
from storage.settings import StorageSettings
from tests.query.books import file, row, row_id
from tests.query.uploads import add

GROWTH = {"aspect": Aspect.CHANGE, "dimension": Dimension.PERCENT}

REPORT = """# Halden Marine Inc.

Annual report for the fiscal year ended December 31, 2023

## Consolidated Statements of Income

(in millions of US dollars)

| | 2023 | 2022 |
|---|---|---|
| Revenue | $1,000 | $800 |
| Cost of revenue | 600 | 500 |
| Operating income | 150 | 120 |
| Net income | 100 | 90 |

## Revenue by geographic region

(in millions of US dollars)

| | 2023 | 2022 |
|---|---|---|
| Americas | $500 | $400 |
| Europe | 300 | 320 |
| Asia | 200 | 80 |
| Total revenue | $1,000 | $800 |

## Maturities of long-term debt

(in millions of US dollars)

| Year | Amount |
|---|---|
| 2024 | $41 |
| 2025 | 52 |
| 2026 | 63 |
| Thereafter | 274 |

## Largest shareholders

| Shareholder | Type | Shares held | Percent of class |
|---|---|---|---|
| Norvik Holdings | Parent | 4,200,000 | 42.0% |
| Fjord Pension Trust | Fund | 900,000 | 9.0% |
| Ingrid Halden | Director | 300,000 | 3.0% |
"""


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    with closing(Library(StorageSettings(home=tmp_path_factory.mktemp("tables") / "home"))) as library:
        add(library, "halden-2023.md", REPORT)
        yield library.shelf()


def company_of(shelf):
    return shelf.sources()[0].identity.company


def printed(shelf, label, **fields):
    view = next(one for one in views_of(shelf.sources()[0], shelf) if label in one.labels and not one.metric)
    rows = tuple(one.id for one in view.rows)
    return table_of(TableQuery(company=company_of(shelf), rows=rows, **fields), shelf, "en")


def values(row):
    return [round(float(cell.quantity.value), 2) if isinstance(cell, Figure) else cell for cell in row]


def test_a_breakdown_has_each_parts_levels_share_and_growth(shelf):
    table = table_of(TableQuery(company=company_of(shelf), metric="revenue", by=By.REGION), shelf, "en")
    assert table.header == ("", "FY2022", "FY2023", "Share", "Change on the year")
    assert list(map(values, table.rows[:3])) == [
        ["Americas", 400e6, 500e6, 50, 25],
        ["Europe", 320e6, 300e6, 30, -6.25],
        ["Asia", 80e6, 200e6, 20, 150],
    ]


def test_a_metric_that_is_not_divided_is_a_gap(shelf):
    found = table_of(TableQuery(company=company_of(shelf), metric="net_income", by=By.REGION), shelf, "en")
    assert isinstance(found, Gap)
    assert found.lack is Lack.METRIC


def test_another_years_column_never_stands_for_the_year_asked(shelf):
    found = printed(shelf, "Americas", periods=(company_of(shelf).calendar.period(2019),))
    assert isinstance(found, Gap)
    assert found.lack is Lack.PERIOD


def test_a_schedule_keeps_its_later_years(shelf):
    table = printed(shelf, "Thereafter", periods=(company_of(shelf).calendar.period(2023),))
    assert list(map(values, table.rows)) == [["2024", 41e6], ["2025", 52e6], ["2026", 63e6], ["Thereafter", 274e6]]


def test_words_in_cells_are_kept_under_their_header(shelf):
    table = printed(
        shelf, next(one for one in views_of(shelf.sources()[0], shelf) if "Norvik" in one.labels[0]).labels[0]
    )
    assert "Parent" in " ".join(cell for cell in table.rows[0] if isinstance(cell, str))
    assert values(table.rows[0])[-2:] == [4200000, 42]


def test_a_table_that_is_asked_for_is_verified_and_cited_by_cell(shelf):
    draft = research(Brief(question="Break down Halden Marine's debt maturities by year"), shelf).draft
    assert (draft.status, draft.missing) == (Status.ANSWERED, ())
    assert "Thereafter ($ million) | 274" in plain(draft)
    assert [one.evidence[0].quote for one in draft.figures][-1] == "Thereafter | 274"


def test_no_table_stands_in_for_one_that_is_not_printed(shelf):
    draft = research(Brief(question="Break down Halden Marine's 2023 vessel deliveries by model"), shelf).draft
    assert (draft.status, draft.exhibits) == (Status.INSUFFICIENT, [])


def test_a_model_gets_a_handle_for_each_cell(shelf):
    ledger = Ledger(shelf, "en")
    page = GetTable(company="Halden Marine", words="revenue by region", periods="FY2023").run(ledger)
    (row,) = (line for line in page.splitlines() if line.startswith("Americas"))
    handles = {amount: handle for handle, amount in re.findall(r"(f\d) = \$(\d+) million", row)}
    cells = {amount: ledger.get(handle, Figure) for amount, handle in handles.items()}
    assert {amount: one.period.fiscal_year for amount, one in cells.items()} == {"400": 2022, "500": 2023}
    assert cells["500"].quantity.value == 500e6


def test_a_row_of_changes_shares_the_columns_of_the_amounts_over_it(library):
    cells = [
        replace(row(label, {2023: value}, row=place, **fields)[0], column=column)
        for place, (label, fields, values) in enumerate([("Tonnage", {}, (5, 3)), ("Growth", GROWTH, (8, -2))])
        for column, value in zip(("North", "South"), values, strict=True)
    ]
    file(library, "halden.pdf", cells)
    rows = tuple(row_id(library, label) for label in ("Tonnage", "Growth"))
    table = table_of(TableQuery(company=company_of(library.shelf()), rows=rows), library.shelf(), "en")
    assert table.header == ("", "North", "South")
    assert list(map(values, table.rows)) == [["Tonnage", 5, 3], ["Growth", 8, -2]]
