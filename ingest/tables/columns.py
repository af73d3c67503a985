"""Read each column's period, unit and name, from its header and from the dates in the table's caption."""

import re
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

from finance.facts import Aspect
from finance.language import HAN
from finance.period_text import find_periods
from finance.periods import Part, Period, PeriodMention
from finance.quantities import Dimension
from finance.units import UnitNote, read_unit
from ingest.cues import QUALIFIERS, content_words, cue, says, without, without_units
from ingest.dating import Dating, Said, said_in
from ingest.tables.captions import Caption
from ingest.tables.grid import Panel
from ingest.tables.headers import stacks_of
from ingest.tables.row_labels import split_languages

_SHORT_YEAR = re.compile(r"(?:(?<=\d\.\d\.)|(?<=\d\.\d\d\.))(?=[012]\d\b)")  # in "2.7.16", which is no date in prose
_MARCH = 3
_BASES = ("before", "closing_before", "opening")  # "比上年同期增减" is this year's change


@dataclass(slots=True)
class Dateline:
    mentions: list[PeriodMention] = field(default_factory=list)  # nearest first
    listed: list[PeriodMention] = field(default_factory=list)  # the dates of a caption that gives one for each year

    def complete(self, mention: PeriodMention, dating: Dating) -> Period | None:
        """Complete a header's period from the caption, ignoring a caption's date that is no year end."""
        if day := self.day_in(mention, dating):
            return day
        period = dating.resolve(mention, *self.mentions[:1]) or dating.resolve(mention, *self.mentions)
        if period is None or mention.month:
            return period
        label = period.fiscal_year, period.part
        exact = filter(None, map(dating.resolve, self.listed))
        period = next((one for one in exact if (one.fiscal_year, one.part) == label), period)
        moved = period.part is Part.YEAR and period.fiscal_year != mention.year and not mention.split
        irregular = period.part in (Part.OTHER, Part.TRAILING_YEAR)
        is_stray = moved or irregular or (period.instant and dating.is_ahead(period))
        return (dating.resolve(mention) if is_stray else None) or period

    def day_in(self, mention: PeriodMention, dating: Dating) -> Period | None:
        """Under "as of September 30, 2023 and December 31, 2022", a bare "2023" is the first of those days."""
        is_bare = not (mention.month or mention.part or mention.months or mention.forecast or mention.split)
        if not is_bare or len({one.month for one in self.listed}) < 2:
            return None
        days = {day for one in self.listed if (day := dating.resolve(one))}
        alike = [day for day in days if day.fiscal_year == mention.year]
        return alike[0] if len(alike) == 1 and alike[0].instant and alike[0].part is not Part.OTHER else None


def _dateline_of(panel: Panel, caption: Caption) -> Dateline:
    dateline = Dateline()
    for text in (panel.corner, *reversed(panel.banners), *filter(_dates, reversed(caption.titles)), caption.lead):
        said = said_in(text)
        # "The three and six months ended June 30" does not say which a column is.
        if said.mention is None or says("several_periods", text):
            continue
        if said.years < 2:
            dateline.mentions.append(said.mention)
            continue
        days = [one for one in find_periods(text) if one.day and one.year]
        dateline.listed += [replace(one.completed_by(said.mention), until=None) for one in days]
        day = said.mention.day if len({(one.month, one.day) for one in days}) < 2 else None
        dateline.mentions.append(replace(said.mention, year=None, day=day, month=day and said.mention.month))
    return dateline


def _dates(title: str) -> bool:
    """Whether a title dates its table, and does not just mention a day such as that of an earlier report."""
    said = said_in(title)
    is_alone = len(content_words(said.rest, "unit_note").split()) < 2 and not HAN.search(said.rest)
    return bool(said.mention and (not said.mention.instant or is_alone or says("dating", title)))


@dataclass(slots=True)
class Column:
    index: int
    text: str
    own: str  # without the words that stand over every column
    said: Said
    name: str  # what sets it apart besides its period, unit, basis and measure: a segment, a line item, "Level 1"
    unit: UnitNote
    aspect: Aspect = Aspect.LEVEL
    period: Period | None = None
    compares: "tuple[Column, Column] | None" = None  # for a change, the later and the earlier column
    is_parent: bool = False


@dataclass(slots=True)
class Header:
    columns: list[Column]
    common: str  # words that stand over every column, and so describe the table
    dateline: Dateline


def read_header(panel: Panel, caption: Caption, dating: Dating, currency: str | None) -> Header:
    stacks = {
        index: [without(text, "note_no", "in_indonesian") for text in stack]
        for index, stack in stacks_of(panel).items()
        if not any(says(name, text) for text in stack for name in ("note_column", "identifier", "withdrawn"))
    }
    title = _take_title(stacks)
    everywhere = [text for text in next(iter(stacks.values()), []) if all(text in stack for stack in stacks.values())]
    shared = everywhere if len(stacks) > 1 else []
    if sum(says("ordinal", text) for stack in stacks.values() for text in stack[-1:]) > 2:
        stacks = {
            index: [f"{text} quarter" if says("ordinal", text) else text for text in stack]
            for index, stack in stacks.items()
        }
    compares = any(says("change", text) for row in panel.header for text in row)
    columns = [_column(index, stack, shared, compares, currency) for index, stack in stacks.items()]
    header = Header(columns, " ".join((*title, *shared, *_take_shared_name(columns))), _dateline_of(panel, caption))
    _mark_parent(columns)
    _date_by_the_line_above(columns, panel, caption)
    _date_levels(header, dating)
    _date_companions(columns)
    _place_strays(columns, panel)
    for position, column in enumerate(columns):
        if column.aspect is Aspect.CHANGE:
            _date_change(column, columns[:position], columns)
        elif column.aspect is Aspect.SHARE and position and not (column.said.years or column.said.relative):
            column.period, column.said = columns[position - 1].period, columns[position - 1].said
    return header


def _take_title(stacks: dict[int, list[str]]) -> list[str]:
    """Remove and return a statement's centred title, where it was read into the column headers."""
    tops = [stack for stack in stacks.values() if stack]
    found = (cue(name).search(stack[0]) for stack in tops for name in ("income", "balance", "cash_flow"))
    titles = {match[0] for match in found if match and match.start() == 0}
    if len(titles) != 1 or not (title := titles.pop()).isupper():
        return []
    rests = [stack[0].removeprefix(title).strip() for stack in tops]
    if not all(says("group_column", rest) or says("parent", rest) for rest in rests):
        return []
    for stack, rest in zip(tops, rests, strict=True):
        stack[0] = rest
    return [title]


def _column(index: int, stack: list[str], shared: list[str], compares: bool, currency: str | None) -> Column:
    text = " ".join(stack)
    distinct = " ".join(part for part in stack if part not in shared)
    said, own = said_in(_SHORT_YEAR.sub("20", text)), said_in(_SHORT_YEAR.sub("20", distinct)).rest
    aspect = Aspect.LEVEL
    if says("share", said.rest):
        aspect, own = Aspect.SHARE, without(own, "share")
    elif (says("change", text) and not says("not_a_change", text)) or (said.years > 1 and (compares or "%" in text)):
        aspect, own = Aspect.CHANGE, without(said_in(without(distinct, "change")).rest, "change")
    elif said.years > 1 and said.mention and not said.mention.day:  # "2021-2022" is a name, and no one period
        said, own = Said(None, None, text), distinct
    unit = UnitNote()
    for part in stack:
        unit = read_unit(part, currency).over(unit)
    is_named = content_words(own, *QUALIFIERS, "unit_note", "forecast")
    name = without(without_units(without(own, *QUALIFIERS, "unit_note")), "empty_brackets") if is_named else ""
    return Column(index, text, distinct, said, name.strip(" ,-–—"), unit, aspect)


def _take_shared_name(columns: list[Column]) -> list[str]:
    """Remove and return a name that every dated column has, since it describes the table."""
    dated = [column for column in columns if column.said.years or column.said.relative]
    names = {column.name for column in columns if column.name or column in dated}
    if len({column.text for column in dated}) < 2 or len(names) > 1 or names == {""}:
        return []
    for column in columns:
        column.name = ""
    return list(names)


def _mark_parent(columns: list[Column]) -> None:
    """Mark the parent's columns. Beside "Consolidated", they may be headed by just its name."""
    names = {column.name for column in columns if column.aspect is Aspect.LEVEL}
    is_pair = len(names) == 2 and any(says("group_column", name) for name in names)
    for column in columns:
        own = content_words(split_languages(column.name)[0])
        column.is_parent = says("parent", own) or (is_pair and says("company_name", column.name))


def _date_by_the_line_above(columns: list[Column], panel: Panel, caption: Caption) -> None:
    """Date undated columns from a row of dates that was read as text above the table."""
    if any(column.said.mention or column.said.relative for column in columns) or all(one.name for one in columns):
        return
    line = next((text for text in reversed(caption.titles) if said_in(text).years), "")
    found = find_periods(line)
    dates = [line[one.start : one.end] for one in found]
    each, left = divmod(len(columns), len(dates) or 1)
    is_alone = not said_in(line).rest and not any(column.name for column in columns)
    # Whole dates with not even a comma between them head columns, whatever else the line holds.
    are_side_by_side = all(
        one.day and other.day and line[one.end : other.start] == " " for one, other in pairwise(found)
    )
    is_a_row = len(dates) > 1 and (is_alone or are_side_by_side) and all(said_in(text).years for text in dates)
    has_shares = each == 2 and all(_are_percentages(panel, column) for column in columns[1::2])
    for at, column in enumerate(columns) if is_a_row and not left and (each == 1 or has_shares) else ():
        column.text = column.own = dates[at // each] + " %" * (at % each)
        column.said, column.unit, column.name = said_in(column.text), read_unit(column.text).over(column.unit), ""


def _are_percentages(panel: Panel, column: Column) -> bool:
    return max(abs(line.values[column.index].value) for line in panel.lines if column.index in line.values) == 100


def _date_levels(header: Header, dating: Dating) -> None:
    has_to_date = any(column.said.relative == "year_to_date" for column in header.columns)
    current = dating.calendar.quarter(dating.own) if has_to_date and dating.own else None
    for column in header.columns:
        said = column.said
        if said.mention and (said.years or not said.relative):
            column.period = header.dateline.complete(said.mention, dating)
            if column.period is None and dating.own and (said.mention.part or said.mention.months):
                column.period = _in_own_report(said.mention, dating.own, dating)
        elif said.relative and not (column.aspect is Aspect.CHANGE and said.relative in _BASES):
            current = None if said.relative == "year_to_date" else current
            column.period = dating.relative(said.relative, current)
    _date_bare_years(header, dating)
    _date_closing_years(header, dating)
    _date_twins(header, dating)
    for column in header.columns:
        if column.period and says("to_date", column.text):
            column.period = dating.calendar.to_date(column.period)


def _in_own_report(mention: PeriodMention, own: Period, dating: Dating) -> Period | None:
    """ "Third quarter" is of the report's year, and "Three months" over "2023" is its quarter in that year."""
    if mention.months == 3 and not (mention.part or mention.month):
        return dating.calendar.quarter(own).year_earlier(own.fiscal_year - (mention.year or own.fiscal_year))
    return dating.resolve(mention, PeriodMention(year=own.fiscal_year))


def _date_bare_years(header: Header, dating: Dating) -> None:
    """In an interim report, "2023 | 2022" are the report's own part of those years."""
    own = dating.own
    bare = [
        column for column in header.columns if column.period and column.period.part is Part.YEAR and _is_bare(column)
    ]
    if own is None or not bare or header.dateline.mentions or own.part in (Part.YEAR, Part.Q4):
        return
    years = {column.period.fiscal_year for column in bare if column.period}
    if years == {own.fiscal_year, own.fiscal_year - 1}:
        for column in bare:
            assert column.period is not None
            column.period = own.year_earlier(own.fiscal_year - column.period.fiscal_year)


def _date_closing_years(header: Header, dating: Dating) -> None:
    """Read a bare "2022" as the year that ends then, at a company that calls the year to March 2022 "FY2021"."""
    own = dating.own
    if own is None or own.part is not Part.YEAR or own.fiscal_year == own.end.year or own.end.month < _MARCH:
        return
    bare = [column for column in header.columns if _is_bare(column) and not says("fiscal", column.text)]
    bare = [column for column in bare if column.said.mention and not column.said.mention.split]
    years = {column.period.fiscal_year for column in bare if column.period}
    for column in bare if len(years) > 1 and max(years) == own.end.year else ():
        column.period = column.period and column.period.year_earlier()


def _date_companions(columns: list[Column]) -> None:
    """In "2024 | Margin | 2023 | Margin", each margin is of the year before it."""
    dated, others = columns[::2], columns[1::2]
    is_paired = len(dated) == len(others) > 1 and all(column.said.years == 1 for column in dated)
    if is_paired and len({column.text for column in others}) == 1 and others[0].name and not others[0].said.years:
        for column, companion in zip(dated, others, strict=True):
            companion.period = column.period


def _place_strays(columns: list[Column], panel: Panel) -> None:
    """Among dated columns, one headed only "$" or "%" is a share if each period has one, and otherwise a change."""
    dated = [column for column in columns if column.period and column.aspect is Aspect.LEVEL]
    strays = [column for column in columns if column.aspect is Aspect.LEVEL and not (column.period or column.name)]
    if len(dated) < 2:
        return
    for column in strays:
        is_rate = column.unit.dimension is Dimension.PERCENT or panel.has_rates(column.index)
        if (
            is_rate
            and len(strays) == len(dated)
            and all(any(one.index == stray.index - 1 for one in dated) for stray in strays)
        ):
            column.aspect = Aspect.SHARE
        elif not says("total", column.text) and (is_rate or any(one.aspect is Aspect.CHANGE for one in columns)):
            column.aspect = Aspect.CHANGE


def _date_twins(header: Header, dating: Dating) -> None:
    """Date two columns with the same closing day and no length as the quarter and then the year to date."""
    dated = [column for column in header.columns if column.aspect is Aspect.LEVEL and says("ended", column.text)]
    for first, second in combinations(dated, 2):
        if (
            first.text == second.text
            and first.period
            and first.period.instant
            and first.period.part in (Part.Q2, Part.Q3)
        ):
            first.period, second.period = dating.calendar.quarter(first.period), dating.calendar.to_date(first.period)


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
