"""One sub-question, written up."""

from dataclasses import dataclass
from enum import Enum, auto

from query.figures import Evidence, Figure
from review.claims import Claim
from review.drafts import Chart, Exhibit


class Stage(Enum):
    WRITTEN = auto()
    RETURNED = auto()  # the verifier refused some of its claims
    REWRITTEN = auto()
    VERIFIED = auto()


@dataclass(frozen=True, slots=True)
class Line:
    claim: Claim
    weight: float = 0  # a finding has some, by how much it matters; working and context have none
    gist: tuple[Figure, ...] = ()  # what the writer states plainly if the sentence is refused
    tabled: bool = False  # a table or another line says it too, so it is printed only to lead the summary or a remark
    follows: bool = False  # it goes wherever the line before it goes
    label: str = ""  # the opening of its text that names its topic, which a run of lines needs only once


@dataclass(frozen=True, slots=True)
class Piece:
    lines: tuple[Line, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    charts: tuple[Chart, ...] = ()
    missing: tuple[str, ...] = ()
    uncovered: str = ""  # says that no words were found, unless the editor sends it back to be searched for
    near: tuple[Evidence, ...] = ()  # the closest passage, where none answers
    notes: tuple[str, ...] = ()
    cleared: str = ""  # a risk that was tested and not raised
    dropped: int = 0  # claims
    failed: tuple[Figure, ...] = ()  # what the verifier would not pass, so that nothing may be computed from it
    stage: Stage = Stage.WRITTEN

    @property
    def empty(self) -> bool:
        return not (self.lines or self.exhibits or self.charts)
