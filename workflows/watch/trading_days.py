"""Whether any market of a watchlist is open."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from finance.companies import Company

_CALENDARS = {"US": "XNYS", "SSE": "XSHG", "SZSE": "XSHG", "BSE": "XSHG", "FUND": "XSHG", "HKEX": "XHKG"}
_CALENDARS |= {"LSE": "XLON", "TSE": "XTKS", "XETRA": "XETR", "EURONEXT": "XPAR", "TSX": "XTSE", "ASX": "XASX"}


def is_trading_day(day: date, companies: Iterable[Company]) -> bool:
    """Where a market or its holidays are unknown, every weekday is one."""
    calendars: set[str | None] = set()
    for company in companies:
        calendars |= {_CALENDARS.get(listing.market or "") for listing in company.listings} - {None} or {None}
    closed = calendars and all(calendar and day in _closed(calendar, day.year) for calendar in calendars)
    return day.weekday() < 5 and not closed


@cache
def _closed(calendar: str, year: int) -> set[date]:
    import exchange_calendars  # which brings pandas

    first, last = date(year, 1, 1), date(year, 12, 31)
    try:
        sessions = exchange_calendars.get_calendar(calendar, start=first, end=last).sessions
    except ValueError:  # Some exchanges fix their holidays only a year ahead.
        return set()
    return set(map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))) - set(sessions.date)
