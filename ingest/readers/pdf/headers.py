"""Which columns each heading of an unruled table covers. This decides the period that a number belongs to."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ingest.readers.pdf.grid import Column, Entry
from ingest.readers.pdf.lines import Line, Phrase
from ingest.readers.pdf.page import Rule, centre, overlap
from ingest.readers.pdf.tokens import YEAR

_UNIT_NOTE = re.compile(r"单位|币种|\b(?:millions|thousands|billions|unaudited)\b", re.IGNORECASE)


@dataclass(slots=True)
class _Heading:
    phrases: list[Phrase]
    span: range


def header_rows(lines: list[Line], columns: list[Column], rules: list[Rule]) -> list[list[Entry]]:
    """Read upwards, because what a heading spans shows in the headings under it."""
    header = _Header(columns, rules)
    for line in reversed(lines):
        header.add(line)
    rows = []
    for tier in reversed(header.tiers):
        row = [Entry() for _ in columns]
        for heading in tier:
            row[heading.span.start : heading.span.stop] = [Entry(heading.phrases)] * len(heading.span)
        rows.append(row)
    if rows:
        rows[-1][0] = Entry(header.stub)
    return [row for row in rows if any(entry.phrases for entry in row)]


class _Header:
    def __init__(self, columns: list[Column], rules: list[Rule]) -> None:
        self.tiers: list[list[_Heading]] = []  # the lowest first
        self.stub: list[Phrase] = []  # what stands over the labels
        self._columns = [Column(column.left, column.right) for column in columns]
        self._rules = rules

    def add(self, line: Line) -> None:
        if not self.tiers:
            self.tiers.append([])
        first = self._columns[1]
        stub = [
            phrase
            for phrase in line.phrases
            if phrase.left < self._columns[0].right - phrase.size and centre(phrase) < first.left - 2 * phrase.size
        ]
        self.stub[:0] = stub
        phrases = [part for phrase in line.phrases if phrase not in stub for part in self._separated(phrase)]
        headings: list[_Heading] = []
        for phrase, span in zip(phrases, self._spans(phrases), strict=True):
            if headings and span.start < headings[-1].span.stop:
                headings[-1].phrases.append(phrase)
            else:
                headings.append(_Heading([phrase], span))
        for heading in headings:
            self._place(heading)

    def _place(self, heading: _Heading) -> None:
        """On the tier above whatever is under it, unless it is the upper line of that."""
        for level in range(len(self.tiers) - 1, -1, -1):
            under = [other for other in self.tiers[level] if set(other.span) & set(heading.span)]
            if under and under[0].span == heading.span:
                under[0].phrases[:0] = heading.phrases
                break
            if under:
                if level + 1 == len(self.tiers):
                    self.tiers.append([])
                self.tiers[level + 1].append(heading)
                break
        else:
            self.tiers[0].append(heading)
        if len(heading.span) == 1:
            self._widen(heading.span.start, heading.phrases[0])

    def _widen(self, index: int, phrase: Phrase) -> None:
        """A column is as wide as its own heading, which centres those above it better than its numbers do."""
        column, before, after = self._columns[index], self._columns[index - 1], self._columns[index + 1 : index + 2]
        column.left = min(column.left, max(phrase.left, before.right + 1))
        column.right = max(column.right, min([phrase.right, *(other.left - 1 for other in after)]))

    def _separated(self, phrase: Phrase) -> list[Phrase]:
        """Neighbouring headings can stand a mere space apart."""
        if len(self._touched(phrase)) < 2:
            return [phrase]
        parts = [[phrase.words[0]]]
        gaps = [word.left - before.right for before, word in pairwise(phrase.words)]
        for (before, word), gap in zip(pairwise(phrase.words), gaps, strict=True):
            at = (before.right + word.left) / 2
            between = any(left.right - 2 < at < right.left + 2 for left, right in pairwise(self._columns[1:]))
            wide = gap > 0.45 * word.size or (gap > 0.3 * word.size and gap > 1.3 * min(gaps))
            if between and (wide or (gap > 0.1 * word.size and word.text == parts[-1][0].text)):
                parts.append([])
            parts[-1].append(word)
        return [Phrase(part) for part in parts]

    def _touched(self, phrase: Phrase) -> list[int]:
        return [index for index in range(1, len(self._columns)) if overlap(phrase, self._columns[index]) > 1]

    def _nearest(self, phrase: Phrase) -> int:
        return max(range(1, len(self._columns)), key=lambda index: overlap(phrase, self._columns[index]))

    def _spans(self, phrases: list[Phrase]) -> list[range]:
        spans = [self._underlined(phrase, phrases) for phrase in phrases]
        if None in spans and (groups := self._repeating_groups(phrases)):
            return groups
        found: list[range] = []
        for index, (phrase, span) in enumerate(zip(phrases, spans, strict=True)):
            start = found[-1].stop if found else 1
            stop = len(self._columns)
            if index + 1 < len(phrases):
                following = phrases[index + 1]
                stop = (spans[index + 1] or self._touched(following) or [self._nearest(following)])[0]
            found.append(span or self._centred(phrase, range(start, stop), alone=len(phrases) == 1))
        return found

    def _underlined(self, phrase: Phrase, neighbours: list[Phrase]) -> range | None:
        """The columns over a rule that is drawn under this heading and no other."""
        for rule in self._rules:
            if not (0 < rule.at - phrase.baseline < 1.1 * phrase.size and rule.start < centre(phrase) < rule.end):
                continue
            shared = any(other is not phrase and rule.start < centre(other) < rule.end for other in neighbours)
            if shared or rule.start < centre(self._columns[0]):
                return None
            if abs(rule.start - phrase.left) + abs(rule.end - phrase.right) < 3:
                continue  # underlined text
            covered = [
                index
                for index, column in enumerate(self._columns)
                if index and rule.start - 1 < centre(column) < rule.end + 1
            ]
            return range(covered[0], covered[-1] + 1) if covered else None
        return None

    def _under(self, index: int) -> str:
        lowest = (heading for tier in self.tiers for heading in tier if index in heading.span)
        return next((Entry(heading.phrases).text for heading in lowest), "")

    def _repeating_groups(self, phrases: list[Phrase]) -> list[range] | None:
        """Over "2023 2022 2023 2022", two headings take a pair each, however they are aligned."""
        count = len(self._columns)
        if len(phrases) < 2 or count - 1 < 2 * len(phrases):
            return None
        under = [self._under(index) for index in range(count)]
        for first in range(1, count - 2):
            starts = [index for index in range(first, count) if under[index] and under[index] == under[first]]
            if len(starts) != len(phrases) or starts[1] - starts[0] < 2:
                continue
            groups = [range(*pair) for pair in pairwise([*starts, min(count, 2 * starts[-1] - starts[-2])])]
            alike = len({len(group) for group in groups}) == 1
            if alike and all(self._nearest(phrase) in group for phrase, group in zip(phrases, groups, strict=True)):
                return groups
        return None

    def _centred(self, phrase: Phrase, free: range, alone: bool) -> range:
        """The widest run of free columns that the heading is centred on."""
        nearest, touched = self._nearest(phrase), self._touched(phrase)
        groups = (heading.span for tier in reversed(self.tiers) for heading in tier if nearest in heading.span)
        own = next(groups, range(nearest, nearest + 1))
        if alone and _UNIT_NOTE.search(phrase.text) and not YEAR.search(phrase.text):
            return range(1, len(self._columns))
        if nearest not in free:
            return range(nearest, nearest + 1)
        dated = [index for index in free if YEAR.search(self._under(index)) and len(self._under(index)) < 24]
        over_dates = nearest in dated and not YEAR.search(phrase.text)
        column = self._columns[nearest]
        aligned = min(abs(phrase.right - column.right), abs(centre(phrase) - centre(column))) < 0.9 * phrase.size
        if (
            len(touched) <= 1
            and len(own) == 1
            and aligned
            and not (over_dates and self._stands_for_several(phrase, free, alone))
        ):
            return own
        needed = [index for index in touched if index in free] or [nearest]
        runs = [
            range(start, stop)
            for start in range(free.start, needed[0] + 1)
            for stop in range(needed[-1] + 1, free.stop + 1)
            if self._keeps_groups_whole(start, stop)
        ]
        fitting = [run for run in runs if self._off_centre(phrase, run) < 0.3]
        if fitting:
            return max(fitting, key=len)
        if over_dates and alone:
            return range(dated[0], dated[-1] + 1)
        return min(runs, key=lambda run: self._off_centre(phrase, run), default=own) if len(touched) != 1 else own

    def _stands_for_several(self, phrase: Phrase, free: range, alone: bool) -> bool:
        """ "December 31," once over three years is said of each."""
        return (alone or len(free) >= 3) and all(
            len(heading.phrases) == 1 or len(heading.span) > 1 or alone
            for heading in self.tiers[0]
            if self._nearest(phrase) in heading.span
        )

    def _keeps_groups_whole(self, start: int, stop: int) -> bool:
        return not any(
            heading.span.start < edge < heading.span.stop
            for tier in self.tiers
            for heading in tier
            for edge in (start, stop)
        )

    def _off_centre(self, phrase: Phrase, run: range) -> float:
        """In columns. Right-aligned numbers leave their cell's left side empty, so its edge is a range."""
        first, last = self._columns[run.start], self._columns[run.stop - 1]
        pitches = [right.right - left.right for left, right in pairwise(self._columns[1:])]
        pitch = pitches[max(0, run.start - 2)] if pitches else 4 * phrase.size
        rightmost = (first.left + last.right) / 2
        leftmost = min(rightmost, (first.right - 0.85 * pitch + last.right) / 2)
        return max(leftmost - centre(phrase), centre(phrase) - rightmost, 0) / max(pitch, 1)
