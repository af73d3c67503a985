from datetime import date

import pytest

from finance.facts import Basis
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind
from graph.research import research
from graph.runs import Brief
from graph.tools.comparing import TrackGuidance
from graph.tools.ledger import Ledger
from query import Gap, Query, find
from query.guidance import GuidanceQuery, Outcome, Revision, track
from review.markdown import markdown
from tests.calls import hold_call
from workflows.add import add

YEAR = FiscalCalendar().period(2024)


def call(library, month, quarter, words, year=2024, **options):
    period = FiscalCalendar().period(2024, quarter)
    return hold_call(library, month, ("CFO", words), year=year, period=period, **options).identity.company


def tracks(library, company, **query):
    return {one.name: one for one in track(GuidanceQuery(company=company, **query), library.shelf(), "en")}


@pytest.fixture
def company(library):
    """A year's guidance, raised and then narrowed, and its results."""
    growth = "In Marine, we expect full-year revenue to grow in the mid-single digits."
    call(library, 4, Part.Q1, f"We expect full-year revenue of $4.0 billion to $4.2 billion. {growth}")
    raised = "We now expect full-year revenue of $4.2-4.6 billion, up from our prior range of $4.0-4.2 billion."
    call(library, 7, Part.Q2, raised)
    call(library, 7, Part.Q2, raised, kind=Kind.EARNINGS_RELEASE)
    call(library, 10, Part.Q3, "We expect full-year revenue of $4.3 billion to $4.5 billion.")
    return call(library, 2, Part.YEAR, "Revenue was $4.62 billion. Marine revenue grew 2%.", year=2025)


def test_each_revision_is_kept_once_and_the_actual_is_set_against_the_last(library, company):
    revenue = tracks(library, company)["revenue"]
    assert [guide.day.month for guide in revenue.guidance] == [4, 7, 10]
    assert revenue.guidance[1].revision(revenue.guidance[0]) is Revision.RAISED
    assert (revenue.revision, revenue.outcome) == (Revision.NARROWED, Outcome.ABOVE)


def test_guidance_in_words_is_judged_and_never_given_as_a_number(library, company):
    marine = tracks(library, company)["Marine revenue growth"]
    assert (marine.latest.figure, marine.outcome) == (None, Outcome.BELOW)
    query = Query(company=company, metric="revenue", segment="Marine", period=YEAR, basis=Basis.FORECAST)
    assert isinstance(find(query.model_copy(update={"operation": "growth"}), library.shelf(), "en"), Gap)


def test_the_outlook_at_a_past_date_has_neither_later_guidance_nor_the_actual(library, company):
    revenue = tracks(library, company, given_by=date(2024, 6, 30))["revenue"]
    assert (revenue.revision, revenue.actual) == (Revision.RAISED, None)


@pytest.mark.parametrize(
    ("guided", "actual", "outcome"),
    [
        ("$2.55 billion to $2.65 billion", "$2.5 billion", Outcome.JUST_BELOW),
        ("$2.55 billion to $2.65 billion", "$2.50 billion", Outcome.BELOW),
        ("$2.55 billion to $2.65 billion", "$2.56 billion", Outcome.LOW_END),
        ("about $2.6 billion", "$2.63 billion", Outcome.IN_LINE),
        ("at least $2.6 billion", "$2.9 billion", Outcome.MET),
        ("$2.55 billion to $2.65 billion", "EUR 2.6 billion", None),
        ("$250 million to $260 million", "$2.6 billion", None),
    ],
)
def test_a_verdict_allows_for_rounding_and_is_only_given_like_for_like(library, guided, actual, outcome):
    call(library, 4, Part.Q1, f"We expect Q2 revenue of {guided}.")
    company = call(library, 7, Part.Q2, f"Revenue was {actual}.")
    assert tracks(library, company)["revenue"].outcome is outcome


def test_a_draft_has_every_revision_the_estimates_from_a_sheet_and_the_verdicts(library, company, tmp_path):
    sheet = "Company,Metric,Period,Unit,Consensus,Our estimate\nBrindlemoor,Revenue,FY2024,USD m,4480,4700\n"
    (tmp_path / "numbers.csv").write_text(sheet)
    add(library, [tmp_path / "numbers.csv"], wait_for_vectors=False)
    run = research(Brief(question="Brindlemoor actuals vs guidance FY2024"), library.shelf())
    text = markdown(run.draft)
    assert (
        "Revenue was $4.62 billion in FY2024, above guidance of $4.3 billion to $4.5 billion"
        in run.draft.claims[0].text
    )
    assert (
        "Marine revenue growth was 2% in FY2024, below guidance of up “mid-single digits”" in run.draft.claims[1].text
    )
    [table] = [exhibit for section in run.draft.sections for exhibit in section.exhibits]
    row = dict(zip(table.header, table.rows[0], strict=True))
    assert (row["Revision"], row["Against Consensus"], row["Against Our estimate"]) == ("Narrowed", "Above", "Below")
    assert "20 April 2024" in text and not (run.dropped or run.draft.missing)


def test_an_agent_gets_handles_for_numbers_and_a_passage_for_words(library, company):
    told = TrackGuidance(company="Brindlemoor", periods="FY2024").run(Ledger(library.shelf(), "en"))
    assert "revenue, FY2024, last narrowed, actual above" in told
    assert "f1 = $4.0 billion to $4.2 billion" in told and "up “mid-single digits”, in words, in q1" in told
