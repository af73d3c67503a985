"""Say for which period something is guided."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from finance.periods import SHAPES, Part, Period, PeriodMention
from finance.sources import OF_A_PERIOD
from ingest.context import Context
from ingest.cues import cue, says
from ingest.prose.asides import View

_UNREPORTED = timedelta(days=45)  # after a period ends, in a document that does not say what it reports on
_QUARTER = timedelta(days=92)
_FURTHEST = timedelta(days=2 * 366)


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    period: Period | None  # None where the words could mean either of two years


class Timing:
    def __init__(self, context: Context) -> None:
        identity, self._calendar = context.identity, context.dating.calendar
        self.reported = identity.period if identity.kind in OF_A_PERIOD else None
        published = identity.published and identity.published - _UNREPORTED
        # What ends by this day is history.
        self._past: date | None = self.reported.end + timedelta(days=14) if self.reported else published

    def is_ahead(self, period: Period) -> bool:
        return self._past is not None and self._past < period.end <= self._past + _FURTHEST

    def named_in(self, view: View) -> list[Named]:
        """In order, without those that something is compared with."""
        if self._past is None:
            return []
        named = [(one.start, self._resolved(one)) for one in view.mentions if not (one.month and not one.months)]
        named = [(start, period) for start, period in named if period and not _is_a_base(start, view)]
        year = self._first_ahead(Part.YEAR)
        has_year = any(period and period.part is Part.YEAR for _, period in named)
        named += [(found.start(), year) for found in cue("this_year").finditer(view.masked) if not has_year]
        # With a year's results, "next year" may be the one just begun or the one after.
        just_begun = year.start and year.start > self._past - timedelta(days=31)
        following = None if just_begun else self._calendar.period(year.fiscal_year + 1)
        named += [(found.start(), following) for found in cue("next_year").finditer(view.masked) if not has_year]
        quarter = min(map(self._first_ahead, (Part.Q1, Part.Q2, Part.Q3, Part.Q4)), key=lambda one: one.end)
        named += [(found.start(), quarter) for found in cue("next_quarter").finditer(view.masked)]
        own = (Named(start, period) for start, period in named if not _is_a_base(start, view))
        return sorted(own, key=lambda one: one.start)

    def _resolved(self, mention: PeriodMention) -> Period | None:
        if mention.until or mention.instant:
            return None
        if mention.year is None and mention.part in SHAPES:
            assert mention.part
            ahead = self._first_ahead(mention.part)
            last = self.reported and self._calendar.quarter(self.reported)
            # In July, "the first half" is the one just ended.
            is_far = ahead.fiscal_year > self._first_ahead(Part.YEAR).fiscal_year and not self._is_next(ahead)
            return last if last and last.part is mention.part else ahead.year_earlier() if is_far else ahead
        period = self._calendar.resolve(replace(mention, forecast=False))
        return period if period and period.part in SHAPES and period.start else None

    def _is_next(self, period: Period) -> bool:
        return bool(self._past and period.start and period.start < self._past + _QUARTER)

    def _first_ahead(self, part: Part) -> Period:
        assert self._past
        periods = (self._calendar.period(self._past.year + step, part) for step in range(-1, 3))
        return next(period for period in periods if period.end > self._past)


def _is_a_base(start: int, view: View) -> bool:
    return says("base_period", view.text[:start][-30:])
