"""The database: connections, transactions and the schema's version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine, event, inspect, text
from sqlalchemy.orm import Session

from finance.errors import Unavailable
from storage.settings import StorageSettings

MIGRATIONS = Path(__file__).parent / "migrations"
_SCHEMA_LOCK = 7301


class Database:
    def __init__(self, settings: StorageSettings) -> None:
        settings.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        remote = not settings.url.startswith("sqlite")  # A server may have dropped a connection since its last use.
        self.engine = create_engine(
            settings.url, pool_size=10, max_overflow=40, pool_pre_ping=remote, hide_parameters=True
        )
        if self.engine.name == "sqlite":
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
        self._info = {"folder": settings.folder}
        self._writer = self.engine.execution_options(writes=True)
        self._upgrade()

    @contextmanager
    def read(self) -> Iterator[Session]:
        with Session(self.engine, info=self._info) as session:
            yield session

    @contextmanager
    def snapshot(self) -> Iterator[Session]:
        """Like `read`, but every query sees the database as the first one did. SQLite always reads so."""
        options = {"isolation_level": "REPEATABLE READ"} if self.engine.name == "postgresql" else {}
        with Session(self.engine.execution_options(**options), info=self._info) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction. On SQLite it shuts out every other writer, so keep it short and never nest it."""
        with Session(self._writer, info=self._info, expire_on_commit=False) as session, session.begin():
            yield session

    def compact(self) -> None:
        """Rewrite SQLite's file and empty its journal, in both of which deleted rows can still be read."""
        if self.engine.name != "sqlite":
            return
        with closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            try:
                cursor.execute("VACUUM")
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError as error:
                raise Unavailable(f"The database could not be compacted: {error}.") from error
            if any(blocked for blocked, *_ in cursor.fetchall()):
                raise Unavailable("The database could not be compacted while another process was reading it.")

    def _upgrade(self) -> None:
        known = sorted(path.name.split("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))
        with self.engine.connect() as connection:
            stamped = inspect(connection).has_table("alembic_version")
            current = connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else None
        if current == known[-1]:
            return
        if current and current not in known:
            raise Unavailable("A newer Countersign wrote this database. Upgrade Countersign to open it.")

        from alembic import command, config  # slow to import, and rarely needed

        with self._writer.begin() as connection:
            if self.engine.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"))
            options = config.Config(attributes={"connection": connection})
            options.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(options, "head")


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("busy_timeout = 60000", "journal_mode = WAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads first and writes later fails at once if another wrote in between.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
