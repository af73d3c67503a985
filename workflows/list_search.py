"""Test reports and requests against what a person typed into a list's search box."""

from collections.abc import Iterable
from functools import cache, partial

from finance.companies import Company
from storage.companies import Registry
from storage.search.terms import terms


class Matcher:
    """Matches items that have every typed word. A company matches by any name or ticker, in either language."""

    def __init__(self, words: str, registry: Registry) -> None:
        self._named = cache(partial(_companies_in, registry))
        self._wanted: list[tuple[list[str], tuple[Company, ...]]] = []  # terms, and the companies that they name
        at = 0
        for mention in registry.find(words):
            if mention.candidates and at <= mention.start < mention.end:
                self._wanted.append((terms(words[at : mention.start]), ()))
                name = words[mention.start : mention.end]
                self._wanted.append((terms(name) or [name], mention.candidates))  # A ticker may be a stop word.
                at = mention.end
        self._wanted.append((terms(words[at:]), ()))
        self.is_empty = not words.strip()

    def matches(self, held: str, about: Iterable[str]) -> bool:
        """`held` is the item's terms, separated by spaces. `about` is the texts that name its companies."""
        if self.is_empty:
            return True
        companies = self.companies_in(about)
        held = f" {held} {' '.join(term for company in companies for name in company.names for term in terms(name))} "
        return all(
            any(one in companies for one in named) or all(_has(held, term) for term in wanted)
            for wanted, named in self._wanted
        )

    def companies_in(self, texts: Iterable[str]) -> list[Company]:
        return [company for text in texts for company in self._named(text)]


def _companies_in(registry: Registry, text: str) -> list[Company]:
    """The companies with exactly this name, as reports give them, or else those that the text mentions."""
    exact = [company for company in registry.all() if text == company.name or text in company.names]
    return exact or [company for mention in registry.find(text) for company in mention.candidates]


def _has(held: str, term: str) -> bool:
    """Chinese is indexed in pairs of characters, so a single character is matched as a substring."""
    return (term if len(term) == 1 and not term.isascii() else f" {term} ") in held
