"""Everything that is learnt from one file, ready to store."""

from dataclasses import dataclass, field

from finance.series import Series

from finance.facts import Fact, Place
from finance.sources import Identity, Passage


@dataclass(frozen=True, slots=True)
class Quarantined:
    """A table that fails its own arithmetic, and so gives no facts."""

    title: str
    place: Place
    reason: str


@dataclass(slots=True)
class Extraction:
    identity: Identity
    pages: int | None = None
    passages: list[Passage] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    quarantined: list[Quarantined] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
