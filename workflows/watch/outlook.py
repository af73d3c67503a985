"""What management says of the future in a call or a meeting, against what it said the time before.

Both sides are quoted, so a poor pairing can mislead nobody about a number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from finance.quantities import Dimension
from finance.quantity_text import find_quantities
from finance.sentences import sentence_spans
from finance.sources import Kind, Source, StoredPassage
from review.claims import Evidence
from storage.search.terms import terms
from storage.shelf import Shelf
from storage.visibility import dated
from workflows.watch.cues import CUES, cue, cues

_CAPEX = "capex"
_YEAR = re.compile(r"(?:FY ?['’]?(?:20)?|(?<![\d.,])20)(\d\d)(?!\d)", re.IGNORECASE)
_LONGEST = 400  # characters; a longer sentence is thinking aloud
_LONGEST_NAME = 6  # words


@dataclass(frozen=True)
class Remark:
    topic: str
    subject: str  # the business, as it was named; empty for the whole company
    year: str | None  # None: the coming quarter; empty: a year that is not named
    figures: frozenset[object]
    sizes: frozenset[str]
    evidence: Evidence

    def is_like(self, other: "Remark") -> bool:
        both_years = self.year is not None and other.year is not None
        same_span = self.year == other.year or (both_years and not (self.year and other.year))
        return same_span and (self.topic, _name(self.subject)) == (other.topic, _name(other.subject))

    def says_the_same_as(self, other: "Remark") -> bool:
        return (self.figures or self.sizes) == (other.figures or other.sizes)


@dataclass(frozen=True)
class Shift:
    now: Remark | None  # None: a target that was not repeated
    before: Remark | None

    @property
    def remark(self) -> Remark:
        remark = self.now or self.before
        assert remark
        return remark


@dataclass(frozen=True)
class Comparison:
    previous: Source | None
    shifts: list[Shift]  # most important first
    unchanged: list[Remark]
    recast: Evidence | None  # where it says that its segments have changed


def compare(source: Source, shelf: Shelf) -> Comparison:
    earlier = (
        other
        for other in shelf.sources(source.identity.company)
        if other.identity.kind is Kind.TRANSCRIPT and dated(other) < dated(source) and other.story != source.story
    )
    previous = next(earlier, None) if source.identity.company else None
    now, before = _remarks(source, shelf), _remarks(previous, shelf) if previous else []
    shifts, unchanged = [], []
    for remark in now:
        old = next((old for old in before if remark.is_like(old)), None)
        if old and remark.says_the_same_as(old):
            unchanged.append(remark)
        elif old or not remark.subject or remark.figures:
            shifts.append(Shift(remark, old))
    targets = (old for old in before if _is_standing(old, source) and not any(map(old.is_like, now)))
    shifts += [Shift(None, old) for old in targets]
    said = (evidence for evidence, _ in _sentences(source, shelf))
    recast = next((evidence for evidence in said if cue("recast").search(evidence.quote)), None) if previous else None
    return Comparison(previous, sorted(shifts, key=_rank), unchanged, recast)


def _rank(shift: Shift) -> tuple[object, ...]:
    remark, order = shift.remark, list(CUES["topics"])
    leading = not remark.subject and (remark.topic == _CAPEX or remark.year is not None)
    return not leading, not (leading or shift.before), not (leading or remark.figures), order.index(remark.topic)


def _is_standing(old: Remark, source: Source) -> bool:
    """A figure for the whole company, for a year that has not yet ended."""
    period = source.identity.period
    year = period.fiscal_year + (period.months == 12 or period.part == "Q4") if period else dated(source).year
    return bool(old.figures) and not old.subject and old.year is not None and (old.year or "99") >= str(year)[2:]


def _remarks(source: Source, shelf: Shelf) -> list[Remark]:
    """One for each thing guided: the first that has a figure, or else the first."""
    found: list[Remark] = []
    business = heading = ""
    for evidence, begins_turn in _sentences(source, shelf):
        text = evidence.quote
        business = "" if begins_turn else business
        named = _lead_in(text)
        business = named or business
        guided = _guided(text, heading)
        heading = text if len(text.split()) < 5 and text.isascii() else ""  # "Next, capital expenditures."
        for topic, start in guided:
            subject = business if cue("same_business").search(text) else _name_before(text, start) or named
            business = subject or business
            remark = _remark(topic, "" if topic == _CAPEX and not named else subject, evidence)
            twin = next((other for other in found if other.is_like(remark)), None)
            if twin and remark.figures and not twin.figures:
                found[found.index(twin)] = remark
            elif not twin and (remark.figures or remark.sizes):
                found.append(remark)
    return found


def _guided(text: str, heading: str) -> list[tuple[str, int]]:
    """The first thing that a sentence guides, and capital spending wherever it stands."""
    if len(text) > _LONGEST or not cue("forward").search(text) or cue("backward").search(text):
        return []
    met = sorted((found.start(), topic) for topic, pattern in cues("topics").items() if (found := pattern.search(text)))
    announced = [(topic, 0) for topic, pattern in cues("topics").items() if pattern.search(heading)]
    return [(topic, start) for start, topic in met if topic == _CAPEX or start == met[0][0]] or announced[:1]


def _remark(topic: str, subject: str, evidence: Evidence) -> Remark:
    text = evidence.quote
    reason = cue("reason").search(text, len(text) // 3)
    text = text[: reason.start()] if reason else text
    quantities = (mention.quantity for mention in find_quantities(text) if not mention.in_words)
    figures = frozenset(
        one.value for one in quantities if one.unit.dimension is not Dimension.NUMBER or one.value > 9999
    )
    sizes = frozenset(size for size, pattern in cues("sizes").items() if pattern.search(text))
    named_year = _YEAR.search(text)
    in_a_quarter = cue("quarter").search(text)
    year = (named_year[1] if named_year else "") if cue("whole_year").search(text) and not in_a_quarter else None
    return Remark(topic, subject, year, figures, sizes, evidence)


def _sentences(source: Source, shelf: Shelf) -> Iterator[tuple[Evidence, bool]]:
    """What management said, and whether each sentence begins its turn."""
    passages = shelf.passages(source.fingerprint)
    has_speakers, asking, speaker, fresh = any(stored.passage.speaker for stored in passages), False, None, True
    for stored in passages:
        fresh, speaker = fresh or stored.passage.speaker != speaker, stored.passage.speaker
        if has_speakers and (not speaker or cue("not_management").search(speaker)):
            continue
        for text in _split(stored):
            if answer := cue("answer").match(text):
                asking, fresh, text = False, True, text[answer.end() :].strip()
            asking = asking or bool(cue("question").match(text))
            if not asking and not text.endswith(("?", "？")):
                yield Evidence.at(source, stored.passage.place, text), fresh
                fresh = False


def _split(stored: StoredPassage) -> list[str]:
    return [line[start:end] for line in stored.passage.text.split("\n") for start, end in sentence_spans(line)]


def _lead_in(text: str) -> str:
    found = next(filter(None, (re.match(pattern, text, re.IGNORECASE) for pattern in CUES["lead_ins"])), None)
    subject = found["subject"] if found else ""
    is_topic = any(pattern.fullmatch(subject) for pattern in cues("topics").values())
    return "" if is_topic or cue("no_business").search(subject) else subject


def _name_before(text: str, start: int) -> str:
    """ "Windows OEM and devices", in "Windows OEM and devices revenue should decline"."""
    after = max((found.end() for found in cue("before_a_name").finditer(text, 0, start)), default=0)
    name = text[after:start].strip()
    is_name = name.isascii() and len(name.split()) <= _LONGEST_NAME and not name.islower()
    return name if is_name and not (cue("no_business").search(name) or cue("forward").search(name)) else ""


def _name(subject: str) -> frozenset[str]:
    """ "M365" is "Microsoft 365", and "the Azure business" is "Azure"."""
    words = terms(re.sub(r"\b([A-Za-z])[a-z]* (\d+)", r"\1\2", subject))
    return frozenset(words) - {"busi", "segment"}
