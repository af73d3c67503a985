"""Seeded daily prices, in the layouts of common vendors."""

import math
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

_FIRST, _LAST = date(2021, 12, 31), date(2025, 5, 2)
_DAYS = [day for count in range((_LAST - _FIRST).days + 1) if (day := _FIRST + timedelta(count)).weekday() < 5]


def write_prices(folder: Path) -> None:
    market = _moves(1, 0.010)
    share = [1.15 * common + own for common, own in zip(market, _moves(2, 0.012), strict=True)]
    english = "Date,Open,High,Low,Close,Volume"
    _write(
        folder / "example-100-index.csv",
        "Date,Symbol,Name,Open,High,Low,Close,Volume",
        "^EXMP,Example 100,",
        _bars(market, 2000, 2480, 400_000_000),
    )
    _write(folder / "QLLN.csv", english, "", _bars(share, 61, 88, 900_000))
    chinese = "日期,股票代码,名称,开盘价,最高价,最低价,收盘价,成交量"
    _write(folder / "609901.csv", chinese, "609901.SH,青岚茶业,", _bars(_moves(3, 0.017), 19, 27, 5_000_000))


def _moves(seed: int, deviation: float) -> list[float]:
    chance = Random(seed)
    return [chance.gauss(0, deviation) for _ in _DAYS]


def _bars(moves: list[float], first: float, last: float, volume: int) -> Iterator[str]:
    """A walk by those log returns, tilted to run from the first price to the last."""
    chance, close = Random(volume), first
    tilt = (math.log(last / first) - sum(moves)) / len(moves)
    for move in moves:
        opening, close = close * math.exp(chance.gauss(0, 0.003)), close * math.exp(move + tilt)
        high = max(opening, close) * (1 + abs(chance.gauss(0, 0.005)))
        low = min(opening, close) * (1 - abs(chance.gauss(0, 0.005)))
        traded = round(volume * (0.7 + 30 * abs(move)) * chance.uniform(0.8, 1.2), -2)
        yield f"{opening:.2f},{high:.2f},{low:.2f},{close:.2f},{traded:.0f}"


def _write(path: Path, header: str, instrument: str, bars: Iterator[str]) -> None:
    rows = (f"{day},{instrument}{bar}" for day, bar in zip(_DAYS, bars, strict=True))
    path.write_text("\n".join((header, *rows, "")), encoding="utf-8")
