"""Withhold the columns and tables that cannot be trusted, and say why."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal

from finance.facts import Fact, Place, Statement
from finance.language import Catalogue, Language
from finance.quantities import RATES, Quantity
from finance.sources import Quarantined
from ingest.cues import says
from ingest.tables.anchors import is_plain
from ingest.tables.schedules import Schedule

_REASONS = Catalogue("ingest.tables", "reasons.yaml")
_log = logging.getLogger(__name__)

Fault = tuple[set[str], str]  # the headers of the columns that it spoils, and the reason
_FEWEST_ENTRIES = 4


class Quarantine:
    """What is withheld from one document, with one entry for each table."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.entries: dict[int, Quarantined] = {}
        self.lost: set[int] = set()  # the tables that could not be read at all

    @contextmanager
    def guarding(self, number: int, title: str, place: Place) -> Iterator[None]:
        """An error in reading a table, such as running out of memory, costs only that table."""
        try:
            yield
        except Exception:
            _log.warning("Table %d, on page %s, could not be read", number + 1, place.page, exc_info=True)
            self.lost.add(number)
            self.entries[number] = Quarantined(title, place, _REASONS("unreadable", self._language))

    def failed_columns(self, schedule: Schedule, facts: list[Fact]) -> set[str]:
        """The headers of the columns that fail the table's own sums, or give two amounts for one period."""
        faults = [*self._sums(schedule), *self._sides(facts), *self._twins(facts if schedule.is_main else [])]
        if faults:
            self.entries.setdefault(schedule.number, Quarantined(schedule.title, schedule.place, faults[0][1]))
        return {column for columns, _ in faults for column in columns}

    def lacks_unit(self, schedule: Schedule, facts: list[Fact]) -> None:
        """Record that a table's scale is unknown, if that loses any line item."""
        if any(fact.item and (fact.row, fact.column) in schedule.unknown for fact in facts):
            reason = _REASONS("no_unit", self._language)
            self.entries.setdefault(schedule.number, Quarantined(schedule.title, schedule.place, reason))

    def _sums(self, schedule: Schedule) -> Iterator[Fault]:
        for failure in schedule.sums.failures:
            column = next(column.text for column in schedule.header.columns if column.index == failure.column)
            cell = failure.line.values[failure.column]
            expected = f"{Decimal(failure.expected).quantize(cell.step or Decimal(1)):,}"
            said = {"label": failure.line.label, "printed": cell.as_printed, "expected": expected}
            yield {column}, _REASONS("sum", self._language, column=column, **said)

    def _sides(self, facts: list[Fact]) -> Iterator[Fault]:
        totals = {(fact.item, fact.column): fact.quantity for fact in facts if fact.statement is Statement.BALANCE}
        for (item, column), assets in totals.items():
            claims = totals.get(("liabilities_and_equity", column))
            if item == "total_assets" and claims and not assets.agrees_with(abs(claims)):
                said = {"assets": assets.as_printed, "claims": claims.as_printed}
                yield {column}, _REASONS("balance", self._language, column=column, **said)

    def _twins(self, facts: list[Fact]) -> Iterator[Fault]:
        """A statement has one amount for a line and a period. Two mean that a column's heading was misread."""
        seen: dict[tuple[object, ...], Fact] = {}
        for fact in facts:
            if fact.item and is_plain(fact):
                twin = seen.setdefault((fact.row, fact.period.key, fact.basis, fact.quantity.unit), fact)
                if twin.quantity.value != fact.quantity.value:
                    reason = _REASONS("twins", self._language, one=twin.column, other=fact.column)
                    yield {twin.column, fact.column}, reason


def is_table_of_contents(facts: Sequence[Fact]) -> bool:
    """Page numbers: one column of small whole numbers that never fall, under no heading that says what they count."""
    if len(facts) < _FEWEST_ENTRIES or any(fact.column and not says("pages", fact.column) for fact in facts):
        return False
    pages = [fact.quantity.value for fact in facts]
    return all(_may_be_a_page(fact.quantity) for fact in facts) and pages == sorted(pages)


def _may_be_a_page(quantity: Quantity) -> bool:
    """Its unit tells little: an entry such as "Inventories" is taken for money."""
    return quantity.as_printed.isdecimal() and quantity.value < 1000 and quantity.unit.dimension not in RATES
