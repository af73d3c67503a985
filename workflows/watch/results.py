"""A company's new figures against what was known: a year earlier, its usual growth, and what it first reported."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from statistics import median

from finance.companies import Company
from finance.facts import Aspect, Basis, Form, Measure, Scope
from finance.language import Language
from finance.periods import Period
from finance.sources import Source, StoredFact
from query import Operation, Query, find
from query.arithmetic.banks import is_bank
from query.figures import Figure
from query.metrics import metrics_of
from review.staleness import REPORTING
from storage.shelf import Shelf
from storage.staleness import change_to
from storage.visibility import dated

HEADLINES = ("revenue", "operating_income", "net_income_attributable", "eps_diluted", "operating_cash_flow")
LEADING = ("revenue", "net_income_attributable")
_IF_UNUSUAL = ("capex", "receivables", "inventory")
_RESTATABLE = (*HEADLINES, "net_income", "total_assets", "total_equity")
_YEARS_OF_HISTORY = 4

Restatement = tuple[StoredFact, StoredFact]
NOT_FOR_BANKS = ("operating_cash_flow", "capex", "receivables", "inventory")
"""At a bank these swing with deposits and trading positions, and say nothing of its results."""

_MARGIN = Decimal(15)  # percentage points outside the range of earlier rates
_SHARE_OF_THE_RATE = Decimal("0.25")  # the margin for a fast grower, whose rates vary by more
_WITH_A_SHORT_RECORD = Decimal(40)  # percent; one earlier year is too little to call a smaller change unusual


@dataclass(frozen=True)
class Move:
    item: str
    now: Figure
    before: Figure | None
    growth: Figure | None  # None where it would mean nothing, as from a loss
    unusual: bool
    usual: Decimal | None  # the median growth of earlier years


def moves(source: Source, company: Company, period: Period, shelf: Shelf, language: Language) -> list[Move]:
    own, found = shelf.narrowed(names=(source.fingerprint,)), []
    for item, held in _held(company, shelf).items():
        if not any(stored.source.fingerprint == source.fingerprint for stored in held):
            continue
        query = Query(company=company, metric=item, period=period)
        if now := _first(query, language, own):
            # Its own comparative is on the same basis, so it is preferred to an earlier filing's.
            before = _first(query.model_copy(update={"period": period.year_earlier()}), language, own, shelf)
            growth = before and _first(query.model_copy(update={"operation": Operation.GROWTH}), language, own, shelf)
            unusual, usual = _judged(query, growth, held, shelf) if growth else (_changed_sign(now, before), None)
            if item in HEADLINES or unusual:
                found.append(Move(item, now, before, growth, unusual, usual))
    return found


def restatements(source: Source, company: Company, shelf: Shelf) -> Iterator[Restatement]:
    """The main figures that a source gives differently from the last filing, each as the old and the new fact."""
    latest: dict[object, StoredFact] = {}
    for other in reversed(shelf.sources(company)):
        if other.identity.kind in REPORTING and other != source and dated(other) <= dated(source):
            main = filter(_is_main, shelf.facts(company, _RESTATABLE, source=other.fingerprint))
            # XBRL facts that came with this filing already hold its new figures.
            stated = (one for one in main if (one.fact.filed or date.min) < dated(source))
            ranked = sorted(stated, key=lambda one: (one.fact.basis is Basis.RESTATED, one.fact.filed or dated(other)))
            for key, one in {(one.fact.item, one.fact.period.key): one for one in ranked}.items():
                held = latest.get(key)  # Of two that agree, a page is the better thing to cite.
                if not held or held.fact.form is Form.TAG or not held.fact.quantity.agrees_with(one.fact.quantity):
                    latest[key] = one
    for own in filter(_is_main, shelf.facts(company, _RESTATABLE, source=source.fingerprint)):
        old = latest.pop((own.fact.item, own.fact.period.key), None)
        change = old and change_to(old, shelf, {source.fingerprint})
        if change and change.by:
            yield change.cited, change.by


def _held(company: Company, shelf: Shelf) -> dict[str, list[StoredFact]]:
    """The stored facts for each headline item. Items with none are skipped later, since failed look-ups are slow."""
    metrics = metrics_of(shelf)
    lines = {item: metrics.stand_ins(item) for item in (*HEADLINES, *_IF_UNUSUAL)}
    facts = shelf.facts(company, {line for own in lines.values() for line in own})
    held = {item: [stored for stored in facts if stored.fact.item in own] for item, own in lines.items()}
    if any(held[item] for item in NOT_FOR_BANKS) and is_bank(company, shelf):
        return {item: own for item, own in held.items() if item not in NOT_FOR_BANKS}
    return held


def _is_main(stored: StoredFact) -> bool:
    fact = stored.fact
    whole = (fact.scope, fact.measure, fact.aspect) == (Scope.CONSOLIDATED, Measure.STATUTORY, Aspect.LEVEL)
    return whole and not fact.forecast and bool(fact.statement or fact.form is Form.TAG)


def _first(query: Query, language: Language, *shelves: Shelf) -> Figure | None:
    return next((found for shelf in shelves if isinstance(found := find(query, shelf, language), Figure)), None)


def _judged(query: Query, growth: Figure, held: list[StoredFact], shelf: Shelf) -> tuple[bool, Decimal | None]:
    def growth_in(period: Period) -> Decimal | None:
        figure = _first(query.model_copy(update={"period": period, "operation": Operation.GROWTH}), "en", shelf)
        return figure.quantity.value if figure else None

    assert query.period and query.company
    stored_years = {stored.fact.period.fiscal_year for stored in held}
    earlier = (query.period.year_earlier(years) for years in range(1, _YEARS_OF_HISTORY + 1))
    known = (period for period in earlier if {period.fiscal_year, period.fiscal_year - 1} <= stored_years)
    history = [rate for period in known if (rate := growth_in(period)) is not None]
    just_before = (
        growth_in(query.company.calendar.previous(query.period)) if history and query.period.months < 12 else None
    )
    return is_outlier(growth.quantity.value, history, just_before), median(history) if history else None


def _changed_sign(now: Figure, before: Figure | None) -> bool:
    return before is not None and now.quantity.value * before.quantity.value < 0


def is_outlier(rate: Decimal, earlier_years: Sequence[Decimal], just_before: Decimal | None) -> bool:
    """Whether a growth rate is far outside the company's own record. All rates are year on year, in percent."""
    if rate < -100:
        return True
    if not earlier_years or (len(earlier_years) == 1 and abs(rate) < _WITH_A_SHORT_RECORD):
        return False
    record = [*earlier_years, *([] if just_before is None else [just_before])]
    low, high = min(record), max(record)
    return not low - _margin(low) < rate < high + _margin(high)


def _margin(rate: Decimal) -> Decimal:
    return max(_MARGIN, abs(rate) * _SHARE_OF_THE_RATE)
