"""Make a forecast of each entry: whose it is, of which line, for which period and in which unit."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import reduce

from finance.facts import Aspect, Basis, Fact, Forecast, Scope
from finance.language import Catalogue
from finance.periods import SHAPES, Period
from finance.quantities import MONETARY, PERCENT, Dimension, Quantity
from finance.quantity_text import parse_cell
from finance.sources import Quarantined
from finance.units import UnitNote, has_own_scale, read_unit
from finance.vocabulary import LineItem
from ingest.context import Context
from ingest.cues import measure_of, says, without, without_units
from ingest.dating import said_in
from ingest.estimates.cells import Entry
from ingest.extraction import Extraction
from ingest.guidance.facts import line_named

_say = Catalogue("ingest.estimates", "wording.yaml")
_PLAINLY_WHOLE = 10**8  # an amount this large is in units, though the sheet gives no scale
_BRACKETS = re.compile(r"\s*[(（][^()（）]*[)）]")


class _Unclear(Exception):
    """Its argument is the key of the reason."""


def with_estimates(extraction: Extraction, entries: Sequence[Entry], context: Context) -> Extraction:
    """The sheet's estimates in place of whatever was read from it as a table."""
    entries = [
        one for one in entries if not any(says("no_estimate", text) for text in (*one.own, one.roles.get("author", "")))
    ]
    # Where some periods are marked as estimates, as "2025E" is, the others are history.
    entries = (
        [one for one in entries if _is_marked(one) or says("estimating", " ".join(one.own))]
        if any(map(_is_marked, entries))
        else entries
    )
    facts: list[Fact] = []
    unclear: dict[str, Quarantined] = {}
    for entry in entries:
        try:
            facts += filter(None, [_fact(entry, context)])
        except _Unclear as error:
            reason = _say(str(error), context.identity.language, row=entry.quote)
            unclear.setdefault(str(error), Quarantined(entry.around[0], entry.place, reason))
    identity = replace(extraction.identity, period=None, topics=("estimates",))
    return replace(extraction, identity=identity, facts=facts, quarantined=list(unclear.values()))


def _is_marked(entry: Entry) -> bool:
    return any(
        (said := said_in(text).mention) and said.forecast for text in (*entry.own, entry.roles.get("period", ""))
    )


def _fact(entry: Entry, context: Context) -> Fact | None:
    cell = parse_cell(entry.value, context.identity.currency)
    names = [name for text in (*entry.own, *entry.around[:1]) if (name := _bare(text))]
    lines = [(name, *line_named(without(name, "change"), says("guided_rate", name), context)) for name in names]
    label, item, segment = next(
        (line for line in lines if line[1] or says("guided_measure", line[0])), ("", None, None)
    )
    if not (cell and label):
        return None
    is_growth = any(says("change", text) for text in entry.own)
    period, quantity = _period(entry, context), _quantity(cell, entry, item, label, is_growth, context)
    segment = segment or without(entry.roles.get("segment", ""), "whole") or None
    return Fact(
        label=label,
        quantity=quantity,
        period=context.dating.fitted(period, item.balance) if item else period,
        place=entry.place,
        quote=entry.quote,
        item=item.key if item else None,
        column=" ".join(text for text in entry.own if text not in entry.quote),
        table=0,
        scope=Scope.SEGMENT if segment else Scope.CONSOLIDATED,
        segment=segment,
        basis=Basis.FORECAST,
        forecast=Forecast(_author(entry, context), _day(entry) or context.identity.published),
        measure=measure_of(*entry.own),
        aspect=Aspect.CHANGE if is_growth else Aspect.LEVEL,
    )


def _bare(text: str) -> str:
    """Without its period, author and unit."""
    return without(without_units(_BRACKETS.sub("", said_in(text).rest)), "consensus", "house_view", "estimating").strip(
        " ,-–:%"
    )


def _period(entry: Entry, context: Context) -> Period:
    for texts in ((entry.roles.get("period", ""), *entry.own), *((text,) for text in entry.around)):
        mentions = [said for text in texts if (said := said_in(text).mention) and (said.months or not said.month)]
        if (period := context.dating.resolve(*mentions)) and period.part in SHAPES:
            return period
    raise _Unclear("no_period")


def _day(entry: Entry) -> date | None:
    mentions = (said_in(text).mention for text in (entry.roles.get("day", ""), *entry.around))
    return next(
        (
            date(one.year, one.month, one.day)
            for one in mentions
            if one and one.year and one.month and one.day and not one.months
        ),
        None,
    )


def _author(entry: Entry, context: Context) -> str:
    named = entry.roles.get("author", "")
    for text in (named,) if named else (*entry.own, *entry.around):
        if says("consensus", text) != says("house_view", text):
            return _say("consensus" if says("consensus", text) else "house_view", context.identity.language)
    return named or _say("house_view", context.identity.language)


def _quantity(
    cell: Quantity, entry: Entry, item: LineItem | None, label: str, is_growth: bool, context: Context
) -> Quantity:
    own = _unit((entry.roles.get("unit", ""), *entry.own), context)
    note = own.over(_unit(entry.around, context))
    dimension = (
        item.dimension if item else Dimension.PER_SHARE if says("per_share_measure", label) else cell.unit.dimension
    )
    if is_growth or dimension is Dimension.PERCENT or cell.unit == PERCENT:
        if not (is_growth or dimension is Dimension.PERCENT):
            raise _Unclear("no_unit")
        is_fraction = cell.unit != PERCENT and own.dimension is not Dimension.PERCENT and abs(cell.value) <= 1
        return replace(cell.scaled(Decimal(100)) if is_fraction else cell, unit=PERCENT)
    if item is None and says("guided_amount", label) and dimension is Dimension.NUMBER:
        dimension = Dimension.MONEY
    quantity = (
        replace(note, dimension=dimension, exceptions=frozenset()).apply(cell)
        if dimension is not Dimension.NUMBER
        else own.apply(cell)
    )
    is_scaled = note.scale or has_own_scale(cell) or abs(quantity.value) >= _PLAINLY_WHOLE
    if dimension in MONETARY and not (quantity.unit.currency and (is_scaled or dimension is Dimension.PER_SHARE)):
        raise _Unclear("no_unit")
    return quantity


def _unit(texts: Iterable[str], context: Context) -> UnitNote:
    return reduce(UnitNote.over, (read_unit(text, context.identity.currency) for text in texts), UnitNote())
