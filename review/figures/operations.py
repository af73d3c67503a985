"""Change, growth, compound growth, averages, sums and shares of a total."""

from contextlib import suppress

from finance.facts import Aspect, Form, Measure, Statement
from finance.labels import reduce_label
from finance.periods import Period
from finance.printing import show
from finance.quantities import Dimension
from finance.sources import StoredFact
from review.claims import Figure
from review.figures.alignment import check_aligned
from review.figures.calculating import calculated
from review.figures.candidates import candidates
from review.figures.choosing import printed
from review.figures.inquiry import Inquiry, Missing, calendar_of
from review.figures.wants import Lack, Operation, Want
from review.figures.wordings import wording_of

_DAYS_IN_QUARTER = 365.25 / 4


def operated(want: Want, inquiry: Inquiry) -> Figure:
    if want.operation is Operation.SHARE:
        return _share(want, inquiry)
    if want.operation is Operation.AVERAGE and want.company and not (want.over or want.expression):
        with suppress(Missing):  # An average price is printed, and is no average of two years' prices.
            return printed(want.model_copy(update={"qualifier": f"average {want.qualifier}"}), inquiry)
    on_last_year = not want.over or (want.period and want.over[0].key == want.period.year_earlier().key)
    may_be_printed = on_last_year and not want.expression
    # Organic growth is always, and adjusted growth often, taken on a base that the printed levels do not show.
    if want.operation is Operation.GROWTH and inquiry.names_measure(want) and may_be_printed:
        return _printed_change(want, inquiry)
    if want.operation is Operation.GROWTH and want.measure is not Measure.STATUTORY and may_be_printed:
        with suppress(Missing):
            return _printed_change(want, inquiry)
    try:
        return _over_periods(want, inquiry)
    except Missing as missing:
        if missing.gap.lack in (Lack.METRIC, Lack.PERIOD) and may_be_printed:
            with suppress(Missing):
                return _printed_change(want, inquiry)
        raise


def _level(want: Want, inquiry: Inquiry, period: Period | None) -> Figure:
    return inquiry.figure(want, period=period, operation=Operation.LEVEL, over=())


def _over_periods(want: Want, inquiry: Inquiry) -> Figure:
    last = _level(want, inquiry, want.period)
    period = want.period or last.period
    if not period.fiscal_year:
        raise inquiry.missing(Lack.METRIC, "metric", want, metric=inquiry.say(want.operation, metric=last.metric))
    opening = want.operation is Operation.AVERAGE and last.period.instant and not period.instant
    if want.operation is Operation.AVERAGE and want.company and not (want.over or opening or last.period.instant):
        raise inquiry.missing(Lack.METRIC, "metric", want, metric=inquiry.say("average", metric=last.metric))
    over = want.over or (calendar_of(want).opening(period) if opening else period.year_earlier(),)
    figures = [*(_level(want, inquiry, period) for period in over), last]
    if want.own_measures and len({type(figure.support) for figure in figures}) > 1:
        return _over_periods(want.model_copy(update={"own_measures": False}), inquiry)  # One definition for all years.
    spelt_out = want.expression and not want.metric  # "(A − B) growth"
    name = inquiry.say(want.operation, metric=f"({last.metric})" if spelt_out else last.metric)
    if len({figure.period.key for figure in figures}) < len(figures) or not _of_one_line(figures, inquiry):
        raise inquiry.missing(Lack.PERIOD, "metric", want, metric=name)
    if want.operation is not Operation.CAGR:  # That counts the time between the true dates.
        check_aligned(list(zip((*over, period), figures, strict=True)), want, inquiry, name)
    if want.operation in (Operation.AVERAGE, Operation.SUM):
        inputs = {f"figure_{number}": figure for number, figure in enumerate(figures, 1)}
        total = " + ".join(inputs)
        expression = total if want.operation is Operation.SUM else f"({total}) / {len(inputs)}"
        return calculated(expression, inputs, want, inquiry, name=name, period=last.period)
    first = figures[0]
    if want.operation is Operation.CHANGE:
        expression = "later - earlier"
    elif not _grows(first, last, want, inquiry):
        base, value = (show(figure.quantity, inquiry.language) for figure in (first, last))
        raise inquiry.missing(Lack.MEANINGLESS, "negative_base", want, metric=name, base=base, value=value)
    elif want.operation is Operation.GROWTH:
        expression = "percent(later / earlier - 1)"
    else:
        years = round((last.period.end - first.period.end).days / _DAYS_IN_QUARTER) / 4
        expression = f"percent((later / earlier) ** (1 / {years:g}) - 1)"
    return calculated(expression, {"later": last, "earlier": first}, want, inquiry, name=name, period=last.period)


def _of_one_line(figures: list[Figure], inquiry: Inquiry) -> bool:
    """Words that fit one row in one year may fit another row in the next."""
    facts = [figure.support.fact for figure in figures if isinstance(figure.support, StoredFact)]
    one_row = len({(fact.table, fact.row) for fact in facts}) == 1 and facts[0].row is not None
    exact = all(not figure.match or not (figure.match.loose or figure.match.unasked) for figure in figures)
    if one_row and any(figure.match and figure.match.unasked for figure in figures):
        return len({wording_of(fact.column, inquiry.lexicon, dated=True).weighty for fact in facts}) < 2
    return one_row or exact or len({reduce_label(fact.label) for fact in facts}) < 2


def _grows(first: Figure, last: Figure, want: Want, inquiry: Inquiry) -> bool:
    """A deduction that is printed in brackets in both periods can grow; a loss cannot."""
    if first.quantity.value > 0:
        return want.operation is Operation.GROWTH or last.quantity.value > 0
    deduction = isinstance(first.support, StoredFact) and not first.support.fact.statement
    is_result = "gain" in wording_of(first.metric, inquiry.lexicon).marks
    return first.quantity.value < 0 and last.quantity.value < 0 and deduction and not is_result


def _printed_change(want: Want, inquiry: Inquiry) -> Figure:
    if want.operation not in (Operation.GROWTH, Operation.CHANGE):
        raise inquiry.missing(Lack.METRIC, "metric", want)
    of_rate = inquiry.lexicon.dimension(inquiry.head(want)) is Dimension.PERCENT
    amount = Dimension.POINTS if of_rate else Dimension.MONEY
    dimension = Dimension.PERCENT if want.operation is Operation.GROWTH else amount
    of_kind = want.model_copy(update={"dimension": dimension})
    try:
        figure = printed(of_kind, inquiry, Aspect.CHANGE)
    except Missing:
        # "Comparable sales" is printed as a percentage, with no word to say that it is a growth rate.
        if not inquiry.names_measure(want) or inquiry.head(want) != "revenue":
            raise
        figure = printed(of_kind, inquiry)
    if wording_of(figure.metric, inquiry.lexicon).marks & {"growth", "change", "rise"}:
        return figure
    return figure.model_copy(update={"metric": inquiry.say(want.operation, metric=figure.metric)})


def _share(want: Want, inquiry: Inquiry) -> Figure:
    """A printed share comes first, since only its author knows which total was meant."""
    as_rate = want.model_copy(update={"dimension": Dimension.PERCENT})
    for aspect in (Aspect.SHARE, Aspect.LEVEL):
        with suppress(Missing):
            figure = printed(as_rate, inquiry, aspect)
            alone = figure.match and not figure.match.rivals and (aspect is Aspect.SHARE or not want.company)
            if alone or _said_as_share(figure, inquiry):
                return figure.model_copy(update={"metric": inquiry.say("share", metric=figure.metric)})
    try:
        part = _level(want, inquiry, want.period)
    except Missing as missing:
        # A breakdown may be printed in percentages alone.
        unprinted = missing.gap.lack is Lack.METRIC or (missing.gap.lack is Lack.AMBIGUOUS and want.company)
        if not unprinted or any(row.fact.item for row in candidates(as_rate, inquiry)):
            raise
        figure = printed(as_rate, inquiry)
        return figure.model_copy(update={"metric": inquiry.say("share", metric=figure.metric), "guesses": 1})
    total = _total(part, want, inquiry)
    if abs(part.quantity.value) > abs(total.quantity.value) or part.support == total.support:
        raise inquiry.missing(Lack.METRIC, "metric", want, metric=inquiry.say("share", metric=part.metric))
    name = inquiry.say("share_of", metric=part.metric, total=total.metric)
    inputs = {"part": part, "total": total}
    share = calculated("percent(part / total)", inputs, want, inquiry, name=name, period=part.period, guesses=1)
    with suppress(Missing):
        # A bare percentage beside the same name, and about as large, is that share on the company's own total.
        figure = printed(as_rate, inquiry)
        gap = abs(figure.quantity.value - share.quantity.value)
        if figure.quantity.step / 2 < gap < share.quantity.value / 20 and not figure.facts[0].fact.item:
            return figure.model_copy(update={"metric": inquiry.say("share", metric=part.metric)})
    return share


def _said_as_share(figure: Figure, inquiry: Inquiry) -> bool:
    """ "27% of our sales", "占年度销售总额36.8%"."""
    fact = figure.facts[0].fact
    follows = fact.quote.partition(fact.quantity.as_printed)[2].startswith(" of ")
    return (fact.form is Form.PROSE and follows) or "share_of" in wording_of(fact.label, inquiry.lexicon).marks


def _total(part: Figure, want: Want, inquiry: Inquiry) -> Figure:
    fact = part.facts[0].fact
    if want.company and fact.item and (fact.segment or fact.statement):
        whole = fact.item if fact.segment else "total_assets" if fact.statement is Statement.BALANCE else "revenue"
        return _level(want.model_copy(update={"metric": whole, "qualifier": ""}), inquiry, want.period or part.period)
    source = part.facts[0].source
    table = (
        inquiry.shelf.facts(want.company, source=source.fingerprint, table=fact.table) if fact.row is not None else []
    )
    for stored in table:
        below = stored.fact.column == fact.column and (stored.fact.row or 0) > (fact.row or 0)
        if (
            below
            and stored.fact.quantity.unit == fact.quantity.unit
            and "total" in wording_of(stored.fact.label, inquiry.lexicon).marks
        ):
            fact = stored.fact
            return Figure(
                quantity=fact.quantity, company=part.company, metric=fact.label, period=fact.period, support=stored
            )
    raise inquiry.missing(Lack.METRIC, "metric", want, metric=inquiry.say("share", metric=part.metric))
