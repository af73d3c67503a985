"""Whether any market of a watchlist is open."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache

from finance.companies import Company
from finance.language import Language
from workflows.watch.wording import say

_CALENDARS = {"US": "XNYS", "SSE": "XSHG", "SZSE": "XSHG", "BSE": "XSHG", "FUND": "XSHG", "HKEX": "XHKG"}
_CALENDARS |= {"LSE": "XLON", "TSE": "XTKS", "XETRA": "XETR", "EURONEXT": "XPAR", "TSX": "XTSE", "ASX": "XASX"}
_CALENDARS |= {"SIX": "XSWX", "SGX": "XSES", "KRX": "XKRX", "TWSE": "XTAI", "NSE": "XBOM"}


def is_trading_day(day: date, companies: Iterable[Company]) -> bool | None:
    """Whether any company's market is open. None if its holidays are unknown. An unknown market trades on weekdays."""
    if day.weekday() >= 5:
        return False
    markets = [_markets(company) for company in companies]
    years = [_sessions(_CALENDARS[market], day.year) for market in set().union(*markets)]
    if not (markets and all(markets)) or any(day in sessions for sessions in years if sessions):
        return True
    return None if None in years else False


def unknown_holidays(day: date, companies: Sequence[Company], language: Language) -> str:
    """A notice that names the markets whose known holidays end before this day, or else nothing."""
    markets = sorted(set().union(*map(_markets, companies)))
    unknown = say("comma", language).join(one for one in markets if _sessions(_CALENDARS[one], day.year) is None)
    return unknown and say("unknown_holidays", language, markets=unknown, year=day.year)


def _markets(company: Company) -> set[str]:
    return {market for listing in company.listings if (market := listing.market or "") in _CALENDARS}


@cache
def _sessions(calendar: str, year: int) -> frozenset[date] | None:
    import exchange_calendars  # which brings pandas

    try:
        return frozenset(exchange_calendars.get_calendar(calendar, date(year, 1, 1), date(year, 12, 31)).sessions.date)
    except ValueError:  # Some exchanges fix their holidays only a year ahead.
        return None
