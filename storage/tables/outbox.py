"""What people are to be told, and what has been posted."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base, now


class NoticeRow(Base):
    __tablename__ = "outbox"

    id: Mapped[int] = mapped_column(primary_key=True)
    lane: Mapped[str] = mapped_column(index=True)
    kind: Mapped[str]
    subject: Mapped[str]
    details: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)
    settled_at: Mapped[datetime | None]
    failure: Mapped[str | None]


class PostRow(Base):
    """One message or file. A row with no `reference` was attempted, and may or may not have arrived."""

    __tablename__ = "posts"

    key: Mapped[str] = mapped_column(primary_key=True)
    channel: Mapped[str]
    attempted_at: Mapped[datetime] = mapped_column(default=now)
    file_id: Mapped[str | None]
    reference: Mapped[str | None] = mapped_column(index=True)  # the message's timestamp, or the file's id
