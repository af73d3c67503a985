"""Lines into paragraphs and headings."""

from collections import Counter
from itertools import pairwise

from ingest.document import Text
from ingest.readers.pdf.lines import Line, unwrapped, words_of
from ingest.readers.pdf.page import Frame
from ingest.readers.pdf.tokens import BULLET, ITEM_NUMBER, is_unclosed, is_wide

_SENTENCE_ENDS = (".", "。", ":", "：", ";", "；", "?", "？", "!", "！")


def paragraphs(lines: list[Line], frame: Frame, right: float, body_size: float) -> list[Text]:
    """`right` is the margin that the region's prose runs to."""
    margins = {line: _margin(line, lines, right) for line in lines}
    steps = [
        round(below.baseline - above.baseline)
        for above, below in pairwise(lines)
        if _is_full(above, below, margins[above])
    ]
    usual_step = min(Counter(steps).most_common(2), key=lambda pair: (-pair[1], pair[0]))[0] if steps else 0
    groups = [[lines[0]]]
    for above, line in pairwise(lines):
        if _carries_on(above, line, margins[above], usual_step):
            groups[-1].append(line)
        else:
            groups.append([line])
    texts = []
    for group in groups:
        text = unwrapped(line.text for line in group)
        place = frame.place(words_of(group))
        texts.append(Text(text, place, heading=_is_heading(group, text, body_size)))
    return texts


def _margin(line: Line, lines: list[Line], right: float) -> float:
    """Chinese lines fill their measure, so several that end together show a margin inside the region's."""
    if line.right - line.left < 14 * line.size or not any(map(is_wide, line.phrases[-1].text[-4:])):
        return right
    return line.right if sum(abs(other.right - line.right) < 0.6 * line.size for other in lines) >= 3 else right


def _is_full(line: Line, below: Line, right: float) -> bool:
    return line.right + below.phrases[0].first_word_width + 3.5 * line.size > right


def _carries_on(above: Line, line: Line, right: float, usual_step: float) -> bool:
    step = line.baseline - above.baseline
    start, end = line.phrases[0].text, above.phrases[-1].text
    if step > 2.6 * line.size or BULLET.match(start):
        return False
    if abs(line.size - above.size) > 0.12 * line.size or line.left > above.right:
        return False
    ended = end.endswith(_SENTENCE_ENDS)
    closes_bracket = end[0] == "(" and is_unclosed(end) and line.text.endswith(")") and "(" not in line.text
    if closes_bracket or (start[0].islower() and not ended and not ITEM_NUMBER.match(start)):
        return True
    if step > max(1.45 * line.size, usual_step + 1.5) * (1 if ended else 1.15):
        return False
    if not _is_full(above, line, right) or _has_wide_gap(above) or _has_wide_gap(line):
        return False
    if ended:
        indented = line.left > above.left + 0.9 * line.size and len(above.phrases) == 1
        return not (indented or ITEM_NUMBER.match(start) or above.bold != line.bold)
    return not (above.bold and not line.phrases[0].words[0].bold and above.right < right - 2 * line.size) and (
        above.right - above.left > 0.4 * (right - line.left)
    )


def _has_wide_gap(line: Line) -> bool:
    return any(
        after.left - before.right > 4 * line.size and len(before.text) > 4 for before, after in pairwise(line.phrases)
    )


def _is_heading(group: list[Line], text: str, body_size: float) -> bool:
    wide = is_wide(text[len(text) // 2])
    if len(group) > 2 or len(text) > (45 if wide else 140) or sum(map(str.isalpha, text)) < 2:
        return False
    if text.endswith(("。", "；", "，", ",", ";")) or text[0] + text[-1] == "()":
        return False
    numbered = wide and len(text) < 26 and bool(ITEM_NUMBER.match(text))
    stands_out = all(line.bold for line in group) or group[0].size > 1.14 * body_size
    return stands_out or numbered or (text.isupper() and len(text) > 8 and not text[-1].isdigit())
