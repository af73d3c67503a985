from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from langsmith.utils import tracing_is_enabled

from graph.agents import writer
from graph.research import research
from graph.runs import Brief
from graph.tasks import Form
from graph.tools import built_in as tools
from query import Gap, Lack
from query.figures import Figure
from review.claims import Stance, Verdict
from review.drafts import Status
from review.markdown import markdown
from review.rendering import cell_text
from tests.graph.drafting import material

TREND = "How did Harbor's revenue and operating margin develop from 2021 to 2023?"


def texts(draft):
    return [claim.text for claim in draft.claims]


def table(draft):
    exhibit = next(exhibit for section in draft.sections for exhibit in section.exhibits)
    return [list(exhibit.header), *([cell_text(cell) for cell in row] for row in exhibit.rows)]


def calls(run):
    return [(step.agent, entry["tool"]) for step in run.steps for entry in step.detail if "tool" in entry]


def test_one_figure_is_one_cited_sentence_with_its_dates(run):
    done = run("Harbor revenue 2023")
    (claim,) = done.draft.claims
    assert claim.text == "Harbor Tools' revenue came to $6,000 million in FY2023 (year ended 31 December 2023)."
    assert done.draft.answer.quantity.value == 6_000_000_000
    assert (claim.verdict, claim.evidence[0].source) == (Verdict.SUPPORTED, "harbor-2023.pdf")
    assert [step.agent for step in done.steps] == ["planner", "researcher", "writer", "verifier"]


def test_a_ratio_is_the_coders_and_shows_its_definition_and_inputs(run):
    done = run("Harbor operating margin 2023")
    assert done.draft.answer.quantity.value == 21
    assert calls(done) == [("coder", "look_up")]
    assert all(
        part in texts(done.draft)[1] for part in ("operating income / revenue", "$1,260 million", "$6,000 million")
    )


def test_an_average_names_all_the_years_that_it_covers(run):
    draft = run("Harbor average revenue from 2021 to 2023").draft
    assert "$5,000 million over FY2021 to FY2023" in texts(draft)[0]


def test_the_latest_figure_says_so_with_its_date(run, own):
    assert texts(run("Harbor inventory", own).draft)[0].endswith("at 31 December 2023, the latest stored.")


def test_a_report_on_a_trend_has_a_summary_a_table_and_a_chart(run, stocked):
    draft = run(TREND, report=True).draft
    assert [claim.text for claim in draft.sections[0].claims] == [
        "Harbor Tools' revenue grew from $4,000 million in FY2021 to $6,000 million in FY2023 "
        "(year ended 31 December 2023), up 50.0%, a CAGR of 22.5%.",
        "Harbor Tools' operating margin rose from 20.0% in FY2021 to 21.0% in FY2023, up 1.0 percentage points; "
        "it peaked at 25.0% in FY2022.",
    ]
    assert table(draft)[:2] == [
        ["", "FY2021", "FY2022", "FY2023", "Change"],
        ["Revenue ($ million)", "4,000", "5,000", "6,000", "+50.0%"],
    ]
    (chart,) = draft.charts
    assert len(chart.figures) == 6
    assert stocked.files.read(chart.png).startswith(b"\x89PNG")
    assert draft.answer is None


def test_a_look_up_draws_nothing_unless_asked(run):
    assert not run(TREND).draft.charts
    assert run(f"{TREND} Chart it.").draft.charts


def test_the_answer_is_in_the_askers_language(run):
    draft = run("青禾食品2022到2023年归母净利润的趋势").draft
    assert texts(draft)[0] == "青禾食品2023年（截至2023年12月31日）归母净利润为3.00亿元，较2022年的4.00亿元下降25.0%。"


def test_amounts_in_unlike_currencies_are_neither_ranked_nor_charted_together(run):
    draft = run("Compare Harbor and 青禾食品 revenue in 2023", report=True).draft
    currencies = [{one.quantity.unit.currency for one in it.figures} for it in (*draft.claims, *draft.charts)]
    assert {"USD"} in currencies and {"CNY"} in currencies
    assert not any(one >= {"USD", "CNY"} for one in currencies)


def test_a_number_that_is_not_there_is_insufficient_and_says_what_to_add(run):
    draft = run("Harbor revenue 2019").draft
    assert (draft.status, draft.answer, draft.claims) == (Status.INSUFFICIENT, None, [])
    assert "FY2019" in draft.missing[0]


def test_a_partly_answered_request_has_no_single_answer_and_names_the_rest(run):
    draft = run("Harbor revenue and goodwill in 2023").draft
    assert (draft.status, draft.answer, len(draft.claims)) == (Status.ANSWERED, None, 1)
    assert "goodwill" in draft.missing[0]


def test_a_compound_request_does_all_its_parts_and_quotes_only_what_matters(run):
    draft = run("What was Harbor's revenue in 2023, and why did it grow?").draft
    quoted = [claim for claim in draft.claims if claim.stance is Stance.QUOTATION]
    assert "$6,000 million" in texts(draft)[0]
    assert [claim.text for claim in quoted] == [
        "The company's explanation. Harbor Tools, FY2023 annual report (20 February 2024): "
        "“Revenue grew 20% in 2023, driven by higher prices for saws.”"
    ]
    assert draft.answer is None


def test_a_move_that_nothing_explains_is_searched_for_and_then_said_to_be_unexplained(run):
    done = run("Why did Harbor's operating cash flow rise in 2023?")
    assert texts(done.draft)[0].startswith("Harbor Tools' operating cash flow grew 10.0% to $1,100 million")
    assert calls(done)[-1] == ("researcher", "search_passages")
    assert done.draft.status is Status.INSUFFICIENT
    assert ["No stored passage answers" in text for text in done.draft.missing] == [True]


def test_a_question_that_no_passage_answers_is_insufficient(run):
    assert "steel contract" in texts(run("Why was Harbor sued?").draft)[0]
    draft = run("Who designed Harbor's mascot?").draft
    assert (draft.status, draft.claims) == (Status.INSUFFICIENT, [])


def test_two_sources_that_disagree_are_both_shown(run, own):
    other = material.Identity(material.Kind.OTHER, material.HARBOR, published=date(2024, 3, 1))
    material.store(own, "upload.xlsx", other, [material.fact(own, "revenue", 6400, material.CALENDAR.period(2023))])
    first, second = texts(run("Harbor revenue 2023", own).draft)
    assert "$6,000 million" in first
    assert second == "Sources disagree: upload.xlsx gives Harbor Tools' revenue in FY2023 as $6,400 million."


def test_files_still_being_read_are_named(stocked, monkeypatch):
    shelf = stocked.shelf()
    monkeypatch.setattr(type(shelf), "reading", lambda self: ["harbor-2024.pdf"])
    assert "harbor-2024.pdf" in research(Brief(question="Harbor revenue 2023"), shelf).draft.missing[0]


def test_the_same_material_gives_the_same_draft(run):
    first, second = (run("earnings review of Harbor FY2023", report=True).draft for _ in range(2))
    assert first.model_dump_json() == second.model_dump_json()


def misword(monkeypatch, change):
    honest = writer._FORMS[Form.FIGURES]
    monkeypatch.setitem(writer._FORMS, Form.FIGURES, lambda *given: change(honest(*given)))


def test_a_refused_sentence_goes_back_once_and_its_wording_stays_in_the_trace(run, monkeypatch):
    def misprint(piece):
        line = piece.lines[0]
        claim = line.claim.model_copy(update={"text": line.claim.text.replace("grew", "fell")})
        return replace(piece, lines=(replace(line, claim=claim),))

    misword(monkeypatch, misprint)
    done = run("Harbor revenue from 2022 to 2023")
    assert texts(done.draft)[0] == "Harbor Tools' revenue, FY2023 (year ended 31 December 2023): $6,000 million."
    assert "fell" not in markdown(done.draft)
    assert any("fell" in entry.get("refused", "") for step in done.steps for entry in step.detail)
    assert [step.agent for step in done.steps].count("writer") == 2


def test_a_wrong_figure_reaches_no_sentence_table_chart_or_answer(run, monkeypatch):
    honest = tools.find

    def wrong(want, shelf, language):
        found = honest(want, shelf, language)
        if want.metric == "revenue" and want.over:
            return Gap(lack=Lack.METRIC, text="no move")
        if isinstance(found, Figure) and found.quantity.value == 6_000_000_000:
            return found.model_copy(update={"quantity": replace(found.quantity, value=Decimal(7_777_000_000))})
        return found

    monkeypatch.setattr(tools, "find", wrong)
    single = run("Harbor revenue 2023")
    assert (single.draft.status, single.draft.answer, single.dropped) == (Status.INSUFFICIENT, None, 1)
    draft = run(TREND, report=True).draft
    assert "7,777" not in markdown(draft)
    assert [row[0] for row in table(draft)[1:]] == ["Operating margin"]
    assert not draft.charts
    assert sum("failed verification" in text for text in draft.missing) >= 2


def test_a_table_whose_title_has_an_unsupported_number_is_left_out(run, monkeypatch):
    def retitle(piece):
        return replace(piece, exhibits=(piece.exhibits[0].model_copy(update={"title": "Revenue up 99%"}),))

    misword(monkeypatch, retitle)
    assert "99%" not in markdown(run(TREND).draft)


@pytest.mark.parametrize(("failures", "claims", "error"), [(1, 2, None), (2, 1, "OSError")])
def test_a_failed_call_is_retried_alone_and_never_loses_the_run(run, monkeypatch, failures, claims, error):
    honest, asked = tools.find, []

    def flaky(want, shelf, language):
        asked.append(want.metric)
        if want.metric == "inventory" and asked.count("inventory") <= failures:
            raise OSError("/a/private/path")
        return honest(want, shelf, language)

    monkeypatch.setattr(tools, "find", flaky)
    done = run("Harbor revenue and inventory in 2023")
    step = next(step for step in done.steps if step.agent == "researcher")
    assert (len(done.draft.claims), step.retries, step.error) == (claims, 1, error)
    assert asked == ["revenue", "inventory", "inventory"]
    assert bool(done.draft.missing) == bool(error)
    assert "private" not in markdown(done.draft)


def test_a_spent_budget_ends_in_a_verified_partial_draft(stocked):
    draft = research(Brief(question=TREND), stocked.shelf(), budget=1).draft
    assert {claim.verdict for claim in draft.claims} == {Verdict.SUPPORTED}
    assert {figure.metric for figure in draft.figures} == {"revenue"}
    assert "used up its steps" in draft.missing[0]


def test_what_the_listener_raises_ends_the_run(stocked):
    def cancel(agent):
        if agent == "researcher":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        research(Brief(question="Harbor revenue 2023"), stocked.shelf(), cancel)


def test_nothing_is_traced_to_a_cloud_even_when_the_caller_traces(stocked):
    from langsmith import tracing_context

    tracing = []
    with tracing_context(enabled="local"):
        research(Brief(question="Harbor revenue 2023"), stocked.shelf(), lambda _: tracing.append(tracing_is_enabled()))
    assert set(tracing) == {False}


def test_comments_change_the_draft_or_are_reported_as_unheeded(run):
    comments = ("add 2021", "drop the chart", "make it sing")
    done = run("Harbor revenue from 2022 to 2023", report=True, comments=comments)
    assert table(done.draft)[0][1] == "FY2021"
    assert not done.draft.charts
    assert done.unheeded == ("make it sing",)


def test_the_askers_own_number_does_not_head_the_report(run):
    assert "9" not in run("Harbor revenue from 2022 to 2023, for my 9 o'clock call", report=True).draft.title
