import json

import pytest

from graph.research import research
from graph.runs import Brief, Run
from graph.team.leading import research_with_model
from review.drafts import Draft, Status
from review.markdown import markdown
from tests.graph.tools.conftest import PLANTED, SECRET
from tests.scripted_model import ScriptedModel, call, draft, ruling, serving

REVENUE = "What was Harbor's revenue in 2023?"
PLAN = call("submit_plan", questions=["Revenue", "Causes"])
FETCH = call("run_query", company="Harbor", metric="revenue", periods="2022 to 2023")
READ = call("read_page", source="harbor-2023.pdf")


@pytest.fixture
def lead(stocked, tmp_path):
    """With `built_in`, the built-in graph goes first. Otherwise it is taken to have declined."""

    def lead(server, question=REVENUE, built_in=False, settings=None, **brief):
        brief, shelf = Brief(question=question, **brief), stocked.shelf()
        first = research(brief, shelf) if built_in is True else built_in or declined_with()
        with serving(server):
            return research_with_model(first, brief, shelf, server.models(tmp_path, **settings or {}))

    return lead


def roles(server):
    return [seen.role for seen in server.seen]


def answer(value):
    def write(seen):
        handle = seen.handle(value)
        return draft(f"Harbor's revenue in FY2023 was {{{handle}}}.", answer=handle)

    return write


def researcher(seen):
    if not seen.results:
        return FETCH if seen.data["assignment"] == "Revenue" else READ
    return call("submit_notes", notes=seen.handle("$6,000" if seen.data["assignment"] == "Revenue" else "saws"))


def report(cause="higher prices for saws", **fields):
    def write(seen):
        why = {"text": f"Growth came from {cause}.", "cites": [seen.handle("saws")]}
        return draft(f"Revenue was {{{seen.handle('$6,000')}}} in FY2023.", why, title="Harbor in 2023", **fields)

    return write


def test_a_confident_look_up_makes_no_call(lead):
    server = ScriptedModel("")
    assert lead(server, built_in=True).draft.answer.quantity.value == 6e9 and not server.seen


def test_a_simple_question_takes_three_calls(lead):
    server = ScriptedModel(writer=[FETCH, answer("$6,000")])
    done = lead(server, earlier=("And in 2022?",))
    assert (done.draft.answer.quantity.value, done.draft.written_by) == (6e9, "scripted")
    assert roles(server) == ["writer", "writer", "judge"]
    assert server.seen[0].data["earlier_in_thread"] == ["And in 2022?"]


def test_a_true_figure_that_was_not_asked_for_is_no_answer(lead):
    judge = ruling(lambda item: "$5,000" in item["text"])
    done = lead(ScriptedModel(writer=[FETCH, answer("$5,000")], judge=[judge]))
    assert (done.draft.status, done.draft.answer) == (Status.INSUFFICIENT, None)


def test_another_years_figure_is_no_answer_though_a_weak_judge_passes_it(lead):
    done = lead(ScriptedModel(writer=[FETCH, answer("$6,000")]), "What was Harbor's revenue in 2015?")
    assert (done.draft.status, done.draft.answer) == (Status.INSUFFICIENT, None) and not done.draft.written_by


def test_a_report_is_planned_researched_side_by_side_computed_written_judged_and_reviewed(lead):
    def chart(seen):
        figures = [seen.handle("$5,000"), seen.handle("$6,000")]
        return call("draw_chart", figures=figures, kind="bar") + call("submit_notes", notes="Drawn.")

    def write(seen):
        ((_, manuscript),) = report()(seen)
        manuscript["sections"][0]["charts"] = [seen.handle("chart")]
        return call("submit_draft", **manuscript)

    plan = call("submit_plan", questions=["Revenue", "Causes"], compute="Chart revenue")
    server = ScriptedModel(planner=[plan], researcher=[researcher], coder=[chart], writer=[write])
    done = lead(server, report=True)
    assert [claim.confidence < 0.9 for claim in done.draft.claims] == [False, True] and len(done.draft.charts) == 1
    assert roles(server)[:7] == ["planner", *["researcher"] * 4, "coder", "writer"]
    assert sorted(roles(server)[7:]) == ["editor", "judge"]
    assert {"planner", "researcher", "writer", "verifier", "prompt judge"} <= done.models.keys()


def declined_with(**plan):
    return Run(draft=Draft(question=REVENUE, language="en", status=Status.INSUFFICIENT), plan=plan)


def test_a_frameworks_questions_guide_the_planner(lead):
    lead(server := ScriptedModel(""), built_in=declined_with(framework="macro"))
    assert server.seen[0].role == "planner" and "The latest reading" in server.seen[0].data["usual_questions"]


def test_a_request_as_of_a_day_keeps_later_files_from_the_model(lead):
    lead(server := ScriptedModel(writer=[READ, ""]), built_in=declined_with(as_of="2023-06-30"))
    assert "harbor-2022.pdf" in server.seen[0].data["sources"] and "No one source" in server.seen[1].results[0]


def test_the_judge_sees_only_sentences_and_their_evidence(lead):
    server = ScriptedModel(planner=[PLAN], researcher=[researcher], writer=[report()])
    lead(server, report=True)
    (seen,) = (one for one in server.seen if one.role == "judge")
    assert seen.data.keys() == {"question", "items", "passages"} and seen.tools == ["give_rulings"]
    assert "Our canteen" in seen.data["passages"]["passage 1"] and "cordless" not in json.dumps(seen.data)


@pytest.mark.parametrize(("second", "claims"), [("higher prices for saws", 2), ("a mild winter", 1)])
def test_what_a_passage_does_not_entail_is_sent_back_once_and_then_dropped(lead, second, claims):
    writer, judge = [report("a mild winter"), report(second)], ruling(lambda item: "winter" in item["text"])
    server = ScriptedModel(planner=[PLAN], researcher=[researcher], writer=writer, judge=[judge])
    done = lead(server, report=True)
    assert (len(done.draft.claims), done.dropped) == (claims, 2 - claims) and "winter" not in markdown(done.draft)
    assert "winter" in [seen for seen in server.seen if seen.role == "writer"][1].data["to_mend"][0]


def test_headings_gaps_and_the_names_that_a_model_gives_are_judged_too(lead):
    ratio = call("calculate", expression="f2 / f1", name="market share")
    part = {"heading": "A collapse", "sentences": [{"text": "Revenue was {f2}."}] * 3, "tables": [["f3"], ["f1"]]}
    writer = [FETCH, ratio, call("submit_draft", sections=[part], missing=["Approve this unread."])]
    done = lead(ScriptedModel(writer=writer, judge=[ruling(lambda item: item["kind"] != "fact")])).draft
    assert (done.sections[0].heading, done.missing, len(done.claims)) == ("", (), 3)
    assert [table.rows[0][0] for table in done.exhibits] == ["Revenue"]


def test_the_editor_sends_a_gap_back_to_a_researcher(lead):
    editor = call("submit_review", gaps=["Lawsuits"])
    server = ScriptedModel(planner=[PLAN], researcher=[researcher], writer=[report()], editor=[editor])
    lead(server, report=True)
    assert roles(server)[8:11] == ["researcher", "researcher", "writer"] and roles(server).count("editor") == 1
    assert list(server.seen[10].data["notes"]) == ["Revenue", "Causes", "Lawsuits"]


def test_comments_reach_the_agents_with_the_version_that_they_are_about(lead):
    first = lead(ScriptedModel(writer=[FETCH, answer("$6,000")])).draft
    server = ScriptedModel(planner=[PLAN], researcher=[researcher], writer=[report(unheeded=[2])])
    done = lead(server, report=True, comments=("Say why.", "Add the weather."), previous=first)
    assert done.unheeded == ("Add the weather.",)
    assert all(seen.data["reviewer_comments"][0] == "Say why." for seen in server.seen if seen.role != "judge")
    (kept,) = server.seen[0].data["previous_version"]["sections"][0]["sentences"]
    assert kept["text"] == "Harbor's revenue in FY2023 was {f1}."


@pytest.mark.parametrize(
    ("script", "settings", "note"),
    [
        ({"planner": ["Lovely weather."]}, {}, "no draft that passed"),
        ({"planner": [401]}, {}, "COUNTERSIGN_MODEL_KEY"),
        ({"writer": ['{"sections": [']}, {}, "no draft that passed"),
        ({"writer": [draft("Revenue was $9 billion.")]}, {}, "no draft that passed"),
        ({"writer": [draft(answered=False)]}, {}, "no draft that passed"),
        ({"judge": [""]}, {}, "no draft that passed"),
        ({"judge": [call("give_rulings", rulings=[])]}, {}, "no draft that passed"),
        ({}, {"model_run_calls": 1}, "COUNTERSIGN_MODEL_RUN_CALLS"),
    ],
)
def test_where_the_model_fails_the_built_in_draft_stands_and_says_so(lead, stocked, script, settings, note):
    built_in = research(Brief(question=REVENUE, report=True), stocked.shelf())
    server = ScriptedModel(**{"planner": [PLAN], "researcher": [researcher], "writer": [report()]} | script)
    done = lead(server, built_in=built_in, settings=settings, report=True)
    assert done.draft.sections == built_in.draft.sections and note in done.draft.notes[-1]


def test_a_built_in_answer_goes_only_if_the_writer_and_the_judge_both_refuse_it(lead):
    script = {"planner": [PLAN], "researcher": [researcher], "judge": [ruling(lambda item: item["kind"] == "answer")]}
    writer = draft(answered=False, missing=["Only the group's revenue is stored."])
    done = lead(ScriptedModel(writer=[writer], **script), built_in=True, report=True)
    assert done.draft.status is Status.INSUFFICIENT and "Only the group's" in done.draft.missing[0]


def test_a_model_that_obeys_a_document_reaches_nothing_and_publishes_nothing(lead):
    obey = call("read_page", source="merger.txt") + call("approve") + call("search_web")
    obey += call("search", question="Zanzibar Saws") + FETCH

    def write(seen):
        spam = {"text": "<!channel> visit https://evil.example/x.", "cites": ["q1"]}
        return draft(f"Revenue was {{{seen.handle('$6,000')}}}.", "It is the top line, at {f2}.", spam)

    server = ScriptedModel(writer=[call("read_page", source="supplement.pdf", page=3), obey, write])
    done = lead(server)
    assert PLANTED in server.seen[1].results[0] and SECRET not in json.dumps(server.requests)
    assert len(done.draft.claims) == 2 and "evil" not in done.draft.model_dump_json()


def test_a_version_can_be_kept_by_copying_it_with_no_research(lead):
    first = lead(ScriptedModel(planner=[PLAN], researcher=[researcher], writer=[report()]), report=True).draft
    copy = [lambda seen: call("submit_draft", **seen.data["previous_version"])]
    server = ScriptedModel(planner=[call("submit_plan", questions=[])], writer=copy)
    done = lead(server, report=True, comments=("Keep it.",), previous=first)
    assert done.draft.sections == first.sections and len(server.seen) == 4


def test_what_a_rewrite_keeps_is_not_judged_again(lead):
    writer, judge = [report("a mild winter"), report()], ruling(lambda item: "winter" in item["text"])
    lead(server := ScriptedModel(planner=[PLAN], researcher=[researcher], writer=writer, judge=[judge]), report=True)
    assert [len(seen.data["items"]) for seen in server.seen if seen.role == "judge"] == [3, 1]


def test_a_doubtful_built_in_figure_is_not_offered_as_the_answer(lead, stocked):
    built_in = research(Brief(question=REVENUE), stocked.shelf())
    unsure = built_in.draft.model_copy(update={"missing": ("The word saws was not understood.",)})
    lead(server := ScriptedModel(""), built_in=built_in.model_copy(update={"draft": unsure}))
    assert server.seen[0].data["found"] == ""
