"""Requests, the sealed versions of their drafts, and the decisions on those."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base, now


class RequestRow(Base):
    __tablename__ = "requests"

    id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)  # the same for every delivery of one message or click
    requester: Mapped[str] = mapped_column(index=True)
    channel: Mapped[str | None]
    thread: Mapped[str | None] = mapped_column(index=True)
    state: Mapped[str] = mapped_column(index=True)
    asked: Mapped[dict[str, Any]]
    outcome: Mapped[dict[str, Any]] = mapped_column(default=dict)
    created_at: Mapped[datetime] = mapped_column(default=now)


class VersionRow(Base):
    __tablename__ = "versions"
    __table_args__ = (UniqueConstraint("request_id", "number"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    request_id: Mapped[str] = mapped_column(ForeignKey("requests.id"))
    number: Mapped[int]
    digest: Mapped[str]  # also the fingerprint of the sealed content in the file store
    state: Mapped[str] = mapped_column(index=True)
    approvals: Mapped[int] = mapped_column(default=0)


class DecisionRow(Base):
    __tablename__ = "decisions"

    log_number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    log_hash: Mapped[str]
    version_id: Mapped[str] = mapped_column(ForeignKey("versions.id"), index=True)
    digest: Mapped[str]
    action: Mapped[str]
    person: Mapped[str]
    name: Mapped[str]
    via: Mapped[str]
    reason: Mapped[str] = mapped_column(Text)
    at: Mapped[datetime]
