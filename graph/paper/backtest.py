"""One simulation from start to end."""

from dataclasses import dataclass

from finance.errors import BadInput
from finance.language import Language
from finance.trading.account import Account, Ledger
from graph.paper.data import Market, market_for
from graph.paper.loop import Seats, simulate
from graph.paper.mandates import Mandate
from graph.paper.wording import say
from storage.shelf import Shelf


@dataclass(frozen=True)
class Backtest:
    mandate: Mandate
    market: Market
    seats: Seats
    account: Account
    ledger: Ledger


def backtest(mandate: Mandate, shelf: Shelf, language: Language, seats: Seats | None = None) -> Backtest:
    seats = seats or Seats()
    refuse_unknown_strategies(mandate, seats, language)
    market = market_for(mandate, shelf, language)
    if len(market.days) < 2:
        raise BadInput(say("one_day", language))
    account, ledger = Account(mandate.cash, mandate.cash), Ledger()
    simulate(mandate, market.shares, market.days, account, ledger, seats)
    return Backtest(mandate, market, seats, account, ledger)


def refuse_unknown_strategies(mandate: Mandate, seats: Seats, language: Language) -> None:
    for name in mandate.strategies.keys() - seats.strategists.keys():
        raise BadInput(say("no_strategy", language, name=name, known=say("comma", language).join(seats.strategists)))
