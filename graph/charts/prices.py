"""Drawings of dated series: lines on one axis or two, falls from the peak, and candles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from finance.language import Language
from finance.quantities import SHARES
from finance.series import Column, Days, Series, Values, week_numbers
from finance.statistics import drawdowns
from graph.charts.axes import Scale, date_marks, units_line
from graph.charts.canvas import GREEN, GREY, INK, RED, Canvas, colour, say

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_PERCENT = Scale("%", suffix="%")
_MOST_CANDLES = 270


@dataclass(frozen=True)
class Curve:
    name: str
    days: Days
    values: Values
    scale: Scale


def lines(curves: Sequence[Curve], language: Language, falls: bool = False) -> tuple[Canvas, str]:
    """The canvas and its line of units. With `falls`, a lower panel has each curve's fall from its peak."""
    canvas = Canvas(language, (3, 1), 5.9) if falls else Canvas(language)
    scales = list(dict.fromkeys(curve.scale for curve in curves))
    for side, scale in enumerate(scales):
        panel = canvas.right_axis() if side else canvas.panels[0]
        for position, curve in enumerate(curves):
            if curve.scale == scale:
                (line,) = panel.plot(_numbers(curve.days), curve.values / scale.divisor)
                line.set(color=colour(position), linewidth=1.5, zorder=3 - position / 100)
                if len(curves) > 1:
                    canvas.key(line, say("right_axis", language, name=curve.name) if side else curve.name)
        scale.mark(panel)
    if falls:
        for position, curve in enumerate(curves):
            _falls(canvas.panels[1], curve, colour(position), filled=not position)
        _PERCENT.mark(canvas.panels[1], 3)
        canvas.panels[1].set_title(say("drawdown", language), loc="left", fontsize=9, color=GREY, pad=4)
    _date_axis(canvas, np.concatenate([curve.days for curve in curves]))
    return canvas, units_line(scales, language)


def underwater(curve: Curve, language: Language) -> Canvas:
    canvas = Canvas(language)
    panel = canvas.panels[0]
    depths = _falls(panel, curve, RED, filled=True)
    worst = int(depths.argmin())
    trough = (float(_numbers(curve.days)[worst]), float(depths[worst]))
    panel.plot(*trough, "o", color=RED, markersize=6.5, markeredgecolor="white", clip_on=False)
    side = "left" if worst < 0.1 * len(depths) else "right" if worst > 0.9 * len(depths) else "center"
    label = f"{_PERCENT.label(trough[1])}  ({curve.days[worst]})"
    panel.annotate(label, trough, (0, -7), textcoords="offset points", ha=side, va="top", fontsize=9.5, color=INK)
    panel.set_ylim(min(trough[1], -1) * 1.13, 0)
    _PERCENT.mark(panel)
    _date_axis(canvas, curve.days)
    return canvas


def candles(
    series: Series, averages: Mapping[int, Values], unit: str, red_rises: bool, language: Language
) -> tuple[Canvas, str]:
    """Days are merged into weeks or months where there would be too many to see. Closed days take no room."""
    grain, starts = _grain(series.days)
    ends = np.append(starts[1:], len(series)) - 1
    columns, slots = series.columns, np.arange(len(starts))
    opens, closes = columns[Column.OPEN][starts], series.close[ends]
    highs, lows = np.fmax.reduceat(columns[Column.HIGH], starts), np.fmin.reduceat(columns[Column.LOW], starts)
    shades = np.where((closes >= opens) == red_rises, RED, GREEN).tolist()
    volumes = np.add.reduceat(np.nan_to_num(columns.get(Column.VOLUME, np.zeros(len(series)))), starts)

    canvas = Canvas(language, (3.4, 1), 5.9) if volumes.any() else Canvas(language)
    panel = canvas.panels[0]
    width = min(24, 0.7 * 560 / len(slots))  # points
    panel.vlines(slots, lows, highs, shades, linewidth=min(0.9, width / 2.5))
    least = (np.nanmax(highs) - np.nanmin(lows)) / 600  # so that an unchanged day still shows
    panel.vlines(slots, np.minimum(opens, closes) - least, np.maximum(opens, closes) + least, shades, linewidth=width)
    for position, (days, values) in enumerate(averages.items()):
        (line,) = panel.plot(slots, values[ends], color=colour(1 - position), linewidth=1.1)
        canvas.key(line, say("average", language, days=days))
    Scale(unit).mark(panel)
    if volumes.any():
        below, scale = canvas.panels[1], Scale.fitting(SHARES, volumes.max(), language)
        below.vlines(slots, 0, volumes / scale.divisor, shades, linewidth=width, alpha=0.6)
        below.set_ylim(bottom=0)
        below.set_title(say("volume", language, unit=scale.name), loc="left", fontsize=9, color=GREY, pad=4)
        scale.mark(below, 3)
    marks, labels = date_marks(series.day(0), series.day(-1), language)
    panel.set_xticks(np.searchsorted(series.days[ends], marks), labels)
    panel.set_xlim(-1, len(slots))
    canvas.panels[-1].tick_params(axis="x", length=3, color=GREY)
    return canvas, say(grain, language, unit=units_line([Scale(unit)], language))


def _grain(days: Days) -> tuple[str, np.typing.NDArray[np.intp]]:
    """The finest that fits, and the first row of each of its candles."""
    for name, keys in (("daily", days), ("weekly", week_numbers(days)), ("monthly", days.astype("datetime64[M]"))):
        grain, starts = name, np.unique(keys, return_index=True)[1]
        if len(starts) <= _MOST_CANDLES:
            break
    return grain, starts


def _falls(panel: "Axes", curve: Curve, shade: str, filled: bool) -> Values:
    depths = drawdowns(curve.values) * 100
    panel.plot(_numbers(curve.days), depths, color=shade, linewidth=1.1, zorder=3 if filled else 2)
    if filled:
        panel.fill_between(_numbers(curve.days), depths, 0, color=shade, alpha=0.14, linewidth=0)
    return depths


def _numbers(days: Days) -> Values:
    return days.astype(np.int64).astype(np.float64)


def _date_axis(canvas: Canvas, days: Days) -> None:
    marks, labels = date_marks(days.min().item(), days.max().item(), canvas.language)
    canvas.panels[0].set_xticks(_numbers(marks), labels)
    canvas.panels[0].set_xlim(_numbers(days).min() - 0.5, _numbers(days).max() + 0.5)
    canvas.panels[-1].tick_params(axis="x", length=3, color=GREY)
