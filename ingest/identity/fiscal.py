"""The period that a document covers, and the company's fiscal calendar as far as it shows it."""

import re
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from finance.calendars import calendar_of, month_closed_by
from finance.companies import CalendarBasis, Company
from finance.period_text import find_periods
from finance.periods import QUARTERS, SHAPES, FiscalCalendar, Part, Period, PeriodMention
from finance.sources import EARNINGS_MATERIAL, PERIODIC_REPORTS, RESULTS, Kind
from ingest.identity.dates import DATE, dates_in, day_of
from ingest.identity.wording import Wording

_ENDED = re.compile(rf"(?:end(?:ed|ing)(?: on)?|截至|period {DATE} to):?(?:\s|commission file)*({DATE})", re.I)
_YEAR_ENDED = re.compile(
    rf"(?:\byear|5[23][- ]weeks?(?: period)?) end(?:ed|ing|s)(?: on)?\s({DATE})|截至({DATE})止?年度", re.I
)
_TO_DATE = re.compile(r"\b(three|six|nine|thirteen|twenty-six|thirty-nine|\d\d)[- ](months|weeks) ended", re.I)
_LABELLED = re.compile(
    rf"fiscal (?:year )?(?P<label>\d{{4}})\W{{0,3}}(?:\(|which |that |refers to the [\w -]{{0,25}})?"
    rf"end(?:ed|s|ing)(?: on)? (?P<end>{DATE})"
    rf"|(?P<end2>{DATE}) \(\W?fiscal (?:year )?(?P<label2>\d{{4}})",
    re.I,
)
_YEAR_NAMED = re.compile(r"\b(?:fiscal(?: year)?|FY|in|for|during|quarter(?: of)?) ?(20\d\d)\b", re.I)
_CHINESE_REPORT = re.compile(r"(20\d\d) ?年?度? ?(?:第?([一三])季|(半年|中期|中报)|年[度报報])")
_PARTS = {"一": Part.Q1, "三": Part.Q3}
_QUARTERS = dict(enumerate(QUARTERS, 1))
_USUAL_DELAY, LONGEST_DELAY = timedelta(days=75), timedelta(days=125)  # from a period's end to its results


def fiscal_frame(
    wording: Wording, kind: Kind, company: Company, published: date | None
) -> tuple[Company, Period | None]:
    """The company with its calendar, and the period."""
    said = _named_period(wording, kind) if kind in (*EARNINGS_MATERIAL, Kind.BROKER_NOTE) else PeriodMention()
    if any(listing.exchange in ("SSE", "SZSE", "BSE") for listing in company.listings):  # the law fixes their year
        company = replace(company, calendar=FiscalCalendar(), calendar_basis=CalendarBasis.STATED)
    elif kind in RESULTS and (end := _period_end(wording, published if kind is Kind.EARNINGS_RELEASE else None)):
        part = said.part or _part_ending(wording, end)
        if part:
            calendar, basis = _calendar(
                wording, end, SHAPES[part][0], said.year if kind is Kind.EARNINGS_RELEASE else None
            )
            return replace(company, calendar=calendar, calendar_basis=basis), calendar.ending(end, SHAPES[part][1])
    if not (said.year and said.part):
        return company, None
    period = company.calendar.period(said.year, said.part)
    delay = published - period.end if published else timedelta.max
    is_recent = timedelta(0) < delay < LONGEST_DELAY
    if kind is Kind.BROKER_NOTE and not is_recent:  # its list of earlier notes names other periods
        return company, None
    return company, replace(period, dated=bool(company.calendar_basis or (is_recent and delay < _USUAL_DELAY)))


def _named_period(wording: Wording, kind: Kind) -> PeriodMention:
    """The year and the part that the title gives, either of which may be missing."""
    if wording.form and not wording.release:
        return PeriodMention(part=Part.YEAR if kind is Kind.ANNUAL_REPORT else None)
    title = wording.release.partition("\n")[0] if wording.release else wording.title
    if named := _CHINESE_REPORT.search(f"{title}\n{wording.head}" if kind in PERIODIC_REPORTS else title):
        return PeriodMention(year=int(named[1]), part=Part.H1 if named[3] else _PARTS.get(named[2], Part.YEAR))
    for line in title.split("\n"):
        mentions = [said for said in find_periods(line) if not said.forecast]
        year = next((said.year for said in mentions if said.year and not said.month), None)
        part: Part | None = next(
            (said.part for said in mentions if said.part in SHAPES and said.part is not Part.YEAR), None
        )
        if kind is Kind.ANNUAL_REPORT:
            part = Part.YEAR if year else None
        elif not part and re.search(r"\b(?:interim|half[- ]year)|中期", line, re.I):
            part = Part.H1
        elif not part and re.search(
            r"\b(?:annual|year|fiscal \d+|final|preliminary)\b.*\bresults|[全年]年?度?[业業]", line, re.I
        ):
            part = Part.YEAR
        if part:
            return PeriodMention(year=year, part=part)
    return PeriodMention(part=Part.YEAR if kind is Kind.ANNUAL_REPORT else None)


def _period_end(wording: Wording, published: date | None) -> date | None:
    """From a filing's cover; elsewhere, the latest of the dates on which the text often says that something ended."""
    if wording.form and not wording.release and (stated := _ENDED.search(wording.head)):
        return day_of(stated[1])
    text = f"{wording.text}\n{wording.column_headers}"
    ends = Counter(filter(None, map(day_of, _ENDED.findall(text)))) or Counter(dates_in(wording.column_headers))
    past = {end: count for end, count in ends.items() if not published or end < published}
    return max((end for end, count in past.items() if 3 * count >= max(past.values())), default=None)


def _part_ending(wording: Wording, end: date) -> Part | None:
    """Which quarter a report covers that does not say so: by the year's end, or else by its longest column."""
    for month in _year_end_months(wording):
        if (part := FiscalCalendar(month).ending(end, 3).part) in SHAPES:
            return part
    spans = (
        said
        for found in set(_TO_DATE.findall(wording.text + wording.column_headers))
        for said in find_periods(f"{found[0]} {found[1]} ended")
    )
    quarters = [round((said.weeks or 0) / 13) or (said.months or 0) // 3 for said in spans]
    return _QUARTERS.get(max((quarter for quarter in quarters if quarter < 4), default=0))


def _year_end_months(wording: Wording) -> list[int]:
    """The likeliest first."""
    ends = (day for found in _YEAR_ENDED.finditer(wording.text) for day in dates_in(found[0]))
    return [month for month, _ in Counter(map(month_closed_by, ends)).most_common()]


def _calendar(wording: Wording, end: date, quarter: int, label: int | None) -> tuple[FiscalCalendar, CalendarBasis]:
    stated = (
        month for month in _year_end_months(wording) if FiscalCalendar(month).ending(end, 3).part is _QUARTERS[quarter]
    )
    month = month_closed_by(end) if quarter == 4 else next(stated, None) or _month_by_weeks(wording, end, quarter)
    unlabelled = calendar_of(end, quarter, month=month)
    label = label or _label(wording, unlabelled.ending(end, 3).fiscal_year, unlabelled.year_end_month)
    basis = CalendarBasis.STATED if label and month else CalendarBasis.INFERRED
    return calendar_of(end, quarter, label, month), basis


def _month_by_weeks(wording: Wording, end: date, quarter: int) -> int | None:
    """Quarters of 12 or 16 weeks end far from a month's end, but the year to date still starts at one."""
    counts = [
        int(count)
        for count, unit in _TO_DATE.findall(wording.text + wording.column_headers)
        if count.isdigit() and unit.lower() == "weeks"
    ]
    weeks = max((count for count in counts if round(count / 13) == quarter), default=None)
    return month_closed_by(end - timedelta(weeks=weeks)) if weeks else None


def _label(wording: Wording, year: int, month: int) -> int | None:
    """What the company calls its year that ends in that month of that year."""
    if month > 6:
        return year
    offsets = Counter(
        int(found["label"] or found["label2"]) - (end - timedelta(days=14)).year
        for found in _LABELLED.finditer(wording.text)
        if (end := day_of(found["end"] or found["end2"])) and month_closed_by(end) == month
    )
    if offsets:
        return year + offsets.most_common(1)[0][0]
    if month > 3:
        return year
    # A report speaks of its own year more than of the year before, and far more than of the next.
    named = Counter(map(int, _YEAR_NAMED.findall(wording.text)))
    return None if not named[year] + named[year - 1] else year - (named[year - 1] > 1.5 * named[year])
