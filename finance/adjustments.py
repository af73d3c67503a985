"""Makes one day's close comparable with another's, across splits, dividends and a fund's conversions."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from finance.jumps import Cause, jumps_in
from finance.series import LONGEST_HOLIDAY, Column, Nature, Series, Values
from finance.trading.venues import venue_of

# A one-for-ten bonus issue takes 9.1% off the price, which is more than all but the rarest cash dividend.
_SHARE_CHANGE = 0.915
_ROUNDING = 0.001


class Treatment(StrEnum):
    """What the values include, best first."""

    ADJUSTED = "adjusted"  # the vendor's adjusted close
    REINVESTED = "reinvested"  # chained over the exchange's reference prices, which allow for dividends
    FUND = "fund"  # unit values with payouts reinvested
    RESTATED = "restated"  # closes that the vendor has adjusted in its own way
    TRADED = "traded"  # closes, rebased for splits only
    LEVEL = "level"  # an index or a reading, as it stands


@dataclass(frozen=True, eq=False)
class Track:
    """Values that can be divided by one another, unless a break lies between them."""

    values: Values
    treatment: Treatment
    rebased: dict[int, float]  # row: the factor by which a split or conversion that day multiplied a holding
    breaks: dict[int, Cause] = field(default_factory=dict)  # rows where the price jumps, and the file gives no factor
    wrong: dict[int, Cause] = field(default_factory=dict)  # rows whose own value cannot be trusted

    def since_last_break(self, row: int) -> "Track":
        """With NaN for the earlier values that a break parts from this row, so that no average takes them in."""
        first = max((one for one in self.breaks if one <= row), default=0)
        return replace(self, values=np.where(np.arange(len(self.values)) < first, np.nan, self.values))


def track(series: Series, dividends: bool | None = None) -> Track:
    """By default a share's dividends count only where the file has adjusted closes, and a fund's always."""
    if series.nature not in (Nature.SHARE, Nature.FUND):
        return _screened(series, series.close, Treatment.LEVEL, {})
    steps = steps_of(series)
    large = changes_shares(steps)
    if Column.ADJUSTED in series.columns and dividends is not False:
        return _screened(series, series.columns[Column.ADJUSTED], Treatment.ADJUSTED, {})
    if series.nature is Nature.FUND:
        reported = Column.CHANGE in series.columns or Column.ACCUMULATED in series.columns
        treatment = Treatment.FUND if reported else Treatment.LEVEL
    elif series.restated:
        treatment = Treatment.RESTATED
    else:
        treatment = Treatment.REINVESTED if dividends and (steps[~large] != 1).any() else Treatment.TRADED
    if treatment in (Treatment.TRADED, Treatment.RESTATED):
        steps = np.where(large, steps, 1)
    later = np.append(np.cumprod(steps[:0:-1])[::-1], 1)
    rebased = {int(row): float(1 / steps[row]) for row in np.flatnonzero(large)}
    return _screened(series, series.close * later, treatment, rebased)


def rebased(whole: Series, onto: Track, rows: NDArray[np.intp]) -> Series:
    """Those rows, with every price and volume in the terms of the last of them."""
    series = whole[rows]
    factors = onto.values[rows] / series.close
    factors = factors / factors[-1]
    prices = (Column.OPEN, Column.HIGH, Column.LOW, Column.CLOSE)
    columns = {column: series.columns[column] * factors for column in prices if column in series.columns}
    if Column.VOLUME in series.columns:
        columns[Column.VOLUME] = series.columns[Column.VOLUME] / factors
    return replace(series, columns=columns)


def is_as_paid(series: Series, row: int) -> bool:
    """Whether a close is a price at which the share traded, and not one that the vendor has since adjusted.

    The money traded shows it, and so do closes that fall between the market's ticks.
    """
    amount, volume = (series.columns.get(column) for column in (Column.AMOUNT, Column.VOLUME))
    if series.restated:  # a vendor's adjustments spare the latest rows
        if amount is None or volume is None:
            return False
        return bool(abs(amount[row] - volume[row] * series.close[row]) < 0.03 * amount[row])
    venue = venue_of(series.instrument)
    if venue is None or series.close[row] < 1:
        return True
    ticks = series.close[max(row - 19, 0) : row + 1] / venue.tick
    return bool((abs(ticks - ticks.round()) > 0.05).mean() < 0.3)


def steps_of(series: Series) -> Values:
    """For each row, the reference price over the close before it: 1 on an ordinary day, 0.5 at a two-for-one split."""
    close, columns = series.close, series.columns
    if Column.ADJUSTED in columns:
        factors = columns[Column.ADJUSTED] / close
        steps = factors[:-1] / factors[1:]
    elif series.nature is Nature.FUND:
        steps = _fund_steps(series)
    else:
        steps = reference_prices(series)[1:] / close[:-1]
        # A payout only ever lowers the price, so small steps upward mean that rows are missing and none can be trusted.
        small = ~changes_shares(steps)
        if (small & (steps > 1 + _ROUNDING)).sum() > 0.005 * len(steps):
            steps[small] = 1
    return np.append(1, np.where(abs(steps - 1) > _ROUNDING, steps, 1))


def changes_shares(steps: Values) -> NDArray[np.bool_]:
    """Which steps are too large to be a cash dividend."""
    return (steps < _SHARE_CHANGE) | (steps > 1 / _SHARE_CHANGE)


def reference_prices(series: Series) -> Values:
    """What each day's change is counted from; NaN where the file does not say."""
    changes = series.columns.get(Column.CHANGE, np.full(len(series), np.nan))
    return series.columns.get(Column.PREVIOUS, series.close / (1 + changes / 100))


def _fund_steps(series: Series) -> Values:
    """Unit values are chained, since the reported returns lose every day that the file skips.

    On a payout day the reported return is used, or failing that the payout that the accumulated value shows.
    """
    close = series.close
    steps = reference_prices(series)[1:] / close[:-1]
    if Column.ACCUMULATED not in series.columns:
        no_day_skipped = np.busday_count(series.days[:-1], series.days[1:]) == 1
        return np.where((steps < 1) & (no_day_skipped | (steps < 0.85)), steps, 1)
    moves, accumulated_moves = np.diff(close), np.diff(series.columns[Column.ACCUMULATED])
    # After a split some managers go on counting the old units, so that the accumulated value moves by a multiple.
    multiples = np.divide(accumulated_moves, moves, out=np.ones(len(moves)), where=abs(moves) > 0.002)
    usual = np.median(sliding_window_view(np.append(np.ones(9), np.nan_to_num(multiples, nan=1)), 9)[:-1], axis=1)
    paid = accumulated_moves / np.fmax(usual, 0.01) - moves
    known = np.where(np.isnan(steps), close[1:] / (close[1:] + paid), steps)
    return np.where((paid > 0.002 + 0.1 * abs(moves)) | (steps < 0.85) | (steps > 1.15), known, 1)


def _screened(series: Series, values: Values, treatment: Treatment, rebased: dict[int, float]) -> Track:
    adjusted = bool({Column.ADJUSTED, Column.PREVIOUS} & set(series.columns))
    found = jumps_in(series, values, adjusted)
    breaks, wrong = found.breaks, found.wrong
    if rebased:
        # A wrong close disagrees with its adjusted close or the next reference price just as a split does.
        printed = jumps_in(series, series.close, adjusted)
        breaks = breaks | {row: cause for row, cause in printed.breaks.items() if cause is Cause.MISPRINT}
        wrong = wrong | {row: cause for row, cause in printed.wrong.items() if cause is not Cause.SPLIT}
    if Column.ADJUSTED not in series.columns:
        # After a pause, a reference price far from the last close may only mean that the file lacks those weeks.
        paused = (row for row in rebased if series.days[row] - series.days[row - 1] > LONGEST_HOLIDAY)
        breaks = dict.fromkeys(paused, Cause.SPLIT) | breaks
    return Track(values, treatment, rebased, dict(sorted(breaks.items())), wrong)
