"""Read a request into a plan, with no language model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from finance.companies import Company
from finance.errors import BadInput
from finance.language import Language, language_of
from finance.periods import FiscalCalendar
from finance.spans import touches
from graph.plan import Plan
from graph.planner.asks import plan_asks
from graph.planner.choices import choices_of_company
from graph.planner.comments import revised
from graph.runs import Brief
from language.companies import subjects_of
from language.followups import standing_alone
from language.parser import language_of_request, parse_request
from language.parses import Ask, Parse
from language.periods import completed, named
from language.picks import picks_in
from language.queries import say
from query import Gap, Lack, Query
from query.lookup import say as say_of_library
from review.requests import LONGEST_REQUEST
from storage.shelf import Shelf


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
        planned = revised(planned, comment, brief.picks, shelf)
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
    done = plan_asks(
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
