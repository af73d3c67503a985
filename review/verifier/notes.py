"""Check anyone's text against the library, one assertion at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from finance.companies import Company
from finance.facts import Place
from finance.language import Language, language_of
from finance.sources import Passage
from finance.units import any_of
from language.assertions import LONGEST_SENTENCE, MOST_FIGURES, Sentence, assertions_in
from review.claims import Claim, Verdict
from review.confidence import assess
from review.verifier.figures import outcomes_of
from review.verifier.objections import CUES, Outcome, gravest, say, truth
from review.verifier.prose import advice_in, outcomes_of_words
from storage.shelf import Shelf

_ROLES = {role: re.compile(f"(?<![a-z])(?:{any_of(words)})", re.I) for role, words in CUES["roles"].items()}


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
    """`company` is the one that the note is about, where that is known."""
    claims = ((one, _checked(one, shelf)) for one in assertions_in(passages, shelf, company))
    return [Assertion(claim, _function(one, claim), one.place) for one, claim in claims]


def claim_of(text: str, outcomes: Sequence[Outcome], language: Language) -> Claim:
    """Supported only when all that it says is. The evidence against it comes first."""
    objections = gravest([outcome.objection for outcome in outcomes if outcome.objection])
    ordered = sorted(outcomes, key=lambda outcome: outcome.objection not in objections)
    figures = tuple(outcome.figure for outcome in ordered if outcome.figure)
    sentences = [outcome.sentence for outcome in outcomes if outcome.sentence]
    evidence = tuple(dict.fromkeys([*(cited for figure in figures for cited in figure.evidence), *sentences]))
    claim = Claim(text=text, figures=figures, evidence=evidence)
    confirmed = [truth(outcome.figure, language) for outcome in outcomes if outcome.figure and not outcome.objection]
    reasons = [one.reason(language) for one in objections] + [say("confirmed", language, truth=it) for it in confirmed]
    verdict, confidence = objections[0].verdict if objections else Verdict.SUPPORTED, 0.0
    if not objections:
        grounds = [claim] * bool(figures) + [Claim(text=text)] * bool(sentences)
        confidence, why = min(assess(one, language) for one in grounds)
        reasons.append(why)
    reason = say("gap_between", language).join(dict.fromkeys(reasons))
    return claim.model_copy(update={"verdict": verdict, "confidence": confidence, "reason": reason})


def _checked(sentence: Sentence, shelf: Shelf) -> Claim:
    text, parse = sentence.text, sentence.parse
    if parse is None:
        return Claim(
            text=text, reason=say("too_long", language_of(text), characters=LONGEST_SENTENCE, figures=MOST_FIGURES)
        )
    outcomes = list(outcomes_of(parse, shelf, sentence.setting))
    if not any(one.objection for one in outcomes):
        outcomes += outcomes_of_words(parse, tuple(outcomes), shelf)
    outcomes += [Outcome(objection=one) for one in [advice_in(text)] if one]
    return claim_of(text, outcomes, parse.language)


def _function(sentence: Sentence, claim: Claim) -> Function:
    for text in (sentence.text, sentence.heading):
        for role, pattern in _ROLES.items():
            if pattern.search(text) and not (claim.figures and text is sentence.heading):
                return Function(role)
    parse = sentence.parse
    if advice_in(sentence.text) or (parse and parse.says("forecast") and not claim.figures):
        return Function.CONCLUSION
    return Function.ARGUMENT if parse and not parse.quantities else Function.DATA
