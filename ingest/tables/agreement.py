"""Tell the group's figures from those of a segment, an investee or an acquiree.

Their tables print "Net sales" just as the income statement does. Their numbers, and nothing else about them, reliably
give them away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from finance.facts import Aspect, Fact, Measure, Scope, Statement
from finance.labels import reduce_label
from finance.quantities import MONETARY, Dimension, Quantity
from finance.vocabulary import Vocabulary
from ingest.context import Context
from ingest.cues import QUALIFIERS, content_words, says, without
from ingest.dating import said_in
from ingest.tables.anchors import Anchors, is_plain
from ingest.tables.schedules import Schedule

_PROFITS = {"operating_income", "net_income", "pretax_income", "reported_ebit", "reported_ebitda"}
_OF_A_BUSINESS = {"revenue", "total_operating_revenue", "gross_profit", *_PROFITS}
_TELLING = 100  # in last printed digits: a smaller amount may equal another by chance

_Place = tuple[int | None, int | None]  # table and row


@dataclass(frozen=True, slots=True)
class Comparison:
    """Which of a table's rows agree with the main statements, and which of its cells differ."""

    agreeing: set[int | None]  # rows
    differing: list[Fact]

    @classmethod
    def of(cls, facts: list[Fact], anchors: Anchors) -> "Comparison":
        verdicts = [(fact, anchors.agrees(fact)) for fact in facts if fact.item]
        verdicts += anchors.quarters([fact for fact, verdict in verdicts if verdict is None])
        agreeing = [fact for fact, verdict in verdicts if verdict and fact.quantity.value]
        return cls({fact.row for fact in agreeing}, [fact for fact, verdict in verdicts if verdict is False])

    @property
    def strangers(self) -> set[int | None]:
        """The rows that agree in no period, and so are not the item that their label suggests."""
        return {fact.row for fact in self.differing} - self.agreeing

    @property
    def vouches(self) -> bool:
        return len(self.agreeing) > len(self.strangers)


def vouched_for(facts: list[Fact], comparison: Comparison) -> list[Fact]:
    """For a table that mostly repeats the statements: clear the item from the cells that contradict them."""
    wrong, strangers = {id(fact) for fact in comparison.differing}, comparison.strangers
    return [_unnamed(fact) if id(fact) in wrong or fact.row in strangers else fact for fact in facts]


def reconciled(
    facts: list[Fact], schedule: Schedule, anchors: Anchors, segment: str | None, is_filing: bool
) -> list[Fact]:
    """Reassign the items of a table that does not repeat the statements, to `segment` if it stands under one."""
    comparison = Comparison.of(facts, anchors)
    if comparison.agreeing:
        return vouched_for(facts, comparison)
    foreign = any(says("other_entity", text) for text in (*schedule.names, schedule.caption.lead))
    of_a_business = any(fact.item in _OF_A_BUSINESS for fact in comparison.differing)
    if of_a_business and not (segment or foreign) and says("adjusted", schedule.title):
        return [replace(fact, measure=Measure.ADJUSTED) if fact.item and is_plain(fact) else fact for fact in facts]
    if segment or of_a_business or (foreign and anchors.items):
        name = segment or _own_name(schedule)
        return [_of_segment(fact, name) if fact.scope is Scope.CONSOLIDATED else fact for fact in facts]
    return [
        _unnamed(fact) if comparison.differing or (is_filing and fact.item in anchors.items) else fact for fact in facts
    ]


def undisputed(facts: list[Fact], trusted: set[int | None]) -> list[Fact]:
    """Clear the item from note cells that give different amounts for it, where no statement settles which is right.

    The tables in `trusted` outrank the others.
    """
    claims: dict[tuple[object, ...], list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.item and is_plain(fact):
            claims[fact.item, fact.period.key, fact.basis, fact.quantity.unit].append(fact)
    disputed: set[int] = set()
    for rivals in claims.values():
        main = [fact for fact in rivals if fact.statement not in (None, Statement.EQUITY)]
        vouched = [fact for fact in rivals if fact.table in trusted]
        best = main or vouched or rivals
        if not main and (agreed := _in_every_table(vouched)):
            disputed.update(id(fact) for fact in vouched if not abs(fact.quantity).agrees_with(agreed))
            disputed.update(id(fact) for fact in rivals if fact.statement is Statement.EQUITY)
        elif not main and not all(abs(fact.quantity).agrees_with(abs(best[0].quantity)) for fact in best):
            disputed.update(map(id, rivals))
        elif not main:  # the statement of equity has a "Total" for each of its parts
            disputed.update(id(fact) for fact in rivals if fact.statement is Statement.EQUITY)
    return [_unnamed(fact) if id(fact) in disputed else fact for fact in facts]


def _in_every_table(facts: list[Fact]) -> Quantity | None:
    """The one amount that several tables all print, where one of them also has a part of it under the same label."""
    amounts: dict[int | None, set[Decimal]] = defaultdict(set)
    for fact in facts:
        if fact.statement is None:
            amounts[fact.table].add(abs(fact.quantity.value))
    shared = set.intersection(*amounts.values()) if len(amounts) > 1 else set()
    return (
        next(abs(fact.quantity) for fact in facts if abs(fact.quantity.value) in shared) if len(shared) == 1 else None
    )


def as_breakdown(facts: list[Fact], schedule: Schedule, anchors: Anchors, vocabulary: Vocabulary) -> list[Fact]:
    """Mark as segments the lines that add up to an item of the statements, such as revenue."""
    totals: dict[int | None, tuple[int, ...]] = {one.total: one.parts for one in schedule.sums.found if one.plain}
    named = {fact.row for fact in facts if fact.item}
    changes: dict[tuple[int | None, str], tuple[str, bool]] = {}
    for fact in facts:
        item = anchors.item_worth(fact) if fact.row in totals and not fact.item else None
        if item and vocabulary.items[item].divisible:
            parts = _all_parts(fact.row, totals)
            if not named.intersection(parts):
                name = _column_name(fact)
                changes |= {(part, name): (item, True) for part in parts} | {(fact.row, name): (item, False)}
    return [_part_of(fact, changes.get((fact.row, _column_name(fact)))) for fact in facts] if changes else facts


def _all_parts(total: int | None, totals: dict[int | None, tuple[int, ...]]) -> set[int]:
    """The lines within a total, at any depth. Equal amounts can make the sums circular."""
    parts: set[int] = set()
    pending = list(totals[total])
    while pending:
        if (part := pending.pop()) not in parts and part != total:
            parts.add(part)
            pending += totals.get(part, ())
    return parts


def segments_in(facts: Iterable[Fact], vocabulary: Vocabulary) -> set[str]:
    """The names for which the document prints both revenue and a profit."""
    pairs = {(fact.segment, fact.item == "revenue") for fact in facts if fact.item in {"revenue", *_PROFITS}}
    names = [name for name, count in Counter(name for name, _ in pairs).items() if name and count > 1]
    return {
        name
        for name in names
        if len(content_words(name, "whole", "segment")) > 1
        and not says("remainder", name)
        and not vocabulary.item_for(name)
    }


def segment_named(text: str, segments: set[str]) -> str | None:
    """The segment that a heading such as "Industrial Business (37% of sales)" is about."""
    words = _bare_name(without(text, "aside"))
    return next((name for name in sorted(segments) if _bare_name(name) == words), None) if words else None


def _bare_name(name: str) -> str:
    return (content_words(name, "segment", "segment_suffix") or content_words(name, "segment")).casefold()


def _unnamed(fact: Fact) -> Fact:
    is_claim = fact.item and fact.scope is Scope.CONSOLIDATED and fact.measure is Measure.STATUTORY
    return replace(fact, item=None) if is_claim else fact


def _of_segment(fact: Fact, name: str) -> Fact:
    return replace(fact, scope=Scope.SEGMENT, segment=name)


def _column_name(fact: Fact) -> str:
    return content_words(said_in(fact.column).rest, "change", "share")


def _part_of(fact: Fact, change: tuple[str, bool] | None) -> Fact:
    if not change or fact.item or (fact.aspect is Aspect.LEVEL and fact.quantity.unit.dimension is not Dimension.MONEY):
        return fact
    item, is_part = change
    return replace(_of_segment(fact, fact.label) if is_part else fact, item=item)


def _own_name(schedule: Schedule) -> str:
    texts = (schedule.header.common, schedule.caption.heading, *schedule.names, schedule.caption.lead)
    return next((text for text in texts if content_words(said_in(text).rest, "unit_note", *QUALIFIERS)), schedule.title)


class Repeats:
    """Gives a row that repeats a line of the statements that line's item, whatever the row is called."""

    def __init__(self, stated: Iterable[Fact], context: Context) -> None:
        self._context = context
        self._lines: dict[_Place, dict[object, Fact]] = defaultdict(dict)
        self._by_amount: dict[object, list[_Place]] = defaultdict(list)
        for fact in stated:
            if fact.scope is not Scope.PARENT and is_plain(replace(fact, scope=Scope.CONSOLIDATED)):
                self._lines[fact.table, fact.row][_when(fact)] = fact
                self._by_amount[_when(fact), abs(fact.quantity.value)].append((fact.table, fact.row))

    def named(self, facts: list[Fact]) -> list[Fact]:
        """Give each repeated row the item and segment of its statement line, or none if that has none."""
        rows: dict[int | None, list[Fact]] = defaultdict(list)
        for fact in facts:
            if is_plain(fact) and fact.quantity.unit.dimension in MONETARY:
                rows[fact.row].append(fact)
        lines = {id(cell): line for cells in rows.values() if (line := self._line_of(cells)) for cell in cells}
        return [self._as(fact, lines[id(fact)]) if id(fact) in lines else fact for fact in facts]

    def _line_of(self, cells: list[Fact]) -> Fact | None:
        """The line that it equals in every period that they share: in two, or in one under the same label."""
        first = next((cell for cell in cells if (_when(cell), abs(cell.quantity.value)) in self._by_amount), None)
        if first is None or abs(first.quantity.value) < _TELLING * first.quantity.step or not first.quantity.value:
            return None
        if len({_when(cell) for cell in cells}) < len(cells):  # its columns are more than periods
            return None
        found = []
        for place in self._by_amount[_when(first), abs(first.quantity.value)]:
            pairs = [(cell, stated) for cell in cells if (stated := self._lines[place].get(_when(cell)))]
            line = pairs[0][1]
            is_namesake = reduce_label(line.label) == reduce_label(first.label)
            if all(abs(cell.quantity.value) == abs(stated.quantity.value) for cell, stated in pairs):
                found += [line] if is_namesake or (len(pairs) > 1 and line.item and not line.segment) else []
        if any(line.item == first.item and not line.segment for line in found):
            return None
        return found[0] if len({(line.item, line.segment) for line in found}) == 1 else None

    def _as(self, fact: Fact, line: Fact) -> Fact:
        period = self._context.dating.fitted(fact.period, line.period.instant)
        return replace(fact, item=line.item, scope=line.scope, segment=line.segment, period=period)


def _when(fact: Fact) -> object:
    return fact.period.fiscal_year, fact.period.part
