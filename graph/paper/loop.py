"""The loop: market, analyst, strategist, trader, risk, and round to the market again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TypedDict

from finance.trading.account import Account, Action, Ledger, Order, Signal
from finance.trading.analysis import Analyst, Memo, Trend, View, observations, rule_analyst
from finance.trading.bars import Share
from finance.trading.matching import trade_session
from finance.trading.risk import RiskAgent, rule_risk_agent, vet
from finance.trading.strategies import STRATEGIES, Portfolio, Strategist, Target, allocate
from finance.trading.trader import order_for
from graph.paper.mandates import Mandate

_MOST_REASONS, _MOST_RISKS = 3, 2


@dataclass(frozen=True)
class Seats:
    """Who does the judging. Any callable may sit here; whatever it says, the limits stand."""

    analyst: Analyst = rule_analyst
    strategists: Mapping[str, Strategist] = field(default_factory=lambda: STRATEGIES)
    risk_agent: RiskAgent = rule_risk_agent
    models: Mapping[str, str] = field(default_factory=dict)  # seat: "name@revision", for each language model


class State(TypedDict, total=False):
    memo: Memo
    targets: list[Target]
    orders: list[Order]
    finished: bool


def simulate(
    mandate: Mandate, shares: Sequence[Share], days: Sequence[date], account: Account, ledger: Ledger, seats: Seats
) -> None:
    """Takes the account through these days, and writes each step into the ledger."""
    from langgraph.graph import END, START, StateGraph
    from langsmith import tracing_context

    desk = _Desk(mandate, shares, iter(days), account, ledger, seats)
    graph = StateGraph(State)
    for node in (desk.market, desk.analyst, desk.strategist, desk.trader, desk.risk):
        graph.add_node(node.__name__, node)
    graph.add_edge(START, "market")
    graph.add_conditional_edges("market", lambda state: END if state["finished"] else "analyst")
    graph.add_edge("analyst", "strategist")
    graph.add_conditional_edges("strategist", lambda state: "trader" if state["targets"] else "market")
    graph.add_edge("trader", "risk")
    graph.add_edge("risk", "market")
    with tracing_context(enabled=False):
        graph.compile(checkpointer=False).invoke({}, {"recursion_limit": 5 * len(days) + 5})


class _Desk:
    def __init__(
        self,
        mandate: Mandate,
        shares: Sequence[Share],
        days: Iterator[date],
        account: Account,
        ledger: Ledger,
        seats: Seats,
    ) -> None:
        self.mandate, self.shares, self.days = mandate, shares, days
        self.account, self.ledger, self.seats = account, ledger, seats
        self.venues = {share.ticker: share.venue for share in shares}
        self.observed = {share.ticker: dict(observations(share)) for share in shares}

    def market(self, state: State) -> State:
        """Sessions pass, and open orders are matched, until the next rebalance."""
        for day in self.days:
            trade_session(day, self.shares, self.account, self.ledger, self.mandate.frictions, self.mandate.limits)
            if (self.account.sessions - 1) % self.mandate.every == 0:
                return {"finished": False}
        return {"finished": True}

    def analyst(self, state: State) -> State:
        day, trends = self.account.day, self.account.trends
        assert day
        memo = Memo(day, {})
        for ticker, observed in self.observed.items():
            if seen := observed.get(day):
                try:
                    view = _checked(self.seats.analyst(ticker, seen, trends.get(ticker)))
                except Exception as error:  # a share with no view gets no signal
                    self.ledger.faults.append((day, "analyst", repr(error)))
                    continue
                memo.shares[ticker] = seen, view
                if trends.get(ticker) is not view.trend:
                    trends[ticker] = view.trend
                    self.ledger.views.append((day, ticker, view))
        return {"memo": memo}

    def strategist(self, state: State) -> State:
        memo, account, assets = state["memo"], self.account, self.account.assets
        weights = {ticker: held * account.marks[ticker] / assets for ticker, held in account.holdings.items()}
        portfolio = Portfolio(weights, self.mandate.full_weight(len(self.shares)))
        signals = [
            (name, signal) for name in self.mandate.strategies for signal in self._signals(name, memo, portfolio)
        ]
        self.ledger.signals += [(memo.day, name, signal) for name, signal in signals]
        targets = allocate(signals, self.mandate.parts, portfolio, account)
        return {"targets": [target for target in targets if target.ticker in memo.shares]}

    def trader(self, state: State) -> State:
        assets = self.account.assets
        orders = (order_for(target, self.venues[target.ticker], self.account, assets) for target in state["targets"])
        return {"orders": [order for order in orders if order]}

    def risk(self, state: State) -> State:
        account = self.account
        for asked in state["orders"]:
            allowed, veto = vet(asked, account, self.venues, self.mandate.limits, self.seats.risk_agent, state["memo"])
            if veto:
                self.ledger.vetoes.append(veto)
            if allowed:
                account.placed += 1
                account.orders.append(replace(allowed, number=account.placed))
                self.ledger.orders.append(account.orders[-1])
        return {}

    def _signals(self, name: str, memo: Memo, portfolio: Portfolio) -> list[Signal]:
        """A strategist that fails, or speaks of a share that is not in the memo, holds."""
        try:
            said = [
                Signal(signal.ticker, Action(signal.action), int(signal.priority), str(signal.reason))
                for signal in self.seats.strategists[name](memo, portfolio)
            ]
        except Exception as error:
            self.ledger.faults.append((memo.day, name, repr(error)))
            return []
        return [signal for signal in said if signal.ticker in memo.shares and signal.action is not Action.HOLD]


def _checked(view: View) -> View:
    if isinstance(view.trend, Trend) and len(view.reasons) <= _MOST_REASONS and len(view.risks) <= _MOST_RISKS:
        return view
    return view._replace(trend=Trend(view.trend), reasons=view.reasons[:_MOST_REASONS], risks=view.risks[:_MOST_RISKS])
