"""Tests a remark against its line's earlier periods: a record, a first, a streak, a turn or a change of pace."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from finance.facts import Basis, Measure, Scope
from finance.periods import SHAPES, Part, Period
from finance.quantities import RATES
from language.remarks import MOVES, PACES, SIGNS, Remark
from query import Gap, Operation, Query, find
from query.cells.lines import in_one_place
from query.figures import Calculation, Figure
from query.lookup import calendar_of
from query.metrics import metrics_of
from review.verifier.findings import Finding, Subject, above, agreed, every, fairly
from review.verifier.objections import CUES
from review.verifier.values import is_move

_FURTHEST = 12  # periods back
_DOWN = ("low", "worst", "loss", "fall", "slower", "steeper")


@dataclass(frozen=True, slots=True)
class _Series:
    """One way to read a line back in time."""

    subject: Subject
    query: Query
    by_quarter: bool = False  # each step is to the period just before, and not to the year before
    on_quarter: bool = False  # and so is each move

    def period(self, back: int) -> Period:
        period = self.query.period
        assert period is not None
        for _ in range(back):
            period = self._before(period, self.by_quarter)
        return period

    def level(self, back: int) -> Figure | None:
        """An earlier one only where it is like the latest, in currency, standard, share count and definition."""
        if not back:
            return self.subject.find(self.query)
        change = self.subject.find(self.query, operation=Operation.CHANGE, over=(self.period(back),))
        return change.support.inputs.get("earlier") if change and isinstance(change.support, Calculation) else None

    def move(self, back: int, operation: Operation = Operation.GROWTH) -> Figure | None:
        """None for a line below zero, of which "fell" may mean either way."""
        period = self.period(back)
        over = (self._before(period, self.on_quarter),)
        found = self.subject.find(self.query, operation=operation, period=period, over=over)
        levels = found.support.inputs.values() if found and isinstance(found.support, Calculation) else ()
        return None if any(one.quantity.value < 0 for one in levels) else found

    def _before(self, period: Period, adjacent: bool) -> Period:
        return calendar_of(self.query).previous(period) if adjacent else period.year_earlier()


def over_time(remark: Remark, subject: Subject) -> Finding | None:
    period = subject.query.period
    if not period or period.part not in SHAPES:
        return None
    if remark.kind == "nil":
        return _none_before(subject, period)
    lines = _results(subject) if remark.sense in SIGNS else [subject.query]
    return fairly([_tested(remark, series) for line in lines for series in _readings(remark, subject, line, period)])


def _none_before(subject: Subject, period: Period) -> Finding | None:
    earlier = find(subject.query.model_copy(update={"period": period.year_earlier()}), subject.shelf, subject.language)
    own = subject.figure.facts
    if isinstance(earlier, Gap) or not any(in_one_place(one, other) for one in own for other in earlier.facts):
        return None
    return Finding(not earlier.quantity.value, (earlier,))


def _results(subject: Subject) -> list[Query]:
    """The lines that "a profit" or "a loss" may mean: the one stated if it is a result, or the company's own."""
    query, facts = subject.query, [one.fact for one in subject.figure.facts]
    keys = {query.metric} if query.metric else {fact.item for fact in facts}
    own = [query] * (not keys.isdisjoint(CUES["results"]))
    of_company = query.measure is Measure.STATUTORY and query.scope is Scope.CONSOLIDATED and all(keys)
    if not of_company or any(fact.segment for fact in facts) or not keys.isdisjoint(CUES["bottom_lines"]):
        return own
    usual = (Query(company=query.company, metric=key, period=query.period) for key in CUES["profit_alone"])
    return own + [one for one in usual if subject.find(one)]


def _readings(remark: Remark, subject: Subject, query: Query, period: Period) -> Iterator[_Series]:
    """A quarter may be set against last year's or the one before, and a note may be older than a restatement."""
    interim, quarters = period.part is not Part.YEAR, "quarters" in remark.flags
    if quarters and period.months not in (0, 3):
        return
    uncounted = remark.kind in ("turn", "pace", "streak") and not (remark.count or remark.since)
    steps = [True] if quarters else [False, True] if interim and uncounted else [False]
    lags = [False, True] if (interim or quarters) and remark.sense in (*MOVES, *PACES) else [False]
    for basis, step, lag in product(dict.fromkeys((query.basis, Basis.REPORTED)), steps, lags):
        series = _Series(subject, query.model_copy(update={"basis": basis}), step, lag)
        if basis is query.basis or series.level(0):
            yield series
    year = query.model_copy(update={"period": calendar_of(query).period(period.fiscal_year)})
    if period.part in (Part.Q4, Part.H2) and not quarters:  # "A record year" may stand beside its last quarter.
        yield _Series(subject, year)


def _tested(remark: Remark, series: _Series) -> Finding | None:
    period, kind = series.period(0), remark.kind
    since = remark.since and not series.by_quarter and period.fiscal_year - remark.since
    count = 2 if kind in ("turn", "pace") else remark.count or since or (2 if kind == "streak" else 0)
    vague = "open" in remark.flags
    if count < 0 or ("shown" in remark.flags and series.level(0) and _has_later(series)):
        return None
    earlier = range(1, (1 + (kind != "streak")) if vague else min(count or _FURTHEST, _FURTHEST))
    # The same quarter of each year is not every quarter of those years.
    gapless = period.part is Part.YEAR or series.by_quarter or kind not in ("extreme", "first")
    complete = 1 < count <= _FURTHEST and gapless and not vague
    sign = -1 if remark.sense in _DOWN else 1
    if kind in ("extreme", "pace"):
        return _extreme(remark, series, earlier, complete)
    if remark.sense not in (*SIGNS, *MOVES):
        return None
    signs = [sign, *(sign if kind == "streak" else -sign for _ in earlier)]
    found = every((_state(remark, series, back, one) for back, one in enumerate(signs)), complete)
    longer = kind == "streak" and remark.count and found and found.holds and _state(remark, series, count, sign)
    return None if longer and longer.holds else found  # "The second in a row" is no fair name for the third.


def _has_later(series: _Series) -> bool:
    return bool(series.subject.find(series.query, period=series.period(0).year_earlier(-1)))


def _state(remark: Remark, series: _Series, back: int, sign: int) -> Finding | None:
    """Whether that period was one of profit or growth, or with -1 of loss or decline."""
    if remark.sense in SIGNS:
        figure = series.level(back)
    else:
        level = series.level(0)
        of_rate = level and level.quantity.unit.dimension in RATES
        figure = series.move(back, Operation.CHANGE if of_rate else Operation.GROWTH)
    return Finding(figure.quantity.value * sign > 0, (figure,)) if figure and figure.quantity.value else None


def _extreme(remark: Remark, series: _Series, earlier: range, complete: bool) -> Finding | None:
    ask, sign = series.subject.ask, -1 if remark.sense in _DOWN else 1
    if remark.sense in PACES or is_move(ask):
        if remark.sense not in PACES and (ask.says("change") or series.subject.figure.quantity.value < 0):
            return None
        now, falling = series.move(0), remark.sense in ("steeper", "milder")
        # From a fall to a rise is no faster growth, and no milder decline.
        moves = [series.move(back) for back in earlier]
        alike = all(one and (one.quantity.value < 0) == falling for one in (now, *moves))
        return every((above(now, one, sign) for one in moves), complete and (alike or remark.kind == "extreme"))
    now = series.level(0)
    if not now:
        return None
    levels = [series.level(back) for back in earlier]
    if now.quantity.value < 0 and remark.sense == "low":  # A year of profit had no smaller loss.
        levels = [one if one and one.quantity.value < 0 else None for one in levels]
    ways = _ways(remark, series, now)
    return agreed([every((above(now, one, sign * way) for one in levels), complete) for way in ways])


def _ways(remark: Remark, series: _Series, now: Figure) -> list[int]:
    """1 where the remark's "higher" or "better" is a higher stored number, -1 where a lower, and both if in doubt."""
    number, key = series.subject.ask.number, series.query.metric
    negative, is_rate = now.quantity.value < 0, now.quantity.unit.dimension in RATES
    less_is_better = key in CUES["lower_is_better"]
    if remark.sense in ("best", "worst"):
        item = metrics_of(series.subject.shelf).item(key)
        more_is_better = key in (*CUES["results"], "revenue") or key.endswith("margin")
        return [1] if more_is_better else [-1] if less_is_better and not (item and item.spending) else [1, -1]
    if negative:
        return [-1] if number and number.quantity.value > 0 and remark.sense != "record" else [-1, 1]
    return [1, -1] if remark.sense == "record" and (less_is_better or (is_rate and not key)) else [1]
