"""Commands of the paper desk. Everything here is a simulation."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import AsJson, Name, logged_as, opened, print_json, print_markdown, print_text
from finance.errors import BadInput

if TYPE_CHECKING:
    from finance.trading.performance import Performance
    from graph.paper.mandates import Mandate
    from workflows.paper.portfolios import Portfolio
    from workflows.services import Services

app = typer.Typer(
    name="paper", help="Test a view with simulated money. No order reaches a market.", no_args_is_help=True
)

Tickers = Annotated[
    list[str], typer.Option("--ticker", metavar="T", help="A ticker or name. Repeat it, or use commas.")
]
Strategies = Annotated[
    list[str] | None,
    typer.Option(
        "--strategy",
        metavar="NAME[=SHARE]",
        help="trend (the default), mean-reversion or value. Repeat it to run several.",
    ),
]
FairValues = Annotated[
    list[str] | None, typer.Option("--fair-value", metavar="T=PRICE", help="Your estimate, for the value strategy.")
]
Day = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d", "%Y%m%d", "%Y/%m/%d"], metavar="YYYY-MM-DD")]
Cash = Annotated[str | None, typer.Option(metavar="AMOUNT", help="What it starts with; 1,000,000 by default.")]
Every = Annotated[int | None, typer.Option(metavar="N", help="Rebalance every N sessions; 1 by default.")]
Out = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Write trades, positions, vetoes and equity there as CSV.")
]
PortfolioName = Annotated[str, typer.Argument(metavar="PORTFOLIO")]


@app.command()
def backtest(
    tickers: Tickers,
    start: Day = None,
    end: Day = None,
    strategies: Strategies = None,
    cash: Cash = None,
    every: Every = None,
    fair_values: FairValues = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Generate prices from this seed.")] = None,
    with_model: Annotated[
        bool, typer.Option("--with-model", help="Seat the language model as analyst, and as the strategy `model`.")
    ] = False,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Simulate a strategy on stored prices, against buy-and-hold."""
    from bot import json_forms
    from bot.cli.versions import chart_locator
    from finance.trading import performance
    from graph.paper.report import backtest_draft
    from review.markdown import markdown
    from workflows.paper import records
    from workflows.paper.backtests import run_backtest, run_with_model

    with opened() as services:
        library, locate = services.library, chart_locator(services.library)
        terms = {"start": start and start.date(), "end": end and end.date(), "every": every, "seed": seed}
        mandate = _mandate(services, tickers, strategies, cash, fair_values, **terms)
        if with_model:
            run, ledger = run_with_model(services, mandate, "local")
        else:
            run, ledger = run_backtest(library, library.shelf(), mandate, "local")
        draft = backtest_draft(run, "", library.files, "en")
        written = records.export(run.account, run.ledger, out) if out else []
        if as_json:
            own, held = performance.compared(run.ledger, run.market.shares)
            figures = {
                "simulation": True,
                "currency": run.market.currency,
                **_fields(own),
                "turnover": 100 * performance.turnover(run.ledger),
            }
            rest = {"buy_and_hold": _fields(held), "halted": run.account.halted, "ledger": ledger}
            print_json(json_forms.answer(draft, locate) | figures | rest | records.records(run.account, run.ledger))
            return
        print_markdown(markdown(draft.model_copy(update={"sections": draft.sections[:2]})))
        print_text("\n".join([f"Chart: {locate(draft.charts[0])}", *map(str, written)]))
        if not written:
            print_text("For every trade and veto, add --out FOLDER or --json.")


@app.command("open")
def open_portfolio(
    portfolio: PortfolioName,
    tickers: Tickers,
    name: Name,
    start: Day = None,
    strategies: Strategies = None,
    cash: Cash = None,
    every: Every = None,
    fair_values: FairValues = None,
    as_json: AsJson = False,
) -> None:
    """Open a standing portfolio, which moves on as prices are added."""
    from workflows.paper import portfolios

    with opened() as services:
        mandate = _mandate(services, tickers, strategies, cash, fair_values, start=start and start.date(), every=every)
        owner = logged_as(services, name)
        _print([portfolios.open_portfolio(services.library, portfolio, mandate, owner)], {}, as_json)


@app.command("list")
def list_portfolios(as_json: AsJson = False) -> None:
    """Bring the standing portfolios up to date, and show their values."""
    from workflows.paper import portfolios

    with opened() as services:
        stuck = portfolios.advance_all(services.library)
        _print(portfolios.portfolios(services.library), stuck, as_json)


@app.command()
def export(portfolio: PortfolioName, out: Annotated[Path, typer.Option(metavar="FOLDER")]) -> None:
    """Write a standing portfolio's trades, positions, vetoes and equity as CSV."""
    from workflows.paper import portfolios, records

    with opened() as services:
        portfolios.advance_all(services.library)
        standing = portfolios.portfolio(services.library, portfolio)
    print_text("\n".join(map(str, records.export(standing.account, standing.ledger, out))))


@app.command()
def request(
    words: Annotated[str, typer.Argument(help='"trend on AAPL, 2021 to 2023", or "lift the halt on PORTFOLIO".')],
    name: Name,
    as_json: AsJson = False,
) -> None:
    """Send a backtest, or the lifting of a halt, for review."""
    from bot.cli.reviewing import send_for_review

    send_for_review(words, "backtest", name, as_json)


@app.command()
def close(portfolio: PortfolioName, name: Name) -> None:
    """Close a standing portfolio. The audit log keeps its record."""
    from workflows.paper import portfolios

    with opened() as services:
        portfolios.close_portfolio(services.library, portfolio, logged_as(services, name))
    print_text(f"Closed {portfolio}.")


def _mandate(
    services: "Services",
    tickers: list[str],
    strategies: list[str] | None,
    cash: str | None,
    fair_values: list[str] | None,
    **terms: object,
) -> "Mandate":
    from graph.paper.mandates import mandate_from

    names = [part.strip() for ticker in tickers for part in ticker.split(",") if part.strip()]
    values = {
        ticker or names[0]: price for ticker, _, price in (pair.rpartition("=") for pair in fair_values or [] if names)
    }
    for ticker in values.keys() - set(names):
        raise BadInput(f"--fair-value names {ticker}, which no --ticker does. Spell both alike.")
    pairs = (
        part.strip().lower().replace("_", "-").partition("=") for given in strategies or [] for part in given.split(",")
    )
    shares = {name: share or 1 for name, _, share in pairs}
    asked = {
        "tickers": names,
        "strategies": shares or None,
        "cash": cash and cash.replace(",", ""),
        "fair_values": values or None,
    }
    return mandate_from(services.library.knowledge("paper"), **asked, **terms)


def _fields(performance: "Performance") -> dict[str, float | None]:
    """Rates are in percent, as everywhere in the JSON."""
    rates = {"return": 100 * performance.total_return, "max_drawdown": 100 * performance.max_drawdown}
    return {"final_equity": round(performance.final, 2), **rates, "sharpe": performance.sharpe}


def _print(standings: "list[Portfolio]", stuck: dict[str, str], as_json: bool) -> None:
    from workflows.paper.portfolios import value_line

    if as_json:
        rows = [
            {
                "name": one.name,
                "date": one.account.day,
                "equity": round(one.account.assets, 2),
                "currency": one.currency,
            }
            | {"halted": one.account.halted, "error": stuck.get(one.name)}
            for one in standings
        ]
        print_json({"simulation": True, "portfolios": rows})
        return
    for one in standings:
        halt = f"Halted since {one.account.halted}." if one.account.halted else ""
        print_text(" ".join(filter(None, [value_line(one, "en"), halt, stuck.get(one.name)])))
    if not standings:
        print_text("There are no paper portfolios. `paper open` starts one.")
