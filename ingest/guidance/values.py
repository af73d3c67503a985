"""The values in a sentence of guidance: numbers, ranges, limits, and sizes that are given in words."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from finance.quantities import NUMBER, PERCENT, RATES, Dimension, Quantity
from finance.quantity_text import find_quantities
from ingest.cues import cue, says
from ingest.prose.asides import View

# The market's usual reading, in per cent. It decides "above" or "below", and is never printed as the company's number.
_BANDS = {
    "single": {"low": (1, 3), "mid": (4, 6), "high": (7, 9)},
    "teens": {"low": (11, 13), "mid": (14, 16), "high": (17, 19)},
    "double": {"low": (10, 13), "mid": (14, 16), "high": (17, 19)},
}
_FLAT, _DOUBLE_DIGITS = (-1, 1), (10, None)
_COUNT = re.compile(r"(?<=[a-z] )(\d{1,3}) ?(?:-|–|to) ?(\d{1,3})$")  # "New stores 25-30"
_IN_ENGLISH = {"低": "low", "中": "mid", "高": "high"}


@dataclass(frozen=True, slots=True)
class Value:
    start: int
    end: int
    quantity: Quantity  # of a range, its midpoint
    low: Decimal | None = None
    high: Decimal | None = None
    worded: bool = False
    signed: bool = False  # its own words say which way it goes

    @property
    def is_range(self) -> bool:
        return self.low is not None and self.high is not None

    def negated(self) -> "Value":
        low, high = (None if end is None else -end for end in (self.high, self.low))
        return replace(self, quantity=self.quantity.negated(), low=low, high=high)


def values_of(view: View, currency: str | None, listed: bool) -> list[Value]:
    text = view.text
    numbers = [one for one in find_quantities(text, currency) if not one.in_words]
    numbers = [] if listed and _COUNT.search(text) and len(numbers) < 3 else numbers
    found = [
        Value(one.start, one.end, one.quantity) for one in numbers if not _is_a_name(one.start, one.quantity, text)
    ]
    if listed and not found and (count := _COUNT.search(text)):
        found = [
            Value(*count.span(end), Quantity(Decimal(count[end]), NUMBER, count[end], Decimal(1))) for end in (1, 2)
        ]
    found += [_band(words) for words in cue("band").finditer(text)]
    upper_ends = {one.start for one in numbers if one.range_end}
    values: list[Value] = []
    for value in sorted(found, key=lambda one: one.start):
        joined = _joined(values[-1], value, text, value.start in upper_ends) if values else None
        values[len(values) - bool(joined) :] = [joined or value]
    moves = cue("bare_move").finditer(text) if not values else ()
    return values or [_move(words) for words in moves][:1]


def _is_a_name(start: int, quantity: Quantity, text: str) -> bool:
    """A bare number is a value only at the end of a line of a list: "Dynamics 365 revenue" has none."""
    is_bare = quantity.unit.dimension is Dimension.NUMBER and quantity.as_printed.isdigit()
    return is_bare and bool(re.search(r"[A-Z]\w* ?$", text[:start]) and re.match(r"\d+,? [a-z]", text[start:]))


def _band(words: re.Match[str]) -> Value:
    if words["flat"] or words["double"]:
        return replace(_in_words(words, *(_FLAT if words["flat"] else _DOUBLE_DIGITS)), signed=bool(words["flat"]))
    size = (words["size"] or words["size_zh"]).lower()
    bands = _BANDS["teens" if size == "teens" else "single" if size.startswith(("single", "个")) else "double"]
    first = _IN_ENGLISH.get(words["first_zh"]) or words["first"].lower()
    last = _IN_ENGLISH.get(words["last_zh"]) or (words["last"] or first).lower()
    return _in_words(words, bands[first][0], bands[last][1])


def _move(words: re.Match[str]) -> Value:
    value = replace(_in_words(words, 0, None), signed=True)
    return value.negated() if says("guided_fall", words[0]) else value


def _in_words(words: re.Match[str], low: int, high: int | None) -> Value:
    middle = Quantity(Decimal(low + (low if high is None else high)) / 2, PERCENT, words[0], Decimal(1))
    return Value(words.start(), words.end(), middle, Decimal(low), None if high is None else Decimal(high), worded=True)


def _joined(first: Value, second: Value, text: str, is_upper_end: bool) -> Value | None:
    gap, before = text[first.end : second.start], text[: first.start]
    one, other = first.quantity, second.quantity
    if first.is_range and not first.worded:
        return None
    if says("give_or_take", gap):
        is_relative = other.unit == PERCENT and one.unit.dimension not in RATES
        spread = abs(one.value) * other.value / 100 if is_relative else other.value
        return replace(first, end=second.end, low=one.value - spread, high=one.value + spread)
    joint = cue("range_joint").search(gap)
    if not (is_upper_end or joint or (gap == " and " and "between" in before[-20:])):
        return None
    if says("revising", before) and not is_upper_end:  # "raised our outlook from $4 to $5"
        return None
    if one.unit != other.unit and not (
        one.unit.dimension is Dimension.MONEY and other.unit.dimension is Dimension.PER_SHARE
    ):
        return None
    if signed := bool(joint and joint["way"]) or first.signed or second.signed:
        first = first.negated() if says("guided_fall", before[-14:]) and not first.signed else first
        second = second.negated() if says("guided_fall", gap) else second
    elif one.value < 0 < other.value and other.value > -one.value and "+" not in other.as_printed and gap != " to ":
        second = second.negated()  # "-4-6%"
    ends = [end for value in (first, second) for end in _ends(value)]
    middle = Quantity(
        (min(ends) + max(ends)) / 2, other.unit, text[first.start : second.end], min(one.step, other.step)
    )
    return Value(first.start, second.end, middle, min(ends), max(ends), first.worded or second.worded, signed)


def _ends(value: Value) -> list[Decimal]:
    """As one end of a range, "flat" is nought."""
    is_band = value.is_range and value.quantity.value
    return [end for end in (value.low, value.high) if end is not None] if is_band else [value.quantity.value]
