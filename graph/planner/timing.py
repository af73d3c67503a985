"""The periods that a sentence asks about."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from finance.periods import DRIFT_DAYS, SHAPES, FiscalCalendar, Part, Period, PeriodMention
from graph.planner.pieces import Piece, Stretch

_COUNTS = {
    word: count
    for words in ("two three four five six seven eight nine ten".split(), "两三四五六七八九十")  # noqa: SIM905
    for count, word in enumerate(words, 2)
}
_RUN = re.compile(
    rf"(?<![\w.])(\d{{1,2}}|{'|'.join(_COUNTS)})[- ]?(?:fiscal )?(years?\b|yrs?\b|y\b|(quarters))"
    rf"|(?<=[近去])(\d{{1,2}}|[两三四五六七八九十])(?:年|(个季度))|([两三四五])年",
    re.IGNORECASE | re.ASCII,
)
_SHORT_YEAR = re.compile(r"1[3-9]|2\d")  # "12" is more often months
_SHORT_YEARS = re.compile(r"(?<![\w.])'?(1\d|2\d)(?: ?- ?| to )'?(1\d|2\d)(?![\w%])", re.ASCII)
_SPANNING = ("average", "cagr", "sum", "trend", "recent", "trailing", "chart", "quarterly")
_TREND_LENGTH = 5
CUES = ("latest", "latest_quarter", "latest_year", "year_before", "ytd", "single_quarter", "quarterly", "trailing")


def take_run(stretch: Stretch) -> tuple[Stretch, int, bool]:
    """Without "3 year" or "last four quarters", with that count and whether it is of quarters."""
    found = _RUN.search(stretch.whole, stretch.start, stretch.end)
    if not found or not (stretch.first(*_SPANNING) or len(stretch.all("period")) > 1):
        return stretch, 0, False
    if any(
        one.period and one.period.year and one.start < found.end() and found.start() < one.end for one in stretch.pieces
    ):
        return stretch, 0, False
    said = (found[1] or found[4] or found[6]).lower()
    taken = stretch.without([Piece(*found.span(), "run")]).drop("recent", "trailing")
    return taken, _COUNTS.get(said) or int(said), bool(found[3] or found[5])


def with_short_year(request: Stretch) -> Stretch:
    """Where no period is named, a lone "22" that counts nothing is 2022, and "18-20" is 2018 to 2020."""
    found = _SHORT_YEARS.search(request.whole)
    if found and found[1] < found[2] and not request.all("period") and request.first(*_SPANNING, "growth", "change"):
        first, last = (PeriodMention(year=2000 + int(year)) for year in found.groups())
        years = Piece(*found.span(), "period", period=replace(first, start=found.start(), end=found.end(), until=last))
        return request.joining(years)
    for piece, after in zip_longest(request.pieces, request.pieces[1:]):
        said = request.said(piece)
        counts = after and after.kind in ("word", "times", "over") and after.start <= piece.end + 1
        before = request.cut(end=piece.start).pieces[-1:]
        in_name = any(other.kind in ("word", "times", "over") and piece.start <= other.end + 1 for other in before)
        if _SHORT_YEAR.fullmatch(said) and not (counts or in_name or request.all("period")):
            mention = PeriodMention(start=piece.start, end=piece.end, year=2000 + int(said))
            return request.reading(piece, Piece(piece.start, piece.end, "period", period=mention))
    return request


def completed(pieces: Sequence[Piece]) -> list[PeriodMention]:
    """ "Q1 and Q2 of 2023" and "December 31, 2019 and 2018" each say two whole periods."""
    mentions: list[PeriodMention] = []
    said = [piece.period for piece in pieces if piece.period]
    for place, mention in enumerate(said):
        before = said[place - 1] if place else None
        if mention.year is None:
            dated = next((other for other in (*said[place:], *said[:place]) if other.year), None)
            year = (dated.until or dated).year if dated else None
            mention = replace(
                mention, year=year, months=mention.months or (dated.months if dated and mention.month else None)
            )
        elif before and before.day and not (mention.month or mention.part) and mention.start - before.end < 8:
            mention = replace(mentions[-1], year=mention.year, start=mention.start, end=mention.end)
        mentions.append(mention)
    # A year that only lends itself to a quarter is not asked about.
    lent = {mention.year for mention, own in zip(mentions, said, strict=True) if own.year is None}
    return [one for one in mentions if not (one.year in lent and one in said and _is_bare_year(one))]


def _is_trailing(mention: PeriodMention) -> bool:
    return bool(mention.trailing) or mention.part is Part.TRAILING_YEAR


def _is_bare_year(mention: PeriodMention) -> bool:
    return mention.part in (None, Part.YEAR) and not (mention.month or mention.until or mention.trailing)


def named(mentions: Sequence[PeriodMention], calendar: FiscalCalendar) -> list[Period]:
    """Oldest first."""
    ends = [mention for mention in mentions if mention.instant]
    if ends and len(ends) == len(mentions) - 1 and any(map(_is_trailing, mentions)):  # "TTM as of Q2"
        return [calendar.ending(period.end, 12) for period in named(ends, calendar)]
    periods = {period.key: period for mention in mentions for period in _expanded(mention, calendar)}
    asked = (period for period in periods.values() if not any(_dates(period, other) for other in periods.values()))
    return sorted(asked, key=lambda period: (period.end, period.months))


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


class Timing:
    """What a sentence says about time. The library settles what it leaves open, such as "latest"."""

    def __init__(self, mentions: Sequence[PeriodMention], cues: Sequence[str], run: int = 0, quarters: bool = False):
        self.mentions, self.cues, self.run = mentions, set(cues), run
        self.quarters = quarters or "quarterly" in cues

    def periods(
        self, calendar: FiscalCalendar, held: Callable[[], list[Period]], many: bool, extra: int = 0
    ) -> list[Period]:
        """Empty for the latest. `many` asks for several; a growth rate over three years needs one `extra`."""
        periods = named(self.mentions, calendar) or self._unnamed(calendar, held)
        if "single_quarter" in self.cues:
            periods = [calendar.quarter(period) for period in periods]
        elif "trailing" in self.cues:
            periods = [calendar.ending(period.end, 12) for period in periods]
        elif "ytd" in self.cues:
            periods = [calendar.to_date(period) for period in periods]
        if "year_before" in self.cues and len(periods) == 1:
            periods.insert(0, periods[0].year_earlier())
        if self.quarters and periods and all(period.months == 12 for period in periods):
            return [
                calendar.period(one.fiscal_year, part) for one in periods for part in SHAPES if SHAPES[part][1] == 3
            ]
        if self.run and len(periods) < 2:
            periods = periods or self._like_latest(held(), calendar)[-1:]
            while periods and len(periods) < min(self.run + extra, 40):
                periods.insert(0, calendar.previous(periods[0]) if self.quarters else periods[0].year_earlier())
        return periods or (self._like_latest(held(), calendar)[-_TREND_LENGTH:] if many else [])

    def _unnamed(self, calendar: FiscalCalendar, held: Callable[[], list[Period]]) -> list[Period]:
        if not self.mentions and not self.cues & {"latest_quarter", "latest_year", "ytd", "single_quarter", "trailing"}:
            return []
        stored = [period for period in held() if period.part in SHAPES]
        if not stored:
            return []
        last = stored[-1]
        if any(map(_is_trailing, self.mentions)):
            return [calendar.ending(last.end, 12)]
        if self.mentions:
            for year in (last.fiscal_year, last.fiscal_year - 1):
                periods = named([replace(mention, year=year) for mention in self.mentions], calendar)
                if periods and (periods[-1].end - last.end).days < 30:
                    return periods
            return periods
        if "latest_year" in self.cues:
            return [period for period in stored if period.part is Part.YEAR][-1:]
        return [calendar.quarter(last)] if "latest_quarter" in self.cues else [last]

    def _like_latest(self, held: list[Period], calendar: FiscalCalendar) -> list[Period]:
        regular = [period for period in held if period.part in SHAPES]
        if self.quarters:
            return list({calendar.quarter(period).key: calendar.quarter(period) for period in regular}.values())
        years = list({period.fiscal_year: period for period in regular if period.part is Part.YEAR}.values())
        return years if len(years) > 1 else [period for period in regular if period.part is regular[-1].part]
