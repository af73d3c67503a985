"""Watchlists, feeds, what has happened, and which scheduled work is done."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class WatchlistRow(Base):
    """A channel's own choices. Where one is None, the firm's setting applies."""

    __tablename__ = "watchlists"

    channel: Mapped[str] = mapped_column(primary_key=True)  # empty for the command line's list
    since: Mapped[datetime]
    language: Mapped[str]
    timezone: Mapped[str | None]
    digest_time: Mapped[str | None]
    weekly_owner: Mapped[dict[str, Any] | None]
    digested: Mapped[int | None]  # the last event that a posted digest covered


class WatchRow(Base):
    """A channel and company may repeat, since two companies can turn out to be one."""

    __tablename__ = "watches"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel: Mapped[str] = mapped_column(ForeignKey("watchlists.channel"), index=True)
    company_id: Mapped[int] = mapped_column(index=True)
    logged: Mapped[int]  # its entry in the audit log; what was added before that raises no alert
    earnings_owner: Mapped[dict[str, Any] | None]


class FeedRow(Base):
    __tablename__ = "feeds"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    target: Mapped[str] = mapped_column(Text)
    company: Mapped[str | None]
    memory: Mapped[dict[str, Any]] = mapped_column(default=dict)  # the connector's own, from one poll to the next
    due_at: Mapped[datetime]
    resting_until: Mapped[datetime | None]
    polled_at: Mapped[datetime | None]
    failures: Mapped[int] = mapped_column(default=0)  # in a row
    failure: Mapped[str | None] = mapped_column(Text)


class EventRow(Base):
    """A source arrived, a report was released or went stale, or some scheduled work failed."""

    __tablename__ = "watch_events"

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    subject: Mapped[str] = mapped_column(index=True)  # a fingerprint, a version's id or a feed's name
    company_id: Mapped[int | None] = mapped_column(index=True)
    conversation: Mapped[str | None]  # None: the firm's
    at: Mapped[datetime] = mapped_column(index=True)
    details: Mapped[dict[str, Any]] = mapped_column(default=dict)
    tone: Mapped[float | None]


class MarkRow(Base):
    """Something that must happen once, and has: a day's digest, an item of a feed, an entry of the log."""

    __tablename__ = "watch_marks"

    key: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(default=0)
