"""Where a company puts each sentence of a source, and which period the sentence speaks of."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from finance.period_text import find_periods
from finance.periods import SHAPES, FiscalCalendar, Period, PeriodMention
from finance.sources import PERIODIC_REPORTS, Source
from graph.quoting.phrasing import any_of, phrases
from graph.quoting.sentences import Sentence, length, sentences_of
from storage.shelf import Shelf

_LONGEST_HEADING = 110
_RUN_IN = re.compile(r"(?:[（(]\w[)）] ?)?([^.。\n]{2,45}?)(?: [–—-] |[:：]|\. )")  # a heading that opens its paragraph
_MOVE = re.compile(r"(?:[\w ]+\. )?([A-Z][\w &,'’-]{2,60}?) (?:increased|decreased|declined|grew|fell) (.{0,28})")
_RUNS_ON = 6  # passages
_NEARBY = 20  # days between two dates for one close


class Zone(Enum):
    """A part of a report. Each name is a list of headings in phrasing.yaml."""

    FRONT = auto()  # the cover and the description of the business
    DISCUSSION = auto()  # highlights, the letter and management's discussion; all of a release or a call
    RISKS = auto()
    BACK = auto()  # governance, pay, accounting policies and the notes


class Timing(Enum):
    OWN = auto()
    UNSTATED = auto()
    OVERLAPPING = auto()  # the year to date in a note on the quarter, or the reverse
    EARLIER = auto()
    LATER = auto()


@dataclass(frozen=True, slots=True)
class Placed:
    sentence: Sentence
    zone: Zone
    part: str  # the segment in whose section it stands
    again: bool = False  # it follows another move of the same line, and so is of an unnamed part


def placed(source: Source, shelf: Shelf, part_named: Callable[[str], str]) -> Iterator[Placed]:
    """In the source's order. A segment's section runs on for a while, past tables and headings for periods."""
    long = source.identity.kind in PERIODIC_REPORTS
    zone, part, until = Zone.FRONT if long else Zone.DISCUSSION, "", 0
    moves: dict[object, set[str]] = {}
    for number, stored in enumerate(shelf.passages(source.fingerprint)):
        passage = stored.passage
        for line in [passage.heading, *passage.text.split("\n")[: 1 if passage.is_table else None]] if long else ():
            if _is_heading(line):
                zone = next((one for one in Zone if any_of(phrases(f"{one.name.lower()}_headings")).search(line)), zone)
        if named := part_named(passage.heading):
            part, until = named, number + _RUNS_ON
        elif number > until or not (passage.is_table or any_of(phrases("period_headings")).search(passage.heading)):
            part = ""
        for sentence in sentences_of(stored):
            run_in = _RUN_IN.match(passage.text, passage.text.rfind("\n", 0, sentence.start) + 1)
            own = part_named(run_in[1]) if run_in else ""
            under = part if sentence.heading == passage.heading else part_named(sentence.heading)
            yield Placed(sentence, zone, own or under, _moves_again(sentence.text, own or under, moves))


def _moves_again(text: str, part: str, moves: dict[object, set[str]]) -> bool:
    """The whole is discussed first. `moves` keeps the first sizes for each line and period, and each line's parts."""
    if not (found := _MOVE.match(text)):
        return False
    line = found[1].lower()
    parts = moves.setdefault(line, set())
    if parts and not part:
        return True
    parts.update(filter(None, [part]))
    periods = tuple((one.year, one.part, one.months) for one in find_periods(text))
    sizes = set(re.findall(r"(?<=[$€£])[\d.,]*\d|[\d.]+(?= ?%| percent)", found[2]))
    return bool(sizes) and sizes.isdisjoint(moves.setdefault((part, line, periods), sizes))


def timing(
    sentence: Sentence, period: Period, calendar: FiscalCalendar, ahead: bool = False
) -> tuple[Timing, Period | None]:
    """Date a sentence by its own words. Failing that use its paragraph, headings or source, and return that period.

    A sentence may name several. With `ahead` it is of the latest, and otherwise of the one under review.
    """

    def chosen(named: Iterable[Period]) -> Period | None:
        def rank(one: Period) -> tuple[bool, bool, date]:
            when = _against(one, period)
            dates_it = when is Timing.EARLIER and one.months == period.months < 12  # "Notes due 2026" does not.
            return not ahead and when is Timing.OWN, not ahead and (dates_it or when is Timing.OVERLAPPING), one.end

        return max(named, key=rank, default=None)

    if own := chosen(_named(sentence.text, period, calendar)):
        return _against(own, period), None
    *lines, paragraph = sentence.stored.passage.text[: sentence.start].split("\n")
    for words in (paragraph, *filter(_is_heading, reversed(lines)), sentence.heading):
        named = [
            one for one in _named(words, period, calendar) if one.months >= 3 or one.end < (period.start or one.end)
        ]
        if (around := chosen(named)) and _against(around, period) is not Timing.LATER:
            return _against(around, period), around
    identity = sentence.stored.source.identity
    # A mainland third-quarter report speaks mostly of the nine months.
    covered = None if identity.language == "zh" and period.months > 3 else identity.period
    if covered and _against(covered, period) is Timing.OVERLAPPING:
        return Timing.OVERLAPPING, covered
    return Timing.UNSTATED, None


def _is_heading(line: str) -> bool:
    return length(line) <= _LONGEST_HEADING and not line.endswith((".", "。"))


def _named(text: str, period: Period, calendar: FiscalCalendar) -> list[Period]:
    """ "Compared with 2023" speaks of 2024."""
    named = [calendar.to_date(period)] if any_of(phrases("to_date")).search(text) else []
    compares = any_of(phrases("comparisons")).search(text)
    for said in (one for found in find_periods(text) for one in (found, found.until) if one):
        if said.year or said.part in SHAPES:
            one = calendar.resolve(said.completed_by(PeriodMention(year=period.fiscal_year)))
        else:
            one = calendar.ending(period.end, said.months) if said.months else None
        if one and not (compares and compares.start() < said.start):
            named.append(one)
        elif one and one.months >= 3 and said.year and not named:
            named.append(one.year_earlier(-1) if one.end < (period.start or period.end) else one)
    return named


def _against(named: Period, period: Period) -> Timing:
    start, past_end = period.start or period.end, (named.end - period.end).days
    if named.end < start:
        return Timing.EARLIER
    if (named.start and named.start > period.end) or (not named.start and past_end > _NEARBY):
        return Timing.LATER
    same = named.months == period.months and abs(past_end) <= _NEARBY
    return Timing.OWN if same or named.months < 3 else Timing.OVERLAPPING
