"""Row labels as accounts print them: spaced out, with an account code or a letter, or in two languages."""

import re
from collections.abc import Sequence

from finance.language import HAN
from ingest.cues import says
from ingest.document import Row

_SPACED_OUT = re.compile(rf"(?<={HAN.pattern})(?<!\S\S) (?={HAN.pattern})")
_ENGLISH_FIRST = re.compile(rf"(.*?[A-Za-z]{{3}}.*?)\s*([－（「]*{HAN.pattern}.*)")
_CHINESE_FIRST = re.compile(rf"([^A-Za-z]*{HAN.pattern}[^A-Za-z(]*?)\s*(\(?[A-Za-z]{{3}}[^\u3400-\u9fff]*)")


def closed_up(text: str) -> str:
    """Without the spaces in a spaced-out Chinese word, such as "合 计"."""
    return _SPACED_OUT.sub("", " ".join(text.split()))


def unlettered(label: str) -> str:
    """Without the letter that a cash flow statement gives each total so as to add them up as "A+B+C"."""
    return re.sub(r" [ABC]$", "", label)


def has_codes(rows: Sequence[Row]) -> bool:
    """Statements in Taiwan print each account's code before its label."""
    coded = [row for row in rows if says("account_code", row.cells[0].text)]
    return 2 * sum(bool(HAN.search(cell.text)) for row in coded for cell in row.cells[1:2]) > len(rows)


def is_bilingual(rows: Sequence[Row]) -> bool:
    labels = [" ".join(cell.text for cell in row.cells[:2] if says("words", cell.text)) for row in rows]
    both = [english for english, chinese in map(split_languages, labels) if chinese and not english.isupper()]
    return sum(" " in english for english in both) * 3 > len(rows)


def split_languages(label: str) -> tuple[str, str]:
    """The English and the Chinese of "Loss before tax除稅前虧損". A label in one language is given first."""
    if found := _CHINESE_FIRST.fullmatch(label):
        return found[2], found[1]
    found = _ENGLISH_FIRST.fullmatch(label)
    return (found[1], found[2]) if found and not HAN.search(found[1]) else (label, "")
