"""A number together with what it counts and how precisely it was stated."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum


class Dimension(StrEnum):
    MONEY = "money"
    PER_SHARE = "per_share"
    PERCENT = "percent"
    POINTS = "points"
    MULTIPLE = "multiple"
    DAYS = "days"
    SHARES = "shares"
    NUMBER = "number"


RATES = (Dimension.PERCENT, Dimension.POINTS)
MONETARY = (Dimension.MONEY, Dimension.PER_SHARE)  # has a currency
COUNTED = (Dimension.MONEY, Dimension.SHARES, Dimension.NUMBER)  # may be printed in millions or 亿

_NOISE = 10**9  # one part in this many: statistics are worked out in floating point
_SYMBOLS = {
    Dimension.PERCENT: "%",
    Dimension.POINTS: "pp",
    Dimension.MULTIPLE: "x",
    Dimension.DAYS: "days",
    Dimension.SHARES: "shares",
}


@dataclass(frozen=True, slots=True)
class Unit:
    dimension: Dimension
    currency: str | None = None  # ISO code; None where the source does not say

    @property
    def code(self) -> str:
        """The unit as the JSON interface names it: "USD", "USD/share", "%", "pp", "x" or ""."""
        if self.dimension is Dimension.PER_SHARE:
            return f"{self.currency or ''}/share"
        return self.currency or _SYMBOLS.get(self.dimension, "")


PERCENT = Unit(Dimension.PERCENT)
POINTS = Unit(Dimension.POINTS)
MULTIPLE = Unit(Dimension.MULTIPLE)
DAYS = Unit(Dimension.DAYS)
SHARES = Unit(Dimension.SHARES)
NUMBER = Unit(Dimension.NUMBER)


@dataclass(frozen=True, slots=True)
class Quantity:
    value: Decimal  # in base units: yuan, not 亿元; 22.0 for 22.0%; 0.28 for 28bp
    unit: Unit
    as_printed: str = ""  # "219.9亿元"; empty for a computed value
    step: Decimal = Decimal(0)  # what the last printed digit is worth; 0 for a computed value

    def agrees_with(self, other: "Quantity") -> bool:
        """Whether both could be roundings of one number, in one unit."""
        return self.unit == other.unit and abs(self.value - other.value) * 2 <= self.step + other.step

    def reproduces(self, other: "Quantity") -> bool:
        """Whether both are results of one calculation."""
        return self.unit == other.unit and abs(self.value - other.value) * _NOISE <= abs(other.value)

    def scaled(self, factor: Decimal) -> "Quantity":
        return replace(self, value=self.value * factor, step=self.step * factor)

    def negated(self) -> "Quantity":
        return replace(self, value=-self.value)

    def __abs__(self) -> "Quantity":
        return replace(self, value=abs(self.value))
