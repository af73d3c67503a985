"""What a sentence names, and where."""

from dataclasses import dataclass

from finance.language import Language
from finance.periods import PeriodMention
from finance.quantity_text import QuantityMention
from storage.companies import CompanyMention


@dataclass(frozen=True, slots=True)
class MetricMention:
    start: int
    end: int
    key: str  # of a line item or a formula


@dataclass(frozen=True, slots=True)
class Cue:
    """A phrase that says how to take a figure: "as first reported", "同比", "divided by"."""

    start: int
    end: int
    kind: str  # a key of `cues` in phrases.yaml, or the code of a currency


@dataclass(frozen=True, slots=True)
class Word:
    """A content word that is nothing else: a segment, a product, part of an unfamiliar label."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Reading:
    """Each kind of mention in order of appearance. No two overlap, and whatever none covers is filler."""

    text: str
    language: Language
    companies: tuple[CompanyMention, ...] = ()
    periods: tuple[PeriodMention, ...] = ()
    quantities: tuple[QuantityMention, ...] = ()
    metrics: tuple[MetricMention, ...] = ()
    cues: tuple[Cue, ...] = ()
    words: tuple[Word, ...] = ()

    def says(self, *kinds: str) -> bool:
        return any(cue.kind in kinds for cue in self.cues)
