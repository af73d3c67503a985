"""What lets a person into the desk: sign-in links, browser sessions and API tokens."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class PassRow(Base):
    __tablename__ = "desk_passes"

    hash: Mapped[str] = mapped_column(primary_key=True)  # of the secret, which is never stored
    kind: Mapped[str]
    holder: Mapped[str] = mapped_column(index=True)  # the person's id, in its canonical form
    person: Mapped[dict[str, Any]]
    expires_at: Mapped[datetime]
