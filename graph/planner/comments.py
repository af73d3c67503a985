"""Act on a reviewer's comment: add or drop a period, metric, company or chart, or change the basis."""

import re
from collections.abc import Callable, Sequence

from finance.companies import Company
from finance.periods import SHAPES, FiscalCalendar, Period, PeriodMention
from graph.plan import Plan
from language.parser import parse_request
from language.parses import Ask, Parse
from language.periods import completed, named
from language.queries import basis_of
from query import Operation, Query
from storage.shelf import Shelf

PlanOf = Callable[[Sequence[Ask], Parse], Plan]


def revised(plan: Plan, comment: str, shelf: Shelf, plan_of: PlanOf) -> Plan:
    """Each thing that it asks is acted on alone, and one that changes nothing is reported."""
    parse, before, missed = parse_request(comment, shelf), plan, []
    if parse.says("no_chart"):
        markets = tuple(query.model_copy(update={"picture": None}) for query in plan.markets)
        plan = plan.model_copy(update={"chart": False, "markets": markets})
    elif parse.says("chart", "bar", "line"):
        plan = plan.model_copy(update={"chart": True})
    for ask in sorted(parse.asks, key=lambda ask: ask.says("remove")):
        changed = _removed(plan, ask, parse, plan_of) if ask.says("remove") else _added(plan, ask, parse, plan_of)
        missed += [ask.measure.words] * bool(changed == plan and ask.measure)
        plan = changed
    unheeded = (comment,) if plan == before else (*missed, *parse.marked("unused"), *_passed_over(parse, shelf))
    return plan.model_copy(
        update={"unheeded": plan.unheeded + unheeded, "single": plan.single and len(plan.queries) < 2}
    )


def _passed_over(parse: Parse, shelf: Shelf) -> list[str]:
    """The periods that nothing in it takes, and whole sentences that ask for nothing and are no mere courtesy."""
    taken = [one for ask in parse.asks for one in (*ask.periods, *ask.base)]
    worded = " ".join(one.words for one in parse.measures)
    periods = [parse.text[one.start : one.end] for one in parse.periods if one not in taken]
    sentences = {one.strip() for one in re.split(r"[.!?。！？]", parse.text)}
    remarks = [one for said in parse.marked("chat") if (one := said.strip(" .!?。！？")) in sentences - {""}]
    return [
        *(one for one in periods if one not in worded),
        *(one for one in remarks if not parse_request(one, shelf).says("greeting", "thanks")),
    ]


def _periods(plan: Plan, ask: Ask) -> list[Period]:
    calendar = plan.companies[0].calendar if plan.companies else FiscalCalendar()
    year = [PeriodMention(year=period.fiscal_year) for period in plan.periods[-1:]]
    return named(completed(ask.periods, year), calendar)


def _companies(ask: Ask) -> list[Company]:
    return [one.candidates[0] for one in ask.companies if len(one.candidates) == 1]


def _removed(plan: Plan, ask: Ask, parse: Parse, plan_of: PlanOf) -> Plan:
    lines = {_line(query) for query in plan_of([ask], parse).queries} if ask.measure else set()
    periods = {period.key[:2] for period in _periods(plan, ask)}

    def is_named(query: Query) -> bool:
        tests = (
            (lines, _line(query)),
            (periods, query.period and query.period.key[:2]),
            (_companies(ask), query.company),
        )
        return (
            bool(lines or not ask.measure)
            and any(said for said, _ in tests)
            and all(own in said for said, own in tests if said)
        )

    queries = tuple(query for query in plan.queries if not is_named(query))
    if not queries or queries == plan.queries:
        return plan
    return _with(plan, queries, plan.companies, plan.periods)


def _added(plan: Plan, ask: Ask, parse: Parse, plan_of: PlanOf) -> Plan:
    replaces = parse.says("instead") and not parse.says("remove")
    if ask.measure or ask.says("why"):
        part = plan_of([ask], parse)
        return _with_part(plan.model_copy(update={"queries": ()}) if replaces and part.queries else plan, part)
    queries = [query.model_copy(update=basis_of(ask)) for query in plan.queries]
    companies, periods = _companies(ask), _periods(plan, ask)
    if periods:
        dated = [_moved(query, query.company, period) for query in queries for period in periods if _is_yearly(query)]
        queries = dated if replaces and dated else queries + dated
    if companies:
        theirs = [_moved(query, company, query.period) for query in queries for company in companies if not query.row]
        queries = theirs if replaces and theirs else queries + theirs
    if queries == list(plan.queries) and (plan.queries or not (periods or companies)):
        return plan
    kept = () if replaces and periods else plan.periods
    return _with(plan, tuple(queries), (*plan.companies, *companies), (*kept, *periods))


def _line(query: Query) -> tuple[object, ...]:
    return query.metric, query.segment, query.row, query.expression


def _is_yearly(query: Query) -> bool:
    return query.operation is Operation.LEVEL or not query.over


def _moved(query: Query, company: Company | None, period: Period | None) -> Query:
    def relabelled(one: Period) -> Period:
        moves = company and company != query.company and one.part in SHAPES
        return company.calendar.period(one.fiscal_year, one.part) if company and moves else one

    over = tuple(map(relabelled, query.over))
    return query.model_copy(update={"company": company, "period": period and relabelled(period), "over": over})


def _with_part(plan: Plan, part: Plan) -> Plan:
    merged = _with(plan, plan.queries + part.queries, plan.companies + part.companies, plan.periods)
    searches = tuple(dict.fromkeys(plan.searches + part.searches))
    return merged.model_copy(
        update={"searches": searches, "tables": plan.tables + part.tables, "markets": plan.markets + part.markets}
    )


def _with(plan: Plan, queries: tuple[Query, ...], companies: tuple[Company, ...], periods: tuple[Period, ...]) -> Plan:
    distinct = list({query.model_dump_json(): query for query in queries}.values())
    groups = list(dict.fromkeys((query.company, _line(query), query.operation) for query in distinct))
    distinct.sort(
        key=lambda query: (
            groups.index((query.company, _line(query), query.operation)),
            query.period.end.toordinal() if query.period else 0,
        )
    )
    used = {period.key[:2] for query in distinct for period in (query.period, *query.over) if period}
    kept = {period.key: period for period in periods if not queries or period.key[:2] in used}
    named_companies = tuple(
        one for one in dict.fromkeys(companies) if not queries or one in {w.company for w in queries}
    )
    return plan.model_copy(
        update={
            "queries": tuple(distinct),
            "companies": named_companies,
            "periods": tuple(sorted(kept.values(), key=lambda period: period.end)),
            "comparison": len(named_companies) > 1,
        }
    )
