"""The small words that relate a sentence's figures, as marks.yaml lists them."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from finance.language import packaged_yaml
from finance.periods import PeriodMention
from finance.quantity_text import QuantityMention
from finance.spans import Span
from finance.units import any_of, half_width
from review.reading import MetricMention, Word
from storage.companies import CompanyMention

KNOWLEDGE = cast(dict[str, Any], packaged_yaml("review.verifier", "marks.yaml"))
_IMPLIED = {word: key for key, words in KNOWLEDGE["implies"].items() for word in words}
_EDGE = re.compile(r"(?<![a-z])|(?![a-z])|(?=n't)", re.I)  # anywhere but inside a Latin word
_MERE_WORDS = frozenset({"rise", "fall", "narrative", "part"})


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    kinds: frozenset[str]
    implies: str | None = None  # the metric that it names, where nothing else does


Token = CompanyMention | PeriodMention | QuantityMention | MetricMention | Word | Mark


def has(token: Token, *kinds: str) -> bool:
    return isinstance(token, Mark) and not token.kinds.isdisjoint(kinds)


def any_has(tokens: Iterable[Token], *kinds: str) -> bool:
    return any(has(token, *kinds) for token in tokens)


def kinds_of(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset(kind for token in tokens if isinstance(token, Mark) for kind in token.kinds)


def phrases(words: Iterable[str]) -> re.Pattern[str]:
    """Latin phrases match whole words."""
    return re.compile(f"(?:{_EDGE.pattern})(?:{any_of(words)})", re.I)


def marks_in(text: str, named: Sequence[Span]) -> Iterator[Mark]:
    """From left to right and the longest first, outside what is named."""
    letters = list(half_width(text))
    for span in named:
        letters[span.start : span.end] = "\0" * (span.end - span.start)
    rest, kinds, reached = "".join(letters), _kinds(), 0
    edges, longest = [found.start() for found in _EDGE.finditer(rest)], max(map(len, kinds))
    for place, start in enumerate(edges):
        ends = reversed(edges[place + 1 : bisect(edges, start + longest)]) if start >= reached else ()
        if end := next((end for end in ends if rest[start:end].lower() in kinds), None):
            phrase, reached = rest[start:end].lower(), end
            mark = Mark(start, end, frozenset(kinds[phrase]), _IMPLIED.get(phrase))
            if not (mark.kinds <= _MERE_WORDS and _is_in_a_name(mark, text, named)):
                yield mark


def _is_in_a_name(mark: Mark, text: str, named: Sequence[Span]) -> bool:
    """Its capital is not only that of a sentence's first word: "its Advanced unit", "Advanced Optics sold"."""
    opens = re.match(r" [A-Z][a-z]", text[mark.end :]) and all(one.start != mark.end + 1 for one in named)
    return text[mark.start : mark.end].istitle() and (bool(opens) or text[: mark.start].rstrip()[-1:].isalnum())


@cache
def _kinds() -> dict[str, set[str]]:
    kinds = defaultdict(set, {phrase: set[str]() for phrase in _IMPLIED})
    inflected = [(kind, _forms(verb)) for kind, verbs in KNOWLEDGE["verbs"].items() for verb in verbs]
    for kind, words in (*KNOWLEDGE["marks"].items(), *inflected):
        for word in words:
            kinds[word].add(kind)
    return kinds


def _forms(phrase: str) -> list[str]:
    """Of a regular verb, with its particle. Whether a last consonant doubles is not spelt, so both are given."""
    verb, space, particle = phrase.partition(" ")
    stem = verb.removesuffix("e")
    stems = [stem, stem + stem[-1]] if stem == verb else [stem]
    forms = [verb, f"{verb}s", *(start + ending for start in stems for ending in ("ed", "ing"))]
    forms += [f"{verb[:-1]}ied"] * verb.endswith("y")
    return [form + space + particle for form in forms]
