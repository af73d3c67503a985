"""Price files of fictional instruments, and a quick way to put one in a library."""

from datetime import date

import numpy as np
import pandas as pd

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


def swapped(day):
    """As a spreadsheet that expects the other order reads it."""
    return day.replace(month=day.day, day=day.month) if day.day <= 12 else day


def traded(days, seed=1, start=50.0):
    """Columns with opening gaps and uneven volume, for a test to alter."""
    random, close = np.random.default_rng(seed), walk(seed, len(days), start)
    opens = np.append(start, close[:-1]) * np.exp(random.normal(0, 0.004, len(days)))
    table = {"Open": opens, "High": np.fmax(opens, close) * 1.006, "Low": np.fmin(opens, close) * 0.994, "Close": close}
    volume = (1e6 * np.exp(random.normal(0, 0.25, len(days)))).round()
    return pd.DataFrame({**table, "Volume": volume}, pd.Index(pd.to_datetime(days), name="Date"))
