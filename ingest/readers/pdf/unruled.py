"""Tables whose columns show only in how the numbers line up."""

import re
from collections.abc import Iterator
from copy import copy
from itertools import pairwise
from statistics import median

from ingest.readers.pdf.charts import is_chart
from ingest.readers.pdf.grid import Column, Grid
from ingest.readers.pdf.headers import header_rows
from ingest.readers.pdf.lines import Line, Phrase
from ingest.readers.pdf.page import Rule, centre, overlap
from ingest.readers.pdf.rows import body_rows
from ingest.readers.pdf.tokens import BULLET, ITEM_NUMBER, LETTERED_NOTE, MARK, OPENER, YEAR, is_amount, is_wide
from ingest.readers.pdf.wrapping import with_signs_rejoined, with_whole_numbers

_SENTENCE = re.compile(r"[.。]$|follow|below|如下|^\(\w\)")
_NOTE_NUMBERS = re.compile(r"\d\d?(?:, ?\d\d?)+")
_SIDE = re.compile(
    r"(?:assets|(?:liabilities|capitalization|(?:stock|share)holders|equity)\b\D*|[a-z ]+ activities):?"
    r"|资产|负债[和及]\w+",
    re.I,
)
_MOST_LABEL_LINES = 8  # between two rows of numbers
_MOST_HEADER_LINES = 16


def with_tables(lines: list[Line], across: list[Rule]) -> list[Line | Grid]:
    """The lines of one region, with those that make up a table replaced by it."""
    lines = _with_banners_as_labels(with_whole_numbers(with_signs_rejoined(lines)))
    found: list[Line | Grid] = []
    done = 0
    for first, last in list(_bodies(lines)):
        body = [line for line in lines[first : last + 1] if has_amounts(line)]
        columns = _columns(body, lines[max(done, first - 1) : last + 1])
        if len(columns) < 2:
            continue
        top, start = _head(lines, done, first, columns)
        if top == start and not _stands_without_header(body, lines[first : last + 1], columns):
            continue
        end = _foot(lines, last, columns)
        rules = [rule for rule in across if lines[top].baseline - 20 < rule.at < lines[end - 1].baseline + 12]
        rows = header_rows(lines[top:start], columns, rules) + body_rows(lines[start:end], columns, rules)
        if not is_chart(grid := Grid(rows, columns)):
            found += [*lines[done:top], grid]
            done = end
    return found + list(lines[done:])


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
    """Not a sentence with a number after it, nor the scales of a chart."""
    labelled = any(not is_amount(line.phrases[0].text) for line in lines)
    return labelled and (len(body) > 1 or len(columns) > 2)


def _amounts(line: Line) -> list[Phrase]:
    return [phrase for phrase in line.phrases[1:] if phrase.value and is_amount(phrase.text)]


def has_amounts(line: Line) -> bool:
    if len(line.phrases) < 2:
        return False
    amounts = _amounts(line)
    if not amounts:
        return False
    # "2023  2022  (1)" and "Less than 1 year  1-3  3-5" head columns; a justified sentence has gaps of its own.
    others = [phrase for phrase in line.phrases[1:] if phrase not in amounts and not OPENER.fullmatch(phrase.text)]
    if any(YEAR.search(other.text) for other in others) and all(
        MARK.fullmatch(amount.text) and amount.text[0] == "(" for amount in amounts
    ):
        return False
    if all(len(amount.text) <= 3 and amount.text[0] != "$" for amount in amounts):
        return len(others) <= len(amounts) and not (len(others) > 1 and all(other.value for other in others))
    return True


def _bodies(lines: list[Line]) -> Iterator[tuple[int, int]]:
    """The first and last line of each run of rows that no header or paragraph interrupts."""
    rows = [index for index, line in enumerate(lines) if has_amounts(line)]
    run: list[int] = []
    for index in rows:
        if run and not _continues([lines[row] for row in run[-12:]], lines[run[-1] + 1 : index], lines[index]):
            yield run[0], run[-1]
            run = []
        run.append(index)
    if run:
        yield run[0], run[-1]


def _continues(body: list[Line], between: list[Line], row: Line) -> bool:
    steps = [body[-1], *between, row]
    gap = max(below.baseline - above.baseline for above, below in pairwise(steps)) / row.size
    if gap > 10 or (gap > 4.5 and not _lines_up(body, row)):
        return False
    if not between:
        return True
    amounts = [amount for line in (*body, row) for amount in _amounts(line)]
    edge = min(_sign_at(amount) or amount.right for amount in amounts)
    worded = [phrase for line in (*body, row) for phrase in line.phrases[1:] if not phrase.value]
    for line in between:
        if _is_long_label(line, between, body, row):
            continue
        for phrase in line.phrases:
            if phrase.right < edge - row.size or LETTERED_NOTE.fullmatch(phrase.text):
                continue
            if (phrase.value and is_amount(phrase.text)) or _NOTE_NUMBERS.fullmatch(phrase.text):
                continue
            if any(overlap(phrase, amount) > 0 for amount in amounts):
                return False
            if not any(overlap(phrase, other) > 0 for other in worded) and phrase.left > edge - 4 * row.size:
                return False
    return len(between) <= _MOST_LABEL_LINES


def _sign_at(amount: Phrase) -> float | None:
    """A currency sign that stands off from its digits marks the left side of a wide cell."""
    return amount.words[0].left if amount.left - amount.words[0].left > 3 * amount.size else None


def _is_long_label(line: Line, between: list[Line], body: list[Line], row: Line) -> bool:
    """A heading among the rows may run on over the empty cells beside it. A sentence ends the table."""
    if len(line.phrases) > 1 or len(between) > 3 or line.left > row.left + 2 * line.size:
        return False
    return not any(_SENTENCE.search(other.text) for other in between) and _lines_up(body, row)


def _lines_up(body: list[Line], row: Line) -> bool:
    edges = [amount.right for above in body for amount in _amounts(above)]
    return all(any(abs(amount.right - edge) < 0.7 * row.size for edge in edges) for amount in _amounts(row))


def _columns(body: list[Line], lines: list[Line]) -> list[Column]:
    """The label column, then one for each stack of cells that overlap."""
    cells: list[tuple[int, Phrase]] = []
    labels: list[Phrase] = []
    edge = min(amount.left for line in body for amount in _amounts(line))
    margin = min(line.left for line in body)
    beside = [line for line in lines if len(line.phrases) == 1 and line.right < margin]
    if 2 * len(beside) >= len(body) and all(is_amount(line.phrases[0].text) for line in body):
        # Every label stands a little above or below its numbers.
        labels, edge, margin = [line.phrases[0] for line in beside], margin, min(line.left for line in beside)
    for number, line in enumerate(body):
        own = _label_length(line, edge, margin)
        labels += line.phrases[:own]
        cells += [(number, phrase) for phrase in line.phrases[own:] if not _is_aside(phrase)]
    stacks: list[tuple[Column, set[int]]] = []
    # Numbers first and narrow ones first, so that a cell which spans two columns cannot fuse them.
    for number, cell in sorted(cells, key=lambda pair: (not pair[1].value, pair[1].right - pair[1].left)):
        met = [stack for stack in stacks if overlap(stack[0], cell) > 0]
        if len(met) > 1 and sum(len(rows) for _, rows in met) > len(set().union(*(rows for _, rows in met))):
            continue
        if len(met) == 1 and number in met[0][1]:
            continue
        extents: list[Column | Phrase] = [cell, *(column for column, _ in met)]
        stacks = [stack for stack in stacks if stack not in met]
        column = Column(min(each.left for each in extents), max(each.right for each in extents))
        stacks.append((column, {number}.union(*(rows for _, rows in met))))
    columns = _without_strays(sorted(stacks, key=lambda stack: stack[0].left), body[0].size, labels)
    if not columns:
        return []
    right = min(max((label.right for label in labels), default=margin), columns[0].left - 1)
    return [Column(min(margin, right), right), *columns]


def _label_length(line: Line, edge: float, margin: float) -> int:
    """How many of a row's phrases are its label."""
    first = line.phrases[0]
    if first.right > edge and (first.value or first.left > max(edge - 2 * first.size, margin + 8 * first.size)):
        return 0
    numbered = ITEM_NUMBER.fullmatch(first.text) or BULLET.fullmatch(first.text)
    return 2 if numbered and not line.phrases[1].value else 1


def _is_aside(phrase: Phrase) -> bool:
    return bool(LETTERED_NOTE.fullmatch(phrase.text) or OPENER.fullmatch(phrase.text))


def _without_strays(stacks: list[tuple[Column, set[int]]], size: float, labels: list[Phrase]) -> list[Column]:
    """A dash centred over right-aligned numbers belongs with them, and a stack among the labels is part of those."""
    merged: list[tuple[Column, set[int]]] = []
    for column, rows in stacks:
        if sum(label.right > column.left + size and label.left < column.left for label in labels) > len(rows):
            continue
        if merged and rows.isdisjoint(merged[-1][1]):
            before = merged[-1][0]
            narrow = min(before.right - before.left, column.right - column.left) < 1.3 * size
            if column.left - before.right < (1.5 if narrow else 0.3) * size:
                before.right = column.right
                merged[-1][1].update(rows)
                continue
        merged.append((column, rows))
    return [column for column, _ in merged]


def _head(lines: list[Line], done: int, first: int, columns: list[Column]) -> tuple[int, int]:
    """Where the header starts, and where the body does: headings such as "Assets" come before the first number."""
    edge = min(columns[1].left, _sign_at(_amounts(lines[first])[0]) or columns[1].left)
    top = start = first
    labels = 0
    loose = False  # labels stand between the header so far and this line, and not tightly
    for index in range(first - 1, max(done, first - _MOST_HEADER_LINES) - 1, -1):
        line = lines[index]
        gap = (lines[index + 1].baseline - line.baseline) / line.size
        if top == first and index > done and _heads_first_rows(lines[index - 1], line, columns):
            continue
        if gap > (3.2 if top < first and len(line.phrases) < 2 else 4.6) or _is_sentence(line, columns):
            break
        if line.right > edge - (line.size if line.left > columns[0].right else -line.size):
            if top < first and (_is_title(line, columns) or (loose and len(line.phrases) < 2)):
                break
            if top == first:
                start = index + 1
            top, labels, loose = index, 0, False
        else:
            labels += 1
            loose = top < first and (labels > 1 or gap > 1.5)
            if labels > (3 if top < first else _MOST_LABEL_LINES):
                break
    if top == first and first > done and _leads_into(lines[first - 1], lines[first], columns):
        return first - 1, first - 1
    return top, start


def _is_sentence(line: Line, columns: list[Column]) -> bool:
    """Starts among the labels and runs on over the numbers."""
    start, reach = columns[0].left + 6 * line.size, columns[1].left + line.size
    return any(phrase.left < min(start, columns[0].right) and phrase.right > reach for phrase in line.phrases)


def _heads_first_rows(above: Line, line: Line, columns: list[Column]) -> bool:
    """A long heading of the first rows, set close under the headings of the columns."""
    under_header = len(above.phrases) > 1 and above.right > columns[-1].left and not _is_sentence(above, columns)
    close = line.baseline - above.baseline < 2.5 * line.size
    return (
        under_header
        and close
        and len(line.phrases) == 1
        and _is_sentence(line, columns)
        and not _SENTENCE.search(line.text)
    )


def _is_title(line: Line, columns: list[Column]) -> bool:
    """Centred on the whole table, where a header is centred on its numbers."""
    if len(line.phrases) > 1:
        return False
    middle = (line.left + line.right) / 2
    off_table = abs(middle - (columns[0].left + columns[-1].right) / 2)
    off_numbers = abs(middle - (columns[1].left + columns[-1].right) / 2)
    if off_table < 1.5 * line.size and off_numbers > 4 * line.size:
        return True
    return line.left < columns[1].left - 3 * line.size and (off_table < off_numbers or line.left < columns[0].right)


def _leads_into(line: Line, row: Line, columns: list[Column]) -> bool:
    near = row.baseline - line.baseline < 1.6 * row.size
    wrapped = (
        row.phrases[0].value
        or row.text.removeprefix("(")[:1].islower()
        or (is_wide(row.text[0]) and row.left > line.left + 1)
    )
    return near and line.right < columns[1].left and (wrapped or line.text.endswith((":", "：")))


def _foot(lines: list[Line], last: int, columns: list[Column]) -> int:
    """Past the last row come the rest of its label, or a total that stands alone."""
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
