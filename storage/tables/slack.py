"""What the process that hears Slack's events has to tell the other workers."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from storage.tables.base import Base


class SlackChangeRow(Base):
    __tablename__ = "slack_changes"

    subject: Mapped[str] = mapped_column(primary_key=True)  # a user's id, or one of the listener's own marks
    at: Mapped[datetime]
