"""A draft: claims, tables and charts in sections. An answer at L1 is a draft that is never sealed."""

from enum import StrEnum

from finance.language import Language
from finance.sources import StoredFact
from query.figures import Evidence, Figure, Record
from review.claims import Claim


class Status(StrEnum):
    ANSWERED = "answered"
    INSUFFICIENT = "insufficient"
    AMBIGUOUS = "ambiguous"


class Chart(Record):
    title: str
    png: str  # the image's fingerprint in the file store
    figures: tuple[Figure, ...] = ()  # every number that is plotted as a value of its own, or labelled
    evidence: tuple[Evidence, ...] = ()


Cell = Figure | Claim | str
"""In a table, a claim is a quotation."""


class Exhibit(Record):
    """A table in a draft."""

    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def quotations(self) -> list[Claim]:
        return [cell for row in self.rows for cell in row if isinstance(cell, Claim)]


class Section(Record):
    heading: str = ""
    claims: tuple[Claim, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    charts: tuple[Chart, ...] = ()
    background: tuple[str, ...] = ()  # conclusions recalled from earlier reports: unverified, and never evidence


class Choice(Record):
    """One reading of an ambiguous question."""

    label: str
    question: str  # the question, reworded so that it has only this reading


class Draft(Record):
    question: str
    language: Language
    status: Status
    title: str = ""
    sections: tuple[Section, ...] = ()  # the first holds the headline claims
    answer: Figure | None = None  # where one number was asked for; it is a figure of the first claim
    missing: tuple[str, ...] = ()  # what could not be found or done, each with its next step
    notes: tuple[str, ...] = ()  # about the method, never about the subject
    choices: tuple[Choice, ...] = ()
    written_by: str = ""  # the language model or MCP client that chose its words
    read: tuple[str, ...] = ()  # fingerprints of all that such a model was shown, and so may repeat without citing

    @property
    def claims(self) -> list[Claim]:
        return [claim for section in self.sections for claim in section.claims]

    @property
    def exhibits(self) -> list[Exhibit]:
        return [exhibit for section in self.sections for exhibit in section.exhibits]

    @property
    def quotations(self) -> list[Claim]:
        """Those in its tables, which are not numbered among its claims."""
        return [claim for exhibit in self.exhibits for claim in exhibit.quotations]

    @property
    def charts(self) -> list[Chart]:
        return [chart for section in self.sections for chart in section.charts]

    @property
    def figures(self) -> list[Figure]:
        """Every figure that a reader sees, in claims, tables and charts."""
        rows = [row for exhibit in self.exhibits for row in exhibit.rows]
        return [
            *(figure for claim in self.claims for figure in claim.figures),
            *(cell for row in rows for cell in row if isinstance(cell, Figure)),
            *(figure for chart in self.charts for figure in chart.figures),
        ]

    @property
    def facts(self) -> list[StoredFact]:
        """All that its figures rest on, once each."""
        return list({fact.id: fact for figure in self.figures for fact in figure.facts}.values())

    @property
    def evidence(self) -> list[Evidence]:
        """All that it cites, once each, in order of first use."""
        cited = [
            *(item for claim in (*self.claims, *self.quotations) for item in claim.evidence),
            *(item for figure in self.figures for item in figure.evidence),
            *(item for chart in self.charts for item in chart.evidence),
        ]
        return list(dict.fromkeys(cited))
