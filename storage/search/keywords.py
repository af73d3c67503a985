"""BM25 over postings that are kept source by source, so a search costs only as much as the sources it is about."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from storage.packing import ENTRY, SIZE, Field
from storage.search.terms import terms
from storage.tables.library import IDS_PER_SOURCE, PostingRow

_MOST_QUERY_TERMS = 200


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
        ids = (np.frombuffer(entries, ENTRY["position"]).astype(np.int64) + source * IDS_PER_SOURCE).tolist()
        for term in wanted:
            if term in stored:
                holders[term].update(ids)
    by_phrase = [[set.intersection(*(holders[term] for term in phrase)) for phrase in group] for group in phrases]
    return set.intersection(*(set.union(*group) for group in by_phrase if group))


def best_passages(
    session: Session, source_ids: Collection[int], wanted: Mapping[str, float], most: int
) -> dict[int, float]:
    """Ids for weighted terms, best first. A score of 1 is that of a passage of ordinary length with each term once."""
    rows = session.execute(
        select(PostingRow.source_id, PostingRow.term, PostingRow.entries).where(
            PostingRow.source_id.in_(source_ids),
            PostingRow.field == Field.PASSAGES.value,
            PostingRow.term.in_([SIZE, *wanted][:_MOST_QUERY_TERMS]),
        )
    ).all()
    size = sum(int.from_bytes(entries) for _, term, entries in rows if term == SIZE)
    lists = [(source, term, np.frombuffer(entries, ENTRY)) for source, term, entries in rows if term != SIZE]
    if not lists:
        return {}
    rarity = _rarities(wanted, size, ((term, len(entries)) for _, term, entries in lists))
    lengths = [len(entries) for _, _, entries in lists]
    entries = np.frombuffer(b"".join(entries.data for _, _, entries in lists), ENTRY)
    ids = np.repeat([source * IDS_PER_SOURCE for source, _, _ in lists], lengths) + entries["position"]
    found, groups = np.unique(ids, return_inverse=True)
    scores = np.bincount(groups, np.repeat([rarity[term] for _, term, _ in lists], lengths) * entries["weight"])
    order = np.argsort(-scores, kind="stable")[:most]
    return dict(zip(found[order].tolist(), scores[order].tolist(), strict=True))


def _rarities(wanted: Mapping[str, float], size: int, counts: Iterable[tuple[str, int]]) -> dict[str, float]:
    """Each term's share of the query's weight."""
    documents: Counter[str] = Counter()
    for term, count in counts:
        documents[term] += count
    rarity = {term: weight * math.log((size + 1) / (documents[term] + 0.5)) for term, weight in wanted.items()}
    total = sum(rarity.values())
    return {term: weight / total for term, weight in rarity.items()}
