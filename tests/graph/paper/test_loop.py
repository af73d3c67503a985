"""Properties of whole simulations, checked from the ledger and the prices alone."""

from collections import Counter
from dataclasses import replace
from datetime import date
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finance.companies import Company, Listing
from finance.series import Column
from finance.trading.account import Account, Action, Ledger, Side, Signal
from finance.trading.bars import Share
from finance.trading.generator import generate
from finance.trading.matching import Frictions
from finance.trading.strategies import STRATEGIES
from finance.trading.venues import in_force, venue_of
from graph.paper.loop import Seats, simulate
from graph.paper.mandates import Mandate

MARKETS = (("609901.SH", "309901.SZ", "689901.SH", "009901.SZ"), ("QLLN", "BRLS", "CDRX", "DLTA"))
START, CUT = date(2021, 1, 1), date(2021, 7, 1)
PRICES = (Column.OPEN, Column.HIGH, Column.LOW, Column.CLOSE)

seeded = settings(max_examples=8, deadline=None, derandomize=True)
mandates = st.builds(
    Mandate,
    tickers=st.sampled_from(MARKETS),
    seed=st.integers(0, 10**6),
    strategies=st.dictionaries(st.sampled_from(sorted(STRATEGIES)), st.just(1), min_size=1).map(
        lambda more: more | {"trend": 2}
    ),
    every=st.sampled_from([1, 3]),
    frictions=st.builds(Frictions, depth=st.sampled_from([0.0003, 0.05]), good_for=st.integers(1, 4)),
)


def shares_of(mandate, later=lambda count: 1):
    """Each pays a dividend in March and splits two for one in May. `later` changes the prices after the cut."""
    for ticker in mandate.tickers:
        listing = Listing.parse(ticker)
        venue = venue_of(Company(ticker, listings=(listing,)))
        series, events = generate(listing, venue, date(2020, 1, 1), date(2021, 12, 31), mandate.seed)
        factors = np.where(series.days >= np.datetime64("2021-05-03"), 0.5, 1)
        changed = np.where(series.days > np.datetime64(CUT), later(len(series)), 1)
        columns = series.columns | {column: (series.columns[column] * factors * changed).round(2) for column in PRICES}
        columns[Column.ADJUSTED] = (
            columns[Column.CLOSE] / factors * np.where(series.days < np.datetime64("2021-03-01"), 0.99, 1)
        )
        yield Share.of(replace(series, columns=columns), venue, events)


def run(mandate, shares=None, seats=None, pieces=1):
    shares = list(shares or shares_of(mandate))
    days = sorted({day for share in shares for day in share.rows if day >= START})
    account, ledger = Account(mandate.cash, mandate.cash), Ledger()
    for piece in np.array_split(np.array(days), pieces):
        simulate(mandate, shares, list(piece), account, ledger, seats or Seats())
    return {share.ticker: share for share in shares}, account, ledger


@seeded
@given(mandates)
def test_cash_and_shares_are_conserved(mandate):
    shares, account, ledger = run(mandate)
    assert ledger.fills
    cash, held, marks = mandate.cash, Counter(), {}
    for day, assets, _ in ledger.closes:
        for payout in (one for one in ledger.payouts if one.day == day):
            bar = shares[payout.ticker].bar_on(day)
            worth = (held[payout.ticker] + payout.shares) * bar.reference + float(payout.cash)
            assert worth == pytest.approx(held[payout.ticker] * marks[payout.ticker], rel=1e-5)
            cash, held[payout.ticker] = cash + payout.cash, held[payout.ticker] + payout.shares
        for fill in (one for one in ledger.fills if one.day == day):
            sign = 1 if fill.side is Side.BUY else -1
            cash -= sign * fill.quantity * fill.price + fill.commission + fill.duty
            held[fill.ticker] += sign * fill.quantity
        marks |= {ticker: bar.close for ticker, share in shares.items() if (bar := share.bar_on(day))}
        assert cash >= 0
        assert min(held.values(), default=0) >= 0
        assert assets == pytest.approx(float(cash) + sum(count * marks[ticker] for ticker, count in held.items()))
    assert (cash, +held) == (account.cash, account.holdings)


@seeded
@given(mandates)
def test_no_fill_breaks_a_rule(mandate):
    shares, account, ledger = run(mandate)
    orders, assets = {order.number: order for order in ledger.orders}, {day: value for day, value, _ in ledger.closes}
    days, filled, taken = list(assets), Counter(), Counter()
    for fill in ledger.fills:
        order, share, price = orders[fill.order], shares[fill.ticker], float(fill.price)
        bar, venue = share.bar_on(fill.day), share.venue
        filled[order] += fill.quantity
        taken[fill.day, fill.ticker] += fill.quantity
        assert 1 <= days.index(fill.day) - days.index(order.day) <= mandate.frictions.good_for
        assert bar.low <= price <= bar.high
        assert filled[order] <= order.quantity
        assert taken[fill.day, fill.ticker] <= mandate.frictions.depth * bar.volume
        assert abs(order.limit / share.bar_on(order.day).close - 1) <= 0.005 + 1e-9
        assert order.quantity * order.limit <= 0.08 * assets[order.day]
        if limit := in_force(venue.price_limit, fill.day):
            assert abs(price - bar.reference) <= limit * bar.reference + 0.02
        if fill.side is Side.BUY:
            yesterday, before = days[days.index(fill.day) - 1], days[max(days.index(fill.day) - 2, 0)]
            assert price <= order.limit
            assert fill.quantity % venue.lot == 0
            assert assets[yesterday] - assets[before] > -0.03 * float(mandate.cash)
            assert not account.halted or fill.day <= account.halted
        else:
            assert price >= order.limit
    for day in days:
        assert sum(order.quantity * order.limit for order in ledger.orders if order.day == day) <= 0.15 * assets[day]
    for order in (order for order in ledger.orders if order.side is Side.BUY):
        entries = [
            one for one in (*ledger.fills, *ledger.payouts) if one.ticker == order.ticker and one.day <= order.day
        ]
        held = sum(entry.shares for entry in entries) + order.quantity
        assert held * shares[order.ticker].bar_on(order.day).close <= 0.25 * assets[order.day]


@seeded
@given(mandates)
def test_changing_later_prices_changes_no_earlier_decision(mandate):
    def decisions(ledger):
        entries = [
            entry for entries in (ledger.views, ledger.signals, ledger.closes) for entry in entries if entry[0] <= CUT
        ]
        return entries + [entry for entry in (*ledger.orders, *ledger.vetoes, *ledger.fills) if entry.day <= CUT]

    first = run(mandate)[2]
    second = run(mandate, shares_of(mandate, lambda count: np.random.default_rng(0).uniform(0.6, 1.6, count)))[2]
    assert decisions(first) == decisions(second)
    assert first != second


@seeded
@given(mandates)
def test_the_same_seed_gives_the_same_ledger_in_one_run_or_in_several(mandate):
    assert run(mandate)[1:] == run(mandate, pieces=4)[1:]
    assert run(mandate)[2] != run(mandate.model_copy(update={"seed": mandate.seed + 1}))[2]


def test_a_deep_drawdown_halts_buying_for_good():
    always = {"trend": lambda memo, _: [Signal(ticker, Action.ADD) for ticker in memo.shares]}
    mandate = Mandate(tickers=MARKETS[1], seed=3)
    _, account, ledger = run(mandate, shares_of(mandate, lambda count: 0.5), Seats(strategists=always))
    assert account.halted <= date(2021, 7, 2)
    assert {veto.rule for veto in ledger.vetoes if veto.day >= account.halted} == {"drawdown"}
    assert all(fill.side is Side.SELL for fill in ledger.fills if fill.day > account.halted)


@pytest.mark.parametrize(
    "seats",
    [Seats(analyst=lambda *_: "up, surely"), Seats(strategists={"trend": lambda *_: [Signal("QLLN", "buy it all")]})],
)
def test_a_seat_that_talks_nonsense_trades_nothing(seats):
    _, account, ledger = run(Mandate(tickers=("QLLN",), seed=1), seats=seats)
    assert (account.cash, ledger.orders) == (Decimal(10**6), [])
    assert ledger.faults


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_both_buys_and_sells(strategy):
    _, _, ledger = run(Mandate(tickers=MARKETS[1], seed=5, strategies={strategy: 1}))
    assert {fill.side for fill in ledger.fills} == set(Side)
