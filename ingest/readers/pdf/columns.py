"""Splits a page into regions in reading order: columns of prose, side bars, and tables set side by side."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ingest.readers.pdf.bodies import has_amounts
from ingest.readers.pdf.lines import Line, Phrase, relined
from ingest.readers.pdf.page import Rule
from ingest.readers.pdf.tokens import is_amount, is_wide

_NARROWEST = 95  # points
_BULLETS = "•●▪■–"


@dataclass(slots=True)
class Region:
    lines: list[Line]
    left: float = float("-inf")
    right: float = float("inf")


def regions(region: Region, across: list[Rule]) -> list[Region]:
    lines = region.lines
    gutters = _gutters(lines)
    splits = [
        (end - start, gutter, start, end)
        for gutter in gutters
        for start, end in (_without_table_ends(lines, *run) for run in _clear_runs(lines, gutter, across))
        if _stand_apart(lines[start:end], gutter)
    ]
    # Tables set side by side often share their rules.
    splits += [
        (end - start, gutter, start, end)
        for gutter in gutters
        for start, end in _clear_runs(lines, gutter, [])
        if _are_twin_tables(lines[start:end], gutter)
    ]
    if not splits:
        return [region] if lines else []
    _, gutter, start, end = max(splits)
    left, right = _sides(lines[start:end], gutter)
    parts = (
        Region(lines[:start], region.left, region.right),
        Region(left, region.left, gutter),
        Region(right, gutter, region.right),
        Region(lines[end:], region.left, region.right),
    )
    return [found for part in parts for found in regions(part, across)]


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of where several lines of words begin, or right of where justified ones end, well inside the region."""
    if len(lines) < 3:
        return []
    first, last = min(line.left for line in lines) + _NARROWEST, max(line.right for line in lines) - _NARROWEST
    starts = Counter(
        round(phrase.left)
        for line in lines
        for phrase in line.phrases
        if first < phrase.left < last and not phrase.value
    )
    ends = Counter(
        round(phrase.right)
        for line in lines
        for phrase in line.phrases
        if first < phrase.right < last and _is_prose(phrase)
    )
    common = [x for x in starts if starts[x] + starts[x + 1] >= 3]
    outdented = [min(other for other in starts if x - 15 < other <= x) for x in common]
    gutters = [x - 2.0 for x in {*common, *outdented}]
    return gutters + [x + 9.0 for x in ends if ends[x] + ends[x - 1] >= 5]


def _clear_runs(lines: list[Line], gutter: float, across: list[Rule]) -> Iterator[tuple[int, int]]:
    """Stretches of lines in which neither text nor a rule crosses the gutter."""
    bars = [rule.at for rule in across if rule.start < gutter - 25 and rule.end > gutter + 25]
    start = 0
    for index, line in enumerate(lines):
        crossed = any(phrase.words[0].left < gutter and phrase.right > gutter - 2 for phrase in line.phrases)
        if crossed or (index and any(lines[index - 1].baseline < bar < line.baseline for bar in bars)):
            if index - start >= 3:
                yield start, index
            start = index + crossed
    if len(lines) - start >= 3:
        yield start, len(lines)


def _without_table_ends(lines: list[Line], start: int, end: int) -> tuple[int, int]:
    """The last rows of a full-width table above, and the header of one below, may happen to leave the gutter clear."""
    prose = [at for at in range(start, end) if any(map(_is_prose, lines[at].phrases)) and not has_amounts(lines[at])]
    breaks = [at for at in range(start + 1, end) if lines[at].baseline - lines[at - 1].baseline > 2 * lines[at].size]
    if not prose or not breaks:
        return start, end
    if start and _is_close(lines[start - 1], lines[start]) and has_amounts(lines[start]):
        start = min((at for at in breaks if at <= prose[0]), default=start)
    if end < len(lines) and _is_close(lines[end - 1], lines[end]) and any(map(has_amounts, lines[end : end + 4])):
        end = max((at for at in breaks if at > prose[-1]), default=end)
    return start, end


def _is_close(above: Line, line: Line) -> bool:
    return line.baseline - above.baseline < 2.2 * line.size


def _sides(lines: list[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    phrases = [phrase for line in lines for phrase in line.phrases]
    return (
        relined(phrase for phrase in phrases if phrase.left < gutter),
        relined(phrase for phrase in phrases if phrase.left >= gutter),
    )


def _stand_apart(lines: list[Line], gutter: float) -> bool:
    """Whether the two sides are read one after the other, and not across as the cells of a table are."""
    left, right = _sides(lines, gutter)
    if len(left) < 2 or len(right) < 2:
        return False
    level = sum(any(abs(line.baseline - other.baseline) < 0.6 for other in left) for line in right)
    independent = level < 0.5 * min(len(left), len(right))
    unlabelled = sum(line.phrases[0].value and (line.left < gutter + 60 or not independent) for line in right)
    if unlabelled > 0.4 * len(right):
        return False
    if not independent and _is_bilingual_table(left, right):
        return False
    prose = _prose_lines(left), _prose_lines(right)
    rows = _labelled_rows(left), _labelled_rows(right)
    if min(prose) >= 2 or (prose[0] >= 3 and rows[1] >= 2 and (independent or prose[0] > 0.6 * len(left))):
        return True
    if sum(line.text[0] in _BULLETS for line in left) >= 3 and rows[0] < 2 and rows[1] >= 3 and _own_labels(right):
        return True
    if min(rows) >= 3:
        sizeable = min(rows) >= 5 or sum(len(line.phrases) > 2 for line in left) >= 3
        return independent or (sizeable and _own_labels(right))
    if max(prose) >= 4:
        return independent or (prose[1] >= 4 and len(left) >= 0.6 * len(right) and rows[0] >= 4)
    return False


def _is_bilingual_table(left: list[Line], right: list[Line]) -> bool:
    """English labels on the left, and on the right the same in Chinese with the figures."""
    rows = [line for line in right if has_amounts(line) and any(map(is_wide, line.phrases[0].text))]
    return len(rows) >= 2 and not any(map(is_wide, "".join(line.text for line in left)))


def _are_twin_tables(lines: list[Line], gutter: float) -> bool:
    """Several rows read: label, numbers, another label, as many numbers again."""
    twins = []
    for line in lines:
        left = [phrase.value for phrase in line.phrases if phrase.left < gutter]
        right = [phrase for phrase in line.phrases if phrase.left >= gutter]
        if len(left) > 2 and not left[0] and all(left[1:]) and left == [phrase.value for phrase in right]:
            twins.append(Line(right))
    return len(twins) >= 4 and _own_labels(twins)


def _prose_lines(lines: list[Line]) -> int:
    """Lines that fill their column and run on from each other, as a list of long labels does not."""
    width = max(line.right for line in lines) - min(line.left for line in lines)
    full = [
        last.text
        for line in lines
        if len(line.phrases) <= 2 and _is_prose(last := line.phrases[-1]) and last.right - last.left > 0.72 * width
    ]
    running = sum(text[0].islower() or text[-1] in ".," or "，" in text or "。" in text for text in full)
    return len(full) if 4 * running >= len(full) else 0


def _is_prose(phrase: Phrase) -> bool:
    return len(phrase.text) >= (14 if is_wide(phrase.text[len(phrase.text) // 2]) else 32)


def _labelled_rows(lines: list[Line]) -> int:
    return sum(
        len(line.phrases) > 1 and not line.phrases[0].value and is_amount(line.phrases[-1].text) for line in lines
    )


def _own_labels(lines: list[Line]) -> bool:
    """A column of labels hardly repeats itself; one of units, ratings or dates does, or is made of digits."""
    labels = [line.phrases[0].text for line in lines if len(line.phrases) > 1]
    wordy = {label for label in labels if sum(map(str.isalpha, label)) >= 2 and sum(map(str.isdigit, label)) < 4}
    return len(wordy) > 0.7 * len(labels)
