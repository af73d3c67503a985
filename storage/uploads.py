"""Who added which file, and who may see it. Every change to what people can see is made here, and logged."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date

from pydantic import BaseModel, ConfigDict
from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session

from finance.periods import Period
from finance.sources import Kind
from storage import audit, companies, removals, resaves
from storage.companies import rebuilding
from storage.database import Database
from storage.removals import refuse_removed
from storage.tables.base import now
from storage.tables.corrections import CorrectionRow
from storage.tables.library import RemovalRow, SourceRow, UploadRow
from storage.visibility import seen_from

OURSELVES = "countersign"  # the actor in the log for automatic changes
_UPLOADS_LOCK = 7311


class Corrections(BaseModel):
    """Parts of a source's identity that a person has set, over what the file says of itself."""

    model_config = ConfigDict(frozen=True)

    company: str | None = None
    kind: Kind | None = None
    period: Period | None = None
    published: date | None = None

    @property
    def given(self) -> dict[str, object]:
        return {name: value for name, value in self if value is not None}


@dataclass(frozen=True, slots=True)
class Upload:
    fingerprint: str
    name: str
    conversation: str | None  # None: the firm's
    owner: str
    origin: str
    corrections: Corrections = field(default_factory=Corrections)
    actor: str | None = None  # who corrected it
    id: int = 0
    source_id: int | None = None  # None while it is being read


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def accept(self, upload: Upload, *, again: bool = False) -> Upload:
        """Note a file before it is read, so that a crash cannot lose it.

        If its uploader can already see a reading of the same bytes, that is reused, unless it is to be corrected or
        read `again`. Other people's private readings are never reused, since a file's name affects how it is read.
        """
        with self._changing() as session:
            if not again:
                refuse_removed(session, upload.fingerprint, upload.name)
            known = _find(session, seen_from(upload.conversation), UploadRow.fingerprint == upload.fingerprint)
            earlier = (known or _last_retired(session, upload.fingerprint, upload.conversation) or [upload])[0]
            said = upload.corrections.given if again or _may_amend(session, upload, earlier) else {}
            upload = replace(upload, corrections=earlier.corrections.model_copy(update=said))
            alike = [
                other for other in known if other.corrections == upload.corrections and not (again and other.source_id)
            ]
            for other in alike:
                if (other.name, other.conversation, other.owner) == (upload.name, upload.conversation, upload.owner):
                    return other
            row = _note(session, upload)
            read = next((other.source_id for other in alike if other.source_id), None)
            if read:
                _show(session, row, read)
            return of_row(row)

    def show(self, upload: Upload, source_id: int, reader: str, beside: Collection[str] = ()) -> None:
        """The one update that makes a reading visible. It replaces any earlier reading or version in the same place."""
        with self._changing() as session:
            row = session.get(UploadRow, upload.id)
            if not row or row.source_id or row.retired_at:
                return
            earlier = select(SourceRow.company_id).join(UploadRow).where(placed(row.fingerprint, row.conversation))
            was = set(session.scalars(earlier))
            _show(session, row, source_id)
            if not row.actor:
                resaves.replace_older(session, row, beside)
            company = companies.load(session, [session.get_one(SourceRow, source_id).company_id]) if was else []
            for company_id in was - {each.id for each in company}:
                rebuilding.rebuild(session, company_id, reader, *company)

    def replace_older(self, upload: Upload, beside: Collection[str]) -> None:
        """For an upload that needed no reading, because the library had its bytes."""
        with self._changing() as session:
            if (row := session.get(UploadRow, upload.id)) and not (row.retired_at or row.actor):
                resaves.replace_older(session, row, beside)

    def publish(self, upload: Upload) -> Upload:
        """Make a private upload the firm's, as it was read. What the firm already has stays as it is."""
        with self._changing() as session:
            refuse_removed(session, upload.fingerprint, upload.name)
            firms = _find(session, placed(upload.fingerprint, None), UploadRow.source_id.is_not(None))
            session.execute(update(UploadRow).where(UploadRow.id == upload.id).values(retired_at=now()))
            audit.record(
                session,
                "source_published",
                upload.owner,
                fingerprint=upload.fingerprint,
                conversation=upload.conversation,
            )
            if firms:
                return firms[0]
            made = update(CorrectionRow).filter_by(fingerprint=upload.fingerprint, conversation=upload.conversation)
            session.execute(made.values(conversation=None))
            row = _note(session, replace(upload, conversation=None, actor=None))
            _show(session, row, upload.source_id)
            companies.publish(session, upload.source_id)
            session.expire_all()  # The source's company may have become one of the firm's.
            resaves.replace_older(session, row)
            return of_row(row)

    def abandon(self, upload: Upload) -> None:
        """Give up on a file that could not be read."""
        with self._changing() as session:
            unread = update(UploadRow).where(UploadRow.id == upload.id, UploadRow.source_id.is_(None))
            session.execute(unread.values(retired_at=now()))

    def retire(self, fingerprint: str, conversation: str | None, actor: str, reason: str, *, bar: bool = True) -> None:
        """With `bar`, a file of the firm's cannot be added again."""
        with self._changing() as session:
            if bar and conversation is None:
                session.merge(RemovalRow(fingerprint=fingerprint, purged=False, actor=actor, reason=reason, at=now()))
            session.execute(update(UploadRow).where(placed(fingerprint, conversation)).values(retired_at=now()))
            audit.record(
                session, "source_retired", actor, fingerprint=fingerprint, conversation=conversation, reason=reason
            )

    def reinstate(self, fingerprint: str, actor: str) -> None:
        """A retired file comes back as it was, with its corrections. A purged one may be added again."""
        with self._changing() as session:
            barred = session.scalar(delete(RemovalRow).filter_by(fingerprint=fingerprint).returning(RemovalRow.at))
            if barred or _replaced(session, fingerprint):
                ids = [upload.id for upload in _last_retired(session, fingerprint, None)]
                back = update(UploadRow).where(UploadRow.id.in_(ids))
                session.execute(back.values(retired_at=None, replaced_by=None, shown_at=now()))
                audit.record(session, "source_reinstated", actor, fingerprint=fingerprint)

    def retract(self, fingerprint: str, owner: str, reason: str) -> None:
        """Forget one person's uploads of a file that others have added too."""
        with self._changing() as session:
            session.execute(delete(UploadRow).filter_by(fingerprint=fingerprint, owner=owner))
            audit.record(session, "source_retracted", owner, fingerprint=fingerprint, reason=reason)

    def ever(self) -> list[Upload]:
        """Every upload, including private, retired and unreadable ones."""
        with self._database.read() as session:
            return _find(session)

    def of(self, fingerprint: str, conversation: str | None) -> list[Upload]:
        """The uploads of these bytes that a conversation can ask about, its own first."""
        read = UploadRow.source_id.is_not(None)
        with self._database.read() as session:
            return _find(session, seen_from(conversation), UploadRow.fingerprint == fingerprint, read)

    def unread(self) -> list[Upload]:
        with self._database.read() as session:
            return _find(session, UploadRow.retired_at.is_(None), UploadRow.source_id.is_(None))

    @contextmanager
    def _changing(self) -> Iterator[Session]:
        with self._database.write() as session:
            lock(session)
            yield session


def lock(session: Session) -> None:
    """One change at a time: each looks at the other uploads of its bytes, and may change them."""
    if session.get_bind().dialect.name == "postgresql":  # SQLite has one writer already
        session.execute(select(func.pg_advisory_xact_lock(_UPLOADS_LOCK)))


def move(session: Session, rows: Iterable[UploadRow], source_id: int) -> None:
    """Point uploads at a new reading of their bytes. They keep their dates, so that they raise no alert."""
    for row in rows:
        moved = _note(session, of_row(row))
        moved.source_id, moved.added_at, moved.shown_at = source_id, row.added_at, row.shown_at
        row.retired_at = now()


def _may_amend(session: Session, upload: Upload, earlier: Upload) -> bool:
    """Adding a file again may mend its uploader's own slip, or name a missing company. It undoes no correction."""
    if earlier.conversation != upload.conversation:
        return True
    copies = select(UploadRow.id).filter_by(fingerprint=upload.fingerprint, conversation=upload.conversation)
    if session.scalar(copies.where(UploadRow.actor != OURSELVES).limit(1)):
        return False
    is_nobodys = earlier.source_id and not session.get_one(SourceRow, earlier.source_id).company_id
    return earlier.owner == upload.owner or bool(is_nobodys)


def _last_retired(session: Session, fingerprint: str, conversation: str | None) -> list[Upload]:
    """The uploads that were in use when the file was last retired from this conversation, or the firm's library."""
    read = (UploadRow.fingerprint == fingerprint) & (UploadRow.conversation == conversation) & (UploadRow.source_id > 0)
    last = session.scalar(select(func.max(UploadRow.retired_at)).where(read))
    return _find(session, read, UploadRow.retired_at == last) if last else []


def _replaced(session: Session, fingerprint: str) -> bool:
    """Whether the firm's file is out of use because a corrected one took its place."""
    return any(each.fingerprint == fingerprint for each in removals.replaced(session))


def placed(fingerprint: str, conversation: str | None) -> ColumnElement[bool]:
    """Selects the uploads of these bytes that are in use in exactly this conversation, or with None the firm's."""
    return seen_from(conversation) & (UploadRow.fingerprint == fingerprint) & (UploadRow.conversation == conversation)


def _find(session: Session, *conditions: ColumnElement[bool]) -> list[Upload]:
    found = select(UploadRow).where(*conditions).order_by(UploadRow.conversation.is_(None), UploadRow.id)
    return [of_row(row) for row in session.scalars(found)]


def of_row(row: UploadRow) -> Upload:
    said = Corrections.model_validate_json(row.corrections)
    return Upload(
        row.fingerprint, row.name, row.conversation, row.owner, row.origin, said, row.actor, row.id, row.source_id
    )


def _note(session: Session, upload: Upload) -> UploadRow:
    row = UploadRow(
        fingerprint=upload.fingerprint,
        name=upload.name,
        conversation=upload.conversation,
        owner=upload.owner,
        actor=upload.actor,
        origin=upload.origin,
        corrections=upload.corrections.model_dump_json(),
    )
    session.add(row)
    session.flush()
    return row


def _show(session: Session, row: UploadRow, source_id: int | None) -> None:
    """Point an upload at a reading. Other uploads of the same bytes in that conversation, or the firm's, follow it."""
    others = select(UploadRow).where(placed(row.fingerprint, row.conversation), UploadRow.id != row.id)
    corrected = False
    for other in session.scalars(others.order_by(UploadRow.id)).all():
        if other.source_id is None and other.corrections == row.corrections:
            other.source_id, other.shown_at = source_id, now()
        elif other.source_id not in (None, source_id):
            corrected, other.retired_at = True, now()
            if (other.name, other.owner) != (row.name, row.owner):
                moved = _note(session, replace(of_row(other), corrections=of_row(row).corrections))
                moved.source_id, moved.shown_at = source_id, now()
    row.source_id, row.shown_at = source_id, now()
    audit.record(
        session,
        "source_corrected" if corrected else "source_added",
        row.actor or row.owner,
        fingerprint=row.fingerprint,
        name=row.name,
        conversation=row.conversation,
        origin=row.origin,
        source=source_id,
        corrections=of_row(row).corrections.model_dump(mode="json", exclude_none=True),
    )
