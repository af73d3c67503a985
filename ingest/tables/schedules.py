"""A schedule: the part of a table under one header, with its caption, columns, unit and sums."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from finance.facts import Aspect, Place, Scope, Statement
from finance.units import UnitNote, read_unit
from ingest.cues import says
from ingest.dating import Dating
from ingest.document import Table
from ingest.tables.arithmetic import Sums, find_sums
from ingest.tables.captions import Caption, is_telling
from ingest.tables.columns import Header, read_header
from ingest.tables.digit_groups import is_read_with_commas
from ingest.tables.grid import Line, Panel, panels_of
from ingest.tables.headers import inherit
from ingest.tables.unit_lines import is_unit_line, stated_unit

_FEWEST = 4  # lines
_SMALLEST = 200  # in last printed digits: rounding moves the ratio of smaller amounts
_CLOSE = 0.01


@dataclass(slots=True)
class Schedule:
    """One panel of a table."""

    number: int  # of its table in the document
    table: Table
    caption: Caption
    panel: Panel
    header: Header
    unit: UnitNote
    sums: Sums
    scope: Scope = Scope.CONSOLIDATED
    kind: Statement | None = None  # the statement whose wording its rows follow
    statement: Statement | None = None  # set where it is that statement itself
    unknown: frozenset[tuple[int, str]] = frozenset()  # the row and column header of each amount of unknown scale

    @property
    def names(self) -> tuple[str, ...]:
        """The short texts that may say what it is, nearest first."""
        texts = (self.header.common, self.panel.corner, *reversed(self.panel.banners), *reversed(self.caption.titles))
        return tuple(filter(None, texts))

    @property
    def title(self) -> str:
        own = filter(is_telling, (*self.panel.banners, self.panel.corner))
        return " — ".join(dict.fromkeys(filter(None, (self.caption.title, *own))))

    @property
    def is_main(self) -> bool:
        return self.statement not in (None, Statement.EQUITY)

    @property
    def position(self) -> int:
        """Its page, or its number where there are no pages."""
        return self.place.page or self.number

    @property
    def place(self) -> Place:
        return self.table.place


def schedules_of(
    number: int,
    table: Table,
    caption: Caption,
    last: Schedule | None,
    dating: Dating,
    currency: str | None,
    decimal_commas: bool,
) -> list[Schedule]:
    """`last` is the panel before this table, which it may carry on."""
    schedules: list[Schedule] = []
    earlier = last if last and last.number == number - 1 and caption.follows_table else None
    for panel in panels_of(table, currency, caption.header, is_read_with_commas(table, decimal_commas)):
        if earlier and (earlier.number == number or not panel.header):
            inherit(panel, earlier.panel)
        earlier = _schedule(number, table, caption, panel, earlier, dating, currency)
        schedules.append(earlier)
    return schedules


def _schedule(
    number: int,
    table: Table,
    caption: Caption,
    panel: Panel,
    earlier: Schedule | None,
    dating: Dating,
    currency: str | None,
) -> Schedule:
    header = read_header(panel, caption, dating, currency)
    if earlier and _shares_dateline(header, earlier.header):
        header.dateline = earlier.header.dateline
    _drop_unnamed_translation(header, panel.lines)
    unit = _unit_of(caption, panel, header, earlier, number, currency)
    levels = [column for column in header.columns if column.aspect is Aspect.LEVEL and not column.unit.dimension]
    alike = len({column.name for column in levels}) == 1 and all(column.period for column in levels)
    sums = find_sums(panel.lines, [column.index for column in levels], alike)
    return Schedule(number, table, caption, panel, header, unit, sums)


def _shares_dateline(header: Header, above: Header) -> bool:
    """A table with no date, directly under one with the same named columns, is of that one's period."""
    if header.dateline.mentions or any(column.period for column in (*header.columns, *above.columns)):
        return False
    names, names_above = ({column.name.split()[0] for column in one.columns if column.name} for one in (header, above))
    return len(names & names_above) > max(1, len(names) / 2)


def _unit_of(
    caption: Caption, panel: Panel, header: Header, earlier: Schedule | None, number: int, currency: str | None
) -> UnitNote:
    unit, columns = caption.unit, header.columns
    runs_on = not any(caption.titles) and not any(says("count", column.text) for column in columns)
    if earlier and not unit.scale and (earlier.number == number or runs_on):
        unit = unit.over(earlier.unit)
    for text in (*panel.banners, panel.corner):
        own = read_unit(text, currency)
        if own.scale or (own.currency and says("currency_line", text)):
            unit = own.over(unit)
    # A unit line that is centred or set to the right is found over only some of the columns.
    lines = {replace(column.unit, dimension=None) for column in columns if column.unit.scale and not column.name}
    lines |= {stated_unit(text, currency) for row in panel.header for text in row[1:] if is_unit_line(text)}
    scales = {(line.scale, line.currency) for line in lines if line.scale}
    if len(scales) == 1 and not unit.scale and not any(says("share_count", column.text) for column in columns):
        return min((line for line in lines if line.scale), key=lambda line: line.printed).over(unit)
    return unit


def _drop_unnamed_translation(header: Header, lines: Sequence[Line]) -> None:
    """A last column that is headed like the one before, and is a fixed multiple of it, is in an unknown currency."""
    if len(header.columns) < 2:
        return
    own, last = header.columns[-2:]
    if not last.period or (own.text, own.period) != (last.text, last.period):
        return
    cells = [(line.values.get(own.index), line.values.get(last.index)) for line in lines]
    pairs = [(one, other) for one, other in cells if one and other]
    ratios = [
        float(other.value / one.value)
        for one, other in pairs
        if all(abs(cell.value) > _SMALLEST * cell.step for cell in (one, other))
    ]
    is_named = any(one.unit != other.unit for one, other in pairs)
    if len(ratios) < _FEWEST or is_named or abs((rate := median(ratios)) - 1) < _CLOSE:
        return
    if sum(abs(ratio / rate - 1) < _CLOSE for ratio in ratios) >= 0.8 * len(ratios):
        header.columns.pop()
