"""Finds dates whose day and month were exchanged.

A spreadsheet that expects the other order turns 03/01 into 3 January and leaves 03/13 alone, so only days up to the
12th change. The dates that could not have changed show where the others belong.
"""

import numpy as np
from numpy.typing import NDArray

from finance.series import Days, Series

_NEAR = np.timedelta64(21, "D")  # of the first or last date that is sure
_FEWEST = 3  # rows on weekends that are more than an odd special session
_FEWEST_ORDERED = 8  # rows, which do not fall into order by chance


def unswapped(days: Days) -> Days:
    """The dates as they were meant, given in the order of the file. Unchanged unless the file leaves no doubt."""
    exchanged, sure = _exchanged(days)
    ordered = len(days) >= _FEWEST_ORDERED and _runs_one_way(exchanged) and not _runs_one_way(days)
    if ordered and _on_weekends(exchanged) < _on_weekends(days) + _FEWEST:
        return exchanged
    if not sure.any():
        return exchanged if _is_monthly_in_january(days) else days
    weekdays_only = sure.sum() >= 10 and _on_weekends(days[sure]) <= 0.1 * sure.sum()
    weekends = _on_weekends(days[~sure])
    mended = _in_order(days, exchanged, sure)
    if (mended != days).any() and not (weekdays_only and _on_weekends(mended[~sure]) >= weekends + _FEWEST):
        return mended
    # Sorted since, the file has lost its order, but the wrong dates still fall on weekends.
    if weekdays_only and weekends >= max(_FEWEST, 0.1 * (~sure).sum(), 4 * _on_weekends(exchanged[~sure])):
        return exchanged
    return days


def first_swapped(series: Series) -> int | None:
    """The row that stands first in its file, of those that were stored under a swapped date."""
    order = np.argsort(series.lines)
    swapped = order[unswapped(series.days[order]) != series.days[order]]
    return int(swapped[0]) if len(swapped) else None


def _exchanged(days: Days) -> tuple[Days, NDArray[np.bool_]]:
    """Each date the other way round where it can be, and which of them cannot."""
    months, years = days.astype("datetime64[M]"), days.astype("datetime64[Y]")
    day, month = (days - months).astype(np.int64), (months - years).astype(np.int64)  # both from 0
    sure = day >= 12
    return np.where(sure, days, (years.astype("datetime64[M]") + day).astype("datetime64[D]") + month), sure


def _in_order(days: Days, exchanged: Days, sure: NDArray[np.bool_]) -> Days:
    """Exchange each date that fits between its sure neighbours only that way, if that puts the whole file in order."""
    places = np.flatnonzero(sure)
    following = np.searchsorted(places, np.arange(len(days)))
    for way in (1, -1):
        bounds = np.concatenate(([days[places[0]] - way * _NEAR], days[places], [days[places[-1]] + way * _NEAR]))
        low, high = (bounds[following], bounds[following + 1])[::way]
        moved = ((days < low) | (days > high)) & (exchanged >= low) & (exchanged <= high)
        mended = np.where(moved, exchanged, days)
        if _runs_one_way(mended) and moved.sum() >= (5 if _runs_one_way(days) else 1):
            return mended
    return days


def _is_monthly_in_january(days: Days) -> bool:
    """The first of each month, read as the first twelve days of each year."""
    years = days.astype("datetime64[Y]")
    count, into_year = len(set(years.tolist())), (days - years).astype(np.int64)
    return len(days) > max(13, 2 * count) and bool((into_year < 12).all())


def _runs_one_way(days: Days) -> bool:
    steps = np.diff(days).astype(np.int64)
    return bool((steps >= 0).all() or (steps <= 0).all())


def _on_weekends(days: Days) -> int:
    return int((~np.is_busday(days)).sum())
