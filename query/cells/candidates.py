"""The facts, of any period, that a query names."""

from finance.facts import Aspect, Basis, Fact, Form, Measure, Scope, Statement
from finance.labels import reduce_label
from finance.quantities import Dimension, Quantity
from finance.sources import StoredFact
from query.cells.labels import marks_of
from query.cells.lines import column_name, continues, in_one_place, row_name
from query.lookup import Candidate, Lookup
from query.periods import has_dateline
from query.queries import Query

# On the scale of Candidate.cost.
_STAND_IN, _UNDER_HEADING, _IN_COLUMN = 0.3, 0.1, 0.45
_OTHER_TABLE, _OTHER_ROW = 0.15, 0.05

_OWNERS_SHARES = ("net_income_attributable", "net_income_common", "equity_attributable")
_WITH_MINORITIES = ("net_income", "total_equity")


def candidates(query: Query, lookup: Lookup, aspect: Aspect | None = None) -> list[Candidate]:
    """With no `aspect`, levels, or whatever the query's row is."""
    cell = lookup.cell(query)
    aspect = aspect or (cell.fact.aspect if cell else Aspect.LEVEL)
    key = (query.company and query.company.id, query.metric, query.segment, query.row)
    if key not in lookup.sought:
        lookup.sought[key] = _of_row(cell, query, lookup) if cell else _of_metric(query, lookup)
    return [
        one
        for one in lookup.sought[key]
        if one.fact.aspect is aspect
        and (not one.fact.forecast or one.fact.forecast.is_plain)
        and lookup.source in (None, one.stored.source.fingerprint)
        and not (query.basis is Basis.REPORTED and one.fact.basis is Basis.RESTATED)
        and (_may_answer(one.fact, query) if cell else _is_like(one.fact, query, lookup))
        and _is_in(one.fact, query.dimension, query.currency)
    ]


def _of_row(cell: StoredFact, query: Query, lookup: Lookup) -> list[Candidate]:
    """Its line wherever that is printed, and the changes and shares that stand beside it."""
    fact, shelf = cell.fact, lookup.shelf
    alike = shelf.facts_labelled(query.company, [[row_name(fact)]])
    if fact.form is Form.TABLE:
        alike += shelf.facts(query.company, source=cell.source.fingerprint, table=fact.table)
    found = []
    for stored in {one.id: one for one in (cell, *alike)}.values():
        beside = in_one_place(cell, stored)
        if stored.fact.aspect is not fact.aspect:
            own = beside and (stored.fact.label, stored.fact.segment) == (fact.label, fact.segment)
            found += [Candidate(stored, 0)] * own
        elif continues(cell, stored) and (stored.id == cell.id or not _is_twin(stored, cell)):
            away = stored.source == cell.source and stored.fact.table != fact.table
            found.append(Candidate(stored, _OTHER_TABLE if away else 0 if beside else _OTHER_ROW))
    # A row may have a change for each of its columns: "销售量比上年增减" is that of "销售量".
    column, moves = column_name(fact), [one for one in found if one.fact.aspect is not fact.aspect]
    own_moves = [one for one in moves if column and column in column_name(one.fact)]
    return [one for one in found if one not in moves or one in (own_moves or moves)]


def _is_twin(stored: StoredFact, cell: StoredFact) -> bool:
    """Another figure of the same source, name and period is not the one that was chosen."""
    same = (stored.source, stored.fact.period.key) == (cell.source, cell.fact.period.key)
    one, other = stored.fact, cell.fact
    return same and one.basis is other.basis and one.quantity.unit == other.quantity.unit


def _of_metric(query: Query, lookup: Lookup) -> list[Candidate]:
    item = lookup.metrics.item(query.metric)
    if item is None:
        return []
    keys, segment = lookup.metrics.stand_ins(item.key), reduce_label(query.segment)
    found = [
        Candidate(stored, _STAND_IN * keys.index(stored.fact.item or "") + _remoteness(stored.fact, lookup))
        for stored in lookup.shelf.facts(query.company, keys)
        if reduce_label(stored.fact.segment or "") == segment
        and not (query.company and _is_misdated(stored, item.balance))
    ]
    found = _without_false_stand_ins(_borne_out(found), item.key, lookup)
    return _without_shared_totals(found, lookup) if item.key in _OWNERS_SHARES else found


def _remoteness(fact: Fact, lookup: Lookup) -> float:
    """Outside the statements, a heading or a column's name may make the line a part of itself."""
    if fact.statement or fact.form is not Form.TABLE:
        return 0
    column = reduce_label(column_name(fact)) not in ("", reduce_label(fact.segment or ""))
    column = column and not (fact.segment and lookup.shelf.vocabulary.item_for(column_name(fact)) == fact.item)
    return _UNDER_HEADING * bool(fact.section) + _IN_COLUMN * (column and "total" not in marks_of(fact.column))


def _is_misdated(stored: StoredFact, is_balance: bool) -> bool:
    """A balance may stand on the day of a call, but no span of the accounts ends on it."""
    return not (stored.fact.period.instant and is_balance) and has_dateline(stored)


def _borne_out(found: list[Candidate]) -> list[Candidate]:
    """A row that disagrees with its own filing's statement is an investee's, a pro forma or a part, in every column."""
    stated = {
        (one.stored.source.fingerprint, *_cell(one.fact)): one.fact.quantity for one in found if one.fact.statement
    }

    def belied(one: Candidate) -> bool:
        quantity = stated.get((one.stored.source.fingerprint, *_cell(one.fact)))
        return quantity is not None and not abs(quantity).agrees_with(abs(one.fact.quantity))

    def row(one: Candidate) -> tuple[object, ...]:
        fact = one.fact
        place = one.stored.id if fact.table is None else (fact.table, fact.row)
        return one.stored.source.fingerprint, place, fact.segment, fact.aspect, fact.measure

    doubtful = {row(one) for one in found if not one.fact.statement and belied(one)}
    return [one for one in found if row(one) not in doubtful]


def _without_false_stand_ins(found: list[Candidate], key: str, lookup: Lookup) -> list[Candidate]:
    """Net income stands in for the part attributable to shareholders only where the two are never seen to differ."""
    item = lookup.metrics.items[key]
    if item.dimension is not Dimension.MONEY:
        return found
    others = lookup.metrics.stand_ins(item.key)[1:]
    own = [one for one in found if one.fact.item == item.key and one.fact.form is not Form.PROSE]

    def cell(one: Candidate) -> tuple[object, ...]:
        return one.stored.source.fingerprint, one.fact.period.key, one.fact.scope, one.fact.segment, one.fact.aspect

    values: dict[tuple[object, ...], list[Quantity]] = {}
    for one in own:
        values.setdefault(cell(one), []).append(one.fact.quantity)
    differing = {
        one.fact.item
        for one in found
        if one.fact.item in others
        and cell(one) in values
        and not any(value.agrees_with(one.fact.quantity) for value in values[cell(one)])
    }
    return [one for one in found if one.fact.item not in differing or _has_no_minorities(one, lookup)]


def _without_shared_totals(found: list[Candidate], lookup: Lookup) -> list[Candidate]:
    """A total is not the owners' share where its source shows non-controlling interests, unless they are nil then."""
    totals = [one for one in found if one.fact.item in _WITH_MINORITIES and one.fact.scope is Scope.CONSOLIDATED]
    lines = ["noncontrolling_interests", "net_income_noncontrolling"]
    shared = set()
    for source in {one.stored.source.fingerprint: one.stored.source for one in totals}.values():
        printed = (one.fact for one in lookup.shelf.facts(source.identity.company, lines, source=source.fingerprint))
        minorities = [fact for fact in printed if fact.scope is Scope.CONSOLIDATED and fact.aspect is Aspect.LEVEL]
        for total in (one for one in totals if one.stored.source.fingerprint == source.fingerprint):
            then = [fact for fact in minorities if fact.period.end == total.fact.period.end]
            if any(fact.quantity.value for fact in then or minorities):
                shared.add(total.stored.id)
    return [one for one in found if one.stored.id not in shared]


def _has_no_minorities(one: Candidate, lookup: Lookup) -> bool:
    """Once they are bought out, a balance sheet prints shareholders' equity and no other total."""
    fact, source = one.fact, one.stored.source
    if fact.item != "equity_attributable" or fact.statement is not Statement.BALANCE:
        return False
    lines = ["total_equity", "noncontrolling_interests"]
    others = lookup.shelf.facts(source.identity.company, lines, source=source.fingerprint)
    return not any(other.fact.statement and other.fact.period.key == fact.period.key for other in others)


def _cell(fact: Fact) -> tuple[object, ...]:
    return fact.item or fact.label, fact.period.key, fact.scope, fact.segment, fact.basis, fact.measure, fact.aspect


def _may_answer(fact: Fact, query: Query) -> bool:
    """A row is taken on its own basis, but an estimate of a line item never stands for the reported figure."""
    return not (fact.item and fact.basis is Basis.FORECAST) or query.basis is Basis.FORECAST


def _is_like(fact: Fact, query: Query, lookup: Lookup) -> bool:
    if (fact.basis is Basis.FORECAST) != (query.basis is Basis.FORECAST):
        return False
    if (fact.scope is Scope.PARENT) != (query.scope is Scope.PARENT):
        return False
    return fact.measure is query.measure or _is_only_non_gaap(fact, query, lookup)


def _is_only_non_gaap(fact: Fact, query: Query, lookup: Lookup) -> bool:
    """Net debt is non-GAAP by nature, and that label makes it no adjusted net debt."""
    formula = lookup.metrics.formulas.get(query.metric)
    usual = query.own_measures and query.measure is Measure.STATUTORY
    if not (formula and formula.non_gaap and usual and fact.measure is Measure.ADJUSTED):
        return False
    return "adjusted" not in marks_of(" ".join((fact.title, fact.section, fact.label, fact.column)))


def _is_in(fact: Fact, dimension: Dimension | None, currency: str | None) -> bool:
    unit = fact.quantity.unit
    return dimension in (None, unit.dimension) and not (currency and unit.currency not in (None, currency))
