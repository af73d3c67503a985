"""Rows that the vocabulary does not know: the company's own KPIs, and the parts of its statements' lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from math import inf

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form, Scope, Statement
from finance.labels import reduce_label
from finance.language import Language
from finance.quantities import MONETARY, NUMBER, Dimension
from finance.sources import RESULTS, Kind, Source, StoredFact
from graph.frameworks.indicators import indicators
from graph.writing.rows import clean_label
from query import Query
from query.cells.labels import marks_of
from query.cells.lines import column_name, continues, in_one_place, row_name, section_name
from query.tables.views import grouped, is_of
from storage.shelf import Shelf
from workflows.workbook.key_figures import stated
from workflows.workbook.sheets import Row, Sheet, is_regular, say

_UNIT_NOTE = re.compile(r"\bexcept\b|\bas of\b", re.I)
_LONGEST_HEADING = 80
_REVIEW_TABLES, _MOST_ROWS = 30, 40


def own_kpis(shelf: Shelf, company: Company, language: Language) -> list[Row]:
    """The KPIs that a note would show, and the other rows of the company's tables of operating statistics."""
    anchors = []
    for source in _latest(shelf, company):
        assert source.identity.period
        queries = indicators(company, source.identity.period, [source], (), shelf)
        chosen = {(one.fact.table, one.fact.row) for query in queries if query.row and (one := shelf.fact(query.row))}
        tables = grouped(_cells(source, company, shelf), lambda fact: fact.table)
        notes = _first_note(source, company, shelf)
        for table in (one for one in tables[:_REVIEW_TABLES] if (one[0].fact.table or 0) < notes):
            own = [one for one in table if not one.fact.item and _has_sure_unit(one.fact) and _is_operating(one.fact)]
            rates = sum(one.fact.quantity.unit.dimension not in MONETARY for one in own)
            whole = len(table) <= _MOST_ROWS and 4 * rates >= len(table)
            anchors += [
                (_heading(one.fact), one)
                for one in own
                if whole or (one.fact.table, one.fact.row) in chosen or _is_segments_own(one.fact)
            ]
    return _rows(anchors, shelf, company, language, adds_up=False)


def breakdown_sheet(shelf: Shelf, company: Company, language: Language) -> Sheet:
    """The notes whose rows add up to a line of a statement, such as inventories or loans by type."""
    anchors, done = [], set()
    for source in _latest(shelf, company):
        facts = [one.fact for one in shelf.facts(company, source=source.fingerprint) if one.fact.statement]
        lines = {(one.period.key, abs(one.quantity.value)): one for one in facts if one.item and _is_amount(one)}
        printed = {reduce_label(one.label) for one in facts}
        cells = (one for one in _cells(source, company, shelf) if not column_name(one.fact))
        for table in grouped(cells, lambda fact: fact.table):
            for at, total in enumerate(table):
                line = lines.get((total.fact.period.key, abs(total.fact.quantity.value)))
                parts = _parts(table[:at], total.fact) if line and line.item not in done else []
                # A reconciliation starts from another line or total, and the segments have a sheet of their own.
                first = parts[0].fact.label if parts else ""
                reconciles = (
                    reduce_label(first) in printed
                    or "total" in marks_of(first)
                    or any(one.fact.item == "revenue" for one in parts)
                )
                if line and parts and not (reconciles or any(one.fact.segment for one in parts)):
                    anchors += [(clean_label(row_name(line)), one) for one in parts]
                    done.add(line.item)
    return Sheet("breakdowns", _rows(anchors, shelf, company, language, adds_up=True))


def _is_amount(fact: Fact) -> bool:
    return fact.quantity.unit.dimension is Dimension.MONEY and bool(fact.quantity.value)


def _first_note(source: Source, company: Company, shelf: Shelf) -> float:
    """The first table of an annual report's notes. Infinite for an interim report, whose review may come last."""
    facts = (one.fact for one in shelf.facts(company, source=source.fingerprint))
    tables = [fact.table for fact in facts if fact.statement is Statement.CASH_FLOW and fact.table]
    return min(tables, default=inf) if source.identity.kind is Kind.ANNUAL_REPORT else inf


def _is_operating(fact: Fact) -> bool:
    words = f"{fact.title} {fact.section} {fact.column}".lower()
    others = (one for listed in say.entries["not_operating"].values() for one in listed.split(", "))
    return bool(row_name(fact)) and not any(one in words for one in others)


def _is_segments_own(fact: Fact) -> bool:
    """Whether a row is a segment's own KPI, such as a backlog printed under its results."""
    return bool(fact.segment and not fact.checked and fact.segment not in fact.label)


def _has_sure_unit(fact: Fact) -> bool:
    """False where a count may have been read as money, as under the heading "Connections ('000)"."""
    money = fact.quantity.unit.dimension in MONETARY
    return not (fact.label[:1].isdigit() or (money and (column_name(fact) or "(" in fact.section)))


def _latest(shelf: Shelf, company: Company) -> list[Source]:
    """The newest results of each kind. Their rows are the ones that are followed through all filings."""
    dated = [one for one in shelf.sources(company) if one.identity.period]
    return [own[0] for kind in RESULTS if (own := [one for one in dated if one.identity.kind is kind])]


def _cells(source: Source, company: Company, shelf: Shelf) -> Iterator[StoredFact]:
    """The current period's cell of each row outside the statements that has a comparative or is a count."""
    period = source.identity.period
    assert period
    facts = (one for one in shelf.facts(company, source=source.fingerprint) if one.fact.scope is not Scope.PARENT)
    plain = (one for one in facts if _is_actual(one.fact) and not one.fact.statement)
    for row in grouped(plain, lambda fact: (fact.table, fact.row, column_name(fact))):
        now = [one for one in row if is_of(one.fact.period, period)]
        if len(now) == 1 and (len(row) > 1 or now[0].fact.quantity.unit == NUMBER):
            yield now[0]


def _is_actual(fact: Fact) -> bool:
    level = fact.form is Form.TABLE and fact.aspect is Aspect.LEVEL
    return level and fact.basis is not Basis.FORECAST and is_regular(fact.period)


def _parts(above: Sequence[StoredFact], total: Fact) -> list[StoredFact]:
    """The nearest rows over a total that add up to it, to their rounding."""
    summed = Decimal(0)
    for count, one in enumerate(reversed(above), 1):
        summed += one.fact.quantity.value
        if one.fact.quantity.unit != total.quantity.unit or one.fact.period.key != total.period.key:
            break
        if 2 * abs(summed - total.quantity.value) <= count * total.quantity.step:
            return list(above[-count:]) if count > 1 else []
    return []


def _rows(
    anchors: Iterable[tuple[str, StoredFact]], shelf: Shelf, company: Company, language: Language, adds_up: bool
) -> list[Row]:
    """Follow each anchor's row through all filings.

    Quarters are derived only with `adds_up`, as a KPI may be an average.
    """
    rows: dict[str, list[Row]] = {}
    taken: set[int] = set()
    for heading, anchor in anchors:
        if anchor.id in taken:
            continue
        own, is_alone = _line(anchor, shelf, company)
        page = anchor.fact.place.page
        heading = heading if is_alone or adds_up or not page else say("tip_page", language, source=heading, page=page)
        found = stated(Query(company=company, row=anchor.id), own, shelf, language)
        cells = {at: cell for at, cell in found.items() if adds_up or isinstance(cell.figure.support, StoredFact)}
        taken |= {one.id for cell in cells.values() for one in cell.figure.facts}
        if cells:
            # What is left of a header may be only a note on units or dates.
            column = "" if _UNIT_NOTE.search(column_name(anchor.fact)) else column_name(anchor.fact)
            name = " · ".join(filter(None, (clean_label(row_name(anchor.fact)), column)))
            rows.setdefault(heading, []).append(Row(name, cells, heading))
    return [row for block in rows.values() for row in block]


def _line(anchor: StoredFact, shelf: Shelf, company: Company) -> tuple[list[StoredFact], bool]:
    """A row's cells in every filing, and whether its name and title are unique.

    If they are not, as with two segments' tables titled alike, only the cells of its own table are kept.
    """
    labelled = shelf.facts_labelled(company, [[row_name(anchor.fact)]])
    alike = [anchor, *(one for one in labelled if _is_actual(one.fact) and continues(anchor, one))]
    values: dict[object, set[Decimal]] = {}
    for one in alike:
        values.setdefault((one.source.fingerprint, one.fact.period.key, one.fact.basis), set()).add(
            abs(one.fact.quantity.value)
        )
    is_alone = all(len(own) == 1 for own in values.values())
    return [one for one in alike if is_alone or in_one_place(anchor, one)], is_alone


def _heading(fact: Fact) -> str:
    """Its segment, and the last of the short headings over it."""
    levels = [clean_label(one) for one in fact.title.split(" — ") if 0 < len(one) <= _LONGEST_HEADING]
    levels = [one for one in levels if not one.endswith((":", ")"))] or levels
    return " · ".join(dict.fromkeys(filter(None, (fact.segment, *levels[-2:], section_name(fact)))))
