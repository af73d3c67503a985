"""The values in a sentence of guidance: numbers, ranges, limits, and sizes that are given in words."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from finance.quantities import MONETARY, NUMBER, PERCENT, RATES, Quantity
from finance.quantity_text import find_quantities
from ingest.cues import cue, says

# The market's usual reading, in per cent. It decides "above" or "below", and is never printed as the company's number.
_SINGLE_DIGITS = {"low": (1, 3), "mid": (4, 6), "high": (7, 9)}
_TEENS = {"low": (10, 13), "mid": (14, 16), "high": (17, 19)}
_FLAT, _DOUBLE_DIGITS = (-1, 1), (10, None)
_SAME = {"低": "low", "中": "mid", "高": "high", "upper": "high"}
_COUNTS = re.compile(r"(?<=[a-z] )(\d{1,3}) ?(?:-|–|to) ?(\d{1,3})$")  # "New stores 25-30"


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


def values_of(text: str, currency: str | None, listed: bool) -> list[Value]:
    """The values in a text, with ranges joined. Where a range's ends cannot be joined, neither is kept."""
    numbers = [one for one in find_quantities(text, currency) if not one.in_words]
    found = [Value(one.start, one.end, one.quantity) for one in numbers]
    if listed and len(found) < 3 and (counts := _COUNTS.search(text)):
        found = [Value(*counts.span(end), Quantity(Decimal(counts[end]), NUMBER, step=Decimal(1))) for end in (1, 2)]
    found = [one for one in found if not _is_a_name(one, text)] + list(map(_band, cue("band").finditer(text)))
    upper_ends = {one.start for one in numbers if one.range_end}
    values: list[Value] = []
    for value in sorted(found, key=lambda one: one.start):
        if values and _goes_on(values[-1], value, text, value.start in upper_ends):
            values[-1:] = filter(None, [_joined(values[-1], value, text)])
        else:
            values.append(value)
    return values if found else list(map(_move, cue("bare_move").finditer(text)))[:1]


def _is_a_name(value: Value, text: str) -> bool:
    """Whether a number is part of a name, as in "Suite 360 revenue"."""
    is_bare = value.quantity.unit == NUMBER and value.quantity.as_printed.isdigit()
    return is_bare and bool(re.search(r"[A-Z]\w* ?$", text[: value.start]) and re.match(",? [a-z]", text[value.end :]))


def _band(words: re.Match[str]) -> Value:
    if words["flat"] or words["double"]:
        return replace(_in_words(words, *(_FLAT if words["flat"] else _DOUBLE_DIGITS)), signed=bool(words["flat"]))
    bands = _SINGLE_DIGITS if (words["size"] or words["size_zh"]).lower().startswith(("single", "个")) else _TEENS
    first = (words["first"] or words["first_zh"]).lower()
    last = (words["last"] or words["last_zh"] or first).lower()
    return _in_words(words, bands[_SAME.get(first, first)][0], bands[_SAME.get(last, last)][1])


def _move(words: re.Match[str]) -> Value:
    value = replace(_in_words(words, 0, None), signed=True)
    return value.negated() if says("guided_fall", words[0]) else value


def _in_words(words: re.Match[str], low: int, high: int | None) -> Value:
    middle = Quantity(Decimal(low + (low if high is None else high)) / 2, PERCENT, words[0], Decimal(1))
    return Value(words.start(), words.end(), middle, Decimal(low), None if high is None else Decimal(high), worded=True)


def _goes_on(first: Value, second: Value, text: str, is_upper_end: bool) -> bool:
    """Whether the second ends a range that the first begins. In "raised from $4 to $5" it does not."""
    gap, before = text[first.end : second.start], text[: first.start]
    if is_upper_end or says("give_or_take", gap):
        return True
    if (first.is_range and not first.worded) or (says("revising", before) and not says("a_range_of", before)):
        return False
    is_alike = (first.quantity.unit.dimension in RATES) == (second.quantity.unit.dimension in RATES)
    return is_alike and (says("range_joint", gap) or (gap.strip() == "and" and says("a_range_of", before)))


def _joined(first: Value, second: Value, text: str) -> Value | None:
    gap, one, other = text[first.end : second.start], first.quantity, second.quantity
    if says("give_or_take", gap):
        is_relative = other.unit == PERCENT and one.unit.dimension not in RATES
        spread = abs(one.value) * other.value / 100 if is_relative else other.value
        quantity = replace(one, step=min(one.step, Decimal(1).scaleb(int(spread.normalize().as_tuple().exponent))))
        return Value(first.start, second.end, quantity, one.value - spread, one.value + spread)
    unit = one.unit if other.unit == NUMBER else other.unit  # "$45-48 billion"
    is_money = one.unit.dimension in MONETARY and unit.dimension in MONETARY and one.unit.currency == unit.currency
    if one.unit != unit and not is_money:
        return None
    turns = says("guided_rise", gap) or says("guided_fall", gap)
    if signed := turns or first.signed or second.signed:
        first = first.negated() if says("guided_fall", text[: first.start][-16:]) and not first.signed else first
        second = second.negated() if says("guided_fall", gap) else second
    elif one.value < 0 < other.value > -one.value and "+" not in other.as_printed and "to" not in gap:
        second = second.negated()  # "-4-6%"
    ends = [*_ends(first), *_ends(second)]
    middle = Quantity((min(ends) + max(ends)) / 2, unit, text[first.start : second.end], min(one.step, other.step))
    return Value(first.start, second.end, middle, min(ends), max(ends), first.worded or second.worded, signed)


def _ends(value: Value) -> list[Decimal]:
    """As one end of a range, "flat" is nought."""
    is_band = value.is_range and value.quantity.value
    return [end for end in (value.low, value.high) if end is not None] if is_band else [value.quantity.value]
