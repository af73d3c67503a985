"""Read all the tables of a document."""

from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from finance.facts import Fact, Scope, Statement
from finance.language import Catalogue
from finance.sources import Quarantined
from finance.units import UnitNote
from ingest.cues import says, substance
from ingest.document import Document
from ingest.setting import Setting
from ingest.tables.agreement import Anchors, as_breakdown, reconciled, scale_shown_by
from ingest.tables.cells import Cells
from ingest.tables.schedules import Schedule, schedules_of
from ingest.tables.statements import mark_statements

_REASONS = Catalogue("ingest.tables", "reasons.yaml")


@dataclass(frozen=True, slots=True)
class Tables:
    schedules: list[Schedule]
    facts: list[Fact]
    quarantined: list[Quarantined]
    anchors: Anchors


def read_tables(document: Document, setting: Setting) -> Tables:
    schedules = schedules_of(document, setting.dating, setting.identity.currency)
    mark_statements(schedules, setting.identity.kind, setting.vocabulary)
    _share_statement_units(schedules)
    read = [(schedule, list(Cells(schedule, setting).facts())) for schedule in schedules]
    reasons = {
        schedule.number: (schedule, reason) for schedule, facts in read if (reason := _fault(schedule, facts, setting))
    }
    # A statement with one wrong cell still tells the group's figures from a segment's.
    anchors = Anchors(fact for _, facts in read for fact in facts)
    divisible = {key for key, item in setting.vocabulary.items.items() if item.divisible}
    read = [
        (schedule, as_breakdown(_rescaled(schedule, facts, anchors, setting), schedule, anchors, divisible))
        for schedule, facts in read
        if schedule.number not in reasons
    ]
    segments = _segments([fact for _, facts in read for fact in facts], setting)
    kept = [
        fact
        for schedule, facts in read
        for fact in (facts if _is_main(schedule) else reconciled(facts, schedule, anchors, segments))
    ]
    quarantined = [Quarantined(schedule.title, schedule.place, reason) for schedule, reason in reasons.values()]
    return Tables(schedules, kept, quarantined, anchors)


def _is_main(schedule: Schedule) -> bool:
    return schedule.statement not in (None, Statement.EQUITY)


def _share_statement_units(schedules: list[Schedule]) -> None:
    """The second page of a statement need not repeat its unit."""
    for earlier, schedule in pairwise(schedules):
        if schedule.statement and schedule.statement is earlier.statement and not schedule.unit.scale:
            schedule.unit = earlier.unit


def _rescaled(schedule: Schedule, facts: list[Fact], anchors: Anchors, setting: Setting) -> list[Fact]:
    if schedule.unit.scale or not (scale := scale_shown_by(facts, anchors)):
        return facts
    schedule.unit = replace(schedule.unit, scale=scale).over(UnitNote(setting.identity.currency))
    return list(Cells(schedule, setting).facts())


def _segments(facts: list[Fact], setting: Setting) -> set[str]:
    """The names for which the document prints both revenue and profit."""
    pairs = {
        (fact.segment, fact.item == "revenue")
        for fact in facts
        if fact.segment
        and fact.item in ("revenue", "operating_income", "net_income", "reported_ebit", "reported_ebitda")
    }
    names = Counter(name for name, _ in pairs)
    return {
        name
        for name, count in names.items()
        if count > 1
        and len(substance(name, "whole", "remainder")) > 2
        and not says("remainder", name)
        and not setting.vocabulary.item_for(name)
    }


def _fault(schedule: Schedule, facts: list[Fact], setting: Setting) -> str | None:
    language = setting.identity.language
    for failure in schedule.sums.failures:
        column = next(column for column in schedule.header.columns if column.index == failure.column)
        printed = failure.line.values[failure.column]
        expected = f"{Decimal(failure.expected).quantize(printed.step or Decimal(1)):,}"
        return _REASONS(
            "sum", language, label=failure.line.label, column=column.text, printed=printed.as_printed, expected=expected
        )
    if schedule.statement is not Statement.BALANCE:
        return None
    totals = {(fact.item, fact.column): fact for fact in facts if fact.scope is not Scope.SEGMENT}
    for (item, heading), assets in totals.items():
        claims = totals.get(("liabilities_and_equity", heading))
        if item == "total_assets" and claims and not assets.quantity.agrees_with(claims.quantity):
            return _REASONS(
                "balance",
                language,
                column=heading,
                assets=assets.quantity.as_printed,
                claims=claims.quantity.as_printed,
            )
    return None
