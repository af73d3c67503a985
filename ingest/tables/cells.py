"""Make a fact of each cell, from what its line, its column and its table say."""

from collections.abc import Iterator

from finance.facts import Aspect, Basis, Fact, Forecast, Measure, Scope, Statement
from finance.language import HAN
from finance.periods import Period
from finance.quantities import Dimension
from finance.vocabulary import LineItem
from ingest.cues import basis_of, measure_of, says, substance
from ingest.dating import UNDATED, said_in
from ingest.setting import Setting
from ingest.tables.amounts import Amounts
from ingest.tables.arithmetic import change_holds
from ingest.tables.columns import Column
from ingest.tables.lines import Meaning, name_in, read_lines
from ingest.tables.schedules import Schedule

_RATES = (Dimension.PERCENT, Dimension.POINTS)


class Cells:
    def __init__(self, schedule: Schedule, setting: Setting) -> None:
        self._schedule, self._setting, self._dating = schedule, setting, setting.dating
        self._amounts = Amounts(schedule, setting.identity.currency)
        self._checked = schedule.sums.checked
        self._title, self._names = schedule.title, schedule.names
        self._column_items = {column.index: self._column_item(column) for column in schedule.header.columns}
        self._has_shares = says("share", self._title) or any(
            says("share", line.section) or any(value.value == 100 for value in line.values.values())
            for line in schedule.panel.lines
        )
        self._reconciles = any(says("statutory", line.label) for line in schedule.panel.lines)
        self._forecasts = any(says("forecast", text) for text in self._names)

    def facts(self) -> Iterator[Fact]:
        if (
            any(says("identifier", text) for text in (self._schedule.panel.corner, *self._schedule.caption.titles[-1:]))
            and not self._schedule.unit
        ):
            return
        for meaning in read_lines(self._schedule, self._setting.vocabulary, self._dating):
            if says("identifier", meaning.label):
                continue
            quote = meaning.line.quote
            columns = [column for column in self._schedule.header.columns if column.index in meaning.line.values]
            confirmed = self._confirmed_by_changes(meaning, columns)
            for column in columns:
                if meaning.line.values[column.index].step or self._dash_is_zero(meaning, column):
                    yield self._fact(meaning, column, quote, column.index in confirmed)

    def _dash_is_zero(self, meaning: Meaning, column: Column) -> bool:
        """Chinese reports, and ratios anywhere, also print a dash for "not given". A sum settles which it is."""
        is_amount = not HAN.search(meaning.label) and (not meaning.item or meaning.item.dimension is Dimension.MONEY)
        return column.aspect is Aspect.LEVEL and (is_amount or meaning.line.number in self._checked)

    def _column_item(self, column: Column) -> LineItem | None:
        if not column.name or self._schedule.statement:
            return None
        naming = name_in(self._setting.vocabulary, column.name, percent=column.unit.dimension is Dimension.PERCENT)
        return naming.item if naming else None

    def _confirmed_by_changes(self, meaning: Meaning, columns: list[Column]) -> set[int]:
        confirmed: set[int] = set()
        for column in columns:
            if column.compares and all(one in columns for one in column.compares):
                trio = (column, *column.compares)
                if change_holds(*(self._amounts.of(meaning.line, one, meaning.item)[0] for one in trio)):
                    confirmed.update(one.index for one in trio)
        return confirmed

    def _fact(self, meaning: Meaning, column: Column, quote: str, confirmed: bool) -> Fact:
        schedule, line = self._schedule, meaning.line
        item, segment = self._subject(meaning, column)
        quantity, printed_unit = self._amounts.of(line, column, item)
        aspect = column.aspect if column.aspect is not Aspect.LEVEL else meaning.aspect
        if aspect is Aspect.LEVEL and item and item.dimension not in _RATES and quantity.unit.dimension in _RATES:
            changes = any(says("change", text) for text in (meaning.section, meaning.label, *self._names))
            aspect = Aspect.CHANGE if changes else Aspect.SHARE
            item = item if changes or self._has_shares else None
        elif aspect is Aspect.LEVEL and item and quantity.unit.dimension is not item.dimension:
            item = None
        if aspect is Aspect.CHANGE and says("sequential", f"{column.text} {meaning.label}"):
            item = None
        if item and item.balance and any(says("average", text) for text in (column.text, meaning.section)):
            item = None
        period = self._period(meaning, column, item)
        ahead = self._is_forecast(meaning, column, period)
        parent = schedule.scope is Scope.PARENT or says("parent", column.name)
        if parent and segment:  # a part of the parent is neither the parent's total nor the group's segment
            item, segment = None, None
        return Fact(
            label=meaning.label,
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
            scope=Scope.SEGMENT if segment else Scope.PARENT if parent else Scope.CONSOLIDATED,
            segment=segment,
            basis=Basis.FORECAST if ahead else basis_of(column.text),
            forecast=Forecast(self._setting.author, self._setting.identity.published) if ahead else None,
            measure=self._measure(meaning, column),
            standard=self._setting.identity.standard,
            aspect=aspect,
            checked=confirmed or (line.number in self._checked and column.aspect is Aspect.LEVEL),
        )

    def _subject(self, meaning: Meaning, column: Column) -> tuple[LineItem | None, str | None]:
        """The line item and the segment, either of which may be in the line or in the column."""
        if not substance(column.name, "whole", "parent"):
            return meaning.item, meaning.segment
        if across := self._column_items[column.index]:
            if meaning.whole:
                return across, None
            is_part = across.divisible and not self._reconciles
            return (across, meaning.label) if is_part and (meaning.item is None or meaning.segment) else (None, None)
        if meaning.item and meaning.item.divisible and self._schedule.statement is not Statement.EQUITY:
            return meaning.item, " ".join(filter(None, (column.name, meaning.segment)))
        return None, None

    def _measure(self, meaning: Meaning, column: Column) -> Measure:
        if self._schedule.statement:
            return measure_of(meaning.label)
        panel = self._schedule.panel
        return measure_of(meaning.label, column.text, *reversed(meaning.line.sections), panel.corner)

    def _period(self, meaning: Meaning, column: Column, item: LineItem | None) -> Period:
        period = self._printed_period(meaning, column) or self._dating.own or UNDATED
        if item:
            return self._dating.fitted(period, item.balance)
        if self._schedule.kind:
            return self._dating.fitted(period, self._schedule.kind is Statement.BALANCE)
        return period

    def _printed_period(self, meaning: Meaning, column: Column) -> Period | None:
        dating, when = self._dating, self._schedule.header.when
        row = said_in(meaning.label)
        if row.years > 1 and not (row.mention and row.mention.day):
            row = said_in("")
        in_row = row.mention if meaning.whole or says("balance_row", meaning.label) else None
        in_sections = [
            said.mention for said in map(said_in, reversed(meaning.line.sections)) if said.mention and said.years < 2
        ]
        if column.said.years or column.said.relative:
            # "2019 | 2018" over rows that say "First quarter", or under "Three months ended June 30".
            finer = [one for one in (in_row, *in_sections) if one and not one.year and (one.part or one.months)]
            return (
                dating.resolve(*finer[:1], column.said.mention)
                if finer and column.said.years and not (column.said.mention and column.said.mention.month)
                else column.period
            )
        if in_row or in_sections:
            own = column.said.mention
            nearest = [own, in_row] if own and (own.part or own.months) else [in_row, own]
            if period := (meaning.period if not in_row else None) or dating.resolve(*nearest, *in_sections, *when):
                return period
        relative = (
            dating.relative(row.relative)
            if row.relative and (meaning.whole or says("balance_row", meaning.label))
            else None
        )
        return meaning.period or relative or column.period or dating.resolve(*when[:1]) or dating.resolve(*when)

    def _is_forecast(self, meaning: Meaning, column: Column, period: Period) -> bool:
        marked = any(said.mention and said.mention.forecast for said in (column.said, said_in(meaning.label)))
        untimed = self._forecasts and self._dating.horizon is None and not column.said.years
        return marked or says("forecast", column.text) or self._dating.is_ahead(period) or untimed
