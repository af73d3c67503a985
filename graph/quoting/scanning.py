"""Find and rank the sentences of a few sources that use given words."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from finance.language import HAN
from finance.quantities import Dimension
from finance.quantity_text import find_quantities
from finance.sources import Kind, StoredPassage
from graph.quoting.phrasing import any_of
from graph.quoting.sentences import SHORT, Sentence, distinct, has_words, length, sentences_of
from graph.tasks import Quote, Scan
from storage.search.terms import terms
from storage.shelf import Shelf

_LATER_SOURCE = 2.5  # the merit that a sentence loses for each source before its own
_FEW = 2  # a scan that asks for more than this wants breadth
_ALSO_RAN = 5  # a sentence this far behind the best only happens to have the words
_TENFOLD = 12  # the merit of an amount ten times as large
_YEAR = re.compile(r"(?<![\d$.,])(?:19|20)\d\d(?![\d%])")
_CLAUSE = re.compile(r"(?:[^，；。：;,]|,(?=\S))+")
_SAID = 0.6  # the share of a clause's terms that one earlier clause has, if it said the same
_A_STATEMENT = 18  # the least length of a clause that says anything


def mentions(scan: Scan, shelf: Shelf) -> tuple[Quote, ...]:
    """Best first. Among equals, the earlier source and the earlier page."""
    found = [
        (_merit(sentence, scan) - _LATER_SOURCE * rank, sentence)
        for rank, fingerprint in enumerate(scan.sources)
        for stored in _having(scan.about, _having(scan.cues, shelf.passages(fingerprint)))
        if not any_of(scan.unless).search(stored.passage.heading) and any_of(scan.about).search(stored.passage.text)
        for sentence in sentences_of(stored)
        if _fits(sentence, scan)
    ]
    found.sort(key=lambda pair: -pair[0])
    if scan.explains:  # The writer has the figures, by which it tells which of these is meant.
        return tuple(sentence.quote() for _, sentence in found[: scan.most])
    if scan.least:  # One item is told in several places.
        by_amount = {_amount(pair[1].text, scan): pair for pair in reversed(found)}
        found = sorted(by_amount.values(), key=lambda pair: -pair[0])
    broad = scan.most > _FEW or scan.least
    quotes = distinct((sentence for merit, sentence in found if broad or merit >= found[0][0] - _ALSO_RAN), scan.most)
    if scan.trim:
        quotes = tuple(_trimmed(quote, scan.about) for quote in quotes)
    return _with_new_clauses(quotes, scan.earlier, shelf) if scan.earlier else quotes


def years_in(text: str) -> list[int]:
    return [int(year) for year in _YEAR.findall(text)]


def _fits(sentence: Sentence, scan: Scan) -> bool:
    text = sentence.text
    return bool(
        has_words(text, scan)
        and not sentence.is_boilerplate
        and sentence.is_prose
        and (not scan.years or _is_of(sentence, scan))
        and (
            not scan.figure or any(one.quantity.unit.dimension is not Dimension.NUMBER for one in find_quantities(text))
        )
        and (not scan.least or _amount(text, scan) >= scan.least)
    )


def _is_of(sentence: Sentence, scan: Scan) -> bool:
    """Whether it is about one of the scan's years. With no year of its own, it takes the last one in its passage."""
    named = years_in(sentence.text) or years_in(sentence.stored.passage.text[: sentence.start])[-1:]
    if not named:
        return not (scan.least and sentence.stored.source.identity.kind is Kind.ANNUAL_REPORT)
    return set(named) <= set(scan.years) if scan.least else not set(named).isdisjoint(scan.years)


def _amount(text: str, scan: Scan) -> Decimal:
    """The sum of money nearest to the words that were looked for."""
    topic = any_of(scan.about).search(text)
    assert topic
    amounts = [one for one in find_quantities(text) if one.quantity.unit.dimension is Dimension.MONEY]
    nearest = min(amounts, key=lambda one: max(one.start - topic.end(), topic.start() - one.end), default=None)
    return abs(nearest.quantity.value) if nearest else Decimal(0)


def _merit(sentence: Sentence, scan: Scan) -> float:
    text, prefer = sentence.text, any_of(scan.prefer)
    topic = any_of(scan.about).search(text)
    assert topic
    preferred = len({match[0].lower() for match in prefer.finditer(text)})
    in_its_place = bool(prefer.search(f"{sentence.stored.passage.heading} {sentence.heading}"))
    if scan.headline:  # Among titles, the source's own order is the ranking.
        return 8 * sentence.is_paragraph + 4 * in_its_place
    leading = bool(sentence.remark) or length(text[: topic.start()]) < SHORT  # The topic is what it is about.
    size = math.log10(_amount(text, scan) / scan.least) if scan.least else 0
    return 2 * preferred + 4 * in_its_place + 3 * leading + _TENFOLD * size


def _having(phrases: tuple[str, ...], passages: Iterable[StoredPassage]) -> Iterator[StoredPassage]:
    """A cheap first sieve: a pattern that ignores case is slow over a whole filing."""
    words = {max(re.split(r"[\s*,-]", phrase.lower()), key=len) for phrase in phrases}
    for stored in passages:
        text = stored.passage.text.lower()
        if not words or any(word in text for word in words):
            yield stored


def _trimmed(quote: Quote, about: tuple[str, ...]) -> Quote:
    """A Chinese sentence may run for a paragraph. Only its last clause on the topic is kept, with what follows."""
    starts = [found.start() for found in _CLAUSE.finditer(quote.words) if any_of(about).search(found[0])]
    if not starts or not HAN.search(quote.words) or length(quote.words) < 8 * _A_STATEMENT:
        return quote
    return replace(quote, words="……" * bool(starts[-1]) + quote.words[starts[-1] :])


def _with_new_clauses(quotes: Sequence[Quote], earlier: Sequence[str], shelf: Shelf) -> tuple[Quote, ...]:
    """Mark the clauses of each quote that no earlier source has in nearly the same words."""
    texts = (stored.passage.text for fingerprint in earlier for stored in shelf.passages(fingerprint))
    said = [set(terms(clause)) for text in texts for clause in _CLAUSE.findall(text)]

    def is_new(clause: str) -> bool:
        words = set(terms(clause))
        return length(clause) >= _A_STATEMENT and all(len(words & one) < _SAID * len(words) for one in said)

    return tuple(
        replace(quote, new=tuple(clause.strip(" .") for clause in _CLAUSE.findall(quote.words) if is_new(clause)))
        for quote in quotes
    )
