"""All that a run has found, by handle. A model refers to `f3`, and never holds the figure itself."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import TypeVar

from finance.companies import Company
from finance.errors import BadInput
from finance.facts import Scope
from finance.language import HAN, Language
from finance.names import is_made_from
from finance.period_text import find_periods
from finance.periods import FiscalCalendar, Period
from finance.printing import show_period
from finance.sources import Source, StoredFact, StoredPassage
from graph.models.consulting import Tools
from graph.models.forms import Form
from graph.tools.built_in import Result
from graph.writing.sentences import value_of
from language.names import names_of
from query.executor import conflicts
from query.figures import Calculation, Evidence, Figure, Pointed
from query.metrics import metrics_of
from review.drafts import Chart, Section
from review.rendering import cite, shorten
from review.verifier.prose import holds_quotation
from storage.shelf import Shelf

Item = Figure | StoredPassage | Chart | Section
Kind = TypeVar("Kind", bound=Item)

ID_LENGTH = 8  # of a fingerprint, as a source's id
_LETTERS = {Figure: "f", StoredPassage: "q", Chart: "c", Section: "p"}
_PAGE = 8000  # bytes of one result
_MOST_PERIODS = 20


@dataclass
class Ledger:
    shelf: Shelf
    language: Language
    browse: Callable[[], Shelf] | None = None  # searches the web for the request, and gives the shelf with its pages
    suffix: str = ""  # of new handles, so that agents who work side by side never make the same one
    items: dict[str, Item] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)  # fingerprints of all that was shown, for the snapshot

    def fork(self, suffix: str) -> "Ledger":
        return replace(self, suffix=suffix, items=dict(self.items), read=set(self.read))

    def __or__(self, other: "Ledger") -> "Ledger":
        shelf = max(self.shelf, other.shelf, key=lambda shelf: len(shelf.source_ids))
        return replace(self, shelf=shelf, items=self.items | other.items, read=self.read | other.read)

    def tools(self, forms: "Iterable[type[Tool]]") -> Tools:
        return dict.fromkeys(forms, lambda call: call.run(self))

    def handle(self, item: Item) -> str:
        """The item's handle. An item that is new is given one."""
        alike = {handle: one for handle, one in self.items.items() if type(one) is type(item)}
        handle = next((handle for handle, one in alike.items() if one == item), None)
        handle = handle or f"{_LETTERS[type(item)]}{len(alike) + 1}{self.suffix}"
        self.items[handle] = item
        shown = [item, *(conflicts(item) if isinstance(item, Figure) else ())]
        self.read |= {at.fingerprint for one in shown for at in evidence_of(one)}
        return handle

    def add(self, item: Item) -> str:
        """The item's line for a model, which begins with its handle."""
        return self.line(self.handle(item))

    def metric(self, name: str) -> str | None:
        """The key of a standard metric, given by its key or one of its names."""
        return name if metrics_of(self.shelf).knows(name) else names_of(self.shelf).key_of(name)

    def tell(self, result: Result) -> str:
        lines = [*map(self.add, result.figures), *map(self.add, result.charts)]
        return "\n".join(lines) or result.gap or "Nothing is stored."

    def line(self, handle: str, origin: bool = True) -> str:
        match item := self.items[handle]:
            case Figure() if not origin:
                return f"{handle} = {' | '.join(described(item, self.language).split(' | ')[:3])}"
            case Figure():
                return f"{handle} = {described(item, self.language)}"
            case StoredPassage(passage=passage, source=source):
                where = [cite(Evidence.of_passage(item), "en"), passage.heading, passage.speaker]
                return f"{handle} [{source.fingerprint[:ID_LENGTH]} {' | '.join(filter(None, where))}]\n{passage.text}"
            case Chart():
                return f"{handle} = chart: {item.title}"
            case Section():
                return f"{handle} = added at the end of the report: {item.claims[0].text}"

    def get(self, handle: str, kind: type[Kind]) -> Kind:
        if not isinstance(item := self.items.get(handle.strip("{} ")), kind):
            raise BadInput(f"{handle} is no handle that a tool gave, or not one that begins with {_LETTERS[kind]}.")
        if not all(self.shelf.source(one.fingerprint) for one in evidence_of(item)):
            raise BadInput(f"The source of {handle} is no longer in the library.")
        return item

    def company(self, name: str) -> Company | None:
        if not name:
            return None
        found = {one for mention in self.shelf.companies.find(name) for one in mention.candidates}
        if len(found) > 1:
            raise BadInput(f"{name} may be {' or '.join(sorted(one.name for one in found))}. Do not guess which.")
        if not found:
            like = [one.name for one in self.companies_like(name)]
            raise BadInput(f"The library has nothing under {name}. Try {' or '.join(like) or 'list_sources'}.")
        return found.pop()

    def companies_like(self, name: str) -> list[Company]:
        """Those that a clipped, misspelt or abbreviated name may mean. They are offered, and never taken for it."""
        return [one for one in self.shelf.companies.all() if any(_abbreviates(name, full) for full in one.names)][:5]

    def source(self, name: str) -> Source:
        found = [one for one in self.shelf.sources() if name in (one.fingerprint[:ID_LENGTH], one.name)]
        if len(found) != 1:
            raise BadInput(f"No one source is called {name}. Give an id from list_sources.")
        self.read.add(found[0].fingerprint)
        return found[0]


class Tool(Form):
    def run(self, ledger: Ledger) -> str:
        raise NotImplementedError


def _abbreviates(name: str, full: str) -> bool:
    short, full = " ".join(re.findall(r"\w+", name.lower())), " ".join(re.findall(r"\w+", full.lower()))
    if len(short) < 2 or get_close_matches(short, [full], cutoff=0.8):
        return len(short) >= 2
    if HAN.search(short):  # 中国石油 is 中石油
        return bool(re.search(".{0,2}".join(short), full))
    clipped = r"\w* ".join(short.split())
    return is_made_from(short.replace(" ", ""), full) or (len(short) > 2 and bool(re.search(clipped, full)))


def passage_at(at: Evidence, shelf: Shelf) -> StoredPassage | None:
    """The stored passage that holds a quotation."""
    held = [one for one in shelf.passages(at.fingerprint, at.page) if holds_quotation(one.passage.text, at.quote)]
    return next((one for one in held if one.passage.place == at.place), next(iter(held), None))


def evidence_of(item: Item) -> list[Evidence]:
    if isinstance(item, Section):
        return [one for claim in item.claims for one in claim.evidence]
    return [Evidence.of_passage(item)] if isinstance(item, StoredPassage) else list(item.evidence)


def described(figure: Figure, language: Language) -> str:
    """A figure for a model, with enough of its origin to tell whether it is the one that is meant."""
    support = figure.support
    if isinstance(support, StoredFact):
        fact = support.fact
        place = [fact.title, fact.section, fact.label if fact.table is not None else fact.quote, fact.column]
        origin = f"{cite(figure.evidence[0], 'en')}: {' > '.join(shorten(one, 240) for one in place if one)}"
        whole = fact.statement and fact.scope is Scope.CONSOLIDATED and not fact.segment
        origin += ", whole company" if whole else f", only {fact.segment}" if fact.segment else ""
    elif isinstance(support, Pointed):
        origin = f"{cite(support.evidence, 'en')}: {shorten(support.evidence.quote, 240)}"
    else:
        origin = support.definition
    parts = [value_of(figure, language), f"{figure.company} {figure.metric}".strip()]
    others = conflicts(figure) if isinstance(support, StoredFact) else ()
    disputed = [f"but {cite(one.evidence[0], 'en')} gives {value_of(one, language)}" for one in others]
    return " | ".join([*parts, _when(figure, language), origin, *figure.notes, *disputed])


def _when(figure: Figure, language: Language) -> str:
    """Its period, with what a short list must not lose: whose forecast it is, or a move on other than a year."""
    earlier = figure.support.inputs.get("earlier") if isinstance(figure.support, Calculation) else None
    words = [show_period(figure.period, language)]
    if earlier and earlier.period.key != figure.period.year_earlier().key:
        words.append(f"against {show_period(earlier.period, language)}")
    forecasts = (stored.fact.forecast for stored in figure.facts if stored.fact.forecast)
    authors = (f"forecast by {one.author}" if one.author else "forecast" for one in forecasts)
    return ", ".join([*words, *dict.fromkeys(authors)])


def periods_in(words: str, company: Company | None) -> list[Period]:
    calendar = company.calendar if company else FiscalCalendar()
    periods = [period for mention in find_periods(words) for period in calendar.expand(mention)]
    if words and not 0 < len(periods) <= _MOST_PERIODS:
        raise BadInput(f'"{words}" names no period, or too many. Write "FY2023", "Q1 FY2024" or "FY2021 to FY2023".')
    return sorted(periods, key=lambda period: period.end)


def paged(entries: Iterable[Kind | str], part: int, ledger: Ledger) -> str:
    """One part of a long result. Only what is shown gets a handle."""
    parts: list[list[Kind | str]] = [[]]
    size = 0
    for entry in entries:
        own = len((entry.passage.text if isinstance(entry, StoredPassage) else str(entry)).encode())
        if size and size + own > _PAGE:
            parts.append([])
            size = 0
        parts[-1].append(entry)
        size += own
    if part > len(parts):
        raise BadInput(f"There are only {len(parts)} parts.")
    lines = [entry if isinstance(entry, str) else ledger.add(entry) for entry in parts[part - 1]]
    return "\n".join([*lines, *([f"(part {part} of {len(parts)})"] if parts[1:] else [])]) or "Nothing was found."
