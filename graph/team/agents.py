"""The agents of a model-led run, and the graph that orders them. Each is a prompt, tools and a form to hand in."""

from functools import cache
from string import ascii_lowercase

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send
from pydantic import Field, JsonValue

from graph.models.forms import Form
from graph.models.settings import Tier
from graph.prompts import prompt
from graph.team import judging
from graph.team.briefing import found, text_of
from graph.team.composing import Composer
from graph.team.manuscript import SubmitDraft
from graph.team.state import Assignment, Context, State
from graph.tools.ledger import Ledger
from graph.tools.reading import SearchWeb
from graph.tools.sets import CHARTS, CODING, RESEARCH, ToolSet
from review.drafts import Status

_RESEARCH_TURNS, _GAP_TURNS, _CODING_TURNS, _WRITING_TURNS, _LOOK_UP_TURNS = 4, 3, 3, 3, 6
_DRAFTS = 2


class SubmitPlan(Form):
    """Split the request among researchers, who work side by side."""

    questions: list[str] = Field(max_length=4, description="A self-contained assignment for each; none if all is found")
    compute: str = Field("", description="What a coder should work out or chart from their findings, if anything")


class SubmitNotes(Form):
    """Hand in what you found, once it answers your assignment or the library has no more."""

    notes: str = Field(description="Each finding with its handles, and what you looked for and did not find")


class SubmitReview(Form):
    """Say what the draft needs. Leave both empty where an analyst could send it."""

    gaps: list[str] = Field([], max_length=2, description="Assignments for researchers, for important omissions only")
    edits: list[str] = Field([], max_length=8, description="What the writer must change")


def plan(state: State, runtime: Runtime[Context]) -> State:
    context = runtime.context
    model = context.consult("planner")
    data = context.told(**context.guide, found=found(state["ledger"]))
    planned = model.ask(prompt("planner"), data, SubmitPlan, lambda form: form)
    if planned is None:
        return {"consulted": [model]}
    return {"questions": planned.questions, "to_compute": planned.compute, "consulted": [model]}


def research(state: Assignment, runtime: Runtime[Context]) -> State:
    context, number = runtime.context, state["number"]
    model, ledger = context.consult("researcher"), state["ledger"].fork(ascii_lowercase[number])
    turns = _GAP_TURNS if state["late"] else _RESEARCH_TURNS
    data = context.told(found=found(ledger), assignment=state["question"], turns=turns)
    data.pop("previous_version", None)
    tools = ledger.tools(_with_web(RESEARCH, ledger))
    notes = model.ask(prompt("researcher"), data, SubmitNotes, lambda form: form.notes, tools, turns)
    return {"notes": {number: notes or "The researcher did not finish."}, "ledger": ledger, "consulted": [model]}


def compute(state: State, runtime: Runtime[Context]) -> State:
    context = runtime.context
    model, ledger = context.consult("coder", Tier.HEAVY), state["ledger"].fork("")
    data = context.told(found=found(ledger, _notes(state)), notes=_notes(state), assignment=state["to_compute"])
    model.ask(prompt("coder"), data, SubmitNotes, lambda form: form.notes, ledger.tools(CODING), _CODING_TURNS)
    return {"to_compute": "", "ledger": ledger, "consulted": [model]}


def write(state: State, runtime: Runtime[Context]) -> State:
    context, last = runtime.context, state.get("manuscript")
    model, ledger = context.consult("writer"), state["ledger"].fork("")
    turns = _WRITING_TURNS if context.in_full else _LOOK_UP_TURNS
    citing: JsonValue = [_notes(state), last.model_dump() if last else context.request.get("previous_version")]
    data = context.told(wanted="short answer", turns=turns, found=found(ledger, citing))
    if context.in_full:
        data.update(context.guide, wanted="report", notes=_notes(state))
    if last:
        data.pop("previous_version", None)
        data["your_last_draft"] = last.model_dump(exclude_defaults=True)
        data["to_mend"] = [*state["faults"], *state.get("edits", [])]
    tools = ledger.tools(_with_web((*RESEARCH, *CHARTS), ledger))
    manuscript = model.ask(prompt("writer"), data, SubmitDraft, lambda form: form, tools, turns)
    done: State = {"ledger": ledger, "drafts": state.get("drafts", 0) + 1, "edits": [], "consulted": [model]}
    if manuscript is None:
        return done | {"composed": None}
    composer = Composer(ledger)
    composed = composer.draft(manuscript, context.brief.question)
    model.record(left_out=list(composer.faults))
    return done | {"manuscript": manuscript, "composed": composed, "faults": composer.faults}


def judge(state: State, runtime: Runtime[Context]) -> State:
    model, draft = runtime.context.consult("verifier"), state["composed"]
    assert draft
    items = judging.unjudged(list(judging.items_of(draft)), state.get("upheld", []))
    refusals = judging.by_model(items, draft, state["ledger"].shelf, model)
    if refusals is None:
        return {"composed": None, "consulted": [model]}
    faults = [*state["faults"], *(f"{items[place].claim.text} — {why}" for place, why in refusals.items())]
    draft = judging.marked_as_judged(judging.without([items[place] for place in refusals], draft))
    accepted = (state["manuscript"], draft, len(faults))
    if state["manuscript"].answered and draft.status is not Status.ANSWERED:  # A failed rewrite costs nothing.
        accepted = state.get("accepted", accepted)
    upheld = [item for place, item in enumerate(items) if place not in refusals]
    return {"faults": faults, "upheld": upheld, "accepted": accepted, "consulted": [model]}


def review(state: State, runtime: Runtime[Context]) -> State:
    context, draft = runtime.context, state["composed"]
    assert draft
    model = context.consult("editor")
    data = context.told(**context.guide, draft=text_of(draft), says_is_missing=list(draft.missing))
    data.update(title=draft.title, notes=_notes(state))
    if context.brief.previous:
        data["previous_version"] = text_of(context.brief.previous)
    said = model.ask(prompt("editor"), data, SubmitReview, lambda form: form) or SubmitReview()
    edits = [*said.edits, *(f"Cover: {gap}" for gap in said.gaps)]
    return {"questions": [*state["questions"], *said.gaps], "edits": edits, "consulted": [model]}


def _with_web(tools: ToolSet, ledger: Ledger) -> ToolSet:
    return (*tools, SearchWeb) if ledger.browse else tools


def _notes(state: State) -> JsonValue:
    return {state["questions"][number]: notes for number, notes in sorted(state["notes"].items())}


@cache
def team() -> CompiledStateGraph[State, Context, State, State]:
    graph = StateGraph(State, context_schema=Context)
    graph.add_node("planner", plan)
    graph.add_node("supervisor", lambda state: {})
    graph.add_node("researcher", research)
    graph.add_node("coder", compute)
    graph.add_node("writer", write)
    graph.add_node("judge", judge)
    graph.add_node("editor", review)

    graph.add_conditional_edges(START, _first, ["planner", "writer"])
    graph.add_conditional_edges("supervisor", _next, ["researcher", "coder", "writer", END])
    graph.add_conditional_edges("writer", _checkers, ["judge", "editor", END])
    for agent in ("planner", "researcher", "coder", "judge", "editor"):
        graph.add_edge(agent, "supervisor")
    return graph.compile()


def _first(state: State, runtime: Runtime[Context]) -> str:
    return "planner" if runtime.context.in_full else "writer"


def _next(state: State, runtime: Runtime[Context]) -> str | list[Send]:
    """Open questions first, then what is computed from their answers, then words. A low budget goes to the words."""
    context, questions, drafts = runtime.context, state.get("questions", []), state.get("drafts", 0)
    if (context.in_full and "questions" not in state) or (drafts and (not state["composed"] or context.budget.is_low)):
        return END
    if not context.budget.is_low:
        unanswered = [
            Send("researcher", {"number": number, "question": question, "late": drafts > 0, "ledger": state["ledger"]})
            for number, question in enumerate(questions)
            if number not in state["notes"]
        ]
        if unanswered or state.get("to_compute"):
            return unanswered or "coder"
    return "writer" if not drafts or (drafts < _DRAFTS and (state["faults"] or state["edits"])) else END


def _checkers(state: State, runtime: Runtime[Context]) -> list[str]:
    """The editor reads the first draft of a report, while the judge does."""
    if state["composed"] is None:
        return [END]
    return ["judge", "editor"] if runtime.context.in_full and state["drafts"] == 1 else ["judge"]
