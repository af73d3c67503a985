"""Works out the days that a figure covers. One calculated from several periods is labelled with only the last."""

import ast
from dataclasses import dataclass
from datetime import date, timedelta

from finance.formulas import parse
from finance.periods import Period
from query.figures import Calculation, Figure


@dataclass(frozen=True, slots=True)
class Span:
    start: date | None  # None for a balance
    first: Period  # the earliest that it covers or is measured from
    base: Period | None = None  # what it is compared with


def span_of(figure: Figure) -> Span:
    """A sum or an average starts with its first period. A change starts where its base ends.

    A change on the year is that of the later period alone, as filings have it.
    """
    own, support = figure.period, figure.support
    if not isinstance(support, Calculation):
        return Span(own.start, own)
    if not _is_over_periods(support, own):
        inner = [span_of(one) for one in support.inputs.values() if one.period.key == own.key]
        wider = [span for span in inner if span.first.end < own.end]
        return min(wider, key=lambda span: span.first.end, default=Span(own.start, own))
    first = min((one.period for one in support.inputs.values()), key=lambda period: period.end)
    if not _compares(support):
        return Span(first.start or first.end, first)
    if own.start and first.key == own.year_earlier().key:
        return Span(own.start, own, first)
    return Span(min(first.end + timedelta(days=1), own.start or own.end), first, first)


def _is_over_periods(support: Calculation, own: Period) -> bool:
    """Whether it takes one thing in several periods, its own among them. A line's label may differ between years."""
    inputs = support.inputs
    named = all(name in ("earlier", "later") or name.startswith("figure_") for name in inputs)
    periods = {one.period.key for one in inputs.values()}
    return (named or len({one.metric for one in inputs.values()}) == 1) and len(periods) > 1 and own.key in periods


def _compares(support: Calculation) -> bool:
    operations = (node for node in ast.walk(parse(support.expression)) if isinstance(node, ast.BinOp))
    return any(
        isinstance(node.op, ast.Sub) or (isinstance(node.op, ast.Div) and not isinstance(node.right, ast.Constant))
        for node in operations
    )
