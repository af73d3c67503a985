"""Check the tables of someone's note against the library, one cell at a time."""

from collections.abc import Iterable
from dataclasses import replace

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form
from finance.language import Language
from finance.periods import SHAPES, PeriodMention
from finance.printing import show_period
from finance.quantities import Dimension
from finance.quantity_text import QuantityMention
from review.reading.lexicon import lexicon_of, metric_of
from review.verifier.lookup import look_up
from review.verifier.marks import KNOWLEDGE
from review.verifier.notes import Assertion, Function
from review.verifier.objections import doubt, say
from review.verifier.outcomes import claim_of
from review.verifier.statements import Role, Stated
from review.verifier.subjects import Subject
from storage.companies import CompanyMention
from storage.shelf import Shelf


def check_cells(facts: Iterable[Fact], shelf: Shelf, company: Company, language: Language) -> list[Assertion]:
    """The cells of a note's tables that give a known line item as it was reported."""
    assertions = []
    for fact in facts:
        reported = fact.form is Form.TABLE and fact.basis is not Basis.FORECAST and fact.aspect is Aspect.LEVEL
        # What "other" holds is each author's own choice.
        if not (reported and fact.item and fact.period.part in SHAPES) or fact.item.startswith("other_"):
            continue
        said = fact.quantity.as_printed
        stated = Stated(
            Role.LEVEL,
            Subject(
                (metric_of(fact.item),),
                tuple(filter(None, [fact.segment])),
                manners=frozenset({fact.measure, fact.scope}),
            ),
            QuantityMention(abs(fact.quantity) if shelf.vocabulary.items[fact.item].spending else fact.quantity, 0, 0),
            company=CompanyMention(0, 0, (company,)),
            period=PeriodMention(year=fact.period.fiscal_year, part=fact.period.part),
        )
        text = say("cell", language, label=fact.label, period=show_period(fact.period, language, False), value=said)
        (outcome,) = look_up(stated, said, shelf, language)
        if outcome.objection and outcome.objection.kind == "value" and (kind := _own_basis(stated, shelf)):
            outcome = replace(outcome, objection=doubt(kind, said, outcome.figure))
        claim = claim_of(text, [outcome], language)
        assertions.append(Assertion(claim, Function.DATA, fact.place))
    return assertions


def _own_basis(stated: Stated, shelf: Shelf) -> str | None:
    """A model's tables divide every year by today's share count, and group lines in the house's way."""
    (key,) = stated.subject.keys
    if lexicon_of(shelf).dimension(key) is Dimension.PER_SHARE:
        return "share_base"
    return "definition" if key in (*KNOWLEDGE["many_definitions"], *KNOWLEDGE["regrouped"]) else None
