"""The day on which a document was published."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache

from finance.period_text import find_periods
from finance.sources import PERIODIC_REPORTS, Kind
from ingest.identity.content import Content

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
DATE = (
    rf"(?:{_MONTH}\s\d{{1,2}}(?:st|nd|rd|th)? ?,?\s+\d{{4}}|(?<!\d)\d{{1,2}}(?:st|nd|rd|th)? {_MONTH},? \d{{4}}"
    r"|(?<!\d)(?:\d{4}|1[01]\d) ?年 ?\d{1,2} ?月 ?\d{1,2} ?日"
    r"|(?<!\d)\d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|(?<!\d)\d{1,2}[/.]\d{1,2}[/.]\d{4})"
)
_DATE = re.compile(DATE, re.I)
_SIGNATURE = re.compile(r"duly (?:caused|authorized)")
_DATED = re.compile(rf"(?:(?:发布|报告|報告)日期|^(?:日期|时间|date|published))[ :|]*({DATE})", re.I | re.M)
_SIGNED_OFF = re.compile(
    rf"(?:报送日期|批准报出日期?[为是]?|董 ?事 ?[会會]|(?:Hong Kong|香港)[,，]"
    rf"|(?:authorised|approved) for issue[^.\n]{{0,60}}?on)[ :\n]*({DATE})"
    rf"|({DATE})[^。\n]{{0,30}}(?:批准(?:对外)?报出|通過發[布佈])",
    re.I,
)
_CALL = re.compile(rf"(?:conference call|webcast)[^\n]{{0,120}}?({DATE})", re.I)
_ALONE = re.compile(rf"^({DATE})$", re.I | re.M)
# What stands beside the date of something else: a period's end, a price, a download.
_OF_SOMETHING_ELSE = re.compile(
    r"(?:end(?:ed|ing)(?: on)?|as (?:of|at)|through|since|截至|截止|数据|股价|价|scraped|retrieved|/)[\s:(]*$", re.I
)
_IN_A_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.年]?(\d\d)[-_.月]?(\d\d)(?!\d)")


def published_on(content: Content, kind: Kind, name: str, after: date = date.min) -> date | None:
    """Results come out `after` the day on which their statements close."""
    if kind in (Kind.OTHER, Kind.PROXY, Kind.LETTER):
        return None
    signature = _SIGNATURE.search(content.text) if content.form else None
    if signature and (signed := next(dates_in(content.text[signature.end() : signature.end() + 1500]), None)):
        return signed
    if kind in PERIODIC_REPORTS or (kind is Kind.CURRENT_REPORT and "公告" in content.head):
        found = _last(_SIGNED_OFF, content.text) or (None if content.form else _last(_ALONE, content.text))
    else:
        days = (_first(_DATED, content.text[:12_000]), _dateline(content.head), _last(_SIGNED_OFF, content.text))
        found = next((day for day in days if day and day > after), None)
    if kind is Kind.TRANSCRIPT:
        found = found or _first(_ALONE, content.margins)
    if kind is Kind.EARNINGS_RELEASE:
        found = found or _first(_CALL, content.text)  # results are out by the time they are discussed
    return found or _in_name(name)


def dates_in(text: str) -> Iterator[date]:
    return filter(None, (day_of(found[0]) for found in _DATE.finditer(text)))


@lru_cache(1024)
def day_of(printed: str) -> date | None:
    for said in find_periods(" ".join(printed.replace(" ,", ",").split())):
        if said.year and said.month and said.day:
            with suppress(ValueError):
                return date(said.year, said.month, said.day)
    return None


def _first(pattern: re.Pattern[str], text: str) -> date | None:
    found = pattern.search(text)
    return day_of(found[1]) if found else None


def _last(pattern: re.Pattern[str], text: str) -> date | None:
    return max((day for found in pattern.finditer(text) for day in dates_in(found[0])), default=None)


def _dateline(head: str) -> date | None:
    for found in _DATE.finditer(head):
        if not _OF_SOMETHING_ELSE.search(head, max(found.start() - 20, 0), found.start()):
            return day_of(found[0])
    return None


def _in_name(name: str) -> date | None:
    if found := _IN_A_NAME.search(name):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    return None
