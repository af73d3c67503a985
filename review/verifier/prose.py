"""The tests of words that are not figures: quotations, trade advice, and whether a passage bears a statement out."""

import re
import unicodedata
from collections.abc import Iterable

from finance.sentences import sentence_spans
from review.claims import Evidence
from review.verifier.marks import KNOWLEDGE, phrases
from review.verifier.objections import Objection, contradiction, doubt
from storage.search.terms import terms
from storage.shelf import Shelf

_ADVICE = re.compile("|".join(KNOWLEDGE["advice"]), re.I)
_QUOTED = re.compile(r'“.+”|".+"|「.+」', re.S)
_ELLIPSIS = re.compile(r"\[?(?:…+|\.\.\.)\]?")
_TYPOGRAPHY = str.maketrans("“”‘’–—", "\"\"''--")
_TURNS = {kind: phrases(KNOWLEDGE["marks"][kind] + more) for kind, more in KNOWLEDGE["turns"].items()}
_COVERED = 0.85  # of a statement's terms, by one sentence of its source


def advice_in(text: str) -> Objection | None:
    found = _ADVICE.search(text)
    return found and doubt("advice", found[0].strip(" .;:,"))


def quoted_in(text: str) -> re.Match[str] | None:
    """From the first opening mark to the last closing one, since a quotation may hold quotations."""
    return _QUOTED.search(text)


def against_quotation(words: str, evidence: Iterable[Evidence], shelf: Shelf) -> Objection | None:
    """It must be on the cited page as that is stored now, in order where parts are left out."""
    pages = [" ".join(passage_texts(cited, shelf)) for cited in evidence]
    if not any(pages):
        return doubt("gone", words)
    return None if any(holds_quotation(page, words) for page in pages) else contradiction("misquoted", words)


def holds_quotation(text: str, words: str) -> bool:
    source, place = _squeezed(text), 0
    for part in filter(None, map(_squeezed, _ELLIPSIS.split(words))):
        place = source.find(part.rstrip(".,。"), place)
        if place < 0:
            return False
    return True


def passage_texts(evidence: Evidence, shelf: Shelf) -> list[str]:
    return [stored.passage.text for stored in shelf.passages(evidence.fingerprint, evidence.page)]


def bearing_out(statement: str, passage: str, given: str = "") -> str | None:
    """The sentence that says the same in nearly the same words, with the same direction and negation.

    `given` holds words that the source need not repeat, such as its own company's name.
    """
    wanted = set(terms(statement)) - set(terms(given))
    numbers = {term for term in wanted if term[0].isdigit()}
    for start, end in sentence_spans(passage) if wanted else ():
        sentence = passage[start:end]
        met = wanted.intersection(terms(sentence))
        mine, its = _turns(statement), _turns(sentence)
        if len(met) >= _COVERED * len(wanted) and numbers <= met and mine <= its and "negation" not in its - mine:
            return sentence
    return None


def _turns(text: str) -> set[str]:
    return {kind for kind, pattern in _TURNS.items() if pattern.search(text)}


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())
