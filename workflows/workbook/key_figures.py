"""KPIs as the company prints them, and ratios as the executor works them out."""

from collections.abc import Iterable, Sequence

from finance.companies import Company
from finance.facts import Aspect, Basis, Form, Measure, Scope
from finance.language import Language
from finance.periods import Period
from finance.sources import StoredFact
from query import Operation, Query, find, metric_name
from query.figures import Calculation, Figure
from storage.shelf import Shelf
from workflows.workbook.sheets import Cell, Column, Row, Sheet, column_of, is_regular, say, with_derivable

_GROWING = ("revenue", "operating_income", "net_income_attributable")
_RATIOS = {
    "margins": (
        *("gross_margin", "operating_margin", "ebitda_margin", "net_margin", "rd_to_revenue", "sga_to_revenue"),
        "effective_tax_rate",
    ),
    "returns": ("roe", "roa", "asset_turnover"),
    "cash": ("ebitda", "free_cash_flow", "fcf_margin", "cash_conversion", "capex_to_revenue", "dso", "dio", "dpo"),
    "leverage": ("total_debt", "net_debt", "current_ratio", "debt_to_equity", "liabilities_to_assets"),
}


def kpi_sheet(shelf: Shelf, company: Company, language: Language) -> Sheet:
    """The key figures that a company prints outside its statements, then its adjusted measures."""
    items = shelf.vocabulary.items
    groups: dict[tuple[Measure, str], list[StoredFact]] = {(measure, key): [] for measure in Measure for key in items}
    for one in tabled(shelf, company, items):
        measure, item = one.fact.measure, one.fact.item or ""
        if one.fact.scope is Scope.CONSOLIDATED and (measure is not Measure.STATUTORY or not items[item].statement):
            groups[measure, item].append(one)
    rows = []
    for (measure, item), own in groups.items():
        if own and (cells := stated(Query(company=company, metric=item, measure=measure), own, shelf, language)):
            rows.append(Row(name_of(item, measure, shelf, language), cells))
    return Sheet("kpis", rows)


def ratio_sheet(shelf: Shelf, company: Company, columns: Iterable[Column], language: Language) -> Sheet:
    periods = {column: company.calendar.period(*column) for column in columns}
    queries = [("growth", Query(company=company, metric=key, operation=Operation.GROWTH)) for key in _GROWING]
    queries += [(group, Query(company=company, metric=key)) for group, keys in _RATIOS.items() for key in keys]
    rows = []
    for group, query in queries:
        cells = _cells(query, periods, shelf, language)
        # A ratio that the company prints rests on its own definition, and is among the KPIs.
        cells = {column: cell for column, cell in cells.items() if isinstance(cell.figure.support, Calculation)}
        rows.append(Row(name_of(query.metric, query.measure, shelf, language), cells, say(group, language)))
    return Sheet("ratios", [row for row in rows if row.cells])


def tabled(shelf: Shelf, company: Company, items: Iterable[str]) -> list[StoredFact]:
    """Actual figures from tables and tags: the newest filing's first, and each filing's in its order."""
    age = {source.fingerprint: place for place, source in enumerate(shelf.sources(company))}
    found = [
        one
        for one in shelf.facts(company, items)
        if one.fact.aspect is Aspect.LEVEL
        and one.fact.form is not Form.PROSE
        and one.fact.basis is not Basis.FORECAST
        and is_regular(one.fact.period)
    ]
    return sorted(found, key=lambda one: (age[one.source.fingerprint], one.id))


def stated(
    query: Query, own: Sequence[StoredFact], shelf: Shelf, language: Language, *, by_row: bool = False
) -> dict[Column, Cell]:
    """A query's cell for each period, kept only if it rests on the facts in `own`.

    With `by_row`, a period for which the query takes other facts is looked up by row instead.
    """
    assert query.company
    printed = {column_of(one.fact.period): one.fact.period for one in own}
    spans = (column for column, period in printed.items() if not period.instant)
    periods = {column: query.company.calendar.period(*column) for column in with_derivable(spans)} | printed
    rows = {(one.source.fingerprint, one.fact.table, one.fact.row): one.id for one in own if by_row}
    ids, cells = {one.id for one in own}, dict[Column, Cell]()
    for asked in (query, *(Query(company=query.company, row=id) for id in rows.values())):
        found = _cells(asked, {column: one for column, one in periods.items() if column not in cells}, shelf, language)
        cells |= {column: cell for column, cell in found.items() if {one.id for one in cell.figure.facts} <= ids}
    return {} if _repeats_statutory(query, cells, shelf) else cells


def _repeats_statutory(query: Query, cells: dict[Column, Cell], shelf: Shelf) -> bool:
    """Whether an "adjusted" row only repeats the reported figures, as the first line of a reconciliation does."""
    if query.measure is Measure.STATUTORY or not shelf.vocabulary.items[query.metric].statement:
        return False
    periods = {column: cell.figure.period for column, cell in cells.items()}
    reported = _cells(query.model_copy(update={"measure": Measure.STATUTORY}), periods, shelf, "en")
    same = [abs(cell.figure.quantity).agrees_with(abs(cells[at].figure.quantity)) for at, cell in reported.items()]
    return bool(same) and all(same)


def _cells(query: Query, periods: dict[Column, Period], shelf: Shelf, language: Language) -> dict[Column, Cell]:
    found = {column: find(query.model_copy(update={"period": one}), shelf, language) for column, one in periods.items()}
    return {column: Cell(figure) for column, figure in found.items() if isinstance(figure, Figure)}


def name_of(item: str, measure: Measure, shelf: Shelf, language: Language) -> str:
    name = say(measure, language, name=metric_name(item, shelf, language))
    return name[:1].upper() + name[1:]
