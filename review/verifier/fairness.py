"""To call a claim wrong, both its meaning and the stored figure must be beyond doubt."""

from dataclasses import replace
from decimal import Decimal

from finance.facts import Basis, Fact, Form, Statement
from finance.labels import reduce_label
from finance.language import HAN
from finance.sources import StoredFact
from review.claims import Calculation, Figure, Fit, Match, Verdict
from review.confidence import chance, signals_of
from review.reading import read
from review.reading.lexicon import lexicon_of, metric_of
from review.verifier.marks import KNOWLEDGE
from review.verifier.objections import Objection, doubt
from review.verifier.statements import Role, Stated
from review.verifier.values import against_value
from storage.shelf import Shelf

_SURE = 0.7  # the confidence that a figure needs before it may contradict someone
_NEAR = Decimal("0.25")  # as a share of a figure: how far another definition may move it


def softened(objection: Objection, stated: Stated, shelf: Shelf) -> tuple[Figure, Objection | None]:
    """The figure to cite, and what is left of the objection."""
    figure = objection.figure
    assert figure is not None
    if objection.verdict is Verdict.UNVERIFIED:
        return figure, objection
    if objection.kind == "value" and (other := _other_row(stated, figure, shelf)):
        fact = other.facts[0].fact
        main = fact.statement and (fact.item or _is_named_exactly(fact, stated, shelf))
        return other, None if main else doubt("other_row", objection.said, other)
    kind = _doubt_of(objection, stated, figure)
    return figure, doubt(kind, objection.said, figure) if kind else objection


def _doubt_of(objection: Objection, stated: Stated, figure: Figure) -> str | None:
    assert stated.number is not None
    said, true, subject = abs(stated.number.quantity.value), abs(figure.quantity.value), stated.subject
    if stated.period is None:
        return "undated"
    if subject.carried and not any(stored.fact.segment for stored in figure.facts):
        return "maybe_part"
    # An unknown word may make the number a part or a change of the figure, or give it its direction.
    altered = (objection.kind == "value" and said < true) or (objection.kind == "direction" and not stated.direction)
    flimsy = objection.kind == "value" and _is_flimsy(figure, stated)
    if chance(signals_of(figure)) < _SURE or flimsy or (subject.odd and altered) or _is_met_in_passing(figure, stated):
        return "maybe_other"
    disputed = any(key in KNOWLEDGE["many_definitions"] for key in subject.keys)
    if disputed and isinstance(figure.support, Calculation) and objection.kind == "value":
        return "definition" if stated.role is not Role.LEVEL or abs(said - true) <= true * _NEAR else None
    return None


def _is_flimsy(figure: Figure, stated: Stated) -> bool:
    """A dash may mean "printed elsewhere", a loss on an asset is no balance, and a lone character may be a scrap."""
    subject, value = stated.subject, figure.quantity.value
    if stated.role is Role.LEVEL and (not value or (subject.loss and subject.firm and figure.period.instant)):
        return True
    printed = " ".join(f"{one.fact.section} {one.fact.label} {one.fact.segment}" for one in figure.facts).lower()
    if any(word.islower() and word.endswith(("ed", "ing")) and word not in printed for word in subject.firm):
        return True  # "landing" is not "Land"
    return bool(subject.keys) and any(map(HAN.fullmatch, subject.firm))


def _is_met_in_passing(figure: Figure, stated: Stated) -> bool:
    """Only a heading or a sentence has the words, and its figure is not of the line item that was named."""
    facts, match, subject = [stored.fact for stored in figure.facts], figure.match, stated.subject
    items = {metric_of(fact.item) for fact in facts if fact.item}
    if match is None or not items.isdisjoint(subject.keys):
        return False
    if facts[0].form is Form.PROSE and (match.fit is Fit.PART or (subject.keys and subject.implied)):
        return True
    only_a_part = all(map(str.istitle, subject.firm)) and "revenue" not in items
    unnamed = match.unasked and not subject.keys and (only_a_part or match.fit is Fit.CONTEXT)
    return bool(unnamed or (items and (match.loose or (subject.keys and match.fit is Fit.CONTEXT))))


def _other_row(stated: Stated, figure: Figure, shelf: Shelf) -> Figure | None:
    """A filing may print two values under one name, as its cash flow and equity statements do for buybacks."""
    chosen = figure.support
    if not (isinstance(chosen, StoredFact) and stated.role is Role.LEVEL and stated.subject.keys):
        return None
    lexicon, own = lexicon_of(shelf), chosen.fact
    facts = shelf.facts(chosen.source.identity.company, source=chosen.source.fingerprint)
    for stored in sorted(facts, key=lambda one: not (one.fact.statement and one.fact.item)):
        fact = stored.fact
        # "Deferred income taxes" is a line of the balance sheet as well as of the cash flows.
        balance = fact.statement is Statement.BALANCE and fact.label.lower() == own.label.lower()
        dated = fact.period.key == (replace(own.period, start=None) if balance else own.period).key
        if not (dated and _setting(fact) == _setting(own) and (balance or fact.item in (None, own.item))):
            continue
        quantity = abs(fact.quantity) if figure.quantity.value > 0 else fact.quantity
        other = figure.model_copy(
            update={"quantity": quantity, "period": fact.period, "support": stored, "match": Match(rivals=1)}
        )
        if against_value(stated, other, lexicon):
            continue
        named = {metric.key for metric in read(fact.label, shelf).metrics} >= set(stated.subject.keys)
        if fact.item or balance or (named and fact.statement):
            return other.model_copy(update={"metric": figure.metric if fact.item else fact.label})
    return None


def _is_named_exactly(fact: Fact, stated: Stated, shelf: Shelf) -> bool:
    name, keys = read(fact.label, shelf), stated.subject.keys
    known = not name.words and tuple(one.key for one in name.metrics) == keys
    return not stated.subject.firm and (known or [*map(reduce_label, keys)] == [reduce_label(fact.label)])


def _setting(fact: Fact) -> tuple[object, ...]:
    return fact.scope, fact.segment, fact.measure, fact.aspect, fact.basis is Basis.FORECAST
