"""Reviewers' comments on a report's shape: its charts and sections. The planner reads those on its figures."""

import re
from collections.abc import Sequence

from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Forecasts, Need, Outline, Scan, Task
from graph.writing.template import template_of
from review.figures import Want
from review.reading import read
from storage.shelf import Shelf

_CLAUSE_END = re.compile(r"[.;,!。；，！\n]| and (?=add|also|chart)")


def revised(outline: Outline, comments: Sequence[str], shelf: Shelf) -> Outline:
    tasks, charts = list(outline.tasks), True
    for clause in (clause for comment in comments for clause in _CLAUSE_END.split(comment) if clause.strip()):
        reading = read(clause, shelf)
        removes = reading.says("remove") or bool(any_of(phrases("removals"), whole=True).match(clause.strip()))
        if reading.says("chart"):
            charts = not removes
        elif removes and outline.framework:
            metrics = {mention.key for mention in reading.metrics}
            tasks = [_without(metrics, task) for task in tasks if metrics or not _is_named(task, clause, shelf)]
    if not charts:
        tasks = [task.model_copy(update={"plot": None}) for task in tasks]
    return outline.model_copy(update={"tasks": tuple(tasks)})


def _is_named(task: Task, comment: str, shelf: Shelf) -> bool:
    headings = [heading for heading in template_of(shelf).sections if task.section in heading.holds]
    names = [task.title, task.section, *(heading.text(language) for heading in headings for language in ("en", "zh"))]
    return bool(any_of(tuple(name.lower().removesuffix("s") for name in names), whole=True).search(comment))


def _without(metrics: set[str], task: Task) -> Task:
    needs = tuple(need for need in task.needs if _metric(need) not in metrics)
    if len(needs) == len(task.needs):
        return task
    return task.model_copy(update={"needs": () if task.signal else needs, "optional": True})


def _metric(need: Need) -> str | None:
    if isinstance(need, Forecasts):
        return need.want.metric
    return need.metric if isinstance(need, Want) else need.explains if isinstance(need, Scan) else None
