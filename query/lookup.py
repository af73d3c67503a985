"""The state of one query's execution, and the reasons that it gives when it finds nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from finance.facts import Fact
from finance.language import Catalogue, Language
from finance.periods import FiscalCalendar
from finance.sources import StoredFact
from query.cells.naming import printed_name
from query.figures import Figure
from query.metrics import Metrics
from query.queries import Gap, Lack, Query
from storage.shelf import Shelf

say = Catalogue("query", "wording.yaml")


class Missing(Exception):
    def __init__(self, gap: Gap) -> None:
        self.gap = gap


@dataclass(frozen=True, slots=True)
class Candidate:
    stored: StoredFact
    cost: float  # 0 for the very line; about 0.3 for each reason to prefer another fact

    @property
    def fact(self) -> Fact:
        return self.stored.fact


@dataclass
class Lookup:
    shelf: Shelf
    language: Language
    metrics: Metrics
    resolve: "Callable[[Query, Lookup], Figure]"
    sought: dict[tuple[object, ...], list[Candidate]]  # what has been looked for on this shelf
    source: str | None = None  # the fingerprint of the one source that all facts must come from
    deriving: tuple[str, ...] = ()  # the formulas that are being worked out, outermost first

    def figure(self, query: Query, **changes: object) -> Figure:
        """Raises Missing."""
        return self.resolve(query.model_copy(update=changes), self)

    def cell(self, query: Query) -> StoredFact | None:
        return self.shelf.fact(query.row) if query.row else None

    def column(self, cell: StoredFact, query: Query) -> list[StoredFact]:
        """Every row of its table, in its column."""
        table = self.shelf.facts(query.company, source=cell.source.fingerprint, table=cell.fact.table)
        return [stored for stored in table if stored.fact.column == cell.fact.column]

    def say(self, key: str, /, **values: object) -> str:
        return say(key, self.language, **values)

    def company(self, query: Query) -> str:
        return query.company.called(self.language) if query.company else ""

    def name(self, query: Query) -> str:
        """The name of a query's figure, with its scope and measure if they are not the usual ones."""
        if cell := self.cell(query):
            return printed_name(cell.fact, self.metrics, self.language, self.say)
        known = self.metrics.knows(query.metric)
        name = self.metrics.name(query.metric, self.language) if known else query.title
        name = self.say("gap").join(filter(None, (query.segment, name)))
        for key in (query.measure, query.scope):
            name = self.say(key, metric=name) if key in say.entries else name
        return name

    def missing(
        self, lack: Lack, key: str, query: Query, /, rivals: tuple[Figure, ...] = (), **values: object
    ) -> Missing:
        of = self.say("of", name=self.company(query)) if query.company else ""
        text = self.say(key, **{"metric": self.name(query), "of": of} | values)
        return Missing(Gap(lack=lack, text=text[0].upper() + text[1:], rivals=rivals))


def calendar_of(query: Query) -> FiscalCalendar:
    return query.company.calendar if query.company else FiscalCalendar()
