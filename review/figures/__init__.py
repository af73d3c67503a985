"""From a want to the right number, or to the reason why there is none."""

from review.figures.finding import conflicts, find, forecasts, is_printed, metric_name, periods_held
from review.figures.spoken import want_of
from review.figures.wants import Gap, Lack, Operation, Want

__all__ = [
    "Gap",
    "Lack",
    "Operation",
    "Want",
    "conflicts",
    "find",
    "forecasts",
    "is_printed",
    "metric_name",
    "periods_held",
    "want_of",
]
