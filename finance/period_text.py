"""Find periods in questions, prose and table headers.

A text is cut into fragments (a year, a part, a date, a length), and neighbours that say different things are joined.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from finance.periods import SHAPES, Part, PeriodMention, months_in
from finance.units import half_width

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_COUNTS = {
    **dict.fromkeys(("first", "one", "一", "上", "首"), 1),
    **dict.fromkeys(("second", "two", "二", "下"), 2),
    **dict.fromkeys(("third", "three", "三"), 3),
    **dict.fromkeys(("fourth", "final", "four", "四"), 4),
    "六": 6,
    "九": 9,
    "十二": 12,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "twelve": 12,
    **{f"{start}teen": count for count, start in enumerate(("thir", "four", "fif", "six", "seven", "eigh"), 13)},
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
}
_PIECES = {
    "YYYY": r"(?P<year>19[5-9]\d|20[0-6]\d)",
    "YY": r"(?P<year>19[5-9]\d|20[0-6]\d|\d\d)",
    "ROC": r"(?P<roc_year>1[0-2]\d)",
    "MONTH": r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?",
    "MM": r"(?P<month>1[0-2]|0?[1-9])",
    "DD": r"(?P<day>3[01]|[12]\d|0?[1-9])",
    "FISCAL": r"(?:fy|f\.\s?y\.?|(?:fiscal|financial)(?:\syears?)?)",
    "MARK": r"(?:(?P<forecast>[ef])|a)?(?![a-z\d])",
    "LENGTH": r"(?P<length>\d\d?|(?:twenty|thirty|forty|fifty)(?:[-\s]?[a-z]{3,5})??|three|six|nine|twelve|[a-z]+teen)",
    "ENDED": r"(?P<firm>(?:\sfiscal)?(?:[-\s](?:period|quarter|year)s?)?(?:\s(?:that|which))?[-\s](?:ended|ending))",
    "NO_AMOUNT": r"(?!\.\d|,\d{1,3}(?!\d)|%|\s?(?:[mb]illion|thousand|bn\b|[万亿元股人家名个吨]|千[元股]))",
    "DASH": r"\s?[-–—~至到]\s?",
}
ROC_EPOCH = 1911  # Taiwan counts years from the founding of the Republic: 民國113年 is 2024
_SIMPLIFIED = str.maketrans("華國過滾動計兩號約續來內間歷曆據為達於", "华国过滚动计两号约续来内间历历据为达于")
_YEAR_TO_DATE = {Part.Q2: Part.H1, Part.Q3: Part.NINE_MONTHS, Part.Q4: Part.YEAR}

# Earlier lines win. A fragment with `needs` means nothing without a neighbour on that side, unless it is `firm`.
_FRAGMENTS: tuple[tuple[str, dict[str, Any]], ...] = (
    (r"{YYYY}[-/.]{MM}[-/.]{DD}(?!\d)", {}),
    (r"(?<![.,]){ROC}[/.]{MM}[/.]{DD}(?![\d%]|\.\d)", {}),
    (r"0?1\.(?P<first_month>1[0-2]|0?[1-9])\.?{DASH}{DD}\.{MM}\.{YYYY}(?!\d)", {}),
    (r"{MM}/{DD}/{YY}(?!\d)", {}),
    (r"{DD}[/.]{MM}[/.]{YYYY}(?!\d)", {}),
    (r"(?=2[89]|3){DD}[/.](?=\d\d){MM}[/.]{YY}(?!\.?\d)", {}),
    (r"{DD}-{MONTH}-{YY}(?!\d)|(?=2[89]|3){DD}\s?{MONTH}\s?'?(?P<year>[0-3]\d)$", {}),
    (r"{MONTH}\s?{DD}(?:st|nd|rd|th)?(?:\s?,\s?|\s){YYYY}(?!\d)", {}),
    (r"{DD}(?:st|nd|rd|th)?\s(?:of\s)?{MONTH}(?:,?\s{YYYY}(?!\d))?", {}),
    (r"{MONTH}(?:,?\s(?:of\s)?){YYYY}(?!\d)", {}),
    (r"{MONTH}(?:-|\s?'){YY}(?!\d)", {}),
    (r"{MONTH}\s?{DD}(?:st|nd|rd|th)?(?![a-z\d]){NO_AMOUNT}", {}),
    (r"{MONTH}[-\s]?(?:quarter|qtr|q)\b", {"months": 3}),
    (r"(?P<first_month>1[0-2]|0?[1-9])\s?月?{DASH}{MM}\s?月份?", {}),
    (r"前\s?{MM}\s?个?月", {"first_month": "1"}),
    (r"{MM}\s?月份?(?:\s?{DD}\s?[日号])?", {}),
    (r"(?:{YY}\s?)?q1{DASH}q?3(?!\d)", {"part": Part.NINE_MONTHS}),
    (r"(?!100|12){ROC}(?:q(?P<quarter>[1-4])|h(?P<half>[12])){MARK}", {}),
    (r"(?:fy\s?)?{YYYY}[-\s]?(?:q(?P<quarter>[1-4])|h(?P<half>[12])){MARK}(?!\s(?:19|20)\d\d)", {}),
    (r"(?:fy)?{YY}(?:q(?P<quarter>[1-4])|h(?P<half>[12])){MARK}", {}),
    (r"(?:fiscal\s|f)?(?:(?P<quarter>[1-4])f?q|(?P<half>[12])h)(?:(?:\s?fy|\s?')?{YY})?{MARK}", {}),
    (r"(?:fiscal\s|f)?(?:q(?P<quarter>[1-4])|h(?P<half>[12]))(?:(?:fy|\s?'|[-/])?{YY})?{MARK}", {}),
    (r"9m(?:\s?fy|')?{YY}{MARK}", {"part": Part.NINE_MONTHS}),
    (r"(?-i:9M)(?=\s(?:fy|20\d\d))|first\s(?:(?:nine|9)\smonths|three\squarters)", {"part": Part.NINE_MONTHS}),
    (r"(?:nine|9)-month(?=\s(?!period|end|fiscal)[a-z\s]{{3,30}}\s(?:fy|fiscal))", {"part": Part.NINE_MONTHS}),
    (r"前\s?[三3]\s?个?季度?|三季报", {"part": Part.NINE_MONTHS}),
    (r"(?:fiscal\s)?(?P<quarter>first|second|third|fourth|final|[1-4])(?:st|nd|rd|th)?[-\s](?:fiscal\s)?"
     r"(?:quarter|qtr)\b", {}),
    (r"(?P<quarter>first|second|third|fourth)(?=,?\s(?:and\s)?(?:first|second|third|fourth)[-\s,](?:quarter|and))", {}),
    (r"第?\s?(?P<quarter>[一二三四首1-4])\s?(?:季度|季报|财季|季)", {}),
    (r"(?P<half>first|second)[-\s]half\b|first\s(?:six|6)\smonths", {"part": Part.H1}),
    (r"(?P<half>[上下])半年|半年[度报]|中报|(?<=年)中期(?!票据)|前两个?季度", {"part": Part.H1}),
    (r"(?:ttm|ltm)\b|(?:trailing|last)[-\s](?:twelve|12)[-\s]months?|(?:过去|最近|滚动|近)(?:12|十二)个月",
     {"part": Part.TRAILING_YEAR, "trailing": True}),
    (r"f?ye\s?'?{YY}{MARK}", {"instant": True}),
    (r"(?:{FISCAL}\s?{YY}|(?=\d{{4}}){YY})/(?P<second_year>\d{{4}}|\d\d)(?![\d/])", {}),
    (r"{FISCAL}\s?'?{YY}{DASH}(?P<second_year>\d\d){MARK}{NO_AMOUNT}", {}),
    (r"{YYYY}{DASH}(?P<second_year>\d\d){MARK}{NO_AMOUNT}(?:\s?年(?!\d))?", {}),
    (r"(?P<year>[0-3]\d)年?{DASH}(?P<second_year>[0-3]\d)"
     r"(?:\s?[两二三四五六]?年(?!期)|(?=\s(?:cagr|avg|average)))", {}),
    (r"(?:cy|calendar(?:\syear)?)[-\s]?'?{YY}{MARK}|{YYYY}\s?(?:自然年度?|calendar\syear)",
     {"month": "12", "months": 12, "calendar": True}),
    (r"{FISCAL}[-\s]?'?{YY}{MARK}{NO_AMOUNT}|(?-i:F)(?P<year>[12]\d)(?![a-z\d])", {}),
    (r"(?<![$£€¥#])(?:(?<!\d[.,])|(?<=\d{{4}},)){YYYY}(?:\s?(?:财年|财政年度|年度|年)|{MARK}{NO_AMOUNT})", {}),
    (r"(?:中华)?民国\s?(?P<roc_year>1[0-2]\d|[89]\d)\s?(?:年度?)?", {}),
    (r"(?<![近去来续过为约达逾.,])(?!100|12){ROC}\s?(?:年度|年(?![期以内来间历]|的历))", {}),
    (r"(?<![近去来续过为约.])(?P<year>[1-3]\d|0\d)\s?(?:财年|年度|年(?![期以内来间]))", {}),
    (r"(?<![.,])(?P<year>[12]\d)(?=[上下]半年|前三季|[一三]季报|中报|[一二三四]季度)", {}),
    (r"'(?P<year>\d\d)(?![\d']){NO_AMOUNT}", {}),
    (r"f?ye(?=\s(?:\d\d?\s)?[adfjmnos][a-z]{{2}})", {"months": 12, "needs": "after"}),
    (r"{LENGTH}[-\s](?:fiscal\s)?(?:months?|(?P<weeks>weeks?)){ENDED}?", {"needs": "either"}),
    (r"(?P<quarters>two|three|four)\s(?:fiscal\s)?quarters{ENDED}", {}),
    (r"(?P<length>十二|[三六九]|\d\d?)\s?个月(?:期间)?", {"needs": "either"}),
    (r"(?:fiscal\s)?(?:quarters?|qtr)\b{ENDED}?", {"months": 3, "needs": "either"}),
    (r"half[-\s]years?{ENDED}?", {"months": 6, "needs": "either"}),
    (r"ytd\b|year[-\s]to[-\s]date|累计", {"to_date": True, "needs": "either"}),
    (r"(?:fiscal\s)?year[-\s]?end\b", {"instant": True, "needs": "either"}),
    (r"(?:fiscal\s|financial\s)?years?(?:{ENDED}|(?=\sto\s(?:\d|[adfjmnos][a-z]{{2}})))",
     {"months": 12, "needs": "after"}),
    (r"full[-\s]year|全年|年?年报|年度", {"part": Part.YEAR, "needs": "either"}),
    (r"as\s(?:of|at)|(?:end|close)(?:\sof|-)|截[至止]", {"instant": True, "needs": "after"}),
    (r"mid(?:-?year(?=\s20\d\d)|-(?=20\d\d))", {"month": "6", "instant": True, "needs": "after"}),
    (r"(?:start|beginning)\sof", {"instant": True, "opening": True, "needs": "after"}),
    (r"[年期]?[末底]", {"instant": True, "needs": "before"}),
    (r"年?初(?!至|步)", {"instant": True, "opening": True, "needs": "before"}),
)  # fmt: skip


def _own_groups(pattern: str, number: int) -> str:
    """One pass over the text serves every fragment, so no two groups may share a name."""
    named = re.sub(r"\(\?P<([a-z_]+)>", lambda group: f"(?P<{group[1]}{number}_{group.start()}>", pattern)
    return f"(?P<_{number}>{named})"


_BEGINNING = r"(?:(?<![a-z\d])(?=[\d'a-fhjlmnoqsty])|(?=[前三第一二四首上下半中过最滚近十六九累全年截期末底初民]))"
_ANY = "|".join(_own_groups(pattern.format(**_PIECES), number) for number, (pattern, _) in enumerate(_FRAGMENTS))
_FRAGMENT = re.compile(f"{_BEGINNING}(?:{_ANY})", re.I | re.A)
_GROUPS = [
    [(name, name.rstrip("0123456789_")) for name in _FRAGMENT.groupindex if re.fullmatch(rf"\D+{number}_\d+", name)]
    for number in range(len(_FRAGMENTS))
]
_GLUE = re.compile(r"[\s,]*(?:(?:of|the|in|for|on|to|ended|ending|fiscal|止|的)\s*)*", re.I)
_RANGE = re.compile(r"\s*(?:[-–—~至到]|to|through|thru|until)\s*(?:the\s+)?", re.I)
_LIST = re.compile(r",?\s*(?:and|,)\s*", re.I)


@dataclass(frozen=True, slots=True)
class _Fragment:
    said: PeriodMention
    needs: str | None
    to_date: bool
    calendar: bool


def find_periods(text: str) -> list[PeriodMention]:
    """In order, and never overlapping."""
    return list(_find(text))


@lru_cache(maxsize=2048)  # headers repeat, and several readers look at one sentence
def _find(text: str) -> tuple[PeriodMention, ...]:
    text = half_width(text).translate(_SIMPLIFIED)
    fragments: list[_Fragment] = []
    for fragment in filter(None, map(_read, _FRAGMENT.finditer(text))):
        if fragments and _belong_together(fragments[-1], fragment, text):
            fragment = _join(fragments.pop(), fragment)
        fragments.append(fragment)
    mentions: list[PeriodMention] = []
    for said in (_finish(fragment) for fragment in fragments if fragment.needs is None):
        mentions[-1:] = _follow(mentions[-1], said, text) if mentions else [said]
    return tuple(mentions)


def _read(match: re.Match[str]) -> _Fragment | None:
    number = int((match.lastgroup or "")[1:])
    found = {**_FRAGMENTS[number][1], **{role: match[name].lower() for name, role in _GROUPS[number] if match[name]}}
    months, weeks = _length(found)
    if "length" in found and not months:
        return None
    said = PeriodMention(
        match.start(),
        match.end(),
        year=_year_in(found),
        part=_part(found),
        month=_month(found["month"]) if "month" in found else None,
        day=int(found["day"]) if "day" in found else None,
        months=months,
        weeks=weeks,
        **{flag: True for flag in ("instant", "opening", "forecast", "trailing") if flag in found},  # type: ignore[arg-type]
    )
    if "second_year" in found:
        said = _with_second_year(said, found["second_year"], match[0])
    return _Fragment(said, None if "firm" in found else found.get("needs"), "to_date" in found, "calendar" in found)


def _count(word: str) -> int:
    parts = filter(None, re.split(r"(?<=ty)[-\s]?", word))
    return int(word) if word.isdigit() else sum(_COUNTS.get(part, 0) for part in parts)


def _year(digits: str) -> int:
    year = int(digits)
    return year if year > 100 else year + (2000 if year < 70 else 1900)


def _year_in(found: dict[str, Any]) -> int | None:
    if "roc_year" in found:
        return int(found["roc_year"]) + ROC_EPOCH
    return _year(found["year"]) if "year" in found else None


def _month(word: str) -> int:
    return int(word) if word.isdigit() else _MONTHS.index(word[:3]) + 1


def _part(found: dict[str, Any]) -> Part | None:
    if "quarter" in found:
        return Part(f"Q{_count(found['quarter'])}")
    return Part(f"H{_count(found['half'])}") if "half" in found else found.get("part")


def _length(found: dict[str, Any]) -> tuple[int | None, int | None]:
    if "first_month" in found:
        return (int(found["month"]) - int(found["first_month"])) % 12 + 1, None
    if "quarters" in found:
        return 3 * _count(found["quarters"]), None
    if "length" not in found:
        return found.get("months"), None
    count = _count(found["length"])
    return (months_in(count), count) if count and "weeks" in found else (count, None)


def _with_second_year(said: PeriodMention, digits: str, printed: str) -> PeriodMention:
    """2018/19 and FY2018-19 are one year, 2016-18 is three, and 2019-06 is a month. 2018-19 depends on the calendar."""
    first, second = said.year or 0, _year(digits)
    if second == first + 1 and ("/" in printed or re.match(r"\D+\d{4}", printed)):
        return replace(said, year=second, split=True)
    if second > first:
        said = replace(said, split=second == first + 1 and "年" not in printed)
        return replace(said, until=replace(said, year=second))
    return replace(said, month=int(digits)) if 1 <= int(digits) <= 12 else said


def _belong_together(left: _Fragment, right: _Fragment, text: str) -> bool:
    one, other = left.said, right.said
    gap = text[one.end : other.start]
    if len(gap) > 24 or not _GLUE.fullmatch(gap) or right.needs == "after" or left.needs == "before":
        return bool(left.needs == right.needs == "after" and gap.isspace())
    if any(getattr(one, field) and getattr(other, field) for field in ("year", "month", "months")):
        return False
    if (one.part in SHAPES and other.part in SHAPES) or (other.until and one.until):
        return False
    if _RANGE.fullmatch(gap):
        return bool((one.months or one.trailing) and not one.year and other.year)  # "13 weeks to November 2"
    if left.needs and one.months and not other.month and gap.strip() in ("in", "for"):
        return False  # "fell by a quarter in 2015"
    # After a year, a comma or a preposition starts something new: "in 2022, first-quarter sales".
    return not (one.year and gap.strip(" 止的")) and not (left.needs and right.needs == "before")


def _join(left: _Fragment, right: _Fragment) -> _Fragment:
    said = replace(left.said.completed_by(right.said), end=right.said.end, until=left.said.until or right.said.until)
    if said.until:
        said = replace(said, until=said.until.completed_by(replace(said, until=None)))
    return _Fragment(said, left.needs and right.needs, left.to_date or right.to_date, left.calendar or right.calendar)


def _finish(fragment: _Fragment) -> PeriodMention:
    said = fragment.said
    if fragment.calendar and said.part in SHAPES:
        quarter, months = SHAPES[said.part]
        return replace(said, part=None, month=3 * quarter, months=months)
    if fragment.to_date and said.part in _YEAR_TO_DATE:
        return replace(said, part=_YEAR_TO_DATE[said.part])
    return replace(said, instant=True) if said.day and not (said.months or said.part) else said


def _follow(left: PeriodMention, right: PeriodMention, text: str) -> list[PeriodMention]:
    """Two neighbours may be the ends of a range, or share one date: "June 30, 2023 and 2022"."""
    gap = text[left.end : right.start]
    if left.part and right.part and not left.year and _LIST.fullmatch(gap):
        return [replace(left, year=right.year), right]
    between = gap.strip() == "and" and text[max(left.start - 8, 0) : left.start].lower() == "between "
    if (between or _RANGE.fullmatch(gap)) and not left.until:
        first, last = replace(left, year=left.year or right.year), replace(right, year=right.year or left.year)
        if first.year and last.year and _order(first) < _order(last):
            return [replace(first, end=last.end, until=last)]
    if left.day and left.year and right.end - right.start == 4 and not right.part and _LIST.fullmatch(gap):
        return [left, right.completed_by(left)]
    return [left, right]


def _order(said: PeriodMention) -> tuple[int, ...]:
    return said.year or 0, said.month or (3 * SHAPES[said.part][0] if said.part in SHAPES else 0), said.day or 0
