import pytest

from graph.agents import verifier
from review.claims import Verdict
from review.drafts import Status

REVENUE_2023 = 6_000_000_000


def refuse(monkeypatch, check, is_refused):
    honest = getattr(verifier, check)

    def judge(given, *others):
        claim = honest(given, *others)
        return claim.model_copy(update={"verdict": Verdict.UNVERIFIED}) if is_refused(claim) else claim

    monkeypatch.setattr(verifier, check, judge)


def states_revenue(claim):
    return any(figure.quantity.value == REVENUE_2023 for figure in claim.figures)


def rests_on_revenue(figure):
    return any(stored.fact.quantity.value == REVENUE_2023 for stored in figure.facts)


@pytest.mark.parametrize(
    ("question", "reason"),
    [("Harbor gross margin 2023", "one of its inputs failed"), ("Harbor 2023年毛利率", "输入项未通过核验")],
)
def test_a_ratio_goes_with_an_input_that_fails(run, monkeypatch, question, reason):
    refuse(monkeypatch, "verify", states_revenue)
    draft = run(question).draft
    assert (draft.status, draft.answer, draft.claims) == (Status.INSUFFICIENT, None, [])
    assert any(reason in text for text in draft.missing)


def test_a_cell_that_fails_takes_every_sentence_row_and_chart_that_is_computed_from_it(run, monkeypatch):
    question = "earnings review of Harbor FY2023"
    assert any(one.metric == "operating margin" for one in run(question, report=True).draft.figures)
    refuse(monkeypatch, "verify_figure", states_revenue)
    figures = run(question, report=True).draft.figures
    assert not [one for one in figures if rests_on_revenue(one) and one.quantity.value != REVENUE_2023]
    assert any(one.metric == "net income" for one in figures)


def test_a_ratio_stays_where_only_the_wording_of_its_working_is_refused(run, monkeypatch):
    refuse(monkeypatch, "verify", lambda claim: "Inputs:" in claim.text)
    draft = run("Harbor operating margin 2023").draft
    assert draft.answer.quantity.value == 21 and len(draft.claims) == 1
