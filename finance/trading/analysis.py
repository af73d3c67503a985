"""What the analyst is shown, what it says, and the memo that is made of that."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from finance.statistics import TRADING_DAYS, moving_average
from finance.trading.bars import Share

SHORT, LONG = 20, 60
"""The days in the two averages. Nothing is said of a share before it has the longer."""

_YEAR, _LONG_RUN = 250, 750
_NEWS_COUNTS_FOR = timedelta(days=7)
_STRONG_NEWS = 0.5


class Trend(StrEnum):
    UP = "up"
    FLAT = "flat"
    DOWN = "down"


class Volatility(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


class Observation(NamedTuple):
    """Computed from that day's close and earlier ones, in that day's shares."""

    close: float
    short_average: float
    long_average: float
    low: float  # of the short window's closes
    high: float
    volatility: float  # annualised, as a fraction
    three_days: float  # the return over them
    fair_value: float  # the team's estimate, or else the average of one to three years; NaN before a year has passed
    sentiment: float  # of the last week's news


class View(NamedTuple):
    trend: Trend
    reasons: tuple[str, ...]
    support: float
    resistance: float
    volatility: Volatility
    risks: tuple[str, ...]


class Memo(NamedTuple):
    day: date
    shares: dict[str, tuple[Observation, View]]  # those that traded that day

    @property
    def breadth(self) -> float:
        """The overview of the market: from -1 where every share is falling, to 1."""
        trends = [view.trend for _, view in self.shares.values()]
        return (trends.count(Trend.UP) - trends.count(Trend.DOWN)) / max(len(trends), 1)


Analyst = Callable[[str, Observation, Trend | None], View]
"""Given a ticker, the day's statistics and its own last word on the trend."""


def observations(share: Share) -> Iterator[tuple[date, Observation]]:
    """For each day that has enough history."""
    if len(share.bars) < LONG:
        return
    close = np.array([bar.close for bar in share.bars])
    held, rows = close * share.growth, np.arange(LONG - 1, len(close))
    recent = sliding_window_view(held, SHORT + 1)[rows - SHORT]
    sums, counts = np.append(0, held.cumsum()), np.minimum(rows + 1, _LONG_RUN)
    long_run = np.where(counts >= _YEAR, (sums[rows + 1] - sums[rows + 1 - counts]) / counts, np.nan)
    levels = (
        moving_average(held, SHORT)[rows],
        moving_average(held, LONG)[rows],
        recent[:, 1:].min(1),
        recent[:, 1:].max(1),
    )
    days, sentiment = list(share.rows)[LONG - 1 :], np.zeros(len(rows))
    for event in share.events:
        first, last = (bisect_left(days, day) for day in (event.day, event.day + _NEWS_COUNTS_FOR))
        sentiment[first:last] += event.sentiment
    columns = (
        close[rows],
        *(level / share.growth[rows] for level in levels),
        (recent[:, 1:] / recent[:, :-1]).std(axis=1, ddof=1) * sqrt(TRADING_DAYS),
        held[rows] / held[rows - 3] - 1,
        np.full(len(rows), share.fair_value) if share.fair_value else long_run / share.growth[rows],
        sentiment,
    )
    yield from zip(days, map(Observation._make, np.column_stack(columns).tolist()), strict=True)


def rule_analyst(_ticker: str, seen: Observation, previous: Trend | None) -> View:
    """The averages set the trend. Three sharp days against the last view, or strong news against it, suspend it."""
    trend, reasons, risks = Trend.FLAT, ["price and averages disagree"], []
    if min(seen.short_average, seen.close) > seen.long_average:
        trend, reasons = Trend.UP, ["short average above the long", "price above the long average"]
    elif max(seen.short_average, seen.close) < seen.long_average:
        trend, reasons = Trend.DOWN, ["short average below the long", "price below the long average"]
    direction = 1 if trend is Trend.UP else -1 if trend is Trend.DOWN else 0
    if trend is previous and direction * seen.three_days < -2 * seen.volatility * sqrt(3 / TRADING_DAYS):
        trend, reasons = Trend.FLAT, ["the last three days went against the view"]
    elif direction * seen.sentiment < -_STRONG_NEWS:
        trend, reasons = Trend.FLAT, ["the news is against the trend"]
    elif direction * seen.sentiment > _STRONG_NEWS:
        reasons.append("the news is with the trend")
    volatility = (
        Volatility.HIGH if seen.volatility > 0.45 else Volatility.LOW if seen.volatility < 0.15 else Volatility.NORMAL
    )
    if volatility is Volatility.HIGH:
        risks.append("high volatility")
    if seen.close <= seen.low:
        risks.append("at the bottom of its range")
    return View(trend, tuple(reasons), seen.low, seen.high, volatility, tuple(risks))
