from datetime import date, timedelta
from decimal import Decimal
from math import nan

import numpy as np
import pytest

from finance.companies import Company, Listing
from finance.trading.account import Account, Ledger, Order, Side
from finance.trading.bars import Bar, Share
from finance.trading.matching import Frictions, trade_session
from finance.trading.risk import Limits
from finance.trading.venues import venue_of

DAY = date(2024, 3, 12)
SMOOTH = Frictions(slippage=0, impact=0)
BAR = Bar(open=10, high=10.4, low=9.6, close=10.2, volume=100_000, reference=10)


def session(ticker, bar, *orders, held=0, frictions=SMOOTH, day=DAY, waited=1):
    venue = venue_of(Company(ticker, listings=(Listing.parse(ticker),)))
    account = Account(Decimal(10**6), Decimal(10**6), holdings={"X": held} if held else {}, marks={"X": 10})
    account.orders = [
        Order(number, day - timedelta(days=waited), "X", *order) for number, order in enumerate(orders, 1)
    ]
    ledger = Ledger()
    trade_session(
        day, [Share("X", venue, {day: 0} if bar else {}, [bar], np.ones(1))], account, ledger, frictions, Limits()
    )
    return account, ledger


def test_the_best_price_goes_first_then_the_oldest_order_until_depth_runs_out():
    account, ledger = session("QLLN", BAR, (Side.BUY, 2000, 10.1), (Side.BUY, 2000, 10.1), (Side.BUY, 2000, 10.2))
    assert [(fill.order, fill.quantity) for fill in ledger.fills] == [(3, 2000), (1, 2000), (2, 1000)]
    assert [(order.number, order.quantity) for order in account.orders] == [(2, 1000)]


@pytest.mark.parametrize(
    ("order", "price"),
    [
        ((Side.BUY, 100, 10.05), "10.0"),
        ((Side.BUY, 100, 9.8), "9.8"),
        ((Side.BUY, 100, 9.5), None),
        ((Side.SELL, 100, 10.3), "10.3"),
    ],
)
def test_an_order_fills_at_the_open_or_at_its_limit_if_the_day_reaches_it(order, price):
    assert [fill.price for fill in session("QLLN", BAR, order, held=100)[1].fills] == (
        [Decimal(price)] if price else []
    )


def test_a_larger_order_moves_the_price_further_but_never_past_its_limit():
    prices = [
        session("QLLN", BAR, (Side.BUY, size, 10.05), frictions=Frictions())[1].fills[0].price
        for size in (100, 2000, 5000)
    ]
    assert prices == [Decimal("10.01"), Decimal("10.03"), Decimal("10.05")]


@pytest.mark.parametrize(("day", "duty"), [(date(2023, 8, 25), "20.00"), (date(2023, 8, 28), "10.00")])
def test_a_mainland_sale_pays_the_stamp_duty_of_its_day(day, duty):
    account, ledger = session("609901.SH", BAR, (Side.SELL, 2000, 9.9), held=2000, day=day)
    assert (ledger.fills[0].commission, ledger.fills[0].duty) == (5, Decimal(duty))
    assert account.cash == 10**6 + 20_000 - 5 - Decimal(duty)


@pytest.mark.parametrize(("ticker", "sold"), [("609901.SH", 0), ("QLLN", 100)])
def test_mainland_shares_cannot_be_sold_on_the_day_they_were_bought(ticker, sold):
    _, ledger = session(ticker, BAR, (Side.BUY, 100, 10.1), (Side.SELL, 100, 9.9))
    assert sum(fill.quantity for fill in ledger.fills if fill.side is Side.SELL) == sold


@pytest.mark.parametrize(("ticker", "fills"), [("609901.SH", 0), ("309901.SZ", 1), ("689901.SH", 1), ("QLLN", 1)])
def test_nothing_is_bought_at_the_upper_price_limit_of_the_board(ticker, fills):
    limit_up = BAR._replace(open=11, high=11, low=10.9, close=11)
    assert len(session(ticker, limit_up, (Side.BUY, 200, 11))[1].fills) == fills


def test_nothing_is_sold_on_a_day_locked_at_the_lower_limit():
    locked = BAR._replace(open=9.5, high=9.5, low=9.5, close=9.5)
    assert session("609901.SH", locked, (Side.SELL, 100, 9), held=100)[1].fills == []


@pytest.mark.parametrize("bar", [None, BAR._replace(open=nan, high=nan, low=nan), BAR._replace(volume=0)])
def test_a_missing_bar_makes_no_fill_and_the_order_expires(bar):
    account, ledger = session("QLLN", bar, (Side.BUY, 100, 10.1), frictions=Frictions(good_for=1))
    assert (ledger.fills, account.orders, ledger.lapses) == ([], [], [(DAY, 1, 100)])


def test_an_order_does_not_outlive_a_long_suspension():
    assert session("609901.SH", BAR, (Side.BUY, 100, 10.1), waited=90)[1].fills == []


def test_a_split_keeps_the_value_of_a_holding_and_ends_its_orders():
    after = Bar(*[10 / 1.5] * 4, volume=100_000, reference=10 / 1.5, split=1.5)
    account, ledger = session("QLLN", after, (Side.BUY, 100, 10.05), held=101)
    assert (account.holdings, ledger.fills) == ({"X": 151}, [])
    assert account.assets == pytest.approx(10**6 + 1010, abs=0.01)
