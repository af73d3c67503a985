"""What agents hand one another: sub-questions, what each needs, and what was found for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from finance.language import Language
from finance.periods import Period
from finance.sources import Source
from query import Lack, Query
from query.figures import Evidence, Figure, Record
from query.guidance import GuidanceQuery, Track
from query.statistics.queries import MarketQuery
from query.tables import Table, TableQuery
from review.drafts import Chart


class Search(Record):
    """The sentences that answer a question in words."""

    query: str
    sources: tuple[str, ...] = ()  # fingerprints; none: the whole shelf
    most: int = 3
    asked: bool = False  # by a person, who is also shown a table that answers, or the nearest passage where none does


class Scan(Record):
    """The sentences of a few sources that use given words, or that matter most in given roles."""

    sources: tuple[str, ...]  # fingerprints
    roles: tuple[str, ...] = ()  # of `language.roles.Role`
    period: Period | None = None  # with `roles`: the one under review
    about: tuple[str, ...] = ()  # a sentence has one of these
    cues: tuple[str, ...] = ()  # and, where there are any, one of these
    unless: tuple[str, ...] = ()  # and none of these
    prefer: tuple[str, ...] = ()  # each of these that it has ranks it higher
    years: tuple[int, ...] = ()  # it speaks of one of these, or of no year
    figure: bool = False  # it states an amount or a rate
    least: Decimal = Decimal(0)  # it states a sum of at least this, and the larger the better
    trim: bool = False  # only the clause on the topic is wanted
    headline: bool = False  # a paragraph of one sentence comes first, as a risk factor's title is
    earlier: tuple[str, ...] = ()  # fingerprints of the sources whose wording it is set against
    most: int = 2
    explains: str = ""  # the metric whose move these sentences may account for


class Forecasts(Record):
    """Everyone's forecasts of one number."""

    query: Query
    after: date | None = None  # leave out those for periods that had ended by then


class Difference(StrEnum):
    REWORDED = "reworded"
    ADDED = "added"
    DROPPED = "dropped"
    RISKS_ADDED = "risks_added"
    RISKS_DROPPED = "risks_dropped"
    RISKS_REWORDED = "risks_reworded"
    ASKED = "asked"
    NOT_ASKED = "not_asked"


class Compare(Record):
    """One kind of difference between two documents."""

    earlier: str  # a fingerprint
    later: str
    part: Difference
    about: tuple[str, ...] = ()  # only sentences with the words of one of these
    outlook: bool = False  # or that give guidance
    most: int = 5


Need = Query | Forecasts | Search | Scan | MarketQuery | TableQuery | Compare | GuidanceQuery


class Form(StrEnum):
    """How a sub-question's findings are written up."""

    FIGURES = "figures"
    QUOTES = "quotes"
    TABLE = "table"
    STORY = "story"
    MARKETS = "markets"
    RESULTS = "results"
    EXPECTATIONS = "expectations"
    ESTIMATES = "estimates"
    RISK = "risk"
    CHANGES = "changes"
    LINES = "lines"
    SEGMENTS = "segments"
    WORDING = "wording"
    LEADERS = "leaders"
    PEERS = "peers"
    SCREEN = "screen"
    DIFFERENCES = "differences"


class Plot(StrEnum):
    FITTING = "fitting"  # whichever of the others suits the figures
    LINE = "line"
    BAR = "bar"
    BAR_AND_LINE = "bar_and_line"
    PEERS = "peers"
    PRICES = "prices"


class Action(StrEnum):
    """All that a report may suggest, the most pressing first."""

    REVIEW = "needs review"
    ATTEND = "worth attention"
    WATCH = "keep watching"


class Signal(Record):
    """A risk, raised when the task's first figure passes its second, or zero, by a margin."""

    says: str  # empty where the figures speak for themselves
    above: bool = True
    margin: float = 0
    unless: Query | None = None  # the same test on this figure, where there is one, has the last word
    positive: int | None = None  # which of the task's figures must be above zero for `says` to be true


class Task(Record):
    """One sub-question."""

    form: Form
    section: str  # a key of the report template
    needs: tuple[Need, ...]
    title: str = ""
    heading: str = ""  # of a section of its own, in place of the template's
    plot: Plot | None = None
    signal: Signal | None = None
    action: Action | None = None  # for a risk
    weight: float = 1  # its findings' claim to a place in the summary; 0 for none
    told: int = 6  # how many of its rows get a sentence; a table holds the rest
    places: tuple[str, ...] = ()  # which parts of a breakdown get a sentence: largest, smallest, strongest, weakest
    headline: bool = False  # the rows that get a sentence share one, which opens the note
    optional: bool = False  # not every company has it, so its absence is not worth a word
    recalled: tuple[tuple[Query, Figure], ...] = ()  # what an earlier report gave for a need: compared, never cited
    fallback: Search | None = None  # what the editor sends back if nothing is found

    def in_order(self, findings: "Iterable[Finding]") -> "list[Finding]":
        """Sort findings in the order of the task's needs, with those that answer no need last."""
        places = {id(need): place for place, need in enumerate(self.needs)}
        return sorted(findings, key=lambda finding: places.get(id(finding.need), len(places)))


class Outline(Record):
    """A request as sub-questions. A task's place in `tasks` is its number in the trace."""

    language: Language
    tasks: tuple[Task, ...] = ()
    title: str = ""
    framework: str | None = None
    single: bool = False  # the first task's first need is the one number that was asked for
    missing: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    background: tuple[str, ...] = ()
    unheeded: tuple[str, ...] = ()  # reviewers' comments that changed nothing
    dropped: tuple[str, ...] = ()  # names of what reviewers want left out, wherever it is mentioned


@dataclass(frozen=True, slots=True)
class Quote:
    source: Source
    evidence: Evidence  # its quote is the sentences that were chosen, or their row of a table
    words: str
    speaker: str | None = None
    row: str = ""  # the label of the row, where the words are a remark in a table
    heading: str = ""  # the nearest over it
    new: tuple[str, ...] = ()  # its clauses that the scan's earlier sources lack
    continued: tuple[Evidence, ...] = ()  # the rest of it, where it runs on to another page
    part: str = ""  # the segment that it is about, where only its heading says so
    period: Period | None = None  # the one that it is about, where that is not the one under review
    moved: tuple[Figure, Figure] | None = None  # the level and move that it explains and does not state
    merit: float = 1
    answers: bool = True  # where it does not, it is only the nearest that was found


@dataclass(frozen=True, slots=True)
class Finding:
    """What one tool call gave."""

    task: int
    need: Need | None  # None for a chart
    figures: tuple[Figure, ...] = ()
    quotes: tuple[Quote, ...] = ()
    charts: tuple[Chart, ...] = ()
    gap: str = ""  # why there is nothing, for people
    failed: bool = False  # the gap is a fault of ours, which no framework may pass over in silence
    lack: Lack | None = None  # the kind of gap
    derived: bool = False  # not asked for: the coder's measure of how far the figures that were found moved
    table: Table | None = None  # its figures are among `figures`
    tracks: tuple[Track, ...] = ()  # likewise
