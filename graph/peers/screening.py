"""Test each company against a screen's conditions, with the executor alone: no model runs for a company."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache

from finance.companies import Company
from finance.labels import reduce_label
from finance.language import Language
from finance.periods import Part, Period
from finance.quantities import MONETARY, MULTIPLE, NUMBER, PERCENT, RATES, Quantity
from finance.sources import Kind
from graph.markets import measure
from language.periods import periods_of
from language.queries import placed
from language.screens import Condition, Screen
from query import Gap, Lack, Query, find, periods_held
from query.cells.lines import row_name
from query.figures import Figure
from query.metrics import metrics_of
from query.statistics.queries import MarketQuery
from storage.series import natures
from storage.shelf import Shelf

_REASONS = {
    **dict.fromkeys((Lack.LIBRARY, Lack.COMPANY, Lack.METRIC), "metric"),
    Lack.PERIOD: "period",
    Lack.MEANINGLESS: "meaningless",
}


@dataclass(frozen=True, slots=True)
class Tested:
    company: Company
    queries: tuple[Query | MarketQuery, ...]  # one for each condition
    figures: tuple[Figure | None, ...]  # None only in a column that is merely shown
    shortfall: Decimal  # how far it is from passing, in thresholds; below zero where it passes


@dataclass(frozen=True, slots=True)
class Screened:
    passing: list[Tested]  # in order
    failing: list[Tested]  # the nearest first
    untested: dict[str, list[Company]]  # by reason


def universe(shelf: Shelf, with_prices: bool = False) -> list[Company]:
    """The companies that have documents and, `with_prices`, those that have only a series."""
    documented = {one.identity.company for one in shelf.sources() if one.identity.kind is not Kind.SERIES}
    priced = natures(shelf) if with_prices else {}
    return [company for company in shelf.companies.all() if company in documented or company.id in priced]


def run_screen(screen: Screen, companies: Sequence[Company], shelf: Shelf, language: Language) -> Screened:
    conditions, untested = screen.conditions, dict[str, list[Company]]()
    deciding = [at for at, one in enumerate(conditions) if _decides(one)] or [0]
    found: dict[Company, list[tuple[Query | MarketQuery, Figure | Gap]]] = {}
    recent = _since_last_annual_report(companies, shelf)

    def cell(condition: Condition, company: Company) -> tuple[Query | MarketQuery, Figure | Gap]:
        """Reading every filing of every company would be most of a screen's time, so the newest are tried first."""
        if not _looks_back(condition):
            query, figure = _cell(condition, company, screen.text, recent, language)
            if isinstance(figure, Figure):
                return query, figure
        return _cell(condition, company, screen.text, shelf, language)

    for company in companies:
        cells = [cell(condition, company) for condition in conditions]
        gaps = [gap for at in deciding if isinstance(gap := cells[at][1], Gap)]
        if gaps:
            untested.setdefault(_REASONS.get(gaps[0].lack, "doubtful"), []).append(company)
        else:
            found[company] = cells
    figures = {
        company: tuple(one if isinstance(one, Figure) else None for _, one in cells) for company, cells in found.items()
    }
    currencies = {at: _currency(conditions[at], [own[at] for own in figures.values()]) for at in deciding}
    tested = []
    for company, own in figures.items():
        shortfalls = [_shortfall(conditions[at], own[at], currencies[at]) for at in deciding]
        if None in shortfalls:
            untested.setdefault("unit", []).append(company)
        else:
            worst = max(one for one in shortfalls if one is not None)
            tested.append(Tested(company, tuple(query for query, _ in found[company]), own, worst))
    leading = leading_column(screen)
    sign = -1 if is_descending(conditions[leading]) else 1
    tested.sort(key=lambda one: sign * (figure.quantity.value if (figure := one.figures[leading]) else 0))
    failing = sorted((one for one in tested if one.shortfall >= 0), key=lambda one: one.shortfall)
    return Screened([one for one in tested if one.shortfall < 0], failing, untested)


def leading_column(screen: Screen) -> int:
    """The index of the condition that orders the companies."""
    ranked = [at for at, one in enumerate(screen.conditions) if one.descending is not None]
    return next(iter(ranked + [at for at, one in enumerate(screen.conditions) if _decides(one)]), 0)


def is_descending(condition: Condition) -> bool:
    return condition.high is None if condition.descending is None else condition.descending


def _decides(condition: Condition) -> bool:
    return not (condition.low is condition.high is condition.descending is None)


def _since_last_annual_report(companies: Sequence[Company], shelf: Shelf) -> Shelf:
    kept = []
    for company in companies:
        ends = [(one, period.end if (period := one.identity.period) else date.max) for one in shelf.sources(company)]
        years = [end for one, end in ends if one.identity.kind is Kind.ANNUAL_REPORT and one.identity.period]
        kept += [one.fingerprint for one, end in ends if end >= max(years, default=date.min)]
    return shelf.narrowed(names=tuple(kept)) if kept else shelf


def _looks_back(condition: Condition) -> bool:
    """Whether older sources may change a figure that the newest ones give."""
    query = condition.query
    runs = ("series", "average", "cagr", "sum", "quarterly", "all_time", "since")
    return isinstance(query, MarketQuery) or bool(query.row or query.basis or query.inputs) or condition.ask.says(*runs)


def _cell(
    condition: Condition, company: Company, text: str, shelf: Shelf, language: Language
) -> tuple[Query | MarketQuery, Figure | Gap]:
    if isinstance(condition.query, MarketQuery):
        priced = condition.query.model_copy(update={"company": company, "listing": None})
        return priced, measure(priced, shelf, language)
    level = _of_company(condition.query, company, shelf)
    held = cache(lambda: periods_held(level, shelf))
    periods = periods_of(condition.ask, text, company.calendar, held)
    if not periods and "price" not in metrics_of(shelf).names_behind(level.metric):
        periods = _latest_year(held(), company)
    query = placed(level, level.operation, periods)
    return query, find(query, shelf, language)


def _latest_year(held: Sequence[Period], company: Company) -> list[Period]:
    """The latest stored fiscal year, or the year before the latest quarter. A quarter is not comparable with a year."""
    years = [one.fiscal_year for one in held if one.part is Part.YEAR] or [one.fiscal_year - 1 for one in held]
    return [company.calendar.period(year) for year in years[-1:]]


def _of_company(query: Query, company: Company, shelf: Shelf) -> Query:
    inputs = {name: _of_company(part, company, shelf) for name, part in query.inputs.items()}
    row = query.row if query.company == company else query.row and _namesake(query.row, company, shelf)
    return query.model_copy(update={"company": company, "inputs": inputs, "row": row})


def _namesake(row: int, company: Company, shelf: Shelf) -> int | None:
    """This company's row with the same label and kind of number as another's, if it has exactly one."""
    if (model := shelf.fact(row)) is None:
        return None
    name, like = row_name(model.fact), model.fact
    kind = reduce_label(name), like.segment, like.aspect, like.form, like.quantity.unit.dimension
    alike = [
        one
        for one in shelf.facts_labelled(company, [[name]])
        for fact in [one.fact]
        if (reduce_label(row_name(fact)), fact.segment, fact.aspect, fact.form, fact.quantity.unit.dimension) == kind
    ]
    latest = [one for one in alike if one.fact.period.end == max(other.fact.period.end for other in alike)]
    return latest[0].id if len({(one.fact.period.key, abs(one.fact.quantity.value)) for one in latest}) == 1 else None


def _currency(condition: Condition, figures: Sequence[Figure | None]) -> str | None:
    """The currency to compare in: the threshold's, or else the commonest. None for a test against zero."""
    limits = [one for one in (condition.low, condition.high) if one]
    if limits and condition.descending is None and not any(one.value for one in limits):
        return None
    named = [one.unit.currency for one in limits if one.unit.currency]
    held = Counter(one.quantity.unit.currency for one in figures if one and one.quantity.unit.currency)
    return next(iter([*named, *(code for code, _ in held.most_common(1))]), None)


def _shortfall(condition: Condition, figure: Figure | None, currency: str | None) -> Decimal | None:
    """How far a figure is from passing: below zero if it passes, and None if its unit is not the threshold's."""
    assert figure
    quantity, shortfalls = figure.quantity, [Decimal(-1)]
    if currency and quantity.unit.dimension in MONETARY and quantity.unit.currency != currency:
        return None
    for limit, sign in ((condition.low, 1), (condition.high, -1)):
        if limit is None:
            continue
        if (value := _in_unit_of(quantity, limit)) is None:
            return None
        # A threshold is met by its own value, but zero is neither positive nor negative.
        if (short := sign * (value - quantity.value)) > 0 or not (short or value):
            shortfalls.append(short / (abs(value) or 1))
    return max(shortfalls)


def _in_unit_of(quantity: Quantity, limit: Quantity) -> Decimal | None:
    if (quantity.unit, limit.unit) == (MULTIPLE, PERCENT):
        return limit.value / 100
    kinds = {quantity.unit.dimension, limit.unit.dimension}
    alike = len(kinds) == 1 or kinds <= set(RATES) or kinds <= set(MONETARY)
    bare = limit.unit == NUMBER or (quantity.unit == NUMBER and limit.unit.dimension not in (*RATES, *MONETARY))
    return limit.value if alike or bare else None
