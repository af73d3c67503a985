"""Which of a draft's lines a reviewer's words mean. "The margin" is the one that the draft has."""

from collections.abc import Sequence

from finance.language import Language
from language.coverage import said_in
from language.names import names_of
from language.parses import Wording
from language.search import names_for
from query import Query
from query.metrics import metrics_of
from storage.shelf import Shelf

_LIKELY = 0.1  # the parser's probability that the words are a metric


def line_of(query: Query) -> tuple[object, ...]:
    return query.metric, query.segment, query.row, query.expression, *map(line_of, query.inputs.values())


def name_of(query: Query, shelf: Shelf, language: Language) -> str:
    cell, metrics = shelf.fact(query.row) if query.row else None, metrics_of(shelf)
    if cell:
        return " ".join(dict.fromkeys(filter(None, (cell.fact.segment, cell.fact.label))))
    return f"{query.segment} {metrics.name(query.metric, language)}".strip() if query.metric else query.title


def key_of(wording: Wording, shelf: Shelf) -> str | None:
    key = names_of(shelf).key_of(wording.words) or wording.key
    return key if key and metrics_of(shelf).knows(key) else None


def meant(wording: Wording, queries: Sequence[Query], shelf: Shelf) -> list[Query]:
    """Those of its metric, or of one that stands in for that. Otherwise those whose names have all of its words."""
    metrics, said = metrics_of(shelf), said_in(wording.words)

    def family(key: str | None) -> set[str]:
        item = metrics.item(key)
        return {key, *(metrics.stand_ins(item.key) if item else ())} if key else set()

    def names(query: Query) -> list[str]:
        known = names_for(query.metric, shelf) if query.metric and not query.segment else ()
        return [name_of(query, shelf, "en"), name_of(query, shelf, "zh"), *known]

    key = key_of(wording, shelf)
    tests = (
        lambda query: not query.segment and key and (key in family(query.metric) or query.metric in family(key)),
        lambda query: said and any(said <= said_in(name) for name in names(query)[: 2 if key else None]),
        lambda query: not (query.segment or key) and wording.metrics.get(query.metric or "?", 0) > _LIKELY,
    )
    return next(filter(None, ([query for query in queries if test(query)] for test in tests)), [])


def is_about(wording: Wording, name: str) -> bool:
    said, own = said_in(wording.words), said_in(name)
    return bool(said and own and (own <= said or said <= own))
