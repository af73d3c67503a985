"""One look into the library, and the reasons that it gives when it finds nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from finance.language import Catalogue, Language
from finance.periods import FiscalCalendar
from finance.sources import StoredFact
from review.claims import Figure
from review.figures.fitting import Fitting
from review.figures.terms import Term, terms_of
from review.figures.wants import Gap, Lack, Want
from review.figures.wordings import wording_of
from review.reading.lexicon import Lexicon
from storage.shelf import Shelf

say = Catalogue("review.figures", "wording.yaml")


class Missing(Exception):
    def __init__(self, gap: Gap) -> None:
        self.gap = gap


@dataclass
class Inquiry:
    shelf: Shelf
    language: Language
    lexicon: Lexicon
    resolve: "Callable[[Want, Inquiry], Figure]"
    fittings: dict[tuple[object, ...], list[Fitting]]  # what has been sought on this shelf
    source: str | None = None  # the fingerprint of the one source that all facts must come from
    deriving: tuple[str, ...] = ()  # the formulas that are being worked out, outermost first

    def figure(self, want: Want, **changes: object) -> Figure:
        """Raises Missing."""
        return self.resolve(want.model_copy(update=changes), self)

    def column(self, cell: StoredFact, want: Want) -> list[StoredFact]:
        """Every row of its table, in its column."""
        table = self.shelf.facts(want.company, source=cell.source.fingerprint, table=cell.fact.table)
        return [stored for stored in table if stored.fact.column == cell.fact.column]

    def terms(self, want: Want) -> tuple[Term, ...]:
        return terms_of(want.qualifier, self.lexicon) + terms_of(want.metric, self.lexicon)

    def head(self, want: Want) -> str | None:
        """The key of the metric that the other words qualify: "revenue" in "advertising revenue"."""
        return next((term.metric for term in reversed(self.terms(want)) if term.metric), None)

    def names_measure(self, want: Want) -> bool:
        """Whether its words include one kind of adjustment, such as "organic"."""
        return "adjusting" in wording_of(f"{want.qualifier} {want.metric}", self.lexicon).marks

    def say(self, key: str, /, **values: object) -> str:
        return say(key, self.language, **values)

    def company(self, want: Want) -> str:
        return want.company.called(self.language) if want.company else ""

    def qualified(self, name: str, want: Want) -> str:
        """With the scope and measure, where they are not the usual ones."""
        for key in (want.measure, want.scope):
            name = self.say(key, metric=name) if key in say.entries else name
        return name

    def name(self, want: Want) -> str:
        names = (self._called(words) for words in (want.qualifier, want.metric) if words)
        return self.qualified(self.say("gap").join(names), want)

    def _called(self, words: str) -> str:
        """A key by its name, and other words without those at either end that only made them a question."""
        if self.lexicon.knows(words):
            return self.lexicon.name(words, self.language)
        said = [term.text for term in terms_of(words, self.lexicon) if not term.optional]
        return words[words.index(said[0]) : words.rindex(said[-1]) + len(said[-1])] if said else words

    def missing(
        self, lack: Lack, key: str, want: Want, /, rivals: tuple[Figure, ...] = (), **values: object
    ) -> Missing:
        of = self.say("of", name=self.company(want)) if want.company else ""
        text = self.say(key, **{"metric": self.name(want), "of": of} | values)
        return Missing(Gap(lack=lack, text=text[0].upper() + text[1:], rivals=rivals))


def calendar_of(want: Want) -> FiscalCalendar:
    return want.company.calendar if want.company else FiscalCalendar()
