"""What a sentence states: a number or a direction, bound to a company, a subject and a period."""

from dataclasses import dataclass, field
from enum import Enum, auto

from finance.companies import Company
from finance.periods import PeriodMention
from finance.quantities import Dimension, Quantity
from finance.quantity_text import QuantityMention
from review.reading import Reading
from review.verifier.subjects import Subject
from storage.companies import CompanyMention

SHIFTS = frozenset({"yoy", "qoq", "since_opening", "year_before"})
"""The kinds of mark that say how far back a comparison lies."""

FORECASTING = frozenset({"forecast", "guidance"})


class Role(Enum):
    LEVEL = auto()
    CHANGE = auto()  # an amount, points or a rate, as its unit says
    CAGR = auto()
    SHARE = auto()
    TREND = auto()  # a direction with no number: "margin improved"


@dataclass(frozen=True, slots=True)
class Stated:
    role: Role
    subject: Subject
    number: QuantityMention | None = None
    upper: Quantity | None = None  # where it is a range
    company: CompanyMention | None = None
    period: PeriodMention | None = None
    gloss: PeriodMention | None = None  # the period's dates, in brackets after it
    base: PeriodMention | None = None  # what a change is measured from, where that is named
    whole: Subject = field(default_factory=Subject)  # what a share is a share of
    direction: str | None = None  # of a level: how the number before it stands to it
    earlier: bool = False  # it is the figure that another is compared with
    shifted: bool = False  # and its period is that before `period`
    rival: "Stated | None" = None  # of a trend: the other company's or metric's figure that it is set against
    verb: str = ""  # an unknown one, by which the figure is said to have moved to this level
    says: frozenset[str] = frozenset()  # the kinds of mark that bear on it

    @property
    def place(self) -> int:
        return self.number.start if self.number else 0

    @property
    def dimension(self) -> Dimension | None:
        return self.number.quantity.unit.dimension if self.number else None


@dataclass(slots=True)
class Context:
    """What earlier sentences leave understood."""

    company: CompanyMention | None = None
    period: PeriodMention | None = None
    subject: Subject = field(default_factory=Subject)

    def companies_of(self, reading: Reading) -> list[Company]:
        """Those that a sentence names beyond doubt, and the one that was last spoken of."""
        mentions = filter(None, (*reading.companies, self.company))
        return list(dict.fromkeys(one.candidates[0] for one in mentions if len(one.candidates) == 1))
