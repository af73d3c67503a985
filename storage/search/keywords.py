"""BM25 over postings that are kept source by source, so a search costs only as much as the sources it is about."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from functools import cache

import numpy as np
from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from finance.facts import Fact, Form
from finance.sources import Passage
from storage.search.terms import terms
from storage.tables.library import IDS_PER_SOURCE, PostingRow

_ENTRY = np.dtype([("position", "<u4"), ("weight", "<f2")])
_EVERYTHING = ""  # the term under which a field's size is kept
_SATURATION, _LENGTH_PENALTY = 1.2, 0.6
_MOST_QUERY_TERMS = 200


class Field(StrEnum):
    PASSAGES = "passages"
    FACTS = "facts"


def postings(source_id: int, passages: Sequence[Passage], facts: Sequence[Fact]) -> list[dict[str, object]]:
    """One source's rows of the index."""
    words = cache(terms)
    fields = {
        Field.PASSAGES: [words(f"{p.heading} {p.speaker or ''}") + terms(p.text) for p in passages],
        Field.FACTS: [[term for text in _context(fact) for term in words(text)] for fact in facts],
    }
    return [
        {"source_id": source_id, "field": field.value, "term": term, "entries": entries}
        for field, documents in fields.items()
        for term, entries in sorted(_invert(documents).items())
    ]


def facts_with(session: Session, source_ids: Collection[int], groups: Sequence[Sequence[str]]) -> set[int]:
    """Ids of the facts whose context has one phrase of every group. A term also matches inside a longer one."""
    phrases = [[found for phrase in group if (found := terms(phrase))] for group in groups]
    wanted = list({term: None for group in phrases for phrase in group for term in phrase})
    if not wanted or len(wanted) > _MOST_QUERY_TERMS:
        return set()
    rows = session.execute(
        select(PostingRow.source_id, PostingRow.term, PostingRow.entries).where(
            PostingRow.source_id.in_(source_ids),
            PostingRow.field == Field.FACTS.value,
            or_(*(PostingRow.term.contains(term) for term in wanted)),
        )
    )
    holders: dict[str, set[int]] = {term: set() for term in wanted}
    for source, stored, entries in rows:
        ids = (np.frombuffer(entries, _ENTRY)["position"].astype(np.int64) + source * IDS_PER_SOURCE).tolist()
        for term in wanted:
            if term in stored:
                holders[term].update(ids)
    by_phrase = [[set.intersection(*(holders[term] for term in phrase)) for phrase in group] for group in phrases]
    return set.intersection(*(set.union(*group) for group in by_phrase if group))


def best_passages(session: Session, source_ids: Collection[int], text: str, most: int) -> dict[int, float]:
    """Ids, best first. A score of 1 is that of a passage of ordinary length with each of the text's terms once."""
    wanted = list(dict.fromkeys(terms(text)))[:_MOST_QUERY_TERMS]
    rows = session.execute(
        select(PostingRow.source_id, PostingRow.term, PostingRow.entries).where(
            PostingRow.source_id.in_(source_ids),
            PostingRow.field == Field.PASSAGES.value,
            PostingRow.term.in_([_EVERYTHING, *wanted]),
        )
    ).all()
    size = sum(int.from_bytes(entries) for _, term, entries in rows if term == _EVERYTHING)
    lists = [(source, term, np.frombuffer(entries, _ENTRY)) for source, term, entries in rows if term != _EVERYTHING]
    if not lists:
        return {}
    rarity = _rarities(wanted, size, ((term, len(entries)) for _, term, entries in lists))
    lengths = [len(entries) for _, _, entries in lists]
    entries = np.frombuffer(b"".join(entries.data for _, _, entries in lists), _ENTRY)
    ids = np.repeat([source * IDS_PER_SOURCE for source, _, _ in lists], lengths) + entries["position"]
    found, groups = np.unique(ids, return_inverse=True)
    scores = np.bincount(groups, np.repeat([rarity[term] for _, term, _ in lists], lengths) * entries["weight"])
    order = np.argsort(-scores, kind="stable")[:most]
    return dict(zip(found[order].tolist(), scores[order].tolist(), strict=True))


def _context(fact: Fact) -> tuple[str, ...]:
    sentence = fact.quote if fact.form is Form.PROSE else ""
    return fact.label, fact.section, fact.column, fact.title, fact.segment or "", sentence


def _rarities(wanted: list[str], size: int, counts: Iterable[tuple[str, int]]) -> dict[str, float]:
    """Each term's share of the query's weight."""
    documents: Counter[str] = Counter()
    for term, count in counts:
        documents[term] += count
    rarity = {term: math.log(1 + (size - documents[term] + 0.5) / (documents[term] + 0.5)) for term in wanted}
    total = sum(rarity.values())
    return {term: weight / total for term, weight in rarity.items()}


def _invert(documents: list[list[str]]) -> dict[str, bytes]:
    usual_length = max(1.0, sum(map(len, documents)) / max(1, len(documents)))
    lists: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
    for position, document in enumerate(documents):
        damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(document) / usual_length)
        for term, count in Counter(document).items():
            lists[term].append((position, count * (_SATURATION + 1) / (count + damping)))
    packed = {term: np.array(entries, _ENTRY).tobytes() for term, entries in lists.items()}
    return packed | {_EVERYTHING: len(documents).to_bytes(4)}
