"""Decide which tables are the main statements."""

from collections.abc import Sequence

from finance.facts import Scope, Statement
from finance.sources import RESULTS, Kind
from finance.vocabulary import Vocabulary
from ingest.cues import says, substance, without
from ingest.tables.schedules import Schedule

_PROFIT = {"net_income", "net_income_attributable", "net_income_common"}
# A statement has one line item from each of its sets.
_SIGNATURES = {
    Statement.CASH_FLOW: (
        {"operating_cash_flow", "operating_cash_flow_continuing"},
        {"investing_cash_flow", "financing_cash_flow", "capex"},
    ),
    Statement.BALANCE: (
        # A British balance sheet may label none of its totals.
        {
            "total_assets",
            "current_assets",
            "noncurrent_assets",
            "total_liabilities",
            "liabilities_and_equity",
            "retained_earnings",
        },
        {"cash", "receivables", "loans", "ppe"},
    ),
    Statement.INCOME: (
        {"revenue", "total_operating_revenue", "net_interest_income", "premiums", "operating_income", "total_costs"},
        _PROFIT | {"pretax_income"},
    ),
}
_FEWEST_LINES = {Statement.CASH_FLOW: 8, Statement.BALANCE: 6, Statement.INCOME: 5}


def mark_statements(schedules: Sequence[Schedule], kind: Kind, vocabulary: Vocabulary) -> None:
    """The first table with a statement's title and its lines is that statement; later ones are somebody else's."""
    for statement in _SIGNATURES:
        runs = [
            run
            for position, schedule in enumerate(schedules)
            if schedule.kind is None
            and (run := _run(schedules[position:], statement, vocabulary))
            and _has_signature(run, statement, vocabulary)
        ]
        for scope in (Scope.CONSOLIDATED, Scope.PARENT):
            own = [run for run in runs if run[0].scope is scope and _may_be_main(run[0])]
            titled = [run for run in own if _is_titled(run[0], statement)]
            titled = [run for run in titled if _lines(run) * 2.5 > max(map(_lines, titled))]
            if not titled and kind in RESULTS and scope is Scope.CONSOLIDATED:
                titled = sorted((run for run in own if _lines(run) >= 3 * _FEWEST_LINES[statement]), key=_lines)[-1:]
            for schedule in _first_of_each_period(titled):
                schedule.kind, schedule.statement, schedule.scope = statement, statement, scope
        if statement is Statement.CASH_FLOW:
            for schedule in (schedule for run in runs if _lines(run) > 14 for schedule in run):
                schedule.kind = statement
    for schedule in schedules:
        if schedule.kind is None and _is_titled(schedule, Statement.EQUITY):
            schedule.statement = Statement.EQUITY


def _lines(run: list[Schedule]) -> int:
    return sum(len(schedule.panel.lines) for schedule in run)


def _items(schedule: Schedule, statement: Statement, vocabulary: Vocabulary) -> set[str]:
    keys = (vocabulary.item_for(line.label, statement, line.section) for line in schedule.panel.lines)
    return {key for key in keys if key and vocabulary.items[key].statement is statement}


def _has_signature(run: list[Schedule], statement: Statement, vocabulary: Vocabulary) -> bool:
    items = set().union(*(_items(schedule, statement, vocabulary) for schedule in run))
    return _lines(run) >= _FEWEST_LINES[statement] and all(items & wanted for wanted in _SIGNATURES[statement])


def _run(schedules: Sequence[Schedule], statement: Statement, vocabulary: Vocabulary) -> list[Schedule]:
    """A table with the ones that carry it on: the liabilities on the page after the assets."""
    run, seen = [schedules[0]], _items(schedules[0], statement, vocabulary)
    if not _is_titled(schedules[0], statement) and (not seen or _is_another(schedules[0], statement)):
        return []
    for schedule in schedules[1:6]:
        items = _items(schedule, statement, vocabulary)
        same_table = schedule.number == run[-1].number
        retitled = _is_another(schedule, statement) or any(says("comprehensive", text) for text in schedule.names)
        adjoins = schedule.caption.follows_table or _is_titled(schedule, statement)
        carries_on = same_table or (
            adjoins and items and not retitled and schedule.scope in (run[0].scope, Scope.CONSOLIDATED)
        )
        if not carries_on or len(items & seen) * 2 > len(items) or _periods(schedule) != _periods(run[0]):
            break
        run.append(schedule)
        seen |= items
    return run


def _periods(schedule: Schedule) -> set[object]:
    """Whether a date was read as a day or as the year to it makes no difference here."""
    periods = (column.period for column in schedule.header.columns if column.period)
    return {(period.fiscal_year, period.part) for period in periods}


def _is_titled(schedule: Schedule, statement: Statement) -> bool:
    names = (*schedule.names, *(() if schedule.caption.lead else (schedule.caption.heading,)))
    bare = (without(text, "unit_note", "aside") for text in names)
    return any(says(statement.value, text) and not says("not_a_statement", text) for text in bare)


def _is_another(schedule: Schedule, statement: Statement) -> bool:
    return any(_is_titled(schedule, other) for other in Statement if other is not statement)


def _may_be_main(schedule: Schedule) -> bool:
    names = {column.name for column in schedule.header.columns if column.period}
    beside_parent = any(column.is_parent for column in schedule.header.columns)
    plain = [name for name in names if not (substance(name, "whole") if beside_parent else name)]
    return bool(plain) and not any(says("other_entity", text) for text in (*schedule.names, schedule.caption.heading))


def _first_of_each_period(runs: list[list[Schedule]]) -> list[Schedule]:
    """A release may print the quarter and the year as two statements, one after the other."""
    chosen: list[Schedule] = []
    for run in runs:
        fresh = not any(_periods(run[0]) & _periods(schedule) for schedule in chosen)
        if not chosen or (fresh and run[0].number <= chosen[-1].number + 1):
            chosen += run
    return chosen
