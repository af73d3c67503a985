"""Statements of banks and traders, which label revenue, cash and equity in their own ways."""

import pytest

from finance.facts import Basis, Scope, Statement
from finance.sources import Kind
from tests.ingest.filings import INCOME, MILLION, printed, read

PROFIT = """
    # {}Statement of Profit or Loss
    (in millions)

    | | 2024 | 2023 |
    |---|---|---|
    | Income from financing | 1,510 | 1,450 |
    | Fees and commissions | 670 | 525 |
    | Total operating income | 2,180 | 1,975 |
    | Staff costs | (780) | (695) |
    | Profit before tax | 1,400 | 1,280 |
    | Taxation | (310) | (270) |
    | Profit for the year | 1,090 | 1,010 |
    | Non Controlling Interest | 60 | 34 |
    | Bank's shareholders | 1,030 | 976 |
"""
BALANCE = """
    # {}Statement of Financial Position
    (in millions)

    | | 2024 | 2023 |
    |---|---|---|
    | Balances at the central bank | 1,365 | 718 |
    | Loans and advances to customers | 8,435 | 7,349 |
    | Total assets | 9,800 | 8,067 |
    | Due to customers | 8,250 | 6,772 |
    | Total liabilities | 8,250 | 6,772 |
    | Retained earnings | 1,550 | 1,295 |
    | Total capital, reserves and minority interests | 1,550 | 1,295 |
"""
FLOWS = """
    # {}Statement of Cash Flows
    (in millions)

    | | 2024 | 2023 |
    |---|---|---|
    | Receipts | 2,900 | 2,700 |
    | Payments | (1,700) | (1,650) |
    | Net cash from operating activities | 1,200 | 1,050 |
    | Net cash used in investing activities | (450) | (380) |
    | Net cash used in financing activities | (240) | (230) |
    | Net increase in cash and cash equivalents | 510 | 440 |
    | Cash and cash equivalents at 1 Jan | 1,640 | 1,200 |
    | Cash and cash equivalents at 31 Dec | 2,150 | 1,640 |
"""
NOTE = """
    # Balances at the central bank
    (in millions)

    | | 2024 | 2023 |
    |---|---|---|
    | Cash | 217 | 75 |
    | Reserve deposits | 1,148 | 643 |
"""


def accounts(title):
    return [statement.format(title) for statement in (PROFIT, BALANCE, FLOWS)]


def values(report, item, scope=Scope.CONSOLIDATED):
    return [fact.quantity.value / MILLION for fact in report.facts if fact.item == item and fact.scope is scope]


def test_total_income_above_the_running_costs_is_revenue():
    assert values(read(*accounts("")), "revenue") == [2180, 1975]


def test_a_bare_minority_line_shows_which_line_is_the_owners_share():
    report = read(*accounts(""))
    assert values(report, "net_income_noncontrolling") == [60, 34]
    assert values(report, "net_income_attributable") == [1030, 976]


def test_the_total_that_is_left_of_the_assets_is_equity():
    assert values(read(*accounts("")), "total_equity") == [1550, 1295]


def test_cash_in_the_tills_is_not_the_banks_cash():
    report = read(*accounts(""), NOTE)
    assert (values(report, "cash"), values(report, "closing_cash")) == ([], [2150, 1640])


def test_a_notes_profit_is_not_net_income_where_the_statement_gives_all_to_the_owners():
    note = "# Joint venture\n" + "It makes pumps. " * 9 + "\n\n(in millions)"
    note += "\n\n| | 2024 | 2023 |\n|---|---|---|\n| Profit for the year | 96 | 81 |"
    report = read(INCOME.replace("Net income", "Profit attributable to owners of the company"), note)
    assert values(report, "net_income") == []


def test_a_represented_year_is_restated():
    fact = printed(read(INCOME.replace("| 2023 |", "| 2023 Re-presented* |")), "$3,900")
    assert (fact.item, fact.scope, fact.basis) == ("revenue", Scope.CONSOLIDATED, Basis.RESTATED)


def test_separate_statements_are_the_companys_own_unless_it_has_consolidated_ones_too():
    assert values(read(*accounts("Separate ")), "net_income") == [1090, 1010]
    report = read("Read these with the consolidated financial statements.", *accounts("Separate "), NOTE)
    assert (values(report, "net_income"), values(report, "net_income", Scope.PARENT)) == ([], [1090, 1010])
    assert printed(report, "1,148").scope is Scope.PARENT


def test_a_line_above_the_costs_is_not_net_income():
    report = read(PROFIT.format("").replace("Income from financing", "Net profit income"))
    assert values(report, "net_income") == [1090, 1010]


def test_earnings_per_share_beside_the_diluted_figure_are_the_basic():
    report = read(INCOME.replace("| Basic | $", "| Earnings per common share | $"))
    assert (printed(report, "$2.50").item, printed(report, "$2.45").item) == ("eps_basic", "eps_diluted")


@pytest.mark.parametrize("header", ["2024 (Un-audited)", "Note No. 2024"])
def test_stray_words_in_a_heading_make_no_segment_of_its_column(header):
    assert values(read(INCOME.replace("| 2024 |", f"| {header} |")), "net_income") == [1000, 870]


@pytest.mark.parametrize("title, is_main", [("Position", True), ("Reconciliations to GAAP measures", False)])
def test_a_long_reconciliation_is_not_taken_for_an_untitled_balance_sheet(title, is_main):
    rows = "".join(f"    | Adjustment {letter * 3} | 3 | 4 |\n" for letter in "bcdfghjklmnp")
    report = read(BALANCE.replace("{}Statement of Financial Position", title) + rows)
    assert bool(printed(report, "9,800").statement) is is_main


@pytest.mark.parametrize("kind, statement", [(Kind.EARNINGS_RELEASE, Statement.INCOME), (Kind.ANNUAL_REPORT, None)])
def test_a_summary_of_results_and_balances_is_a_statement_only_in_an_announcement(kind, statement):
    results = "    | Total revenue | 2,180 | 1,975 |\n    | Net income | 1,090 | 1,010 |\n"
    rows = "".join(f"    | Adjustment {letter * 3} | 3 | 4 |\n" for letter in "bcdfghjklmnp")
    report = read(BALANCE.replace("{}Statement of Financial Position", "Position") + results + rows, kind=kind)
    assert printed(report, "2,180").statement is statement
