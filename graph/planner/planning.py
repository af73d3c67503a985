"""Read a request into a plan, with no language model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial

from finance.companies import Company
from finance.errors import BadInput
from finance.language import Language, language_of
from finance.periods import FiscalCalendar, Period, PeriodMention
from finance.sources import StoredFact
from finance.spans import blanked, touches
from graph.plan import Plan
from graph.planner.choices import choices_of_company, choices_of_line
from graph.planner.comments import revised
from graph.runs import Brief
from language.companies import subjects_of
from language.followups import standing_alone
from language.markets import market_queries
from language.parser import language_of_request, parse_request
from language.parses import Ask, Parse
from language.periods import completed, named, periods_of
from language.picks import picks_in
from language.queries import Translation, Unlinked, say
from language.tables import TableAsk, by_of, link_table
from query import Gap, Lack, Operation, Query, periods_held
from query.figures import Evidence
from query.lookup import say as say_of_library
from query.search.pointers import passage_of
from query.tables import TableQuery
from review.requests import LONGEST_REQUEST
from storage.shelf import Shelf

_MOST_QUERIES = 240
_ROWS_AROUND = 3


def plan(brief: Brief, shelf: Shelf, heeds: Callable[[Ask], bool] = lambda ask: True) -> Plan:
    """`heeds` leaves out what a framework has taken on."""
    if max(map(len, (brief.question, *brief.comments))) > LONGEST_REQUEST:
        raise BadInput(say("too_long", language_of(brief.question), most=LONGEST_REQUEST))
    language = language_of_request(brief.question, shelf.companies.find(brief.question))
    if not shelf.source_ids:
        empty = Gap(lack=Lack.LIBRARY, text=say_of_library("library", language))
        return Plan(language=language, question=brief.question, gaps=(empty,))
    question = standing_alone(brief.question, brief.earlier, shelf)
    planned = _plan(question, shelf, language, brief.picks, heeds)
    for comment in brief.comments:
        planned = revised(planned, comment, shelf, partial(_added, so_far=planned, shelf=shelf, brief=brief))
    return planned


def _plan(
    question: str, shelf: Shelf, language: Language, picks: Mapping[int, dict[str, Query]], heeds: Callable[[Ask], bool]
) -> Plan:
    text, picked = picks_in(question)
    files = tuple(source.name for source in shelf.sources() if "." in source.name and source.name in text)
    for name in files:
        text = text.replace(name, " " * len(name))
    parse = replace(parse_request(text, shelf), language=language)
    if choices := choices_of_company(parse, question):
        return Plan(language=language, question=question, choices=choices)
    as_of = _known_by(parse)
    if files or as_of:
        shelf = shelf.narrowed(names=files or shelf.access.names, as_of=as_of or shelf.access.as_of)
    companies, gaps = subjects_of(parse, shelf)
    parse, filings = _with_filings(parse, companies, shelf)
    asks = [ask for ask in parse.asks if heeds(ask)]
    chosen = {id: picks.get(id, {}) | picked for id in (0, *(company.id or 0 for company in companies))}
    done = _answered(
        asks, parse, question, companies, gaps, chosen, shelf.narrowed(names=filings) if filings else shelf
    )
    calendar = companies[0].calendar if companies else FiscalCalendar()
    asked = [one for one in parse.periods if any(one in ask.periods for ask in parse.asks)]
    asked = asked if parse.asks else [one for one in parse.periods if not touches(one, parse.spans.get("known", ()))]
    return done.model_copy(
        update={
            "periods": tuple(named(completed(asked), calendar)),
            "single": len(done.queries) + len(done.markets) == 1 and not (done.tables or done.searches or done.gaps),
            "comparison": len(companies) > 1,
            "ranking": len(companies) > 1 and parse.says("rank"),
            "chart": parse.says("chart", "bar", "line"),
            "as_of": as_of,
            "sources": files + filings,
        }
    )


def _added(asks: Sequence[Ask], parse: Parse, so_far: Plan, shelf: Shelf, brief: Brief) -> Plan:
    """What a comment asks for, with the plan's companies and periods where it names none."""
    companies, gaps = subjects_of(parse, shelf, so_far.companies)
    periods = tuple(PeriodMention(year=period.fiscal_year, part=period.part) for period in so_far.periods)
    asks = [replace(ask, periods=ask.periods or periods) for ask in asks]
    names = " ".join(company.called(so_far.language) for company in companies if not parse.companies)
    years = " ".join(str(period.fiscal_year) for period in so_far.periods[-1:] if not parse.periods)
    question = " ".join(filter(None, (names, years, blanked(parse.text, *parse.spans.get("chat", ())).strip())))
    return _answered(asks, replace(parse, language=so_far.language), question, companies, gaps, brief.picks, shelf)


def _answered(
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
    markets, tables, searches, unlinked = [], [], [], []
    for ask in asks:
        if priced := market_queries(ask, parse, shelf):
            markets += priced
            continue
        if ask.says("breakdown") and (linked := _tables(ask, parse, _subjects(ask, companies, absent), shelf)):
            tables += linked
            continue
        in_words = not ask.says("figure")
        if in_words and not ask.says("setting", "strategy", "skip"):
            searches.append(question if len(asks) == 1 else _search_for(ask, parse, companies))
        if in_words and not (ask.says("why") and ask.measure.key):
            continue
        for company in _subjects(ask, companies, absent):
            translation = Translation(parse, shelf, company, picks.get((company and company.id) or 0, {}))
            try:
                own = _background(ask, translation) if in_words else translation.queries(ask)
            except Unlinked as error:
                unlinked += [error] * (not in_words)
            else:
                queries = _added_up(queries, own) if ask.says("plus") and not ask.other else queries + own
    if not asks and not parse.asks and parse.says("request", "report", "statement"):
        searches.append(question)
    queries = list({query.model_dump_json(): query for query in queries}.values())
    if len(queries) > _MOST_QUERIES:
        raise BadInput(say("too_many", parse.language, count=len(queries), most=_MOST_QUERIES))
    strangers = any(not one.candidates for one in parse.companies)
    gaps = [*([] if markets or (searches and not strangers) else absent), *(error.gap for error in unlinked)]
    alone = len(unlinked) == 1 and not (queries or markets or tables or searches)
    near = (_around(error.near, shelf) for error in unlinked if error.near)
    return Plan(
        language=parse.language,
        question=question,
        companies=tuple(companies),
        queries=tuple(queries),
        markets=tuple(dict.fromkeys(markets)),
        tables=tuple(dict.fromkeys(tables)),
        searches=tuple(dict.fromkeys(searches)),
        choices=choices_of_line(unlinked[0], question, parse.language) if alone else (),
        gaps=tuple(gaps),
        near=tuple(dict.fromkeys(near)),
        unused=(*(() if markets else parse.marked("unused")), *_passed_over(parse)),
    )


def _tables(ask: Ask, parse: Parse, companies: Sequence[Company | None], shelf: Shelf) -> list[TableQuery]:
    """One for each company. Where any has none, the passages may still have the parts in words."""
    asks = (
        TableAsk(ask.measure, one, _periods(ask, parse, one, shelf), by_of(ask), "revenue" if by_of(ask) else "")
        for one in companies
    )
    linked = [link_table(one, shelf) for one in asks]
    return list(filter(None, linked)) if all(linked) else []


def _periods(ask: Ask, parse: Parse, company: Company | None, shelf: Shelf) -> tuple[Period, ...]:
    held = partial(periods_held, Query(company=company, metric="revenue"), shelf)
    return tuple(periods_of(ask, parse.text, company.calendar if company else FiscalCalendar(), cache(held)))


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


def _known_by(parse: Parse) -> date | None:
    periods = (FiscalCalendar().resolve(one) for one in parse.periods if touches(one, parse.spans.get("known", ())))
    return next((period.end for period in periods if period), None)


def _with_filings(parse: Parse, companies: Sequence[Company], shelf: Shelf) -> tuple[Parse, tuple[str, ...]]:
    """ "In the FY2018 10-K" names a filing. It is also the period, where there is no other."""
    mentions = tuple(one for one in parse.periods if touches(one, parse.spans.get("filing", ())))
    names = tuple(
        source.name
        for company in companies
        for source in shelf.sources(company)
        for mention in mentions
        if (asked := company.calendar.resolve(mention)) and (own := source.identity.period)
        if company.calendar.closing(asked).key == company.calendar.closing(own).key
    )
    return replace(parse, asks=tuple(replace(ask, periods=ask.periods or mentions) for ask in parse.asks)), names
