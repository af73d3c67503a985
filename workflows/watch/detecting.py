"""Turn the audit log into events. Every route into the library, and every release, writes to that log."""

import json
import logging
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import or_, select, update
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.errors import CountersignError
from finance.sources import DATED_BY_ROW, EARNINGS_MATERIAL, Kind, Source
from review.versions import Action, State
from storage.jobs import Queue
from storage.outbox import Notice
from storage.removals import PURGED
from storage.rereading import REREAD
from storage.resaves import REPLACED, successor
from storage.series import instruments
from storage.shelf import Access, Shelf
from storage.tables.library import SourceRow
from storage.tables.log import LogRow
from storage.tables.watch import EventRow, MarkRow
from workflows.services import Services
from workflows.watch import released
from workflows.watch.bulletins import BulletinKind
from workflows.watch.events import Event, events, known_to, mark
from workflows.watch.news import is_same_event
from workflows.watch.released import Report
from workflows.watch.watchlists import Watchlist, watchlists

ALERT, EARNINGS = "alert", "earnings_review"
_CURSOR, _ADDED = "log", "source_added"
_CHANGES = (
    _ADDED,
    "source_corrected",
    "source_retired",
    "source_reinstated",
    "source_retracted",
    PURGED,
    REREAD,
    REPLACED,
    "correction_confirmed",
)
_BATCH = 500
_SAME_STORY = timedelta(days=3)
log = logging.getLogger(__name__)

Finding = tuple[str, EventRow]  # with the key that makes it happen once


def _unnoticed(services: Services) -> tuple[int, Sequence[LogRow]]:
    """How far the log has been followed, and what has happened since."""
    with services.library.database.read() as session:
        cursor = session.scalar(select(MarkRow.number).filter_by(key=_CURSOR)) or 0
        fresh = select(LogRow).where(LogRow.number > cursor, LogRow.event.in_([*_CHANGES, Action.APPROVE]))
        return cursor, session.scalars(fresh.order_by(LogRow.number).limit(_BATCH)).all()


def detect_events(services: Services, at: datetime) -> None:
    """Turn new log entries into events, and queue what follows from them.

    It is safe to call from any process at any time: the cursor moves in the transaction that stores the events.
    """
    while (progress := _unnoticed(services))[1]:
        cursor, entries = progress
        happened: list[EventRow] = []
        for entry in entries:
            when = min(at, datetime.fromisoformat(entry.at))
            happened += list(_happenings(services, entry, when, happened))
        _store(services, cursor, entries[-1].number, happened, list(_stale(services, entries, happened, at)))
        if any(event.details.get("kind") == Kind.SERIES for event in happened):
            from workflows.paper.portfolios import advance_all  # The paper desk is slow to import.

            advance_all(services.library)


def _happenings(services: Services, entry: LogRow, at: datetime, batch: list[EventRow]) -> Iterator[EventRow]:
    said = json.loads(entry.details)
    if entry.event == _ADDED:
        yield from _arrivals(services, said, entry.number, at, batch)
    elif said.get("state") == State.RELEASED and (report := _report(services, said["version"])):
        shelf = services.shelf_for(report.request.asked)
        used = {item.fingerprint for item in report.version.sealed.draft.evidence}
        cited = filter(None, (successor(shelf, fingerprint) for fingerprint in used))
        about = {_id(source.identity.company) for source in cited}
        for company_id in about or {None}:
            yield _about(report, Event.RELEASED, at, {"channel": report.request.asked.channel}, company_id)


def _arrivals(
    services: Services, said: dict[str, Any], logged: int, at: datetime, batch: list[EventRow]
) -> Iterator[EventRow]:
    conversation, shelf = said["conversation"], services.library.shelf(Access(said["conversation"]))
    if (source := shelf.source(said["fingerprint"])) is None:
        return
    for company in _subjects(source, said["source"], shelf):
        near = or_(EventRow.at > at - _SAME_STORY, EventRow.subject == source.fingerprint)
        earlier = [
            *events(services.library, known_to(conversation), near, EventRow.company_id == company.id),
            *(one for one in batch if one.company_id == company.id and one.conversation in (None, conversation)),
        ]
        told = [(one, shelf.source(one.subject)) for one in earlier if one.kind == Event.ARRIVED]
        if any(one.subject == source.fingerprint for one, _ in told):
            continue
        details = {"kind": source.identity.kind, "logged": logged}
        for one, other in told if source.identity.kind not in DATED_BY_ROW else ():
            if other and is_same_event(source, other, company):
                details["repeats"] = one.details.get("repeats", one.subject)
                break
        place = {"company_id": company.id, "conversation": conversation}
        yield EventRow(kind=Event.ARRIVED, subject=source.fingerprint, at=at, details=details, **place)


def _subjects(source: Source, source_id: int, shelf: Shelf) -> list[Company]:
    """The companies that a source is about: a story's are in its headline, and a price file's in its columns."""
    own = [source.identity.company] if source.identity.company else []
    if source.identity.kind is Kind.NEWS:
        mentions = shelf.companies.find(source.identity.title)
        return list(dict.fromkeys(one.candidates[0] for one in mentions if len(one.candidates) == 1)) or own
    if source.identity.kind is Kind.SERIES and not own:
        with shelf.database.read() as session:
            ids = {company_id for of, company_id in instruments(session) if of == source_id}
        return [company for company in shelf.companies.all() if company.id in ids]
    return own


def _stale(
    services: Services, entries: Sequence[LogRow], happened: list[EventRow], at: datetime
) -> Iterator[tuple[Report, list[Finding]]]:
    """The released reports that have gone stale. Only reports on companies whose sources changed are read."""
    changes = [json.loads(entry.details)["fingerprint"] for entry in entries if entry.event in _CHANGES]
    cannot_restate = {one.subject for one in happened if one.details.get("kind") in (Kind.NEWS, Kind.SERIES)}
    cannot_restate -= {json.loads(entry.details).get("fingerprint") for entry in entries if entry.event != _ADDED}
    with services.library.database.read() as session:
        readings = select(SourceRow.company_id).where(SourceRow.fingerprint.in_(set(changes) - cannot_restate))
        companies = set(session.scalars(readings))
    companies.update(id for entry in entries if entry.event == PURGED for id in json.loads(entry.details)["companies"])
    earlier = [one for one in events(services.library, EventRow.kind == Event.RELEASED) if one.company_id in companies]
    for version_id in dict.fromkeys(one.subject for one in (*earlier, *happened) if one.kind == Event.RELEASED):
        if (report := _report(services, version_id)) and (found := list(released.findings(services, report))):
            logged = {"logged": entries[-1].number}
            yield report, [(key, _about(report, kind, at, details | logged)) for key, kind, details in found]


def _store(
    services: Services, cursor: int, last: int, happened: list[EventRow], stale: list[tuple[Report, list[Finding]]]
) -> None:
    lists = watchlists(services)
    queues = services.workspace or any(watch.earnings_owner for one in lists for watch in one.watches.values())
    with services.jobs.transaction() if queues else services.library.database.write() as session:
        mark(session, _CURSOR)
        moved = update(MarkRow).filter_by(key=_CURSOR, number=cursor).values(number=last).returning(MarkRow.key)
        if session.scalar(moved) is None:
            return
        session.add_all(happened)
        session.flush()
        for watchlist in lists:
            _follow_up(services, session, watchlist, happened)
        for report, found in stale:
            fresh = [event for key, event in found if mark(session, key)]
            session.add_all(fresh)
            session.flush()
            if services.workspace and (wrong := [event for event in fresh if event.kind == Event.WRONG]):
                details = {"event": wrong[0].id, "bulletin": released.correction_notice(report, wrong).model_dump()}
                services.outbox.put(session, Notice(report.request.id, BulletinKind.STALE, report.version.id, details))


def _follow_up(services: Services, session: Session, watchlist: Watchlist, happened: list[EventRow]) -> None:
    alerts, channel = [], watchlist.channel
    for event in happened:
        watch = watchlist.watches.get(event.company_id)
        if not (watch and event.kind == Event.ARRIVED and event.conversation in (None, channel)):
            continue
        if event.details["logged"] < watch.logged or "repeats" in event.details:
            continue
        if event.details["kind"] not in DATED_BY_ROW:
            alerts.append(event.id)
        if watch.earnings_owner and event.details["kind"] in EARNINGS_MATERIAL:
            services.jobs.enqueue(session, Queue.CLOCK, EARNINGS, channel, event.id, lane=f"{EARNINGS}:{channel}")
    if alerts and channel and services.workspace:
        services.jobs.enqueue(session, Queue.CLOCK, ALERT, channel, *alerts, lane=f"{ALERT}:{channel}")


def _report(services: Services, version_id: str) -> Report | None:
    try:
        return released.report_of(services, version_id)
    except CountersignError as error:  # One altered file must not stop the watch; `audit` reports it.
        log.error("%s", error)
        return None


def _about(
    report: Report, kind: Event, at: datetime, details: dict[str, Any], company_id: int | None = None
) -> EventRow:
    details = {**details, "title": report.title}
    place = {"company_id": company_id, "conversation": report.request.asked.conversation}
    return EventRow(kind=kind, subject=report.version.id, at=at, details=details, **place)


def _id(company: Company | None) -> int | None:
    return company.id if company else None
