"""Read all the tables of a document: the main statements first, then the others, checked against them."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from decimal import Decimal

from finance.facts import Fact, Statement
from finance.sources import Quarantined
from ingest.context import Context
from ingest.cues import says
from ingest.document import Document
from ingest.tables.agreement import (
    Comparison,
    Repeats,
    as_breakdown,
    reconciled,
    segment_named,
    segments_in,
    undisputed,
    vouched_for,
)
from ingest.tables.anchors import Anchors, is_plain
from ingest.tables.captions import captioned
from ingest.tables.cells import facts_of
from ingest.tables.digit_groups import has_decimal_commas
from ingest.tables.headers import without_running_header
from ingest.tables.per_share import also_basic, dividends_in_labels, per_share_in_text
from ingest.tables.quarantine import Quarantine, is_table_of_contents
from ingest.tables.scales import Scales, find_scale, of_known_scale, within_reason
from ingest.tables.schedules import Schedule, schedules_of
from ingest.tables.statements import mark_parent_notes, mark_statements, mark_titled_parent

_SEGMENT_REACH = 5  # pages after its heading


@dataclass(frozen=True, slots=True)
class Tables:
    schedules: list[Schedule]
    facts: list[Fact]
    quarantined: list[Quarantined]
    anchors: Anchors
    segments: set[str]
    largest: Decimal | None  # of the statements' amounts
    decimal_commas: bool


@dataclass(slots=True)
class _Read:
    schedule: Schedule
    settled: bool  # known to hold the group's figures
    facts: list[Fact] = field(default_factory=list)
    failed: set[str] = field(default_factory=set)  # the headers of its quarantined columns

    def read(self, context: Context) -> None:
        self.facts = [fact for fact in facts_of(self.schedule, context) if fact.column not in self.failed]

    def guarded(self, quarantine: Quarantine) -> AbstractContextManager[None]:
        return quarantine.guarding(self.schedule.number, self.schedule.title, self.schedule.place)


def read_tables(document: Document, context: Context) -> Tables:
    quarantine = Quarantine(context.identity.language)
    decimal_commas = has_decimal_commas(document)
    schedules = _lay_out(document, context, quarantine, decimal_commas)
    mark_titled_parent(schedules, context.identity.kind, document)
    mark_statements(schedules, context.identity.kind, context.vocabulary)
    mark_parent_notes(schedules)
    scales = Scales(schedules, document, context.identity)
    tables = [_Read(schedule, schedule.is_main) for schedule in schedules]
    for table in sorted(
        tables, key=lambda table: (not table.settled, table.schedule.statement is not Statement.INCOME)
    ):
        with table.guarded(quarantine):
            _read(table, context, scales, quarantine)
    anchors = Anchors()
    # Even a column with one wrong cell tells the group's figures from a segment's.
    anchors.learn(fact for table in tables if table.settled for fact in of_known_scale(table.schedule, table.facts))
    anchors.learn_equivalents()
    for table in tables:
        table.facts = [fact for fact in table.facts if fact.column not in table.failed]
    _vouch(tables, anchors, context, quarantine)
    for table in tables if context.is_filing else ():
        table.facts = within_reason(table.facts, scales.largest, context.identity.currency)
    tables = [table for table in tables if table.schedule.number not in quarantine.lost]
    segments = segments_in((fact for table in tables for fact in table.facts), context.vocabulary)
    facts = list(_reconcile(tables, anchors, segments, context.is_filing))
    facts = undisputed(facts, {table.schedule.number for table in tables if table.settled})
    facts += list(dividends_in_labels(facts, context.identity.currency))
    facts += list(per_share_in_text(document, schedules, facts, context.identity.currency))
    facts += list(also_basic(facts))
    withheld = [entry for _, entry in sorted(quarantine.entries.items())]
    return Tables(schedules, facts, withheld, anchors, segments, scales.largest, decimal_commas)


def _lay_out(document: Document, context: Context, quarantine: Quarantine, decimal_commas: bool) -> list[Schedule]:
    schedules: list[Schedule] = []
    currency = context.identity.currency
    for number, (table, caption) in enumerate(captioned(document, currency)):
        with quarantine.guarding(number, caption.title, table.place):
            last = schedules[-1] if schedules else None
            table = without_running_header(table, document.margins)
            schedules += schedules_of(number, table, caption, last, context.dating, currency, decimal_commas)
    return schedules


def _read(table: _Read, context: Context, scales: Scales, quarantine: Quarantine) -> None:
    scales.settle(table.schedule)
    table.read(context)
    if is_table_of_contents(table.facts):
        table.facts = []
    if scales.check_per_share(table.schedule, table.facts):
        table.read(context)
    table.failed = quarantine.failed_columns(table.schedule, table.facts)


def _vouch(tables: list[_Read], anchors: Anchors, context: Context, quarantine: Quarantine) -> None:
    """Scale each table by the statements, and mark one that repeats them as the group's in all its lines."""
    learnt: list[Fact] = []
    repeats = Repeats((fact for table in tables if table.settled for fact in table.facts), context)
    for table in tables:
        schedule = table.schedule
        with table.guarded(quarantine):
            if find_scale(schedule, table.facts, anchors):
                table.read(context)
            if schedule.unknown:
                quarantine.lacks_unit(schedule, table.facts)
                table.facts = of_known_scale(schedule, table.facts)
            if not table.settled:
                table.facts = as_breakdown(table.facts, schedule, anchors, context.vocabulary)
                table.facts = repeats.named(table.facts)
                comparison = Comparison.of(table.facts, anchors)
                if comparison.vouches:
                    table.facts, table.settled = vouched_for(table.facts, comparison), True
                    learnt += table.facts
    anchors.learn(learnt)


def _reconcile(tables: list[_Read], anchors: Anchors, segments: set[str], is_filing: bool) -> Iterator[Fact]:
    """Give each table that is not the group's to the segment whose revenue it prints, or whose heading it follows."""
    revenues = {
        (fact.period.key, fact.quantity.value): fact.segment
        for table in tables
        for fact in table.facts
        if fact.item == "revenue" and fact.segment in segments and fact.quantity.value
    }
    segment, since = None, 0
    for table in tables:
        schedule, page = table.schedule, table.schedule.position
        if table.settled or page > since + _SEGMENT_REACH:
            segment = None
        for text in (*schedule.caption.headings, *schedule.names):
            if named := segment_named(text, segments):
                segment, since = named, page
            elif segment and (says("chapter", text) or (text.isupper() and text in schedule.caption.headings)):
                segment = None
        own = (fact for fact in table.facts if fact.item == "revenue" and is_plain(fact) and not table.settled)
        earners = {revenues.get((fact.period.key, fact.quantity.value)) for fact in own} - {None}
        if segment and len(earners) == 1:  # its own heading may name it in other words than the segment table does
            segment, since = earners.pop(), page
        yield from table.facts if table.settled else reconciled(table.facts, schedule, anchors, segment, is_filing)
