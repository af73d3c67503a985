"""A fact: one table cell, tagged value or figure in prose, with everything that gives it meaning."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from finance.periods import Period
from finance.quantities import Quantity

Box = tuple[float, float, float, float]
"""Left, top, right and bottom in points, from the top left of the page as it is displayed."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where something stands in its source. A format fills in what it has."""

    page: int | None = None  # 1-based
    lines: tuple[int, int] | None = None  # 1-based and inclusive; within the page where there are pages
    box: Box | None = None
    address: str | None = None  # "Income!B7", an element id, "00:12:31"


class Statement(StrEnum):
    INCOME = "income"
    BALANCE = "balance"
    CASH_FLOW = "cash_flow"
    EQUITY = "equity"


class Scope(StrEnum):
    CONSOLIDATED = "consolidated"
    PARENT = "parent"
    SEGMENT = "segment"


class Basis(StrEnum):
    REPORTED = "reported"
    RESTATED = "restated"
    FORECAST = "forecast"


class Measure(StrEnum):
    STATUTORY = "statutory"
    ADJUSTED = "adjusted"
    CONSTANT_CURRENCY = "constant_currency"


class Form(StrEnum):
    """How the source states it."""

    TABLE = "table"
    TAG = "tag"
    PROSE = "prose"


class Aspect(StrEnum):
    """What the figure says about its line item."""

    LEVEL = "level"
    CHANGE = "change"  # a printed change on the comparable earlier period, as an amount or a rate
    SHARE = "share"  # a printed share of a total


@dataclass(frozen=True, slots=True)
class Forecast:
    author: str
    made_on: date | None = None
    low: Decimal | None = None  # a range in base units, whose midpoint is the fact's value
    high: Decimal | None = None  # a floor or a ceiling has only one end, which is the fact's value
    guidance: bool = False  # the company's own outlook, as against a payment schedule or someone's estimate
    recalled: bool = False  # the source repeats it from an earlier day: "previously 6%"
    sequential: bool = False  # a change on the period before, and not on the year
    words: str = ""  # where it was given without a number: "mid-single digits". Its range is then only a convention

    @property
    def is_plain(self) -> bool:
        """Whether its number can stand alone as the current forecast of its line."""
        return not (self.recalled or self.sequential or self.words)


@dataclass(frozen=True, slots=True)
class Fact:
    label: str  # the row label as printed, or the words that a figure in prose is attached to
    quantity: Quantity  # signed as printed: an outflow in parentheses is negative
    period: Period
    place: Place
    quote: str  # the row or sentence, as it reads in the source
    item: str | None = None  # the vocabulary's key, where it knows the label in this context
    section: str = ""  # the row headings above the label, outermost first, joined by " > "
    column: str = ""  # the stacked column header as printed
    title: str = ""  # the table's title, or the heading over the prose
    table: int | None = None  # which table of the source
    row: int | None = None  # which row of that table
    printed_unit: str = ""  # "in millions", "单位：万元"
    statement: Statement | None = None  # set only for the main statements themselves
    scope: Scope = Scope.CONSOLIDATED
    segment: str | None = None  # the segment, product or region, with Scope.SEGMENT
    basis: Basis = Basis.REPORTED
    forecast: Forecast | None = None
    measure: Measure = Measure.STATUTORY
    standard: str | None = None  # "US GAAP", "IFRS", "CAS"
    form: Form = Form.TABLE
    aspect: Aspect = Aspect.LEVEL
    checked: bool = False  # it takes part in a sum or printed rate that holds
    filed: date | None = None  # where one source holds the facts of many filings
