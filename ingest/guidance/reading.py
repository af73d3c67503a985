"""Follow a document for its guidance, carrying the period and the part of the business from sentence to sentence."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace

from finance.facts import Aspect, Basis, Fact, Forecast, Form, Measure, Place, Scope, Statement
from finance.periods import Period
from finance.quantities import MONETARY, RATES, Dimension, Unit
from finance.sentences import sentence_spans
from finance.sources import FILINGS, Kind
from finance.vocabulary import LineItem
from ingest.cues import QUALIFIERS, cue, measure_of, says, substance, without
from ingest.document import Document, Table, Text
from ingest.guidance.clauses import Clause, clauses_of
from ingest.guidance.timing import Named, Timing
from ingest.naming import name_in
from ingest.prose.asides import View
from ingest.prose.subjects import topic_of
from ingest.setting import Setting
from ingest.tables.agreement import segment_named

_log = logging.getLogger(__name__)
_OWN_WORDS = (*FILINGS, Kind.TRANSCRIPT, Kind.PRESENTATION, Kind.LETTER)
_RELAYING = (Kind.BROKER_NOTE, Kind.NEWS)
_LONGEST_SENTENCE, _LONGEST_HEADING, _LONGEST_LINE = 700, 90, 160  # characters
_LEAST_AMOUNT = 100_000  # below this, an amount has a scale that is printed elsewhere


def with_guidance(facts: list[Fact], document: Document, setting: Setting, segments: set[str]) -> list[Fact]:
    """Each piece of guidance takes the place of what was read from the same words or cell as an ordinary figure."""
    if setting.identity.kind not in (*_OWN_WORDS, *_RELAYING) or not setting.identity.company:
        return facts
    reader, guided = _Reader(setting, segments, facts), []
    for block in document.blocks:
        try:
            guided += list(reader.text(block) if isinstance(block, Text) else reader.table(block))
        except Exception:  # the rest of the file is worth more than this
            _log.warning("The guidance on page %s could not be read", block.place.page, exc_info=True)
    taken = {key for fact in guided for key in _marks(fact)}
    return [fact for fact in facts if taken.isdisjoint(_marks(fact))] + guided


def _marks(fact: Fact) -> set[object]:
    if fact.form is Form.TABLE:
        return {(fact.place, fact.quote, abs(fact.quantity.value))}
    forecast = fact.forecast or Forecast("")
    ends = () if forecast.words else (fact.quantity.value, forecast.low, forecast.high)
    return {(fact.quote, abs(end)) for end in ends if end is not None}


class _Reader:
    def __init__(self, setting: Setting, segments: set[str], facts: list[Fact]) -> None:
        self._setting, self._segments, self._timing = setting, segments, Timing(setting)
        self._relays = setting.identity.kind in _RELAYING
        self._cells = {(fact.place, fact.quantity.as_printed): fact for fact in facts if fact.form is Form.TABLE}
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
        is_short = len(text) < _LONGEST_HEADING and not text.endswith((".", "。"))
        is_heading = is_short and (block.heading or segment_named(text, self._segments) or says("announcing", text))
        is_entry = len(text) < _LONGEST_LINE or text.startswith(tuple("•●▪-–"))
        self._listing = self._listing and is_entry
        facts = [fact for start, end in sentence_spans(text) for fact in self._sentence(text[start:end], block.place)]
        if is_heading and not facts and not (self._listing and re.search(r"\d[%.]|\$", text)):
            self._under(text)
        if text.endswith((":", "：")) and says("forward", text[-200:]) and not self._relays:
            self._announce(View.of(text[-200:]))
            self._listing = True
        yield from facts

    def table(self, table: Table) -> Iterator[Fact]:
        """Each cell is read as a line of a list: its row's label, then the cell."""
        headers, section = [""] * len(table.rows[0].cells), ""
        announced, self._listing = self._announced if self._listing else None, False
        for row in table.rows if not self._relays else ():
            label, *texts = (cell.text for cell in row.cells)
            if not any(re.search(r"\d|digit|flat", View.of(text).masked) for text in texts if text != label) or any(
                says("announcing", text) for text in texts
            ):
                is_section = label and not any(text != label for text in texts if text)
                section = label if is_section else section
                above = [label] * len(headers) if is_section and says("announcing", label) else ["", *texts]
                headers = [f"{old} {new}".strip() for old, new in zip(headers, above, strict=False)]
                headers = [f"{label} {one}" if says("announcing", label) and not is_section else one for one in headers]
                continue
            for at, (header, cell) in enumerate(zip(headers, row.cells, strict=False)):
                is_guidance = says("announcing", header) or (announced and not says("actual_column", header))
                if not (at and is_guidance) or cell.text == row.cells[at - 1].text:
                    continue
                named = self._timing.named_in(View.of(header))
                period = named[-1].period if named else announced
                if not period or not (self._timing.is_ahead(period) or says("announcing", header)):
                    continue
                if says("actual_column", without(header, "announcing")) and not says("announcing", header[-20:]):
                    continue
                recalled = says("earlier_column", header) or not self._timing.is_ahead(period)
                for clause in clauses_of(View.of(f"{label} {cell.text}"), self._setting.identity.currency, True):
                    quote = " | ".join(dict.fromkeys(one.text for one in row.cells if one.text))
                    printed = self._cells.get((cell.place, cell.text))
                    segment = segment_named(section, self._segments)
                    clause = replace(clause, recalled=recalled or clause.recalled)
                    if fact := self._fact(_scaled(clause, printed), period, segment, cell.place, quote):
                        kept = {"quote": printed.quote, "table": printed.table, "row": printed.row} if printed else {}
                        yield replace(fact, form=Form.TABLE, column=header, label=label, **kept)  # type: ignore[arg-type]

    def _under(self, heading: str) -> None:
        if segment := segment_named(heading, self._segments):
            self._topic = segment
        elif says("forecast", heading) or says("announcing", heading):
            self._topic, self._listing = None, not self._relays
            self._announce(View.of(heading))
        elif not (self._listing and self._announce(View.of(heading))):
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
        if self._asking or text.endswith(("?", "？")) or len(text) > _LONGEST_SENTENCE or says("far_off", text):
            return
        if not (self._listing or says("forward", text) or says("announcing", text)):
            return
        view = View.of(text)
        named = self._timing.named_in(view)
        clauses = list(clauses_of(view, self._setting.identity.currency, self._listing))
        opens = bool(named) and named[0].start < (view.masked.find(clauses[0].name[:4]) if clauses else 0)
        if (says("announcing", text) and (self._speaker or opens) and not (clauses or self._relays)) or (
            opens and self._speaker and text.startswith(("For", "In", "Turning")) and not clauses[0].value.worded
        ):
            self._announce(view)
        lead = cue("business_lead").search(view.masked) or cue("business_lead_zh").search(view.masked)
        within = (
            lead["name"] if lead and substance(lead["name"], "whole", "connective", "this_year", "announcing") else None
        )
        for clause in clauses:
            period = self._period(clause, named)
            if period and (not self._relays or says("relayed", clause.cue)):
                self._lately = self._lately if clause.recalled else period
                yield from filter(None, [self._fact(clause, period, within, place, text)])

    def _period(self, clause: Clause, named: list[Named]) -> Period | None:
        before = [one for one in named if one.start < clause.value.start]
        after = [one for one in named if one.start >= clause.value.end]
        following = [one for one in after if one.start - clause.value.end < 12 and clause.name.isascii()]
        chosen = next(iter(following or before[-1:] or (after[:1] if not self._announced else [])), None)
        period = chosen.period if chosen else self._announced or self._lately
        if clause.recalled:
            return period if chosen or self._lately else self._timing.reported
        return period if period and self._timing.is_ahead(period) else None

    def _fact(self, clause: Clause, period: Period, within: str | None, place: Place, quote: str) -> Fact | None:
        identity, value = self._setting.identity, clause.value
        quantity = value.quantity
        item, segment = self._line(clause)
        is_divisible = item is None or item.divisible or item.statement is Statement.INCOME
        segment = (
            segment or within or (self._topic if item and is_divisible and not says("whole", clause.name) else None)
        )
        dimension, is_large = quantity.unit.dimension, abs(quantity.value) >= _LEAST_AMOUNT
        if dimension in MONETARY or (item and item.dimension is Dimension.MONEY and is_large):  # as "160亿" is
            if not (is_large or dimension is Dimension.PER_SHARE or says("per_share_measure", clause.name)):
                return None
            dimension = Dimension.MONEY if is_large else Dimension.PER_SHARE
            quantity = replace(quantity, unit=Unit(dimension, quantity.unit.currency or identity.currency))
        if item and dimension is not item.dimension and not (clause.aspect is Aspect.CHANGE and dimension in RATES):
            return None
        if segment == "" or (value.worded and says("guided_rate", clause.name) and not value.signed):
            return None
        assert identity.company
        forecast = Forecast(
            identity.company.name,
            identity.published,
            value.low,
            value.high,
            guidance=True,
            recalled=clause.recalled,
            sequential=clause.sequential,
            words=quantity.as_printed if value.worded else "",
        )
        return Fact(
            label=clause.name,
            quantity=quantity,
            period=self._setting.dating.fitted(period, item.balance) if item else period,
            place=place,
            quote=quote,
            item=item.key if item else None,
            scope=Scope.SEGMENT if segment else Scope.CONSOLIDATED,
            segment=segment,
            basis=Basis.FORECAST,
            forecast=forecast,
            measure=Measure.CONSTANT_CURRENCY if clause.constant_currency else measure_of(clause.name),
            standard=identity.standard,
            form=Form.PROSE,
            aspect=clause.aspect,
        )

    def _line(self, clause: Clause) -> tuple[LineItem | None, str | None]:
        """The line item, and the part of the business where the name has one."""

        def item_of(words: str) -> LineItem | None:
            is_rate = clause.value.quantity.unit.dimension in RATES and says("guided_rate", words)
            naming = name_in(self._setting.vocabulary, words, percent=is_rate)
            return naming.item if naming else None

        if item := item_of(clause.name):
            return item, None
        if (found := cue("part_of_the_business").search(clause.name)) and (item := item_of(found["item"])):
            return (item, found["name"]) if item.divisible else (None, None)
        words = clause.name.split()
        for at in range(1, len(words)):
            name = re.sub(r"['’]s?$", "", " ".join(words[:at]))
            is_name = not name.islower() and substance(name, "whole", *QUALIFIERS) and not says("kind_of_measure", name)
            if is_name and (item := item_of(" ".join(words[at:]))):
                return (item, name) if item.divisible else (None, None)
        return None, None


def _scaled(clause: Clause, printed: Fact | None) -> Clause:
    """A cell's scale and currency may be printed over its table, where the table's reader has seen them."""
    value = clause.value
    if printed is None or value.worded or value.quantity.unit.dimension in RATES or not value.quantity.step:
        return clause
    factor = printed.quantity.step / value.quantity.step
    low, high = (None if end is None else end * factor for end in (value.low, value.high))
    quantity = replace(value.quantity.scaled(factor), unit=printed.quantity.unit)
    return replace(clause, value=replace(value, quantity=quantity, low=low, high=high))
