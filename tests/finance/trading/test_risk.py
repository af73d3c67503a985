from datetime import date
from decimal import Decimal
from math import nan

import pytest

from finance.companies import Company, Listing
from finance.trading.account import Account, Order, Side
from finance.trading.analysis import Memo
from finance.trading.risk import Advice, Limits, vet
from finance.trading.venues import venue_of

DAY = date(2024, 3, 12)
VENUES = dict.fromkeys("AB", venue_of(Company("A", listings=(Listing("609901", "SSE"),))))


def order(side, quantity, ticker="A"):
    return Order(1, DAY, ticker, side, quantity, 10)


def verdict(asked, agent=lambda _: Advice.PASS, held=None, mark=10, **state):
    """Of an account worth a million, with shares at 10."""
    held = held or {}
    cash = Decimal(10**6 - 10 * sum(held.values()))
    account = Account(Decimal(10**6), cash, DAY, held, {"A": 10, "B": mark}, **state)
    allowed, veto = vet(asked, account, VENUES, Limits(), agent, Memo(DAY, {}))
    return allowed.quantity if allowed else 0, veto and veto.rule


@pytest.mark.parametrize(
    ("asked", "state", "expected"),
    [
        (order(Side.BUY, 8000), {}, (8000, None)),
        (order(Side.BUY, 20000), {}, (8000, "order")),
        (order(Side.BUY, 8000), {"held": {"A": 20000}}, (5000, "holding")),
        (order(Side.BUY, 8000), {"held": {"A": 20000}, "orders": [order(Side.BUY, 3000)]}, (2000, "holding")),
        (order(Side.BUY, 8000), {"orders": [order(Side.BUY, 8000, "B")]}, (7000, "turnover")),
        (order(Side.BUY, 8000), {"held": {"B": 97000}}, (2900, "cash")),
        (order(Side.BUY, 100), {"day_result": -30_000}, (0, "daily_loss")),
        (order(Side.BUY, 100), {"halted": DAY}, (0, "drawdown")),
        (order(Side.SELL, 100), {"halted": DAY, "day_result": -30_000, "held": {"A": 100}}, (100, None)),
        (order(Side.SELL, 300), {"held": {"A": 300}, "orders": [order(Side.SELL, 200)]}, (100, "short_sale")),
    ],
)
def test_each_limit_cuts_an_order_and_names_itself(asked, state, expected):
    assert verdict(asked, **state) == expected


@pytest.mark.parametrize(
    ("advice", "expected"),
    [
        (Advice.PASS, (8000, "order")),
        (Advice.REDUCE, (4000, "risk_agent")),
        (Advice.REJECT, (0, "risk_agent")),
        ("double it", (0, "fault")),
    ],
)
def test_the_risk_agent_can_only_tighten(advice, expected):
    assert verdict(order(Side.BUY, 20000), lambda _: advice) == expected


def test_the_risk_agent_is_asked_only_near_a_limit():
    assert verdict(order(Side.BUY, 1000), lambda _: Advice.REJECT) == (1000, None)


def test_a_check_that_cannot_be_made_rejects_the_order():
    assert verdict(order(Side.BUY, 100), held={"B": 100}, mark=nan) == (0, "fault")
