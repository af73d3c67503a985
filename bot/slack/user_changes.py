"""Slack's `user_change` events, shared with other processes through the database, since only `serve` receives them."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from storage.database import Database
from storage.heartbeat import alongside
from storage.tables.base import now
from storage.tables.slack import SlackChangeRow

NEVER = datetime.min.replace(tzinfo=UTC)

_LISTENING, _RESUMED = "listening", "resumed"  # when it last could hear events, and since when without a break
_BEAT, _SILENCE = 5, timedelta(seconds=15)


class UserChanges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, subject: str) -> None:
        with self._database.write() as session:
            session.merge(SlackChangeRow(subject=subject, at=now()))

    def heard(self) -> tuple[datetime | None, dict[str, datetime]]:
        """Since when events have been received without a gap (None if they are not now), and when each person
        changed."""
        with self._database.read() as session:
            marks = {row.subject: row.at for row in session.scalars(select(SlackChangeRow))}
        return marks.get(_RESUMED) if now() - marks.get(_LISTENING, NEVER) < _SILENCE else None, marks

    @contextmanager
    def listening(self, is_connected: Callable[[], bool]) -> Iterator[None]:
        def keep_saying_so(stop: threading.Event) -> None:
            unbroken = True
            while not stop.wait(_BEAT):
                try:
                    if connected := is_connected():
                        self._beat(unbroken and self.heard()[0] is not None)
                    unbroken = connected
                except Exception:
                    logging.getLogger(__name__).exception("Could not note that Slack is heard")

        self._beat(unbroken=False)
        with alongside("slack-listening", keep_saying_so):
            yield

    def _beat(self, unbroken: bool) -> None:
        if not unbroken:
            self.note(_RESUMED)
        self.note(_LISTENING)
