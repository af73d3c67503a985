"""The right cell, where the order or the heading of the columns misleads."""

from finance.periods import FiscalCalendar, Part
from tests.ingest.filings import printed, read, when


def test_the_prior_year_may_come_first():
    report = read("| ($ million) | 2023 | 2024 |\n|---|---|---|\n| Net sales | 800 | 900 |")
    assert [when(printed(report, cell)) for cell in ("800", "900")] == [(2023, Part.YEAR), (2024, Part.YEAR)]


def test_a_column_headed_by_the_year_after_is_the_fiscal_year_that_ends_in_its_january():
    report = read(
        """
        | (In thousands) | 52 Weeks Ended | 52 Weeks Ended |
        |---|---|---|
        | | February 1, | February 3, |
        | | 2025 | 2024 |
        | Net sales | $900 | $800 |
        """,
        calendar=FiscalCalendar(1, -1),
    )
    assert [when(printed(report, cell)) for cell in ("$900", "$800")] == [(2024, Part.YEAR), (2023, Part.YEAR)]
