"""What the parser makes of a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from finance.language import Language
from finance.periods import PeriodMention
from finance.quantities import Quantity
from finance.quantity_text import QuantityMention
from language.masking import Extent
from storage.companies import CompanyMention


@dataclass(frozen=True, slots=True)
class Wording:
    """The words that say which figure or topic is meant."""

    words: str = ""
    context: str = ""  # the request around them, without what belongs to other things in it
    metrics: Mapping[str, float] = field(default_factory=dict)  # the chance that they are each key, or none ("")
    exact: bool = False  # they are a metric's very name, and the sentence says nothing else
    extents: tuple[Extent, ...] = ()
    number: Quantity | None = None  # what a statement gives for them

    def __bool__(self) -> bool:
        return bool(self.words)

    @property
    def key(self) -> str | None:
        """The metric that they name, with nothing to narrow it."""
        return max(self.metrics, key=self.metrics.__getitem__, default=None) or None


@dataclass(frozen=True, slots=True)
class Ask:
    """One thing that a request asks for, or that a sentence states."""

    measure: Wording = Wording()
    other: Wording = Wording()  # the whole of a share, or the second side of another relation
    labels: frozenset[str] = frozenset({"figure", "level"})  # of language.labels
    periods: tuple[PeriodMention, ...] = ()
    base: tuple[PeriodMention, ...] = ()  # what a change is measured from
    companies: tuple[CompanyMention, ...] = ()
    rival: CompanyMention | None = None  # the company on the other side, or a benchmark
    number: QuantityMention | None = None  # what a statement gives for it
    upper: QuantityMention | None = None  # where that is a range
    place: int = 0
    probability: float = 1  # that the labels which decide its figure are right
    firmness: float = 1  # and, in a statement, those which decide how its number is taken
    sure_of_sign: bool = False  # the parser has no doubt whether its number stands for a negative
    directions: tuple[str, ...] = ()  # others that it may state, where "" is none
    removal: float = field(default=0, compare=False)  # the probability that it is a comment's wish to drop it

    def says(self, *labels: str) -> bool:
        return not self.labels.isdisjoint(labels)

    def label_among(self, labels: tuple[str, ...]) -> str:
        return next((label for label in labels if label in self.labels), "")


@dataclass(frozen=True, slots=True)
class Parse:
    text: str
    language: Language
    labels: frozenset[str] = frozenset({"request"})
    asks: tuple[Ask, ...] = ()
    companies: tuple[CompanyMention, ...] = ()  # one that is not stored has no candidates
    periods: tuple[PeriodMention, ...] = ()  # other than those in chatter
    quantities: tuple[QuantityMention, ...] = ()
    spans: Mapping[str, list[Extent]] = field(default_factory=dict)  # by shared tag

    def says(self, *labels: str) -> bool:
        """Of the sentence, or of anything in it."""
        return not self.labels.isdisjoint(labels) or any(ask.says(*labels) for ask in self.asks)

    def marked(self, tag: str) -> list[str]:
        return [self.text[start:end] for start, end in self.spans.get(tag, ())]

    @property
    def measures(self) -> list[Wording]:
        return [side for ask in self.asks for side in (ask.measure, ask.other) if side]

    @property
    def keys(self) -> list[str]:
        """The metrics that it names exactly."""
        return list(dict.fromkeys(side.key for side in self.measures if side.key))
