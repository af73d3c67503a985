"""Where a share trades, and under which rules."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, cast

from finance.companies import Company
from finance.language import packaged_yaml

Schedule = tuple[tuple[date, float], ...]
"""Each value that a rule has had, with its first day, oldest first."""


@dataclass(frozen=True, slots=True)
class Venue:
    name: str
    market: str
    currency: str
    index: str  # the usual benchmark
    tick: float
    lot: int
    commission: float
    least_commission: float
    least_buy: int = 1
    sells_same_day: bool = True
    duty_on_buys: Schedule = ()
    duty_on_sales: Schedule = ()
    price_limit: Schedule = ()  # how far from the last close a day's prices may go


def in_force(schedule: Schedule, day: date) -> float:
    """0 where there was no such rule."""
    return next((value for since, value in reversed(schedule) if since <= day), 0)


def venue_of(company: Company) -> Venue | None:
    """Of its first listing on a market whose rules are known."""
    for listing in company.listings:
        for exchanges, prefixes, venue in _boards():
            known = listing.exchange or listing.ticker[0].isalpha()  # a bare number could be anywhere
            if known and listing.exchange in exchanges and listing.ticker.startswith(prefixes):
                return venue
    return None


@cache
def _boards() -> list[tuple[list[str | None], tuple[str, ...], Venue]]:
    rules = cast(dict[str, Any], packaged_yaml(__package__, "venues.yaml"))
    boards = []
    for board in rules["boards"]:
        exchanges, prefixes = board.pop("exchanges"), tuple(board.pop("prefixes", [""]))
        fields = rules["markets"][board["market"]] | board
        schedules = {name: tuple(map(tuple, value)) for name, value in fields.items() if isinstance(value, list)}
        boards.append((exchanges, prefixes, Venue(**fields | schedules)))
    return boards
