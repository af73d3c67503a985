"""The sub-questions of a request that names what it wants, and so needs no framework."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse

from finance.facts import Basis
from graph.plan import Plan
from graph.tasks import Form, Outline, Plot, Search, Task
from query import Operation, Query, forecasts
from storage.shelf import Shelf

_QUOTES = 3


def shelf_for(plan: Plan, shelf: Shelf) -> Shelf:
    """Narrow the shelf to the date and files that the request names. It is never widened."""
    if plan.as_of:
        shelf = shelf.narrowed(as_of=min(plan.as_of, shelf.access.as_of or plan.as_of))
    names = tuple(name for name in plan.sources if not shelf.access.names or name in shelf.access.names)
    return shelf.narrowed(names=names) if names else shelf


def outline_of(plan: Plan, report: bool, shelf: Shelf) -> Outline:
    tasks = () if plan.choices else tuple(tasks_of(plan, report, shelf))
    return Outline(
        language=plan.language, tasks=tasks, single=plan.single, missing=tuple(gap.text for gap in plan.gaps)
    )


def tasks_of(plan: Plan, report: bool, shelf: Shelf) -> Iterator[Task]:
    if plan.queries:
        for queries in _by_length(tuple(_as_levels(plan.queries)) if plan.searches else plan.queries):
            plot = Plot.FITTING if plan.chart or (report and len(queries) > 1) else None
            yield Task(
                form=Form.FIGURES, section="financials", needs=queries, plot=plot, optional=plan.in_words and not report
            )
    for table in plan.tables:
        yield Task(form=Form.TABLE, section="financials", needs=(table,))
    if plan.markets:
        drawn = report or plan.chart or any(query.picture for query in plan.markets)
        yield Task(form=Form.MARKETS, section="market", needs=plan.markets, plot=Plot.PRICES if drawn else None)
    guessed = [query for query in plan.queries if query.basis is Basis.FORECAST]
    if (
        guessed
        and plan.question
        and not plan.searches
        and not any(forecasts(one, shelf, plan.language) for one in guessed)
    ):
        # Guidance is often given in words, or as a change on the last, and so is no stored figure.
        yield Task(form=Form.QUOTES, section="statements", needs=(Search(query=plan.question, most=2),), optional=True)
    for query in (*plan.searches, *plan.wanted):
        search = Search(query=query, most=_QUOTES - (query in plan.wanted), asked=True)
        yield Task(form=Form.QUOTES, section="statements", needs=(search,))
    for query in plan.perhaps:
        yield Task(form=Form.QUOTES, section="statements", needs=(Search(query=query, most=2),), optional=True)


def _by_length(queries: tuple[Query, ...]) -> list[tuple[Query, ...]]:
    """Put a run of quarters in a table of its own, apart from longer periods of the same line."""

    def is_quarter(query: Query) -> bool:
        return bool(query.period and query.period.months == 3)

    quarters, others = tuple(filter(is_quarter, queries)), tuple(filterfalse(is_quarter, queries))
    mixed = {(one.metric, one.row) for one in quarters} & {(one.metric, one.row) for one in others if one.period}
    return [others, quarters] if mixed and len({one.period for one in quarters}) > 1 else [queries]


def _as_levels(queries: Sequence[Query]) -> Iterable[Query]:
    """Replace each change with the levels at its two ends. Their sentence states the change."""
    levels: dict[str, Query] = {}
    for query in queries:
        ends = [query]
        if query.operation is Operation.CHANGE and query.period:
            periods = (*(query.over or [query.period.year_earlier()]), query.period)
            ends = [
                query.model_copy(update={"operation": Operation.LEVEL, "over": (), "period": one}) for one in periods
            ]
        levels |= {one.model_dump_json(): one for one in ends}
    return levels.values()
