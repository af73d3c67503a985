from dataclasses import replace
from datetime import date

import pytest

from finance.facts import Statement
from finance.periods import FiscalCalendar, Part, Period
from ingest.exact_dates import with_exact_dates
from tests.stock import fact


def dated(period, statement=None):
    return replace(fact("Sales", 1, 2024), period=period, statement=statement)


def balance(year, day, statement=None):
    return dated(Period(None, day, year, Part.YEAR), statement)


def year_2023(*others):
    period = with_exact_dates([dated(FiscalCalendar().period(2023), Statement.INCOME), *others])[0].period
    return period.start, period.end


def test_a_year_that_is_only_labelled_runs_between_the_dates_of_the_balance_sheets():
    sheets = balance(2023, date(2023, 12, 30), Statement.BALANCE), balance(2022, date(2022, 12, 24), Statement.BALANCE)
    assert year_2023(*sheets) == (date(2022, 12, 25), date(2023, 12, 30))


@pytest.mark.parametrize(("day", "end"), [(30, 30), (29, 31)])
def test_a_notes_date_closes_an_earlier_year_only_on_the_statements_day_of_the_week(day, end):
    sheet, note = balance(2024, date(2024, 12, 28), Statement.BALANCE), balance(2023, date(2023, 12, day))
    assert year_2023(sheet, note)[1] == date(2023, 12, end)


def test_a_notes_date_does_not_move_a_calendar_year():
    sheet, note = balance(2024, date(2024, 12, 31), Statement.BALANCE), balance(2023, date(2023, 12, 26))
    assert year_2023(sheet, note) == (date(2023, 1, 1), date(2023, 12, 31))


def test_an_opening_balance_of_equity_does_not_move_a_calendar_year():
    assert year_2023(balance(2023, date(2024, 1, 1), Statement.EQUITY)) == (date(2023, 1, 1), date(2023, 12, 31))


def test_a_year_of_53_weeks_starts_the_day_after_the_balance_sheet_before_it():
    year = dated(Period(date(2023, 1, 1), date(2023, 12, 30), 2023, Part.YEAR), Statement.INCOME)
    found, _ = with_exact_dates([year, balance(2022, date(2022, 12, 24), Statement.BALANCE)])
    assert found.period.start == date(2022, 12, 25)


@pytest.mark.parametrize(("label", "end"), [("货币资金", date(2023, 12, 31)), ("Cash", date(2024, 1, 1))])
def test_a_balance_sheet_of_1_january_closes_a_year_of_weeks_only_outside_china(label, end):
    assert year_2023(replace(balance(2023, date(2024, 1, 1), Statement.BALANCE), label=label))[1] == end


def test_an_opening_balance_is_the_close_of_the_day_before():
    year = dated(FiscalCalendar().period(2024), Statement.INCOME)
    assert with_exact_dates([year, balance(2023, date(2024, 1, 1))])[1].period.end == date(2023, 12, 31)
