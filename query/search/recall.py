"""Gathers passages by keywords and by vectors. Their merit is in the cross-encoder's unit, log-odds."""

from collections import defaultdict
from collections.abc import Mapping

from finance.sources import Source, StoredPassage
from query.search.queries import PassageQuery
from query.search.scope import LIKELY
from storage.search.terms import terms
from storage.shelf import Shelf

_RECALLED = 60
_MOST_VECTOR_SOURCES = 12
_KEYWORDS, _VECTORS = 6.0, 8.0  # the merit of the best passage by each


def recall(query: PassageQuery, scope: Mapping[Source, float], shelf: Shelf) -> defaultdict[int, float]:
    """Passage ids, with their merit."""
    keywords = _by_keywords(query, scope, shelf)
    # Each company's vectors are a search of their own, so a question about none asks only where its words are.
    matched = {stored.source for stored in shelf.passages_by_id(keywords)} if len(scope) > _MOST_VECTOR_SOURCES else ()
    near = sorted(scope, key=lambda source: (source not in matched, scope[source]))[:_MOST_VECTOR_SOURCES]
    same = [source for source in near if source.identity.language == query.language]
    other = [source for source in near if source not in same]
    # The English encoder cannot read Chinese, but the multilingual one reads English.
    foreign = query.translation if query.language == "zh" and not shelf.has_one_encoder else query.subject
    merit: defaultdict[int, float] = defaultdict(float)
    for weight, scores in (
        (_KEYWORDS, keywords),
        (_VECTORS, shelf.by_meaning(query.subject, same, _RECALLED)),
        (_VECTORS, shelf.by_meaning(foreign, other, _RECALLED) if foreign else {}),
    ):
        floor = min(scores.values()) if len(scores) >= _RECALLED else 0
        span = max(scores.values(), default=0) - floor
        for id, score in scores.items():
            merit[id] += weight * max(0, score - floor) / span if span > 0 else 0
    return merit


def is_about(query: PassageQuery, stored: StoredPassage) -> bool:
    """Whether a passage can be about the company asked about: it is from that company's source, or it names it."""
    source, names = stored.source, _names(query)
    if not names or (query.companies and source.identity.company):
        return True
    said = set(terms(f"{source.name} {source.identity.title} {stored.passage.heading} {stored.passage.text}"))
    return any(said.issuperset(terms(name)) for name in names)


def _by_keywords(query: PassageQuery, scope: Mapping[Source, float], shelf: Shelf) -> dict[int, float]:
    """The likeliest sources are searched apart, so that the rest cannot crowd them out; so are those of no company."""
    groups = defaultdict(list)
    for source, penalty in scope.items():
        groups[bool(query.companies and not source.identity.company), penalty < LIKELY].append(source)
    named = query.terms | dict.fromkeys(terms(" ".join(_names(query))), 1.0)
    found: dict[int, float] = {}
    for (must_name, _), sources in groups.items():
        found |= shelf.by_keywords(named if must_name else query.terms, sources, _RECALLED)
    return found


def _names(query: PassageQuery) -> list[str]:
    return [name for company in query.companies for name in (company.name, *company.short_names)] or [*query.strangers]
