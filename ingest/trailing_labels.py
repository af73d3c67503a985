"""Bilingual accounts that print each row's label in the local language first, and in English after the figures."""

from dataclasses import replace

from finance.language import HAN
from ingest.cues import says
from ingest.document import Document, Row, Table

_FEWEST_LABELS = 4  # English ones in a table, and as many times more than in its first column
_FEWEST_TABLES = 3


def with_english_labels(document: Document) -> Document:
    """Move the English labels to the first column. One table alone may just have a column of remarks."""
    tables = [block for block in document.blocks if isinstance(block, Table) and _ends_in_words(block)]
    if sum(map(_is_english_last, tables)) < _FEWEST_TABLES:
        return document
    turned = {id(table): _turned(table) for table in tables if _english(table, -1) >= _english(table, 0)}
    return replace(document, blocks=[turned.get(id(block), block) for block in document.blocks])


def _ends_in_words(table: Table) -> bool:
    rows = [row for row in table.rows if any(says("figure", cell.text) for cell in row.cells[1:-1])]
    lasts = (row.cells[-1].text for row in rows)
    return 2 * sum(says("words", text) and not HAN.search(text) for text in lasts) > len(rows)


def _english(table: Table, column: int) -> int:
    """How many of a column's cells have a word that English accounts use."""
    return sum(says("money", row.cells[column].text) for row in table.rows)


def _is_english_last(table: Table) -> bool:
    return _english(table, -1) >= _FEWEST_LABELS * max(_english(table, 0), 1)


def _turned(table: Table) -> Table:
    return replace(table, rows=tuple(Row((row.cells[-1], *row.cells[1:-1]), row.indent) for row in table.rows))
