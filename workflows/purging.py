"""Erase a file from the data folder, with all that was read from it or drafted out of it."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.errors import BadInput, Refused
from finance.language import Language
from review import erasing as records
from review import summaries
from review.gate import LONGEST_REASON
from review.people import Person
from review.requests import Asked
from review.restrictions import restricted_anywhere
from storage import audit, erasing, uploads
from storage.files import fingerprint_of
from storage.jobs import Queue
from storage.removals import PURGED, purge_entry
from storage.tables.base import now
from storage.tables.corrections import CorrectionRow
from storage.tables.library import RemovalRow
from storage.tables.watch import EventRow
from storage.uploads import OURSELVES, Upload
from workflows import curating, feedback, sources
from workflows.intake import REVIEWED
from workflows.notices import News, announce
from workflows.running import INDEX, index_later
from workflows.services import Services
from workflows.watch.bulletins import BulletinKind
from workflows.wording import say

ERASE = "erase"
_LONGEST_RUN = 900  # seconds after which no run that began before a purge is still writing


@dataclass(frozen=True)
class Purged:
    name: str
    fingerprint: str
    erased: bool  # False: one person's upload was retracted, and others have added the same file
    reports: tuple[str, ...] = ()  # released, and now without this source
    drafts: tuple[str, ...] = ()  # erased with it

    def told(self, language: Language) -> list[str]:
        if not self.erased:
            return [say("retracted", language, name=self.name)]
        lists = (("purged_drafts", self.drafts), ("purged_reports", self.reports))
        return [
            say("purged", language, name=self.name, fingerprint=self.fingerprint[:12]),
            *(say(key, language, ids=", ".join(ids)) for key, ids in lists if ids),
            say("purged_elsewhere", language),
        ]


def purge(services: Services, asked: Asked, reference: str, reason: str, *, confirmed: bool = False) -> Purged:
    """A reviewer purges every copy. Anyone else retracts their own upload, which is erased if it is the only one."""
    library, person, language = services.library, asked.requester, asked.language
    reason = reason.replace("\0", "").strip()
    if not 0 < len(reason) <= LONGEST_REASON:
        raise BadInput(say("purge_needs_reason", language, limit=LONGEST_REASON))
    is_reviewer = curating.is_curator(services, person)
    every = library.uploads.ever()
    named = sources.one_named([upload for upload in every if _is_in_reach(upload, asked, is_reviewer)], reference)
    copies = [upload for upload in every if upload.fingerprint == named.fingerprint]
    own = [copy for copy in copies if person.is_among([copy.owner])]
    if not (is_reviewer or own):
        raise Refused(say("not_your_upload", language, name=named.name))
    if not is_reviewer and len(own) < len(copies):
        return _retract(services, asked, own, copies, reason)
    with library.database.read() as session:
        found = records.holders(session, library.files, named.fingerprint)
    _require_confirmation(found.reports, named.name, language, is_reviewer=is_reviewer, confirmed=confirmed)
    with services.jobs.transaction() as session:
        uploads.lock(session)
        readings = erasing.readings_of(session, named.fingerprint)
        if is_reviewer or _was_corrected(session, copies, person):
            session.merge(
                RemovalRow(fingerprint=named.fingerprint, purged=True, actor=person.id, reason=reason, at=now())
            )
        drafts = _erase_records(services, session, named.fingerprint, found, person.id)
        _erase_source(services, session, copies, person.id, reason=reason, reports=found.reports)
        for delay in (60, _LONGEST_RUN):  # in case this process dies, and for what runs under way go on to store
            services.jobs.enqueue(session, Queue.BULK, ERASE, named.fingerprint, *readings, lane=INDEX, delay=delay)
    _erase_from_disk(services, named.fingerprint, readings, found)
    return Purged(named.name, named.fingerprint, True, found.reports, drafts)


def purge_as_said(services: Services, asked: Asked) -> Purged:
    """Purge from a command's text: a file's name, then `reason=…` and perhaps `confirm=yes`."""
    reference, fields = curating.fields_of(asked.question, "reason", "confirm")
    confirmed = fields.get("confirm", "").casefold() == "yes"
    return purge(services, asked, reference, fields.get("reason", ""), confirmed=confirmed)


def erase(services: Services, fingerprint: str, *readings: int) -> None:
    """The job that finishes a purge. It leaves alone a file that has been added again."""
    library = services.library
    with library.database.read() as session:
        found = records.holders(session, library.files, fingerprint)
    with services.jobs.transaction() as session:
        uploads.lock(session)
        if purge_entry(session, fingerprint) is None:
            return
        _erase_records(services, session, fingerprint, found, OURSELVES)
        erasing.erase_rows(session, fingerprint)
    _erase_from_disk(services, fingerprint, list(readings), found)


def _is_in_reach(upload: Upload, asked: Asked, is_reviewer: bool) -> bool:
    """Whether the asker may name this upload.

    A reviewer at the command line can read the data folder, so may name any.
    """
    person = asked.requester
    is_seen = upload.conversation in (None, asked.conversation)
    return is_seen or person.is_among([upload.owner]) or (is_reviewer and person.via == "local")


def _retract(services: Services, asked: Asked, own: list[Upload], copies: list[Upload], reason: str) -> Purged:
    library, first = services.library, own[0]
    if not any(copy.conversation is None for copy in copies if copy not in own):  # Then reports may rest on theirs.
        with library.database.read() as session:
            reports = records.holders(session, library.files, first.fingerprint).reports
        _require_confirmation(reports, first.name, asked.language, is_reviewer=False, confirmed=False)
    for owner in {copy.owner for copy in own}:
        library.uploads.retract(first.fingerprint, owner, reason)
    return Purged(first.name, first.fingerprint, erased=False)


def _require_confirmation(
    reports: Sequence[str], name: str, language: Language, *, is_reviewer: bool, confirmed: bool
) -> None:
    if reports and not is_reviewer:  # Some may have been released in conversations that this person is not in.
        raise Refused(say("purge_needs_reviewer", language, name=name))
    if reports and not confirmed:
        raise Refused(say("purge_needs_confirming", language, name=name, ids=", ".join(reports)))


def _was_corrected(session: Session, copies: list[Upload], uploader: Person) -> bool:
    """Whether someone else corrected the file. If so, adding it again after a purge would undo their work."""
    confirmed = select(CorrectionRow.id).filter_by(fingerprint=copies[0].fingerprint, conversation=None)
    actors = {copy.actor for copy in copies if copy.conversation is None} - {None, OURSELVES, uploader.id}
    return bool(actors or session.scalar(confirmed.where(CorrectionRow.note.is_not(None)).limit(1)))


def _erase_records(
    services: Services, session: Session, fingerprint: str, found: records.Holders, actor: str
) -> tuple[str, ...]:
    erased = records.erase_versions(session, found.files, actor)
    ids = tuple(row.id for row in erased)
    services.outbox.erase(session, [fingerprint[:12], *ids], spent_kinds=list(BulletinKind))
    for request in records.end_requests(session, erased, found.files):
        if request.asked.purpose in REVIEWED:
            announce(services, session, request, News.PROGRESS)
    return ids


def _erase_source(services: Services, session: Session, copies: list[Upload], actor: str, **details: object) -> None:
    library, fingerprint = services.library, copies[0].fingerprint
    about = erasing.companies_of(session, fingerprint)
    erasing.erase_rows(session, fingerprint)
    # A restricted name that the library no longer knew would stop every release.
    restricted = {one.id for one in restricted_anywhere(session, services.review, library.folder, library.shelf())}
    erasing.erase_unused_companies(session, [id for id in about if id not in restricted])
    for event in session.scalars(select(EventRow)).all():
        told = event.details.get("told", {})
        if any(copy.name in text for copy in copies for text in told.values()):
            event.details = event.details | {"told": {language: say("purged_told", language) for language in told}}
    audit.record(session, PURGED, actor, fingerprint=fingerprint, companies=about, **details)


def _erase_from_disk(services: Services, fingerprint: str, readings: list[int], found: records.Holders) -> None:
    library = services.library
    for copy in (library.folder / "charts").glob("*"):
        if fingerprint_of(copy.read_bytes()) in found.files:
            copy.unlink()
    for name in (fingerprint, *found.files):
        summaries.erase(library.files, name)
        library.files.erase(name)
    shutil.rmtree(library.folder / "replies", ignore_errors=True)  # A reply does not say which sources it is about.
    feedback.forget(library.folder, fingerprint)
    library.search.erase(readings)
    library.database.compact()
    index_later(services)
