"""Metrics by their exact names: those of the vocabulary and the formulas, and a team's own."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations, product

from pydantic import BaseModel, ValidationError

from finance.errors import BadInput
from finance.labels import in_simplified, singular
from query.metrics import Metrics, metric_of, metrics_of
from storage.shelf import Shelf

_WORD = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]|[%/]")


class Phrases(BaseModel):
    """The shape of a team's knowledge/phrases.yaml."""

    items: dict[str, list[str]] = {}
    synonyms: list[list[str]] = []


class Names:
    def __init__(self, metrics: Metrics, team: Phrases, own_keys: Iterable[str]) -> None:
        if unknown := next((key for key in team.items if not metrics.knows(key)), None):
            raise BadInput(f"phrases.yaml names {unknown}, which is neither a line item nor a formula. Correct it.")
        self._metrics, self.synonyms = metrics, team.synonyms
        known = [(name, key) for key, one in metrics.formulas.items() for name in (*one.en, *one.zh)]
        known += [(name, metric_of(key)) for key, one in metrics.items.items() for name in one.names.values()]
        # The first to claim a name keeps it: a team before the product, a formula before a printed line.
        own = [(name, metric_of(key)) for key, names in team.items.items() for one in names for name in _forms(one)]
        own += [(name, key) for name, key in known if key in own_keys]
        own += [(label, key) for key in own_keys if key in metrics.items for label in metrics.items[key].labels]
        self._own = own
        self._keys = {spelling(name): key for name, key in reversed([*own, *known])}
        self._own_spellings = {spelling(name) for name, _ in own}

    def key_of(self, words: str) -> str | None:
        return self._keys.get(spelling(words))

    def key_ending(self, words: str) -> str | None:
        """The metric with the longest name that they end in."""
        said = spelling(words).split()
        return next(filter(None, (self._keys.get(" ".join(said[start:])) for start in range(len(said)))), None)

    def keys_in(self, words: str) -> list[str]:
        """The metric that they name, and any of the team's own whose name is among them."""
        said = f" {spelling(words)} "
        return [*filter(None, [self.key_of(words)]), *(key for name, key in self._own if f" {spelling(name)} " in said)]

    def keys_mentioned(self, text: str) -> set[str]:
        """Every metric whose name stands in the text, whatever the words around it make of it."""
        said = f" {spelling(text)} "
        return {key for name, key in self._keys.items() if name and f" {name} " in said}

    def is_own(self, words: str) -> bool:
        """Whether the team gave the name, so that no model can know better."""
        return spelling(words) in self._own_spellings

    def explained(self, words: str) -> str:
        """With the usual name after each of the team's own names, which the models have never seen."""
        pairs = [(name, self._metrics.name(key, "en" if name.isascii() else "zh")) for name, key in self._own]
        said = f" {spelling(words)} "
        return " ".join([words, *(meaning for name, meaning in pairs if f" {spelling(name)} " in said)])

    def reworded(self, words: str) -> list[str]:
        """Once for each of the team's synonyms of something in them."""
        swaps = (pair for group in self.synonyms for pair in permutations(group, 2))
        found = ((re.search(rf"(?<![A-Za-z]){re.escape(one)}(?![A-Za-z])", words, re.I), other) for one, other in swaps)
        return [words[: at.start()] + other + words[at.end() :] for at, other in found if at]


def _forms(name: str) -> list[str]:
    """ "{gross|} takings" is two names."""
    choices = [part.split("|") if place % 2 else [part] for place, part in enumerate(re.split(r"[{}]", name))]
    return ["".join(parts) for parts in product(*choices)]


def spelling(words: str) -> str:
    """Equal whatever the case, plurals, hyphens and script."""
    return " ".join(map(singular, _WORD.findall(in_simplified(words).lower().replace("&", " and "))))


def names_of(shelf: Shelf) -> Names:
    own = [*shelf.knowledge("line_items"), *shelf.knowledge("formulas")]
    return _names(metrics_of(shelf), json.dumps(shelf.knowledge("phrases"), default=str), tuple(own))


@lru_cache(maxsize=8)
def _names(metrics: Metrics, team: str, own_keys: tuple[str, ...]) -> Names:
    try:
        return Names(metrics, Phrases.model_validate_json(team), own_keys)
    except ValidationError as error:
        where = error.errors()[0]["loc"][0]
        raise BadInput(
            f"knowledge/phrases.yaml cannot be read at {where}. Compare it with docs/extending.md."
        ) from error
