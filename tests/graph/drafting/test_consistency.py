"""What holds of a whole draft, whichever tools made it."""

from datetime import date

import pytest

from graph import markets
from review.drafts import Status
from review.markdown import markdown
from review.replay import with_inputs
from tests.graph.drafting import material
from tests.price_files import bars, store, three_years, walk, weekdays


@pytest.fixture
def priced(own):
    store(own, "HRBT.csv", bars(*three_years(1)))
    return own


def test_a_price_call_that_fails_is_named_and_gives_no_figure(run, priced, monkeypatch):
    question = "Harbor maximum drawdown in 2023"
    assert run(question, priced).draft.answer
    monkeypatch.setattr(markets, "measure", lambda *_: 1 / 0)
    draft = run(question, priced).draft
    assert (draft.status, draft.claims, draft.answer) == (Status.INSUFFICIENT, [], None)
    assert any("measure_prices" in text for text in draft.missing)


@pytest.mark.parametrize("question", ["earnings review of Harbor FY2023", "deep dive on Harbor"])
def test_a_report_has_one_value_and_one_definition_for_each_metric_and_period(run, own, question):
    rival = material.fact(own, "operating_income", 1290, material.CALENDAR.period(2023), statement=None, table=7)
    note = material.Identity(material.Kind.BROKER_NOTE, material.HARBOR, published=date(2024, 3, 1))
    material.store(own, "note.pdf", note, [rival])
    draft = run(question, own, report=True).draft
    values = {}
    for figure in with_inputs(list(draft.figures)):
        if "note.pdf" not in {item.source for item in figure.evidence}:
            periods = frozenset(stored.fact.period.key for stored in figure.facts)
            values.setdefault((figure.metric, periods), set()).add(figure.quantity.value)
    assert values["operating margin", frozenset([material.CALENDAR.period(2023).key])] == {21}
    assert {key: found for key, found in values.items() if len(found) > 1} == {}
    assert all("Sources disagree" in claim.text for claim in draft.claims if "1,290" in claim.text)
    assert markdown(draft).count("Operating margin: operating income / revenue") == 1


@pytest.mark.parametrize(
    "question", ["Harbor revenue", "deep dive on Harbor", "earnings review of Harbor", "why did Harbor's revenue grow"]
)
def test_a_question_about_a_past_date_sees_no_later_filing(run, own, question):
    now, then = (run(f"{question}{when}", own, report=True).draft for when in ("", " as known on 1 June 2023"))
    assert "harbor-2023.pdf" in {item.source for item in now.evidence}
    assert {item.source for item in then.evidence} == {"harbor-2022.pdf"}


def test_a_question_about_a_past_date_sees_no_later_price(run, own):
    days = weekdays(date(2023, 1, 2), date(2023, 12, 29))
    store(own, "HRBT.csv", bars(days, walk(1, len(days))))
    draft = run("Harbor's latest closing price as known on 1 June 2023", own).draft
    assert draft.answer.period.end == date(2023, 6, 1)
