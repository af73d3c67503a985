"""Read sources again after the reader has been upgraded, in the background or on command."""

from contextlib import closing
from dataclasses import dataclass

from filelock import FileLock
from sqlalchemy.orm import Session

from finance.sources import Source
from storage import corrections
from storage.jobs import Queue
from storage.library import Library
from storage.rereading import TRIES, Reading
from storage.shelf import Access
from storage.tables.base import now
from workflows import operations
from workflows.add import AddSettings, Progress, Stage, embed_pending
from workflows.add.progress import Listener
from workflows.add.reading import Parser, redate, reread
from workflows.running import index_later
from workflows.services import Services
from workflows.sources import unplaced
from workflows.watch.detecting import detect_events

REREAD = "reread"


@dataclass(frozen=True, slots=True)
class Reread:
    """What became of one source."""

    was: Source
    source: Source
    error: str | None  # It is served as it was read before.
    unplaced: list[str]  # corrections whose cells were not found


def reread_all(services: Services, progress: Listener | None = None) -> list[Reread]:
    """Try each outdated source once, even one that the background has given up on, and check the released reports."""
    library = services.library
    outdated = library.rereading.outdated()
    before = {reading.id: _source(library, reading) for reading in outdated}
    with closing(Parser(services.adding)) as parser:
        for done, reading in enumerate(outdated, 1):
            _reread(library, reading, parser)
            if progress:
                progress(Progress(Stage.FILES, reading.upload.name, done, len(outdated)))
    redate(library, services.adding)
    embed_pending(library, progress)
    detect_events(services, now())
    return [outcome for reading in outdated if (outcome := _outcome(library, reading, before[reading.id]))]


def start(services: Services, session: Session) -> None:
    services.jobs.enqueue(session, Queue.REREADS, REREAD, services.library.reader, lane=REREAD)


def reread_next(services: Services, reader: str) -> None:
    """The job: reread one source, then queue itself again. A worker with another reader version drops it."""
    library = services.library
    if reader != library.reader:
        return
    reading = next((one for one in library.rereading.outdated() if one.failures < TRIES), None)
    if reading is None:
        if library.rereading.misdated():
            redate(library, services.adding)
            index_later(services)
        return
    _reread_quietly(library, reading, services.adding)
    after = library.rereading.latest(reading)
    with services.jobs.transaction() as session:
        if after and (fault := _fault(session, after)):
            operations.alert(services, session, f"reread:{reader}:{after.id}", fault)
        start(services, session)


def _reread_quietly(library: Library, reading: Reading, settings: AddSettings) -> None:
    with closing(Parser(settings)) as parser:
        parser.give_way()
        _reread(library, reading, parser)


def _reread(library: Library, reading: Reading, parser: Parser) -> None:
    """Reread and embed one source. The lock only avoids duplicate work; the database settles any race."""
    with FileLock(library.folder / "reread.lock"):
        latest = library.rereading.latest(reading)
        if latest and not latest.is_current:
            reread(library, latest, parser)
    if latest := library.rereading.latest(reading):
        embed_pending(library, only=[latest.id])


def _fault(session: Session, reading: Reading) -> str | None:
    """An alert for operators, if the reread went wrong. It gives no file name or figures, which may be private."""
    upload = reading.upload
    source = f"Source {upload.fingerprint[:12]}"
    if reading.failures >= TRIES:
        return f"{source} could not be read again, and is served as it was. `countersign reread` says why."
    if reading.is_current and corrections.unplaced(session, reading.id, upload.fingerprint, upload.conversation):
        return f"{source} was read again, and a correction's cell was not found. Its page at the desk says which."
    return None


def _source(library: Library, reading: Reading) -> Source | None:
    return library.shelf(Access(reading.upload.conversation)).source(reading.upload.fingerprint)


def _outcome(library: Library, reading: Reading, was: Source | None) -> Reread | None:
    """None for a source that was retired or purged meanwhile."""
    shelf, after = library.shelf(Access(reading.upload.conversation)), library.rereading.latest(reading)
    source = shelf.source(reading.upload.fingerprint)
    if not (was and after and source):
        return None
    error = None if after.is_current else after.failure or "It was not read again. Run `countersign reread` again."
    return Reread(was, source, error, unplaced(shelf, source))
