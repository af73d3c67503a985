"""A figure: a number with its meaning, and the facts, calculations or statistics that it rests on."""

from pydantic import BaseModel, ConfigDict

from finance.facts import Place
from finance.periods import Period
from finance.quantities import Dimension, Quantity
from finance.sources import Source, StoredFact, StoredPassage


class Record(BaseModel):
    """Immutable, and stored as JSON for years: add fields with defaults, and never rename one."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Evidence(Record):
    source: str
    fingerprint: str
    page: int | None
    quote: str
    place: Place = Place()
    private: bool = False

    @classmethod
    def at(cls, source: Source, place: Place, quote: str) -> "Evidence":
        return cls(
            source=source.name,
            fingerprint=source.fingerprint,
            page=place.page,
            quote=quote,
            place=place,
            private=source.private,
        )

    @classmethod
    def of_fact(cls, stored: StoredFact) -> "Evidence":
        return cls.at(stored.source, stored.fact.place, stored.fact.quote)

    @classmethod
    def of_passage(cls, stored: StoredPassage) -> "Evidence":
        return cls.at(stored.source, stored.passage.place, stored.passage.text)


class Calculation(Record):
    definition: str  # for people: "operating income / revenue"
    expression: str  # for `finance.formulas.evaluate`, over the names of `inputs`
    inputs: "dict[str, Figure]"


class Statistic(Record):
    """A measure over stored series, with all that is needed to compute it again."""

    name: str
    definition: str  # for people, with the defaults that were used
    series: tuple[str, ...]  # fingerprints: the subject, then any benchmark
    parameters: dict[str, str] = {}
    evidence: tuple[Evidence, ...] = ()


class Pointed(Record):
    """A number that extraction missed, which code read from the row or sentence that a model pointed at."""

    evidence: Evidence
    number: str  # as printed
    unit_words: str  # the source's words for its scale and currency
    dimension: Dimension
    currency: str | None  # the source's usual one


class Match(Record):
    """What was seen while choosing a fact: the raw material of confidence."""

    rivals: int = 0  # other values that fitted nearly as well
    corroborating: int = 0  # other independent sources that state the same value
    repeats: int = 0  # other places in the same source that state it
    conflicts: tuple[StoredFact, ...] = ()  # like facts of other sources that disagree


class Figure(Record):
    """A number, what it means, and how it is known."""

    quantity: Quantity
    company: str
    metric: str  # for people, in the draft's language
    period: Period
    support: StoredFact | Calculation | Statistic | Pointed
    shown: str = ""  # exactly as the claim, table or chart prints it
    match: Match | None = None  # where the support is a fact that was looked up
    notes: tuple[str, ...] = ()  # for the reader: restated, rebased, derived from cumulative figures
    restated: bool = False
    renamed: bool = False  # a language model chose `metric` for a stored fact
    guesses: int = 0  # choices that the question left open, such as which of two figures is taken from which
    understood: float = 1  # the probability that it is the figure that the asker's words meant

    @property
    def printed(self) -> "list[Figure]":
        """The figures that it rests on and that a source prints, through any depth of calculation."""
        if isinstance(self.support, Calculation):
            return [one for figure in self.support.inputs.values() for one in figure.printed]
        return [self] if isinstance(self.support, StoredFact) else []

    @property
    def pointed(self) -> list[Pointed]:
        """What it rests on that was pointed at, through any depth of calculation."""
        if isinstance(self.support, Calculation):
            return [one for figure in self.support.inputs.values() for one in figure.pointed]
        return [self.support] if isinstance(self.support, Pointed) else []

    @property
    def facts(self) -> list[StoredFact]:
        """The stored facts that it rests on, through any depth of calculation."""
        return [one.support for one in self.printed if isinstance(one.support, StoredFact)]

    @property
    def evidence(self) -> list[Evidence]:
        if isinstance(self.support, Calculation):
            return [item for figure in self.support.inputs.values() for item in figure.evidence]
        if isinstance(self.support, Statistic):
            return list(self.support.evidence)
        return [self.support.evidence if isinstance(self.support, Pointed) else Evidence.of_fact(self.support)]
