"""The numbers along a chart's axes line up just as a table's do, and are no figures."""

import re
from itertools import pairwise

from ingest.readers.pdf.grid import Grid, holds_amounts
from ingest.readers.pdf.tokens import is_amount

_TICK = re.compile(r"\$?(-?\d+(?:\.\d+)?)[%x]?")


def is_chart(grid: Grid) -> bool:
    """It has no words at all, or a scale where few rows have a label."""
    rows = [[entry.text for entry in row] for row in grid.rows]
    if all(is_amount(part) for row in rows for text in row for part in text.split()):
        return True
    labels = [texts[0] for texts, row in zip(rows, grid.rows, strict=True) if holds_amounts(row)]
    labelled = sum(bool(label) and not is_amount(label) for label in labels)
    return 2 * labelled <= len(labels) and any(map(_is_scale, zip(*rows, strict=True)))


def _is_scale(column: tuple[str, ...]) -> bool:
    """It falls in equal steps, but for rounding."""
    ticks = [float(tick[1]) for text in column if (tick := _TICK.fullmatch(text.replace(",", "")))]
    steps = [high - low for high, low in pairwise(ticks)]
    is_long = len(steps) > 2 or (len(steps) == 2 and 0 in ticks)
    return is_long and min(steps) > 0.9 * max(steps) > 0
