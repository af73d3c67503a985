"""Which of the periods that are stored is the one that was asked for."""

from collections.abc import Sequence
from functools import lru_cache

from finance.facts import Basis, Form
from finance.period_text import find_periods
from finance.periods import DRIFT_DAYS, SHAPES, FiscalCalendar, Part, Period
from finance.sources import StoredFact
from finance.vocabulary import LineItem
from query.lookup import Candidate, calendar_of
from query.queries import Query

_closing = lru_cache(4096)(FiscalCalendar.closing)  # It is asked of every fact of a line.


def periods_of(found: Sequence[Candidate]) -> list[Period]:
    periods = {
        candidate.fact.period.key: candidate.fact.period for candidate in found if candidate.fact.period.fiscal_year
    }
    return sorted(periods.values(), key=lambda period: (period.end, period.months))


def latest(periods: Sequence[Period]) -> Period:
    """The period that ends last. On a tie, the year is preferred, then the quarter, then the year to date."""
    regular = [period for period in periods if period.part in SHAPES] or periods
    return max(regular, key=lambda period: (period.end, period.part is Part.YEAR, period.months == 3))


def has_dateline(stored: StoredFact) -> bool:
    """Whether a sentence's figure is dated only by the day of its call or release, which is not what it covers."""
    fact, identity = stored.fact, stored.source.identity
    if fact.form is not Form.PROSE or fact.basis is Basis.FORECAST or fact.period.end != identity.published:
        return False
    is_after_results = identity.period is None or identity.period.end < fact.period.end
    return is_after_results and not any(mention.day for mention in find_periods(fact.quote))


def is_fiscal_year(stored: StoredFact) -> bool:
    """Twelve months off the company's calendar are a fiscal year too, unless a quarter's report prints them."""
    held, covered = stored.fact.period, stored.source.identity.period
    return held.months == 12 and (held.part is Part.YEAR or not (covered and 0 < covered.months < 12))


def distance(wanted: Period, stored: StoredFact, query: Query, item: LineItem | None) -> float | None:
    """How badly a fact's period fits the wanted one: 0 for a match, and None for another period."""
    held = stored.fact.period
    if query.company and has_dateline(stored):
        return 0 if wanted.instant and wanted.end == held.end else None
    if wanted.key == held.key:
        return 0
    if not (wanted.fiscal_year and held.fiscal_year):
        return None
    calendar = calendar_of(query)
    same_day = held.dated and abs((wanted.end - held.end).days) <= DRIFT_DAYS
    if held.instant and (same_day or _closing(calendar, wanted).key == held.key):
        return 0
    if wanted.instant and not held.instant and (same_day or _closing(calendar, held).key == wanted.key):
        return 0.01 * (12 - held.months)
    if same_day and wanted.months == held.months:
        return 0
    if query.company and held.part in SHAPES:
        return None
    # With no calendar to go by, a year is any day in it.
    yearly = _stands_for_year(stored, item) if query.company else held.instant or held.months == 12
    if wanted.part is Part.YEAR and yearly and wanted.fiscal_year in (held.fiscal_year, held.end.year):
        return None if query.company and held.instant and wanted.instant else 0.4
    if wanted.months == 1 and wanted.start and wanted.start <= held.end <= wanted.end:
        return 0.1
    if not query.company and not held.dated and held.part is Part.YEAR and wanted.months in (0, 12):
        return 0.3 if wanted.end.year == held.fiscal_year else None
    return None


def _stands_for_year(stored: StoredFact, item: LineItem | None) -> bool:
    """Whether a fact can answer for its year.

    A deal or a head count dated between closes can; a month's sales cannot.
    """
    fact = stored.fact
    if fact.period.months == 12:
        covered = stored.source.identity.period
        # A note that gives a line of the statements for another twelve months is about an investee.
        in_note = item and item.statement and fact.form is Form.TABLE and not fact.statement
        other = in_note and covered and covered.part is Part.YEAR and fact.period.part is Part.TRAILING_YEAR
        return is_fiscal_year(stored) and not other
    return item is None or (item.balance and (item.statement is None or fact.statement is not None))
