from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from finance.facts import Basis
from finance.periods import Part
from finance.sources import Kind
from query import Gap, Lack, Operation
from review.claims import Verdict
from review.verifier import check
from tests.query.books import CALENDAR, file, line, look, row, row_id, sentence, value
from tests.query.uploads import add, nine_months, tag, tagged, year

DISCONTINUED = "IncomeLossFromDiscontinuedOperationsNetOfTax"


def dated(facts, period):
    return [replace(fact, period=period) for fact in facts]


def call(library, day, part, period, item="revenue", label="Net sales"):
    """As earlier releases stored it: dated by the line under the transcript's title."""
    said = dated(sentence(f"{label} grew to $310.", label, {2024: 310}, item=item), period)
    file(library, "call.txt", said, year=2024, part=part, kind=Kind.TRANSCRIPT, published=day)


def test_a_figure_stored_under_the_day_of_a_call_is_not_the_years(library):
    file(library, "a.pdf", line("revenue", {2023: 1200}))
    call(library, date(2024, 4, 29), "Q1", CALENDAR.ending(date(2024, 4, 29)))
    assert look(library, "revenue", 2024).lack is Lack.PERIOD
    assert look(library, "revenue", 2024, operation=Operation.GROWTH).lack is Lack.PERIOD
    (assertion,) = check("Halden's revenue fell 74.2% in 2024.", library.shelf())
    assert assertion.claim.verdict is Verdict.UNVERIFIED


def test_a_call_near_a_quarters_end_does_not_make_the_quarter_a_half_year(library):
    call(library, date(2024, 7, 22), "Q2", CALENDAR.ending(date(2024, 7, 22), 6))
    assert isinstance(look(library, "revenue", (2024, "H1")), Gap)
    assert isinstance(look(library, "revenue", None), Gap)


def test_a_figure_with_no_line_item_does_not_take_the_year_from_its_call(library):
    call(library, date(2024, 4, 29), "Q1", CALENDAR.ending(date(2024, 4, 29)), None, "Trawler bookings")
    bookings = row_id(library, "Trawler bookings")
    assert isinstance(look(library, "", 2024, row=bookings), Gap)
    assert value(library, "", None, row=bookings) == 310


@pytest.mark.parametrize(("day", "part"), [("April 29, 2024", "Q1"), ("July 22, 2024", "Q2")])
def test_a_calls_figures_are_read_as_those_of_its_quarter(library, day, part):
    title = f"Halden Marine Inc. (NYSE: HLDM)\n{part} 2024 Earnings Call Transcript\n{day}\n\n"
    turns = "Operator: Welcome to the call.\n\nChief Executive Officer: Net sales grew 5% to $310 million.\n\n"
    add(library, "call.txt", title + turns + "Analyst: How are orders?\n\nOperator: That concludes the call.\n")
    assert value(library, "revenue", (2024, part)) == 310_000_000


@pytest.mark.parametrize(
    ("item", "held"),
    [
        ("share_repurchases", CALENDAR.ending(date(2023, 5, 15))),
        ("revenue", CALENDAR.ending(date(2023, 5, 31), 1)),
        ("cash", CALENDAR.ending(date(2023, 5, 15))),
    ],
)
def test_a_days_or_a_months_line_is_not_the_years(library, item, held):
    file(library, "a.pdf", dated(row(item.replace("_", " "), {2023: 40}, item), held))
    assert look(library, item).lack is Lack.PERIOD


def test_a_deal_is_still_found_by_its_year(library):
    file(library, "a.pdf", dated(row("Shipyard purchase price", {2023: 40}), CALENDAR.ending(date(2023, 5, 15))))
    assert value(library, "", row=row_id(library, "Shipyard purchase price")) == 40


def test_a_quarters_trailing_year_is_not_the_fiscal_year(library):
    trailing = dated(line("operating_cash_flow", {2024: 90}), CALENDAR.ending(date(2024, 3, 31), 12))
    file(library, "q1.pdf", trailing, year=2024, part="Q1", kind=Kind.INTERIM_REPORT)
    assert look(library, "operating_cash_flow", 2024).lack is Lack.PERIOD


def recast_year():
    return [year("Revenues", 2023, 3800), year("Revenues", 2023, 2950, "2025-02-20"), year("Revenues", 2024, 3150)]


@pytest.mark.parametrize(("language", "reason"), [("en", "after a recast"), ("zh", "口径调整")])
def test_a_quarter_is_not_a_recast_year_less_nine_months_from_before_the_recast(library, language, reason):
    tag(library, *recast_year(), nine_months("Revenues", 2024, 3000))
    gap = look(library, "revenue", (2024, "Q4"), language=language)
    assert gap.lack is Lack.UNLIKE and reason in gap.text


def test_a_quarter_is_derived_where_the_nine_months_were_recast_too(library):
    comparatives = nine_months("Revenues", 2023, 2800), nine_months("Revenues", 2023, 2180, "2024-10-30")
    tag(library, *recast_year(), *comparatives, nine_months("Revenues", 2024, 2330))
    assert (value(library, "revenue", (2024, "Q4")), value(library, "revenue", (2023, "Q4"))) == (820, 770)


def test_a_quarter_is_as_first_reported_where_only_its_year_was_restated(library):
    tag(library, *recast_year(), nine_months("Revenues", 2023, 2800))
    figure = look(library, "revenue", (2023, "Q4"))
    assert figure.quantity.value == 1000 and any("as first reported" in note for note in figure.notes)


def test_growth_in_tagged_data_does_not_set_a_recast_year_against_one_from_before_the_recast(library):
    tag(library, year("Revenues", 2022, 3600), *recast_year())
    assert [float(value(library, "revenue", when, operation=Operation.GROWTH)) for when in (2023, 2024)] == [5.56, 6.78]
    assert "as first reported" in look(library, "revenue", 2023, operation=Operation.GROWTH).notes[-1]
    assert "no one filing" in look(library, "revenue", 2024, over=[2022], operation=Operation.CAGR).notes[-1]


def test_earnings_per_share_in_tagged_data_are_not_compared_across_a_split(library):
    eps = partial(year, "EarningsPerShareDiluted")
    tag(library, eps(2020, 8), eps(2021, 10), eps(2021, 2.5, "2023-02-20"), eps(2022, 3), eps(2023, 3.3))
    growth = [value(library, "eps_diluted", when, operation=Operation.GROWTH) for when in (2021, 2022, 2023)]
    assert growth == [25, 20, 10]
    assert look(library, "eps_diluted", 2023, over=[2020], operation=Operation.CAGR).lack is Lack.UNLIKE
    assert value(library, "eps_diluted", 2023, over=[2021], operation=Operation.GROWTH) == 32


def test_newly_discontinued_operations_show_a_recast_where_no_earlier_year_is_stored(library):
    profits = year("NetIncomeLoss", 2024, 400), nine_months("NetIncomeLoss", 2024, 290), year(DISCONTINUED, 2024, 70)
    tag(library, year("Revenues", 2024, 3150), nine_months("Revenues", 2024, 3000), *profits)
    assert look(library, "revenue", (2024, "Q4")).lack is Lack.UNLIKE
    assert value(library, "net_income", (2024, "Q4")) == 110


@pytest.mark.parametrize(("comparative", "fourth"), [(3800, 150), (2950, None)])
def test_a_recast_is_seen_across_separate_filings(library, comparative, fourth):
    file(library, "2023.pdf", line("revenue", {2023: 3800}))
    file(library, "q3.pdf", line("revenue", {(2024, "9M"): 3000}), year=2024, part="Q3", kind=Kind.INTERIM_REPORT)
    file(library, "2024.pdf", line("revenue", {2023: comparative, 2024: 3150}), year=2024)
    result = look(library, "revenue", (2024, "Q4"))
    assert result.quantity.value == fourth if fourth else result.lack is Lack.UNLIKE


def test_a_trailing_year_does_not_join_a_recast_quarter_to_the_year_before_the_recast(library):
    file(library, "2023.pdf", line("revenue", {2023: 4000}))
    before = line("revenue", {(2023, "Q1"): 1000})
    now = line("revenue", {(2023, "Q1"): 700}, basis=Basis.RESTATED) + line("revenue", {(2024, "Q1"): 750})
    file(library, "q1.pdf", before, now, year=2024, part="Q1", kind=Kind.INTERIM_REPORT)
    trailing = CALENDAR.ending(date(2024, 3, 31), 12)
    assert trailing.part is Part.TRAILING_YEAR and look(library, "revenue", trailing).lack is Lack.UNLIKE


def moved_year_end(library, *others):
    spans = [(760, "2022-06-30", "2021-07-01"), (800, "2023-06-30", "2022-07-01"), (880, "2024-12-31", "2024-01-01")]
    filed = ("2022-08-25", "2023-08-25", "2025-02-20")
    tag(library, *(tagged("Revenues", *span, day) for span, day in zip(spans, filed, strict=True)), *others)


@pytest.mark.parametrize(("language", "reason"), [("en", "year end is moved"), ("zh", "变更了会计年度")])
@pytest.mark.parametrize("operation", [Operation.GROWTH, Operation.CHANGE])
def test_growth_is_not_taken_across_a_moved_year_end(library, operation, language, reason):
    moved_year_end(library)
    gap = look(library, "revenue", 2024, operation=operation, language=language)
    assert gap.lack is Lack.UNLIKE and reason in gap.text
    assert not isinstance(look(library, "revenue", 2023, operation=operation), Gap)


def test_a_ratio_does_not_set_the_new_year_against_the_old_years_balances(library):
    assets = (tagged("Assets", 500, f"{number}-06-30", filed=f"{number}-08-25") for number in (2023, 2024))
    moved_year_end(library, *assets)
    assert look(library, "asset_turnover", 2024).lack is Lack.UNLIKE


def test_a_year_of_53_weeks_is_compared_with_one_of_52(library):
    weeks = tagged("Revenues", 100, "2022-09-24", "2021-09-26", "2022-10-28")
    tag(library, weeks, tagged("Revenues", 110, "2023-09-30", "2022-09-25", "2023-11-03"))
    assert value(library, "revenue", operation=Operation.GROWTH) == 10


def file_quarters(library, *rows):
    before, opening, now = (2022, "Q3"), (2023, "Q2"), (2023, "Q3")
    books = line("net_income", {now: 10, before: 9}), line("total_assets", {opening: 900, now: 1100})
    file(library, "q3.pdf", *books, *rows, part="Q3")
    return before, now


def test_a_quarters_return_is_named_as_not_annualised_and_never_set_against_a_printed_one(library):
    before, now = file_quarters(library, row("Return on assets", {(2022, "Q3"): "3.9"}, "reported_roa"))
    assert (look(library, "roa", now).metric, value(library, "roa", now)) == ("return on assets (not annualised)", 1)
    assert isinstance(look(library, "roa", now, over=[before], operation=Operation.CHANGE), Gap)


def test_a_printed_return_on_assets_comes_before_the_formula(library):
    _, now = file_quarters(library, row("Return on assets", {(2023, "Q3"): "4"}, "reported_roa"))
    assert (look(library, "roa", now).metric, value(library, "roa", now)) == ("return on assets", 4)
