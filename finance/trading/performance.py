"""How a simulation did, beside buying the same shares on its first day and holding them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

import numpy as np

from finance import statistics
from finance.series import Values
from finance.trading.account import Ledger
from finance.trading.bars import Share


@dataclass(frozen=True, eq=False)
class Performance:
    """Rates are fractions."""

    curve: Values  # the value at each close

    @property
    def final(self) -> float:
        return float(self.curve[-1])

    @property
    def total_return(self) -> float:
        return statistics.total_return(self.curve)

    @property
    def max_drawdown(self) -> float:
        return float(statistics.drawdowns(self.curve).min())

    @property
    def sharpe(self) -> float | None:
        """None where the value never moved."""
        moved = len(self.curve) > 2 and np.ptp(self.curve) > 0
        return statistics.sharpe(self.curve, statistics.Conventions()) if moved else None


def compared(ledger: Ledger, shares: Sequence[Share]) -> tuple[Performance, Performance]:
    """The simulation's, and that of buy-and-hold."""
    days, assets, _ = zip(*ledger.closes, strict=True)
    return Performance(np.array(assets)), Performance(_buy_and_hold(shares, days, assets[0]))


def _buy_and_hold(shares: Sequence[Share], days: Sequence[date], cash: float) -> Values:
    """In equal parts at the first close, with payouts reinvested and no costs."""
    parts = []
    for share in shares:
        rows = np.maximum(np.searchsorted(np.array(list(share.rows)), np.array(days), side="right") - 1, 0)
        held = (np.array([bar.close for bar in share.bars]) * share.growth)[rows]
        parts.append(held / held[0])
    return cash * np.mean(parts, axis=0)


def turnover(ledger: Ledger) -> float:
    """Purchases and sales together over average assets, a year."""
    traded = float(sum(fill.quantity * fill.price for fill in ledger.fills))
    return traded / fmean(assets for _, assets, _ in ledger.closes) * statistics.TRADING_DAYS / len(ledger.closes)


def exposure(ledger: Ledger) -> float:
    """The average part of assets that was in shares."""
    return fmean(invested / assets for _, assets, invested in ledger.closes)
