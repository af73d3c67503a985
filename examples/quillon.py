"""Quillon Instruments, a fictional American maker of measuring equipment: its accounts and annual reports."""

from collections.abc import Sequence
from pathlib import Path

from examples.accounts import Lines, Year, books, growth, margin
from examples.pages import Report

NAME, NOTICE = "Quillon Instruments, Inc.", "A fictional company, made up as sample material"
SEGMENTS = ("Laboratory", "Industrial", "Services")
TAX_RATE = 0.21


def by_segment(*sales: int) -> dict[str, int]:
    return dict(zip(SEGMENTS, sales, strict=True))


YEARS = {
    2021: Year(by_segment(1012, 846, 297), 0.548, 0.091, 0.204, capex=118, repaid=40, dividends=62, shares=103.4),
    2022: Year(by_segment(1104, 921, 341), 0.553, 0.090, 0.199, capex=131, repaid=40, dividends=70, shares=103.9),
    2023: Year(by_segment(1186, 897, 402), 0.541, 0.094, 0.197, capex=164, repaid=60, dividends=79, shares=104.3),
    2024: Year(by_segment(1327, 938, 476), 0.526, 0.096, 0.191, capex=187, repaid=80, dividends=92, shares=104.8),
}
_OPENING = {"cash": 286, "receivables": 279, "inventory": 262, "plant": 811, "goodwill": 534}
_OPENING |= {"payables": 168, "accrued": 193, "debt": 720, "capital": 405, "retained": 686}
BOOKS = books(_OPENING, YEARS, TAX_RATE)

SEGMENT_ROWS = [*((segment, segment) for segment in SEGMENTS), ("Total net sales", "revenue")]
INCOME_ROWS = [
    ("Net sales", "revenue"),
    ("Cost of sales", "cost"),
    ("Gross profit", "gross"),
    ("Research and development", "research"),
    ("Selling, general and administrative", "selling"),
    ("Operating income", "operating"),
    ("Interest expense", "interest"),
    ("Income before income taxes", "pretax"),
    ("Provision for income taxes", "tax"),
    ("Net income", "net"),
]
_BALANCE_ROWS = [
    ("Current assets:", ""),
    ("Cash and cash equivalents", "cash"),
    ("Accounts receivable, net", "receivables"),
    ("Inventories", "inventory"),
    ("Total current assets", "current_assets"),
    ("Property, plant and equipment, net", "plant"),
    ("Goodwill", "goodwill"),
    ("Total assets", "assets"),
    ("Current liabilities:", ""),
    ("Accounts payable", "payables"),
    ("Accrued liabilities", "accrued"),
    ("Total current liabilities", "current_liabilities"),
    ("Long-term debt", "debt"),
    ("Total liabilities", "liabilities"),
    ("Stockholders' equity:", ""),
    ("Common stock and additional paid-in capital", "capital"),
    ("Retained earnings", "retained"),
    ("Total stockholders' equity", "equity"),
    ("Total liabilities and stockholders' equity", "claims"),
]
_CASH_FLOW_ROWS = [
    ("Operating activities:", ""),
    ("Net income", "net"),
    ("Depreciation and amortization", "depreciation"),
    ("Increase in accounts receivable", "receivables_flow"),
    ("Increase in inventories", "inventory_flow"),
    ("Increase in accounts payable", "payables_flow"),
    ("Net cash provided by operating activities", "operations"),
    ("Investing activities:", ""),
    ("Purchases of property, plant and equipment", "capex"),
    ("Net cash used in investing activities", "capex"),
    ("Financing activities:", ""),
    ("Repayments of long-term debt", "repaid"),
    ("Dividends paid", "dividends"),
    ("Net cash used in financing activities", "financing"),
    ("Net increase in cash and cash equivalents", "cash_change"),
    ("Cash and cash equivalents at beginning of year", "opening_cash"),
    ("Cash and cash equivalents at end of year", "cash"),
]
_STORY = {
    2023: {
        "signed": "February 21, 2024",
        "employees": "8,900",
        "sales": "Growth came from Laboratory, where the new Meridian spectrometer completed its first full year, and "
        "from Services, as more customers took calibration contracts. Industrial declined because semiconductor "
        "equipment makers reduced their inventories.",
        "margin": "The improvement reflects price increases and lower freight costs, partly offset by higher spending "
        "on research and development.",
    },
    2024: {
        "signed": "February 19, 2025",
        "employees": "9,400",
        "sales": "Growth was driven by demand from drug developers for the Meridian spectrometer and by a larger base "
        "of calibration contracts. Industrial returned to growth in the second half as customers finished reducing "
        "their inventories.",
        "margin": "The improvement reflects a greater share of Services, which earns the highest margin, and lower "
        "unit costs after optics production moved to our new plant in Penang.",
    },
}
_RISKS = {
    "We depend on one supplier for detector chips": "A single foundry makes the detector chips in our spectrometers. "
    "Qualifying a second source would take about eighteen months, and an interruption could halt Laboratory shipments.",
    "Demand from industrial customers is cyclical": "Makers of semiconductor equipment and batteries buy much of what "
    "Industrial sells. They cut orders sharply in a downturn, and most may cancel without penalty.",
    "Tariffs and export controls could raise our costs and limit our sales": "We make optics in Malaysia and assemble "
    "instruments in the United States. New tariffs on components, or wider controls on exports to China, would hurt "
    "our results.",
}


def figures(rows: Sequence[tuple[str, str]], columns: Sequence[Lines]) -> list[list[str]]:
    return [[label, *(_printed(column[item]) if item else "" for column in columns)] for label, item in rows]


def per_share(columns: Sequence[Lines], shares: Sequence[float]) -> list[list[str]]:
    earned = (f"${column['net'] / count:.2f}" for column, count in zip(columns, shares, strict=True))
    return [["Diluted earnings per share", *earned], ["Weighted-average diluted shares", *map(str, shares)]]


def annual_report(year: int, path: Path) -> None:
    report = Report(f"{NOTICE} | {year} Form 10-K")
    for part in (_cover, _business, _discussion, _statements):
        part(report, year)
        report.new_page()
    report.heading("SIGNATURES")
    report.text(
        "The registrant has duly caused this report to be signed on its behalf by the undersigned, thereunto duly "
        "authorized.",
        NAME.upper(),
        "By: Chief Financial Officer",
        f"Date: {_STORY[year]['signed']}",
    )
    report.save(path)


def _cover(report: Report, year: int) -> None:
    report.cover("UNITED STATES", "SECURITIES AND EXCHANGE COMMISSION", "FORM 10-K", size=15)
    report.cover("ANNUAL REPORT", f"For the fiscal year ended December 31, {year}")
    report.cover(NAME.upper(), size=20)
    report.cover("(Exact name of registrant as specified in its charter)", "Incorporated in Delaware")
    report.cover('Our common stock is listed on the Nasdaq Global Select Market under the symbol "QLLN".')
    report.cover(f"{NOTICE}. This document was never filed.")


def _business(report: Report, year: int) -> None:
    report.heading("Item 1. Business")
    report.text(
        f'{NAME} ("Quillon" or the "Company") designs, makes and services instruments that measure what materials '
        "are made of. We report three segments. Laboratory sells spectrometers to drug developers and universities. "
        "Industrial sells sensors that watch production lines. Services calibrates and repairs both under contracts "
        "of three to five years.",
        "We compete on accuracy and on the speed of our service network, against two larger and many smaller makers.",
        f"As of December 31, {year}, we had approximately {_STORY[year]['employees']} employees.",
    )
    report.heading("Item 1A. Risk Factors")
    for heading, risk in _RISKS.items():
        report.text(f"{heading}. {risk}")


def _discussion(report: Report, year: int) -> None:
    now, before, story = BOOKS[year], BOOKS[year - 1], _STORY[year]
    report.heading("Item 7. Management's Discussion and Analysis of Financial Condition and Results of Operations")
    report.heading("Net sales")
    report.text(
        f"Net sales increased {growth(now, before, 'revenue'):.1f}% to ${now['revenue']:,} million in {year}. "
        + story["sales"]
    )
    report.heading("Operating margin")
    report.text(
        f"Operating income was ${now['operating']:,} million in {year}, and operating margin rose to "
        f"{margin(now, 'operating'):.1f}% from {margin(before, 'operating'):.1f}% in {year - 1}. {story['margin']}"
    )
    report.heading("Liquidity and capital resources")
    report.text(
        f"Net cash provided by operating activities was ${now['operations']:,} million in {year}. Capital expenditures "
        f"were ${-now['capex']:,} million, mostly for the plant in Penang. We expect cash from operations to cover "
        "investment, dividends and scheduled repayments of debt for the next twelve months."
    )


def _statements(report: Report, year: int) -> None:
    years = (year, year - 1, year - 2)
    columns, header = [BOOKS[each] for each in years], ["Year ended December 31,", *map(str, years)]
    report.heading("Consolidated Statements of Income")
    report.text("(In millions of U.S. dollars, except per share amounts)")
    report.table([header, *figures(INCOME_ROWS, columns), *per_share(columns, [YEARS[each].shares for each in years])])
    report.new_page()
    report.heading("Consolidated Balance Sheets")
    report.text("(In millions of U.S. dollars)")
    report.table([["As of December 31,", *header[1:3]], *figures(_BALANCE_ROWS, columns[:2])])
    report.new_page()
    report.heading("Consolidated Statements of Cash Flows")
    report.text("(In millions of U.S. dollars)")
    report.table([header, *figures(_CASH_FLOW_ROWS, columns)])
    report.new_page()
    report.heading("Note 1. Basis of Presentation")
    report.text("The consolidated financial statements are prepared in accordance with U.S. GAAP.")
    report.heading("Note 2. Segment Information")
    report.text("Net sales by segment were as follows (in millions):")
    report.table([header, *figures(SEGMENT_ROWS, columns)])


def _printed(amount: int) -> str:
    return f"({-amount:,})" if amount < 0 else f"{amount:,}"
