"""Price, fund and macro series. Each belongs to one reading of one file, and never changes."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class SeriesRow(Base):
    __tablename__ = "series"

    id: Mapped[int] = mapped_column(primary_key=True)
    source_id: Mapped[int] = mapped_column(ForeignKey("sources.id"), index=True)
    company_id: Mapped[int] = mapped_column(index=True)
    description: Mapped[dict[str, Any]]
    rows: Mapped[bytes]  # one array in NumPy's file format: a series is always read whole
