"""Read an unruled table's header: which columns each heading covers, and so which period each number belongs to.

The evidence, from the strongest: a rule under the heading alone, a pattern that repeats in the headings below it, and
what it is centred on.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from ingest.readers.pdf.grid import Column, Entry
from ingest.readers.pdf.lines import Line, Phrase
from ingest.readers.pdf.page import Rule, centre, overlap
from ingest.readers.pdf.tokens import MARK, NOTES, YEAR

_UNIT_NOTE = re.compile(
    r"^[单單]位[:：]|^[(（].*(?:million|thousand|billion|lakh|crore|unaudited|except|未经审|未經審|[千仟万]元|每股)|^except\b"
    r"|^惟?每股盈餘為|^\S{1,3} in (?:lakh|crore|million|thousand)s?$",
    re.IGNORECASE,
)
_PERIOD = re.compile(
    r"\b(?:end(?:ed|ing)|years?|fiscal|quarters?|months|weeks|as (?:of|at)|[0-3]?\d)\b|截至|年度|[止月]", re.IGNORECASE
)
_OF_ONE_COLUMN = re.compile(r"^[(%]|\bchange$|\bdec\w*\)$", re.IGNORECASE)  # "(Restated)", "% of sales", "Inc/(Dec)"
_SHARE = re.compile(r"(?:%|percent(?:age)?) (?:of|to)\b", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class Heading:
    phrases: list[Phrase]
    span: range


class Spans:
    """Builds a header's tiers of headings. Add its lines from the bottom up."""

    def __init__(self, columns: list[Column], rules: list[Rule]) -> None:
        self.tiers: list[list[Heading]] = [[]]  # the lowest first
        self._columns = [Column(column.left, column.right) for column in columns]
        self._rules = rules

    def add(self, phrases: list[Phrase]) -> None:
        headings: list[Heading] = []
        for phrase, span in zip(phrases, self._spans(phrases), strict=True):
            if headings and span.start < headings[-1].span.stop:
                headings[-1].phrases.append(phrase)
            else:
                headings.append(Heading([phrase], span))
        for heading in headings:
            self._place(heading)

    def of_note(self, phrase: Phrase) -> range:
        """A unit speaks for every column, unless it is set under the heading of just one."""
        nearest, count = self._nearest(phrase), len(self._columns)
        in_the_middle = count % 2 == 0 and nearest == count // 2
        if not self.tiers[0] and len(self._touched(phrase)) <= 1 and self._aligned(phrase) and not in_the_middle:
            return range(nearest, nearest + 1)
        return range(1, count)

    def share_years(self) -> None:
        """Under "Shares Amount Shares Amount", a year that is printed once for each pair is said of both."""
        headings = sorted(self.tiers[0], key=lambda heading: heading.span.start)
        years = [
            heading for heading in headings if len(heading.phrases) > 1 and YEAR.fullmatch(heading.phrases[-1].text)
        ]
        if len(years) < 2 or len(self.tiers) > 1 or len(headings) != len(self._columns) - 1:
            return
        size, names = len(headings) // len(years), [heading.phrases[0].text for heading in headings]
        if size > 1 and names == names[:size] * len(years) and years == headings[headings.index(years[0]) :: size]:
            starts = range(1, len(self._columns), size)
            self.tiers.append(
                [Heading([year.phrases.pop()], range(at, at + size)) for year, at in zip(years, starts, strict=True)]
            )

    def _place(self, heading: Heading) -> None:
        """Put a heading on the tier above those under it, or join it to one that covers the same columns."""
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

    def _spans(self, phrases: list[Phrase]) -> list[range]:
        spans = [self._underlined(phrase, phrases) for phrase in phrases]
        if None in spans and (groups := self._repeating_groups(phrases)):
            return groups
        found: list[range] = []
        first = 2 if NOTES.fullmatch(self._under(1)) else 1
        for index, (phrase, span) in enumerate(zip(phrases, spans, strict=True)):
            start, stop = found[-1].stop if found else first, len(self._columns)
            if index + 1 < len(phrases):
                following = phrases[index + 1]
                stop = (spans[index + 1] or self._touched(following) or [self._nearest(following)])[0]
            found.append(span or self._centred(phrase, range(start, stop)))
        return found

    def _rules_under(self, phrase: Phrase) -> list[Rule]:
        """The nearest rules under a heading, without those that only underline its words."""
        found = [
            rule
            for rule in self._rules
            if 0 < rule.at - phrase.baseline < 1.1 * phrase.size
            and abs(rule.start - phrase.left) + abs(rule.end - phrase.right) >= 3
        ]
        own = next((rule for rule in found if rule.start - 6 < centre(phrase) < rule.end + 6), None)
        return [rule for rule in found if own and abs(rule.at - own.at) < 1.5]

    def _underlined(self, phrase: Phrase, line: list[Phrase]) -> range | None:
        """The columns over a rule that is drawn under this heading and no other."""
        rules = self._rules_under(phrase)
        rule = next((rule for rule in rules if rule.start < centre(phrase) < rule.end), None)
        if rule is None or rule.start < centre(self._columns[0]):
            return None
        if sum(rule.start < centre(other) < rule.end for other in line) > 1:
            return None
        # Rules with nothing over them are the top borders of the headings below.
        bare = [each for each in rules if not any(each.start < centre(other) < each.end for other in line)]
        if any(self._under(index) for each in bare for index in self._over(each)):
            return None
        return self._over(rule) or None

    def _over(self, rule: Rule) -> range:
        found = [
            index
            for index in range(1, len(self._columns))
            if rule.start - 1 < centre(self._columns[index]) < rule.end + 1
        ]
        return range(found[0], found[-1] + 1) if found else range(0)

    def _repeating_groups(self, phrases: list[Phrase]) -> list[range] | None:
        """Over "2023 2022 2023 2022", two headings take a pair each, however they are aligned."""
        count = len(self._columns)
        if len(phrases) < 2 or count - 1 < 2 * len(phrases):
            return None
        if len({phrase.text for phrase in phrases}) == 1 and all(map(self._is_upper_line, phrases)):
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

    def _is_upper_line(self, phrase: Phrase) -> bool:
        """Whether a phrase is the first line of one column's heading, as "Percent" over "Change". Years have none."""
        is_over_one = len(self._touched(phrase)) == 1 and self._aligned(phrase)
        return is_over_one and not YEAR.match(self._under(self._nearest(phrase)))

    def _centred(self, phrase: Phrase, free: range) -> range:
        """The widest run of free columns that the heading is centred on."""
        nearest, touched = self._nearest(phrase), self._touched(phrase)
        groups = [
            heading.span
            for tier in reversed(self.tiers)
            for heading in tier
            if heading.span.start >= free.start and heading.span.stop <= free.stop
        ]
        own = next((span for span in groups if nearest in span), range(nearest, nearest + 1))
        if nearest not in free:
            return own
        below = self._heading_under(nearest)
        if below and below.phrases[0].text[0] == "(" and len(own) == 1 and YEAR.fullmatch(phrase.text):
            pair = range(nearest, nearest + 2)  # of an amount and its share of sales
            shared = nearest + 1 in free and _SHARE.match(self._under(nearest + 1)) and not self._aligned(phrase)
            return pair if shared else own
        ruled_off = below is not None and any(rule.at < below.phrases[0].baseline for rule in self._rules_under(phrase))
        dated = (
            self._dated_around(nearest, free) if _PERIOD.search(phrase.text) and not YEAR.search(phrase.text) else own
        )
        if len(touched) <= 1 and len(own) == 1 and not ruled_off and self._aligned(phrase):
            return dated or own
        needed = [index for index in touched if index in free] or [nearest]
        runs = [
            range(start, stop)
            for start in range(free.start, needed[0] + 1)
            for stop in range(needed[-1] + 1, free.stop + 1)
            if not any(span.start < edge < span.stop for span in groups for edge in (start, stop))
        ]
        fitting = [run for run in runs if self._off_centre(phrase, run) < 0.3]
        if fitting and not self.tiers[0] and _OF_ONE_COLUMN.search(phrase.text):
            return min(fitting, key=len)
        if len(own) > 1 and own in fitting and not ruled_off:
            return own
        if fitting and not (len(dated) > 1 and max(map(len, fitting)) == 1):
            return max(fitting, key=len)
        if len(dated) > 1 or len(touched) == 1:
            return max(dated, own, key=len)
        return min(runs, key=lambda run: self._off_centre(phrase, run), default=own)

    def _dated_around(self, index: int, free: range) -> range:
        """Neighbouring columns headed by bare dates: "December 31," once over three years is said of each."""
        dated = [each for each in free if YEAR.search(text := self._under(each).partition(" (")[0]) and len(text) < 20]
        if index not in dated:
            return range(0)
        start = stop = index
        while start - 1 in dated:
            start -= 1
        while stop in dated:
            stop += 1
        return range(start, stop)

    def _off_centre(self, phrase: Phrase, run: range) -> float:
        """How far a heading is from the centre of a run, in columns, allowing for right-aligned numbers."""
        first, last = self._columns[run.start], self._columns[run.stop - 1]
        pitches = [right.right - left.right for left, right in pairwise(self._columns[1:])]
        pitch = pitches[max(0, run.start - 2)] if pitches else 4 * phrase.size
        rightmost = (first.left + last.right) / 2
        leftmost = min(rightmost, (first.right - 0.85 * pitch + last.right) / 2)
        return max(leftmost - centre(phrase), centre(phrase) - rightmost, 0) / max(pitch, 1)

    def _aligned(self, phrase: Phrase) -> bool:
        column = self._columns[self._nearest(phrase)]
        return min(abs(phrase.right - column.right), abs(centre(phrase) - centre(column))) < 0.9 * phrase.size

    def _touched(self, phrase: Phrase) -> list[int]:
        return [index for index in range(1, len(self._columns)) if overlap(phrase, self._columns[index]) > 1]

    def _nearest(self, phrase: Phrase) -> int:
        return max(range(1, len(self._columns)), key=lambda index: overlap(phrase, self._columns[index]))

    def _heading_under(self, index: int) -> Heading | None:
        return next((heading for tier in reversed(self.tiers) for heading in tier if index in heading.span), None)

    def _under(self, index: int) -> str:
        """A column's lowest heading."""
        lowest = (heading for tier in self.tiers for heading in tier if index in heading.span)
        return next((Entry(heading.phrases).text for heading in lowest), "")


def header_rows(lines: list[Line], columns: list[Column], rules: list[Rule]) -> list[list[Entry]]:
    """Read upwards, because what a heading spans shows in the headings under it."""
    spans = Spans(columns, rules)
    stub: list[Phrase] = []
    notes: list[Heading] = []
    for line in reversed(lines):
        over_labels = [phrase for phrase in line.phrases if _is_over_labels(phrase, columns)]
        stub[:0] = over_labels
        phrases = [
            part
            for phrase in line.phrases
            if phrase not in over_labels and not _heads_nothing(phrase, columns)
            for part in _separated(phrase, columns)
        ]
        if len(phrases) == 1 and _UNIT_NOTE.search(phrases[0].text) and not YEAR.search(phrases[0].text):
            span = spans.of_note(phrases[0])
            if notes and notes[0].span == span:
                notes[0].phrases.insert(0, phrases[0])
            else:
                notes.insert(0, Heading(phrases, span))
        elif phrases:
            spans.add(phrases)
    spans.share_years()
    rows = [_row(tier, len(columns)) for tier in (*([note] for note in notes), *reversed(spans.tiers))]
    rows[-1][0] = Entry(stub)
    return [row for row in rows if any(entry.phrases for entry in row)]


def _row(tier: list[Heading], width: int) -> list[Entry]:
    row = [Entry() for _ in range(width)]
    for heading in tier:
        row[heading.span.start : heading.span.stop] = [Entry(heading.phrases)] * len(heading.span)
    return row


def _is_over_labels(phrase: Phrase, columns: list[Column]) -> bool:
    return phrase.left < columns[0].right - phrase.size and centre(phrase) < columns[1].left - 2 * phrase.size


def _heads_nothing(phrase: Phrase, columns: list[Column]) -> bool:
    """A footnote's mark, or the heading of a column of notes that is empty on this page."""
    if NOTES.fullmatch(phrase.text):
        return all(overlap(phrase, column) < -phrase.size for column in columns[1:])
    return phrase.text[0] == "(" and bool(MARK.fullmatch(phrase.text))


def _separated(phrase: Phrase, columns: list[Column]) -> list[Phrase]:
    """Neighbouring headings can stand a mere space apart."""
    parts = [[phrase.words[0]]]
    gaps = [word.left - before.right for before, word in pairwise(phrase.words)]
    for (before, word), gap in zip(pairwise(phrase.words), gaps, strict=True):
        at = (before.right + word.left) / 2
        between = any(left.right - 2 < at < right.left + 2 for left, right in pairwise(columns[1:]))
        wide = gap > 0.55 * word.size or (gap > 0.3 * word.size and gap > 1.3 * min(gaps) > 0)
        if between and (wide or (gap > 0.1 * word.size and word.text == parts[-1][0].text)):
            parts.append([])
        parts[-1].append(word)
    return [Phrase(part) for part in parts]
