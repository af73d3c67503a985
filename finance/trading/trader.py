"""Turns a target weight into an order."""

from math import ceil, floor

from finance.trading.account import Account, Order, Side
from finance.trading.strategies import Target
from finance.trading.venues import Venue

THROUGH = 0.005
"""How far beyond the last close an order is priced."""


def order_for(target: Target, venue: Venue, account: Account, assets: float) -> Order | None:
    """Open orders count as if filled. None while one is open the other way: the two could meet."""
    assert account.day
    ticker, last = target.ticker, account.marks[target.ticker]
    held, buying, selling = account.holdings.get(ticker, 0), *(account.pending(ticker, side) for side in Side)
    missing = target.weight * assets / last - (held + buying - selling)
    if missing > 0 and not selling and target.weight * assets > held * last:
        side, limit = Side.BUY, to_tick(last * (1 + THROUGH), venue, down=True)
        quantity = in_lots(missing, side, venue)
    elif missing < 0 and not buying:
        side, limit = Side.SELL, to_tick(last * (1 - THROUGH), venue, down=False)
        quantity = (
            in_lots(-missing, side, venue) if target.weight else held - selling
        )  # odd shares go with the last lot
    else:
        return None
    return Order(0, account.day, ticker, side, quantity, limit) if quantity else None


def in_lots(shares: float, side: Side, venue: Venue) -> int:
    """Rounded down."""
    whole = int(max(shares, 0) // venue.lot) * venue.lot
    return 0 if side is Side.BUY and whole < venue.least_buy else whole


def to_tick(price: float, venue: Venue, down: bool) -> float:
    """A price under 1, as in a history adjusted for many splits, moves in hundredths of a tick."""
    tick = venue.tick if price >= 1 else 0.0001
    return round((floor if down else ceil)(round(price / tick, 6)) * tick, 4)
