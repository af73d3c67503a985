"""Correct or retire one fact. It takes two people: one proposes, and another confirms."""

import re
from dataclasses import dataclass, replace

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from finance.errors import BadInput, Refused
from finance.facts import Fact
from finance.quantities import Quantity
from finance.quantity_text import parse_cell
from finance.sources import StoredFact
from finance.units import UnitNote, read_unit
from review.gate import LONGEST_REASON
from review.people import Person, canonical
from storage import audit
from storage.corrections import QUANTITY, carry_out
from storage.library import Library
from storage.shelf import Access, Shelf
from storage.tables.base import now
from storage.tables.corrections import CorrectionRow
from workflows.wording import say

_AROUND_THE_DIGITS = re.compile(r"^\D*?(?=\.?\d)|\D+$")


@dataclass(frozen=True, slots=True)
class Correction:
    id: int
    fact: StoredFact
    quantity: Quantity | None  # None: the fact is to be retired
    proposer: str
    reason: str


def propose(
    library: Library, shelf: Shelf, fact_id: int, value_text: str | None, person_id: str, reason: str
) -> Correction:
    """`value_text` is in the cell's scale, and negative for a loss. With None the fact is to be retired."""
    stored = shelf.fact(fact_id) if 0 <= fact_id < 1 << 63 else None
    if stored is None:
        raise BadInput(say("no_such_fact", "en", id=fact_id))
    if not 0 < len(reason.strip()) <= LONGEST_REASON:
        raise BadInput(say("needs_reason", "en", limit=LONGEST_REASON))
    quantity = None if value_text is None else _with_its_sign(_in_its_unit(value_text, stored.fact), stored.fact, shelf)
    row = CorrectionRow(
        fact_id=fact_id,
        fingerprint=stored.source.fingerprint,
        conversation=shelf.access.conversation if stored.source.private else None,
        quantity=quantity and QUANTITY.dump_json(quantity).decode(),
        proposer=person_id,
        reason=reason.replace("\0", "").strip(),  # PostgreSQL cannot store NUL
    )
    with library.database.write() as session:
        session.add(row)
        session.flush()
        correction = _correction(row, stored)
        _log(session, "correction_proposed", person_id, correction)
    return correction


def pending(library: Library, shelf: Shelf) -> list[Correction]:
    """The undecided corrections of facts on this shelf, oldest first."""
    conversations = CorrectionRow.conversation.is_(None) | (CorrectionRow.conversation == shelf.access.conversation)
    undecided = select(CorrectionRow).where(CorrectionRow.decided_at.is_(None), conversations)
    with library.database.read() as session:
        rows = session.scalars(undecided.order_by(CorrectionRow.id)).all()
    return [_correction(row, stored) for row in rows if (stored := shelf.fact(row.fact_id))]


def proposed_by(library: Library, person: Person) -> list[Correction]:
    """A person's own undecided corrections, from any conversation, oldest first."""
    with library.database.read() as session:
        rows = session.scalars(select(CorrectionRow).filter_by(decided_at=None).order_by(CorrectionRow.id)).all()
    own = (row for row in rows if person.is_among([row.proposer]))
    facts = ((row, library.shelf(Access(row.conversation)).fact(row.fact_id)) for row in own)
    return [_correction(row, stored) for row, stored in facts if stored]


def disputed_files(library: Library) -> set[str]:
    """The fingerprints of the sources that have a pending correction."""
    with library.database.read() as session:
        return set(session.scalars(select(CorrectionRow.fingerprint).filter_by(decided_at=None)))


def confirm(library: Library, shelf: Shelf, correction_id: int, person_id: str) -> Correction:
    correction = _undecided(library, shelf, correction_id, person_id)
    note = say(
        "corrected",
        correction.fact.source.identity.language,
        misread=correction.fact.fact.quantity.as_printed,
        value=correction.quantity and correction.quantity.as_printed,
        proposer=correction.proposer,
        confirmer=person_id,
    )
    with library.database.write() as session:
        if not carry_out(session, _decide(session, correction), note):
            raise BadInput(say("just_replaced", "en", id=correction.id))
        _log(session, "correction_confirmed", person_id, correction)
    return correction


def dismiss(library: Library, shelf: Shelf, correction_id: int, person_id: str) -> Correction:
    correction = _undecided(library, shelf, correction_id, person_id)
    with library.database.write() as session:
        _decide(session, correction)
        _log(session, "correction_dismissed", person_id, correction)
    return correction


def _in_its_unit(text: str, fact: Fact) -> Quantity:
    """Read the typed value in the scale of the cell that it replaces, unless it names a scale."""
    misread, unit = fact.quantity, fact.quantity.unit
    cell = parse_cell(text, unit.currency)
    if cell is None:
        raise BadInput(say("not_a_number", "en", text=text))
    printed = parse_cell(_AROUND_THE_DIGITS.sub("", misread.as_printed))
    scale = abs(misread.value / printed.value) if printed and printed.value else read_unit(fact.printed_unit).scale
    quantity = UnitNote(currency=unit.currency, scale=scale, dimension=unit.dimension).apply(cell)
    if quantity.unit != unit:
        raise BadInput(say("other_unit", "en", text=text, printed=misread.as_printed))
    if quantity.value == misread.value:
        raise BadInput(say("same_value", "en", text=text))
    return quantity


def _with_its_sign(quantity: Quantity, fact: Fact, shelf: Shelf) -> Quantity:
    """Mark a typed positive value with "+". In a row such as "Net loss", a bare number would be read as negative."""
    from query.cells.signs import may_turn
    from query.metrics import metrics_of

    if quantity.value > 0 and may_turn(fact, metrics_of(shelf)):
        return replace(quantity, as_printed=f"+{quantity.as_printed.removeprefix('+')}")
    return quantity


def _undecided(library: Library, shelf: Shelf, correction_id: int, person_id: str) -> Correction:
    correction = next((found for found in pending(library, shelf) if found.id == correction_id), None)
    if correction is None:
        raise BadInput(say("not_waiting", "en", id=correction_id))
    if canonical(person_id) == canonical(correction.proposer):
        raise Refused(say("own_correction", "en"))
    return correction


def _decide(session: Session, correction: Correction) -> CorrectionRow:
    undecided = update(CorrectionRow).where(CorrectionRow.id == correction.id, CorrectionRow.decided_at.is_(None))
    row = session.scalar(undecided.values(decided_at=now()).returning(CorrectionRow))
    if row is None:
        raise BadInput(say("just_decided", "en", id=correction.id))
    return row


def _correction(row: CorrectionRow, stored: StoredFact) -> Correction:
    quantity = QUANTITY.validate_json(row.quantity) if row.quantity else None
    return Correction(row.id, stored, quantity, row.proposer, row.reason)


def _log(session: Session, event: str, actor: str, correction: Correction) -> None:
    audit.record(
        session,
        event,
        actor,
        correction=correction.id,
        fact=correction.fact.id,
        fingerprint=correction.fact.source.fingerprint,
        misread=correction.fact.fact.quantity.value,
        value=correction.quantity and correction.quantity.value,
        reason=correction.reason,
    )
