"""Numbers whose parts stand on different lines. Half of one is a plausible and wrong figure."""

import re
from copy import copy

from ingest.readers.pdf.lines import Line, Phrase, merged
from ingest.readers.pdf.page import overlap
from ingest.readers.pdf.tokens import CLOSER, OPENER, is_value

# Cut inside a group of digits, at the point, or before the bracket closes; or long and with one decimal.
_CUT_SHORT = re.compile(r"[^A-Za-z\s]*\d(?:,\d{0,2}|\.)|\(\$?[\d,.]+|\$?-?[\d,]{9,}\.\d")
_REST = re.compile(r"[\d,.]*[)%]*")


def is_wrapped_number(lines: list[str]) -> bool:
    """One number over several lines, as against two numbers in one cell."""
    whole = "".join(lines)
    if not is_value(whole):
        return False
    groups = whole.partition(".")[0].rstrip(")）%").split(",")
    if len(groups) > 1:
        return all(len(group) == 3 for group in groups[1:]) and sum(map(str.isdigit, groups[0])) <= 3
    return "." in whole or not all(any(map(str.isdigit, line)) for line in lines)


def with_signs_rejoined(lines: list[Line]) -> list[Line]:
    """Signs and brackets can be level with the label while their digits sit a little lower."""
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1]
        if (
            line.baseline - above.baseline < 0.9 * line.size
            and all(phrase.value for phrase in line.phrases)
            and len(above.phrases) > 1
            and all(OPENER.fullmatch(each.text) or CLOSER.fullmatch(each.text) for each in above.phrases[1:])
        ):
            joined[-1] = merged(above, line)
        else:
            joined.append(line)
    return joined


def with_whole_numbers(lines: list[Line]) -> list[Line]:
    """Where no rules show the cells, each number's halves go to the line that holds more of its row."""
    kept = [list(line.phrases) for line in lines]
    for index, line in enumerate(lines[:-1]):
        # With the other cells centred beside it, the second half is two lines down.
        for below in range(index + 1, min(index + 3, len(lines))):
            if lines[below].baseline - line.baseline > 1.8 * line.size:
                break
            pairs = [
                (head, rest)
                for head in kept[index]
                if head.text[-1] in "0123456789,."
                for rest in kept[below]
                if _completes(head, rest)
            ]
            for head, rest in pairs:
                kept[index].remove(head)
                kept[below].remove(rest)
            home = max(range(below, index - 1, -1), key=lambda each: len(kept[each]))
            if pairs:
                kept[home] = sorted(kept[home] + [_joined(*pair) for pair in pairs], key=lambda phrase: phrase.left)
    return [line if line.phrases == own else Line(own) for line, own in zip(lines, kept, strict=True) if own]


def _completes(head: Phrase, rest: Phrase) -> bool:
    if overlap(head, rest) <= 0 or not _REST.fullmatch(rest.text):
        return False
    if head.text[-2:-1] == "." and len(rest.text) != 1:
        return False
    cut = _CUT_SHORT.fullmatch(head.text) or (rest.text[0] in ",." and "," in head.text)
    return bool(cut) and is_wrapped_number([head.text, rest.text])


def _joined(head: Phrase, rest: Phrase) -> Phrase:
    whole = copy(head)
    whole.words, whole.text, whole.value = head.words + rest.words, head.text + rest.text, True
    return whole
