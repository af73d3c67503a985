"""Who brought which file, and to whom. Every change to what people can see is made here, and logged."""

from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel, ConfigDict
from sqlalchemy import ColumnElement, or_, select, update
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.periods import Period
from finance.sources import Kind
from storage import audit
from storage.database import Database
from storage.tables.base import now
from storage.tables.library import UploadRow


class Corrections(BaseModel):
    """Fields of a source's identity that a person has set, over what the file says of itself."""

    model_config = ConfigDict(frozen=True)

    company: Company | None = None
    kind: Kind | None = None
    period: Period | None = None
    published: date | None = None

    @property
    def fields(self) -> dict[str, object]:
        return {name: value for name, value in self if value is not None}


@dataclass(frozen=True, slots=True)
class Upload:
    fingerprint: str
    name: str
    conversation: str | None  # None: the firm's
    owner: str
    origin: str
    corrections: Corrections = field(default_factory=Corrections)
    id: int = 0
    source_id: int | None = None  # None while it is being read


def seen_from(conversation: str | None) -> ColumnElement[bool]:
    return UploadRow.retired_at.is_(None) & or_(
        UploadRow.conversation.is_(None), UploadRow.conversation == conversation
    )


class Uploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def accept(self, upload: Upload) -> Upload:
        """Note a file before it is read, so that a crash cannot lose it. One that is known needs no reading."""
        with self._database.write() as session:
            known = _find(session, seen_from(upload.conversation), UploadRow.fingerprint == upload.fingerprint)
            agreeing = [
                other for other in known if upload.corrections.fields.items() <= other.corrections.fields.items()
            ]
            for other in agreeing:
                if (other.name, other.conversation) == (upload.name, upload.conversation):
                    return other
            read = next((other for other in agreeing if other.source_id), None)
            earlier = known[0].corrections if known else Corrections()
            row = UploadRow(
                fingerprint=upload.fingerprint,
                name=upload.name,
                conversation=upload.conversation,
                owner=upload.owner,
                origin=upload.origin,
                corrections=(
                    read.corrections if read else earlier.model_copy(update=upload.corrections.fields)
                ).model_dump_json(),
            )
            session.add(row)
            session.flush()
            if read and read.source_id:
                _show(session, row, read.source_id, upload.owner)
            return _upload(row)

    def show(self, upload: Upload, source_id: int, actor: str) -> None:
        """The one update that makes a reading visible. It replaces any earlier reading in the same place."""
        with self._database.write() as session:
            row = session.get(UploadRow, upload.id, with_for_update=True)
            if row and not row.source_id and not row.retired_at:
                _show(session, row, source_id, actor)

    def abandon(self, upload: Upload) -> None:
        """Give up on a file that could not be read."""
        with self._database.write() as session:
            unread = update(UploadRow).where(UploadRow.id == upload.id, UploadRow.source_id.is_(None))
            session.execute(unread.values(retired_at=now()))

    def retire(self, fingerprint: str, conversation: str | None, actor: str, reason: str) -> None:
        with self._database.write() as session:
            session.execute(update(UploadRow).where(_placed(fingerprint, conversation)).values(retired_at=now()))
            audit.record(
                session, "source_retired", actor, fingerprint=fingerprint, conversation=conversation, reason=reason
            )

    def of(self, fingerprint: str, conversation: str | None) -> list[Upload]:
        """The uploads of these bytes that a conversation can see, its own first."""
        with self._database.read() as session:
            return _find(session, seen_from(conversation), UploadRow.fingerprint == fingerprint)

    def unread(self) -> list[Upload]:
        with self._database.read() as session:
            return _find(session, UploadRow.retired_at.is_(None), UploadRow.source_id.is_(None))


def _placed(fingerprint: str, conversation: str | None) -> ColumnElement[bool]:
    return seen_from(conversation) & (UploadRow.fingerprint == fingerprint) & (UploadRow.conversation == conversation)


def _find(session: Session, *conditions: ColumnElement[bool]) -> list[Upload]:
    rows = session.scalars(
        select(UploadRow).where(*conditions).order_by(UploadRow.conversation.is_(None), UploadRow.id)
    )
    return [_upload(row) for row in rows]


def _upload(row: UploadRow) -> Upload:
    corrections = Corrections.model_validate_json(row.corrections)
    return Upload(
        row.fingerprint, row.name, row.conversation, row.owner, row.origin, corrections, row.id, row.source_id
    )


def _show(session: Session, row: UploadRow, source_id: int, actor: str) -> None:
    others = select(UploadRow).where(_placed(row.fingerprint, row.conversation), UploadRow.source_id != source_id)
    replaced = session.scalars(others).all()
    for other in replaced:
        if other.name == row.name:
            other.retired_at = now()
        else:
            other.source_id, other.corrections = source_id, row.corrections
    row.source_id, row.shown_at = source_id, now()
    audit.record(
        session,
        "source_corrected" if replaced else "source_added",
        actor,
        fingerprint=row.fingerprint,
        name=row.name,
        conversation=row.conversation,
        origin=row.origin,
        source=source_id,
        corrections=Corrections.model_validate_json(row.corrections).model_dump(mode="json", exclude_none=True),
    )
