"""Whether a stated number is a figure's: in unit, currency, sign and direction, at the precision shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from finance.quantities import PERCENT, Dimension, Quantity
from finance.sources import StoredFact
from finance.units import currency_of
from review.claims import Calculation, Figure
from review.reading.lexicon import Lexicon
from review.verifier.marks import KNOWLEDGE
from review.verifier.objections import Objection, contradiction, doubt
from review.verifier.statements import Role, Stated
from review.verifier.subjects import RESULT, is_loss

_MONEY = (Dimension.MONEY, Dimension.PER_SHARE)
_RATES = (Dimension.PERCENT, Dimension.POINTS)
# As shares of the number: how far a round one may be out, how far with "about", and what "about" always allows.
_ROUND, _ROUND_ABOUT, _ABOUT = Decimal("0.01"), Decimal("0.05"), Decimal("0.005")
_FLAT = Decimal("0.01")


def against_value(stated: Stated, figure: Figure, lexicon: Lexicon) -> Objection | None:
    assert stated.number is not None
    said, true = _as_compared(stated), figure.quantity
    words = said.as_printed
    size_agrees = _within(stated, abs(said), abs(true)) or _from_rounded_rates(said, figure)
    if not _same_kind(said, true):
        rates = said.unit.dimension in _RATES and true.unit.dimension in _RATES
        return (contradiction if size_agrees and rates else doubt)("unit", words, figure)
    if not _same_currency(said, true):
        # The same digits in another currency are a slip; other digits may be a conversion.
        return contradiction("currency", words, figure) if size_agrees else doubt("converted", words, figure)
    if true.value * _sign(stated, said, figure, lexicon) < 0 and (said.value or not size_agrees):
        kind = "value" if not size_agrees else "direction" if stated.role is Role.CHANGE else "sign"
        return contradiction(kind, words, figure)
    if size_agrees:
        return None
    fine = said.step * 50 < abs(said.value) or (said.unit.dimension in _RATES and said.step < 1)
    near = fine and isinstance(figure.support, Calculation) and abs(abs(said.value) - abs(true.value)) <= said.step
    return doubt("rounding", words, figure) if near else contradiction("value", words, figure)


def against_trend(stated: Stated, change: Figure, lexicon: Lexicon, words: str) -> Objection | None:
    """`change` is the later figure less the earlier, or its growth."""
    if stated.direction == "flat":
        base = abs(next(iter(_levels(change)), change).quantity.value)
        holds = abs(change.quantity.value) <= _FLAT * (100 if change.quantity.unit == PERCENT else base)
    else:
        holds = change.quantity.value * _heading(stated, change, lexicon) > 0
    return None if holds else contradiction("trend", words, change)


def against_relations(statements: Sequence[Stated]) -> Iterator[Objection]:
    """ "$5bn, above $4bn" and "faster than" hold or fail by the sentence's own numbers."""
    numbers = [(one, one.number.quantity) for one in statements if one.number]
    for index, (one, value) in enumerate(numbers):
        earlier = next((other for _, other in reversed(numbers[:index]) if other.unit == value.unit), None)
        heading = {"rise": 1, "fall": -1}.get(one.direction or "", 0) if one.role is Role.LEVEL else 0
        if earlier and (earlier.value - value.value) * heading < 0:
            yield contradiction("relation", f"{earlier.as_printed}, {value.as_printed}")
    paces = {kind for one in statements for kind in one.says & {"faster", "slower"}}
    rates = [value for _, value in numbers if value.unit == PERCENT]
    if len(paces) == 1 and len(rates) == 2:
        for first, second in pairwise(rates):
            if first.value != second.value and (first.value > second.value) != ("faster" in paces):
                yield contradiction("relation", f"{first.as_printed}, {second.as_printed}")


def _as_compared(stated: Stated) -> Quantity:
    """ "Doubled" is growth of 100%, and so is "增长1倍"."""
    assert stated.number is not None
    said = stated.number.quantity
    if stated.role is not Role.CHANGE or said.unit.dimension is not Dimension.MULTIPLE:
        return said
    by = stated.direction and said.as_printed.endswith("倍") and not said.as_printed.startswith("翻")
    return replace(said, value=(said.value - (0 if by else 1)) * 100, unit=PERCENT, step=said.step * 100)


def _same_kind(said: Quantity, true: Quantity) -> bool:
    mine, its = said.unit.dimension, true.unit.dimension
    if mine is Dimension.NUMBER:
        return its not in _RATES
    return mine is its or (mine, its) in ((Dimension.MONEY, Dimension.PER_SHARE), (Dimension.SHARES, Dimension.NUMBER))


def _same_currency(said: Quantity, true: Quantity) -> bool:
    if said.unit.dimension not in _MONEY or not (said.unit.currency and true.unit.currency):
        return True
    sign = said.as_printed.lstrip("-+(")[:1]
    return true.unit.currency == (currency_of(sign, true.unit.currency) if sign in ("$", "¥") else said.unit.currency)


def _within(stated: Stated, said: Quantity, true: Quantity) -> bool:
    slack = _slack(said, "about" in stated.says)
    slack = slack + true.step / 2 if said.step > true.step else max(slack, true.step / 2)
    low, high = said.value - slack, abs((stated.upper or said).value) + slack
    if "at_least" in stated.says:
        return true.value >= said.value - true.step / 2
    if "at_most" in stated.says:
        return true.value <= said.value + true.step / 2
    return low <= true.value <= high


def _slack(said: Quantity, about: bool) -> Decimal:
    """Half the last digit, or of the last that is not a zero where the number looks rounded."""
    last = Decimal(1).scaleb(int(said.value.normalize().as_tuple().exponent)) if said.value else said.step
    if said.unit.dimension is Dimension.POINTS and "." not in said.as_printed and said.step < 1:
        return min(last, said.step * 10) / 2  # basis points are quoted in tens
    rounded = min(last / 2, said.value * (_ROUND_ABOUT if about else _ROUND)) if "." not in said.as_printed else 0
    return max(said.step / 2, Decimal(rounded), said.value * _ABOUT * about)


def _levels(change: Figure) -> list[Figure]:
    """The earlier and later figures that a change was worked out from."""
    inputs = list(change.support.inputs.values()) if isinstance(change.support, Calculation) else []
    return sorted(inputs, key=lambda one: one.period.end) if len(inputs) == 2 else []


def _from_rounded_rates(said: Quantity, figure: Figure) -> bool:
    """From 33.4% to 27.1% is 6.3 points to a reader, whatever the unrounded rates give."""
    if said.unit.dimension is not Dimension.POINTS or not (levels := _levels(figure)):
        return False
    first, last = (round(level.quantity.value, 1) for level in levels)
    return abs(last - first) == abs(said.value)


def _sign(stated: Stated, said: Quantity, figure: Figure, lexicon: Lexicon) -> int:
    """1 or -1 as the sentence has it, and 0 where either would be a fair reading."""
    if said.value < 0:
        return -1
    if stated.role in (Role.CHANGE, Role.CAGR):
        return _heading(stated, figure, lexicon) if stated.direction else 1
    fact = figure.support.fact if isinstance(figure.support, StoredFact) else None
    if stated.subject.loss:
        item = lexicon.item(fact.item if fact else None)
        return 0 if is_loss(figure.metric) or (item and item.spending) else -1
    # A deduction with no known item is often printed in brackets, and spoken of without them.
    return 0 if fact and not fact.item and "gain" not in stated.says and not RESULT.search(figure.metric) else 1


def _heading(stated: Stated, change: Figure, lexicon: Lexicon) -> int:
    levels = _levels(change)
    losses = bool(levels) and all(level.quantity.value < 0 for level in levels)
    if stated.direction in ("better", "worse"):
        key = next(iter(stated.subject.keys), None)
        item = lexicon.item(key)
        cost = (
            key in KNOWLEDGE["lower_is_better"]
            or bool(item and item.spending)
            or (losses and change.quantity.unit == PERCENT)
        )
        return 1 if (stated.direction == "better") != cost else -1
    # A loss that narrows is a result that rises.
    turned = stated.subject.loss and losses and change.quantity.unit != PERCENT
    return 1 if (stated.direction != "fall") != turned else -1
