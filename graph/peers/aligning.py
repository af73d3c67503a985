"""Make a comparison of companies one table, on periods that end together."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from finance.companies import Company
from finance.language import Language
from finance.periods import QUARTERS, SHAPES, Part, Period
from finance.printing import show_date
from graph.peers.wording import say
from graph.tasks import Form, Outline, Task
from graph.writing.wording import listed
from language.parses import Parse
from query import Operation, Query, find, periods_held
from query.figures import Calculation, Figure
from query.metrics import metrics_of
from storage.shelf import Shelf

_TOGETHER = 45  # days: a retailer's year to January is set against the calendar year as it stands
_TRIED = 12  # closing dates, from the latest back
_BARE_YEAR = "0123456789年度"


def as_peers(outline: Outline, parse: Parse, shelf: Shelf) -> Outline:
    """Gather the tasks that have one figure for each company into one peer table.

    They keep their sentences and charts.
    """
    compared = [task for task in outline.tasks if _compares(task)]
    queries = [query for task in sorted(compared, key=lambda task: bool(task.title)) for query in _queries(task)]
    if not queries or outline.single:
        return outline
    language = outline.language
    # A year alone means one calendar for all, in a table. One figure for "2023" stays each company's own.
    tabled = len(set(map(topic_of, queries))) > 1
    bare = all(not parse.text[one.start : one.end].strip(_BARE_YEAR) for one in parse.periods)
    movable = not parse.periods or (tabled and bare and len(parse.periods) == 1)
    movable = movable and not parse.says("latest_quarter", "single_quarter", "ytd")
    together, notes = aligned(queries, movable, bool(parse.periods), shelf, language)
    moved = dict(zip(map(id, queries), together, strict=True))
    tasks = [
        task.model_copy(update={"form": Form.LEADERS, "needs": tuple(moved[id(need)] for need in task.needs)})
        if task in compared
        else task
        for task in outline.tasks
    ]
    named = [company for one in parse.companies for company in one.candidates[:1]]
    needs = tuple(_grid(together, named))
    table = Task(form=Form.PEERS, section=compared[0].section, needs=needs, weight=0, optional=True)
    if len(needs) > 2:
        tasks.insert(outline.tasks.index(compared[0]), table)
    title, kept = outline.title, outline.notes
    if outline.framework and any(
        one.period != moved[id(one)].period for one in queries
    ):  # Its title and first note name one company's fiscal year.
        names = listed((company.called(language) for one in queries if (company := one.company)), language)
        title, kept = say("title", language, companies=names), kept if parse.periods else kept[1:]
    return outline.model_copy(update={"tasks": tuple(tasks), "title": title, "notes": (*kept, *notes)})


def aligned(
    queries: Sequence[Query], movable: bool, named: bool, shelf: Shelf, language: Language
) -> tuple[list[Query], list[str]]:
    """Move the queries to periods that end together.

    Returns them with notes. `named` means that a year was asked for.
    """
    periods, notes = _periods(queries, movable, named, shelf, language)
    return [_moved(query, periods.get(query.company), shelf) for query in queries], notes


def topic_of(query: Query) -> tuple[object, ...]:
    """Equal for the queries that ask one thing of different companies."""
    inputs = map(topic_of, query.inputs.values())
    return query.metric, query.segment, query.row, query.expression, query.operation, query.measure, *inputs


def _grid(queries: Sequence[Query], named: Sequence[Company]) -> Iterator[Query]:
    """Row by row, with the companies in the order in which they were named, and a query for every cell."""
    asked = {(query.company, topic_of(query)): query for query in reversed(queries)}
    periods = {query.company: query.period for query in reversed(queries)}
    for topic, like in {topic_of(query): query for query in queries}.items():
        for company in dict.fromkeys([*(one for one in named if one in periods), *periods]):
            if (company, topic) in asked:
                yield asked[company, topic]
            elif not (like.inputs or like.segment or like.over):
                yield like.model_copy(update={"company": company, "period": periods[company]})


def _queries(task: Task) -> list[Query]:
    return [need for need in task.needs if isinstance(need, Query)]


def _compares(task: Task) -> bool:
    """Whether a task has one figure for each of several companies. Queries by row do not count, as rows' ids differ."""
    queries = _queries(task)
    cells = Counter((query.company, topic_of(query)) for query in queries)
    companies = {query.company for query in queries}
    whole = len(queries) == len(task.needs) and not any(query.row for query in queries)
    return task.form is Form.FIGURES and whole and len(companies - {None}) > 1 and max(cells.values()) == 1


def _periods(
    queries: Sequence[Query], movable: bool, named: bool, shelf: Shelf, language: Language
) -> tuple[dict[Company | None, Period], list[str]]:
    """The period to which each company's figures move, if they do, and what the reader should know of that."""
    probes: dict[Company | None, Query] = {}
    own: dict[Company | None, Period] = {}
    for query in (one for one in queries if not _is_priced(one, shelf)):
        if query.company not in own or own[query.company].instant:
            probe = query.model_copy(update={"calendarised": True})
            if isinstance(found := find(probe, shelf, "en"), Figure):
                probes[query.company], own[query.company] = probe, found.period
    ends = [period.end for period in own.values()]
    apart = (max(ends) - min(ends)).days if ends else 0
    if apart <= _TOGETHER and len({period.months for period in own.values()} - {0}) < 2:
        return {}, []
    months = round(apart / 30.4)
    if not movable or (named and any(period.months not in (0, 12) for period in own.values())):
        return {}, [say("unaligned", language, months=months)] if apart > _TOGETHER else []
    if not named:
        ends = [one.end for probe in probes.values() for one in periods_held(probe, shelf) if one.part in SHAPES]
        ends = sorted(
            (end for end in set(ends) if (end - min(one.end for one in own.values())).days < 370), reverse=True
        )
    else:
        ends = sorted(set(ends), key=lambda end: (end.month != 12, -sum(one.month == end.month for one in ends), end))
    fitting = list(_fitting(ends[:_TRIED], probes, shelf))
    if not fitting:
        years = {company: _last_year(probe, shelf) for company, probe in probes.items() if not named}
        oldest = min((year.end for year in years.values() if year), default=date.min)
        nearest = {one: year.year_earlier(round((year.end - oldest).days / 365)) for one, year in years.items() if year}
        periods = {
            company: _if_stored(probes[company], year, shelf) or years[company] or year
            for company, year in nearest.items()
        }
        ends = [period.end for period in (own | periods).values()]
        apart = (max(ends) - min(ends)).days
        return periods, [say("cannot_align", language, months=round(apart / 30.4))] if apart > _TOGETHER else []
    # Printed quarters beat an estimate, unless they are a year older.
    exact = (one for one in fitting if not one[2] and abs((one[0] - fitting[0][0]).days) < 360 and not named)
    end, periods, _ = next(exact, fitting[0])
    differ = len({company.calendar.year_end_month for company in periods if company}) > 1
    return periods, [say("aligned", language, day=show_date(end, language))] if differ else []


def _fitting(
    ends: Sequence[date], probes: Mapping[Company | None, Query], shelf: Shelf
) -> Iterator[tuple[date, dict[Company | None, Period], bool]]:
    """The dates to which every company has twelve months, with those periods and whether any is an estimate."""
    for end in ends:
        periods: dict[Company | None, Period] = {company: _twelve_months(company, end) for company in probes if company}
        found = [find(_over(probes[company], period), shelf, "en") for company, period in periods.items()]
        if all(isinstance(one, Figure) for one in found):
            yield end, periods, any(isinstance(one, Figure) and is_estimate(one) for one in found)


def is_estimate(figure: Figure) -> bool:
    """Whether it rests on twelve months that were weighted from two fiscal years."""
    if not isinstance(figure.support, Calculation):
        return False
    inputs = figure.support.inputs.values()
    weighted = figure.period.part is Part.TRAILING_YEAR and all(one.period.part is Part.YEAR for one in inputs)
    return weighted or any(map(is_estimate, inputs))


def _twelve_months(company: Company, end: date) -> Period:
    """The twelve months to the company's quarter end that is nearest to a date."""
    calendar = company.calendar
    closes = (calendar.period(year, part).end for year in range(end.year - 1, end.year + 2) for part in QUARTERS)
    return calendar.ending(min(closes, key=lambda close: abs(close - end)), 12)


def _last_year(query: Query, shelf: Shelf) -> Period | None:
    years = [one.fiscal_year for one in periods_held(query, shelf) if one.part is Part.YEAR]
    return query.company.calendar.period(years[-1]) if query.company and years else None


def _if_stored(query: Query, period: Period, shelf: Shelf) -> Period | None:
    return period if isinstance(find(_over(query, period), shelf, "en"), Figure) else None


def _moved(query: Query, period: Period | None, shelf: Shelf) -> Query:
    """The query for the shared period or, if that has no figure, for the nearest fiscal year."""
    query = query.model_copy(update={"calendarised": True})
    if (
        period is None
        or query.operation in (Operation.AVERAGE, Operation.SUM, Operation.CAGR)
        or _is_priced(query, shelf)
    ):
        return query
    assert query.company
    years = [query.company.calendar.period(period.fiscal_year - back) for back in (1, 0)]
    nearest = [period, *sorted(years, key=lambda year: abs(year.end - period.end))]
    tried = [_over(query, one) for one in nearest]
    return next((one for one in tried if isinstance(find(one, shelf, "en"), Figure)), tried[0])


def _over(query: Query, period: Period) -> Query:
    inputs = {name: part.model_copy(update={"calendarised": True}) for name, part in query.inputs.items()}
    return query.model_copy(update={"period": period, "over": (), "inputs": inputs})


def _is_priced(query: Query, shelf: Shelf) -> bool:
    """Whether it is a multiple, which is dated by its price and so needs no aligning."""
    return "price" in metrics_of(shelf).names_behind(query.metric)
