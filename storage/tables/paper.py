"""Standing paper portfolios."""

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class PortfolioRow(Base):
    __tablename__ = "paper_portfolios"

    name: Mapped[str] = mapped_column(primary_key=True)
    revision: Mapped[int]  # of two who advance it at once, the second finds this changed
    content: Mapped[str] = mapped_column(Text)  # JSON, in which a Decimal is a string and so exact
