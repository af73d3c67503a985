"""Two versions of a draft as one text, with removals and additions marked word by word."""

import re
from difflib import SequenceMatcher
from typing import Literal

from review.drafts import Draft
from review.rendering import cell_text

Run = tuple[Literal["same", "removed", "added"], str]

_WORD = re.compile(r"\d+(?:[.,]\d+)*%?|[A-Za-z]+|.", re.DOTALL)
_ALIKE = 0.6


def redline(old: Draft, new: Draft) -> list[list[Run]]:
    before, after = _lines(old), _lines(new)
    lines: list[list[Run]] = []
    for change, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if change == "equal":
            lines += [[("same", line)] for line in before[a:b]]
            continue
        added = after[c:d]
        for removed in before[a:b]:
            if added and (words := _compared(removed, added[0])):
                lines.append(words)
                added = added[1:]
            else:
                lines.append([("removed", removed)])
        lines += [[("added", line)] for line in added]
    return lines


def _compared(old: str, new: str) -> list[Run]:
    """Word by word. Empty if the two are too unlike to be a rewording."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    matcher, runs = SequenceMatcher(None, before, after, autojunk=False), list[Run]()
    for change, a, b, c, d in matcher.get_opcodes() if matcher.ratio() >= _ALIKE else ():
        removed, added = "".join(before[a:b]), "".join(after[c:d])
        runs += [("same", added)] if change == "equal" else [("removed", removed), ("added", added)]
    return [run for run in runs if run[1]]


def _lines(draft: Draft) -> list[str]:
    lines = [draft.title]
    for section in draft.sections:
        lines += [section.heading, *(claim.text for claim in section.claims)]
        for exhibit in section.exhibits:
            lines += [exhibit.title, *(" · ".join(filter(None, map(cell_text, row))) for row in exhibit.rows)]
        lines += [chart.title for chart in section.charts]
    return [line for line in (*lines, *draft.missing) if line]
