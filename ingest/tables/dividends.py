"""The dividend per share that a statement of equity prints only in a row's label."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from finance.facts import Fact, Statement
from finance.quantities import Dimension, Unit
from finance.quantity_text import find_quantities
from ingest.cues import cue

_ITEM = "dividends_per_share"


def dividends_in_labels(facts: Sequence[Fact], currency: str | None) -> Iterator[Fact]:
    """ "Dividends declared ($2.59, $2.54 per share)" has one amount for each period of its row."""
    stated = {fact.period.key for fact in facts if fact.item == _ITEM and fact.statement}
    of_equity = (fact for fact in facts if fact.statement is Statement.EQUITY and not fact.period.instant)
    found: dict[object, list[Fact]] = {}
    for (_, _, label), row in groupby(of_equity, key=lambda fact: (fact.table, fact.row, fact.label)):
        if not (said := cue("dividend_per_share").match(label)):
            continue
        cells = {fact.period.key: fact for fact in row}
        amounts = [mention.quantity for mention in find_quantities(said["amounts"], currency)]
        for fact, amount in zip(cells.values(), amounts, strict=True) if len(cells) == len(amounts) else ():
            quantity = replace(amount, unit=Unit(Dimension.PER_SHARE, amount.unit.currency))
            found.setdefault(fact.period.key, []).append(replace(fact, quantity=quantity, item=_ITEM, column=""))
    # Several rows for one period are classes of share, or single payments.
    yield from (rows[0] for period, rows in found.items() if len(rows) == 1 and period not in stated)
