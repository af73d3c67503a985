"""Plain text: paragraphs, headings, and tables set out with tabs or spaces."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from unicodedata import east_asian_width

from finance.facts import Place
from finance.language import HAN
from finance.quantity_text import parse_cell
from ingest.document import Table, Text
from ingest.readers.tabulation import Span, squeezed, tabulate

_BETWEEN_AMOUNTS = r"(?:(?<=\d\))|(?<=,\d{3})) [($]*\d{1,3},\d{3}[\d,.]*\)?(?: |$)"  # one space, in a crowded row
_CELL = re.compile(rf"\S+(?:(?!{_BETWEEN_AMOUNTS}) \S+)*")
_RULE = re.compile(r"[\s=_*+-]{3,}")
_LEADER = re.compile(r"\.{3,}")
_SENTENCE_END = re.compile(r"[.!?:;,。！？：；，][\"”’)]?$")
_NEW_ITEM = re.compile(r"[•*-] |\(?\d{1,2}[.)、]\s?\D|[A-Z][\w .'’-]{0,40}(?:: |--)|\w{1,8}：")
_PAGE_NUMBER = re.compile(r"^ *\d{1,3}(?=[ \n]*\f)", re.M)
_REPORT = re.compile(r"\b(?:annual|interim|half.year) report\b", re.I)
_STATEMENT = re.compile(
    r"(?:(?:condensed|consolidated|group|interim) )*"
    r"(?:statements? of [a-z ,'’()]+|balance sheets?|(?:income|cash flow) statements?)",
    re.I,
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_AMOUNT = re.compile(r"\d[,.]\d")
_HEADER_LINES = 15
_LONGEST_TITLE, _RUNNING = 80, 5  # characters, and pages
_FULL_LINE = 55  # a shorter line was not broken for want of room

Line = tuple[int, str]


def plain_blocks(text: str) -> list[Text | Table]:
    text = _PAGE_NUMBER.sub("", text) if "\f" in text else text
    lines = [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if not _RULE.fullmatch(line)]
    lines = _without_running_titles(lines)
    tabular = _tabular(lines)
    blocks: list[Text | Table] = []
    for is_table, group in groupby(lines, lambda line: line[0] in tabular):
        run = list(group)
        blocks += tabulate(map(_spans, run), Place(lines=(run[0][0], run[-1][0]))) if is_table else paragraphs(run)
    return blocks


def _without_running_titles(lines: list[Line]) -> list[Line]:
    """Text saved from a report repeats its title on each page, even in the middle of a table. Keep only the first."""
    titles: dict[str, list[int]] = {}
    for number, line in lines:
        if _REPORT.search(line) and len(text := squeezed(line)) < _LONGEST_TITLE:
            titles.setdefault(text.strip("0123456789 |"), []).append(number)
    repeats = {number for numbers in titles.values() if len(numbers) >= _RUNNING for number in numbers[1:]}
    return [line for line in lines if line[0] not in repeats]


def paragraphs(lines: list[Line]) -> Iterator[Text]:
    runs: list[list[Line]] = [[]]
    for number, line in lines:
        line = squeezed(line)
        if runs[-1] and not _continues(runs[-1][-1][1], line):
            runs.append([])
        if line:
            runs[-1].append((number, line))
    for run in filter(None, runs):
        text = run[0][1] + "".join(line if HAN.match(line) else f" {line}" for _, line in run[1:])
        yield Text(text, Place(lines=(run[0][0], run[-1][0])), heading=reads_as_heading(text))


def reads_as_heading(text: str) -> bool:
    if _width(text) > 80 or _SENTENCE_END.search(text) or text[0].islower() or text[0] in "(（•*-":
        return False
    return any(map(str.isalpha, text)) and not re.search(r"[$%：]|\d[,.]\d|: |[亿万]元", text)


def _continues(line: str, following: str) -> bool:
    if not following or _NEW_ITEM.match(following):
        return False
    return following[0].islower() or (
        _width(line) >= _FULL_LINE and (len(line) < 130 or not _SENTENCE_END.search(line))
    )


def _tabular(lines: list[Line]) -> set[int]:
    """The numbers of the lines in tables: rows of figures, the headers over them and the headings between."""
    numbers: set[int] = set()
    run: list[tuple[int, list[Span]]] = []
    for at, line in enumerate([*lines, (0, "The end.")]):
        spans = _spans(line)
        is_prose = len(spans) <= 2 and any(
            len(span.text) > 70 or span.text.endswith((".", "。")) for span in spans[-1:]
        )
        if not is_prose and not _opens_statement(lines, at):
            run.append((line[0], spans))
            continue
        figures = [number for number, spans in run if len(spans) > 1 and parse_cell(spans[-1].text)]
        if len(figures) > 1:
            start = next(number for number, spans in run if len(spans) > 1 or (spans and spans[0].first > 0))
            numbers.update(range(start, figures[-1] + 1))
        run = []
    return numbers


def _opens_statement(lines: list[Line], at: int) -> bool:
    """A statement's title over years of its own ends the table before it. Without them it only heads some rows."""
    if not _STATEMENT.fullmatch(lines[at][1].strip()):
        return False
    below = (text for _, text in lines[at + 1 : at + _HEADER_LINES])
    return any(map(_YEAR.search, takewhile(lambda text: not _AMOUNT.search(text), below)))


def _spans(line: Line) -> list[Span]:
    number, text = line
    place = Place(lines=(number, number))
    if "\t" in text:
        return [Span(cell, index, index, place) for index, cell in enumerate(text.split("\t")) if cell.strip()]
    text = _LEADER.sub(lambda dots: " " * len(dots[0]), text)
    spans = [
        Span(cell[0], _width(text[: cell.start()]), _width(text[: cell.end()]) - 1, place)
        for cell in _CELL.finditer(text)
    ]
    if spans and spans[0].first < 12:
        spans[0] = replace(spans[0], first=0, indent=spans[0].first)
    return spans


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(mark) in "WF") for mark in text)
