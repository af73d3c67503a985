from datetime import date

import numpy as np
import pandas as pd
import pytest

from finance.swapped_dates import unswapped
from tests.price_files import swapped, weekdays

DAYS = weekdays(date(2023, 11, 20), date(2024, 5, 8))


def mended(days):
    return unswapped(np.array(days, dtype="datetime64[D]")).tolist()


@pytest.mark.parametrize(
    "days",
    [
        DAYS,
        DAYS[::-1],
        DAYS[::5],
        weekdays(date(2024, 3, 11), date(2024, 3, 14)),
        weekdays(date(2023, 12, 1), date(2023, 12, 29)),
        list(pd.date_range("2024-01-01", "2024-06-30").date),
        list(pd.date_range("2021-01-01", "2023-06-01", freq="MS").date),
        list(pd.date_range("2021-01-01", "2023-06-01", freq="BMS").date),
    ],
    ids=[
        "daily",
        "newest first",
        "weekly",
        "four rows",
        "still in order",
        "with weekends",
        "monthly",
        "first weekdays",
    ],
)
def test_swapped_dates_are_put_back_and_sound_ones_are_left(days):
    assert mended([swapped(day) for day in days]) == days
    assert mended(days) == days


def test_only_the_part_of_a_file_that_was_swapped_is_put_back():
    assert mended([swapped(day) if day.year == 2024 else day for day in DAYS]) == DAYS


def test_a_file_that_was_sorted_after_the_swap_is_known_by_its_weekends():
    meant = sorted(DAYS, key=swapped)
    assert mended([swapped(day) for day in meant]) == meant
    assert mended(meant) == meant


def test_dates_that_are_only_out_of_order_or_far_apart_are_left():
    shuffled = np.random.default_rng(0).permutation(DAYS).tolist()
    one_year_of_months = list(pd.date_range("2024-01-01", periods=12, freq="MS").date)
    first_weekday_of_each_year = list(pd.date_range("2000-01-01", periods=20, freq="BYS").date)
    for days in (shuffled, one_year_of_months, first_weekday_of_each_year, [date(2024, 1, 3), date(2024, 3, 15)]):
        assert mended(days) == days
