"""The operator's feeds: add and remove them, poll them, and store what they bring."""

import logging
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import delete, select
from sqlalchemy.exc import OperationalError

from finance.errors import BadInput, CountersignError
from finance.sources import Kind, Source
from ingest.feeds import sec
from ingest.feeds.fetching import Throttled, without_secrets
from ingest.feeds.polling import Item, Poll, connector
from review import versions
from review.versions import State
from storage import audit
from storage.companies import register
from storage.faults import StorageFault, explained
from storage.library import Library
from storage.removals import Removed
from storage.series import series_of
from storage.tables.base import now
from storage.tables.watch import EventRow, FeedRow, MarkRow
from storage.uploads import Corrections, Upload
from workflows.add import Added
from workflows.add.accepting import accept
from workflows.add.adding import reporting_interruption
from workflows.add.progress import Listener
from workflows.add.reading import read
from workflows.running import index_later
from workflows.services import Services
from workflows.watch.events import Event, is_marked, mark
from workflows.watch.watchlists import watchlists

INTERVAL = timedelta(minutes=5)
_LONGEST_REST = timedelta(hours=1)
_BATCH = 8  # files read together: starting a parser costs more than most of them do
_UNKNOWN = "There is no feed {}. `countersign feed list` gives their numbers."
_TOLD = 3  # faults
log = logging.getLogger(__name__)
_KEPT = 2  # the newest, and the one that a draft under way may be reading


def feeds(services: Services) -> Sequence[FeedRow]:
    with services.library.database.read() as session:
        return session.scalars(select(FeedRow).order_by(FeedRow.id)).all()


def name_of(feed: FeedRow) -> str:
    return f"{feed.kind} {without_secrets(feed.target) if _host(feed) else feed.target}"


def lane_of(services: Services, feed: FeedRow) -> str:
    """Feeds of one service are polled one at a time, by all workers together, and rest together."""
    if _host(feed) and sec.serves(feed.target, services.watch):
        return "feed:edgar"
    return f"feed:{_host(feed) or feed.kind}"


def add_feed(services: Services, kind: str, target: str, company: str | None, actor: str, at: datetime) -> FeedRow:
    connector(kind)
    target = str(Path(target).expanduser().resolve()) if kind == "folder" else target.strip()
    if kind in ("rss", "csv"):
        without_secrets(target)
    for feed in feeds(services):
        if (feed.kind, feed.target, feed.company) == (kind, target, company):
            return feed
    with services.library.database.write() as session:
        feed = FeedRow(kind=kind, target=target, company=company, due_at=at)
        session.add(feed)
        audit.record(session, "feed_added", actor, feed=name_of(feed))
        return feed


def remove_feed(services: Services, feed_id: int, actor: str) -> FeedRow:
    with services.library.database.write() as session:
        if (feed := session.get(FeedRow, feed_id)) is None:
            raise BadInput(_UNKNOWN.format(feed_id))
        session.delete(feed)
        session.execute(delete(MarkRow).where(MarkRow.key.startswith(f"feed:{feed_id}:")))
        audit.record(session, "feed_removed", actor, feed=name_of(feed))
        return feed


def poll(services: Services, feed_id: int, at: datetime) -> list[Added]:
    """Poll one feed. Returns what it added, with an error for each fault. Only a storage fault is raised."""
    feed = next((feed for feed in feeds(services) if feed.id == feed_id), None)
    if feed is None:
        return [Added(str(feed_id), error=_UNKNOWN.format(feed_id))]
    if feed.resting_until and at < feed.resting_until:
        until = f"{feed.resting_until:%Y-%m-%d %H:%M} UTC"
        return [Added(feed.kind, error=f"{name_of(feed)} asked to be left alone. Try again after {until}.")]
    watched = list({company.id: company for one in watchlists(services) for company in one.companies}.values())
    polling = Poll(feed.target, services.watch, at, memory=dict(feed.memory), watched=watched)
    polling.has = lambda key: is_marked(services.library, f"feed:{feed_id}:{key}")
    added, error = _gather(services, feed, polling)
    faults = [*([str(error)] if error else []), *polling.faults]
    _record(services, feed, polling, error, [*faults, *(one.error for one in added if one.error)])
    if sources := [one.source for one in added if one.source]:
        retire_earlier_editions(services.library, sources)
        index_later(services)
    return [*added, *(Added(feed.kind, error=fault) for fault in faults)]


def add_ticker(services: Services, ticker: str, progress: Listener | None = None) -> list[Added]:
    """A company's figures and its filings since the last annual report, from EDGAR, once, without their vectors."""
    polling = Poll(ticker, services.watch, now())
    added, error = _gather(services, FeedRow(kind="edgar", target=ticker), polling, progress)
    return [*added, *(Added(ticker, error=str(fault)) for fault in (error, *polling.faults) if fault)]


def _gather(
    services: Services, feed: FeedRow, polling: Poll, progress: Listener | None = None
) -> tuple[list[Added], CountersignError | None]:
    """Run the connector and read its items in batches. Items that came before a failure are kept."""
    added: list[Added] = []
    waiting: list[Upload] = []
    error = None
    with reporting_interruption(services.library, added, waiting):
        try:
            for item in connector(feed.kind)(polling):
                with explained(services.library.folder):
                    if not polling.has(item.key):
                        waiting += _accept(services, feed, item, polling)
                    if len(waiting) >= _BATCH:
                        added += _read(services, waiting, progress)
                        waiting.clear()
        except (StorageFault, OperationalError):
            raise
        except CountersignError as failure:
            error = failure
        except Exception as failure:  # Its message may hold the address, with a key in it.
            log.exception("The feed %s failed", name_of(feed))
            error = CountersignError(f"Its connector raised {type(failure).__name__}. The log has the details.")
        return added + _read(services, waiting, progress), error


def _accept(services: Services, feed: FeedRow, item: Item, polling: Poll) -> list[Upload]:
    """Store an item, so that it survives a crash. A file that a reviewer removed is skipped."""
    library, company = services.library, feed.company
    if item.company:
        with library.database.write() as session:
            company = register(session, item.company).name
    said = Corrections(company=company, kind=item.kind, published=item.published)
    accepted = accept(library, Upload("", item.name, None, "feed", item.origin, said), item.content, services.adding)
    for name, error in (one for one in accepted if not isinstance(one, Upload)):
        if not isinstance(error, Removed):
            polling.faults.append(f"{name}: {error}")
        elif not feed.id:  # A person asked for it just now.
            polling.faults.append(str(error))
    if feed.id:
        with library.database.write() as session:
            mark(session, f"feed:{feed.id}:{item.key}")
    return [one for one in accepted if isinstance(one, Upload)]


def _read(services: Services, uploads: list[Upload], progress: Listener | None) -> list[Added]:
    errors = read(services.library, uploads, services.adding, progress) if uploads else {}
    shelf = services.library.shelf()
    return [
        Added(upload.name, error=f"{upload.name}: {error}")
        if (error := errors.get(upload))
        else Added(upload.name, shelf.source(upload.fingerprint), known=upload not in errors)
        for upload in uploads
    ]


def _record(services: Services, feed: FeedRow, polling: Poll, error: Exception | None, faults: list[str]) -> None:
    at, lane = polling.at, lane_of(services, feed)
    neighbours = [other.id for other in feeds(services) if lane_of(services, other) == lane]
    with services.library.database.write() as session:
        if (row := session.get(FeedRow, feed.id)) is None:
            return
        failure = " ".join(faults[:_TOLD]) or None
        if failure and failure != row.failure:
            session.add(EventRow(kind=Event.FAILED, subject=name_of(row), at=at, details={"why": failure}))
        row.polled_at, row.failure, row.failures = at, failure, row.failures + 1 if error else 0
        if error:
            row.due_at = at + min(INTERVAL * 2 ** min(row.failures - 1, 10), _LONGEST_REST)
        else:
            row.memory = polling.memory
        if isinstance(error, Throttled):
            for other in session.scalars(select(FeedRow).where(FeedRow.id.in_(neighbours))):
                other.resting_until = max(at + error.rest, other.resting_until or at)


def _host(feed: FeedRow) -> str | None:
    return urlsplit(feed.target).hostname if feed.target.lower().startswith(("http://", "https://")) else None


def retire_earlier_editions(library: Library, arrived: Iterable[Source]) -> None:
    """Retire older copies of a price file that a feed brings each day.

    A copy is kept if it has days that the newest lacks, or if an undecided draft cites it.
    """
    shelf, spare = library.shelf(), set()
    for source in arrived:
        if source.identity.kind is Kind.SERIES and (company := source.identity.company):
            editions = [
                stored
                for stored in series_of(shelf, company)
                if (stored.source.name, stored.source.origin) == (source.name, source.origin)
            ]
            days = set(editions[-1].series.days.tolist()) if editions else set()
            spare |= {old.source.fingerprint for old in editions[:-_KEPT] if days >= set(old.series.days.tolist())}
    if not spare:
        return
    with library.database.read() as session:
        for version in versions.in_state(session, library.files, State.HELD, State.IN_REVIEW):
            spare -= set(version.sealed.files)
    for fingerprint in sorted(spare):
        library.uploads.retire(fingerprint, None, "feed", "A newer edition holds all of its days.", bar=False)
