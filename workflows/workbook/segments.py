"""Revenue, profit and the like by segment, product or region: a block of rows for each way of dividing them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from finance.companies import Company
from finance.facts import Measure, Scope
from finance.labels import reduce_label
from finance.language import Language
from finance.quantities import RATES
from finance.sources import StoredFact
from query import Query, find
from query.figures import Figure
from storage.shelf import Shelf
from workflows.workbook.key_figures import name_of, stated, tabled
from workflows.workbook.sheets import Row, Sheet

_ITEMS = (
    *("revenue", "cost_of_revenue", "gross_profit", "reported_gross_margin", "operating_income"),
    *("reported_operating_margin", "reported_ebit", "reported_ebitda", "depreciation_amortization", "capex"),
    *("pretax_income", "net_income", "net_interest_income", "total_assets", "loans", "deposits", "backlog"),
)

Table = list[StoredFact]  # one table's cells of one line item


def segment_sheet(shelf: Shelf, company: Company, language: Language) -> Sheet:
    grouped: dict[tuple[str, Measure], dict[object, Table]] = {}
    for one in tabled(shelf, company, _ITEMS):
        if one.fact.scope is Scope.SEGMENT:
            tables = grouped.setdefault((one.fact.item or "", one.fact.measure), {})
            tables.setdefault((one.source.fingerprint, one.fact.table), []).append(one)
    selling = {_name(one) for table in grouped.get(("revenue", Measure.STATUTORY), {}).values() for one in table}
    rows = []
    for item, measure in sorted(grouped, key=lambda key: (_ITEMS.index(key[0]), list(Measure).index(key[1]))):
        whole = Query(company=company, metric=item, measure=measure)
        kept = (_of_segments(table, selling) for table in grouped[item, measure].values())
        for block in _blocks([table for table in kept if _divides(table, whole, shelf)]):
            heading = " · ".join(filter(None, (name_of(item, measure, shelf, language), block[0].fact.title)))
            for name in dict.fromkeys(map(_name, block)):
                own = [one for one in block if _name(one) == name]
                segment = own[0].fact.segment or ""
                if cells := stated(whole.model_copy(update={"segment": segment}), own, shelf, language, by_row=True):
                    rows.append(Row(segment, cells, heading))
    return Sheet("segments", rows)


def _name(stored: StoredFact) -> str:
    return reduce_label(stored.fact.segment or "")


def _of_segments(table: Table, selling: set[str]) -> Table:
    """Keep the rows that are segments, "Corporate" included. Drop ambiguous names and a reconciliation's rows."""
    values: dict[tuple[object, ...], set[Decimal]] = {}
    for one in table:
        fact = one.fact
        cell = _name(one), fact.period.key, fact.basis, fact.quantity.unit, fact.filed
        values.setdefault(cell, set()).add(fact.quantity.value)
    names = set(map(_name, table)) - {cell[0] for cell, found in values.items() if len(found) > 1}
    if len(names - selling) >= len(names & selling):
        names &= selling
    return [one for one in table if _name(one) in names]


def _divides(table: Table, whole: Query, shelf: Shelf) -> bool:
    """Whether a table splits the company's figure: its rows must come to at least half of it."""
    if len(set(map(_name, table))) < 2:
        return False
    if table[0].fact.quantity.unit.dimension in RATES:
        return True
    verdicts = []
    for period in dict.fromkeys(one.fact.period for one in table):
        total = find(whole.model_copy(update={"period": period}), shelf, "en")
        if isinstance(total, Figure) and total.quantity.value > 0:
            parts = sum((one.fact.quantity.value for one in table if one.fact.period == period), Decimal(0))
            spending = shelf.vocabulary.items[whole.metric].spending
            verdicts.append(2 * (abs(parts) if spending else parts) >= total.quantity.value)
    return 2 * sum(verdicts) >= len(verdicts)


def _blocks(tables: Sequence[Table]) -> Iterator[Table]:
    """Group tables that share most of their segment names. Each filing gives one table for a period."""
    blocks: list[list[Table]] = []
    for table in tables:
        block = next((block for block in blocks if any(_are_alike(table, other) for other in block)), None)
        if block is None:
            blocks.append(block := [])
        block.append(table)
    for block in blocks:
        first: dict[object, int | None] = {}
        yield [
            one
            for table in block
            for one in table
            if first.setdefault((one.source.fingerprint, one.fact.period.key, one.fact.basis), one.fact.table)
            == one.fact.table
        ]


def _are_alike(table: Table, other: Table) -> bool:
    names, others = set(map(_name, table)), set(map(_name, other))
    return 2 * len(names & others) > max(len(names), len(others))
