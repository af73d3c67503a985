"""A sentence's verdict, from what the library makes of each thing that it states."""

from dataclasses import replace

from finance.language import Language
from review.claims import Claim, Verdict
from review.confidence import assess
from review.reading import Reading
from review.reading.lexicon import metric_of
from review.verifier.echoes import echo_of_number, echo_of_words
from review.verifier.lookup import Outcome, look_up
from review.verifier.marks import any_has
from review.verifier.objections import contradiction, doubt, gravest, said_of, say, truth
from review.verifier.prose import advice_in
from review.verifier.senses import in_context
from review.verifier.statements import SHIFTS, Context, Role, Stated
from review.verifier.tokens import tokens_of
from review.verifier.values import against_relations
from storage.shelf import Shelf

# Doubts that a sentence of the source can settle.
_UNDECIDED = ("gap", "unit", "maybe_part", "maybe_other", "other_row", "definition", "rounding")


def checked(reading: Reading, statements: list[Stated], shelf: Shelf, context: Context) -> Claim:
    sentence, language = reading.text, reading.language
    outcomes = [_as_defined(outcome, reading) for outcome in _outcomes(statements, shelf, language)]
    objections = [*against_relations(statements), *filter(None, [advice_in(sentence)])]
    claim = claim_of(sentence, [*outcomes, *(Outcome(objection=one) for one in objections)], language)
    if claim.verdict is Verdict.UNVERIFIED and not objections and (echo := echo_of_words(reading, shelf, context)):
        return claim_of(sentence, [Outcome(sentence=echo)], language)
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


def claim_of(text: str, outcomes: list[Outcome], language: Language) -> Claim:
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
