"""Name a topic by the phrase that two texts share. There is no list of topics."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile

from finance.language import HAN, packaged_yaml
from graph.changes.documents import Paragraph
from graph.changes.similarity import Idf, words_of

_TOKEN = re.compile(r"[\u3400-\u9fff]|[A-Za-z][\w&'’-]*(?<![-'’])|\S", re.ASCII)
_MOST_WORDS, _MOST_HAN = 5, 8
_OPENING = 9  # words
_LATER = 0.08  # what a phrase loses for each word before it


class Topics:
    def __init__(self, paragraphs: Sequence[Paragraph], rarity: Idf) -> None:
        self._rarity, self._corpus = rarity, "\n".join(one.text for one in paragraphs)
        self._prepared = "\n".join(one.text for one in paragraphs if not one.exchange).lower()
        self._people = {word for one in paragraphs for word in re.split("[,-]", one.speaker or "")[0].split()}
        owners = {one.pieces[0][1].source.identity.company for one in paragraphs[:1]}
        self._owner = {name.lower() for company in owners if company for name in company.names}

    def shared(self, text: str, other: str, anywhere: bool = False) -> str:
        """The rarest and earliest phrase with which both open."""
        theirs, most = other.lower(), len(text) if anywhere else _OPENING * (2 if HAN.search(text) else 1)
        scored = (
            (self._weight(phrase, text) / (1 + _LATER * sum(places)), phrase)
            for place, phrase in takewhile(lambda one: one[0] <= most, _phrases(text))
            if (at := theirs.find(phrase.lower())) >= 0
            if max(places := (place, len(_TOKEN.findall(other[:at])))) <= most
        )
        return self._best(scored, text)

    def asked(self, question: str, answer: str) -> str:
        """The phrase of a question that the exchange uses most, above all if it is the company's own term."""
        exchange = f"{question} {answer}".lower()
        scored = (
            (self._weight(phrase, question) * min(uses, 5) ** 0.7 * (1.5 if own else 0.8), phrase)
            for _, phrase in _phrases(question)
            for uses, own in [(exchange.count(phrase.lower()), self._is_own(phrase))]
            if own or uses > 1
        )
        return self._best(scored, question)

    def _is_own(self, phrase: str) -> bool:
        return bool(re.search(rf"(?<![a-z]){re.escape(phrase.lower())}(?![a-z])", self._prepared))

    def _weight(self, phrase: str, text: str) -> float:
        words = words_of(phrase)
        if not words or phrase.lower() in self._owner or not self._people.isdisjoint(phrase.split()):
            return 0
        named = phrase[1:] != phrase[1:].lower() or (
            phrase[0].isupper() and not re.search(rf"(?:^|[.?] ){re.escape(phrase)}", text)
        )
        single = phrase.isascii() and " " not in phrase
        return sum(map(self._rarity, words)) / len(words) ** 0.5 * (1.4 if named else 0.6 if single else 1)

    def _best(self, scored: Iterable[tuple[float, str]], text: str) -> str:
        """The best-scoring phrase.

        A Chinese one is extended to a lone character before it, or to a four-character term.
        """
        ranked = (phrase for weight, phrase in sorted(scored, reverse=True) if weight)
        best = next((one for one in ranked if not HAN.search(one) or _stands_alone(one, self._corpus)), "")
        if HAN.match(best) and (clause := re.search(rf"(?<![\u3400-\u9fff])[\u3400-\u9fff]{re.escape(best)}", text)):
            return clause[0] if _is_edge(clause[0][0]) else best
        longer = (one for _, one in _phrases(text) if len(one) == 4 == len(HAN.findall(one)) and one[:2] == best)
        return next((one for one in longer if _stands_alone(one, self._corpus)), best)


def opening(text: str) -> str:
    """The first word that could name a topic."""
    return next((phrase for place, phrase in _phrases(text) if place < 2), "")


def _phrases(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of words before it, the earliest and shortest first."""
    for word in _listed("han_breaks") if HAN.search(text) else ():
        text = text.replace(word, "，" * len(word))
    tokens = list(_TOKEN.finditer(text))
    for first, start in enumerate(tokens):
        for end in tokens[first : first + (_MOST_HAN if HAN.search(text) else _MOST_WORDS)]:
            if not end[0][0].isalpha() or end[0].lower() in _listed("breaks"):
                break
            if _is_edge(start[0]) and _is_edge(end[0]) and end.end() - start.start() > 1:
                yield first, text[start.start() : end.end()]


def _is_edge(token: str) -> bool:
    return token not in _listed("inner") and not token.endswith(("ed", "ly")) and bool(words_of(token))


def _stands_alone(phrase: str, corpus: str) -> bool:
    """Whether a Chinese phrase is a whole word. A fragment has the same neighbour wherever it is used."""
    uses = list(re.finditer(re.escape(phrase), corpus))
    sides = [corpus[one.start() - 1 : one.start()] for one in uses], [corpus[one.end() : one.end() + 1] for one in uses]
    breaks = (*_listed("han_breaks"), *_listed("inner"))
    return all(
        len(set(side)) > 1 or not HAN.match(side[0]) or any(word.startswith(side[0]) for word in breaks)
        for side in sides
        if side
    )


@cache
def _listed(key: str) -> dict[str, None]:
    lists = packaged_yaml("graph.changes", "function_words.yaml")
    assert isinstance(lists, dict)
    return dict.fromkeys(lists[key].split())
