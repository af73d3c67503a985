from dataclasses import replace
from decimal import Decimal

import pytest

from finance.errors import BadInput
from finance.facts import Basis, Forecast, Place, Statement
from finance.sources import Identity, Kind, Passage
from query import Operation, Query, find, forecasts
from query.figures import Evidence
from review.claims import Claim, Stance, Verdict
from review.drafts import Draft, Section, Status
from review.editing import reworded
from review.verifier import verify, verify_figure, verify_heading, verify_wording
from storage.shelf import Access
from tests.review.verifier.conftest import HALDEN, YEARS, add, filing
from tests.review.verifier.test_check import altered, verdicts
from tests.stock import fact, shelve
from tests.workflows.office import person


def figure(shelf, metric, year=2023, company="Halden", **more):
    (stored,) = shelf.companies.find(company)[0].candidates
    return find(Query(company=stored, metric=metric, period=YEARS.period(year), **more), shelf, "en")


def judged(text, figures, shelf, stance=Stance.FACT):
    evidence = tuple(cited for one in figures for cited in one.evidence)
    return verify_wording(Claim(text=text, figures=tuple(figures), evidence=evidence, stance=stance), shelf, "en")


def passage(shelf, words):
    source = next(source for source in shelf.sources() if source.name.startswith("halden"))
    return next(Evidence.of_passage(one) for one in shelf.passages(source.fingerprint) if words in one.passage.text)


@pytest.mark.parametrize(
    "text",
    [
        "Halden's operating margin was 17.5% in FY2023 (year ended 31 December 2023).",
        "Halden's operating margin rose 0.6 percentage points to 17.5% in FY2023, from 16.9% in FY2022.",
        "Halden2023年营业利润率为17.5%，较2022年的16.9%上升0.6个百分点。",
    ],
)
def test_a_sentence_that_uses_its_figures_for_what_they_are_is_supported(text, shelf):
    claim = judged(text, [figure(shelf, "operating_margin", operation=Operation.CHANGE)], shelf)
    assert claim.verdict is Verdict.SUPPORTED, claim.reason
    assert claim.confidence >= 0.9 and claim.reason


@pytest.mark.parametrize(
    "text",
    [
        "Halden's operating margin was $1,474 million in 2023.",
        "Halden's operating income was $8,420 million in 2023.",
        "Halden's cost of revenue was $8,420 million in 2023.",
        "Halden's Fasteners revenue was $8,420 million in 2023.",
        "Halden's adjusted operating income was $1,474 million in 2023.",
        "Halden's revenue rose $8,420 million in 2023.",
        "Halden's operating margin was 17.5% in FY2023 (year ended 30 June 2023).",
        "Halden's operating margin rose 0.6% in 2023.",
        "Halden's operating margin rose 0.6 points in 2023 compared with 2021.",
        "Halden's operating margin rose to 16.9% in 2023 from 17.5% in 2022.",
        "Halden's operating margin deteriorated in 2023, to 17.5%.",
        "Halden's operating margin was 17.5% in 2023, below 16.9% in 2022.",
        "Halden's operating income doubled in 2023.",
        "Halden's operating loss was $1,474 million in 2023.",
        "Halden's revenue was $8,420 million in 2023, across 81 countries.",
        "Halden's revenue was $8,420 million in 2023, driven by robot lawnmowers.",
        "Halden's revenue was $8,420 million in 2023, so we recommend buying the shares.",
        "Halden's quarterly revenue was $8,420 million.",
        "Halden's revenue was $8,420 million in 2023, an all-time high.",
        "Halden2023年疫苗收入为84.2亿美元。",
        "It was $8,420 million.",
    ],
)
def test_true_figures_do_not_carry_a_false_sentence(text, shelf):
    claim = judged(text, [figure(shelf, "operating_margin", operation=Operation.CHANGE)], shelf)
    assert claim.verdict is not Verdict.SUPPORTED
    assert claim.confidence == 0


def test_the_company_said_to_lead_must_have_the_largest_figure(shelf):
    figures = [figure(shelf, "revenue"), figure(shelf, "revenue", company="Morrow")]
    text = "Halden's 2023 revenue was {} than Morrow's."
    assert judged(text.format("higher"), figures, shelf).verdict is Verdict.SUPPORTED
    assert judged(text.format("lower"), figures, shelf).verdict is Verdict.CONTRADICTED
    text = "Morrow is the larger: Halden's revenue was $8,420 million in 2023 and Morrow's $2,260 million."
    assert judged(text, figures, shelf).verdict is not Verdict.SUPPORTED


def test_a_forecast_cannot_pass_as_a_fact(library):
    note = "| $m | 2023A | 2024E |\n|---|---|---|\n| Revenue | 8,420 | 9,100 |\n| Net income | 1,077 | 1,200 |"
    add(library, "note.md", note, Identity(Kind.BROKER_NOTE, HALDEN, issuer="Larch Securities", currency="USD"))
    shelf = library.shelf()
    (company,) = shelf.companies.find("Halden")[0].candidates
    expected = forecasts(Query(company=company, metric="revenue"), shelf, "en")
    fair = "Larch Securities expects Halden's revenue to be $9,100 million in 2024."
    assert judged(fair, expected, shelf).verdict is Verdict.SUPPORTED
    assert judged("Halden's revenue was $9,100 million in 2024.", expected, shelf).verdict is Verdict.UNVERIFIED
    assert verdicts("Halden's revenue was $9,100 million in 2024.", shelf) == [Verdict.UNVERIFIED]


def test_a_segments_figure_cannot_pass_as_the_companys(shelf):
    fasteners = [figure(shelf, "revenue", segment="Fasteners")]
    assert (
        judged("Halden's Fasteners revenue was $3,110 million in 2023.", fasteners, shelf).verdict is Verdict.SUPPORTED
    )
    assert judged("Halden's revenue was $3,110 million in 2023.", fasteners, shelf).verdict is Verdict.CONTRADICTED


@pytest.mark.parametrize("seed", range(60))
def test_change_any_one_part_of_a_drafted_claim_and_it_is_no_longer_supported(seed, shelf):
    figures = [figure(shelf, "operating_income", operation=Operation.GROWTH)]
    true, false = altered(seed)
    assert judged(true, figures, shelf).verdict is Verdict.SUPPORTED
    assert judged(false, figures, shelf).verdict is not Verdict.SUPPORTED, false


def test_a_figure_that_differs_from_its_stored_fact_is_contradicted(shelf):
    true = figure(shelf, "revenue")
    assert verify_figure(true, shelf).verdict is Verdict.SUPPORTED
    for change in (
        {"quantity": true.quantity.scaled(Decimal(2))},
        {"quantity": true.quantity.negated()},
        {"period": YEARS.period(2022)},
        {"company": "Morrow"},
        {"metric": "gross profit"},
        {"shown": "$8,240 million"},
        {
            "support": replace(
                true.support, fact=replace(true.support.fact, basis=Basis.FORECAST, forecast=Forecast("Us"))
            )
        },
    ):
        assert verify_figure(true.model_copy(update=change), shelf).verdict is Verdict.CONTRADICTED, change


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [("Revenue | 4200", "supported"), ("Revenue | 4020", "unverified"), ("Rent | 4200", "unverified")],
)
def test_a_cell_must_be_on_the_page_that_it_cites(printed, verdict, library):
    pages = [Passage(printed, Place(1), is_table=True), Passage("Revenue | 4200", Place(2), is_table=True)]
    shelve(library, "brindlemoor.pdf", pages, [fact("Revenue", 4200, item="revenue", statement=Statement.INCOME)])
    shelf = library.shelf()
    assert verify_figure(figure(shelf, "revenue", company="Brindlemoor"), shelf).verdict == verdict


@pytest.mark.parametrize(
    ("question", "segment", "objection"),
    [
        ("What was Halden's revenue in 2023?", "", None),
        ("What was Halden's Fasteners revenue in 2023?", "Fasteners", None),
        ("What was Halden's Fasteners revenue in 2023?", "", "Fasteners"),
        ("What was Halden's revenue in 2021?", "", "2021"),
    ],
)
def test_an_answer_must_be_of_the_segment_and_year_that_its_question_names(question, segment, objection, shelf):
    answer = figure(shelf, "revenue", segment=segment)
    claim = verify(Claim(text="Here it is.", figures=(answer,)), shelf, "en", question)
    assert claim.verdict is (Verdict.UNVERIFIED if objection else Verdict.SUPPORTED)
    assert not objection or objection in claim.reason


def test_a_reviewers_true_words_are_dated_by_their_figures_and_not_by_a_forecast_in_the_draft(library):
    note = "| $m | 2023A | 2024E |\n|---|---|---|\n| Revenue | 8,420 | 9,100 |\n| Net income | 1,077 | 1,200 |"
    add(library, "note.md", note, Identity(Kind.BROKER_NOTE, HALDEN, issuer="Larch Securities", currency="USD"))
    shelf = library.shelf()
    (company,) = shelf.companies.find("Halden")[0].candidates
    growth = figure(shelf, "revenue", segment="Power Tools", operation=Operation.GROWTH)
    old = Claim(text="Power Tools revenue grew 20.1%.", figures=(growth,))
    expected = Claim(text="", figures=tuple(forecasts(Query(company=company, metric="revenue"), shelf, "en")))
    draft = Draft(question="", language="en", status=Status.ANSWERED, sections=(Section(claims=(old, expected)),))
    words = "Power Tools grew fastest, up 20.1% to $5,310 million."
    assert reworded(old, words, draft, person("bo"), shelf).text == f"bo: {words}"
    for false in (words.replace("20.1", "21.1"), "Power Tools fell 20.1% to $5,310 million."):
        with pytest.raises(BadInput, match="does not support"):
            reworded(old, false, draft, person("bo"), shelf)


def test_a_calculation_is_done_again(shelf):
    margin = figure(shelf, "operating_margin")
    wrong = margin.model_copy(update={"quantity": replace(margin.quantity, value=Decimal(19))})
    assert "17.5%" in verify_figure(wrong, shelf).reason
    assert verify_figure(wrong, shelf).verdict is Verdict.CONTRADICTED


def test_a_fact_that_is_no_longer_visible_supports_nothing(library):
    revenue = figure(library.shelf(), "revenue")
    hidden = library.shelf(Access(exclude=(revenue.support.source.fingerprint,)))
    assert verify_figure(revenue, hidden).verdict is Verdict.UNVERIFIED


def test_a_headings_numbers_count_as_figures(shelf):
    figures = [figure(shelf, "revenue", operation=Operation.GROWTH)]
    for heading, holds in {
        "Halden: revenue, FY2022 to FY2023": True,
        "Revenue up 10%": True,
        "Revenue up 20%": False,
        "Revenue halved": False,
    }.items():
        assert (verify_heading(heading, figures, shelf, "en").verdict is Verdict.SUPPORTED) is holds, heading


@pytest.mark.parametrize(
    ("text", "stance", "verdict"),
    [
        (
            "Halden, FY2023 annual report: “Demand for cordless tools was strong in Europe.”",
            Stance.QUOTATION,
            "supported",
        ),
        (
            "Halden, FY2023 annual report: “Demand for cordless tools was weak in Europe.”",
            Stance.QUOTATION,
            "contradicted",
        ),
        ("Halden's broker: “we recommend buying the shares”", Stance.QUOTATION, "supported"),
        ("“we recommend buying the shares”", Stance.QUOTATION, "unverified"),
        ("We recommend buying the shares.", Stance.OPINION, "unverified"),
        ("维持“买入”评级。", Stance.INFERENCE, "contradicted"),
        ("建议逢低加仓。", Stance.INFERENCE, "unverified"),
        ("Demand for Halden's cordless tools was strong in Europe.", Stance.FACT, "supported"),
        ("Demand for cordless tools was not strong in Europe.", Stance.FACT, "unverified"),
        ("Halden leads the world in robot lawnmowers.", Stance.FACT, "unverified"),
    ],
)
def test_words_are_held_to_their_cited_passage(text, stance, verdict, shelf):
    evidence = (passage(shelf, "cordless"), passage(shelf, "broker"))
    assert verify_wording(Claim(text=text, stance=stance, evidence=evidence), shelf, "en").verdict == verdict


@pytest.mark.parametrize(
    ("cause", "holds"),
    [("higher prices for saws", True), ("a mild winter", False), ("saws for higher prices", False), ("wages", False)],
)
def test_a_cause_must_be_the_one_that_the_source_gives_for_that_figure(cause, holds, library):
    words = (
        "Revenue grew in 2023, driven by higher prices for saws. Revenue in Europe grew, driven by a mild winter. "
        "Cost of sales grew, driven by wages."
    )
    source = add(library, "letter.md", words, filing(HALDEN, 2023))
    shelf = library.shelf()
    revenue, cited = figure(shelf, "revenue"), Evidence.of_passage(shelf.passages(source.fingerprint)[0])
    text = f"Halden's revenue was $8,420 million in 2023, driven by {cause}."
    claim = verify_wording(Claim(text=text, figures=(revenue,), evidence=(cited,)), shelf, "en")
    assert (claim.verdict is Verdict.SUPPORTED) is holds, claim.reason


def test_an_inference_is_less_sure_than_the_figures_under_it(shelf):
    figures = [figure(shelf, key, operation=Operation.GROWTH) for key in ("cost_of_revenue", "revenue")]
    text = "Cost of sales {} 13.7% in 2023 while revenue grew 10.1%, which may mean weaker pricing."
    fair, unfair = (judged(text.format(word), figures, shelf, Stance.INFERENCE) for word in ("grew", "fell"))
    assert (fair.verdict, unfair.verdict) == (Verdict.SUPPORTED, Verdict.CONTRADICTED), fair.reason
    assert fair.confidence < 0.9 and "inference" in fair.reason
