"""A statement as reported: every printed row, in its order and with its sign, followed across filings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from finance.companies import Company
from finance.facts import Fact, Form, Statement
from finance.labels import reduce_label
from finance.language import Language
from finance.periods import Period
from finance.sources import StoredFact
from query import Query, find
from query.cells.labels import marks_of
from query.cells.lines import column_name, row_name, section_name
from query.figures import Figure
from storage.shelf import Shelf
from workflows.statements import is_actual
from workflows.workbook.sheets import Cell, Column, Row, Sheet, column_of, with_derivable

_BY_ITEM = 2  # the last of `_names`
_Printed = tuple[str, list[StoredFact]]  # a row of one filing: its part, and its cells


@dataclass(eq=False)
class _Line:
    """One row of each filing that prints it, newest first."""

    part: str  # the header that tells it from the row's other figures for a period
    rows: list[list[StoredFact]] = field(default_factory=list)

    @property
    def first(self) -> Fact:
        """A fact from the filing that prints the most periods. Its label names the line."""
        return max(self.rows, key=len)[0].fact

    @property
    def facts(self) -> list[StoredFact]:
        return [stored for row in self.rows for stored in row]


def statement_sheet(shelf: Shelf, company: Company, statement: Statement, language: Language) -> Sheet:
    facts = [stored for stored in shelf.facts(company) if is_actual(stored.fact)]
    printed = [stored for stored in facts if stored.fact.statement is statement and stored.fact.form is Form.TABLE]
    lines = _merged(_by_filing(printed, shelf, company))
    items = Counter(line.first.item for line in lines)
    own = [key for key, item in shelf.vocabulary.items.items() if item.statement is statement]
    tagged = [stored.fact for stored in facts if stored.fact.form is Form.TAG and stored.fact.item in own]
    # A quarterly report often prints the single quarter only among its key figures.
    revenue = [stored.fact for stored in facts if stored.fact.item == "revenue" and "revenue" in own]
    dated = [*(stored.fact for stored in printed), *tagged, *(fact for fact in revenue if fact.form is Form.TABLE)]
    balances = statement is Statement.BALANCE
    held = {column_of(fact.period) for fact in dated if fact.period.instant == balances}
    finder = _Finder(
        shelf, company, language, held if balances else with_derivable(held), {} if balances else _spans(printed)
    )

    rows = []
    for line in lines:
        item = line.first.item if items[line.first.item] == 1 else None
        name = " · ".join(filter(None, (line.first.label, line.part)))
        total = "total" in marks_of(line.first.label)
        rows.append(Row(name, finder.of_line(line, item), section_name(line.first), total))
    for key in own:
        if key not in items and any(fact.item == key for fact in tagged):
            rows.append(Row(shelf.vocabulary.items[key].names[language], finder.of_item(key)))
    return Sheet(statement.value, [row for row in rows if row.cells])


def _spans(printed: Sequence[StoredFact]) -> dict[tuple[object, ...], Column]:
    """The period of each printed column, for placing a cash flow statement's opening and closing balances."""
    return {_printed_column(one): column_of(one.fact.period) for one in printed if not one.fact.period.instant}


def _printed_column(stored: StoredFact) -> tuple[object, ...]:
    return stored.source.fingerprint, stored.fact.table, stored.fact.column


def _by_filing(printed: Sequence[StoredFact], shelf: Shelf, company: Company) -> Iterator[list[_Printed]]:
    """The rows of each filing in their order, newest filing first. A convenience translation is left out."""
    for source in shelf.sources(company):
        own = [stored for stored in printed if stored.source.fingerprint == source.fingerprint]
        usual = source.identity.currency
        if any(stored.fact.quantity.unit.currency == usual for stored in own) and usual:
            own = [stored for stored in own if stored.fact.quantity.unit.currency in (None, usual)]
        cells = Counter((one.fact.table, one.fact.row, one.fact.period.key, one.fact.basis) for one in own)
        divided = {cell[:2] for cell, count in cells.items() if count > 1}
        rows: dict[tuple[int, int, str], list[StoredFact]] = {}
        for stored in own:
            fact = stored.fact
            part = column_name(fact) if (fact.table, fact.row) in divided else ""
            rows.setdefault((fact.table or 0, fact.row or 0, part), []).append(stored)
        yield [(key[2], rows[key]) for key in sorted(rows)]


def _names(part: str, fact: Fact) -> list[tuple[object, ...] | None]:
    """The keys by which rows of two filings are matched, the most reliable first."""
    label, rest = reduce_label(row_name(fact)), (part, fact.quantity.unit)
    section = reduce_label(section_name(fact).rpartition(">")[2])
    unsigned_loss = marks_of(fact.label) & {"gain", "loss"} == {"loss"} and fact.quantity.value > 0
    return [(label, section, *rest), (label, *rest), (fact.item, unsigned_loss, *rest) if fact.item else None]


def _agree(line: Sequence[StoredFact], row: Sequence[StoredFact]) -> bool:
    """Whether two rows agree wherever they overlap. "Interest expense" and "Interest expense, net" do not."""
    values = {one.fact.period.key: abs(one.fact.quantity) for one in line}
    return all(values[key].agrees_with(abs(one.fact.quantity)) for one in row if (key := one.fact.period.key) in values)


def _merged(filings: Iterator[list[_Printed]]) -> list[_Line]:
    """Match rows across filings by keys that are unique in both. An unmatched row goes after the row above it."""
    lines: list[_Line] = []
    for rows in filings:
        names = [_names(part, row[0].fact) for part, row in rows]
        known = {line: [_names(line.part, row[0].fact) for row in line.rows] for line in lines}
        joined: dict[int, _Line] = {}
        for level in range(_BY_ITEM + 1):
            counts = Counter(name[level] for name in names)
            for index, name in enumerate(own[level] for own in names):
                if name is None or index in joined or counts[name] > 1:
                    continue
                alike = [line for line, others in known.items() if any(other[level] == name for other in others)]
                free = len(alike) == 1 and alike[0] not in joined.values()
                if free and (level != _BY_ITEM or _agree(alike[0].facts, rows[index][1])):
                    joined[index] = alike[0]
        place = 0
        for index, (part, row) in enumerate(rows):
            line = joined.get(index) or _Line(part)
            if index not in joined:
                lines.insert(place, line)
            line.rows.append(row)
            place = lines.index(line) + 1
    return lines


@dataclass(frozen=True)
class _Finder:
    """Asks the executor for each cell, so that restatements and derived quarters are those that a question gets."""

    shelf: Shelf
    company: Company
    language: Language
    columns: set[Column]
    spans: dict[tuple[object, ...], Column]

    def of_line(self, line: _Line, item: str | None) -> dict[Column, Cell]:
        own = {stored.id for stored in line.facts}
        periods = {self._column(stored): stored.fact.period for stored in reversed(line.facts)}
        # The executor follows a row under one header, and a row may have several: "期初余额", "期末余额".
        anchors = {(one.source.fingerprint, column_name(one.fact)): one.id for one in line.facts}
        queries = [Query(company=self.company, row=id) for id in anchors.values()]
        by_item = Query(company=self.company, metric=item or "", currency=line.first.quantity.unit.currency)
        sign = self._sign_as_item(line, by_item) if item else None
        cells = {}
        for column in self.columns:
            period = periods.get(column) or self._period(column, line.first.period.instant)
            tried = [by_item] * bool(sign and len(line.rows) > 1) + queries
            found = (self._find(query, period) for query in tried)
            figure = next((one for one in found if one and {stored.id for stored in one.facts} <= own), None)
            cell = figure and _as_printed(figure)
            if not figure and sign and column not in periods:
                figure = self._find(by_item, period)
                cell = Cell(figure, sign) if figure and _is_tabled_as(figure, item, line.first) else None
            if cell:
                cells[column] = cell
        return cells

    def of_item(self, item: str) -> dict[Column, Cell]:
        query, balance = Query(company=self.company, metric=item), self.shelf.vocabulary.items[item].balance
        found = {column: self._find(query, self._period(column, balance)) for column in self.columns}
        return {column: Cell(figure) for column, figure in found.items() if figure}

    def _sign_as_item(self, line: _Line, query: Query) -> int | None:
        """1 if the row has its line item's sign and -1 if the opposite. None if that item is another row."""
        fact = next((stored.fact for stored in line.facts if stored.fact.quantity.value), line.first)
        figure = self._find(query, fact.period)
        if figure is None or abs(figure.quantity.value) != abs(fact.quantity.value):
            return None
        return 1 if figure.quantity.value == fact.quantity.value else -1

    def _column(self, stored: StoredFact) -> Column:
        own = column_of(stored.fact.period)
        return self.spans.get(_printed_column(stored), own) if stored.fact.period.instant else own

    def _period(self, column: Column, instant: bool) -> Period:
        period = self.company.calendar.period(*column)
        return self.company.calendar.closing(period) if instant else period

    def _find(self, query: Query, period: Period) -> Figure | None:
        found = find(query.model_copy(update={"period": period}), self.shelf, self.language)
        return found if isinstance(found, Figure) and found.period.key == period.key else None


def _as_printed(figure: Figure) -> Cell | None:
    """A cell with the sign that its statement prints. None if its filings use different signs."""
    pairs = zip(figure.printed, figure.facts, strict=True)
    turned = {one.quantity.value != stored.fact.quantity.value for one, stored in pairs if one.quantity.value}
    return None if len(turned) > 1 else Cell(figure, -1 if True in turned else 1)


def _is_tabled_as(figure: Figure, item: str | None, like: Fact) -> bool:
    """Whether a figure is this very line item, from a table: not a rounded one from a sentence, nor a stand-in."""
    own = all(stored.fact.item == item and stored.fact.form is not Form.PROSE for stored in figure.facts)
    return own and figure.quantity.unit == like.quantity.unit
