"""Turn each of a framework's questions into tasks for one subject."""

from collections.abc import Iterator
from datetime import timedelta
from functools import singledispatch

from finance.companies import Company
from finance.periods import Part, Period
from finance.printing import show_period
from finance.series import Nature
from finance.sources import EARNINGS_MATERIAL, OF_A_PERIOD, RESULTS
from graph.frameworks import schema
from graph.frameworks.filings import income_lines, year_on_year
from graph.frameworks.indicators import indicators
from graph.frameworks.quotes import quoting_tasks
from graph.frameworks.schema import Metric
from graph.frameworks.subject import Subject
from graph.guidance.asking import guidance_wanted
from graph.markets import instruments
from graph.outlining.memory import recalled_queries
from graph.outlining.plain import tasks_of
from graph.planner import plan
from graph.quoting.phrasing import phrases
from graph.runs import Brief
from graph.tasks import Forecasts, Form, Need, Plot, Scan, Signal, Task
from graph.writing.wording import capitalised, say
from language.names import names_of
from language.parser import parse_request
from language.search import head_of
from query import Gap, Query, find, metric_name
from query.figures import Figure
from query.statistics.queries import MarketQuery
from query.tables import Breakdown, By, breakdowns

_PROFITS = ("net_income_attributable", "net_income_common", "net_income")


@singledispatch
def tasks_for(question: schema.Question, subject: Subject) -> Iterator[Task]:
    raise NotImplementedError(type(question))


@tasks_for.register
def _results(question: schema.Results, subject: Subject) -> Iterator[Task]:
    company, period = subject.company, subject.period
    if not (company and period):
        return
    queries = [_query(metric, company, period) for metric in question.metrics if metric.key not in subject.without]
    queries = [_profit(one, subject) if one.metric == _PROFITS[0] else one for one in queries]
    lacking = question.span == "either" and queries and isinstance(find(queries[0], subject.shelf, "en"), Gap)
    if question.span == "other" or lacking:
        other = company.calendar.to_date(period) if period.months == 3 or lacking else company.calendar.quarter(period)
        queries = [one.model_copy(update={"period": other}) for one in queries if other.key != period.key or lacking]
    explained = question.span == "period" and question.told and not question.headline
    filings = subject.sources(EARNINGS_MATERIAL, "period", company, period) if explained else []
    if queries:
        needs = year_on_year(queries, filings, subject.shelf)
        yield question.task(subject.language, Form.RESULTS, needs, told=question.told, headline=question.headline)


def _profit(query: Query, subject: Subject) -> Query:
    """A note always has a profit line. Each of these is shown under its own name."""
    options = (query.model_copy(update={"metric": key}) for key in _PROFITS)
    return next((one for one in options if isinstance(find(one, subject.shelf, "en"), Figure)), query)


@tasks_for.register
def _indicators(question: schema.Indicators, subject: Subject) -> Iterator[Task]:
    company, period = subject.company, subject.period
    filings = subject.sources(OF_A_PERIOD, "period", company, period)
    if company and period and (found := indicators(company, period, filings, question.about, subject.shelf)):
        needs = year_on_year(found[: question.most], [], subject.shelf)
        yield question.task(subject.language, Form.RESULTS, needs, told=0)


@tasks_for.register
def _story(question: schema.Story, subject: Subject) -> Iterator[Task]:
    asked = question.model_dump(include={"roles", "about", "most"})
    if not subject.sources(RESULTS, "period", subject.company, subject.period):
        asked["most"] *= 2  # With no filing, sentences take the place of its tables.
    needs = [
        Scan(sources=subject.story_sources(company), period=period, **asked)
        for company in subject.companies
        if (period := subject.period_of(company))
    ]
    yield question.task(subject.language, Form.STORY, needs, told=question.told)


@tasks_for.register
def _figures(question: schema.Figures, subject: Subject) -> Iterator[Task]:
    period, backs = subject.period, [0]
    if period and period.months == 3 and question.quarters:
        backs = [*reversed(range(question.quarters))]
    elif period and question.years > 1:  # A trend also takes in the other years that were named.
        named = (period.fiscal_year - one.fiscal_year for one in subject.periods if one.part is period.part)
        backs = sorted({*range(question.years), *named}, reverse=True)
    needs = [
        _query(metric, company, _back(company, back, question, subject) if question.years else None)
        for metric in question.metrics
        if metric.key not in subject.without
        for company in subject.companies
        for back in backs
    ]
    yield question.task(subject.language, Form.FIGURES, needs, plot=question.chart, told=question.told)


def _back(company: Company, steps: int, question: schema.Figures, subject: Subject) -> Period | None:
    period = subject.period_of(company)
    if not (period and period.months == 3 and question.quarters):
        return subject.period_of(company, steps)
    for _ in range(steps):
        period = company.calendar.previous(period)
    return period


@tasks_for.register
def _segments(question: schema.Segments, subject: Subject) -> Iterator[Task]:
    """The parts are always those of revenue, whichever metric is shown for them."""
    company, period, shelf, language = subject.company, subject.period, subject.shelf, subject.language
    filings = subject.sources(EARNINGS_MATERIAL, "period", company, period)
    found = breakdowns(company, "revenue", period, filings, shelf) if company and period else []
    found = [one for one in found if _is_found_by_name(one, subject) and not _is_by_legal_entity(one)]
    keys = (names_of(shelf).key_ending(one.words) or head_of(one, shelf) for one in subject.parse.measures)
    metric = next(filter(None, keys), "revenue") if question.named else "revenue"
    kinds = [kind for kind in By if question.named and parse_request(subject.asked, shelf).says(kind)]
    # A company's segments may be its regions or its products, but no other breakdown answers for regions.
    named = [one for one in found if set(one.kinds) & set(kinds)]
    found = named if named or By.REGION in kinds else found
    for place, breakdown in enumerate(found[: question.most]):
        queries = [Query(company=company, metric=metric, segment=name, period=period) for name in breakdown.parts]
        queries += [_query(one, company, period, name) for one in question.beside for name in breakdown.parts]
        name = capitalised(metric_name(metric, shelf, language) or metric)
        explained = filings if question.places and not place else []
        task = question.task(subject.language, Form.SEGMENTS, year_on_year(queries, explained, shelf))
        earlier = {one.kinds[:1] for one in found[:place]}
        title = say(next((one for one in breakdown.kinds if (one,) not in earlier), "by_part"), language, metric=name)
        yield task.model_copy(update={"title": title, "places": () if place else question.places})
    if not found and not question.optional:
        yield question.task(subject.language, Form.SEGMENTS, [])


def _is_by_legal_entity(breakdown: Breakdown) -> bool:
    """A table of guarantors and their eliminations adds up to revenue too."""
    return not breakdown.kinds and any(one.fact.quantity.value < 0 for one in breakdown.cells)


def _is_found_by_name(breakdown: Breakdown, subject: Subject) -> bool:
    """A segment's name may lead to another table's revenue, such as its sales to other segments."""
    queries = (_query(Metric(key="revenue"), subject.company, subject.period, name) for name in breakdown.parts)
    found = (find(query, subject.shelf, subject.language) for query in queries)
    return all(
        abs(one.quantity.value - cell.fact.quantity.value) * 20 <= abs(cell.fact.quantity.value)
        for one, cell in zip(found, breakdown.cells, strict=True)
        if isinstance(one, Figure)
    )


@tasks_for.register
def _lines(question: schema.Lines, subject: Subject) -> Iterator[Task]:
    if needs := income_lines(subject.company, subject.period, question.about or phrases("unusual"), subject.shelf):
        yield question.task(subject.language, Form.LINES, needs)


@tasks_for.register
def _expectations(question: schema.Expectations, subject: Subject) -> Iterator[Task]:
    if needs := guidance_wanted(question, subject):
        yield question.task(subject.language, Form.EXPECTATIONS, needs, told=question.told)


@tasks_for.register
def _estimates(question: schema.Estimates, subject: Subject) -> Iterator[Task]:
    metrics = [Metric(key=key) for key in subject.parse.keys] or question.metrics
    # Named with a metric, a period is the one forecast. Alone, it is the one reported, and later ones are wanted.
    period = subject.period if subject.parse.periods and subject.parse.keys else None
    after = subject.period.end if subject.period and not period else None
    needs = [Forecasts(query=_query(metric, subject.company, period), after=after) for metric in metrics]
    yield question.task(subject.language, Form.ESTIMATES, needs)


@tasks_for.register
def _quotes(question: schema.Quotes, subject: Subject) -> Iterator[Task]:
    yield from quoting_tasks(question, subject)


@tasks_for.register
def _prices(question: schema.Prices, subject: Subject) -> Iterator[Task]:
    companies = _instruments(question.of, subject)
    settings: dict[str, object] = {"picture": question.chart, "months": question.months}
    if len(companies) > 1 and not subject.periods and (days := subject.last_days()):
        end = min(days.values())  # Series that are set side by side end on one day, and a monthly one with its month.
        monthly = set(companies) & set(instruments(subject.shelf, Nature.MACRO))
        settings["end"] = (end + timedelta(1)).replace(day=1) - timedelta(1) if monthly else end
    needs = [
        _market_query(statistic, company, subject, question.days).model_copy(update=settings)
        for company in companies
        for statistic in question.statistics
    ]
    if needs:
        yield question.task(
            subject.language, Form.MARKETS, needs, plot=Plot.PRICES if question.chart else None, told=question.told
        )


@tasks_for.register
def _ask(question: schema.Ask, subject: Subject) -> Iterator[Task]:
    """A sub-question in words is planned as a request of its own would be."""
    period = show_period(subject.period, subject.language, dates=False) if subject.period else ""
    for company in subject.companies or (None,):
        text = question.question(subject.language, company=company.name if company else "", period=period)
        planned = plan(Brief(question=text), subject.shelf)
        for task in tasks_of(planned, False, subject.shelf):
            yield question.task(subject.language, task.form, task.needs, plot=task.plot)


@tasks_for.register
def _changes(question: schema.Changes, subject: Subject) -> Iterator[Task]:
    if subject.last and subject.company:
        recalled = recalled_queries(subject.last, subject.company, subject.shelf)
        needs = [query for _, queries in recalled for query in queries]
        yield question.task(
            subject.language, Form.CHANGES, needs, recalled=tuple((queries[0], figure) for figure, queries in recalled)
        )


@tasks_for.register
def _risk(question: schema.Risk, subject: Subject) -> Iterator[Task]:
    above = question.above is not None
    limit = question.above if above else question.below
    margin = (limit if isinstance(limit, float) else 0) + (question.by if above else -question.by)
    positive = ("figure", "limit").index(question.positive) if question.positive else None
    if question.figure and question.figure.key in subject.without:
        return
    if question.annual and subject.period and subject.period.part is not Part.YEAR:
        return
    for company in _instruments(question.of, subject):
        unless = _query(question.unless, company, subject.period_of(company)) if question.unless else None
        says = question.says(subject.language) if question.says else ""
        signal = Signal(says=says, above=above, margin=margin, unless=unless, positive=positive)
        needs: list[Need] = [_market_query(question.statistic, company, subject)] if question.statistic else []
        needs += [
            _query(one, company, subject.period_of(company))
            for one in (question.figure, limit)
            if isinstance(one, Metric)
        ]
        yield question.task(
            subject.language, Form.RISK, [*needs, *filter(None, [unless])], signal=signal, action=question.action
        )


def _query(metric: Metric, company: Company | None, period: Period | None, segment: str = "") -> Query:
    return Query(
        company=company,
        metric=metric.key,
        segment=segment,
        period=period,
        operation=metric.operation,
        measure=metric.measure,
    )


def _instruments(which: schema.Instruments, subject: Subject) -> list[Company]:
    allowed = subject.companies if which == "all" else instruments(subject.shelf, Nature.MACRO)
    return [company for company in subject.companies if company in allowed]


def _market_query(
    statistic: str, company: Company, subject: Subject, days: tuple[int, int] | None = None
) -> MarketQuery:
    start, end = (subject.periods[0].start, subject.periods[-1].end) if subject.periods else (None, None)
    if days and end:
        start, end = (start or end) + timedelta(days[0]), (end if days[1] >= 0 else start or end) + timedelta(days[1])
    return MarketQuery(company=company, statistic=statistic, start=start, end=end)
