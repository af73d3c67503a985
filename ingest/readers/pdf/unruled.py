"""Tables whose columns show only in how the numbers line up."""

import re
from copy import copy
from itertools import pairwise
from statistics import median

from ingest.readers.pdf.bodies import (
    MOST_LABEL_LINES,
    NOTE_NUMBERS,
    SENTENCE,
    amounts_in,
    bodies_of,
    columns_of,
    has_amounts,
    sign_at,
)
from ingest.readers.pdf.grid import Column, Entry, Grid, holds_amounts
from ingest.readers.pdf.headers import header_rows
from ingest.readers.pdf.lines import Line
from ingest.readers.pdf.page import Rule, centre, overlap
from ingest.readers.pdf.rows import body_rows
from ingest.readers.pdf.tokens import ITEM_NUMBER, NOTES, YEAR, is_amount, is_wide
from ingest.readers.pdf.wrapping import with_signs_rejoined, with_whole_numbers

_STATEMENT = re.compile(
    r"(?:condensed )?consolidated (?:statements? of|balance sheets?)"
    r"|(?:\w+、)?\w{0,8}(?:[资資][产產][负負][债債]|利润|[损損]益|[现現]金流量|[变變][动動])表(?:[(（][续續][)）])?$",
    re.I,
)
_SIDE = re.compile(
    r"(?:assets|(?:liabilities|capitalization|(?:stock|share)holders|equity)\b\D*|[a-z ]+ activities):?"
    r"|资产|负债[和及]\w+",
    re.I,
)
_REST_OF_CORNER = re.compile(r"\d\d?,|(?!in\b)[a-z]{2}")
_MOST_HEADER_LINES = 16
_MOST_LINES_BETWEEN = 6
_TICK = re.compile(r"\$?(-?\d+(?:\.\d+)?)[%x]?")


def with_tables(lines: list[Line], across: list[Rule]) -> list[Line | Grid]:
    """The lines of one region, with those that make up a table replaced by it."""
    lines = _with_banners_as_labels(with_whole_numbers(with_signs_rejoined(lines)))
    found: list[Line | Grid] = []
    done = 0
    above: tuple[list[list[Entry]], list[Column]] = [], []  # the header and columns of the table before
    for first, last in list(bodies_of(lines)):
        body = [line for line in lines[first : last + 1] if has_amounts(line)]
        columns = columns_of(body, lines[max(done, first - 1) : last + 1])
        if len(columns) < 2:
            continue
        top, start = _head(lines, done, first, _with_one_label_column(body, columns))
        if top == start and not _stands_without_header(body, lines[first : last + 1], columns):
            continue
        end = _foot(lines, last, columns)
        rules = [rule for rule in across if lines[top].baseline - 20 < rule.at < lines[end - 1].baseline + 12]
        header = header_rows(lines[top:start], columns, rules) or _carried(*above, lines[done:top], columns)
        if not _is_chart(grid := Grid(header + body_rows(lines[start:end], columns, rules), columns)):
            found += [*lines[done:top], grid]
            done, above = end, (header, columns)
    return found + list(lines[done:])


def _with_one_label_column(body: list[Line], columns: list[Column]) -> list[Column]:
    """Chinese labels beside English ones are no figures, so a line that reaches only them is no header."""
    second = [phrase for line in body for phrase in line.phrases[1:] if overlap(phrase, columns[1]) > 0]
    translated = sum(not phrase.value and any(map(is_wide, phrase.text)) for phrase in second)
    if len(columns) < 3 or 2 * translated <= len(body) or any(is_wide(line.text[0]) for line in body):
        return columns
    return [Column(columns[0].left, columns[1].right), *columns[2:]]


def _carried(
    header: list[list[Entry]], before: list[Column], between: list[Line], columns: list[Column]
) -> list[list[Entry]]:
    """Rows that go on in the same columns after a few lines of text are under the same header.

    Unless that text names another year than the header does.
    """
    if not header or not 0 < len(between) <= _MOST_LINES_BETWEEN:
        return []
    places = [
        next((at for at in range(1, len(before)) if abs(before[at].right - column.right) < 0.7 * between[0].size), 0)
        for column in columns[1:]
    ]
    years = {year for row in header for entry in row for year in YEAR.findall(entry.text)}
    named = {year for line in between for year in YEAR.findall(line.text)}
    if (
        not all(places)
        or len(set(places)) < max(2, len(places), len(before) - 2)
        or (years and named and named != years)
    ):
        return []
    return [[Entry(), *(row[at] for at in places)] for row in header]


def _with_banners_as_labels(lines: list[Line]) -> list[Line]:
    """ "LIABILITIES AND EQUITY", centred among the rows, heads no column. It is taken to stand at the margin."""
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    moved = list(lines)
    for index, (line, below) in enumerate(pairwise(lines)):
        is_banner = len(line.phrases) == 1 and abs(centre(line) - (left + right) / 2) < 4 * line.size
        over_rows = below.left < left + 4 * line.size and any(map(has_amounts, lines[index + 1 : index + 4]))
        if is_banner and over_rows and (len(below.phrases) == 1 or has_amounts(below)) and _SIDE.fullmatch(line.text):
            phrase = copy(line.phrases[0])
            phrase.left, phrase.right = left, left + line.size
            moved[index] = Line([phrase])
    return moved


def _stands_without_header(body: list[Line], lines: list[Line], columns: list[Column]) -> bool:
    """Whether rows with no header are a table, and not a chart's scales or a sentence with a number after it."""
    labelled = any(not is_amount(line.phrases[0].text) for line in lines)
    return labelled and (len(body) > 1 or len(columns) > 2)


def _head(lines: list[Line], done: int, first: int, columns: list[Column]) -> tuple[int, int]:
    """Where the header starts, and where the body does: headings such as "Assets" come before the first number."""
    edge = min(columns[1].left, sign_at(amounts_in(lines[first])[0]) or columns[1].left)
    top = start = first
    labels = 0
    loose = False  # labels stand between the header so far and this line, and not tightly
    for index in range(first - 1, max(done, first - _MOST_HEADER_LINES) - 1, -1):
        line = lines[index]
        gap = (lines[index + 1].baseline - line.baseline) / line.size
        if top == first and _heads_first_rows(lines[max(done, index - 3) : index], line, columns):
            continue
        if top == first and len(line.phrases) == 2 and NOTE_NUMBERS.fullmatch(line.phrases[1].text):
            continue
        reach = 3.2 if top < first and len(line.phrases) < 2 else 7 if top == first and _fits(line, columns) else 4.6
        if gap > reach or _is_sentence(line, columns):
            break
        if line.right > edge - (line.size if line.left > columns[0].right else -line.size):
            titled = _is_title(line, columns) or _is_under_title(line, lines[max(done, index - 3) : index], columns)
            if top < first and (titled or (loose and len(line.phrases) < 2)):
                break
            if top == first:
                start = index + 1
            top, labels, loose = index, 0, False
        else:
            labels += 1
            loose = top < first and (labels > 1 or gap > 1.5)
            if labels > (3 if top < first else MOST_LABEL_LINES):
                break
    while start > top > done and _starts_corner(lines[top - 1], lines[top], columns):
        top -= 1
    while top == start > max(done, first - 3) and _leads_into(lines[start - 1], lines[start], columns):
        top = start = start - 1
    return top, start


def _starts_corner(line: Line, below: Line, columns: list[Column]) -> bool:
    """The text over the labels wraps, and only its last line is level with the headings."""
    is_stacked = below.baseline - line.baseline < 1.5 * line.size and abs(line.left - below.left) < line.size
    is_alike = abs(line.size - below.phrases[0].size) < 0.3 and line.right < columns[1].left
    return is_stacked and is_alike and bool(_REST_OF_CORNER.match(below.phrases[0].text))


def _fits(line: Line, columns: list[Column]) -> bool:
    """Whether a line's last phrases stand over the last columns, one to each."""
    pairs = list(zip(reversed(line.phrases), reversed(columns[1:]), strict=False))[:3]
    return len(pairs) > 1 and all(overlap(phrase, column) > 0 for phrase, column in pairs)


def _is_sentence(line: Line, columns: list[Column]) -> bool:
    """Whether a line is prose: it starts among the labels and runs on over the numbers."""
    start, reach = columns[0].left + 6 * line.size, columns[1].left + line.size
    over_numbers = [phrase for phrase in line.phrases[1:] if overlap(phrase, columns[-1]) > 0 and len(phrase.text) < 20]
    if over_numbers and len(line.phrases) > 2 and len(columns) > 2 and line.phrases[0].right < columns[2].left:
        return False  # it heads two columns of labels
    return any(phrase.left < min(start, columns[0].right) and phrase.right > reach for phrase in line.phrases)


def _heads_first_rows(before: list[Line], line: Line, columns: list[Column]) -> bool:
    """A long heading of the first rows, set close under the headings of the columns."""
    if len(line.phrases) > 1 or not _is_sentence(line, columns) or SENTENCE.search(line.text):
        return False
    for below, above in pairwise([line, *reversed(before)]):
        if below.baseline - above.baseline > 2.7 * line.size or SENTENCE.search(above.text):
            break
        if above.right > columns[1].left and not _is_sentence(above, columns):
            return above.left > columns[0].right or (len(above.phrases) > 1 and above.right > columns[-1].left)
    return False


def _is_title(line: Line, columns: list[Column]) -> bool:
    """Whether a line is a title: centred on the whole table, where a header is centred on its numbers."""
    if len(line.phrases) > 1 or NOTES.fullmatch(line.text) or _heads_one_column(line, columns):
        return False
    middle = (line.left + line.right) / 2
    off_table = abs(middle - (columns[0].left + columns[-1].right) / 2)
    off_numbers = abs(middle - (columns[1].left + columns[-1].right) / 2)
    if off_table < 6 * line.size and _STATEMENT.match(line.text):
        return True
    if off_table < 1.5 * line.size and off_numbers > 4 * line.size:
        return True
    return line.left < columns[1].left - 3 * line.size and (off_table < off_numbers or line.left < columns[0].right)


def _heads_one_column(line: Line, columns: list[Column]) -> bool:
    under = [column for column in columns if overlap(line, column) > 0]
    if len(under) != 1 or under[0] is columns[0] or len(line.text) > 12:
        return False
    return min(abs(line.right - under[0].right), abs(centre(line) - centre(under[0]))) < line.size


def _is_under_title(line: Line, above: list[Line], columns: list[Column]) -> bool:
    """A Chinese statement's date line is centred under its name on the page, and not on its numbers."""
    if len(line.phrases) > 1 or abs(centre(line) - (columns[1].left + columns[-1].right) / 2) < 3 * line.size:
        return False
    centred = [other.text for other in (*above, line) if abs(centre(other) - centre(line)) < line.size]
    return any(is_wide(text[0]) and _STATEMENT.match(text) for text in centred)


def _leads_into(line: Line, row: Line, columns: list[Column]) -> bool:
    near = row.baseline - line.baseline < 1.6 * row.size
    is_full = is_wide(line.text[0]) and len(line.text) > 5 and line.right > columns[0].right - 2.5 * line.size
    wrapped = is_full or row.phrases[0].value or row.text.removeprefix("(")[:1].islower()
    return near and line.right < columns[1].left and (wrapped or line.text.endswith((":", "：")))


def _foot(lines: list[Line], last: int, columns: list[Column]) -> int:
    """Where the table ends, taking in the rest of its last label or a total that stands alone."""
    end = last + 1
    steps = [below.baseline - above.baseline for above, below in pairwise(lines[max(0, last - 6) : end])]
    while end < len(lines) and not has_amounts(line := lines[end]):
        step = line.baseline - lines[end - 1].baseline
        total = (
            is_amount(line.phrases[0].text)
            and step < 2.6 * line.size
            and abs(line.right - columns[-1].right) < line.size
        )
        tight = step < 0.85 * median(steps or [0]) or lines[end - 1].phrases[0].value or line.text[0].islower()
        label = line.right < columns[1].left and step < 1.45 * line.size and abs(line.size - lines[last].size) < 0.3
        if not (total or (label and tight and not ITEM_NUMBER.match(line.text))):
            break
        end += 1
    return end


def _is_chart(grid: Grid) -> bool:
    """Whether these are the numbers on a chart's axes: no words at all, or an even scale with few labels."""
    rows = [[entry.text for entry in row] for row in grid.rows]
    if all(is_amount(part) for row in rows for text in row for part in text.split()):
        return True
    labels = [texts[0] for texts, row in zip(rows, grid.rows, strict=True) if holds_amounts(row)]
    labelled = sum(bool(label) and not is_amount(label) for label in labels)
    return 2 * labelled <= len(labels) and any(map(_is_scale, zip(*rows, strict=True)))


def _is_scale(column: tuple[str, ...]) -> bool:
    """Whether a column falls in equal steps, allowing for rounding."""
    ticks = [float(tick[1]) for text in column if (tick := _TICK.fullmatch(text.replace(",", "")))]
    steps = [high - low for high, low in pairwise(ticks)]
    is_long = len(steps) > 2 or (len(steps) == 2 and 0 in ticks)
    return is_long and min(steps) > 0.9 * max(steps) > 0
