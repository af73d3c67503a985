"""What an axis says: its unit, its scale and its dates."""

from calendar import month_abbr
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import TYPE_CHECKING

import numpy as np

from finance.language import Language
from finance.printing import show
from finance.quantities import COUNTED, Dimension, Quantity, Unit
from finance.series import Days
from graph.charts.canvas import say

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SCALES = {"en": ((1e9, "billion"), (1e6, "million")), "zh": ((1e8, "亿"), (1e4, "万"))}


@dataclass(frozen=True)
class Scale:
    """How the values of one axis are shrunk and labelled."""

    name: str
    divisor: float = 1
    decimals: int = 1
    suffix: str = ""

    @classmethod
    def fitting(cls, unit: Unit, largest: float | Decimal, language: Language) -> "Scale":
        steps = _SCALES[language] if unit.dimension in COUNTED else ()
        divisor, word = next((step for step in steps if largest >= step[0]), (1, ""))
        name = say(unit.dimension, language, currency=_currency(unit, language), scale=word).strip()
        shown = float(largest) / divisor
        fine = unit.dimension is Dimension.PER_SHARE or (shown < 10 and unit.dimension is not Dimension.PERCENT)
        suffix = {Dimension.PERCENT: "%", Dimension.MULTIPLE: "x"}.get(unit.dimension, "")
        return cls(name, divisor, 2 if fine else 0 if shown >= 1000 else 1, suffix)

    def label(self, value: float) -> str:
        """For a value that has been divided already."""
        rounded = Decimal(f"{value:.12g}").quantize(Decimal(10) ** -self.decimals, ROUND_HALF_UP)  # as the text does
        return f"{rounded:,}{self.suffix}".replace("-", "−")

    def mark(self, panel: "Axes", most: int = 6, band: tuple[float, float] | None = None) -> None:
        """Put round values on the upright axis, or on one band of it, once its limits are settled."""
        from matplotlib.ticker import MaxNLocator

        low, high = band or panel.get_ylim()
        ticks = [tick for tick in MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high) if low <= tick <= high]
        panel.set_yticks(ticks, [f"{round(tick, 8) + 0:,.10g}{self.suffix}".replace("-", "−") for tick in ticks])


def _currency(unit: Unit, language: Language) -> str:
    if language == "en":
        return unit.currency or ""
    return show(Quantity(Decimal(1), Unit(Dimension.MONEY, unit.currency)), language).removeprefix("1")


def units_line(scales: Sequence[Scale], language: Language) -> str:
    names = [scale.name for scale in scales]
    joined = say("two_units", language, left=names[0], right=names[1]) if len(names) > 1 else names[0]
    return say("unit", language, unit=joined) if joined else ""


def date_marks(first: date, last: date, language: Language) -> tuple[Days, list[str]]:
    """Up to nine round dates between two days, and their labels."""
    start, end = np.datetime64(first), np.datetime64(last)
    steps = [
        ("D", 1),
        ("D", 2),
        ("D", 7),
        ("D", 14),
        *(("M", n) for n in (1, 2, 3, 6)),
        *(("Y", n) for n in (1, 2, 5, 10, 50)),
    ]
    for unit, step in steps:
        grain = f"datetime64[{unit}]"
        every = np.arange(start.astype(grain), end.astype(grain) + 1)
        days = every[every.astype(np.int64) % step == (4 % step if unit == "D" else 0)].astype(
            "datetime64[D]"
        )  # Mondays
        days = days[days >= start]
        if len(days) <= 9:
            break
    pattern = {"D": "day", "M": "month", "Y": "year"}[unit]
    return days, [say(pattern, language, day=day, month=month_abbr[day.month]) for day in days.tolist()]
