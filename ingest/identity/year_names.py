"""What a company calls its fiscal year: the one that ends in January 2023 may be its 2022."""

import re
from collections import Counter
from datetime import timedelta

from finance.calendars import month_closed_by
from ingest.identity.content import Content
from ingest.identity.dates import DATE, day_of

_LABELLED = re.compile(
    rf"(?:fiscal (?:year )?|FY ?)(?P<label>\d{{4}})\W{{0,3}}(?:\(|which |that |refers to the [\w -]{{0,25}})?"
    rf"(?:(?:the )?(?:fiscal )?year )?end(?:ed|s|ing)(?: on)? (?P<end>{DATE})"
    rf"|(?P<end2>{DATE}) \(\W?(?:fiscal (?:year )?|FY ?)(?P<label2>\d{{4}})(?![-–/]\d)",
    re.I,
)
_FISCAL = re.compile(r"(?:fiscal(?: year)? |fy ?'?(?=\d\d))(?:20)?(\d\d)\b(?! ?[-–/] ?\d)")
_PLAIN = re.compile(r" (?:in|for|during|quarter(?: of)?) 20(\d\d)\b(?![-–/]\d)")
_REACH = 80  # characters around a fiscal year's name, in which its end may be given


def year_label(content: Content, year: int, month: int) -> tuple[int, bool]:
    """For the year that ends in that month of that year, and whether that is sure or only its likeliest label."""
    if month > 6:
        return year, True
    fiscal = list(_FISCAL.finditer(content.plain))
    near = "\n".join(content.text[max(found.start() - _REACH, 0) : found.end() + _REACH] for found in fiscal)
    offsets = Counter(
        int(found["label"] or found["label2"]) - (end - timedelta(days=14)).year
        for found in _LABELLED.finditer(near)
        if (end := day_of(found["end"] or found["end2"])) and month_closed_by(end) == month
    )
    if offsets:
        return year + offsets.most_common(1)[0][0], True
    if month > 3:
        return year, True
    # A report speaks of its own year more than of the year before, and far more than of the next.
    named = Counter(2000 + int(found[1]) for found in fiscal)
    if month < 3 and named[year] + named[year - 1] < 10:  # Nine months of a year to March lie in the year before.
        named.update(2000 + int(digits) for digits in _PLAIN.findall(content.plain))
    if named[year] + named[year - 1] < (3 if month == 3 else 1):
        return year, False
    return year - (named[year - 1] > 1.5 * named[year]), False
