"""The group's figures from its main statements, against which the document's other figures are checked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from finance.facts import Aspect, Basis, Fact, Measure, Scope
from finance.periods import QUARTERS, Part
from finance.quantities import Dimension, Quantity
from ingest.cues import says

_TELLING = 300  # in last printed digits: a smaller amount may equal another by chance


def is_plain(fact: Fact) -> bool:
    """Whether it claims to be the group's own statutory figure."""
    return (
        fact.scope is Scope.CONSOLIDATED
        and fact.aspect is Aspect.LEVEL
        and fact.measure is Measure.STATUTORY
        and fact.basis is not Basis.FORECAST
    )


class Anchors:
    def __init__(self) -> None:
        self._by_item: dict[tuple[str | None, tuple[object, ...]], list[Quantity]] = {}
        self._by_value: dict[tuple[object, ...], str] = {}
        self.items: set[str] = set()

    def learn(self, facts: Iterable[Fact]) -> None:
        """Add the facts, keeping what is already known for an item and period."""
        new: dict[tuple[str | None, tuple[object, ...]], list[Quantity]] = defaultdict(list)
        for fact in facts:
            if fact.item and is_plain(fact) and (fact.item, fact.period.key) not in self._by_item:
                new[fact.item, fact.period.key].append(abs(fact.quantity))
                self._by_value.setdefault(_value_key(fact), fact.item)
                self.items.add(fact.item)
        self._by_item.update(new)

    def learn_equivalents(self) -> None:
        """Where the statements print an item only under another name, hold the notes' lines for it against that.

        Otherwise a bank's till money, or an associate's profit, would pass for the group's cash or net income.
        """
        equivalents = {"closing_cash": "cash"}
        if "net_income_noncontrolling" not in self.items and "noncontrolling_interests" not in self.items:
            equivalents["net_income_attributable"] = "net_income"
        for (item, period), amounts in list(self._by_item.items()):
            if (missing := equivalents.get(item or "")) and missing not in self.items:
                self._by_item[missing, period] = amounts
        self.items |= {missing for item, missing in equivalents.items() if item in self.items}

    def agrees(self, fact: Fact, factor: Decimal = Decimal(1)) -> bool | None:
        """None where nothing is known of that item in that period."""
        known = self._by_item.get((fact.item, fact.period.key)) if fact.item else None
        if not known or not is_plain(fact) or says("first_reported", fact.column):
            return None
        alike = [one for one in known if len({one.unit.currency, fact.quantity.unit.currency} - {None}) < 2]
        return _among(fact.quantity.scaled(factor), alike) if alike else None

    def quarters(self, facts: Iterable[Fact]) -> Iterator[tuple[Fact, bool]]:
        """Each amount of four quarters whose year is known, and whether they add up to it."""
        years: dict[tuple[str | None, int], dict[Part, Fact]] = defaultdict(dict)
        for fact in facts:
            if fact.item and fact.period.part in QUARTERS and not fact.period.instant and is_plain(fact):
                years[fact.item, fact.period.fiscal_year][fact.period.part] = fact
        for (item, _), quarters in years.items():
            if len(quarters) == len(QUARTERS):
                last = quarters[Part.Q4]
                value = sum((fact.quantity.value for fact in quarters.values()), Decimal(0))
                total = replace(last.quantity, value=value, step=4 * last.quantity.step)
                year = self._by_item.get((item, replace(last.period, part=Part.YEAR).key))
                if year and total.unit.dimension is Dimension.MONEY:
                    yield from ((fact, _among(total, year)) for fact in quarters.values())

    def item_worth(self, fact: Fact) -> str | None:
        """The line item that has exactly this value in this period."""
        is_telling = fact.quantity.step and abs(fact.quantity.value) >= _TELLING * fact.quantity.step
        return self._by_value.get(_value_key(fact)) if is_telling and fact.aspect is Aspect.LEVEL else None


def _among(quantity: Quantity, known: list[Quantity]) -> bool:
    return any(replace(abs(quantity), unit=one.unit).agrees_with(one) for one in known)


def _value_key(fact: Fact) -> tuple[object, ...]:
    return fact.period.fiscal_year, fact.period.part, abs(fact.quantity.value)
