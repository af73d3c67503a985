"""What is new in a source that has arrived, in words. All of it is quoted or computed, and cites its place."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

from finance.companies import Company
from finance.language import Language
from finance.printing import show, show_date, show_period
from finance.quantities import PERCENT, Quantity
from finance.sentences import sentence_spans
from finance.sources import Kind, Source
from review.rendering import cite, shorten
from review.staleness import REPORTING, reported_period
from review.wording import say as say_of_review
from storage.jobs import PASSING
from storage.shelf import Shelf
from storage.tables.watch import EventRow
from storage.visibility import dated
from workflows.services import Services
from workflows.watch import outlook, reports, results
from workflows.watch.bulletins import Line
from workflows.watch.cues import cue
from workflows.watch.news import opening
from workflows.watch.outlook import Remark, Shift
from workflows.watch.results import Move
from workflows.watch.wording import say

_A_LATER_QUARTER, _MUCH_NEWER = timedelta(days=45), timedelta(days=7)
_QUOTED = 260  # characters
_SHORTEST_SENTENCE = {"en": 60, "zh": 20}
_MOST_RESTATED, _MOST_SHIFTS = 6, 12


@dataclass
class Arrival:
    event: EventRow
    source: Source
    heading: str
    gist: str = ""  # one line
    points: list[str] = field(default_factory=list)  # most important first
    flags: list[str] = field(default_factory=list)  # outliers: a judgement, so never in an alert
    restates: bool = False
    touches: str = ""

    @property
    def rank(self) -> tuple[bool, ...]:
        is_news = self.source.identity.kind is Kind.NEWS
        return not self.touches, not self.restates, not self.flags, is_news or not self.points

    def in_brief(self, language: Language) -> Line:
        text = say("labelled", language, label=self.heading, text=self.gist) if self.gist else self.heading
        notes = (*self.flags[:1], *filter(None, [self.touches]))
        return Line(text=text, notes=notes, research=self.event.id if self.touches else None)


def describe(services: Services, event: EventRow, company: Company, shelf: Shelf, language: Language) -> Arrival | None:
    """None where the source has since been retired."""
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
        arrival.points.append(say("not_compared", language, source=source.name))
    return arrival


def _compare(services: Services, arrival: Arrival, company: Company, shelf: Shelf, language: Language) -> None:
    source, event = arrival.source, arrival.event
    text, items = source.identity.title, set[str]()
    if period := reported_period(source, company, shelf):
        moves = results.moves(source, company, period, shelf, language)
        _add_results(arrival, moves, list(results.restatements(source, company, shelf)), language)
        items = {move.item for move in moves}
    elif source.identity.kind is Kind.TRANSCRIPT:
        comparison = outlook.compare(source, shelf)
        _add_outlook(arrival, comparison, language)
        text = " ".join(shift.remark.evidence.quote for shift in comparison.shifts[:3])
    if not arrival.points:
        text = opening(source, shelf)
        _add_quotation(arrival, shelf, language)
    if found := reports.touched(services, event, text, items, shelf):
        arrival.touches = say("touches", language, id=found[0], claim=shorten(found[1].text, 160))


def is_history(source: Source, company: Company, shelf: Shelf) -> bool:
    """Whether it only fills in the past: the library has later results, or a much newer one of its kind."""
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
    changes = [reports.changed_figure(*pair, "restated", language) for pair in restated[:_MOST_RESTATED]]
    if len(restated) > _MOST_RESTATED:
        changes.append(say("more", language, count=len(restated) - _MOST_RESTATED))
    figures = [_move(move, language) for move in moves]
    # An amendment is filed for what it changes; in a regular report, a restated comparative is a footnote.
    amends = arrival.source.identity.amendment and changes
    arrival.points, arrival.restates = [*changes, *figures] if amends else [*figures, *changes], bool(changes)
    leading = [_briefly(move, language) for move in moves if move.item in results.LEADING]
    leading += [say("restates", language, count=len(restated))] if restated else []
    arrival.gist = changes[0] if amends else say("semicolon", language).join(leading)
    arrival.flags = [_flag(move, language) for move in moves if move.unusual]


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


def _flag(move: Move, language: Language) -> str:
    if move.usual is None:
        return say("unusual", language, text=_briefly(move, language))
    usual = show(Quantity(move.usual, PERCENT), language, signed=True)
    return say("unusual_for_it", language, text=_briefly(move, language), usual=usual)


def _add_outlook(arrival: Arrival, comparison: outlook.Comparison, language: Language) -> None:
    shifts, previous = comparison.shifts, comparison.previous
    day = show_date(dated(previous), language) if previous else ""
    arrival.points = [_shift(shift, day, language) for shift in shifts[:_MOST_SHIFTS]]
    if shifts:
        arrival.gist = _shift(shifts[0], day, language, cited=False)
    if comparison.recast and shifts:
        arrival.points.insert(1, say("recast", language, quote=comparison.recast.quote))
    if len(shifts) > _MOST_SHIFTS:
        arrival.points.append(say("more", language, count=len(shifts) - _MOST_SHIFTS))
    if comparison.unchanged:
        topics = say("semicolon", language).join(_topic(remark, language) for remark in comparison.unchanged)
        arrival.points.append(say("unchanged", language, day=day, topics=topics))


def _shift(shift: Shift, day: str, language: Language, cited: bool = True) -> str:
    def quoted(remark: Remark | None) -> str:
        if remark is None:
            return ""
        quote = say("quoted", language, quote=remark.evidence.quote)
        return say("cited", language, text=quote, source=cite(remark.evidence, language)) if cited else quote

    form = "not_repeated" if shift.now is None else "shifted" if shift.before else "guided"
    topic = _topic(shift.remark, language)
    return say(form, language, topic=topic, now=quoted(shift.now), before=quoted(shift.before), day=day)


def _topic(remark: Remark, language: Language) -> str:
    topic = say(f"topic_{remark.topic}", language)
    topic = topic if remark.year is None else say("for_the_year", language, topic=topic)
    return f"{remark.subject} {topic}".strip()


def _add_quotation(arrival: Arrival, shelf: Shelf, language: Language) -> None:
    source = arrival.source
    lead = next(_leads(source, shelf), None)
    title = source.identity.title if source.identity.kind is Kind.NEWS or not lead else lead
    arrival.gist = say("quoted", language, quote=shorten(title or source.name, _QUOTED))
    quotes = dict.fromkeys(shorten(text, _QUOTED) for text in (title, lead) if text)
    text = " ".join(say("quoted", language, quote=quote) for quote in quotes)
    origin = source.origin if source.origin.startswith("http") else source.name
    arrival.points = [say("cited", language, text=text, source=origin)]


def _leads(source: Source, shelf: Shelf) -> Iterator[str]:
    """Its first real sentences. A current report's begin after its cover, at the first numbered item."""
    lines = [line for stored in shelf.passages(source.fingerprint)[:12] for line in stored.passage.text.split("\n")]
    cover = next((number for number, line in enumerate(lines) if cue("end_of_cover").search(line)), -1)
    for line in lines[cover + 1 :]:
        for sentence in (line[start:end] for start, end in sentence_spans(line)):
            is_whole = len(sentence) >= _SHORTEST_SENTENCE[source.identity.language] and sentence[-1] in '.。"”'
            if is_whole and not cue("boilerplate").search(sentence):
                yield sentence
