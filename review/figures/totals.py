"""Totals that an income statement leaves to its reader: a bank's revenue, or the cost of products and services."""

from contextlib import suppress

from finance.facts import Basis, Measure, Scope, Statement
from review.claims import Figure
from review.figures.calculating import calculated
from review.figures.candidates import candidates
from review.figures.inquiry import Inquiry, Missing, calendar_of
from review.figures.wants import Want
from review.figures.wordings import wording_of

_PARTS = {"revenue": ["net_interest_income", "noninterest_income"], "cost_of_revenue": []}


def total_under_heading(want: Want, inquiry: Inquiry) -> Figure | None:
    """A balance sheet may list raw materials and finished goods under "Inventories", and not add them up."""
    if want.metric != "inventory" or want.qualifier or not (want.company and want.period):
        return None
    day, shelf = calendar_of(want).closing(want.period).key, inquiry.shelf
    if any(fitting.fact.statement and fitting.fact.period.key == day for fitting in candidates(want, inquiry)):
        return None
    lines = [
        stored
        for stored in shelf.facts_labelled(want.company, [["inventor"]])
        if (stored.fact.statement, stored.fact.scope, stored.fact.period.key) == (Statement.BALANCE, want.scope, day)
        if shelf.vocabulary.item_for(stored.fact.section.rpartition(" > ")[2], Statement.BALANCE) == want.metric
    ]
    lines = [stored for stored in lines if stored.source == lines[-1].source]
    marks = {mark for stored in lines for mark in wording_of(stored.fact.label, inquiry.lexicon).marks}
    if len(lines) < 2 or marks & {"total", "minus"} or any(stored.fact.item for stored in lines):
        return None
    company, period = inquiry.company(want), lines[0].fact.period
    inputs = {
        f"part_{number}": Figure(
            quantity=stored.fact.quantity, company=company, metric=stored.fact.label, period=period, support=stored
        )
        for number, stored in enumerate(lines, 1)
    }
    return calculated(" + ".join(inputs), inputs, want, inquiry, name=inquiry.name(want), period=period)


def unprinted_total(want: Want, inquiry: Inquiry) -> Figure | None:
    """The sum of a statement's lines, where the company's statements never print it."""
    usual = want.scope is Scope.CONSOLIDATED and want.measure is Measure.STATUTORY and want.basis is not Basis.FORECAST
    if want.metric not in _PARTS or want.qualifier or not (want.company and usual):
        return None
    if any(fitting.fact.statement for fitting in candidates(want, inquiry)):
        return None
    lines = [stored.fact for stored in inquiry.shelf.facts(want.company, [want.metric]) if stored.fact.statement]
    parts = [{"qualifier": segment} for segment in sorted({line.segment or "" for line in lines} - {""})]
    parts = parts or [{"metric": key} for key in _PARTS[want.metric]]
    with suppress(Missing):
        figures = [inquiry.figure(want, **part) for part in parts]
        facts = [stored.fact for figure in figures for stored in figure.facts]
        if len(figures) > 1 and all(fact.statement for fact in facts) and len({one.period.key for one in figures}) == 1:
            inputs = {f"part_{number}": figure for number, figure in enumerate(figures, 1)}
            name = inquiry.name(want)
            return calculated(" + ".join(inputs), inputs, want, inquiry, name=name, period=figures[0].period)
    return None
