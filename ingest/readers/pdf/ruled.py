"""Read the tables whose cells are drawn. One frame of rules may hold several, stacked or side by side."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from ingest.readers.pdf.bodies import has_amounts
from ingest.readers.pdf.grid import Column, Entry, Grid, holds_amounts
from ingest.readers.pdf.lines import Phrase, levels, lines_of
from ingest.readers.pdf.page import Drawing, Rule, Word, box_of, centre
from ingest.readers.pdf.tokens import is_amount, is_value
from ingest.readers.pdf.wrapping import is_wrapped_number

_TOUCH = 2.5
_DEEPEST_HEADER = 4  # rows
_LONGEST_CELL = 400  # characters; a box that holds more is a frame around prose


def ruled_tables(words: list[Word], drawing: Drawing) -> tuple[list[Grid], list[Word]]:
    """The tables, and the words outside them."""
    grids = []
    for mesh in _meshes(drawing):
        xs, ys = _edges(mesh.down, mesh.across), _edges(mesh.across, mesh.down)
        if len(xs) < 3 or len(ys) < 2:
            continue
        inside = {word: None for word in words if ys[0] < word.middle < ys[-1] and xs[0] < centre(word) < xs[-1]}
        rows = _filled(mesh, xs, ys, list(inside))
        if _is_table(rows) and not (len(rows) <= 2 and _adjoins_numbers(words, xs, ys)):
            columns = [Column(*edges) for edges in pairwise(xs)]
            grids += _separate_tables(rows, columns)
            words = [word for word in words if word not in inside]
    for grid in [grid for grid in grids if _heads_unruled_rows(grid, words)]:
        grids.remove(grid)
        words = words + grid.words
    return grids, words


def _heads_unruled_rows(grid: Grid, outside: list[Word]) -> bool:
    """Only the header is boxed, so it is read with the rows under it."""
    if len(grid.rows) > _DEEPEST_HEADER or any(map(holds_amounts, grid.rows)):
        return False
    left, right, bottom = grid.columns[0].left, grid.columns[-1].right, box_of(grid.words)[3]
    under = [word for word in outside if left < centre(word) < right and 0 < word.middle - bottom < 9 * word.size]
    return any(has_amounts(line) and line.right > grid.columns[-1].left for line in lines_of(under)[:4])


def _meshes(drawing: Drawing) -> list[Drawing]:
    """Sets of rules that touch each other, the smallest first so that a frame does not swallow a table."""
    heights = [rule.at for rule in drawing.across]
    meshes: list[tuple[set[Rule], list[Rule]]] = []
    for post in drawing.down:
        near = drawing.across[bisect_right(heights, post.start - _TOUCH) : bisect_right(heights, post.end + _TOUCH)]
        across = {rule for rule in near if rule.start - _TOUCH <= post.at <= rule.end + _TOUCH}
        if not across:
            continue
        down = [post]
        for mesh in [mesh for mesh in meshes if not across.isdisjoint(mesh[0])]:
            meshes.remove(mesh)
            across |= mesh[0]
            down += mesh[1]
        meshes.append((across, down))
    found = [Drawing(sorted(across), sorted(down)) for across, down in meshes]
    return sorted(found, key=lambda mesh: mesh.across[-1].at - mesh.across[0].at)


def _edges(rules: list[Rule], crossing: list[Rule]) -> list[float]:
    """Where the rules lie. The ends of the crossing rules stand in for a missing border."""
    ends = [min(rule.start for rule in crossing), max(rule.end for rule in crossing)]
    edges: list[float] = []
    for at in sorted([rule.at for rule in rules] + ends):
        if not edges or at - edges[-1] > 3.5:
            edges.append(at)
    return edges


def _walls(rules: list[Rule], edges: list[float], crossing: list[float]) -> set[tuple[int, int]]:
    """The sides of cells that are drawn, as pairs of an edge's index and a cell's along it."""
    middles = [(start + end) / 2 for start, end in pairwise(crossing)]
    return {
        (bisect_right(edges, rule.at) - 1, stretch)
        for rule in rules
        for stretch in range(bisect_right(middles, rule.start), bisect_right(middles, rule.end))
    }


def _filled(mesh: Drawing, xs: list[float], ys: list[float], words: list[Word]) -> list[list[Entry]]:
    posts, beams = _walls(mesh.down, xs, ys), _walls(mesh.across, ys, xs)
    rows: list[list[Entry]] = []
    for y in range(len(ys) - 1):
        row: list[Entry] = []
        for start, end in pairwise([0, *(x for x in range(1, len(xs) - 1) if (x, y) in posts), len(xs) - 1]):
            open_above = y and not any((y, x) in beams for x in range(start, end))
            same_width = open_above and rows[-1].count(rows[-1][start]) == end - start
            row += [rows[-1][start] if same_width else Entry()] * (end - start)
        rows.append(row)
    held: dict[Entry, list[Word]] = defaultdict(list)
    for word in words:
        y = bisect_right(ys, word.middle) - 1
        crossed = range(bisect_right(xs, word.left + word.size), bisect_right(xs, word.right - word.size))
        for piece in _cut(word, [xs[x] for x in crossed if (x, y) in posts]):
            held[rows[y][bisect_right(xs, centre(piece), 1, len(xs) - 1) - 1]].append(piece)
    for entry, own in held.items():
        entry.phrases = [Phrase(level) for level in levels(own)]
    return [row for row in rows if any(entry.phrases for entry in row)]


def _cut(word: Word, walls: list[float]) -> list[Word]:
    """Text in neighbouring cells with no padding runs together into one word."""
    if not walls:
        return [word]
    step = (word.right - word.left) / len(word.text)
    cuts = [0, *(round((wall - word.left) / step) for wall in walls), len(word.text)]
    return [
        replace(word, text=word.text[start:end], left=word.left + start * step, right=word.left + end * step)
        for start, end in pairwise(cuts)
        if start < end
    ]


def _is_table(rows: list[list[Entry]]) -> bool:
    """Not a chart, a frame around prose, or a table in which only groups of rows or columns are ruled."""
    entries = [entry for entry in dict.fromkeys(entry for row in rows for entry in row) if entry.phrases]
    if len(entries) < 2 or not any(len(set(row)) > 1 for row in rows):
        return False
    lengths = [sum(len(phrase.text) for phrase in entry.phrases) for entry in entries]
    if max(lengths) > _LONGEST_CELL and max(lengths) > 0.5 * sum(lengths):
        return False
    counts = [_amounts_in(entry) for entry in entries]
    return sum(count for count in counts if count > 1) <= 0.25 * sum(counts)


def _adjoins_numbers(words: list[Word], xs: list[float], ys: list[float]) -> bool:
    """A boxed header or total is only a part of the unruled table that it touches."""
    beside = [
        word
        for word in words
        if xs[0] < centre(word) < xs[-1] and 0 < max(ys[0] - word.middle, word.middle - ys[-1]) < 1.5 * word.size
    ]
    return sum(is_value(word.text) for word in beside) > max(1, len(beside) / 3)


def _amounts_in(entry: Entry) -> int:
    if len(entry.phrases) > 1 and is_wrapped_number([phrase.text for phrase in entry.phrases]):
        return 1
    return sum(
        phrase.value
        or sum(is_amount(word.text) for before, word in pairwise(phrase.words) if word.left - before.right > word.size)
        * 2
        for phrase in entry.phrases
    )


def _separate_tables(rows: list[list[Entry]], columns: list[Column]) -> list[Grid]:
    rows = [single for row in rows for single in _unstacked(row)]
    halves = (half for part in _parts(rows) for half in _halves(_without_spacers(part, columns)))
    return [table for half in halves for table in _restarts(half)]


def _unstacked(row: list[Entry]) -> list[list[Entry]]:
    """Split a ruled row that holds several rows of figures, divided only by their shading."""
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
