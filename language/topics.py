"""Other words for what a question says, in both languages."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, ValidationError

from finance.errors import BadInput
from finance.facts import Statement
from finance.language import packaged_yaml
from finance.sources import Kind
from language.names import Names, names_of
from storage.search.terms import spelling
from storage.shelf import Shelf


class _Entries(BaseModel):
    """The shape of topics.yaml."""

    model_config = ConfigDict(extra="forbid")

    kinds: dict[Kind, list[str]] = {}
    statements: dict[Statement, list[str]] = {}
    qualities: dict[str, list[str]] = {}
    boilerplate: list[str] = []
    topics: list[list[str]] = []


@dataclass(frozen=True, slots=True)
class Topics:
    kinds: dict[str, Kind]  # by the spelling of each phrase
    statements: dict[str, Statement]
    qualities: list[tuple[str, str]]  # a spelling, and the key of a line item or formula
    boilerplate: frozenset[str]  # spellings
    groups: list[tuple[list[str], list[str]]]  # spellings, and the phrases themselves

    def kinds_in(self, text: str) -> dict[str, Kind]:
        said = spelling(text)
        return {phrase: kind for phrase, kind in self.kinds.items() if phrase in said}

    def statements_in(self, text: str) -> frozenset[Statement]:
        said = spelling(text)
        return frozenset(statement for phrase, statement in self.statements.items() if phrase in said)

    def metrics_in(self, text: str) -> list[str]:
        said = spelling(text)
        return [key for phrase, key in self.qualities if phrase in said]

    def boilerplate_in(self, text: str) -> set[str]:
        said = spelling(text)
        return {phrase for phrase in self.boilerplate if phrase in said}

    def groups_in(self, text: str) -> Iterator[list[str]]:
        said = spelling(text)
        return (phrases for spellings, phrases in self.groups if any(phrase in said for phrase in spellings))


def topics_of(shelf: Shelf) -> Topics:
    return _topics(json.dumps(shelf.knowledge("topics"), default=str), names_of(shelf))


@lru_cache(maxsize=8)
def _topics(team: str, names: Names) -> Topics:
    try:
        files = [
            _Entries.model_validate(packaged_yaml("language", "topics.yaml")),
            _Entries.model_validate_json(team),
        ]
    except ValidationError as error:
        where = error.errors()[0]["loc"][0]
        raise BadInput(f"knowledge/topics.yaml cannot be read at {where}. See docs/extending.md.") from error
    groups = [*(group for file in files for group in file.topics), *names.synonyms]
    return Topics(
        {spelling(phrase): kind for file in files for kind, phrases in file.kinds.items() for phrase in phrases},
        {spelling(one): kind for file in files for kind, phrases in file.statements.items() for one in phrases},
        [(spelling(phrase), key) for file in files for key, phrases in file.qualities.items() for phrase in phrases],
        frozenset(spelling(phrase) for file in files for phrase in file.boilerplate),
        [([spelling(phrase) for phrase in group if phrase.strip()], group) for group in groups],
    )
