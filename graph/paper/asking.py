"""Reads a backtest as a person asks for it: "trend and value on AAPL and MSFT, 2021 to 2023, with $500k"."""

import re
from typing import Any

from finance.errors import BadInput
from finance.language import language_of
from finance.quantities import Dimension
from finance.spans import Span
from finance.trading.strategies import STRATEGIES
from graph.markets.spans import as_range, dates_of, with_years
from graph.paper.data import say
from review.reading import read
from review.reading.tokens import blanked
from storage.shelf import Shelf

_SINCE = re.compile(r"\bsince\b|以来|至今", re.I)


def terms_in(text: str, shelf: Shelf) -> dict[str, Any]:
    """Those fields of a mandate that it sets. Other words are refused, since they may name a strategy."""
    language = language_of(text)
    named = {name: list(re.finditer(_either(f"words_{name}"), text, re.I)) for name in STRATEGIES}
    known = [
        *(found for matches in named.values() for found in matches),
        *re.finditer(_either("words_other"), text, re.I),
    ]
    reading = read(blanked(text, *(found.span() for found in known)), shelf)
    sums = [mention for mention in reading.quantities if mention.quantity.unit.dimension is Dimension.MONEY][:1]
    periods = as_range(with_years(reading.periods), text)
    dated = {mention: dates_of(mention, text, None, each=False) for mention in periods}
    others: list[Span] = [one for one in reading.quantities if one not in sums]
    others += [one for one, dates in dated.items() if not dates]
    codes = [word for word in reading.words if word.text.isupper() and word.text.isascii()]
    left: list[Span] = [*reading.words, *reading.metrics, *others]
    if unread := [text[one.start : one.end] for one in left if one not in codes]:
        raise BadInput(say("not_understood", language, words=say("comma", language).join(unread)))
    tickers: list[Span] = [*reading.companies, *codes]
    spans = [dates for found in dated.values() for dates in found]
    terms: dict[str, Any] = {
        "tickers": [re.sub(r"['’]s$", "", text[one.start : one.end]) for one in tickers if one.start < one.end],
        "strategies": {name: 1 for name, matches in named.items() if matches},
        "cash": sums[0].quantity.value if sums else None,
    }
    if spans:
        terms["start"] = spans[0][0] or spans[0][1]
        is_one_day = len(spans) == 1 and not spans[0][0]
        terms["end"] = None if is_one_day or _SINCE.search(text) else spans[-1][1]
    return {field: value for field, value in terms.items() if value}


def _either(key: str) -> str:
    words = sorted((word for line in say.entries[key].values() for word in line.split("|")), key=len, reverse=True)
    return "|".join(rf"(?<![a-z]){word.replace(' ', '[- ]?')}(?![a-z])" if word.isascii() else word for word in words)
