"""The ways in which a fact can have every word of a question, and still be something else."""

from itertools import pairwise

from finance.facts import Form, Scope
from review.figures.meeting import Meeting
from review.figures.wordings import wording_of
from review.reading.lexicon import metric_of


def is_near_miss(meeting: Meeting, unasked: float) -> bool:
    """`unasked` weighs the words of the fact's name that the question lacks."""
    if _only_contains_the_name(meeting, unasked) or _is_another_item(meeting):
        return True
    return meeting.strict and (
        len(meeting.loose) == len(meeting.required)
        or _is_the_whole(meeting)
        or _is_a_part(meeting)
        or _splits_a_name(meeting)
        or _is_no_payment(meeting)
        or _is_no_receipt(meeting)
        or _is_a_balance(meeting)
        or _is_tax_effect(meeting, unasked)
    )


def _only_contains_the_name(meeting: Meeting, unasked: float) -> bool:
    """A bare line item is never answered by a longer label: "Deferred revenue" is not revenue."""
    if len(meeting.required) != 1 or not (term := meeting.required[0]).metric or meeting.by_item:
        return False
    if not (meeting.strict or term.text.lower().startswith("total ")):
        return False
    named = meeting.asked("label") >= 0.5 and unasked < 0.5 and meeting.unasked("section") < 0.5
    as_printed = meeting.fact.statement and meeting.is_spelt()  # "Interest expense, net", whichever item that is
    return not named or not (as_printed or meeting.fact.item is None or metric_of(meeting.fact.item) == term.metric)


def _is_another_item(meeting: Meeting) -> bool:
    """A row under "Cost of revenue" is not revenue, whatever its surroundings mention."""
    other = meeting.fact.item and not meeting.by_item
    return bool(other) and any(term.metric and not meeting.is_in_name(term) for term in meeting.required[-1:])


def _is_the_whole(meeting: Meeting) -> bool:
    """A total does not become a product's because its heading or its sentence mentions the product."""
    item = meeting.lexicon.item(meeting.fact.item)
    is_total = meeting.by_item and meeting.fact.scope is not Scope.SEGMENT and item and item.statement
    names_metric = meeting.by_item or any(term.metric and meeting.is_in_name(term) for term in meeting.required)
    return bool(is_total and meeting.loose) or (names_metric and meeting.in_passing)


def _is_a_part(meeting: Meeting) -> bool:
    """In a sentence, "Asia Vessel Days" are not all vessel days, nor is a sum "in connection with" one deal all."""
    if meeting.fact.form is not Form.PROSE or meeting.by_item:
        return False
    label, met = meeting.wordings["label"], meeting.met["label"]
    left = {place for place, weight in enumerate(label.weights) if weight >= 1} - met - label.filler
    in_longer_name = any(name & meeting.named and name & left - {0} for name in label.names)
    return in_longer_name or bool(label.confined and not label.confined & met)


def _splits_a_name(meeting: Meeting) -> bool:
    """ "Coastal Markets" is not the row "Coastal" of a table whose title speaks of markets."""
    names = (pair for pair in pairwise(meeting.required) if all(term.text.istitle() for term in pair))
    return any(meeting.is_in_name(one) and other in meeting.loose for one, other in names)


def _is_no_payment(meeting: Meeting) -> bool:
    """What was paid for licences is neither their balance nor the "value of the licences"."""
    says_paid = any(meeting.wordings[field].marks & {"paying", "spending"} for field in ("label", "quote"))
    doubtful = meeting.fact.period.instant or (meeting.fact.form is Form.PROSE and not meeting.by_item)
    return doubtful and not says_paid and _asks(meeting, "paying")


def _is_no_receipt(meeting: Meeting) -> bool:
    """Dividends received are not the dividends paid."""
    item, marks = meeting.lexicon.item(meeting.fact.item), meeting.wordings["label"].marks
    spent = item.spending if item else "paying" in marks
    return spent and "receiving" not in marks and _asks(meeting, "receiving")


def _asks(meeting: Meeting, mark: str) -> bool:
    return any(mark in wording_of(term.text, meeting.lexicon).marks for term in meeting.terms if not term.metric)


def _is_a_balance(meeting: Meeting) -> bool:
    """A segment's revenue flows over a period, so what stands at a date is its unearned revenue or the like."""
    item = meeting.lexicon.item(meeting.required[-1].metric)
    flows = item is not None and item.divisible and not item.balance and item.statement is not None
    return flows and meeting.fact.period.instant and meeting.fact.form is Form.TABLE and not meeting.fact.statement


def _is_tax_effect(meeting: Meeting, unasked: float) -> bool:
    """A note on income taxes names a gain or a charge, and prints the tax on it."""
    in_tax_note = "#income_tax" in meeting.wordings["title"].places and meeting.fact.form is Form.TABLE
    return in_tax_note and unasked >= 0.5 and not any("tax" in term.stems for term in meeting.required)
