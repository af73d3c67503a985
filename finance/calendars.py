"""Working out a company's fiscal calendar from one of its periods."""

from datetime import date, timedelta

from finance.periods import FiscalCalendar


def month_closed_by(year_end: date) -> int:
    """A 52/53-week year may close a few days into the next month."""
    return (year_end - timedelta(days=14)).month


def calendar_of(end: date, quarter: int, fiscal_year: int | None = None, month: int | None = None) -> FiscalCalendar:
    """The calendar in which that quarter of that fiscal year ends on that day; `month` ends the year, if known."""
    calendar = FiscalCalendar(month or month_closed_by(end + timedelta(weeks=13 * (4 - quarter))))
    offset = fiscal_year - calendar.ending(end).fiscal_year if fiscal_year else 0
    return FiscalCalendar(calendar.year_end_month, offset if abs(offset) < 2 else 0)
