"""The prices that a simulation runs on: stored ones, or generated ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from math import isnan

import numpy as np

from finance.companies import Company, Listing
from finance.errors import BadInput
from finance.language import Language
from finance.printing import show_date
from finance.series import LONGEST_HOLIDAY, Column, Nature
from finance.trading.analysis import LONG
from finance.trading.bars import Share
from finance.trading.generator import generate
from finance.trading.venues import venue_of
from graph.markets import instruments
from graph.paper.mandates import Mandate
from graph.paper.wording import say
from query.figures import Evidence
from query.statistics import Declined, StatisticQuery, Unsound
from query.statistics.descriptions import evidence_of, judgements_of, pause_in
from query.statistics.queries import listing_named
from query.statistics.windows import Window, window_for
from storage.shelf import Shelf

_WARM_UP = timedelta(days=400)
_LONGEST_GENERATED = timedelta(days=50 * 366)


@dataclass(frozen=True)
class Market:
    shares: list[Share]
    days: list[date]  # on which any of them traded
    evidence: tuple[Evidence, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def currency(self) -> str:
        return self.shares[0].venue.currency


def market_for(mandate: Mandate, shelf: Shelf, language: Language) -> Market:
    """From the mandate's start to the last day that every share has."""
    if mandate.start and mandate.end and mandate.start >= mandate.end:
        raise BadInput(say("backwards", language))
    market = _stored(mandate, shelf, language) if mandate.seed is None else _generated(mandate, mandate.seed, language)
    currencies = sorted({share.venue.currency for share in market.shares})
    if len(currencies) > 1:
        raise BadInput(say("currencies", language, currencies=say("comma", language).join(currencies)))
    return market


def _generated(mandate: Mandate, seed: int, language: Language) -> Market:
    start, end = mandate.start, mandate.end
    if not (start and end and end - start <= _LONGEST_GENERATED and start.year > 1900):
        raise BadInput(say("undated", language))
    shares = []
    for ticker in dict.fromkeys(mandate.tickers):
        listing = Listing.parse(ticker)
        venue = listing.ticker and venue_of(Company(ticker, listings=(listing,)))
        if not venue:
            raise BadInput(say("not_tradable", language, ticker=ticker))
        series, events = generate(listing, venue, start - _WARM_UP, end, seed)
        shares.append(Share.of(series, venue, events, mandate.fair_values.get(ticker)))
    return Market(shares, _days(shares, start, end), notes=(say("generated", language, seed=seed),))


def _stored(mandate: Mandate, shelf: Shelf, language: Language) -> Market:
    found = {}
    for ticker in mandate.tickers:
        window = _window(ticker, mandate, shelf, language)
        found[window.series.symbol] = window, _share(ticker, window, mandate, language)
    windows, shares = (list(part) for part in zip(*found.values(), strict=True))
    end = min(window.end for window in windows)
    days = _days(shares, max(window.start for window in windows), end)
    notes = [note for window, share in found.values() for note in _notes(window, share, days, language)]
    for window in windows:
        if not mandate.start and window.rows[0]:
            day = show_date(window.series.day(window.rows[0] - 1), language)
            notes.append(say("starts_late", language, file=window.stored.source.name, day=day))
    if mandate.end and end < mandate.end:
        notes.append(say("ends_early", language, day=show_date(end, language)))
    return Market(shares, days, tuple(item for window in windows for item in evidence_of(window)), tuple(notes))


def _days(shares: list[Share], first: date, last: date) -> list[date]:
    return sorted(day for day in set().union(*(share.rows for share in shares)) if first <= day <= last)


def _window(ticker: str, mandate: Mandate, shelf: Shelf, language: Language) -> Window:
    company = _company(ticker, shelf, language)
    dates = {"start": mandate.start, "end": mandate.end, "since": "first"}
    query = StatisticQuery(company=company, listing=listing_named(company, ticker), statistic="average_level", **dates)
    try:
        return _after_faults(query, shelf, language)
    except Declined as declined:
        with suppress(Declined):  # prices that stop short of the end are run as far as they go
            window = _after_faults(query.model_copy(update={"end": None}), shelf, language)
            if mandate.end and window.end < mandate.end:
                return window
        raise BadInput(str(declined)) from None


def _after_faults(query: StatisticQuery, shelf: Shelf, language: Language) -> Window:
    """With no start, the rows after the last jump or wrong price, so that an old one does not bar the share."""
    passed: Unsound | None = None
    while True:
        start = passed.day + timedelta(days=1) if passed else query.start
        try:
            return window_for(query.model_copy(update={"start": start}), query.company, shelf, language)
        except Declined as declined:
            if query.start or not isinstance(declined, Unsound) or (passed and declined.day <= passed.day):
                raise passed or declined from None
            passed = declined


def _company(ticker: str, shelf: Shelf, language: Language) -> Company:
    stored = instruments(shelf)
    named = {company for mention in shelf.companies.find(ticker) for company in mention.candidates}
    found = [one for one in stored if any(map(Listing.parse(ticker).may_be, one.listings))] or [
        one for one in stored if one in named
    ]
    if len(found) > 1:
        names = say("comma", language).join(company.called(language) for company in found)
        raise BadInput(say("ambiguous", language, ticker=ticker, names=names))
    if not found:
        raise BadInput(say("unknown", language, ticker=ticker))
    return found[0]


def _share(ticker: str, window: Window, mandate: Mandate, language: Language) -> Share:
    series, venue = window.series, venue_of(window.series.instrument)
    if (
        venue is None
        or series.nature is not Nature.SHARE
        or series.spacing > 4
        or series.currency not in (None, venue.currency)
    ):
        raise BadInput(say("not_tradable", language, ticker=ticker))
    pauses = np.diff(series.days[window.rows]) > LONGEST_HOLIDAY
    if pauses.any() and venue.market == "us":  # elsewhere, suspensions of months are usual
        row = int(window.rows[pauses.argmax()])
        first, last = (show_date(series.day(row + step), language) for step in (0, 1))
        raise BadInput(say("missing_bars", language, file=window.stored.source.name, first=first, last=last))
    comparable_from = max((row for row in window.track.breaks if row <= window.rows[0]), default=0)
    history = series[comparable_from : window.rows[-1] + 1]
    if len(history) < LONG + 2 and comparable_from:
        day, file = show_date(series.day(comparable_from), language), window.stored.source.name
        raise BadInput(say("too_soon", language, ticker=ticker, rows=LONG, day=day, file=file))
    if len(history) < LONG + 2:
        raise BadInput(say("too_short", language, ticker=ticker, rows=LONG))
    return Share.of(history, venue, fair_value=mandate.fair_values.get(ticker))


def _notes(window: Window, share: Share, days: list[date], language: Language) -> Iterator[str]:
    series, file = window.series, window.stored.source.name
    ready = list(share.rows)[LONG - 1]
    if days and ready > days[0]:
        yield say("warming_up", language, name=share.ticker, rows=LONG, day=show_date(ready, language))
    if idle := sum((bar := share.bar_on(day)) is None or isnan(bar.open) for day in days):
        yield say("idle_days", language, name=share.ticker, count=idle)
    yield from pause_in(window, language)
    yield from judgements_of(window, language)
    lacks = {
        "closes_only": Column.OPEN not in series.columns,
        "no_volume": Column.VOLUME not in series.columns,
        "restated": series.restated,
        "no_payouts": not (series.restated or any(bar.dividend for bar in share.bars)),
    }
    yield from (say(key, language, file=file) for key, lacking in lacks.items() if lacking)
