"""Turn a framework's question for sentences into scans of the sources that speak of its subject."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from finance.companies import Company
from finance.periods import Part, Period
from finance.printing import show_period
from finance.sources import Source
from graph.frameworks.filings import revenue_of
from graph.frameworks.schema import Quotes
from graph.frameworks.subject import Subject
from graph.tasks import Form, Scan, Search, Task
from graph.writing.wording import say

_COMPARED = 3  # earlier sentences, among which the one most like the later is found


def quoting_tasks(question: Quotes, subject: Subject) -> Iterator[Task]:
    if question.each == "period" and len(subject.periods) > 1:
        yield from _before_and_after(question, subject)
        return
    needs, sources = [], []
    for company in subject.companies or (None,):
        period = subject.period_of(company) if company else subject.period
        held = subject.sources(question.sources, question.when, company, period)
        groups = [[source] for source in held] if question.each == "source" else [held]
        needs += [_scan(question, group, subject, company, period) for group in groups if group]
        sources += held
    fallback = None
    if question.search and sources:
        query = question.search(sources[0].identity.language)
        fallback = Search(query=query, sources=_fingerprints(sources), most=question.most)
    yield question.task(subject.language, Form.QUOTES, needs, fallback=fallback, action=question.action)


def _before_and_after(question: Quotes, subject: Subject) -> Iterator[Task]:
    """Quote each period's best kind of source, and compare the later with all of the earlier period's sources."""
    ends = subject.periods[0], subject.periods[-1]
    held = [subject.sources(question.sources, question.when, subject.company, period) for period in ends]
    scans = [
        _scan(question, [one for one in group if one.identity.kind is group[0].identity.kind], subject, None, period)
        for period, group in zip(ends, held, strict=True)
    ]
    if all(held):
        earlier, later = scans
        needs = [
            earlier.model_copy(update={"most": _COMPARED}),
            later.model_copy(update={"earlier": _fingerprints(held[0])}),
        ]
        yield question.task(subject.language, Form.WORDING, needs)
        return
    for period, scan in zip(ends, scans, strict=True):
        task = question.task(subject.language, Form.QUOTES, [scan] if scan.sources else [])
        label = show_period(period, subject.language, dates=False)
        yield task.model_copy(update={"title": say("titled", subject.language, title=task.title, detail=label)})


def _scan(
    question: Quotes, sources: Sequence[Source], subject: Subject, company: Company | None, period: Period | None
) -> Scan:
    revenue = revenue_of(company, period, subject.shelf) if question.least else None
    names = company.names if company else ()
    about = [
        phrase.replace("{company}", name.lower().rstrip(".") + "*")
        for phrase in question.about
        for name in (names if "{company}" in phrase else [""])
    ]
    return Scan(
        sources=_fingerprints(sources),
        about=tuple(about),
        # A filing goes over the year before as well.
        prefer=(*question.prefer, *([str(period.fiscal_year)] if period and question.when == "period" else [])),
        years=_years(question.years, period) if period else (),
        least=revenue.quantity.value * Decimal(str(question.least)) / 100 if revenue else Decimal(0),
        **question.model_dump(include={"cues", "unless", "most", "figure", "trim", "headline"}),
    )


def _years(which: str, period: Period) -> tuple[int, ...]:
    """By the company's label and by the calendar, as a filing uses both."""
    own = {period.fiscal_year, period.end.year, (period.start or period.end).year}
    over = period.part in (Part.YEAR, Part.Q4)
    years = {
        "any": set(),
        "period": own,
        "both": own | {min(own) - 1},
        "ahead": {period.fiscal_year + 1, period.fiscal_year + 2} | (set() if over else own),
    }
    return tuple(sorted(years[which]))


def _fingerprints(sources: Sequence[Source]) -> tuple[str, ...]:
    return tuple(source.fingerprint for source in sources)
