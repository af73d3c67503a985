"""Finds the words of a request that are about markets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from finance.language import packaged_yaml
from review.reading.tokens import fold, tokens_of

GRADES = ("sure", "likely", "vague")


@dataclass(frozen=True, slots=True)
class Phrase:
    start: int
    end: int
    group: str  # a grade, or "marks"
    key: str  # a statistic, or a kind of mark


@dataclass(frozen=True, slots=True)
class Length:
    """A length of time with no dates: "200-day", "the last three years"."""

    start: int
    end: int
    count: float
    unit: str  # a key of `lengths` in phrases.yaml
    recent: bool


def find_phrases(text: str) -> list[Phrase]:
    tokens, known, found = tokens_of(text), _known(), []
    first = 0
    while first < len(tokens):
        runs = (tokens[first:last] for last in range(min(first + 7, len(tokens)), first, -1))
        run = next((run for run in runs if _is_phrase(run, text)), None)
        if run:
            found.append(Phrase(run[0].start, run[-1].end, *known[tuple(token.text for token in run)]))
        first += len(run) if run else 1
    return found


def _is_phrase(run: list[Any], text: str) -> bool:
    unbroken = not re.search(r"[,，;；?？\0]", text[run[0].start : run[-1].end])
    return unbroken and tuple(token.text for token in run) in _known()


def find_lengths(text: str) -> Iterator[Length]:
    knowledge = _knowledge()
    for found in _length_pattern().finditer(fold(text).lower()):
        count, unit = found["count"] or found["window"], found["unit"] or "day"
        if count or (found["recent"] or "").startswith(("the", "past", "trailing")):  # "last year" is a calendar year
            number = float(count) if count and count.isdigit() else knowledge["counts"].get(count, 1)
            kind = next(kind for kind, words in knowledge["lengths"].items() if unit in words)
            # "23年" is a year's name, and "a year" alone is a rate's.
            if found["recent"] or not (count == "a" or (unit == "年" and number > 10)):
                yield Length(*found.span("window" if found["window"] else 0), number, kind, bool(found["recent"]))


@cache
def _knowledge() -> dict[str, Any]:
    return cast(dict[str, Any], packaged_yaml(__package__, "phrases.yaml"))


@cache
def _known() -> dict[tuple[str, ...], tuple[str, str]]:
    return {
        tuple(token.text for token in tokens_of(phrase)): (group, key)
        for group in ("marks", *reversed(GRADES))
        for key, phrases in _knowledge()[group].items()
        for phrase in phrases
    }


@cache
def _length_pattern() -> re.Pattern[str]:
    def either(words: Iterable[str]) -> str:
        return "|".join(sorted(words, key=len, reverse=True))

    knowledge = _knowledge()
    units = either(word for words in knowledge["lengths"].values() for word in words)
    return re.compile(
        rf"(?<![a-z\d.月上下])(?:(?P<recent>{either(knowledge['recent'])})[- ]?)?"
        rf"(?:(?P<count>\d{{1,3}}|{either(knowledge['counts'])})[- ]?)?(?P<unit>{units})s?(?![a-z])"
        r"|(?<![a-z])s?ma[ (]?(?P<window>\d{1,3})(?!\d)"
    )
