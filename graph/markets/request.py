"""Reads a request for what it asks of markets: statistics, instruments, periods and settings, each with its place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from finance.period_text import find_periods
from finance.quantities import Dimension
from finance.quantity_text import QuantityMention, find_quantities
from finance.series import Nature
from finance.sources import Kind
from finance.spans import Span, overlaps
from graph.markets.measuring import instruments
from graph.markets.phrases import Length, Phrase, find_lengths, find_phrases
from review.reading import Reading, read
from review.reading.tokens import tokens_of
from storage.companies import CompanyMention
from storage.shelf import Shelf

_JOINT = re.compile(r"[,;:?!，；：？！。、—\n]|\.\s|\s-\s|\band\b|以及|[和与及并]", re.I)
_LISTED = re.compile(r"(?<=\0)[\s,]*(?:and|[,、和与及])\s*(?:the\s)?(?=\0)", re.I)
_RATE_REACH = 24  # characters between "risk-free" and its number


@dataclass(frozen=True)
class Request:
    text: str
    companies: tuple[CompanyMention, ...]
    phrases: tuple[Phrase, ...]
    lengths: tuple[Length, ...]
    rate: QuantityMention | None  # the risk-free rate
    rest: Reading  # of all that is left
    accounted: tuple[Span, ...]  # words that are part of an instrument's name: the "US" of "US inflation"

    @cached_property
    def clauses(self) -> list[range]:
        """The places between punctuation and "and", though not an "and" between two names or two periods."""
        listed = _LISTED.sub(
            lambda found: "\0" * len(found[0]), _without(self.text, [*self.companies, *self.rest.periods])
        )
        taken = _without(listed, [*self.phrases, *self.rest.metrics, *self.rest.quantities, *filter(None, [self.rate])])
        cuts = [0, *(found.end() for found in _JOINT.finditer(taken)), len(self.text) + 1]
        return [range(start, end) for start, end in pairwise(cuts)]

    @property
    def bare_numbers(self) -> list[QuantityMention]:
        """Such as the 50 of "50 and 200-day averages"."""
        return [mention for mention in self.rest.quantities if mention.quantity.unit.dimension is Dimension.NUMBER]

    def graded(self, grade: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.group == grade]

    @property
    def risk_free(self) -> Decimal | None:
        """In percent. None where one was spoken of and not given."""
        if self.rate is None:
            return None if self.marked("risk_free") and not self.marked("zero") else Decimal(0)
        value, dimension = self.rate.quantity.value, self.rate.quantity.unit.dimension
        return value * 100 if dimension is Dimension.NUMBER and abs(value) < Decimal("0.2") else value

    @property
    def spans(self) -> list[tuple[int, int]]:
        taken: list[Span] = [*self.phrases, *self.lengths, *filter(None, [self.rate])]
        return sorted((span.start, span.end) for span in [*taken, *self.accounted])

    def marked(self, *kinds: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.group == "marks" and phrase.key in kinds]

    def words_of(self, span: Span) -> str:
        return self.text[span.start : span.end]


def holds_any(clause: range, *kinds: Sequence[Span]) -> bool:
    return any(span.start in clause for spans in kinds for span in spans)


def read_request(text: str, shelf: Shelf) -> Request | None:
    """None where it names no instrument that could be meant."""
    whole = read(text, shelf)
    own = [
        phrase for phrase in find_phrases(text) if phrase.group != "vague" and phrase.key not in ("filler", "market")
    ]
    # "Sharpe" looks like a company's name.
    companies = [m for m in whole.companies if m.start < m.end and (m.candidates or not overlaps(m, own))]
    companies = sorted([*companies, *_indicators(text, own, companies, shelf)], key=lambda mention: mention.start)
    if not (any(mention.candidates for mention in companies) or shelf.access.names):
        return None
    rest = _without(text, companies)
    periods = [mention for mention in find_periods(rest) if mention.year or mention.month]
    lengths = [length for length in find_lengths(rest) if not overlaps(length, periods)]
    phrases = [
        phrase
        for phrase in find_phrases(_without(rest, periods))
        if not any(overlaps(phrase, [metric]) and not _holds(phrase, metric) for metric in whole.metrics)
        and not (phrase.group in ("likely", "vague") and _is_line_item(phrase, whole, shelf))
        and not any(_holds(length, phrase) for length in lengths)
    ]
    lengths = [length for length in lengths if not overlaps(length, phrases) and not overlaps(length, whole.metrics)]
    rest = _without(rest, [*phrases, *lengths])
    rate = _rate(_without(rest, periods), [phrase for phrase in phrases if phrase.key == "risk_free"])
    remainder = read(_without(rest, [rate] if rate else []).replace("\0", " "), shelf)
    names = " ".join(name for mention in companies for company in mention.candidates for name in company.names).lower()
    words = tuple(
        word for word in remainder.words if word.text.lower() not in re.findall(r"[a-z]+|[^\x00-\x7f]{2}", names)
    )
    found_here = (mention for mention in companies if mention not in whole.companies)
    accounted: tuple[Span, ...] = (*found_here, *(word for word in remainder.words if word not in words))
    return Request(
        text,
        tuple(companies),
        tuple(phrases),
        tuple(lengths),
        rate,
        replace(remainder, text=text, words=words),
        accounted,
    )


def _indicators(text: str, phrases: list[Phrase], named: list[CompanyMention], shelf: Shelf) -> list[CompanyMention]:
    """For "CPI" or "inflation" with no country, the stored series of that kind that has the plainest name."""
    said = {(p.start, p.end): text[p.start : p.end] for p in phrases if p.key == "indicator" and not overlaps(p, named)}
    if not said and not named:
        said = {(p.start, p.start): "CPI" for p in phrases if (p.group, p.key) == ("likely", "yoy")}
    mentions = []
    for (start, end), words in said.items():
        stored = instruments(shelf, Nature.MACRO, Nature.RATE)
        fitting = [one for one in stored if any(_plain(words) in _plain(name) for name in one.names)]
        plainest = [one for one in fitting if not any(p.key == "beyond" for p in find_phrases(one.name))]
        mentions += [CompanyMention(start, end, tuple(plainest))] if plainest else []
    return mentions


def _plain(words: str) -> str:
    return " ".join(token.text for token in tokens_of(words))


def _is_line_item(phrase: Phrase, whole: Reading, shelf: Shelf) -> bool:
    """ "Loss" and "收益" are line items, where there are statements to have them."""
    has_facts = any(
        source.identity.kind is not Kind.SERIES
        for mention in whole.companies
        for company in mention.candidates
        for source in shelf.sources(company)
    )
    return has_facts and any(overlaps(phrase, [metric]) for metric in whole.metrics)


def _rate(text: str, names: Sequence[Phrase]) -> QuantityMention | None:
    def distance(mention: QuantityMention) -> int:
        return min(max(name.start - mention.end, mention.start - name.end) for name in names)

    near = [
        mention for mention in find_quantities(text.replace("\0", " ")) if names and distance(mention) <= _RATE_REACH
    ]
    return min(near, key=distance, default=None)


def _without(text: str, spans: Sequence[Span]) -> str:
    """With a mark in their place, across which no phrase runs."""
    for span in spans:
        text = text[: span.start] + "\0" * (span.end - span.start) + text[span.end :]
    return text


def _holds(outer: Span, inner: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end
