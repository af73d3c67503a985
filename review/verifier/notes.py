"""Check anyone's text against the library, one assertion at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form, Place
from finance.language import Language, language_of
from finance.periods import SHAPES, PeriodMention
from finance.printing import show_period
from finance.quantities import Dimension
from finance.quantity_text import QuantityMention, find_quantities
from finance.sentences import sentence_spans
from finance.sources import Passage
from review.claims import Claim, Verdict
from review.confidence import assess
from review.reading import Reading, read
from review.reading.lexicon import lexicon_of, metric_of
from review.verifier.binding import statements_of
from review.verifier.echoes import echo_of_number, echo_of_words
from review.verifier.lookup import Outcome, look_up
from review.verifier.marks import KNOWLEDGE, any_has, phrases
from review.verifier.objections import contradiction, doubt, gravest, said_of, say, truth
from review.verifier.printed import with_statement_lines
from review.verifier.prose import advice_in
from review.verifier.senses import in_context
from review.verifier.statements import SHIFTS, Context, Role, Stated
from review.verifier.subjects import Subject
from review.verifier.tokens import tokens_of
from review.verifier.values import against_relations
from storage.companies import CompanyMention
from storage.search.terms import terms
from storage.shelf import Shelf

_ROLES = {role: phrases(words) for role, words in KNOWLEDGE["roles"].items()}
_NEW_ITEM = re.compile(r"\n(?=[ \t]*(?:[-*#>]|\d\d?[.)、]\s*\D))|(?<=[:：])\n")
_FEWEST_TERMS = 4  # in an assertion without a figure; fewer make a heading or a greeting
_LONGEST_SENTENCE, _MOST_FIGURES = 2000, 40
# Doubts that a sentence of the source can settle.
_UNDECIDED = ("gap", "unit", "maybe_part", "maybe_other", "other_row", "definition", "rounding")


class Function(StrEnum):
    """What an assertion does in its note."""

    CONCLUSION = "conclusion"
    ARGUMENT = "argument"
    DATA = "data"
    RISK = "risk"


@dataclass(frozen=True, slots=True)
class Assertion:
    claim: Claim
    role: Function
    place: Place  # in the text that was checked; each piece of evidence has its own


def check(text: str, shelf: Shelf) -> list[Assertion]:
    return check_passages([Passage(text, Place(lines=(1, text.count("\n") + 1)))], shelf)


def check_passages(passages: Iterable[Passage], shelf: Shelf, company: Company | None = None) -> list[Assertion]:
    """Company and period carry from one sentence to the next, starting from the company that the note is about."""
    context = Context(company=CompanyMention(0, 0, (company,)) if company else None)
    assertions = []
    for passage in passages:
        context.subject = Subject()
        for sentence, place in _sentences(passage):
            if len(sentence) > _LONGEST_SENTENCE or len(find_quantities(sentence)) > _MOST_FIGURES:
                reason = say("too_long", language_of(sentence), characters=_LONGEST_SENTENCE, figures=_MOST_FIGURES)
                assertions.append(Assertion(Claim(text=sentence, reason=reason), Function.DATA, place))
                continue
            reading = _read(sentence, shelf, context)
            statements = statements_of(reading, shelf, context)
            if (statements and any(map(str.isalpha, sentence))) or len(terms(sentence)) >= _FEWEST_TERMS:
                claim = _checked(reading, statements, shelf, context)
                assertions.append(Assertion(claim, _function(reading, passage.heading, claim), place))
    return assertions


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
        claim = _from_outcomes(text, [outcome], language)
        assertions.append(Assertion(claim, Function.DATA, fact.place))
    return assertions


def _own_basis(stated: Stated, shelf: Shelf) -> str | None:
    """A model's tables divide every year by today's share count, and group lines in the house's way."""
    (key,) = stated.subject.keys
    if lexicon_of(shelf).dimension(key) is Dimension.PER_SHARE:
        return "share_base"
    return "definition" if key in (*KNOWLEDGE["many_definitions"], *KNOWLEDGE["regrouped"]) else None


def _sentences(passage: Passage) -> Iterator[tuple[str, Place]]:
    text, place = passage.text, passage.place
    edges = [0, *(found.end() for found in _NEW_ITEM.finditer(text)), len(text)]
    for left, right in pairwise(edges):
        for start, end in sentence_spans(text[left:right]):
            sentence = " ".join(text[left + start : left + end].split())
            yield (
                sentence.lstrip("*#> ").removeprefix("- "),
                replace(place, lines=_lines(passage, left + start, left + end)),
            )


def _lines(passage: Passage, start: int, end: int) -> tuple[int, int] | None:
    """Exact where the text keeps its line breaks. Where wrapped lines were joined, by its share of the paragraph."""
    if passage.place.lines is None:
        return None
    first, last = passage.place.lines
    if passage.text.count("\n") == last - first:
        return first + passage.text.count("\n", 0, start), first + passage.text.count("\n", 0, end)
    per_line = len(passage.text) / (last - first + 0.5)
    return first + int(start / per_line), min(first + int(end / per_line), last)


def _read(sentence: str, shelf: Shelf, context: Context) -> Reading:
    reading = read(sentence, shelf)
    for company in context.companies_of(reading):
        reading = with_statement_lines(reading, company, shelf)
    return reading


def _checked(reading: Reading, statements: list[Stated], shelf: Shelf, context: Context) -> Claim:
    sentence, language = reading.text, reading.language
    outcomes = [_as_defined(outcome, reading) for outcome in _outcomes(statements, shelf, language)]
    objections = [*against_relations(statements), *filter(None, [advice_in(sentence)])]
    claim = _from_outcomes(sentence, [*outcomes, *(Outcome(objection=one) for one in objections)], language)
    if claim.verdict is Verdict.UNVERIFIED and not objections and (echo := echo_of_words(reading, shelf, context)):
        return _from_outcomes(sentence, [Outcome(sentence=echo)], language)
    if claim.verdict is Verdict.SUPPORTED and any_has(in_context(tokens_of(reading), sentence), "cause", "record"):
        reason = say("gap_between", language).join([claim.reason, say("cause_unchecked", language)])
        return claim.model_copy(update={"reason": reason})
    return claim


def _outcomes(statements: list[Stated], shelf: Shelf, language: Language) -> list[Outcome]:
    found = [(stated, outcome) for stated in statements for outcome in _outcomes_of(stated, shelf, language)]
    confirmed = {_topic(stated) for stated, outcome in found if stated.number and not outcome.objection}
    rivalry = any(stated.rival for stated in statements)

    def misread(stated: Stated) -> bool:
        """Nobody gives one thing two values, and after a comparison "versus $4bn" may be the rival's figure."""
        return _topic(stated) in confirmed or (rivalry and stated.shifted)

    return [
        replace(outcome, objection=doubt("unnamed", outcome.objection.said))
        if outcome.objection and outcome.objection.kind == "value" and misread(stated)
        else outcome
        for stated, outcome in found
    ]


def _as_defined(outcome: Outcome, reading: Reading) -> Outcome:
    """No other definition is in question where the sentence names each input."""
    objection, named = outcome.objection, {metric.key for metric in reading.metrics}
    if not (objection and objection.kind == "definition" and outcome.figure):
        return outcome
    inputs = [metric_of(stored.fact.item or "") for stored in outcome.figure.facts]
    defined = len(set(inputs)) == len(inputs) and named.issuperset(inputs)
    return replace(outcome, objection=contradiction("value", objection.said, outcome.figure)) if defined else outcome


def _topic(stated: Stated) -> tuple[object, ...]:
    what = stated.role, stated.dimension, stated.subject.keys, stated.subject.firm, stated.subject.manners, stated.whole
    looks_back = stated.shifted or stated.role is not Role.LEVEL
    return *what, stated.company, stated.period, stated.base, stated.shifted, looks_back and stated.says & SHIFTS


def _outcomes_of(stated: Stated, shelf: Shelf, language: Language) -> list[Outcome]:
    said = said_of(stated, language)
    outcomes = look_up(stated, said, shelf, language)
    undecided = any(one.objection and one.objection.kind in _UNDECIDED for one in outcomes)
    echo = echo_of_number(stated, shelf) if undecided else None
    return [Outcome(sentence=echo)] if echo else outcomes


def _from_outcomes(text: str, outcomes: list[Outcome], language: Language) -> Claim:
    """Supported only when every figure is. The evidence against it comes first."""
    objections = gravest([outcome.objection for outcome in outcomes if outcome.objection])
    ordered = sorted(outcomes, key=lambda outcome: outcome.objection not in objections)
    figures = tuple(outcome.figure for outcome in ordered if outcome.figure)
    echoes = [outcome.sentence for outcome in outcomes if outcome.sentence]
    evidence = tuple(dict.fromkeys([*(cited for figure in figures for cited in figure.evidence), *echoes]))
    claim = Claim(text=text, figures=figures, evidence=evidence, reason=say("nothing_says_so", language))
    if not outcomes:
        return claim
    confirmed = [truth(outcome.figure, language) for outcome in outcomes if outcome.figure and not outcome.objection]
    reasons = [
        *(one.reason(language) for one in objections),
        *(say("confirmed", language, truth=one) for one in confirmed),
    ]
    verdict, confidence = objections[0].verdict if objections else Verdict.SUPPORTED, 0.0
    if not objections:
        grounds = [claim] * bool(figures) + [Claim(text=text)] * bool(echoes)
        confidence, why = min(assess(one, language) for one in grounds)
        reasons.append(why)
    reason = say("gap_between", language).join(dict.fromkeys(reasons))
    return claim.model_copy(update={"verdict": verdict, "confidence": confidence, "reason": reason})


def _function(reading: Reading, heading: str, claim: Claim) -> Function:
    for text in (reading.text, heading):
        for role, pattern in _ROLES.items():
            if pattern.search(text) and not (claim.figures and text is heading):
                return Function(role)
    if advice_in(reading.text) or (any_has(tokens_of(reading), "forecast") and not claim.figures):
        return Function.CONCLUSION
    return Function.DATA if reading.quantities else Function.ARGUMENT
