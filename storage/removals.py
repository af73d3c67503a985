"""Files that people took out of the firm's library, and that no upload or feed may bring back."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.errors import Refused
from storage.tables.library import RemovalRow, UploadRow
from storage.tables.log import LogRow

PURGED = "source_purged"


class Removed(Refused):
    pass


@dataclass(frozen=True, slots=True)
class Removal:
    fingerprint: str
    name: str  # A purged file has only the start of its fingerprint.
    purged: bool
    actor: str
    reason: str
    at: datetime


def listed(session: Session) -> list[Removal]:
    """The latest first."""
    firms = select(UploadRow.name).filter_by(fingerprint=RemovalRow.fingerprint, conversation=None)
    rows = select(RemovalRow, firms.order_by(UploadRow.id).limit(1).scalar_subquery()).order_by(RemovalRow.at.desc())
    return [
        Removal(row.fingerprint, name or row.fingerprint[:12], row.purged, row.actor, row.reason, row.at)
        for row, name in session.execute(rows)
    ]


def refuse_removed(session: Session, fingerprint: str, name: str) -> None:
    if removal := session.get(RemovalRow, fingerprint):
        fate = "purged" if removal.purged else "retired"
        raise Removed(f"{name} was {fate} on {removal.at:%Y-%m-%d}, so it was not added. A reviewer can reinstate it.")


def purge_entry(session: Session, fingerprint: str) -> int | None:
    """The number of the log entry that purged a file, unless it has been added again."""
    if session.scalar(select(UploadRow.id).filter_by(fingerprint=fingerprint).limit(1)):
        return None
    entries = select(LogRow.number).where(LogRow.event == PURGED, LogRow.details.contains(fingerprint))
    return session.scalar(entries.order_by(LogRow.number.desc()).limit(1))
