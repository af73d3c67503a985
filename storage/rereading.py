"""Which readings are outdated, and the one transaction that puts a new reading in the place of an old one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from finance.companies import CalendarBasis, Company
from finance.periods import FiscalCalendar
from finance.sources import PERIODIC_REPORTS, Identity, Kind
from storage import audit, companies, contents, corrections, uploads
from storage.companies import rebuilding
from storage.database import Database
from storage.packing import CALENDAR, IDENTITY, Packed
from storage.tables.base import now
from storage.tables.library import SourceRow, UploadRow
from storage.uploads import OURSELVES, Upload

REREAD = "source_reread"
TRIES = 3  # by one reader: a parser may have been killed through no fault of the file's


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading that is in use, with the upload whose name and corrections shape it."""

    id: int
    upload: Upload
    identity: Identity
    is_current: bool
    failures: int = 0  # of the present reader, to read it again
    failure: str | None = None


class Rereading:
    def __init__(self, database: Database, reader: str) -> None:
        self._database, self._reader = database, reader

    def outdated(self) -> list[Reading]:
        """Periodic reports come first, since they tell the calendars by which other files are dated."""
        with self._database.read() as session:
            found = [reading for reading, _ in self._in_use(session, SourceRow.reader.is_distinct_from(self._reader))]
        return sorted(found, key=lambda one: (one.failures, one.identity.kind not in PERIODIC_REPORTS, -one.id))

    def misdated(self) -> list[Reading]:
        """Those that were dated by a calendar which is now known to be wrong."""
        with self._database.read() as session:
            stored = {company.id: company for company in companies.load(session)}
            return [
                reading
                for reading, row in self._in_use(session, SourceRow.company_id.is_not(None))
                if reading.failures < TRIES
                and _better_calendar(reading.identity, stored.get(row.company_id))
                != (CALENDAR.validate_json(row.calendar) if row.calendar else None)
            ]

    def latest(self, reading: Reading) -> Reading | None:
        """The reading that the same upload has now. None if it has been retired or purged."""
        upload = reading.upload
        with self._database.read() as session:
            found = self._in_use(session, uploads.placed(upload.fingerprint, upload.conversation))
            return next((one for one, _ in found), None)

    def calendar_for(self, reading: Reading, identity: Identity) -> FiscalCalendar | None:
        """The company's calendar, where its other files give a surer one than this reading guessed."""
        with self._changing() as session:
            return _better_calendar(identity, self._would_be_filed(session, reading, identity))

    def replace(self, reading: Reading, packed: Packed) -> None:
        """Nothing happens if the old reading has gone out of use meanwhile, so it is safe to do twice."""
        digest = packed.digest
        with self._changing() as session:
            if not _uploads_of(session, reading):
                return
            old = session.get_one(SourceRow, reading.id)
            company = self._would_be_filed(session, reading, packed.identity)
            if (old.digest, old.company_id) == (digest, company and company.id):
                old.reader, old.failed_reader = self._reader, None
                rebuilding.rebuild(session, old.company_id, self._reader)
                self._log(session, reading, old.id)
                return
        with suppress(IntegrityError):  # It was purged while its rows were being written.
            self._switch(reading, packed, contents.write(self._database, reading.upload.fingerprint, packed))

    def fail(self, reading: Reading, cause: str) -> None:
        with self._database.write() as session:
            if row := session.get(SourceRow, reading.id, with_for_update=True):
                row.failures = 1 + (row.failures or 0) * (row.failed_reader == self._reader)
                row.failed_reader, row.failure = self._reader, cause
                audit.record(session, "reread_failed", OURSELVES, fingerprint=row.fingerprint, reader=self._reader)

    def _switch(self, reading: Reading, packed: Packed, source_id: int) -> None:
        with self._changing() as session:
            old = session.get(SourceRow, reading.id, with_for_update=True)  # No correction of it can come between.
            new, rows = session.get(SourceRow, source_id), _uploads_of(session, reading)
            if not (old and new and rows):
                contents.remove(session, source_id)
                return
            new.first_reading, new.read_at = old.first_reading or old.id, now()
            rebuilding.set_aside(session, old, packed.identity.company, self._reader)
            company = contents.register(session, source_id, packed, reading.upload.conversation, self._reader)
            corrections.move_proposals(session, old.id, source_id, reading.upload.conversation)
            uploads.move(session, rows, source_id)
            session.refresh(old)  # Its company may have turned out to be the new one.
            rebuilding.rebuild(session, old.company_id, self._reader, heir=company)
            rebuilding.rebuild(session, company.id if company else None, self._reader)
            self._log(session, reading, source_id)

    def _would_be_filed(self, session: Session, reading: Reading, identity: Identity) -> Company | None:
        old = session.get(SourceRow, reading.id)
        if not (old and identity.company):
            return None
        with session.begin_nested() as trial:
            rebuilding.set_aside(session, old, identity.company, self._reader)
            company = companies.register(session, identity.company, reading.upload.conversation)
            trial.rollback()
        return company

    def _log(self, session: Session, reading: Reading, source_id: int) -> None:
        upload = reading.upload
        lost = [row.id for row in corrections.unplaced(session, source_id, upload.fingerprint, upload.conversation)]
        place = {"fingerprint": upload.fingerprint, "conversation": upload.conversation}
        audit.record(session, REREAD, OURSELVES, **place, source=source_id, reader=self._reader, unplaced=lost)

    def _in_use(self, session: Session, condition: ColumnElement[bool]) -> Iterator[tuple[Reading, SourceRow]]:
        """A private upload that shares the firm's reading follows the firm's."""
        rows = select(UploadRow, SourceRow).join(SourceRow).where(UploadRow.retired_at.is_(None), condition)
        seen: set[tuple[int, str | None]] = set()
        for upload, row in session.execute(rows.order_by(UploadRow.conversation.is_not(None), UploadRow.id)):
            if seen.isdisjoint([(row.id, None), (row.id, upload.conversation)]):
                seen.add((row.id, upload.conversation))
                reading = Reading(
                    row.id, uploads.of_row(upload), IDENTITY.validate_json(row.identity), row.reader == self._reader
                )
                has_failed = row.failed_reader == self._reader
                yield replace(reading, failures=row.failures or 0, failure=row.failure) if has_failed else reading, row

    @contextmanager
    def _changing(self) -> Iterator[Session]:
        with self._database.write() as session:
            uploads.lock(session)
            yield session


def _uploads_of(session: Session, reading: Reading) -> list[UploadRow]:
    rows = session.scalars(select(UploadRow).filter_by(source_id=reading.id, retired_at=None).order_by(UploadRow.id))
    found, conversation = list(rows), reading.upload.conversation
    own = [row for row in found if row.conversation == conversation]
    return found if own and conversation is None else own


def _better_calendar(identity: Identity, known: Company | None) -> FiscalCalendar | None:
    guess = identity.company
    if not (guess and known) or identity.kind is Kind.SERIES or guess.calendar == known.calendar:
        return None
    # A file that shows its own year end keeps it: companies do change theirs.
    open_to_doubt = (
        guess.calendar_basis is CalendarBasis.ASSUMED or guess.calendar.year_end_month == known.calendar.year_end_month
    )
    is_as_sure = known.calendar_basis >= max(guess.calendar_basis, CalendarBasis.INFERRED)
    return known.calendar if open_to_doubt and is_as_sure else None
