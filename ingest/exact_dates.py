"""Settle the exact dates of periods: those of a year of 52 or 53 weeks, and those of opening balances."""

from dataclasses import replace
from datetime import date, timedelta

from finance.facts import Fact, Statement
from finance.language import HAN
from finance.periods import DRIFT_DAYS, SHAPES, Period

_DAY = timedelta(days=1)


def with_exact_dates(facts: list[Fact]) -> list[Fact]:
    """A bare "Fiscal 2024" takes the dates that the document gives that year elsewhere, which are no month's end."""
    # A statement of equity opens its years on the first of the month, whatever the calendar.
    main = [fact.period for fact in facts if fact.statement not in (None, Statement.EQUITY)]
    stated = {period.key: period for period in main if not _is_nominal(period)}
    if all(map(_is_an_opening, stated.values())) and not _closes_on_a_first(facts):
        return [_as_a_close(fact) for fact in facts] if main else facts
    closes = _closes(facts, list(stated.values()))
    exact = {
        period: _between_closes(stated.get(period.key, period) if _is_nominal(period) else period, closes)
        for period in {fact.period for fact in facts}
    }
    return [fact if exact[fact.period] == fact.period else replace(fact, period=exact[fact.period]) for fact in facts]


def _is_an_opening(period: Period) -> bool:
    return period.instant and period.end.day == 1 and period.part in SHAPES


def _closes_on_a_first(facts: list[Fact]) -> bool:
    """A year of 52 weeks may end on 1 January. A Chinese balance sheet's, or a third column's, only opens a year."""
    sheets = {one.period for one in facts if one.statement is Statement.BALANCE and not HAN.search(one.label)}
    return any(day.day == 1 for day in sorted({period.end for period in sheets})[-2:])


def _as_a_close(fact: Fact) -> Fact:
    """The balance at 1 January is that of 31 December."""
    period = fact.period
    return replace(fact, period=replace(period, end=period.end - _DAY)) if _is_an_opening(period) else fact


def _closes(facts: list[Fact], stated: list[Period]) -> dict[int, date]:
    """By quarter. Such a company closes its books on one day of the week, so a note's date on another is no close."""
    weekdays = {period.end.weekday() for period in stated if period.part in SHAPES}
    if len(weekdays) != 1:
        return {}
    periods = [*(fact.period for fact in facts if not _is_nominal(fact.period)), *stated]
    return {_quarter(one): one.end for one in periods if one.part in SHAPES and one.end.weekday() in weekdays}


def _between_closes(period: Period, closes: dict[int, date]) -> Period:
    """A year that is headed by its end alone is taken to have 52 weeks, until the close before it says 53."""
    close = closes.get(_quarter(period)) if period.part in SHAPES else None
    if not close or not (_is_nominal(period) or period.end == close):
        return period
    before, start = closes.get(_quarter(period) - period.months // 3), period.start
    if start and before and (_is_nominal(period) or abs((before + _DAY - start).days) <= DRIFT_DAYS):
        start = before + _DAY
    return replace(period, start=start, end=close)


def _quarter(period: Period) -> int:
    """The one that the period ends with, counted on from year to year."""
    return 4 * period.fiscal_year + SHAPES[period.part][0]


def _is_nominal(period: Period) -> bool:
    return (period.end + _DAY).day == 1
