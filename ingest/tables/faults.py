"""Say why a table cannot be trusted."""

from decimal import Decimal

from finance.facts import Fact, Statement
from finance.language import Catalogue, Language
from ingest.tables.anchors import is_plain
from ingest.tables.schedules import Schedule

_REASONS = Catalogue("ingest.tables", "reasons.yaml")


def fault_of(schedule: Schedule, facts: list[Fact], language: Language) -> str | None:
    """None unless it demonstrably fails its own arithmetic, or gives two amounts for one period."""
    for failure in schedule.sums.failures:
        column = next(column.text for column in schedule.header.columns if column.index == failure.column)
        cell = failure.line.values[failure.column]
        expected = f"{Decimal(failure.expected).quantize(cell.step or Decimal(1)):,}"
        return _REASONS(
            "sum", language, label=failure.line.label, column=column, printed=cell.as_printed, expected=expected
        )
    totals = {(fact.item, fact.column): fact.quantity for fact in facts if fact.statement is Statement.BALANCE}
    for (item, column), assets in totals.items():
        claims = totals.get(("liabilities_and_equity", column))
        if item == "total_assets" and claims and not assets.agrees_with(claims):
            return _REASONS("balance", language, column=column, assets=assets.as_printed, claims=claims.as_printed)
    return _twin_columns(facts, language) if schedule.is_main else None


def _twin_columns(facts: list[Fact], language: Language) -> str | None:
    """A statement has one amount for a line and a period. Two mean that a column's heading was misread."""
    seen: dict[tuple[object, ...], Fact] = {}
    for fact in facts:
        if fact.item and is_plain(fact):
            twin = seen.setdefault((fact.row, fact.period.key, fact.basis, fact.quantity.unit), fact)
            if twin.quantity.value != fact.quantity.value:
                return _REASONS("twins", language, one=twin.column, other=fact.column)
    return None
