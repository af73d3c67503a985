import csv
from datetime import date

import pytest

from finance.errors import BadInput
from graph.paper.asking import terms_in
from graph.paper.backtest import backtest
from graph.paper.loop import Seats
from graph.paper.mandates import Mandate, mandate_from
from graph.paper.report import backtest_draft
from review.claims import Verdict
from tests.price_files import bars, store, three_years
from workflows.paper import records

DAYS, CLOSES = three_years(1)
YEARS = {"start": date(2022, 1, 1), "end": date(2023, 12, 31)}


@pytest.fixture
def shelf(library):
    store(library, "QLLN.csv", bars(DAYS, CLOSES))
    store(library, "609901.csv", bars(*three_years(2)))
    store(library, "^EXMP.csv", bars(*three_years(3)))
    store(library, "SHRT.csv", bars(DAYS[-30:], CLOSES[-30:]))
    store(library, "HOLE.csv", bars(DAYS[:400] + DAYS[440:], CLOSES[40:]))
    return library.shelf()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_draft_is_labelled_a_simulation_and_has_every_trade_and_veto(shelf, language):
    run = backtest(Mandate(tickers=("qlln",), **YEARS), shelf, language)
    draft = backtest_draft(run, "", shelf.files, language)
    label = {"en": "imulat", "zh": "模拟"}[language]
    assert all(
        label in text for text in (draft.title, draft.charts[0].title, draft.notes[0], *(c.text for c in draft.claims))
    )
    assert f"{run.account.assets:,.0f}" in draft.claims[0].text
    assert f"{100 * (CLOSES[-1] / CLOSES[DAYS.index(date(2022, 1, 3))] - 1):.1f}%" in draft.claims[0].text
    assert [len(section.exhibits[0].rows) for section in draft.sections[-2:]] == [
        len(run.ledger.vetoes),
        len(run.ledger.fills),
    ]


def test_a_ledger_that_does_not_add_up_cannot_be_approved(shelf):
    run = backtest(Mandate(tickers=("QLLN",), **YEARS), shelf, "en")
    run.account.cash += 1
    assert backtest_draft(run, "", shelf.files, "en").claims[0].verdict is Verdict.CONTRADICTED


def test_a_run_with_a_language_model_is_labelled_not_out_of_sample(shelf):
    run = backtest(Mandate(tickers=("QLLN",), **YEARS), shelf, "en", Seats(models={"analyst": "some-model@1"}))
    assert "Not out-of-sample" in backtest_draft(run, "", shelf.files, "en").notes[1]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"tickers": ["NONE"]}, "No prices are stored for NONE"),
        ({"tickers": ["SHRT"]}, "too little history of SHRT"),
        ({"tickers": ["HOLE"]}, "HOLE.csv has no bars between"),
        ({"tickers": ["^EXMP"]}, "cannot be simulated"),
        ({"tickers": ["QLLN", "609901"]}, "CNY, USD"),
        ({"tickers": ["QLLN"], "start": "2015-01-01", "end": "2022-01-01"}, "No one file of QLLN covers"),
        ({"tickers": ["QLLN"], "start": "2023-01-01", "end": "2022-01-01"}, "start must be before the end"),
        ({"tickers": ["QLLN"], "strategies": {"magic": 1}}, "no strategy called magic"),
        ({"tickers": ["QLLN"], "cash": "-5"}, "cash cannot be used"),
    ],
)
def test_bad_input_gets_a_message_and_no_fill(shelf, terms, message):
    with pytest.raises(BadInput, match=message):
        backtest(mandate_from({}, **terms), shelf, "en")


def test_a_request_in_words_sets_the_mandate(shelf):
    english = terms_in("Backtest trend-following and mean reversion on QLLN from 2022 to 2023 with $500,000", shelf)
    assert english == {"tickers": ["QLLN"], "strategies": {"trend": 1, "mean-reversion": 1}, "cash": 500_000, **YEARS}
    assert terms_in("用价值策略回测609901，2022年至2023年", shelf) == {
        "tickers": ["609901"],
        "strategies": {"value": 1},
        **YEARS,
    }
    with pytest.raises(BadInput, match="straddles"):
        terms_in("straddles on QLLN in 2022", shelf)


def test_the_exported_trades_and_positions_add_up_to_the_final_value(shelf, tmp_path):
    run = backtest(Mandate(tickers=("609901",), **YEARS), shelf, "en")
    trades, _, positions, _ = (
        list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        for path in records.export(run.account, run.ledger, tmp_path)
    )
    flows = [(1 if row["side"] == "sell" else -1) * int(row["quantity"]) * float(row["price"]) for row in trades]
    costs = [float(row["commission"]) + float(row["duty"]) for row in trades]
    assert 10**6 + sum(flows) - sum(costs) + sum(float(row["value"]) for row in positions) == pytest.approx(
        run.account.assets
    )
    assert all(row["decided"] < row["date"] for row in trades)
