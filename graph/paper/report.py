"""A backtest, or a request to lift a halt, as a draft that the gate can carry. Each is labelled a simulation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from finance.language import Language
from finance.printing import show, show_date
from finance.quantities import PERCENT, Dimension, Quantity, Unit
from finance.series import Values
from finance.trading import performance
from finance.trading.account import Account, Ledger
from finance.trading.performance import Performance
from graph.charts import prices
from graph.charts.axes import Scale
from graph.paper.backtest import Backtest
from graph.paper.mandates import Mandate
from graph.paper.wording import say
from query.figures import Evidence
from review.claims import Claim, Verdict
from review.drafts import Chart, Draft, Exhibit, Section, Status
from storage.files import Files

_MOST_ROWS = 200
_MOST_NAMES = 4


def backtest_draft(run: Backtest, question: str, files: Files, language: Language) -> Draft:
    market, ledger, comma = run.market, run.ledger, say("comma", language)
    own, held = performance.compared(ledger, market.shares)
    tickers = [share.ticker for share in market.shares]
    names = comma.join(tickers) if len(tickers) <= _MOST_NAMES else say("several", language, count=len(tickers))
    dates = {"first": show_date(market.days[0], language), "last": show_date(market.days[-1], language)}
    sums = {
        "starting": money(float(run.mandate.cash), market.currency, language),
        "final": money(own.final, market.currency, language),
    }
    sentences = [
        say(
            "result",
            language,
            **dates,
            **sums,
            own=percent(own.total_return, language),
            held=percent(held.total_return, language),
        ),
        say("activity", language, trades=len(ledger.fills), vetoes=len(ledger.vetoes)),
    ]
    if run.account.halted:
        limit = percent(run.mandate.limits.drawdown, language)
        sentences.append(say("halted", language, limit=limit, day=show_date(run.account.halted, language)))
    strategies = comma.join(say(name, language) if name in say.entries else name for name in run.mandate.strategies)
    summary = Section(
        claims=_claims(sentences, run.account, ledger, market.evidence, language),
        exhibits=(_results(run, own, held, language),),
        charts=(_chart(run, (own.curve, held.curve), names, files, language),),
    )
    return Draft(
        question=question,
        language=language,
        status=Status.ANSWERED,
        title=say("title", language, strategies=strategies, names=names),
        sections=(summary, *_records(run, language)),
        notes=tuple(_notes(run, language)),
    )


def lift_draft(
    name: str, mandate: Mandate, account: Account, ledger: Ledger, currency: str, language: Language
) -> Draft:
    """It tells the portfolio's value, and nothing of its positions or signals."""
    assert account.halted and account.day
    facts = say(
        "lift",
        language,
        name=name,
        halted=show_date(account.halted, language),
        limit=percent(mandate.limits.drawdown, language),
        day=show_date(account.day, language),
        value=money(account.assets, currency, language),
        drawdown=percent(account.drawdown, language),
    )
    question = say("lift_question", language, name=name)
    section = Section(claims=_claims([facts, say("lift_effect", language)], account, ledger, (), language))
    notes = (say("simulation", language),)
    return Draft(
        question=question, language=language, status=Status.ANSWERED, title=question, sections=(section,), notes=notes
    )


def money(amount: float, currency: str, language: Language) -> str:
    return say("money", language, amount=f"{amount:,.0f}", currency=currency)


def percent(fraction: float, language: Language, signed: bool = False) -> str:
    return show(Quantity(Decimal(f"{100 * fraction:.1f}"), PERCENT, step=Decimal("0.1")), language, signed)


def _claims(
    sentences: Sequence[str], account: Account, ledger: Ledger, evidence: tuple[Evidence, ...], language: Language
) -> tuple[Claim, ...]:
    """A ledger that does not add up contradicts them, and the gate then refuses the draft."""
    if not ledger.accounts_for(account):
        return tuple(Claim(text=text, evidence=evidence, verdict=Verdict.CONTRADICTED) for text in sentences)
    reason = say("reconciled", language)
    return tuple(
        Claim(text=text, evidence=evidence, verdict=Verdict.SUPPORTED, confidence=1, reason=reason)
        for text in sentences
    )


def _results(run: Backtest, own: Performance, held: Performance, language: Language) -> Exhibit:
    currency, both = run.market.currency, (own, held)
    costs = float(sum(fill.commission + fill.duty for fill in run.ledger.fills))
    rows = {
        "final": [money(one.final, currency, language) for one in both],
        "total_return": [percent(one.total_return, language) for one in both],
        "max_drawdown": [percent(one.max_drawdown, language) for one in both],
        "sharpe": ["–" if one.sharpe is None else f"{one.sharpe:.2f}" for one in both],
        "exposure": [percent(performance.exposure(run.ledger), language), percent(1, language)],
        "turnover": [percent(performance.turnover(run.ledger), language), "–"],
        "costs": [money(costs, currency, language), "–"],
    }
    header = ("", say("strategy", language), say("buy_and_hold", language))
    return Exhibit(
        title=say("results", language),
        header=header,
        rows=tuple((say(key, language), *row) for key, row in rows.items()),
    )


def _chart(run: Backtest, curves: Sequence[Values], names: str, files: Files, language: Language) -> Chart:
    scale = Scale.fitting(Unit(Dimension.MONEY, run.market.currency), max(curve.max() for curve in curves), language)
    days = np.array(run.market.days, dtype="datetime64[D]")
    labels = (say("strategy", language), say("buy_and_hold", language))
    drawn = [prices.Curve(label, days, curve, scale) for label, curve in zip(labels, curves, strict=True)]
    canvas, units = prices.lines(drawn, language, falls=True)
    origin = None if run.mandate.seed is None else say("generator", language, seed=run.mandate.seed)
    return canvas.finish(say("curve", language, names=names), units, files, run.market.evidence, origin=origin)


def _records(run: Backtest, language: Language) -> Iterator[Section]:
    limits = {name: percent(limit, language) for name, limit in run.mandate.limits.model_dump().items()}
    vetoes, fills = run.ledger.vetoes, run.ledger.fills
    rules = {veto.rule: say(f"rule_{veto.rule}", language, **limits) for veto in vetoes}
    counts = Counter((veto.rule, bool(veto.allowed)) for veto in vetoes)
    tables: dict[str, list[tuple[object, ...]]] = {
        "vetoes_by_rule": [(words, counts[rule, True], counts[rule, False]) for rule, words in rules.items()],
        "vetoes": [
            (v.day, v.ticker, say(v.side, language), rules[v.rule], f"{v.asked:,}", f"{v.allowed:,}") for v in vetoes
        ],
        "trades": [(f.day, f.ticker, say(f.side, language), f"{f.quantity:,}", f.price) for f in fills],
    }
    for key, rows in tables.items():
        title = say(key, language)
        if len(rows) > _MOST_ROWS:
            title = say("first_rows", language, title=title, shown=_MOST_ROWS, count=len(rows))
        header = tuple(say(f"{key}_columns", language).split("|"))
        if rows:
            yield Section(
                exhibits=(
                    Exhibit(title=title, header=header, rows=tuple(tuple(map(str, row)) for row in rows[:_MOST_ROWS])),
                )
            )


def _notes(run: Backtest, language: Language) -> Iterator[str]:
    comma, shares = say("comma", language), run.market.shares
    yield say("simulation", language)
    if run.seats.models:
        yield say("in_hindsight", language, models=comma.join(run.seats.models.values()))
    if run.mandate.fair_values:
        yield say("own_value", language)
    venues = comma.join(dict.fromkeys(say(f"rules_{share.venue.market}", language) for share in shares))
    yield say("method", language, venues=venues, full=percent(run.mandate.full_weight(len(shares)), language))
    yield from run.market.notes
    if faults := run.ledger.faults:
        yield say("faults", language, count=len(faults), fault=" ".join(map(str, faults[0])))
