"""Statistics of stored prices, funds and macro series, each from the rows of one file."""

from review.statistics.measuring import figure_for, last_close, price_fault, recompute
from review.statistics.stretches import Declined, Unsound
from review.statistics.wants import StatisticWant

__all__ = ["Declined", "StatisticWant", "Unsound", "figure_for", "last_close", "price_fault", "recompute"]
