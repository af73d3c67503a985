"""Totals that an income statement leaves to its reader: a bank's revenue, or the cost of products and services."""

from contextlib import suppress

from finance.facts import Basis, Measure, Scope
from review.claims import Figure
from review.figures.calculating import calculated
from review.figures.candidates import candidates
from review.figures.inquiry import Inquiry, Missing
from review.figures.wants import Want

_PARTS = {"revenue": ["net_interest_income", "noninterest_income"], "cost_of_revenue": []}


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
