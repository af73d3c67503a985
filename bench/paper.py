"""The paper desk beside backtrader: whether the two agree on real prices, and which is faster.

python -m bench.paper ../shared/data/prices
"""

import argparse
import gc
import sys
import time
from datetime import date
from decimal import Decimal
from math import ceil, floor
from pathlib import Path

import backtrader as bt
import langgraph.graph  # noqa: F401  (so that neither side is timed importing)
import pandas as pd

from finance.companies import Company, Listing
from finance.series import Column, Nature, Series
from finance.trading.account import Account, Ledger
from finance.trading.analysis import LONG, SHORT, Observation, Trend, View, Volatility
from finance.trading.bars import Share
from finance.trading.generator import generate
from finance.trading.matching import Frictions
from finance.trading.risk import Advice, Limits
from finance.trading.strategies import STRATEGIES
from finance.trading.venues import venue_of
from graph.paper.loop import Seats, simulate
from graph.paper.mandates import Mandate
from ingest.series import read_series

CASH = 1_000_000
PRICES = (Column.OPEN, Column.HIGH, Column.LOW, Column.CLOSE)
FRICTIONLESS = Mandate(
    tickers=("any",),
    limits=Limits(order=9, holding=0.5, daily_loss=9, drawdown=9, turnover=9),
    frictions=Frictions(depth=9, slippage=0, impact=0, fees=False, good_for=1),
)


class Crossover(bt.Strategy):
    """Holds a full weight while the short average is over the long. It shares no code with the desk."""

    params = (("full", 0.4), ("lot", 1))

    def __init__(self) -> None:
        self.averages = [[bt.indicators.SMA(feed.close, period=days) for days in (SHORT, LONG)] for feed in self.datas]
        self.open_orders: list[bt.Order] = []
        self.fills: list[tuple[date, int, float]] = []

    def notify_order(self, order: bt.Order) -> None:
        if order.status == order.Completed:
            self.fills.append((bt.num2date(order.executed.dt).date(), order.executed.size, order.executed.price))

    def next(self) -> None:
        while self.open_orders:
            self.cancel(self.open_orders.pop())
        assets = self.broker.getvalue()
        for feed, (short, long) in zip(self.datas, self.averages, strict=True):
            close, held, up = feed.close[0], self.getposition(feed).size, short[0] > long[0]
            weight, missing = held * close / assets, self.p.full * assets / close - held
            if up and weight < 0.9 * self.p.full:
                self.place(feed, int(missing // self.p.lot) * self.p.lot)
            elif not up:
                self.place(feed, -held)
            elif weight > 1.25 * self.p.full:
                self.place(feed, -int(-missing // self.p.lot) * self.p.lot)

    def place(self, feed: bt.feeds.PandasData, size: int) -> None:
        if size:
            limit = feed.close[0] * (1.005 if size > 0 else 0.995)
            ticks = 100 if limit >= 1 else 10_000
            price = (floor if size > 0 else ceil)(round(limit * ticks, 6)) / ticks
            send = self.buy if size > 0 else self.sell
            self.open_orders.append(send(feed, size=abs(size), price=price, exectype=bt.Order.Limit))


def crossover_analyst(_ticker: str, seen: Observation, _previous: Trend | None) -> View:
    trend = Trend.UP if seen.short_average > seen.long_average else Trend.DOWN
    return View(trend, ("averages",), seen.low, seen.high, Volatility.NORMAL, ())


def on_backtrader(many: list[Series], full: float, lot: int) -> tuple[list[tuple[date, int, float]], float]:
    engine = bt.Cerebro(stdstats=False)
    engine.broker.setcash(CASH)
    engine.broker.set_checksubmit(False)
    for series in many:
        frame = pd.DataFrame({str(column): series.columns[column].round(4) for column in PRICES}, series.days)
        engine.adddata(bt.feeds.PandasData(dataname=frame))
    engine.addstrategy(Crossover, full=full, lot=lot)
    return engine.run()[0].fills, engine.broker.getvalue()


def on_desk(many: list[Series], mandate: Mandate, seats: Seats) -> tuple[list[tuple[date, int, float]], float]:
    shares = [Share.of(series, venue_of(series.instrument)) for series in many]
    account, ledger = Account(Decimal(CASH), Decimal(CASH)), Ledger()
    simulate(mandate, shares, sorted({day for share in shares for day in share.rows}), account, ledger, seats)
    return [(fill.day, fill.shares, float(fill.price)) for fill in ledger.fills], account.assets


def agree(folder: Path) -> bool:
    """Backtrader knows no payouts and no price limits, so both get bare prices and the rules of a US listing."""
    seats, agreed = Seats(analyst=crossover_analyst, risk_agent=lambda _: Advice.PASS), True
    print(f"{'file':42}{'days':>6}{'fills':>7}{'differ':>8}{'desk':>18}{'backtrader':>18}")
    for path in sorted(folder.rglob("*.csv")):
        for read in read_series(path, path.name) or []:
            if read.nature is not Nature.SHARE:
                continue
            bare = {column: read.columns[column] for column in PRICES}
            series = Series(Company("X", listings=(Listing("X"),)), read.nature, read.days, bare, read.lines)
            ours, our_equity = on_desk([series], FRICTIONLESS, seats)
            theirs, their_equity = on_backtrader([series], FRICTIONLESS.full_weight(1), lot=1)
            differing = len(set(ours) ^ {(day, size, round(price, 4)) for day, size, price in theirs})
            agreed &= bool(ours) and not differing and abs(our_equity - their_equity) < 0.01
            name = str(path.relative_to(folder))
            print(f"{name:42}{len(series):6}{len(ours):7}{differing:8}{our_equity:18,.2f}{their_equity:18,.2f}")
    return agreed


def race() -> float:
    """One trend strategy each, deciding daily. The desk also has its frictions and limits, less the halt."""
    listings = [Listing(f"SIM{number}") for number in range(20)]
    venue = venue_of(Company("X", listings=(listings[0],)))
    many = [generate(listing, venue, date(2014, 1, 1), date(2023, 12, 31), seed=1)[0] for listing in listings]
    mandate = Mandate(tickers=("any",), limits=Limits(drawdown=9))
    three = mandate.model_copy(update={"strategies": dict.fromkeys(STRATEGIES, 1)})
    seconds = {}
    for name, run in (
        ("desk", lambda: on_desk(many, mandate, Seats())),
        ("desk, all three strategies", lambda: on_desk(many, three, Seats())),
        ("backtrader", lambda: on_backtrader(many, mandate.full_weight(20), lot=1)),
    ):
        gc.collect()
        started = time.process_time()
        fills, _ = run()
        seconds[name] = time.process_time() - started
        print(f"{name}: {seconds[name]:.2f} CPU seconds, {len(fills):,} fills")
    return seconds["backtrader"] / seconds["desk"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prices", type=Path, help="a folder of price files")
    same, ratio = agree(parser.parse_args().prices), race()
    print(f"Fills and final equity agree: {same}. Ten years of 20 tickers: {ratio:.1f} times as fast as backtrader.")
    sys.exit(not (same and ratio >= 1))
