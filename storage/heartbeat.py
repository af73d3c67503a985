"""Each worker writes a heartbeat, and takes over the jobs of any worker whose heartbeat has stopped."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import delete, select

from storage.database import Database
from storage.tables.base import now
from storage.tables.workers import WorkerRow

_BEAT = 5  # seconds
SILENCE = timedelta(seconds=6 * _BEAT)
log = logging.getLogger(__name__)


@contextmanager
def alongside(name: str, work: Callable[[threading.Event], None]) -> Iterator[None]:
    """Runs `work` in a thread. On leaving, its event is set and it is waited for."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=[stop], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def beating(database: Database, worker: str, adopt: Callable[[list[str]], object]) -> Iterator[None]:
    def keep_beating(stop: threading.Event) -> None:
        connected_at = now()
        while not stop.wait(_BEAT):
            try:
                _beat(database, worker)
                # While the database was down, nobody could beat: give live workers time to beat again.
                if now() - connected_at > SILENCE:
                    _adopt_the_silent(database, adopt)
            except Exception:
                log.exception("No heartbeat")
                connected_at = now()

    _beat(database, worker)
    with alongside("heartbeat", keep_beating):
        yield


def _beat(database: Database, worker: str) -> None:
    with database.write() as session:
        session.merge(WorkerRow(name=worker, seen_at=now()))


def _adopt_the_silent(database: Database, adopt: Callable[[list[str]], object]) -> None:
    is_silent = WorkerRow.seen_at < now() - SILENCE
    with database.read() as session:
        silent = list(session.scalars(select(WorkerRow.name).where(is_silent)))
    if silent:
        log.warning("Taking over the jobs of %s", ", ".join(silent))
        adopt(silent)
        with database.write() as session:
            session.execute(delete(WorkerRow).where(WorkerRow.name.in_(silent), is_silent))
