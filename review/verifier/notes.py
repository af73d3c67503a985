"""Check anyone's text against the library, one assertion at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from finance.companies import Company
from finance.facts import Place
from finance.language import language_of
from finance.quantity_text import find_quantities
from finance.sentences import sentence_spans
from finance.sources import Passage
from review.claims import Claim
from review.reading import Reading, read
from review.verifier.binding import statements_of
from review.verifier.marks import KNOWLEDGE, any_has, phrases
from review.verifier.objections import say
from review.verifier.outcomes import checked
from review.verifier.printed import with_statement_lines
from review.verifier.prose import advice_in
from review.verifier.statements import Context
from review.verifier.subjects import Subject
from review.verifier.tokens import tokens_of
from storage.companies import CompanyMention
from storage.search.terms import terms
from storage.shelf import Shelf

_ROLES = {role: phrases(words) for role, words in KNOWLEDGE["roles"].items()}
_NEW_ITEM = re.compile(r"\n(?=[ \t]*(?:[-*#>]|\d\d?[.)、]\s*\D))|(?<=[:：])\n")
_FEWEST_TERMS = 4  # in an assertion without a figure; fewer make a heading or a greeting
_LONGEST_SENTENCE, _MOST_FIGURES = 2000, 40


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
                claim = checked(reading, statements, shelf, context)
                assertions.append(Assertion(claim, _function(reading, passage.heading, claim), place))
    return assertions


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


def _function(reading: Reading, heading: str, claim: Claim) -> Function:
    for text in (reading.text, heading):
        for role, pattern in _ROLES.items():
            if pattern.search(text) and not (claim.figures and text is heading):
                return Function(role)
    if advice_in(reading.text) or (any_has(tokens_of(reading), "forecast") and not claim.figures):
        return Function.CONCLUSION
    return Function.DATA if reading.quantities else Function.ARGUMENT
