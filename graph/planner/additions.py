"""Find what a comment asks to have added: a figure, a breakdown, a reason or a passage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from finance.companies import Company
from finance.facts import Basis
from finance.language import Catalogue
from finance.periods import FiscalCalendar, Period, PeriodMention
from finance.printing import show_period
from graph.plan import Plan
from graph.planner.asks import periods_for, plan_asks, tables_for
from graph.planner.naming import (
    breakdown_naming,
    key_of,
    line_of,
    meant,
    mentioned,
    name_of,
    segments_in,
    synonyms_of,
)
from language.comments import sentence_of
from language.companies import subjects_of
from language.names import names_of
from language.parses import Ask, Parse, Wording
from language.periods import completed, named
from language.queries import Translation
from language.search import head_of
from language.tables import by_of
from query import Operation, Query, find
from query.figures import Figure
from query.metrics import metrics_of
from query.tables import TableQuery
from storage.shelf import Shelf

say = Catalogue("graph.planner", "wording.yaml")
_HEADLINES = ("revenue", "net_income_attributable")  # what a comment is about, where the request names no figure
RELATIVE = ("latest_quarter", "latest_year")
SHIFTS = ("qoq", "quarterly", "series", "prior", "vs_prior", "next", "ytd", "single_quarter", "trailing")
_SHOWN = 0.3  # the probability at which a row that may be the one meant is worth showing
_ENOUGH = 0.6  # and at which it needs no passages beside it
_MOST_DIVIDED = 2  # metrics, where a comment does not say which is to be broken down


@dataclass(frozen=True)
class Additions:
    """Reads a comment's asks against a draft, which supplies the company, periods and metric that they leave unsaid."""

    plan: Plan
    parse: Parse
    picks: Mapping[int, dict[str, Query]]
    shelf: Shelf

    def for_ask(self, ask: Ask) -> Plan:
        """What to add. The surest reading that finds something wins, and passages are the last resort."""
        own = meant(ask.measure, self.plan.queries, self.shelf) if ask.says("first", "why") and ask.measure else []
        if ask.says("why"):
            return self._explained(
                ask, own or mentioned(ask.measure, self.plan.queries, self.shelf, self.plan.language)
            )
        if own and not ask.says("breakdown"):
            return Plan(queries=tuple(own))
        if ask.says("words"):
            figures = self.figures(ask, guess=False) or Plan(queries=self._segments(ask))
            return figures.model_copy(update={"wanted": self._words(ask).wanted})
        if ask.says("breakdown") and (by_of(ask) or head_of(ask.measure, self.shelf)):
            return self._named_parts(ask) or self._tables(ask) or self._new_figures(ask) or self._nearest(ask)
        if sure := self._named_parts(ask) or self.figures(ask):  # "Break out China" wants one part.
            return sure
        tables = self._tables(ask) or Plan()
        if tables.tables and ask.says("breakdown"):
            return tables
        return self._nearest(ask).model_copy(update={"tables": tables.tables})

    @property
    def lines(self) -> list[Query]:
        """The draft's figures that the comment keeps, or for a framework's note those that it leads with."""
        removals = (ask.measure for ask in self.parse.asks if ask.measure and ask.says("remove"))
        going = [one for wording in removals for one in meant(wording, self.plan.queries, self.shelf)]
        usual = [
            Query(company=company, metric=key, period=period)
            for company in self.plan.companies
            for key in _HEADLINES
            for period in self.plan.periods[-1:] or [None]
        ]
        return [one for one in self.plan.queries if one.basis is not Basis.FORECAST and one not in going] or usual

    @property
    def _metrics(self) -> list[str]:
        return list(dict.fromkeys(one.metric for one in self.lines if one.metric and not one.segment))

    def dated(self, ask: Ask) -> Ask:
        """With the plan's periods where it names none, and the plan's year where it names only a quarter."""
        own = [PeriodMention(year=one.fiscal_year, part=one.part) for one in self.plan.periods]
        if ask.says("qoq", "quarterly", "series", "prior", "next", "forecast", "single_quarter", "ytd", "trailing"):
            own = own[-1:]
        said = completed(ask.periods, [PeriodMention(year=one.year) for one in own[-1:]])
        return replace(ask, periods=tuple(said or ([] if ask.says(*RELATIVE) else own)))

    def _named_parts(self, ask: Ask) -> Plan | None:
        """The breakdown that has the parts which the words list, as "retail versus wholesale" does."""
        whole = names_of(self.shelf).key_of(ask.measure.words)
        if len(self.plan.companies) != 1 or ask.other or whole or ask.says("forecast"):
            return None
        company, head = self.plan.companies[0], head_of(ask.measure, self.shelf)
        periods = periods_for(self.dated(ask), self.parse, company, self.shelf)
        sentence = sentence_of(ask, self.parse)
        tables = [
            TableQuery(company=company, rows=rows, metric=key, periods=periods)
            for key in ([head] if head else dict.fromkeys(["revenue", *self._metrics[:_MOST_DIVIDED]]))
            if periods and (rows := breakdown_naming(ask.measure, sentence, company, key, periods[-1], self.shelf))
        ]
        return Plan(tables=tuple(tables)) if tables else None

    def figures(self, ask: Ask, guess: bool = True) -> Plan | None:
        """With `guess`, words such as "China" are also tried as a part of the draft's first figure, and of revenue."""
        if not (ask.measure or ask.says("market")):
            return None
        companies, gaps = subjects_of(self.parse, self.shelf, self.plan.companies)
        ask = self.dated(looking_ahead(ask))
        readings = [ask.measure]
        if guess and not (head_of(ask.measure, self.shelf) or ask.other or ask.says("market")):
            readings += [self._of_metric(ask.measure, key) for key in dict.fromkeys([*self._metrics[:1], "revenue"])]
        whole = key_of(ask.other, self.shelf) if ask.says("share") and ask.other else None
        if whole and not head_of(ask.measure, self.shelf) and self._segments(ask):
            readings = [self._of_metric(ask.measure, whole)]  # A segment's share of profit is its own profit's.
        # "Profit by quarter" is about the profit that the draft has.
        key = key_of(ask.measure, self.shelf)
        same = key and ask.says(*SHIFTS, "growth", "change") and not ask.other
        own = [one.metric for one in meant(ask.measure, self.plan.queries, self.shelf) if same and one.metric]
        if key := next(iter(own), key):
            name = metrics_of(self.shelf).name(key, self.plan.language)
            readings.append(Wording(name, name, {key: 1}, True, ask.measure.extents))
        for wording in readings[-1:] if ask.says("words") or own else readings:
            labels = ask.labels - {"setting", "breakdown", "words"} | {"figure"}
            firm = replace(ask, measure=wording, labels=labels, firmness=1)
            part = plan_asks([firm], self.parse, self.parse.text, companies, gaps, self.picks, self.shelf)
            guessed = wording is not ask.measure and not wording.exact
            if guessed and not any(one.segment or one.row or one.inputs for one in part.queries):
                continue  # The words were ignored, and this is the whole company's figure.
            found = (find(one, self.shelf, self.plan.language) for one in reversed(part.queries))
            if part.markets or any(isinstance(one, Figure) for one in found):
                more = self._other_lines_of(part.queries) if len(readings) > 1 and not key else []
                return part.model_copy(update={"queries": (*_parts_behind(part.queries), *part.queries, *more)})
        return None

    def _new_figures(self, ask: Ask) -> Plan | None:
        """The total that the draft already has is no breakdown."""
        found, held = self.figures(ask), set(map(line_of, self.plan.queries))
        return found if found and not held.issuperset(map(line_of, found.queries)) else None

    def _other_lines_of(self, queries: Sequence[Query]) -> list[Query]:
        """A segment that is named with no metric gets each of the draft's first figures that it has."""
        others = []
        for query in (one for one in queries if one.operation is Operation.LEVEL):
            cell = self.shelf.fact(query.row) if query.row else None
            segment, own = (cell.fact.segment, cell.fact.item) if cell else (query.segment, query.metric)
            keys = [key for key in self._metrics[:_MOST_DIVIDED] if segment and own and key != own]
            others += [query.model_copy(update={"row": None, "metric": key, "segment": segment}) for key in keys]
        return self.held(others)

    def _segments(self, ask: Ask) -> tuple[Query, ...]:
        """The revenue of each segment, region or product whose name is in the words, as in "exposure to Brazil"."""
        queries = []
        for company in () if ask.says("forecast") or head_of(ask.measure, self.shelf) else self.plan.companies:
            periods = periods_for(self.dated(ask), self.parse, company, self.shelf)
            rows = segments_in(ask.measure, company, periods[-1], self.shelf) if periods else []
            queries += [Query(company=company, row=row, period=period) for row in rows for period in periods]
        return tuple(self.held(queries))

    def _nearest(self, ask: Ask) -> Plan:
        """Passages, and the likeliest row. It is shown under its own label, so the reviewer can judge it."""
        queries: list[Query] = []
        dated = self.dated(replace(ask, labels=ask.labels & {"figure", "level", "adjusted"} | {"level"}))
        for company in self.plan.companies if ask.measure and ask.says("figure") and not ask.says("forecast") else ():
            translation = Translation(self.parse, self.shelf, company, self.picks.get(company.id or 0, {}))
            others = (replace(dated, measure=one) for one in synonyms_of(ask.measure, self.shelf))
            links = filter(None, (translation.links(one).best for one in (dated, *others)))
            if (best := max(links, key=lambda one: one.probability, default=None)) and best.probability >= _SHOWN:
                queries += self.held(translation.queries(dated, best))
        if queries and all(one.understood >= _ENOUGH for one in queries):
            return Plan(queries=self._segments(ask) or tuple(queries))
        return self._words(ask).model_copy(update={"queries": self._segments(ask) or tuple(queries)})

    def _of_metric(self, wording: Wording, key: str) -> Wording:
        language = self.plan.language
        words = say("narrowed", language, words=wording.words, metric=metrics_of(self.shelf).name(key, language))
        return Wording(words, words, {"": 0.9, key: 0.1}, extents=wording.extents)

    def _tables(self, ask: Ask) -> Plan | None:
        """Where it names only the parts, each of the draft's first figures that has them is divided."""
        ask, tables = self.dated(ask), list[TableQuery]()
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
        return Plan(wanted=self.questions("outlook" if ask.says("forecast") else "words", [words], ask))

    def _explained(self, ask: Ask, own: Sequence[Query]) -> Plan:
        """With nothing named, the draft's first figure and its last."""
        lines = own or ([] if ask.measure else [*self.lines[:1], *self.lines[-1:]])
        names = [name_of(one, self.shelf, self.plan.language) for one in lines] or [ask.measure.words]
        return Plan(wanted=self.questions("why", dict.fromkeys(names), ask))

    def questions(self, kind: str, subjects: Iterable[str], ask: Ask) -> tuple[str, ...]:
        language, companies = self.plan.language, companies_of(ask) or self.plan.companies
        periods = self.periods(ask) or [one.year_earlier(-(kind == "outlook")) for one in self.plan.periods]
        period = show_period(periods[-1], language, dates=False) if periods else say("latest", language)
        return tuple(
            say(kind, language, company=company.called(language), words=words, period=period)
            for company in companies
            for words in filter(None, subjects)
        )

    def periods(self, ask: Ask) -> list[Period]:
        calendar = self.plan.companies[0].calendar if self.plan.companies else FiscalCalendar()
        return named(self.dated(ask).periods, calendar) if ask.periods else []

    def held(self, queries: Iterable[Query]) -> list[Query]:
        return [one for one in queries if isinstance(find(one, self.shelf, self.plan.language), Figure)]


def looking_ahead(ask: Ask) -> Ask:
    """A forecast with no period is for the year after the draft's."""
    return replace(ask, labels=ask.labels | {"next"}) if ask.says("forecast") and not ask.periods else ask


def companies_of(ask: Ask) -> list[Company]:
    return [one.candidates[0] for one in ask.companies if len(one.candidates) == 1]


def _parts_behind(queries: Sequence[Query]) -> Iterable[Query]:
    """A share that a reviewer asks for comes with its amount."""
    for query in queries:
        if query.operation is Operation.SHARE:
            yield query.model_copy(update={"operation": Operation.LEVEL})
        elif query.expression.startswith("percent") and (part := query.inputs.get("a")):
            yield part.model_copy(update={"period": query.period})
