"""The period that a document covers, and the company's fiscal calendar as far as it shows it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from finance.calendars import calendar_of, month_closed_by
from finance.companies import CalendarBasis, Company
from finance.period_text import find_periods
from finance.periods import QUARTERS, SHAPES, FiscalCalendar, Part, Period, PeriodMention
from finance.sources import OF_A_PERIOD, PERIODIC_REPORTS, RESULTS, Kind
from ingest.identity.content import Content, commonest, plain
from ingest.identity.period_ends import Closing, likely_ends, year_ends
from ingest.identity.publication import DATE, day_of

_TO_DATE = re.compile(r"\b(three|six|nine|thirteen|twenty-six|thirty-nine|\d\d)[- ](months|weeks) ended", re.I)
_CHINESE_REPORT = re.compile(r"(20\d\d) ?年?度? ?(?:第?([一三])季|(半年|中期|中报)|年度?报)")
_HALF = re.compile(r"\b(?:interim|half[- ]year|appendix 4d)|中期")
_WHOLE = re.compile(r"\b(?:annual|year|fiscal \d+|fy ?\d+|final|preliminary)\b.*\b(?:results|letter)|[全年]年?度?业")
_OF_RESULTS = re.compile(r"\b(?:results|earnings)\b|业绩")
_WELCOME = re.compile(r"welcome (?:you )?(?:all )?to (?s:.{0,160}?)\bcall\b")
_PARTS = {"一": Part.Q1, "三": Part.Q3}
_QUARTERS = dict(enumerate(QUARTERS, 1))
_QUARTER = timedelta(days=92)  # slides that are dated before their quarter begins are of a fiscal year
# From a period's end to its results.
_SHORTEST_DELAY, _USUAL_DELAY, LONGEST_DELAY = timedelta(days=7), timedelta(days=75), timedelta(days=125)
_LABELLED = re.compile(
    rf"(?:fiscal (?:year )?|FY ?)(?P<label>\d{{4}})\W{{0,3}}(?:\(|which |that |refers to the [\w -]{{0,25}})?"
    rf"(?:(?:the )?(?:fiscal )?year )?end(?:ed|s|ing)(?: on)? (?P<end>{DATE})"
    rf"|(?P<end2>{DATE}) \(\W?(?:fiscal (?:year )?|FY ?)(?P<label2>\d{{4}})(?![-–/]\d)",
    re.I,
)
_FISCAL = re.compile(r"(?:fiscal(?: year)? |fy ?'?(?=\d\d))(?:20)?(\d\d)\b(?! ?[-–/] ?\d)")
_PLAIN = re.compile(r" (?:in|for|during|quarter(?: of)?) 20(\d\d)\b(?![-–/]\d)")
_REACH = 80  # characters around a fiscal year's name, in which its end may be given


@dataclass(frozen=True, slots=True)
class Frame:
    calendar: FiscalCalendar
    basis: CalendarBasis
    period: Period | None = None
    candidates: tuple[Period, ...] = ()  # where the evidence for the period is divided


def frame_given(period: Period | None, company: Company | None) -> Frame | None:
    """A period that a person or the format states also shows the calendar, where nothing better does."""
    if period is None:
        return None
    if company and (company.calendar_basis or period.part not in SHAPES):
        return Frame(company.calendar, company.calendar_basis, period)
    calendar = calendar_of(period.end, SHAPES.get(period.part, SHAPES[Part.YEAR])[0], period.fiscal_year)
    return Frame(calendar, CalendarBasis.ASSUMED if calendar == FiscalCalendar() else CalendarBasis.INFERRED, period)


def frame_of(
    content: Content, kind: Kind, company: Company | None, published: date | None, closings: Sequence[Closing]
) -> Frame:
    """Find the period and the calendar, using the company's known calendar only where the document shows none."""
    known = (
        Frame(company.calendar, company.calendar_basis) if company else Frame(FiscalCalendar(), CalendarBasis.ASSUMED)
    )
    if company and company.is_mainland:  # the law fixes their year
        known = Frame(FiscalCalendar(), CalendarBasis.STATED)
    elif not known.basis and kind not in RESULTS:
        known = _spoken_of(content, kind, known)
    if kind not in (*OF_A_PERIOD, Kind.BROKER_NOTE):
        return known
    said = _named_period(content, kind)
    is_placed = said.year and (
        known.basis is CalendarBasis.STATED if kind not in RESULTS else company and company.is_mainland
    )
    if (kind in RESULTS or ((said.part or closings) and kind in OF_A_PERIOD)) and not is_placed:
        ends = likely_ends(content, kind, published, closings)
        if kind not in RESULTS:  # Talk and slides name many dates.
            ends = [end for end in ends if (published - end < LONGEST_DELAY if published else closings)]
        titled = known.calendar.period(said.year, said.part).end if said.year and said.part else None
        if titled and titled in ends and {closing.end for closing in closings} == {titled}:
            ends = [titled]  # The title and the statements agree, whatever other days the text names.
        frames = [frame for end in ends if (frame := _ending(content, kind, end, said, closings))]
        if len(frames) == 1:
            return frames[0]
        if frames:
            return replace(known, candidates=tuple(frame.period for frame in frames if frame.period))
    if not (said.year and said.part and company):
        return known
    period = known.calendar.period(said.year, said.part)
    delay = published - period.end if published else timedelta.max
    is_recent = timedelta(0) < delay < LONGEST_DELAY
    if kind is Kind.BROKER_NOTE and not is_recent:  # its list of earlier notes names other periods
        return known
    is_of_results = _OF_RESULTS.search(_announcement(content, kind)) or (
        kind is Kind.PRESENTATION and said.part in QUARTERS and delay < -_QUARTER
    )
    if published and delay <= timedelta(0) and not known.basis and is_of_results:
        return _closed_before(published, said.year, said.part)
    return replace(known, period=replace(period, dated=bool(known.basis or (is_recent and delay < _USUAL_DELAY))))


def _closed_before(published: date, year: int, part: Part) -> Frame:
    """Results that are out before the calendar period ends are of a fiscal year. Its end is guessed, and asked."""
    days = (published - timedelta(days=count) for count in range(_SHORTEST_DELAY.days, _USUAL_DELAY.days + 1))
    ends = sorted((day for day in days if (day + timedelta(days=1)).day == 1), key=lambda day: day.month % 3 > 0)
    calendars = [calendar_of(end, SHAPES[part][0], year) for end in ends]
    periods = tuple(calendar.period(year, part) for calendar in calendars)
    return Frame(calendars[0], CalendarBasis.ASSUMED, replace(periods[0], dated=False), periods)


def _announcement(content: Content, kind: Kind) -> str:
    """The title. A call or a deck may come behind a covering letter, so its running header and welcome count too."""
    if kind not in (Kind.TRANSCRIPT, Kind.PRESENTATION):
        return plain(content.headline)
    welcome = _WELCOME.search(content.plain)
    return "\n".join((plain(content.headline), content.running.plain, " ".join(welcome[0].split()) if welcome else ""))


def _spoken_of(content: Content, kind: Kind, assumed: Frame) -> Frame:
    """The calendar of "the year ended June 30, 2023". In others' words, or in news of a deal, that is only a guess."""
    ends = year_ends(content)
    months = {month_closed_by(end) for end in ends}
    if len(months) != 1:
        return assumed
    [month] = months
    year = FiscalCalendar(month).ending(max(ends)).fiscal_year
    label, is_sure = _year_label(content, year, month)
    if not is_sure and assumed.calendar.year_end_month == month:
        return assumed
    is_own = kind in (*OF_A_PERIOD, Kind.PROXY) and is_sure
    if not is_own and assumed.calendar != FiscalCalendar():
        return assumed
    return Frame(calendar_of(max(ends), 4, label, month), CalendarBasis.INFERRED if is_own else CalendarBasis.ASSUMED)


def _ending(content: Content, kind: Kind, end: date, said: PeriodMention, closings: Sequence[Closing]) -> Frame | None:
    """The period that closes on that day. Only a year's end that the document prints makes its calendar stated."""
    spans = {months for closing in closings if closing.end == end for months in closing.months}
    months = [month for month, _ in Counter(map(month_closed_by, year_ends(content))).most_common()]
    part = _part(content, kind, end, said.part, spans, months)
    if part is None:
        return None
    quarter, length = SHAPES[part]
    stated = next((month for month in months if FiscalCalendar(month).ending(end, 3).part is _QUARTERS[quarter]), None)
    month = month_closed_by(end) if quarter == 4 else stated or _month_by_weeks(content, end, quarter)
    unlabelled = calendar_of(end, quarter, month=month)
    year = unlabelled.ending(end, 3).fiscal_year
    label, is_sure = _year_label(content, year, unlabelled.year_end_month)
    is_headlined = kind not in PERIODIC_REPORTS and not (said.split or is_sure)
    if is_headlined and said.year and said.year in (year, year - 1):
        label, is_sure = said.year, True
    calendar = calendar_of(end, quarter, label, month)
    is_sure = is_sure or (month == 3 and label == year)
    basis = CalendarBasis.STATED if is_sure and month else CalendarBasis.INFERRED
    if not (month or spans or said.part in QUARTERS or content.form):  # "Interim" alone need not mean six months.
        basis = CalendarBasis.ASSUMED
    if kind is Kind.ANNUAL_REPORT and spans and min(spans) > 12:  # A change of year end makes one year long.
        length = min(spans)
    return Frame(calendar, basis, calendar.ending(end, length))


def _named_period(content: Content, kind: Kind) -> PeriodMention:
    """The year and the part that the title gives, either of which may be missing."""
    is_annual = kind is Kind.ANNUAL_REPORT
    if content.form and not content.enclosure:
        return PeriodMention(part=Part.YEAR if is_annual else None)
    title = _announcement(content, kind)
    places = (
        (title, content.running.plain, plain(content.head))
        if kind in (Kind.ANNUAL_REPORT, Kind.INTERIM_REPORT)
        else (title,)
    )
    for named in _CHINESE_REPORT.finditer("\n".join(places)):
        whole = Part.H1 if named[3] else _PARTS.get(named[2], Part.YEAR)
        if kind is not (Kind.INTERIM_REPORT if whole is Part.YEAR else Kind.ANNUAL_REPORT):
            return PeriodMention(year=int(named[1]), part=whole)
    for line in title.split("\n"):
        mentions = [said for said in find_periods(line) if not said.forecast]
        year = next((said.year for said in mentions if said.year and not said.month), None)
        part: Part | None = next(
            (said.part for said in mentions if said.part in SHAPES and said.part is not Part.YEAR), None
        )
        if is_annual:
            part = Part.YEAR if year else None
        elif not part and _HALF.search(line):
            part = Part.H1
        elif not part and (_WHOLE.search(line) or (kind is Kind.LETTER and year and "letter" in line)):
            part = Part.YEAR
        if part:
            return PeriodMention(year=year, part=part, split=any(said.split for said in mentions))
    if kind is Kind.LETTER and "quarter" not in plain(content.head):
        told = commonest(re.findall(r"\b(?:in|fiscal year|fiscal) (20\d\d)\b", plain(content.head)))
        return PeriodMention(year=int(told) if told else None, part=Part.YEAR)
    return PeriodMention(part=Part.YEAR if is_annual else None)


def _part(
    content: Content, kind: Kind, end: date, named: Part | None, spans: set[int], months: list[int]
) -> Part | None:
    """The part of the year that ends then: from the title, else the year's end, else the longest column."""
    if kind is Kind.ANNUAL_REPORT:
        return Part.YEAR
    if named and (named is not Part.H1 or 6 in spans):
        return named
    closed = (FiscalCalendar(month).ending(end, 3).part for month in months[:1])
    quarter = next((SHAPES[part][0] for part in closed if part in SHAPES), 0)
    if quarter == 4 and 12 not in spans and (kind is Kind.INTERIM_REPORT or spans):
        quarter = 0
    lengths = spans or _lengths_in(content)
    quarter = quarter or max((length // 3 for length in lengths if length < 12), default=0)
    if quarter == 1 and 12 in spans and not months:
        quarter = 4
    if quarter in (0, 2) and (named or (spans and 3 not in spans and not content.form)):
        return Part.YEAR if spans == {12} else Part.H1
    return Part.YEAR if quarter == 4 and 3 not in spans else _QUARTERS.get(quarter)


def _lengths_in(content: Content) -> set[int]:
    printed = set(_TO_DATE.findall(content.text + content.column_headers))
    return {said.months or 0 for count, unit in printed for said in find_periods(f"{count} {unit} ended")}


def _month_by_weeks(content: Content, end: date, quarter: int) -> int | None:
    """Quarters of 12 or 16 weeks end far from a month's end, but the year to date still starts at one."""
    printed = Counter(_TO_DATE.findall(content.text + content.column_headers))
    counts = [int(count) for count, unit in printed if count.isdigit() and unit.lower() == "weeks"]
    weeks = max((count for count in counts if round(count / 13) == quarter), default=None)
    return month_closed_by(end - timedelta(weeks=weeks)) if weeks else None


def _year_label(content: Content, year: int, month: int) -> tuple[int, bool]:
    """For the year that ends in that month of that year, and whether that is sure or only its likeliest label."""
    if month > 6:
        return year, True
    fiscal = list(_FISCAL.finditer(content.plain))
    near = "\n".join(content.text[max(found.start() - _REACH, 0) : found.end() + _REACH] for found in fiscal)
    offsets = Counter(
        int(found["label"] or found["label2"]) - (end - timedelta(days=14)).year
        for found in _LABELLED.finditer(near)
        if (end := day_of(found["end"] or found["end2"])) and month_closed_by(end) == month
    )
    if offsets:
        return year + offsets.most_common(1)[0][0], True
    if month > 3:
        return year, True
    # A report speaks of its own year more than of the year before, and far more than of the next.
    named = Counter(2000 + int(found[1]) for found in fiscal)
    if month < 3 and named[year] + named[year - 1] < 10:  # Nine months of a year to March lie in the year before.
        named.update(2000 + int(digits) for digits in _PLAIN.findall(content.plain))
    if named[year] + named[year - 1] < (3 if month == 3 else 1):
        return year, False
    return year - (named[year - 1] > 1.5 * named[year]), False
