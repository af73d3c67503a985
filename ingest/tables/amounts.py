"""Give each cell its unit and scale."""

from dataclasses import replace
from decimal import Decimal

from finance.facts import Aspect
from finance.language import HAN
from finance.quantities import Dimension, Quantity
from finance.units import UnitNote, read_unit
from finance.vocabulary import LineItem
from ingest.cues import cue, says
from ingest.tables.columns import Column
from ingest.tables.grid import Line
from ingest.tables.schedules import Schedule

_CENT = Decimal("0.01")
_PRICES = (Dimension.MONEY, Dimension.PER_SHARE)


class Amounts:
    """The nearest statement of a unit wins: the cell's, then its row's, its column's, its table's, the document's."""

    def __init__(self, schedule: Schedule, currency: str | None) -> None:
        self._schedule, self._currency = schedule, currency
        cells = [value for line in schedule.panel.lines for value in line.values.values()]
        self._signed = next((cell.unit.currency for cell in cells if cell.unit.currency), None)
        self._cents_are_per_share = _cents_are_per_share(schedule, cells)
        self._notes = {line.number: self._row_note(line) for line in schedule.panel.lines}
        counted = {line.number for line in schedule.panel.lines if says("share_count", line.label)}
        self._share_lines = {part for one in schedule.sums.found if one.total in counted for part in one.parts}
        self._rates = _unmarked_rates(schedule.panel.lines)

    def of(self, line: Line, column: Column, item: LineItem | None) -> tuple[Quantity, str]:
        """The quantity in base units, and the unit as printed."""
        cell = line.values[column.index]
        own = self._notes[line.number]
        note = own.over(replace(column.unit, dimension=None)).over(replace(self._schedule.unit, dimension=None))
        dimension = self._dimension(line, column, item, own)
        if dimension is Dimension.NUMBER:
            note = own if own.scale else column.unit if column.name else UnitNote()
        elif not note.scale and (self._signed or item or HAN.search(line.label)):  # Chinese tables print no signs
            note = note.over(self._schedule.caption.standing_unit)
        currency = note.currency or self._signed
        in_yuan = (
            cell.step == _CENT
            and abs(cell.value) >= 1000
            and HAN.search(line.label)
            and "股" not in self._schedule.title
        )
        if dimension is None and (
            in_yuan or currency or (item and item.dimension is Dimension.MONEY) or (note.scale and self._currency)
        ):
            dimension = Dimension.MONEY
        currency = (currency or self._currency) if dimension in _PRICES else None
        return replace(note, dimension=dimension, currency=currency).apply(cell), note.printed

    def _row_note(self, line: Line) -> UnitNote:
        note = _note_in(line.label, self._currency).over(read_unit(line.unit, self._currency))
        for text in reversed(line.sections):
            note = note.over(replace(_note_in(text, self._currency), dimension=None))
        return note

    def _dimension(self, line: Line, column: Column, item: LineItem | None, own: UnitNote) -> Dimension | None:
        cell = line.values[column.index]
        marked = bool(cell.unit.currency)
        if column.unit.dimension in (Dimension.PERCENT, Dimension.POINTS) and not marked:
            return column.unit.dimension
        unmarked = (line.number, column.index) in self._rates and not (own or says("count", line.label))
        if unmarked or (column.aspect is Aspect.SHARE and not marked):
            return Dimension.PERCENT
        if item and item.dimension is not Dimension.MONEY:
            return item.dimension
        if own.dimension and own.dimension is not Dimension.PER_SHARE and not marked:
            return own.dimension
        if line.number in self._share_lines and not marked and not item:
            return Dimension.SHARES
        return self._worded_dimension(line, column, item) or (
            None if item or marked else column.unit.dimension or self._schedule.unit.dimension
        )

    def _worded_dimension(self, line: Line, column: Column, item: LineItem | None) -> Dimension | None:
        cell = line.values[column.index]
        heading = line.sections[-1] if line.sections else ""
        in_cents = 0 < cell.step <= _CENT or not cell.step
        for text in (column.name, line.label, heading):
            if not cell.unit.currency and not item and says("share_count", text):
                return Dimension.SHARES
            if in_cents and says("per_share", text) and not says("unit_note", text):
                return Dimension.PER_SHARE
            if not cell.unit.currency and not item and says("count", text):
                return Dimension.NUMBER
        return (
            Dimension.PER_SHARE
            if self._cents_are_per_share and 0 < cell.step <= _CENT and abs(cell.value) < 1000
            else None
        )


def _cents_are_per_share(schedule: Schedule, cells: list[Quantity]) -> bool:
    """The few cells with cents under "except per share", or all those of a table that explains earnings per share."""
    if sum(0 < cell.step <= _CENT for cell in cells) * 2 <= sum(bool(cell.step) for cell in cells):
        return Dimension.PER_SHARE in schedule.unit.exceptions
    lines = schedule.panel.lines
    return (
        all(abs(cell.value) < 100 for cell in cells)
        and says("per_share", lines[0].label)
        and says("per_share", lines[-1].label)
    )


def _note_in(label: str, currency: str | None) -> UnitNote:
    """ "Sales (millions)" states a unit, and "$500 million notes" does not."""
    stated = cue("states_unit").search(label)
    return read_unit(stated[0], currency) if stated else UnitNote()


def _unmarked_rates(lines: list[Line]) -> set[tuple[int, int]]:
    """The cells under a percent sign that is printed only on the first line of a run."""
    rates = set()
    running: dict[int, Quantity] = {}
    started: set[int] = set()
    section: tuple[str, ...] | None = None
    for above, line in zip((None, *lines), lines, strict=False):
        if line.sections != section:
            section, started = line.sections, set()
        for index, cell in line.values.items():
            if cell.unit.dimension is Dimension.PERCENT and index not in started:
                running[index] = cell
            elif cell.unit.dimension is Dimension.PERCENT and above and above.values.get(index) is running.get(index):
                running.pop(index, None)  # every line has its own sign
            elif cell.unit.dimension is Dimension.NUMBER and index in running and _is_like(cell, running[index]):
                rates.add((line.number, index))
            elif cell.unit.dimension is not Dimension.PERCENT:
                running.pop(index, None)
            if cell.step:
                started.add(index)
    return rates


def _is_like(cell: Quantity, rate: Quantity) -> bool:
    return not cell.step or (cell.step == rate.step and abs(cell.value) < 1000)
