"""A draft's words, cut into pieces so that each figure can lead to its evidence."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property

from ingest.showing.marking import find_printed
from query.figures import Calculation, Evidence, Figure
from review.claims import Claim
from review.drafts import Draft, Section
from review.edits import Position
from review.parts import Part, parts_of
from review.rendering import is_doubtful, urgency
from workflows.evidence import conflicts

_SIGNS = str.maketrans("*/-", "×÷−")


@dataclass(frozen=True)
class Piece:
    text: str
    figure: Figure | None = None
    link: str = ""


@dataclass(frozen=True)
class LinkedClaim:
    number: int
    claim: Claim
    doubtful: bool
    pieces: list[Piece]
    unprinted: list[Figure]  # those that it rests on and does not print
    quoted: list[Evidence]  # what it cites beyond its figures


class Linked:
    def __init__(self, id: str, draft: Draft) -> None:
        self.id, self.draft = id, draft
        # One number is one thing to check, however many sentences, tables and charts print it.
        self._references: dict[object, str] = {item: f"e{index}" for index, item in enumerate(draft.evidence)}
        for index, figure in enumerate(draft.figures):
            self._references.setdefault(_meaning(figure), f"f{index}")
        self.claims = [self._linked(number, claim) for number, claim in enumerate(draft.claims, 1)]

    @cached_property
    def parts(self) -> dict[Position, Part]:
        return parts_of(self.draft)

    @property
    def doubtful(self) -> list[LinkedClaim]:
        return sorted((each for each in self.claims if each.doubtful), key=lambda each: urgency(each.claim))

    @property
    def contested(self) -> list[Figure]:
        """Figures in tables and charts have no confidence of their own to raise a doubt."""
        return [*{self.link(figure): figure for figure in self.draft.figures if conflicts(self.draft, figure)}.values()]

    @property
    def sections(self) -> list[tuple[Section, list[LinkedClaim]]]:
        claims = iter(self.claims)
        return [(section, [next(claims) for _ in section.claims]) for section in self.draft.sections]

    def link(self, item: Figure | Evidence) -> str:
        return f"/evidence/{self.id}/{self._references[_meaning(item) if isinstance(item, Figure) else item]}"

    def _linked(self, number: int, claim: Claim) -> LinkedClaim:
        # The longest first, so that "5.2%" is not claimed by "2%"; equal ones take their places in order.
        places: dict[tuple[int, int], Figure] = {}
        for figure in sorted(claim.figures, key=lambda figure: -len(figure.shown)):
            spans = find_printed(claim.text, figure.shown)
            if free := [(a, b) for a, b in spans if all(b <= start or end <= a for start, end in places)]:
                places[free[0]] = figure
        pieces, at = [], 0
        for (start, end), figure in sorted(places.items(), key=lambda place: place[0]):
            pieces += [Piece(claim.text[at:start]), Piece(claim.text[start:end], figure, self.link(figure))]
            at = end
        behind = {item for figure in claim.figures for item in figure.evidence}
        return LinkedClaim(
            number,
            claim,
            is_doubtful(claim),
            [*pieces, Piece(claim.text[at:])],
            unprinted=[figure for figure in claim.figures if figure not in places.values()],
            quoted=[item for item in claim.evidence if item not in behind],
        )


def formula(item: Figure | Evidence, link: str) -> list[Piece]:
    """A calculation's expression, with each input in its name's place."""
    if not (isinstance(item, Figure) and isinstance(item.support, Calculation)):
        return []
    inputs, expression = item.support.inputs, item.support.expression
    match ast.parse(expression, mode="eval").body:
        case ast.Call(func=ast.Name(id="percent" | "days"), args=[inside]):  # The result shows its unit.
            expression = ast.unparse(inside)
    return [
        Piece("", inputs[word], f"{link}.{list(inputs).index(word)}")
        if word in inputs
        else Piece(word.replace("**", "^").translate(_SIGNS))
        for word in re.split(r"(\w+)", expression)
    ]


def _meaning(figure: Figure) -> object:
    return figure.company, figure.metric, figure.period, figure.quantity.value, tuple(figure.evidence)
