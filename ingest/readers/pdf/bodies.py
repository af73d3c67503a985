"""Find the lines that are the rows of an unruled table, and its columns from how their cells stack up."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ingest.readers.pdf.grid import Column
from ingest.readers.pdf.lines import Line, Phrase
from ingest.readers.pdf.page import overlap
from ingest.readers.pdf.tokens import BULLET, ITEM_NUMBER, LETTERED_NOTE, MARK, OPENER, YEAR, is_amount

SENTENCE = re.compile(r"[.。]$|follow|below|如下|^\(\w\)")
NOTE_NUMBERS = re.compile(
    r"\d\d?(?:, ?\d\d?)+|\d\d? ?\(?[a-z]\)?|[一二三四五六七八九十]+[、.(（]\S{1,5}"
    r"|(?=.*[一二三四五六七八九十])[一二三四五六七八九十及、.()（）\d]+"
)
MOST_LABEL_LINES = 8  # between two rows of numbers
_LEAD_IN = re.compile(r"\(?[IVX]{1,5}[.)]?|(?:Less|Plus|Add|Deduct|其中|[加减減]) ?[:：]|[-–—]")


def amounts_in(line: Line) -> list[Phrase]:
    return [phrase for phrase in line.phrases[1:] if phrase.value and is_amount(phrase.text)]


def has_amounts(line: Line) -> bool:
    if len(line.phrases) < 2:
        return False
    amounts = amounts_in(line)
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


def bodies_of(lines: list[Line]) -> Iterator[tuple[int, int]]:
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
    amounts = [amount for line in (*body, row) for amount in amounts_in(line)]
    edge = min(sign_at(amount) or amount.right for amount in amounts)
    worded = [phrase for line in (*body, row) for phrase in line.phrases[1:] if not phrase.value]
    for line in between:
        if _is_long_label(line, between, body, row):
            continue
        for phrase in line.phrases:
            if phrase.right < edge - row.size or LETTERED_NOTE.fullmatch(phrase.text):
                continue
            if (phrase.value and is_amount(phrase.text)) or NOTE_NUMBERS.fullmatch(phrase.text):
                continue
            if any(overlap(phrase, amount) > 0 for amount in amounts):
                return False
            if not any(overlap(phrase, other) > 0 for other in worded) and phrase.left > edge - 4 * row.size:
                return False
    # A class of shares can take a paragraph to describe.
    is_one_label = gap < 1.6 and _lines_up(body, row) and not any(line.text.endswith(".") for line in between)
    return len(between) <= MOST_LABEL_LINES * (2 if is_one_label else 1)


def sign_at(amount: Phrase) -> float | None:
    """The left edge of a wide cell, where its currency sign stands apart from its digits."""
    return amount.words[0].left if amount.left - amount.words[0].left > 3 * amount.size else None


def _is_long_label(line: Line, between: list[Line], body: list[Line], row: Line) -> bool:
    """A heading among the rows may run on over the empty cells beside it. A sentence ends the table."""
    if len(line.phrases) > 1 or len(between) > 3 or line.left > row.left + 2 * line.size:
        return False
    return not any(SENTENCE.search(other.text) for other in between) and _lines_up(body, row)


def _lines_up(body: list[Line], row: Line) -> bool:
    edges = [amount.right for above in body for amount in amounts_in(above)]
    return all(any(abs(amount.right - edge) < 0.7 * row.size for edge in edges) for amount in amounts_in(row))


def columns_of(body: list[Line], lines: list[Line]) -> list[Column]:
    """The label column, then one for each stack of cells that overlap."""
    cells: list[tuple[int, Phrase]] = []
    labels: list[Phrase] = []
    edge = min(amount.left for line in body for amount in amounts_in(line))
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
    numbered = any(pattern.fullmatch(first.text) for pattern in (ITEM_NUMBER, BULLET, _LEAD_IN))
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
