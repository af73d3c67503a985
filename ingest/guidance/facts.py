"""Make a fact of one clause of guidance."""

import re
from dataclasses import replace

from finance.facts import Aspect, Basis, Fact, Forecast, Form, Measure, Place, Scope, Statement
from finance.periods import Period
from finance.quantities import MONETARY, RATES, Dimension, Quantity, Unit
from finance.vocabulary import LineItem
from ingest.context import Context
from ingest.cues import QUALIFIERS, content_words, cue, measure_of, says
from ingest.guidance.clauses import Clause
from ingest.naming import name_in

LEAST_AMOUNT = 100_000  # below this, an amount has a scale that is printed elsewhere


def fact_of(
    clause: Clause, period: Period, place: Place, quote: str, context: Context, within: str | None, topic: str | None
) -> Fact | None:
    """`within` is the part of the business that its sentence names, and `topic` that which was being spoken of.

    A topic of "" is a segment that has not been named, whose guidance must not pass for the company's.
    """
    identity, value = context.identity, clause.value
    item, segment = line_named(
        clause.name, value.quantity.unit.dimension in RATES and says("guided_rate", clause.name), context
    )
    follows_topic = item and (item.divisible or item.statement is Statement.INCOME) and not says("whole", clause.name)
    segment = segment or within or (topic if follows_topic else None)
    quantity = _with_its_unit(clause, item, identity.currency)
    if quantity is None or segment == "" or identity.company is None:
        return None
    measure = measure_of(clause.name)
    measure = Measure.ADJUSTED if clause.adjusted and measure is Measure.STATUTORY else measure
    forecast = Forecast(
        identity.company.name,
        identity.published,
        value.low,
        value.high,
        guidance=True,
        recalled=clause.recalled,
        sequential=clause.sequential,
        words=quantity.as_printed if value.worded else "",
    )
    return Fact(
        label=clause.name,
        quantity=quantity,
        period=context.dating.fitted(period, item.balance) if item else period,
        place=place,
        quote=quote,
        item=item.key if item else None,
        scope=Scope.SEGMENT if segment else Scope.CONSOLIDATED,
        segment=segment,
        basis=Basis.FORECAST,
        forecast=forecast,
        measure=Measure.CONSTANT_CURRENCY if clause.constant_currency else measure,
        standard=identity.standard,
        form=Form.PROSE,
        aspect=clause.aspect,
    )


def _with_its_unit(clause: Clause, item: LineItem | None, currency: str | None) -> Quantity | None:
    """None where it cannot be a value of that line."""
    quantity = clause.value.quantity
    dimension, is_large = quantity.unit.dimension, abs(quantity.value) >= LEAST_AMOUNT
    if dimension in MONETARY or (item and item.dimension is Dimension.MONEY and is_large):  # as "160亿" is
        if not (is_large or dimension is Dimension.PER_SHARE or says("per_share_measure", clause.name)):
            return None
        dimension = Dimension.MONEY if is_large else Dimension.PER_SHARE
        quantity = replace(quantity, unit=Unit(dimension, quantity.unit.currency or currency))
    fits = not item or dimension is item.dimension or (clause.aspect is Aspect.CHANGE and dimension in RATES)
    return quantity if fits else None


def line_named(label: str, is_rate: bool, context: Context) -> tuple[LineItem | None, str | None]:
    """The line item, and the part of the business where the name has one."""

    def item_of(words: str) -> LineItem | None:
        naming = name_in(context.vocabulary, words, percent=is_rate)
        return naming.item if naming else None

    if item := item_of(label):
        return item, None
    if (found := cue("part_of_the_business").search(label)) and (item := item_of(found["item"])):
        return (item, found["name"]) if item.divisible else (None, None)
    words = label.split()
    for at in range(1, len(words)):
        name = re.sub(r"['’]s?$", "", " ".join(words[:at]))
        is_name = not name.islower() and content_words(name, "whole", *QUALIFIERS) and not says("kind_of_measure", name)
        if is_name and not says("guided_measure", name) and (item := item_of(" ".join(words[at:]))):
            is_whole = context.identity.company and context.identity.company.name.startswith(name)
            return (item, None) if is_whole else (item, name) if item.divisible else (None, None)
    return None, None
