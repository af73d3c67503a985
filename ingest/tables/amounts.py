"""Give each cell its unit, currency and scale."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from itertools import groupby

from finance.facts import Aspect, Statement
from finance.language import HAN
from finance.quantities import MONETARY, PERCENT, RATES, Dimension, Quantity
from finance.units import HUNDREDTH, UnitNote, currency_of, half_width, has_own_scale, read_unit
from finance.vocabulary import LineItem
from ingest.cues import content_words, cue, says
from ingest.tables.columns import Column
from ingest.tables.grid import Line
from ingest.tables.schedules import Schedule

_ONE = Decimal(1)
_NONE = UnitNote()
_IN_PENCE = ("eps_basic", "eps_diluted", "dividends_per_share")  # in a British report, unless it says pounds


@dataclass(slots=True)
class Survey:
    """A table's amounts as they look before any line is known as a line item."""

    stated: list[Decimal] = field(default_factory=list)  # in base units
    bare: list[Quantity] = field(default_factory=list)  # as printed, with no scale stated for them
    places: frozenset[tuple[int, str]] = frozenset()  # the row and the column header of each bare one
    shares: list[tuple[str, Quantity]] = field(default_factory=list)  # counts with no scale of their own, by label
    is_money: bool = False  # something shows the bare numbers to be money
    step: Decimal = _ONE  # of most of its cells


class Amounts:
    """Applies to each cell the nearest unit: its own, then its row's, its column's, its table's."""

    def __init__(self, schedule: Schedule, currency: str | None) -> None:
        self._schedule, self._currency = schedule, currency
        lines, columns = schedule.panel.lines, schedule.header.columns
        cells = [value for line in lines for value in line.values.values()]
        self._signed = any(cell.unit.currency for cell in cells)
        steps = Counter(cell.step for cell in cells if cell.step and cell.unit != PERCENT)
        self._step = max(steps, key=steps.__getitem__, default=_ONE)
        self._cents_are_per_share = _cents_are_per_share(schedule, cells)
        self._rows = {line.number: _row_note(line.label, line.unit, line.sections, currency) for line in lines}
        table, currencies = replace(schedule.unit, dimension=None), _column_currencies(schedule, currency)
        self._columns = {
            column.index: replace(column.unit.over(table), dimension=None, currency=currencies[column.index])
            for column in columns
        }
        counted = {line.number for line in lines if says("share_count", line.label)}
        self._share_lines = {part for one in schedule.sums.found if one.total in counted for part in one.parts}
        if not self._signed and not schedule.statement:
            counted |= {line.number for line in lines if says("share_awards", line.label)}
            self._share_lines |= {one.total for one in schedule.sums.found if counted.issuperset(one.parts)}
        is_valued = any(says("worth_column", column.text) for column in columns)
        self._share_columns = {column.index for column in columns if is_valued and says("share_column", column.text)}
        self._count_columns = _count_columns(schedule)
        self._beside_worth = any(says("worth_beside_count", column.text) for column in columns)
        self._all_shares = not self._signed and says("share_table", schedule.title)
        self._excepted = _excepted_lines(schedule)
        self._rates = _unmarked_rates(lines)

    def of(self, line: Line, column: Column, item: LineItem | None) -> tuple[Quantity, str]:
        """The quantity in base units, and the unit as printed."""
        cell, own = line.values[column.index], self._rows[line.number]
        dimension = self._dimension(line, column, item, own)
        note = self._note(line, column, dimension)
        if dimension is None and (note.currency or item or self._signed or (note.scale and self._currency)):
            dimension = Dimension.MONEY
        currency = (note.currency or self._currency) if dimension in MONETARY else None
        in_pence = item and item.key in _IN_PENCE and currency == "GBP" and not self._names_currency(line, column)
        cents = note.cents or (currency if in_pence else None)
        return UnitNote(currency, note.scale, dimension, cents=cents).apply(cell), note.printed

    def survey(self) -> Survey:
        survey, places, schedule = Survey(step=self._step), set(), self._schedule
        worded: dict[int, bool] = {}
        for line in schedule.panel.lines:
            own = self._rows[line.number]
            for column in schedule.header.columns:
                cell = line.values.get(column.index)
                if not cell or cell.unit.dimension not in (Dimension.MONEY, Dimension.NUMBER):
                    continue
                dimension = self._dimension(line, column, None, own)
                if dimension is Dimension.SHARES and cell.value and not _share_scale(own, column.unit):
                    survey.shares.append((f"{line.section} {line.label} {column.name}", cell))
                if dimension is not None:
                    continue
                note = self._note(line, column, None)
                if scale := _ONE if has_own_scale(cell) else note.scale:
                    survey.stated += [cell.value * scale] if cell.value else []
                    continue
                places.add((line.number, column.text))
                if cell.value:
                    survey.bare.append(cell)
                    said = (line.label, line.heading, column.name)
                    is_money = bool(note.currency) or any(says("money", text) for text in said)
                    worded[line.number] = worded.get(line.number) or is_money
        survey.places = frozenset(places)
        is_titled = says("money", schedule.title) and not says("not_money", schedule.title)
        survey.is_money = self._signed or schedule.is_main or is_titled or sum(worded.values()) * 3 > len(worded)
        return survey

    def _note(self, line: Line, column: Column, dimension: Dimension | None) -> UnitNote:
        own, outer = self._rows[line.number], self._columns[column.index]
        if dimension is Dimension.NUMBER:
            # A heading's "$ in thousands" says nothing of the counts under it.
            if own.scale and (not own.currency or _note_in(line.label, self._currency).scale):
                return own
            return column.unit if column.name and not column.unit.currency else _NONE
        note = own.over(outer) if own else outer
        if dimension is Dimension.SHARES:
            return replace(
                note, scale=_share_scale(own, column.unit) or self._schedule.unit.share_scale or self._unsurveyed(note)
            )
        if dimension in (None, Dimension.MONEY) and self._is_price(line, column):
            scale = _note_in(line.label, self._currency).scale or (
                column.unit.scale if says("unit_price", column.name) else None
            )
            return replace(note, scale=scale or _ONE)
        return note

    def _unsurveyed(self, note: UnitNote) -> Decimal | None:
        """The scale for a count of shares that was not known to be one until its line item was found."""
        return None if Dimension.SHARES in note.exceptions else note.scale

    def _is_price(self, line: Line, column: Column) -> bool:
        """Whether the table's scale does not apply: to a rate per day or tonne, or a row that its unit line excepts."""
        texts = (line.label, line.heading, column.name)
        return line.number in self._excepted or any(says("unit_price", text) for text in texts)

    def _names_currency(self, line: Line, column: Column) -> bool:
        return any(note.currency and not note.scale for note in (self._rows[line.number], column.unit))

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
        if item and self._beside_worth and column.index in self._count_columns:
            return Dimension.NUMBER  # "Homes" beside "Dollar value", under "Backlog"
        if own.dimension and own.dimension is not Dimension.PER_SHARE and not cell.unit.currency:
            return own.dimension
        if cell.as_printed.rstrip(")")[-1:] in ("p", "c", "¢") or (not item and _is_in_cents(own, column.unit)):
            return Dimension.PER_SHARE
        return self._worded(line, column, may_count=not (item or cell.unit.currency))

    def _worded(self, line: Line, column: Column, may_count: bool) -> Dimension | None:
        cell = line.values[column.index]
        if self._all_shares or (
            may_count and (line.number in self._share_lines or column.index in self._share_columns)
        ):
            return Dimension.SHARES
        if may_count and not self._schedule.statement and _counts_shares_in_note(line, column):
            return Dimension.SHARES
        is_finer = 0 < cell.step < self._step and abs(cell.value) < 1000
        for text in (column.name, line.label, line.heading):
            if may_count and says("share_count", text) and not (column.unit.currency and column.name):
                return Dimension.SHARES
            is_small = cell.step <= HUNDREDTH or is_finer or (text is not line.heading and says("only_per_share", text))
            is_nil_capital = not cell.step and self._schedule.kind is Statement.BALANCE and says("amount", text)
            if is_small and says("per_share", text) and not says("unit_note", text) and not is_nil_capital:
                return Dimension.PER_SHARE
            if may_count and (says("count", text) or (is_finer and says("rate", text))):
                return Dimension.NUMBER
        if self._cents_are_per_share and 0 < cell.step <= HUNDREDTH and abs(cell.value) < 1000:
            return Dimension.PER_SHARE
        if may_count and column.index in self._count_columns:
            return Dimension.NUMBER
        return (column.unit.dimension or self._schedule.unit.dimension) if may_count else None


@lru_cache(maxsize=8192)
def _row_note(label: str, unit: str, sections: tuple[str, ...], currency: str | None) -> UnitNote:
    note = _note_in(label, currency).over(read_unit(unit, currency))
    for text in reversed(sections):
        note = note.over(replace(_note_in(text, currency), dimension=None))
    return note


@lru_cache(maxsize=8192)
def _note_in(label: str, currency: str | None) -> UnitNote:
    """The unit that a label states: "Sales (millions)" has one, and "Notes (US$500 million)" has none."""
    stated = (found[0] for found in cue("states_unit").finditer(half_width(label)))
    return next(filter(None, (read_unit(text, currency) for text in stated if not says("amount", text))), _NONE)


def _counts_shares_in_note(line: Line, column: Column) -> bool:
    if column.unit.currency and column.name:
        return False
    if says("outstanding_column", column.name):
        return says("stock_class", line.label)
    is_worth = says("money", column.name) or says("worth_column", column.name)
    return not is_worth and any(says("share_awards", text) for text in (column.name, line.label))


def _is_in_cents(own: UnitNote, column: UnitNote) -> bool:
    return any(note.cents and note.dimension is Dimension.PER_SHARE for note in (own, column))


def _share_scale(own: UnitNote, column: UnitNote) -> Decimal | None:
    """What the row or the column says of its shares. "£'000" says nothing of them."""
    scales = (
        note.share_scale or (None if note.currency else note.scale) for note in (own, column) if not note.exceptions
    )
    return next(filter(None, scales), None)


def _excepted_lines(schedule: Schedule) -> set[int]:
    """The rows that the unit line names as printed in full.

    "Except par value" speaks of the amount in "Common stock, $0.50 par value", not of that row's cells.
    Nor is a row excepted if it is added to rows that are not.
    """
    if schedule.kind is Statement.BALANCE or not (excepted := _excepted_words(schedule.unit.printed)):
        return set()
    named = {
        line.number
        for line in schedule.panel.lines
        if any(words <= set(content_words(line.label).lower().split()) for words in excepted)
        if not says("amount", line.label)
    }
    return named - {part for one in schedule.sums.found if not named.issuperset(one.parts) for part in one.parts}


def _excepted_words(unit_line: str) -> list[set[str]]:
    """ "Except per share data and average rent" names the rows that are printed in full."""
    _, _, rest = unit_line.lower().partition("except")
    named = (set(content_words(part, "unit_note").split()) for part in cue("list_break").split(rest))
    return [words for words in named if len(words) > 1 and not says("any_exception", " ".join(sorted(words)))]


def _count_columns(schedule: Schedule) -> set[int]:
    """The columns of counts, such as rooms or tons: those with no currency sign, beside columns that print one."""
    lines, columns = schedule.panel.lines, schedule.header.columns
    signed = [column for column in columns if _prints_a_sign(lines, column.index)]
    return {
        column.index
        for column in columns
        if signed and column.name and column.aspect is Aspect.LEVEL and not (column in signed or column.unit.currency)
        if not says("money", column.name) and not schedule.statement
        if all(column.index in line.values for line in lines if "$" in line.quote) and "$" in lines[0].quote
    }


def _cents_are_per_share(schedule: Schedule, cells: list[Quantity]) -> bool:
    """Whether cells with two decimals are per share: under "except per share", or in a table of such amounts."""
    if sum(0 < cell.step <= HUNDREDTH for cell in cells) * 2 <= sum(bool(cell.step) for cell in cells):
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


def _column_currencies(schedule: Schedule, usual: str | None) -> dict[int, str | None]:
    """Each column's currency: its header's, else that of the signs printed in it, else the table's, else None."""
    columns, lines, table = schedule.header.columns, schedule.panel.lines, schedule.unit.currency
    signs = {column.index: _sign_in(lines, column.index, table, usual) for column in columns}
    alone = set(signs.values()) - {None}
    shared = table or (alone.pop() if len(alone) == 1 else None)
    exposures = _names_exposures(schedule, usual)
    return {
        column.index: (None if exposures and not column.unit.scale else column.unit.currency)
        or signs[column.index]
        or shared
        for column in columns
    }


def _prints_a_sign(lines: Sequence[Line], column: int) -> bool:
    cells = (line.values[column] for line in lines if column in line.values)
    return any(cell.unit.currency or "$" in cell.as_printed for cell in cells)


def _sign_in(lines: Sequence[Line], column: int, table: str | None, usual: str | None) -> str | None:
    """The currency that a column's signs give all its cells. None for a list of loans in several currencies."""
    cells = [line.values[column] for line in lines if column in line.values]
    signs = {
        currency_of("$", table) if table and cell.as_printed.lstrip("(-").startswith("$") else cell.unit.currency
        for cell in cells
    } - {None}
    first = next((cell for cell in cells if cell.step), None)
    return signs.pop() if len(signs) == 1 and first and (first.unit.currency or signs <= {usual}) else None


def _names_exposures(schedule: Schedule, usual: str | None) -> bool:
    """Whether columns such as "USD | EUR | Total" name exposures, with every amount in the report's currency."""
    columns = schedule.header.columns
    named = Counter(column.unit.currency for column in columns if column.unit.currency and not column.unit.scale)
    foreign = named.keys() - {usual}
    is_added_up = any(says("total", column.text) and column.unit.currency in (None, usual) for column in columns)
    is_sorted = (
        is_added_up
        and len(named) > 1
        and not any(says("total", one.text) and one.unit.currency in foreign for one in columns)
    )
    return bool(foreign) and (
        is_sorted or says("translated", schedule.title) or (len(foreign) > 1 and bool(schedule.unit.currency))
    )
