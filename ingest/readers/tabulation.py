"""From cells as a file lays them out, with spacers, spans and detached symbols, to a table as a reader sees it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from finance.facts import Place
from ingest.document import Cell, Row, Table, Text

_OPENER = re.compile(r"(?:(?:US|HK|NT|[ACS])?[$€£¥￥]|RMB)?\s?\(?")
_CLOSER = re.compile(r"\)?\s?(?:%|％|x|pts?\.?|ppts?|bps?)?\s?\)?")
_AMOUNT = re.compile(r"(?:[A-Z]{0,3}[$€£¥￥]|RMB)?\s?[(+−-]?\s?\$?[\d.,]*\d[\d.,]*\s?\)?|\$?[—–-]+")
_YEAR = re.compile(r"(?:19|20)\d\d")
_LIST_MARK = re.compile(r"[•·●▪◦○■*†‡o-]+|\(?(?:\d{1,2}|[a-z])[.)]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200c\u2060\ufeff]")


@dataclass(frozen=True, slots=True)
class Span:
    """A cell, and the first and last of the layout's columns that it covers."""

    text: str
    first: int
    last: int
    place: Place
    indent: float = 0


def squeezed(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def tabulate(layout: Iterable[Sequence[Span]], place: Place) -> list[Text | Table]:
    """One table; or paragraphs, where the grid only arranges text."""
    rows = [spans for row in layout if (spans := _attached(row))]
    columns = _columns(rows)
    if len(rows) < 2 or len(columns) < 2 or all(len(row) <= 2 and _LIST_MARK.fullmatch(row[0].text) for row in rows):
        return [Text(" ".join(span.text for span in row), row[0].place) for row in rows]
    table = []
    for index, row in enumerate(rows):
        cells = tuple(
            Cell(span.text, span.place) if (span := column.get(index)) else Cell("", row[0].place) for column in columns
        )
        table.append(Row(cells, row[0].indent + 10 * row[0].first if cells[0].text else 0))
    return [Table(tuple(table), place)]


def _attached(row: Sequence[Span]) -> list[Span]:
    """Without its empty cells, and with "$", ")" and "%" joined to their numbers."""
    spans: list[Span] = []
    for span in row:
        if not (text := squeezed(span.text)):
            continue
        last = spans[-1] if spans else None
        if last and _OPENER.fullmatch(last.text) and _AMOUNT.fullmatch(text):
            spans[-1] = replace(span, text=last.text + text, first=last.first)
        elif last and _CLOSER.fullmatch(text) and _AMOUNT.fullmatch(last.text) and not _YEAR.fullmatch(last.text):
            spans[-1] = replace(last, text=last.text + " " * text[0].isalpha() + text, last=span.last)
        else:
            spans.append(span if text == span.text else replace(span, text=text))
    return spans


def _columns(rows: Sequence[Sequence[Span]]) -> list[dict[int, Span]]:
    """The fewest columns that give each cell one of its own, as cells by row."""
    points: list[int] = []
    for last, first in sorted({(span.last, span.first) for row in rows for span in row}):
        if not points or first > points[-1]:
            points.append(last)
    stacks: list[dict[int, Span]] = [{} for _ in points]
    for index, row in enumerate(rows):
        for span in row:
            for stack in stacks[bisect_left(points, span.first) : bisect_right(points, span.last)]:
                stack[index] = span
    columns: list[dict[int, Span]] = []
    for column in stacks:
        fits = columns and all(columns[-1].get(index, span) is span for index, span in column.items())
        # Indented labels belong with the labels, but the heading of an empty column does not.
        if fits and (len(columns) > 1 or any(_is_figure(rows[index][-1].text) for index in column)):
            columns[-1] |= column
        else:
            columns.append(column)
    return columns


def _is_figure(text: str) -> bool:
    return bool(_AMOUNT.match(text)) and not _YEAR.match(text)
