"""What each column of a table means."""

from dataclasses import dataclass, replace

from finance.facts import Aspect
from finance.periods import Part, Period, PeriodMention
from finance.units import UnitNote, read_unit
from ingest.cues import QUALIFIERS, says, substance, without
from ingest.dating import Dating, Said, said_in
from ingest.tables.captions import Caption
from ingest.tables.grid import Panel
from ingest.tables.headers import stacks_of


@dataclass(slots=True)
class Column:
    index: int
    text: str
    said: Said
    name: str  # what sets it apart besides its period, unit, basis and measure: a segment, a line item, "Level 1"
    unit: UnitNote
    aspect: Aspect = Aspect.LEVEL
    period: Period | None = None
    compares: "tuple[Column, Column] | None" = None  # for a change, the later and the earlier column


@dataclass(slots=True)
class Header:
    columns: list[Column]
    common: str  # words that stand over every column, and so describe the table
    when: list[PeriodMention]  # what the corner and the caption say of the period, nearest first


def read_header(panel: Panel, caption: Caption, dating: Dating, currency: str | None) -> Header:
    stacks = {
        index: stack
        for index, stack in stacks_of(panel).items()
        if not any(says("note_column", text) for text in stack)
    }
    everywhere = [text for text in next(iter(stacks.values()), []) if all(text in stack for stack in stacks.values())]
    shared = everywhere if len(stacks) > 1 else []
    columns = [_column(index, stack, shared, currency) for index, stack in stacks.items()]
    header = Header(columns, " ".join(shared), _context(panel, caption))
    _date_levels(header, dating)
    for position, column in enumerate(columns):
        if column.aspect is Aspect.CHANGE:
            _date_change(column, columns[:position], columns)
        elif column.aspect is Aspect.SHARE and position and not (column.said.years or column.said.relative):
            column.period, column.said = columns[position - 1].period, columns[position - 1].said
    return header


def _column(index: int, stack: list[str], shared: list[str], currency: str | None) -> Column:
    text = " ".join(stack)
    said = said_in(text)
    distinct = " ".join(part for part in stack if part not in shared)
    own = said_in(distinct).rest
    aspect = Aspect.LEVEL
    if says("share", said.rest):
        aspect, own = Aspect.SHARE, without(own, "share")
    elif (says("change", text) and not says("not_a_change", text)) or (said.years > 1 and "%" in text):
        aspect, own = (
            Aspect.CHANGE,
            without(said_in(without(distinct, "change")).rest, "change"),
        )
    unit = read_unit("", currency)
    for part in stack:
        unit = read_unit(part, currency).over(unit)
    name = without(own, *QUALIFIERS, "unit_note") if substance(own, *QUALIFIERS, "unit_note", "forecast") else ""
    return Column(index, text, said, name.strip(" ,-–—"), unit, aspect)


def _context(panel: Panel, caption: Caption) -> list[PeriodMention]:
    texts = (panel.corner, *reversed(panel.banners), *reversed(caption.titles), caption.lead)
    mentions = []
    for text in texts:
        said = said_in(text)
        # "The three and six months ended June 30" does not say which a column is.
        if said.mention and not says("several_periods", text):
            mentions.append(replace(said.mention, year=None) if said.years > 1 else said.mention)
    return mentions


def _date_levels(header: Header, dating: Dating) -> None:
    has_to_date = any(column.said.relative == "year_to_date" for column in header.columns)
    current = dating.calendar.quarter(dating.own) if has_to_date and dating.own else None
    for column in header.columns:
        said = column.said
        if said.mention and (said.years or not said.relative):
            column.period = dating.resolve(said.mention, *header.when[:1]) or dating.resolve(said.mention, *header.when)
            if column.period is None and dating.own and (said.mention.part or said.mention.months):
                column.period = dating.resolve(said.mention, PeriodMention(year=dating.own.fiscal_year))
        elif said.relative:
            current = None if said.relative == "year_to_date" else current
            column.period = dating.relative(said.relative, current)
    _date_bare_years(header, dating)


def _date_bare_years(header: Header, dating: Dating) -> None:
    """In an interim report, "2023 | 2022" are the report's own part of those years."""
    own = dating.own
    bare = [
        column for column in header.columns if column.period and column.period.part is Part.YEAR and _is_bare(column)
    ]
    if own is None or not bare or header.when or own.part in (Part.YEAR, Part.Q4):
        return
    years = {column.period.fiscal_year for column in bare if column.period}
    if years == {own.fiscal_year, own.fiscal_year - 1}:
        for column in bare:
            assert column.period is not None
            column.period = own.year_earlier(own.fiscal_year - column.period.fiscal_year)


def _is_bare(column: Column) -> bool:
    mention = column.said.mention
    return bool(
        mention and not (mention.part or mention.month or mention.months or mention.forecast or mention.instant)
    )


def _date_change(change: Column, left: list[Column], columns: list[Column]) -> None:
    """A change belongs to the later of the two periods that it compares: those it names, else those beside it."""
    levels = [column for column in columns if column.aspect is Aspect.LEVEL and column.period]
    alike = [column for column in levels if column.name == change.name] or levels
    named = change.period if change.said.years else None
    if named:
        beside = [column for column in alike if column.period and column.period.fiscal_year == named.fiscal_year]
        beside = [column for column in beside if column.period and column.period.months == named.months] or beside
        later = next((column for column in reversed(beside) if column.index < change.index), None)
    else:
        later = max(_run_before(left, alike), key=_end, default=None)
    if later is None or later.period is None:
        return
    change.period = later.period
    earlier = [c for c in alike if c.period and c.period.months == later.period.months and _end(c) < _end(later)]
    if earlier:
        change.compares = later, max(earlier, key=lambda column: (_end(column), -abs(column.index - change.index)))


def _run_before(left: list[Column], alike: list[Column]) -> list[Column]:
    run: list[Column] = []
    for column in reversed(left):
        if column.aspect is Aspect.CHANGE and run:
            break
        if column in alike:
            run.append(column)
    return run


def _end(column: Column) -> int:
    return column.period.end.toordinal() if column.period else 0
