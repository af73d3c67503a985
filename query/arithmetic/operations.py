"""Change, growth, compound growth, averages, sums and shares of a total."""

from contextlib import suppress

from finance.facts import Aspect, Measure, Statement
from finance.periods import Period
from finance.printing import show
from finance.quantities import RATES, Dimension
from finance.sources import StoredFact
from query.arithmetic.alignment import check_aligned
from query.arithmetic.calculating import calculated
from query.cells.choosing import printed
from query.cells.labels import marks_of
from query.figures import Figure
from query.lookup import Lookup, Missing, calendar_of
from query.metrics import metric_of
from query.queries import Lack, Operation, Query

_DAYS_IN_QUARTER = 365.25 / 4


def operated(query: Query, lookup: Lookup) -> Figure:
    if query.operation is Operation.SHARE:
        return _share(query, lookup)
    on_last_year = not query.over or (query.period and query.over[0].key == query.period.year_earlier().key)
    may_be_printed = on_last_year and not query.expression
    # Adjusted growth is often taken on a base that the printed levels do not show.
    if query.operation is Operation.GROWTH and query.measure is not Measure.STATUTORY and may_be_printed:
        with suppress(Missing):
            return _printed_change(query, lookup)
    try:
        return _over_periods(query, lookup)
    except Missing as missing:
        if missing.gap.lack in (Lack.METRIC, Lack.PERIOD) and may_be_printed:
            with suppress(Missing):
                return _printed_change(query, lookup)
        raise


def _level(query: Query, lookup: Lookup, period: Period | None) -> Figure:
    return lookup.figure(query, period=period, operation=Operation.LEVEL, over=())


def _over_periods(query: Query, lookup: Lookup) -> Figure:
    last = _level(query, lookup, query.period)
    period = query.period or last.period
    if not period.fiscal_year:
        raise lookup.missing(Lack.METRIC, "metric", query, metric=lookup.say(query.operation, metric=last.metric))
    opening = query.operation is Operation.AVERAGE and last.period.instant and not period.instant
    if query.operation is Operation.AVERAGE and query.company and not (query.over or opening or last.period.instant):
        raise lookup.missing(Lack.METRIC, "metric", query, metric=lookup.say("average", metric=last.metric))
    over = query.over or (calendar_of(query).opening(period) if opening else period.year_earlier(),)
    figures = [*(_level(query, lookup, period) for period in over), last]
    if query.own_measures and len({type(figure.support) for figure in figures}) > 1:
        return _over_periods(query.model_copy(update={"own_measures": False}), lookup)  # One definition for all years.
    if len({figure.metric == lookup.say("not_annualised", metric=lookup.name(query)) for figure in figures}) > 1:
        raise lookup.missing(Lack.METRIC, "metric", query, metric=lookup.say(query.operation, metric=last.metric))
    spelt_out = query.expression and not (query.metric or query.title)  # "(A − B) growth"
    name = lookup.say(query.operation, metric=f"({last.metric})" if spelt_out else last.metric)
    if len({figure.period.key for figure in figures}) < len(figures):
        raise lookup.missing(Lack.PERIOD, "metric", query, metric=name)
    if query.operation is not Operation.CAGR:  # That counts the time between the true dates.
        check_aligned(list(zip((*over, period), figures, strict=True)), query, lookup, name)
    if query.operation in (Operation.AVERAGE, Operation.SUM):
        inputs = {f"figure_{number}": figure for number, figure in enumerate(figures, 1)}
        total = " + ".join(inputs)
        expression = total if query.operation is Operation.SUM else f"({total}) / {len(inputs)}"
        return calculated(expression, inputs, query, lookup, name=name, period=last.period)
    first = figures[0]
    if query.operation is Operation.CHANGE:
        expression = "later - earlier"
    elif not _grows(first, last, query, lookup):
        base, value = (show(figure.quantity, lookup.language) for figure in (first, last))
        raise lookup.missing(Lack.MEANINGLESS, "negative_base", query, metric=name, base=base, value=value)
    elif query.operation is Operation.GROWTH:
        expression = "percent(later / earlier - 1)"
    else:
        years = round((last.period.end - first.period.end).days / _DAYS_IN_QUARTER) / 4
        expression = f"percent((later / earlier) ** (1 / {years:g}) - 1)"
    return calculated(expression, {"later": last, "earlier": first}, query, lookup, name=name, period=last.period)


def _grows(first: Figure, last: Figure, query: Query, lookup: Lookup) -> bool:
    """A deduction that is printed in brackets in both periods can grow; a loss cannot."""
    if first.quantity.value > 0:
        return query.operation is Operation.GROWTH or last.quantity.value > 0
    if not (isinstance(first.support, StoredFact) and first.quantity.value < 0 and last.quantity.value < 0):
        return False
    fact = first.support.fact
    item = lookup.metrics.items.get(fact.item or "") if fact.statement else None
    return (not item or item.spending) and "gain" not in marks_of(first.metric)


def _printed_change(query: Query, lookup: Lookup) -> Figure:
    if query.operation not in (Operation.GROWTH, Operation.CHANGE):
        raise lookup.missing(Lack.METRIC, "metric", query)
    cell = lookup.cell(query)
    of_rate = (cell.fact.quantity.unit.dimension if cell else lookup.metrics.dimension(query.metric)) in RATES
    amount = Dimension.POINTS if of_rate else Dimension.MONEY
    dimension = Dimension.PERCENT if query.operation is Operation.GROWTH else amount
    figure = printed(query.model_copy(update={"dimension": dimension}), lookup, Aspect.CHANGE)
    return figure.model_copy(update={"metric": lookup.say(query.operation, metric=figure.metric)})


def _share(query: Query, lookup: Lookup) -> Figure:
    """A printed share comes first, since only its author knows which total was meant."""
    with suppress(Missing):
        figure = printed(query.model_copy(update={"dimension": Dimension.PERCENT}), lookup, Aspect.SHARE)
        if figure.match and not figure.match.rivals:
            return figure.model_copy(update={"metric": lookup.say("share", metric=figure.metric)})
    part = _level(query, lookup, query.period)
    total = _total(part, query, lookup)
    if abs(part.quantity.value) > abs(total.quantity.value) or part.support == total.support:
        raise lookup.missing(Lack.METRIC, "metric", query, metric=lookup.say("share", metric=part.metric))
    name = lookup.say("share_of", metric=part.metric, total=total.metric)
    inputs = {"part": part, "total": total}
    return calculated("percent(part / total)", inputs, query, lookup, name=name, period=part.period, guesses=1)


def _total(part: Figure, query: Query, lookup: Lookup) -> Figure:
    fact = part.facts[0].fact
    if query.company and fact.item and (fact.segment or fact.statement):
        whole = fact.item if fact.segment else "total_assets" if fact.statement is Statement.BALANCE else "revenue"
        of_whole = query.model_copy(update={"metric": metric_of(whole), "segment": "", "row": None})
        return _level(of_whole, lookup, query.period or part.period)
    source = part.facts[0].source
    table = (
        lookup.shelf.facts(query.company, source=source.fingerprint, table=fact.table) if fact.row is not None else []
    )
    for stored in table:
        below = stored.fact.column == fact.column and (stored.fact.row or 0) > (fact.row or 0)
        if below and stored.fact.quantity.unit == fact.quantity.unit and "total" in marks_of(stored.fact.label):
            fact = stored.fact
            return Figure(
                quantity=fact.quantity, company=part.company, metric=fact.label, period=fact.period, support=stored
            )
    raise lookup.missing(Lack.METRIC, "metric", query, metric=lookup.say("share", metric=part.metric))
