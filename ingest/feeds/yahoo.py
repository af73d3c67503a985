"""Daily prices through yfinance, an extra. It makes its own connections, to hosts that it fixes."""

from collections.abc import Iterator
from datetime import timedelta

from finance.companies import Listing
from finance.errors import BadInput
from ingest.feeds.fetching import Throttled
from ingest.feeds.polling import Item, Poll, extra
from storage.files import fingerprint_of

_SUFFIXES = {"SSE": ".SS", "SZSE": ".SZ", "HKEX": ".HK"}
_FIRST_DAY = "2015-01-01"
_CLOSED_BY = 17  # o'clock at the exchange; until then, the day's row is not a close
_HOUR = timedelta(hours=1)


def items(poll: Poll) -> Iterator[Item]:
    yfinance = extra("yfinance")
    for listing in poll.listings("US", None, *_SUFFIXES) if poll.is_time_for("prices", _HOUR) else ():
        with poll.part(listing.ticker):
            try:
                frame = yfinance.Ticker(_symbol(listing)).history(start=_FIRST_DAY, auto_adjust=False, actions=False)
            except yfinance.exceptions.YFRateLimitError as error:
                raise Throttled("Yahoo is limiting requests. It will be asked again in an hour.", _HOUR) from error
            if frame.empty:
                raise BadInput("Yahoo gave no prices for it. Check the ticker.")
            closed = (poll.at.astimezone(frame.index.tz) - timedelta(hours=_CLOSED_BY)).date()
            frame = frame[frame.index.date <= closed]
            content = frame.to_csv(date_format="%Y-%m-%d", float_format="%.4f").encode()
            key = fingerprint_of(f"{listing} {frame.index.max()}".encode())
            yield Item(key, f"{_symbol(listing)}.csv", content, "yfinance")


def _symbol(listing: Listing) -> str:
    return listing.ticker + _SUFFIXES.get(listing.exchange or "", "")
