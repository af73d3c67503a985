"""Give dates to what one document says about periods."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import lru_cache, reduce

from finance.calendars import calendar_of
from finance.period_text import find_periods
from finance.periods import QUARTERS, SHAPES, FiscalCalendar, Part, Period, PeriodMention
from finance.sources import OF_A_PERIOD, Identity
from ingest.cues import cue, says
from ingest.document import Document, Text

UNDATED = Period(None, date.min, 0, Part.OTHER, dated=False)

_RELATIVE = ("year_to_date", "closing_before", "opening", "closing", "before", "current")
_FILING_DELAY = timedelta(days=75)  # short of the next quarter's end, even of twelve weeks
_PRINTING_DELAY = timedelta(days=150)
_HEADER_ROWS = 4
_JUNE = 6
_DIGIT, _NUMBER = "[〇○零OＯ一二三四五六七八九]", "[十一二三四五六七八九]{1,3}"
_HAN_DATE = re.compile(
    rf"([二一][〇○零OＯ九]{_DIGIT}{{2}}|(?<!{_DIGIT})一[〇○零OＯ一二]{_DIGIT})年(?:({_NUMBER})月(?:({_NUMBER})日)?)?"
    rf"|(?<=日[至到])()({_NUMBER})月({_NUMBER})日"
)
_HAN_DIGITS = str.maketrans("〇○零OＯ一二三四五六七八九", "00000123456789")


@dataclass(frozen=True, slots=True)
class Said:
    """What a header or label says about time, and its other words."""

    mention: PeriodMention | None
    relative: str | None  # one of the cues that count from the document's own period
    rest: str
    years: int = 0  # how many different years it names


@lru_cache(maxsize=16384)
def said_in(text: str) -> Said:
    """Split a text into its period and its other words. Of several years ("2019 vs 2018"), keep the latest."""
    rest = dates_in_digits(text)
    mentions = [one for one in find_periods(rest) if not _names_a_loan(one, rest)]
    for mention in reversed(mentions):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    if says("fiscal", text) and not says("change", text):
        mentions = _by_their_day(mentions)
    found = [(match.start(), rank, name) for rank, name in enumerate(_RELATIVE) if (match := cue(name).search(rest))]
    for _, _, name in sorted(found, key=lambda one: one[1]):
        rest = cue(name).sub(" ", rest)
    ends = [end for mention in mentions for end in (mention, mention.until) if end]
    ends.sort(key=lambda end: -(end.year or 0))
    merged = replace(reduce(PeriodMention.completed_by, ends), until=None) if ends else None
    if len(mentions) == 1 and mentions[0].until and mentions[0].day:
        merged, ends = mentions[0], ends[:1]
    elif len(mentions) == 1 and mentions[0].split:
        ends = ends[:1]
    years = len({end.year for end in ends if end.year})
    return Said(merged, min(found)[2] if found else None, " ".join(rest.split()), years)


def _names_a_loan(mention: PeriodMention, text: str) -> bool:
    """The year in "2027 Notes" is part of a name."""
    return text[mention.start : mention.end].isdecimal() and says("after_a_loans_year", text[mention.end :])


def _by_their_day(mentions: list[PeriodMention]) -> list[PeriodMention]:
    """In "Fiscal 2022 Q2 October 30, 2021" or "FY2020: Year ended March 31, 2021", keep the year of the day."""
    days = [one.year for one in mentions if one.day and one.year]
    if len(days) != 1:
        return mentions
    may_open_before = len(mentions) == 2 and mentions[1].months == 12 and (mentions[1].month or 12) <= _JUNE
    years = range(days[0] - may_open_before, days[0] + 2)
    labels = [one for one in mentions if one.year in years and not one.month]
    others = [one for one in mentions if one not in labels]
    if any(one.part in QUARTERS for one in labels):
        others = [replace(one, instant=False, months=one.months or 3) for one in others]
    return [*(replace(one, year=days[0]) for one in labels), *others]


@dataclass(frozen=True, slots=True)
class Dating:
    calendar: FiscalCalendar
    known: bool  # False where the calendar is only the usual one
    own: Period | None  # the period that the document reports on
    horizon: date | None  # what ends later has not happened yet

    @classmethod
    def of(cls, document: Document, identity: Identity) -> "Dating":
        own, horizon = identity.period, identity.published
        if identity.company:
            calendar: FiscalCalendar | None = identity.company.calendar
        elif own and own.part in SHAPES:
            calendar = calendar_of(own.end, SHAPES[own.part][0], own.fiscal_year)
        else:
            calendar = shown_calendar(document)
        if own and identity.kind in OF_A_PERIOD:
            horizon = own.end + _FILING_DELAY
        return cls(calendar or FiscalCalendar(), calendar is not None, own, horizon)

    def resolve(self, *mentions: PeriodMention | None) -> Period | None:
        """The period that the first mention names, completed by those after it."""
        said = [mention for mention in mentions if mention]
        if not said:
            return None
        whole = reduce(_completed, said)
        period = self.calendar.resolve(whole)
        labelled = said[0].month and not next((one for one in said if one.year), said[0]).month
        if period and whole.year and labelled:  # "September 30" under "Fiscal 2016" may lie in 2015
            period = self.calendar.resolve(replace(whole, year=2 * whole.year - period.fiscal_year))
        if period and period.instant and whole.until and (last := self.calendar.resolve(whole.until)):
            period = self.calendar.between(period.end, last.end) if period.end < last.end else period
        return replace(period, dated=False) if period and not (self.known or whole.month) else period

    def relative(self, name: str, current: Period | None = None) -> Period | None:
        """ "上年同期" is a year before `current`, which is the year to date unless the table says otherwise."""
        if self.own is None:
            return None
        to_date = self.calendar.to_date(self.own)
        current = current or to_date
        return {
            "year_to_date": to_date,
            "current": current,
            "before": current.year_earlier(),
            "closing": self.calendar.closing(to_date),
            "closing_before": self.calendar.closing(to_date).year_earlier(),
            "opening": self.calendar.opening(to_date),
        }[name]

    def fitted(self, period: Period, balance: bool) -> Period:
        """The period as a closing day for a balance, or as a span for a flow, whichever way it was printed."""
        is_a_day = period.instant and period.part is Part.OTHER  # of a declaration or a deal, closing no span
        if is_a_day or balance == period.instant:
            return period
        return self.calendar.closing(period) if balance else self.calendar.to_date(period)

    def next_period(self) -> Period | None:
        """What a forecast that names no period is taken to be for."""
        if self.own is None:
            return None
        year, quarter = self.own.fiscal_year, self.calendar.quarter(self.own).part
        if self.own.part is Part.YEAR or quarter not in QUARTERS:
            return self.calendar.period(year + 1)
        return self.calendar.period(year + (quarter is Part.Q4), QUARTERS[(QUARTERS.index(quarter) + 1) % 4])

    def is_a_later_count(self, period: Period) -> bool:
        """An annual report lists its shareholders on a day some months after the year's end. That is no forecast."""
        own = self.own
        return bool(own and own.part is Part.YEAR and period.instant and period.end <= own.end + _PRINTING_DELAY)

    def is_ahead(self, period: Period) -> bool:
        return self.horizon is not None and period.end > self.horizon


def _completed(inner: PeriodMention, outer: PeriodMention) -> PeriodMention:
    if inner.part and not inner.month:  # "First quarter" under "Year ended June 30" is not a period that ends in June
        return replace(inner, year=inner.year or outer.year, forecast=inner.forecast or outer.forecast)
    if inner.day and outer.day and (inner.month, inner.day) != (outer.month, outer.day) and inner.year:
        return inner
    return inner.completed_by(outer)


def shown_calendar(document: Document) -> FiscalCalendar | None:
    """For a fragment that names no company: the month in which its years end, or else most of its dates."""
    votes: Counter[int] = Counter()
    for block in document.blocks:
        if isinstance(block, Text):
            texts, weight = [block.text], 3 if says("introduction", block.text) else 1
        else:
            columns = zip(*(row.cells for row in block.rows[:_HEADER_ROWS]), strict=False)
            texts, weight = [" ".join(cell.text for cell in column) for column in columns], 20
        for mention in (mention for text in texts for mention in find_periods(text)):
            if mention.day and mention.month and mention.months in (None, 12):
                month = mention.month - 1 if mention.day and mention.day <= 15 else mention.month
                votes[month or 12] += weight * (5 if mention.months == 12 else 1)
    return FiscalCalendar(votes.most_common(1)[0][0]) if max(votes.values(), default=0) > 2 else None


def dates_in_digits(text: str) -> str:
    return _HAN_DATE.sub(_in_digits, text)


def _in_digits(date: re.Match[str]) -> str:
    def number(numeral: str) -> int:
        tens, ten, ones = numeral.translate(_HAN_DIGITS).rpartition("十")
        return 10 * int(tens.strip("十") or bool(ten)) + int(ones or 0)

    parts = zip(date.groups(), "年月日" * 2, strict=True)
    gap = " " if date.string[: date.start()][-1:].isdigit() else ""  # "2021二零二一年" says its year twice
    return gap + "".join(f"{number(part)}{unit}" for part, unit in parts if part)
