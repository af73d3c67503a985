"""Every phrase that is known, with all that it can mean: from phrases.yaml, the vocabulary and the formulas."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from finance.errors import BadInput
from finance.formulas import Formula, load_formulas, names_in
from finance.language import HAN, Language, packaged_yaml
from finance.quantities import Dimension
from finance.vocabulary import LineItem, Vocabulary
from review.reading.tokens import Token, tokens_of
from storage.shelf import Shelf

_PRINTED = "reported_"  # the vocabulary's prefix for a printed figure that also has a formula
# In a question, "change in inventory" is first that of the balance, and not the line of the cash flow statement.
_MOVEMENT = re.compile(r"change_in_(?!cash)")
_CHOICE = re.compile(r"\{([^{}]*)\}")


class Phrases(BaseModel):
    """The shape of phrases.yaml."""

    model_config = ConfigDict(extra="forbid")

    cues: dict[str, list[str]] = {}
    currencies: dict[str, list[str]] = {}
    items: dict[str, list[str]] = {}
    implied: dict[str, list[str]] = {}
    synonyms: list[list[str]] = []
    marks: dict[str, list[str]] = {}


@dataclass(slots=True)
class Meaning:
    metric: str | None = None
    cue: str | None = None
    currency: str | None = None
    synonym: str | None = None  # the first phrase of its group
    marks: set[str] = field(default_factory=set)  # keys of `marks` in phrases.yaml
    implied_by: set[str] = field(default_factory=set)  # the metrics of which it goes without saying

    @property
    def spoken(self) -> bool:
        """Whether it means anything in a question; some phrases are known only as parts of labels."""
        return bool(self.metric or self.cue or self.currency or self.synonym or self.marks & {"filler", "glue"})

    @property
    def concepts(self) -> frozenset[str]:
        return frozenset(filter(None, (self.metric, self.synonym and f"={self.synonym}")))


@dataclass(frozen=True, slots=True)
class Phrase:
    tokens: Sequence[Token]
    meaning: Meaning

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


class Lexicon:
    def __init__(self, vocabulary: Vocabulary, formulas: dict[str, Formula], phrases: Sequence[Phrases]) -> None:
        self.items, self.formulas = vocabulary.items, formulas
        self.synonyms: dict[str, list[str]] = defaultdict(list)
        self._meanings: dict[tuple[str, ...], Meaning] = defaultdict(Meaning)
        # The first to claim a phrase keeps it: a team before the product, a formula before a printed label.
        for group in phrases:
            self._learn(group)
        for key, formula in formulas.items():
            self._name(key, [*formula.en, *formula.zh])
        items = [item for item in self.items.values() if not _MOVEMENT.match(item.key)]
        for item in items:
            self._name(metric_of(item.key), item.names.values())
        for item in items:
            self._name(metric_of(item.key), [label for label in item.labels if "*" not in label])
        self._meanings = dict(self._meanings)
        self._prefixes = {words[:length] for words in self._meanings for length in range(1, len(words) + 1)}

    def knows(self, key: str) -> bool:
        return key in self.items or key in self.formulas

    def item(self, key: str | None) -> LineItem | None:
        """The line item under which a metric is printed."""
        return self.items.get(key or "") or self.items.get(f"{_PRINTED}{key}")

    def stand_ins(self, key: str) -> list[str]:
        """The line item, then those that mean the same where it is not printed."""
        keys = [key]
        while (other := self.items[keys[-1]].otherwise) and other not in keys:
            keys.append(other)
        return keys

    def name(self, key: str, language: Language) -> str:
        item = self.item(key)
        return self.formulas[key].name(language) if key in self.formulas or item is None else item.names[language]

    def dimension(self, key: str | None) -> Dimension | None:
        if item := self.item(key):
            return item.dimension
        function = self.formulas[key].expression.partition("(")[0] if key in self.formulas else ""
        return {"percent": Dimension.PERCENT, "days": Dimension.DAYS}.get(function)

    def behind(self, key: str) -> tuple[str, ...]:
        """The line items that a metric rests on."""
        return tuple(name for name in self.names_behind(key) if name in self.items)

    def names_behind(self, key: str) -> list[str]:
        names = [key]
        for name in names:
            inner = names_in(self.formulas[name].expression) if name in self.formulas else []
            names += [other for other in inner if other not in names]
        return names

    def marks(self, word: str) -> set[str]:
        meaning = self._meanings.get((word,))
        return meaning.marks if meaning else set()

    def starting(self, tokens: Sequence[Token], first: int) -> Iterator[Phrase]:
        """The known phrases that begin at that token, shortest first."""
        words: tuple[str, ...] = ()
        for last in range(first, len(tokens)):
            words += (tokens[last].text,)
            if words not in self._prefixes:
                return
            if words in self._meanings:
                yield Phrase(tokens[first : last + 1], self._meanings[words])

    def split(self, tokens: Sequence[Token]) -> list[Phrase]:
        """Into the fewest phrases, and of those the ones that leave least unknown. An unknown token stands alone."""
        best: list[tuple[float, list[Phrase]]] = [(0, [])] * (len(tokens) + 1)
        for first in reversed(range(len(tokens))):
            known = [phrase for phrase in self.starting(tokens, first) if phrase.meaning.spoken]
            known = [phrase for phrase in known if len(phrase.tokens) > 1 or not _is_prefix(tokens[first : first + 2])]
            options = [(0.9 if phrase.meaning.metric else 1, phrase) for phrase in reversed(known)]
            cost, phrase = min(
                [*options, (1.2, Phrase(tokens[first : first + 1], Meaning()))],
                key=lambda option: round(option[0] + best[first + len(option[1].tokens)][0], 3),
            )
            later, rest = best[first + len(phrase.tokens)]
            best[first] = cost + later, [phrase, *rest]
        phrases = best[0][1]
        return [
            Phrase(phrase.tokens, Meaning()) if _names_segment(phrases, place) else phrase
            for place, phrase in enumerate(phrases)
        ]

    def _entries(self, phrases: Iterable[str]) -> Iterator[Meaning]:
        spelt = (tuple(token.text for token in tokens_of(way)) for phrase in phrases for way in _ways(phrase))
        return (self._meanings[words] for words in spelt if words)

    def _listed(self, lists: Mapping[str, list[str]]) -> Iterator[tuple[str, Meaning]]:
        return ((key, meaning) for key, phrases in lists.items() for meaning in self._entries(phrases))

    def _name(self, key: str, phrases: Iterable[str]) -> None:
        for meaning in self._entries(phrases):
            meaning.metric = meaning.metric or key

    def _learn(self, phrases: Phrases) -> None:
        for key, names in phrases.items.items():
            if not self.knows(key):
                raise BadInput(f"phrases.yaml names {key}, which is neither a line item nor a formula. Correct it.")
            self._name(key, names)
        for key, meaning in self._listed(phrases.implied):
            meaning.implied_by.add(key)
        for kind, meaning in self._listed(phrases.cues):
            meaning.cue = meaning.cue or kind
        for code, meaning in self._listed(phrases.currencies):
            meaning.currency = code
        for group in filter(None, phrases.synonyms):
            self.synonyms[group[0]] += group
            for meaning in self._entries(group):
                meaning.synonym = meaning.synonym or group[0]
        for mark, meaning in self._listed(phrases.marks):
            meaning.marks.add(mark)


def _ways(phrase: str) -> Iterator[str]:
    """ "{net|} sales" is "net sales" and "sales"."""
    return map("".join, product(*(part.split("|") for part in _CHOICE.split(phrase))))


def _names_segment(phrases: list[Phrase], place: int) -> bool:
    before, after = phrases[:place][-1:], phrases[place + 1 : place + 2]
    token, meaning = phrases[place].tokens[-1], phrases[place].meaning
    plural = token.end - token.start > len(token.text) and meaning.marks - {"nominal"} == {"filler"} and not meaning.cue
    if plural and not meaning.concepts and any("source" in other.meaning.marks for other in before):
        return True  # "revenue from records"
    alone = all(other.meaning.marks & {"filler", "glue"} or other.meaning.cue for other in before)
    named = any(other.meaning.metric or "unit" in other.meaning.marks for other in after)
    return "segmental" in meaning.marks and alone and named


def _is_prefix(pair: Sequence[Token]) -> bool:
    """The letter of "A股" is no English word."""
    letter, *rest = pair
    is_letter = len(letter.text) == 1 and letter.text.isascii() and letter.text.isalpha()
    return is_letter and any(after.start == letter.end and HAN.match(after.text) for after in rest)


def metric_of(item: str) -> str:
    """The key by which a line item is asked for."""
    return item.removeprefix(_PRINTED)


def lexicon_of(shelf: Shelf) -> Lexicon:
    return _lexicon(
        shelf.vocabulary, json.dumps([shelf.knowledge("formulas"), shelf.knowledge("phrases")], default=str)
    )


@lru_cache(maxsize=8)
def _lexicon(vocabulary: Vocabulary, team: str) -> Lexicon:
    formulas: Mapping[str, Any]
    formulas, phrases = json.loads(team)
    try:
        own = Phrases.model_validate(phrases)
    except ValidationError as error:
        raise BadInput(
            f"knowledge/phrases.yaml cannot be read at {error.errors()[0]['loc'][0]}. Compare it with docs/formulas.md."
        ) from error
    return Lexicon(vocabulary, load_formulas(formulas), [own, _built_in()])


@lru_cache(maxsize=1)
def _built_in() -> Phrases:
    return Phrases.model_validate(packaged_yaml("review.reading", "phrases.yaml"))
