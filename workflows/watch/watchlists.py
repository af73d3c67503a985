"""Which companies each channel follows, and when and how it hears of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.errors import BadInput
from finance.language import Language
from review.people import Person
from review.requests import Asked
from storage import audit, companies
from storage.shelf import Access, Shelf
from storage.tables.watch import WatchlistRow, WatchRow
from workflows.companies import one_company
from workflows.services import Services
from workflows.watch.wording import say

LOCAL = ""
"""The list of the command line, which is posted nowhere."""


@dataclass(frozen=True)
class Watch:
    company: Company
    logged: int
    earnings_owner: Person | None


@dataclass(frozen=True)
class Watchlist:
    channel: str
    since: datetime | None  # None: the channel has never watched anything
    language: Language
    timezone: ZoneInfo
    digest_time: time
    weekly_owner: Person | None
    digested: int | None
    watches: dict[int | None, Watch]  # by the company's id

    @property
    def companies(self) -> list[Company]:
        return [watch.company for watch in self.watches.values()]


def watchlists(services: Services, channel: str | None = None) -> list[Watchlist]:
    with services.library.database.read() as session:
        chosen = {} if channel is None else {"channel": channel}
        rows = session.scalars(select(WatchlistRow).filter_by(**chosen).order_by(WatchlistRow.channel)).all()
        watched = session.scalars(select(WatchRow).filter_by(**chosen).order_by(WatchRow.id)).all()
        stored = {company.id: company for company in companies.load(session, {row.company_id for row in watched})}
    watches: dict[str, dict[int | None, Watch]] = {row.channel: {} for row in rows}
    for row in watched:
        watch = Watch(stored[row.company_id], row.logged, _person(row.earnings_owner))
        watches[row.channel].setdefault(row.company_id, watch)
    return [_watchlist(services, row, watches[row.channel]) for row in rows]


def watchlist(services: Services, channel: str) -> Watchlist:
    return next(iter(watchlists(services, channel)), None) or _watchlist(services, WatchlistRow(channel=channel), {})


def listening(services: Services, channel: str) -> Access | None:
    """What a channel may see. None if it gets nothing: the bot is off or absent there, or it is shared outside."""
    if services.written_policy(channel or None).level == "L0":
        return None
    if not (services.workspace and channel):
        return Access()
    place = services.workspace.channel(channel)
    return Access(channel if place.private else None) if place.joined and not place.external else None


def watch(services: Services, asked: Asked, names: str, at: datetime, owner: Person | None = None) -> list[Company]:
    """`owner` is the analyst in whose name the companies' earnings reviews are to be requested."""
    chosen = _named(services.shelf_for(asked), names, asked.language)
    with services.library.database.write() as session:
        channel = _opened(session, asked, at).channel
        details = {"channel": channel, "companies": [one.name for one in chosen], "owner": owner and owner.id}
        logged = audit.record(session, "watched", asked.requester.id, **details).number
        for company in chosen:
            where = {"channel": channel, "company_id": company.id}
            row = session.scalar(select(WatchRow).filter_by(**where)) or WatchRow(**where, logged=logged)
            row.earnings_owner = owner.model_dump() if owner else row.earnings_owner
            session.add(row)
    return chosen


def unwatch(services: Services, asked: Asked, names: str) -> list[Company]:
    """A company can be dropped even when its last source has been retired."""
    channel = asked.channel or LOCAL
    registry = companies.Registry(watchlist(services, channel).companies, services.library.knowledge("companies"))
    chosen = list(dict.fromkeys(one for mention in registry.find(names) for one in mention.candidates))
    if not chosen:
        raise BadInput(say("not_watched", asked.language, name=names))
    with services.library.database.write() as session:
        audit.record(session, "unwatched", asked.requester.id, channel=channel, companies=[one.name for one in chosen])
        ids = [company.id for company in chosen]
        session.execute(delete(WatchRow).where(WatchRow.channel == channel, WatchRow.company_id.in_(ids)))
    return chosen


def configure(services: Services, asked: Asked, choices: Sequence[str], at: datetime) -> None:
    """Each choice is `name=value`. `weekly=on` puts the weekly review in the asker's own name."""
    columns = dict(_choice(choice, asked) for choice in choices)
    with services.library.database.write() as session:
        row = _opened(session, asked, at)
        audit.record(session, "watchlist_set", asked.requester.id, channel=row.channel, choices=choices)
        for column, value in columns.items():
            setattr(row, column, value)


def _choice(choice: str, asked: Asked) -> tuple[str, object]:
    name, _, said = choice.casefold().partition("=")
    if name == "timezone" and (zones := [zone for zone in available_timezones() if zone.casefold() == said]):
        return name, zones[0]
    if name == "time" and re.fullmatch(r"([01]?\d|2[0-3]):[0-5]\d", said):
        return "digest_time", said.zfill(5)
    if name == "language" and said in ("en", "zh"):
        return name, said
    if name == "weekly" and said in ("on", "off"):
        return "weekly_owner", asked.requester.model_dump() if said == "on" else None
    raise BadInput(say("bad_choice", asked.language, choice=choice))


def _named(shelf: Shelf, names: str, language: Language) -> list[Company]:
    """The companies in a list. Any word that is in no name is an error, so that a misspelt name is not skipped."""
    mentions = [mention for mention in shelf.companies.find(names) if mention.candidates]
    covered = {position for mention in mentions for position in range(mention.start, mention.end)}
    rest = "".join(" " if position in covered else letter for position, letter in enumerate(names))
    if unknown := re.findall(r"[^\W和与]+", re.sub(r"\band\b", "", rest)) or ([] if mentions else [names]):
        raise BadInput(say("unknown_company", language, name=" ".join(unknown)))
    return list(dict.fromkeys(one_company(shelf, names[mention.start : mention.end]) for mention in mentions))


def _opened(session: Session, asked: Asked, at: datetime) -> WatchlistRow:
    channel = asked.channel or LOCAL
    row = session.get(WatchlistRow, channel) or WatchlistRow(channel=channel, since=at, language=asked.language)
    session.add(row)
    session.flush()
    return row


def _watchlist(services: Services, row: WatchlistRow, watches: dict[int | None, Watch]) -> Watchlist:
    return Watchlist(
        row.channel,
        row.since,
        "zh" if row.language == "zh" else "en",
        ZoneInfo(row.timezone) if row.timezone else services.watch.timezone,
        time.fromisoformat(row.digest_time) if row.digest_time else services.watch.digest_time,
        _person(row.weekly_owner),
        row.digested,
        watches,
    )


def _person(stored: Mapping[str, object] | None) -> Person | None:
    return Person.model_validate(stored) if stored else None


def names_of(chosen: Sequence[Company], language: Language) -> str:
    return say("comma", language).join(company.called(language) for company in chosen)
