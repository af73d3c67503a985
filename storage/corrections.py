"""Carries out confirmed corrections. The misread row is retired, never changed, and a new row takes its place."""

import json
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from pydantic import TypeAdapter
from sqlalchemy import Select, func, or_, select
from sqlalchemy.orm import Session

from finance.facts import Fact
from finance.quantities import Quantity
from finance.sources import StoredFact
from storage import cells
from storage.packing import ENTRY, FACT, Field, fact_row, postings
from storage.tables.corrections import CorrectionRow, RetiredFactRow
from storage.tables.library import IDS_PER_SOURCE, FactRow, PostingRow, SourceRow, UploadRow

QUANTITY = TypeAdapter(Quantity)
STANDING = ~select(RetiredFactRow).where(RetiredFactRow.fact_id == FactRow.id).exists()


def carry_out(session: Session, correction: CorrectionRow, note: str) -> bool:
    """False if the fact has been replaced since the proposal."""
    row = session.get_one(FactRow, correction.fact_id)
    session.get_one(SourceRow, row.source_id, with_for_update=True)  # one correction of a source at a time
    fact = FACT.validate_json(row.content)
    twins = cells.same_cell(fact, cells.on_page(session, row.source_id, row.page, STANDING))
    in_use = select(UploadRow.id).filter_by(source_id=row.source_id, retired_at=None)
    if row.id not in twins or not session.scalar(in_use.limit(1)):
        return False
    correction.cell, correction.twin, correction.note = _cell(fact), twins.index(row.id), note
    _replace(session, row.id, correction)
    return True


def carry_over(session: Session, source_id: int, fingerprint: str, conversation: str | None) -> None:
    """Correct a new reading of a file as its earlier ones were. One whose cell is not found waits for a later one."""
    for correction in _confirmed(session, fingerprint, conversation):
        if id := _cell_of(session, correction, source_id):
            _replace(session, id, correction)


def copy(session: Session, older: str, newer: str, source_id: int, conversation: str | None) -> None:
    """Correct a new version of a file as the older one was, wherever a cell still reads exactly as it did."""
    for old in _confirmed(session, older, conversation):
        id = _cell_of(session, old, source_id)
        if id and _cell(_fact(session, id)) == old.cell:
            kept = {column.key: getattr(old, column.key) for column in CorrectionRow.__table__.columns}
            correction = CorrectionRow(**kept | {"id": None, "fact_id": id, "fingerprint": newer})
            session.add(correction)
            session.flush()
            _replace(session, id, correction)


def move_proposals(session: Session, old_id: int, new_id: int, conversation: str | None) -> None:
    """Point the proposals that await a decision at the same cells of a new reading."""
    standing = select(FactRow.id).where(FactRow.source_id == old_id, STANDING)
    waiting = select(CorrectionRow).where(CorrectionRow.decided_at.is_(None), CorrectionRow.fact_id.in_(standing))
    for proposal in session.scalars(waiting.filter_by(conversation=conversation) if conversation else waiting).all():
        if id := _cell_of(session, proposal, new_id):
            quantity = _quantity(session, proposal, _fact(session, id))
            proposal.fact_id, proposal.quantity = id, QUANTITY.dump_json(quantity).decode() if quantity else None


def unplaced(session: Session, source_id: int, fingerprint: str, conversation: str | None) -> list[CorrectionRow]:
    """The corrections and proposals of a file's earlier readings whose cells were not found in this one."""
    is_open = CorrectionRow.decided_at.is_(None) & CorrectionRow.fact_id.not_in(select(RetiredFactRow.fact_id))
    rows = _of_file(fingerprint, conversation).where(
        CorrectionRow.cell.is_not(None) | is_open,
        CorrectionRow.fact_id < source_id * IDS_PER_SOURCE,
        CorrectionRow.id.not_in(select(RetiredFactRow.correction_id).filter_by(source_id=source_id)),
    )
    return list(session.scalars(rows.order_by(CorrectionRow.id)))


def describe(session: Session, correction: CorrectionRow) -> str:
    """Which cell it is of, and what it says: `p. 3, Net sales, 2023: 900 → 960 (ada: Misread.)`."""
    fact = _fact(session, correction.fact_id)
    where = ", ".join(filter(None, (f"p. {fact.place.page}" if fact.place.page else "", fact.label, fact.column)))
    value = QUANTITY.validate_json(correction.quantity).as_printed if correction.quantity else "∅"
    return f"{where}: {fact.quantity.as_printed} → {value} ({correction.proposer}: {correction.reason})"


def misreading(session: Session, stored: StoredFact) -> str | None:
    """The value that was read before any correction, or None. Corrections are found by their notes in the quotation."""
    confirmed = (
        select(CorrectionRow).filter_by(fingerprint=stored.source.fingerprint).order_by(CorrectionRow.decided_at)
    )
    behind = (row for row in session.scalars(confirmed) if row.note and row.note in stored.fact.quote)
    return next((str(json.loads(row.cell or "")[-1]) for row in behind), None)


def _of_file(fingerprint: str, conversation: str | None) -> Select[CorrectionRow]:
    place = or_(CorrectionRow.conversation.is_(None), CorrectionRow.conversation == conversation)
    return select(CorrectionRow).where(CorrectionRow.fingerprint == fingerprint, place)


def _confirmed(session: Session, fingerprint: str, conversation: str | None) -> Sequence[CorrectionRow]:
    confirmed = _of_file(fingerprint, conversation).where(CorrectionRow.cell.is_not(None))
    return session.scalars(confirmed.order_by(CorrectionRow.decided_at)).all()


def _fact(session: Session, id: int) -> Fact:
    return FACT.validate_json(session.get_one(FactRow, id).content)


def _cell(fact: Fact) -> str:
    """The cell as it was read."""
    return json.dumps([fact.place.page, fact.place.address, fact.label, fact.column, fact.quantity.as_printed])


def _cell_of(session: Session, correction: CorrectionRow, source_id: int) -> int | None:
    fact = _fact(session, correction.fact_id)
    twins = cells.same_cell(fact, cells.on_page(session, source_id, fact.place.page, STANDING))
    return next(iter(twins[correction.twin :] if len(twins) > 1 else twins), None)


def _quantity(session: Session, correction: CorrectionRow, now: Fact) -> Quantity | None:
    """The corrected value, rescaled if a reread has changed the cell's scale.

    A value that was typed to make up for the wrong scale is already nearer to the new reading, and is kept.
    """
    if correction.quantity is None:
        return None
    typed = replace(QUANTITY.validate_json(correction.quantity), unit=now.quantity.unit)
    then = _fact(session, correction.fact_id)
    old, new = abs(then.quantity.value), abs(now.quantity.value)
    if not (typed.value and old and new) or old == new or cells.digits(then) != cells.digits(now):
        return typed
    return min(typed, typed.scaled(new / old), key=lambda quantity: abs((abs(quantity.value) / new).ln()))


def _replace(session: Session, fact_id: int, correction: CorrectionRow) -> None:
    row, misread = session.get_one(FactRow, fact_id), _fact(session, fact_id)
    session.add(RetiredFactRow(fact_id=row.id, source_id=row.source_id, correction_id=correction.id))
    if (quantity := _quantity(session, correction, misread)) is None:
        return
    checked = misread.checked and quantity.value == misread.quantity.value
    fact = replace(misread, quantity=quantity, quote=f"{misread.quote} {correction.note}", checked=checked)
    id = session.execute(select(func.max(FactRow.id)).where(FactRow.source_id == row.source_id)).scalar_one() + 1
    session.add(FactRow(id=id, source_id=row.source_id, **fact_row(fact)))
    its_terms = select(PostingRow).where(
        PostingRow.source_id == row.source_id,
        PostingRow.field == Field.FACTS.value,
        PostingRow.term.in_([posting["term"] for posting in postings([], [misread])]),
    )
    for posting in session.scalars(its_terms):
        posting.entries += np.array([id % IDS_PER_SOURCE], ENTRY["position"]).tobytes()
