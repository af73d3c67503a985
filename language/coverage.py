"""How much of what a question is about a text has, with rare words counting most."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from math import log

from finance.labels import in_simplified
from finance.language import HAN
from storage.search.terms import terms

_IN_OTHER_WORDS = 0.7


@dataclass(frozen=True, slots=True)
class Word:
    """An English stem or a Chinese character, which a text has if it has a pair of the question's with it."""

    terms: frozenset[str]
    synonyms: tuple[frozenset[str], ...]  # the terms of each phrase that may stand in its place
    weight: float
    unknown: bool  # no text has it, in any wording

    def share_in(self, said: Set[str]) -> float:
        if not self.terms.isdisjoint(said):
            return 1
        return _IN_OTHER_WORDS * any(one <= said for one in self.synonyms)


@lru_cache(maxsize=1 << 13)
def said_in(*texts: str) -> frozenset[str]:
    """A Chinese PDF's lines wrap in the middle of a word."""
    text = in_simplified(" ; ".join(texts))
    return frozenset(terms(text) + (terms("".join(text.split())) if HAN.search(text) else []))


def words_of(text: str, groups: Iterable[Sequence[str]], count: Callable[[str], int], among: int) -> tuple[Word, ...]:
    """`groups` are phrases that mean the same. `count` says how many of the `among` texts have a term."""
    phrases = [[said for phrase in group if (said := said_in(phrase))] for group in groups]
    units: list[frozenset[str]] = []
    for token in in_simplified(text).split():
        found = terms(token)
        pairs = [term for term in found if HAN.match(term)]
        units += [frozenset([term]) for term in found if term not in pairs]
        units += [frozenset(pair for pair in pairs if one in pair) for one in dict.fromkeys("".join(pairs))]
    asked, words = said_in(text), []
    for unit in units:
        synonyms = tuple(
            other for group in phrases if any(one & unit and one <= asked for one in group) for other in group
        )
        held = max(map(count, unit))
        unknown = not held and not any(all(map(count, one)) for one in synonyms)
        weight = log(1 + among / (held + 1)) / (2 if HAN.match(min(unit)) else 1)
        words.append(Word(unit, synonyms, weight, unknown))
    return tuple(words)


def coverage(words: Sequence[Word], said: Set[str]) -> float:
    return sum(word.weight * word.share_in(said) for word in words) / (sum(word.weight for word in words) or 1)


def rarest_lacking(words: Sequence[Word], said: Set[str]) -> float:
    """The weight of the rarest that it lacks, against that of the rarest of all."""
    lacking = (word.weight * (1 - word.share_in(said)) for word in words)
    return max(lacking, default=0) / max((word.weight for word in words), default=1)


def rarest_found(words: Sequence[Word], said: Set[str], among: int) -> float:
    """How rare the rarest of them that it has is, from 0 to 1."""
    found = (word.weight * (1 if min(word.terms).isascii() else 2) for word in words if not word.terms.isdisjoint(said))
    return max(found, default=0) / log(1 + among)


def unknown(words: Sequence[Word]) -> tuple[float, bool]:
    """The share of them that no text has, and whether that makes a whole word. One Chinese character does not."""
    absent = [word for word in words if word.unknown]
    share = sum(word.weight for word in absent) / (sum(word.weight for word in words) or 1)
    return share, len(absent) > 1 or any(min(word.terms).isascii() for word in absent)
