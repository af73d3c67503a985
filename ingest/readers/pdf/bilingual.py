"""Rewrite an Indonesian page in English only.

Such a page has Indonesian on the left and English on the right, and its tables have their figures in the middle.
Each English phrase is moved to where its translation stood. Its words keep their places, so citations stay right.
"""

import re
from dataclasses import dataclass

from ingest.readers.pdf.bodies import SENTENCE, amounts_in, bodies_of, has_amounts
from ingest.readers.pdf.lines import Line, Phrase, lines_of, words_of

_INDONESIAN = frozenset({"dan", "yang", "dari", "untuk", "pada", "atas", "dalam", "dengan", "tanggal", "laporan"})
_NOTE_REFERENCES = re.compile(r"(?=.*[a-z])(?:\d\d?[a-z]?(?:,|$))+")  # "2f,2g,5", on lines of their own too
_FEWEST_WORDS = _FEWEST_ROWS = 3
_OVERHANG = 4  # ems by which a column's heading may be wider than its figures


@dataclass(frozen=True, slots=True)
class _Figures:
    """The stretch of the page that a table's figures take up, between its two columns of labels."""

    left: float
    right: float

    def is_local(self, phrase: Phrase) -> bool:
        return phrase.right < self.left or phrase.left < self.left - _OVERHANG * phrase.size

    def is_english(self, phrase: Phrase) -> bool:
        return phrase.left > self.right or phrase.right > self.right + _OVERHANG * phrase.size

    def is_crossed_by(self, line: Line) -> bool:
        """As by a title or a sentence, which is no part of the table."""
        over = (one for one in line.phrases if self.left + one.size < one.right and one.left < self.right - one.size)
        return any(self.is_local(one) or self.is_english(one) or SENTENCE.search(one.text) for one in over)


def in_english(lines: list[Line]) -> list[Line] | None:
    """None for any other page, and for one without such a table: its two columns of text are read as usual."""
    if sum(map(_has_label_last, lines)) < _FEWEST_ROWS:
        return None
    if len(_INDONESIAN.intersection(word.text.lower() for word in words_of(lines))) < _FEWEST_WORDS:
        return None
    lines = lines_of(word for word in words_of(lines) if not _NOTE_REFERENCES.fullmatch(word.text))
    margin = min(line.left for line in lines)
    middle = (margin + max(line.right for line in lines)) / 2
    kept = [_right_half(line, margin, middle) for line in lines]
    done = 0
    for first, last in bodies_of(lines):
        rows = [line for line in lines[first : last + 1] if has_amounts(line)]
        if any(map(_has_label_last, rows)):
            amounts = [amount for row in rows for amount in amounts_in(row)]
            figures = _Figures(min(one.words[0].left for one in amounts), max(one.right for one in amounts))
            while first > done and _adjoins(lines[first - 1], lines[first], figures):
                first -= 1
            kept[first : last + 1] = (_label_first(line, figures, margin) for line in lines[first : last + 1])
        elif len(rows) > 1:
            kept[first : last + 1] = (line.phrases for line in lines[first : last + 1])
        done = last + 1
    return [Line(phrases) for phrases in kept if phrases]


def _has_label_last(line: Line) -> bool:
    """Figures, and then words that stand clear of them."""
    return has_amounts(line) and line.phrases[-2].value and sum(map(str.isalpha, line.phrases[-1].text)) > 3


def _adjoins(line: Line, below: Line, figures: _Figures) -> bool:
    return below.baseline - line.baseline < 4.5 * line.size and not figures.is_crossed_by(line)


def _right_half(line: Line, margin: float, middle: float) -> list[Phrase]:
    """A line of text, stretched across the page as text in one language would be."""
    if any(phrase.left < middle - 2 * line.size and phrase.right > middle + 2 * line.size for phrase in line.phrases):
        return line.phrases
    english = [phrase for phrase in line.phrases if phrase.right > middle + 2 * line.size]
    return [_moved(english, margin, 2 * (english[-1].right - english[0].left))] if english else []


def _label_first(line: Line, figures: _Figures, margin: float) -> list[Phrase]:
    english = [phrase for phrase in line.phrases if figures.is_english(phrase) and not phrase.value]
    local = [phrase for phrase in line.phrases if figures.is_local(phrase) and phrase not in english]
    cells = [phrase for phrase in line.phrases if phrase not in (*english, *local)]
    if not english:
        return cells
    left = min(local[0].left if local else margin, figures.left - (_OVERHANG + 2) * line.size)
    room = figures.left - _OVERHANG * line.size - left
    return [_moved(english, left, min(english[-1].right - english[0].left, room)), *cells]


def _moved(phrases: list[Phrase], left: float, width: float) -> Phrase:
    moved = Phrase(words_of(phrases))
    moved.left, moved.right = left, left + width
    return moved
