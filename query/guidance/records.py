"""What the tracker is asked and what it gives, and how a result or a revision is judged against a range."""

from datetime import date
from decimal import Decimal
from enum import StrEnum

from finance.companies import Company
from finance.facts import Aspect, Forecast
from finance.periods import Period
from finance.sources import StoredFact
from query.figures import Evidence, Figure, Record
from storage.visibility import dated

_IN_LINE = Decimal("0.005")  # an actual this near a single number has met it
_ENDLESS = Decimal("Infinity")


class GuidanceQuery(Record):
    company: Company
    periods: tuple[Period, ...] = ()  # those guided; none: all
    after: date | None = None  # only periods that end later
    before: date | None = None  # and earlier
    given_by: date | None = None  # the outlook as it stood with the results to this day, and so with no actuals
    metrics: tuple[str, ...] = ()  # keys of line items or formulas
    names: tuple[str, ...] = ()  # words of other lines, such as a product's name. With neither, every line
    most: int | None = None  # tracks that are to be shown


class Outcome(StrEnum):
    ABOVE = "above"
    JUST_ABOVE = "just_above"  # by less than the actual's rounding
    HIGH_END = "high_end"
    WITHIN = "within"
    LOW_END = "low_end"
    JUST_BELOW = "just_below"
    BELOW = "below"
    IN_LINE = "in_line"  # with a single number, or a size in words
    MET = "met"  # a floor, a ceiling or a direction


class Revision(StrEnum):
    RAISED = "raised"
    LOWERED = "lowered"
    NARROWED = "narrowed"
    WIDENED = "widened"
    UNCHANGED = "unchanged"


class Guide(Record):
    """One forecast of one line, as it stood on one day."""

    stored: StoredFact
    figure: Figure | None  # None where it was given in words, which are then quoted

    @property
    def forecast(self) -> Forecast:
        assert self.stored.fact.forecast
        return self.stored.fact.forecast

    @property
    def day(self) -> date:
        """The date of its source. Guidance that the source only recalls was given earlier."""
        return dated(self.stored.source)

    @property
    def evidence(self) -> Evidence:
        return Evidence.of_fact(self.stored)

    @property
    def value(self) -> Decimal:
        return (self.figure or self.stored.fact).quantity.value

    @property
    def ends(self) -> tuple[Decimal, Decimal]:
        low, high = self.forecast.low, self.forecast.high
        if low is None and high is None:
            return self.value, self.value
        return -_ENDLESS if low is None else low, _ENDLESS if high is None else high

    def outcome(self, actual: Figure) -> Outcome:
        (low, high), value, rounding = self.ends, actual.quantity.value, actual.quantity.step / 2
        if self.forecast.words:  # Growth of 3.4% is in the low single digits.
            is_band = _ENDLESS not in (-low, high)
            low, high, rounding = low - is_band * Decimal("0.5"), high + is_band * Decimal("0.5"), Decimal(0)
        if low == high:
            step = self.stored.fact.quantity.step
            # Two numbers that are rounded alike are in line only where they are the same.
            slack = max(step / 2, rounding, abs(low) * _IN_LINE)
            return Outcome.IN_LINE if abs(value - low) <= slack else Outcome.ABOVE if value > low else Outcome.BELOW
        if value > high:
            return Outcome.JUST_ABOVE if value - high <= rounding else Outcome.ABOVE
        if value < low:
            return Outcome.JUST_BELOW if low - value <= rounding else Outcome.BELOW
        if _ENDLESS in (-low, high):
            return Outcome.MET
        if self.forecast.words:
            return Outcome.IN_LINE
        place = (value - low) / (high - low)
        return Outcome.LOW_END if place < 0.2 else Outcome.HIGH_END if place > 0.8 else Outcome.WITHIN

    def revision(self, earlier: "Guide") -> Revision:
        """How it differs from earlier guidance: by the midpoint or, if that is unchanged, by the width of the range."""
        if self.value != earlier.value:
            return Revision.RAISED if self.value > earlier.value else Revision.LOWERED
        width, before = (high - low for low, high in (self.ends, earlier.ends))
        return Revision.UNCHANGED if width == before else Revision.NARROWED if width < before else Revision.WIDENED


class Track(Record):
    """One line of one period."""

    name: str  # for people
    period: Period
    aspect: Aspect
    line: tuple[str, ...]  # equal for a line's level and its growth, and in every period
    guidance: tuple[Guide, ...] = ()  # oldest first, one for each time that it was given
    disputed: tuple[Guide, ...] = ()  # other accounts of the latest, which differ from it
    estimates: tuple[Guide, ...] = ()  # the latest of each broker, the consensus and the team
    actual: Figure | None = None  # as first reported
    recast: Evidence | None = None  # says that the segments changed after the guidance, so no actual is given

    @property
    def latest(self) -> Guide | None:
        return self.guidance[-1] if self.guidance else None

    @property
    def outcome(self) -> Outcome | None:
        """The actual against the latest guidance.

        None if sources' accounts of that guidance give different verdicts.
        """
        guides = (*self.guidance[-1:], *self.disputed)
        outcomes = {guide.outcome(self.actual) for guide in guides} if self.actual else set()
        return outcomes.pop() if len(outcomes) == 1 else None

    @property
    def revision(self) -> Revision | None:
        """What the latest guidance did to the one before."""
        return self.guidance[-1].revision(self.guidance[-2]) if len(self.guidance) > 1 else None

    @property
    def figures(self) -> list[Figure]:
        guides = (*self.guidance, *self.disputed, *self.estimates)
        return [figure for figure in (*(guide.figure for guide in guides), self.actual) if figure]
