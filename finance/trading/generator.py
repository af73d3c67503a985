"""Made-up prices, the same for the same seed: a walk with momentum, a cycle, calm and stormy spells, and news."""

from datetime import date
from math import exp, sin, tau

import numpy as np

from finance.companies import Company, Listing
from finance.series import Column, Nature, Series
from finance.trading.bars import Event
from finance.trading.venues import Venue, in_force

_CALM, _STORMY = 0.011, 0.03  # daily deviations
_MOMENTUM = 0.08
_NEWS_EVERY, _NEWS_FADES = 40, 0.8  # days; the share of its effect that is left after each one
_SUSPENDED_EVERY = 150


def generate(listing: Listing, venue: Venue, first: date, last: date, seed: int) -> tuple[Series, tuple[Event, ...]]:
    """A market with price limits also gets suspended days. News moves only the prices after its day."""
    random = np.random.default_rng([seed, *listing.ticker.encode()])
    days = np.arange(np.datetime64(first), np.datetime64(last) + 1)
    close, cycle, phase = round(random.uniform(20, 120), 2), random.uniform(120, 400), random.uniform(0, tau)
    stormy, move, news = False, 0.0, 0.0
    dates, rows, events = [], [], []
    for count, day in enumerate(days[np.is_busday(days)].tolist()):
        regime, halt, story = random.random(3)
        shock, gap, above, below, interest, sentiment = random.standard_normal(6)
        stormy ^= bool(regime < (0.05 if stormy else 0.01))
        limit = in_force(venue.price_limit, day)
        if limit and halt < 1 / _SUSPENDED_EVERY:
            continue
        deviation = _STORMY if stormy else _CALM
        move = 0.0002 + _MOMENTUM * move + 0.001 * sin(phase + tau * count / cycle) + news + deviation * shock
        band = (close * (1 - limit), close * (1 + limit)) if limit else (0, np.inf)
        start, end = close * exp(0.3 * move + 0.3 * deviation * gap), close * exp(move)
        high, low = (
            max(start, end) * exp(0.4 * deviation * abs(above)),
            min(start, end) / exp(0.4 * deviation * abs(below)),
        )
        prices = [max(round(min(max(price, band[0]), band[1]), 2), 0.01) for price in (start, high, low, end)]
        dates.append(day)
        rows.append([*prices, round(2e6 * deviation / _CALM * exp(0.4 * interest), -2)])
        close, news = prices[-1], news * _NEWS_FADES
        if story < 1 / _NEWS_EVERY:
            events.append(Event(day, round(float(np.tanh(sentiment)), 2)))
            news += 0.008 * events[-1].sentiment
    columns = dict(
        zip(
            (Column.OPEN, Column.HIGH, Column.LOW, Column.CLOSE, Column.VOLUME),
            np.array(rows).reshape(-1, 5).T,
            strict=True,
        )
    )
    company = Company(listing.ticker, listings=(listing,))
    series = Series(company, Nature.SHARE, np.array(dates, dtype="datetime64[D]"), columns, np.arange(len(rows)) + 1)
    return series, tuple(events)
