"""A company's three statements over its last years, with the figures that a question about each line would get."""

from dataclasses import dataclass

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form, Measure, Scope, Statement
from finance.language import Language
from finance.periods import SHAPES, Part, Period
from query import Query, find
from query.figures import Figure
from storage.shelf import Shelf

STATEMENTS = (Statement.INCOME, Statement.BALANCE, Statement.CASH_FLOW)
_YEARS, _INTERIMS = 5, 2


@dataclass(frozen=True)
class Row:
    item: str
    name: str
    cells: list[Figure | None]


@dataclass(frozen=True)
class Table:
    periods: list[Period]  # oldest first
    rows: list[Row]


def table_of(shelf: Shelf, company: Company, statement: Statement, language: Language) -> Table:
    """The line items that its statements print, for the last years and any interim period since."""
    lines = {key: item for key, item in shelf.vocabulary.items.items() if item.statement is statement}
    held = {key: periods for key in lines if (periods := _printed_for(shelf, company, key))}
    periods = _columns([period for each in held.values() for period in each])
    rows = []
    for key, own in held.items():
        printed = {column_key(period): period for period in own}
        wanted = (printed.get(column_key(period)) for period in periods)
        cells = [_figure(shelf, company, key, period, language) for period in wanted]
        rows.append(Row(key, lines[key].names[language], cells))
    return Table(periods, [row for row in rows if any(row.cells)])


def cell(shelf: Shelf, company: Company, item: str, column: str, language: Language) -> Figure | None:
    """One figure of a table, by its row's item and the `column_key` of its period."""
    if item not in shelf.vocabulary.items:
        return None
    period = {column_key(period): period for period in _printed_for(shelf, company, item)}.get(column)
    return _figure(shelf, company, item, period, language)


def column_key(period: Period) -> str:
    """Such as 2024-FY or 2025-Q1."""
    return f"{period.fiscal_year}-{period.part}"


def _printed_for(shelf: Shelf, company: Company, item: str) -> list[Period]:
    statement = shelf.vocabulary.items[item].statement
    return [
        fact.period
        for fact in (stored.fact for stored in shelf.facts(company, [item]))
        if (fact.statement is statement or fact.form is Form.TAG) and is_actual(fact)
    ]


def is_actual(fact: Fact) -> bool:
    """Whether it is a reported, statutory figure of the whole company, for a year, half or quarter."""
    usual = (fact.scope, fact.measure, fact.aspect) == (Scope.CONSOLIDATED, Measure.STATUTORY, Aspect.LEVEL)
    return usual and fact.basis is not Basis.FORECAST and fact.period.part in SHAPES and bool(fact.period.fiscal_year)


def _columns(periods: list[Period]) -> list[Period]:
    ordered = sorted({column_key(one): one for one in periods}.values(), key=lambda one: (one.end, one.months))
    years = [one for one in ordered if one.part is Part.YEAR][-_YEARS:]
    since = [one for one in ordered if not years or one.fiscal_year > years[-1].fiscal_year]
    return years + since[-_INTERIMS:]


def _figure(shelf: Shelf, company: Company, item: str, period: Period | None, language: Language) -> Figure | None:
    found = period and find(Query(company=company, metric=item, period=period), shelf, language)
    return found if isinstance(found, Figure) else None
