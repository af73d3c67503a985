"""A request: what was asked, by whom and where, and how far it has got."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from finance.errors import BadInput
from finance.language import Language, language_of
from query.figures import Record
from review.people import Person
from review.wording import say
from storage.tables.reviews import RequestRow

LONGEST_REQUEST = 12_000
_ID_LETTERS = "23456789abcdefghjkmnpqrstuwxyz"  # none that is misread, and no "v", which marks a version


class Purpose(StrEnum):
    REPORT = "report"
    ASK = "ask"
    FIND = "find"
    CHECK = "check"
    ADD = "add"
    CORRECT = "correct"
    PURGE = "purge"
    BACKTEST = "backtest"


class Progress(StrEnum):
    QUEUED = "queued"
    WORKING = "working"
    SEALED = "sealed"  # from here on, the state of its latest version tells the rest
    ANSWERED = "answered"
    DECLINED = "declined"  # insufficient information, or ambiguous
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (Progress.QUEUED, Progress.WORKING)


class Attachment(Record):
    id: str
    name: str
    url: str | None = None  # unknown until Slack is asked, where the event carries only a stub
    size: int = 0


class Asked(Record):
    question: str
    requester: Person
    purpose: Purpose = Purpose.REPORT
    channel: str | None = None  # a channel's id, or "@" and a user's id for their direct messages
    thread: str | None = None
    message: str | None = None  # the timestamp of the message that asked, which an edit keeps
    top_level: bool = False  # the message was not a reply, so its thread may not exist
    private: bool = False  # whether that conversation is private
    review_channel: str | None = None
    attachments: tuple[Attachment, ...] = ()
    earlier: tuple[str, ...] = ()

    @property
    def language(self) -> Language:
        return language_of(self.question)

    @property
    def conversation(self) -> str | None:
        """Whose private uploads it may draw on."""
        return self.channel if self.private else None


@dataclass(frozen=True)
class Request:
    id: str
    asked: Asked
    state: Progress
    outcome: dict[str, Any]
    created_at: datetime

    @classmethod
    def of(cls, row: RequestRow) -> "Request":
        return cls(row.id, Asked.model_validate(row.asked), Progress(row.state), row.outcome, row.created_at)


def store(session: Session, key: str, asked: Asked) -> Request:
    row = RequestRow(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(8)),
        key=key,
        requester=asked.requester.id,
        channel=asked.channel,
        thread=asked.thread,
        state=Progress.QUEUED,
        asked=asked.model_dump(mode="json"),
    )
    session.add(row)
    session.flush()
    return Request.of(row)


def load(session: Session, request_id: str) -> Request:
    row = session.get(RequestRow, request_id, populate_existing=True)
    if row is None:
        raise BadInput(say("no_such_request", "en", id=request_id))
    return Request.of(row)


def recent(session: Session, limit: int | None, **equal: str | None) -> list[Request]:
    """Newest first, by `key`, `requester`, `channel` or `thread`."""
    rows = session.scalars(select(RequestRow).filter_by(**equal).order_by(RequestRow.created_at.desc()).limit(limit))
    return [Request.of(row) for row in rows]


def move(session: Session, request_id: str, was: tuple[Progress, ...], to: Progress, **outcome: object) -> bool:
    """Whether it moved. Of two who race to move it, one does."""
    moved = update(RequestRow).where(RequestRow.id == request_id, RequestRow.state.in_(was))
    return session.scalar(moved.values(state=to, outcome=outcome).returning(RequestRow.id)) is not None
