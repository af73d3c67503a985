from datetime import date

import pytest

from finance.companies import Company, Listing
from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind
from ingest.extract import interpret
from ingest.readers.markdown import parse_markdown
from storage.library import Library
from storage.settings import StorageSettings

YEARS = FiscalCalendar()
HALDEN = Company("Halden Tools Inc.", ("Halden",), listings=(Listing("HLDN", "NYSE"),))
MORROW = Company("Morrow Freight Corporation", ("Morrow",))
QINGLAN = Company("青岚药业股份有限公司", ("青岚药业",))

HALDEN_REPORT = """\
# Management's discussion

Demand for cordless tools was strong in Europe. The company did not renew its contract with its largest distributor.

Our broker wrote to its clients: we recommend buying the shares. We operated 412 showrooms at the end of 2023.

## Consolidated Statements of Income

($ in millions, except per share amounts)

| Years ended December 31 | 2023 | 2022 | 2021 |
|---|---|---|---|
| Net sales | 8,420 | 7,650 | 7,010 |
| Cost of sales | 5,130 | 4,510 | 4,200 |
| Gross profit | 3,290 | 3,140 | 2,810 |
| Research and development | 612 | 655 | 580 |
| Selling, general and administrative | 1,204 | 1,190 | 1,120 |
| Operating income | 1,474 | 1,295 | 1,110 |
| Interest expense | 96 | 88 | 75 |
| Income before income taxes | 1,378 | 1,207 | 1,035 |
| Provision for income taxes | 301 | 262 | 228 |
| Net income | 1,077 | 945 | 807 |
| Diluted earnings per share | 4.31 | 3.72 | 3.15 |

## Net sales by segment

($ in millions)

| Years ended December 31 | 2023 | 2022 |
|---|---|---|
| Power Tools | 5,310 | 4,420 |
| Fasteners | 3,110 | 3,230 |
| Total net sales | 8,420 | 7,650 |
"""

MORROW_REPORT = """\
## Consolidated Statements of Operations

($ in millions)

| Years ended December 31 | 2023 | 2022 |
|---|---|---|
| Revenue | 2,260 | 2,540 |
| Cost of revenue | 2,010 | 2,330 |
| Gross profit | 250 | 210 |
| Selling, general and administrative | 296 | 301 |
| Operating loss | (46) | (91) |
| Provision for income taxes | 12 | 14 |
| Net loss | (58) | (105) |
"""

QINGLAN_REPORT = """\
## 合并利润表

单位：元 币种：人民币

| 项目 | {year}年{part} | {before}年{part} |
|---|---|---|
| 营业收入 | {0:,.2f} | {1:,.2f} |
| 营业成本 | {2:,.2f} | {3:,.2f} |
| 销售费用 | {4:,.2f} | {5:,.2f} |
| 管理费用 | {6:,.2f} | {7:,.2f} |
| 净利润 | {8:,.2f} | {9:,.2f} |
"""


def add(library, name, text, identity):
    return library.store(name, text.encode(), interpret(parse_markdown(text), identity, library.vocabulary))


def filing(company, year, part=Part.YEAR, currency="USD"):
    kind = Kind.ANNUAL_REPORT if part is Part.YEAR else Kind.INTERIM_REPORT
    period = YEARS.period(year, part)
    return Identity(kind, company, period, date(period.end.year + 1, 2, 1), currency=currency)


def fill(library):
    add(library, "halden-2023.md", HALDEN_REPORT, filing(HALDEN, 2023))
    add(library, "morrow-2023.md", MORROW_REPORT, filing(MORROW, 2023))
    for part, words, amounts in (
        (Part.H1, "1-6月", (40.2, 36.0, 18.1, 16.9, 9.6, 8.1, 2.4, 2.2, 6.3, 7.0)),
        (Part.NINE_MONTHS, "1-9月", (63.7, 54.5, 28.6, 25.4, 15.3, 12.5, 3.8, 3.4, 9.9, 10.2)),
    ):
        text = QINGLAN_REPORT.format(*(amount * 1e8 for amount in amounts), year=2024, before=2023, part=words)
        add(library, f"青岚药业{part}.md", text, filing(QINGLAN, 2024, part, "CNY"))
    return library


@pytest.fixture(scope="package")
def shelf(tmp_path_factory):
    library = fill(Library(StorageSettings(home=tmp_path_factory.mktemp("library"))))
    yield library.shelf()
    library.close()


@pytest.fixture
def library(tmp_path):
    library = fill(Library(StorageSettings(home=tmp_path / "home")))
    yield library
    library.close()
