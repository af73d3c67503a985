"""Act on a reviewer's comment: add, drop, break down, explain or put first, or change the period or the basis."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from finance.companies import Company
from finance.facts import Basis, Measure
from finance.language import Catalogue
from finance.periods import SHAPES, FiscalCalendar, Period, PeriodMention
from finance.printing import show_period
from graph.plan import Plan
from graph.planner.asks import periods_for, plan_asks, tables_for
from graph.planner.naming import (
    breakdown_naming,
    is_about,
    key_of,
    line_of,
    listed_in,
    meant,
    mentioned,
    name_of,
    segments_in,
    synonyms_of,
    variants,
)
from language.comments import parse_comment
from language.companies import subjects_of
from language.parser import parse_request
from language.parses import Ask, Parse, Wording
from language.periods import completed, named
from language.queries import Translation, basis_of
from language.search import head_of
from language.tables import by_of
from query import Operation, Query, find, forecasts
from query.figures import Figure
from query.metrics import metrics_of
from query.tables import TableQuery
from storage.shelf import Shelf

_say = Catalogue("graph.planner", "wording.yaml")
_HEADLINES = ("revenue", "net_income_attributable")  # what a comment is about, where the request names no figure
_RELATIVE = ("latest_quarter", "latest_year")
_SHIFTS = ("qoq", "quarterly", "series", "prior", "vs_prior", "next", "ytd", "single_quarter", "trailing")
_SHOWN = 0.3  # the probability at which a row that may be the one meant is worth showing
_MOST_DIVIDED = 2  # metrics, where a comment does not say which is to be broken down


def revised(plan: Plan, comment: str, picks: Mapping[int, dict[str, Query]], shelf: Shelf) -> Plan:
    """Each thing that it asks is acted on alone, and one that changes nothing is reported."""
    parse, before, missed = replace(parse_comment(comment, shelf), language=plan.language), plan, []
    if parse.says("no_chart"):
        markets = tuple(query.model_copy(update={"picture": None}) for query in plan.markets)
        plan = plan.model_copy(update={"chart": False, "markets": markets})
    elif parse.says("chart", "bar", "line"):
        plan = plan.model_copy(update={"chart": True})
    asks = (one for ask in parse.asks for one in listed_in(ask, shelf))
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

    What it lacks cannot be removed. In "EPS is beside the point. Give me cash flow instead", what it has is to go.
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
    return replace(ask, labels=ask.labels | {"remove"}) if idle and replaced else ask


def _comparisons(parse: Parse) -> Iterable[Ask]:
    """The earlier periods that an added figure brings are filled in for the other lines too."""
    for ask in parse.asks:
        if ask.measure and not ask.says("remove") and (labels := ask.labels & {"vs_prior", "series"}):
            yield Ask(labels=labels | {"setting", "level"})


def _turn(ask: Ask) -> int:
    """The period is settled before anything is added for it, and what goes stays until its place is filled."""
    if ask.measure or not ask.says("setting"):
        return 4 if ask.says("remove") else 3
    return 1 if ask.says("remove") else 2 if ask.says("forecast", "growth", "change") else 0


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


@dataclass(frozen=True)
class _Revision:
    plan: Plan
    before: Plan  # as it was before the comment
    parse: Parse
    picks: Mapping[int, dict[str, Query]]
    shelf: Shelf

    def following(self, ask: Ask) -> Plan:
        if ask.says("remove"):
            return self._removed(ask)
        if not (ask.measure or ask.says("why", "breakdown", "market")):
            return self._on_another_basis(ask) if ask.says("forecast", "growth", "change") else self._moved(ask)
        own = meant(ask.measure, self.plan.queries, self.shelf) if ask.says("first", "why") and ask.measure else []
        if ask.says("why"):
            own = own or mentioned(ask.measure, self.plan.queries, self.shelf, self.plan.language)
            part = self._explained(ask, own)
        elif own and not ask.says("breakdown"):
            part = Plan(queries=tuple(own))
        elif ask.says("words"):
            part = self._figures(ask, guess=False) or Plan(queries=self._segments(ask))
            part = part.model_copy(update={"wanted": self._words(ask).wanted})
        elif ask.says("breakdown") and (by_of(ask) or head_of(ask.measure, self.shelf)):
            part = self._named_parts(ask) or self._tables(ask) or self._figures(ask) or self._nearest(ask)
        else:  # "Break out China" wants one part.
            part = self._named_parts(ask) or self._figures(ask) or self._tables(ask) or self._nearest(ask)
        return self._with(part, first=ask.says("first"))

    def without_replaced(self) -> Plan:
        """ "Only revenue" replaces every other line. A new line "instead" replaces the one most like it."""
        old, shelf = self.before.queries, self.shelf
        asks = [ask for ask in self.parse.asks if ask.measure and not ask.says("remove")]
        kept = [query for ask in asks for query in meant(ask.measure, old, shelf)]
        lines = set(map(line_of, old))
        added = [one for one in self.plan.queries if line_of(one) not in lines]
        swapped = [
            query
            for ask in asks
            for new in (meant(ask.measure, added, shelf)[:1] if ask.says("instead") else ())
            for query in (meant(ask.measure, old, shelf) if basis_of(ask) else variants(new.metric, old, shelf))
        ]
        narrows = keeps_only(self.parse) and not swapped and (kept or len(lines) == 1)
        gone = lines - set(map(line_of, kept)) if narrows else set(map(line_of, swapped))
        rest = [one for one in self.plan.queries if line_of(one) not in gone]
        return _with_queries(self.plan, rest) if gone else self.plan

    @property
    def _lines(self) -> list[Query]:
        """The draft's figures, or for a framework's note those that it leads with."""
        usual = [
            Query(company=company, metric=key, period=period)
            for company in self.plan.companies
            for key in _HEADLINES
            for period in self.plan.periods[-1:] or [None]
        ]
        return [one for one in self.plan.queries if one.basis is not Basis.FORECAST] or usual

    @property
    def _metrics(self) -> list[str]:
        return list(dict.fromkeys(one.metric for one in self._lines if one.metric and not one.segment))

    def _dated(self, ask: Ask) -> Ask:
        """With the plan's periods where it names none, and the plan's year where it names only a quarter."""
        own = [PeriodMention(year=one.fiscal_year, part=one.part) for one in self.plan.periods]
        if ask.says("qoq", "quarterly", "series", "prior", "next", "forecast", "single_quarter", "ytd", "trailing"):
            own = own[-1:]
        said = completed(ask.periods, [PeriodMention(year=one.year) for one in own[-1:]])
        return replace(ask, periods=tuple(said or ([] if ask.says(*_RELATIVE) else own)))

    def _named_parts(self, ask: Ask) -> Plan | None:
        """The breakdown that has the parts which the words list, as "retail versus wholesale" does."""
        if len(self.plan.companies) != 1 or ask.other or key_of(ask.measure, self.shelf) or ask.says("forecast"):
            return None
        company, head = self.plan.companies[0], head_of(ask.measure, self.shelf)
        periods = periods_for(self._dated(ask), self.parse, company, self.shelf)
        tables = [
            TableQuery(company=company, rows=rows, metric=key, periods=periods)
            for key in ([head] if head else dict.fromkeys(["revenue", *self._metrics[:_MOST_DIVIDED]]))
            if periods and (rows := breakdown_naming(ask.measure, company, key, periods[-1], self.shelf))
        ]
        return Plan(tables=tuple(tables)) if tables else None

    def _figures(self, ask: Ask, guess: bool = True) -> Plan | None:
        """With `guess`, words such as "China" are also tried as a part of the draft's first figure, and of revenue."""
        if not (ask.measure or ask.says("market")):
            return None
        companies, gaps = subjects_of(self.parse, self.shelf, self.plan.companies)
        ask = self._dated(replace(ask, labels=ask.labels | {"next"}) if _looks_ahead(ask) else ask)
        readings = [ask.measure]
        if guess and not (head_of(ask.measure, self.shelf) or ask.other or ask.says("market")):
            readings += [self._of_metric(ask.measure, key) for key in dict.fromkeys([*self._metrics[:1], "revenue"])]
        # "Profit by quarter" is about the profit that the draft has.
        key = key_of(ask.measure, self.shelf)
        same = key and ask.says(*_SHIFTS, "growth", "change") and not ask.other
        own = [one.metric for one in meant(ask.measure, self.plan.queries, self.shelf) if same and one.metric]
        if key := next(iter(own), key):
            name = metrics_of(self.shelf).name(key, self.plan.language)
            readings.append(Wording(name, name, {key: 1}, True, ask.measure.extents))
        for wording in readings[-1:] if ask.says("words") or own else readings:
            labels = ask.labels - {"setting", "breakdown", "words"} | {"figure"}
            firm = replace(ask, measure=wording, labels=labels, firmness=1)
            part = plan_asks([firm], self.parse, self.parse.text, companies, gaps, self.picks, self.shelf)
            found = (find(one, self.shelf, self.plan.language) for one in reversed(part.queries))
            if part.markets or any(isinstance(one, Figure) for one in found):
                more = self._other_lines_of(part.queries) if len(readings) > 1 and not key else []
                return part.model_copy(update={"queries": (*_parts_behind(part.queries), *part.queries, *more)})
        return None

    def _other_lines_of(self, queries: Sequence[Query]) -> list[Query]:
        """A segment that is named with no metric gets each of the draft's first figures that it has."""
        others = []
        for query in (one for one in queries if one.operation is Operation.LEVEL):
            cell = self.shelf.fact(query.row) if query.row else None
            segment, own = (cell.fact.segment, cell.fact.item) if cell else (query.segment, query.metric)
            keys = [key for key in self._metrics[:_MOST_DIVIDED] if segment and own and key != own]
            others += [query.model_copy(update={"row": None, "metric": key, "segment": segment}) for key in keys]
        return self._held(others)

    def _segments(self, ask: Ask) -> tuple[Query, ...]:
        """The revenue of each segment, region or product whose name is in the words, as in "exposure to Brazil"."""
        queries = []
        for company in () if ask.says("forecast") or head_of(ask.measure, self.shelf) else self.plan.companies:
            periods = periods_for(self._dated(ask), self.parse, company, self.shelf)
            rows = segments_in(ask.measure, company, periods[-1], self.shelf) if periods else []
            queries += [Query(company=company, row=row, period=period) for row in rows for period in periods]
        return tuple(self._held(queries))

    def _nearest(self, ask: Ask) -> Plan:
        """Passages, and the likeliest row. It is shown under its own label, so the reviewer can judge it."""
        queries: list[Query] = []
        dated = self._dated(replace(ask, labels=ask.labels & {"figure", "level", "adjusted"} | {"level"}))
        for company in self.plan.companies if ask.measure and ask.says("figure") and not ask.says("forecast") else ():
            translation = Translation(self.parse, self.shelf, company, self.picks.get(company.id or 0, {}))
            others = (replace(dated, measure=one) for one in synonyms_of(ask.measure, self.shelf))
            links = filter(None, (translation.links(one).best for one in (dated, *others)))
            if (best := max(links, key=lambda one: one.probability, default=None)) and best.probability >= _SHOWN:
                queries += self._held(translation.queries(dated, best))
        return self._words(ask).model_copy(update={"queries": self._segments(ask) or tuple(queries)})

    def _of_metric(self, wording: Wording, key: str) -> Wording:
        language = self.plan.language
        words = _say("narrowed", language, words=wording.words, metric=metrics_of(self.shelf).name(key, language))
        return Wording(words, words, {"": 0.9, key: 0.1}, extents=wording.extents)

    def _tables(self, ask: Ask) -> Plan | None:
        """Where it names only the parts, each of the draft's first figures that has them is divided."""
        ask, tables = self._dated(ask), list[TableQuery]()
        unsaid = not head_of(ask.measure, self.shelf) and (by_of(ask) or not ask.measure)
        for key in self._metrics[:_MOST_DIVIDED] if unsaid else ():
            found = tables_for(ask, self.parse, self.plan.companies, self.shelf, key)
            tables += [one for one in found if one.metric == key]
        tables = tables or tables_for(ask, self.parse, self.plan.companies, self.shelf)
        return Plan(tables=tuple(tables)) if tables else None

    def _words(self, ask: Ask) -> Plan:
        """A filing may have a metric's full name and not its initials."""
        key = key_of(ask.measure, self.shelf) if ask.measure.words.isupper() else None
        words = metrics_of(self.shelf).name(key, self.plan.language) if key else ask.measure.words
        return Plan(wanted=self._questions("outlook" if ask.says("forecast") else "words", [words], ask))

    def _explained(self, ask: Ask, own: Sequence[Query]) -> Plan:
        """With nothing named, the draft's first figure and its last."""
        lines = own or ([] if ask.measure else [*self._lines[:1], *self._lines[-1:]])
        names = [name_of(one, self.shelf, self.plan.language) for one in lines] or [ask.measure.words]
        return Plan(wanted=self._questions("why", dict.fromkeys(names), ask))

    def _questions(self, kind: str, subjects: Iterable[str], ask: Ask) -> tuple[str, ...]:
        language, companies = self.plan.language, _companies(ask) or self.plan.companies
        periods = self._periods(ask) or [one.year_earlier(-(kind == "outlook")) for one in self.plan.periods]
        period = show_period(periods[-1], language, dates=False) if periods else _say("latest", language)
        return tuple(
            _say(kind, language, company=company.called(language), words=words, period=period)
            for company in companies
            for words in filter(None, subjects)
        )

    def _periods(self, ask: Ask) -> list[Period]:
        calendar = self.plan.companies[0].calendar if self.plan.companies else FiscalCalendar()
        return named(self._dated(ask).periods, calendar) if ask.periods else []

    def _with(self, part: Plan, first: bool) -> Plan:
        plan = self.plan
        queries = part.queries + plan.queries if first else plan.queries + part.queries
        merged = _with_queries(plan, queries, plan.companies + part.companies)
        lists = {name: getattr(plan, name) + getattr(part, name) for name in ("tables", "wanted", "markets")}
        lists["leading"] = (*part.tables, *part.wanted) * first + plan.leading
        return merged.model_copy(update={name: tuple(dict.fromkeys(own)) for name, own in lists.items()})

    def _removed(self, ask: Ask) -> Plan:
        plan, companies = self.plan, _companies(ask)
        earlier = plan.periods[:-1] if ask.says("prior", "vs_prior") else plan.periods[:-1][: ask.says("opening")]
        periods = {one.key[:2] for one in self._periods(ask) or earlier}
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
        part = None if key_of(ask.measure, self.shelf) else self._figures(ask)
        return list(part.queries) if part else []

    def _moved(self, ask: Ask) -> Plan:
        """To other periods, companies or definitions, beside the old ones or in their place."""
        plan, settings = self.plan, [one for one in self.parse.asks if not (one.measure or one.says("forecast"))]
        replaces = any(one.says("instead") for one in settings)
        queries = [one.model_copy(update=basis_of(ask)) for one in plan.queries]
        if ask.says("adjusted", "constant_currency") and not replaces:
            queries = [*plan.queries, *self._held(queries)]
        periods: Sequence[Period] = ()
        if ask.periods or ask.says(*_RELATIVE, *_SHIFTS):
            periods = self._new_periods(ask)
        # Quarters beside a year, or in a framework's note, are no new period for the rest of the draft.
        beside = ask.says("qoq", "quarterly") and not replaces
        beside = beside and not (plan.queries and {one.months for one in (*plan.periods, *periods)} == {3})
        lines = [one for one in (queries or self._lines * beside) if one.operation is Operation.LEVEL or not one.over]
        if dated := [_relabelled(one, one.company, period) for one in lines for period in periods]:
            queries = dated if replaces else [*queries, *(self._held(dated) if beside else dated)]
        companies = _companies(ask)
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
        if ask.says("prior") and not ask.periods:
            ask = replace(ask, periods=tuple(PeriodMention(year=one.fiscal_year, part=one.part) for one in own[:1]))
        periods = periods_for(self._dated(ask), self.parse, next(iter(self.plan.companies), None), self.shelf)
        return [one for one in periods if not (own and ask.says("since") and one.end > own[-1].end)]

    def _on_another_basis(self, ask: Ask) -> Plan:
        """The draft's own lines as growth, or as guided. Words stand in where no such figure is stored."""
        language, lines = self.plan.language, list({line_of(one): one for one in self._lines}.values())
        if ask.says("forecast"):
            ahead = self._dated(replace(ask, labels=ask.labels | {"next"}) if _looks_ahead(ask) else ask)
            period = periods_for(ahead, self.parse, next(iter(self.plan.companies), None), self.shelf)[-1:]
            update: dict[str, object] = {"basis": Basis.FORECAST, "period": next(iter(period), None)}
            guided = [one.model_copy(update=update) for one in lines]
            held = tuple(one for one in guided if forecasts(one, self.shelf, language))
            names = [name_of(one, self.shelf, language) for one in lines[:1]]
            return self._with(Plan(queries=held, wanted=() if held else self._questions("outlook", names, ask)), False)
        if basis_of(ask).get("measure", Measure.STATUTORY) is not Measure.STATUTORY:
            update = basis_of(ask) | {"operation": Operation.GROWTH}
            held = tuple(self._held(one.model_copy(update=update) for one in lines[:1]))
            wanted = () if held else self._questions("words", [_say(str(update["measure"]), language)], ask)
            return self._with(Plan(queries=held, wanted=wanted), False)
        return self._moved(
            replace(ask, labels=ask.labels - {"growth", "change"} | {"qoq" if ask.says("qoq") else "vs_prior"})
        )

    def _held(self, queries: Iterable[Query]) -> list[Query]:
        return [one for one in queries if isinstance(find(one, self.shelf, self.plan.language), Figure)]


def _looks_ahead(ask: Ask) -> bool:
    return ask.says("forecast") and not ask.periods


def _companies(ask: Ask) -> list[Company]:
    return [one.candidates[0] for one in ask.companies if len(one.candidates) == 1]


def _parts_behind(queries: Sequence[Query]) -> Iterable[Query]:
    """A share that a reviewer asks for comes with its amount."""
    for query in queries:
        if query.operation is Operation.SHARE:
            yield query.model_copy(update={"operation": Operation.LEVEL})
        elif query.expression.startswith("percent") and (part := query.inputs.get("a")):
            yield part.model_copy(update={"period": query.period})


def _relabelled(query: Query, company: Company | None, period: Period | None) -> Query:
    def relabelled(one: Period) -> Period:
        moves = company and company != query.company and one.part in SHAPES
        return company.calendar.period(one.fiscal_year, one.part) if company and moves else one

    over = tuple(map(relabelled, query.over))
    return query.model_copy(update={"company": company, "period": period and relabelled(period), "over": over})


def _with_queries(plan: Plan, queries: Sequence[Query], companies: Sequence[Company] = ()) -> Plan:
    """Line by line and oldest first, and without the periods and companies that no query has any longer."""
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
