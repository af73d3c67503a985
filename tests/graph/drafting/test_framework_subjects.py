"""What a framework takes a company for, and which of its own sentences it quotes."""

from datetime import date

from finance.periods import Part
from review.drafts import Status
from tests.graph.drafting import material

FIGURES = {"revenue": {2022: 900, 2023: 1000}, "cost_of_revenue": {2022: 500, 2023: 600}}
RIVALS = "Our principal competitors include Marrow Gauges Inc. and Tessel Corporation."
WORDS = [
    "Our trade names are not amortized because they have a history of leading market share positions.",
    "The markets in which we sell our gauges are highly competitive.",
    RIVALS,
    "We buy brass from several mills. A late delivery could disrupt one week of our production.",
    "The loss of our largest distributor could adversely affect our business.",
    "We sell through it in forty states. We depend on its salespeople to explain our gauges to plumbers.",
    "Higher tariffs on imported glass may reduce our margins.",
    "A recall of faulty gauges would harm our reputation.",
]


def quoted(draft):
    return [claim.evidence[0].quote for claim in draft.claims]


def file(library, words):
    material.annual(library, "quillon-2023.pdf", material.QUILLON, 2023, FIGURES, words)


def test_competitors_are_named_before_competition_is_described(run, own):
    file(own, WORDS)
    assert quoted(run("Quillon's competitors", own).draft) == [RIVALS, WORDS[1]]


def test_the_risks_are_the_filings_own_titles_in_its_own_order(run, own):
    file(own, WORDS)
    assert quoted(run("Quillon's risks", own).draft) == [WORDS[4], WORDS[6], WORDS[7]]


def test_the_last_annual_report_is_quoted_where_only_calls_have_followed_it(run, own):
    file(own, WORDS)
    period = material.CALENDAR.period(2025, Part.Q2)
    call = material.Identity(material.Kind.TRANSCRIPT, material.QUILLON, period, date(2025, 7, 25))
    material.store(own, "call.txt", call, words=["It was a busy quarter for all of our teams."])
    first = run("Quillon's competitors", own).draft.claims[0]
    assert RIVALS in first.text and "FY2023 annual report" in first.text


def test_naming_one_foundry_does_not_make_a_chip_maker(run, own):
    file(own, ["A single foundry makes the detector chips in our spectrometers."])
    assert not any("loading and price" in note for note in run("deep dive on Quillon", own, report=True).draft.notes)


def test_a_company_that_speaks_of_wafers_throughout_is_read_as_a_chip_maker(run, own):
    file(own, [f"Our foundry in plant {number} shipped more wafers." for number in range(6)])
    assert any("loading and price" in note for note in run("deep dive on Quillon", own, report=True).draft.notes)


def test_peers_with_no_period_in_common_are_not_ranked(run, own):
    material.annual(own, "quillon-2017.pdf", material.QUILLON, 2017, {"revenue": {2017: 900}})
    draft = run("compare Harbor and Quillon", own, report=True).draft
    assert (draft.status, draft.claims) == (Status.INSUFFICIENT, [])
    assert "FY2023 for Harbor Tools and FY2017 for Quillon" in draft.missing[0]
