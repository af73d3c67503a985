"""What a reader is told of a statistic: its name, how it was computed, what to bear in mind, and the rows behind it."""

from collections.abc import Iterator

import numpy as np

from finance.adjustments import Treatment, is_as_paid
from finance.facts import Place
from finance.jumps import doubtful_moves
from finance.language import Language
from finance.printing import show_date
from finance.series import LONGEST_HOLIDAY, Column, Nature
from finance.statistics import OF_GROWTH, OF_LEVELS, OF_READINGS, ON_ONE_DAY, Conventions
from query.figures import Evidence
from query.statistics.queries import StatisticQuery
from query.statistics.values import COLUMNS
from query.statistics.windows import Window, sampling_of, say

_RETURN_NAMES = {
    Treatment.ADJUSTED: "total_return",
    Treatment.REINVESTED: "total_return",
    Treatment.FUND: "total_return",
    Treatment.TRADED: "price_return",
}


def name_of(query: StatisticQuery, windows: list[Window], language: Language) -> str:
    series, key = windows[0].series, query.statistic
    if key == "return":
        reading = series.nature in (Nature.MACRO, Nature.RATE)
        key = "change" if reading else _RETURN_NAMES.get(windows[0].track.treatment, key)
    return say(
        key,
        language,
        benchmark=windows[-1].series.instrument.called(language),
        value=say(f"value_{series.nature}", language),
        window=query.window,
        row=say(f"row_{sampling_of(series.spacing)}", language),
    )


def definition_of(
    query: StatisticQuery,
    windows: list[Window],
    marked: tuple[int, ...],
    conventions: Conventions,
    sampling: str,
    language: Language,
) -> str:
    own = windows[0]
    first, last, *turns = (show_date(own.series.day(row), language) for row in (own.rows[0], own.rows[-1], *marked))
    files = say("and", language).join(_values_used(query, window, language) for window in windows)
    span = "over_days" if len(own.rows) > 1 else "on_day"
    if query.statistic in OF_GROWTH:
        span = "from_base" if own.reference is None else "from_reference"
    data = say(span, language, files=files, first=first, last=last)
    if query.statistic in ON_ONE_DAY or (span == "on_day" and query.statistic in OF_READINGS):
        return data
    how = say(
        "how_extreme" if len(turns) == 1 else f"how_{query.statistic}",
        language,
        count=len(own.values) - 1,
        rows=len(own.rows),
        kind=say("logarithmic" if conventions.logarithmic else "simple", language),
        sampling=say(sampling, language),
        per_year=conventions.per_year,
        row=say(f"row_{sampling}", language),
        conventions=say("conventions", language, per_year=conventions.per_year, row=say(f"row_{sampling}", language)),
        risk_free=f"{query.risk_free.normalize():f}",
        **dict(zip(("peak", "trough") if len(turns) == 2 else ("day",), turns, strict=False)),
    )
    return say("definition", language, how=how, data=data)


def _values_used(query: StatisticQuery, window: Window, language: Language) -> str:
    treatment = window.track.treatment
    as_they_stand = query.statistic not in OF_GROWTH and treatment not in (Treatment.RESTATED, Treatment.ADJUSTED)
    key = "level_values" if as_they_stand or treatment is Treatment.LEVEL else treatment
    return say(key, language, file=window.stored.source.name)


def notes_on(query: StatisticQuery, window: Window, language: Language) -> Iterator[str]:
    series, file = window.series, window.stored.source.name

    def day(row: int) -> str:
        return show_date(series.day(row), language)

    if query.statistic in OF_GROWTH or series.nature is Nature.SHARE:
        for row in window.spanned(window.track.rebased):
            yield say("rebased", language, day=day(row), factor=f"{window.track.rebased[row]:.4g}")
    yield from judgements_of(window, language)
    if query.statistic in OF_LEVELS and series.nature is Nature.SHARE and not is_as_paid(series, window.rows[-1]):
        yield say("not_as_paid", language, file=file)
    if window.late:
        yield say("late_base", language, file=file, day=day(0))
    if query.statistic not in OF_READINGS:
        yield from pause_in(window, language)
    if query.end is None:
        yield say("latest", language, day=day(-1))
    if query.dividends and window.track.treatment in (Treatment.TRADED, Treatment.LEVEL):
        yield say("no_dividends", language, file=file)
    if not window.alone:
        yield say("one_file", language, file=file)
    whole_year = query.start and query.end and (query.end - query.start).days > 2 * series.spacing + 31
    if whole_year and query.statistic in ("level", *OF_READINGS):
        yield say("last_reading", language)


def judgements_of(window: Window, language: Language) -> Iterator[str]:
    """Notes on large moves and swapped dates, where the file's owner may know better than the reader did."""
    series, file = window.series, window.stored.source.name
    every_row = np.arange(window.rows[0], window.rows[-1] + 1)  # weekly returns skip most of them
    daily_prices = series.nature in (Nature.SHARE, Nature.FUND) and series.spacing < 5
    shows_splits = series.restated or {Column.ADJUSTED, Column.PREVIOUS, Column.CHANGE} & set(series.columns)
    for place in doubtful_moves(window.track.values[every_row], raw=not shows_splits) if daily_prices else ():
        yield say("large_move", language, file=file, day=show_date(series.day(every_row[place]), language))
    if series.redated:
        yield say("redated", language, file=file, count=series.redated)


def pause_in(window: Window, language: Language) -> Iterator[str]:
    """The longest run of days with no rows, if it is longer than any holiday."""
    days = window.series.days[window.rows[0] : window.rows[-1] + 1]
    gaps = np.diff(days)
    if window.series.spacing < 5 and len(gaps) and gaps.max() > LONGEST_HOLIDAY:
        first, last = (show_date(day, language) for day in days[gaps.argmax() :][:2].tolist())
        yield say("pause", language, file=window.stored.source.name, first=first, last=last)


def evidence_of(window: Window, statistic: str = "return", marked: tuple[int, ...] = ()) -> list[Evidence]:
    """The first and last rows, and any between them that the result turns on."""
    series = window.series
    closes = Column.ADJUSTED if window.track.treatment is Treatment.ADJUSTED else Column.CLOSE
    steps = window.spanned(window.track.rebased)
    evidence = []
    for row in sorted({int(window.rows[0]), *marked, *steps, int(window.rows[-1])}):
        columns = [COLUMNS.get(statistic, closes)]
        if row in steps or (row == 0 and window.reference is not None):
            columns += [key for key in (Column.PREVIOUS, Column.CHANGE, Column.ADJUSTED) if key in series.columns][:1]
        cells = [f"{series.headers[key]} {float(series.columns[key][row])}" for key in columns]
        line = int(series.lines[row])
        place = Place(lines=(line, line), address=f"{series.sheet}!{line}:{line}" if series.sheet else None)
        evidence.append(Evidence.at(window.stored.source, place, " | ".join([str(series.day(row)), *cells])))
    return evidence
