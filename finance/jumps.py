"""Tells a market's own large moves from a split that the file leaves out, a change of unit, or a wrong price.

A crash or a takeover brings heavy trading, or happens between the open and the close. The others come overnight, on
an ordinary day. The file gives no factor for them and none is guessed: they are found so that no figure spans one.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from math import exp, log, sqrt

import numpy as np

from finance.series import LONGEST_HOLIDAY, Column, Nature, Series, Values
from finance.trading.venues import in_force, venue_of

# Sizes of a move, as the logarithm of the ratio of two closes.
_SMALL = log(1.08)  # nothing smaller is examined
_LARGE = log(1.17)  # a six-for-five split is the least that stands out from a day of market-wide losses
_FUND_CONVERSION = log(1.28)
_HALVING = log(1.82)
_TREBLING = log(3)  # an index of volatility may double in a day
_IMPOSSIBLE = log(20)

_COMMON_SPLITS = (4 / 5, 10 / 13, 3 / 4, 2 / 3, 3 / 2)  # as the price moves
_WHOLE_SPLITS = tuple(ratio**way for ratio in (2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15) for way in (1, -1))
_UNITS = tuple(ratio**way for ratio in (100, 1000, 10_000) for way in (1, -1))

_OUTLIER, _FAR_OUTLIER = 4, 6  # times the usual move
_HEAVY, _VERY_HEAVY = 2.2, 6  # times the usual volume
_NEARBY = 30  # rows on each side, which show what is usual
_LONGEST_SLIP = 60  # rows, for a jump that a later one undoes
_WIDEST_LIMIT = 0.2  # some mainland funds have it, on a board whose other funds do not


class Cause(StrEnum):
    SPLIT = "split"  # or a bonus issue, a spin-off, a fund's conversion
    UNIT = "unit"  # pence for pounds
    MISPRINT = "misprint"


@dataclass(frozen=True)
class Jumps:
    breaks: dict[int, Cause]  # rows that cannot be set against the row before
    wrong: dict[int, Cause]  # rows whose own close cannot be trusted


def jumps_in(series: Series, values: Values, adjusted: bool) -> Jumps:
    """`values` are its closes, rebased for all that the file shows. `adjusted` says that it is meant to show all."""
    if series.nature is Nature.RATE or len(series) < 2 or values.min() <= 0:
        return Jumps({}, {})
    moves = _examined(series, values, adjusted)
    breaks = {move.row: cause for move in moves if (cause := move.cause())}
    wrong = _in_other_units(moves, breaks, len(series))
    slips = [row for move in moves for row in move.misprinted()]
    found = [move for move in moves if move.row in breaks]
    for there, back in pairwise(found):
        if back.row - there.row <= _LONGEST_SLIP and there.is_undone_by(back.size, back.row - there.row):
            slips += range(there.row, back.row)
    for move in found:  # nothing bears out a first or last row that stands far from the rest
        if abs(move.size) > _HALVING and move.row in (1, len(series) - 1):
            wrong.setdefault(move.row if move.row == len(series) - 1 else 0, breaks[move.row])
    wrong = dict.fromkeys(slips, Cause.MISPRINT) | wrong
    for row in slips:
        edges = {row: row - 1, row + 1: row + 1}  # each with the row on its other side
        breaks |= {edge: wrong[row] for edge, other in edges.items() if other not in slips and edge < len(series)}
    return Jumps(dict(sorted(breaks.items())), dict(sorted(wrong.items())))


def wild_ranges(series: Series) -> list[int]:
    """The rows whose open, high or low is a multiple of their close, or a fraction of it."""
    if series.nature in (Nature.MACRO, Nature.RATE):
        return []
    wild = np.zeros(len(series), dtype=np.bool_)
    for column in {Column.OPEN, Column.HIGH, Column.LOW} & set(series.columns):
        offsets = np.nan_to_num(np.log(series.columns[column] / series.close))
        steps = abs(np.diff(offsets)) > _TREBLING  # where only the close is adjusted, the next rows are as far off
        wild |= (abs(offsets) > _TREBLING) & np.append(True, steps) & np.append(steps, True)
    return [int(row) for row in np.flatnonzero(wild)]


def doubtful_moves(values: Values, raw: bool) -> list[int]:
    """The place of the largest move, if a split could have made it.

    In raw closes, also that of the fall most like a bonus issue of one for ten, which is no larger than a bad day.
    """
    sizes = np.append(0, np.diff(np.log(values)))
    places = {int(abs(sizes).argmax())} if abs(sizes).max() > _LARGE else set()
    if raw and len(falls := np.flatnonzero((sizes < -_SMALL) & (sizes >= -_LARGE))):
        places.add(int(falls[abs(sizes[falls] + log(1.1)).argmin()]))
    return sorted(places)


def _examined(series: Series, values: Values, adjusted: bool) -> "list[_Move]":
    sizes = np.append(0, np.diff(np.log(values)))
    return [_Move(series, sizes, int(row), adjusted) for row in np.flatnonzero(abs(sizes) > _SMALL)]


def _in_other_units(moves: "list[_Move]", breaks: dict[int, Cause], count: int) -> dict[int, Cause]:
    """The rows that are not in the unit which most of the file is in."""
    steps = np.zeros(count, dtype=np.int64)
    for move in moves:
        if breaks.get(move.row) is Cause.UNIT:
            steps[move.row] = round(move.size / log(10))
    powers = steps.cumsum() - steps.cumsum().min()
    return dict.fromkeys(np.flatnonzero(powers != np.bincount(powers).argmax()).tolist(), Cause.UNIT)


@dataclass(frozen=True, eq=False)
class _Move:
    """From one close to the next, with what the rows around it show."""

    series: Series
    sizes: Values  # of the move into each row
    row: int
    adjusted: bool

    def cause(self) -> Cause | None:
        """None for a move that the market made."""
        size, nature = abs(self.size), self.series.nature
        if size > _IMPOSSIBLE and any(abs(self.size - log(unit)) < 0.25 for unit in _UNITS):
            return Cause.UNIT if nature is not Nature.MACRO or self.stands_out(_FAR_OUTLIER) else None
        match nature:
            case Nature.MACRO:
                jumps = False
            case Nature.INDEX:
                jumps = size > _TREBLING and self.stands_out(_OUTLIER)
            case Nature.FUND if self.daily and not self.adjusted:
                jumps = size > _FUND_CONVERSION or self._looks_like_a_split()
            case _:
                jumps = size > _IMPOSSIBLE or self._passes_its_limit() or self._looks_like_a_split()
        return Cause.SPLIT if jumps else None

    def misprinted(self) -> list[int]:
        """Its row, if that closes outside the day's own range, or spikes and returns with no trading to match."""
        row, last = self.row, len(self.sizes) - 1
        if self.series.nature is Nature.MACRO:
            return []
        if self._closes_out_of_range(row) and not self._closes_out_of_range(row - 1):
            return [row] if row == last or not self._closes_out_of_range(row + 1) else []
        if row == last or not self.stands_out(_FAR_OUTLIER) or abs(self.size) < self.limit * 1.15:
            return []
        back = replace(self, row=row + 1)
        if not self.is_undone_by(back.size, 1) or not (self.is_a_gap or back.is_a_gap):
            return []
        volumes = [volume for volume in (self._volume(row), self._volume(row + 1)) if volume is not None]
        # With no volume to go by, a smaller spike may be a crash and its rebound.
        return [row] if (min(volumes) <= 1.5 if volumes else abs(self.size) > _LARGE) else []

    @property
    def size(self) -> float:
        return float(self.sizes[self.row])

    @property
    def daily(self) -> bool:
        return self.series.spacing < 5

    @property
    def nearby(self) -> slice:
        return slice(max(self.row - _NEARBY, 1), self.row + _NEARBY + 1)

    @cached_property
    def usual(self) -> float:
        """The move that a quarter of the rows around it pass, allowing for any rows that the file lacks before it."""
        sizes = np.sort(abs(self.sizes[self.nearby]))[:-2]
        sizes = sizes[sizes > 0]
        usual = max(float(sizes[len(sizes) * 3 // 4]), 0.005) if len(sizes) >= 8 else 0.02 * sqrt(self.series.spacing)
        return usual * sqrt(self.days_since / self.series.spacing) if self.after_pause else usual

    @property
    def days_since(self) -> int:
        return (self.series.day(self.row) - self.series.day(self.row - 1)).days

    @property
    def after_pause(self) -> bool:
        return self.days_since > max(LONGEST_HOLIDAY.astype(int), 2 * self.series.spacing)

    @cached_property
    def limit(self) -> float:
        """The exchange's daily limit; 0 where there is none, as for a new listing or after a suspension."""
        venue = venue_of(self.series.instrument)
        if not venue or self.series.nature is not Nature.SHARE or not self.daily or self.after_pause or self.row <= 5:
            return 0
        return in_force(venue.price_limit, self.series.day(self.row))

    @cached_property
    def overnight(self) -> float:
        """The part of the move that came before the open. All of it, where the file's opens tell nothing."""
        opens, close, rows = self.series.columns.get(Column.OPEN), self.series.close, self.nearby
        if opens is None or not self.daily or np.isnan(opens[self.row]):
            return self.size
        if self._closes_out_of_range(self.row) or self._closes_out_of_range(self.row - 1):
            return self.size
        gaps = self.sizes[rows] - np.log(close[rows] / opens[rows])
        telling = 1e-6 < np.nanmedian(abs(gaps)) < _SMALL  # some vendors fill them in from the last close
        return float(gaps[self.row - rows.start]) if telling else self.size

    @property
    def is_a_gap(self) -> bool:
        """Whether most of it came before the open."""
        return abs(self.overnight) >= 0.6 * abs(self.size)

    def stands_out(self, times: float) -> bool:
        return abs(self.size) > times * self.usual

    def is_undone_by(self, size: float, rows: int) -> bool:
        return abs(self.size + size) < min(3 * self.usual * min(rows, 2), abs(self.size) / 4)

    def _passes_its_limit(self) -> bool:
        if not self.limit or self.series.restated:  # adjusting by subtraction enlarges every move
            return False
        limit = max(self.limit, _WIDEST_LIMIT) if self.adjusted else self.limit
        return exp(min(self.size, self.overnight)) < 1 - limit - 0.01

    def _looks_like_a_split(self) -> bool:
        size, volume = abs(self.size), self._volume(self.row)
        # A split multiplies the shares traded as it divides their price.
        trading = None if volume is None else volume * min(exp(self.size), 1)
        heavy = _VERY_HEAVY if self._is_near(_WHOLE_SPLITS) else _HEAVY
        if size > _HALVING and self.daily and not self.adjusted:
            return (trading or 0) < heavy
        if not self.stands_out(_OUTLIER) or not self.is_a_gap or self._is_at_its_limit():
            return False
        if trading is None:
            raw = not (self.adjusted or self.series.restated)
            # A bad week or month comes near one of these ratios far more often than a bad day does.
            common = raw and self._is_near(_COMMON_SPLITS) and (self.daily or self.stands_out(_FAR_OUTLIER))
            return common or self._is_near(_WHOLE_SPLITS) or (size > _HALVING and not self.adjusted)
        return trading < heavy and (abs(self.overnight) > _LARGE or self._is_a_small_bonus_issue())

    def _is_a_small_bonus_issue(self) -> bool:
        """One for ten is no larger than a bad day, so the day itself must be calm."""
        columns = self.series.columns
        if self.adjusted or self.series.restated or not {Column.HIGH, Column.LOW} <= set(columns):
            return False
        ranges = np.log(columns[Column.HIGH][self.nearby] / columns[Column.LOW][self.nearby])
        calm = ranges[self.row - self.nearby.start] < 1.5 * np.nanmedian(ranges)
        return bool(calm) and self.overnight < -_SMALL and self.stands_out(5)

    def _is_at_its_limit(self) -> bool:
        """A share that is locked at its limit gaps by a round amount, and hardly trades."""
        moves = (abs(exp(size) - 1) for size in (self.size, self.overnight))
        return bool(self.limit) and any(abs(move - self.limit) < 0.003 for move in moves)

    def _is_near(self, ratios: tuple[float, ...]) -> bool:
        return any(abs(self.overnight - log(ratio)) < min(max(2 * self.usual, 0.02), 0.1) for ratio in ratios)

    def _volume(self, row: int) -> float | None:
        """As a multiple of that before the move. None where the file has none, or one figure for every day."""
        volumes = self.series.columns.get(Column.VOLUME)
        if volumes is None or self.series.nature is not Nature.SHARE or not self.daily or not volumes[row] > 0:
            return None
        before = volumes[max(self.row - 20, 0) : self.row]
        before = np.sort(before[before > 0])
        if not len(before) or before[0] == before[-1] == volumes[row]:
            return None
        return float(volumes[row] / before[len(before) // 2])

    def _closes_out_of_range(self, row: int) -> bool:
        columns, close = self.series.columns, self.series.close[row]
        if not {Column.HIGH, Column.LOW} <= set(columns):
            return False
        return bool(close > 1.05 * columns[Column.HIGH][row] or 1.05 * close < columns[Column.LOW][row])
