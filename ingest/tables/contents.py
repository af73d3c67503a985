"""The page numbers of a table of contents line up just as a table's do, and are no figures."""

from collections.abc import Sequence

from finance.facts import Fact
from finance.quantities import RATES, Quantity
from ingest.cues import says

_FEWEST_ENTRIES = 4


def is_table_of_contents(facts: Sequence[Fact]) -> bool:
    """One column of small whole numbers that never fall, with no heading to say that they count anything."""
    if len(facts) < _FEWEST_ENTRIES or any(fact.column and not says("pages", fact.column) for fact in facts):
        return False
    pages = [fact.quantity.value for fact in facts]
    return all(_may_be_a_page(fact.quantity) for fact in facts) and pages == sorted(pages)


def _may_be_a_page(quantity: Quantity) -> bool:
    """Its unit tells little: an entry such as "Inventories" is taken for money."""
    return quantity.as_printed.isdecimal() and quantity.value < 1000 and quantity.unit.dimension not in RATES
