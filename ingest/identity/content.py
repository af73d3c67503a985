"""A document as lines of text, and the cues that are looked for in them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, cast

from finance.language import HAN, packaged_yaml
from finance.names import simplified
from finance.units import half_width
from ingest.dating import dates_in_digits
from ingest.document import Document, Table, Text

CUES = cast(dict[str, Any], packaged_yaml("ingest.identity", "cues.yaml"))

_TITLE_LINES, _LONGEST_TITLE, _HEAD = 14, 170, 4000
_HEADER_ROWS = 4
_SEC_COVER = re.compile(
    r"securities and exchange commission(?s:.{0,200}?)\b(?:form\s+(\d{1,2}) ?[-‐‑–] ?([a-z](?:/a)?)|schedule\s+14a)"
)
_EXHIBIT = re.compile(r"^(?:exhibit |ex-)99(?:\.\d+)?$", re.M)
_END_OF_6K_COVER = re.compile(r"(?:form 40-f|rule 101\(b\)|12g3-2\(b\)).*")
_LETTERSPACED = re.compile(r"^(?:[\u3400-\u9fff]+\s){2,}[\u3400-\u9fff]+$", re.M)


class Lines:
    """Three spellings of one text, with every character in the same place."""

    def __init__(self, lines: Iterable[str]) -> None:
        tidy = [line if line.isascii() else _joined(line) for line in "\n".join(lines).split("\n")]
        self.printed = "\n".join(tidy)
        self.text = "\n".join(line if line.isascii() else half_width(line) for line in tidy)
        self.plain = plain(self.text)


class Content:
    def __init__(self, document: Document) -> None:
        self.blocks, self.pages = document.blocks, document.pages
        self.body = Lines(line for block in document.blocks for line in _lines(block))
        self.running = Lines(document.margins)
        self.text, self.plain, self.margins = self.body.text, self.body.plain, self.running.text
        self.form, self.start = self._cover()
        self.head = self.text[self.start : self.start + _HEAD]
        self.title = _title(self.head)

    @cached_property
    def enclosure(self) -> str:
        """The opening of what is filed behind the cover of a current report, such as an earnings release."""
        if self.form not in ("8-K", "6-K"):
            return ""
        exhibits = list(_EXHIBIT.finditer(self.plain, self.start))  # The cover may list it before it comes.
        ends = [found.end() for found in exhibits if found[0] == exhibits[0][0]]
        ends = ends or [found.end() for found in _END_OF_6K_COVER.finditer(self.plain, self.start, self.start + _HEAD)]
        return self.text[ends[-1] + 1 : ends[-1] + _HEAD] if ends else ""

    @cached_property
    def headline(self) -> str:
        """The first lines of the content, which in a current report come after its cover."""
        return _title(self.enclosure) or self.title

    @cached_property
    def column_headers(self) -> str:
        return Lines(header for block in self.blocks if isinstance(block, Table) for header in headers_of(block)).text

    def commonest_ending(self, run: str, shortest: int) -> str:
        """Chinese has no spaces, so a name is cut from the run that it ends by how often each ending recurs."""
        counts = {
            size: self.text.count(run[-size:]) + self.margins.count(run[-size:])
            for size in range(shortest, len(run) + 1)
        }
        enough = max(2, counts.get(shortest + 1, 0) / 2)
        return run[-max((size for size, count in counts.items() if count >= enough), default=len(run)) :].lstrip(
            "由于为是属的"
        )

    def as_printed(self, text: str) -> str:
        """Words from `text` or `plain`, in the document's own characters."""
        for lines in (self.body, self.running):
            if (at := lines.plain.find(plain(text))) >= 0 and HAN.search(text):
                return lines.printed[at : at + len(text)].replace("（", "(").replace("）", ")")
        return text

    def _cover(self) -> tuple[str | None, int]:
        """A designed annual report wraps the filing, whose cover then comes pages later, even after a proxy's."""
        covers = [
            (f"{found[1]}-{found[2].upper()}" if found[1] else "DEF 14A", found.start())
            for found in _SEC_COVER.finditer(self.plain)
            if found.start() - self.plain.rfind("\n", 0, found.start()) < 40
        ]
        return next((cover for cover in covers if cover[0] != "DEF 14A"), covers[0] if covers else (None, 0))


def plain(text: str) -> str:
    """In lower case and simplified characters, as the cues are written."""
    text = text.replace("İ", "I").lower()
    if not HAN.search(text):
        return text
    return text.translate({ord(mark): simplified(mark)[0] for mark in set(text) if HAN.match(mark)})


def headers_of(table: Table) -> list[str]:
    """Read downwards, so that "Three Months Ended", "June 30," and "2023" are one line."""
    columns = zip(*(row.cells[1:] for row in table.rows[:_HEADER_ROWS]), strict=False)
    return [" ".join(cell.text for cell in column if cell.text) for column in columns]


def cue(patterns: Iterable[str]) -> re.Pattern[str]:
    return _compiled(tuple(patterns))


def matches(patterns: Iterable[str], plain_text: str) -> Iterator[re.Match[str]]:
    """For whole documents: a pattern that opens with plain letters is found many times faster on its own."""
    return (found for pattern in patterns for found in re.finditer(pattern, plain_text, re.M))


def commonest(found: Iterable[str]) -> str | None:
    return next((value for value, _ in Counter(found).most_common(1)), None)


@cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns) or "(?!)", re.I | re.M)


def _lines(block: Text | Table) -> Iterator[str]:
    if isinstance(block, Text):
        yield block.text
    else:
        yield from ("|".join(dict.fromkeys(cell.text for cell in row.cells if cell.text)) for row in block.rows)


def _joined(line: str) -> str:
    if not HAN.search(line):
        return line
    return dates_in_digits("".join(line.split()) if _LETTERSPACED.fullmatch(line) else line)


def _title(head: str) -> str:
    return "\n".join(line for line in head.split("\n")[:_TITLE_LINES] if len(line) < _LONGEST_TITLE)
