"""The days of one share as the simulation meets them: prices as they traded, with that morning's payout or split."""

from dataclasses import dataclass
from datetime import date
from math import inf
from typing import NamedTuple

import numpy as np

from finance.adjustments import changes_shares, steps_of
from finance.series import Column, Series, Values
from finance.trading.venues import Venue


class Bar(NamedTuple):
    open: float  # NaN, like the high and low, where the file has a hole: nothing fills then
    high: float
    low: float
    close: float
    volume: float  # infinite where the file has none
    reference: float  # the last close, less the day's payout or split
    split: float = 1  # new shares for each old one
    dividend: float = 0  # for each share


@dataclass(frozen=True, slots=True)
class Event:
    """News, known from the close of its day."""

    day: date
    sentiment: float  # from -1 to 1


@dataclass(frozen=True, eq=False)
class Share:
    ticker: str
    venue: Venue
    rows: dict[date, int]  # a day on which it did not trade has none
    bars: list[Bar]
    growth: Values  # what one share held from the first row has grown to, in shares; it never looks ahead
    events: tuple[Event, ...] = ()
    fair_value: float | None = None  # the team's own estimate

    @classmethod
    def of(
        cls, series: Series, venue: Venue, events: tuple[Event, ...] = (), fair_value: float | None = None
    ) -> "Share":
        close, steps = series.close.round(4), steps_of(series)
        # Where a file has only closes, the next close is the only price that an order could have had.
        ranges = [series.columns.get(column, close).round(4) for column in (Column.OPEN, Column.HIGH, Column.LOW)]
        opens, highs, lows = np.where(np.isnan(ranges).any(axis=0), np.nan, ranges)
        volumes = series.columns.get(Column.VOLUME, np.zeros(len(series)))
        volumes = np.nan_to_num(volumes) if volumes.any() else np.full(len(series), inf)
        before, splits = np.append(close[0], close[:-1]), changes_shares(steps)
        dividends = np.where(splits | (steps > 1), 0, before * (1 - steps)).round(4)
        columns = (opens, highs, lows, close, volumes, before * steps, np.where(splits, 1 / steps, 1), dividends)
        bars = list(map(Bar._make, np.column_stack(columns).tolist()))
        rows = {day: row for row, day in enumerate(series.days.tolist())}
        return cls(series.symbol, venue, rows, bars, np.cumprod(1 / steps, dtype=np.float64), events, fair_value)

    def bar_on(self, day: date) -> Bar | None:
        row = self.rows.get(day)
        return None if row is None else self.bars[row]
