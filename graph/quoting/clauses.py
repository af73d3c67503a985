"""Parts of a sentence: the clause that was looked for, and the clauses that earlier sources lack."""

import re
from collections.abc import Sequence
from dataclasses import replace

from finance.language import HAN
from graph.quoting.phrasing import any_of
from graph.quoting.sentences import length
from graph.tasks import Quote
from storage.search.terms import terms
from storage.shelf import Shelf

_CLAUSE = re.compile(r"(?:[^，；。：;,]|,(?=\S))+")
_SAID = 0.6  # the share of a clause's terms that one earlier clause has, if it said the same
_A_STATEMENT = 18  # the least length of a clause that says anything


def trimmed(quote: Quote, about: tuple[str, ...]) -> Quote:
    """A Chinese sentence may run for a paragraph. Only its last clause on the topic is kept, with what follows."""
    starts = [found.start() for found in _CLAUSE.finditer(quote.words) if any_of(about).search(found[0])]
    if not starts or not HAN.search(quote.words) or length(quote.words) < 8 * _A_STATEMENT:
        return quote
    return replace(quote, words="……" * bool(starts[-1]) + quote.words[starts[-1] :])


def against_earlier(quotes: Sequence[Quote], earlier: Sequence[str], shelf: Shelf) -> tuple[Quote, ...]:
    """Each with its clauses that none of those sources has in nearly the same words."""
    texts = (stored.passage.text for fingerprint in earlier for stored in shelf.passages(fingerprint))
    said = [set(terms(clause)) for text in texts for clause in _CLAUSE.findall(text)]

    def is_new(clause: str) -> bool:
        words = set(terms(clause))
        return length(clause) >= _A_STATEMENT and all(len(words & one) < _SAID * len(words) for one in said)

    return tuple(
        replace(quote, new=tuple(clause.strip(" .") for clause in _CLAUSE.findall(quote.words) if is_new(clause)))
        for quote in quotes
    )
