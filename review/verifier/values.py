"""Whether a stated number is a figure's: in unit, currency, sign and direction, at the precision shown."""

import re
from dataclasses import replace
from decimal import Decimal

from finance.facts import Statement
from finance.quantities import MONETARY, PERCENT, RATES, Dimension, Quantity
from finance.sources import StoredFact
from finance.units import SIGN, meanings_of
from language.labels import DIRECTIONS
from language.parses import Ask
from query.cells.labels import marks_of
from query.figures import Calculation, Figure
from review.verifier.objections import Objection, contradiction, doubt

# As shares of the number: how far a round one may be out, how far with "about", and what "about" always allows.
_ROUND, _ROUND_ABOUT, _ABOUT = Decimal("0.01"), Decimal("0.05"), Decimal("0.005")
_FLAT, _FLATTISH = Decimal("0.02"), Decimal("0.05")
_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_EITHER = {"relief", "charge"}
_ROUNDED_TWICE = Decimal("0.55")  # of the last digit: 9.1249 is quoted as 9.125, and that as 9.13
_LOOSELY = Decimal("0.2")  # how far "doubled" or "a third" may be out, and be loose rather than wrong


def against_value(ask: Ask, figure: Figure, is_cost: bool = False) -> Objection | None:
    """`is_cost`: less of it is better."""
    assert ask.number is not None
    said, true = _as_compared(ask), figure.quantity
    words = said.as_printed
    size_agrees = _within(ask, abs(said), abs(true)) or _from_rounded_rates(said, figure)
    if not _same_kind(said, true):
        rates = said.unit.dimension in RATES and true.unit.dimension in RATES
        return (contradiction if size_agrees and rates else doubt)("unit", words, figure)
    if not _same_currency(said, true):
        # The same digits in another currency are a slip; other digits may be a conversion.
        return contradiction("currency", words, figure) if size_agrees else doubt("converted", words, figure)
    if true.value * _sign(ask, said, figure, is_cost) < 0 and (said.value or not size_agrees):
        return contradiction("value" if not size_agrees else "direction" if is_move(ask) else "sign", words, figure)
    if size_agrees:
        return None
    if ask.number.in_words and abs(abs(said.value) - abs(true.value)) <= abs(said.value) * _LOOSELY:
        return doubt("loose", words, figure)
    fine = said.step * 50 < abs(said.value) or (said.unit.dimension in RATES and said.step < 1)
    reach = 1 if isinstance(figure.support, Calculation) else _ROUNDED_TWICE
    near = fine and abs(abs(said.value) - abs(true.value)) <= said.step * reach
    return doubt("rounding", words, figure) if near else contradiction("value", words, figure)


def against_trend(ask: Ask, change: Figure, is_cost: bool, words: str) -> Objection | None:
    """`change` is the later figure less the earlier, or its growth."""
    if ask.says("flat"):
        moved, first = abs(change.quantity.value), next(iter(_levels(change)), change)
        base = 100 if change.quantity.unit == PERCENT else abs(first.quantity.value)
        if moved <= _FLATTISH * base:
            return None if moved <= _FLAT * base else doubt("loose", words, change)
    elif change.quantity.value * _heading(ask, change, is_cost) > 0:
        return None
    return contradiction("trend", words, change)


def is_move(ask: Ask) -> bool:
    return ask.says("change", "growth", "cagr", "minus")


def _sign(ask: Ask, said: Quantity, figure: Figure, is_cost: bool) -> int:
    """1 or -1 as the sentence has it, and 0 where either would be a fair reading."""
    fact = figure.support.fact if isinstance(figure.support, StoredFact) else None
    marks = marks_of(figure.metric)
    if is_move(ask) or (fact and "change" in marks and ask.says("up", "down")):
        return -1 if said.value < 0 else _heading(ask, figure, is_cost) if ask.says(*DIRECTIONS) else 1
    if fact and not fact.item and said.value > 0 and (turn := _convention(fact.label)):
        return -turn if ask.says("loss") else turn if turn > 0 or "gain" in marks_of(ask.measure.words) else 0
    if fact and marks_of(ask.measure.words) & _EITHER == {"relief"}:
        if marks_of(fact.label) & _EITHER == {"relief"}:
            return 0
        if is_cost and (fact.item or ask.says("loss")):
            return -1
    if fact and fact.item and is_cost and marks_of(ask.measure.words) & _EITHER == {"charge"} and said.value > 0:
        return 1
    # A deduction is often printed in brackets and spoken of without them, and a row that is called a loss the reverse.
    is_result = not fact or bool(fact.item) or ("gain" in marks and not marks & {"spending", "receipt", "less"})
    is_result = is_result and not (fact and fact.statement is Statement.CASH_FLOW and not fact.item)
    if ask.says("loss") or said.value < 0:
        return -1 if is_result and not is_cost and ("loss" not in marks or "gain" in marks) else 0
    return 1 if is_result and not ask.says("share", "gap") else 0


def _convention(label: str) -> int:
    """1 for "gain (loss)", where a negative is a loss; -1 for "(gain) loss"; otherwise 0."""
    inside, outside = (
        marks_of(" ".join(_BRACKETS.findall(label))) & {"gain", "loss"},
        marks_of(_BRACKETS.sub(" ", label)),
    )
    return 1 if inside == {"loss"} and "gain" in outside else -1 if inside == {"gain"} and "loss" in outside else 0


def _heading(ask: Ask, change: Figure, is_cost: bool) -> int:
    """1 or -1: the sign that the change must have for its direction word to hold."""
    levels = _levels(change)
    negative = bool(levels) and all(level.quantity.value < 0 for level in levels)
    if ask.says("better", "worse"):
        shrinks = (is_cost and not negative) or (negative and change.quantity.unit == PERCENT)
        return 1 if ask.says("better") != shrinks else -1
    # A loss or a bracketed deduction that falls is a figure that rises.
    by_size = ask.says("loss") or "gain" not in marks_of(ask.measure.words) or "loss" in marks_of(ask.measure.words)
    turned = negative and by_size and change.quantity.unit != PERCENT and levels[0].quantity.unit != PERCENT
    return 1 if ask.says("down") == turned else -1


def _levels(change: Figure) -> list[Figure]:
    """The earlier and later figures that a change was worked out from."""
    inputs = list(change.support.inputs.values()) if isinstance(change.support, Calculation) else []
    return sorted(inputs, key=lambda one: one.period.end) if len(inputs) == 2 else []


def _as_compared(ask: Ask) -> Quantity:
    """ "Doubled" is growth of 100%, and so is "增长1倍"."""
    assert ask.number is not None
    said = ask.number.quantity
    if not ask.says("growth") or said.unit.dimension is not Dimension.MULTIPLE:
        return said
    by = ask.says("up") and said.as_printed.endswith("倍") and not said.as_printed.startswith("翻")
    return replace(said, value=(said.value - (0 if by else 1)) * 100, unit=PERCENT, step=said.step * 100)


def _same_kind(said: Quantity, true: Quantity) -> bool:
    mine, its = said.unit.dimension, true.unit.dimension
    if mine is Dimension.NUMBER:
        return its not in RATES
    alike = ({Dimension.MONEY, Dimension.PER_SHARE}, {Dimension.SHARES, Dimension.NUMBER})
    return mine is its or {mine, its} in alike or (its is Dimension.NUMBER and mine not in (*RATES, *MONETARY))


def _same_currency(said: Quantity, true: Quantity) -> bool:
    if said.unit.dimension not in MONETARY or not (said.unit.currency and true.unit.currency):
        return True
    if re.fullmatch(r"[\d,.]+[千万萬亿億]*元", said.as_printed):  # A bare 元 is also Taiwan's dollar.
        return true.unit.currency in ("CNY", "TWD")
    in_cents = said.as_printed.endswith(("cents", "cent", "¢"))
    sign = re.match(SIGN, "$" if in_cents else said.as_printed.lstrip("-+("), re.I)
    return true.unit.currency in (meanings_of(sign[0]) if sign else (said.unit.currency,))


def _within(ask: Ask, said: Quantity, true: Quantity) -> bool:
    slack = _slack(said, ask.says("about"))
    slack = slack + true.step / 2 if said.step > true.step else max(slack, true.step / 2)
    if ask.says("at_least", "at_most") and not ask.upper:
        return (true.value - said.value) * (1 if ask.says("at_least") else -1) >= -true.step / 2
    return said.value - slack <= true.value <= abs((ask.upper.quantity if ask.upper else said).value) + slack


def _slack(said: Quantity, about: bool) -> Decimal:
    """Half the last digit, or of the last that is not a zero where the number looks rounded."""
    last = Decimal(1).scaleb(int(said.value.normalize().as_tuple().exponent)) if said.value else said.step
    if said.unit.dimension is Dimension.POINTS and "." not in said.as_printed and said.step * 10 < 1:
        return min(last, said.step * 10) / 2  # basis points are quoted in tens
    rounded = min(last / 2, said.value * (_ROUND_ABOUT if about else _ROUND)) if "." not in said.as_printed else 0
    return max(said.step / 2, Decimal(rounded), said.value * _ABOUT * about)


def _from_rounded_rates(said: Quantity, figure: Figure) -> bool:
    """From 33.4% to 27.1% is 6.3 points to a reader, whatever the unrounded rates give."""
    if said.unit.dimension is not Dimension.POINTS or not (levels := _levels(figure)):
        return False
    first, last = (round(level.quantity.value, 1) for level in levels)
    return abs(last - first) == abs(said.value)
