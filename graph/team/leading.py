"""Let a model lead the research, and decide whether its draft or the built-in one stands."""

from collections.abc import Callable
from datetime import date
from typing import Any, cast

from langsmith import tracing_context

from graph.models.adapter import Models
from graph.models.budget import Budget
from graph.models.consulting import Consultation
from graph.models.forms import Form
from graph.outlining.plain import shelf_for
from graph.plan import Plan
from graph.prompts import prompt
from graph.runs import Brief, Run
from graph.team import judging
from graph.team.agents import team
from graph.team.briefing import guide_to, request_of, seed
from graph.team.state import Context, State
from graph.team.wording import say
from graph.tools.figures import FindRows
from graph.tools.ledger import Ledger
from graph.tools.reading import ListSources, Search
from graph.writing.wording import say as say_built_in
from review.drafts import Draft, Section, Status
from review.rendering import is_doubtful
from storage.shelf import Shelf


def research_with_model(
    built_in: Run,
    brief: Brief,
    shelf: Shelf,
    models: Models,
    on_step: Callable[[str], object] | None = None,
    browse: Callable[[], Shelf] | None = None,
) -> Run:
    if not _needs_a_model(built_in.draft, brief, shelf):
        return built_in
    planned = cast(dict[str, Any], built_in.plan)
    as_of = planned.get("as_of") and date.fromisoformat(planned["as_of"])
    allowed = shelf_for(Plan(as_of=as_of, sources=planned.get("sources", ())), shelf)
    ledger = Ledger(allowed, built_in.draft.language, browse if allowed is shelf else None)
    in_full = brief.report or bool(planned.get("framework"))
    if in_full:  # A look-up is here because its built-in answer is in doubt.
        seed(ledger, built_in.draft)
    context = Context(
        brief=brief,
        request=request_of(brief, ledger),
        guide=guide_to(planned.get("framework"), ledger),
        in_full=in_full,
        models=models,
        budget=Budget(models.settings),
        on_step=on_step,
    )
    with tracing_context(enabled=False):
        state = cast(State, team().invoke({"ledger": ledger}, {"recursion_limit": 40}, context=context))
    consulted = state["consulted"]
    changes = _models_draft(state, built_in.draft, context, consulted) or {"draft": _excused(built_in.draft, context)}
    consulted[-1].record(read=[*sorted(state["ledger"].read)])  # The snapshot takes its sources from these.
    versions = {role: version for model in consulted for role, version in model.versions.items()}
    steps = (*built_in.steps, *(model.step() for model in consulted))
    return built_in.model_copy(update=changes | {"steps": steps, "models": built_in.models | versions})


class JudgeComment(Form):
    """Say whether the draft can be changed to follow the reviewer's last comment."""

    can_follow: bool


def model_can_follow(brief: Brief, shelf: Shelf, models: Models) -> bool | None:
    """Ask the model whether the brief's last comment would change the draft. None where it gives no usable reply."""
    assert brief.previous
    ledger = Ledger(shelf, brief.previous.language)
    model = Consultation("editor", models, budget=Budget(models.settings))
    data, tools = request_of(brief, ledger), ledger.tools((ListSources, FindRows, Search))
    return model.ask(prompt("comment"), data, JudgeComment, lambda form: form.can_follow, tools, turns=3)


def finished(draft: Draft, author: str, lost: int) -> Draft:
    """Add the notes on method and, for a declined request, the usual wording of the reason."""
    language, missing = draft.language, draft.missing
    if draft.status is Status.INSUFFICIENT:
        first, *others = missing or [say("nothing", language)]
        missing = (say_built_in("insufficient", language, reason=first), *others)
    notes = [note for figure in draft.figures for note in figure.notes]
    notes += [say("written", language, author=author), *([say("dropped", language, count=lost)] if lost else [])]
    return draft.model_copy(update={"missing": missing, "notes": tuple(dict.fromkeys(notes)), "written_by": author})


def _needs_a_model(draft: Draft, brief: Brief, shelf: Shelf) -> bool:
    """False for a confident look-up, an empty library, or a name that fits two companies."""
    if not shelf.source_ids or (
        draft.choices and any(one.candidates[1:] for one in shelf.companies.find(brief.question))
    ):
        return False
    answered = draft.status is Status.ANSWERED and not draft.missing and bool(draft.figures or draft.charts)
    return brief.report or not answered or any(map(is_doubtful, draft.claims))


def _models_draft(
    state: State, built_in: Draft, context: Context, consulted: list[Consultation]
) -> dict[str, object] | None:
    """The fields that replace the built-in run's with the model's. None if the built-in draft should stand."""
    if "accepted" not in state:
        return None
    manuscript, draft, lost = state["accepted"]
    ledger, brief = state["ledger"], context.brief
    if manuscript.answered and (draft.status is not Status.ANSWERED or lost > len(draft.claims)):
        return None
    evaded = built_in.answer and not (draft.answer or brief.report)
    if built_in.status is Status.ANSWERED and (evaded or not manuscript.answered):
        if _is_upheld(built_in, ledger.shelf, context, consulted):
            return None
    elif built_in.choices and not manuscript.answered:
        return None
    sections = [*draft.sections, *(item for item in ledger.items.values() if isinstance(item, Section))]
    if background := next((section.background for section in built_in.sections if section.background), ()):
        sections[:1] = [section.model_copy(update={"background": background}) for section in sections[:1]]
    title = (draft.title or built_in.title) if context.in_full else ""
    draft = draft.model_copy(update={"sections": tuple(sections), "title": title, "read": tuple(sorted(ledger.read))})
    return {
        "draft": finished(draft, context.models.settings.model or "", lost),
        "unheeded": tuple(one for number, one in enumerate(brief.comments, 1) if number in manuscript.unheeded),
        "dropped": lost,
    }


def _is_upheld(built_in: Draft, shelf: Shelf, context: Context, consulted: list[Consultation]) -> bool:
    """Whether the built-in answer stands though the model did not give it. It does unless the judge refuses it."""
    if not built_in.claims or (built_in.figures and not built_in.answer):
        return True
    consulted.append(model := context.consult("verifier"))
    return not judging.by_model([judging.Item("answer", built_in.claims[0])], built_in, shelf, model)


def _excused(draft: Draft, context: Context) -> Draft:
    budget = context.budget
    key = "outage" if budget.outage else "over_budget" if budget.exceeded else "unusable"
    note = say(key, draft.language, cause=budget.outage or budget.exceeded)
    return draft.model_copy(update={"notes": (*draft.notes, note)})
