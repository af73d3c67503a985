"""Share out a sentence's tokens among its numbers, so that each has the words that speak of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from finance.periods import PeriodMention
from finance.quantities import Dimension
from finance.quantity_text import QuantityMention
from review.reading import MetricMention, Word
from review.verifier.marks import Token, any_has, has

DIRECTIONS = ("rise", "fall", "better", "worse", "flat")
PACES = ("faster", "slower")
COMPARING = ("from", "than", "versus")


@dataclass(frozen=True, slots=True)
class Zone:
    number: QuantityMention
    far: list[Token]  # the clauses since the last number that have none of their own
    near: list[Token]  # its own clause, up to it
    after: list[Token]  # and from it on
    clause: int

    @property
    def dimension(self) -> Dimension:
        return self.number.quantity.unit.dimension

    @property
    def restates(self) -> bool:
        """Whether it gives the number before it in another form: "$5bn, or $2 a share"."""
        return any_has(self.far[-1:], "or")

    @property
    def own(self) -> list[Token]:
        return [*self.near, *self.after]

    @property
    def lead(self) -> list[Token]:
        """What stands between the last naming word and the number, nearest first."""
        return list(takewhile(lambda token: not is_naming(token), reversed(self.near)))


def is_naming(token: Token) -> bool:
    return isinstance(token, MetricMention | Word)


def zones_of(tokens: Sequence[Token]) -> list[Zone]:
    places = [index for index, token in enumerate(tokens) if isinstance(token, QuantityMention)]
    gaps = [list(tokens[left + 1 : right]) for left, right in pairwise([-1, *places, len(tokens)])]
    cuts = [0, *map(_cut, gaps[1:-1]), next(_pauses(gaps[-1]), len(gaps[-1]))]
    zones, clause = [], 0
    for index, place in enumerate(places):
        before = gaps[index][cuts[index] :]
        start = max(_pauses(before), default=-1) + 1
        clause += start > 0
        number = tokens[place]
        assert isinstance(number, QuantityMention)
        zones.append(Zone(number, before[:start], before[start:], gaps[index + 1][: cuts[index + 1]], clause))
    return zones


def clauses_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """Each begins with the pause that opens it."""
    edges = [0, *_pauses(tokens), len(tokens)]
    return [list(tokens[left:right]) for left, right in pairwise(edges) if left < right]


def without_asides(tokens: Sequence[Token]) -> tuple[list[Token], dict[int, PeriodMention]]:
    """Brackets that hold no number only explain: a metric by its formula, or a period by its dates.

    Those dates are returned by the place at which the period ends.
    """
    kept: list[Token] = []
    glosses = {}
    index = 0
    while index < len(tokens):
        inside = (
            list(takewhile(lambda one: not has(one, "close"), tokens[index + 1 :]))
            if has(tokens[index], "open")
            else None
        )
        if inside is None or any(isinstance(token, QuantityMention) for token in inside):
            kept.append(tokens[index])
            index += 1
            continue
        index += len(inside) + 2
        explained = kept[-1] if kept else None
        dates = [token for token in inside if isinstance(token, PeriodMention)]
        if isinstance(explained, PeriodMention) and dates:
            glosses[explained.end] = dates[-1]
        elif not (isinstance(explained, MetricMention) and any(isinstance(one, MetricMention) for one in inside)):
            kept += [token for token in inside if not has(token, "pause")]
    return kept, glosses


def _joins_names(tokens: Sequence[Token], index: int) -> bool:
    return (
        has(tokens[index], "and")
        and 0 < index < len(tokens) - 1
        and all(map(is_naming, tokens[index - 1 : index + 2 : 2]))
    )


def _pauses(tokens: Sequence[Token]) -> Iterator[int]:
    for index, token in enumerate(tokens):
        if has(token, "pause", "cause", "open", "close", "and") and not _joins_names(tokens, index):
            yield index


def _names_next(token: Token) -> bool:
    return is_naming(token) or has(token, "margin", "growth", "loss", "gain")


def _cut(gap: list[Token]) -> int:
    """Where the words between two numbers stop speaking of the first."""
    if (pause := next(_pauses(gap), None)) is not None:
        return pause
    joints = [index for index, token in enumerate(gap) if has(token, "on", "to", "and", *COMPARING)]
    turns = [
        index for index, token in enumerate(gap) if has(token, *DIRECTIONS, "is", "yoy", "qoq", "share", "share_of")
    ]
    if gap and has(gap[0], "narrative") and any_has(gap[-1:], "to") and not any_has(gap[:-1], "of", "in", "on"):
        return 0  # "$4bn left gross profit at $1bn"
    if joints:
        # "$4bn in 2021 rose to $5bn" turns before its joint, and "5% higher than $4bn" after its number.
        return min([joints[-1], *(index for index in turns if index > 0)])
    if not gap or not (has(gap[0], "of", "in") or is_naming(gap[0]) or isinstance(gap[0], PeriodMention)):
        return 0
    if turns:
        return turns[0]
    if is_naming(gap[-1]) and not any_has(gap, "of", "in"):  # "营收5亿元净利润1亿元"
        return 0
    return max(len(gap) - 2, 0) if has(gap[-1], "of") and any(map(_names_next, gap[-2:-1])) else len(gap)
