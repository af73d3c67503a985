"""The figure that a remark may be about, and what the stored facts make of the remark."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from finance.facts import Form
from finance.language import Language
from language.parses import Ask
from query import Query, conflicts, find
from query.figures import Figure
from storage.shelf import Shelf


@dataclass(frozen=True, slots=True)
class Subject:
    """A line in one period, whose level or move the sentence states rightly."""

    ask: Ask
    query: Query  # of its level
    figure: Figure  # as stated
    shelf: Shelf
    language: Language

    def find(self, query: Query | None = None, **changes: object) -> Figure | None:
        """Only what is firm enough to accuse anyone: no scan, no blank, and nothing from another sentence."""
        found = find((query or self.query).model_copy(update=changes), self.shelf, self.language)
        if not isinstance(found, Figure) or conflicts(found):
            return None
        own = {one.fact.quote for one in self.figure.facts}
        loose = (one.fact.form is Form.PROSE and one.fact.quote not in own for one in found.facts)
        blank = (one.source.identity.scanned or not one.fact.quantity.value for one in found.facts)
        return None if any(loose) or any(blank) else found


@dataclass(frozen=True, slots=True)
class Finding:
    holds: bool
    figures: tuple[Figure, ...]  # that show it; a counter-example is the last


def above(one: Figure | None, other: Figure | None, sign: int = 1) -> Finding | None:
    """Whether the first is the higher, or with -1 the lower. None where rounding could decide it."""
    if not (one and other) or one.quantity.unit != other.quantity.unit:
        return None
    gap = (one.quantity.value - other.quantity.value) * sign
    return Finding(gap > 0, (one, other)) if abs(gap) * 2 > one.quantity.step + other.quantity.step else None


def over_half(part: Figure, total: Figure, over: bool) -> Finding | None:
    share = part.quantity.value / (total.quantity.value or 1)
    unclear = abs(2 * part.quantity.value - total.quantity.value) <= 2 * part.quantity.step
    return None if unclear or not 0 < share < 1 else Finding((share * 2 > 1) == over, (total, part))


def every(findings: Iterable[Finding | None], complete: bool = True) -> Finding | None:
    """One counter-example refutes. To hold, all must be known, and they must be all that there are."""
    seen = []
    for one in findings:
        if one and not one.holds:
            return one
        seen.append(one)
    figures = [figure for one in seen if one for figure in one.figures]
    return Finding(True, tuple(figures)) if complete and seen and all(seen) else None


def fairly(readings: Sequence[Finding | None]) -> Finding | None:
    """A remark holds by its plainest reading, which is the first, and fails only if it fails by all."""
    plainest = readings[0] if readings else None
    return plainest if plainest and (plainest.holds or all(one and not one.holds for one in readings)) else None


def agreed(findings: Sequence[Finding | None]) -> Finding | None:
    return findings[0] if len({one and one.holds for one in findings}) == 1 else None
