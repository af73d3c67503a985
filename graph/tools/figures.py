"""Tools that give figures: stored facts and tables, numbers that extraction missed, and statistics of series."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from finance.errors import BadInput
from finance.facts import Basis, Measure, Scope
from finance.periods import FiscalCalendar
from finance.quantities import Dimension
from finance.sentences import sentence_spans
from finance.sources import StoredFact, StoredPassage
from finance.statistics import STATISTICS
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
from language.tables import ask_for, link_table
from query import Gap, Lack, Operation, Query, find
from query.figures import Evidence, Figure, Pointed
from query.metrics import metrics_of
from query.pointing import is_in_source, numbers_like, quantity_of, squeezed
from query.statistics.queries import MarketQuery, listing_named
from query.tables import table_of

Name = Annotated[str, Field(min_length=1, max_length=120, description="What it is, in the request's language")]

_ROWS, _NEAR_ROWS = 10, 4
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
            period=calendar.closing(periods[0]) if self.balance and periods[0].start else periods[0],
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


def _as_stored(figure: Figure, passage: StoredPassage, ledger: Ledger) -> Figure | None:
    """The stored fact, where extraction read that cell in the same way, or a person has since corrected it."""
    source, row = passage.source, squeezed(figure.evidence[0].quote)
    company = source.identity.company

    def is_same(stored: StoredFact) -> bool:
        fact = stored.fact
        same_value = replace(fact.quantity, as_printed="") == replace(figure.quantity, as_printed="")
        same_cell = fact.period.end == figure.period.end and squeezed(fact.label) in row
        return same_cell and (same_value or (squeezed(fact.quote) == row and ledger.shelf.is_corrected(stored)))

    facts = ledger.shelf.facts(company, source=source.fingerprint, page=passage.passage.place.page)
    for stored in (one for one in facts if one.fact.table is not None and is_same(one)):
        found = find(Query(company=company, row=stored.id, period=figure.period), ledger.shelf, ledger.language)
        if isinstance(found, Figure) and found.support == stored:
            return found
    return None


class MeasureSeries(Tool):
    """Compute a statistic of a stored price, fund, index or macro series. For a macro reading such as CPI, use
    level, yoy or mom, with no dates for the latest."""

    instrument: str = Field(min_length=1, description="A name or ticker")
    statistic: str = Field(description=", ".join(STATISTICS))
    start: date | None = Field(None, description="Leave it out for twelve months before the end")
    end: date | None = Field(None, description="Leave it out for the last stored day")
    benchmark: str = Field("", description="For beta, correlation and excess_return")

    def run(self, ledger: Ledger) -> str:
        query = market_query(self.instrument, self.statistic, self.start, self.end, ledger)
        query = query.model_copy(update={"benchmark": ledger.company(self.benchmark)})
        return ledger.tell(measure_prices(query, ledger.shelf, ledger.language))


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
        if (query := link_table(ask, shelf)) is None:
            return "No table matches. Try other words, or list_tables."
        if isinstance(table := table_of(query, shelf, ledger.language), Gap):
            return table.text

        def shown(cell: Figure | str | None) -> str:
            if isinstance(cell, Figure):
                return f"{ledger.handle(cell)} = {value_of(cell, ledger.language)}"
            return cell or "-"

        where = ledger.add(table.figures[0])
        return "\n".join([table.title, *(" | ".join(map(shown, row)) for row in (table.header, *table.rows)), where])
