"""A split that the file leaves out, a change of unit and a wrong price are declined. A crash is measured."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from finance.errors import BadInput
from finance.statistics import OF_GROWTH
from graph.markets import MarketQuery, Picture, draw
from graph.paper.data import market_for
from graph.paper.mandates import Mandate
from ingest.extraction import Extraction
from ingest.series import identity_of, read_series
from query import Gap, Lack
from query.statistics import figure_for, last_close, price_fault, recompute
from query.statistics.windows import window_for
from tests.graph.markets.test_measuring import ask, value
from tests.price_files import store, swapped, traded, weekdays
from tests.query.books import file, line
from tests.query.test_finding import look
from workflows.paper import portfolios
from workflows.watch import prices

DAYS = weekdays(date(2023, 6, 1), date(2024, 12, 31))
YEAR = {"start": date(2024, 1, 1), "end": date(2024, 12, 31)}
DAY, AT, NAMED = date(2024, 8, 14), "2024-08-14", "14 August 2024"
PRICES = ["Open", "High", "Low", "Close"]


def jumping(factor, volume=1.0, until=None, table=None):
    """Prices are multiplied from the day on, and volume on the day itself."""
    table = traded(DAYS) if table is None else table
    table.loc[AT:until, PRICES] *= factor
    table.loc[AT, "Volume"] *= volume
    return table


def split(ratio):
    table = jumping(1 / ratio)
    table.loc[AT:, "Volume"] *= ratio
    return table


def with_adjusted(table):
    return table.assign(**{"Adj Close": table["Close"]})


def add(library, table, name="QLLN.csv"):
    store(library, name, table.round(2).to_csv())
    return library.shelf().companies.find(name.removesuffix(".csv"))[0].candidates[0]


def return_of(table):
    close = table["Close"].round(2)
    return 100 * (close.iloc[-1] / close[:"2023-12-31"].iloc[-1] - 1)


def assert_declined(gap, words=NAMED):
    assert isinstance(gap, Gap)
    assert gap.lack is Lack.UNLIKE and words in gap.text


@pytest.mark.parametrize("ratio", [1.1, 1.2, 5 / 4, 1.3, 4 / 3, 3 / 2, 2, 10, 2 / 3, 1 / 2, 1 / 10])
def test_a_split_that_the_file_leaves_out_is_declined_by_its_day(library, ratio):
    add(library, split(ratio))
    assert_declined(ask(library, "QLLN", **YEAR))


@pytest.mark.parametrize(
    ("ratio", "every"),
    [*((ratio, 1) for ratio in (5 / 4, 1.3, 4 / 3, 3 / 2, 2, 1 / 5)), (3 / 2, 5), (2, 5), (1 / 5, 5)],
)
def test_closes_alone_show_a_split_by_its_ratio(library, ratio, every):
    add(library, split(ratio)[["Close"]].iloc[DAYS.index(DAY) % every :: every])
    assert_declined(ask(library, "QLLN", start=date(2024, 1, 1), end=date(2024, 11, 30)))


@pytest.mark.parametrize(("name", "ratio"), [("609901.csv", 1.3), ("309901.csv", 1.2)])
def test_a_mainland_bonus_issue_is_declined_beyond_the_daily_limit_and_within_it(library, name, ratio):
    add(library, split(ratio), name)
    assert_declined(ask(library, name[:6], **YEAR))


def test_a_split_that_the_adjusted_closes_miss_is_declined(library):
    add(library, with_adjusted(split(1.5)))
    assert_declined(ask(library, "QLLN", **YEAR))


def test_no_statistic_chart_or_backtest_spans_a_split_and_each_side_is_still_measured(library):
    table = split(1.5)
    company = add(library, table)
    add(library, traded(DAYS, seed=2), "^GSPC.csv")
    for statistic in (*OF_GROWTH, "average_level", "high", "lowest_close", "volume"):
        assert_declined(ask(library, "QLLN", statistic=statistic, **YEAR))
    assert_declined(ask(library, "QLLN", statistic="moving_average", end=date(2024, 9, 2)))
    for picture in Picture:
        assert draw([MarketQuery(company=company, picture=picture, **YEAR)], library.shelf(), "en") == []
    with pytest.raises(BadInput, match=NAMED):
        market_for(Mandate(tickers=("QLLN",), **YEAR), library.shelf(), "en")
    before = ask(library, "QLLN", start=date(2024, 1, 1), end=date(2024, 7, 31))
    assert value(before) == pytest.approx(return_of(table[:"2024-07-31"]))


def test_a_simulation_with_no_start_begins_after_the_last_fault_and_says_so(library):
    table = split(1.5)
    table.loc["2023-09-12", "High"] *= 100
    add(library, table)
    market = market_for(Mandate(tickers=("QLLN",)), library.shelf(), "en")
    assert (market.days[0], market.days[-1]) == (date(2024, 8, 15), DAYS[-1])
    assert min(market.shares[0].rows) == DAY
    assert any(NAMED in note for note in market.notes)


@pytest.mark.parametrize("last", [AT, "2024-09-02"])
def test_a_simulation_with_too_few_days_after_a_split_names_its_day(library, last):
    add(library, split(1.5)[:last])
    with pytest.raises(BadInput, match=NAMED):
        market_for(Mandate(tickers=("QLLN",)), library.shelf(), "en")


def test_a_standing_portfolio_stops_at_a_split_until_adjusted_closes_arrive(library):
    table = split(1.5)
    add(library, table[:"2024-07-31"])
    opened = portfolios.open_portfolio(library, "core", Mandate(tickers=("QLLN",), start=date(2024, 1, 2)), "ann")
    add(library, table)
    assert NAMED in portfolios.advance_all(library)["core"]
    assert portfolios.portfolio(library, "core").account.assets == opened.account.assets
    add(library, table.assign(**{"Adj Close": traded(DAYS)["Close"] / 1.5}))
    assert portfolios.advance_all(library) == {}
    assert portfolios.portfolio(library, "core").account.day == DAYS[-1]


def test_the_averages_on_a_chart_take_in_nothing_from_before_a_split(library):
    company = add(library, split(1.5))
    query = MarketQuery(company=company, statistic="average_level", start=date(2024, 9, 1))
    window = window_for(query, company, library.shelf(), "en")
    assert np.isnan(window.track.values).tolist() == [day < DAY for day in DAYS]
    assert len(draw([query.model_copy(update={"picture": Picture.CANDLES})], library.shelf(), "en")) == 1


@pytest.mark.parametrize("adjusted", [False, True])
@pytest.mark.parametrize(("factor", "volume"), [(0.8, 4), (2 / 3, 6), (0.5, 15), (0.22, 30), (1.5, 8), (2.2, 20)])
def test_a_crash_or_a_takeover_on_heavy_trading_is_measured(library, factor, volume, adjusted):
    table = jumping(factor, volume)
    add(library, with_adjusted(table) if adjusted else table)
    assert value(ask(library, "QLLN", **YEAR)) == pytest.approx(return_of(table))


def test_a_fall_between_the_open_and_the_close_is_measured(library):
    table = jumping(2 / 3)
    table.loc[AT, ["Open", "High"]] *= 1.5
    add(library, table)
    assert value(ask(library, "QLLN", **YEAR)) == pytest.approx(return_of(table))


@pytest.mark.parametrize("columns", [PRICES, ["Close"]], ids=["with ranges", "closes alone"])
def test_a_crash_that_is_made_good_the_next_day_is_measured(library, columns):
    table = traded(DAYS, start=5000)
    table.loc[AT, ["Low", "Close"]] *= 0.875
    table.loc["2024-08-15", ["Low", "Open"]] *= 0.875
    add(library, table[columns], "^GSPC.csv")
    daily = table["Close"].round(2).pct_change()["2024":]
    assert value(ask(library, "^GSPC", statistic="volatility", **YEAR)) == pytest.approx(100 * daily.std() * 252**0.5)


def test_a_large_move_that_is_measured_is_named_to_the_reader(library):
    add(library, jumping(2 / 3, volume=6))
    for sampling in ("daily", "monthly"):
        assert any(NAMED in note for note in ask(library, "QLLN", statistic="sharpe", sampling=sampling, **YEAR).notes)
    assert ask(library, "QLLN", start=date(2024, 1, 1), end=date(2024, 7, 31)).notes == ()


def test_a_fall_that_may_be_a_small_bonus_issue_is_named_unless_the_file_would_show_one(library):
    add(library, split(1.1)[["Close"]])
    add(library, with_adjusted(jumping(1 / 1.1, volume=6)), "TOVA.csv")
    assert any(NAMED in note and "bonus issue" in note for note in ask(library, "QLLN", **YEAR).notes)
    assert ask(library, "TOVA", **YEAR).notes == ()


def test_a_day_locked_at_the_limit_is_measured(library):
    table = jumping(0.8, volume=0.1)
    table.loc[AT, PRICES] = 0.8 * table["Close"][:AT].iloc[-2]
    add(library, table, "309901.csv")
    assert value(ask(library, "309901", **YEAR)) == pytest.approx(return_of(table))


@pytest.mark.parametrize("name", ["QLLN.csv", "^GSPC.csv"])
@pytest.mark.parametrize("until", [None, "2024-09-30"], ids=["for good", "there and back"])
@pytest.mark.parametrize("factor", [100, 1 / 100])
def test_a_change_of_unit_is_declined_as_is_any_price_in_the_rarer_unit(library, name, until, factor):
    table = with_adjusted(jumping(factor, until=until, table=traded(DAYS, start=500)))
    company, ticker = add(library, table, name), name.removesuffix(".csv")
    assert_declined(ask(library, ticker, **YEAR))
    assert_declined(ask(library, ticker, statistic="level", end=date(2024, 8, 20)))
    assert last_close(company, library.shelf(), "en", on=date(2024, 8, 20)) is None
    assert value(ask(library, ticker, statistic="level", end=date(2024, 7, 31))) > 100


@pytest.mark.parametrize("factor", [0.1, 0.8, 1.25, 10])
@pytest.mark.parametrize("columns", [PRICES, ["Close"]], ids=["the row", "the close"])
def test_one_wrong_price_is_declined_by_its_day_and_line(library, factor, columns):
    table = traded(DAYS)
    table.loc[AT, columns] *= factor
    company = add(library, table)
    words = f"{NAMED} (line {DAYS.index(DAY) + 2} of QLLN.csv)"
    assert_declined(ask(library, "QLLN", statistic="volatility", **YEAR), words)
    assert_declined(ask(library, "QLLN", statistic="level", end=DAY), words)
    assert words in price_fault(company, library.shelf(), "en", on=DAY)


def test_a_few_wrong_closes_in_a_row_are_declined(library):
    table = traded(DAYS)
    table.loc[AT:"2024-08-16", "Close"] *= 1.4
    add(library, with_adjusted(table))
    assert_declined(ask(library, "QLLN", statistic="max_drawdown", **YEAR))
    assert_declined(ask(library, "QLLN", statistic="level", end=date(2024, 8, 15)), "15 August 2024")


@pytest.mark.parametrize("beside", ["Adj Close", "Prev Close"])
def test_a_wrong_close_is_not_taken_for_a_split_that_the_file_shows(library, beside):
    table = traded(DAYS)[["Close"]]
    table[beside] = table["Close"].shift(int(beside == "Prev Close"))
    table.loc[AT, "Close"] *= 10
    add(library, table)
    assert_declined(ask(library, "QLLN", dividends=False, **YEAR))
    assert_declined(ask(library, "QLLN", statistic="level", end=DAY))


def test_a_wrong_high_stops_only_what_uses_it(library):
    table = traded(DAYS)
    table.loc[AT, "High"] *= 100
    add(library, table)
    assert_declined(ask(library, "QLLN", statistic="high", **YEAR))
    assert value(ask(library, "QLLN", **YEAR)) == pytest.approx(return_of(table))


def test_a_sound_file_is_used_before_one_with_a_jump(library):
    add(library, traded(DAYS))
    store(library, "QLLN raw.csv", with_adjusted(jumping(100)).round(2).to_csv())
    assert value(ask(library, "QLLN", **YEAR)) == pytest.approx(return_of(traded(DAYS)))


@pytest.mark.parametrize("shown", [False, True], ids=["left out", "shown by adjusted closes"])
@pytest.mark.parametrize("metric", ["pe", "dividend_yield", "market_cap"])
def test_no_multiple_sets_a_price_against_shares_from_the_other_side_of_a_split(library, metric, shown):
    items = ("eps_diluted", "dividends_per_share", "shares_outstanding")
    file(library, "halden-2023.pdf", *(line(item, {2023: "2.00"}) for item in items))
    table = split(1.5)
    add(library, table.assign(**{"Adj Close": traded(DAYS)["Close"] / 1.5}) if shown else table, "HLDM.csv")
    assert_declined(look(library, metric, None))
    assert look(library, metric, 2023).support.inputs["price"].period.end == date(2023, 12, 29)


def test_earnings_that_were_filed_after_a_split_go_only_with_prices_after_it(library):
    file(library, "halden-2023.pdf", line("eps_diluted", {2023: "2.00"}), published=date(2024, 8, 30))
    add(library, table := split(1.5), "HLDM.csv")
    assert value(look(library, "pe", None)) == pytest.approx(round(table["Close"].iloc[-1], 2) / 2)
    assert_declined(look(library, "pe", 2023))


def test_a_multiple_of_a_price_in_another_unit_names_the_day(library):
    file(library, "halden-2023.pdf", line("eps_diluted", {2023: "2.00"}))
    add(library, with_adjusted(jumping(100)), "HLDM.csv")
    assert_declined(look(library, "pe", None))


@pytest.mark.parametrize(("volume", "real"), [(1.5, False), (8, True)])
def test_the_watch_tells_a_crash_on_its_day_and_names_a_split_as_one(library, volume, real):
    watched = [add(library, jumping(2 / 3, volume)[:AT])], library.shelf(), DAY, "en"
    assert [value(move) < -30 for _, move in prices.moves(*watched)] == [True] * real
    assert [NAMED in reason for reason in prices.withheld(*watched)] == [True] * (not real)


def test_a_figure_that_was_sealed_across_a_jump_still_replays(library):
    query = MarketQuery(company=add(library, split(1.5)), **YEAR)
    sealed = figure_for(query, library.shelf(), "en", screened=False)
    assert recompute(sealed, library.shelf()) == sealed.quantity


def test_a_file_with_swapped_dates_is_read_as_it_was_meant(library):
    table = traded(DAYS)
    written = [f"{day:%m/%d/%Y}" if day.day > 12 else str(swapped(day)) for day in DAYS]
    add(library, table.set_axis(written).rename_axis("Date"))
    daily = table["Close"].pct_change()["2024":]
    figure = ask(library, "QLLN", statistic="volatility", **YEAR)
    assert value(figure) == pytest.approx(100 * daily.std() * 252**0.5)
    assert f"swapped in {sum(swapped(day) != day for day in DAYS)} of its dates" in figure.notes[0]


def test_a_series_that_is_stored_under_swapped_dates_is_declined_until_a_sound_one_is_added(library, tmp_path):
    (path := tmp_path / "file").write_text(traded(DAYS).to_csv())
    (series,) = read_series(path, "QLLN.csv")
    days = np.array([swapped(day) for day in DAYS], dtype="datetime64[D]")
    stored = [replace(series, days=days)[np.argsort(days)]]
    library.store("QLLN old.csv", b"old", Extraction(identity_of(stored), series=stored))
    for statistic in ("volatility", "level"):
        assert_declined(ask(library, "QLLN", statistic=statistic), "line 2, which was read as 6 January 2023")
    add(library, traded(DAYS))
    assert value(ask(library, "QLLN", **YEAR)) == pytest.approx(return_of(traded(DAYS)))
