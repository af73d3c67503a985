import pytest

from graph.paper.mandates import mandate_from
from graph.paper.report import backtest_draft
from tests.scripted_model import ScriptedModel, serving
from workflows.paper.backtests import run_backtest


@pytest.fixture
def simulate(library, tmp_path):
    def simulate(reply):
        mandate = mandate_from(
            {}, tickers=["ZZZ"], seed=1, start="2023-01-03", end="2023-12-29", every=60, strategies={"model": 1}
        )
        with serving(ScriptedModel()) as server:
            server.replies = [reply]
            run, _ = run_backtest(library, library.shelf(), mandate, "local", models=server.models(tmp_path))
        return run, " ".join(backtest_draft(run, "", library.files, "en").notes), server.requests

    return simulate


def test_a_seated_model_trades_without_knowing_the_share_and_is_not_out_of_sample(simulate):
    run, notes, requests = simulate({"trend": "up", "action": "add", "reason": "it looks strong"})
    assert run.account.holdings["ZZZ"] > 0 and not run.ledger.faults
    assert "Not out-of-sample: a language model took part (scripted)" in notes and "ZZZ" not in str(requests)


def test_a_model_that_talks_nonsense_holds_and_the_report_counts_it(simulate):
    run, notes, _ = simulate("buy everything")
    assert not run.ledger.orders and f"failed {len(run.ledger.faults)} times" in notes
