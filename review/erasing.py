"""Find the drafts, answers and traces that hold a file's material, and take the unreleased ones out of the record."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.errors import Refused
from review.requests import Progress, Request
from review.versions import State
from review.wording import say
from storage import audit
from storage.files import Files
from storage.tables.library import UploadRow
from storage.tables.reviews import RequestRow, VersionRow

_PUBLISHED = (State.RELEASED, State.WITHDRAWN)
_FINGERPRINT = re.compile(rb"[0-9a-f]{64}")


@dataclass(frozen=True)
class Holders:
    reports: tuple[str, ...]  # the ids of released versions, which are kept
    files: frozenset[str]  # the other stored records, with the charts that only they use


def holders(session: Session, files: Files, fingerprint: str) -> Holders:
    """Searches the stored records for the file's fingerprint, and for its name, which is all that a 0.1.0 trace has."""
    uploads = session.execute(select(UploadRow.fingerprint, UploadRow.name)).all()
    names = {name for key, name in uploads if key == fingerprint} - {n for key, n in uploads if key != fingerprint}
    marks = [fingerprint.encode(), *(json.dumps(f"{name}: ", ensure_ascii=False)[:-1].encode() for name in names)]
    records = set(files) - {key for key, _ in uploads} - {fingerprint}
    versions = {row.digest: row for row in session.scalars(select(VersionRow))}
    reports, doomed, used_by_doomed, used_by_others = [], set(), set[str](), set[str]()
    for record, content in _contents(files, records):
        holds, version = any(mark in content for mark in marks), versions.get(record)
        if holds and version and version.state in _PUBLISHED:
            reports.append(version.id)
        elif holds:
            doomed.add(record)
        named = {found.decode() for found in set(_FINGERPRINT.findall(content))}
        (used_by_doomed if record in doomed else used_by_others).update(named)
    parts = (used_by_doomed & records) - used_by_others - set(versions)
    return Holders(tuple(sorted(reports)), frozenset(doomed | parts))


def erase_versions(session: Session, digests: Collection[str], actor: str) -> list[VersionRow]:
    standing = select(VersionRow).where(VersionRow.digest.in_(digests), VersionRow.state != State.ERASED)
    rows = list(session.scalars(standing.order_by(VersionRow.id).with_for_update()))
    for row in rows:
        if row.state in _PUBLISHED:
            raise Refused(say("released_meanwhile", "en", id=row.id))
        row.state = State.ERASED
        audit.record(session, "erased", actor, version=row.id, digest=row.digest, state=State.ERASED)
    return rows


def end_requests(session: Session, erased: Collection[VersionRow], records: Collection[str]) -> list[Request]:
    """Cancel the requests whose last version, answer or trace was erased."""
    newest = dict(session.execute(select(VersionRow.request_id, VersionRow.id).order_by(VersionRow.number)).all())
    orphaned = {row.request_id for row in erased if newest[row.request_id] == row.id}
    ended = []
    for row in session.scalars(select(RequestRow)).all():
        if row.id in orphaned or any(row.outcome.get(key) in records for key in ("draft", "trace")):
            row.state, row.outcome = Progress.CANCELLED, {"error": say("erased", Request.of(row).asked.language)}
            ended.append(Request.of(row))
    return ended


def _contents(files: Files, records: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """The records that are JSON. The others are charts, which refer to no file."""
    for record in records:
        with files.path(record).open("rb") as file:
            if (first := file.read(1)) in (b"{", b"["):
                yield record, first + file.read()
