"""Find the scale of a table that states none, and check the scale of one that does.

A table whose scale cannot be found gives no amounts: "1,250" may be out by a thousand or a million times.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from functools import cached_property
from math import lgamma, log

from finance.facts import Fact
from finance.language import HAN
from finance.quantities import Dimension, Quantity
from finance.quantity_text import find_quantities
from finance.sources import Identity
from finance.units import HUNDREDTH, UnitNote, read_unit
from ingest.cues import cue, says
from ingest.document import Document, Text
from ingest.tables.amounts import Amounts, Survey
from ingest.tables.anchors import Anchors, is_plain
from ingest.tables.schedules import Schedule

_ONE, _THOUSAND = Decimal(1), Decimal(1000)
_NEAR = 2  # pages, or tables where there are no pages
_MOST = 5  # times the statements' largest amount, or the shares in issue: no note's figure is larger
_ABSURD = 1000  # times the same: not even the notional amount of derivatives
_MOST_WHOLE = 10_000  # pay above this, in a table that states no unit, is in whole units
_ONLY_WHOLE = 10**11  # a statement with amounts this large is not in thousands
SCALES = tuple(Decimal(10) ** power for power in (0, 3, 4, 5, 6, 7, 8, 9))

_FEWEST_DIGITS = 3
_BY_CHANCE = log(0.002)  # so many repeats must be less likely than this to be an accident
_CLUSTERING = 3  # amounts crowd towards low first digits, and so collide more often than if they were spread evenly


class KnownAmounts:
    """The amounts whose scale the document states. Other numbers that repeat them show their own scale."""

    def __init__(self, values: Iterable[Decimal] = ()) -> None:
        self._values: set[Decimal] = set()
        self._shapes: Counter[tuple[int, int]] = Counter()
        self.enter(values)

    def enter(self, values: Iterable[Decimal]) -> None:
        new = {abs(value) for value in values} - self._values
        self._values |= new
        self._shapes.update(map(_shape, new))

    def __contains__(self, value: Decimal) -> bool:
        return abs(value) in self._values

    def scale_of(self, numbers: Iterable[Decimal], digits: int | None = None) -> Decimal | None:
        """The one scale at which more of them are here than chance explains. `digits` rounds them first."""
        rounded = {abs(Context(digits).plus(number) if digits else number) for number in numbers}
        telling = [(number, *shape) for number in rounded if (shape := _shape(number))[1] >= _FEWEST_DIGITS]
        likely = []
        for scale in SCALES:
            if repeats := sum(number * scale in self._values for number, _, _ in telling):
                power = scale.adjusted()
                odds = (self._shapes[size + power, length] / 10**length for _, size, length in telling)
                expected = _CLUSTERING * sum(odds)
                if repeats * log(expected) - lgamma(repeats + 1) < _BY_CHANCE:
                    likely.append(scale)
        return likely[0] if len(likely) == 1 else None


def _shape(value: Decimal) -> tuple[int, int]:
    """Its order of magnitude, and how many digits it has before any trailing zeros."""
    return value.adjusted(), len(value.normalize().as_tuple().digits)


@dataclass(frozen=True, slots=True)
class _Scaled:
    """A table whose scale is known, and how its amounts look."""

    schedule: Schedule
    unit: UnitNote
    step: Decimal  # of most of its cells, as printed
    largest: Decimal  # in base units


class Scales:
    """Finds the unit of each of a document's tables. Settle the main statements first: the others rely on them."""

    def __init__(self, schedules: Sequence[Schedule], document: Document, identity: Identity) -> None:
        self._document, self._currency, self._is_a_companys = document, identity.currency, bool(identity.company)
        self._schedules = schedules
        self._surveys = {id(one): Amounts(one, identity.currency).survey() for one in schedules}
        self._known = KnownAmounts(value for survey in self._surveys.values() for value in survey.stated)
        self._stated = [one for schedule in schedules if (one := self._as_stated(schedule))]
        self._statements = [one for one in self._stated if one.schedule.is_main]
        in_heads = sum(any(column.unit.scale for column in one.schedule.header.columns) for one in self._stated)
        self._heads_state_scale = in_heads * 2 > len(self._stated)
        self._shares: Decimal | None = None  # in issue, roughly
        self._quoted = UnitNote()  # that of statements which print none, as the prose shows it

    @property
    def largest(self) -> Decimal | None:
        return max((one.largest for one in self._statements), default=None)

    def settle(self, schedule: Schedule) -> None:
        """Give it the unit that the rest of the document shows, or mark its amounts as unknown."""
        survey = self._surveys[id(schedule)]
        if survey.bare and (unit := self._unit_of(schedule, survey)):
            schedule.unit = replace(schedule.unit.over(unit), printed=unit.printed)
            self._learn(schedule, survey)
        elif survey.bare and survey.is_money:
            schedule.unknown = survey.places
        if survey.shares:
            schedule.unit = replace(schedule.unit, share_scale=self._share_scale(schedule, survey.shares))

    def check_per_share(self, schedule: Schedule, facts: list[Fact]) -> bool:
        """Correct the unit where profit over earnings per share is not the count of shares. True if it changed."""
        trio = next(_per_share_trios(facts), None)
        if trio is None:
            return False
        profit, each, shares = trio
        ratio, unit = abs(profit.value / each.value / shares.value), schedule.unit
        power = next((power for power in range(-9, 10) if 0.5 < ratio.scaleb(-power) < 2), None)
        is_in_cents = power is not None and power % 3 == 1 and each.as_printed.strip("()-")[0].isdigit()
        if is_in_cents and power is not None and each.unit.currency and not unit.cents:
            unit, power = replace(unit, cents=each.unit.currency), power + 2
        if power is None or power % 3:
            return False
        survey = self._surveys[id(schedule)]
        share_scale = (unit.share_scale or _ONE).scaleb(power) if survey.shares else _ONE.scaleb(power)
        if power < 0 and share_scale < 1 and survey.bare and (unit.scale or _ONE) == 1:
            unit, power = replace(unit, scale=1 / share_scale, printed=""), 0
        elif power and survey.shares and share_scale >= 1:
            unit = replace(unit, share_scale=share_scale)
        elif schedule.unknown and not power and shares.value > 10**7:  # no company has that many thousand shares
            unit = replace(unit, scale=_ONE)
        self._shares = self._shares or abs(shares.value).scaleb(power)
        if unit == schedule.unit:
            return False
        rescaled, schedule.unit = unit.scale != schedule.unit.scale, unit
        if rescaled:
            schedule.unknown = frozenset()
            self._statements = [one for one in self._statements if one.schedule is not schedule]
            self._learn(schedule, survey)
        return True

    def _learn(self, schedule: Schedule, survey: Survey) -> None:
        if schedule.is_main and (scale := schedule.unit.scale):
            self._known.enter(cell.value * scale for cell in survey.bare)
            largest = _largest(survey) * scale
            self._statements.append(_Scaled(schedule, schedule.unit, _usual_step(survey.bare), largest))

    def _as_stated(self, schedule: Schedule) -> _Scaled | None:
        survey = self._surveys[id(schedule)]
        notes = (schedule.unit, *(column.unit for column in schedule.header.columns))
        unit = next((note for note in notes if note.scale and note.currency in (None, self._currency)), None)
        if not (unit and survey.stated):
            return None
        return _Scaled(schedule, replace(unit, dimension=None), survey.step, max(map(abs, survey.stated)))

    def _unit_of(self, schedule: Schedule, survey: Survey) -> UnitNote | None:
        numbers = [cell.value for cell in survey.bare]
        standing = schedule.caption.standing_unit or self._quoted
        if scale := self._known.scale_of(numbers):
            return standing if standing.scale == scale else UnitNote(scale=scale)
        if not survey.is_money:
            return None
        if self._says_whole(schedule, survey):
            return UnitNote(scale=_ONE)
        if standing.scale and self._could_be(survey, standing.scale):
            return standing
        if schedule.is_main:
            return self._unit_of_statement(schedule, survey)
        near = [one for one in self._stated if abs(one.schedule.position - schedule.position) <= _NEAR]
        before = [one for one in near if one.schedule.number <= schedule.number][-1:]
        if before and self._looks_like(survey, before[0]) and not _is_in_fen(schedule, survey):
            after = [one for one in near if one.schedule.number > schedule.number][:1]
            if all(one.unit.scale == before[0].unit.scale for one in after):
                return before[0].unit
        return UnitNote(scale=_ONE) if _is_in_fen(schedule, survey) or self._is_whole(survey) else None

    def _unit_of_statement(self, schedule: Schedule, survey: Survey) -> UnitNote | None:
        """Take a statement's unit from another statement, or from sentences that quote it with "million" spelt out."""
        if self._statements and (other := self._statements[0]).step == _usual_step(survey.bare):
            return other.unit
        scaled = KnownAmounts(one.value for one in self._in_prose if one.step > 1)
        statements = [one for one in self._schedules if one.is_main]
        # Where hardly a table states a scale, the rest are in one unit, and figures quoted from any of them show it.
        is_one_unit = not self._statements and 10 * len(self._stated) <= len(self._schedules)
        for tables in [[schedule], statements, *[self._schedules] * is_one_unit]:
            numbers = self._bare_amounts(tables)
            if len(found := {scaled.scale_of(numbers, digits) for digits in (None, 3, 4)} - {None}) == 1:
                unit = UnitNote(scale=found.pop())
                self._quoted = unit if is_one_unit else self._quoted
                return unit
        return UnitNote(scale=_ONE) if self._is_whole(survey) else None

    def _bare_amounts(self, schedules: Iterable[Schedule]) -> list[Decimal]:
        surveys = (self._surveys[id(one)] for one in schedules)
        return [cell.value for survey in surveys if survey.is_money for cell in survey.bare]

    @cached_property
    def _in_prose(self) -> list[Quantity]:
        texts = (block.text for block in self._document.blocks if isinstance(block, Text))
        found = (mention.quantity for text in texts if says("figure", text) for mention in find_quantities(text))
        return [one for one in found if one.unit.dimension is Dimension.MONEY]

    @cached_property
    def _has_lost_its_unit(self) -> bool:
        """Whether a report's statements name not even a currency, as where their unit is printed in a picture.

        Their amounts are still whole if they have cents, are too large for any scale, or are quoted as they stand.
        """
        statements = [one for one in self._schedules if one.is_main]
        numbers = self._bare_amounts(statements)
        if not (self._document.pages and numbers) or any(map(_names_a_currency, statements)):
            return False
        largest = max(numbers, key=abs)
        if abs(largest) >= _ONLY_WHOLE or (largest % 1 and abs(largest) >= 10**6):
            return False
        return KnownAmounts(one.value for one in self._in_prose).scale_of(numbers) != _ONE

    def _says_whole(self, schedule: Schedule, survey: Survey) -> bool:
        """Whether the header implies whole units: "Salary ($)", or "$" in a report that otherwise prints "$'000"."""
        heads = [column.text for column in schedule.header.columns if column.unit.currency and not column.unit.scale]
        is_pay = any(
            says("pay", text) for text in (*(column.text for column in schedule.header.columns), schedule.title)
        )
        return bool(heads and (self._heads_state_scale or any(cue("in_brackets").search(text) for text in heads))) or (
            is_pay and _median(survey.bare) > _MOST_WHOLE and not self._could_be_pay(schedule, survey)
        )

    def _could_be_pay(self, schedule: Schedule, survey: Survey) -> bool:
        """Whether a table of pay fits the notes' scale, as staff costs do and one person's pay does not."""
        scale = schedule.caption.standing_unit.scale
        return bool(scale and not says("person", schedule.panel.corner) and self._could_be(survey, scale * 100))

    def _could_be(self, survey: Survey, scale: Decimal) -> bool:
        return not self.largest or _largest(survey) * scale <= self.largest * _MOST

    def _looks_like(self, survey: Survey, other: _Scaled) -> bool:
        """Whether it can share the other table's scale: same decimals, a similar size, and not round like fees."""
        assert other.unit.scale
        is_round = all(cell.value % 250 == 0 for cell in survey.bare) and _median(survey.bare) >= _THOUSAND
        size = _largest(survey) * other.unit.scale
        fits = self._could_be(survey, other.unit.scale) and size < max(other.largest * 100, 50_000 * other.unit.scale)
        return fits and not is_round and _usual_step(survey.bare) == other.step

    def _is_whole(self, survey: Survey) -> bool:
        """Whether amounts are in whole units: the document has no other scale, or they would be too large at any."""
        if not (self._is_a_companys or self._stated):
            return True
        if _usual_step(survey.bare) == Decimal("0.1"):
            return False
        if not self._statements and self._has_lost_its_unit:
            return False
        known = self._statements or self._stated
        least = min((one.unit.scale for one in known if one.unit.scale and one.unit.scale > 1), default=None)
        return not least or _largest(survey) * least > max(one.largest for one in known) * _MOST

    def _share_scale(self, schedule: Schedule, shares: list[tuple[str, Quantity]]) -> Decimal:
        """The scale of a table's counts of shares: its own, unless that puts them far above the shares in issue."""
        unit = schedule.unit.over(schedule.caption.standing_unit)
        if unit.share_scale:
            return unit.share_scale
        if self._shares:
            wholes = [abs(cell.value) for label, cell in shares if says("all_shares", label)]
            for scale in (_ONE, _THOUSAND, _THOUSAND**2):
                if any(self._shares / 2 < count * scale < self._shares * 2 for count in wholes):
                    return scale
        counts = [abs(cell.value) for label, cell in shares if not says("authorised", label)]
        is_of_money = says("of_money_only", unit.printed) and all(count % 1 == 0 for count in counts)
        if not unit.scale or Dimension.SHARES in unit.exceptions or is_of_money:
            return _ONE
        return _ONE if max(counts, default=0) * unit.scale > (self._shares or 10**11) * _MOST else unit.scale


def find_scale(schedule: Schedule, facts: list[Fact], anchors: Anchors) -> bool:
    """Give a table the scale at which its line items equal the statements'. True if its unit changed."""
    named = [fact for fact in facts if fact.quantity.value and anchors.agrees(fact) is not None]
    amounts = [fact for fact in named if fact.quantity.unit.dimension is Dimension.MONEY]
    each = [fact for fact in named if fact.quantity.unit.dimension is Dimension.PER_SHARE]
    unit, now = schedule.unit, schedule.unit.scale or _ONE
    if each and all(anchors.agrees(fact, HUNDREDTH) and not anchors.agrees(fact) for fact in each):
        unit = replace(unit, cents=each[0].quantity.unit.currency)
    if not any(anchors.agrees(fact) for fact in amounts):
        agreeing = (scale for scale in SCALES if sum(bool(anchors.agrees(one, scale / now)) for one in amounts) > 1)
        if scale := next(agreeing, None):
            unit, schedule.unknown = replace(unit, scale=scale, printed=""), frozenset()
    changed, schedule.unit = unit != schedule.unit, unit
    return changed


def of_known_scale(schedule: Schedule, facts: list[Fact]) -> list[Fact]:
    amounts = (Dimension.MONEY, Dimension.NUMBER)
    return [
        fact
        for fact in facts
        if (fact.row, fact.column) not in schedule.unknown or fact.quantity.unit.dimension not in amounts
    ]


def within_reason(facts: list[Fact], largest: Decimal | None, currency: str | None) -> list[Fact]:
    """Drop the columns whose scaled amounts are far larger than any in the statements."""
    absurd = {
        fact.column
        for fact in facts
        if largest and fact.quantity.step > 1 and fact.quantity.unit.currency == currency
        if abs(fact.quantity.value) > largest * _ABSURD
    }
    return [fact for fact in facts if fact.column not in absurd or not fact.quantity.unit.currency]


def _per_share_trios(facts: list[Fact]) -> Iterator[tuple[Quantity, Quantity, Quantity]]:
    figures = {(fact.item, fact.column): fact.quantity for fact in facts if is_plain(fact) and fact.quantity.value}
    for (item, column), shares in figures.items():
        profits = (figures.get((key, column)) for key in ("net_income_common", "net_income_attributable", "net_income"))
        profit = next(filter(None, profits), None)
        each = figures.get(("eps_basic", column)) or figures.get(("eps_diluted", column))
        if item in ("shares_basic", "shares_diluted") and profit and each:
            yield profit, each, shares


def _names_a_currency(schedule: Schedule) -> bool:
    cells = (cell for line in schedule.panel.lines for cell in line.values.values())
    texts = (*schedule.names, schedule.caption.lead, *(column.text for column in schedule.header.columns))
    notes = (schedule.unit, *map(read_unit, texts))
    return any(note.currency for note in notes) or any(cell.unit.currency for cell in cells)


def _is_in_fen(schedule: Schedule, survey: Survey) -> bool:
    """Chinese accounts are kept to the fen, and their notes often leave the unit out."""
    is_chinese = any(HAN.search(line.label) for line in schedule.panel.lines)
    return is_chinese and _usual_step(survey.bare) == HUNDREDTH and _largest(survey) >= 10**6


def _usual_step(cells: list[Quantity]) -> Decimal:
    return Counter(cell.step for cell in cells).most_common(1)[0][0]


def _largest(survey: Survey) -> Decimal:
    return max(abs(cell.value) for cell in survey.bare)


def _median(cells: list[Quantity]) -> Decimal:
    return sorted(abs(cell.value) for cell in cells)[len(cells) // 2]
