"""The audit: does everything that is stored still agree with the log, and the log with itself?

Nothing is remembered from one audit to the next, so there is no checkpoint to forge. Every stored byte is hashed each
time, which is cheap. Parsing sealed versions is not, and is left to a full audit.
"""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from review.sealing import Sealed, charts_in
from review.versions import State
from storage import audit
from storage.files import Files
from storage.removals import PURGED
from storage.store import Store
from storage.tables.log import LogRow
from storage.tables.reviews import DecisionRow, RequestRow, VersionRow

_THREADS = 4


@dataclass
class _Logged:
    """What the log says should be stored."""

    requests: dict[str, object] = field(default_factory=dict)
    versions: dict[str, tuple[str, str]] = field(default_factory=dict)  # the digest and state of each
    decisions: set[tuple[object, ...]] = field(default_factory=set)
    files: set[str] = field(default_factory=set)
    purged: set[str] = field(default_factory=set)

    def add(self, entry: LogRow) -> None:
        details = json.loads(entry.details)
        if "fingerprint" in details:
            self.files.add(details["fingerprint"])
        if entry.event == PURGED:
            self.purged.add(details["fingerprint"])
        if entry.event == "source_added":
            self.purged.discard(details["fingerprint"])
        if entry.event == "requested":
            self.requests[details["request"]] = details["asked"]
        if "version" in details and "state" in details:
            self.versions[details["version"]] = (details["digest"], details["state"])
            if "via" in details:
                made = (entry.number, entry.hash, entry.event, entry.actor, datetime.fromisoformat(entry.at))
                self.decisions.add((*made, *(details[key] for key in ("version", "digest", "name", "via", "reason"))))


def faults(store: Store, *, full: bool = False) -> list[str]:
    """A `full` audit finds the same alterations, and also checks that this release can open every sealed version."""
    logged = _Logged()
    with store.database.snapshot() as session:
        if broken := list(audit.faults(session)):  # The other checks take the log at its word.
            return broken
        for entry in audit.entries(session):
            logged.add(entry)
        in_tables = [
            *_requests(session, logged.requests),
            *_versions(session, logged.versions),
            *_decisions(session, logged.decisions),
        ]
    return [*in_tables, *_files(store.files, logged, full)]


def _files(files: Files, logged: _Logged, full: bool) -> Iterator[str]:
    sealed = {digest: id for id, (digest, state) in logged.versions.items() if state != State.ERASED}
    unopened = []

    def named_in(digest: str) -> list[str] | None:
        """The files that a version needs, or None if it is damaged. Its sources are in the log as well."""
        if (content := files.read_intact(digest)) is None:
            return None
        try:
            return Sealed.model_validate_json(content).files if full else charts_in(content)
        except ValidationError:
            unopened.append(sealed[digest])
            return []

    with ThreadPoolExecutor(_THREADS) as threads:  # Hashing releases the GIL.
        named = dict(zip(sealed, threads.map(named_in, sealed), strict=True))
        needed = {name for names in named.values() for name in names or ()}
        others = list({*files, *logged.files, *needed} - sealed.keys() - logged.purged)
        intact = dict(zip(others, threads.map(files.is_intact, others), strict=True))
    damaged = [name for name in others if not intact[name]] + [digest for digest in sealed if named[digest] is None]
    yield from (f"Stored file {name} was altered or is missing." for name in sorted(damaged))
    yield from (f"{id} is as it was sealed, but this release cannot open it." for id in sorted(unopened))


def _requests(session: Session, logged: dict[str, object]) -> Iterator[str]:
    stored = dict(session.execute(select(RequestRow.id, RequestRow.asked)).all())
    for request in sorted(id for id in stored | logged if stored.get(id) != logged.get(id)):
        yield f"Request {request} is not what the log records."


def _versions(session: Session, logged: dict[str, tuple[str, str]]) -> Iterator[str]:
    stored = {row.id: (row.digest, row.state) for row in session.scalars(select(VersionRow))}
    for version in sorted({version for version, _ in stored.items() ^ logged.items()}):
        yield f"The digest or state of {version} is not what the log records."


def _decisions(session: Session, logged: set[tuple[object, ...]]) -> Iterator[str]:
    columns = ["log_number", "log_hash", "action", "person", "at", "version_id", "digest", "name", "via", "reason"]
    stored = {tuple(getattr(row, column) for column in columns) for row in session.scalars(select(DecisionRow))}
    for number in sorted({str(decision[0]) for decision in stored ^ logged}):
        yield f"The decision at log entry {number} is not what the log records."
