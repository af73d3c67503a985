"""Follow a document for its guidance, carrying the period and the part of the business from sentence to sentence."""

import logging
import re
from collections.abc import Iterator

from finance.facts import Fact, Forecast, Form, Place
from finance.periods import Part, Period
from finance.sentences import sentence_spans
from finance.sources import FILINGS, Kind
from ingest.context import Context
from ingest.cues import QUALIFIERS, content_words, cue, says
from ingest.dating import said_in
from ingest.document import Document, Table, Text
from ingest.guidance.clauses import Clause, clauses_of
from ingest.guidance.facts import fact_of
from ingest.guidance.tables import guidance_in
from ingest.guidance.timing import Named, Timing
from ingest.prose.asides import View
from ingest.prose.subjects import topic_of
from ingest.tables.agreement import segment_named

_log = logging.getLogger(__name__)
_OWN_WORDS = (*FILINGS, Kind.TRANSCRIPT, Kind.PRESENTATION, Kind.LETTER)
_RELAYING = (Kind.BROKER_NOTE, Kind.NEWS)
_LONGEST_SENTENCE, _LONGEST_HEADING, _LONGEST_LINE = 700, 90, 160  # characters
_BULLETS = tuple("•●▪◦-–")


def with_guidance(facts: list[Fact], document: Document, context: Context, segments: set[str]) -> list[Fact]:
    """Add guidance, replacing any ordinary figure that was read from the same words or cell."""
    if context.identity.kind not in (*_OWN_WORDS, *_RELAYING) or not context.identity.company:
        return facts
    reader, guided = _Reader(context, segments, facts), []
    for block in document.blocks:
        try:
            guided += list(reader.text(block) if isinstance(block, Text) else reader.table(block))
        except Exception:  # the rest of the file is worth more than this
            _log.warning("The guidance on page %s could not be read", block.place.page, exc_info=True)
    taken = {mark for fact in guided for mark in _marks(fact)}
    quotes = {fact.quote for fact in guided}
    return [fact for fact in facts if fact.quote not in quotes or taken.isdisjoint(_marks(fact))] + guided


def _marks(fact: Fact) -> set[object]:
    """Keys for matching a fact with guidance. Only forecasts and cells have any, since a result may equal it."""
    forecast = fact.forecast or Forecast("")
    ends = (fact.quantity.value, forecast.low, forecast.high)
    if fact.form is Form.TABLE and not fact.forecast:
        return {(fact.quote, fact.column, abs(fact.quantity.value))}
    numbers = {(fact.quote, abs(end)) for end in ends if end is not None and fact.forecast}
    return {*numbers, (fact.quote, fact.column, abs(fact.quantity.value))} if fact.column else {*numbers}


class _Reader:
    def __init__(self, context: Context, segments: set[str], facts: list[Fact]) -> None:
        self._context, self._segments, self._timing = context, segments, Timing(context)
        self._relays = context.identity.kind in _RELAYING
        self._printed = {(fact.place, fact.quantity.as_printed): fact for fact in facts if fact.form is Form.TABLE}
        self._announced: Period | None = None  # by a heading, or by "Now to our Q2 outlook"
        self._lately: Period | None = None  # in this paragraph
        self._listing = self._asking = False
        self._speaker: str | None = None
        self._topic: str | None = None

    def text(self, block: Text) -> Iterator[Fact]:
        text, self._lately = block.text, None
        if block.speaker != self._speaker:
            self._speaker, self._topic, self._announced, self._listing = block.speaker, None, None, False
        if says("not_management", block.speaker or ""):
            return
        self._listing = self._listing and (len(text) < _LONGEST_LINE or text.startswith(_BULLETS))
        facts = [fact for start, end in sentence_spans(text) for fact in self._sentence(text[start:end], block.place)]
        is_short = len(text) < _LONGEST_HEADING and not text.endswith((".", "。")) and not text.startswith("(")
        is_heading = is_short and (
            block.heading or says("announcing", text) or _is_a_period(text) or segment_named(text, self._segments)
        )
        if is_heading and not facts and not (self._listing and re.search(r"\d[%.]|\$", text)):
            self._under(text)
        if (
            text.endswith((":", "："))
            and (self._listing or says("introducing_guidance", text[-200:]))
            and not self._relays
        ):
            self._announce(View.of(text[-200:]))
            self._listing = True
        yield from facts

    def table(self, table: Table) -> Iterator[Fact]:
        announced, self._listing = self._announced if self._listing else None, False
        is_headed = any(says("announcing", cell.text[:80]) for row in table.rows[:4] for cell in row.cells)
        if (announced or is_headed) and not self._relays:
            yield from guidance_in(table, announced, self._printed, self._segments, self._context)

    def _under(self, heading: str) -> None:
        if segment := segment_named(heading, self._segments):
            self._topic = segment
        elif says("announcing", heading) and not says("accounting_guidance", heading):
            self._topic, self._listing = None, not self._relays
            self._announce(View.of(heading))
        elif not ((self._listing or _is_a_period(heading)) and self._announce(View.of(heading))):
            self._topic, self._announced, self._listing = None, None, False

    def _announce(self, view: View) -> bool:
        ahead = [one.period for one in self._timing.named_in(view) if one.period and self._timing.is_ahead(one.period)]
        if ahead:
            self._announced = ahead[0] if len({period.key for period in ahead}) == 1 else None
        return bool(ahead)

    def _sentence(self, text: str, place: Place) -> Iterator[Fact]:
        text = " ".join(text.split())
        self._asking = not says("answering", text) and (self._asking or says("asking", text))
        if self._speaker:
            self._topic = None if says("back_to_the_whole", text) else topic_of(text, self._topic)
        if not (self._listing or says("forward", text) or says("announcing", text)) or len(text) > _LONGEST_SENTENCE:
            return
        if self._asking or text.endswith(("?", "？")) or says("far_off", text) or says("not_guidance", text):
            return
        view = View.of(text)
        if not self._relays and self._is_anothers(view.masked):
            return
        named = self._timing.named_in(view)
        clauses = list(clauses_of(view.masked, self._context.identity.currency, self._listing))
        # "For the full year, we expect $4 billion" holds for the sentences after it, and a passing remark does not.
        turns = says("for_a_period", view.masked) and clauses and not clauses[0].value.worded
        if self._speaker and (turns or (says("announcing", text) and not clauses)):
            self._announce(view)
        for clause in clauses:
            period = self._period(clause, named, view.masked)
            if period and period.part is Part.YEAR and says("within_a_year", text):
                continue
            if period and (clause.relayed or not self._relays):
                self._lately = self._lately if clause.recalled else period
                within = _business_in(view.masked)
                yield from filter(None, [fact_of(clause, period, place, text, self._context, within, self._topic)])

    def _is_anothers(self, masked: str) -> bool:
        """Whether it is someone other than the company who expects."""
        found, company = cue("whose_view").search(masked), self._context.identity.company
        if not found or not company or says("own_view", found["who"]):
            return False
        names = " ".join((company.name, *company.short_names, *(one.ticker for one in company.listings)))
        return found["who"].split()[-1].strip("().").casefold() not in re.split(r"[,.]* |\.$", names.casefold())

    def _period(self, clause: Clause, named: list[Named], masked: str) -> Period | None:
        """The period named directly after the value, else the last one before it, else the outlook's."""
        before = [one for one in named if one.start < clause.value.start]
        after = [one for one in named if one.start >= clause.value.end][:1]
        follows = after and (found := cue("for_a_period").search(masked[clause.value.end :]))
        is_next = follows and found and after[0].start < clause.value.end + found.end()
        chosen = next(iter(after if is_next or not (before or self._announced) else before[-1:]), None)
        period = chosen.period if chosen else self._announced or self._lately
        if clause.recalled:
            return period if chosen or self._lately else self._timing.reported
        return period if period and self._timing.is_ahead(period) else None


def _is_a_period(heading: str) -> bool:
    said = said_in(heading)
    return bool(said.mention and said.years and not said.mention.month) and not content_words(said.rest, "this_year")


def _business_in(masked: str) -> str | None:
    """The part of the business that a sentence opens with: "In Marine, we expect"."""
    leads = (cue(name).search(masked) for name in ("business_lead", "business_label", "business_lead_zh"))
    name = next((lead["name"] for lead in leads if lead), "")
    is_other = says("guided_measure", name) or says("forward", name) or says("this_year", f"the {name}")
    return name if content_words(name, "whole", "connective", "this_year", *QUALIFIERS) and not is_other else None
