"""Which tracks a framework's question about expectations wants."""

from typing import Literal

from finance.periods import SHAPES, Period
from graph.frameworks.subject import Subject
from query.guidance import GuidanceQuery

When = Literal["period", "ahead", "earlier"]


def guidance_wanted(when: When, subject: Subject) -> list[GuidanceQuery]:
    """For the period itself, for those that were still to come when it was reported, or for those before it."""
    company, period, parse = subject.company, subject.period, subject.parse
    if company is None:
        return []
    # In a wider note, a metric that is named is wanted besides the rest.
    narrows = parse.says("guidance")
    names = tuple(one.words for one in parse.measures if not one.key) if narrows else ()
    query = GuidanceQuery(company=company, metrics=tuple(parse.keys) if narrows else (), names=names)
    if period is None:
        return [query] if when == "period" else []
    if when == "ahead":
        return [query.model_copy(update={"after": period.end, "given_by": period.end})]
    if when == "period":
        return [query.model_copy(update={"periods": _ending_with(period, subject)})]
    spans = any(one.until for one in parse.periods) or parse.says("since", "series", "quarterly")
    if not (spans or not (parse.periods or parse.says("latest_quarter", "latest_year"))):
        return []
    first = subject.periods[0].start if parse.periods and len(subject.periods) > 1 else None
    return [query.model_copy(update={"after": first, "before": period.end})]


def _ending_with(period: Period, subject: Subject) -> tuple[Period, ...]:
    """A fourth quarter's results settle the year's guidance too."""
    assert subject.company
    if period.part not in SHAPES:
        return (period,)
    quarter = SHAPES[period.part][0]
    return tuple(
        subject.company.calendar.period(period.fiscal_year, part) for part in SHAPES if SHAPES[part][0] == quarter
    )
