"""The tables that a source offers: each whole, each block of its rows, and each line item by its parts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from weakref import WeakKeyDictionary

from finance.companies import Company
from finance.facts import Fact, Form
from finance.periods import DRIFT_DAYS, Period
from finance.sources import FILINGS, Kind, Source, StoredFact
from query.cells.lines import column_name
from query.tables.parts import is_part, kinds_of
from query.tables.queries import By
from storage.shelf import Shelf
from storage.visibility import dated

_MOST_ROWS, _MOST_SOURCES = 40, 3
_VIEWS: "WeakKeyDictionary[Shelf, dict[str, list[View]]]" = WeakKeyDictionary()  # Each comment plans a draft again.


@dataclass(frozen=True)
class View:
    cells: tuple[StoredFact, ...]
    metric: str = ""  # the line item whose parts they are

    @cached_property
    def rows(self) -> tuple[StoredFact, ...]:
        """One cell of each row, or of each part."""
        groups = grouped(self.cells, lambda fact: fact.segment if self.metric else fact.row)
        return tuple(max(cells, key=lambda one: one.fact.period.end) for cells in groups)

    @cached_property
    def kinds(self) -> tuple[By, ...]:
        return kinds_of([one.fact for one in self.rows])

    @cached_property
    def labels(self) -> list[str]:
        return [(self.metric and one.fact.segment) or one.fact.label for one in self.rows]

    @cached_property
    def columns(self) -> list[str]:
        """What its headers say besides dates. Where parts run across, the row's label is the header."""
        names = (one.fact.label if self.metric else "" for one in self.cells if one.fact.label != one.fact.segment)
        own = dict.fromkeys([*names, *(column_name(one.fact) for one in self.cells)])
        return [name for name in own if name and name not in self.labels]

    @cached_property
    def sections(self) -> list[str]:
        return list(filter(None, dict.fromkeys(one.fact.section for one in self.rows)))

    @property
    def title(self) -> str:
        return self.cells[0].fact.title

    def has(self, period: Period) -> bool:
        """A schedule's rows are later years, so it is of its filing's period."""
        own = self.cells[0].source.identity.period
        if is_schedule(self.cells):
            return own is None or abs((own.end - period.end).days) <= DRIFT_DAYS
        return any(is_of(one.fact.period, period) for one in self.cells)


def is_of(held: Period, asked: Period) -> bool:
    """A balance belongs to the span that it closes."""
    same_day = abs((held.end - asked.end).days) <= DRIFT_DAYS
    return held.key == asked.key or (same_day and (held.instant or asked.instant or held.months == asked.months))


def is_schedule(cells: Sequence[StoredFact]) -> bool:
    """Whether the periods run down its rows."""
    rows = [{one.fact.period.end for one in row} for row in grouped(cells, lambda fact: fact.row)]
    return all(len(ends) == 1 for ends in rows) and len(set().union(*rows)) > max(2, len(rows) / 3)


def filings_for(company: Company | None, period: Period | None, shelf: Shelf) -> list[Source]:
    """The period's own filings first, then later ones, which have it as a comparative."""

    def remoteness(source: Source) -> tuple[bool, int]:
        own = source.identity.period
        days = ((own.end if own else dated(source)) - (period.end if period else date.max)).days
        return bool(period) and days < -DRIFT_DAYS, abs(days) + 200 * (source.identity.kind not in FILINGS)

    held = [one for one in shelf.sources(company) if one.identity.company == company]
    tabled = [one for one in held if one.identity.kind not in (Kind.SERIES, Kind.COMPANY_FACTS, Kind.TRANSCRIPT)]
    return sorted(tabled, key=remoteness)[:_MOST_SOURCES]


def views_of(source: Source, shelf: Shelf) -> list[View]:
    known = _VIEWS.setdefault(shelf, {})
    if source.fingerprint not in known:
        known[source.fingerprint] = _distinct_views(shelf.facts(source.identity.company, source=source.fingerprint))
    return known[source.fingerprint]


def _distinct_views(facts: Sequence[StoredFact]) -> list[View]:
    tables = grouped((one for one in facts if one.fact.form is Form.TABLE), lambda fact: fact.table)
    views = {(view.metric, view.cells[0].id, len(view.cells)): view for table in tables for view in _views(table)}
    return [view for view in views.values() if 1 < len(view.rows) <= _MOST_ROWS]


def grouped(cells: Iterable[StoredFact], key: Callable[[Fact], object]) -> list[list[StoredFact]]:
    groups: dict[object, list[StoredFact]] = defaultdict(list)
    for stored in cells:
        groups[key(stored.fact)].append(stored)
    return list(groups.values())


def _views(table: list[StoredFact]) -> Iterator[View]:
    yield View(tuple(table))
    if any(one.fact.statement for one in table) and not any(one.fact.segment for one in table):
        return
    for block in grouped(table, lambda fact: (fact.title, fact.section.partition(" > ")[0])):
        yield View(tuple(block))
    # A block that is headed by one part's name has that part's lines, and so divides nothing.
    parts = (one for one in table if is_part(one.fact))
    for cells in grouped(parts, lambda fact: (fact.item, fact.title, _own_heading(fact))):
        yield View(tuple(cells), cells[0].fact.item or "")


def _own_heading(fact: Fact) -> str:
    return "" if (fact.segment or "") in f"{fact.section} {fact.column}" else fact.section.partition(" > ")[0]
