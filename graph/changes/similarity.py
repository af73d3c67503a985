"""TF-IDF similarity of texts, with word frequencies taken from the texts being compared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from storage.search.terms import terms

Bag = Mapping[str, float]


def words_of(text: str) -> list[str]:
    """Its terms, less its numbers, which differ between any two periods."""
    return [term for term in terms(text) if not term[0].isdigit()]


def bag_of(text: str) -> dict[str, float]:
    return dict.fromkeys(words_of(text), 1.0)


def has_topic(words: Set[str], phrases: Iterable[str]) -> bool:
    """Whether they include two thirds of the words of one of the phrases."""
    return any(own and 3 * len(words & own) >= 2 * len(own) for own in map(set, map(words_of, phrases)))


class Idf:
    def __init__(self, bags: Iterable[Bag]) -> None:
        counts, total = Counter[str](), 1
        for bag in bags:
            counts.update(bag.keys())
            total += 1
        self._rarest = log(1 + total)
        self._weights = {term: log(1 + total / count) for term, count in counts.items()}

    def __call__(self, term: str) -> float:
        return self._weights.get(term, self._rarest)

    def vector(self, bag: Bag) -> dict[str, float]:
        weighted = {term: weight * self(term) for term, weight in bag.items()}
        norm = sqrt(sum(weight**2 for weight in weighted.values())) or 1
        return {term: weight / norm for term, weight in weighted.items()}

    def cosine(self, one: Bag, other: Bag) -> float:
        theirs = self.vector(other)
        return sum(weight * theirs.get(term, 0) for term, weight in self.vector(one).items())


class Index:
    """Some texts, against which others are scored."""

    def __init__(self, bags: Sequence[Bag], rarity: Idf) -> None:
        self._size, self._rarity = len(bags), rarity
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, bag in enumerate(bags):
            for term, weight in rarity.vector(bag).items():
                postings[term].append((number, weight))
        self._postings = {term: tuple(map(np.array, zip(*own, strict=True))) for term, own in postings.items()}

    def cosines(self, bag: Bag) -> NDArray[np.float64]:
        scores = np.zeros(self._size)
        for term, weight in self._rarity.vector(bag).items():
            if found := self._postings.get(term):
                scores[found[0]] += weight * found[1]
        return scores

    def coverage(self, bag: Bag) -> float:
        """The largest share of its words that one text has. A sentence that was split or joined keeps its words."""
        shares = np.zeros(self._size)
        for term, weight in self._rarity.vector(bag).items():
            if found := self._postings.get(term):
                shares[found[0]] += weight**2
        return float(shares.max(initial=0))


def index_of(texts: Iterable[str], beside: Iterable[str] = ()) -> Index:
    """`beside` are the texts that will be scored, which also count towards a word's rarity."""
    bags = [bag_of(text) for text in texts]
    return Index(bags, Idf([*bags, *map(bag_of, beside)]))
