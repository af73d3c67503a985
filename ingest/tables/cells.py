"""Make a fact of each cell, from what its line, its column and its table say."""

from collections.abc import Iterator
from dataclasses import replace

from finance.facts import Aspect, Basis, Fact, Forecast, Measure, Scope, Statement
from finance.language import HAN
from finance.periods import Part, Period
from finance.quantities import RATES, Dimension, Quantity
from finance.sources import Kind
from finance.vocabulary import LineItem
from ingest.context import Context
from ingest.cues import basis_of, content_words, measure_of, says
from ingest.dating import UNDATED, said_in
from ingest.naming import name_in
from ingest.tables.amounts import Amounts
from ingest.tables.arithmetic import change_holds
from ingest.tables.columns import Column
from ingest.tables.lines import Meaning, read_lines
from ingest.tables.schedules import Schedule
from ingest.tables.segments import mark_segments
from ingest.tables.timing import Timing


def facts_of(schedule: Schedule, context: Context) -> list[Fact]:
    is_index = any(says("identifier", text) for text in (schedule.panel.corner, *schedule.caption.titles[-1:]))
    is_index = is_index and not (schedule.unit or schedule.kind)
    return [] if is_index else list(_Cells(schedule, context).facts())


class _Cells:
    def __init__(self, schedule: Schedule, context: Context) -> None:
        self._schedule, self._context, self._dating = schedule, context, context.dating
        self._meanings = read_lines(schedule, context.vocabulary)
        mark_segments(self._meanings, schedule, context.vocabulary)
        self._amounts = Amounts(schedule, context.identity.currency)
        self._timing = Timing(schedule, self._meanings, context.dating)
        self._checked, self._title, self._names = schedule.sums.checked, schedule.title, schedule.names
        self._column_items = {column.index: self._column_item(column) for column in schedule.header.columns}
        lines = schedule.panel.lines
        self._reconciles = any(says(name, line.label) for line in lines for name in ("statutory", "adjusted"))
        self._has_shares = any(says("share", text) for text in (self._title, *(line.section for line in lines))) or any(
            value.value == 100 for line in lines for value in line.values.values()
        )

    def facts(self) -> Iterator[Fact]:
        for meaning in self._meanings:
            line, quote = meaning.line, meaning.line.quote
            columns = [column for column in self._schedule.header.columns if column.index in line.values]
            confirmed = self._confirmed_by_changes(meaning, columns)
            for column in columns if not says("identifier", meaning.label) else ():
                if line.values[column.index].step or self._dash_is_zero(meaning, column):
                    fact = self._fact(meaning, column, quote, column.index in confirmed)
                    if fact.forecast or column.index not in line.spreads:
                        yield fact

    def _column_item(self, column: Column) -> LineItem | None:
        if not column.name or self._schedule.statement:
            return None
        naming = name_in(self._context.vocabulary, column.name, percent=column.unit.dimension is Dimension.PERCENT)
        return naming.item if naming else None

    def _dash_is_zero(self, meaning: Meaning, column: Column) -> bool:
        """Whether a dash means zero. For ratios and in Chinese it may mean "not given", so a sum must confirm it."""
        is_amount = not HAN.search(meaning.label) and (not meaning.item or meaning.item.dimension is Dimension.MONEY)
        is_heading = meaning.label.endswith(":") and not any(value.step for value in meaning.line.values.values())
        return column.aspect is Aspect.LEVEL and not is_heading and (is_amount or meaning.line.number in self._checked)

    def _confirmed_by_changes(self, meaning: Meaning, columns: list[Column]) -> set[int]:
        confirmed: set[int] = set()
        for column in columns:
            if column.compares and all(one.index in meaning.line.values for one in column.compares):
                trio = (column, *column.compares)
                if change_holds(*(self._amounts.of(meaning.line, one, meaning.item)[0] for one in trio)):
                    confirmed.update(one.index for one in trio)
        return confirmed

    def _fact(self, meaning: Meaning, column: Column, quote: str, confirmed: bool) -> Fact:
        schedule, line = self._schedule, meaning.line
        item, segment = self._subject(meaning, column)
        quantity, printed_unit = self._amounts.of(line, column, item)
        item, aspect = self._aspect(meaning, column, item, quantity)
        period = self._timing.fitted(self._timing.of(meaning, column), item)
        forecast = self._forecast(meaning, column, period, quantity)
        if forecast and self._timing.is_assumed(period, column):  # what is expected is not for the period reported
            period = (self._dating.next_period() if period.part is Part.YEAR else None) or UNDATED
        scope = Scope.SEGMENT if segment else Scope.CONSOLIDATED
        if schedule.scope is Scope.PARENT or column.is_parent:
            # A part of the parent is neither the parent's total nor the group's segment.
            item, segment, scope = None if segment else item, None, Scope.PARENT
        says_only_when = item and column.name and not said_in(meaning.label).rest
        return Fact(
            label=column.name if says_only_when else f"{meaning.label} {line.translation}".strip(),
            quantity=quantity,
            period=period,
            place=line.row.cells[column.index].place,
            quote=quote,
            item=item.key if item else None,
            section=meaning.section,
            column=column.text,
            title=self._title,
            table=schedule.number,
            row=line.number,
            printed_unit=printed_unit,
            statement=schedule.statement,
            scope=scope,
            segment=segment,
            basis=Basis.FORECAST if forecast else basis_of(column.own),
            forecast=forecast,
            measure=self._measure(meaning, column),
            standard=self._context.identity.standard,
            aspect=aspect,
            checked=confirmed or (line.number in self._checked and column.aspect is Aspect.LEVEL),
        )

    def _subject(self, meaning: Meaning, column: Column) -> tuple[LineItem | None, str | None]:
        """The line item and the segment, either of which may be in the line or in the column."""
        if column.is_parent or not content_words(column.name, "whole", "parent"):
            return meaning.item, meaning.segment
        if across := self._column_items[column.index]:
            if meaning.whole:
                return across, None
            is_part = across.divisible and not self._reconciles and (meaning.item is None or meaning.segment)
            return (across, meaning.label) if is_part else (None, None)
        if meaning.item and meaning.item.divisible and self._schedule.statement is not Statement.EQUITY:
            return meaning.item, " ".join(filter(None, (column.name, meaning.segment)))
        return None, None

    def _aspect(
        self, meaning: Meaning, column: Column, item: LineItem | None, quantity: Quantity
    ) -> tuple[LineItem | None, Aspect]:
        """Whether the cell is a level, a change or a share. Its item is cleared if it is none, as an average is."""
        aspect = column.aspect if column.aspect is not Aspect.LEVEL else meaning.aspect
        if item is None:
            return None, aspect
        is_sequential = aspect is Aspect.CHANGE and says("sequential", f"{column.text} {meaning.label}")
        if is_sequential or (item.balance and says("average", f"{column.text} {meaning.section}")):
            return None, aspect
        if aspect is not Aspect.LEVEL or quantity.unit.dimension is item.dimension:
            return item, aspect
        if quantity.unit.dimension not in RATES:
            return None, aspect
        if any(says("change", text) for text in (meaning.section, meaning.label, *self._names)):
            return item, Aspect.CHANGE
        return (item, Aspect.SHARE) if self._has_shares else (None, aspect)

    def _measure(self, meaning: Meaning, column: Column) -> Measure:
        if self._schedule.statement:
            return measure_of(meaning.label)
        around = (self._schedule.header.common, self._schedule.panel.corner)
        return measure_of(meaning.label, column.own, *reversed(meaning.line.sections), *around)

    def _forecast(self, meaning: Meaning, column: Column, period: Period, quantity: Quantity) -> Forecast | None:
        marked = any(said.mention and said.mention.forecast for said in (column.said, said_in(meaning.label)))
        titled = not column.period and any(says("forecast", text) for text in self._names)
        is_counted = self._context.identity.kind is Kind.ANNUAL_REPORT and self._dating.is_a_later_count(period)
        is_ahead = self._dating.is_ahead(period) and not is_counted
        if not (marked or titled or is_ahead or says("forecast", column.text)):
            return None
        forecast = Forecast(self._context.author, self._context.identity.published)
        if spread := meaning.line.spreads.get(column.index):
            spread *= quantity.step / meaning.line.values[column.index].step
            return replace(forecast, low=quantity.value - spread, high=quantity.value + spread)
        return forecast
