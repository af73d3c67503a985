"""A series: the dated prices, unit values or readings of one instrument, as one file gives them."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import StrEnum
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import NDArray

from finance.companies import Company
from finance.sources import Source

Values = NDArray[np.float64]
Days = NDArray[np.datetime64]

LONGEST_HOLIDAY = np.timedelta64(12, "D")


class Nature(StrEnum):
    SHARE = "share"
    INDEX = "index"
    FUND = "fund"  # unit values
    MACRO = "macro"  # readings of a level, such as a price index
    RATE = "rate"  # readings that are themselves percentages, such as a yield


class Column(StrEnum):
    OPEN = "open"
    HIGH = "high"
    LOW = "low"
    CLOSE = "close"  # also a fund's unit value and a macro reading
    ADJUSTED = "adjusted"  # the close with payouts reinvested
    PREVIOUS = "previous"  # the exchange's reference price: the last close, less that day's payout or split
    CHANGE = "change"  # the reported return of the day, in percent
    ACCUMULATED = "accumulated"  # a fund's unit value plus all that it has paid out
    VOLUME = "volume"  # in shares, whether the vendor counts shares or lots
    AMOUNT = "amount"  # money traded


@dataclass(frozen=True, eq=False)
class Series:
    """Oldest first, one row a day. Every row has a close; another column has NaN where its cell was empty."""

    instrument: Company  # its first listing is the one whose prices these are
    nature: Nature
    days: Days
    columns: dict[Column, Values]
    lines: NDArray[np.int64]  # where each row stands in the file, 1-based
    headers: dict[Column, str] = field(default_factory=dict)  # as printed
    currency: str | None = None
    restated: bool = False  # the vendor has adjusted the closes themselves, so they are not what was paid
    sheet: str = ""
    redated: int = 0  # rows whose day and month were swapped in the file, and have been put back

    def __len__(self) -> int:
        return len(self.days)

    def __getitem__(self, rows: slice | NDArray[np.intp]) -> "Series":
        columns = {column: values[rows] for column, values in self.columns.items()}
        return replace(self, days=self.days[rows], columns=columns, lines=self.lines[rows])

    @property
    def close(self) -> Values:
        return self.columns[Column.CLOSE]

    @property
    def symbol(self) -> str:
        return self.instrument.listings[0].ticker if self.instrument.listings else self.instrument.name

    def day(self, row: int) -> date:
        return cast(date, self.days[row].item())

    def rows_through(self, day: date) -> int:
        """How many rows are dated on or before a day."""
        return int(np.searchsorted(self.days, np.datetime64(day), side="right"))

    def through(self, day: date) -> "Series":
        return self[: self.rows_through(day)]

    @cached_property
    def spacing(self) -> int:
        """The usual number of days from one row to the next."""
        return int(np.median(np.diff(self.days).astype(np.int64))) if len(self) > 1 else 1

    def known_on(self, day: date) -> "Series":
        """A monthly or quarterly reading is dated within its period, and comes out in the month after that."""
        if self.nature not in (Nature.MACRO, Nature.RATE) or self.spacing < 28:
            return self.through(day)
        to_period_end = self.spacing if self.day(-1).day == 1 else 0
        return self.through(day - timedelta(days=to_period_end + 30))


def week_numbers(days: Days) -> NDArray[np.int64]:
    """Equal for the days of one week from Monday."""
    return (days.astype(np.int64) + 3) // 7


@dataclass(frozen=True, eq=False)
class StoredSeries:
    source: Source
    series: Series
