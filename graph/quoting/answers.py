"""The passages that answer a question in words, or else the nearest, marked as no answer."""

from dataclasses import dataclass, replace

import numpy as np

from finance.sources import StoredPassage
from graph.answering.passages import FEATURES, Question, candidates, shortlist
from graph.answering.thoughts import is_table
from graph.quoting.sentences import Sentence, distinct
from graph.tasks import Quote, Search
from language.evidence import weights
from language.parser import parse_request
from language.search import passage_query
from query.tables import TableQuery
from query.tables.views import grouped
from storage.shelf import Shelf

ANSWERS = 0.5
"""The probability that some passage answers, under which none is given."""

_ALSO = 0.04  # of the best passage's odds: another that has this much is given too
_LEAD_IN = 300  # characters between a passage and the table that it introduces
_ROOM = 1700  # characters of all the quotations together


@dataclass(frozen=True, slots=True)
class Answer:
    quotes: tuple[Quote, ...] = ()  # best first
    table: TableQuery | None = None

    @property
    def found(self) -> bool:
        return bool(self.table) or any(quote.answers for quote in self.quotes)


def answers(need: Search, shelf: Shelf) -> Answer:
    within = shelf.narrowed(names=need.sources) if need.sources else shelf
    question = question_of(need, within)
    thoughts, evidence = shortlist(question, *candidates(question, within), within)
    odds = np.exp(np.minimum(evidence @ weights("words", FEATURES), 30))
    ranked = [thoughts[at] for at in np.argsort(-odds, kind="stable")]
    chance = float(odds.sum() / (1 + odds.sum()))
    if chance < ANSWERS:
        nearest = [one.quote() for one in ranked if need.asked and not is_table(one)][:1]
        return Answer(tuple(replace(one, answers=False) for one in nearest))
    ranked = ranked[: int((odds >= _ALSO * odds.max()).sum())]
    tabled = (_table_at(one, within) for one in ranked[:2] if need.asked)
    tables = (_rows_of(one, question, chance, within) for one in tabled if one)
    table, quotes = next(filter(None, tables), None), list[Quote]()
    for quote in distinct([one for one in ranked if not is_table(one)], need.most):
        if not quotes or sum(len(one.words) for one in (*quotes, quote)) <= _ROOM:
            quotes.append(quote)
    return Answer(tuple(quotes[:1] if table and is_table(ranked[0]) else quotes), table)


def question_of(need: Search, shelf: Shelf) -> Question:
    return Question.of(parse_request(need.query, shelf), passage_query(need.query, shelf), shelf)


def _table_at(thought: Sentence, shelf: Shelf) -> StoredPassage | None:
    """The table that it is, or that its paragraph leads into."""
    stored = thought.stored
    if stored.passage.is_table:
        return stored if is_table(thought) else None
    rest = stored.passage.text[thought.end - 1 :]
    leads = rest.endswith((":", "：")) and len(rest) < _LEAD_IN
    return next((one for one in shelf.passages_by_id([stored.id + 1] * leads) if one.passage.is_table), None)


def _rows_of(table: StoredPassage, question: Question, chance: float, shelf: Shelf) -> TableQuery | None:
    source, passage = table.source, table.passage
    lines = set(passage.text.splitlines())
    facts = shelf.facts(source.identity.company, source=source.fingerprint, page=passage.place.page)
    cells = [one for one in facts if one.fact.table is not None and one.fact.quote in lines]
    own = max(
        grouped(cells, lambda fact: fact.table), key=lambda cells: len({one.fact.row for one in cells}), default=[]
    )
    rows = tuple(row[0].id for row in grouped(own, lambda fact: fact.row))
    periods = tuple(filter(None, [question.period_in(source)]))
    return TableQuery(company=source.identity.company, rows=rows, periods=periods, understood=chance) if rows else None
