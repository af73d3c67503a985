"""A question beside a line as the linker sees them, in use and in training.

Each token carries a mark that says whether the other side has its word, and where. A small encoder would need far more
examples to learn that by itself, and one missing word is often all that tells a row from its sibling.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from finance.labels import in_simplified
from finance.language import HAN
from language.descriptions import Description
from storage.search.terms import terms

_ANY_COMPANY = ("company", "公司")
_WORD = re.compile(r"公司|[a-z]+(?:&[a-z]+)?|\d+(?:[.,]\d+)*|[\u3400-\u9fff]")
_AROUND, _RESTORED = 2, 3  # words on each side of one that is taken from the rest of a description, and how many are
_STEM = 5  # letters that two words start with, to be alike


class Zone(IntEnum):
    NAMES = 0
    NEAR = 1
    FAR = 2


class Match(IntEnum):
    NONE = 0
    LOOSE = 1  # initials, a like beginning, or one Chinese character
    EXACT = 2
    STOP_WORD = 3


_OF_LINE = len(Zone) * len(Match)
MARKS = 3 * _OF_LINE  # for the line's words, the question's words of its measure, and its others


class Word(NamedTuple):
    start: int
    end: int
    exact: frozenset[str]  # its stem, or the pairs of Chinese characters that it is in
    loose: frozenset[str]

    @property
    def key(self) -> str:
        """Its stem, or the character."""
        return min(self.loose if HAN.match(min(self.exact)) else self.exact)


class Tokens(NamedTuple):
    ids: list[int]
    type_ids: list[int]  # twice the mark, plus 1 on the line's side


def pair(tokenizer: Any, question: str, measure: str, line: Description) -> Tokens:
    """`measure` has those of the question's words that name the figure."""
    question = in_simplified(question).lower()
    asked, named = words_of(question), {key for word in words_of(in_simplified(measure).lower()) for key in word.exact}
    parts = [(Zone.NAMES, f"{line.names} |"), (Zone.FAR, line.before), (Zone.NEAR, line.near), (Zone.FAR, line.after)]
    parts = [(zone, text.lower()) for zone, text in parts if text]
    parts += [(Zone.FAR, f"… {words}") for words in _restored(asked, parts, line.rest.lower())]
    own = [(zone, words_of(text)) for zone, text in parts]

    marks: tuple[list[int], list[int]] = [0] * len(question), []
    for word in asked:
        how, zone = min(((match(word, words), zone) for zone, words in own), key=lambda one: (-one[0], one[1]))
        mark = _OF_LINE * (2 if named.isdisjoint(word.exact) else 1) + _mark(zone, how)
        marks[0][word.start : word.end] = [mark] * (word.end - word.start)
    for (zone, text), (_, words) in zip(parts, own, strict=True):
        part = [_mark(zone, Match.STOP_WORD)] * (len(text) + 1)
        for word in words:
            part[word.start : word.end] = [_mark(zone, match(word, asked))] * (word.end - word.start)
        marks[1].extend(part)

    tokens = tokenizer.encode(question, " ".join(text for _, text in parts))
    places = zip(tokens.sequence_ids, tokens.offsets, tokens.type_ids, strict=True)
    return Tokens(
        tokens.ids, [kind + (0 if side is None else 2 * marks[side][end - 1]) for side, (_, end), kind in places]
    )


def _mark(zone: Zone, how: Match) -> int:
    return zone * len(Match) + how


def match(word: Word, others: tuple[Word, ...]) -> Match:
    exact, loose = _keys(others)
    if not word.exact:
        return Match.STOP_WORD
    if not word.exact.isdisjoint(exact):
        return Match.EXACT
    return Match.LOOSE if any(key.swapcase() in loose for key in word.loose) else Match.NONE


def _restored(asked: Sequence[Word], parts: Sequence[tuple[Zone, str]], rest: str) -> Iterator[str]:
    """The stretches of what was left out that have words of the question, which nothing shown has."""
    lacking = {key for word in asked for key in word.exact}.difference(*(_keys(words_of(text))[0] for _, text in parts))
    words, reach = words_of(rest), _AROUND * (2 if HAN.search(rest) else 1)
    for _ in range(_RESTORED):
        stretches = (
            words[max(at - reach, 0) : at + reach + 1] for at, word in enumerate(words) if word.exact & lacking
        )
        if not (best := max(stretches, key=lambda one: len(lacking & _keys(one)[0]), default=None)):
            return
        lacking -= _keys(best)[0]
        yield rest[best[0].start : best[-1].end]


@lru_cache(maxsize=1 << 12)
def _keys(words: tuple[Word, ...]) -> tuple[frozenset[str], frozenset[str]]:
    return frozenset().union(*(one.exact for one in words)), frozenset().union(*(one.loose for one in words))


@lru_cache(maxsize=1 << 12)
def words_of(text: str) -> tuple[Word, ...]:
    """A loose key matches itself in the other case: initials are in capitals, and so match only a word."""
    found = [one for one in _WORD.finditer(text) if one[0] not in _ANY_COMPANY]
    stems = [terms(one[0]) for one in found]
    loose: list[set[str]] = [set() for _ in found]
    content = [at for at, one in enumerate(found) if stems[at] and one[0].isascii() and one[0][0].isalpha()]
    for place, at in enumerate(content):
        word = found[at][0]
        loose[at] |= {_in_any_order(word.replace("&", "")), f"{word[:_STEM]}-", f"{word[:_STEM].upper()}-"}
        for run in (content[place : place + length] for length in (2, 3, 4) if place + length <= len(content)):
            for member in run:
                loose[member].add(_in_any_order("".join(found[one][0][0] for one in run)).upper())
    for at, one in enumerate(found):
        if HAN.match(one[0]):
            stems[at] = [text[max(one.start() - 1, 0) : one.end()], text[one.start() : one.end() + 1]]
            stems[at] = [two for two in stems[at] if len(HAN.findall(two)) == 2] or [one[0]]
            loose[at].add(one[0])
    return tuple(Word(*one.span(), frozenset(stems[at]), frozenset(loose[at])) for at, one in enumerate(found))


def _in_any_order(letters: str) -> str:
    """GWP stands for "gross premiums written" too."""
    return letters[:1] + "".join(sorted(letters[1:]))
