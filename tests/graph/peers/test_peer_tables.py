from dataclasses import replace

from finance.companies import Company
from finance.periods import FiscalCalendar, Part
from graph.research import research
from graph.runs import Brief
from graph.tools.comparing import ComparePeers
from graph.tools.ledger import Ledger
from review.rendering import cell_text
from tests.query.books import HALDEN, LANXI, TOVA, file, line

JUNE = FiscalCalendar(6)
MORROW = Company("Morrow Optics Inc.", ("Morrow",))


def draft_for(library, question, report=False):
    return research(Brief(question=question, report=report), library.shelf()).draft


def cells(exhibit):
    return [[cell_text(cell) for cell in row] for row in exhibit.rows]


def halden(library):
    file(library, "halden.pdf", line("revenue", {2022: 800, 2023: 1000}), line("operating_income", {2023: 100}))


def morrow(library, *interim):
    """Its year ends in June."""

    def lines(revenue, profit):
        return [
            line(item, {JUNE.period(year, Part(part)): amount for (year, part), amount in amounts.items()})
            for item, amounts in (("revenue", revenue), ("operating_income", profit))
        ]

    years = lines({(2023, "FY"): 400, (2024, "FY"): 600}, {(2023, "FY"): 40, (2024, "FY"): 160})
    company = replace(MORROW, calendar=JUNE)
    file(library, "morrow.pdf", *years, company=company, year=2024, period=JUNE.period(2024))
    if interim:
        file(library, "morrow-h1.pdf", *lines(*interim), company=company, period=JUNE.period(2024, Part.H1))


def test_columns_keep_the_order_asked_whatever_is_missing(library):
    halden(library)
    file(library, "tova.pdf", line("operating_income", {2023: 70}), company=TOVA)
    draft = draft_for(library, "Compare Tova and Halden on revenue and operating income for FY2023")
    (table,) = draft.exhibits
    assert table.header == ("", "Tova, FY2023", "Halden, FY2023")
    assert [row[1:] for row in cells(table)] == [["–", "1,000"], ["70", "100"]]
    assert any("Tova" in gap for gap in draft.missing)


def test_another_year_end_is_brought_to_the_calendar_year_from_its_interim_report(library):
    halden(library)
    morrow(library, {(2023, "H1"): 180, (2024, "H1"): 260}, {(2023, "H1"): 10, (2024, "H1"): 66})
    (table,) = draft_for(library, "Compare Halden and Morrow on 2023 revenue and operating margin").exhibits
    assert table.header[2] == "Morrow, TTM to 31 December 2023"
    assert [row[2] for row in cells(table)] == ["480", "20.0%"]


def test_without_quarters_two_years_are_weighted_and_called_an_estimate(library):
    halden(library)
    morrow(library)
    draft = draft_for(library, "Compare Halden and Morrow on 2023 revenue and operating margin")
    assert draft.exhibits[0].header[2].endswith("estimated")
    assert [row[2] for row in cells(draft.exhibits[0])] == ["500", "20.0%"]
    assert all("calendarised" in claim.text for claim in draft.claims)


def test_a_fiscal_year_that_is_named_stays_each_companys_own(library):
    halden(library)
    morrow(library)
    draft = draft_for(library, "Compare Halden and Morrow on FY2023 revenue and operating margin")
    assert [row[2] for row in cells(draft.exhibits[0])] == ["400", "10.0%"]
    assert "The periods compared end up to 6 months apart." in draft.notes


def test_a_peer_report_has_one_table_of_companies_and_converts_no_currency(library):
    halden(library)
    rows = line("revenue", {2023: 900}, currency="CNY"), line("operating_income", {2023: 180}, currency="CNY")
    file(library, "lanxi.pdf", *rows, company=LANXI)
    draft = draft_for(library, f"Write a peer comparison of {HALDEN.short_names[0]} and 澜溪泵业", report=True)
    (table,) = [one for one in draft.exhibits if "Halden" in one.header[1]]
    assert {"Operating margin", "Revenue", "Revenue growth"} <= {row[0] for row in table.rows}
    assert any("not converted" in note for note in draft.notes)


def test_a_model_gets_peers_on_the_same_twelve_months(library):
    halden(library)
    morrow(library)
    arguments = {"companies": ["Halden", "Morrow"], "measures": [{"metric": "revenue"}], "year": "2023"}
    told = ComparePeers.filled(arguments).run(Ledger(library.shelf(), "en"))
    assert "f2 = $500 | Morrow revenue | TTM to 31 December 2023" in told and "estimates" in told
