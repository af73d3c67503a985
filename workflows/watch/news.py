"""Whether two outlets report the same event, and the tone of a company's news."""

import re
from datetime import datetime, timedelta
from functools import cache
from statistics import fmean
from typing import cast

from sqlalchemy import update

from finance.companies import Company
from finance.language import packaged_yaml
from finance.quantity_text import find_quantities
from finance.sources import Kind, Source
from storage.library import Library
from storage.search.terms import terms
from storage.shelf import Access, Shelf
from storage.tables.watch import EventRow
from workflows.services import Services
from workflows.watch.events import Event, events, known_to

_TONE_WINDOW = timedelta(days=7)
_OPENING = 400  # characters
# The share of the shorter headline's words that the other has. A figure in common makes fewer enough.
_ALIKE, _ALIKE_WITH_A_FIGURE = 0.6, 0.25
_CUES = cast(dict[str, str], packaged_yaml("workflows.watch", "cues.yaml"))
_EDGE = "(?:(?<![a-z])|(?![a-z]))"  # Chinese has no word boundaries to ask for.


def opening(source: Source, shelf: Shelf) -> str:
    """Its headline and first lines."""
    text = "\n".join(stored.passage.text for stored in shelf.passages(source.fingerprint)[:2])
    return (text if text.startswith(source.identity.title) else f"{source.identity.title}\n{text}")[:_OPENING]


def is_same_event(one: Source, other: Source, company: Company) -> bool:
    if one.identity.kind is not Kind.NEWS or other.identity.kind is not Kind.NEWS:
        return one.story == other.story
    first, second = one.identity.title, other.identity.title
    mine, theirs = ([mention.quantity for mention in find_quantities(title)] for title in (first, second))
    shared = any(a.unit == b.unit and abs(a.value - b.value) * 2 <= max(a.step, b.step) for a in mine for b in theirs)
    if (mine and theirs and not shared) or tone_of(first) * tone_of(second) < 0:
        return False
    words, others = (set(terms(_without(company, title))) for title in (first, second))
    overlap = len(words & others) / max(2, min(len(words), len(others)))
    return one.story == other.story or overlap >= (_ALIKE_WITH_A_FIGURE if shared else _ALIKE)


def tone_of(text: str) -> float:
    """From -1 to 1, by counting words. It sorts headlines for a person, and is never a finding."""
    signs = [
        -sign if cue("negation").search(text[max(0, found.start() - 30) : found.start()]) else sign
        for name, sign in (("good", 1), ("bad", -1))
        for found in cue(name).finditer(text)
    ]
    return fmean(signs) if signs else 0


def score_tone(services: Services, at: datetime) -> None:
    library = services.library
    unscored = events(library, EventRow.kind == Event.ARRIVED, EventRow.tone.is_(None), EventRow.at > at - _TONE_WINDOW)
    for event in unscored:
        if event.details["kind"] == Kind.NEWS and "repeats" not in event.details:
            shelf = library.shelf(Access(event.conversation))
            if source := shelf.source(event.subject):
                tone = tone_of(opening(source, shelf))
                with library.database.write() as session:
                    session.execute(update(EventRow).filter_by(id=event.id).values(tone=tone))


def tones(library: Library, conversation: str | None, at: datetime) -> dict[int | None, tuple[float, int]]:
    """By company, the mean tone of the last week's stories, and how many they were."""
    scores: dict[int | None, list[float]] = {}
    for event in events(library, known_to(conversation), EventRow.tone.is_not(None), EventRow.at > at - _TONE_WINDOW):
        scores.setdefault(event.company_id, []).append(event.tone or 0)
    return {company: (fmean(own), len(own)) for company, own in scores.items()}


def _without(company: Company, text: str) -> str:
    for name in sorted(company.names, key=len, reverse=True):
        text = text.replace(name, " ")
    return text


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(f"{_EDGE}(?:{_CUES[name].replace(' | ', '|')}){_EDGE}", re.IGNORECASE)
