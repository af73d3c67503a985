"""The rows of an unruled table, with wrapped labels joined."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby

from ingest.readers.pdf.grid import Column, Entry
from ingest.readers.pdf.lines import Line, Phrase
from ingest.readers.pdf.page import Rule, centre, overlap
from ingest.readers.pdf.tokens import ITEM_NUMBER, LETTERED_NOTE, OPENER, is_unclosed, is_wide

_UNFINISHED = re.compile(
    r"(?:[,&/、，-]|\b(?:and|or|of|to|for|from|in|on|by|at|the|with|before|after|per|due|under|attributable|(?:in|ex)cluding))$",
    re.IGNORECASE,
)

_LONGEST_ACRONYM = 6
_OFTEN_EMPTY = re.compile("损益的金融(?:资产|负债)$")  # the longest lines of the standard Chinese balance sheet
_NEW_ITEM = re.compile(rf"{ITEM_NUMBER.pattern}|其中|[加减]\W")
_HEADING = re.compile(r"\b(?:activities|assets|liabilities|equity|expenses|revenues?|sales)$", re.IGNORECASE)


@dataclass(slots=True)
class _Row:
    cells: list[list[Phrase]]
    first: Line
    last: Line

    @property
    def label(self) -> str:
        return Entry(self.cells[0]).text

    @property
    def valued(self) -> bool:
        return any(phrase.value for cell in self.cells[1:] for phrase in cell)

    @property
    def coded(self) -> bool:
        return bool(self.cells[0]) and self.cells[0][0].words[0].coded

    def take(self, other: "_Row") -> None:
        for mine, theirs in zip(self.cells, other.cells, strict=True):
            mine += theirs
        self.last = other.last


def body_rows(lines: list[Line], columns: list[Column], rules: list[Rule]) -> list[list[Entry]]:
    rows = [row for line in lines if any((row := _Row(_cells(line, columns), line, line)).cells)]
    label_rules = [rule.at for rule in rules if rule.start < centre(columns[0]) < rule.end]
    if len(label_rules) >= 0.8 * sum(row.valued for row in rows) > 2:
        rows = _joined_between_rules(rows, label_rules)
    rows = _joined_around_numbers(rows)
    is_coded = 2 * sum(row.coded for row in rows) > sum(row.valued for row in rows)
    rows = _joined_under_codes(rows) if is_coded else _joined_by_sense(rows, columns, label_rules)
    return [[Entry(cell) for cell in row.cells] for row in rows]


def _cells(line: Line, columns: list[Column]) -> list[list[Phrase]]:
    cells: list[list[Phrase]] = [[] for _ in columns]
    for position, phrase in enumerate(line.phrases):
        if position and (LETTERED_NOTE.fullmatch(phrase.text) or OPENER.fullmatch(phrase.text)):
            continue
        if phrase.left < columns[0].right and not (phrase.value and overlap(phrase, columns[1]) > 0):
            cells[0].append(phrase)
        else:
            cells[max(range(len(columns)), key=lambda index: overlap(phrase, columns[index]))].append(phrase)
    return cells


def _fit(above: _Row, below: _Row) -> bool:
    """Whether joining two rows would leave one number in each cell."""
    return all(
        not (mine[-1].value or theirs[0].value)
        for mine, theirs in zip(above.cells[1:], below.cells[1:], strict=True)
        if mine and theirs
    )


def _joined_between_rules(rows: list[_Row], rules: list[float]) -> list[_Row]:
    """Where nearly every row is ruled off, what lies between two rules is one row."""
    joined: list[_Row] = []
    for _, band in groupby(rows, key=lambda row: bisect_left(rules, row.first.baseline)):
        first, *rest = band
        joined.append(first)
        single = sum(row.valued and bool(row.cells[0]) for row in (first, *rest)) <= 1
        for row in rest:
            if single and is_wide(row.first.text[0]) | row.first.phrases[0].value and _may_wrap(joined[-1], row):
                joined[-1].take(row)
            else:
                joined.append(row)
    return joined


def _may_wrap(above: _Row, below: _Row) -> bool:
    return _fit(above, below) and not (above.label.endswith((":", "：")) and below.cells[0])


def _joined_around_numbers(rows: list[_Row]) -> list[_Row]:
    """Numbers centred beside a label of two lines stand on a line of their own, half a step from each."""
    joined: list[_Row] = []
    labelled = False
    for row in rows:
        above = joined[-1] if joined else None
        close = above and row.first.baseline - above.last.baseline < 0.92 * row.first.size
        if above and close and not (labelled and row.cells[0]) and _fit(above, row):
            above.take(row)
        else:
            joined.append(row)
        labelled = bool(row.cells[0])
    return joined


def _joined_under_codes(rows: list[_Row]) -> list[_Row]:
    """An account code opens each row. A line with none is the rest of a label if it hangs under it, else a heading."""
    joined = rows[:1]
    for row in rows[1:]:
        above, start = joined[-1], row.first
        hangs = not row.cells[0] or (above.cells[0] and start.left > above.first.left + 0.5 * start.size)
        if hangs and not row.coded and _fit(above, row) and (above.coded or not (row.valued and row.cells[0])):
            above.take(row)
        else:
            joined.append(row)
    return joined


def _joined_by_sense(rows: list[_Row], columns: list[Column], rules: list[float]) -> list[_Row]:
    joined: list[_Row] = []
    widest = max([columns[0].right, *(row.cells[0][-1].right for row in rows if row.cells[0])])
    room = max(min(widest, columns[1].left), columns[0].left + 0.6 * (columns[1].left - columns[0].left))
    for index, row in enumerate(rows):
        above = joined[-1] if joined else None
        if (
            above
            and row.first.baseline - above.last.baseline
            < (2.9 if row.first.text[0].islower() else 1.75) * row.first.size
            and _may_wrap(above, row)
            and not any(above.last.baseline < rule < row.first.baseline - row.first.size / 2 for rule in rules)
            and (
                _wraps(above, row, rows[index + 1] if index + 1 < len(rows) else None, room)
                or _hangs(above, row, widest)
            )
        ):
            above.take(row)
        else:
            joined.append(row)
    return joined


def _wraps(above: _Row, row: _Row, below: _Row | None, room: float) -> bool:
    """Whether a line carries on the row above it."""
    if not row.cells[0]:
        # A total under rows of numbers has no label; numbers under a bare label are its own.
        return not above.valued or not row.valued
    if not above.cells[0] or (above.valued and row.valued):
        return False
    label, rest = above.label, row.label
    if is_unclosed(label) or _UNFINISHED.search(label) or rest.startswith(("AND ", "OF ", "TO ")):
        return True
    is_note = rest.endswith(")") and not row.valued  # "(in millions)", and not "(loss) before tax"
    opening = rest if is_note else rest.removeprefix("(")
    if opening[:1].islower() and not opening[1:2].isupper() and not ITEM_NUMBER.match(rest):
        return True
    end, start = above.cells[0][-1], row.cells[0][0]
    if ITEM_NUMBER.match(rest) or end.words[-1].bold != start.words[0].bold:
        return False
    full = end.right + start.first_word_width > room
    if not above.valued:
        return (
            full
            and not _heads(label, rest)
            and start.left > above.cells[0][0].left - 2.1 * start.size * is_wide(rest[0]) - 1
        )
    # After the numbers, a line could as well be the heading of the next rows.
    step = row.first.baseline - above.last.baseline
    closer = below is None or step < below.first.baseline - row.last.baseline - 0.8
    return full and closer and not rest.endswith((":", "：")) and start.left > end.left - 2.1 * start.size


def _hangs(above: _Row, row: _Row, widest: float) -> bool:
    """However narrow its column, a Chinese label that fills it and is followed by an indent runs on."""
    if above.valued or not (above.cells[0] and row.cells[0] and is_wide(row.label[0])) or _NEW_ITEM.match(row.label):
        return False
    end, start = above.cells[0][-1], row.cells[0][0]
    return end.right > widest - 2.5 * end.size and start.left > above.cells[0][0].left + 0.5 * start.size


def _heads(label: str, rest: str) -> bool:
    """Whether a full line is a heading all the same, because the next starts with a capital or changes case."""
    if _OFTEN_EMPTY.search(label):
        return True
    if not "A" <= rest[0] <= "Z" or (rest[:2].isupper() and not label.isupper()):  # "... unvested" "PSUs"
        return False
    if label.isupper():
        return not rest.isupper() and len(label) > _LONGEST_ACRONYM
    return label.rpartition(" ")[2].islower() or bool(_HEADING.search(label))
