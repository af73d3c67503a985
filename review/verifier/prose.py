"""The tests of words that are not figures: quotations and trade advice."""

import re
import unicodedata
from collections.abc import Iterable

from review.claims import Evidence
from review.verifier.marks import KNOWLEDGE
from review.verifier.objections import Objection, contradiction, doubt
from storage.shelf import Shelf

_ADVICE = re.compile("|".join(KNOWLEDGE["advice"]), re.I)
_QUOTED = re.compile(r'“.+”|".+"|「.+」', re.S)
_ELLIPSIS = re.compile(r"\[?(?:…+|\.\.\.)\]?")
_TYPOGRAPHY = str.maketrans("“”‘’–—", "\"\"''--")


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


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().split())
