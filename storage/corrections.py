"""Carries out confirmed corrections. The misread row is retired, never changed, and a new row takes its place."""

import json
from dataclasses import replace

import numpy as np
from pydantic import TypeAdapter
from sqlalchemy import func, or_, select
from sqlalchemy.orm import Session

from finance.facts import Fact
from finance.quantities import Quantity
from finance.sources import StoredFact
from storage.packing import ENTRY, FACT, Field, fact_row, postings
from storage.tables.corrections import CorrectionRow, RetiredFactRow
from storage.tables.library import IDS_PER_SOURCE, FactRow, PostingRow, SourceRow

QUANTITY = TypeAdapter(Quantity)
STANDING = ~select(RetiredFactRow).where(RetiredFactRow.fact_id == FactRow.id).exists()


def carry_out(session: Session, correction: CorrectionRow, note: str) -> bool:
    """False if the fact has been replaced since the proposal."""
    row = session.get_one(FactRow, correction.fact_id)
    session.get_one(SourceRow, row.source_id, with_for_update=True)  # one correction of a source at a time
    cell = _cell(FACT.validate_json(row.content))
    twins = _twins(session, row.source_id, cell)
    if row not in twins:
        return False
    correction.cell, correction.twin, correction.note = cell, twins.index(row), note
    _replace(session, row, correction)
    return True


def carry_over(session: Session, source_id: int, fingerprint: str, conversation: str | None) -> None:
    """Correct a new reading of a file as its earlier ones were, wherever it makes the same mistake."""
    confirmed = select(CorrectionRow).where(
        CorrectionRow.fingerprint == fingerprint,
        CorrectionRow.cell.is_not(None),
        or_(CorrectionRow.conversation.is_(None), CorrectionRow.conversation == conversation),
    )
    for correction in session.scalars(confirmed.order_by(CorrectionRow.decided_at)).all():
        for row in _twins(session, source_id, correction.cell or "")[correction.twin :][:1]:
            _replace(session, row, correction)


def misreading(session: Session, stored: StoredFact) -> str | None:
    """A corrected fact's quotation ends with the note of each correction. The first holds what was read."""
    confirmed = (
        select(CorrectionRow).filter_by(fingerprint=stored.source.fingerprint).order_by(CorrectionRow.decided_at)
    )
    behind = (row for row in session.scalars(confirmed) if row.note and row.note in stored.fact.quote)
    return next((str(json.loads(row.cell or "")[-1]) for row in behind), None)


def _cell(fact: Fact) -> str:
    """What stays the same when a file is read again under another company or period."""
    return json.dumps([fact.place.page, fact.place.address, fact.label, fact.column, fact.quantity.as_printed])


def _twins(session: Session, source_id: int, cell: str) -> list[FactRow]:
    on_page = select(FactRow).where(FactRow.source_id == source_id, FactRow.page == json.loads(cell)[0], STANDING)
    return [
        row for row in session.scalars(on_page.order_by(FactRow.id)) if _cell(FACT.validate_json(row.content)) == cell
    ]


def _replace(session: Session, row: FactRow, correction: CorrectionRow) -> None:
    session.add(RetiredFactRow(fact_id=row.id, source_id=row.source_id, correction_id=correction.id))
    if correction.quantity is None:
        return
    misread = FACT.validate_json(row.content)
    quantity = replace(QUANTITY.validate_json(correction.quantity), unit=misread.quantity.unit)
    fact = replace(misread, quantity=quantity, quote=f"{misread.quote} {correction.note}", checked=False)
    id = session.execute(select(func.max(FactRow.id)).where(FactRow.source_id == row.source_id)).scalar_one() + 1
    session.add(FactRow(id=id, source_id=row.source_id, **fact_row(fact)))
    its_terms = select(PostingRow).where(
        PostingRow.source_id == row.source_id,
        PostingRow.field == Field.FACTS.value,
        PostingRow.term.in_([posting["term"] for posting in postings([], [misread])]),
    )
    for posting in session.scalars(its_terms):
        posting.entries += np.array([id % IDS_PER_SOURCE], ENTRY["position"]).tobytes()
