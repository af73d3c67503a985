from datetime import date

import numpy as np
import pytest

from finance.errors import BadInput, Refused
from finance.trading.risk import Limits
from graph.paper.backtest import backtest
from graph.paper.mandates import Mandate
from review.gate import Ruling
from review.people import Person
from review.policy import ReviewSettings
from review.requests import Asked, Purpose
from review.versions import Action
from tests.price_files import bars, store, three_years
from workflows import deciding, drafting, intake
from workflows.add import AddSettings
from workflows.paper import portfolios
from workflows.records import latest_of
from workflows.services import Services

DAYS, CLOSES = three_years(1)
RISING = np.linspace(20, 60, len(DAYS)).round(2)
MANDATE = Mandate(tickers=("QLLN",), start=date(2021, 6, 1))
ANN, BOB = Person(id="ann", name="ann"), Person(id="bob", name="bob")


@pytest.fixture
def services(library):
    return Services(library, ReviewSettings(reviewers=("ann", "bob")), AddSettings())


def sealed(services, words):
    request = intake.submit(services, words, Asked(question=words, requester=ANN, purpose=Purpose.BACKTEST))
    drafting.draft(services, request.id)
    return latest_of(services, request.id)


def test_a_portfolio_that_advances_as_prices_arrive_does_what_a_backtest_does(library):
    store(library, "QLLN.csv", bars(DAYS[:300], CLOSES[:300]))
    portfolios.open_portfolio(library, "core", MANDATE, "ann")
    for count in (301, 500, len(DAYS)):
        store(library, "QLLN.csv", bars(DAYS[:count], CLOSES[:count]))
        assert portfolios.advance_all(library) == portfolios.advance_all(library) == {}
    standing, whole = portfolios.portfolio(library, "core"), backtest(MANDATE, library.shelf(), "en")
    assert whole.ledger.fills
    assert (standing.account, standing.ledger) == (whole.account, whole.ledger)
    (line,) = portfolios.value_lines(library)
    assert f"(simulated): USD {whole.account.assets:,.0f} on 29 December 2023" in line
    assert "QLLN" not in line


def test_a_newer_export_in_split_shares_is_no_loss(library):
    store(library, "QLLN.csv", bars(DAYS[:300], RISING[:300]))
    before = portfolios.open_portfolio(library, "core", MANDATE, "ann").account
    store(library, "QLLN.csv", bars(DAYS[:301], RISING[:301] / 4))
    portfolios.advance_all(library)
    after = portfolios.portfolio(library, "core").account
    assert after.holdings["QLLN"] == 4 * before.holdings["QLLN"]
    assert after.assets == pytest.approx(before.assets, rel=0.001)


def test_a_name_is_used_once(library):
    store(library, "QLLN.csv", bars(DAYS, CLOSES))
    portfolios.open_portfolio(library, "core", Mandate(tickers=("QLLN",)), "ann")
    with pytest.raises(BadInput, match="already"):
        portfolios.open_portfolio(library, "core", MANDATE, "bob")
    portfolios.close_portfolio(library, "core", "ann")
    assert portfolios.portfolios(library) == []


def test_only_a_second_persons_approval_lifts_a_halt(services):
    library = services.library
    store(library, "QLLN.csv", bars(DAYS, (RISING * np.where(np.arange(len(DAYS)) < 300, 1, 0.6)).round(2)))
    portfolios.open_portfolio(library, "core", MANDATE.model_copy(update={"limits": Limits(drawdown=0.05)}), "ann")
    version = sealed(services, "lift the halt on core")
    with pytest.raises(Refused):
        deciding.decide(services, version.id, Ruling(ANN, Action.APPROVE, version.digest))
    portfolios.advance_all(library)
    assert portfolios.portfolio(library, "core").account.halted == DAYS[300]
    deciding.decide(services, version.id, Ruling(BOB, Action.APPROVE, version.digest))
    portfolios.advance_all(library)
    account = portfolios.portfolio(library, "core").account
    assert (account.halted, account.drawdown) == (None, 0)


def test_a_reviewer_can_have_a_backtest_run_again_another_way(services):
    store(services.library, "QLLN.csv", bars(DAYS, CLOSES))
    version = sealed(services, "trend on QLLN in 2022")
    deciding.decide(
        services, version.id, Ruling(BOB, Action.REQUEST_CHANGES, version.digest, "Use mean reversion instead")
    )
    drafting.draft(services, version.sealed.request_id)
    revised = latest_of(services, version.sealed.request_id).sealed
    assert (revised.draft.title, revised.unheeded) == ("Simulation: mean reversion on QLLN", ())
    assert [source.name for source in revised.snapshot.sources] == ["QLLN.csv"]
