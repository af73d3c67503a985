"""Which of a draft's lines a reviewer's words mean. "The margin" is the one that the draft has."""

import re
from collections.abc import Sequence
from dataclasses import replace

from finance.companies import Company
from finance.language import Language
from finance.periods import Period
from language.coverage import said_in
from language.names import names_of
from language.parser import parse_request
from language.parses import Ask, Wording
from language.search import names_for
from language.topics import topics_of
from query import Query
from query.metrics import metric_of, metrics_of
from query.tables import Breakdown, breakdowns
from query.tables.parts import is_part
from query.tables.views import filings_for
from storage.search.terms import terms
from storage.shelf import Shelf

_COMMON = {"net", "total", "to", "per", "ratio", "revenue"}  # words of a key that make no two metrics alike
_JOINS = re.compile(r"\band\b|[,&、，和及与]")
_MOST_SYNONYMS = 3
_LIKELY, _SURE = 0.1, 0.8  # the parser's probability that the words are a metric


def line_of(query: Query) -> tuple[object, ...]:
    return query.metric, query.segment, query.row, query.measure, query.expression, *map(line_of, query.inputs.values())


def name_of(query: Query, shelf: Shelf, language: Language) -> str:
    cell, metrics = shelf.fact(query.row) if query.row else None, metrics_of(shelf)
    if cell:
        return " ".join(dict.fromkeys(filter(None, (cell.fact.segment, cell.fact.label))))
    return f"{query.segment} {metrics.name(query.metric, language)}".strip() if query.metric else query.title


def key_of(wording: Wording, shelf: Shelf) -> str | None:
    key = names_of(shelf).key_of(wording.words) or wording.key
    return key if key and metrics_of(shelf).knows(key) else None


def meant(wording: Wording, queries: Sequence[Query], shelf: Shelf) -> list[Query]:
    """The queries for the wording's metric or a stand-in. Otherwise those whose names have all of its words."""
    metrics, said = metrics_of(shelf), said_in(wording.words)

    def family(key: str | None) -> set[str]:
        item = metrics.item(key)
        return {key, *(metrics.stand_ins(item.key) if item else ())} if key else set()

    def metric(query: Query) -> str:
        cell = shelf.fact(query.row) if query.row else None
        return metric_of(cell.fact.item or "") if cell and not cell.fact.segment else query.metric

    def names(query: Query) -> list[str]:
        known = names_for(query.metric, shelf) if query.metric and not query.segment else ()
        return [name_of(query, shelf, "en"), name_of(query, shelf, "zh"), *known]

    key = key_of(wording, shelf)
    tests = (
        lambda query: not query.segment and key and (key in family(metric(query)) or metric(query) in family(key)),
        lambda query: said and any(said <= said_in(name) for name in names(query)[: 2 if key else None]),
        lambda query: not query.segment and wording.metrics.get(metric(query) or "?", 0) > _LIKELY,
    )
    return next(filter(None, ([query for query in queries if test(query)] for test in tests)), [])


def mentioned(wording: Wording, queries: Sequence[Query], shelf: Shelf, language: Language) -> list[Query]:
    """Those whose names have its first word, as "margin slide" has."""
    first = set(terms(wording.words)[:1])
    return [one for one in queries if not (one.segment or one.row) and first & said_in(name_of(one, shelf, language))]


def variants(key: str, queries: Sequence[Query], shelf: Shelf) -> list[Query]:
    """The line that is most like the metric: gross profit for gross margin, or EPS for adjusted EPS."""
    words, inputs = set(key.split("_")), set(metrics_of(shelf).names_behind(key)) - {"revenue"}

    def likeness(query: Query) -> int:
        shared = words.intersection(query.metric.split("_"))
        return 2 * (query.metric in inputs) + len(shared) * bool(shared - _COMMON)

    best = max(queries, key=likeness, default=None)
    return [one for one in queries if best and likeness(best) and line_of(one) == line_of(best)]


def breakdown_naming(
    wording: Wording, sentence: str, company: Company, key: str, period: Period, shelf: Shelf
) -> tuple[int, ...]:
    """The rows of the metric's breakdown in which the words name most parts, and two at least.

    Where they name one part and nothing else, their sentence may name the others.
    """

    def named(breakdown: Breakdown, words: str) -> int:
        said, names = said_in(words), [said_in(part) for part in breakdown.parts]
        own = (name.difference(*(other for other in names if other is not name)) for name in names)
        return sum(not said.isdisjoint(words) for words in own)

    def count(breakdown: Breakdown) -> int:
        own = named(breakdown, wording.words)
        plain = set(terms(wording.words)) <= said_in(*breakdown.parts, *names_for(key, shelf))
        return named(breakdown, sentence) if own == 1 and plain else own

    item = metrics_of(shelf).item(key)
    found = breakdowns(company, item.key, period, filings_for(company, period, shelf), shelf) if item else []
    best = max(found, key=count, default=None)
    return tuple(one.id for one in best.cells) if best and count(best) > 1 else ()


def segments_in(wording: Wording, company: Company, period: Period, shelf: Shelf) -> list[int]:
    """The revenue row of each part of the company whose whole name, less any brackets, is in the words."""
    said, rows = said_in(wording.words), dict[frozenset[str], int]()
    for cell in shelf.facts(company, ["revenue"]):
        if is_part(cell.fact) and cell.fact.period.key == period.key:
            rows.setdefault(said_in(re.split("[(（]", cell.fact.segment or "")[0]), cell.id)
    return [row for name, row in rows.items() if name and name <= said]


def synonyms_of(wording: Wording, shelf: Shelf) -> list[Wording]:
    """The first few other phrases of its topic, in its own language."""
    said, is_english = said_in(wording.words), wording.words.isascii()
    groups = (group for group in topics_of(shelf).groups_in(wording.words) if said in map(said_in, group))
    phrases = [one for group in groups for one in group if one.isascii() == is_english and said_in(one) != said]
    return [Wording(one, one, extents=wording.extents) for one in phrases[:_MOST_SYNONYMS]]


def listed_in(ask: Ask, shelf: Shelf) -> list[Ask]:
    """One ask for each metric, where its words are a list of metrics that the parser took for one."""
    pieces = [one.strip() for one in _JOINS.split(ask.measure.words) if one.strip()]
    if len(pieces) < 2 or ask.other or names_of(shelf).key_of(ask.measure.words):
        return [ask]
    read = [next(iter(parse_request(one, shelf).measures), Wording()) for one in pieces]
    keys = {one.key for one in read if one.key and one.metrics[one.key] > _SURE}
    if len(keys) < len(pieces):
        return [ask]
    return [replace(ask, measure=replace(one, extents=ask.measure.extents)) for one in read]


def is_about(wording: Wording, name: str) -> bool:
    said, own = said_in(wording.words), said_in(name)
    return bool(said and own and (own <= said or said <= own))
