"""Lists that run in parallel: "Q1/Q2/Q3 营收分别 68/79/71 亿元", "$1bn and $2bn in 2021 and 2022, respectively"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.language import HAN
from finance.periods import PeriodMention
from finance.quantity_text import QuantityMention
from review.reading import MetricMention, Word, read
from review.verifier.marks import Mark, Token
from storage.companies import CompanyMention
from storage.shelf import Shelf

_SEPARATOR = re.compile(r"\s*(?:[,，]?\s*(?P<firm>[/、和及与]|and)|[,，])\s*")


def unzipped(tokens: Sequence[Token], text: str, shelf: Shelf) -> list[list[Token]]:
    """The sentence once for each place in its lists, with every list reduced to its member at that place."""
    runs = list(_runs(tokens, text))
    lengths = {len(run) for run in runs if isinstance(run[0], QuantityMention)}
    keys = [run for run in runs if not isinstance(run[0], QuantityMention)]
    keys = [_completed(run, text, shelf) for run in keys] + [_years(token) for token in tokens]
    lengths &= {len(run) for run in keys}
    runs = [
        run for run in (*keys, *runs) if len(run) in lengths and (run in keys or isinstance(run[0], QuantityMention))
    ]
    rows = []
    for place in range(max(lengths, default=1)):
        rest = [token for token in tokens if not any(_is_in(token, run) for run in runs)]
        members = dict.fromkeys(run[min(place, len(run) - 1)] for run in runs)
        rows.append(sorted([*rest, *members], key=lambda token: token.start))
    return rows


def _is_in(token: Token, run: list[Token]) -> bool:
    """A brand holds its company's name, which stays."""
    return token in run if isinstance(token, CompanyMention) else run[0].start <= token.start < run[-1].end


def _kind(token: Token) -> object:
    if isinstance(token, QuantityMention):
        return token.quantity.unit.dimension
    return Word if isinstance(token, MetricMention) else type(token)


def _runs(tokens: Sequence[Token], text: str) -> Iterator[list[Token]]:
    """Commas alone make no list: "$5bn, $2bn more than before"."""
    run: list[Token] = []
    firm = 0
    for token in (token for token in tokens if not isinstance(token, Mark)):
        gap = run and _kind(run[-1]) == _kind(token) and _SEPARATOR.fullmatch(text, run[-1].end, token.start)
        if not gap:
            yield from [run[:firm]] * bool(firm)
            run, firm = [], 0
        run.append(token)
        firm = len(run) if gap and gap["firm"] else firm
    yield from [run[:firm]] * bool(firm)


def _years(token: Token) -> list[Token]:
    if not (isinstance(token, PeriodMention) and token.year and token.until and token.until.year):
        return []
    return [replace(token, year=year, until=None) for year in range(token.year, token.until.year + 1)]


def _completed(run: list[Token], text: str, shelf: Shelf) -> list[Token]:
    """Members share what only one of them spells out: the year of "2025年Q1/Q2", the ending of "销售/管理费用率"."""
    if isinstance(run[0], PeriodMention):
        periods = [token for token in run if isinstance(token, PeriodMention)]
        year = next((period.year for period in periods if period.year), None)
        return [replace(period, year=period.year or year) for period in periods]
    last = text[run[-1].start : run[-1].end]
    if not (isinstance(run[-1], MetricMention) and HAN.match(last)):
        return run
    whole = [read(text[one.start : one.end] + last[one.end - one.start :], shelf) for one in run]
    return [
        MetricMention(one.start, one.end, reading.metrics[0].key)
        if len(reading.metrics) == 1 and not reading.words
        else one
        for one, reading in zip(run, whole, strict=True)
    ]
