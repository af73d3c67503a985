"""People's corrections of single facts."""

from datetime import datetime

from sqlalchemy import BigInteger, ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base, now


class CorrectionRow(Base):
    __tablename__ = "fact_corrections"

    id: Mapped[int] = mapped_column(primary_key=True)
    fact_id: Mapped[int] = mapped_column(BigInteger)
    fingerprint: Mapped[str] = mapped_column(index=True)
    conversation: Mapped[str | None]  # None: it was proposed on the firm's source
    quantity: Mapped[str | None] = mapped_column(Text)  # None: the fact is to be retired
    proposer: Mapped[str]
    reason: Mapped[str] = mapped_column(Text)
    proposed_at: Mapped[datetime] = mapped_column(default=now)
    decided_at: Mapped[datetime | None]
    # Set once it is confirmed: how to find the cell in another reading, and what its evidence is to say.
    cell: Mapped[str | None] = mapped_column(Text)
    twin: Mapped[int | None]  # which of several cells that look alike
    note: Mapped[str | None] = mapped_column(Text)


class RetiredFactRow(Base):
    __tablename__ = "retired_facts"

    fact_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    source_id: Mapped[int] = mapped_column(ForeignKey("sources.id"))
    correction_id: Mapped[int] = mapped_column(ForeignKey("fact_corrections.id"))
