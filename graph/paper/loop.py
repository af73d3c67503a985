"""The loop: data, analyst, and then each session's matching, strategist, trader and risk.

The analyst never sees the portfolio, so it can write a stage's memos in one turn. A turn of the graph for every step
of every session would cost more than the steps themselves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import TypedDict

from finance.trading.account import Account, Action, Ledger, Order, Signal
from finance.trading.analysis import Analyst, Memo, Trend, View, observations, rule_analyst
from finance.trading.bars import Share
from finance.trading.matching import trade_session
from finance.trading.risk import RiskAgent, rule_risk_agent, vet
from finance.trading.strategies import STRATEGIES, Portfolio, Strategist, Target, allocate
from finance.trading.trader import order_for
from graph.paper.mandates import Mandate

_STAGE = 20  # sessions
_MOST_REASONS, _MOST_RISKS = 3, 2


@dataclass(frozen=True)
class Seats:
    """Who does the judging. Any callable may sit here; whatever it says, the limits stand."""

    analyst: Analyst = rule_analyst
    strategists: Mapping[str, Strategist] = field(default_factory=lambda: STRATEGIES)
    risk_agent: RiskAgent = rule_risk_agent
    models: Mapping[str, str] = field(default_factory=dict)  # seat: "name@revision", for each language model


class State(TypedDict, total=False):
    days: Sequence[date]  # of the stage in hand
    memos: dict[date, Memo]  # for those of them that are rebalances


def simulate(
    mandate: Mandate, shares: Sequence[Share], days: Sequence[date], account: Account, ledger: Ledger, seats: Seats
) -> None:
    """Takes the account through these days, and writes each step into the ledger."""
    from langgraph.graph import END, START, StateGraph
    from langsmith import tracing_context

    desk = _Desk(mandate, shares, days, account, ledger, seats)
    graph = StateGraph(State)
    graph.add_node("data", desk.data)
    graph.add_node("analyst", desk.analyst)
    graph.add_node("trading", desk.trading)
    graph.add_edge(START, "data")
    graph.add_conditional_edges("data", lambda state: "analyst" if state["days"] else END)
    graph.add_edge("analyst", "trading")
    graph.add_edge("trading", "data")
    with tracing_context(enabled=False):
        graph.compile(checkpointer=False).invoke({}, {"recursion_limit": 3 * len(days) + 3})


class _Desk:
    def __init__(
        self,
        mandate: Mandate,
        shares: Sequence[Share],
        days: Sequence[date],
        account: Account,
        ledger: Ledger,
        seats: Seats,
    ) -> None:
        self.mandate, self.shares, self.days = mandate, shares, iter(days)
        self.account, self.ledger, self.seats = account, ledger, seats
        self.venues = {share.ticker: share.venue for share in shares}
        self.observed = {share.ticker: dict(observations(share)) for share in shares}

    def data(self, state: State) -> State:
        return {"days": list(islice(self.days, _STAGE))}

    def analyst(self, state: State) -> State:
        sessions = enumerate(state["days"], self.account.sessions)
        return {"memos": {day: self._memo(day) for count, day in sessions if count % self.mandate.every == 0}}

    def trading(self, state: State) -> State:
        """Each session: matching of earlier orders, then strategist, trader and risk at its close."""
        mandate, account = self.mandate, self.account
        for day in state["days"]:
            trade_session(day, self.shares, account, self.ledger, mandate.frictions, mandate.limits)
            if memo := state["memos"].get(day):
                assets = account.assets
                for target in self._targets(memo, assets):
                    if order := order_for(target, self.venues[target.ticker], account, assets):
                        self._place(order, memo)
        return {}

    def _memo(self, day: date) -> Memo:
        memo, trends = Memo(day, {}), self.account.trends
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
        return memo

    def _targets(self, memo: Memo, assets: float) -> list[Target]:
        account = self.account
        weights = {ticker: held * account.marks[ticker] / assets for ticker, held in account.holdings.items()}
        portfolio = Portfolio(weights, self.mandate.full_weight(len(self.shares)))
        signals = [
            (name, signal) for name in self.mandate.strategies for signal in self._signals(name, memo, portfolio)
        ]
        targets = [
            one for one in allocate(signals, self.mandate.parts, portfolio, account) if one.ticker in memo.shares
        ]
        moved = {target.ticker for target in targets}
        self.ledger.signals += [(memo.day, name, signal) for name, signal in signals if signal.ticker in moved]
        return targets

    def _place(self, asked: Order, memo: Memo) -> None:
        account = self.account
        allowed, veto = vet(asked, account, self.venues, self.mandate.limits, self.seats.risk_agent, memo)
        if veto:
            self.ledger.vetoes.append(veto)
        if allowed:
            account.placed += 1
            account.orders.append(replace(allowed, number=account.placed))
            self.ledger.orders.append(account.orders[-1])

    def _signals(self, name: str, memo: Memo, portfolio: Portfolio) -> list[Signal]:
        """A strategist that fails, or speaks of a share that is not in the memo, holds."""
        try:
            said = self.seats.strategists[name](memo, portfolio)
            return [signal for signal in said if _is_a_move(signal) and signal.ticker in memo.shares]
        except Exception as error:
            self.ledger.faults.append((memo.day, name, repr(error)))
            return []


def _is_a_move(signal: Signal) -> bool:
    if not (isinstance(signal.action, Action) and isinstance(signal.priority, int)):
        raise TypeError(f"{signal} is not a signal")
    return signal.action is not Action.HOLD


def _checked(view: View) -> View:
    if isinstance(view.trend, Trend) and len(view.reasons) <= _MOST_REASONS and len(view.risks) <= _MOST_RISKS:
        return view
    return view._replace(trend=Trend(view.trend), reasons=view.reasons[:_MOST_REASONS], risks=view.risks[:_MOST_RISKS])
