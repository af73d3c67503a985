"""Choose the window of a statistic: which rows of which one file it is computed from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np
from dateutil.relativedelta import relativedelta
from numpy.typing import NDArray

from finance.adjustments import Track, Treatment, reference_prices, track
from finance.companies import Company
from finance.jumps import Cause, wild_ranges
from finance.language import Catalogue, Language
from finance.printing import show_date
from finance.series import LONGEST_HOLIDAY, Days, Nature, Series, StoredSeries, Values, week_numbers
from finance.statistics import OF_GROWTH, OF_READINGS, ON_ONE_DAY
from finance.swapped_dates import first_swapped
from query.statistics.queries import StatisticQuery
from storage.series import series_of
from storage.shelf import Shelf

say = Catalogue(__package__, "wording.yaml")

_DAY = timedelta(days=1)
_OF_RANGES = ("open", "high", "low", "average_level")  # candles and backtests take the rows of the last


class Declined(Exception):
    """There is no such number. `reason` is the key of the wording."""

    def __init__(self, reason: str, company: Company, language: Language, **values: object) -> None:
        super().__init__(say(reason, language, company=company.called(language), **values))
        self.reason = reason


class Unsound(Declined):
    """A row of the file stands in the way. `fault` is the key of the wording."""

    def __init__(self, fault: str, stored: StoredSeries, row: int, language: Language) -> None:
        series = stored.series
        where = {"file": stored.source.name, "line": series.lines[row], "day": show_date(series.day(row), language)}
        super().__init__(fault, series.instrument, language, **where)
        self.reason, self.day, self.last_day = "broken", series.day(row), series.day(-1)


@dataclass(frozen=True, eq=False)
class Window:
    stored: StoredSeries
    track: Track
    rows: NDArray[np.intp]  # for a statistic of growth, the first is the base
    start: date  # of the period that the rows stand for
    end: date
    reference: float | None = None  # the base, where it is not a row but the first row's previous close
    late: bool = False  # the file starts a few days into the period that was asked for
    alone: bool = True  # no other file has this instrument

    @property
    def series(self) -> Series:
        return self.stored.series

    @property
    def values(self) -> Values:
        values = self.track.values[self.rows]
        return values if self.reference is None else np.append(self.reference, values)

    @property
    def days(self) -> Days:
        days = self.series.days[self.rows]
        return days if self.reference is None else np.append(np.datetime64(self.start - _DAY), days)

    def spanned(self, rows: Iterable[int]) -> list[int]:
        """Those of `rows` that lie inside the window, after its first row."""
        return [row for row in rows if self.rows[0] < row <= self.rows[-1]]


def window_for(
    query: StatisticQuery, company: Company, shelf: Shelf, language: Language, screened: bool = True
) -> Window:
    """The window from the best single file that covers the period. With `screened`, a suspect row raises Unsound."""
    files = [stored for stored in series_of(shelf, company) if _is_of_listing(stored.series, query)]
    if not files:
        raise Declined("no_series", company, language)
    if query.unread:
        raise Declined("unread", company, language, words=query.unread)
    misdated = {stored: row for stored in files if screened and (row := first_swapped(stored.series)) is not None}
    found = [window for stored in files if stored not in misdated and (window := _window(query, stored))]
    if not found and misdated:
        raise Unsound("swapped", *misdated.popitem(), language)
    if not found:
        raise _not_covered(query, company, files, language)
    best = replace(min(reversed(found), key=lambda window: _shortcomings(query, window)), alone=len(files) == 1)
    if not screened:
        return best
    if fault := _first_fault(query, best):
        raise Unsound(fault[1], best.stored, fault[0], language)
    return replace(best, track=best.track.since_last_break(int(best.rows[0])))


def _first_fault(query: StatisticQuery, window: Window) -> tuple[int, Cause] | None:
    """The row that keeps the statistic from being computed, and why."""
    breaks, wrong, rows = window.track.breaks, window.track.wrong, window.rows
    if inside := window.spanned(breaks):
        return inside[0], breaks[inside[0]]
    if query.statistic in (*OF_GROWTH, *OF_READINGS):  # rows that are all in another unit still give a true ratio
        wrong = {row: cause for row, cause in wrong.items() if cause is Cause.MISPRINT}
    elif query.statistic in _OF_RANGES:
        wrong = dict.fromkeys(wild_ranges(window.series), Cause.MISPRINT) | wrong
    row = min((row for row in wrong if rows[0] <= row <= rows[-1]), default=None)
    if row is None:
        return None
    # A run of rows in another unit is named by the day on which the unit changes.
    edges = [edge for edge, cause in breaks.items() if cause is wrong[row] is Cause.UNIT]
    return min(edges, key=lambda edge: abs(edge - row), default=row), wrong[row]


def _is_of_listing(series: Series, query: StatisticQuery) -> bool:
    """A company's A and H shares have their own prices, while an index's several tickers all mean the same."""
    if query.listing is None or series.instrument.id != query.company.id or series.nature is Nature.INDEX:
        return True
    return series.instrument.listings[0].may_be(query.listing)


def _shortcomings(query: StatisticQuery, window: Window) -> tuple[object, ...]:
    """Sort key for choosing among files, with the most serious shortcoming first."""
    series, treatment = window.series, window.track.treatment
    as_paid = query.statistic not in OF_GROWTH or query.dividends is False
    return (
        -window.end.toordinal(),
        bool(_first_fault(query, window)),
        window.start if query.since == "first" else window.late,
        series.spacing,
        series.restated if as_paid else list(Treatment).index(treatment),
        -len(window.rows),
        -window.rows[0],  # the more history before it, the better
        -len(series.columns),
    )


def _window(query: StatisticQuery, stored: StoredSeries) -> Window | None:
    series, statistic = stored.series, query.statistic
    end = query.end or series.day(-1)
    last = series.rows_through(end) - 1
    if last < 0 or not _stands_for(series, last, end):
        return None
    comparable = track(series, query.dividends if statistic in (*OF_GROWTH, "moving_average") else False)
    if statistic in (*ON_ONE_DAY, *OF_READINGS, "moving_average"):
        rows = _rows_ending(query, series, last)
        return Window(stored, comparable, rows, series.day(rows[0]), series.day(last)) if len(rows) else None
    start = _start(query, series, last, end)
    if start is None:
        return None
    first = series.rows_through(start - _DAY)
    if first > last or not (_stands_for(series, first - 1, start - _DAY) if first else _opens(series, start)):
        return None
    window = Window(stored, comparable, np.arange(first, last + 1), start, end)
    if statistic not in OF_GROWTH:
        return window
    if first:
        return replace(window, rows=np.arange(first - 1, last + 1))
    reference = reference_prices(series)[0] * comparable.values[0] / series.close[0]
    if np.isnan(reference) or np.busday_count(start, series.day(0)) > 2:
        return replace(window, start=series.day(0) + _DAY, late=True) if last else None
    return replace(window, reference=float(reference))


def _start(query: StatisticQuery, series: Series, last: int, end: date) -> date | None:
    if query.start:
        return query.start
    if query.rows:
        return series.day(last - query.rows + 1) if query.rows <= last + 1 else None
    if query.days:
        return end + _DAY - timedelta(days=query.days)
    if query.since == "first":
        return series.day(0) + _DAY * (query.statistic in OF_GROWTH)
    return date(end.year, 1, 1) if query.since == "year" else end + _DAY - relativedelta(months=query.months)


def _rows_ending(query: StatisticQuery, series: Series, last: int) -> NDArray[np.intp]:
    """Empty where the series does not go back far enough."""
    first = last + 1 - (query.window if query.statistic == "moving_average" else 1)
    if query.statistic in OF_READINGS and not (query.statistic == "yoy" and is_year_on_year(series)):
        step = (
            relativedelta(years=1)
            if query.statistic == "yoy"
            else relativedelta(months=max(1, round(series.spacing / 30)))
        )
        before = series.day(last) - step + relativedelta(day=31) if series.spacing >= 28 else series.day(last) - step
        first = series.rows_through(before) - 1
        return np.array([first, last] if first >= 0 and _stands_for(series, first, before) else [], dtype=np.intp)
    return np.arange(first, last + 1) if first >= 0 else np.arange(0)


def is_year_on_year(series: Series) -> bool:
    return any(word in series.instrument.name.lower() for word in ("同比", "yoy", "year on year", "year over year"))


def _stands_for(series: Series, row: int, day: date) -> bool:
    """Whether a row on or before a day gives that day's closing value."""
    dated = series.day(row)
    if series.spacing >= 28:
        months = max(1, round(series.spacing / 30)) if dated.day == 1 else 1
        return day < dated.replace(day=1) + relativedelta(months=months)
    if series.spacing > 4:
        return (day - dated).days < series.spacing
    if row == len(series) - 1:
        # One weekday may be a holiday at the year's end; a single day that is asked for must be there.
        return int(np.busday_count(dated + _DAY, day + _DAY)) <= ((day.month, day.day) in ((12, 31), (1, 1), (1, 2)))
    suspended = abs(reference_prices(series)[row + 1] / series.close[row] - 1) < 0.001
    return bool(day == dated or series.days[row + 1] - series.days[row] <= LONGEST_HOLIDAY or suspended)


def _opens(series: Series, start: date) -> bool:
    """Whether the first row could be the first of a period that starts then."""
    return (series.day(0) - start).days <= max(series.spacing, 4)


def _not_covered(query: StatisticQuery, company: Company, files: list[StoredSeries], language: Language) -> Declined:
    def between(first: date, last: date) -> str:
        return say("held", language, first=show_date(first, language), last=show_date(last, language))

    asked = say("period_asked", language)
    if query.end:
        asked = (
            between(query.start, query.end)
            if query.start and query.start < query.end
            else show_date(query.end, language)
        )
    held = [f"{stored.source.name} ({between(stored.series.day(0), stored.series.day(-1))})" for stored in files]
    return Declined("not_covered", company, language, asked=asked, held=say("comma", language).join(held))


def sampled(windows: list[Window], sampling: str) -> tuple[list[Window], str]:
    """Resample the windows to the days, weeks or months that all have, at the coarsest spacing among them."""
    spacing = max(*(window.series.spacing for window in windows), {"weekly": 7, "monthly": 30}.get(sampling, 1))
    sampling = sampling_of(spacing)
    if len(windows) == 1 and sampling == sampling_of(windows[0].series.spacing):
        return windows, sampling
    if any(window.reference is None for window in windows) or sampling != "daily":
        windows = [replace(window, reference=None) for window in windows]
    keys = [_sampling_keys(window.series.days[window.rows], sampling) for window in windows]
    common = np.intersect1d(keys[0], keys[-1])
    cut = [
        replace(window, rows=window.rows[np.searchsorted(own, common, side="right") - 1])
        for window, own in zip(windows, keys, strict=True)
    ]
    return cut, sampling


def sampling_of(spacing: int) -> str:
    return "daily" if spacing < 5 else "weekly" if spacing < 20 else "monthly" if spacing < 60 else "quarterly"


def _sampling_keys(days: Days, sampling: str) -> NDArray[np.int64]:
    if sampling in ("daily", "weekly"):
        return days.astype(np.int64) if sampling == "daily" else week_numbers(days)
    return days.astype("datetime64[M]").astype(np.int64) // (3 if sampling == "quarterly" else 1)
