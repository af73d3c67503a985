"""Read a document's sentences, carrying the period, the segment and the outlook from one to the next."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from finance.facts import Basis, Fact, Forecast, Form, Measure, Scope, Statement
from finance.period_text import find_periods
from finance.periods import Period
from finance.quantities import Dimension, Unit
from finance.sentences import sentence_spans
from finance.sources import Kind
from ingest.cues import measure_of, says
from ingest.dating import UNDATED, said_in
from ingest.document import Document, Text
from ingest.prose.figures import MASK, Figure, figures_of
from ingest.prose.labels import Label, labels_of
from ingest.prose.subjects import setting_of, subject_of, topic_of
from ingest.prose.timing import date_figures
from ingest.setting import Setting
from ingest.tables.agreement import segment_named
from ingest.tables.anchors import Anchors
from ingest.tables.reading import Tables

_DIGIT = re.compile(r"\d")
_BULLETS = tuple("•●▪-–")
_RECENT = 2  # years; "founded in 1990" does not date the sentences after it
_LONGEST_SENTENCE = 900  # beyond this it is a table that was not recognised


def prose_facts(document: Document, setting: Setting, tables: Tables) -> Iterator[Fact]:
    reader = _Reader(setting, tables.segments)
    facts = [fact for block in document.blocks if isinstance(block, Text) for fact in reader.read(block)]
    first: dict[tuple[object, ...], Fact] = {}
    for fact in _by_heading(facts, tables.segments):
        if fact.item and fact.basis is not Basis.FORECAST and fact.measure is Measure.STATUTORY and not fact.segment:
            earlier = first.setdefault((fact.item, fact.period.key, fact.aspect, fact.quantity.unit), fact)
            fact = _anchored(fact, tables.anchors, earlier, setting)
        yield fact


def _by_heading(facts: list[Fact], segments: set[str]) -> Iterator[Fact]:
    """Under a segment's heading, a write-down is the segment's if one is also told of elsewhere."""
    named = {title: segment_named(title, segments) for title in {fact.title for fact in facts}}
    told_of: dict[tuple[object, ...], set[str | None]] = defaultdict(set)
    for fact in facts:
        if fact.quantity.unit.dimension is Dimension.MONEY and not (fact.segment or fact.item):
            told_of[fact.label.casefold(), fact.period.key].add(named[fact.title])
    for fact in facts:
        is_shared = len(told_of[fact.label.casefold(), fact.period.key]) > 1
        is_its_own = named[fact.title] and is_shared and not (fact.segment or fact.item)
        yield replace(fact, scope=Scope.SEGMENT, segment=named[fact.title]) if is_its_own else fact


def _anchored(fact: Fact, anchors: Anchors, first: Fact, setting: Setting) -> Fact:
    """ "Net sales rose to $4 billion" is as often said of a segment. Statements decide, else the first mention."""
    assert fact.item is not None
    verdict = anchors.agrees(fact)
    if verdict:
        return replace(fact, checked=True)
    should_be_there = fact.item in anchors.items or setting.vocabulary.items[fact.item].statement is not None
    if (
        verdict is False
        or not fact.quantity.agrees_with(first.quantity)
        or (setting.is_filing and anchors.items and should_be_there)
    ):
        return replace(fact, item=None)
    return fact


class _Reader:
    def __init__(self, setting: Setting, segments: set[str]) -> None:
        self._setting, self._dating, self._segments = setting, setting.dating, segments
        self._usual = self._period = self._headed = setting.dating.own or UNDATED
        self._outlook = setting.dating.next_period()
        self._heading, self._speaker = "", ""
        self._topic: str | None = None
        self._listing_expectations = False  # after "The company expects:"

    def read(self, block: Text) -> Iterator[Fact]:
        is_entry = block.text.startswith(_BULLETS) or not block.text.endswith(".")
        self._listing_expectations = self._listing_expectations and is_entry
        self._period = self._headed
        if (block.speaker or "") != self._speaker:
            self._speaker, self._topic = block.speaker or "", None
        if block.speaker or _DIGIT.search(block.text):
            for start, end in sentence_spans(block.text):
                yield from self._sentence(" ".join(block.text[start:end].split()), block)
        if block.text.endswith(":") and says("expectation", block.text[-200:]):
            self._listing_expectations = True
        is_heading = block.heading or (len(block.text) < 60 and segment_named(block.text, self._segments))  # in italics
        if is_heading and not block.text.startswith(_BULLETS):
            self._under(block.text)
            self._listing_expectations = says("forecast", block.text) and self._dating.is_ahead(self._headed)

    def _under(self, heading: str) -> None:
        said = said_in(heading)
        named = self._dating.resolve(said.mention) if said.years == 1 and not says("several_periods", heading) else None
        if named and self._dating.own and named.instant and named.end == self._setting.identity.published:
            named = None  # The day of a call or release is not the period that it reports on.
        # A release puts "Consolidated results" and each segment under "Full year 2022 highlights".
        stays = self._setting.identity.kind is Kind.EARNINGS_RELEASE and not self._dating.is_ahead(self._headed)
        self._headed = named or (self._headed if stays else self._usual)
        self._heading, self._topic = heading, segment_named(heading, self._segments)

    def _sentence(self, text: str, block: Text) -> Iterator[Fact]:
        if block.speaker:
            self._topic = topic_of(text, self._topic)
        if (
            len(text) > _LONGEST_SENTENCE
            or not (_DIGIT.search(text) or says("forecast", text))
            or says("contact", text)
        ):
            return
        expects = self._listing_expectations or says("expectation", text)
        mentions, masked = find_periods(text), text
        for mention in mentions:
            masked = masked[: mention.start] + MASK * (mention.end - mention.start) + masked[mention.end :]
        figures = figures_of(text, masked, self._setting.identity.currency, expects)
        # What is expected cannot be for the period that is reported.
        leads = self._listing_expectations or says("expectation", text[: figures[0].start] if figures else text)
        assumed = self._outlook if leads and self._outlook and not self._dating.is_ahead(self._period) else self._period
        named = date_figures(figures, text, mentions, self._dating, assumed)
        if not self._dating.is_ahead(named):
            is_history = 0 < named.fiscal_year < self._usual.fiscal_year - _RECENT
            self._period = self._period if leads or is_history else named
        elif says("forecast", text) or says("forecast", self._heading) or not block.speaker:
            self._outlook = named if expects else self._outlook
        for figure, label in zip(figures, labels_of(figures, masked), strict=True):
            if label.name and not says("superseded", label.name):
                yield from (self._fact(figure, label, period, text, block) for period in figure.periods)

    def _fact(self, figure: Figure, label: Label, period: Period, text: str, block: Text) -> Fact:
        setting, quantity = self._setting, figure.quantity
        item, segment = subject_of(figure, label, text, setting)
        if segment and self._topic == "":
            self._topic = segment
        if item and not segment and not says("whole", label.name):
            segment = setting_of(text) or (
                self._topic if item.divisible or item.statement is Statement.INCOME else None
            )
            item, segment = (None, None) if segment == "" else (item, segment)
        if item and item.dimension is Dimension.PER_SHARE and quantity.unit.dimension is Dimension.MONEY:
            quantity = replace(quantity, unit=Unit(Dimension.PER_SHARE, quantity.unit.currency))
        is_expected = self._listing_expectations or says("expectation", text[: figure.start])
        forecast = None
        if (is_expected and not figure.compared) or self._dating.is_ahead(period):
            forecast = Forecast(setting.author, setting.identity.published)
        if figure.high:
            high = figure.high.value.copy_sign(quantity.value) if figure.high.value > 0 else figure.high.value
            low, high = sorted((quantity.value, high))
            quantity = replace(quantity, value=(low + high) / 2, as_printed=text[figure.start : figure.end])
            forecast = forecast and replace(forecast, low=low, high=high)
            item = item if forecast else None
        return Fact(
            label=label.name,
            quantity=quantity,
            period=self._dating.fitted(period, item.balance) if item else period,
            place=block.place,
            quote=text,
            item=item.key if item else None,
            section=label.context,
            title=self._heading,
            scope=Scope.SEGMENT if segment else Scope.CONSOLIDATED,
            segment=segment,
            basis=Basis.FORECAST if forecast else Basis.REPORTED,
            forecast=forecast,
            measure=Measure.CONSTANT_CURRENCY if figure.constant_currency else measure_of(label.name),
            standard=setting.identity.standard,
            form=Form.PROSE,
            aspect=figure.aspect,
        )
