"""Reads a backtest as a person asks for it: "trend and value on AAPL and MSFT, 2021 to 2023, with $500k"."""

import re
from typing import Any

from finance.errors import BadInput
from finance.quantities import Dimension
from finance.spans import overlaps
from finance.trading.strategies import STRATEGIES
from graph.paper.wording import say
from language.market_dates import as_range, dates_of, with_years
from language.parser import parse_request
from storage.shelf import Shelf


def terms_in(text: str, shelf: Shelf) -> dict[str, Any]:
    """Those fields of a mandate that it sets. Another strategy or condition is refused, and never passed over."""
    parse = parse_request(text, shelf)
    numbers = [one for one in parse.quantities if not overlaps(one, [*parse.periods, *parse.companies])]
    sums = [mention for mention in numbers if mention.quantity.unit.dimension is Dimension.MONEY][:1]
    dated = {one: dates_of(one, text, None, each=False) for one in as_range(with_years(parse.periods), text)}
    unread = [ask.measure.words or text for ask in parse.asks if ask.says("other_strategy")] + parse.marked("unused")
    unread += [one.quantity.as_printed for one in numbers if one not in sums]
    unread += [text[one.start : one.end] for one, dates in dated.items() if not dates]
    if unread:
        raise BadInput(say("not_understood", parse.language, words=say("comma", parse.language).join(unread)))
    spans = [dates for found in dated.values() for dates in found]
    terms: dict[str, Any] = {
        "tickers": [re.sub(r"['’]s$", "", text[one.start : one.end]) for one in parse.companies if one.start < one.end],
        "strategies": {name: 1 for name in STRATEGIES if parse.says(name)},
        "cash": sums[0].quantity.value if sums else None,
    }
    if spans:
        terms["start"] = spans[0][0] or spans[0][1]
        is_one_day = len(spans) == 1 and not spans[0][0]
        terms["end"] = None if is_one_day or parse.says("since") else spans[-1][1]
    return {field: value for field, value in terms.items() if value}
