"""The watch's events, and the marks that keep a thing from being done twice."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from storage.library import Library
from storage.tables.watch import EventRow, MarkRow


class Event(StrEnum):
    ARRIVED = "arrived"
    RELEASED = "released"
    WRONG = "wrong"
    OVERTAKEN = "overtaken"
    FAILED = "failed"


def events(library: Library, *conditions: ColumnElement[bool]) -> Sequence[EventRow]:
    """Oldest first."""
    with library.database.read() as session:
        return session.scalars(select(EventRow).where(*conditions).order_by(EventRow.id)).all()


def known_to(conversation: str | None) -> ColumnElement[bool]:
    return or_(EventRow.conversation.is_(None), EventRow.conversation == conversation)


def mark(session: Session, key: str) -> bool:
    """Set a mark. Returns True only in the one transaction that sets it first."""
    insert = postgresql.insert if session.get_bind().dialect.name == "postgresql" else sqlite.insert
    return session.scalar(insert(MarkRow).values(key=key).on_conflict_do_nothing().returning(MarkRow.key)) is not None


def is_marked(library: Library, key: str) -> bool:
    with library.database.read() as session:
        return session.get(MarkRow, key) is not None


def marked(library: Library, keys: Iterable[str]) -> set[str]:
    with library.database.read() as session:
        return set(session.scalars(select(MarkRow.key).where(MarkRow.key.in_(set(keys)))))
