"""A draft's words, cut into pieces so that each figure can lead to its evidence."""

import re
from dataclasses import dataclass

from ingest.showing.marking import find_printed
from review.claims import Calculation, Claim, Evidence, Figure
from review.drafts import Draft, Section
from workflows.overview import is_doubtful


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
        self._figures, self._evidence = draft.figures, draft.evidence
        self.claims = [self._linked(number, claim) for number, claim in enumerate(draft.claims, 1)]

    @property
    def doubtful(self) -> list[LinkedClaim]:
        return sorted((each for each in self.claims if each.doubtful), key=lambda each: each.claim.confidence)

    @property
    def sections(self) -> list[tuple[Section, list[LinkedClaim]]]:
        claims = iter(self.claims)
        return [(section, [next(claims) for _ in section.claims]) for section in self.draft.sections]

    def link(self, item: Figure | Evidence) -> str:
        reference = f"f{self._figures.index(item)}" if isinstance(item, Figure) else f"e{self._evidence.index(item)}"
        return f"/evidence/{self.id}/{reference}"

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


def formula(calculation: Calculation, link: str) -> list[Piece]:
    """Its expression, with each input in its name's place."""
    names = list(calculation.inputs)
    return [
        Piece("", calculation.inputs[word], f"{link}.{names.index(word)}")
        if word in names
        else Piece(word.replace("*", "×").replace("××", "^").replace("/", "÷").replace("-", "−"))
        for word in re.split(r"(\w+)", calculation.expression)
    ]
