"""Scale the amounts of sentences that stand under "in millions" and so do not spell their scale out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from finance.facts import Fact
from finance.quantities import Dimension
from finance.units import HUNDREDTH, UnitNote, has_own_scale
from ingest.cues import says

_FEWEST = 3  # bare amounts that show it to be the document's habit


def scaled(facts: Sequence[tuple[Fact, UnitNote]], largest: Decimal | None) -> Iterator[Fact]:
    """Each fact comes with the unit that stands over it. `largest` is the statements' largest amount.

    Where most sentences say "million" all the same, the unit is of the tables, and "$250" is $250.
    """
    habit = Counter((unit.scale, _looks_whole(fact)) for fact, unit in facts if _is_amount(fact))
    for fact, unit in facts:
        is_habit = habit[unit.scale, False] >= max(_FEWEST, habit[unit.scale, True])
        applies = is_habit and _is_amount(fact) and not (has_own_scale(fact.quantity) or fact.forecast)
        scale = unit.scale if applies and not says("of_tables", unit.printed) else None
        if scale and not (largest and abs(fact.quantity.value) * scale > largest):
            fact = replace(fact, quantity=fact.quantity.scaled(scale), printed_unit=unit.printed)
        yield fact


def _looks_whole(fact: Fact) -> bool:
    """A report whose tables are in thousands may write "HK$255,000" in its sentences."""
    return has_own_scale(fact.quantity) or ",000" in fact.quantity.as_printed


def _is_amount(fact: Fact) -> bool:
    """Not a price, which has cents or is said to be for each of something."""
    quantity = fact.quantity
    after = fact.quote.partition(quantity.as_printed)[2]
    is_price = 0 < quantity.step <= HUNDREDTH or says("for_each", after) or says("price", fact.label)
    return quantity.unit.dimension is Dimension.MONEY and not is_price
