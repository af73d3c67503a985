"""Turn each thing that a request asks into queries, tables or a search."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from finance.companies import Company
from finance.errors import BadInput
from finance.periods import FiscalCalendar, Period
from finance.sources import StoredFact
from finance.spans import blanked
from graph.answering.answers import answers
from graph.plan import Plan
from graph.planner.choices import choices_of_line
from graph.planner.naming import listed_in
from graph.tasks import Search
from language.markets import market_queries
from language.parses import Ask, Parse
from language.periods import periods_of
from language.queries import Translation, Unlinked, say
from language.tables import TableAsk, by_of, link_table
from query import Gap, Operation, Query, periods_held
from query.figures import Evidence
from query.search.pointers import passage_of
from query.tables import TableQuery
from storage.shelf import Shelf

_MOST_QUERIES = 240
_ROWS_AROUND = 3
_SURELY_A_FIGURE = 0.95  # the parser's probability, under which words or a table may have been meant


def plan_asks(
    asks: Sequence[Ask],
    parse: Parse,
    question: str,
    companies: Sequence[Company],
    absent: Sequence[Gap],
    picks: Mapping[int, dict[str, Query]],
    shelf: Shelf,
) -> Plan:
    """`absent` names the companies that are not stored."""
    queries: list[Query] = []
    markets, tables, searches, perhaps, unlinked = [], [], [], [], []
    pending = list(asks)
    for ask in pending:
        search = question if len(asks) == 1 else _search_for(ask, parse, companies)
        unsure = ask.says("figure") and ask.firmness < _SURELY_A_FIGURE and len(companies) == 1
        if priced := market_queries(ask, parse, shelf):
            markets += priced
            continue
        if ask.says("breakdown") and (linked := tables_for(ask, parse, _subjects(ask, companies, absent), shelf)):
            tables += linked
            continue
        in_words = not ask.says("figure")
        searches += [search] * (in_words and not ask.says("setting", "strategy", "skip"))
        if in_words and not (ask.says("why") and ask.measure.key):
            continue
        for company in _subjects(ask, companies, absent):
            translation = Translation(parse, shelf, company, picks.get((company and company.id) or 0, {}))
            try:
                own = _background(ask, translation) if in_words else translation.queries(ask)
            except Unlinked as error:
                pending += (again := _other_readings(ask, unsure, shelf))
                unlinked += [error] * (not (again or in_words))
            else:
                perhaps += [search] * unsure
                queries = _added_up(queries, own) if ask.says("plus") and not ask.other else queries + own
    if not asks and not parse.asks and parse.says("request", "report", "statement"):
        searches.append(question)
    queries = list({query.model_dump_json(): query for query in queries}.values())
    if len(queries) > _MOST_QUERIES:
        raise BadInput(say("too_many", parse.language, count=len(queries), most=_MOST_QUERIES))
    strangers = any(not one.candidates for one in parse.companies)
    gaps = [*([] if markets or (searches and not strangers) else absent), *(error.gap for error in unlinked)]
    alone = len(unlinked) == 1 and not (queries or markets or tables or searches)
    choices = choices_of_line(unlinked[0], question, parse.language) if alone else ()
    near = [_around(error.near, shelf) for error in unlinked if error.near]
    if alone and companies and not choices:  # It may be told in words, though no figure of it is stored.
        near[:0] = [quote.evidence for quote in answers(Search(query=question, most=1), shelf).quotes]
    return Plan(
        language=parse.language,
        question=question,
        companies=tuple(companies),
        queries=tuple(queries),
        markets=tuple(dict.fromkeys(markets)),
        tables=tuple(dict.fromkeys(tables)),
        searches=tuple(dict.fromkeys(searches)),
        perhaps=tuple(dict.fromkeys(perhaps)),
        in_words=all(ask.says("why", "words") and not ask.says("with_level") for ask in asks),
        choices=choices,
        gaps=tuple(gaps),
        near=tuple(dict.fromkeys(near)),
        unused=(*(() if markets else parse.marked("unused")), *_passed_over(parse)),
    )


def tables_for(
    ask: Ask, parse: Parse, companies: Sequence[Company | None], shelf: Shelf, metric: str = ""
) -> list[TableQuery]:
    """One for each company. Where any has none, the passages may still have the parts in words."""
    metric = metric or ("revenue" if by_of(ask) else "")
    asks = (TableAsk(ask.measure, one, periods_for(ask, parse, one, shelf), by_of(ask), metric) for one in companies)
    linked = [link_table(one, shelf) for one in asks]
    return list(filter(None, linked)) if all(linked) else []


def periods_for(ask: Ask, parse: Parse, company: Company | None, shelf: Shelf) -> tuple[Period, ...]:
    held = partial(periods_held, Query(company=company, metric="revenue"), shelf)
    return tuple(periods_of(ask, parse.text, company.calendar if company else FiscalCalendar(), cache(held)))


def _other_readings(ask: Ask, unsure: bool, shelf: Shelf) -> list[Ask]:
    """Words that name no one figure may be a list of several, or a table."""
    if ask.says("figure") and len(listed := listed_in(ask, shelf)) > 1:
        return listed
    return [replace(ask, labels=ask.labels - {"figure"} | {"breakdown"})] * unsure


def _passed_over(parse: Parse) -> list[str]:
    """The stored companies that it names, and of which the parser found nothing asked."""
    if not parse.asks or not all(ask.says("figure", "market") for ask in parse.asks):
        return []
    taken = {it for ask in parse.asks for one in (*ask.companies, ask.rival) if one for it in one.candidates}
    worded = " ".join(one.words for one in parse.measures)
    names = [
        parse.text[one.start : one.end]
        for one in parse.companies
        if taken.isdisjoint(one.candidates) and one.candidates
    ]
    return [name for name in names if name not in worded]


def _around(stored: StoredFact, shelf: Shelf) -> Evidence:
    """Its sentence, or its table's header and the rows near it."""
    passage = passage_of(stored, shelf)
    if not (passage and passage.passage.is_table):
        return Evidence.of_fact(stored)
    header, *rows = passage.passage.text.splitlines()
    at = next((place for place, row in enumerate(rows) if stored.fact.label in row), 0)
    first = max(at - _ROWS_AROUND, 0)
    shown = [header, *["…"] * bool(first), *rows[first : at + _ROWS_AROUND + 1]]
    return Evidence.at(stored.source, passage.passage.place, "\n".join(shown))


def _subjects(ask: Ask, companies: Sequence[Company], absent: Sequence[Gap]) -> Sequence[Company | None]:
    own = [one.candidates[0] for one in ask.companies if one.candidates]
    return list(dict.fromkeys(own)) or companies or ([] if absent else [None])


def _background(ask: Ask, translation: Translation) -> list[Query]:
    """The figures that a question about a cause is about, and how they moved."""
    plain = replace(ask, labels=ask.labels - {"growth", "change", "cagr", "with_level"} | {"level"})
    levels = [one for one in translation.queries(plain) if one.company and periods_held(one, translation.shelf)]
    return [*levels, *(one.model_copy(update={"operation": Operation.CHANGE}) for one in levels[-1:])]


def _added_up(queries: list[Query], more: list[Query]) -> list[Query]:
    """Each of a list's later things is added to the one before, period by period."""
    if len(queries) < len(more):
        return queries + more
    sums = []
    for first, second in zip(queries[len(queries) - len(more) :], more, strict=True):
        level = {"operation": Operation.LEVEL, "over": (), "period": None}
        inputs = {"a": first.model_copy(update=level), "b": second.model_copy(update=level)}
        shared = first.model_dump(include={"operation"}) | {"period": first.period, "over": first.over}
        least = min(first.understood, second.understood)
        sums.append(Query(company=first.company, expression="a + b", inputs=inputs, understood=least, **shared))
    return queries[: len(queries) - len(more)] + sums


def _search_for(ask: Ask, parse: Parse, companies: Sequence[Company]) -> str:
    """The request without the words of its other parts."""
    own = set(ask.measure.extents)
    others = [one for other in parse.asks for one in other.measure.extents if one not in own]
    return " ".join(blanked(parse.text, *others, *parse.spans.get("chat", ())).split())
