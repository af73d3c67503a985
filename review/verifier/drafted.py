"""Try to refute a drafted claim from its words and its evidence alone.

Code fills most sentences in from their figures, and `verify` holds each of their numbers to one of those. Words that
a person or a language model chose go through `verify_wording`, which also reads what they say of each number.
"""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from finance.language import Language
from finance.period_text import find_periods
from finance.periods import SHAPES, PeriodMention
from finance.printing import show_date
from finance.quantity_text import QuantityMention, find_quantities
from finance.spans import blanked, without
from language.assertions import Context
from language.parser import parse_statement
from language.parses import Ask, Parse
from query.figures import Calculation, Figure, Statistic
from review.claims import Claim, Stance, Verdict
from review.confidence import assess
from review.verifier.figures import outcomes_of
from review.verifier.fit import against_question
from review.verifier.objections import CUES, Objection, Outcome, contradiction, doubt, gravest, say
from review.verifier.prose import advice_in, against_quotation, outcomes_of_words, quoted_in, without_ratings
from review.verifier.support import against_support, range_of, with_parts
from review.verifier.values import against_value
from storage.shelf import Shelf


def verify(claim: Claim, shelf: Shelf, language: Language, question: str = "") -> Claim:
    """The claim with its verdict, its confidence and the reason for them. `question` is one that it answers."""
    text, objections = _unquoted(claim, shelf)
    objections += filter(None, (against_question(question, one, shelf) for one in claim.figures[:1] if question))
    return _judged(claim, objections or [*_against_numbers(text, claim, shelf), *_against_verbs(text, claim)], language)


def verify_wording(claim: Claim, shelf: Shelf, language: Language) -> Claim:
    if claim.stance is Stance.QUOTATION:
        return verify(claim, shelf, language)
    text, objections = _unquoted(claim, shelf)
    if objections:
        return _judged(claim, objections, language)
    parse = _in_context(text, claim.figures, shelf)
    outcomes = list(outcomes_of(parse, shelf))
    if claim.stance is Stance.FACT and re.search(r"\w", text):
        outcomes += outcomes_of_words(parse, tuple(outcomes), shelf, claim.evidence)
    objections = [one.objection for one in outcomes if one.objection]
    return _judged(
        claim, objections or list(_against_numbers(text, claim, shelf, _moves(claim.figures, outcomes))), language
    )


def verify_figure(figure: Figure, shelf: Shelf, language: Language = "en") -> Claim:
    """For a cell of a table or a value in a chart, whose meaning is given by where it stands."""
    objections = [*filter(None, [against_support(figure, shelf)])]
    if figure.shown and not objections:
        shown = find_quantities(figure.shown)
        meant = range_of(figure) if len(shown) == 2 else [figure]
        if len(shown) == len(meant):
            objections += filter(None, map(_against_size, shown, meant))
        else:
            objections.append(doubt("unsupported", figure.shown))
    return _judged(Claim(text=figure.shown, figures=(figure,), evidence=tuple(figure.evidence)), objections, language)


def verify_heading(text: str, figures: Sequence[Figure], shelf: Shelf, language: Language) -> Claim:
    """A heading need state nothing, but its numbers are held to the figures under it."""
    objections = [*filter(None, [advice_in(text)]), *_against_numbers(text, Claim(text=text, figures=figures), shelf)]
    return _judged(Claim(text=text), objections, language)


def figures_stated(text: str, figures: Sequence[Figure], shelf: Shelf) -> tuple[Figure, ...]:
    """For each number in the text, the figure that it stands for, shown as the text prints it."""
    parse = _in_context(text, figures, shelf)
    meant = [one.figure for one in outcomes_of(parse, shelf) if one.figure and not one.objection]
    stated = ((number, [one for one in meant if not _against_size(number, one)]) for number in parse.quantities)
    return tuple(own[0].model_copy(update={"shown": number.quantity.as_printed}) for number, own in stated if own)


def _judged(claim: Claim, objections: Sequence[Objection], language: Language) -> Claim:
    if objections:
        objections = gravest(objections)
        reason = say("gap_between", language).join(dict.fromkeys(one.reason(language) for one in objections))
        return claim.model_copy(update={"verdict": objections[0].verdict, "confidence": 0.0, "reason": reason})
    confidence, reason = assess(claim, language)
    return claim.model_copy(update={"verdict": Verdict.SUPPORTED, "confidence": confidence, "reason": reason})


def _unquoted(claim: Claim, shelf: Shelf) -> tuple[str, list[Objection]]:
    """The claim's own words, and all that is against its figures, its quotation and its stance."""
    text, quoted = claim.text, quoted_in(claim.text)
    objections = [against_support(figure, shelf) for figure in claim.figures]
    if quoted and not any(quoted[0] in figure.metric for figure in claim.figures):
        text = blanked(text, quoted.span())
        attributed = claim.stance is Stance.QUOTATION and re.search(r"\w", text)
        objections.append(against_quotation(quoted[0][1:-1], claim.evidence, shelf))
        objections.append(None if attributed else advice_in(quoted[0][1:-1]))
    elif claim.stance is Stance.QUOTATION:
        objections.append(doubt("unquoted"))
    if claim.stance is not Stance.OPINION and not (claim.figures or claim.evidence):
        objections.append(doubt("uncited"))
    own = without_ratings(text, claim.evidence, shelf) if claim.stance is Stance.FACT else text
    return text, [*filter(None, [*objections, advice_in(_uncopied(own, claim))])]


def _against_numbers(text: str, claim: Claim, shelf: Shelf, also: Sequence[Figure] = ()) -> Iterator[Objection]:
    text = _uncopied(text, claim)
    text = without(text, (one for one in shelf.companies.find(text) if one.candidates))
    figures = [*(one for figure in claim.figures for one in with_parts(figure)), *also]
    for number in find_quantities(without(text, find_periods(text))):
        if all(_against_size(number, figure) for figure in figures):
            yield doubt("unsupported", number.quantity.as_printed)


def _against_verbs(text: str, claim: Claim) -> Iterator[Objection]:
    """The size of a move is printed with no sign, after one of the writer's own verbs."""
    for verb, size in re.findall(rf"({'|'.join(CUES['verbs'])}) ?(\d[\d.,]*%)", text):
        moves = [one for one in claim.figures if one.shown == size and isinstance(one.support, Calculation)]
        if moves and all(one.quantity.value * CUES["verbs"][verb] < 0 for one in moves):
            yield contradiction("direction", size, moves[0])


def _against_size(number: QuantityMention, figure: Figure) -> Objection | None:
    """A sentence says "fell 5%" of a figure that is -5%."""
    unsigned = number.quantity.value > 0 and not number.quantity.as_printed.startswith("+")
    moves = Ask(labels=frozenset({"change"}), number=number)
    return against_value(moves, figure.model_copy(update={"quantity": abs(figure.quantity)}) if unsigned else figure)


def _moves(figures: Sequence[Figure], outcomes: Sequence[Outcome]) -> list[Figure]:
    """What a sentence works out for itself from the cited facts, such as a rate of growth."""
    cited = {stored.id for figure in figures for stored in figure.facts}
    found = (one.figure for one in outcomes if one.figure)
    return [one for one in found if one.facts and cited.issuperset(stored.id for stored in one.facts)]


def _in_context(text: str, figures: Sequence[Figure], shelf: Shelf) -> Parse:
    """A sentence that names no company or period has those of the figures that it gives, or else of all."""
    parse = parse_statement(text, shelf)
    given = [one for one in figures if any(not _against_size(number, one) for number in parse.quantities)]
    reported = [one for one in figures if not any(stored.fact.forecast for stored in one.facts)]
    figures = [one for one in given if one in reported] or given or reported or figures
    companies = {stored.source.identity.company for figure in figures for stored in figure.facts}
    last = max((figure.period for figure in figures), key=lambda period: period.end, default=None)
    period = PeriodMention(year=last.fiscal_year, part=last.part) if last and last.part in SHAPES else None
    return Context.of(companies.pop() if len(companies) == 1 else None, period).following(parse)


def _uncopied(text: str, claim: Claim) -> str:
    """Without what is copied word for word from its figures and sources, whatever numbers and dates that holds."""
    copied = {words for figure in claim.figures for one in with_parts(figure) for words in _copied(one)}
    copied |= {cited.source for cited in claim.evidence}
    for words in sorted((one.rstrip(".。") for one in copied if one.strip(" .。")), key=len, reverse=True):
        text = blanked(text, *(found.span() for found in re.finditer(rf"(?<!\d){re.escape(words)}", text, re.I)))
    return text


def _copied(figure: Figure) -> list[str]:
    defined = [figure.support.definition] if isinstance(figure.support, Calculation | Statistic) else []
    forecasts = [(one.fact.forecast, one.source.identity.published) for one in figure.facts if one.fact.forecast]
    days = filter(None, (forecast.made_on or published for forecast, published in forecasts))
    dates = [show_date(day, language) for day in days for language in get_args(Language)]
    names = [figure.metric, figure.company, *(forecast.author for forecast, _ in forecasts)]
    return [*names, *defined, *figure.notes, *dates, *(evidence.source for evidence in figure.evidence)]
