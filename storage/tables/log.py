"""The audit log."""

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class LogRow(Base):
    """Every column is kept as the text that was hashed."""

    __tablename__ = "audit_log"

    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[str] = mapped_column(index=True)
    event: Mapped[str]
    actor: Mapped[str]
    details: Mapped[str] = mapped_column(Text)
    hash: Mapped[str]
