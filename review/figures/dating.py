"""Which of the periods that are stored is the one that was asked for."""

from collections.abc import Sequence

from finance.periods import DRIFT_DAYS, SHAPES, Part, Period
from review.figures.fitting import Fitting
from review.figures.inquiry import calendar_of
from review.figures.wants import Want


def periods_of(fittings: Sequence[Fitting]) -> list[Period]:
    periods = {fitting.fact.period.key: fitting.fact.period for fitting in fittings if fitting.fact.period.fiscal_year}
    return sorted(periods.values(), key=lambda period: (period.end, period.months))


def latest(periods: Sequence[Period]) -> Period:
    """Of those that end last, the year before its last quarter, and a quarter before the year to date."""
    regular = [period for period in periods if period.part in SHAPES] or periods
    return max(regular, key=lambda period: (period.end, period.part is Part.YEAR, period.months == 3))


def distance(wanted: Period, held: Period, want: Want) -> float | None:
    """None where they are different periods."""
    if wanted.key == held.key:
        return 0
    if not (wanted.fiscal_year and held.fiscal_year):
        return None
    calendar = calendar_of(want)
    same_day = held.dated and abs((wanted.end - held.end).days) <= DRIFT_DAYS
    if held.instant and (same_day or calendar.closing(wanted).key == held.key):
        return 0
    if wanted.instant and not held.instant and (same_day or calendar.closing(held).key == wanted.key):
        return 0.01 * (12 - held.months)
    if same_day and wanted.months == held.months:
        return 0
    if want.company and held.part in SHAPES:
        return None
    # With no calendar to go by, or for a figure dated between closes, a year is any day in it.
    yearly = held.instant or held.months == 12 or (want.company and held.part is Part.OTHER)
    if wanted.part is Part.YEAR and yearly and wanted.fiscal_year in (held.fiscal_year, held.end.year):
        return None if want.company and held.instant and wanted.instant else 0.4
    if wanted.months == 1 and wanted.start and wanted.start <= held.end <= wanted.end:
        return 0.1
    if not want.company and not held.dated and held.part is Part.YEAR and wanted.months in (0, 12):
        return 0.3 if wanted.end.year == held.fiscal_year else None
    return None
