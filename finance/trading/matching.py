"""One session of the simulated market: payouts, fills, expiry and the close."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from math import floor, inf

from pydantic import BaseModel, ConfigDict, Field

from finance.series import LONGEST_HOLIDAY
from finance.trading.account import Account, Fill, Ledger, Order, Payout, Side
from finance.trading.bars import Bar, Share
from finance.trading.risk import Limits, buying_ban
from finance.trading.trader import to_tick
from finance.trading.venues import Venue, in_force

_CENT = Decimal("0.01")
_NARROWEST_LIMIT = 0.045  # of shares under special treatment, whose status no price file shows


class Frictions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    depth: float = Field(0.05, gt=0, description="The share of a day's volume that the account's orders can take.")
    slippage: float = Field(0.0005, ge=0, description="How much worse than the market's price every fill is.")
    impact: float = Field(0.1, ge=0, description="How much worse again, times the share of the day's volume taken.")
    fees: bool = Field(True, description="Whether commission and stamp duty are charged.")
    good_for: int = Field(2, ge=1, description="How many sessions an order stays open.")


def trade_session(
    day: date, shares: Sequence[Share], account: Account, ledger: Ledger, frictions: Frictions, limits: Limits
) -> None:
    """Every open order was decided at an earlier close."""
    before = account.assets
    account.day = day
    # A suspension outlasts an order, though no session of this account falls within it.
    _lapse([order for order in account.orders if day - order.day > LONGEST_HOLIDAY.item()], account, ledger)
    ordered = {order.ticker for order in account.orders}
    for share in shares:
        if bar := share.bar_on(day):
            if bar.split != 1 or bar.dividend:
                pay_out(share.ticker, bar, account, ledger)
            if share.ticker in ordered:
                _match(share, bar, account, ledger, frictions)
            account.marks[share.ticker] = bar.close
    assets = account.assets
    account.sessions, account.day_result, account.peak = (
        account.sessions + 1,
        assets - before,
        max(account.peak, assets),
    )
    if not account.halted and assets <= account.peak * (1 - limits.drawdown):
        account.halted = day
    banned = buying_ban(account, limits)
    account.orders = [replace(order, age=order.age + 1) for order in account.orders]
    _lapse(
        [o for o in account.orders if o.age >= frictions.good_for or (banned and o.side is Side.BUY)], account, ledger
    )
    ledger.closes.append((day, assets, assets - float(account.cash)))


def pay_out(ticker: str, bar: Bar, account: Account, ledger: Ledger) -> None:
    """Orders priced in the old shares do not outlive a split."""
    assert account.day
    if bar.split != 1:
        _lapse([order for order in account.orders if order.ticker == ticker], account, ledger)
    if held := account.holdings.get(ticker):
        whole = floor(round(held * bar.split, 6))
        cash = _money(max(held * bar.split - whole, 0) * bar.reference + held * bar.dividend)
        ledger.payouts.append(Payout(account.day, ticker, whole - held, cash))
        account.book(ledger.payouts[-1])


def _match(share: Share, bar: Bar, account: Account, ledger: Ledger, frictions: Frictions) -> None:
    """The best price goes first, then the oldest order, until the day's depth is used up."""
    assert account.day
    venue, taken = share.venue, 0
    settled = account.holdings.get(share.ticker, 0)  # not bought today
    queue = [order for order in account.orders if order.ticker == share.ticker]
    for order in sorted(
        queue, key=lambda one: (one.side, -one.limit if one.side is Side.BUY else one.limit, one.number)
    ):
        most = min(order.quantity, bar.volume * frictions.depth - taken)
        if order.side is Side.SELL:
            most = min(most, account.holdings.get(share.ticker, 0) if venue.sells_same_day else settled)
        quantity = order.quantity if most >= order.quantity else int(most // venue.lot) * venue.lot
        price = (
            _price(order, bar, venue, account.day, frictions, (taken + quantity) / bar.volume) if quantity > 0 else None
        )
        if price is None:
            continue
        fill = _fill(order, quantity, price, venue, account.day, frictions)
        if account.cash + fill.cash < 0:
            continue
        account.book(fill)
        ledger.fills.append(fill)
        taken, settled = taken + quantity, settled + min(fill.shares, 0)
        rest = [replace(order, quantity=order.quantity - quantity)] if quantity < order.quantity else []
        place = account.orders.index(order)
        account.orders[place : place + 1] = rest


def _price(order: Order, bar: Bar, venue: Venue, day: date, frictions: Frictions, of_volume: float) -> float | None:
    """The open, or the limit where the day reached it later; never outside the day's range or beyond the limit."""
    cost = frictions.slippage + frictions.impact * of_volume
    floor_price, ceiling = _band(bar, venue, day)
    if order.side is Side.BUY:
        if not bar.low <= order.limit:
            return None
        price = min(to_tick(bar.open * (1 + cost), venue, down=False) if cost else bar.open, order.limit, bar.high)
        return price if bar.low <= price < ceiling else None  # at the limit there is a queue of buyers and no seller
    if not bar.high >= order.limit:
        return None
    price = max(to_tick(bar.open * (1 - cost), venue, down=True) if cost else bar.open, order.limit, bar.low)
    return price if floor_price < price <= bar.high else None


def _band(bar: Bar, venue: Venue, day: date) -> tuple[float, float]:
    """The day's lower and upper price limit."""
    limit = in_force(venue.price_limit, day)
    if not limit:
        return 0, inf
    if bar.high == bar.low and abs(bar.close / bar.reference - 1) > _NARROWEST_LIMIT:
        return (0, bar.close) if bar.close > bar.reference else (bar.close, inf)
    tick = Decimal(str(venue.tick))
    lower, upper = (
        Decimal(f"{bar.reference * (1 + side):.6f}").quantize(tick, ROUND_HALF_UP) for side in (-limit, limit)
    )
    return float(lower), float(upper)


def _fill(order: Order, quantity: int, price: float, venue: Venue, day: date, frictions: Frictions) -> Fill:
    commission = max(quantity * price * venue.commission, venue.least_commission)
    duty = quantity * price * in_force(venue.duty_on_buys if order.side is Side.BUY else venue.duty_on_sales, day)
    fees = (_money(fee * frictions.fees) for fee in (commission, duty))
    return Fill(day, order.number, order.ticker, order.side, quantity, Decimal(str(price)), *fees)


def _lapse(orders: list[Order], account: Account, ledger: Ledger) -> None:
    for order in orders:
        assert account.day
        account.orders.remove(order)
        ledger.lapses.append((account.day, order.number, order.quantity))


def _money(amount: float) -> Decimal:
    return Decimal(f"{amount:.6f}").quantize(_CENT, ROUND_HALF_UP)
