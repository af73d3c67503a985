"""Writes one reading of a file: its identity, passages, facts, series and keyword index."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Protocol

from pydantic import TypeAdapter
from sqlalchemy import insert

from finance.facts import Fact
from finance.series import Series
from finance.sources import Identity, Passage, Quarantined
from storage import companies, series, stories
from storage.database import Database
from storage.search import keywords
from storage.tables.base import Base
from storage.tables.library import IDS_PER_SOURCE, FactRow, PassageRow, PostingRow, SourceRow

FACT = TypeAdapter(Fact)
PASSAGE = TypeAdapter(Passage)
IDENTITY = TypeAdapter(Identity)
QUARANTINED = TypeAdapter(list[Quarantined])

_BATCH = 4000  # rows a transaction: tens of milliseconds, so no other writer waits long


class Contents(Protocol):
    """What was learnt from a file."""

    identity: Identity
    pages: int | None
    passages: list[Passage]
    facts: list[Fact]
    quarantined: list[Quarantined]
    series: list[Series]


def write(database: Database, fingerprint: str, contents: Contents, *, private: bool) -> int:
    """The new source's id. Nobody sees it until an upload points at it."""
    identity, sketch = contents.identity, stories.sketch(contents.passages)
    with database.write() as session:
        company = identity.company and companies.register(session, identity.company, learn=not private)
        row = SourceRow(
            fingerprint=fingerprint,
            company_id=company.id if company else None,
            identity=IDENTITY.dump_json(identity).decode(),
            pages=contents.pages,
            quarantined=QUARANTINED.dump_json(contents.quarantined).decode(),
            story=stories.first_telling(session, replace(identity, company=company), sketch),
            sketch=sketch,
        )
        session.add(row)
        session.flush()
        series.save(session, row.id, contents.series)
    first = row.id * IDS_PER_SOURCE
    facts = [
        {
            "id": id,
            "source_id": row.id,
            "item": f.item,
            "table": f.table,
            "page": f.place.page,
            "content": _json(FACT, f),
        }
        for id, f in enumerate(contents.facts, first)
    ]
    passages = [
        {"id": id, "source_id": row.id, "page": p.place.page, "content": _json(PASSAGE, p)}
        for id, p in enumerate(contents.passages, first)
    ]
    insert_in_batches(database, FactRow, facts)
    insert_in_batches(database, PassageRow, passages)
    insert_in_batches(database, PostingRow, keywords.postings(row.id, contents.passages, contents.facts))
    return row.id


def insert_in_batches(database: Database, table: type[Base], rows: Sequence[dict[str, object]]) -> None:
    statement = insert(table.metadata.tables[table.__tablename__])
    for start in range(0, len(rows), _BATCH):
        with database.write() as session:
            session.execute(statement, rows[start : start + _BATCH])


def _json(adapter: TypeAdapter[Fact] | TypeAdapter[Passage], value: Any) -> str:
    return adapter.dump_json(value, exclude_defaults=True).decode()
