"""Totals that a statement leaves to its reader: a bank's revenue, the cost of sales, or a British firm's assets."""

import re
from contextlib import suppress

from finance.facts import Basis, Measure, Scope, Statement
from query.arithmetic.calculating import calculated
from query.cells.candidates import candidates
from query.cells.labels import marks_of
from query.figures import Figure
from query.lookup import Lookup, Missing, calendar_of
from query.queries import Query

_FOR_SALE = re.compile(r"held.for.(?:sale|disposal)|[出待]售", re.I)
_PARTS = {
    "revenue": ["net_interest_income", "noninterest_income"],
    "cost_of_revenue": [],
    "total_assets": ["noncurrent_assets", "current_assets"],
}


def total_under_heading(query: Query, lookup: Lookup) -> Figure | None:
    """A balance sheet may list raw materials and finished goods under "Inventories", and not add them up."""
    if query.metric != "inventory" or query.segment or not (query.company and query.period):
        return None
    day, shelf = calendar_of(query).closing(query.period).key, lookup.shelf
    if any(candidate.fact.statement and candidate.fact.period.key == day for candidate in candidates(query, lookup)):
        return None
    lines = [
        stored
        for stored in shelf.facts_labelled(query.company, [["inventor"]])
        if (stored.fact.statement, stored.fact.scope, stored.fact.period.key) == (Statement.BALANCE, query.scope, day)
        if shelf.vocabulary.item_for(stored.fact.section.rpartition(" > ")[2], Statement.BALANCE) == query.metric
    ]
    lines = [stored for stored in lines if stored.source == lines[-1].source]
    marks = {mark for stored in lines for mark in marks_of(stored.fact.label)}
    if len(lines) < 2 or marks & {"total", "less"} or any(stored.fact.item for stored in lines):
        return None
    company, period = lookup.company(query), lines[0].fact.period
    inputs = {
        f"part_{number}": Figure(
            quantity=stored.fact.quantity, company=company, metric=stored.fact.label, period=period, support=stored
        )
        for number, stored in enumerate(lines, 1)
    }
    return calculated(" + ".join(inputs), inputs, query, lookup, name=lookup.name(query), period=period)


def unprinted_total(query: Query, lookup: Lookup) -> Figure | None:
    """The sum of a statement's lines, where the company's statements never print it."""
    usual = (
        query.scope is Scope.CONSOLIDATED and query.measure is Measure.STATUTORY and query.basis is not Basis.FORECAST
    )
    if query.metric not in _PARTS or query.segment or not (query.company and usual):
        return None
    if any(candidate.fact.statement for candidate in candidates(query, lookup)):
        return None
    if query.metric == "total_assets" and _has_assets_for_sale(query, lookup):
        return None
    lines = [stored.fact for stored in lookup.shelf.facts(query.company, [query.metric]) if stored.fact.statement]
    parts = [{"segment": segment} for segment in sorted({line.segment or "" for line in lines} - {""})]
    parts = parts or [{"metric": key} for key in _PARTS[query.metric]]
    with suppress(Missing):
        figures = [lookup.figure(query, **part) for part in parts]
        facts = [stored.fact for figure in figures for stored in figure.facts]
        if len(figures) > 1 and all(fact.statement for fact in facts) and len({one.period.key for one in figures}) == 1:
            inputs = {f"part_{number}": figure for number, figure in enumerate(figures, 1)}
            name = lookup.name(query)
            return calculated(" + ".join(inputs), inputs, query, lookup, name=name, period=figures[0].period)
    return None


def _has_assets_for_sale(query: Query, lookup: Lookup) -> bool:
    """They may stand outside both the current and the non-current total."""
    lines = lookup.shelf.facts_labelled(query.company, [["sale", "disposal", "出售", "待售"]])
    return any(stored.fact.statement is Statement.BALANCE and _FOR_SALE.search(stored.fact.label) for stored in lines)
