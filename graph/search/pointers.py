"""Facts point at pages: a question about the quick ratio belongs on the balance sheet, which never uses those words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from finance.facts import Form, Scope
from finance.sources import Source, StoredFact, StoredPassage
from graph.search.query import Query
from graph.search.scope import periods_asked
from storage.shelf import Shelf

_MOST_SOURCES = 6
_MOST_PAGES = 6
_MOST_WORDS = 4
_STATEMENT, _ELSEWHERE, _LABELLED = 1.0, 0.25, 0.6
_IN_WORDS = 0.35  # how much a figure is worth to a question that asks for an explanation
_PER_OTHER_WORD = 0.8  # each word that the line items leave unexplained makes them less surely the subject


def pointed_at(query: Query, scope: Mapping[Source, float], shelf: Shelf) -> list[tuple[StoredPassage, float]]:
    """The passages that hold the figures asked about, each with how surely it is wanted, from 0 to 1."""
    found: list[tuple[float, float, StoredFact]] = []
    for source in sorted(scope, key=scope.__getitem__)[:_MOST_SOURCES]:
        pages: defaultdict[object, list[tuple[float, StoredFact]]] = defaultdict(list)
        for strength, stored in (*_of_items(query, source, shelf), *_of_words(query, source, shelf)):
            pages[stored.fact.place.page or ("table", stored.fact.table)].append((strength, stored))
        for facts in pages.values():
            strength, stored = max(facts, key=lambda pair: pair[0])
            found.append((strength - scope[source] / 4, strength, stored))
    best = sorted(found, key=lambda entry: -entry[0])[:_MOST_PAGES]
    return [(passage, strength) for _, strength, stored in best if (passage := _passage_of(stored, shelf))]


def _of_items(query: Query, source: Source, shelf: Shelf) -> Iterable[tuple[float, StoredFact]]:
    vocabulary = shelf.vocabulary.items
    items = {*query.items, *(other for key in query.items if (other := vocabulary[key].otherwise))}
    named = {key for key, item in vocabulary.items() if item.statement in query.statements}
    if not items | named:
        return
    facts = _timely(query, source, shelf.facts(source.identity.company, items | named, source=source.fingerprint))
    sureness = (_IN_WORDS if query.wants_words else 1) * max(_IN_WORDS, _PER_OTHER_WORD ** len(query.words))
    for stored in facts:
        fact = stored.fact
        if fact.scope is not Scope.CONSOLIDATED or fact.item is None or fact.form is Form.PROSE:
            continue
        if fact.statement in query.statements:
            yield _STATEMENT * (1 if fact.item in items else 0.7), stored
        elif fact.item in items:
            at_home = fact.statement and fact.statement is vocabulary[fact.item].statement
            yield sureness * (_STATEMENT if at_home else _ELSEWHERE), stored


def _of_words(query: Query, source: Source, shelf: Shelf) -> Iterable[tuple[float, StoredFact]]:
    """Rows that have all of the question's other words, such as a segment's or a product's."""
    if not 0 < len(query.words) <= _MOST_WORDS:
        return
    facts = shelf.facts_labelled(source.identity.company, [[word] for word in query.words], source=source.fingerprint)
    for stored in _timely(query, source, facts):
        strength = _LABELLED if stored.fact.item in query.items else _ELSEWHERE
        yield strength * (_IN_WORDS if query.wants_words else 1), stored


def _timely(query: Query, source: Source, facts: list[StoredFact]) -> list[StoredFact]:
    """Those of the years asked about, unless there are none: people and companies label years differently."""
    years = {period.fiscal_year for period in periods_asked(query, source)}
    return [stored for stored in facts if stored.fact.period.fiscal_year in years] or facts


def _passage_of(stored: StoredFact, shelf: Shelf) -> StoredPassage | None:
    fact = stored.fact
    passages = shelf.passages(stored.source.fingerprint, fact.place.page)

    def holds(candidate: StoredPassage) -> tuple[bool, ...]:
        text, lines, at = candidate.passage.text, candidate.passage.place.lines, fact.place.lines
        return bool(lines and at and lines[0] <= at[0] <= lines[1]), fact.quote in text, fact.label in text

    best = max(passages, key=holds, default=None)
    return best if best and any(holds(best)) else None
