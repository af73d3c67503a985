from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from finance.errors import Unavailable
from storage.database import Database
from storage.jobs import Jobs, Queue
from storage.settings import StorageSettings
from storage.tables import all_tables
from storage.tables.base import now
from tests.local_slack import eventually


def test_the_migrations_build_exactly_the_tables_that_the_code_uses(library):
    with library.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


def test_a_database_from_a_newer_release_is_not_opened(library):
    with library.database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    url = library.database.engine.url.render_as_string(hide_password=False)
    with pytest.raises(Unavailable, match="Upgrade Countersign"):
        Database(StorageSettings(home=library.folder, database_url=url))


def test_a_job_exists_only_if_its_transaction_commits_and_is_retried_while_a_service_is_down(library):
    jobs, calls = Jobs(library.database), []

    def flaky(word):
        calls.append(word)
        if len(calls) == 1:
            raise Unavailable("down")

    with pytest.raises(ZeroDivisionError), jobs.transaction() as session:
        jobs.enqueue(session, Queue.ANSWERS, "flaky", "rolled back", lane="a")
        raise ZeroDivisionError
    with jobs.transaction() as session:
        jobs.enqueue(session, Queue.ANSWERS, "flaky", "committed", lane="a")
    with jobs.working({"flaky": flaky}, "test"):
        eventually(lambda: len(calls) == 2)
    assert calls == ["committed", "committed"]

    with jobs.transaction() as session:
        jobs.enqueue(session, Queue.ANSWERS, "flaky", "waiting", lane="a")
    jobs.forget_finished(now() + timedelta(days=1))
    with library.database.read() as session:
        table = "dbos.workflow_status" if session.get_bind().dialect.name == "postgresql" else "workflow_status"
        assert session.scalars(text(f"SELECT status FROM {table}")).all() == ["ENQUEUED"]
