"""Find the passages that answer a question in words.

`candidates` recalls sentences and describes each by features. `shortlist` widens the best to excerpts and reranks them.
`answers` weighs those against the chance that none answers, and then gives only the nearest, marked as no answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from finance.language import HAN
from finance.period_text import find_periods
from finance.periods import SHAPES, Period
from finance.sources import Source, StoredPassage
from graph.answering.excerpts import is_question, is_table, units_of, widened
from graph.quoting.scanning import years_in
from graph.quoting.sentences import Sentence, distinct, length
from graph.tasks import Quote, Search
from language.coverage import Word, coverage, rarest_found, rarest_lacking, said_in, unknown, words_of
from language.evidence import weights
from language.parser import parse_request
from language.parses import Parse
from language.roles import Role, roles_of
from language.search import abbreviations, head_of, names_for, passage_query
from language.topics import topics_of
from query.search.queries import PassageQuery
from query.search.ranking import read
from query.search.recall import is_about, recall
from query.search.scope import LIKELY, periods_asked, settle
from query.tables import TableQuery
from query.tables.views import grouped
from storage.search.terms import terms, without_figures
from storage.shelf import Shelf

ANSWERS = 0.5
"""The probability that some passage answers, under which none is given."""

_ALSO = 0.04  # of the best passage's odds: another that has this much is given too
_LEAD_IN = 300  # characters between a passage and the table that it introduces
_ROOM = 1700  # characters of all the quotations together
RECALL = (
    *("own", "opening", "near", "passage", "other_words", "lacking", "in_order", "merit", "remote", "other_part"),
    *("cause_asked", "result_asked", "cause", "weight", "boilerplate", "question", "guidance_asked", "guidance_past"),
    *("figure", "short", "table", "table_asked", "remark", "earlier_year", "rare"),
)
FEATURES = (
    *RECALL,
    *("reranker", "behind", "chinese", "thought", "thought_lacking"),
    *("own_span", "other_span", "unknown", "unknown_word", "bias"),
)
_PASSAGES, _READ, _PER_PASSAGE = 50, 14, 2
_AMONG = 600  # passages, by which a word's rarity is judged
_OPENING, _HEADING, _ASKED, _TABLE = 70, 80, 400, 500  # characters
_SCALE = 4  # brings log-odds near the other features
_QUARTER = timedelta(days=100)
_TIME_WORDS = frozenset(terms("fiscal year quarter half first second third fourth full end"))

Features = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Answer:
    quotes: tuple[Quote, ...] = ()  # best first
    table: TableQuery | None = None

    @property
    def found(self) -> bool:
        return bool(self.table) or any(quote.answers for quote in self.quotes)


@dataclass(frozen=True)
class Question:
    parse: Parse
    query: PassageQuery
    scope: Mapping[Source, float]
    topic: tuple[Word, ...]
    others: tuple[Word, ...]  # its words besides the topic, the company and the period

    @classmethod
    def of(cls, parse: Parse, query: PassageQuery, shelf: Shelf) -> "Question":
        scope = settle(query, shelf)
        likely = [source for source, penalty in scope.items() if penalty < LIKELY]
        count = cache(lambda term: len(shelf.by_keywords({term: 1}, likely, _AMONG)))
        topic = " ".join(one.words for one in parse.measures) or query.topic
        groups = [*topics_of(shelf).groups_in(query.topic)]
        heads = ((one, key) for one in parse.measures if (key := head_of(one, shelf)))
        groups += [[*names_for(key, shelf), one.words if one.key else ""] for one, key in heads]
        groups += abbreviations(parse.measures)
        named = words_of(topic, groups, count, _AMONG)
        taken = _TIME_WORDS.union(*(word.terms for word in named))
        others = [one for one in words_of(query.topic, groups, count, _AMONG) if taken.isdisjoint(one.terms)]
        return cls(parse, query, scope, named, tuple(others))

    def period_in(self, source: Source) -> Period | None:
        return next(reversed(periods_asked(self.query, source)), None)


def answers(need: Search, shelf: Shelf) -> Answer:
    within = shelf.narrowed(names=need.sources) if need.sources else shelf
    question = question_of(need, within)
    excerpts, evidence = shortlist(question, *candidates(question, within), within)
    odds = np.exp(np.minimum(evidence @ weights("words", FEATURES), 30))
    ranked = [excerpts[at] for at in np.argsort(-odds, kind="stable")]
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


def _table_at(excerpt: Sentence, shelf: Shelf) -> StoredPassage | None:
    """The table that the excerpt is, or that its paragraph introduces."""
    stored = excerpt.stored
    if stored.passage.is_table:
        return stored if is_table(excerpt) else None
    rest = stored.passage.text[excerpt.end - 1 :]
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


def candidates(question: Question, shelf: Shelf) -> tuple[list[Sentence], Features]:
    """The sentences of the passages that keywords and vectors recall, each with what is known for and against it."""
    merit = recall(question.query, question.scope, shelf)
    ranked = sorted(shelf.passages_by_id(merit), key=lambda one: question.scope[one.source] - merit[one.id] / 2)
    passages = [one for one in ranked if is_about(question.query, one)][:_PASSAGES]
    found = [one for stored in passages for one in units_of(stored) if _is_timely(one, question)]
    parts = cache(lambda source: _other_parts(source, question, shelf))
    around = {one.id: said_in(one.passage.heading, one.passage.text, _asked_before(one, shelf)) for one in passages}
    top, rows = max(merit.values(), default=1) or 1, []
    for sentence, roles in zip(found, roles_of([one.remark or one.text for one in found]), strict=True):
        stored = sentence.stored
        values = _of_words(sentence, question, around[stored.id]) | _of_roles(sentence, roles, question.parse)
        period, years = question.period_in(stored.source), years_in(f"{sentence.heading} {sentence.text}")
        place = said_in(sentence.heading, sentence.text[: _OPENING // 2])
        values |= {
            "merit": merit[stored.id] / top,
            "remote": question.scope[stored.source],
            "other_part": any(part <= place for part in parts(stored.source)),
            "earlier_year": bool(period and years and max(years) < min(period.fiscal_year, period.end.year)),
        }
        rows.append([values[name] for name in RECALL])
    return found, np.array(rows, np.float32).reshape(-1, len(RECALL))


def shortlist(
    question: Question, found: Sequence[Sentence], features: Features, shelf: Shelf
) -> tuple[list[Sentence], Features]:
    """The likeliest few widened to excerpts, which the search reranker reads."""
    kept: dict[int, Sentence] = {}
    for at in np.argsort(-features @ weights("words_recall", RECALL), kind="stable")[: 4 * _READ]:
        one = found[at]
        beside = [other for other in kept.values() if other.stored.id == one.stored.id]
        told = any(other.start <= one.start < other.end and is_table(other) == is_table(one) for other in beside)
        if len(kept) < _READ and len(beside) < _PER_PASSAGE and not told and not is_question(one):
            kept[at] = widened(one)
    if not kept:
        return [], np.zeros((0, len(FEATURES)), np.float32)
    excerpts = list(kept.values())
    odds = np.array(read(question.query, [_shown(one) for one in excerpts], shelf)) / _SCALE
    rows = []
    for own, one, at in zip(odds, excerpts, kept, strict=True):
        said, chinese = said_in(one.heading, one.text), bool(HAN.search(one.text))
        spans = set(_spans(found[at], question))
        words = coverage(question.topic, said), rarest_lacking(question.topic, said)
        timing = True in spans, spans == {False}
        rows.append([own, own - odds.max(), own * chinese, *words, *timing, *unknown(question.topic), 1])
    return excerpts, np.hstack([features[list(kept)], np.array(rows, np.float32)])


def _of_words(sentence: Sentence, question: Question, passage: frozenset[str]) -> dict[str, float]:
    text, topic = sentence.text, question.topic
    before = sentence.stored.passage.text[: sentence.start].rpartition("\n")[2][-_ASKED:]
    own, near = said_in(text), said_in(sentence.heading, before, text)
    wanted = [terms(one.words) for one in question.parse.measures]
    pairs = {pair for found in wanted for pair in pairwise(found)}
    said = terms(f"{sentence.heading} {text}") if pairs else []
    return {
        "own": coverage(topic, own),
        "opening": coverage(topic, said_in(text[: _OPENING // (3 if HAN.search(text) else 1)])),
        "near": coverage(topic, near),
        "passage": coverage(topic, passage),
        "other_words": coverage(question.others, near),
        "lacking": rarest_lacking(topic, passage),
        "rare": rarest_found(topic, near, _AMONG),
        "in_order": len(pairs.intersection(pairwise(said))) / len(pairs) if pairs else 0.5,
    }


def _of_roles(sentence: Sentence, roles: Mapping[Role, float], parse: Parse) -> dict[str, float]:
    why, table = parse.says("why"), is_table(sentence)
    roles = dict.fromkeys(roles, 0) if table else roles
    return {
        "cause_asked": why * (roles[Role.cause] - 0.5),
        "result_asked": why * (roles[Role.result] - 0.5),
        "cause": roles[Role.cause],
        "weight": roles[Role.weight],
        "boilerplate": roles[Role.boilerplate],
        "question": roles[Role.question],
        "guidance_asked": parse.says("forecast", "guidance") * roles[Role.guidance],
        "guidance_past": why * roles[Role.guidance],
        "figure": not table and any(sign in sentence.text for sign in ("%", "percent", "illion", "亿", "万")),
        "short": length(sentence.text) < _OPENING,
        "table": table,
        "table_asked": table * (parse.says("breakdown") - why),
        "remark": bool(sentence.remark) and not table,
    }


def _shown(excerpt: Sentence) -> str:
    text = without_figures(excerpt.stored.passage.text)[:_TABLE] if is_table(excerpt) else excerpt.text
    return ": ".join(filter(None, (excerpt.heading[-_HEADING:], excerpt.stored.passage.speaker, text)))


def _asked_before(stored: StoredPassage, shelf: Shelf) -> str:
    """On a call, only the analyst's question may name what an answer is about."""
    before = shelf.passages_by_id([stored.id - 1]) if stored.passage.speaker else []
    texts = (one.passage.text for one in before if one.passage.speaker != stored.passage.speaker)
    return next((text[-_ASKED:] for text in texts if "?" in text or "？" in text), "")


def _other_parts(source: Source, question: Question, shelf: Shelf) -> set[frozenset[str]]:
    """The segments that were not asked about. A segment's reason must not pass for the company's."""
    facts = shelf.facts(source.identity.company, ["revenue"], source=source.fingerprint)
    asked = said_in(question.query.topic)
    names = {said_in(one.fact.segment) for one in facts if one.fact.segment and not one.fact.statement}
    whole_company = said_in("total net revenue sales other 收入")
    return {name for name in names if name - whole_company and asked.isdisjoint(name - whole_company)}


def _is_timely(sentence: Sentence, question: Question) -> bool:
    """Another period's filing answers only where it names the year that was asked about."""
    source = sentence.stored.source
    own, asked = source.identity.period, question.period_in(source)
    named = years_in(sentence.text) if question.parse.says("why") else []
    if asked and named and max(named) < min(asked.fiscal_year, asked.end.year):
        return False  # It gives an earlier year's reason.
    if not (own and asked) or (asked.start or asked.end) - _QUARTER <= own.end <= asked.end + _QUARTER:
        return True
    return not {asked.fiscal_year, asked.end.year}.isdisjoint(years_in(f"{sentence.heading} {sentence.text}"))


def _spans(sentence: Sentence, question: Question) -> Iterator[bool]:
    """For each quarter or longer span that it names, whether that is as long as the one asked about."""
    asked = question.period_in(sentence.stored.source)
    for mention in find_periods(f"{sentence.heading}; {sentence.text[:_ASKED]}") if asked and asked.months else ():
        months = mention.months or (SHAPES[mention.part][1] if mention.part in SHAPES else None)
        if asked and months:
            yield months == asked.months
