"""Find the figures that sentences state, with the words and the period that each is attached to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from finance.facts import Aspect, Basis, Fact, Forecast, Form, Measure, Scope
from finance.period_text import find_periods
from finance.periods import Period, PeriodMention
from finance.quantities import Dimension, Quantity, Unit
from finance.quantity_text import QuantityMention, find_quantities
from finance.sentences import sentence_spans
from finance.vocabulary import LineItem
from ingest.cues import cue, measure_of, says, without
from ingest.dating import UNDATED, said_in
from ingest.document import Document, Text
from ingest.setting import Setting
from ingest.tables.agreement import Anchors
from ingest.tables.lines import name_in

_DIGIT = re.compile(r"\d")
_COUNTED = re.compile(r"\s*([^\s\d.,;:()，。；、（）][^\s,;:()，。；、（）]*(?: [^\s,;:()]+){0,4})")
_LISTED = re.compile(r"[\s,、/和及与]*(?:and)?\s*")
_LONGEST_SENTENCE = 900  # beyond this it is a table that was not recognised
_RATES = (Dimension.PERCENT, Dimension.POINTS)


@dataclass(slots=True)
class _Figure:
    quantity: Quantity
    start: int
    end: int
    high: Quantity | None = None
    label: str = ""
    aspect: Aspect = Aspect.LEVEL
    listed: bool = False  # one of "$4.0 billion, $3.9 billion and $3.5 billion"
    compared: bool = False  # the figure after "compared with"
    period: Period | None = None


def prose_facts(document: Document, setting: Setting, anchors: Anchors) -> Iterator[Fact]:
    heading = ""
    for block in document.blocks:
        if not isinstance(block, Text):
            continue
        carried: Period | None = None
        for start, end in sentence_spans(block.text) if _DIGIT.search(block.text) else ():
            text = block.text[start:end]
            if len(text) < _LONGEST_SENTENCE and _DIGIT.search(text):
                sentence = _Sentence(text, setting, carried)
                carried = sentence.period
                yield from (_anchored(fact, stated, anchors) for fact, stated in sentence.facts(block, heading))
        if block.heading:
            heading = block.text


def _anchored(fact: Fact, period_stated: bool, anchors: Anchors) -> Fact:
    """ "Net sales rose to $4 billion" is as often said of a segment. Where statements can tell, they decide."""
    if fact.item not in anchors.items or fact.basis is Basis.FORECAST or fact.measure is not Measure.STATUTORY:
        return fact
    agrees = anchors.agrees(fact)
    return replace(fact, checked=True) if agrees else replace(fact, item=None)


class _Sentence:
    def __init__(self, text: str, setting: Setting, carried: Period | None) -> None:
        self._text, self._setting, self._dating = text, setting, setting.dating
        self._figures = _figures(find_quantities(text, setting.identity.currency))
        self._periods = self._dated(find_periods(text), carried)
        self._label()
        self._date()
        said = {period.key: period for _, period in self._periods}
        self.period = max(said.values(), key=lambda period: period.end) if said else carried
        self._fallback = None if said else carried

    def facts(self, block: Text, heading: str) -> Iterator[tuple[Fact, bool]]:
        for figure in self._figures:
            if figure.label and (figure.period or (not figure.listed and not figure.compared)):
                yield self._fact(figure, block, heading), figure.period is not None

    def _dated(self, mentions: list[PeriodMention], carried: Period | None) -> list[tuple[PeriodMention, Period]]:
        context = carried or self._dating.own
        year = next((mention.year for mention in mentions if mention.year), context and context.fiscal_year)
        dated = []
        for mention in mentions:
            whole = mention if mention.year else replace(mention, year=year)
            if mention.until and says("respectively", self._text):
                dated += [(mention, period) for period in self._dating.calendar.expand(whole)]
            elif period := self._dating.resolve(whole if whole.day == 1 else whole.until or whole):
                dated.append((mention, period))
        return dated

    def _label(self) -> None:
        earlier: _Figure | None = None
        for figure in self._figures:
            before = self._text[earlier.end if earlier else 0 : figure.start]
            figure.listed = bool(earlier and _LISTED.fullmatch(before))
            clause = cue("clause_break").split(before)[-1] if not figure.listed else ""
            words = _trimmed(without(said_in(clause).rest, "rise", "fall"))
            figure.compared = bool(earlier and says("comparing", before[-30:]))
            moves = (says("rise", clause[-40:]) or says("fall", clause[-40:])) and not says("reaching", clause[-30:])
            follows_move = earlier and earlier.aspect is Aspect.CHANGE and (figure.listed or clause.strip() == "or")
            if moves or follows_move or _moves_after(self._text[figure.end : figure.end + 12]):
                figure.aspect = Aspect.CHANGE
                falls = says("fall", clause) or (
                    follows_move and earlier and earlier.quantity.value < 0 and not says("respectively", self._text)
                )
                if (falls or says("fall", self._text[figure.end : figure.end + 12])) and figure.quantity.value > 0:
                    figure.quantity = figure.quantity.negated()
            figure.label = self._words_of(
                figure, words or (earlier.label if earlier else _trimmed(said_in(before).rest))
            )
            if figure.listed and earlier:
                earlier.listed = True
            earlier = figure

    def _words_of(self, figure: _Figure, subject: str) -> str:
        """A count is of the words that follow it, and without them it is no figure."""
        if figure.quantity.unit.dimension is not Dimension.NUMBER:
            return subject[-160:]
        counted = _COUNTED.match(self._text, figure.end)
        noun = (
            _trimmed(re.split(rf"\s(?:{cue('linking').pattern})\s(?!part)", f"{counted[1]} ", maxsplit=1)[0])
            if counted
            else ""
        )
        if noun:
            return f"{subject[-100:]} {noun}".strip()
        return subject[-160:] if figure.listed or figure.quantity.step != 1 or abs(figure.quantity.value) > 999 else ""

    def _date(self) -> None:
        runs: list[list[_Figure]] = []
        for figure in self._figures:
            joined = runs and _LISTED.fullmatch(self._text[runs[-1][-1].end : figure.start])
            runs[-1:] = [*runs[-1:], [figure]] if not joined else [[*runs[-1], figure]]
        for position, run in enumerate(runs):
            limit = runs[position + 1][0].start if position + 1 < len(runs) else len(self._text)
            if len(run) > 1:
                self._date_list(run)
            else:
                run[0].period = self._period_of(run[0], limit, runs[position - 1][-1] if position else None)

    def _date_list(self, run: list[_Figure]) -> None:
        after = [period for mention, period in self._periods if mention.start >= run[-1].end]
        before = [period for mention, period in self._periods if mention.end <= run[0].start]
        periods = next((found for found in (after[: len(run)], before[-len(run) :]) if len(found) == len(run)), [])
        if len({period.key for period in periods}) == len(run):
            for figure, period in zip(run, periods, strict=True):
                figure.period = period

    def _period_of(self, figure: _Figure, limit: int, earlier: _Figure | None) -> Period | None:
        """The period that follows within its clause, else the last one before it that is not a comparison's."""
        for mention, period in self._periods:
            gap = self._text[figure.end : mention.start]
            is_own = len(gap) < 70 and not cue("clause_break").search(gap) and not says("against", gap)
            if figure.end <= mention.start < limit and is_own and gap.isascii():
                return period
        if figure.compared or (earlier and says("before", self._text[earlier.end : figure.start])):
            base = next((one.period for one in self._figures if one.period), None)
            is_last_year = says("year_before", self._text[earlier.end if earlier else 0 : limit])
            figure.compared = True
            return base.year_earlier() if base and is_last_year else None
        for mention, period in reversed(self._periods):
            if mention.end <= figure.start and not says(
                "against", self._text[max(mention.start - 24, 0) : mention.start]
            ):
                taken = earlier and earlier.compared and earlier.period == period
                if not taken:
                    return period
        later = {
            period.key: period
            for mention, period in self._periods
            if not says("against", self._text[max(mention.start - 24, 0) : mention.start])
        }
        return next(iter(later.values())) if len(later) == 1 and figure.aspect is Aspect.CHANGE else None

    def _fact(self, figure: _Figure, block: Text, heading: str) -> Fact:
        dating, quantity = self._dating, figure.quantity
        item = self._item(figure)
        if item and item.dimension is Dimension.PER_SHARE and quantity.unit.dimension is Dimension.MONEY:
            quantity = replace(quantity, unit=Unit(Dimension.PER_SHARE, quantity.unit.currency))
        period = figure.period or self._fallback or dating.own or UNDATED
        period = dating.fitted(period, item.balance) if item else period
        is_forecast = says("expectation", self._text[: figure.start]) or dating.is_ahead(period)
        forecast = Forecast(self._setting.author, self._setting.identity.published) if is_forecast else None
        if figure.high:
            low, high = sorted((quantity.value, figure.high.value.copy_sign(quantity.value)))
            quantity = replace(quantity, value=(low + high) / 2, as_printed=self._text[figure.start : figure.end])
            forecast = forecast and replace(forecast, low=low, high=high)
        return Fact(
            label=figure.label,
            quantity=quantity,
            period=period,
            place=block.place,
            quote=self._text,
            item=item.key if item and (forecast or not figure.high) else None,
            title=heading,
            scope=Scope.PARENT if says("parent", figure.label) else Scope.CONSOLIDATED,
            basis=Basis.FORECAST if forecast else Basis.REPORTED,
            forecast=forecast,
            measure=measure_of(figure.label),
            standard=self._setting.identity.standard,
            form=Form.PROSE,
            aspect=figure.aspect,
        )

    def _item(self, figure: _Figure) -> LineItem | None:
        dimension = figure.quantity.unit.dimension
        company = self._setting.identity.company
        words = figure.label
        for name in (company.name, *company.short_names) if company else ():
            words = words.replace(name, " ")
        naming = name_in(self._setting.vocabulary, _subject(words), percent=dimension in _RATES)
        if naming is None or says("bound", self._text[max(figure.start - 12, 0) : figure.start]):
            return None
        wanted = naming.item.dimension
        fits = dimension is wanted or (wanted, dimension) == (Dimension.PER_SHARE, Dimension.MONEY)
        return naming.item if fits or (figure.aspect is Aspect.CHANGE and dimension in _RATES) else None


def _figures(mentions: list[QuantityMention]) -> list[_Figure]:
    figures: list[_Figure] = []
    for mention in mentions:
        if mention.range_end and figures:
            figures[-1].high, figures[-1].end = mention.quantity, mention.end
        elif not mention.in_words:
            figures.append(_Figure(mention.quantity, mention.start, mention.end))
    return figures


def _moves_after(text: str) -> bool:
    """ "a 5% increase"."""
    return bool(re.match(r" (?:increase|decrease|decline|growth|higher|lower)", text))


def _trimmed(words: str) -> str:
    """Without the words that only link a subject to its figure."""
    edge = rf"(?:[\s,(（“”\"+-]|{cue('linking').pattern})+"
    return re.sub(rf"^{edge}|{edge}$", "", words, flags=re.I | re.A)


def _subject(words: str) -> str:
    return _trimmed(re.sub(rf"^(?:\s|{cue('subject_lead').pattern})+", "", words, flags=re.I | re.A))
