"""Markdown with tables, and plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token

from finance.facts import Place
from ingest.document import Document, Table, Text
from ingest.readers.plain import paragraphs, plain_blocks
from ingest.readers.tabulation import Span, tabulate
from ingest.readers.transcripts import with_speakers

_TABLE_RULE = re.compile(r"^[ |:]*-{3,}[ :]*\|[ |:-]*$", re.M)
_MARKUP = re.compile(r"<br\s*/?>|<sup>[^<]*</sup>|</?(?:b|i|u|em|strong|sub)>", re.I)


def parse_text(text: str) -> Document:
    return parse_markdown(text) if _TABLE_RULE.search(text) else Document(with_speakers(plain_blocks(text)))


def parse_markdown(text: str) -> Document:
    return Document(with_speakers(list(_blocks(iter(_parser().parse(text))))))


@cache
def _parser() -> MarkdownIt:
    # In a report, indented text is not code, and a line that starts "2019." is not a list.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "list", "reference"])


def _blocks(tokens: Iterator[Token]) -> Iterator[Text | Table]:
    for token in tokens:
        if token.map is None:
            continue
        first, last = token.map[0] + 1, token.map[1]
        if token.type == "table_open":
            inside = list(takewhile(lambda inner: inner.type != "table_close", tokens))
            yield from tabulate(_rows(inside), Place(lines=(first, last)))
        elif token.type in ("paragraph_open", "heading_open"):
            found = paragraphs(list(enumerate(_plain(next(tokens)).split("\n"), first)))
            yield from (replace(text, heading=True) if token.type == "heading_open" else text for text in found)
        elif token.type == "fence":
            yield from plain_blocks("\n" * first + token.content)


def _rows(tokens: Sequence[Token]) -> list[list[Span]]:
    rows: list[list[Span]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and token.map:
            text, column, line = _plain(token), len(rows[-1]), token.map[0] + 1
            rows[-1].append(Span(text, column, column, Place(lines=(line, line)), len(text) - len(text.lstrip())))
    return rows


def _plain(inline: Token) -> str:
    parts = ("\n" if child.type.endswith("break") else child.content for child in inline.children or ())
    return _MARKUP.sub(" ", "".join(parts))
