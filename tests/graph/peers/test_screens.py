from dataclasses import replace
from datetime import date

import pytest

from finance.companies import Company
from finance.facts import Place
from finance.sources import Identity, Kind, Passage
from graph.peers.screening import run_screen, universe
from graph.research import research
from graph.runs import Brief
from graph.tools.comparing import ScreenLibrary
from graph.tools.ledger import Ledger
from ingest.extraction import Extraction
from language import linker
from language.parser import parse_request
from language.parses import Ask, Wording
from language.screens import screen_of
from tests.query.books import LANXI, file, line, row

BOOKS = {"Halden": (800, 1000, 250), "Tova": (500, 400, 80), "Morrow": (100, 300, -30), "Quillon": (600, 590, 59)}


@pytest.fixture
def shelf(library):
    for name, (before, revenue, profit) in BOOKS.items():
        rows = line("revenue", {2022: before, 2023: revenue}), line("operating_income", {2023: profit})
        berths = row("Dredging costs", {2023: revenue // 10})
        file(library, f"{name}.pdf", *rows, berths, company=Company(f"{name} Inc.", (name,)))
    file(library, "lanxi.pdf", line("revenue", {2023: 9000}, currency="CNY"), company=LANXI)
    return library.shelf()


def screened(shelf, text, *asks):
    """Each ask is its words and labels, so that the rules are tested apart from the parser's weights."""
    given = [
        Ask(Wording(words, words, extents=((at, at + len(words)),)), labels=frozenset({"figure", *labels.split()}))
        for words, labels in asks
        for at in [text.index(words)]
    ]
    screen = screen_of(replace(parse_request(text, shelf), asks=tuple(given), spans={}), universe(shelf), shelf)
    result = run_screen(screen, universe(shelf), shelf, "en")
    return [one.company.called("en") for one in result.passing][: screen.count], result


def test_a_line_that_only_an_older_report_prints_is_still_tested(library):
    halden = Company("Halden Inc.", ("Halden",))
    file(library, "2022.pdf", line("revenue", {2022: 800}), line("inventory", {2022: 70}), company=halden, year=2022)
    file(library, "2023.pdf", line("revenue", {2023: 1000}), company=halden, year=2023)
    asks = ("revenue", "at_least"), ("inventory", "at_least")
    _, result = screened(library.shelf(), "revenue above $900 and inventory above $50", *asks)
    assert [figure.period.fiscal_year for figure in result.passing[0].figures] == [2023, 2022]


@pytest.mark.parametrize(
    ("text", "asks", "passing"),
    [
        ("operating margin of 20% or more", [("operating margin", "at_least")], ["Halden", "Tova"]),
        ("negative operating income", [("operating income", "at_most")], ["Morrow"]),
        ("revenue fell by more than 5%", [("revenue", "growth down at_least")], ["Tova"]),
        ("revenue between $350 and $600", [("revenue", "at_least"), ("revenue", "at_most")], ["Quillon", "Tova"]),
        ("bottom two by operating margin", [("operating margin", "down")], ["Morrow", "Quillon"]),
        ("营业利润率最高的两家", [("营业利润率", "up")], ["Halden", "Tova"]),
        (
            "top 1 by operating margin with revenue under $600",
            [("operating margin", "up"), ("revenue", "at_most")],
            ["Tova"],
        ),
        ("top 2 by operating margin", [("operating margin", "up at_least")], ["Halden", "Tova"]),
        ("dredging costs above $50", [("dredging costs", "at_least")], ["Halden", "Quillon"]),
    ],
)
def test_a_screen_passes_the_companies_that_meet_its_conditions_in_order(shelf, text, asks, passing):
    assert screened(shelf, text, *asks)[0] == passing


@pytest.mark.parametrize(("text", "labels"), [("revenue above $900", "at_least"), ("top 1 by revenue", "up")])
def test_an_amount_in_another_currency_is_not_tested(shelf, text, labels):
    passing, result = screened(shelf, text, ("revenue", labels))
    assert passing == ["Halden"]
    assert [one.name for one in result.untested["unit"]] == [LANXI.name]


def test_a_screen_cites_each_cell_names_the_untested_and_links_nothing_for_a_company(shelf, monkeypatch):
    monkeypatch.setattr("language.queries.link", lambda *_: pytest.fail(f"{linker.__name__} was called"))
    draft = research(Brief(question="Which of our companies have an operating margin above 15%?"), shelf).draft
    (table,) = draft.exhibits
    assert [(row[0], row[2].shown) for row in table.rows] == [("Halden", "25.0%"), ("Tova", "20.0%")]
    assert [row[2].evidence[0].source for row in table.rows] == ["Halden.pdf", "Tova.pdf"]
    assert draft.missing == ("Not tested, as the figure is not stored: 澜溪泵业.",)
    assert "Tested 4 of the library's 5 companies, whatever their industry." in draft.notes


def test_a_screen_that_none_passes_says_so_and_shows_the_nearest(shelf):
    draft = research(Brief(question="Which of our companies have an operating margin above 60%?"), shelf).draft
    assert draft.claims[0].text.startswith(
        "No company that could be tested passes. Nearest on operating margin: Halden"
    )


def test_a_model_can_screen_and_is_told_who_was_not_tested(shelf):
    conditions = [{"metric": "revenue", "operation": "growth", "at_most": "-5%"}]
    told = ScreenLibrary.filled({"conditions": conditions, "period": "FY2023"}).run(Ledger(shelf, "en")).split("\n")
    assert told[0] == "1 pass and 3 fail." and told[1].startswith("f1 = -20.0% | Tova") and "澜溪泵业" in told[2]


@pytest.fixture
def with_a_bank(library, shelf):
    labels = "Net interest income", "Total deposits", "Tier 1 capital", "Risk-weighted assets", "Nonperforming loans"
    rows = line("revenue", {2023: 700}), *(row(label, {2023: 50}) for label in labels)
    facts = [fact for one in rows for fact in one]
    table = Passage("\n".join(f"{one.label} | {one.quantity.as_printed}" for one in facts), Place(1), is_table=True)
    identity = Identity(Kind.ANNUAL_REPORT, Company("Norvik Inc.", ("Norvik",)), facts[0].period, date(2024, 2, 1))
    library.store("norvik.pdf", b"norvik", Extraction(identity, 1, [table], facts))
    return library.shelf()


@pytest.mark.parametrize(
    ("question", "passing"),
    [
        ("Which banks have revenue above $500?", ["Norvik"]),
        ("哪些银行的营业收入超过500美元？", ["Norvik"]),
        ("Which non-bank companies have revenue above $500?", ["Halden", "Quillon"]),
        ("Which of our companies have revenue above $500?", ["Halden", "Norvik", "Quillon"]),
    ],
)
def test_a_screen_that_names_an_industry_tests_only_its_companies(with_a_bank, question, passing):
    (table,) = research(Brief(question=question), with_a_bank).draft.exhibits
    assert [row[0] for row in table.rows] == passing


def test_a_screen_of_an_industry_that_is_not_stored_says_so(shelf):
    draft = research(Brief(question="Which insurers have revenue above $500?"), shelf).draft
    assert not draft.exhibits and "“insurers” leaves no company to test" in draft.missing[0]
