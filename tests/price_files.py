"""Price files of fictional instruments, and a quick way to put one in a library."""

from datetime import date

import numpy as np

from ingest.extraction import Extraction
from ingest.series import identity_of, read_series


def weekdays(first, last):
    days = np.arange(first, np.datetime64(last) + 1, dtype="datetime64[D]")
    return days[np.is_busday(days)].tolist()


def walk(seed, count, start=50.0, drift=0.0004):
    return (start * np.exp(np.random.default_rng(seed).normal(drift, 0.015, count).cumsum())).round(2)


def bars(days, closes, adjusted=None):
    """As Yahoo exports them. Each day opens at the close before it."""
    lines = ["Date,Open,High,Low,Close," + ("Adj Close," if adjusted is not None else "") + "Volume"]
    for row, (day, close) in enumerate(zip(days, closes, strict=True)):
        opening = closes[max(row - 1, 0)]
        high, low = round(max(opening, close) * 1.01, 2), round(min(opening, close) * 0.99, 2)
        extra = "" if adjusted is None else f"{adjusted[row]},"
        lines.append(f"{day},{opening},{high},{low},{close},{extra}5000000")
    return "\n".join(lines)


def three_years(seed):
    days = weekdays(date(2020, 12, 1), date(2023, 12, 29))
    return days, walk(seed, len(days))


def store(library, name, text, **options):
    path = library.folder / "upload"
    path.write_text(text, encoding="utf-8")
    found = read_series(path, name)
    return library.store(name, text.encode(), Extraction(identity_of(found), series=found), **options)
