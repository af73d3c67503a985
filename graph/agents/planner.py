"""The planner reads the request and splits it into sub-questions, by a framework where one is called for."""

from langgraph.runtime import Runtime

from finance.language import language_of
from graph.answering.answers import answers
from graph.changes.outline import outline_changes
from graph.frameworks.applying import apply_framework
from graph.guidance.outline import outline_forecast, outline_guidance
from graph.outlining.explaining import explaining
from graph.outlining.memory import background, last_report
from graph.outlining.plain import outline_of, shelf_for
from graph.outlining.revising import revised
from graph.peers.aligning import as_peers
from graph.peers.outline import outline_screen
from graph.plan import Plan
from graph.planner import plan
from graph.runs import Brief
from graph.state import State
from graph.tasks import Form, Outline, Search
from graph.turns import Context, Turn
from graph.writing.template import template_of
from graph.writing.wording import say
from language.followups import standing_alone
from language.parser import parse_request
from review.requests import LONGEST_REQUEST
from storage.shelf import Shelf

_INTENTS = {
    "changes": outline_changes,
    "screen": outline_screen,
    "guidance": outline_guidance,
    "forecast": outline_forecast,
}
"""The parser's intents that have an outline of their own. One that gives None leaves the request to the others."""


def plan_request(state: State, runtime: Runtime[Context]) -> State:
    brief, shelf = state["brief"], runtime.context.shelf
    turn = Turn("planner", runtime.context)
    planned, outline = turn.attempt(lambda: _heeding(brief, shelf)) or _unplanned(brief, turn.error)
    for number, task in enumerate(outline.tasks):
        turn.record(task=number, form=task.form.value, section=task.section, title=task.title, needs=len(task.needs))
    return {"plan": planned, "shelf": shelf_for(planned, shelf), "outline": outline, "steps": [turn.step()]}


def _heeding(brief: Brief, shelf: Shelf) -> tuple[Plan, Outline]:
    """Plan with each comment in turn. One that leaves the work unchanged is listed as unheeded."""
    template_of(shelf)  # A firm's template that cannot be used is reported before any work is done.
    planned, outline = _plan(brief.model_copy(update={"comments": ()}), shelf)
    unheeded = []
    for count, comment in enumerate(brief.comments, 1):
        before = _work(planned, outline)
        reported = len(planned.unheeded)
        planned, outline = _plan(brief.model_copy(update={"comments": brief.comments[:count]}), shelf)
        if before == _work(planned, outline):
            unheeded.append(comment)
        elif not outline.framework:
            unheeded += [clause for clause in planned.unheeded[reported:] if clause != comment]
    return planned, outline.model_copy(update={"unheeded": tuple(unheeded)})


def can_follow(brief: Brief, shelf: Shelf) -> bool:
    """Whether the last comment would change the draft. One that only asks for words needs a passage that has them."""
    before, (planned, outline) = (
        _plan(brief.model_copy(update={"comments": brief.comments[:-1]}), shelf),
        _plan(brief, shelf),
    )
    added = [task for task in outline.tasks if task not in before[1].tasks]
    searches = [task.needs[0] for task in added if task.form is Form.QUOTES and isinstance(task.needs[0], Search)]
    rest = outline.model_copy(update={"tasks": tuple(task for task in outline.tasks if task not in added)})
    if len(searches) < len(added) or _work(planned, rest) != _work(*before):
        return True
    return any(answers(search, shelf_for(planned, shelf)).found for search in searches)


def _work(planned: Plan, outline: Outline) -> tuple[object, ...]:
    return outline.tasks, outline.dropped, planned.as_of, planned.sources, planned.language


def _plan(brief: Brief, shelf: Shelf) -> tuple[Plan, Outline]:
    parse = parse_request(standing_alone(brief.question[:LONGEST_REQUEST], brief.earlier, shelf), shelf)
    own = (outline_for(parse, brief, shelf) for intent, outline_for in _INTENTS.items() if parse.says(intent))
    if applied := next(own, None) or apply_framework(brief, shelf):
        planned, outline = applied
    else:
        planned = plan(brief, shelf)
        outline = outline_of(planned, brief.report, shelf)
        if brief.report:
            last = last_report(brief.released, planned.companies, shelf_for(planned, shelf))
            outline = outline.model_copy(update={"background": background(last, planned.language)})
    within = shelf_for(planned, shelf)
    return planned, as_peers(explaining(revised(outline, planned, brief, shelf), planned, within), parse, within)


def _unplanned(brief: Brief, cause: str | None) -> tuple[Plan, Outline]:
    language = language_of(brief.question)
    missing = (say("step_failed", language, step="planner", cause=cause),)
    return Plan(language=language), Outline(language=language, missing=missing, unheeded=brief.comments)
