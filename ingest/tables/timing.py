"""Which period each cell belongs to: its column's, its line's, its section's, or else its table's."""

import re
from itertools import pairwise
from math import log

from finance.facts import Aspect, Statement
from finance.periods import Part, Period, PeriodMention
from finance.vocabulary import LineItem
from ingest.cues import content_words, says
from ingest.dating import UNDATED, Dating, Said, said_in
from ingest.tables.columns import Column
from ingest.tables.lines import Meaning
from ingest.tables.schedules import Schedule

_DAYS_IN_MONTH = 30.4
_LONGEST_QUARTER = 120  # days


class Timing:
    def __init__(self, schedule: Schedule, meanings: list[Meaning], dating: Dating) -> None:
        self._dating, self._dateline = dating, schedule.header.dateline
        self._when = self._dateline.mentions
        self._usual = self._printed(*self._when[:1]) or self._printed(*self._when) or dating.own or UNDATED
        self._said = _said_by_lines(meanings, dating)
        self._movements = _movements(self._said, dating)
        self._by_quarter = _is_by_quarter(schedule, meanings, dating)
        balances = {meaning.item.balance for meaning in meanings if meaning.item}
        self._has_flows = schedule.kind in (Statement.INCOME, Statement.CASH_FLOW) or (
            self._by_quarter and balances == {False}
        )
        self._has_balances = schedule.kind is Statement.BALANCE

    def of(self, meaning: Meaning, column: Column) -> Period:
        if either := self._either(meaning, column):
            return either
        row = self._said[meaning.line.number]
        sections = [said_in(text) for text in reversed(meaning.line.sections)]
        above = [said.mention for said in sections if said.mention and said.years < 2]
        if column.said.years or column.said.relative or column.compares:
            return self._in_dated_column(column, [row.mention, *above]) or self._usual
        if not row.mention and meaning.line.number in self._movements:
            return self._movements[meaning.line.number]
        own = column.said.mention
        nearest = [own, row.mention] if _is_a_part(own) else [row.mention, own]
        printed = self._printed(*nearest, *above, *self._when) if row.mention or above else None
        relative = self._dating.relative(row.relative) if row.relative else None
        return printed or relative or column.period or self._usual

    def fitted(self, period: Period, item: LineItem | None) -> Period:
        """The period as a closing day for a balance and a span for a flow, by its line item or else its table."""
        if not (item or self._has_flows or self._has_balances):
            return period
        is_balance = item.balance if item else self._has_balances
        if self._by_quarter and period.instant and not is_balance and period.part is not Part.OTHER:
            return self._dating.calendar.quarter(period)
        return self._dating.fitted(period, is_balance)

    def is_assumed(self, period: Period, column: Column) -> bool:
        """Whether it is the document's own, for want of any in the table."""
        return period is self._dating.own and not column.period

    def _printed(self, *mentions: PeriodMention | None) -> Period | None:
        first = next(filter(None, mentions), None)
        return (first and self._dateline.day_in(first, self._dating)) or self._dating.resolve(*mentions)

    def _either(self, meaning: Meaning, column: Column) -> Period | None:
        """Under "上年度末/上年同期" a balance has the one period and a flow the other."""
        names = [said_in(part).relative for part in re.split("[/／或]", column.own)] if column.said.relative else []
        periods = [period for name in names if name and (period := self._dating.relative(name))]
        if len({period.instant for period in periods}) < 2 or column.aspect is Aspect.CHANGE:
            return None
        if meaning.item:
            return next(period for period in periods if period.instant == meaning.item.balance)
        return periods[0] if len({period.end for period in periods}) == 1 else UNDATED

    def _in_dated_column(self, column: Column, others: list[PeriodMention | None]) -> Period | None:
        """The columns "2019 | 2018" may stand over lines that say "First quarter"."""
        own = column.said.mention
        finer = next((one for one in others if one and _is_a_part(one) and not one.year), None)
        return self._dating.resolve(finer, own) if finer and own and own.year and not own.month else column.period


def _is_by_quarter(schedule: Schedule, meanings: list[Meaning], dating: Dating) -> bool:
    """Whether flows under "9/30/2024 | 6/30/2024" are for quarters. They are not if they mount through the year."""
    flows = (one.line for one in meanings if one.item and not one.item.balance and not one.line.is_rate)
    line = max(flows, key=lambda line: max(abs(cell.value) for cell in line.values.values()), default=None)
    amounts = {
        column.period: abs(float(line.values[column.index].value))
        for column in schedule.header.columns
        if line and column.index in line.values and column.aspect is Aspect.LEVEL and not column.name
        if column.period and column.period.instant and column.period.part is not Part.OTHER
    }
    steps = [
        (log(amounts[later] / amounts[earlier]), log(months[1] / months[0]))
        for earlier, later in pairwise(sorted(amounts, key=lambda period: period.end))
        if (later.end - earlier.end).days < _LONGEST_QUARTER and amounts[earlier] and amounts[later]
        for months in [[dating.calendar.to_date(period).months for period in (earlier, later)]]
    ]
    is_level = sum(abs(growth) for growth, _ in steps) < sum(abs(growth - to_date) for growth, to_date in steps)
    return is_level or (len(steps) < 3 and bool(steps) and says("quarterly", schedule.title))


def _is_a_part(mention: PeriodMention | None) -> bool:
    return bool(mention and (mention.part or mention.months))


def _said_by_lines(meanings: list[Meaning], dating: Dating) -> dict[int, Said]:
    """The period that each line's label gives, as in a repeated "Options outstanding at December 31, 2023"."""
    closed: dict[int, Said] = {}
    for meaning in meanings:
        said = said_in(meaning.label)
        day = dating.resolve(said.mention) if said.mention and said.mention.day and said.years == 1 else None
        if day and day.instant and day.part is not Part.OTHER and not dating.is_ahead(day):
            closed[meaning.line.number] = said
    labels = {one.label: content_words(closed[one.line.number].rest) for one in meanings if one.line.number in closed}
    recurs = len(set(labels.values())) < len(labels)
    return {one.line.number: (closed.get(one.line.number) if recurs else None) or _said_by(one) for one in meanings}


def _said_by(meaning: Meaning) -> Said:
    """ "Balance at December 31, 2018" is dated; "Notes due 2025" and "2020-2024" are not."""
    said = said_in(meaning.label)
    spans_years = said.years > 1 and not (said.mention and said.mention.day)
    is_dated = (meaning.whole or says("balance_row", meaning.label)) and not spans_years
    return said if is_dated else said_in("")


def _movements(lines: dict[int, Said], dating: Dating) -> dict[int, Period]:
    """In a roll-forward, the lines between two dated balances belong to the time between them."""
    spans: dict[int, Period] = {}
    opening: Period | None = None
    pending: list[int] = []
    for number, said in lines.items():
        mention = said.mention
        closing = dating.resolve(mention) if mention and mention.day else None
        if closing is None:
            pending.append(number)
            continue
        if opening == closing and not closing.instant:  # a reconciliation from one measure of a period to another
            spans.update(dict.fromkeys(pending, closing))
        elif opening and 1 <= (months := round((closing.end - opening.end).days / _DAYS_IN_MONTH)) <= 12:
            spans.update(dict.fromkeys(pending, dating.calendar.ending(closing.end, months)))
        opening, pending = closing, []
    return spans
