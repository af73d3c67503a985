"""Statistics of stored prices, funds and macro series, each from the rows of one file. Start at `measuring.py`."""

from query.statistics.measuring import figure_for, last_close, price_fault, recompute
from query.statistics.queries import StatisticQuery
from query.statistics.windows import Declined, Unsound

__all__ = ["Declined", "StatisticQuery", "Unsound", "figure_for", "last_close", "price_fault", "recompute"]
