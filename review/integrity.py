"""The audit: does everything that is stored still agree with the log, and the log with itself?"""

import json
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from review.sealing import Sealed
from review.versions import State
from storage import audit
from storage.files import Files
from storage.removals import PURGED
from storage.tables.reviews import DecisionRow, RequestRow, VersionRow


def faults(session: Session, files: Files) -> list[str]:
    broken = list(audit.faults(session))
    if broken:  # The other checks take the log at its word.
        return broken
    versions: dict[str, tuple[str, str]] = {}
    decisions, requests = set(), {}
    kept, purged = set(files), set[str]()
    for entry in audit.entries(session):
        details = json.loads(entry.details)
        kept.update([details["fingerprint"]] if "fingerprint" in details else [])
        if entry.event == PURGED:
            purged.add(details["fingerprint"])
        if entry.event == "source_added":
            purged.discard(details["fingerprint"])
        if entry.event == "requested":
            requests[details["request"]] = details["asked"]
        if "version" in details and "state" in details:
            versions[details["version"]] = (details["digest"], details["state"])
        if "version" in details and "state" in details and "via" in details:
            made = (entry.number, entry.hash, entry.event, entry.actor, datetime.fromisoformat(entry.at))
            decisions.add((*made, *(details[key] for key in ("version", "digest", "name", "via", "reason"))))
    for digest in (digest for digest, state in versions.values() if state != State.ERASED):
        kept.add(digest)
        kept.update(Sealed.model_validate_json(files.read(digest)).files if files.is_intact(digest) else ())
    return [
        *_requests(session, requests),
        *_versions(session, versions),
        *_decisions(session, decisions),
        *(
            f"Stored file {name} was altered or is missing."
            for name in sorted(kept - purged)
            if not files.is_intact(name)
        ),
    ]


def _requests(session: Session, logged: dict[str, object]) -> Iterator[str]:
    stored = {row.id: row.asked for row in session.scalars(select(RequestRow))}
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
