"""Spending is positive and a loss is negative, however a statement prints them."""

from finance.facts import Aspect, Statement
from finance.quantities import Quantity
from finance.sources import StoredFact
from review.figures.inquiry import Inquiry
from review.figures.terms import wording_of
from review.figures.wants import Want


def signed(stored: StoredFact, want: Want, inquiry: Inquiry) -> Quantity:
    fact = stored.fact
    item = inquiry.lexicon.item(fact.item)
    marks = wording_of(fact.label, inquiry.lexicon).marks
    if fact.aspect is not Aspect.LEVEL:
        return fact.quantity
    if item is None:
        return abs(fact.quantity) if want.company and "spending" in marks and "credit" not in marks else fact.quantity
    if item.spending:
        return fact.quantity.negated() if _printed_as_deduction(stored, want, inquiry) else fact.quantity
    is_result = "gain" in wording_of(item.names["en"], inquiry.lexicon).marks
    if is_result and "loss" in marks and "gain" not in marks and fact.quantity.value > 0:
        return fact.quantity.negated()
    return fact.quantity


def _printed_as_deduction(stored: StoredFact, want: Want, inquiry: Inquiry) -> bool:
    """Tax is the one cost that is often a credit, and only the lines around it show which way it runs."""
    fact = stored.fact
    if fact.item != "income_tax":
        return fact.quantity.value < 0
    if fact.statement is not Statement.INCOME:
        return False
    lines = ["pretax_income", "income_continuing", "net_income", "net_income_attributable"]
    around = inquiry.shelf.facts(want.company, lines, source=stored.source.fingerprint, table=fact.table)
    values = {other.fact.item: other.fact.quantity.value for other in around if other.fact.column == fact.column}
    before, after = values.get(lines[0]), next((values[line] for line in lines[1:] if line in values), None)
    if before is None or after is None:
        return False
    return abs(before + fact.quantity.value - after) < abs(before - fact.quantity.value - after)
