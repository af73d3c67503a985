"""Rerank the recalled passages with a cross-encoder."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from finance.language import HAN
from finance.sources import StoredPassage
from query.search.pointers import pointed_at
from query.search.queries import PassageQuery
from query.search.recall import is_about, recall
from query.search.scope import settle
from storage.search.terms import spelling, terms, without_figures
from storage.shelf import Shelf

ANSWERS = 0.5
"""The score under which a passage does not answer the question."""

_RERANKED = {"en": 16, "zh": 10}  # the multilingual model is twice as deep
_PER_PAGE = 2
_OPENING = 80  # characters
_READ = {"en": 900, "zh": 330}  # characters of a passage that the cross-encoder reads

# What is added to a passage's merit, and what is taken away.
_POINTER, _SPEAKER = 28.0, 8.0
_SOURCE, _BOILERPLATE = 4.0, 20.0
# Search models are trained on the web, and undervalue the wording of filings: the multilingual one more so.
_EVEN_ODDS, _SPREAD = {"en": -1.0, "zh": -3.0}, 2.0
_CLAUSE = re.compile(r"(?<=[.;?!])\s+|(?<=[。；？！])|\n")


@dataclass(frozen=True, slots=True)
class Hit:
    passage: StoredPassage
    score: float  # how surely its words answer, from 0 to 1; the order of hits also weighs their period and kind


def search(asked: PassageQuery, shelf: Shelf, top: int = 5) -> list[Hit]:
    """Best first, and at most one for each page."""
    scope = settle(asked, shelf)
    pointed = pointed_at(asked, scope, shelf)
    pointing = {stored.id: strength for stored, strength in pointed}
    merit = recall(asked, scope, shelf)
    for id, strength in pointing.items():
        merit[id] += _POINTER * strength
    found = [stored for stored in shelf.passages_by_id(merit) if is_about(asked, stored)]
    for stored in found:
        passage = stored.passage
        opening = spelling(f"{passage.heading} {passage.text[:_OPENING]}")
        routine = any(phrase in opening for phrase in asked.boilerplate)
        merit[stored.id] += _SPEAKER * asked.names_speaker(passage.speaker)
        merit[stored.id] -= _SOURCE * scope[stored.source] + _BOILERPLATE * routine
    found.sort(key=lambda stored: -merit[stored.id])
    language = "zh" if any(stored.source.identity.language == "zh" for stored in found[:top]) else asked.language
    best = _spread(found, _PER_PAGE)[: max(_RERANKED[language], _PER_PAGE * top)]
    excerpts = [_excerpt(asked, stored) for stored in best]
    odds = dict(zip((stored.id for stored in best), read(asked, excerpts, shelf), strict=True))
    best.sort(key=lambda stored: -odds[stored.id] - merit[stored.id])
    # A figure is the answer where the question asks for nothing else.
    sure = {} if asked.words or asked.wants_words else pointing
    return [Hit(stored, max(_chance(odds[stored.id]), sure.get(stored.id, 0))) for stored in _spread(best, 1)[:top]]


def read(query: PassageQuery, texts: Sequence[str], shelf: Shelf) -> list[float]:
    """The log-odds that each text answers."""
    language = "zh" if any(HAN.search(text) for text in (query.subject, *texts)) else "en"
    return [odds - _EVEN_ODDS[language] for odds in shelf.rerank(query.subject, list(map(query.impersonal, texts)))]


def _spread(passages: Iterable[StoredPassage], most: int) -> list[StoredPassage]:
    """Keep at most `most` passages of each page, and drop repeated text."""
    pages: Counter[object] = Counter()
    wordings, kept = set(), []
    for stored in passages:
        page = (stored.source.fingerprint, stored.passage.place.page or -stored.id)
        company = stored.source.identity.company
        wording = (company and company.id, stored.passage.text)
        if pages[page] < most and wording not in wordings:
            pages[page] += 1
            wordings.add(wording)
            kept.append(stored)
    return kept


def _excerpt(query: PassageQuery, stored: StoredPassage) -> str:
    """As much of a passage as the cross-encoder reads, from the part with most of the question's words."""
    passage = stored.passage
    text = without_figures(passage.text) if passage.is_table else passage.text
    room = _READ["zh" if len(HAN.findall(text)) > len(text) / 4 else "en"]
    starts = [0, *(found.end() for found in _CLAUSE.finditer(text) if found.start() < len(text) - room * 0.8)]
    start = max(starts, key=lambda at: sum(query.terms.get(term, 0) for term in set(terms(text[at : at + room]))))
    return ": ".join(filter(None, (passage.heading[-_OPENING:], passage.speaker, text[start : start + room])))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds / _SPREAD))
