"""Run a backtest and log it, or make the draft that a request to the paper desk sends for review."""

import time
from contextlib import suppress

from pydantic import TypeAdapter

from finance.errors import BadInput
from finance.language import Language
from finance.trading.account import Ledger
from graph.models.consulting import Consultation
from graph.models.settings import Tier
from graph.paper.asking import terms_in
from graph.paper.backtest import Backtest, backtest
from graph.paper.mandates import Mandate, mandate_from
from graph.paper.report import backtest_draft
from graph.paper.seating import seats_for
from graph.paper.wording import say
from graph.runs import Run, Step
from review.requests import Request
from storage import audit
from storage.library import Library
from storage.shelf import Shelf
from workflows.operations import note_cost
from workflows.paper import portfolios
from workflows.services import Services

_LEDGER = TypeAdapter(Ledger)


def run_backtest(
    library: Library,
    shelf: Shelf,
    mandate: Mandate,
    actor: str,
    language: Language = "en",
    model: Consultation | None = None,
) -> tuple[Backtest, str]:
    """The simulation, and the fingerprint under which its ledger is kept."""
    run = backtest(mandate, shelf, language, seats_for(model) if model else None)
    said = {"model": library.files.put(model.step().model_dump_json().encode())} if model else {}
    ledger = library.files.put(_LEDGER.dump_json(run.ledger))
    sources = sorted({item.fingerprint for item in run.market.evidence})
    with library.database.write() as session:
        audit.record(
            session,
            "backtested",
            actor,
            mandate=mandate.model_dump(mode="json"),
            ledger=ledger,
            sources=sources,
            **said,
        )
    return run, ledger


def run_with_model(services: Services, mandate: Mandate, actor: str) -> tuple[Backtest, str]:
    """Run a backtest with the light model as analyst and strategist, and alert operators if it costs too much."""
    if not services.models:
        raise BadInput("No language model is configured. Set COUNTERSIGN_MODEL, or leave out --with-model.")
    library, model = services.library, Consultation("paper desk", services.models, Tier.LIGHT)
    run, ledger = run_backtest(library, library.shelf(), mandate, actor, model=model)
    with services.jobs.transaction() as session:
        note_cost(services, session, f"backtest-{ledger[:12]}", model.step().cost)
    return run, ledger


def run_for_review(library: Library, shelf: Shelf, request: Request, comments: tuple[str, ...] = ()) -> Run:
    """A backtest in words, changed as reviewers asked, or the lifting of a halt."""
    question, language, started = request.asked.question, request.asked.language, time.monotonic()
    if name := portfolios.named_for_lifting(library, question):
        return Run(draft=portfolios.ask_to_lift(library, name, request.id, language), unheeded=comments)
    terms, unheeded = terms_in(question, shelf), []
    if "tickers" not in terms:
        raise BadInput(say("no_ticker", language))
    for comment in comments:
        before = dict(terms)
        with suppress(BadInput):
            terms |= terms_in(comment, shelf)
        if terms == before:
            unheeded.append(comment)
    mandate = mandate_from(shelf.knowledge("paper"), **terms)
    run, ledger = run_backtest(library, shelf, mandate, request.asked.requester.id, language)
    return Run(
        draft=backtest_draft(run, question, library.files, language),
        plan=mandate.model_dump(mode="json"),
        steps=(Step(agent="paper desk", seconds=time.monotonic() - started, detail={"ledger": ledger}),),
        models=dict(run.seats.models),
        unheeded=tuple(unheeded),
    )
