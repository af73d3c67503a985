"""Find pages through their facts: the quick ratio is answered by the balance sheet, which never uses those words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from finance.facts import Fact, Measure, Scope
from finance.sources import Source, StoredFact, StoredPassage
from finance.vocabulary import LineItem
from query.search.queries import PassageQuery
from query.search.scope import LIKELY, periods_asked
from storage.shelf import Shelf

_MOST_SOURCES = 6
_MOST_PAGES = 6
_MOST_WORDS = 4
_SEGMENTS_COMPARED = 3

# How surely a page is wanted, for holding such a fact.
_STATEMENT, _KEY_FIGURE, _ELSEWHERE = 1.0, 0.5, 0.2
_IN_WORDS = 0.3  # what is left of that when the question asks for an explanation
_PER_OTHER_WORD = 0.65  # and for each of its words that the line items leave unexplained

Pointer = tuple[float, StoredFact]


def pointed_at(query: PassageQuery, scope: Mapping[Source, float], shelf: Shelf) -> list[tuple[StoredPassage, float]]:
    """The passages that hold the figures asked about, each with how surely it is wanted, from 0 to 1."""
    if not query.companies and len({source.identity.company for source in scope}) > 1:
        return []  # Every company has a balance sheet, so only words can tell whose is meant.
    pages: dict[tuple[object, ...], Pointer] = {}
    for source in sorted(scope, key=scope.__getitem__)[:_MOST_SOURCES]:
        if scope[source] < LIKELY:
            for strength, stored in (*_of_items(query, source, shelf), *_of_words(query, source, shelf)):
                if strength > pages.get(_page(stored), (0,))[0]:
                    pages[_page(stored)] = strength, stored
    best = sorted(pages.values(), key=lambda pointer: (-pointer[0], scope[pointer[1].source]))
    return [(passage, strength) for strength, stored in best[:_MOST_PAGES] if (passage := passage_of(stored, shelf))]


def _of_items(query: PassageQuery, source: Source, shelf: Shelf) -> Iterator[Pointer]:
    vocabulary = shelf.vocabulary.items
    items = query.items | {other for key in query.items if (other := vocabulary[key].otherwise)}
    named = {key for key, item in vocabulary.items() if item.statement in query.statements}
    if not items | named:
        return
    facts = _timely(query, source, shelf.facts(source.identity.company, items | named, source=source.fingerprint))
    segments = defaultdict(set)
    for stored in facts:
        segments[_page(stored)].add(stored.fact.segment)
    sureness = _IN_WORDS if query.wants_words else max(_IN_WORDS, _PER_OTHER_WORD ** len(query.words))
    for stored in facts:
        fact = stored.fact
        if fact.statement in query.statements and fact.scope is Scope.CONSOLIDATED:
            yield (_STATEMENT if fact.item in items else _KEY_FIGURE), stored
        elif fact.item in items and query.by_segment:
            compares = len(segments[_page(stored)] - {None}) >= _SEGMENTS_COMPARED
            yield (_KEY_FIGURE if compares else _ELSEWHERE), stored
        elif fact.item in items and fact.scope is Scope.CONSOLIDATED:
            yield sureness * _standing(query, fact, vocabulary[fact.item]), stored


def _standing(query: PassageQuery, fact: Fact, item: LineItem) -> float:
    if query.adjusted != (fact.measure is not Measure.STATUTORY):
        return _ELSEWHERE
    if query.adjusted or item.statement is None:
        return _KEY_FIGURE
    return _STATEMENT if fact.statement is item.statement else _ELSEWHERE


def _of_words(query: PassageQuery, source: Source, shelf: Shelf) -> Iterator[Pointer]:
    """Rows that have all of the question's other words, such as a segment's or a product's."""
    if not 0 < len(query.words) <= _MOST_WORDS:
        return
    facts = shelf.facts_labelled(source.identity.company, [[word] for word in query.words], source=source.fingerprint)
    for stored in _timely(query, source, facts):
        fact = stored.fact
        asked = fact.item in query.items or any(label.lower() in fact.label.lower() for label in query.labels)
        yield (_STATEMENT * _PER_OTHER_WORD if asked else _ELSEWHERE) * (_IN_WORDS if query.wants_words else 1), stored


def _page(stored: StoredFact) -> tuple[object, ...]:
    page = stored.fact.place.page
    return stored.source.fingerprint, page, None if page else stored.fact.table


def _timely(query: PassageQuery, source: Source, facts: list[StoredFact]) -> list[StoredFact]:
    """The facts of the years asked about, or all if there are none, since companies label years differently."""
    years = {period.fiscal_year for period in periods_asked(query, source)}
    return [stored for stored in facts if stored.fact.period.fiscal_year in years] or facts


def passage_of(stored: StoredFact, shelf: Shelf) -> StoredPassage | None:
    fact = stored.fact
    passages = shelf.passages(stored.source.fingerprint, fact.place.page)

    def holds(candidate: StoredPassage) -> tuple[bool, ...]:
        text, lines, at = candidate.passage.text, candidate.passage.place.lines, fact.place.lines
        return bool(lines and at and lines[0] <= at[0] <= lines[1]), fact.quote in text, fact.label in text

    best = max(passages, key=holds, default=None)
    return best if best and any(holds(best)) else None
