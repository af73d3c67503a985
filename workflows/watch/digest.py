"""The daily digest: one short message, with the detail in its thread. It is posted once a day, or shown on request."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property

from sqlalchemy import func, select, update

from finance.companies import Company
from finance.language import Language
from finance.printing import show_date
from finance.sources import PERIODIC_REPORTS, Kind
from review.requests import Asked
from review.versions import State
from storage.files import fingerprint_of
from storage.outbox import Notice
from storage.shelf import Access, Shelf
from storage.tables.reviews import RequestRow, VersionRow
from storage.tables.watch import EventRow, WatchlistRow
from workflows.paper.portfolios import advance_all, value_lines
from workflows.services import Services
from workflows.watch import feeds, prices, released
from workflows.watch.arrivals import Arrival, Point, describe, is_history
from workflows.watch.bulletins import Bulletin, BulletinKind, Item, Part, Stale
from workflows.watch.detecting import detect_events
from workflows.watch.events import Event, events, is_marked, known_to, mark, marked
from workflows.watch.trading_days import is_trading_day, unknown_holidays
from workflows.watch.watchlists import Watchlist, listening, watchlist
from workflows.watch.wording import say

_LEADING = 5  # lines of each part; the rest go to the thread
_MOST_DETAILED = 60


@dataclass
class DigestBuilder:
    services: Services
    watching: Watchlist
    shelf: Shelf
    at: datetime
    last: int  # the newest event that it covers
    language: Language
    posting: bool
    told: set[str] = field(default_factory=set)  # the keys of its figures, which no later digest gives again

    def bulletin(self, stuck: dict[str, str]) -> Bulletin:
        language, arrivals, priced = self.language, self._arrivals(), self._priced()
        moves = self._moves(priced)
        large = [move for move in moves if abs(move[1].quantity.value) >= self.services.watch.price_move]
        stale, withheld = self._stale(), prices.withheld(priced, self.shelf, self.today, language)
        parts = {
            "stale": [self._stale_line(found) for found in stale],
            "changed": [arrival.in_brief(language) for arrival in arrivals],
            "prices": [Item(text=prices.told(move, self.shelf, language)) for move in large],
            "released": self._released(),
            "failed": [*self._failures(), *(Item(text=f"{name}: {why}") for name, why in stuck.items())],
        }
        parts["failed"] += [Item(text=reason) for reason in withheld]
        # The thread has only what the main message does not.
        detail = {name: lines[_LEADING:] for name, lines in parts.items()} | {
            "changed": [rest for arrival in arrivals[:_LEADING] if (rest := arrival.the_rest()).notes]
            + [arrival.in_full() for arrival in arrivals[_LEADING:_MOST_DETAILED]]
            + parts["changed"][_MOST_DETAILED:],
            "history": self._history(),
            "portfolios": [Item(text=text) for text in value_lines(self.services.library, language)],
        }
        detail["prices"] = [
            Item(text=prices.told(move, self.shelf, language)) for move in moves[len(large[:_LEADING]) :]
        ]
        day, waiting = show_date(self.today, language), self._waiting()
        holidays = unknown_holidays(self.today, self.watching.companies, language) if self.may_be_a_holiday else ""
        if not any(parts.values()):
            title = say("quiet", language, day=day, waiting=waiting).strip()
            kept = {name: detail[name] for name in ("history", "portfolios")}
            return Bulletin(title=title, language=language, footer=holidays, detail=self._parts(kept, "detail_"))
        return Bulletin(
            title=say("digest", language, day=day),
            language=language,
            parts=self._parts({name: self._leading(lines) for name, lines in parts.items()}, "part_"),
            footer=f"{waiting} {holidays}".strip(),
            detail=self._parts(detail, "detail_"),
            charts=tuple(prices.chart(large, self.shelf, language)) if large else (),
            stale=tuple(Stale(id=found[0].subject, kind=found[0].kind) for found in stale),
        )

    @cached_property
    def today(self) -> date:
        return self.at.astimezone(self.watching.timezone).date()

    @cached_property
    def may_be_a_holiday(self) -> bool:
        return is_trading_day(self.today, self.watching.companies) is None

    @cached_property
    def fresh(self) -> Sequence[EventRow]:
        """The events since the last posted digest or, if there is none, since this time on the last weekday."""
        digested, days = self.watching.digested, {0: 3, 6: 2}.get(self.today.weekday(), 1)
        since = EventRow.at > self.at - timedelta(days=days) if digested is None else EventRow.id > digested
        return events(self.services.library, known_to(self.shelf.access.conversation), since, EventRow.id <= self.last)

    @cached_property
    def documents(self) -> dict[bool, list[EventRow]]:
        """Arrivals for watched companies, keyed by whether they are only backfill."""
        found: dict[bool, list[EventRow]] = {True: [], False: []}
        for event in {(one.subject, one.company_id): one for one in self._watched()}.values():
            if event.details["kind"] != Kind.SERIES and (source := self.shelf.source(event.subject)):
                found[is_history(source, self.watching.watches[event.company_id].company, self.shelf)].append(event)
        return found

    @cached_property
    def copies(self) -> Counter[str]:
        """For each source, how many others report the same story."""
        pairs = {(one.details["repeats"], one.subject) for one in self.fresh if "repeats" in one.details}
        return Counter(first for first, _ in pairs)

    def _watched(self) -> list[EventRow]:
        return [one for one in self.fresh if one.kind == Event.ARRIVED and one.company_id in self.watching.watches]

    def _priced(self) -> list[Company]:
        ids = {event.company_id for event in self._watched() if event.details["kind"] == Kind.SERIES}
        return [company for company in self.watching.companies if company.id in ids]

    def _arrivals(self) -> list[Arrival]:
        first = [event for event in self.documents[False] if "repeats" not in event.details]
        # XBRL facts merely repeat the figures of the report that they came with.
        filed = {event.company_id for event in first if event.details["kind"] in PERIODIC_REPORTS}
        described = (
            describe(self.services, event, self.watching.watches[event.company_id].company, self.shelf, self.language)
            for event in first
            if event.details["kind"] != Kind.COMPANY_FACTS or event.company_id not in filed
        )
        ranked = sorted(filter(None, described), key=lambda arrival: arrival.rank)
        keys = (self._key(one.event.company_id, *point.about) for one in ranked for point in one.points if point.about)
        earlier = marked(self.services.library, keys)
        untold = filter(None, (self._untold(arrival, earlier) for arrival in ranked))
        return [self._with_copies(arrival) for arrival in sorted(untold, key=lambda arrival: arrival.rank)]

    def _untold(self, arrival: Arrival, earlier: set[str]) -> Arrival | None:
        """Drop the figures that this digest or an earlier one has given, since a filing repeats its release."""
        keys = {point: self._key(arrival.event.company_id, *point.about) for point in arrival.points if point.about}
        repeated = {point for point, key in keys.items() if key in earlier or key in self.told}
        self.told.update(keys.values())
        if not repeated:
            return arrival
        if points := [point for point in arrival.points if point not in repeated]:
            return replace(arrival, points=[replace(points[0], leads=True), *points[1:]])
        if arrival.source.identity.kind is Kind.COMPANY_FACTS:
            return None
        return replace(arrival, points=[Point(say("as_told", self.language), leads=True)], touches="")

    def _moves(self, priced: list[Company]) -> list[prices.Move]:
        """The price moves that no earlier digest has given. A new price file may have no new day."""
        moves = prices.moves(priced, self.shelf, self.today, self.language)
        keys = [self._key(company.id, move.period.end, round(move.quantity.value, 1)) for company, move in moves]
        earlier = marked(self.services.library, keys)
        self.told.update(keys)
        return [move for move, key in zip(moves, keys, strict=True) if key not in earlier]

    def _key(self, *about: object) -> str:
        """The mark for a figure that was told. It is a hash, so that it holds nothing from a purged file."""
        return f"told:{self.watching.channel}:{fingerprint_of(' '.join(map(str, about)).encode())[:24]}"

    def _with_copies(self, arrival: Arrival) -> Arrival:
        if copies := self.copies[arrival.event.subject]:
            return replace(arrival, heading=say("copies", self.language, text=arrival.heading, count=copies + 1))
        return arrival

    def _history(self) -> list[Item]:
        counts = Counter(self.watching.watches[event.company_id].company for event in self.documents[True])
        return [Item(text=f"{company.called(self.language)}: {count}") for company, count in counts.items()]

    def _stale(self) -> list[list[EventRow]]:
        """Stale findings, by report.

        A posted digest gives each once; one shown on request also gives those still wrong.
        """
        library, visible = self.services.library, known_to(self.shelf.access.conversation)
        untold = EventRow.id.between((self.watching.digested or 0) + 1, self.last)
        listed = untold if self.posting else untold | (EventRow.kind == Event.WRONG)
        found = events(library, visible, listed, EventRow.kind.in_([Event.WRONG, Event.OVERTAKEN]))
        current = released.standing(self.services, {event.subject for event in found})
        by_report: dict[str, list[EventRow]] = {}
        for event in sorted(found, key=lambda event: (event.kind != Event.WRONG, -event.id)):
            if event.subject in current and not released.is_updated(self.services, event):
                by_report.setdefault(event.subject, []).append(event)
        return [sorted(own, key=lambda event: (event.kind != Event.WRONG, event.id)) for own in by_report.values()]

    def _stale_line(self, found: list[EventRow]) -> Item:
        first, wrong = found[0], sum(event.kind == Event.WRONG for event in found)
        text = say(f"is_{first.kind}", self.language, id=first.subject, title=first.details["title"])
        more = [say("more", self.language, count=wrong - 1)] if wrong > 1 else []
        return Item(text=text, notes=(" ".join([first.details["told"][self.language], *more]),), update=first.id)

    def _released(self) -> list[Item]:
        titles = {event.subject: event.details["title"] for event in self.fresh if event.kind == Event.RELEASED}
        current = released.standing(self.services, titles)
        return [Item(text=say("report", self.language, id=id, title=titles[id])) for id in titles if id in current]

    def _failures(self) -> list[Item]:
        """Feeds that are failing, and failures since the last digest."""
        down = {feeds.name_of(feed): feed.failure for feed in feeds.feeds(self.services) if feed.failure}
        failed = (event for event in self.fresh if event.kind == Event.FAILED)
        past = {
            one.subject: one.details["why"]
            for one in failed
            if one.details.get("channel") in (None, self.watching.channel)
        }
        return [
            Item(text=say("failing" if name in down else "failed", self.language, name=name, why=why))
            for name, why in (past | down).items()
        ]

    def _waiting(self) -> str:
        with self.services.library.database.read() as session:
            waiting = session.scalars(
                select(RequestRow.asked).join(VersionRow).where(VersionRow.state == State.IN_REVIEW)
            )
            places = [Asked.model_validate(asked).conversation for asked in waiting]
        count = sum(place in (None, self.shelf.access.conversation) for place in places)
        return say("one_waiting" if count == 1 else "waiting", self.language, count=count) if count else ""

    def _leading(self, lines: list[Item]) -> list[Item]:
        more = [Item(text=say("more", self.language, count=len(lines) - _LEADING))] if lines[_LEADING:] else []
        return [*lines[:_LEADING], *more]

    def _parts(self, parts: dict[str, list[Item]], prefix: str) -> tuple[Part, ...]:
        return tuple(
            Part(heading=say(prefix + name, self.language), lines=tuple(lines))
            for name, lines in parts.items()
            if lines
        )


def digest(
    services: Services, channel: str, at: datetime, access: Access, language: Language | None = None
) -> Bulletin:
    """Build the digest as it stands, without marking anything as told."""
    return _composed(services, channel, at, access, language, posting=False)[0]


def _composed(
    services: Services, channel: str, at: datetime, access: Access, language: Language | None, *, posting: bool
) -> tuple[Bulletin, DigestBuilder]:
    detect_events(services, at)
    stuck, watching = advance_all(services.library), watchlist(services, channel)
    with services.library.database.read() as session:
        last = session.scalar(select(func.max(EventRow.id))) or 0
    builder = DigestBuilder(
        services, watching, services.library.shelf(access), at, last, language or watching.language, posting
    )
    return builder.bulletin(stuck), builder


def key_of(channel: str, day: date) -> str:
    return f"digest:{channel}:{day}"


def post(services: Services, at: datetime, channel: str) -> None:
    key = key_of(channel, at.astimezone(watchlist(services, channel).timezone).date())
    if is_marked(services.library, key):
        return
    access = listening(services, channel)
    composed = access and _composed(services, channel, at, access, None, posting=True)
    # A digest that guests keep from being posted uses nothing up, and members can still ask to see all of it.
    withheld = access and services.workspace and services.workspace.has_outsiders(channel)
    with services.jobs.transaction() as session:
        if not (mark(session, key) and composed):
            return
        bulletin, builder = composed
        if not withheld:
            session.execute(update(WatchlistRow).filter_by(channel=channel).values(digested=builder.last))
            for told in sorted(builder.told):
                mark(session, told)
        if bulletin.parts or not builder.may_be_a_holiday:
            details = {"channel": channel, "bulletin": bulletin.model_dump(mode="json")}
            services.outbox.put(session, Notice(f"digest:{channel}", BulletinKind.BULLETIN, key, details))


def show(services: Services, at: datetime, channel: str, user: str, language: Language = "en") -> None:
    """Send the digest to one person.

    The command is usually typed in English, so only Chinese overrides the channel's language.
    """
    key = f"digest:{channel}:{user}:{at.isoformat()}"
    if access := listening(services, channel):
        bulletin = digest(services, channel, at, access, None if language == "en" else language)
        details = {"channel": channel, "user": user, "bulletin": bulletin.model_dump(mode="json")}
        with services.jobs.transaction() as session:
            services.outbox.put(session, Notice(key, BulletinKind.PRIVATE_BULLETIN, key, details))
