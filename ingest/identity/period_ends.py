"""Find the day on which a document's period ends, from its statements' headings and from its text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from finance.period_text import find_periods
from finance.periods import DRIFT_DAYS, FiscalCalendar, Period
from finance.sources import PERIODIC_REPORTS, Kind
from ingest.cues import says
from ingest.dating import dates_in_digits, said_in
from ingest.document import Table, Text
from ingest.identity.content import Content, headers_of, matches, plain
from ingest.identity.publication import DATE, dates_in, day_of

_DAY = DATE.lower()
_ENDED = (
    rf"end(?:ed|ing)(?: on)?:?(?:\s|commission file)*({_DAY})",
    rf"截至 ?({_DAY})",
    rf"(?:year|period|weeks|months) (?:{_DAY} )?to ({_DAY})",
)
_PAST = (rf"ended(?: as)?(?: on)?\s({_DAY})", *_ENDED[1:])
_YEAR_ENDED = (
    rf"year(?<![a-z-]year)(?<!half year) end(?:ed|ing|s)(?: on)?\s({_DAY})",
    rf"week(?<=5[23][- ]week)s?(?: period)? end(?:ed|ing|s)(?: on)?\s({_DAY})",
    rf"截至({_DAY})止?年度",
)
_AUDITED = (
    rf"we have (?:audited|reviewed) [^\n]{{0,400}}?(?:as of|as at|ended|at) ({_DAY})",
    rf"我们审计了[^\n]{{0,120}}?({_DAY})",
    r"民国 ?(1\d\d ?年)及 ?1\d\d ?年( ?\d+ ?月 ?\d+ ?日)之(?:合并|个体)?资产负债表",
)
_FORM, _TITLE, _AUDITOR, _TEXT = 12, 4, 4, 4
_STATEMENT, _MOST_STATEMENTS = 3, 3
_CLOSEST = 0.75  # the share of the best day's points at which another is a rival
_STATEMENTS = ("income", "balance", "cash_flow")
_CAPTION_LINES, _LONGEST_CAPTION, _FEWEST_ROWS = 5, 160, 6
_EXCERPT = 3  # pages; the title of a statement that is on all of them passes for a running header


@dataclass(frozen=True, slots=True)
class Closing:
    """The latest day in one statement's heading."""

    end: date
    months: frozenset[int]  # the lengths of the periods that end then; none for a balance sheet


def closings(content: Content) -> list[Closing]:
    found = []
    for table, caption in _statements(content):
        if periods := _periods(table, caption):
            end = max(period.end for period in periods)
            found.append(Closing(end, frozenset(one.months for one in periods if one.end == end and one.months > 1)))
    return found


def names_a_statement(line: str) -> bool:
    return any(says(kind, line) for kind in _STATEMENTS)


def _statements(content: Content) -> Iterator[tuple[Table, list[str]]]:
    """Each table that has a statement's title, with the lines from that title on."""
    running = content.margins.split("\n") if (content.pages or 0) <= _EXCERPT else []
    above: list[str] = []
    for block in content.blocks:
        if isinstance(block, Text):
            above = [*above[1 - _CAPTION_LINES :], block.text] if len(block.text) < _LONGEST_CAPTION else []
            continue
        if len(block.rows) >= _FEWEST_ROWS:
            lines = [*above, *(row.cells[0].text for row in block.rows[:3]), *running]
            titles = (at for at, line in enumerate(lines) if names_a_statement(line))
            if (at := next(titles, None)) is not None and not says("not_a_statement", lines[at]):
                yield block, lines[at:]
        above = []


def _periods(table: Table, caption: list[str]) -> list[Period]:
    """A column's own date stands. One that gives only a year takes its day from the caption."""
    captioned = [said for line in caption for said in find_periods(dates_in_digits(line)) if said.month or said.months]
    above = next((said for said in captioned if said.month), None)
    columns = [said for header in headers_of(table) if (said := said_in(header).mention) and not said.forecast]
    dated = [
        said.completed_by(captioned[0]) if captioned and not said.until else said
        for said in columns
        if said.month and said.year
    ]
    if not dated and above:
        dated = [above] if above.year else [said.completed_by(above) for said in columns if said.year]
    return [period for said in dated if (period := FiscalCalendar().resolve(said))]


def likely_ends(content: Content, kind: Kind, published: date | None, closings: Sequence[Closing]) -> list[date]:
    """One day, or several where the evidence is divided. The statements' own day is the exact one."""
    horizon = published if published and kind not in PERIODIC_REPORTS else date.max  # a report's own date is less sure
    counts = Counter(closing.end for closing in closings)
    points: defaultdict[date, float] = defaultdict(float)

    def award(day: date | None, weight: float) -> None:
        if day and (day < horizon or day in counts):
            points[next((other for other in points if abs((other - day).days) <= DRIFT_DAYS), day)] += weight

    latest = _latest_usual(counts)
    for day, count in counts.most_common():  # Comparatives are sometimes printed as statements of their own.
        award(day, _STATEMENT * min(count, _MOST_STATEMENTS) / (1 if day == latest else 3))
    is_cover = content.form not in (None, "8-K", "6-K")
    award(_first(_ENDED, plain(content.head if is_cover else content.headline)), _FORM if is_cover else _TITLE)
    award(_first(_AUDITED, content.plain), _AUDITOR)
    past = Counter(day for day in _days(_PAST, content.plain) if day < horizon)
    if not closings or not past:
        headers = plain(content.column_headers)
        ended = list(_days(_ENDED, headers))
        past.update(day for day in ended or (() if past else dates_in(headers)) if day < horizon)
    award(_latest_usual(past), _TEXT)
    ranked = sorted(points, key=lambda day: -points[day])
    return [day for day in ranked if points[day] >= _CLOSEST * points[ranked[0]]]


def year_ends(content: Content) -> list[date]:
    """Each day on which the text says that a year ended."""
    return list(_days(_YEAR_ENDED, content.plain))


def _latest_usual(counts: Counter[date]) -> date | None:
    """A report names last year's end about as often as its own, and next year's far less."""
    return max((day for day, count in counts.items() if 3 * count >= max(counts.values())), default=None)


def _days(patterns: Iterable[str], text: str) -> Iterable[date]:
    return filter(None, map(_day, matches(patterns, text)))


def _first(patterns: Iterable[str], text: str) -> date | None:
    return next(filter(None, map(_day, sorted(matches(patterns, text), key=re.Match.start))), None)


def _day(found: re.Match[str]) -> date | None:
    return day_of("".join(found.groups()))
