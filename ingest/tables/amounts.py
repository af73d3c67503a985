"""Give each cell its unit and scale."""

from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from finance.facts import Aspect
from finance.language import HAN
from finance.quantities import MONETARY, PERCENT, RATES, Dimension, Quantity
from finance.units import UnitNote, read_unit
from finance.vocabulary import LineItem
from ingest.cues import cue, says
from ingest.tables.columns import Column
from ingest.tables.grid import Line
from ingest.tables.schedules import Schedule

_CENT = Decimal("0.01")


class Amounts:
    """The nearest statement of a unit wins: the cell's, then its row's, its column's, its table's, the document's."""

    def __init__(self, schedule: Schedule, currency: str | None) -> None:
        self._schedule, self._currency = schedule, currency
        lines = schedule.panel.lines
        cells = [value for line in lines for value in line.values.values()]
        self._signed = next((cell.unit.currency for cell in cells if cell.unit.currency), None)
        self._cents_are_per_share = _cents_are_per_share(schedule, cells)
        self._of_shares = says("shareholding", schedule.title)
        self._rows = {line.number: _row_note(line, currency) for line in lines}
        self._columns = {
            column.index: replace(column.unit.over(schedule.unit), dimension=None) for column in schedule.header.columns
        }
        counted = {line.number for line in lines if says("share_count", line.label)}
        self._share_lines = {part for one in schedule.sums.found if one.total in counted for part in one.parts}
        columns = schedule.header.columns
        is_valued = any(says("worth_column", column.text) for column in columns)
        self._share_columns = {column.index for column in columns if is_valued and says("share_column", column.text)}
        self._all_shares = not self._signed and says("share_table", schedule.title)
        self._rates = _unmarked_rates(lines)

    def of(self, line: Line, column: Column, item: LineItem | None) -> tuple[Quantity, str]:
        """The quantity in base units, and the unit as printed."""
        cell, own = line.values[column.index], self._rows[line.number]
        note = own.over(self._columns[column.index]) if own else self._columns[column.index]
        dimension = self._dimension(line, column, item, own)
        if dimension is Dimension.NUMBER:
            note = own if own.scale else column.unit if column.name else UnitNote()
        elif not note.scale and (self._signed or item or HAN.search(line.label)):  # Chinese tables print no signs
            note = note.over(self._schedule.caption.standing_unit)
        currency = note.currency or self._signed
        if dimension is None and (currency or item or (note.scale and self._currency) or self._in_yuan(line, cell)):
            dimension = Dimension.MONEY
        currency = (currency or self._currency) if dimension in MONETARY else None
        applied = UnitNote(currency, note.scale, dimension, note.exceptions, note.share_scale)
        quantity = applied.apply(cell)
        is_bare_price = dimension is Dimension.PER_SHARE and not cell.unit.currency
        if is_bare_price and any(says("hundredths", text) for text in (line.label, line.heading, column.text)):
            quantity = quantity.scaled(_CENT)
        return quantity, note.printed

    def _in_yuan(self, line: Line, cell: Quantity) -> bool:
        """Chinese accounts are kept to the fen, and their notes often leave the unit out."""
        return cell.step == _CENT and abs(cell.value) >= 1000 and bool(HAN.search(line.label)) and not self._of_shares

    def _dimension(self, line: Line, column: Column, item: LineItem | None, own: UnitNote) -> Dimension | None:
        """None for an amount of money, or where nothing says what it is."""
        cell = line.values[column.index]
        if not cell.unit.currency:
            if column.unit.dimension in RATES:
                return column.unit.dimension
            is_unmarked = (line.number, column.index) in self._rates and not (own or says("count", line.label))
            if is_unmarked or column.aspect is Aspect.SHARE:
                return Dimension.PERCENT
        is_capital = item and item.dimension is Dimension.SHARES and HAN.search(line.label) and not own
        if is_capital and self._columns[column.index].currency:
            return None  # under "单位：千元", 股份总数 is what the shares are worth at par
        if item and item.dimension is not Dimension.MONEY:
            return item.dimension
        if own.dimension and own.dimension is not Dimension.PER_SHARE and not cell.unit.currency:
            return own.dimension
        return self._worded(line, column, may_count=not (item or cell.unit.currency))

    def _worded(self, line: Line, column: Column, may_count: bool) -> Dimension | None:
        cell = line.values[column.index]
        if self._all_shares or (
            may_count and (line.number in self._share_lines or column.index in self._share_columns)
        ):
            return Dimension.SHARES
        for text in (column.name, line.label, line.heading):
            if may_count and says("share_count", text):
                return Dimension.SHARES
            if (
                (cell.step <= _CENT or says("hundredths", text))
                and says("per_share", text)
                and not says("unit_note", text)
            ):
                return Dimension.PER_SHARE
            if may_count and says("count", text):
                return Dimension.NUMBER
        if self._cents_are_per_share and 0 < cell.step <= _CENT and abs(cell.value) < 1000:
            return Dimension.PER_SHARE
        return (column.unit.dimension or self._schedule.unit.dimension) if may_count else None


def _row_note(line: Line, currency: str | None) -> UnitNote:
    note = _note_in(line.label, currency).over(read_unit(line.unit, currency))
    for text in reversed(line.sections):
        note = note.over(replace(_note_in(text, currency), dimension=None))
    return note


def _note_in(label: str, currency: str | None) -> UnitNote:
    """ "Sales (millions)" states a unit, and "$500 million notes" does not."""
    stated = cue("states_unit").search(label)
    return read_unit(stated[0], currency) if stated else UnitNote()


def _cents_are_per_share(schedule: Schedule, cells: list[Quantity]) -> bool:
    """The few cells with cents under "except per share", or all those of a table that explains earnings per share."""
    if sum(0 < cell.step <= _CENT for cell in cells) * 2 <= sum(bool(cell.step) for cell in cells):
        return Dimension.PER_SHARE in schedule.unit.exceptions
    ends = (schedule.panel.lines[0], schedule.panel.lines[-1])
    return all(abs(cell.value) < 100 for cell in cells) and all(says("per_share", line.label) for line in ends)


def _unmarked_rates(lines: list[Line]) -> set[tuple[int, int]]:
    """The cells of a section whose percent sign is printed only on its first line, or only on its total."""
    rates: set[tuple[int, int]] = set()
    for column in {column for line in lines for column in line.values}:
        present = [line for line in lines if column in line.values]
        leading: Quantity | None = None
        for _, group in groupby(present, key=lambda line: line.sections):
            section = list(group)
            cells = [line.values[column] for line in section]
            first = next((cell for cell in cells if cell.step or cell.unit == PERCENT), None)
            is_closed = section[-1].sections and cells[-1].unit == PERCENT and says("total", section[-1].label)
            if first and first.unit == PERCENT:
                # A sign on the second line too means that every rate has its own.
                leading = None if cells[0] is first and cells[1:2] and cells[1].unit == PERCENT else first
            elif is_closed and all(_is_like(cell, cells[-1]) for cell in cells[:-1]):
                leading = cells[-1]
            for line, cell in zip(section, cells, strict=True):
                if leading and _is_like(cell, leading):
                    rates.add((line.number, column))
                elif cell.unit != PERCENT:
                    leading = None
    return rates


def _is_like(cell: Quantity, rate: Quantity) -> bool:
    same_decimals = cell.step == rate.step or not (cell.step and rate.step)
    return cell.unit.dimension is Dimension.NUMBER and same_decimals and abs(cell.value) < 1000
