"""Change a plan as a reviewer's comment asks: add, drop, replace, or move to another period or basis.

language/comments.py reads the comment, naming.py matches its words to the draft's lines, and additions.py finds what
is new. Order, length and a note's sections are left to graph/outlining/revising.py.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from finance.companies import Company
from finance.facts import Basis, Measure
from finance.periods import SHAPES, Period, PeriodMention
from graph.plan import Plan
from graph.planner.additions import RELATIVE, SHIFTS, Additions, companies_of, looking_ahead, say
from graph.planner.asks import periods_for
from graph.planner.naming import (
    is_about,
    key_of,
    line_of,
    listed_in,
    meant,
    name_of,
    variants,
)
from language.comments import parse_comment
from language.parser import parse_request
from language.parses import Ask, Parse, Wording
from language.queries import basis_of
from language.tables import by_of
from query import Operation, Query, forecasts
from storage.shelf import Shelf

_MAY_GO = 0.1  # the parser's probability of `remove`, for what the draft already has


def revised(plan: Plan, comment: str, picks: Mapping[int, dict[str, Query]], shelf: Shelf) -> Plan:
    """Act on each ask in turn, and report those that change nothing."""
    parse, before, missed = replace(parse_comment(comment, shelf), language=plan.language), plan, []
    if parse.says("no_chart"):
        markets = tuple(query.model_copy(update={"picture": None}) for query in plan.markets)
        plan = plan.model_copy(update={"chart": False, "markets": markets})
    elif parse.says("chart", "bar", "line"):
        plan = plan.model_copy(update={"chart": True})
    asks = (one for ask in parse.asks for one in (listed_in(ask, shelf) if ask.says("remove") else [ask]))
    parse = replace(parse, asks=tuple(_as_meant(ask, parse, plan, shelf) for ask in asks))
    for ask in sorted((*parse.asks, *_comparisons(parse)), key=_turn):
        changed = _Revision(plan, before, parse, picks, shelf).following(ask)
        missed += [ask.measure.words] * bool(changed == plan and ask.measure)
        plan = changed
    if not any(ask.measure and ask.says("remove") for ask in parse.asks) or keeps_only(parse):
        plan = _Revision(plan, before, parse, picks, shelf).without_replaced()
    if not (plan.queries or plan.tables or plan.wanted or plan.searches or plan.markets) and before.queries:
        plan = before
    unheeded = (comment,) if plan == before else (*missed, *parse.marked("unused"), *_passed_over(parse, shelf))
    single = plan.single and len(plan.queries) == 1 and not (plan.tables or plan.wanted)
    dropped = {*before.dropped, *(one.metric for one in before.queries)} - {one.metric for one in plan.queries}
    return plan.model_copy(
        update={"unheeded": plan.unheeded + unheeded, "single": single, "dropped": tuple(sorted(dropped))}
    )


def keeps_only(parse: Parse) -> bool:
    """Whether the figures that it names replace all the others, and not only a period or one that it drops."""
    named_ones = [ask for ask in parse.asks if ask.measure and not ask.says("remove")]
    swaps = any(ask.says("setting") for ask in parse.asks) or (parse.says("remove") and not parse.says("shorter"))
    swaps = swaps or all(ask.says("adjusted", "constant_currency") for ask in named_ones)
    return all(ask.says("instead") for ask in named_ones) and not swaps


def _as_meant(ask: Ask, parse: Parse, plan: Plan, shelf: Shelf) -> Ask:
    """Settle a doubtful reading by what the draft has.

    What it lacks cannot be removed, and what it has cannot be added. So a faint sign that a line or an earlier period
    is to go is enough, as in "EPS is beside the point. Give me cash flow instead".
    """
    if ask.says("disputed") and ask.measure and plan.queries and not ask.says("words", "breakdown"):
        held = meant(ask.measure, plan.queries, shelf)
        ask = replace(ask, labels=ask.labels - {"disputed", *([] if held else ["remove"])})
    if ask.says("setting") and ask.says("adjusted", "constant_currency") and not ask.measure.key:
        return replace(ask, measure=Wording())  # Its words name the basis, and no figure.
    gone = [one for other in parse.asks if other.says("remove") and not other.measure for one in other.periods]
    ask = replace(ask, periods=tuple(one for one in ask.periods if one not in gone)) if ask.measure else ask
    idle = ask.labels <= {"figure", "level"} and ask.measure and meant(ask.measure, plan.queries, shelf)
    replaced = any(one.measure and one.says("instead") for one in parse.asks)
    goes = idle and (replaced or ask.removal > _MAY_GO) and not ask.says("instead")
    if ask.labels <= {"setting", "level"} and ask.periods and not ask.measure and plan.queries:
        said, own = Additions(plan, parse, {}, shelf).periods(ask), [one.key for one in plan.periods]
        earlier = bool(said) and all(one.key in own[:-1] for one in said)
        goes = earlier and (ask.removal > _MAY_GO or (len(own) > 2 and [one.key for one in said] == own[:1]))
    return replace(ask, labels=ask.labels | {"remove"}) if goes else ask


def _replaced_by(ask: Ask, added: Sequence[Query], old: Sequence[Query], shelf: Shelf) -> list[Query]:
    """The old line that the ask's new one replaces: the same figure on another basis, or else the most alike."""
    if measure := basis_of(ask).get("measure"):
        found = any(one.measure is measure for one in added)
        return [one for one in meant(ask.measure, old, shelf) if found and one.measure is not measure]
    new = meant(ask.measure, added, shelf)
    return variants(new[0].metric, old, shelf) if new else []


def _comparisons(parse: Parse) -> Iterable[Ask]:
    """The earlier periods that an added figure brings are filled in for the other lines too."""
    for ask in parse.asks:
        if ask.measure and not ask.says("remove") and (labels := ask.labels & {"vs_prior", "series"}):
            yield Ask(labels=labels | {"setting", "level"})


def _turn(ask: Ask) -> int:
    """The order of work: periods, then additions, then removals, so that the plan is never empty."""
    if ask.measure or not ask.says("setting"):
        return 4 if ask.says("remove") else 3
    return 1 if ask.says("remove") else 2 if ask.says("forecast", "growth", "change") else 0


def _passed_over(parse: Parse, shelf: Shelf) -> list[str]:
    """The periods that no ask uses, and the sentences that ask for nothing and are not thanks or greetings."""
    taken = [one for ask in parse.asks for one in (*ask.periods, *ask.base)]
    worded = " ".join(one.words for one in parse.measures)
    periods = [parse.text[one.start : one.end] for one in parse.periods if one not in taken]
    sentences = {one.strip() for one in re.split(r"[.!?。！？]", parse.text)}
    remarks = [one for said in parse.marked("chat") if (one := said.strip(" .!?。！？")) in sentences - {""}]
    return [
        *(one for one in periods if one not in worded),
        *(one for one in remarks if not parse_request(one, shelf).says("greeting", "thanks")),
    ]


@dataclass(frozen=True)
class _Revision:
    plan: Plan
    before: Plan  # as it was before the comment
    parse: Parse
    picks: Mapping[int, dict[str, Query]]
    shelf: Shelf

    @property
    def _new(self) -> Additions:
        return Additions(self.plan, self.parse, self.picks, self.shelf)

    def following(self, ask: Ask) -> Plan:
        if ask.says("remove"):
            return self._removed(ask)
        if not (ask.measure or ask.says("why", "breakdown", "market")):
            return self._on_another_basis(ask) if ask.says("forecast", "growth", "change") else self._moved(ask)
        return self._with(self._new.for_ask(ask), first=ask.says("first"))

    def without_replaced(self) -> Plan:
        """ "Only revenue" replaces every other line. A new line "instead" replaces the one most like it."""
        old, shelf = self.before.queries, self.shelf
        asks = [ask for ask in self.parse.asks if ask.measure and not ask.says("remove")]
        kept = [query for ask in asks for query in meant(ask.measure, old, shelf)]
        lines = set(map(line_of, old))
        added = [one for one in self.plan.queries if line_of(one) not in lines]
        swapped = [query for ask in asks if ask.says("instead") for query in _replaced_by(ask, added, old, shelf)]
        narrows = keeps_only(self.parse) and not swapped and (kept or len(lines) == 1)
        gone = lines - set(map(line_of, kept)) if narrows else set(map(line_of, swapped))
        rest = [one for one in self.plan.queries if line_of(one) not in gone]
        return _with_queries(self.plan, rest) if gone else self.plan

    def _with(self, part: Plan, first: bool) -> Plan:
        plan = self.plan
        queries = part.queries + plan.queries if first else plan.queries + part.queries
        merged = _with_queries(plan, queries, plan.companies + part.companies)
        lists = {name: getattr(plan, name) + getattr(part, name) for name in ("tables", "wanted", "markets")}
        lists["leading"] = (*part.tables, *part.wanted) * first + plan.leading
        return merged.model_copy(update={name: tuple(dict.fromkeys(own)) for name, own in lists.items()})

    def _removed(self, ask: Ask) -> Plan:
        plan, companies = self.plan, companies_of(ask)
        earlier = plan.periods[:-1] if ask.says("prior", "vs_prior") else plan.periods[:-1][: ask.says("opening")]
        periods = {one.key[:2] for one in self._new.periods(ask) or earlier}
        if ask.says("breakdown") and not (key_of(ask.measure, self.shelf) and not by_of(ask)):
            kept = (one for one in plan.tables if one not in self.before.tables or by_of(ask) not in (None, one.by))
            return plan.model_copy(update={"tables": tuple(kept)})
        lines = set(map(line_of, self._named(ask))) if ask.measure else set()
        if not (lines or (not ask.measure and (periods or companies))):
            wanted = (one for one in plan.wanted if one not in self.before.wanted or not is_about(ask.measure, one))
            return plan.model_copy(update={"wanted": tuple(wanted)})

        def is_named(query: Query) -> bool:
            tests: tuple[tuple[Any, object], ...] = (
                (lines, line_of(query)),
                (periods, query.period and query.period.key[:2]),
                (companies, query.company),
            )
            return all(own in said for said, own in tests if said)

        queries = [query for query in plan.queries if not is_named(query)]
        if not (queries or plan.tables or plan.wanted):
            return plan
        tables = tuple(
            one.model_copy(update={"periods": tuple(it for it in one.periods if lines or it.key[:2] not in periods)})
            for one in plan.tables
        )
        return _with_queries(plan.model_copy(update={"tables": tables}), queries)

    def _named(self, ask: Ask) -> list[Query]:
        """Only what the draft already had: a comment's "cash flow" that goes is not the free cash flow that it adds."""
        if own := meant(ask.measure, self.before.queries, self.shelf):
            measure = basis_of(ask).get("measure")
            return [one for one in own if measure in (None, one.measure)]
        part = None if key_of(ask.measure, self.shelf) else self._new.figures(ask)
        return list(part.queries) if part else []

    def _moved(self, ask: Ask) -> Plan:
        """To other periods, companies or definitions, beside the old ones or in their place."""
        plan, settings = self.plan, [one for one in self.parse.asks if not (one.measure or one.says("forecast"))]
        replaces = any(one.says("instead") for one in settings)
        queries = [one.model_copy(update=basis_of(ask)) for one in plan.queries]
        if ask.says("adjusted", "constant_currency") and not replaces:
            queries = [*plan.queries, *self._new.held(queries)]
        periods: Sequence[Period] = ()
        if ask.periods or ask.says(*RELATIVE, *SHIFTS):
            periods = self._new_periods(ask)
        # Quarters beside a year, or in a framework's note, are no new period for the rest of the draft.
        beside = ask.says("qoq", "quarterly") and not replaces
        beside = beside and not (plan.queries and {one.months for one in (*plan.periods, *periods)} == {3})
        lines = [
            one for one in (queries or self._new.lines * beside) if one.operation is Operation.LEVEL or not one.over
        ]
        if dated := [_relabelled(one, one.company, period) for one in lines for period in periods]:
            queries = dated if replaces else [*queries, *(self._new.held(dated) if beside else dated)]
        companies = companies_of(ask)
        if theirs := [_relabelled(one, other, one.period) for one in queries for other in companies if not one.row]:
            queries = theirs if replaces else queries + theirs
        if queries == list(plan.queries) and (plan.queries or not (periods or companies)):
            return plan
        periods = plan.periods if beside or not periods else (*(() if replaces else plan.periods), *periods)
        moved = _with_queries(plan.model_copy(update={"periods": periods}), queries, (*plan.companies, *companies))
        tables = tuple(one.model_copy(update={"periods": moved.periods}) for one in plan.tables if one.metric)
        return moved.model_copy(update={"tables": (*tables, *(one for one in plan.tables if not one.metric))})

    def _new_periods(self, ask: Ask) -> Sequence[Period]:
        """ "Back to 2019" and "the latest year only" stop at the draft's last period, whatever else is stored."""
        own = self.plan.periods
        if ask.says("latest_year") and len(own) > 1 and not ask.periods and own[-1].months == 12:
            return own[-1:]
        if own and ask.says("qoq", "vs_prior") and any(one.end < own[-1].end for one in self._new.periods(ask)):
            return self._new.periods(ask)  # "Against Q2" names the earlier period itself.
        if ask.says("prior") and not ask.periods:
            ask = replace(ask, periods=tuple(PeriodMention(year=one.fiscal_year, part=one.part) for one in own[:1]))
        periods = periods_for(self._new.dated(ask), self.parse, next(iter(self.plan.companies), None), self.shelf)
        return [one for one in periods if not (own and ask.says("since") and one.end > own[-1].end)]

    def _on_another_basis(self, ask: Ask) -> Plan:
        """The draft's own lines as growth, or as guided. Words stand in where no such figure is stored."""
        language, lines = self.plan.language, list({line_of(one): one for one in self._new.lines}.values())
        if ask.says("forecast"):
            ahead = self._new.dated(looking_ahead(ask))
            period = periods_for(ahead, self.parse, next(iter(self.plan.companies), None), self.shelf)[-1:]
            update: dict[str, object] = {"basis": Basis.FORECAST, "period": next(iter(period), None)}
            guided = [one.model_copy(update=update) for one in lines]
            held = tuple(one for one in guided if forecasts(one, self.shelf, language))
            names = [name_of(one, self.shelf, language) for one in lines[:1]]
            return self._with(
                Plan(queries=held, wanted=() if held else self._new.questions("outlook", names, ask)), False
            )
        if basis_of(ask).get("measure", Measure.STATUTORY) is not Measure.STATUTORY:
            update = basis_of(ask) | {"operation": Operation.GROWTH}
            held = tuple(self._new.held(one.model_copy(update=update) for one in lines[:1]))
            wanted = () if held else self._new.questions("words", [say(str(update["measure"]), language)], ask)
            return self._with(Plan(queries=held, wanted=wanted), False)
        return self._moved(
            replace(ask, labels=ask.labels - {"growth", "change"} | {"qoq" if ask.says("qoq") else "vs_prior"})
        )


def _relabelled(query: Query, company: Company | None, period: Period | None) -> Query:
    def relabelled(one: Period) -> Period:
        moves = company and company != query.company and one.part in SHAPES
        return company.calendar.period(one.fiscal_year, one.part) if company and moves else one

    over = tuple(map(relabelled, query.over))
    return query.model_copy(update={"company": company, "period": period and relabelled(period), "over": over})


def _with_queries(plan: Plan, queries: Sequence[Query], companies: Sequence[Company] = ()) -> Plan:
    """The plan with these queries, by line and oldest first, less the periods and companies that none uses."""
    distinct = list({query.model_copy(update={"understood": 1}).model_dump_json(): query for query in queries}.values())
    groups = list(dict.fromkeys((query.company, line_of(query), query.operation) for query in distinct))
    distinct.sort(
        key=lambda query: (
            groups.index((query.company, line_of(query), query.operation)),
            query.period.end.toordinal() if query.period else 0,
        )
    )
    used = {period.key[:2] for query in distinct for period in (query.period, *query.over) if period}
    prunes = bool(plan.queries and queries)
    kept = {period.key: period for period in plan.periods if not prunes or period.key[:2] in used}
    whose = tuple(
        one for one in dict.fromkeys(companies or plan.companies) if not prunes or one in {w.company for w in queries}
    )
    return plan.model_copy(
        update={
            "queries": tuple(distinct),
            "companies": whose,
            "periods": tuple(sorted(kept.values(), key=lambda period: period.end)),
            "comparison": len(whose) > 1,
        }
    )
