"""One frame of rules often holds several tables, stacked or side by side."""

from itertools import pairwise

from ingest.readers.pdf.grid import Column, Entry, Grid, holds_amounts
from ingest.readers.pdf.lines import levels
from ingest.readers.pdf.tokens import is_amount
from ingest.readers.pdf.wrapping import is_wrapped_number


def separate_tables(rows: list[list[Entry]], columns: list[Column]) -> list[Grid]:
    rows = [single for row in rows for single in _unstacked(row)]
    halves = (half for part in _parts(rows) for half in _halves(_without_spacers(part, columns)))
    return [table for half in halves for table in _restarts(half)]


def _unstacked(row: list[Entry]) -> list[list[Entry]]:
    """Rows that only their shading divides."""
    entries = [entry for entry in dict.fromkeys(row) if entry.phrases]
    stacked = [
        entry
        for entry in entries
        if len(entry.phrases) > 1
        and is_amount(entry.phrases[-1].text)
        and not is_wrapped_number([phrase.text for phrase in entry.phrases])
    ]
    if 2 * len(stacked) < len(entries):
        return [row]
    lines = levels(phrase for entry in entries for phrase in entry.phrases)
    if any(len(line) < 2 for line in lines):
        return [row]
    split = [{entry: Entry([each for each in entry.phrases if each in line]) for entry in row} for line in lines]
    return [[parts[entry] for entry in row] for parts in split]


def _restarts(grid: Grid) -> list[Grid]:
    """A row that repeats the headings starts another table."""
    rows = [single for row in grid.rows if any(entry.phrases for entry in row) for single in _unstacked(row)]
    headings = [entry.text for entry in grid.rows[0][1:]]
    starts = [
        index
        for index in range(1, len(rows))
        if any(headings)
        and not holds_amounts(rows[index])
        and holds_amounts(rows[index - 1])
        and [entry.text for entry in rows[index][1:]] == headings
    ]
    return [Grid(rows[start:end], grid.columns, ruled=True) for start, end in pairwise([0, *starts, len(rows)]) if rows]


def _parts(rows: list[list[Entry]]) -> list[list[list[Entry]]]:
    """Tables stacked in one frame, each with columns of its own."""
    parts = [[rows[0]]]
    for above, row in pairwise(rows):
        redivided = _divisions(row) != _divisions(above) and _divisions(row)
        heads = not holds_amounts(row) and all(entry.phrases for entry in row if entry is not row[0])
        if redivided and heads and holds_amounts(above) and row[0] is not above[0]:
            parts.append([])
        parts[-1].append(row)
    return parts


def _halves(grid: Grid) -> list[Grid]:
    """Assets on the left and liabilities on the right, under the same headings, are two tables."""
    half, headings = len(grid.columns) // 2, [entry.text for entry in grid.rows[0]]
    twins = half > 1 and all(headings[1:half]) and headings[1:half] == headings[half + 1 :]
    if not twins or any(row[half] is row[half - 1] or is_amount(row[half].text) for row in grid.rows):
        return [grid]
    sides = slice(half), slice(half, None)
    return [Grid([row[side] for row in grid.rows], grid.columns[side], ruled=True) for side in sides]


def _divisions(row: list[Entry]) -> set[int]:
    return {index for index in range(1, len(row)) if row[index] is not row[index - 1]}


def _without_spacers(rows: list[list[Entry]], columns: list[Column]) -> Grid:
    """Drops the slivers left by rules that do not quite line up, and says a tall cell's text once."""
    kept = list(range(len(columns)))
    for index in sorted(kept, key=lambda index: columns[index].right - columns[index].left):
        others = [other for other in kept if other != index]
        narrow = columns[index].right - columns[index].left < 14
        if others and all(
            (narrow and not row[index].phrases) or any(row[other] is row[index] for other in others) for row in rows
        ):
            kept = others
    rows = [[row[index] for index in kept] for row in rows]
    once = [rows[0]] + [
        [Entry() if index and entry is above[index] else entry for index, entry in enumerate(row)]
        for above, row in pairwise(rows)
    ]
    edges = [columns[0].left, *(columns[index].left for index in kept[1:]), columns[-1].right]
    return Grid(once, [Column(*pair) for pair in pairwise(edges)], ruled=True)
