"""Quillon's first quarter of 2025: the release, the call, and a fictional broker's note."""

from pathlib import Path

from examples.accounts import Year, growth, income, margin
from examples.pages import Report
from examples.quillon import BOOKS, INCOME_ROWS, NAME, NOTICE, SEGMENT_ROWS, TAX_RATE, by_segment, figures, per_share

_SHARES = (105.1, 104.6)
_QUARTERS = (
    Year(by_segment(352, 231, 133), 0.529, 0.097, 0.192, 0, 0, 0, _SHARES[0]),
    Year(by_segment(311, 219, 111), 0.531, 0.098, 0.196, 0, 0, 0, _SHARES[1]),
)
# A quarter bears a quarter of the year's interest.
_NOW, _BEFORE = (
    income(quarter, BOOKS[year]["debt"] // 4, TAX_RATE) for quarter, year in zip(_QUARTERS, (2024, 2023), strict=True)
)
_SALES, _GROWTH, _EPS = _NOW["revenue"], growth(_NOW, _BEFORE, "revenue"), _NOW["net"] / _SHARES[0]


def release(path: Path) -> None:
    report = Report(NOTICE)
    report.cover("Quillon Instruments Reports First Quarter 2025 Results", size=15)
    report.text(
        f"April 29, 2025 - {NAME} (NASDAQ: QLLN) today reported results for the first quarter ended March 31, 2025.",
        f"Net sales for the first quarter of 2025 were ${_SALES} million, up {_GROWTH:.1f}% from a year earlier. "
        f"Diluted earnings per share were ${_EPS:.2f}. Laboratory and Services led the growth.",
    )
    report.heading("Outlook")
    report.text(
        "For the full year 2025, the Company expects net sales of $2,960 million to $3,020 million and diluted "
        "earnings per share of $4.05 to $4.25. The outlook includes the tariffs announced so far."
    )
    report.new_page()
    header = ["Three months ended March 31,", "2025", "2024"]
    report.heading("Condensed Consolidated Statements of Income")
    report.text("(Unaudited; in millions of U.S. dollars, except per share amounts)")
    report.table([header, *figures(INCOME_ROWS, (_NOW, _BEFORE)), *per_share((_NOW, _BEFORE), _SHARES)])
    report.heading("Net Sales by Segment")
    report.text("(Unaudited; in millions of U.S. dollars)")
    report.table([header, *figures(SEGMENT_ROWS, (_NOW, _BEFORE))])
    report.save(path)


def call(path: Path) -> None:
    turns = [
        f"{NAME} (NASDAQ: QLLN)\nQ1 2025 Earnings Call Transcript\nApril 29, 2025\n{NOTICE}.",
        "Operator: Good morning, and welcome to the Quillon Instruments first quarter 2025 earnings call.",
        f"Chief Executive Officer: We started the year well. Net sales grew {_GROWTH:.1f}% to ${_SALES} million. Drug "
        "developers kept ordering the Meridian spectrometer, and most of them now take a service contract with it.",
        f"Chief Financial Officer: Operating margin was {margin(_NOW, 'operating'):.1f}% in the first quarter. For the "
        "full year 2025 we expect net sales of $2,960 million to $3,020 million.",
        "Operator: We will now take questions.",
        "Analyst: How much will tariffs cost you, and can you pass that on?",
        "Chief Financial Officer: Tariffs fall mainly on the optics that we bring in from Penang. We will raise prices "
        "in July and expect to recover about half of the cost this year. The outlook includes the rest.",
        "Analyst: Where do you stand on a second source for detector chips?",
        "Chief Executive Officer: A second foundry delivered test wafers in March. We aim to finish qualifying it by "
        "the middle of 2026, and until then we are holding nine months of stock.",
        "Operator: That concludes today's call.",
    ]
    path.write_text("\n\n".join(turns) + "\n", encoding="utf-8")


def broker_note(path: Path) -> None:
    report = Report("Fernhollow Research | A fictional firm, made up as sample material")
    report.cover("Fernhollow Research", size=16)
    report.cover("Equity Research", "May 2, 2025")
    report.heading(f"{NAME} (NASDAQ: QLLN)")
    report.heading("Q1 2025 review: services carry the margin")
    report.text(
        "Rating: Outperform. Price target: $104.",
        f"Quillon's net sales rose {_GROWTH:.1f}% to ${_SALES} million in the first quarter of 2025, and diluted EPS "
        f"was ${_EPS:.2f}. Its operating margin was {margin(BOOKS[2024], 'operating'):.1f}% in 2024.",
        "We think that the market underrates Services: contracts renew for years and earn the highest margin.",
    )
    report.heading("Our forecasts")
    report.text("(In millions of U.S. dollars, except per share amounts)")
    last = BOOKS[2024]
    report.table(
        [
            ["", "2024A", "2025E", "2026E"],
            ["Net sales", f"{last['revenue']:,}", "3,010", "3,265"],
            ["Operating income", f"{last['operating']:,}", "572", "643"],
            ["Net income", f"{last['net']:,}", "434", "493"],
            ["Diluted earnings per share", f"{last['net'] / 104.8:.2f}", "4.13", "4.67"],
        ]
    )
    report.heading("Risks")
    report.text(
        "Higher tariffs on optics, a halt at the sole supplier of detector chips, and weaker industrial orders."
    )
    report.save(path)
