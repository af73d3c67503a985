"""Strategists as rules, and the allocator under which several run side by side."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from finance.trading.account import Account, Action, Signal
from finance.trading.analysis import Memo, Trend, Volatility

_FULL = 0.9  # a holding this near its full weight is left alone
_DRIFT = 0.25  # and so is one no further than this above its target, as a share of the full weight
_CHEAP, _DEAR = 0.9, 1.2  # prices over fair value


class Portfolio(NamedTuple):
    weights: dict[str, float]  # of what is held, as fractions of assets
    full: float  # the weight of a full holding


Strategist = Callable[[Memo, Portfolio], Iterable[Signal]]
"""A share of which it says nothing is held."""


class Target(NamedTuple):
    ticker: str
    weight: float


def trend(memo: Memo, portfolio: Portfolio) -> Iterator[Signal]:
    for ticker, (_, view) in memo.shares.items():
        weight = portfolio.weights.get(ticker, 0)
        if view.trend is Trend.UP and weight < _FULL * portfolio.full:
            yield Signal(ticker, Action.ADD, 3 if view.volatility is Volatility.HIGH else 2, view.reasons[0])
        elif view.trend is Trend.DOWN and weight:
            yield Signal(ticker, Action.CLOSE, 1, view.reasons[0])


def mean_reversion(memo: Memo, portfolio: Portfolio) -> Iterator[Signal]:
    """Buys at support when well under the short average, halves at that average and closes at resistance."""
    priority = 3 if memo.breadth < -0.5 else 2  # where everything falls, a low price says less
    for ticker, (seen, view) in memo.shares.items():
        weight = portfolio.weights.get(ticker, 0)
        stretch = (seen.close / seen.short_average - 1) / (seen.volatility or 1)
        if seen.close <= view.support * 1.01 and stretch < -0.15 and weight < _FULL * portfolio.full:
            yield Signal(ticker, Action.ADD, priority, "at support, far under the short average")
        elif weight and seen.close >= view.resistance * 0.99:
            yield Signal(ticker, Action.CLOSE, 1, "at resistance")
        elif weight > 0.6 * portfolio.full and seen.close >= seen.short_average:
            yield Signal(ticker, Action.REDUCE, 2, "back at the short average")


def value(memo: Memo, portfolio: Portfolio) -> Iterator[Signal]:
    for ticker, (seen, _) in memo.shares.items():
        weight, dearness = portfolio.weights.get(ticker, 0), seen.close / seen.fair_value
        if dearness <= _CHEAP and weight < _FULL * portfolio.full:
            yield Signal(ticker, Action.ADD, 2, "under fair value")
        elif dearness >= _DEAR and weight:
            yield Signal(ticker, Action.CLOSE, 1, "far over fair value")
        elif dearness >= 1 and weight > 0.6 * portfolio.full:
            yield Signal(ticker, Action.REDUCE, 2, "at fair value")


STRATEGIES: dict[str, Strategist] = {"trend": trend, "mean-reversion": mean_reversion, "value": value}


def allocate(
    signals: Iterable[tuple[str, Signal]], parts: Mapping[str, float], portfolio: Portfolio, account: Account
) -> list[Target]:
    """The holdings that should change, most urgent first. Each strategy decides only over its own part of each.

    Buying needs a signal on the day, while selling goes on until the holding is down to its target.
    """
    live = {*account.holdings, *(order.ticker for order in account.orders)}
    account.stances = {ticker: stances for ticker, stances in account.stances.items() if ticker in live}
    priorities, adding, cutting = dict.fromkeys(account.holdings, 1), set(), set()
    for strategy, signal in signals:
        stances = account.stances.setdefault(signal.ticker, {})
        if signal.action is Action.ADD:
            stances[strategy] = 1
            adding.add(signal.ticker)
        elif stances.get(strategy):
            stances[strategy] = 0.5 if signal.action is Action.REDUCE else 0
            cutting.add(signal.ticker)
        priorities[signal.ticker] = signal.priority
    targets = []
    for ticker in sorted(priorities, key=lambda ticker: (priorities[ticker], ticker)):
        wanted = portfolio.full * sum(parts[name] * stance for name, stance in account.stances.get(ticker, {}).items())
        weight = portfolio.weights.get(ticker, 0)
        slack = 0 if not wanted else portfolio.full * (1 - _FULL if ticker in cutting else _DRIFT)
        if (ticker in adding and weight < _FULL * wanted) or weight > wanted + slack:
            targets.append(Target(ticker, wanted))
    return targets
