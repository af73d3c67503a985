"""Find the brackets that follow a sentence's figures, so that it can be read without them and then with each.

In "rent of $5 million (2023: $4 million) and fees of $2 million", the fees are no more of 2023 than the rent is.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from finance.period_text import find_periods
from finance.periods import PeriodMention
from ingest.cues import cue, says
from ingest.prose.figures import MASK, Figure

_BRACKETS = re.compile(r" ?[(（](?:[^()（）]|\([^()\s]*\d[^()\s]*\))*[)）]")
_STRAY_COMMA = re.compile(r"(?<=[a-z]), (\d\d?) (?=20\d\d)")  # "December, 31 2021"
_NEAREST = 30  # characters between a figure and its aside
_MOST = 8

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class View:
    """A sentence, or what is left of one."""

    text: str
    masked: str  # with the names of periods masked
    mentions: list[PeriodMention]

    @classmethod
    def of(cls, text: str, without: Sequence[Span] = ()) -> "View":
        for start, end in reversed(without):
            text = text[:start] + text[end:]
        found = find_periods(_STRAY_COMMA.sub(r" \1, ", text))
        mentions, masked = [one for one in found if not _is_a_name(one, text)], text
        for mention in mentions:
            masked = masked[: mention.start] + MASK * (mention.end - mention.start) + masked[mention.end :]
        return cls(text, masked, mentions)


def _is_a_name(mention: PeriodMention, text: str) -> bool:
    before, after = text[: mention.start][-60:], text[mention.end :][:60]
    is_year = mention.end - mention.start == 4 and text[mention.start : mention.end].isdigit()
    is_named = is_year and cue("year_of_a_name").search(f"{before}{MASK * 4}{after}")
    return bool(is_named) or says("product_year", text[: mention.end][-60:])


def asides_of(text: str, figures: Sequence[Figure]) -> list[Span]:
    asides = []
    for found in _BRACKETS.finditer(text) if len(figures) > 1 else ():
        before = [figure for figure in figures if figure.end <= found.start()]
        gap = text[before[-1].end : found.start()] if before else ""
        follows = before and len(gap) < _NEAREST and not says("clause_break", gap) and not _BRACKETS.search(gap)
        opening = found.end() - len(found[0].lstrip())
        if follows and any(opening < figure.start < found.end() for figure in figures):
            asides.append(found.span())
    return asides[:_MOST]


def with_one(text: str, asides: list[Span], at: int) -> tuple[View, Span]:
    """The sentence with only that aside, and where it then stands."""
    shift = sum(end - start for start, end in asides[:at])
    return View.of(text, asides[:at] + asides[at + 1 :]), (asides[at][0] - shift, asides[at][1] - shift)
