"""The durable job queue: the one module that knows DBOS.

A job runs at least once, so every handler must be safe to run again.
"""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from finance.errors import Unavailable
from storage.database import Database

if TYPE_CHECKING:
    from dbos import DBOSClient, EnqueueOptions

Handlers = Mapping[str, Callable[..., object]]

_APPLICATION = "countersign"
_VERSION = "1"  # By default DBOS hashes the source code, and an upgrade would strand running jobs.
_LONGEST_WAIT = 120
log = logging.getLogger(__name__)


class Queue(StrEnum):
    """Each has threads of its own, so bulk work never holds up a person."""

    ANSWERS = "answers"
    REPORTS = "reports"
    POSTS = "posts"
    BULK = "bulk"


_THREADS = {Queue.ANSWERS: 2, Queue.REPORTS: 2, Queue.POSTS: 4, Queue.BULK: 1}


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._url = database.engine.url.render_as_string(hide_password=False)

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """A write transaction in which jobs can be enqueued."""
        _ = self._client  # It may have tables to create, which cannot happen inside the transaction.
        with self._database.write() as session:
            yield session

    def enqueue(
        self, session: Session, queue: Queue, job: str, *arguments: str | int, lane: str, delay: float = 0
    ) -> None:
        """The job exists if and only if the transaction commits. Jobs in one lane run one at a time."""
        self._enqueue(session, queue, job, arguments, lane, delay, attempt=0)

    @contextmanager
    def working(self, handlers: Handlers, worker: str) -> Iterator[None]:
        """Run jobs in this process, beginning with those that `worker` left unfinished."""
        from dbos import DBOS

        DBOS(
            config={
                "name": _APPLICATION,
                "system_database_url": self._url,
                "application_version": _VERSION,
                "executor_id": worker,
                "log_level": "WARNING",
            }
        )

        @DBOS.step(name="attempt")
        def attempt_job(queue: str, job: str, arguments: list[str | int], lane: str, attempt: int) -> None:
            try:
                handlers[job](*arguments)
            except (Unavailable, OperationalError) as error:
                log.warning("Job %s in lane %s will be tried again: %s", job, lane, error)
                with self.transaction() as session:
                    delay = min(2**attempt, _LONGEST_WAIT)
                    self._enqueue(session, Queue(queue), job, tuple(arguments), lane, delay, attempt + 1)

        @DBOS.workflow(name="job", max_recovery_attempts=20)
        def run_job(queue: str, job: str, arguments: list[str | int], lane: str, attempt: int) -> None:
            attempt_job(queue, job, arguments, lane, attempt)

        DBOS.launch()
        try:
            for queue, threads in _THREADS.items():
                DBOS.register_queue(
                    queue.value, worker_concurrency=threads, partition_concurrency=1, polling_interval_sec=0.1
                )
            yield
        finally:
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=10)

    def _enqueue(
        self,
        session: Session,
        queue: Queue,
        job: str,
        arguments: tuple[str | int, ...],
        lane: str,
        delay: float,
        attempt: int,
    ) -> None:
        options: EnqueueOptions = {
            "workflow_name": "job",
            "queue_name": queue.value,
            "queue_partition_key": lane,
            "app_version": _VERSION,
        }
        if delay:
            options["delay_seconds"] = delay
        self._client.enqueue_in_transaction(session, options, queue.value, job, list(arguments), lane, attempt)

    @cached_property
    def _client(self) -> "DBOSClient":
        from dbos import DBOS, DBOSClient

        logging.getLogger("dbos").setLevel(logging.WARNING)
        DBOS.migrate(self._url)
        return DBOSClient(system_database_engine=self._database.engine, application_name=_APPLICATION, lazy=True)
