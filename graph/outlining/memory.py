"""Earlier reports, recalled as background. Their figures are looked up afresh, so that none is ever evidence."""

from collections.abc import Sequence

from finance.companies import Company
from finance.facts import Aspect
from finance.language import Language
from finance.printing import show_date
from finance.quantities import PERCENT
from finance.sources import StoredFact
from graph.runs import Recall, Released
from graph.writing.wording import say
from language.names import names_of
from query import Operation, Query, periods_held
from query.figures import Figure, Statistic
from query.metrics import metric_of
from review.claims import Stance
from storage.shelf import Shelf

_RECALLED = 3  # conclusions
_FOLLOWED = 8  # figures


def last_report(recall: Recall | None, companies: Sequence[Company], shelf: Shelf) -> Released | None:
    names = {company.called(language) for company in companies for language in ("en", "zh")}
    return recall(names, shelf.access.as_of) if recall else None


def background(last: Released | None, language: Language) -> tuple[str, ...]:
    if last is None or not last.draft.sections:
        return ()
    day = show_date(last.released_on, language)
    claims = last.draft.sections[0].claims[:_RECALLED]
    return tuple(say("recalled", language, id=last.id, day=day, text=claim.text) for claim in claims)


def recalled_queries(last: Released, company: Company, shelf: Shelf) -> list[tuple[Figure, tuple[Query, ...]]]:
    """The report's leading figures, each with queries for its own period and for a comparable newer one."""
    names = {company.called("en"), company.called("zh")}
    led = [claim.figures[0] for claim in last.draft.claims if claim.figures and claim.stance is Stance.FACT]
    followed: dict[str, tuple[Figure, tuple[Query, ...]]] = {}
    for figure in led:
        actual = not isinstance(figure.support, Statistic) and not any(one.fact.forecast for one in figure.facts)
        if figure.company in names and actual and (line := _line_of(figure, shelf)):
            query = line.model_copy(update={"company": company, "period": figure.period})
            followed.setdefault(figure.metric, (figure, (query, *_newer(query, figure, shelf))))
    return list(followed.values())[:_FOLLOWED]


def _line_of(figure: Figure, shelf: Shelf) -> Query | None:
    """None for a change, an average or someone's own arithmetic."""
    if key := names_of(shelf).key_of(figure.metric):
        return Query(metric=key)
    if not isinstance(figure.support, StoredFact) or (fact := figure.support.fact).aspect is not Aspect.LEVEL:
        return None
    if fact.item:
        return Query(metric=metric_of(fact.item), segment=fact.segment or "", measure=fact.measure)
    return Query(row=figure.support.id) if shelf.fact(figure.support.id) else None


def _newer(query: Query, figure: Figure, shelf: Shelf) -> list[Query]:
    """A newer period of the same part of the year. Failing that, compare the two periods' year-on-year growth."""
    held = [period for period in periods_held(query, shelf) if period.end > figure.period.end]
    alike = [period for period in held if period.instant or period.part is figure.period.part]
    if alike or not held:
        return [query.model_copy(update={"period": period}) for period in alike[-1:]]
    newest = max(held, key=lambda period: (period.end, period.months == figure.period.months))
    operation = Operation.CHANGE if figure.quantity.unit == PERCENT else Operation.GROWTH
    return [query.model_copy(update={"period": one, "operation": operation}) for one in (figure.period, newest)]
