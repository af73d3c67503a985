"""The periods that an ask is about. The library settles what it leaves open, such as "the latest quarter"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from finance.periods import DRIFT_DAYS, QUARTERS, SHAPES, FiscalCalendar, Part, Period, PeriodMention
from language.parses import Ask

_COUNTS = {
    word: count
    for words in ("two three four five six seven eight nine ten".split(), "两三四五六七八九十")  # noqa: SIM905
    for count, word in enumerate(words, 2)
}
_RUN = re.compile(
    rf"(?<![\w.])(\d{{1,2}}|{'|'.join(_COUNTS)})[- ]?(?:fiscal )?(?:years?\b|yrs?\b|y\b|(quarters|qtrs))"
    rf"|(?<=[近去])(\d{{1,2}}|[两三四五六七八九十])(?:年|(个季度))|([两三四五])年",
    re.IGNORECASE | re.ASCII,
)
_TREND_LENGTH, _LONGEST_RUN = 5, 40

Held = Callable[[], list[Period]]
"""Gives the periods that are stored for the figure, oldest first."""


def periods_of(ask: Ask, text: str, calendar: FiscalCalendar, held: Held) -> list[Period]:
    """Oldest first, and empty for the latest."""
    mentions = completed(ask.periods, ask.base)
    periods = named(mentions, calendar) or _unnamed(ask, mentions, calendar, held)
    periods = _shifted(ask, _spanned(ask, periods, calendar), calendar, held)
    count, by_quarter = _run(text) if ask.says("series", "average", "cagr", "sum", "quarterly", "each") else (0, False)
    by_quarter = by_quarter or ask.says("quarterly")
    if by_quarter and periods and all(period.months == 12 for period in periods):
        return [calendar.period(one.fiscal_year, part) for one in periods for part in QUARTERS]
    if count and len(periods) < 2:
        periods = periods or _like_latest(held(), calendar, by_quarter)[-1:]
        while periods and len(periods) < min(count + ask.says("cagr"), _LONGEST_RUN):
            periods.insert(0, calendar.previous(periods[0]) if by_quarter else periods[0].year_earlier())
    if not periods and ask.says("series", "average", "cagr", "quarterly", "all_time"):
        return _like_latest(held(), calendar, by_quarter)[0 if ask.says("all_time") else -_TREND_LENGTH :]
    return periods


def completed(said: Sequence[PeriodMention], beside: Sequence[PeriodMention] = ()) -> list[PeriodMention]:
    """ "Q1 and Q2 of 2023" and "December 31, 2019 and 2018" each say two whole periods."""
    mentions: list[PeriodMention] = []
    for place, mention in enumerate(said):
        before = said[place - 1] if place else None
        if mention.year is None:
            dated = next((other for other in (*said[place:], *said[:place], *beside) if other.year), None)
            year = (dated.until or dated).year if dated else None
            months = mention.months or (dated.months if dated and mention.month else None)
            mention = replace(mention, year=year, months=months)
        elif before and before.day and not (mention.month or mention.part) and mention.start - before.end < 8:
            mention = replace(mentions[-1], year=mention.year, start=mention.start, end=mention.end)
        mentions.append(mention)
    # A year that only lends itself to a quarter is not asked about.
    lent = {mention.year for mention, own in zip(mentions, said, strict=True) if own.year is None}
    return [one for one in mentions if not (one.year in lent and one in said and _is_bare_year(one))]


def named(mentions: Sequence[PeriodMention], calendar: FiscalCalendar) -> list[Period]:
    """Oldest first."""
    ends = [mention for mention in mentions if mention.instant]
    if ends and len(ends) == len(mentions) - 1 and any(map(_is_trailing, mentions)):  # "TTM as of Q2"
        return [calendar.ending(period.end, 12) for period in named(ends, calendar)]
    periods = {period.key: period for mention in mentions for period in _expanded(mention, calendar)}
    asked = (period for period in periods.values() if not any(_dates(period, other) for other in periods.values()))
    return sorted(asked, key=lambda period: (period.end, period.months))


def _spanned(ask: Ask, periods: list[Period], calendar: FiscalCalendar) -> list[Period]:
    if ask.says("single_quarter"):
        return [calendar.quarter(period) for period in periods]
    if ask.says("trailing"):
        return [calendar.ending(period.end, 12) for period in periods]
    return [calendar.to_date(period) for period in periods] if ask.says("ytd") else periods


def _shifted(ask: Ask, periods: list[Period], calendar: FiscalCalendar, held: Held) -> list[Period]:
    if not ask.says("prior", "next", "vs_prior", "qoq", "opening", "since") or len(periods) > 1:
        return periods
    moves = ask.says("change", "growth")
    for period in periods or [one for one in held() if one.part in SHAPES][-1:]:
        if ask.says("since"):
            return [period, *(one for one in held() if one.part is period.part and one.end > period.end)]
        if ask.says("qoq"):
            period = period if period.instant else calendar.quarter(period)
            other = calendar.previous(period)
        elif ask.says("opening"):
            period, other = calendar.closing(period), calendar.opening(calendar.closing(period))
        else:
            other = period.year_earlier(-1 if ask.says("next") else 1)
        alone = ask.says("next", "prior") or (not moves and (ask.says("opening") or (ask.says("qoq") and ask.number)))
        return [other] if alone else [other, period]
    return []


def _unnamed(ask: Ask, mentions: Sequence[PeriodMention], calendar: FiscalCalendar, held: Held) -> list[Period]:
    if not mentions and not ask.says("latest_quarter", "latest_year", "ytd", "single_quarter", "trailing"):
        return []
    stored = [period for period in held() if period.part in SHAPES]
    if not stored:
        return []
    last = stored[-1]
    if any(map(_is_trailing, mentions)):
        return [calendar.ending(last.end, 12)]
    if len(mentions) == 1 and (day := mentions[0].day):  # "Dec 22" is a month, where a stored period ends in it.
        month = named([replace(mentions[0], day=None, year=2000 + day)], calendar)
        if any(abs((one.end - it.end).days) <= DRIFT_DAYS for one in month for it in stored):
            return month
    if mentions:
        for year in (last.fiscal_year, last.fiscal_year - 1):
            periods = named([replace(mention, year=year) for mention in mentions], calendar)
            if periods and (periods[-1].end - last.end).days < 30:
                break
        return periods
    if ask.says("latest_year"):
        return [period for period in stored if period.part is Part.YEAR][-1:]
    return [calendar.quarter(last)] if ask.says("latest_quarter") else [last]


def _like_latest(held: list[Period], calendar: FiscalCalendar, by_quarter: bool) -> list[Period]:
    regular = [period for period in held if period.part in SHAPES]
    if by_quarter:
        return list({calendar.quarter(period).key: calendar.quarter(period) for period in regular}.values())
    years = list({period.fiscal_year: period for period in regular if period.part is Part.YEAR}.values())
    return years if len(years) > 1 else [period for period in regular if period.part is regular[-1].part]


def _run(text: str) -> tuple[int, bool]:
    """The count of "3 year" or "last four quarters", and whether it is of quarters."""
    found = _RUN.search(text)
    if not found:
        return 0, False
    said = (found[1] or found[3] or found[5]).lower()
    return _COUNTS.get(said) or int(said), bool(found[2] or found[4])


def _is_trailing(mention: PeriodMention) -> bool:
    return bool(mention.trailing) or mention.part is Part.TRAILING_YEAR


def _is_bare_year(mention: PeriodMention) -> bool:
    return mention.part in (None, Part.YEAR) and not (mention.month or mention.until or mention.trailing)


def _dates(period: Period, other: Period) -> bool:
    """The month or day of "fiscal 2022 (ended January 2023)" only says when that year ends."""
    return period.months <= 1 < other.months and abs((period.end - other.end).days) <= DRIFT_DAYS


def _expanded(mention: PeriodMention, calendar: FiscalCalendar) -> list[Period]:
    """ "Quarters of 2023" gives a length and a year, and means each such span of that year."""
    periods = calendar.expand(mention)
    if periods or mention.year is None:
        return periods
    years = range(mention.year, ((mention.until or mention).year or mention.year) + 1)
    parts = [part for part, (_, months) in SHAPES.items() if months == (mention.months or 12)]
    return [calendar.period(year, part) for year in years for part in parts]
