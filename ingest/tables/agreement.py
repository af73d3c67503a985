"""Hold every other figure of a document against its main statements.

A table of a segment, an investee or an acquiree prints "Net sales" just as the income statement does. Its numbers,
and nothing else about it, reliably tell it apart.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from finance.facts import Aspect, Basis, Fact, Measure, Scope, Statement
from finance.quantities import Dimension, Quantity
from ingest.cues import QUALIFIERS, says, substance
from ingest.dating import said_in
from ingest.tables.schedules import Schedule

_OF_A_BUSINESS = {"revenue", "total_operating_revenue", "operating_income", "net_income", "gross_profit"}
_SCALES = (Decimal(10) ** 3, Decimal(10) ** 4, Decimal(10) ** 6, Decimal(10) ** 8, Decimal(10) ** 9)
_TELLING = 300  # in last printed digits: a smaller amount may equal another by chance


class Anchors:
    """The group's figures as its main statements print them."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._by_item: dict[tuple[object, ...], list[Quantity]] = defaultdict(list)
        self._by_value: dict[tuple[object, ...], str] = {}
        self.items: set[str] = set()
        for fact in facts:
            if fact.statement not in (None, Statement.EQUITY) and is_plain(fact) and fact.item:
                self._by_item[fact.item, fact.period.key].append(abs(fact.quantity))
                self._by_value.setdefault(_value_key(fact), fact.item)
                self.items.add(fact.item)

    def agrees(self, fact: Fact, factor: Decimal = Decimal(1)) -> bool | None:
        """None where the statements do not have that item for that period."""
        printed = self._by_item.get((fact.item, fact.period.key))
        if not printed or not is_plain(fact) or says("first_reported", fact.column):
            return None
        quantity = abs(fact.quantity).scaled(factor)
        return any(replace(quantity, unit=one.unit).agrees_with(one) for one in printed)

    def item_worth(self, fact: Fact) -> str | None:
        """The line item that has exactly this value in this period."""
        is_telling = fact.quantity.step and abs(fact.quantity.value) >= _TELLING * fact.quantity.step
        return self._by_value.get(_value_key(fact)) if is_telling and fact.aspect is Aspect.LEVEL else None


def is_plain(fact: Fact) -> bool:
    """Whether it claims to be the group's own statutory figure."""
    return (
        fact.scope is Scope.CONSOLIDATED
        and fact.aspect is Aspect.LEVEL
        and fact.measure is Measure.STATUTORY
        and fact.basis is not Basis.FORECAST
    )


def _value_key(fact: Fact) -> tuple[object, ...]:
    return fact.period.fiscal_year, fact.period.part, abs(fact.quantity.value)


def scale_shown_by(facts: list[Fact], anchors: Anchors) -> Decimal | None:
    """For a table that states no unit: the scale at which it repeats the statements."""
    named = [fact for fact in facts if fact.item and fact.quantity.value and anchors.agrees(fact) is False]
    return next((scale for scale in _SCALES if sum(bool(anchors.agrees(fact, scale)) for fact in named) > 1), None)


def as_breakdown(facts: list[Fact], schedule: Schedule, anchors: Anchors, divisible: set[str]) -> list[Fact]:
    """Lines that add up to the statements' revenue are its parts, whatever the table is called."""
    totals = {one.total: one.parts for one in schedule.sums.found if one.plain}
    items: dict[tuple[int | None, str], tuple[str, bool]] = {}
    named = {fact.row for fact in facts if fact.item}
    for fact in facts:
        if fact.item is None and fact.row in totals and (item := anchors.item_worth(fact)) in divisible:
            assert item is not None and fact.row is not None
            parts = list(totals[fact.row])
            for part in parts:
                parts += totals.get(part, ())
            if not named.intersection(parts):
                name = _column_name(fact)
                items.update({(part, name): (item, True) for part in parts} | {(fact.row, name): (item, False)})
    return [
        _part_of(fact, *items[key]) if items and (key := (fact.row, _column_name(fact))) in items else fact
        for fact in facts
    ]


def _column_name(fact: Fact) -> str:
    return substance(said_in(fact.column).rest, "change", "share")


def _part_of(fact: Fact, item: str, is_part: bool) -> Fact:
    if fact.item or (fact.aspect is Aspect.LEVEL and fact.quantity.unit.dimension is not Dimension.MONEY):
        return fact
    return replace(fact, item=item, scope=Scope.SEGMENT, segment=fact.label) if is_part else replace(fact, item=item)


def reconciled(facts: list[Fact], schedule: Schedule, anchors: Anchors, segments: set[str]) -> list[Fact]:
    """What contradicts the statements is not the group's figure: it is a segment's, or another line item."""
    verdicts = [(fact, verdict) for fact in facts if (verdict := anchors.agrees(fact)) is not None]
    differing = [fact for fact, verdict in verdicts if not verdict]
    agreeing = {fact.row for fact, verdict in verdicts if verdict and fact.quantity.value}
    rows = {fact.row for fact in differing}
    named = _segment_named(schedule, segments)
    about_a_business = any(fact.item in _OF_A_BUSINESS for fact in differing)
    foreign = any(says("other_entity", text) for text in (*schedule.names, schedule.caption.lead))
    if not agreeing and (foreign or named or about_a_business) and (rows or foreign or named):
        if not named and not foreign and says("adjusted", schedule.title):
            return [replace(fact, measure=Measure.ADJUSTED) if fact.item else fact for fact in facts]
        name = named or _own_name(schedule)
        return [
            replace(fact, scope=Scope.SEGMENT, segment=name) if fact.scope is Scope.CONSOLIDATED else fact
            for fact in facts
        ]
    if not rows:
        return facts
    # A line that agrees in no period is something else in all of them; a table that never agrees, throughout.
    wrong = {id(fact) for fact in differing}
    other = rows - agreeing if agreeing else {fact.row for fact in facts if fact.item in anchors.items}
    return [
        replace(fact, item=None)
        if id(fact) in wrong
        or (fact.row in other and fact.scope is Scope.CONSOLIDATED and fact.measure is Measure.STATUTORY)
        else fact
        for fact in facts
    ]


def _segment_named(schedule: Schedule, segments: set[str]) -> str | None:
    for text in (*schedule.names, schedule.caption.heading):
        found = [name for name in segments if text.lower().startswith(name.lower())]
        if found:
            return max(found, key=lambda name: (len(name), name))
    return None


def _own_name(schedule: Schedule) -> str:
    texts = (schedule.header.common, schedule.caption.heading, *schedule.names, schedule.caption.lead)
    return next((text for text in texts if substance(said_in(text).rest, "unit_note", *QUALIFIERS)), schedule.title)
