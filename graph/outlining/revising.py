"""Reviewers' comments on a report's shape: its order, length, charts and sections. The planner reads the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from graph.frameworks.catalogue import shipped
from graph.frameworks.questions import tasks_for
from graph.frameworks.schema import Story
from graph.frameworks.subject import Subject, latest
from graph.outlining.plain import shelf_for
from graph.plan import Plan
from graph.planner.comments import keeps_only
from graph.planner.naming import is_about, key_of, meant
from graph.quoting.phrasing import any_of
from graph.quoting.story import what_mattered
from graph.runs import Brief
from graph.tasks import Forecasts, Form, Need, Outline, Plot, Scan, Search, Task
from graph.writing.pieces import Piece
from graph.writing.template import SUMMARY, template_of
from language.comments import parse_comment
from language.parser import parse_request
from language.parses import Ask, Parse
from language.search import names_for
from language.topics import topics_of
from query import Query
from query.tables import TableQuery
from review.rendering import cell_text
from storage.shelf import Shelf

_BRIEFLY = 2  # sentences for each sub-question
_ASKED_FOR, _LEADING = 4, 20  # weights: among a note's main points, and before them all


def revised(outline: Outline, plan: Plan, brief: Brief, shelf: Shelf) -> Outline:
    charts, dropped, asked_for = True, list[str](), {"weight": _ASKED_FOR if outline.framework else 1}
    tasks = [task.model_copy(update=asked_for) if _subject(task) in plan.wanted else task for task in outline.tasks]
    if any(task.plot for task in tasks):
        tasks = _drawn_as(parse_request(brief.question, shelf), tasks)
    for parse in (parse_comment(comment, shelf) for comment in brief.comments):
        if outline.framework and keeps_only(parse) and any(not task.title for task in tasks):
            tasks = [task for task in tasks if not task.title]
        tasks = _drawn_as(parse, _shortened(tasks, plan) if parse.says("shorter") else tasks)
        charts = parse.says("chart", "bar", "line") or (charts and not parse.says("no_chart"))
        if not outline.framework:
            tasks = _with_sections(
                [task for task in _from_a_note(parse, plan, shelf) if task not in tasks], tasks, parse, plan, shelf
            )
        for ask in (one for one in parse.asks if one.measure):
            if ask.says("remove") and outline.framework:
                tasks, names = _removed(ask, tasks, shelf)
                dropped += names
            elif ask.says("remove"):
                tasks = [task for task in tasks if not (task.title and _is_named(task, ask, shelf))]
            elif ask.says("first"):
                tasks = _led_by([task for task in tasks if _is_named(task, ask, shelf)], tasks, outline)
    leading = [task for task in tasks if _subject(task) in plan.leading]
    tasks = _led_by(leading, tasks, outline)
    if not charts:
        tasks = [task.model_copy(update={"plot": None}) for task in tasks]
    return outline.model_copy(update={"tasks": tuple(tasks), "dropped": tuple(dropped)})


def without(names: tuple[str, ...], piece: Piece) -> Piece:
    """Drop each sentence, row and chart that mentions one of the names."""
    if not names:
        return piece
    named = any_of(names).search
    lines, follows = [], False
    for line in piece.lines:
        follows = bool(named(line.claim.text)) or (follows and line.follows)
        lines += [line] * (not follows)
    exhibits = (
        one.model_copy(update={"rows": tuple(row for row in one.rows if not named(cell_text(row[0])))})
        for one in piece.exhibits
    )
    return replace(
        piece,
        lines=tuple(lines),
        exhibits=tuple(one for one in exhibits if one.rows),
        charts=tuple(chart for chart in piece.charts if not any(named(one.metric) for one in chart.figures)),
    )


def _from_a_note(parse: Parse, plan: Plan, shelf: Shelf) -> Iterable[Task]:
    """The sections of a full note that a comment asks for by name, such as the outlook or the risks."""
    asks = [ask for ask in parse.asks if ask.says("words", "forecast") and not ask.says("remove")]
    if not asks or len(plan.companies) != 1:
        return
    within = shelf_for(plan, shelf)
    periods = [one for one in plan.periods if not one.instant] or latest(plan.companies, within)
    subject = Subject(within, plan.language, parse, plan.companies, tuple(periods))
    stories = [one for one in shipped()["what_mattered"].questions if isinstance(one, Story)]
    for task in (task for story in stories for task in tasks_for(story, subject)):
        scans = [need for need in task.needs if isinstance(need, Scan)]
        if any(_calls_for(ask, task, shelf) for ask in asks) and any(
            what_mattered(one, within, plan.language) for one in scans
        ):
            yield task


def _with_sections(added: list[Task], tasks: list[Task], parse: Parse, plan: Plan, shelf: Shelf) -> list[Task]:
    """A note's outlook takes the place of a search for it, which also finds past results."""
    if any(task.section == "outlook" for task in added) and not any(
        ask.measure and ask.says("forecast") for ask in parse.asks
    ):
        searches = [one for one in plan.wanted if parse_request(one, shelf).says("forecast")]
        tasks = [task for task in tasks if _subject(task) not in searches]
    return [*tasks, *added]


def _calls_for(ask: Ask, task: Task, shelf: Shelf) -> bool:
    if ask.says("forecast"):
        return task.section == "outlook"
    return not ask.measure.key and _is_named(task, ask, shelf)


def _drawn_as(parse: Parse, tasks: Sequence[Task]) -> list[Task]:
    kind = next((plot for plot in (Plot.BAR, Plot.LINE) if parse.says(plot)), None)
    return [
        task.model_copy(update={"plot": kind}) if kind and task.plot and task.plot is not Plot.PRICES else task
        for task in tasks
    ]


def _shortened(tasks: Sequence[Task], plan: Plan) -> list[Task]:
    """Drop a framework's tasks that cannot reach the summary, and charts that nobody asked for. The rest say less."""
    kept = []
    for task in tasks:
        needs = tuple(
            need.model_copy(update={"most": max(need.most // 3, 1)})
            if isinstance(need, Search) or (isinstance(need, Scan) and not need.explains)
            else need
            for need in task.needs
        )
        if not task.title:
            kept.append(task.model_copy(update={"needs": needs, "plot": task.plot if plan.chart else None}))
        elif task.weight or task.plot:
            told = min(task.told, _BRIEFLY)
            kept.append(task.model_copy(update={"needs": needs, "told": told, "places": task.places[:1]}))
    return kept


def _led_by(leading: Sequence[Task], tasks: Sequence[Task], outline: Outline) -> list[Task]:
    """Move the leading tasks to the top of the summary. Only a framework's summary is ranked by weight."""
    update = {"section": SUMMARY, "weight": _LEADING if outline.framework else 1}
    return [*(task.model_copy(update=update) for task in leading), *(task for task in tasks if task not in leading)]


def _removed(ask: Ask, tasks: Sequence[Task], shelf: Shelf) -> tuple[list[Task], list[str]]:
    """Drop the section or question that the ask names. Otherwise drop the figure, and return its names too."""
    lines = meant(ask.measure, list(_queries(tasks)), shelf)
    kept = [task for task in tasks if not (task.title and _is_named(task, ask, shelf))]
    if len(kept) < len(tasks) and not lines:
        return kept, []
    keys = {one.metric for one in lines if not one.segment} | set(filter(None, [key_of(ask.measure, shelf)]))
    names = [ask.measure.words.lower(), *(name for key in keys for name in names_for(key, shelf)[:2])]
    return [_without_metrics(keys, task) for task in kept], names


def _is_named(task: Task, ask: Ask, shelf: Shelf) -> bool:
    """Whether the ask names the task's title or its section's heading, or a synonym of one."""
    if ask.says("breakdown"):
        return task.form in (Form.SEGMENTS, Form.TABLE) and bool(task.title)
    if not task.title:
        return ask.says("first") and bool(meant(ask.measure, list(_queries([task])), shelf))
    headings = [one for one in template_of(shelf).sections if task.section in one.holds]
    names = [task.title, *(one.text(language) for one in headings for language in ("en", "zh"))]
    others = [phrase for group in topics_of(shelf).groups_in(ask.measure.words) for phrase in group]
    return any(is_about(ask.measure, name) or name.lower() in others for name in names)


def _without_metrics(keys: set[str], task: Task) -> Task:
    needs = tuple(need for need in task.needs if _metric(need) not in keys)
    if len(needs) == len(task.needs):
        return task
    return task.model_copy(update={"needs": () if task.signal else needs, "optional": True})


def _queries(tasks: Sequence[Task]) -> Iterable[Query]:
    return (need for task in tasks for need in task.needs if isinstance(need, Query))


def _subject(task: Task) -> object:
    need = next(iter(task.needs), None)
    return need.query if isinstance(need, Search) else need if isinstance(need, TableQuery) else None


def _metric(need: Need) -> str | None:
    if isinstance(need, Forecasts):
        return need.query.metric
    return need.metric if isinstance(need, Query) else need.explains if isinstance(need, Scan) else None
