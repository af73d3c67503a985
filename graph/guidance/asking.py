"""Which tracks a framework's question wants."""

from finance.companies import Company
from finance.periods import SHAPES, Period
from graph.frameworks.schema import Expectations
from graph.frameworks.subject import Subject
from language.parses import Parse
from query.guidance import GuidanceQuery


def guidance_wanted(question: Expectations, subject: Subject) -> list[GuidanceQuery]:
    """The queries for one of a framework's questions: on the period itself, on later periods, or on earlier ones."""
    company, period, parse = subject.company, subject.period, subject.parse
    if company is None or (period is None and question.when != "period"):
        return []
    # In a wider note, a metric that is named is wanted besides the rest.
    query = _named(company, parse) if parse.says("guidance", "forecast") else GuidanceQuery(company=company)
    wanted: dict[str, object] = {"most": question.most}
    if period and question.when == "period":
        wanted["periods"] = _ending_with(period, company)
    elif period and question.when == "ahead":
        wanted |= {"after": period.end, "given_by": period.end}
    elif period:
        spans = any(one.until for one in parse.periods) or parse.says("since", "series", "quarterly")
        if not spans and (parse.periods or parse.says("latest_quarter", "latest_year", "forecast")):
            return []
        wanted |= {"after": subject.periods[0].start if len(subject.periods) > 1 else None, "before": period.end}
    return [query.model_copy(update=wanted)]


def _named(company: Company, parse: Parse) -> GuidanceQuery:
    names = tuple(one.words for one in parse.measures if not one.key)
    return GuidanceQuery(company=company, metrics=tuple(parse.keys), names=names)


def _ending_with(period: Period, company: Company) -> tuple[Period, ...]:
    """All periods that end with this one, since a fourth quarter's results also settle the year's guidance."""
    parts = [part for part in SHAPES if period.part in SHAPES and SHAPES[part][0] == SHAPES[period.part][0]]
    return tuple(company.calendar.period(period.fiscal_year, part) for part in parts) or (period,)
