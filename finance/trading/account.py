"""The simulated account, and the record of all that happens to it."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from finance.trading.analysis import Trend, View


class Side(StrEnum):
    BUY = "buy"
    SELL = "sell"


class Action(StrEnum):
    ADD = "add"
    REDUCE = "reduce"
    CLOSE = "close"
    HOLD = "hold"


class Signal(NamedTuple):
    """What a strategist wants. How many shares that means is not its to say."""

    ticker: str
    action: Action
    priority: int = 2  # 1 goes first
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Order:
    number: int  # in the order of placing
    day: date  # decided at this day's close
    ticker: str
    side: Side
    quantity: int
    limit: float
    age: int = 0  # sessions that it has been through


@dataclass(frozen=True, slots=True)
class Fill:
    day: date
    order: int
    ticker: str
    side: Side
    quantity: int
    price: Decimal
    commission: Decimal
    duty: Decimal

    @property
    def shares(self) -> int:
        return self.quantity if self.side is Side.BUY else -self.quantity

    @property
    def cash(self) -> Decimal:
        return -self.shares * self.price - self.commission - self.duty


@dataclass(frozen=True, slots=True)
class Payout:
    """A dividend, or the new shares of a split with cash for the fraction."""

    day: date
    ticker: str
    shares: int
    cash: Decimal


@dataclass(frozen=True, slots=True)
class Veto:
    day: date
    ticker: str
    side: Side
    rule: str
    asked: int
    allowed: int  # 0: rejected


@dataclass(slots=True)
class Account:
    """All that a simulation needs to go on from the close of `day`."""

    starting: Decimal
    cash: Decimal
    day: date | None = None
    holdings: dict[str, int] = field(default_factory=dict)
    marks: dict[str, float] = field(default_factory=dict)  # each share's last close
    orders: list[Order] = field(default_factory=list)  # with what is left to fill
    placed: int = 0
    sessions: int = 0
    peak: float = 0
    day_result: float = 0
    halted: date | None = None
    trends: dict[str, Trend] = field(default_factory=dict)
    stances: dict[str, dict[str, float]] = field(
        default_factory=dict
    )  # ticker, strategy: how much of its part it wants

    @property
    def assets(self) -> float:
        return float(self.cash) + sum(shares * self.marks[ticker] for ticker, shares in self.holdings.items())

    @property
    def drawdown(self) -> float:
        return 1 - self.assets / self.peak if self.peak else 0

    def pending(self, ticker: str, side: Side) -> int:
        return sum(order.quantity for order in self.orders if order.ticker == ticker and order.side is side)

    def book(self, entry: Fill | Payout) -> None:
        self.cash += entry.cash
        self.holdings[entry.ticker] = self.holdings.get(entry.ticker, 0) + entry.shares
        if not self.holdings[entry.ticker]:
            del self.holdings[entry.ticker]


@dataclass(slots=True)
class Ledger:
    """What each step did, oldest first."""

    views: list[tuple[date, str, View]] = field(default_factory=list)  # whenever a trend changed
    signals: list[tuple[date, str, Signal]] = field(default_factory=list)  # those acted on, with the strategy
    orders: list[Order] = field(default_factory=list)
    vetoes: list[Veto] = field(default_factory=list)
    fills: list[Fill] = field(default_factory=list)
    lapses: list[tuple[date, int, int]] = field(default_factory=list)  # the order's number, and what was left of it
    payouts: list[Payout] = field(default_factory=list)
    faults: list[tuple[date, str, str]] = field(default_factory=list)  # a seat that failed, and how
    closes: list[tuple[date, float, float]] = field(default_factory=list)  # assets, and the part of them in shares

    def accounts_for(self, account: Account) -> bool:
        """Whether every unit of cash and every share came from an entry."""
        replayed = Account(account.starting, account.starting)
        entries: list[Fill | Payout] = [*self.fills, *self.payouts]
        for entry in entries:
            replayed.book(entry)
        return (replayed.cash, replayed.holdings) == (account.cash, account.holdings)
