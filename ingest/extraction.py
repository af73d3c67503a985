"""Everything that is learnt from one file, ready to store."""

from dataclasses import dataclass, field

from finance.facts import Fact
from finance.series import Series
from finance.sources import Identity, Passage, Quarantined


@dataclass(slots=True)
class Extraction:
    identity: Identity
    pages: int | None = None
    passages: list[Passage] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    quarantined: list[Quarantined] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
