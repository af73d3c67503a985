"""Work a formula out: find each of its inputs for the right period, and refuse a result that would mean nothing."""

import ast
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from finance.formulas import Undefined, evaluate, names_in, parse
from finance.periods import DRIFT_DAYS, Part, Period
from finance.printing import show_date, show_period
from finance.quantities import Dimension
from query.arithmetic.alignment import check_aligned
from query.arithmetic.banks import is_bank
from query.arithmetic.calculating import calculated, described
from query.arithmetic.optional import OptionalLines
from query.arithmetic.plausibility import check_costs
from query.arithmetic.prices import in_major_unit, is_trading_day, price_day
from query.figures import Figure
from query.lookup import Lookup, Missing, calendar_of
from query.queries import Lack, Query

_LAST_TRADING_DAY = timedelta(days=10)  # before a period's end, allowing for a long holiday
_FIGURES_LAST = timedelta(days=490)  # a year, and the months that the next annual report takes


def derived(key: str, query: Query, period: Period, lookup: Lookup) -> Figure:
    """`query.segment` narrows every input; with no `query.period` a price is the latest."""
    formula, accounts_end = lookup.metrics.formulas[key], period.end
    if key in lookup.deriving:
        raise lookup.missing(Lack.MEANINGLESS, "circular", query, key=key)
    if formula.not_for_banks and is_bank(query.company, lookup.shelf):
        raise lookup.missing(Lack.MEANINGLESS, "bank", query)
    working = _Working(formula.expression, query, replace(lookup, deriving=(*lookup.deriving, key)))
    tree = working.expand(parse(formula.expression), period)
    if price := working.inputs.get("price"):
        working.check_shares(price)
    if isinstance(tree, ast.Name):
        figure = working.inputs[tree.id]
        period = figure.period
    elif all(figure.period.instant for figure in working.inputs.values()):
        period = max((figure.period for figure in working.inputs.values()), key=lambda one: one.end)
    elif period.instant:
        period = calendar_of(query).to_date(period)
    # A 52/53-week year's true dates are in its facts.
    period = next((figure.period for figure in working.inputs.values() if figure.period.key == period.key), period)
    name = lookup.name(query)
    check_aligned([(working.asked[key], figure) for key, figure in working.inputs.items()], query, lookup, name)
    check_costs(working.inputs, query, lookup)
    notes = [*working.notes, *(note for lines in working.optional.values() for note in lines.notes())]
    if "average(" in formula.expression and "period_days" not in formula.expression and 0 < period.months < 12:
        name = lookup.say("not_annualised", metric=name)  # In its name, so that no table shows it as a yearly rate.
    closes = [stored.fact.period.end for figure in working.inputs.values() for stored in figure.facts]
    day = next(filter(None, map(price_day, working.inputs.values())), None)
    if day and closes and _stands_at_price(day, max(closes), query):
        period = day
        if not lookup.deriving:
            notes.append(lookup.say("priced_against", day=show_date(accounts_end, lookup.language)))
    return calculated(ast.unparse(tree), working.inputs, query, lookup, name=name, period=period, notes=tuple(notes))


def _stands_at_price(day: Period, close: date, query: Query) -> bool:
    """A multiple is dated by its price, unless that is the price at the end of the period that was named."""
    return query.period is None or query.period.part is Part.OTHER or (day.end - close).days > DRIFT_DAYS


class _Working:
    """Turns a formula into plain arithmetic over figures."""

    def __init__(self, expression: str, query: Query, lookup: Lookup) -> None:
        self.query, self.lookup, self.calendar = query, lookup, calendar_of(query)
        self.names, self.has_optional = names_in(expression), "optional(" in expression
        self.optional: dict[Period, OptionalLines] = {}
        self.inputs: dict[str, Figure] = {}
        self.asked: dict[str, Period] = {}  # the period for which each input was sought
        self.notes: list[str] = []

    def expand(self, node: ast.expr, period: Period) -> ast.expr:
        match node:
            case ast.Name(id="period_days"):
                span = self.calendar.to_date(period) if period.instant else period
                if span.months == 12 or self.query.year_days != 365:
                    return ast.Constant(self.query.year_days * span.months // 12)
                return ast.Constant((span.end - (span.start or span.end)).days + 1)
            case ast.Name(id="price"):
                return self._input("price", in_major_unit(self._price(period), period, self.query, self.lookup), period)
            case ast.Name(id=key):
                figure = self._figure(key, period)
                if self.has_optional:
                    self._lines(period).check_required(key, figure)
                return self._input(key, figure, period)
            case ast.Call(func=ast.Name(id=function), args=arguments) if arguments:
                return self._call(function, arguments, period)
            case ast.BinOp(left=left, op=operator, right=right):
                return self._operation(self.expand(left, period), operator, self.expand(right, period))
            case ast.UnaryOp(op=operator, operand=operand):
                return ast.UnaryOp(operator, self.expand(operand, period))
        return node

    def _call(self, function: str, arguments: list[ast.expr], period: Period) -> ast.expr:
        first = arguments[0]
        if function == "either":
            return self._first_found(arguments, period)
        if function == "optional" and self.query.segment and self.query.company:
            raise self.lookup.missing(Lack.METRIC, "metric", self.query)  # No statement shows that a part lacks it.
        if function == "optional" and isinstance(first, ast.Name) and first.id in self.lookup.metrics.items:
            return self._optional(first.id, period)
        if function == "optional":
            return self._first_found([first, ast.Constant(0)], period)
        if function == "prior":
            return self.expand(first, period.year_earlier())
        if function == "trailing":
            return self.expand(first, self.calendar.ending(period.end, 12))
        if function == "average" and self.query.closing:
            return self.expand(first, period)
        if function == "average":
            ends = ast.BinOp(self.expand(first, self.calendar.opening(period)), ast.Add(), self.expand(first, period))
            return ast.BinOp(ends, ast.Div(), ast.Constant(2))
        return ast.Call(ast.Name(function), [self.expand(first, period)], [])

    def _first_found(self, choices: list[ast.expr], period: Period) -> ast.expr:
        before, misses = dict(self.inputs), []
        for choice in choices:
            try:
                return self.expand(choice, period)
            except Missing as missing:
                if missing.gap.lack not in (Lack.METRIC, Lack.PERIOD):
                    raise
                misses.append(missing)
            self.inputs = dict(before)
        raise misses[0]

    def _lines(self, period: Period) -> OptionalLines:
        if period not in self.optional:
            find = partial(self._figure, period=period)
            self.optional[period] = OptionalLines(self.names, find, period, self.query, self.lookup)
        return self.optional[period]

    def _optional(self, key: str, period: Period) -> ast.expr:
        total: ast.expr = ast.Constant(0)
        for number, figure in enumerate(self._lines(period).added(key)):
            total = self._operation(total, ast.Add(), self._input(f"{key}_{number}" if number else key, figure, period))
        return total

    def _operation(self, left: ast.expr, operator: ast.operator, right: ast.expr) -> ast.expr:
        for kept, other in ((left, right), (right, left)):
            if isinstance(operator, ast.Add) and isinstance(other, ast.Constant) and other.value == 0:
                return kept
        if isinstance(operator, ast.Sub) and isinstance(right, ast.Constant) and right.value == 0:
            return left
        if isinstance(operator, ast.Div):
            try:
                divisor = evaluate(ast.unparse(right), {key: one.quantity for key, one in self.inputs.items()}).value
            except Undefined:
                return ast.BinOp(left, operator, right)  # The whole fails in the same way, and says why.
            if divisor <= 0:
                words = described(right, self.inputs, self.lookup)
                raise self.lookup.missing(Lack.MEANINGLESS, "negative_divisor", self.query, divisor=words)
        return ast.BinOp(left, operator, right)

    def _figure(self, key: str, period: Period) -> Figure:
        asked = self.query.period
        priced = "price" in self.lookup.metrics.names_behind(key)
        follows_price = priced and (asked is None or is_trading_day(key, asked, self.lookup))
        item = self.lookup.metrics.items.get(key)
        # Few adjusted measures have an adjusted revenue to go with them.
        measure = self.query.measure if key != "revenue" and not (item and item.balance) else Query().measure
        return self.lookup.figure(
            self.query,
            metric=key,
            period=asked if follows_price else period,
            measure=measure,
            dimension=None,
        )

    def _input(self, key: str, figure: Figure, period: Period) -> ast.Name:
        name = key
        while name in self.inputs and self.inputs[name].period != figure.period:
            name += "_"
        self.inputs[name], self.asked[name] = figure, period
        return ast.Name(name)

    def _price(self, period: Period) -> Figure:
        from query.statistics import last_close  # It brings numpy, and itself speaks of gaps.

        query, lookup = self.query, self.lookup
        on = period.end if query.period else None
        if query.period and is_trading_day("price", query.period, lookup):
            on = query.period.end
        price = query.company and last_close(query.company, lookup.shelf, lookup.language, on)
        if not price or price.quantity.unit.dimension is not Dimension.PER_SHARE:
            from query.statistics import price_fault

            if query.company and (fault := price_fault(query.company, lookup.shelf, lookup.language, on)):
                raise lookup.missing(Lack.UNLIKE, "unfit_price", query, fault=fault)
            raise lookup.missing(Lack.METRIC, "no_price", query)
        day = show_date(price.period.end, lookup.language)
        asked = show_period(period, lookup.language, period.part is not Part.YEAR)
        if price.period.end < period.end - _LAST_TRADING_DAY:
            raise lookup.missing(Lack.UNLIKE, "old_price", query, day=day, period=asked)
        if price.period.end > period.end + _FIGURES_LAST:
            raise lookup.missing(Lack.UNLIKE, "old_earnings", query, day=day, period=asked)
        self.notes.append(lookup.say("price_date", day=day))
        return price

    def check_shares(self, price: Figure) -> None:
        """The price and the figures beside it must be of the same share."""
        from query.statistics import price_fault

        company, lookup, beside = self.query.company, self.lookup, self.inputs.values()
        if company and (fault := price_fault(company, lookup.shelf, lookup.language, price.period.end, beside)):
            raise lookup.missing(Lack.UNLIKE, "unfit_price", self.query, fault=fault)
