"""Standing paper portfolios, which move on as prices arrive. They see the firm's files, and no private ones."""

import re
from dataclasses import dataclass, field
from datetime import timedelta

from pydantic import TypeAdapter
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from finance.errors import BadInput, CountersignError, Unavailable
from finance.language import Language
from finance.printing import show_date
from finance.trading.account import Account, Ledger
from finance.trading.bars import Share
from finance.trading.matching import pay_out
from graph.paper.backtest import refuse_unknown_strategies
from graph.paper.data import market_for
from graph.paper.loop import Seats, simulate
from graph.paper.mandates import Mandate
from graph.paper.report import lift_draft, money, percent
from graph.paper.wording import say
from review import versions
from review.drafts import Draft
from review.versions import State
from storage import audit
from storage.library import Library
from storage.tables.paper import PortfolioRow

_NAME = re.compile(r"[\w-]{1,40}")
_LIFT = re.compile(r"^\s*(?:lift\b|解除)", re.I)


@dataclass
class Portfolio:
    name: str
    mandate: Mandate
    currency: str
    account: Account
    ledger: Ledger = field(default_factory=Ledger)
    lifts: list[str] = field(default_factory=list)  # the requests to lift its present halt
    revision: int = 0


_PORTFOLIO = TypeAdapter(Portfolio)


def open_portfolio(library: Library, name: str, mandate: Mandate, owner: str) -> Portfolio:
    """Open a portfolio. With no start date, it opens at the last stored close."""
    if not _NAME.fullmatch(name):
        raise BadInput("A portfolio's name is up to 40 letters, digits and hyphens. Choose another.")
    refuse_unknown_strategies(mandate, Seats(), "en")
    market = market_for(mandate, library.shelf(), "en")
    days = market.days if mandate.start else market.days[-1:]
    if not days:
        raise BadInput("The stored prices of these shares have no day in common. Add newer ones.")
    standing = Portfolio(name, mandate, market.currency, Account(mandate.cash, mandate.cash))
    simulate(mandate, market.shares, days, standing.account, standing.ledger, Seats())
    try:
        with library.database.write() as session:
            session.add(PortfolioRow(name=name, revision=0, content=_PORTFOLIO.dump_json(standing).decode()))
            audit.record(session, "portfolio_opened", owner, name=name, mandate=mandate.model_dump(mode="json"))
    except IntegrityError:
        raise BadInput(f"There is a paper portfolio called {name} already. Choose another name.") from None
    return standing


def close_portfolio(library: Library, name: str, actor: str) -> None:
    """Close a portfolio. Its record stays in the file store, under the fingerprint in the log."""
    record = library.files.put(_PORTFOLIO.dump_json(portfolio(library, name)))
    with library.database.write() as session:
        session.execute(delete(PortfolioRow).filter_by(name=name))
        audit.record(session, "portfolio_closed", actor, name=name, record=record)


def portfolios(library: Library) -> list[Portfolio]:
    with library.database.read() as session:
        return [
            _PORTFOLIO.validate_json(text)
            for text in session.scalars(select(PortfolioRow.content).order_by(PortfolioRow.name))
        ]


def portfolio(library: Library, name: str) -> Portfolio:
    for standing in portfolios(library):
        if standing.name == name:
            return standing
    raise BadInput(say("no_portfolio", "en", name=name))


def advance_all(library: Library) -> dict[str, str]:
    """Simulate the days that have arrived for each portfolio. Returns, by name, why any could not advance."""
    stuck = {}
    for standing in portfolios(library):
        try:
            _advance(library, standing)
        except CountersignError as error:
            stuck[standing.name] = str(error)
    return stuck


def value_lines(library: Library, language: Language = "en") -> list[str]:
    """For the digest: what each is worth, and never what it holds or means to do."""
    return [value_line(standing, language) for standing in portfolios(library)]


def value_line(standing: Portfolio, language: Language) -> str:
    account = standing.account
    assert account.day
    value, day = money(account.assets, standing.currency, language), show_date(account.day, language)
    change = percent(account.assets / float(account.starting) - 1, language, signed=True)
    return say("standing", language, name=standing.name, value=value, day=day, change=change)


def named_for_lifting(library: Library, question: str) -> str | None:
    """The portfolio in "lift the halt on NAME"; None where the request is not to lift anything."""
    if not _LIFT.match(question):
        return None
    names = [standing.name for standing in portfolios(library)]
    named = (name for name in names if re.search(rf"(?<![A-Za-z0-9_-]){re.escape(name)}(?![A-Za-z0-9_-])", question))
    last = max(named, key=lambda name: (question.rindex(name) + len(name), len(name)), default=None)
    return last or portfolio(library, question.split()[-1]).name


def ask_to_lift(library: Library, name: str, request_id: str, language: Language) -> Draft:
    """Draft a request to lift a halt. The halt ends once that draft is released."""
    standing = portfolio(library, name)
    if not standing.account.halted:
        raise BadInput(say("not_halted", language, name=name))
    standing.lifts.append(request_id)
    _save(library, standing, "lift_requested", request=request_id)
    return lift_draft(name, standing.mandate, standing.account, standing.ledger, standing.currency, language)


def _advance(library: Library, standing: Portfolio) -> None:
    account = standing.account
    if version := _approved_lift(library, standing):
        account.halted, account.peak, standing.lifts = None, account.assets, []
        _save(library, standing, "halt_lifted", version=version)
    assert account.day
    # A few days before its own, since a share may not have traded on that day.
    recent = standing.mandate.model_copy(update={"start": account.day - timedelta(days=7)})
    market = market_for(recent, library.shelf(), "en")
    if days := [day for day in market.days if day > account.day]:
        for share in market.shares:
            _follow_restatement(share, standing)
        simulate(standing.mandate, market.shares, days, account, standing.ledger, Seats())
        sources = sorted({item.fingerprint for item in market.evidence})
        _save(
            library, standing, "portfolio_advanced", day=account.day, assets=round(account.assets, 2), sources=sources
        )


def _follow_restatement(share: Share, standing: Portfolio) -> None:
    """Adjust a holding's share count, at the same value, when a newer file restates old prices for a split."""
    account, mark = standing.account, standing.account.marks.get(share.ticker)
    then = share.bars[max((row for day, row in share.rows.items() if account.day and day <= account.day), default=0)]
    if mark and abs(mark / then.close - 1) > 0.001:
        pay_out(
            share.ticker,
            then._replace(split=mark / then.close, reference=then.close, dividend=0),
            account,
            standing.ledger,
        )
        account.marks[share.ticker] = then.close


def _approved_lift(library: Library, standing: Portfolio) -> str | None:
    with library.database.read() as session:
        latest = [versions.latest(session, library.files, request_id) for request_id in standing.lifts]
    return next((version.id for version in latest if version and version.state is State.RELEASED), None)


def _save(library: Library, standing: Portfolio, event: str, **details: object) -> None:
    unchanged = update(PortfolioRow).filter_by(name=standing.name, revision=standing.revision)
    standing.revision += 1
    content = _PORTFOLIO.dump_json(standing).decode()
    with library.database.write() as session:
        if (
            session.scalar(unchanged.values(revision=standing.revision, content=content).returning(PortfolioRow.name))
            is None
        ):
            raise Unavailable(say("changed_meanwhile", "en", name=standing.name))
        audit.record(session, event, "paper desk", name=standing.name, **details)
