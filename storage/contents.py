"""Writes one reading of a file, in transactions so short that no other writer waits long."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from finance.companies import Company
from storage import companies, corrections, duplicates, packing, series
from storage.database import Database
from storage.packing import CALENDAR, FACT, IDENTITY, PASSAGE, QUARANTINED, Packed, Row
from storage.tables import all_tables
from storage.tables.base import Base, now
from storage.tables.library import IDS_PER_SOURCE, FactRow, PassageRow, PostingRow, SourceRow, UploadRow

_BATCH = 4000
_LONGEST_WRITE = timedelta(hours=1)


def write(database: Database, fingerprint: str, packed: Packed) -> int:
    """The new source's id. Nobody sees it until it has been filed and an upload points at it."""
    source = SourceRow(
        fingerprint=fingerprint,
        identity=IDENTITY.dump_json(packed.identity).decode(),
        pages=packed.pages,
        quarantined=QUARANTINED.dump_json(packed.quarantined).decode(),
        sketch=packed.sketch,
        digest=packed.digest,
        calendar=packed.calendar and CALENDAR.dump_json(packed.calendar).decode(),
    )
    with database.write() as session:
        session.add(source)
    for table, rows in ((FactRow, packed.facts), (PassageRow, packed.passages)):
        _insert(
            database, table, source.id, [{"id": id, **row} for id, row in enumerate(rows, source.id * IDS_PER_SOURCE)]
        )
    _insert(database, PostingRow, source.id, packed.postings)
    return source.id


def register(session: Session, source_id: int, packed: Packed, conversation: str | None, reader: str) -> Company | None:
    """Link a written reading to its company, save its series, and apply the file's earlier corrections to it."""
    identity, source = packed.identity, session.get_one(SourceRow, source_id)
    company = identity.company and companies.register(session, identity.company, conversation)
    source.story = duplicates.original_of(session, source_id, replace(identity, company=company), packed.sketch)
    source.company_id, source.reader = company.id if company else None, reader
    series.save(session, source_id, packed.series, conversation)
    corrections.carry_over(session, source_id, source.fingerprint, conversation)
    return company


def rebuild_keywords(database: Database) -> None:
    with database.read() as session:
        ids = session.scalars(select(UploadRow.source_id).where(UploadRow.retired_at.is_(None)).distinct()).all()
    for id in filter(None, ids):
        with database.read() as session:
            passages, facts = (
                session.scalars(select(table.content).where(table.source_id == id).order_by(table.id)).all()
                for table in (PassageRow, FactRow)
            )
        rows = packing.postings(list(map(PASSAGE.validate_json, passages)), list(map(FACT.validate_json, facts)))
        with database.write() as session:  # in one piece, because this source can be seen
            session.execute(delete(PostingRow).where(PostingRow.source_id == id))
            session.execute(insert(PostingRow), [{"source_id": id, **row} for row in rows])


def sweep(database: Database) -> None:
    """Free the rows of readings that a crash cut short. They were never shown, so nothing cites them."""
    unshown = select(SourceRow.id).outerjoin(UploadRow).where(UploadRow.id.is_(None))
    with database.read() as session:
        ids = session.scalars(unshown.where(SourceRow.read_at < now() - _LONGEST_WRITE)).all()
    for id in ids:
        with database.write() as session:
            remove(session, id)


def remove(session: Session, source_id: int) -> None:
    """Delete one reading, with every row that belongs to it."""
    for table in reversed(all_tables().sorted_tables):
        for key in table.foreign_keys:
            if key.column.table is SourceRow.__table__:
                session.execute(delete(table).where(key.parent == source_id))
    session.execute(delete(SourceRow).where(SourceRow.id == source_id))


def _insert(database: Database, table: type[Base], source_id: int, rows: Sequence[Row]) -> None:
    statement = insert(Base.metadata.tables[table.__tablename__]).values(source_id=source_id)
    for start in range(0, len(rows), _BATCH):
        with database.write() as session:
            session.execute(statement, rows[start : start + _BATCH])
