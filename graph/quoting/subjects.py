"""Which line of the accounts a sentence is about, and whether it tells this period's move in that line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from finance.companies import Company
from finance.facts import Scope
from finance.language import Language
from finance.periods import Period
from finance.quantities import MONETARY, RATES, Quantity
from finance.quantity_text import find_quantities
from finance.sources import Source
from graph.quoting.phrasing import any_of, phrases, without
from query import Operation, Query, find
from query.cells.labels import marks_of
from query.figures import Calculation, Figure
from query.metrics import metric_of
from query.tables import breakdowns
from storage.shelf import Shelf

_HEAD = 110  # characters in which a sentence names its subject
_MAIN = ("revenue", "net_income_attributable", "net_income", "operating_income", "eps_diluted")
_ASIDE = re.compile(r"[(（][^)）]*[)）]")
_WORD_BEFORE = re.compile(r"[^\W\d][\w'’&-]*(?=\s*$)")
# What follows a name that is the whole subject: a verb, an amount or a period.
_PREDICATE = re.compile(
    r"s?(?: \([^)]*\))?,? (?:\w+ed|was|were|grew|rose|fell|up|down"
    r"|of(?= \W{0,3}\d)|(?:for|in|during)(?= (?:the|fiscal|\d)))\b"
    r"|(?<![A-Za-z]) ?[变增减较同比为达本上下\d：:，（|]"
)


@dataclass(frozen=True, slots=True)
class Move:
    level: Figure
    change: Figure | None  # on the year: growth, or for a rate its difference
    segment: str = ""

    def is_printed_in(self, row: str) -> bool:
        """Whether a table's row has both of its ends. A balance may be set against the year's start instead."""
        ends = self.change.printed if self.change and isinstance(self.change.support, Calculation) else []
        return bool(ends) and all(one.quantity.as_printed in row for one in ends)

    def starts_at(self, stated: Quantity) -> bool:
        support = self.change.support if self.change else None
        return isinstance(support, Calculation) and abs(support.inputs["earlier"].quantity).agrees_with(abs(stated))

    def fits(self, stated: Quantity) -> bool:
        """Whether a number is this level, its move, or the level that it moved from."""
        ours = [self.level.quantity, *([self.change.quantity] if self.change else [])]
        if self.change and isinstance(self.change.support, Calculation):
            earlier = self.change.support.inputs["earlier"].quantity
            ours += [earlier, Quantity(ours[0].value - earlier.value, earlier.unit, step=2 * earlier.step)]
        return any(
            (one.unit.dimension in RATES) == (stated.unit.dimension in RATES)
            and abs(abs(one.value) - abs(stated.value)) * 2 <= stated.step + one.step
            for one in ours
        )


@dataclass(frozen=True, slots=True)
class About:
    move: Move | None = None
    confirmed: bool = False  # the sentence states one of the move's own figures
    of_base: bool = False  # and that is the level a year earlier
    misplaced: bool = False  # it names a company-wide line with another figure: a part's, or another period's


class Subjects:
    """The lines and segments that a period's filings print."""

    def __init__(
        self, company: Company, period: Period, sources: Sequence[Source], shelf: Shelf, language: Language
    ) -> None:
        self._company, self._period, self._shelf, self._language = company, period, shelf, language
        facts = [one.fact for source in sources for one in shelf.facts(company, source=source.fingerprint)]
        self._keys: dict[str, str] = {}
        for key in dict.fromkeys(["reported_gross_margin", *(fact.item for fact in facts if fact.item)]):
            item = shelf.vocabulary.items.get(key)
            for name in (*item.names.values(), *item.labels) if item else ():
                self._keys.setdefault(name.lower(), metric_of(key))
        self._keys = {name: key for name, key in self._keys.items() if "*" not in name}
        self._segments = {
            fact.segment.lower(): fact.segment
            for fact in facts
            if fact.scope is Scope.SEGMENT and fact.segment and fact.item == "revenue" and fact.period.key == period.key
            if fact.segment.lower() not in self._keys and "sum" not in marks_of(fact.segment)
        }
        self._lines, self._parts = _pattern(self._keys), _pattern(self._segments)
        # A row that was taken for a segment, and is in no breakdown, must not claim the sentences under its like.
        parts = (name for one in breakdowns(company, "revenue", period, sources, shelf) for name in one.parts)
        self._headed = _pattern({name.lower(): name for name in parts if name.lower() in self._segments})
        self.move = cache(self._move)
        self.part_named = cache(self._part_named)

    def _part_named(self, heading: str) -> str:
        """The segment that a heading is for."""
        found = self._headed.search(heading.lower())
        rest = _ASIDE.sub("", heading.lower().replace(found[0], "")) if found else ""
        alone = not any(map(str.isalpha, without(any_of(phrases("part_words")), rest)))
        return self._segments[found[0]] if found and alone else ""

    def of(self, text: str, part: str) -> About:
        """`part` is the segment in whose section the sentence stands."""
        head = text[:_HEAD].lower()
        name = self._lines.search(head)
        cause = any_of(phrases("causes")).search(text)
        if not name or not _PREDICATE.match(text, name.end()) or (cause and cause.start() < name.start()):
            return About()
        key, named = self._keys[name[0]], self._parts.search(head, 0, name.start())
        if named and head[named.end() : name.start()].strip() not in ("", "的", "’s", "'s", "segment"):
            return About()
        before = _WORD_BEFORE.search(head, 0, (named or name).start())
        whole = phrases("whole")
        if before and not (before[0] in whole if before[0].isascii() else before[0].endswith(whole)):
            return About()
        part = self._segments[named[0]] if named else part
        mentions = find_quantities(text[name.end() : cause.start() if cause else None])
        stated = [one.quantity for one in mentions if one.quantity.unit.dimension in (*MONETARY, *RATES)]
        moves = [move for one in dict.fromkeys([part, *([] if named else [""])]) if (move := self.move(key, one))]
        if "|" in text:  # A table's row has its figures as printed, with no units.
            return About(next((one for one in moves if one.is_printed_in(text)), None))
        if not stated and part and not self._headed.fullmatch(part.lower()):
            return About()
        if not stated:
            return About(next((one for one in moves if one.segment == part and _goes_its_way(text, one)), None))
        if move := next((one for one in moves if one.fits(stated[0])), None):
            return About(move, confirmed=True, of_base=move.starts_at(stated[0]))
        return About(misplaced=bool(moves) and (not part or (bool(named) and stated[0].unit.dimension in MONETARY)))

    def names_a_part(self, text: str) -> bool:
        return bool(self._headed.search(text.lower()))

    def is_tabled(self, stated: Quantity) -> bool:
        """Whether a note's main table has that amount."""
        moves = filter(None, map(self.move, _MAIN))
        return stated.unit.dimension in MONETARY and any(move.fits(stated) for move in moves)

    def _move(self, key: str, segment: str = "") -> Move | None:
        query = Query(company=self._company, metric=key, segment=segment, period=self._period)
        level = find(query, self._shelf, self._language)
        if not isinstance(level, Figure):
            return None
        operation = Operation.CHANGE if level.quantity.unit.dimension in RATES else Operation.GROWTH
        change = find(query.model_copy(update={"operation": operation}), self._shelf, self._language)
        return Move(level, change if isinstance(change, Figure) else None, segment)


def _pattern(names: dict[str, str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<![a-z])(?:{longest_first or '(?!)'})(?!(?<=[a-z])s?[a-rt-z])")


def _goes_its_way(text: str, move: Move) -> bool:
    cause = any_of(phrases("causes")).search(text)
    rises, falls = (
        bool(any_of(phrases(way)).search(text, 0, cause.start() if cause else len(text))) for way in ("rises", "falls")
    )
    if not move.change or move.level.quantity.value < 0:
        return False
    return not text.isascii() if rises == falls else rises == (move.change.quantity.value > 0)
