"""The limits. Every order passes through `vet`, and whatever goes wrong there rejects it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from finance.trading.account import Account, Order, Side, Veto
from finance.trading.analysis import Memo, Volatility
from finance.trading.trader import in_lots
from finance.trading.venues import Venue

_NEAR = 0.8
_FEE_RESERVE = 0.003


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    order: float = Field(0.08, gt=0, description="The most in one order, as a share of assets.")
    holding: float = Field(0.25, gt=0, description="The most in one share, with its open orders.")
    daily_loss: float = Field(0.03, gt=0, description="No buying after a day's loss of this share of starting assets.")
    drawdown: float = Field(
        0.15, gt=0, description="Only reducing after this fall from the peak, until a person lifts it."
    )
    turnover: float = Field(0.15, gt=0, description="The most on order after one rebalance, as a share of assets.")


class Advice(StrEnum):
    PASS = "pass"
    REDUCE = "reduce"  # by half
    REJECT = "reject"


class Concern(NamedTuple):
    order: Order
    near: tuple[str, ...]  # the rules whose limits are nearly used up
    memo: Memo


RiskAgent = Callable[[Concern], Advice]
"""None of its answers can make an order larger."""


def rule_risk_agent(concern: Concern) -> Advice:
    if concern.order.side is Side.SELL:
        return Advice.PASS
    stormy = concern.memo.shares[concern.order.ticker][1].volatility is Volatility.HIGH
    if "drawdown" in concern.near:
        return Advice.REJECT if stormy else Advice.REDUCE
    return Advice.REDUCE if stormy else Advice.PASS


def buying_ban(account: Account, limits: Limits) -> str | None:
    """The rule that forbids buying now, if one does."""
    if account.halted:
        return "drawdown"
    return "daily_loss" if account.day_result <= -limits.daily_loss * float(account.starting) else None


def vet(
    order: Order, account: Account, venues: Mapping[str, Venue], limits: Limits, agent: RiskAgent, memo: Memo
) -> tuple[Order | None, Veto | None]:
    """What may be placed, and the veto where that is less than was asked."""
    try:
        allowed, rule = _allowed(order, account, venues, limits, agent, memo)
    except Exception:
        allowed, rule = 0, "fault"
    if allowed >= order.quantity:
        return order, None
    veto = Veto(order.day, order.ticker, order.side, rule, order.quantity, allowed)
    return (replace(order, quantity=allowed) if allowed else None), veto


def _allowed(
    order: Order, account: Account, venues: Mapping[str, Venue], limits: Limits, agent: RiskAgent, memo: Memo
) -> tuple[int, str]:
    if order.side is Side.BUY and (ban := buying_ban(account, limits)):
        return 0, ban
    venue, price = venues[order.ticker], max(order.limit, account.marks[order.ticker])
    uses = list(_uses(order, account, venue, limits))
    room, rule = min((int((limit - used) // price), rule) for rule, used, limit in uses)
    if order.side is Side.SELL:
        unsold = account.holdings.get(order.ticker, 0) - account.pending(order.ticker, Side.SELL)
        room, rule = min((room, rule), (unsold, "short_sale"))
    allowed = order.quantity if room >= order.quantity else in_lots(room, order.side, venue)
    near = [rule for rule, used, limit in uses if rule != "cash" and used + allowed * price >= _NEAR * limit]
    near += ["drawdown"] * (account.drawdown >= _NEAR * limits.drawdown)
    if allowed and near:
        advice = Advice(agent(Concern(replace(order, quantity=allowed), tuple(near), memo)))
        if advice is not Advice.PASS:
            return in_lots(allowed / 2, order.side, venue) if advice is Advice.REDUCE else 0, "risk_agent"
    return allowed, rule


def _uses(order: Order, account: Account, venue: Venue, limits: Limits) -> Iterator[tuple[str, float, float]]:
    """Each rule, how much of it is taken already, and its limit, in money."""
    assets, ticker = account.assets, order.ticker
    on_order = [(other, other.quantity * max(other.limit, account.marks[other.ticker])) for other in account.orders]
    yield "order", 0, limits.order * assets
    yield "turnover", sum(amount for _, amount in on_order), limits.turnover * assets
    if order.side is Side.BUY:
        buys = [(other.ticker, amount) for other, amount in on_order if other.side is Side.BUY]
        held = account.holdings.get(ticker, 0) * account.marks[ticker]
        yield "holding", held + sum(amount for name, amount in buys if name == ticker), limits.holding * assets
        spendable = (float(account.cash) - venue.least_commission * (len(buys) + 1)) / (1 + _FEE_RESERVE)
        yield "cash", sum(amount for _, amount in buys), spendable
