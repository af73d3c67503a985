from datetime import date

import pytest
import yaml

from finance.sources import Identity, Kind
from graph.charts import KINDS
from graph.frameworks.catalogue import called_for, shipped, unresolved
from graph.frameworks.schema import Figures, Risk
from graph.runs import Released
from graph.tools import built_in as tools
from graph.writing.sentences import claim_of, printed
from graph.writing.wording import say
from query import Query, find
from review.claims import Stance, Verdict
from review.drafts import Status
from review.markdown import markdown
from review.rendering import cell_text
from review.verifier import verify
from tests.graph.drafting import material

REVIEW = "earnings review of Harbor FY2023"


def section(draft, heading):
    return next(section for section in draft.sections if section.heading == heading)


def texts(draft, heading):
    return [claim.text for claim in section(draft, heading).claims]


def teach(library, name, knowledge):
    folder = library.files.folder.parent / "knowledge"
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.yaml").write_text(yaml.safe_dump(knowledge), encoding="utf-8")


def test_every_shipped_framework_resolves_each_formula_statistic_and_chart(stocked):
    frameworks, shelf = shipped(), stocked.shelf()
    assert [name for framework in frameworks.values() for name in unresolved(framework, frameworks, shelf)] == []
    questions = [question for framework in frameworks.values() for question in framework.questions]
    assert {question.chart for question in questions if isinstance(question, Figures)} <= {None, *KINDS}
    assert len(frameworks) >= 30
    assert len({framework.work for framework in frameworks.values()}) == 10


@pytest.mark.parametrize("language", ["en", "zh"])
def test_what_each_risk_says_passes_the_verifier(stocked, language):
    shelf = stocked.shelf()
    company = shelf.companies.find("Harbor")[0].candidates[0]
    figure = printed(find(Query(company=company, metric="inventory"), shelf, language), language)
    risks = [one for framework in shipped().values() for one in framework.questions if isinstance(one, Risk)]
    claims = [claim_of(risk.says(language), [figure], Stance.INFERENCE) for risk in risks if risk.says]
    assert [one.text for one in claims if verify(one, shelf, language).verdict is not Verdict.SUPPORTED] == []


def test_all_wording_is_in_both_languages():
    assert all(set(entry) == {"en", "zh"} for entry in say.entries.values())
    for framework in shipped().values():
        worded = [framework.title, *framework.holds_when, *(question.title for question in framework.questions)]
        assert framework.holds_when
        assert all(text.zh for text in worded)


@pytest.mark.parametrize("key", shipped())
def test_each_trigger_calls_its_own_framework_first(key):
    for trigger in shipped()[key].triggers:
        request = " ".join(group.split("|")[0].strip() for group in trigger.split("+"))
        assert called_for(request, shipped())[0].key == key


@pytest.mark.parametrize(
    "question",
    [
        "analyze Harbor's revenue in 2023",
        "compare Harbor and Quillon revenue in 2022",
        "compare Harbor and Quillon lawsuits",
        "Harbor beta vs Quillon, using monthly returns",
    ],
)
def test_a_look_up_that_names_what_it_queries_gets_no_framework(run, question):
    assert run(question).plan["framework"] is None


def test_a_review_sets_adjusted_beside_reported(run):
    rows = [list(map(cell_text, row)) for row in run(REVIEW, report=True).draft.exhibits[0].rows]
    assert ["Operating income", "1,250", "1,260", "+0.8%"] in rows
    assert ["Adjusted operating income", "1,100", "1,320", "+20.0%"] in rows


def test_a_move_is_explained_by_the_sentence_about_that_move_and_not_another_year(run):
    draft = run(REVIEW, report=True).draft
    first, second = texts(draft, "Summary")[:2]
    assert first.startswith("In FY2023, revenue grew 20.0% to $6.00bn; net income grew 3.3% to $930m")
    assert second == "“Revenue grew 20% in 2023, driven by higher prices for saws.”"
    assert "cordless" not in markdown(draft)


def test_a_risk_states_its_figures_and_an_action_and_no_judgement(run):
    draft = run(REVIEW, report=True).draft
    (receivables,) = [claim for claim in draft.claims if claim.text.startswith("Receivables outgrew revenue.")]
    assert receivables.stance is Stance.FACT
    assert [figure.shown for figure in receivables.figures] == ["$800m", "60.0%", "$6.00bn", "20.0%"]
    assert receivables.text.endswith("Suggested action: needs review.")
    assert any(note.startswith("Risks tested and not raised") and "inventory" in note for note in draft.notes)


def test_a_report_says_each_thing_once_and_labels_a_run_of_quotations_once(run):
    said = [claim.text for claim in run(REVIEW, report=True).draft.claims]
    assert len(said) == len(set(said))
    assert not any("gross profit" in text or "inventories" in text for text in said)
    risks = texts(run("where do brokers disagree on 青禾食品", report=True).draft, "Risks")
    assert [text.startswith("Risks that it names") for text in risks] == [True, False, False]


def test_a_review_of_a_period_that_is_not_stored_is_insufficient(run):
    draft = run("earnings review of Harbor FY2019", report=True).draft
    assert (draft.status, draft.claims) == (Status.INSUFFICIENT, [])
    assert "FY2019" in draft.missing[0]


def test_a_review_opens_with_actuals_against_guidance(run):
    draft = run("earnings review of Harbor Q2 2024", report=True).draft
    assert "above guidance of $1,500 million to $1,540 million" in draft.claims[1].text
    assert any("$610 million in Q2 FY2024, below guidance of $700 million to $720" in one.text for one in draft.claims)


def test_a_period_with_no_guidance_is_said_to_have_none(run):
    assert "No guidance or estimate for Q1 FY2024" in run("did Harbor meet its guidance in Q1 2024").draft.missing[0]
    assert run("did Quillon meet its guidance in 2023").draft.status is Status.INSUFFICIENT


def test_the_teams_own_estimate_is_set_against_the_actual(run, own):
    year, day = material.CALENDAR.period(2023), date(2023, 11, 1)
    estimate = material.forecast(own, "operating_income", 1400, 1400, year, "our model", day)
    material.store(own, "model.xlsx", Identity(Kind.TEAM_NOTE, material.HARBOR, published=day), [estimate])
    second = run(REVIEW, own, report=True).draft.claims[1]
    assert second.text.endswith("below the estimate of $1,400 million by our model (1 November 2023).")


def test_a_step_that_fails_is_named_even_where_the_framework_could_do_without_it(run, monkeypatch):
    honest = tools.find

    def broken(query, shelf, language):
        return 1 / 0 if query.metric == "gross_margin" else honest(query, shelf, language)

    monkeypatch.setattr(tools, "find", broken)
    draft = run(REVIEW, report=True).draft
    assert draft.status is Status.ANSWERED
    assert any("look_up" in text for text in draft.missing)


def test_no_beat_or_miss_is_given_across_a_recast_of_segments(run, own):
    material.harbor_quarters(own, recast=True)
    draft = run("did Harbor meet its guidance in Q2 2024", own).draft
    assert "$610" not in markdown(draft)
    assert "$1,580 million" in draft.claims[0].text
    assert any("recast prior periods" in claim.text for claim in draft.claims)
    assert "Saws" in draft.missing[0]


def test_brokers_disagree_only_within_one_currency_and_each_view_is_dated(run):
    draft = run("券商对青禾食品有什么分歧", report=True).draft
    assert texts(draft, "摘要") == [
        "对青禾食品2024年归母净利润的预测（以CNY计）存在分歧：最低为甲一证券（2024年4月2日）的3.00亿元，最高为乙二证券（2024年4月9日）的4.50亿元。",
        "对青禾食品2024年营业收入的预测（以CNY计）较为一致：最低为甲一证券（2024年4月2日）的30.00亿元，最高为乙二证券（2024年4月9日）的30.30亿元。",
    ]
    rated = [claim for claim in draft.claims if "买入" in claim.text]
    assert len(rated) == 3
    assert {claim.stance for claim in rated} == {Stance.QUOTATION}


def test_peers_are_compared_in_the_last_year_that_all_have_and_on_the_topic_asked(run):
    draft = run("compare Harbor and Quillon margins", report=True).draft
    assert draft.title.endswith("FY2022")
    assert draft.claims[0].text.startswith("Quillon had the larger operating margin in FY2022, at 30.0%, against 25.0%")
    assert all("margin" in figure.metric for figure in draft.figures)


def test_policy_leads_with_the_wording_that_is_new_and_then_quotes_each_period(run):
    draft = run("货币政策从2023年一季度到二季度有什么变化", report=True).draft
    (new,), (before, after) = texts(draft, "摘要"), texts(draft, "资料原文")
    assert "逆周期" in new and "下一阶段" not in new
    assert "此前" in before and "节奏平稳" in before
    assert "本期" in after and "逆周期" in after


def test_a_reviewer_can_take_out_a_section_or_a_figure_and_add_another(run):
    comments = ("remove the risks section", "drop gross margin", "also inventory")
    done = run(REVIEW, report=True, comments=comments)
    metrics = {figure.metric for figure in done.draft.figures}
    assert "Risks" not in [section.heading for section in done.draft.sections]
    assert "gross margin" not in metrics and "inventories" in metrics
    assert done.unheeded == ()


OWN = {
    "title": {"en": "{company}: {our} check"},
    "work": "credit",
    "triggers": ["credit check"],
    "questions": [
        {"kind": "ask", "section": "financials", "title": {"en": "Cash"}, "weight": 1,
         "question": {"en": "{company} operating cash flow {period}"}},
        {"kind": "quotes", "section": "risks", "title": {"en": "Disputes"}, "about": ["lawsuit"],
         "search": {"en": "Was the company sued?"}, "action": "needs review"},
    ],
}  # fmt: skip


def test_a_team_adds_a_framework_whose_gaps_the_editor_sends_back(run, own):
    teach(own, "frameworks", {"credit": OWN})
    done = run("credit check on Harbor", own, report=True)
    assert done.draft.title == "Harbor Tools: {our} check"
    assert "$1,100 million" in texts(done.draft, "Summary")[0]
    assert "steel contract" in texts(done.draft, "Risks")[0]
    assert done.draft.missing == ()
    assert [entry["sent_back"] for step in done.steps for entry in step.detail if "sent_back" in entry] == [1]


@pytest.mark.parametrize(
    ("question", "named"), [({"metrics": ["revenoo"]}, "revenoo"), ({"metrics": ["revenue"], "chart": "pie"}, "chart")]
)
def test_a_teams_faulty_framework_is_named_with_its_fault(run, own, question, named):
    wrong = {"kind": "figures", "section": "financials", "title": {"en": "Sales"}, **question}
    teach(own, "frameworks", {"credit": {**OWN, "questions": [wrong]}})
    (missing,) = run("credit check on Harbor", own).draft.missing
    assert "knowledge/frameworks.yaml" in missing and named in missing


def test_a_firm_replaces_the_sections_and_the_terms(run, own):
    sections = [{"en": "Key points", "holds": ["summary", "risks"]}, {"en": "Numbers", "holds": ["financials"]}]
    teach(own, "template", {"sections": sections, "terms": {"revenue": "turnover"}})
    draft = run(REVIEW, own, report=True).draft
    assert [section.heading for section in draft.sections] == ["Key points", "Numbers"]
    assert "turnover grew 20.0%" in draft.claims[0].text
    assert not any("failed verification" in text for text in draft.missing)
    assert draft.charts[0].title.startswith("Harbor Tools: turnover")
    assert len(set(texts(draft, "Key points"))) == len(texts(draft, "Key points"))


def test_an_update_starts_from_the_last_report_which_is_background_and_never_evidence(run, own):
    earlier = run("Harbor revenue 2022", own, report=True).draft
    last = Released(id="r1", released_on=date(2023, 3, 1), draft=earlier)
    draft = run("update our view on Harbor", own, report=True, released=lambda *_: last).draft
    assert draft.sections[0].background == (f"Report r1, released 1 March 2023: {earlier.claims[0].text}",)
    assert "grew 20.0% to $6,000 million in FY2023" in texts(draft, "Summary")[0]
    assert {item.source for item in draft.evidence} <= {"harbor-2022.pdf", "harbor-2023.pdf"}


def test_an_update_says_when_the_sources_no_longer_give_what_we_reported(run, own):
    earlier = run("Harbor inventory 2023", own, report=True).draft
    material.annual(own, "harbor-2024.pdf", material.HARBOR, 2024, {"inventory": {2023: 390, 2024: 400}})
    last = Released(id="r1", released_on=date(2024, 3, 1), draft=earlier)
    draft = run("update our view on Harbor", own, report=True, released=lambda *_: last).draft
    assert draft.claims[0].text.startswith("Our last report gave another figure")
    assert "$390 million" in draft.claims[0].text


def test_an_update_with_no_earlier_report_says_so(run):
    assert "No earlier report" in run("update our view on Harbor", report=True).draft.missing[0]
