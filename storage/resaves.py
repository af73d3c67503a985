"""Recognises a file that its uploader has corrected and saved again. In any doubt, both files stay."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING

from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.facts import Fact, Form
from finance.sources import DATED_BY_ROW, RESULTS, Identity, Kind, Source
from storage import audit, corrections
from storage.cells import digits
from storage.packing import FACT, IDENTITY, PASSAGE
from storage.search.terms import terms
from storage.tables.base import now
from storage.tables.library import FactRow, PassageRow, SourceRow, UploadRow

if TYPE_CHECKING:
    from storage.shelf import Shelf

REPLACED = "source_replaced"
_LEAST_KEPT = 0.6  # of the older file's wording, and of its rows, that the newer must have
_REDATED_BY_SAVING = (*RESULTS, Kind.TEAM_NOTE, Kind.OTHER)  # Any other kind with a new date is a new document.


@dataclass(frozen=True, slots=True)
class _Content:
    wording: set[tuple[str, str]]  # pairs of words, leaving out numbers
    numbers: set[tuple[str, str]]  # each with the word before it
    facts: list[Fact]


def replace_older(session: Session, new: UploadRow, spare: Collection[str] = ()) -> None:
    """Retire the upload of which this one is a later version. Those in `spare` were added with it, and are kept."""
    namesakes = select(UploadRow).filter_by(name=new.name, owner=new.owner, conversation=new.conversation)
    earlier = namesakes.where(UploadRow.retired_at.is_(None), UploadRow.shown_at < new.added_at)
    likeness = {
        old: _likeness(session, old, new)
        for old in session.scalars(earlier.order_by(UploadRow.id.desc())).all()
        if old.fingerprint not in (new.fingerprint, *spare)
        and (old.origin == new.origin or not new.origin.startswith("http"))
        and not _is_shared(session, old)
    }
    if not any(likeness.values()) or _has_replaced(session, new):
        return
    old = max(likeness, key=likeness.__getitem__)
    old.retired_at, old.replaced_by = now(), new.fingerprint
    assert new.source_id
    corrections.copy(session, old.fingerprint, new.fingerprint, new.source_id, new.conversation)
    place = {"fingerprint": old.fingerprint, "name": old.name, "conversation": old.conversation}
    audit.record(session, REPLACED, new.owner, **place, by=new.fingerprint)


def replaced(shelf: "Shelf", source: Source) -> str | None:
    """The fingerprint of the file that this one replaced."""
    older = [old for old, new in _replacements(shelf).items() if new == source.fingerprint and not shelf.source(old)]
    return older[-1] if older else None


def successor(shelf: "Shelf", fingerprint: str) -> Source | None:
    """The file itself while it is on the shelf, or else the latest version that is."""
    if source := shelf.source(fingerprint):
        return source
    replacements = _replacements(shelf)
    while not source and (fingerprint := replacements.pop(fingerprint, "")):
        source = shelf.source(fingerprint)
    return source


def _replacements(shelf: "Shelf") -> dict[str, str]:
    place = UploadRow.conversation.is_(None) | (UploadRow.conversation == shelf.access.conversation)
    rows = select(UploadRow.fingerprint, UploadRow.replaced_by).where(place).order_by(UploadRow.retired_at)
    with shelf.database.read() as session:
        return {old: new for old, new in session.execute(rows.where(UploadRow.replaced_by.is_not(None))) if new}


def _is_shared(session: Session, old: UploadRow) -> bool:
    """Someone else added the same bytes, or they have another name too, so that they would stay in use."""
    place = UploadRow.conversation.is_(None) | (UploadRow.conversation == old.conversation)
    copies = select(UploadRow.id).filter_by(fingerprint=old.fingerprint, retired_at=None)
    return session.scalar(copies.where(place, UploadRow.id != old.id).limit(1)) is not None


def _has_replaced(session: Session, new: UploadRow) -> bool:
    """Adding one version twice must not retire a second file."""
    done = select(UploadRow.id).filter_by(name=new.name, conversation=new.conversation, replaced_by=new.fingerprint)
    return session.scalar(done.where(UploadRow.retired_at >= new.added_at).limit(1)) is not None


def _likeness(session: Session, old: UploadRow, new: UploadRow) -> float:
    """0 unless they are one document. Otherwise, the more that is unchanged, the higher."""
    readings = [session.get_one(SourceRow, upload.source_id) for upload in (old, new)]
    was, identity = (IDENTITY.validate_json(reading.identity) for reading in readings)
    if readings[0].company_id != readings[1].company_id or not _same_occasion(was, identity):
        return 0
    before, after = (_content(session, reading.id) for reading in readings)
    wording, numbers = _kept(before.wording, after.wording), _kept(before.numbers, after.numbers)
    if min(wording, _kept(_rows(before), _rows(after))) < _LEAST_KEPT or not before.wording:
        return 0
    if not identity.period and _kept(_periods(before), _periods(after)) < 1:
        return 0
    # With no company or date, only the numbers tell a corrected file from the same form filled in again.
    is_placed = identity.company and (identity.period or was.published == identity.published)
    figures = _kept(_figures(before), _figures(after)) if before.facts else numbers
    return wording + numbers if is_placed or figures > _LEAST_KEPT else 0


def _same_occasion(old: Identity, new: Identity) -> bool:
    def occasion(identity: Identity) -> tuple[object, ...]:
        period = identity.period and identity.period.key
        return identity.kind, period, identity.issuer, identity.amendment, identity.language

    if new.kind in DATED_BY_ROW or occasion(old) != occasion(new):
        return False
    is_later = (new.published or date.max) > (old.published or date.min)
    return old.published == new.published or (is_later and new.kind in _REDATED_BY_SAVING)


def _content(session: Session, source_id: int) -> _Content:
    passages, facts = (
        session.scalars(select(table.content).where(table.source_id == source_id).order_by(table.id)).all()
        for table in (PassageRow, FactRow)
    )
    read = (PASSAGE.validate_json(passage) for passage in passages)
    words = terms(" ".join(f"{passage.heading} {passage.text}" for passage in read))
    wording = set(pairwise(word for word in words if not word[0].isdigit()))
    numbers = {pair for pair in pairwise(words) if pair[1][0].isdigit()}
    return _Content(wording, numbers, list(map(FACT.validate_json, facts)))


def _kept(before: Set[object], after: Set[object]) -> float:
    return len(before & after) / len(before) if before else 1


def _rows(content: _Content) -> set[tuple[object, ...]]:
    return {(fact.label, fact.segment, fact.scope) for fact in content.facts if fact.form is not Form.PROSE}


def _periods(content: _Content) -> set[tuple[object, ...]]:
    return {fact.period.key for fact in content.facts}


def _figures(content: _Content) -> set[tuple[object, ...]]:
    return {(fact.label, fact.period.key, digits(fact)) for fact in content.facts}
