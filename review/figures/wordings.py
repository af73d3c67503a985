"""The words around a fact: where each stands, and how much it counts when a question lacks it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, groupby, pairwise

from finance.language import HAN
from finance.period_text import find_periods
from review.reading.lexicon import Lexicon, Meaning
from review.reading.reader import without
from review.reading.tokens import Token, stem, tokens_of

# What a word of a label counts for when the question lacks it; an ordinary word counts 1.
_LIGHT, _BRACKETED, _MARK, _CHARACTER = 0.05, 0.1, 0.2, 0.5
_MOST_BRACKETED = 4  # words that count


@dataclass(frozen=True, slots=True)
class Wording:
    """A label, heading or sentence."""

    weights: tuple[float, ...]  # of each token
    places: dict[str, frozenset[int]]  # the tokens that each stem, character pair or concept covers; "#" leads a metric
    marks: frozenset[str]  # the marks and kinds of cue, from phrases.yaml, of all its phrases
    turning: frozenset[int]  # the tokens that make it another thing unless they are asked for: "deferred", "other"
    filler: frozenset[int]
    bound: frozenset[int]  # the tokens that follow a noun or adjective with no punctuation between
    names: tuple[frozenset[int], ...]  # each run of capitalised words, less those that only say which measure it is
    confined: frozenset[int]  # the tokens from "in connection with" or the like onwards

    @property
    def weighty(self) -> frozenset[str]:
        """The words that say what it is about."""
        return frozenset(
            word for word, held in self.places.items() if min(self.weights[at] for at in held) >= _CHARACTER
        )

    def unasked(self, met: set[int]) -> float:
        return sum(weight for place, weight in enumerate(self.weights) if place not in met)


@lru_cache(maxsize=1 << 15)
def wording_of(text: str, lexicon: Lexicon, dated: bool = False) -> Wording:
    """With `dated`, the text may name the fact's period, which is matched on its own."""
    tokens = tokens_of(text)
    weights = _weights(tokens, lexicon)
    if dated and tokens and (periods := find_periods(text)):
        kept = {token.start for token in tokens_of(without(text, periods))}
        weights = [weight * (token.start in kept) for token, weight in zip(tokens, weights, strict=True)]
    known = [
        (range(first, first + len(phrase.tokens)), phrase.meaning)
        for first in range(len(tokens))
        for phrase in lexicon.starting(tokens, first)
    ]

    def marked(mark: str) -> list[range]:
        return [span for span, meaning in known if mark in meaning.marks]

    places = _places(tokens, weights, known, lexicon)
    turning = {place for span in marked("turning") if weights[span[0]] > _BRACKETED for place in span if weights[place]}
    for span in marked("light"):
        turning -= set(span) if len(span) > 1 else set()  # "Other than" turns nothing.
        for place in set(span) - turning:
            weights[place] = min(weights[place], _LIGHT / len(span))
    return Wording(
        weights=tuple(weights),
        places=places,
        marks=frozenset(mark for _, meaning in known for mark in (*meaning.marks, meaning.cue or "")),
        turning=frozenset(turning),
        filler=frozenset(chain(*marked("narrating"), *(span for span in marked("filler") if len(span) == 1))),
        bound=_bound(text, tokens, lexicon),
        names=_names(text, tokens, lexicon),
        confined=frozenset(place for span in marked("confining") for place in range(span[0], len(tokens))),
    )


def _places(
    tokens: list[Token], weights: list[float], known: list[tuple[range, Meaning]], lexicon: Lexicon
) -> dict[str, frozenset[int]]:
    places: dict[str, set[int]] = defaultdict(set)
    for place, token in enumerate(tokens):
        places[stem(token.text)].add(place)
        if place and HAN.match(token.text):
            places[tokens[place - 1].text + token.text].update((place - 1, place))
    for span, meaning in known:
        for concept in meaning.concepts - {meaning.metric}:
            places[concept].update(span)
    for short, long in _spelt_out(tokens, weights):
        places[stem(short)].update(long)
    for metric, covered in _metrics(tokens, lexicon):
        places[f"#{metric}"].update(covered)
    return {name: frozenset(held) for name, held in places.items()}


def _bound(text: str, tokens: list[Token], lexicon: Lexicon) -> frozenset[int]:
    return frozenset(
        place
        for place, (before, token) in enumerate(pairwise(tokens), 1)
        if text[before.end : token.start] in (" ", "-")
        and not before.text.endswith(("ed", "ly"))
        and not lexicon.marks(before.text) & {"filler", "glue"}
    )


def _names(text: str, tokens: list[Token], lexicon: Lexicon) -> tuple[frozenset[int], ...]:
    runs = groupby(range(len(tokens)), key=lambda place: text[tokens[place].start].isupper())
    return tuple(
        frozenset(place for place in run if not any(phrase.meaning.cue for phrase in lexicon.starting(tokens, place)))
        for capitalised, run in runs
        if capitalised
    )


def _spelt_out(tokens: list[Token], weights: list[float]) -> Iterator[tuple[str, list[int]]]:
    """In "Gross Payment Volume (GPV)", the initials stand for the words before them."""
    for place in range(2, len(tokens) - 2):
        opening, short, closing = (token.text for token in tokens[place : place + 3])
        long = [before for before in range(place) if weights[before]][-len(short) :]
        if (opening, closing) == ("(", ")") and "".join(tokens[before].text[0] for before in long) == short:
            yield short, long


def _metrics(tokens: list[Token], lexicon: Lexicon) -> list[tuple[str, list[int]]]:
    """Only the longest reading counts, so that "cost of sales" does not name sales. Brackets may interrupt one."""
    place_of = {token.start: place for place, token in enumerate(tokens)}
    outside = [token for token, depth in zip(tokens, _depths(tokens), strict=True) if not depth]
    return [
        (phrase.meaning.metric, [place_of[token.start] for token in phrase.tokens])
        for phrase in lexicon.split(outside)
        if phrase.meaning.metric
    ]


def _depths(tokens: list[Token]) -> list[int]:
    depths, depth = [], 0
    for token in tokens:
        depth += token.text in "(["
        depths.append(depth)
        depth = max(depth - (token.text in ")]"), 0)
    return depths


def _weights(tokens: list[Token], lexicon: Lexicon) -> list[float]:
    def weight(word: str, depth: int) -> float:
        if not word[0].isalnum() or "glue" in lexicon.marks(word):
            return 0
        if depth:
            return 0 if word.isdigit() and len(word) < 3 else _BRACKETED  # A footnote's number says nothing.
        return _CHARACTER if HAN.match(word) else _MARK if len(word) == 1 or word[0].isdigit() else 1

    weights = [weight(token.text, depth) for token, depth in zip(tokens, _depths(tokens), strict=True)]
    # However long, a bracket only explains the label.
    explaining = [place for place, one in enumerate(weights) if one == _BRACKETED][_MOST_BRACKETED:]
    return [0 if place in explaining else one for place, one in enumerate(weights)]
