"""A document as lines of text, and the cues that are looked for in them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, cast

from finance.language import packaged_yaml
from finance.units import half_width
from ingest.document import Document, Table, Text
from ingest.numerals import dates_in_digits

CUES = cast(dict[str, Any], packaged_yaml("ingest.identity", "cues.yaml"))

_TITLE_LINES, _LONGEST_TITLE, _HEAD = 14, 170, 4000
_HEADER_ROWS = 4
_LONG = 60  # pages
_SEC_COVER = re.compile(
    r"SECURITIES AND EXCHANGE COMMISSION(?s:.{0,200}?)\bFORM\s+(\d{1,2}) ?[-‐‑–] ?([A-Z](?:/A)?)", re.I
)
_EXHIBIT = re.compile(r"^Exhibit 99(?:\.\d)?$", re.I | re.M)
_LETTERSPACED = re.compile(r"^(?:[\u3400-\u9fff] ){2,}[\u3400-\u9fff]$", re.M)


class Wording:
    def __init__(self, document: Document) -> None:
        self._blocks = document.blocks
        self.text = _tidy("\n".join(line for block in document.blocks for line in _lines(block)))
        self.margins = _tidy("\n".join(document.margins))
        # A glossy annual report wraps the filing, whose cover then comes pages later.
        cover = _SEC_COVER.search(self.text)
        starts_line = cover and cover.start() - self.text.rfind("\n", 0, cover.start()) < 40
        self.form = f"{cover[1]}-{cover[2].upper()}" if cover and starts_line else None
        start = cover.start() if cover and starts_line else 0
        self.head = self.text[start : start + _HEAD]
        self.title = "\n".join(line for line in self.head.split("\n")[:_TITLE_LINES] if len(line) < _LONGEST_TITLE)
        if not self.form and (document.pages or 0) > _LONG:  # its cover may be a picture, and its header its title
            self.title += "".join(f"\n{line}" for line in self.margins.split("\n")[:3])

    @cached_property
    def release(self) -> str | None:
        """From the headline on, an earnings release that is filed behind the cover of a current report."""
        if self.form not in ("8-K", "6-K") or not (exhibit := _EXHIBIT.search(self.text)):
            return None
        titles = (title for rule in CUES["kinds"] if rule["kind"] == "earnings_release" for title in rule["title"])
        headline = cue(titles).search(self.text, exhibit.end(), exhibit.end() + 1000)
        return self.text[self.text.rfind("\n", 0, headline.start()) + 1 :] if headline else None

    @cached_property
    def column_headers(self) -> str:
        """Read downwards, so that "Three Months Ended", "June 30," and "2023" are one line."""
        tables = (block.rows[:_HEADER_ROWS] for block in self._blocks if isinstance(block, Table))
        columns = (column for rows in tables for column in zip(*(row.cells[1:] for row in rows), strict=False))
        return _tidy("\n".join(" ".join(cell.text for cell in column if cell.text) for column in columns))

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


def cue(patterns: Iterable[str]) -> re.Pattern[str]:
    return _compiled(tuple(patterns))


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


def _tidy(text: str) -> str:
    if text.isascii():
        return text
    text = "\n".join(line if line.isascii() else half_width(line) for line in text.split("\n"))
    return dates_in_digits(_LETTERSPACED.sub(lambda line: line[0].replace(" ", ""), text))
