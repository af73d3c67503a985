"""Spans that are not printed, from those that are: a single quarter, a second half, the trailing twelve months."""

from collections.abc import Iterator

from finance.facts import Basis
from finance.periods import QUARTERS, SHAPES, FiscalCalendar, Part, Period
from finance.printing import show_period
from finance.quantities import Dimension
from query.arithmetic.calculating import calculated
from query.arithmetic.plausibility import check_span
from query.arithmetic.recasts import recast_between
from query.cells.choosing import printed
from query.cells.labels import marks_of
from query.figures import Figure
from query.lookup import Lookup, Missing, calendar_of
from query.queries import Lack, Query

_DIFFERENCES = {
    Part.Q1: [(Part.H1, Part.Q2)],
    Part.Q2: [(Part.H1, Part.Q1)],
    Part.Q3: [(Part.NINE_MONTHS, Part.H1)],
    Part.Q4: [(Part.YEAR, Part.NINE_MONTHS)],
    Part.H1: [(Part.NINE_MONTHS, Part.Q3)],
    Part.H2: [(Part.YEAR, Part.H1)],
    Part.NINE_MONTHS: [(Part.YEAR, Part.Q4)],
}


def stated(query: Query, lookup: Lookup) -> Figure:
    """As printed, or else added up from other spans."""
    try:
        return printed(query, lookup)
    except Missing as missing:
        if missing.gap.lack is not Lack.PERIOD or not query.period:
            raise
        return _from_spans(query, query.period, lookup, missing)


def _from_spans(query: Query, period: Period, lookup: Lookup, missing: Missing) -> Figure:
    """By the first route whose spans are on one basis: as they stand now, or else all as first reported."""
    asked = show_period(period, lookup.language, dates=False)
    routes = list(_routes(period, calendar_of(query)))
    weighted = _weighted(period, calendar_of(query)) if query.calendarised else []
    for basis in (None, Basis.REPORTED) if query.basis is None else (query.basis,):
        for expression, periods in routes + weighted:
            if not (inputs := _spans(query.model_copy(update={"basis": basis}), periods, lookup)):
                continue
            name = inputs["a"].metric
            if recast := recast_between(list(inputs.values()), query, lookup):
                newer, older = (show_period(figure.period, lookup.language, dates=False) for figure in recast)
                missing = lookup.missing(
                    Lack.UNLIKE, "recast_span", query, metric=name, period=asked, newer=newer, older=older
                )
                continue
            how = "calendarised" if (expression, periods) in weighted else "cumulative"
            keys = [how, *["first_reported_spans"] * (basis is not query.basis)]
            notes = tuple(lookup.say(key, metric=name, period=asked) for key in keys)
            figure = calculated(expression, inputs, query, lookup, name=name, period=period, notes=notes)
            check_span(figure, query, lookup)
            return figure
        if missing.gap.lack is Lack.PERIOD:
            break
    raise missing


def _routes(period: Period, calendar: FiscalCalendar) -> Iterator[tuple[str, list[Period]]]:
    year = period.fiscal_year
    if period.part is Part.TRAILING_YEAR:
        to_date = calendar.to_date(period)
        yield "a + b - c", [to_date, calendar.period(year - 1), to_date.year_earlier()]
    if period.instant or period.part not in SHAPES:
        return
    for longer, shorter in _DIFFERENCES.get(period.part, ()):
        yield "a - b", [calendar.period(year, longer), calendar.period(year, shorter)]
    last, months = SHAPES[period.part]
    if parts := QUARTERS[last - months // 3 : last] if months > 3 else ():
        yield " + ".join("abcd"[: len(parts)]), [calendar.period(year, part) for part in parts]


def _weighted(period: Period, calendar: FiscalCalendar) -> list[tuple[str, list[Period]]]:
    """Each of the two fiscal years that it overlaps, by the months that they share."""
    to_date = calendar.to_date(period)
    if period.part is not Part.TRAILING_YEAR or to_date.part not in SHAPES:
        return []
    years = [calendar.period(period.fiscal_year - back) for back in (1, 0)]
    return [(f"(a * {12 - to_date.months} + b * {to_date.months}) / 12", years)]


def _spans(query: Query, periods: list[Period], lookup: Lookup) -> dict[str, Figure] | None:
    """Only amounts that flow add up over time: not balances, rates or average share counts."""
    try:
        figures = [printed(query.model_copy(update={"period": period}), lookup) for period in periods]
    except Missing:
        return None
    additive = {Dimension.MONEY}
    if query.period and query.period.part is Part.TRAILING_YEAR:
        additive.add(Dimension.PER_SHARE)
    flows = all(not figure.period.instant and figure.quantity.unit.dimension in additive for figure in figures)
    flows = flows and not any("balance" in marks_of(figure.facts[0].fact.label) for figure in figures)
    one_line = len({figure.facts[0].fact.item or figure.metric.casefold() for figure in figures}) == 1
    return dict(zip("abcd", figures, strict=False)) if flows and one_line else None
