"""Pick the sentence that explains a move. One that names the metric may be about a segment or another year."""

import re
from collections.abc import Iterable
from functools import cache

from finance.language import packaged_yaml
from finance.quantities import POINTS, Dimension, Quantity
from finance.quantity_text import find_quantities
from graph.quoting.phrasing import any_of, phrases
from graph.quoting.scanning import years_in
from graph.tasks import Finding, Quote, Scan
from graph.writing.rows import Row

_OF_A_PART = re.compile(r"\s+(?:from|in|for|at|of)\s+(?:our |the )?[A-Z]")
_WORD_BEFORE = re.compile(r"[^\W\d][\w'’&-]*(?=\s*$)")


def explanation(row: Row, findings: Iterable[Finding]) -> Quote | None:
    """A sentence that states the move's own figures, or else one with no figures under a heading that fits."""
    for finding in findings:
        if isinstance(finding.need, Scan) and finding.need.explains == row.query.metric:
            names = any_of(finding.need.about)
            fitting = [(fit, quote) for quote in finding.quotes if (fit := _fit(quote, row, names))]
            return max(fitting, key=lambda pair: pair[0])[1] if fitting else None
    return None


def _fit(quote: Quote, row: Row, names: re.Pattern[str]) -> int:
    """How well the words before the cause match the row: 0 not at all, 1 by name, 2 by their figures."""
    text = quote.evidence.quote
    cause = any_of(phrases("causes")).search(text)
    head = text[: cause.start()] if cause else text
    if any_of(phrases("offsets")).search(head):
        return 0
    last = _fit_of(head.rpartition(", and ")[2], quote, row, names)
    return max(_fit_of(head, quote, row, names), last if last > 1 else 0)  # A clause alone must have the figures.


def _fit_of(head: str, quote: Quote, row: Row, names: re.Pattern[str]) -> int:
    name, part = names.search(head), row.query.segment
    if not name or (part and not any_of((part.lower(),)).search(f"{quote.heading} {head}")):
        return 0
    if not part and any_of(phrases("segments")).search(head):  # It is of one, or of their sum.
        return 0
    owner = head[: name.start()].lower().strip().removesuffix("'s").removesuffix("’s")
    whole = _is_of_the_whole(head, name) or bool(part and owner.endswith((part.lower(), *phrases("by_segment"))))
    stated = [abs(one.quantity) for one in find_quantities(head) if one.quantity.unit.dimension is not Dimension.NUMBER]
    if stated and not _agrees(stated[0], row):
        return 0
    if stated:
        agreeing = [one for one in stated if _agrees(one, row)]
        # One digit agrees by chance too often to be enough alone.
        telling = any(one.value >= 10 * one.step for one in agreeing)
        return 2 if len(agreeing) > 1 or (whole and (telling or len(agreeing) == len(stated))) else 0
    years = years_in(head)
    of_its_year = not years or max(years) in (row.last.period.fiscal_year, row.last.period.end.year)
    if not (whole and of_its_year):
        return 0
    if quote.row or any_of(phrases("either_way")).search(head):
        return 1
    in_its_place = part or not quote.heading or names.search(quote.heading) or not head.isascii()
    return int(bool(in_its_place) and _goes_the_same_way(head, row))


def _is_of_the_whole(head: str, name: re.Match[str]) -> bool:
    before = _WORD_BEFORE.search(head, 0, name.start())
    unqualified = not before or before[0].lower().endswith(tuple(phrases("whole")))
    if before and before[0].isascii():
        unqualified = before[0].lower() in phrases("whole")
    return unqualified and not _OF_A_PART.match(head, name.end())


def _agrees(stated: Quantity, row: Row) -> bool:
    first, last = row.figures[0].quantity, row.last.quantity
    change = Quantity(last.value - first.value, POINTS if row.is_rate else last.unit, step=2 * last.step)
    return any(
        ours.value
        and _kind(stated) == _kind(ours)
        and abs(stated.value - abs(ours.value)) * 2 <= stated.step + (change.step if ours is change else 0)
        for ours in (last, change, *([row.move.quantity] if row.move else []))
    )


def _kind(quantity: Quantity) -> Dimension:
    """A filing's "$1.40" does not say that it is for each share."""
    dimension = quantity.unit.dimension
    return Dimension.MONEY if dimension is Dimension.PER_SHARE else dimension


def _goes_the_same_way(head: str, row: Row) -> bool:
    """A margin goes the other way from the cost by which it is explained."""
    rises, falls = (bool(any_of(phrases(way)).search(head)) for way in ("rises", "falls"))
    if rises == falls or len(row.figures) < 2:
        return rises != falls
    if row.last.quantity.value == row.figures[0].quantity.value:
        return False
    rose = row.last.quantity.value > row.figures[0].quantity.value
    by_its_cost = row.is_rate and "margin" in row.query.metric and any_of(phrases("costs")).search(head)
    return (rises == rose) != bool(by_its_cost)


@cache
def drivers_of(key: str) -> tuple[str, ...]:
    """The metrics that move this one, nearest first. A company seldom explains a profit, only the lines above it."""
    drivers = packaged_yaml("graph.writing", "drivers.yaml")
    assert isinstance(drivers, dict)
    own = drivers.get(key, [])
    return tuple(dict.fromkeys([*own, *(further for one in own for further in drivers_of(one))]))
