"""The sub-questions of a request that names what it wants, and so needs no framework."""

from collections.abc import Iterator

from graph.plan import Plan
from graph.tasks import Form, Outline, Plot, Search, Task
from storage.shelf import Shelf

_QUOTES = {False: 3, True: 5}  # in a look-up, and in a report


def shelf_for(plan: Plan, shelf: Shelf) -> Shelf:
    """Less what the request rules out. A request can narrow what its asker may see, and never widen it."""
    if plan.as_of:
        shelf = shelf.narrowed(as_of=min(plan.as_of, shelf.access.as_of or plan.as_of))
    names = tuple(name for name in plan.sources if not shelf.access.names or name in shelf.access.names)
    return shelf.narrowed(names=names) if names else shelf


def outline_of(plan: Plan, report: bool) -> Outline:
    tasks = () if plan.choices else tuple(tasks_of(plan, report))
    return Outline(
        language=plan.language, tasks=tasks, single=plan.single, missing=tuple(gap.text for gap in plan.gaps)
    )


def tasks_of(plan: Plan, report: bool) -> Iterator[Task]:
    if plan.wants:
        plot = Plot.FITTING if plan.chart or (report and len(plan.wants) > 1) else None
        yield Task(form=Form.FIGURES, section="financials", needs=plan.wants, plot=plot)
    if plan.markets:
        drawn = report or plan.chart or any(want.picture for want in plan.markets)
        yield Task(form=Form.MARKETS, section="market", needs=plan.markets, plot=Plot.PRICES if drawn else None)
    for query in plan.searches:
        yield Task(form=Form.QUOTES, section="statements", needs=(Search(query=query, most=_QUOTES[report]),))
