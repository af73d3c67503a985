"""The outbox. A notice is stored with the change that it announces, and sent afterwards."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Text, cast, func, literal, select, update
from sqlalchemy.orm import Session

from finance.errors import Refused
from storage.database import Database
from storage.jobs import PASSING, Jobs, Queue
from storage.tables.base import UtcTime, now
from storage.tables.outbox import NoticeRow, PostRow

DELIVER = "deliver"


@dataclass(frozen=True)
class Notice:
    lane: str  # notices in one lane are sent in order
    kind: str
    subject: str
    details: dict[str, Any] = field(default_factory=dict)
    created_at: datetime = field(default_factory=now)
    id: int | None = None


class Outbox:
    def __init__(self, database: Database, jobs: Jobs) -> None:
        self._database, self._jobs = database, jobs

    def put(self, session: Session, notice: Notice) -> None:
        session.add(NoticeRow(lane=notice.lane, kind=notice.kind, subject=notice.subject, details=notice.details))
        self._jobs.enqueue(session, Queue.POSTS, DELIVER, notice.lane, lane=notice.lane)

    def drain(
        self, lane: str, send: Callable[[Notice], None], on_refusal: Callable[[Notice, str], list[Notice]]
    ) -> None:
        """Send a lane's notices. The queue leases a lane to one worker at a time.

        `Refused` is final, and `on_refusal` says who is to hear of it. A passing error leaves the notice,
        and those behind it, waiting.
        """
        with self._database.read() as session:
            waiting = select(NoticeRow).where(NoticeRow.lane == lane, NoticeRow.settled_at.is_(None))
            rows = session.scalars(waiting.order_by(NoticeRow.id)).all()
        for row in rows:
            notice, failure = Notice(row.lane, row.kind, row.subject, row.details, row.created_at, row.id), None
            try:
                send(notice)
            except Refused as refusal:
                failure = str(refusal)
            except PASSING:
                raise
            except Exception:  # One notice that cannot be rendered must not silence its lane for good.
                logging.getLogger(__name__).exception("Notice %s could not be sent", row.id)
                failure = "Something went wrong inside Countersign."
            reports = on_refusal(notice, failure) if failure else []
            with self._jobs.transaction() as session:
                session.execute(update(NoticeRow).filter_by(id=row.id).values(settled_at=now(), failure=failure))
                for report in reports:
                    self.put(session, report)

    def retry(self, lane: str) -> None:
        """Send again what was refused. Whatever part of it did arrive is not repeated."""
        with self._jobs.transaction() as session:
            refused = update(NoticeRow).where(NoticeRow.lane == lane, NoticeRow.failure.is_not(None))
            session.execute(refused.values(settled_at=None, failure=None))
            self._jobs.enqueue(session, Queue.POSTS, DELIVER, lane, lane=lane)

    def erase(self, session: Session, marks: Collection[str], spent_kinds: Collection[str]) -> None:
        """Empty the notices that hold any of the marks, unsent, and all those of `spent_kinds` that are settled."""
        holding = (cast(NoticeRow.details, Text).contains(mark) | NoticeRow.subject.contains(mark) for mark in marks)
        spent = NoticeRow.kind.in_(spent_kinds) & NoticeRow.settled_at.is_not(None)
        settled_at = func.coalesce(NoticeRow.settled_at, literal(now(), UtcTime))
        for which in (spent, *holding):
            session.execute(update(NoticeRow).where(which).values(details={}, settled_at=settled_at, failure=None))

    def holds(self, lane: str, subject: str) -> bool:
        """Whether it has, or ever had, a notice about this."""
        with self._database.read() as session:
            return session.scalar(select(NoticeRow.id).filter_by(lane=lane, subject=subject).limit(1)) is not None

    def key_of(self, channel: str, reference: str) -> str | None:
        with self._database.read() as session:
            return session.scalar(select(PostRow.key).filter_by(channel=channel, reference=reference))

    def post(self, key: str) -> PostRow | None:
        with self._database.read() as session:
            return session.get(PostRow, key)

    def note(self, post: PostRow) -> None:
        """Remember a post, once before it is attempted and again when it is known to have arrived."""
        with self._database.write() as session:
            session.merge(post)
