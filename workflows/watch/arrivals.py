"""Describe what is new in a source that has arrived, and alert channels to it.

Nobody reviews these words, so all of them are quoted or computed, and cited.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

from finance.companies import Company
from finance.language import Language
from finance.printing import show, show_period
from finance.quantities import PERCENT, Quantity
from finance.sentences import sentence_spans
from finance.sources import OF_A_PERIOD, Kind, Source
from review.rendering import cite, shorten
from review.staleness import REPORTING, reported_period
from review.wording import say as say_of_review
from storage.jobs import PASSING
from storage.outbox import Notice
from storage.shelf import Shelf
from storage.tables.watch import EventRow
from storage.visibility import dated
from workflows.services import Services
from workflows.watch import guidance, released, results
from workflows.watch.bulletins import Bulletin, BulletinKind, Item, Part
from workflows.watch.events import events, mark
from workflows.watch.news import cue, opening
from workflows.watch.results import Move
from workflows.watch.watchlists import listening, watchlist
from workflows.watch.wording import say

_A_LATER_QUARTER, _MUCH_NEWER = timedelta(days=45), timedelta(days=7)
_QUOTED = 260  # characters
_SHORTEST_SENTENCE = {"en": 60, "zh": 20}
_MOST_RESTATED = 6
_GUIDING = (*OF_A_PERIOD, Kind.CURRENT_REPORT)
_POINTS = 5


@dataclass(frozen=True)
class Point:
    """One thing that a source says, with its citation."""

    text: str
    leads: bool = False  # whether it belongs in a digest's main message
    flagged: str = ""  # the same as an outlier: a judgement, so never in an alert
    about: tuple[object, ...] = ()  # for a figure: what it is and its value, which other sources may give too


@dataclass
class Arrival:
    event: EventRow
    source: Source
    heading: str
    points: list[Point] = field(default_factory=list)  # most important first
    restates: bool = False
    touches: str = ""

    @property
    def rank(self) -> tuple[bool, ...]:
        kind, flagged = self.source.identity.kind, any(point.flagged for point in self.points)
        return not self.touches, not self.restates, not flagged, kind is Kind.NEWS, kind is Kind.COMPANY_FACTS

    def in_brief(self, language: Language) -> Item:
        """Its item in a digest's main message. `the_rest` has its other points, for the thread."""
        first, *others = [point.flagged or point.text for point in self.points if point.leads] or [""]
        text = say("labelled", language, label=self.heading, text=first) if first else self.heading
        research = self.event.id if self.touches or not self.the_rest().notes else None
        return Item(text=text, notes=(*others, *filter(None, [self.touches])), research=research)

    def the_rest(self) -> Item:
        notes = tuple(point.flagged or point.text for point in self.points if not point.leads)
        return Item(text=self.heading, notes=notes, research=self.event.id)

    def in_full(self) -> Item:
        notes = (*(point.flagged or point.text for point in self.points), *filter(None, [self.touches]))
        return Item(text=self.heading, notes=notes, research=self.event.id)


def describe(services: Services, event: EventRow, company: Company, shelf: Shelf, language: Language) -> Arrival | None:
    """Compare an arrival with what was known. None if the source has since been retired."""
    source = shelf.source(event.subject)
    if source is None:
        return None
    arrival = Arrival(event, source, _heading(source, company, language))
    try:
        _compare(services, arrival, company, shelf, language)
    except PASSING:
        raise
    except Exception:  # One odd document must not cost the team its other alerts, or its digest.
        logging.getLogger(__name__).exception("%s could not be compared", source.fingerprint)
        arrival.points.append(Point(say("not_compared", language, source=source.name), leads=True))
    return arrival


def _compare(services: Services, arrival: Arrival, company: Company, shelf: Shelf, language: Language) -> None:
    source, event = arrival.source, arrival.event
    text, items = source.identity.title, set[str]()
    if period := reported_period(source, company, shelf):
        moves = results.moves(source, company, period, shelf, language)
        _add_results(arrival, moves, list(results.restatements(source, company, shelf)), language)
        items = {move.item for move in moves}
    if source.identity.kind in _GUIDING and (told := guidance.changes(source, company, shelf, language)):
        text = text if arrival.points else " ".join(told[:3])
        arrival.points += [Point(one, leads=not (place or arrival.points)) for place, one in enumerate(told)]
    if not arrival.points:
        text = opening(source, shelf)
        _add_quotation(arrival, shelf, language)
    if found := released.touched(services, event, text, items, shelf):
        arrival.touches = say("touches", language, id=found[0], claim=shorten(found[1].text, 160))


def is_history(source: Source, company: Company, shelf: Shelf) -> bool:
    """Whether a source is only backfill: the library has later results, or a much newer source of its kind."""
    identity, others = source.identity, shelf.sources(company)
    if identity.amendment:
        return False
    if identity.kind in REPORTING and identity.period:
        periods = (other.identity.period for other in others if other.identity.kind in REPORTING)
        return any(period and period.end - identity.period.end > _A_LATER_QUARTER for period in periods)
    alike = (other for other in others if other.identity.kind is identity.kind)
    return dated(source) > date.min and any(dated(other) - dated(source) > _MUCH_NEWER for other in alike)


def _heading(source: Source, company: Company, language: Language) -> str:
    identity = source.identity
    kind = say_of_review(f"kind_{identity.kind}", language)
    is_dated_by_period = identity.period and identity.kind is not Kind.NEWS
    parts = (
        company.called(language),
        identity.issuer,
        identity.period and is_dated_by_period and show_period(identity.period, language, dates=False),
        say("amended", language, kind=kind) if identity.amendment else kind,
    )
    return " ".join(part for part in parts if isinstance(part, str))


def _add_results(arrival: Arrival, moves: list[Move], restated: list[results.Restatement], language: Language) -> None:
    changes = [
        Point(released.changed_figure(*pair, "restated", language), leads=pair is restated[0])
        for pair in restated[:_MOST_RESTATED]
    ]
    if len(restated) > _MOST_RESTATED:
        changes.append(Point(say("more", language, count=len(restated) - _MOST_RESTATED)))
    # An amendment is filed for what it changes; in a regular report, a restated comparative is a footnote.
    amends = arrival.source.identity.amendment and changes
    leading = () if amends else (*results.LEADING, *[move.item for move in moves if move.unusual][:1])
    figures = [_figure(move, move.item in leading, language) for move in moves]
    arrival.points, arrival.restates = [*changes, *figures] if amends else [*figures, *changes], bool(changes)


def _figure(move: Move, leads: bool, language: Language) -> Point:
    text, values = _move(move, language), (one.quantity.value.normalize() for one in (move.now, move.before) if one)
    about = move.item, move.now.period.fiscal_year, move.now.period.part.value, *map(str, values)
    return Point(text, leads, _flag(move, text, language) if move.unusual else "", about)


def _briefly(move: Move, language: Language) -> str:
    parts = {"metric": move.now.metric, "now": show(move.now.quantity, language)}
    if move.growth:
        return say("grew", language, **parts, growth=show(move.growth.quantity, language, signed=True))
    if move.before:
        return say("against", language, **parts, before=show(move.before.quantity, language))
    return say("level", language, **parts)


def _move(move: Move, language: Language) -> str:
    text = _briefly(move, language)
    if move.growth and move.before:
        text = say("from", language, text=text, before=show(move.before.quantity, language))
    own = {item.fingerprint for item in move.now.evidence}
    cited = [*move.now.evidence, *(item for item in (move.before or move.now).evidence if item.fingerprint not in own)]
    places = say("semicolon", language).join(dict.fromkeys(cite(item, language) for item in cited))
    period = show_period(move.now.period, language, dates=False)
    return say("cited", language, text=f"{period} {text}", source=places)


def _flag(move: Move, text: str, language: Language) -> str:
    if move.usual is None:
        return say("unusual", language, text=text)
    return say("unusual_for_it", language, text=text, usual=show(Quantity(move.usual, PERCENT), language, signed=True))


def _add_quotation(arrival: Arrival, shelf: Shelf, language: Language) -> None:
    source = arrival.source
    lead = next(_leads(source, shelf), None)
    title = source.identity.title if source.identity.kind is Kind.NEWS or not lead else lead
    origin = source.origin if source.origin.startswith("http") else source.name
    first, *rest = (
        say("quoted", language, quote=shorten(text, _QUOTED))
        for text in dict.fromkeys(filter(None, (title or source.name, lead)))
    )
    arrival.points = [Point(say("cited", language, text=first, source=origin), leads=True), *map(Point, rest)]


def _leads(source: Source, shelf: Shelf) -> Iterator[str]:
    """A source's first full sentences, without boilerplate or a current report's cover."""
    lines = [line for stored in shelf.passages(source.fingerprint)[:12] for line in stored.passage.text.split("\n")]
    cover = next((number for number, line in enumerate(lines) if cue("end_of_cover").search(line)), -1)
    for line in lines[cover + 1 :]:
        for sentence in (line[start:end] for start, end in sentence_spans(line)):
            is_whole = len(sentence) >= _SHORTEST_SENTENCE[source.identity.language] and sentence[-1] in '.。"”'
            if is_whole and not cue("boilerplate").search(sentence):
                yield sentence


def alert(services: Services, channel: str, *event_ids: int) -> None:
    if (access := listening(services, channel)) is None:
        return
    watching, shelf = watchlist(services, channel), services.library.shelf(access)
    language = watching.language
    for event in events(services.library, EventRow.id.in_(event_ids)):
        watch, source = watching.watches.get(event.company_id), shelf.source(event.subject)
        if not (watch and source) or is_history(source, watch.company, shelf):
            continue
        arrival = describe(services, event, watch.company, shelf, language)
        assert arrival
        lines = [Item(text=point.text) for point in arrival.points[:_POINTS]]
        lines += [Item(text=arrival.touches, research=event.id)] if arrival.touches else []
        footer = say("alert_footer", language, source=source.name)
        bulletin = Bulletin(title=arrival.heading, language=language, parts=(Part(lines=lines),), footer=footer)
        key = f"alert:{channel}:{source.fingerprint}"
        with services.jobs.transaction() as session:
            if mark(session, key):
                details = {"channel": channel, "bulletin": bulletin.model_dump(mode="json")}
                services.outbox.put(session, Notice(f"alerts:{channel}", BulletinKind.BULLETIN, key, details))
