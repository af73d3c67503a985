"""A period is its dates; its fiscal label is how people name it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class Part(StrEnum):
    """Which part of a fiscal year."""

    YEAR = "FY"
    Q1 = "Q1"
    Q2 = "Q2"
    Q3 = "Q3"
    Q4 = "Q4"
    H1 = "H1"
    H2 = "H2"
    NINE_MONTHS = "9M"
    TRAILING_YEAR = "TTM"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Period:
    """A span of days, or with no start the close of one day.

    A balance carries the label of the quarter that it closes, and `Part.YEAR` at the year's end.
    """

    start: date | None
    end: date
    fiscal_year: int  # the company's own label
    part: Part
    dated: bool = True  # False where the source gives a bare label and no calendar: never print the dates


@dataclass(frozen=True, slots=True)
class FiscalCalendar:
    year_end_month: int = 12  # for a 52/53-week year, the month whose end is nearest
    label_offset: int = 0  # -1 where the year that ends in January 2023 is called fiscal 2022
