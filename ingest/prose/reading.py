"""Read a document's sentences, carrying the period, the segment and the outlook from one to the next."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from finance.facts import Basis, Fact, Forecast, Form, Measure, Scope, Statement
from finance.periods import Period
from finance.quantities import Dimension, Unit
from finance.sentences import sentence_spans
from finance.sources import Kind
from finance.units import UnitNote
from ingest.context import Context
from ingest.cues import cue, measure_of, says, without
from ingest.dating import UNDATED, said_in
from ingest.document import Document, Table, Text
from ingest.outline import Outline
from ingest.prose.asides import Span, View, asides_of, with_one
from ingest.prose.figures import Figure, figures_of, product_numbers
from ingest.prose.labels import Label, labels_of
from ingest.prose.scales import scaled
from ingest.prose.subjects import business_named_in, of_the_company, subject_of, topic_of
from ingest.prose.timing import date_figures
from ingest.tables.agreement import segment_named
from ingest.tables.anchors import Anchors
from ingest.tables.digit_groups import with_decimal_comma
from ingest.tables.reading import Tables
from ingest.tables.unit_lines import standing_units

_log = logging.getLogger(__name__)
_DIGIT = re.compile(r"\d")
_BULLETS = tuple("•●▪-–")
_LINGERING = 2  # sentences after "In Europe..." that are still about Europe
_RECENT = 2  # years; "founded in 1990" does not date the sentences after it
_SHORTEST_IN_CELL = 30  # characters
_LONGEST_SENTENCE = 1800  # characters


def prose_facts(document: Document, context: Context, tables: Tables) -> Iterator[Fact]:
    texts = [block for block in document.blocks if isinstance(block, Text)]
    reader = _Reader(context, tables.segments, product_numbers(block.text for block in texts), Outline(document))
    read: list[tuple[Fact, UnitNote]] = []
    for block, unit in zip(document.blocks, standing_units(document, context.identity.currency), strict=True):
        try:
            read += [(fact, unit) for text in _texts_of(block) for fact in reader.read(text)]
        except Exception:  # its text can still be searched, and the rest of the file is worth more than its figures
            _log.warning("A paragraph on page %s could not be read", block.place.page, exc_info=True)
    facts = list(scaled(read, tables.largest))
    if tables.decimal_commas:
        facts = [_regrouped(fact) for fact in facts]
    first: dict[tuple[object, ...], Fact] = {}
    for fact in _by_heading(facts, tables.segments):
        whole = replace(fact, scope=Scope.CONSOLIDATED, segment=None) if fact.segment and fact.item else fact
        fact = (
            whole
            if whole is not fact and str(fact.segment) not in fact.quote and tables.anchors.agrees(whole)
            else fact
        )
        if fact.item and fact.basis is not Basis.FORECAST and fact.measure is Measure.STATUTORY and not fact.segment:
            earlier = first.setdefault((fact.item, fact.period.key, fact.aspect, fact.quantity.unit), fact)
            fact = _anchored(fact, tables.anchors, earlier, context)
        yield fact


def _texts_of(block: Text | Table) -> list[Text]:
    """A table's cells may hold whole sentences, as a form's do."""
    if isinstance(block, Text):
        return [block]
    cells = {cell.text: cell for row in block.rows for cell in row.cells if len(cell.text) > _SHORTEST_IN_CELL}
    return [Text(text, cell.place) for text, cell in cells.items() if text.endswith((".", "。"))]


def _regrouped(fact: Fact) -> Fact:
    """Read "1.250" as a thousand and more, in a document with decimal commas. "1,250" is left as English has it."""
    is_dotted = "," not in fact.quantity.as_printed and not fact.forecast
    return replace(fact, quantity=with_decimal_comma(fact.quantity)) if is_dotted else fact


def _by_heading(facts: list[Fact], segments: set[str]) -> Iterator[Fact]:
    """Give a figure the segment of its heading, where the same label also occurs under other headings."""
    named = {title: segment_named(title.rpartition(" — ")[2], segments) for title in {fact.title for fact in facts}}
    told_of: dict[tuple[object, ...], set[str | None]] = defaultdict(set)
    for fact in facts:
        if fact.quantity.unit.dimension is Dimension.MONEY and not (fact.segment or fact.item):
            told_of[fact.label.casefold(), fact.period.key].add(named[fact.title])
    for fact in facts:
        is_shared = len(told_of[fact.label.casefold(), fact.period.key]) > 1
        is_its_own = named[fact.title] and is_shared and not (fact.segment or fact.item)
        yield replace(fact, scope=Scope.SEGMENT, segment=named[fact.title]) if is_its_own else fact


def _anchored(fact: Fact, anchors: Anchors, first: Fact, context: Context) -> Fact:
    """Clear a figure's item where the statements, or its first mention, disagree: it may be a segment's."""
    assert fact.item is not None
    verdict = anchors.agrees(fact)
    if verdict:
        return replace(fact, checked=True)
    should_be_there = fact.item in anchors.items or context.vocabulary.items[fact.item].statement is not None
    if (
        verdict is False
        or not fact.quantity.agrees_with(first.quantity)
        or (context.is_filing and anchors.items and should_be_there)
    ):
        return replace(fact, item=None)
    return fact


def _is_a_table(text: str) -> bool:
    """Whether it is an unrecognised table: too long for a sentence, or nearly so and full of digits."""
    is_dense = len(text) > _LONGEST_SENTENCE / 2 and len(_DIGIT.findall(text)) > len(text) / 8
    return is_dense or len(text) > _LONGEST_SENTENCE


def _has_figures(text: str) -> bool:
    return bool(_DIGIT.search(text) or cue("counted_in_words").search(text))


def _expects(words: str) -> bool:
    return says("expectation", without(words, "verdict"))


class _Reader:
    def __init__(self, context: Context, segments: set[str], products: set[str], outline: Outline) -> None:
        self._context, self._dating, self._segments = context, context.dating, segments
        self._products, self._outline = products, outline
        self._within: list[
            str | None
        ] = []  # for each sentence of the paragraph, the part of the business that it names
        self._usual = self._period = self._headed = context.dating.own or UNDATED
        self._outlook = context.dating.next_period()
        self._heading, self._speaker = "", ""
        self._topic: str | None = None
        self._listing_expectations = False  # after "The company expects:"

    def read(self, block: Text) -> Iterator[Fact]:
        is_entry = block.text.startswith(_BULLETS) or not block.text.endswith(".")
        self._listing_expectations = self._listing_expectations and is_entry
        self._period, self._within = self._headed, []
        self._outline.passes(block)
        if (block.speaker or "") != self._speaker:
            self._speaker, self._topic = block.speaker or "", None
        if block.speaker or _has_figures(block.text):
            for start, end in sentence_spans(block.text):
                yield from self._sentence(" ".join(block.text[start:end].split()), block)
        if block.text.endswith(":") and says("expectation", block.text[-200:]):
            self._listing_expectations = True
        is_heading = block.heading or (len(block.text) < 60 and segment_named(block.text, self._segments))  # in italics
        if is_heading and not block.text.startswith(_BULLETS) and not self._outline.is_furniture(block.text):
            self._under(block.text)
            self._listing_expectations = says("forecast", block.text) and self._dating.is_ahead(self._headed)

    def _under(self, heading: str) -> None:
        said = said_in(heading)
        named = self._dating.resolve(said.mention) if said.years == 1 and not says("several_periods", heading) else None
        if named and self._dating.own and named.instant and named.end == self._context.identity.published:
            named = None  # The day of a call or release is not the period that it reports on.
        # A release puts "Consolidated results" and each segment under "Full year 2022 highlights".
        stays = self._context.identity.kind is Kind.EARNINGS_RELEASE and not self._dating.is_ahead(self._headed)
        self._headed = named or (self._headed if stays else self._usual)
        self._heading, self._topic = heading, segment_named(heading, self._segments)

    def _sentence(self, text: str, block: Text) -> Iterator[Fact]:
        self._within.append(business_named_in(text))
        if block.speaker:
            self._topic = topic_of(text, self._topic)
        if _is_a_table(text) or not (_has_figures(text) or says("forecast", text)) or says("contact", text):
            return
        self._period = self._usual if says("own_period", text) else self._period
        expects = self._listing_expectations or _expects(text)
        view = View.of(text)
        figures = self._figures(view, expects)
        if asides := asides_of(text, figures):
            view = View.of(text, asides)
            figures = self._figures(view, expects)
        # What is expected cannot be for the period that is reported.
        leads = self._listing_expectations or _expects(view.text[: figures[0].start] if figures else text)
        assumed = self._outlook if leads and self._outlook and not self._dating.is_ahead(self._period) else self._period
        named = date_figures(figures, view.text, view.mentions, self._dating, assumed)
        if not self._dating.is_ahead(named):
            is_history = 0 < named.fiscal_year < self._usual.fiscal_year - _RECENT
            self._period = self._period if leads or is_history else named
        elif says("forecast", text) or says("forecast", self._heading) or not block.speaker:
            self._outlook = named if expects else self._outlook
        outside = list(zip(figures, labels_of(figures, view.masked), strict=True))
        described = [(figure, label, view.text) for figure, label in of_the_company(outside, view.text)]
        for at in range(len(asides)):
            described += self._aside(*with_one(text, asides, at), outside, expects, assumed)
        for figure, label, words in described:
            if label.name and not says("superseded", label.name):
                yield from (self._fact(figure, label, period, words, text, block) for period in figure.periods)

    def _figures(self, view: View, expects: bool) -> list[Figure]:
        return figures_of(view.text, view.masked, self._context.identity.currency, expects, self._products)

    def _aside(
        self, view: View, span: Span, outside: list[tuple[Figure, Label]], expects: bool, assumed: Period
    ) -> Iterator[tuple[Figure, Label, str]]:
        """A comparative, or the same amount in another currency, is called what the figure before it is."""
        figures = self._figures(view, expects)
        date_figures(figures, view.text, view.mentions, self._dating, assumed)
        subject, its_label = next((pair for pair in reversed(outside) if pair[0].end <= span[0]), (None, Label()))
        is_dated = any(span[0] < mention.start < span[1] for mention in view.mentions)
        described = list(zip(figures, labels_of(figures, view.masked), strict=True))
        for figure, label in of_the_company(described, view.text):
            if not span[0] < figure.start < span[1]:
                continue
            if subject and not (is_dated or figure.compared):
                figure.periods = subject.periods
            if says("equivalent", view.text[span[0] : figure.start] + view.text[figure.end :]):
                label = replace(its_label, is_part=True)
            elif figure.compared and subject and figure.quantity.unit == subject.quantity.unit:
                figure.aspect, label = subject.aspect, its_label
            yield figure, replace(label, name=label.name.lstrip("(（")), view.text

    def _fact(self, figure: Figure, label: Label, period: Period, text: str, quote: str, block: Text) -> Fact:
        context, quantity = self._context, figure.quantity
        item, segment = subject_of(figure, label, text, context)
        if segment and self._topic == "":
            self._topic = segment
        if item and not segment and not says("whole", label.name):
            lately = next(filter(None, reversed(self._within[-_LINGERING - 1 :])), self._topic)
            segment = self._within[-1] or (lately if item.divisible or item.statement is Statement.INCOME else None)
            item, segment = (None, None) if segment == "" else (item, segment)
        if item and item.dimension is Dimension.PER_SHARE and quantity.unit.dimension is Dimension.MONEY:
            quantity = replace(quantity, unit=Unit(Dimension.PER_SHARE, quantity.unit.currency))
        if context.is_filing and self._dating.is_ahead(period) and period.instant and says("proposed_dividend", text):
            period = self._usual  # the day is that of the meeting or the payment
        is_expected = self._listing_expectations or _expects(text[: figure.start])
        forecast = None
        if (is_expected and not figure.compared) or self._dating.is_ahead(period):
            forecast = Forecast(context.author, context.identity.published)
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
            quote=quote,
            item=item.key if item else None,
            section=label.context,
            title=self._outline.over(self._heading),
            scope=Scope.SEGMENT if segment else Scope.CONSOLIDATED,
            segment=segment,
            basis=Basis.FORECAST if forecast else Basis.REPORTED,
            forecast=forecast,
            measure=Measure.CONSTANT_CURRENCY if figure.constant_currency else measure_of(label.name),
            standard=context.identity.standard,
            form=Form.PROSE,
            aspect=figure.aspect,
        )
