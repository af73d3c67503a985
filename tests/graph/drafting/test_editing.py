"""Faults for which an analyst would throw a draft away."""

from dataclasses import replace
from datetime import date

import pytest

from finance.facts import Measure, Scope
from finance.periods import Part
from finance.sources import Identity, Kind
from graph.runs import Released
from review.claims import Stance
from review.drafts import Status
from review.markdown import markdown
from storage.library import Library
from storage.settings import StorageSettings
from tests.graph.drafting import material
from tests.graph.drafting.material import CALENDAR, QUILLON, fact

YEARS = {
    "revenue": {2022: 1000, 2023: 1200},
    "operating_income": {2022: 400, 2023: 240},
    "selling_general_administrative": {2022: 200, 2023: 330},
}
SEGMENTS = {"Pumps": (600, 630), "Corporate & Marine": (300, 480), "Valves": (100, 90)}
WORDS = [
    "Quillon is a leading manufacturer of pumps and valves for ships.",
    "Service revenue increased 20% in 2023, driven by a single contract in Norway.",
    "SG&A increased $130 million in 2023. The increase was due to a patent trial (see Note 9).",
    "Valves revenue decreased 10% in 2023, due to the loss of a shipyard.",
    "In 2022, we recorded a pre-tax gain of $180 million on our old foundry.",
    "In 2023, we recorded a pre-tax charge of $2 million for a closed canteen.",
    "In 2019, we recorded a pre-tax charge of $300 million for a flood.",
    "We expect to keep following government guidance on export sales.",
    "We expect revenue of $1,300 million in 2024.",
]


@pytest.fixture(scope="module")
def quillon(tmp_path_factory):
    library = Library(StorageSettings(home=tmp_path_factory.mktemp("quillon")))
    aside = {"statement": None, "table": 2}
    more = [
        fact(library, "revenue", amount, CALENDAR.period(year), scope=Scope.SEGMENT, segment=name, **aside)
        for name, amounts in SEGMENTS.items()
        for year, amount in zip((2022, 2023), amounts, strict=True)
    ]
    more = [replace(one, title="Segment results") for one in more] + [
        fact(library, "operating_income", amount, CALENDAR.period(year), measure=Measure.ADJUSTED, statement=None)
        for year, amount in ((2022, 220), (2023, 270))
    ]
    material.annual(library, "quillon-2023.pdf", QUILLON, 2023, YEARS, WORDS, more=more)
    yield library
    library.close()


@pytest.fixture
def review(run, quillon):
    return markdown(run("earnings review of Quillon FY2023", quillon, report=True).draft)


def said(done):
    return [claim.text for claim in done.draft.claims]


def test_a_parts_reason_is_not_given_as_the_companys_though_the_rates_agree(review):
    assert "- “Service revenue increased 20% in 2023, driven by a single contract in Norway.”" in review
    assert "loss of a shipyard" in review


def test_only_one_off_items_that_are_large_and_of_the_years_compared_are_quoted(review):
    assert "old foundry" in review
    assert "canteen" not in review and "flood" not in review


def test_guidance_has_a_figure(review):
    assert "$1,300 million in 2024" in review
    assert "export sales" not in review


def test_a_fall_in_margin_that_the_adjusted_figure_does_not_share_is_no_risk(review):
    assert "Operating margin fell." not in review
    assert "not raised: operating margin fell" in review


def test_a_profit_is_explained_by_the_lines_above_it(run, quillon):
    done = run("Why did Quillon's operating income fall in 2023?", quillon)
    assert "fell 40.0%" in said(done)[0]
    assert any("patent trial" in text for text in said(done))


def test_which_segment_is_answered_by_ranking_all_of_them(run, quillon):
    told = said(run("Which of Quillon's segments grew fastest in 2023?", quillon))
    assert any(text.startswith("Fastest growth") and "Corporate & Marine" in text for text in told)
    assert any("steepest fall" in text and "Valves" in text for text in told)


def test_a_breakdown_that_is_not_stored_is_insufficient(run, quillon):
    assert run("Quillon revenue by region", quillon).draft.status is Status.INSUFFICIENT


def test_what_a_company_does_is_answered_in_its_own_words(run, quillon):
    (told,) = said(run("What industry is Quillon in?", quillon))
    assert "pumps and valves for ships" in told


def test_a_question_that_says_more_than_a_stock_topic_is_searched_for(run, quillon):
    assert run("What are Quillon's risks from Norwegian shipyards?", quillon).plan["framework"] is None


def test_a_yes_or_no_question_that_the_figures_answer_gets_no_quotation(run, quillon):
    claims = run("Did Quillon's revenue grow in 2023?", quillon).draft.claims
    assert "20.0%" in claims[0].text
    assert {claim.stance for claim in claims} == {Stance.FACT}


def test_a_reviewer_can_ask_for_bars(run):
    trend = "Harbor revenue and operating margin from 2021 to 2023"
    done = run(trend, report=True, comments=("use a bar chart",))
    kinds = [
        entry["arguments"]["kind"] for step in done.steps for entry in step.detail if entry.get("tool") == "draw_chart"
    ]
    assert (kinds, done.unheeded) == (["bar", "bar"], ())


def test_a_reviewer_can_ask_for_less(run, quillon):
    full, short = (run("deep dive on Quillon", quillon, report=True, comments=one) for one in ((), ("too long",)))
    assert len(markdown(short.draft)) < len(markdown(full.draft))


def test_adding_a_year_does_not_move_a_report_back_to_it(run):
    assert run("deep dive on Harbor", report=True, comments=("add 2021",)).draft.title.endswith("FY2023")


def test_an_update_compares_growth_and_not_one_season_with_another(run, own):
    def file(part, month, amounts):
        facts = [fact(own, "revenue", amount, CALENDAR.period(year, part)) for year, amount in amounts.items()]
        identity = Identity(Kind.INTERIM_REPORT, material.HARBOR, CALENDAR.period(2024, part), date(2024, month, 20))
        material.store(own, f"{part}.pdf", identity, facts)

    file(Part.Q1, 4, {2023: 2000, 2024: 2100})
    earlier = run("Harbor revenue Q1 2024", own, report=True).draft
    file(Part.Q3, 10, {2023: 1000, 2024: 1300})
    last = Released(id="r1", released_on=date(2024, 5, 1), draft=earlier)
    first = said(run("update our view on Harbor", own, report=True, released=lambda *_: last))[0]
    assert "30.0%" in first and "5.0%" in first and "fell" not in first


def test_a_cause_is_found_after_a_clause_about_something_else(run, own):
    words = ["We closed two depots in 2023, and revenue grew 20% to $1,200 million, driven by orders from shipyards."]
    material.annual(own, "quillon-2023.pdf", QUILLON, 2023, YEARS, words)
    assert "orders from shipyards" in said(run("What was Quillon's revenue in 2023, and why did it grow?", own))[-1]


def test_a_move_that_the_printed_figures_do_not_show_is_not_told(run, own):
    table = {"revenue": {2022: 10_000, 2023: 10_000}, "operating_income": {2022: 2_001, 2023: 2_003}}
    material.annual(own, "quillon-2023.pdf", QUILLON, 2023, table)
    first = said(run("Quillon operating margin in 2022 and 2023", own, report=True))[0]
    assert first.count("20.0%") == 2 and "points" not in first and "against" in first
