"""Price statistics. Each takes comparable values, oldest first, of which the first is the period's base."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from finance.series import Values

OF_RETURNS = ("volatility", "sharpe", "sortino", "beta", "correlation")
OF_GROWTH = ("return", "annual_return", "excess_return", "max_drawdown", "calmar", *OF_RETURNS)
ON_ONE_DAY = ("level", "open")
OF_LEVELS = (*ON_ONE_DAY, "average_level", "moving_average", "high", "low", "highest_close", "lowest_close")
OF_TRADING = ("volume", "average_volume")
OF_READINGS = ("yoy", "mom")
STATISTICS = (*OF_GROWTH, *OF_LEVELS, *OF_TRADING, *OF_READINGS)
RELATIVE = ("beta", "correlation", "excess_return")
"""Those that need a benchmark."""

TRADING_DAYS = 252


@dataclass(frozen=True, slots=True)
class Conventions:
    per_year: int = TRADING_DAYS
    risk_free: float = 0  # a year, as a fraction
    logarithmic: bool = False


def returns(values: Values, logarithmic: bool = False) -> Values:
    ratios = values[1:] / values[:-1]
    return np.log(ratios) if logarithmic else ratios - 1


def total_return(values: Values) -> float:
    return float(values[-1] / values[0] - 1)


def annual_return(values: Values, years: float) -> float:
    return float((values[-1] / values[0]) ** (1 / years) - 1)


def drawdowns(values: Values) -> Values:
    return values / np.maximum.accumulate(values) - 1


def peak_and_trough(values: Values) -> tuple[int, int]:
    """The rows between which the deepest fall happened."""
    trough = int(drawdowns(values).argmin())
    return int(values[: trough + 1].argmax()), trough


def volatility(values: Values, conventions: Conventions) -> float:
    return float(returns(values, conventions.logarithmic).std(ddof=1)) * sqrt(conventions.per_year)


def sharpe(values: Values, conventions: Conventions) -> float:
    """Raises ZeroDivisionError for values that never move, as do the ratios below."""
    return float(_excess(values, conventions).mean()) * conventions.per_year / volatility(values, conventions)


def sortino(values: Values, conventions: Conventions) -> float:
    excess = _excess(values, conventions)
    downside = sqrt(np.square(np.minimum(excess, 0)).mean())  # over all days, not only the losing ones
    return float(excess.mean()) / downside * sqrt(conventions.per_year)


def beta(values: Values, benchmark: Values, conventions: Conventions) -> float:
    covariances = _covariances(values, benchmark, conventions)
    return float(covariances[0, 1]) / float(covariances[1, 1])


def correlation(values: Values, benchmark: Values, conventions: Conventions) -> float:
    covariances = _covariances(values, benchmark, conventions)
    return float(covariances[0, 1]) / sqrt(covariances[0, 0] * covariances[1, 1])


def moving_average(values: Values, window: int) -> Values:
    """One for each row; NaN until there are enough rows."""
    averages = np.full(len(values), np.nan)
    if len(values) >= window:
        averages[window - 1 :] = np.lib.stride_tricks.sliding_window_view(values, window).mean(axis=1)
    return averages


def _excess(values: Values, conventions: Conventions) -> Values:
    return returns(values, conventions.logarithmic) - conventions.risk_free / conventions.per_year


def _covariances(values: Values, benchmark: Values, conventions: Conventions) -> Values:
    return np.cov(returns(values, conventions.logarithmic), returns(benchmark, conventions.logarithmic))
