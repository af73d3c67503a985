"""Turn each of a framework's questions into tasks for one subject."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import singledispatch
from typing import Any

from finance.companies import Company
from finance.facts import Aspect, Basis, Statement
from finance.periods import Part, Period
from finance.printing import show_period
from finance.series import Nature
from finance.sources import Kind, Source, StoredFact
from graph.frameworks import schema
from graph.frameworks.filings import segment_tables, year_on_year
from graph.frameworks.schema import FILINGS, Metric
from graph.frameworks.subject import Subject, period_covered
from graph.markets import instruments
from graph.markets.wants import MarketWant
from graph.outlining.memory import recalled_wants
from graph.outlining.plain import tasks_of
from graph.planner import plan
from graph.quoting.phrasing import any_of, phrases
from graph.runs import Brief
from graph.tasks import Forecasts, Form, Need, Plot, Scan, Search, Signal, Task
from graph.writing.wording import say
from review.claims import Figure
from review.figures import Operation, Want, find
from storage.series import series_of

_FORECASTERS = (
    Kind.EARNINGS_RELEASE,
    Kind.TRANSCRIPT,
    Kind.CURRENT_REPORT,
    Kind.BROKER_NOTE,
    Kind.TEAM_NOTE,
    Kind.OTHER,
)
_MOST_FORECASTS = 12


@singledispatch
def tasks_for(question: schema.Question, subject: Subject) -> Iterator[Task]:
    raise NotImplementedError(type(question))


@tasks_for.register
def _results(question: schema.Results, subject: Subject) -> Iterator[Task]:
    company, period = subject.company, subject.period
    if company and period and question.span == "other":
        other = company.calendar.to_date(period) if period.months == 3 else company.calendar.quarter(period)
        period = other if other.key != period.key and period.part is not Part.YEAR else None
    if not (company and period):
        return
    filings = subject.sources(FILINGS, "period", company, period) if question.span == "period" else []
    needs = year_on_year([_want(metric, company, period) for metric in question.metrics], filings, subject.shelf)
    yield _task(question, subject, Form.RESULTS, needs, told=question.told)


@tasks_for.register
def _figures(question: schema.Figures, subject: Subject) -> Iterator[Task]:
    needs = [
        _want(metric, company, subject.period_of(company, back) if question.years else None)
        for metric in question.metrics
        for company in subject.companies
        for back in reversed(range(question.years if subject.period and question.years else 1))
    ]
    yield _task(question, subject, Form.FIGURES, needs, plot=question.chart, told=question.told)


@tasks_for.register
def _segments(question: schema.Segments, subject: Subject) -> Iterator[Task]:
    """The first breakdown in the period's filings whose parts make up the company's revenue."""
    company, period = subject.company, subject.period
    whole = find(Want(company=company, metric="revenue", period=period), subject.shelf, subject.language)
    if not (company and period and isinstance(whole, Figure)):
        return
    for table in segment_tables(company, period, subject.sources(FILINGS, "period", company, period), subject.shelf):
        if len(table) > 1 and abs(sum(table.values()) - whole.quantity.value) <= whole.quantity.value / 20:
            needs = [
                Want(company=company, metric="revenue", qualifier=name, period=one)
                for name in sorted(table, key=table.__getitem__, reverse=True)
                for one in (period, period.year_earlier())
            ]
            yield _task(question, subject, Form.RESULTS, needs, told=2)
            return


@tasks_for.register
def _lines(question: schema.Lines, subject: Subject) -> Iterator[Task]:
    """The income statement's rows that have one of the words, and that matter in either year."""
    company, period = subject.company, subject.period
    whole = find(Want(company=company, metric="revenue", period=period), subject.shelf, subject.language)
    if not (period and isinstance(whole, Figure) and isinstance(whole.support, StoredFact)):
        return
    periods, revenue = (period, period.year_earlier()), whole.support
    labels = dict.fromkeys(
        stored.fact.label
        for stored in subject.shelf.facts(company, source=revenue.source.fingerprint)
        if stored.fact.statement is Statement.INCOME
        and stored.fact.period.key in [one.key for one in periods]
        and abs(stored.fact.quantity.value) * 100 >= whole.quantity.value
        and any_of(question.about).search(stored.fact.label)
    )
    needs = [
        Want(company=company, metric=label, period=one, statement=Statement.INCOME)
        for label in labels
        for one in periods
    ]
    yield _task(question, subject, Form.RESULTS, needs, told=0)


@tasks_for.register
def _expectations(question: schema.Expectations, subject: Subject) -> Iterator[Task]:
    """Whatever anyone forecast for the period, beside what came."""
    company, period = subject.company, subject.period
    if not (company and period):
        return
    named = {mention.key for mention in subject.reading.metrics}
    wants: dict[object, Want] = {}
    guides = []
    for source in subject.shelf.sources(company):
        covered = period_covered(source)
        if source.identity.kind not in _FORECASTERS or (covered and not 0 < (period.end - covered.end).days < 730):
            continue
        for stored in subject.shelf.facts(company, source=source.fingerprint):
            fact = stored.fact
            if (
                fact.basis is Basis.FORECAST
                and fact.item
                and fact.period.key == period.key
                and fact.aspect is not Aspect.SHARE
            ):
                key = fact.item.removeprefix("reported_")
                operation = Operation.GROWTH if fact.aspect is Aspect.CHANGE else Operation.LEVEL
                want = _want(
                    Metric(key=key, measure=fact.measure, operation=operation), company, period, fact.segment or ""
                )
                if not named or key in named:
                    wants[key, fact.segment, fact.measure, operation] = want
                    guides.append(source)
    chosen = sorted(wants.values(), key=lambda want: want.operation is not Operation.LEVEL)[:_MOST_FORECASTS]
    needs: list[Need] = [need for want in chosen for need in (want, Forecasts(want=want))]
    if any(want.qualifier for want in chosen):
        for source in dict.fromkeys([*subject.sources(FILINGS, "period", company, period), *guides]):
            needs.append(
                Scan(sources=(source.fingerprint,), about=phrases("recasts"), cues=phrases("segments"), most=1)
            )
    yield _task(question, subject, Form.EXPECTATIONS, needs)


@tasks_for.register
def _estimates(question: schema.Estimates, subject: Subject) -> Iterator[Task]:
    metrics = [Metric(key=mention.key) for mention in subject.reading.metrics] or question.metrics
    # Named with a metric, a period is the one forecast. Alone, it is the one reported, and later ones are wanted.
    period = subject.period if subject.reading.periods and subject.reading.metrics else None
    after = subject.period.end if subject.period and not period else None
    needs = [Forecasts(want=_want(metric, subject.company, period), after=after) for metric in metrics]
    yield _task(question, subject, Form.ESTIMATES, needs)


@tasks_for.register
def _quotes(question: schema.Quotes, subject: Subject) -> Iterator[Task]:
    apart = question.each == "period" and len(subject.periods) > 1
    for period in subject.periods if apart else (subject.period,):
        groups = [
            subject.sources(question.sources, question.when, company, period)
            for company in subject.companies or (None,)
        ]
        if question.each == "source":
            groups = [[source] for group in groups for source in group]
        words = question.model_dump(include={"about", "cues", "unless", "most"})
        # A filing goes over the year before as well.
        prefer = (*question.prefer, *([str(period.fiscal_year)] if period and question.when == "period" else []))
        needs = [Scan(sources=_fingerprints(group), prefer=prefer, **words) for group in groups if group]
        sources = [source for group in groups for source in group]
        fallback = None
        if question.search and sources:
            query = question.search(sources[0].identity.language)
            fallback = Search(query=query, sources=_fingerprints(sources), most=question.most)
        task = _task(question, subject, Form.QUOTES, needs, fallback=fallback, action=question.action)
        if period and apart:
            label = show_period(period, subject.language, dates=False)
            task = task.model_copy(update={"title": say("titled", subject.language, title=task.title, detail=label)})
        yield task


@tasks_for.register
def _prices(question: schema.Prices, subject: Subject) -> Iterator[Task]:
    companies = _instruments(question.of, subject)
    settings: dict[str, object] = {"picture": question.chart, "months": question.months}
    if len(companies) > 1 and not subject.periods:  # Series that are set side by side end on one day.
        ends = [[stored.series.day(-1) for stored in series_of(subject.shelf, company)] for company in companies]
        settings["end"] = min((max(days) for days in ends if days), default=None)
    needs = [
        _market_want(statistic, company, subject, question.days).model_copy(update=settings)
        for company in companies
        for statistic in question.statistics
    ]
    if needs:
        yield _task(
            question, subject, Form.MARKETS, needs, plot=Plot.PRICES if question.chart else None, told=question.told
        )


@tasks_for.register
def _ask(question: schema.Ask, subject: Subject) -> Iterator[Task]:
    """A sub-question in words is planned as a request of its own would be."""
    period = show_period(subject.period, subject.language, dates=False) if subject.period else ""
    for company in subject.companies or (None,):
        text = question.question(subject.language, company=company.name if company else "", period=period)
        planned = plan(Brief(question=text), subject.shelf)
        for task in tasks_of(planned, report=False):
            yield _task(question, subject, task.form, task.needs, plot=task.plot)


@tasks_for.register
def _changes(question: schema.Changes, subject: Subject) -> Iterator[Task]:
    if subject.last and subject.company:
        recalled = recalled_wants(subject.last, subject.company, subject.shelf)
        needs = [want for _, wants in recalled for want in wants]
        yield _task(
            question, subject, Form.CHANGES, needs, recalled=tuple((wants[0], figure) for figure, wants in recalled)
        )


@tasks_for.register
def _risk(question: schema.Risk, subject: Subject) -> Iterator[Task]:
    above = question.above is not None
    limit = question.above if above else question.below
    margin = (limit if isinstance(limit, float) else 0) + (question.by if above else -question.by)
    signal = Signal(says=question.says(subject.language), above=above, margin=margin)
    for company in _instruments(question.of, subject):
        needs: list[Need] = [_market_want(question.statistic, company, subject)] if question.statistic else []
        needs += [
            _want(one, company, subject.period_of(company))
            for one in (question.figure, limit)
            if isinstance(one, Metric)
        ]
        yield _task(question, subject, Form.RISK, needs, signal=signal, action=question.action)


def _task(question: schema.Question, subject: Subject, form: Form, needs: Sequence[Need], **rest: Any) -> Task:
    title = question.title(subject.language)
    shared = question.model_dump(include={"section", "weight", "optional"})
    return Task(form=form, needs=tuple(needs), title=title, **shared, **rest)


def _want(metric: Metric, company: Company | None, period: Period | None, qualifier: str = "") -> Want:
    return Want(
        company=company,
        metric=metric.key,
        qualifier=qualifier,
        period=period,
        operation=metric.operation,
        measure=metric.measure,
    )


def _instruments(which: schema.Instruments, subject: Subject) -> list[Company]:
    allowed = subject.companies if which == "all" else instruments(subject.shelf, Nature.MACRO)
    return [company for company in subject.companies if company in allowed]


def _market_want(statistic: str, company: Company, subject: Subject, days: tuple[int, int] | None = None) -> MarketWant:
    start, end = (subject.periods[0].start, subject.periods[-1].end) if subject.periods else (None, None)
    if days and end:
        start, end = (start or end) + timedelta(days[0]), (end if days[1] >= 0 else start or end) + timedelta(days[1])
    return MarketWant(company=company, statistic=statistic, start=start, end=end)


def _fingerprints(sources: Sequence[Source]) -> tuple[str, ...]:
    return tuple(source.fingerprint for source in sources)
