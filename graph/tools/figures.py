"""Tools that give figures: stored facts and tables, numbers that extraction missed, and statistics of series."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Literal

from pydantic import Field

from finance.companies import Company
from finance.errors import BadInput
from finance.facts import Basis, Measure, Scope
from finance.periods import SHAPES, FiscalCalendar, Period
from finance.quantities import Dimension
from finance.sentences import sentence_spans
from finance.sources import StoredFact, StoredPassage
from finance.statistics import OF_READINGS, STATISTICS
from finance.units import has_own_scale
from graph.tasks import Forecasts
from graph.tools.built_in import list_forecasts, look_up, measure_prices
from graph.tools.ledger import Ledger, Tool, periods_in
from graph.tools.reading import CompanyName
from graph.tools.text_checks import check_name
from graph.writing.sentences import value_of
from language.parses import Wording
from language.queries import placed, query_named
from language.recall import options_for
from language.search import head_of
from language.tables import TableAsk, ask_for, link_table
from query import Gap, Lack, Operation, Query, find
from query.figures import Evidence, Figure, Pointed
from query.metrics import metrics_of
from query.pointing import is_in_source, numbers_like, quantity_of, squeezed
from query.statistics.queries import MarketQuery, listing_named
from query.tables import TableQuery, table_of
from query.tables.views import filings_for
from review.verifier.support import against_support
from storage.search.terms import terms

Name = Annotated[str, Field(min_length=1, max_length=120, description="What it is, in the request's language")]

_ROWS, _NEAR_ROWS, _NEAR_TABLES = 10, 4, 2
_DAY = timedelta(days=1)
_BASES = {"latest": None, "first_reported": Basis.REPORTED, "forecast": Basis.FORECAST}


class FindRows(Tool):
    """List the stored metrics, table rows and figures in sentences that best match some words, each with its value.
    Call it for anything but a standard metric: a segment, product, operating statistic or line of a note. Check
    each one's headings, since a near match is often another thing."""

    company: CompanyName
    words: str = Field(min_length=1, max_length=200, description="As the filing would label it, in its language")
    period: str = Field("", description='One period, such as "FY2023" or "Q1 FY2024"; empty for the latest')

    def run(self, ledger: Ledger) -> str:
        company = ledger.company(self.company)
        blank = Query(company=company, period=next(reversed(periods_in(self.period, company)), None))
        return "\n".join(_rows(self.words, blank, ledger, _ROWS)) or "No row matches. Try other words, or search."


def _rows(words: str, blank: Query, ledger: Ledger, most: int, valued: bool = False) -> Iterator[str]:
    """With `valued`, only rows that have a figure for the period."""
    for option in options_for(Wording(words, words), "", blank, ledger.shelf, most):
        query, result = option.query, look_up(option.query, ledger.shelf, ledger.language)
        if query.row and (stored := ledger.shelf.fact(query.row)):
            ledger.read.add(stored.source.fingerprint)
        # A metric that no row is filed under must not be called absent beside the row that prints it.
        if (query.row and result.figures) or (not valued and (query.row or result.lack is not Lack.METRIC)):
            key = f"row {query.row}" if query.row else f"metric {query.metric} {query.segment}".strip()
            yield f"{key}: {ledger.tell(result)}"


class RunQuery(Tool):
    """Get a standard metric or ratio, or a row from find_rows, for one or more periods, or its change, growth, sum
    or share. Prefer it to calculate: it handles fiscal calendars, restatements and like-for-like rules."""

    company: CompanyName
    metric: str = Field("", description='A key or name, such as "revenue", "net_income", "capex" or "gross margin"')
    row: int | None = Field(None, description="In place of metric: a row's id from find_rows")
    periods: str = Field("", description='"FY2023", "H1 2024", "FY2021 to FY2023"; empty for the latest')
    operation: Operation = Field(Operation.LEVEL, description="A rate's change is in points. A share is of its total")
    base: str = Field("", description="The period that a change, growth or cagr starts from; empty for a year before")
    segment: str = Field("", description="With metric: a segment, product or region, as it is printed")
    scope: Literal["consolidated", "parent"] = "consolidated"
    basis: Literal["latest", "first_reported", "forecast"] = Field("latest", description="forecast lists each author")
    measure: Measure = Measure.STATUTORY

    def run(self, ledger: Ledger) -> str:
        company, shelf, language = ledger.company(self.company), ledger.shelf, ledger.language
        periods, base = periods_in(self.periods, company), periods_in(self.base, company)[:1]
        asked = {"scope": Scope(self.scope), "basis": _BASES[self.basis], "measure": self.measure}
        blank = Query(company=company, period=periods[-1] if periods else None, **asked)
        if isinstance(level := self._named(blank, ledger), Gap):
            return self._near(blank, ledger) or f"{level.text} Try search."
        if base and not periods:
            raise BadInput("With a base, give periods too.")
        if self.operation in (Operation.SUM, Operation.AVERAGE) or (self.operation is Operation.CAGR and not base):
            queries = [placed(level, self.operation, periods)]
        else:
            queries = [placed(level, self.operation, [*base, period]) for period in periods]
        queries = queries or [placed(level, self.operation, [])]
        if level.basis is Basis.FORECAST and self.operation is Operation.LEVEL:
            return "\n".join(ledger.tell(list_forecasts(Forecasts(query=one), shelf, language)) for one in queries)
        results = [look_up(query, shelf, language) for query in queries]
        lines = list(dict.fromkeys(map(ledger.tell, results)))
        if self.row or results[-1].lack not in (Lack.METRIC, Lack.PERIOD) or not (near := self._near(blank, ledger)):
            return "\n".join(lines)
        return near if all(result.lack is Lack.METRIC for result in results) else "\n".join([*lines, near])

    def _near(self, blank: Query, ledger: Ledger) -> str:
        metrics = metrics_of(ledger.shelf)
        name = metrics.name(self.metric, ledger.language) if metrics.knows(self.metric) else self.metric
        rows = list(_rows(f"{self.segment} {name}".strip(), blank, ledger, _NEAR_ROWS, valued=True))
        said = f'No row is filed as "{name}" for that period. If one of these is it, use its handle or give its `row`:'
        return "\n".join([said, *rows]) if rows else ""

    def _named(self, blank: Query, ledger: Ledger) -> Query | Gap:
        shelf = ledger.shelf
        if self.row:
            stored = shelf.fact(self.row)
            if stored is None or stored.source not in shelf.sources(blank.company):
                raise BadInput(f"{self.company} has no row {self.row}. Take an id from find_rows.")
            return blank.model_copy(update={"row": self.row})
        if not self.metric:
            raise BadInput("Give a metric or a row.")
        if key := ledger.metric(self.metric):
            return blank.model_copy(update={"metric": key, "segment": self.segment})
        return query_named(f"{self.segment} {self.metric}".strip(), blank, shelf, ledger.language)


class PointAt(Tool):
    """Make a figure of a number in a passage or table that you have read. Code reads it from the stored text. Call
    it for each such number that the draft will state or compute with, as a typed number is refused."""

    passage: str = Field(description="Its handle, such as q2")
    number: str = Field(
        max_length=40, description='As printed: "$4.2 billion", "(1,234)". Keep brackets only where they mean minus'
    )
    near: str = Field("", description="Words of its row or sentence, where the passage has the number twice")
    kind: Dimension
    unit: str = Field("", description='The source\'s own words for a table\'s unit: "in millions", "单位：万元", "$"')
    name: Name
    period: str = Field(description='That of its column or sentence: "FY2023", "Q2 2024", "30 June 2024"')
    balance: bool = Field(False, description="It stands at the period's end, and is no flow over it")

    def run(self, ledger: Ledger) -> str:
        stored = ledger.get(self.passage, StoredPassage)
        identity, company = stored.source.identity, stored.source.identity.company
        check_name(self.name, ledger, stored.passage.text)
        periods = periods_in(self.period, company)
        if len(periods) != 1:
            raise BadInput("Give one period.")
        calendar = company.calendar if company else FiscalCalendar()
        period = _as_dated(periods[0], company, ledger) if company else periods[0]
        pointed = Pointed(
            evidence=Evidence.at(stored.source, stored.passage.place, self._line(stored)),
            number=self.number,
            unit_words=self.unit,
            dimension=self.kind,
            currency=identity.currency,
        )
        quantity = quantity_of(pointed)
        if stored.passage.is_table and self.kind is Dimension.MONEY and not (self.unit or has_own_scale(quantity)):
            raise BadInput("An amount in a table needs `unit`: the words that give the table's scale and currency.")
        if not is_in_source(pointed, ledger.shelf):
            raise BadInput(
                f'"{self.unit}" is not the unit printed over that number. Copy the nearest caption\'s words.'
            )
        figure = Figure(
            quantity=quantity,
            company=company.called(ledger.language) if company else "",
            metric=self.name,
            period=calendar.closing(period) if self.balance and period.start else period,
            support=pointed,
        )
        line = ledger.add(_as_stored(figure, stored, ledger) or figure)
        aside = quantity.value > 0 and squeezed(f"({quantity.as_printed})") in squeezed(pointed.evidence.quote)
        return line + "\nIt is printed in brackets. If they mean minus, point at it again with them." * aside

    def _line(self, stored: StoredPassage) -> str:
        text = stored.passage.text
        lines = text.split("\n") if stored.passage.is_table else [text[a:b] for a, b in sentence_spans(text)]
        found = [
            line.strip()
            for line in dict.fromkeys(lines)
            if squeezed(self.near) in squeezed(line) and numbers_like(self.number, line, None)
        ]
        if len(found) != 1:
            raise BadInput(
                f"{len(found)} rows or sentences of {self.passage} have {self.number}. Check it, and `near`."
            )
        return found[0]


def _as_dated(period: Period, company: Company, ledger: Ledger) -> Period:
    """With the dates that the company's files give it, since a 52/53-week year has no month ends.

    Where such a company's files do not date it, it keeps only its label.
    """
    if period.part not in SHAPES or period.instant:
        return period
    known = [one.identity.period for one in ledger.shelf.sources(company)]
    known += [one.fact.period for one in ledger.shelf.facts(company, ["revenue"])]
    in_weeks = [one for one in known if one and one.dated and one.part in SHAPES and (one.end + _DAY).day != 1]
    if same := next((one for one in in_weeks if one.key == period.key), None):
        return same
    return replace(period, dated=False) if in_weeks and period not in known else period


def _as_stored(figure: Figure, passage: StoredPassage, ledger: Ledger) -> Figure | None:
    """The stored fact, where extraction read that cell in the same way, or a person has since corrected it.

    It takes the name that the model gave, unless that is a standard name of the same line item.
    """
    source, row = passage.source, squeezed(figure.evidence[0].quote)
    company = source.identity.company

    def is_same(stored: StoredFact) -> bool:
        fact = stored.fact
        same_value = replace(fact.quantity, as_printed="") == replace(figure.quantity, as_printed="")
        same_cell = fact.period.end == figure.period.end and squeezed(fact.label) in row
        same_cell = same_cell and (fact.period.instant or fact.period.months == figure.period.months)
        return same_cell and (same_value or (squeezed(fact.quote) == row and ledger.shelf.is_corrected(stored)))

    facts = ledger.shelf.facts(company, source=source.fingerprint, page=passage.passage.place.page)
    for stored in (one for one in facts if one.fact.table is not None and is_same(one)):
        found = find(Query(company=company, row=stored.id, period=figure.period), ledger.shelf, ledger.language)
        if isinstance(found, Figure) and found.support == stored:
            key = ledger.metric(figure.metric)
            if key and key == ledger.metric(found.metric):
                return found
            named = found.model_copy(update={"metric": figure.metric, "renamed": figure.metric != found.metric})
            return found if against_support(named, ledger.shelf) else named
    return None


class MeasureSeries(Tool):
    """Compute a statistic of a stored price, fund, index or macro series. For a macro reading such as CPI, use
    level, yoy or mom, with no dates for the latest. A chart needs no readings: the writer has chart_series."""

    instrument: str = Field(min_length=1, description="A name or ticker")
    statistic: str = Field(description=", ".join(STATISTICS))
    start: date | None = Field(None, description="Leave it out for twelve months before the end")
    end: date | None = Field(None, description="Leave it out for the last stored day")
    benchmark: str = Field("", description="For beta, correlation and excess_return")
    readings: int = Field(1, ge=1, le=24, description="For level, yoy and mom: how many, back from the end")

    def run(self, ledger: Ledger) -> str:
        query = market_query(self.instrument, self.statistic, self.start, self.end, ledger)
        query = query.model_copy(update={"benchmark": ledger.company(self.benchmark)})
        results = [measure_prices(query, ledger.shelf, ledger.language)]
        while len(results) < self.readings and self.statistic in ("level", *OF_READINGS) and results[0].figures:
            period = results[0].figures[0].period
            before = query.model_copy(update={"start": None, "end": (period.start or period.end) - _DAY})
            results.insert(0, measure_prices(before, ledger.shelf, ledger.language))
        return "\n".join(map(ledger.tell, results))


def market_query(name: str, statistic: str, start: date | None, end: date | None, ledger: Ledger) -> MarketQuery:
    company = ledger.company(name)
    if company is None or statistic not in STATISTICS:
        raise BadInput(f"Give an instrument, and one of {', '.join(STATISTICS)}.")
    listing = listing_named(company, name)
    return MarketQuery(company=company, listing=listing, statistic=statistic, start=start, end=end)


class GetTable(Tool):
    """Get a breakdown or a printed table, with a handle for each cell: revenue by segment, region or product with
    shares and growth, debt maturities, the largest shareholders. Prefer it to find_rows for parts of a whole."""

    company: CompanyName
    words: str = Field(min_length=1, max_length=200, description="In the filing's language")
    periods: str = Field("", description='"FY2023", "Q1 FY2024", "FY2021 to FY2023"; empty for the latest')

    def run(self, ledger: Ledger) -> str:
        company, shelf = ledger.company(self.company), ledger.shelf
        ask = ask_for(self.words, company, tuple(periods_in(self.periods, company)), shelf)
        query = link_table(ask, shelf)
        if query is None and ask.by and (metric := head_of(ask.wording, shelf)):  # Like tables split the linker's vote.
            query = TableQuery(company=company, metric=metric, by=ask.by, periods=ask.periods)
        if query is None:
            return self._nearest(ask, ledger) or "No table matches. Try other words, or list_tables."
        if isinstance(table := table_of(query, shelf, ledger.language), Gap):
            return f"{table.text}\n{self._nearest(ask, ledger)}".strip()

        def shown(cell: Figure | str | None) -> str:
            if isinstance(cell, Figure):
                return f"{ledger.handle(cell)} = {value_of(cell, ledger.language)}"
            return cell or "-"

        where = ledger.add(table.figures[0])
        return "\n".join([table.title, *(" | ".join(map(shown, row)) for row in (table.header, *table.rows)), where])

    def _nearest(self, ask: TableAsk, ledger: Ledger) -> str:
        """The printed tables that share most words with the request, so that a miss costs no further turn."""
        shelf = ledger.shelf
        sources = filings_for(ask.company, ask.periods[-1] if ask.periods else None, shelf)
        ranks = list(shelf.by_keywords(dict.fromkeys(terms(self.words), 1.0), sources, 10 * _ROWS))
        tables = sorted(
            (one for one in shelf.passages_by_id(ranks) if one.passage.is_table), key=lambda one: ranks.index(one.id)
        )
        said = "No table surely matches. If one of these is it, use point_at on its cells:"
        return "\n".join([said, *map(ledger.add, tables[:_NEAR_TABLES])]) if tables else ""
