"""The company registry."""

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class CompanyRow(Base):
    __tablename__ = "companies"
    __table_args__ = ({"sqlite_autoincrement": True},)  # so that a merged row's id is never used again

    id: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[str] = mapped_column(Text)  # JSON: what documents and people said, without the directory
