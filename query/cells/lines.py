"""A line: the facts that say one thing for different periods, as a table's row does under one heading."""

import re
from functools import lru_cache

from finance.facts import Basis, Fact, Form
from finance.labels import reduce_label
from finance.period_text import find_periods
from finance.sources import StoredFact
from finance.spans import without
from finance.units import CURRENCY_WORD, read_unit
from query.cells.labels import marks_of

_FOOTNOTE = re.compile(r"\(\w\)|[®™*]")
_YEAR = re.compile(r"\d{4}")
_BEFORE_A_DATE = re.compile(r"(?:\b(?:as|of|at|on|for|the|from|to|during)\s+)+$", re.I)
_UNIT = re.compile(
    rf"[(（][^()（）]*[)）]|\([^()]*\bexcept\b(?: per)?(?: share)?"
    rf"|(?:\bin )?\b\w+s of (?:{CURRENCY_WORD})|[单單]位[:：]\S+",
    re.I,
)
_NEIGHBOURING = 2  # tables: last year's half of a note is often printed as a table of its own


def row_name(fact: Fact) -> str:
    """The label without the figure's own date. A year in which something falls due stays."""
    return _undated(fact.label, fact.period.fiscal_year, fact.period.end.year) or fact.label


def column_name(fact: Fact) -> str:
    """What the column's header says besides the figure's period and unit: "Level 2", "Domestic"."""
    if fact.form is not Form.TABLE:
        return ""
    return _column(fact.column, fact.period.fiscal_year, fact.period.end.year)


def section_name(fact: Fact) -> str:
    """Without the headings that only give the date: "At December 31, 2024"."""
    return _section(fact.section, fact.period.fiscal_year, fact.period.end.year)


def line_key(fact: Fact) -> tuple[object, ...]:
    """Equal for the cells of one line, and for a like-named line of any other table."""
    names = (row_name(fact), section_name(fact).rpartition(">")[2], column_name(fact), fact.segment or "")
    kind = (fact.form, fact.scope, fact.measure, fact.aspect, fact.basis is Basis.FORECAST)
    return *map(reduce_label, names), *kind, fact.quantity.unit.dimension


def in_one_place(one: StoredFact, other: StoredFact) -> bool:
    """In one row of one table, or in one sentence."""
    first, second = one.fact, other.fact
    if one.source.fingerprint != other.source.fingerprint or first.form is not second.form:
        return False
    if first.form is Form.TABLE:
        return (first.table, first.row) == (second.table, second.row)
    return first.quote == second.quote if first.form is Form.PROSE else first.label == second.label


def continues(cell: StoredFact, other: StoredFact) -> bool:
    """Whether the other is the same line. Across tables, the titles must agree too: every table has a "Total"."""
    first, second = cell.fact, other.fact
    if line_key(first) != line_key(second):
        return False
    if first.form is Form.PROSE:
        return in_one_place(cell, other)
    if first.statement or second.statement or first.form is Form.TAG:
        return first.statement is second.statement
    near = cell.source == other.source and abs((first.table or 0) - (second.table or 0)) <= _NEIGHBOURING
    return near or _title(first) == _title(second)


def _title(fact: Fact) -> str:
    return reduce_label(without(fact.title, find_periods(fact.title)))


@lru_cache(maxsize=1 << 16)
def _undated(text: str, *years: int) -> str:
    mentions = find_periods(text) if _YEAR.search(text) or not text.isascii() else []
    own = [one for one in mentions if one.day or one.year in (None, *years)]
    return " ".join(_FOOTNOTE.sub("", without(text, own)).split()).strip(" ,:：-–—")


@lru_cache(maxsize=1 << 14)
def _section(section: str, *years: int) -> str:
    headings = (_undated(heading, *years) for heading in section.split(" > "))
    return " > ".join(heading for heading in headings if _narrows(heading.split()))


@lru_cache(maxsize=1 << 14)
def _column(header: str, *years: int) -> str:
    own = [one for one in find_periods(header) if one.day or one.year in (None, *years)]
    for one in reversed(own):
        header = f"{_BEFORE_A_DATE.sub('', header[: one.start])} {header[one.end :]}"
    header = _UNIT.sub(lambda found: " " if read_unit(found[0]).scale else found[0], header)
    words = _FOOTNOTE.sub("", header).split()
    words = [word for word in words if any(map(str.isalnum, word)) and not read_unit(f"({word})")]
    return " ".join(words).strip(" ,:：") if _narrows(words) else ""


def _narrows(words: list[str]) -> bool:
    return any("dating" not in marks_of(word) for word in words)
