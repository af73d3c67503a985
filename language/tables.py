"""Links words to a table. The search reranker and the linker read them beside each, and none may be chosen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import log

import numpy as np
from numpy.typing import NDArray

from finance.companies import Company
from finance.labels import in_simplified
from finance.periods import Period
from finance.sources import FILINGS, StoredFact
from language.coverage import coverage, rarest_lacking, said_in, unknown, words_of
from language.descriptions import Description
from language.evidence import weights
from language.linker import scores
from language.models import model_language
from language.parser import parse_request
from language.parses import Ask, Wording
from language.search import head_of, names_for
from language.topics import topics_of
from query.metrics import metric_of, metrics_of
from query.tables import By, TableQuery, breakdowns
from query.tables.views import View, filings_for, views_of
from storage.shelf import Shelf

LIKELY = 0.4
"""The probability that a table needs to be given as an answer."""

RECALL = (
    *(
        "lacking",
        "unknown",
        "in_title",
        "in_header",
        "in_rows",
        "covered",
        "in_block",
        "of_metric",
        "other_metric",
        "has_metric",
    ),
    *("kind", "other_kind", "adds_up", "parts", "statement", "size", "later_source", "second_hand", "two_rows"),
)
FEATURES = (*RECALL, "reranker", "linker", "bias")
_READ = 12  # tables
_LONGEST = 420  # characters of one that the models read; a Chinese one counts as two
_SCALE = 4  # brings log-odds near the other features


@dataclass(frozen=True, slots=True)
class TableAsk:
    wording: Wording
    company: Company | None
    periods: tuple[Period, ...] = ()
    by: By | None = None
    metric: str = ""  # what is divided, if the words name only the parts


def ask_for(
    words: str, company: Company | None, periods: tuple[Period, ...], shelf: Shelf, by: By | None = None
) -> TableAsk:
    """For a caller that has only the words that name a table left to read."""
    parse = parse_request(words, shelf)
    wording = Wording(words, words, next(iter(parse.measures), Wording()).metrics)
    by = by or next(map(by_of, parse.asks), None)
    return TableAsk(wording, company, periods, by, "revenue" if by else "")


def by_of(ask: Ask) -> By | None:
    return next((kind for kind in By if ask.says(kind)), None)


def link_table(ask: TableAsk, shelf: Shelf) -> TableQuery | None:
    views, evidence = shortlist(ask, *candidates(ask, shelf), shelf)
    if not views:
        return None
    odds = np.exp(np.minimum(evidence @ weights("table", FEATURES), 30))
    best = views[odds.argmax()]
    # The same numbers are printed in several places, and each block is also part of its table.
    chance = sum(one for view, one in zip(views, odds, strict=True) if _overlaps(view, best)) / (1 + odds.sum())
    if chance < LIKELY:
        return None
    rows = tuple(one.id for one in best.rows)
    return TableQuery(
        company=ask.company, rows=rows, metric=best.metric, by=ask.by, periods=ask.periods, understood=float(chance)
    )


def candidates(ask: TableAsk, shelf: Shelf) -> tuple[list[View], NDArray[np.float32]]:
    """The period's tables, each with what its words and its kind say for it."""
    period = ask.periods[-1] if ask.periods else None
    metric, filings = _metric(ask, shelf), filings_for(ask.company, period, shelf)
    views = [view for source in filings for view in views_of(source, shelf) if not period or view.has(period)]
    whole = period or next((one.identity.period for one in filings), None)
    sums = breakdowns(ask.company, metric, whole, filings, shelf) if ask.company and metric and whole else []
    known = [_ids(view.cells) for view in views if view.metric]
    views += [View(one.cells, metric) for one in sums if not any(_ids(one.cells) <= ids for ids in known)]
    fields = [_fields(view, shelf) for view in views]
    counts = Counter(word for own in fields for word in frozenset().union(*own))
    words = _words(ask, shelf)
    key = head_of(ask.wording, shelf) or ask.metric
    groups = [*topics_of(shelf).groups_in(words), *([names_for(key, shelf)] if key else [])]
    asked = words_of(words, groups, counts.__getitem__, len(views))
    share = partial(coverage, asked)
    rows = []
    for view, (title, block, header, labels) in zip(views, fields, strict=True):
        source = view.cells[0].source
        values = {
            "in_title": share(title),
            "in_block": share(block),
            "in_header": share(header),
            "in_rows": share(labels),
            "covered": share(title | block | header | labels),
            "lacking": rarest_lacking(asked, title | block | header | labels),
            "unknown": unknown(asked)[1],
            "of_metric": bool(metric) and view.metric == metric,
            "other_metric": bool(view.metric) and view.metric != metric,
            "has_metric": any(one.fact.item == metric for one in view.cells),
            "kind": ask.by in view.kinds,
            "other_kind": bool(ask.by and view.kinds) and ask.by not in view.kinds,
            "adds_up": any(_ids(one.cells) <= _ids(view.cells) for one in sums),
            "parts": any(one.fact.segment for one in view.cells),
            "statement": view.cells[0].fact.statement is not None,
            "size": log(len(view.rows)) / 3,
            "two_rows": len(view.rows) == 2,
            "later_source": filings.index(source) > 0,
            "second_hand": source.identity.kind not in FILINGS,
        }
        rows.append([values[name] for name in RECALL])
    return views, np.array(rows, np.float32).reshape(-1, len(RECALL))


def shortlist(
    ask: TableAsk, views: Sequence[View], features: NDArray[np.float32], shelf: Shelf
) -> tuple[list[View], NDArray[np.float32]]:
    """The likeliest few, each with a row of all that is known for and against it."""
    kept = np.argsort(-features @ weights("table_recall", RECALL), kind="stable")[:_READ]
    texts, words = [_described(views[at], shelf) for at in kept], _words(ask, shelf)
    if not texts:
        return [], np.zeros((0, len(FEATURES)), np.float32)
    lines = [Description(names, after=rest) for names, _, rest in (text.partition(" | ") for text in texts)]
    read = [shelf.rerank(words, texts), scores(words, lines, shelf)]
    return [views[at] for at in kept], np.column_stack([features[kept], np.array(read).T / _SCALE, np.ones(len(kept))])


def _metric(ask: TableAsk, shelf: Shelf) -> str:
    item = metrics_of(shelf).item(head_of(ask.wording, shelf) or ask.metric)
    return item.key if item else ""


def _words(ask: TableAsk, shelf: Shelf) -> str:
    words = ask.wording.words
    unsaid = ask.metric and not head_of(ask.wording, shelf)
    return f"{metrics_of(shelf).name(ask.metric, model_language(words))} {words}" if unsaid else words


def _name(view: View, shelf: Shelf) -> str:
    language = model_language(view.title, *view.labels)
    return metrics_of(shelf).name(metric_of(view.metric), language) if view.metric else ""


def _fields(view: View, shelf: Shelf) -> tuple[frozenset[str], ...]:
    """The words of its title, of its nearest heading, of its header and of its rows."""
    block = view.sections[0] if len(view.sections) == 1 else " ".join(view.title.split(" — ")[-2:])
    item = metrics_of(shelf).item(view.metric)
    header = [*view.columns, *((*item.names.values(), *item.labels[:6]) if item else ())]
    return tuple(said_in(*one) for one in ([view.title], [block], header, [*view.sections, *view.labels]))


def _described(view: View, shelf: Shelf) -> str:
    room = _LONGEST // (2 if model_language(view.title, *view.labels) == "zh" else 1)
    sections = view.sections[:4]
    parts = (_name(view, shelf), view.title[-room // 2 :], "; ".join(sections), "; ".join(view.columns)[: room // 4])
    return in_simplified(" | ".join(filter(None, (*parts, "; ".join(view.labels))))[:room])


def _ids(cells: Sequence[StoredFact]) -> set[int]:
    return {one.id for one in cells}


def _overlaps(one: View, other: View) -> bool:
    first, second = ({abs(cell.fact.quantity.value) for cell in view.cells} for view in (one, other))
    return 2 * len(first & second) > min(len(first), len(second)) or set(one.labels) == set(other.labels)
