"""The tests of words that are not figures: quotations, remarks and trade advice."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from finance.periods import SHAPES
from finance.sentences import sentence_spans
from finance.sources import StoredPassage
from finance.spans import blanked, without
from language.entailment import entailing
from language.parser import parse_request, parse_statement
from language.parses import Parse
from language.remarks import remarks_in
from query.figures import Evidence
from review.verifier.objections import CUES, Objection, Outcome, contradiction, doubt
from review.verifier.remarks import outcomes_of_remark
from storage.search.terms import terms
from storage.shelf import Shelf

_ADVICE = re.compile("|".join([*CUES["advice"], *CUES["ratings"]]), re.I)
_RATING, _GRADE, _NOT_ADVICE = (re.compile("|".join(CUES[key]), re.I) for key in ("ratings", "grades", "not_advice"))
_OWN_VOICE = re.compile(r"\b(?:[Ww]e|[Oo]ur|I|[Yy]ou)\b|我们|本报告|本文")
_QUOTED = re.compile(r'“.+”|".+"|「.+」', re.S)
_ELLIPSIS = re.compile(r"\[?(?:…+|\.\.\.)\]?")
_TYPOGRAPHY = str.maketrans("“”‘’–—", "\"\"''--")
_PASSAGES = 8


def advice_in(text: str) -> Objection | None:
    found = _ADVICE.search(_NOT_ADVICE.sub("_", text))
    return found and doubt("advice", found[0].strip(" .;:,"))


def without_ratings(text: str, evidence: Sequence[Evidence], shelf: Shelf) -> str:
    """Blank each rating that follows the name of a cited note's issuer, where the cited page gives that rating."""

    def is_attributed(rating: re.Match[str]) -> bool:
        before, grade = text[: rating.start()].lower(), _GRADE.search(rating[0])
        for at in evidence:
            source = shelf.source(at.fingerprint)
            issuer = ((source and source.identity.issuer) or "").lower().split()
            if grade and issuer and issuer[0] in before:
                page = " ".join(one.passage.text for one in shelf.passages(at.fingerprint, at.page))
                if any(grade[0].lower() in one[0].lower() for one in _RATING.finditer(page)):
                    return True
        return False

    ratings = () if _OWN_VOICE.search(text) else filter(is_attributed, _RATING.finditer(text))
    return blanked(text, *(one.span() for one in ratings))


def quoted_in(text: str) -> re.Match[str] | None:
    """From the first opening mark to the last closing one, since a quotation may hold quotations."""
    return _QUOTED.search(text)


def against_quotation(words: str, evidence: Iterable[Evidence], shelf: Shelf) -> Objection | None:
    """It must be on the cited page as that is stored now, in order where parts are left out."""
    pages = [" ".join(one.passage.text for one in shelf.passages(it.fingerprint, it.page)) for it in evidence]
    if not any(pages):
        return doubt("gone", words)
    pages.append(" ".join(dict.fromkeys(pages)))  # A sentence may run on to the next page that is cited.
    return None if any(holds_quotation(page, words) for page in pages) else contradiction("misquoted", words)


def holds_quotation(text: str, words: str) -> bool:
    source, place = _squeezed(text), 0
    for part in filter(None, map(_squeezed, _ELLIPSIS.split(words))):
        place = source.find(part.rstrip(".,。"), place)
        if place < 0:
            return False
    return True


def outcomes_of_words(
    parse: Parse, figures: Sequence[Outcome], shelf: Shelf, cited: Sequence[Evidence] | None = None
) -> Iterator[Outcome]:
    """For what a sentence asserts beside its figures, or for all of one that has none.

    Unless the facts behind its `figures` settle it, each needs a sentence that entails it: among those that are cited,
    or with None anywhere in the company's sources.
    """
    stated = [ask for ask in parse.asks if not ask.says("skip")]
    for extent in remarks_in(parse) if stated else [None]:
        words = parse.text[slice(*extent)] if extent else _unnamed(parse)
        tested = outcomes_of_remark(parse, extent, figures, shelf) if extent else []
        if tested and not tested[-1].objection:
            yield from tested
            continue
        quoted = quoted_in(words)
        passages = _cited(cited, shelf) if cited is not None else _found(words, parse, shelf)
        sentences = {
            text[start:end]: stored
            for stored, text in passages
            for start, end in sentence_spans(text)
            if _is_timely(text[start:end], stored, parse)
        }
        if quoted and len(quoted[0]) > len(words) / 2:
            found = next((one for one in sentences if holds_quotation(one, quoted[0][1:-1])), None)
        elif stated:  # The reason for one figure's move reads much like the reason for another's.
            about = [
                one for one in sentences if set(terms(words)) <= set(terms(one)) and _has_measure(one, parse, shelf)
            ]
            found = next((one for one in about if holds_quotation(one, words)), None) or entailing(words, about, shelf)
        else:
            found = entailing(words, list(sentences), shelf) or entailing(parse.text, list(sentences), shelf)
        if found:
            yield Outcome(sentence=Evidence.at(sentences[found].source, sentences[found].passage.place, found))
        if found and tested:  # Its source may count on another basis.
            yield Outcome(tested[-1].figure, doubt("maybe_other", words, tested[-1].figure))
        elif tested:
            yield from tested
        elif not found:
            yield Outcome(objection=doubt("not_borne_out" if stated or cited else "nothing_says_so", words.strip()))


def _unnamed(parse: Parse) -> str:
    """A company's own sources seldom use its name."""
    names = [one for one in parse.companies if one.candidates and one.end]
    return re.sub(r"(?<= )['’]s\b|\s+(?= )", "", without(parse.text, names[:1])).strip()


def _cited(evidence: Sequence[Evidence], shelf: Shelf) -> Iterator[tuple[StoredPassage, str]]:
    for one in evidence:
        held = (it for it in shelf.passages(one.fingerprint, one.page) if holds_quotation(it.passage.text, one.quote))
        yield from ((stored, one.quote) for stored in held)


def _found(words: str, parse: Parse, shelf: Shelf) -> Iterator[tuple[StoredPassage, str]]:
    named = [one.candidates for one in parse.companies]
    sources = [one for candidates in named[:1] if len(candidates) == 1 for one in shelf.sources(candidates[0])]
    ids = shelf.by_keywords(dict.fromkeys(terms(words), 1.0), sources if named else shelf.sources(), _PASSAGES)
    return ((one, one.passage.text) for one in shelf.passages_by_id(list(ids)) if not one.passage.is_table)


def _is_timely(sentence: str, stored: StoredPassage, parse: Parse) -> bool:
    """ "A record year" in one year's report says nothing of the next."""
    years = {one.year for one in [one for ask in parse.asks for one in ask.periods] or parse.periods if one.year}
    own = stored.source.identity.period
    return (
        not years
        or any(str(year) in sentence for year in years)
        or bool(own and own.part in SHAPES and own.fiscal_year in years)
    )


def _has_measure(sentence: str, parse: Parse, shelf: Shelf) -> bool:
    def measures(one: Parse) -> set[object]:
        return {ask.measure.key or frozenset(terms(ask.measure.words)) for ask in one.asks if ask.measure}

    its = parse_statement(sentence, shelf)
    if not its.asks:  # With no figure, its subject is read from the words outside its remarks.
        its = parse_request(blanked(sentence, *its.spans["remark"]).strip(" ,.，。"), shelf)
    return not measures(parse).isdisjoint(measures(its))


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())
