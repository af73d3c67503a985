"""Charts of the rows that queries are about."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from finance.adjustments import rebased
from finance.language import Catalogue, Language
from finance.printing import show_date
from finance.quantities import PERCENT
from finance.series import Column, Nature
from finance.statistics import OF_GROWTH, OF_READINGS, ON_ONE_DAY, moving_average
from finance.trading.venues import venue_of
from graph.charts import prices
from graph.charts.axes import Scale
from graph.charts.prices import Curve
from graph.writing.wording import listed
from query.figures import Evidence
from query.statistics import Declined
from query.statistics.descriptions import evidence_of
from query.statistics.measuring import windows_for
from query.statistics.queries import MarketQuery, Picture
from query.statistics.values import unit_of
from query.statistics.windows import Window, is_year_on_year
from review.drafts import Chart
from storage.shelf import Shelf

say = Catalogue(__package__, "wording.yaml")

_USUAL_AVERAGES = (20, 60)
_MOST_CURVES = 8
_READINGS = (Nature.MACRO, Nature.RATE)

Drawn = tuple[MarketQuery, Window]


def draw(queries: Sequence[MarketQuery], shelf: Shelf, language: Language) -> list[Chart]:
    """Candles and drawdowns get a chart for each instrument, and all lines share one. What has no data is left out."""
    asked = [query for query in queries if query.picture] or queries
    charts, lines = [], []
    for picture, query in _one_for_each_picture(asked):
        with suppress(Declined):
            own, *benchmarks = _windows(query, picture, shelf, language)
            has_candles = {Column.OPEN, Column.HIGH, Column.LOW} <= set(own.series.columns)
            if picture is Picture.CANDLES and has_candles:
                charts.append(_candles(query, own, shelf, language))
            elif picture is Picture.DRAWDOWN:
                charts.append(_drawdown(own, shelf, language))
            else:
                lines += [(query, window) for window in (own, *benchmarks)]
    lines = list({window.series.instrument.id: (query, window) for query, window in lines}.values())
    return [*charts, *_lines(lines[:_MOST_CURVES], shelf, language)]


def _one_for_each_picture(queries: Sequence[MarketQuery]) -> Iterator[tuple[Picture, MarketQuery]]:
    """Several periods or statistics of one instrument are drawn once, over all of their dates."""
    groups: dict[tuple[Picture, int | None], list[MarketQuery]] = {}
    for query in queries:
        picture = query.picture or (Picture.DRAWDOWN if query.statistic == "max_drawdown" else Picture.LINE)
        groups.setdefault((picture, query.company.id), []).append(query)
    for (picture, _), group in groups.items():
        starts, ends = [query.start for query in group if query.start], [query.end for query in group if query.end]
        dates = {"start": min(starts, default=None), "end": max(ends) if len(ends) == len(group) else None}
        yield picture, max(group, key=lambda query: query.benchmark is not None).model_copy(update=dates)


def _windows(query: MarketQuery, picture: Picture, shelf: Shelf, language: Language) -> list[Window]:
    """A figure for one day or month is drawn with the time that led up to it."""
    statistic = query.statistic if query.statistic in OF_GROWTH and picture is not Picture.CANDLES else "average_level"
    brief = (
        picture is not Picture.CANDLES
        and query.start
        and query.end
        and (query.end - query.start).days < 32
        and query.statistic in (*ON_ONE_DAY, *OF_READINGS)
    )
    spanned = query.model_copy(update={"statistic": statistic, "start": None if brief else query.start})
    if query.statistic in OF_READINGS and spanned.start is None:
        with suppress(Declined):
            return windows_for(spanned.model_copy(update={"months": max(query.months, 60)}), shelf, language)
    return windows_for(spanned, shelf, language)


def _candles(query: MarketQuery, window: Window, shelf: Shelf, language: Language) -> Chart:
    series, venue = window.series, venue_of(window.series.instrument)
    bars = rebased(series, window.track, window.rows)
    red_rises = venue is not None and venue.market == "mainland"
    unit = _scale(window, language).name
    canvas, units = prices.candles(
        bars, _averages(window, query.averages or _USUAL_AVERAGES), unit, red_rises, language
    )
    title = say("price", language, name=series.instrument.called(language))
    return canvas.finish(title, _subtitle(units, [window], language), shelf.files, evidence_of(window))


def _averages(window: Window, lengths: Sequence[int]) -> dict[int, np.typing.NDArray[np.float64]]:
    values = window.track.values * window.series.close[window.rows[-1]] / window.values[-1]
    daily = window.series.spacing < 5
    return {days: moving_average(values, days)[window.rows] for days in lengths if daily and days <= window.rows[-1]}


def _drawdown(window: Window, shelf: Shelf, language: Language) -> Chart:
    name = window.series.instrument.called(language)
    canvas = prices.underwater(Curve(name, window.days, window.values, Scale("")), language)
    subtitle = _subtitle(say("below_peak", language), [window], language)
    return canvas.finish(say("drawdown", language, name=name), subtitle, shelf.files, evidence_of(window))


def _lines(drawn: list[Drawn], shelf: Shelf, language: Language) -> Iterator[Chart]:
    """Several prices are rebased to one start. Each chart takes two scales, so a third starts another."""
    priced = [window for query, window in drawn if window.series.nature not in _READINGS and query.statistic != "yoy"]
    curves = [(_curve(query, window, len(priced) > 1, language), window) for query, window in drawn]
    curves = [(curve, window) for curve, window in curves if len(curve.days) > 1]
    scales = list(dict.fromkeys(curve.scale for curve, _ in curves))
    for pair in (scales[start : start + 2] for start in range(0, len(scales), 2)):
        own, windows = (list(part) for part in zip(*(one for one in curves if one[0].scale in pair), strict=True))
        title = listed([curve.name for curve in own], language)
        if len(drawn) == 1 and priced:
            query, window = drawn[0]
            kind = "unit_value" if window.series.nature is Nature.FUND else "price"
            title = say("performance" if query.statistic in OF_GROWTH else kind, language, name=title)
            averages = _averages(window, query.averages) if query.statistic not in OF_GROWTH else {}
            own += [
                replace(own[0], name=prices.say("average", language, days=days), values=v)
                for days, v in averages.items()
            ]
        canvas, units = prices.lines(own, language)
        evidence: list[Evidence] = [item for window in windows for item in evidence_of(window)]
        yield canvas.finish(title, _subtitle(units, windows, language), shelf.files, evidence)


def _curve(query: MarketQuery, window: Window, to_one_start: bool, language: Language) -> Curve:
    series, values = window.series, window.values
    name = series.instrument.called(language)
    if query.statistic == "yoy" and series.nature is not Nature.RATE and not is_year_on_year(series):
        earlier = np.searchsorted(series.days, series.days[window.rows] - 365, side="right") - 1
        changes = (values / window.track.values[earlier] - 1)[earlier >= 0] * 100
        return Curve(
            say("yoy", language, name=name), window.days[earlier >= 0], changes, Scale.fitting(PERCENT, 0, language)
        )
    if series.nature not in _READINGS and (to_one_start or query.statistic in OF_GROWTH):
        return Curve(name, window.days, values / values[0] * 100, Scale(say("rebased", language)))
    if series.nature is Nature.FUND:
        return Curve(name, window.days, series.close[window.rows], _scale(window, language))
    return Curve(
        name, window.days, values * series.close[window.rows[-1]] / (values[-1] or 1), _scale(window, language)
    )


def _scale(window: Window, language: Language) -> Scale:
    series = window.series
    if series.nature is Nature.INDEX:
        return Scale(say("points", language))
    scale = Scale.fitting(unit_of(series), float(abs(window.values).max()), language)
    # Readings of two series have no unit in common, so each is named, and gets an axis of its own.
    return (
        replace(scale, name=f"{series.instrument.called(language)} {scale.name}".strip())
        if series.nature is Nature.MACRO
        else scale
    )


def _subtitle(units: str, windows: list[Window], language: Language) -> str:
    first = min(window.series.day(window.rows[0]) for window in windows)
    last = max(window.series.day(window.rows[-1]) for window in windows)
    treatments = {say(f"of_{window.track.treatment}", language) for window in windows}
    parts = [units, say("dates", language, first=show_date(first, language), last=show_date(last, language))]
    parts += treatments if len(treatments) == 1 else []
    if any(one.spanned(one.track.rebased) and one.series.nature is Nature.SHARE for one in windows):
        parts.append(say("split", language))
    return say("semicolon", language).join(filter(None, parts))
