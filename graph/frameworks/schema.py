"""What a framework's YAML may say. docs/extending.md describes each field."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from finance.facts import Measure
from finance.language import Language
from finance.sources import EARNINGS_MATERIAL, Kind
from graph.tasks import Action, Form, Need, Plot, Task
from language.roles import Role
from query import Operation
from query.statistics.queries import Picture

Instruments = Literal["all", "macro"]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(Entry):
    en: str
    zh: str | None = None

    def __call__(self, language: Language, **values: str) -> str:
        """Only the given names are filled in, so any other braces stay as they are."""
        text = self.zh if language == "zh" and self.zh else self.en
        for name, value in values.items():
            text = text.replace(f"{{{name}}}", value)
        return text


class Metric(Entry):
    """Written as a key, with an optional measure before it and operation after: "adjusted eps_diluted growth"."""

    key: str
    measure: Measure = Measure.STATUTORY
    operation: Operation = Operation.LEVEL

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        words = value.split()
        fields = {}
        if len(words) > 1 and words[0] in tuple(Measure):
            fields["measure"] = words.pop(0)
        if len(words) > 1 and words[-1] in tuple(Operation):
            fields["operation"] = words.pop()
        return {**fields, "key": " ".join(words)}


class Question(Entry):
    title: Text
    section: str
    topics: tuple[str, ...] = ()  # a request that names any question's topic gets only the questions that have it
    alone: bool = False  # it is asked only where a request names its topic
    weight: float = 0
    optional: bool = False

    def task(self, language: Language, form: Form, needs: Sequence[Need], **rest: Any) -> Task:
        shared = self.model_dump(include={"section", "weight", "optional"})
        return Task(form=form, needs=tuple(needs), title=self.title(language), **shared, **rest)


class Results(Question):
    kind: Literal["results"]
    metrics: tuple[Metric, ...] = Field(min_length=1)
    # "other": the year to date for a quarter, and the reverse. "either": the period, failing that the year to date.
    span: Literal["period", "other", "either"] = "period"
    told: int = 4
    headline: bool = False


class Indicators(Question):
    kind: Literal["indicators"]
    about: tuple[str, ...] = ()  # none: those that the company puts first
    most: int = Field(6, ge=1, le=20)


class Story(Question):
    kind: Literal["story"]
    roles: tuple[Role, ...] = Field(min_length=1)
    about: tuple[str, ...] = ()
    most: int = Field(3, ge=1, le=12)
    told: int = 1


class Figures(Question):
    kind: Literal["figures"]
    metrics: tuple[Metric, ...] = Field(min_length=1)
    years: int = Field(1, ge=0, le=10)  # 0: the latest that is stored, whatever the period
    quarters: int = Field(0, ge=0, le=12)  # in place of years, where the period is a quarter
    chart: Literal[Plot.LINE, Plot.BAR, Plot.BAR_AND_LINE, Plot.PEERS] | None = None
    told: int = 2


class Segments(Question):
    kind: Literal["segments"]
    named: bool = False  # of the metric, and by the kind of part, that the request names
    most: int = Field(1, ge=1, le=4)  # breakdowns
    places: tuple[Literal["largest", "smallest", "strongest", "weakest"], ...] = ("strongest", "weakest")
    beside: tuple[Metric, ...] = ()  # the first that the parts have gets columns of its own


class Lines(Question):
    kind: Literal["lines"]
    about: tuple[str, ...] = ()  # none: gains, impairments and the like


class Expectations(Question):
    kind: Literal["expectations"]
    when: Literal["period", "ahead", "earlier"] = "period"
    told: int = 3
    most: int = Field(8, ge=1)  # rows


class Estimates(Question):
    kind: Literal["estimates"]
    metrics: tuple[Metric, ...] = Field(min_length=1)


class Quotes(Question):
    kind: Literal["quotes"]
    about: tuple[str, ...] = Field(min_length=1)
    cues: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    sources: tuple[Kind, ...] = EARNINGS_MATERIAL
    when: Literal["period", "latest", "published", "any"] = "period"
    each: Literal["source", "period"] | None = None
    most: int = Field(2, ge=1, le=10)
    years: Literal["any", "period", "both", "ahead"] = "any"  # which a sentence may speak of
    figure: bool = False
    least: float = Field(0, ge=0)  # per cent of revenue
    trim: bool = False
    headline: bool = False
    search: Text | None = None
    action: Action | None = None


class Prices(Question):
    kind: Literal["prices"]
    statistics: tuple[str, ...] = Field(min_length=1)
    months: int = Field(12, ge=1)  # how far back to go where the request names no period
    days: tuple[int, int] | None = None  # counted from the day that the request names
    of: Instruments = "all"
    chart: Picture | None = None
    told: int = 2


class Ask(Question):
    kind: Literal["ask"]
    question: Text


class Changes(Question):
    kind: Literal["changes"]


class Risk(Question):
    kind: Literal["risk"]
    section: str = "risks"
    figure: Metric | None = None
    statistic: str | None = None
    of: Instruments = "all"
    above: float | Metric | None = None
    below: float | Metric | None = None
    by: float = 0
    unless: Metric | None = None
    positive: Literal["figure", "limit"] | None = None  # what `says` takes to be above zero
    annual: bool = False
    says: Text | None = None
    action: Action

    @model_validator(mode="after")
    def _one_test(self) -> "Risk":
        if (self.figure is None) == (self.statistic is None) or (self.above is None) == (self.below is None):
            raise ValueError("give one of `figure` and `statistic`, and one of `above` and `below`")
        if self.positive == "limit" and not isinstance(self.above or self.below, Metric):
            raise ValueError("`positive: limit` needs a metric in `above` or `below`")
        return self


AnyQuestion = (
    Results
    | Indicators
    | Story
    | Figures
    | Segments
    | Lines
    | Expectations
    | Estimates
    | Quotes
    | Prices
    | Ask
    | Changes
    | Risk
)


class Framework(Entry):
    title: Text
    work: str
    triggers: tuple[str, ...] = ()  # with none, its questions' topics call for it, in a request that says no more
    allows: tuple[str, ...] = ()  # words that such a request may have besides
    subject: Literal["company", "companies", "instruments", "macro", "topic"] = "company"
    period: Literal["latest", "annual"] = "latest"
    named_metrics: Literal["add", "narrow", "yield"] = "add"
    members: tuple[str, ...] = ()  # for an industry: what its companies are called, by which a screen is narrowed
    recognised_by: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # for an industry: rows that its tables have and others' do not
    without: tuple[str, ...] = ()  # and metrics that mean nothing for it
    no_sales: bool = False  # it is the industry of any company that spends many times its revenue
    includes: tuple[str, ...] = ()
    holds_when: tuple[Text, ...] = ()
    questions: tuple[Annotated[AnyQuestion, Field(discriminator="kind")], ...] = Field(min_length=1)

    def metrics(self) -> Iterator[Metric]:
        for question in self.questions:
            if isinstance(question, Risk):
                yield from (
                    one
                    for one in (question.figure, question.above, question.below, question.unless)
                    if isinstance(one, Metric)
                )
            elif isinstance(question, Results | Figures | Estimates):
                yield from question.metrics
            elif isinstance(question, Segments):
                yield from question.beside

    def statistics(self) -> Iterator[str]:
        for question in self.questions:
            if isinstance(question, Prices):
                yield from question.statistics
            elif isinstance(question, Risk) and question.statistic:
                yield question.statistic
