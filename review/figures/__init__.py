"""From a want to the right number, or to the reason why there is none.

`finding` picks the route. A printed figure goes through these, in order:

    terms, wordings    the words of the question, and those around a fact
    candidates         the facts of any period that could be it, each judged by meeting, fitting and near_misses
    dating, choosing   those of the period, and the one that answers
    corroborating      what the others say of it
    signs, naming      how it is shown

Any other figure is made of printed ones, by cumulative, totals, deriving or operations, with the help of banks,
optional and prices. These see that they may be combined:

    likeness, recasts  one standard, basis and share count
    alignment          periods that line up
    plausibility       inputs that can be what they are taken for
"""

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
