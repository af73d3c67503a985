"""Decide which tables are the main statements, and which are the parent company's and not the group's."""

from collections.abc import Sequence
from itertools import groupby

from finance.facts import Scope, Statement
from finance.sources import RESULTS, Kind
from finance.vocabulary import Vocabulary
from ingest.cues import content_words, says, without
from ingest.document import Document, Text
from ingest.tables.row_labels import unlettered
from ingest.tables.schedules import Schedule

_PROFIT = {"net_income", "net_income_attributable", "net_income_common"}
_PER_SHARE = {"eps", "eps_basic", "eps_diluted", "shares_basic", "shares_diluted", "dividends_per_share"}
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
            "total_equity",
            "equity_attributable",
        },
        {"cash", "receivables", "loans", "net_loans", "ppe"},
    ),
    Statement.INCOME: (
        {"revenue", "total_operating_revenue", "net_interest_income", "premiums", "operating_income", "total_costs"},
        _PROFIT | {"pretax_income"},
    ),
}
_FEWEST_LINES = {Statement.CASH_FLOW: 8, Statement.BALANCE: 6, Statement.INCOME: 5}
_LONGEST_RUN = 6  # panels
_TOGETHER = 8  # pages between the statements of one set of accounts
_LONGEST_CHAPTER = 25  # pages of the parent's notes, where nothing marks their end
_BESIDE = 8  # tables between statements that are printed together


def mark_statements(schedules: Sequence[Schedule], kind: Kind, vocabulary: Vocabulary) -> None:
    """Mark as each main statement the best-ranked table that has its title and its lines; of equals, the first."""
    candidates = {statement: _candidates(schedules, statement, vocabulary) for statement in _SIGNATURES}
    titled = [(one, run[0]) for one, runs in candidates.items() for run in runs if _is_titled(run[0], one)]
    for statement, runs in candidates.items():
        runs = [run for run in runs if run[0].kind is None]
        for scope in (Scope.CONSOLIDATED, Scope.PARENT):
            own = [run for run in runs if run[0].scope is scope and _may_be_main(run[0])]
            # A table of the parent's may seem to run on into the group's statement.
            own = [run for run in own if all(schedule.statement is None for schedule in run)]
            named = [run for run in own if _is_titled(run[0], statement)]
            named = [run for run in named if _lines(run) * 2.5 > max(map(_lines, named))]
            if not named and kind in RESULTS and scope is Scope.CONSOLIDATED:
                long = (run for run in own if _lines(run) >= 3 * _FEWEST_LINES[statement])
                longest = sorted(long, key=_lines)[-1:]
                named = [run for run in longest if not _is_a_summary(run, statement, kind, vocabulary)]
            weights = [_weight(run, statement, titled) for run in named]
            best = weights.index(max(weights)) if named else 0
            for run, weight in zip(named[:best], weights, strict=False):
                if weight[0] == weights[best][0] and _is_standalone(run, named[best]):
                    _mark(run, None, Scope.PARENT)
            _mark(_first_of_each_period(named[best:]), statement, scope)
        if statement is Statement.CASH_FLOW:
            for schedule in (schedule for run in runs if _lines(run) > 14 for schedule in run):
                schedule.kind = statement
    for schedule in schedules:
        if schedule.kind is None and _is_titled(schedule, Statement.EQUITY):
            schedule.statement = Statement.EQUITY


def _is_a_summary(run: list[Schedule], statement: Statement, kind: Kind, vocabulary: Vocabulary) -> bool:
    """Whether an untitled table reconciles to GAAP, or mixes results with balances as an associate's summary does.

    An announcement may have no other income statement than such a mixture.
    """
    is_mixed = {"total_assets", "total_liabilities"} & _all_items(run, Statement.BALANCE, vocabulary) and (
        _PROFIT & _all_items(run, Statement.INCOME, vocabulary)
    )
    may_be_mixed = statement is Statement.CASH_FLOW or (
        statement is Statement.INCOME and kind is not Kind.ANNUAL_REPORT
    )
    return bool(is_mixed and not may_be_mixed) or says("non_gaap_title", run[0].title)


def _mark(run: list[Schedule], statement: Statement | None, scope: Scope) -> None:
    for schedule in run:
        schedule.kind, schedule.statement, schedule.scope = statement, statement, scope


def _candidates(schedules: Sequence[Schedule], statement: Statement, vocabulary: Vocabulary) -> list[list[Schedule]]:
    runs = (_run(schedules[at : at + _LONGEST_RUN], statement, vocabulary) for at in range(len(schedules)))
    return [run for run in runs if run and _has_signature(run, statement, vocabulary)]


def _weight(run: list[Schedule], statement: Statement, titled: list[tuple[Statement, Schedule]]) -> tuple[int, ...]:
    """Rank the accounts above the summaries before them: they stand together, cite notes and say "consolidated"."""
    beside = {one for one, other in titled if abs(other.position - run[0].position) <= _TOGETHER} - {statement}
    return len(beside), _cites_notes(run[0]), _says_group(run[0])


def _cites_notes(schedule: Schedule) -> bool:
    return any(says("note_column", text) for row in schedule.panel.header for text in row)


def _says_group(schedule: Schedule) -> bool:
    return any(says("group_statement", text) for text in schedule.names)


def _is_standalone(run: list[Schedule], of_group: list[Schedule]) -> bool:
    """Whether a statement is the parent's, printed before the group's without saying so, as is usual in India."""
    amounts = [
        {cell.value for one in tables for line in one.panel.lines for cell in line.values.values()}
        for tables in (run, of_group)
    ]
    is_other = len(amounts[0] & amounts[1]) * 2 < len(amounts[0])
    return is_other and _cites_notes(run[0]) and _says_group(of_group[0]) and not _says_group(run[0])


def _lines(run: list[Schedule]) -> int:
    return sum(len(schedule.panel.lines) for schedule in run)


def _items(schedule: Schedule, statement: Statement, vocabulary: Vocabulary) -> set[str]:
    namings = (
        vocabulary.naming(unlettered(line.label) or f"Total {line.heading}", statement, line.section)
        or vocabulary.naming_of_code(line.code, statement)
        for line in schedule.panel.lines
    )
    return {naming.item.key for naming in namings if naming and naming.item.statement is statement}


def _all_items(run: list[Schedule], statement: Statement, vocabulary: Vocabulary) -> set[str]:
    return set().union(*(_items(schedule, statement, vocabulary) for schedule in run))


def _has_signature(run: list[Schedule], statement: Statement, vocabulary: Vocabulary) -> bool:
    items = _all_items(run, statement, vocabulary)
    lines = (line for schedule in run for line in schedule.panel.lines)
    if statement is Statement.CASH_FLOW and any(says("continuing_investment", line.label) for line in lines):
        items.add("investing_cash_flow")
    # An explorer or a fund has no revenue.
    is_taxed = statement is Statement.INCOME and "pretax_income" in items and _is_titled(run[0], statement)
    is_signed = is_taxed or all(items & wanted for wanted in _SIGNATURES[statement])
    return is_signed and _lines(run) >= _FEWEST_LINES[statement]


def _run(schedules: Sequence[Schedule], statement: Statement, vocabulary: Vocabulary) -> list[Schedule]:
    """A table with the ones that carry it on: the liabilities on the page after the assets."""
    run, seen = [schedules[0]], _items(schedules[0], statement, vocabulary)
    if not _is_titled(schedules[0], statement) and (not seen or _is_another(schedules[0], statement)):
        return []
    for schedule in schedules[1:]:
        items = _items(schedule, statement, vocabulary)
        same_table = schedule.number == run[-1].number
        retitled = _is_another(schedule, statement) or any(
            says(name, text) for text in schedule.names for name in {"comprehensive", "cash_flow"} - {statement.value}
        )
        on_its_page = schedule.place.page and schedule.place.page == run[-1].panel.lines[-1].row.cells[0].place.page
        is_its_foot = on_its_page and items <= _PER_SHARE and len(schedule.panel.lines) <= _FEWEST_LINES[statement]
        adjoins = schedule.caption.follows_table or _is_titled(schedule, statement) or is_its_foot
        carries_on = same_table or (
            adjoins and items and not retitled and schedule.scope in (run[0].scope, Scope.CONSOLIDATED)
        )
        if not carries_on or len(items & seen) * 2 > len(items) or _periods(schedule) != _periods(run[0]):
            break
        run.append(schedule)
        seen |= items
    return run


def _periods(schedule: Schedule) -> set[object]:
    """The year and part of each column, whether it is a balance or a flow."""
    periods = (column.period for column in schedule.header.columns if column.period)
    return {(period.fiscal_year, period.part) for period in periods}


def _is_titled(schedule: Schedule, statement: Statement) -> bool:
    has_own = schedule.caption.lead or any(says(one.value, text) for one in Statement for text in schedule.names)
    bare = (
        without(text, "unit_note", "aside") for text in (*schedule.names, "" if has_own else schedule.caption.heading)
    )
    return any(says(statement.value, text) and not says("not_a_statement", text) for text in bare)


def _is_another(schedule: Schedule, statement: Statement) -> bool:
    return any(_is_titled(schedule, other) for other in Statement if other is not statement)


def _may_be_main(schedule: Schedule) -> bool:
    names = {column.name for column in schedule.header.columns if column.period}
    beside_parent = any(column.is_parent for column in schedule.header.columns)
    plain = [name for name in names if not (content_words(name, "whole") if beside_parent else name)]
    return bool(plain) and not any(says("other_entity", text) for text in (*schedule.names, schedule.caption.heading))


def _first_of_each_period(runs: list[list[Schedule]]) -> list[Schedule]:
    """A release may print the quarter and the year as two statements, one after the other."""
    chosen: list[Schedule] = []
    for run in runs:
        fresh = not any(_periods(run[0]) & _periods(schedule) for schedule in chosen)
        if not chosen or (fresh and run[0].number <= chosen[-1].number + 1):
            chosen += run
    return chosen


def mark_titled_parent(schedules: Sequence[Schedule], kind: Kind, document: Document) -> None:
    """Mark a table as the parent's by its title, or by the heading of its chapter."""
    if kind is Kind.ANNUAL_REPORT and _has_no_group(schedules, document):
        return
    for chapter, run in groupby(schedules, key=lambda schedule: schedule.caption.chapter):
        tables = list(run)
        for schedule in tables:
            in_chapter = _says_parent(chapter) and schedule.position - tables[0].position <= _LONGEST_CHAPTER
            if (in_chapter and not _is_titled_the_groups(schedule)) or any(
                map(_says_parent, (*schedule.names, schedule.caption.heading))
            ):
                schedule.scope = Scope.PARENT


def _has_no_group(schedules: Sequence[Schedule], document: Document) -> bool:
    """Whether "standalone" or "separate" accounts are the only ones, as at a company without subsidiaries."""
    names = {text for schedule in schedules for text in schedule.names}
    if any(says("group_statement", text) for text in names):
        return False
    texts = (block.text for block in document.blocks if isinstance(block, Text))
    return any(says("standalone", text) for text in names) or (
        any(says("separate", text) for text in names) and not any(says("consolidated_accounts", text) for text in texts)
    )


def mark_parent_notes(schedules: Sequence[Schedule]) -> None:
    """Where the parent's statements stand apart from the group's, the notes after them are the parent's too."""
    of_group = [one.number for one in schedules if one.is_main and one.scope is Scope.CONSOLIDATED]
    opening: Schedule | None = None
    only_parent = len({one.statement for one in schedules if one.is_main}) == len(_SIGNATURES) and not any(
        says("group_statement", text) for one in schedules for text in one.names
    )
    for schedule in schedules if only_parent and not of_group else ():
        schedule.scope = Scope.PARENT
    for schedule in schedules if of_group else ():
        titles = (*schedule.caption.headings, *schedule.caption.titles)
        if schedule.is_main:
            is_apart = all(abs(schedule.number - number) > _BESIDE for number in of_group)
            in_a_note = any(says("numbered_note", text) for text in (*titles, schedule.caption.heading))
            is_chapter = _says_parent(schedule.caption.chapter) and says("numbered_note", schedule.caption.chapter)
            opening = schedule if is_apart and not (in_a_note or is_chapter) else None
        elif opening and opening.number > of_group[0] and _is_past_the_notes(schedule, opening, titles):
            opening = None
        elif opening:
            schedule.scope = Scope.PARENT


def _is_past_the_notes(schedule: Schedule, opening: Schedule, titles: tuple[str, ...]) -> bool:
    ended = any(says(name, text) for text in titles for name in ("after_the_accounts", "group_accounts"))
    return ended or schedule.position - opening.position > _LONGEST_CHAPTER


def _is_titled_the_groups(schedule: Schedule) -> bool:
    titles = (text for text in schedule.caption.titles if text.lower().startswith("consolidated"))
    return any(says(statement.value, text) for text in titles for statement in Statement)


def _says_parent(text: str) -> bool:
    """ "Group and parent company balance sheets" leaves it to the columns."""
    return says("parent", text) and not says("beside_the_parent", without(text, "unit_note"))
