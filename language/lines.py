"""One source's lines, with the words by which each can be recalled."""

import json
import re
import threading
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from math import log
from typing import cast

import numpy as np
from numpy.typing import NDArray

from finance.facts import Aspect, Basis, Fact, Form, Measure, Scope
from finance.labels import in_simplified
from finance.language import HAN
from finance.quantities import Dimension, Quantity
from finance.sources import Source, StoredFact
from language.descriptions import around, spaced
from language.models import WEIGHTS
from query.cells.lines import column_name, line_key, row_name
from query.metrics import Metrics, metrics_of
from storage.search.terms import terms
from storage.shelf import Shelf

_KEPT = 32  # sources
_TITLE = 250  # characters
_JOINING = ("and", "of", "the")
_ROUGHLY = 0.004

_indexes: OrderedDict[tuple[object, ...], "Index"] = OrderedDict()
_building = threading.Lock()


@dataclass(slots=True)
class Line:
    fact: Fact  # its first
    cells: dict[tuple[object, ...], int]  # a fact's id for each period's key


class Index:
    def __init__(self, facts: Sequence[StoredFact], metrics: Metrics) -> None:
        self.lines = _lines(facts)
        fields: list[dict[str, list[int]]] = [defaultdict(list) for _ in range(3)]
        for place, line in enumerate(self.lines):
            for postings, words in zip(fields, _words_of(line.fact, metrics), strict=True):
                for word in words:
                    postings[word].append(place)
        self._names, self._aliases, self._contexts = ({k: np.array(v) for k, v in one.items()} for one in fields)
        self._counts = Counter({word: len(places) for word, places in fields[2].items()})
        self._name_weights = np.full(len(self.lines), 1e-3, np.float32)
        for word, places in self._names.items():
            self._name_weights[places] += self._rarity(word)
        self.traits = {name: np.array([test(line.fact) for line in self.lines], bool) for name, test in _TRAITS.items()}
        self.items = np.array([line.fact.item or "" for line in self.lines], str)
        self.currencies = np.array([line.fact.quantity.unit.currency or "" for line in self.lines], str)
        sizes = {stored.id: abs(float(stored.fact.quantity.value)) for stored in facts}
        cells = [(place, sizes[id]) for place, line in enumerate(self.lines) for id in line.cells.values()]
        self._cell_lines, self._cell_sizes = np.array(cells).reshape(-1, 2).T

    def printing(self, number: Quantity | None) -> NDArray[np.bool_]:
        """For each line, whether any of its cells rounds to the number."""
        found = np.zeros(len(self.lines), bool)
        if number:
            size = abs(float(number.value))
            near = np.abs(self._cell_sizes - size) <= max(float(number.step) / 2, size * _ROUGHLY)
            found[self._cell_lines[near].astype(int)] = True
        return found

    def overlap(self, words: str) -> NDArray[np.float32]:
        """For each line: the share of the words that are in its name, and near it; the share of its name that is
        said; and the share of the words for which it has a related one."""
        found = np.zeros((4, len(self.lines)), np.float32)
        asked = {self._spelt(word): word for word in words_in(words)}
        for word, typed in asked.items():
            for row, postings in enumerate((self._aliases, self._contexts, self._names)):
                if word in postings:
                    found[row, postings[word]] += self._rarity(word)
            related = np.zeros(len(self.lines), np.float32)
            for other, chance in related_words().get(typed, {}).items():
                if other in self._contexts and other not in asked:
                    related[self._contexts[other]] += chance / 4
                    related[self._names.get(other, [])] += chance * 3 / 4
            related[self._contexts.get(word, [])] = 0
            found[3] += np.minimum(related, 1) * self._rarity(word)
        found[[0, 1, 3]] /= sum(map(self._rarity, asked)) or 1
        found[2] /= self._name_weights
        return found

    def _rarity(self, word: str) -> float:
        """A lone Chinese character counts for less than a pair."""
        return log(1 + len(self.lines) / (self._counts[word] + 3)) * (0.4 if len(word) == 1 else 1)

    def _spelt(self, word: str) -> str:
        """As this source has it, where it was mistyped or cut short."""
        if word in self._counts or len(word) < 3 or not word.isalpha() or not word.isascii():
            return word
        near = [known for known in self._counts if known[0] == word[0]]
        longer = sorted((known for known in near if known.startswith(word)), key=self._counts.__getitem__, reverse=True)
        return next(iter(get_close_matches(word, near, 1, 0.8) or longer), word)


_TRAITS = {
    "statement": lambda fact: fact.statement is not None,
    "prose": lambda fact: fact.form is Form.PROSE,
    "tag": lambda fact: fact.form is Form.TAG,
    "segment": lambda fact: bool(fact.segment),
    "column": lambda fact: bool(column_name(fact)),
    "parent": lambda fact: fact.scope is Scope.PARENT,
    "adjusted": lambda fact: fact.measure is not Measure.STATUTORY,
    "forecast": lambda fact: fact.basis is Basis.FORECAST,
    "change": lambda fact: fact.aspect is Aspect.CHANGE,
    "percent": lambda fact: fact.quantity.unit.dimension is Dimension.PERCENT,
    "own_line": lambda fact: is_the_metric(fact),
}


@cache
def related_words() -> dict[str, dict[str, float]]:
    """For a word of a question, the chance that a line which lacks it has each other word: "staff" for "employees"."""
    return cast(dict[str, dict[str, float]], json.loads((WEIGHTS / "related.json").read_bytes()))


def is_the_metric(fact: Fact) -> bool:
    """Whether its line item's key names it, so that it need not be offered as a row too."""
    whole = not fact.segment and fact.aspect is Aspect.LEVEL and fact.measure is Measure.STATUTORY
    return bool(fact.item and whole and (fact.statement or fact.form is Form.TAG))


def index_of(source: Source, shelf: Shelf) -> Index:
    reading = next(id for id, one in shelf.source_ids.items() if one is source)
    key = (shelf.database, reading, shelf.corrections, shelf.access.as_of)
    with _building:
        if key not in _indexes:
            _indexes[key] = Index(shelf.facts(source.identity.company, source=source.fingerprint), metrics_of(shelf))
            if len(_indexes) > _KEPT:
                _indexes.popitem(last=False)
        _indexes.move_to_end(key)
        return _indexes[key]


@lru_cache(maxsize=1 << 16)
def words_in(text: str) -> frozenset[str]:
    text = in_simplified(spaced(text))
    return frozenset([*terms(text), *HAN.findall(text)])


def _lines(facts: Iterable[StoredFact]) -> list[Line]:
    """Two rows of one name and period are two lines."""
    lines: dict[tuple[object, ...], list[Line]] = defaultdict(list)
    for stored in facts:
        fact = stored.fact
        place = fact.quote if fact.form is Form.PROSE else fact.table
        alike = lines[place, fact.quantity.unit.currency, fact.filed and fact.label, *line_key(fact)]
        line = next((one for one in alike if fact.period.key not in one.cells or fact.form is Form.TAG), None)
        if line is None:
            alike.append(line := Line(fact, {}))
        line.cells[fact.period.key] = stored.id
    return [line for alike in lines.values() for line in alike]


def _words_of(fact: Fact, metrics: Metrics) -> tuple[frozenset[str], ...]:
    """Its name; that with the other names of its line item and its initials; and those with all that is around it."""
    name = words_in(row_name(fact)) | words_in(fact.segment or "") | words_in(column_name(fact))
    item = metrics.item(fact.item)
    aliases = name | words_in(initials(fact.segment or "")) | words_in(initials(fact.label)) | _short_forms(fact.label)
    aliases |= _words_of_item(*item.names.values(), *item.labels[:6]) if item else frozenset()
    nearby = words_in(" ".join(around(fact))) if fact.form is Form.PROSE else frozenset()
    return name, aliases, aliases | nearby | words_in(fact.section) | words_in(fact.title[:_TITLE])


@lru_cache(maxsize=1 << 14)
def _short_forms(label: str) -> frozenset[str]:
    """The initials of any three words in a row: NOI, for "Segment net operating income"."""
    letters = [word[0] for word in re.findall(r"[a-z]+", label.lower()) if word not in _JOINING]
    return frozenset(map("".join, zip(letters, letters[1:], letters[2:], strict=False)))


@cache
def _words_of_item(*names: str) -> frozenset[str]:
    return words_in(" ".join([*names, *map(initials, names[:1])]))


@lru_cache(maxsize=1 << 14)
def initials(name: str) -> str:
    words = [word for word in re.findall(r"[a-z]+", name.lower()) if word not in _JOINING]
    return "".join(word[0] for word in words) if 1 < len(words) < 6 else ""
