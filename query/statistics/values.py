"""The number that a statistic comes to over its rows."""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from finance import statistics
from finance.adjustments import rebased
from finance.quantities import NUMBER, PERCENT, POINTS, SHARES, Dimension, Quantity, Unit
from finance.series import Column, Nature, Series
from finance.statistics import Conventions
from query.statistics.windows import Window

COLUMNS = {
    "high": Column.HIGH,
    "low": Column.LOW,
    "open": Column.OPEN,
    "volume": Column.VOLUME,
    "average_volume": Column.VOLUME,
}
"""For the statistics that are not of closes."""

_OF_ONE = {"sharpe": statistics.sharpe, "sortino": statistics.sortino}
_OF_TWO = {"beta": statistics.beta, "correlation": statistics.correlation}


@dataclass(frozen=True)
class Result:
    quantity: Quantity
    marked: tuple[int, ...] = ()  # rows that it turns on, beside the first and the last


def of_growth(statistic: str, windows: list[Window], conventions: Conventions) -> Result:
    """Raises ZeroDivisionError where a ratio has nothing to divide by."""
    own, values = windows[0], windows[0].values
    if statistic in _OF_ONE:
        return Result(_computed(_OF_ONE[statistic](values, conventions), NUMBER))
    if statistic in _OF_TWO:
        return Result(_computed(_OF_TWO[statistic](values, windows[1].values, conventions), NUMBER))
    years = ((own.end - own.start).days + 1) / 365.25
    deepest = float(statistics.drawdowns(values).min())
    match statistic:
        case "calmar":
            return Result(_computed(statistics.annual_return(values, years) / -deepest, NUMBER))
        case "max_drawdown":
            offset = own.reference is not None
            turns = tuple(int(own.rows[max(turn - offset, 0)]) for turn in statistics.peak_and_trough(values))
            return Result(_computed(100 * deepest, PERCENT), turns)
        case "volatility":
            return Result(_computed(100 * statistics.volatility(values, conventions), PERCENT))
        case "annual_return":
            return Result(_computed(100 * statistics.annual_return(values, years), PERCENT))
        case "excess_return":
            excess = statistics.total_return(values) - statistics.total_return(windows[1].values)
            return Result(_computed(100 * excess, POINTS))
    return change(own)


def change(window: Window) -> Result:
    """A rate changes by points, and anything else by a percentage of where it stood."""
    values = window.values
    if window.series.nature is Nature.RATE:
        return Result(_computed(values[-1] - values[0], POINTS))
    if values[0] <= 0:
        raise ZeroDivisionError
    return Result(_computed(100 * statistics.total_return(values), PERCENT))


def of_levels(statistic: str, window: Window) -> Result:
    """In the terms of the last row: earlier prices are rebased for any split since. Raises KeyError for a column."""
    series, rows = window.series, window.rows
    if statistic == "moving_average" and Column.ADJUSTED in series.columns:
        return Result(_computed(window.values.mean(), unit_of(series)))
    column = COLUMNS.get(statistic, Column.CLOSE)
    # A fund's unit values are given as they were published.
    comparable = rebased(series, window.track, rows) if series.nature is Nature.SHARE else series[rows]
    values = comparable.columns[column]
    if np.isnan(values).any():
        raise KeyError(column)
    if column is Column.VOLUME:
        return Result(_computed(values.sum() if statistic == "volume" else values.mean(), SHARES))
    if statistic in ("average_level", "moving_average"):
        return Result(_computed(values.mean(), unit_of(series)))
    if statistic in ("high", "highest_close", "low", "lowest_close"):
        place = int(values.argmax() if statistic.startswith("high") else values.argmin())
        return Result(_printed(values[place], series), (int(rows[place]),))
    return Result(_printed(values[-1], series))


def unit_of(series: Series) -> Unit:
    if series.nature in (Nature.SHARE, Nature.FUND):
        return Unit(Dimension.PER_SHARE if series.nature is Nature.SHARE else Dimension.MONEY, series.currency)
    return PERCENT if series.nature is Nature.RATE else NUMBER


def _computed(value: float, unit: Unit) -> Quantity:
    # Twelve digits are the same on every machine, so that a replay gives the same figure.
    return Quantity(Decimal(f"{value:.12g}"), unit)


def _printed(value: float, series: Series) -> Quantity:
    """Without the noise of single precision, in which some vendors write 220.11 as 220.11000061."""
    exact = Decimal(str(np.float32(value)) if value == np.float32(value) else f"{value:.10g}")
    places = 4 if series.nature is Nature.FUND or abs(value) < 1 else 2
    if series.nature in (Nature.MACRO, Nature.RATE):
        places = min(max(-int(exact.normalize().as_tuple().exponent), 1), 4)
    return Quantity(exact, unit_of(series), step=Decimal(1).scaleb(-places))
