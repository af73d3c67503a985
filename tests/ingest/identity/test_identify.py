from datetime import date

import pytest

from finance.companies import Company, Listing
from finance.facts import Place
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind
from ingest.document import Cell, Document, Row, Table, Text
from ingest.identity import identify

SEC = "UNITED STATES\nSECURITIES AND EXCHANGE COMMISSION\nWashington, D.C. 20549\n"
CAPTION = "\n(Exact name of registrant as specified in its charter)\n"
SIGNED = "\nThe registrant has duly caused this report to be signed by the undersigned, thereunto duly authorized.\n"


def identity(text, name="upload.pdf", pages=30):
    lines = [Text(line.strip(), Place()) for line in text.split("\n") if line.strip()]
    return identify(Document(lines, pages), name)


def frame(found):
    return found.kind, found.period.fiscal_year, found.period.part, found.period.end


def test_a_10k_gives_name_ticker_period_and_the_day_it_was_signed():
    found = identity(
        f"""{SEC}FORM 10-K\nFor the fiscal year ended September 28, 2024\nMCALDER FREIGHT SYSTEMS, INC.{CAPTION}
        Delaware 12-3456789\nTitle of each class Trading Symbol(s) Name of each exchange on which registered
        Class A Common Stock MCAF New York Stock Exchange
        McAlder Freight Systems, Inc. (“MFS” or the “Company”) earned $12 million.{SIGNED}Date: November 14, 2024""",
        name="BRINDLE_2019_10Q.pdf",
    )
    company = found.company
    assert (company.name, company.short_names) == ("McAlder Freight Systems, Inc.", ("McAlder Freight", "MFS"))
    assert (company.listings, company.tax_id) == ((Listing("MCAF", "NYSE"),), "12-3456789")
    assert frame(found) == (Kind.ANNUAL_REPORT, 2024, Part.YEAR, date(2024, 9, 28))
    assert (found.published, found.currency, found.standard) == (date(2024, 11, 14), "USD", "US GAAP")


@pytest.mark.parametrize(
    "cover",
    ["Commission File Number 001-00001", "Maryland", "B RINDLE S TORES"],
    ids=["a logo", "a misplaced caption", "small capitals"],
)
def test_the_signature_page_names_a_filer_whose_cover_does_not(cover):
    text = f"{SEC}FORM 10-K\nFor the year ended December 31, 2020\n{cover}{CAPTION}Brindle Stores sells hats."
    assert identity(f"{text}{SIGNED}BRINDLE STORES, INC.").company.name == "Brindle Stores, Inc."


@pytest.mark.parametrize(
    "end, body, label",
    [
        ("January 28, 2023", "Fiscal 2022 ended January 28, 2023. Fiscal 2023 will have 53 weeks.", 2022),
        ("January 29, 2023", "The year ended January 29, 2023 (“fiscal 2023”) was good, unlike fiscal 2022.", 2023),
        ("February 3, 2024", "Sales rose in 2023. Costs fell in 2023, as in 2022. We paid debt during 2023.", 2023),
        ("January 31, 2024", "Sales rose in fiscal 2024 from fiscal 2023. Costs fell in fiscal 2024.", 2024),
        ("January 2, 2021", "Sales rose.", 2020),
        ("March 31, 2024", "Fiscal year 2024 was better than fiscal year 2023.", 2024),
    ],
)
def test_a_year_has_the_label_that_the_company_gives_it(end, body, label):
    found = identity(f"{SEC}FORM 10-K\nFor the fiscal year ended {end}\nBrindle Stores, Inc.{CAPTION}{body}")
    assert (found.period.fiscal_year, found.period.part) == (label, Part.YEAR)


@pytest.mark.parametrize(
    "end, body, expected",
    [
        ("December 31, 2022", "See our Form 10-K for the year ended June 30, 2022.", (2023, Part.Q2, 6)),
        ("March 31, 2023", "Three months ended March 31. Nine months ended March 31.", (2023, Part.Q3, 6)),
        ("May 7, 2023", "12 weeks ended May 7, 2023 and 36 weeks ended May 7, 2023.", (2023, Part.Q3, 8)),
        ("May 20, 2023", "16 weeks ended May 20. Sales rose in 2023. Costs fell in 2023.", (2023, Part.Q1, 1)),
    ],
)
def test_a_10q_is_placed_in_its_fiscal_year(end, body, expected):
    found = identity(f"{SEC}FORM 10-Q\nFor the quarterly period ended {end}\nBrindle Stores, Inc.{CAPTION}{body}")
    assert (found.period.fiscal_year, found.period.part, found.company.calendar.year_end_month) == expected


def test_an_amendment_behind_a_letter_to_shareholders_is_found():
    letter = "Dear shareholders,\n" + "It was a good year.\n" * 300
    found = identity(f"{letter}{SEC}FORM 10-K/A\nFor the fiscal year ended June 30, 2021\nBrindle plc{CAPTION}")
    assert (found.kind, found.amendment, found.company.name) == (Kind.ANNUAL_REPORT, True, "Brindle plc")


def test_a_20f_keeps_its_own_currency_and_standard():
    found = identity(
        f"""{SEC}FORM 20-F\nFor the fiscal year ended March 31, 2024\nTessel Holding N.V.{CAPTION}
        Our ADSs trade on Nasdaq under the symbol “TSSL.” We report under IFRS.
        Revenue was €912 million, costs €700 million and profit €212 million, or US$229 million."""
    )
    assert (found.currency, found.standard, found.company.listings) == ("EUR", "IFRS", (Listing("TSSL", "NASDAQ"),))


def test_an_8k_gives_a_former_name_and_no_period():
    found = identity(
        f"{SEC}FORM 8-K\nDate of Report: May 3, 2023\nTessel, Inc.{CAPTION}Brindle Corp.\n(Former name, if changed)"
    )
    assert (found.kind, found.period, found.published) == (Kind.CURRENT_REPORT, None, date(2023, 5, 3))
    assert found.company.former_names == ("Brindle Corp.",)


RELEASE = """Brindle Announces Fourth Quarter Fiscal 2022 Results
DAYTON, Ohio--(BUSINESS WIRE)--March 9, 2023-- Brindle Stores, Inc. (NYSE: BRND) today announced results for the \
thirteen weeks ended January 28, 2023, compared with those ended January 29, 2022.
Outlook for the year ending February 3, 2024"""


@pytest.mark.parametrize(
    "cover", ["", f"{SEC}FORM 8-K\nMarch 9, 2023\nBrindle Stores, Inc.{CAPTION}Exhibit 99.1\n"], ids=["alone", "filed"]
)
def test_a_release_takes_its_label_from_the_headline_and_its_end_from_the_text(cover):
    found = identity(cover + RELEASE)
    assert frame(found) == (Kind.EARNINGS_RELEASE, 2022, Part.Q4, date(2023, 1, 28))
    assert (found.company.name, found.company.calendar) == ("Brindle Stores, Inc.", FiscalCalendar(1, -1))
    assert found.published == date(2023, 3, 9)


@pytest.mark.parametrize(
    "title, kind, part",
    [
        ("2024年年度报告摘要", Kind.ANNUAL_REPORT, Part.YEAR),
        ("2024 年半年度报告", Kind.INTERIM_REPORT, Part.H1),
        ("二〇二四年第三季度报告（更正后）", Kind.INTERIM_REPORT, Part.Q3),
        ("2024年度业绩快报公告", Kind.EARNINGS_RELEASE, Part.YEAR),
    ],
)
def test_a_mainland_report_is_known_by_its_title(title, kind, part):
    found = identity(
        f"证券代码：309901 证券简称：青岚茶业 公告编号：2025-001\n浙江青岚茶业股份有限公司\n{title}\n收入31亿元"
    )
    assert (found.kind, found.period.fiscal_year, found.period.part) == (kind, 2024, part)
    assert (found.company.called("zh"), found.company.listings) == ("青岚茶业", (Listing("309901", "SZSE"),))
    assert (found.amendment, found.language, found.currency, found.standard) == ("更正" in title, "zh", "CNY", "CAS")


@pytest.mark.parametrize(
    "text, kind, part",
    [
        (
            """Hong Kong Exchanges and Clearing Limited takes no responsibility for the contents of this announcement.
            TESSEL HOLDINGS LIMITED\n(Incorporated in the Cayman Islands with limited liability)\n(Stock Code: 9871)
            ANNOUNCEMENT OF THE ANNUAL RESULTS FOR THE YEAR ENDED 30 JUNE 2024
            Revenue was HK$912 million under HKFRS.\nHong Kong, 21 August 2024""",
            Kind.EARNINGS_RELEASE,
            Part.YEAR,
        ),
        (
            """Tessel Holdings Limited\nStock code: 09871\n2024 Interim Report
            Revenue for the six months ended 30 June 2024 was HK$912 million under HKFRS.\nHong Kong, 21 August 2024""",
            Kind.INTERIM_REPORT,
            Part.H1,
        ),
        (
            """德森控股有限公司\n（股份代號：9871）\n截至二零二四年六月三十日止六個月之中期業績公告
            按香港財務報告準則，收入為9.12億港元，即912百萬港元。\n香港，二零二四年八月二十一日""",
            Kind.EARNINGS_RELEASE,
            Part.H1,
        ),
    ],
    ids=["results", "interim report", "traditional Chinese"],
)
def test_a_hong_kong_report_gives_its_code_period_and_standard(text, kind, part):
    found = identity(text)
    assert frame(found) == (kind, 2024, part, date(2024, 6, 30))
    assert (found.company.listings, found.published) == ((Listing("9871", "HKEX"),), date(2024, 8, 21))
    assert (found.currency, found.standard) == ("HKD", "HKFRS")


def test_a_column_heading_is_not_taken_for_the_day_of_publication():
    found = identity(
        "Tessel Limited\nAnnual Report 2016\nFor the year ended 2 July 2016\n2 July 2016\nAnd that ended 27 June 2015"
    )
    assert (found.period.end, found.published) == (date(2016, 7, 2), None)


def test_a_glossy_annual_report_is_dated_by_its_accounts():
    found = identity(
        "Tessel Group plc\nAnnual Report and Accounts 2023/24\nRevenue for the year ended 31 March 2024 was £59m."
    )
    assert frame(found) == (Kind.ANNUAL_REPORT, 2024, Part.YEAR, date(2024, 3, 31))
    assert (found.company.called("en"), found.currency) == ("Tessel", "GBP")


@pytest.mark.parametrize(
    "text, company, issuer",
    [
        (
            "Equity Research\n2 May 2025\nBrindle Stores (BRND US)\nRating: Buy\nSource: Fernhollow Securities",
            "Brindle Stores",
            "Fernhollow Securities",
        ),
        (
            "2025年5月2日\n季报点评青岚茶业（609901）\n青岚茶业收入增长，青岚茶业产能充足。\n资料来源：远岫证券研究所",
            "青岚茶业",
            "远岫证券",
        ),
        ("证券研究报告·行业周报\n2025年5月2日\n推荐青岚茶业（609901）。\n资料来源：远岫证券研究所", None, "远岫证券"),
    ],
    ids=["English", "Chinese", "on an industry"],
)
def test_a_broker_note_is_about_its_subject_and_from_its_issuer(text, company, issuer):
    found = identity(text)
    assert (found.kind, found.company and found.company.name, found.issuer) == (Kind.BROKER_NOTE, company, issuer)
    assert found.published == date(2025, 5, 2)


def test_a_call_that_does_not_show_the_calendar_has_a_label_but_no_dates():
    found = identity("Brindle Stores (BRND) Q1 2025 Earnings Call Transcript\nOct 30, 2024\nWelcome.")
    assert (found.kind, found.company.name, found.period.part) == (Kind.TRANSCRIPT, "Brindle Stores", Part.Q1)
    assert not found.period.dated


def test_a_policy_paper_has_an_issuer_and_topics_in_place_of_a_company():
    found = identity(
        "中国人民银行\n关于下调存款准备金率的通知\n2024年9月27日\n" + "稳健的货币政策支持青岚茶业股份有限公司。\n" * 3
    )
    assert (found.kind, found.company, found.issuer, found.topics) == (
        Kind.POLICY,
        None,
        "中国人民银行",
        ("monetary policy",),
    )


@pytest.mark.parametrize(
    "text",
    [
        "2017 Acquisitions\nTessel, Inc.\nWe bought Tessel, Inc. on May 3, 2017 for $9 million.",
        "Annual Report 2019\nCredit risk was £59m.",
        "Fourth Quarter Results\nSales to Brindle Stores, Inc. rose.",
        "See the Form 10-K that we filed with the Securities and Exchange Commission.",
    ],
)
def test_a_fragment_gets_no_company_whatever_the_file_is_called(text):
    found = identity(text, name="AAPL_2019_10K.md", pages=None)
    assert (found.company, found.period) == (None, None)


def test_a_file_name_counts_where_the_content_bears_it_out():
    assert identity("Model\nNVDA\nRevenue", name="nvda_dcf.xlsx").company.listings == (Listing("NVDA"),)


@pytest.mark.parametrize(("saved", "published"), [(date(2025, 3, 12), date(2025, 3, 12)), (date(2026, 1, 5), None)])
def test_a_report_with_no_date_counts_from_when_its_pdf_was_made_unless_that_was_long_after(saved, published):
    lines = ["证券代码：609901 证券简称：青岚茶业", "浙江青岚茶业股份有限公司2024年年度报告摘要"]
    document = Document([Text(line, Place()) for line in lines], 8, saved=saved)
    assert identify(document, "upload.pdf").published == published


def test_results_that_are_out_before_the_calendar_quarter_ends_are_not_dated_in_the_future():
    found = identity("Tarnwick Cements Limited\nQ3 FY25 Earnings Conference Call\nJanuary 31, 2025\nGood evening.")
    assert (frame(found), found.period.dated) == ((Kind.TRANSCRIPT, 2025, Part.Q3, date(2024, 12, 31)), False)
    assert [period.end for period in found.possible_periods] == [date(2024, 12, 31), date(2024, 11, 30)]
    assert not found.company.calendar_basis


def test_a_call_behind_a_covering_letter_is_dated_by_its_welcome():
    found = identity(
        """4 February 2025\nSub: Transcript of the call on the results for the period ended 31 December 2024
        Yours faithfully,\nFor Tarnwick Cements Limited
        Moderator: Good day, and welcome to the Tarnwick Cements Limited Q3 FY25\nearnings conference call.""".replace(
            "Yours", "The transcript is enclosed.\n" * 14 + "Yours"
        )
    )
    assert frame(found) == (Kind.TRANSCRIPT, 2025, Part.Q3, date(2024, 12, 31))


def test_whoever_wrote_a_call_down_does_not_rival_its_company():
    page = "We grew. Oxlip Data estimates were lower.\nCopyright 2025 Oxlip Data Inc. All rights reserved\n"
    found = identity(
        "Tarnwick Life Limited\nEarnings Call Transcript\n" + page * 20 + "We are Tarnwick Life Limited.\n" * 5
    )
    assert found.company.name == "Tarnwick Life Limited"


def test_a_letter_is_known_by_its_salutation_after_a_table_of_returns():
    returns = "".join(f"{year} 12.5\n" for year in range(1990, 2010))
    found = identity(f"{returns}To the Shareholders of Tarnwick Mutual Inc.:\nTarnwick did well in 2021.", pages=4)
    assert (found.company.name, found.kind, found.period.fiscal_year) == ("Tarnwick Mutual Inc.", Kind.LETTER, 2021)


@pytest.mark.parametrize("as_running_header", [False, True])
def test_a_statement_cut_from_a_report_is_dated_by_its_columns(as_running_header):
    title = ["青嵐電子股份有限公司及子公司", "合併綜合損益表"]
    rows = [["項目", "112年1月1日至3月31日", "111年1月1日至3月31日"], *[["營業收入", "900", "800"]] * 6]
    table = Table(tuple(Row(tuple(Cell(text, Place()) for text in row)) for row in rows), Place())
    blocks = [table] if as_running_header else [*(Text(line, Place()) for line in title), table]
    found = identify(Document(blocks, 2, margins=title if as_running_header else []), "pages.pdf")
    assert frame(found) == (Kind.INTERIM_REPORT, 2023, Part.Q1, date(2023, 3, 31))


def with_statements(text, header, margins=()):
    rows = [["", *header], *([label, *["10"] * len(header)] for label in "ABCDEF")]
    table = Table(tuple(Row(tuple(Cell(cell, Place()) for cell in row)) for row in rows), Place())
    lines = [Text(line, Place()) for line in text.split("\n")]
    return identify(Document([*lines, table, lines[-1], table], 12, list(margins)), "upload.pdf")


def test_an_interim_report_on_a_whole_year_is_the_fourth_quarters():
    text = "BRINDLE GLOVES PLC\nINTERIM REPORT FOR THE YEAR ENDED 31ST MARCH 2024\nIncome Statements"
    found = with_statements(text, ["Year ended 31 March 2024", "Three months ended 31 March 2024"])
    assert frame(found) == (Kind.INTERIM_REPORT, 2024, Part.Q4, date(2024, 3, 31))


def test_a_title_and_statements_that_agree_outweigh_a_day_in_the_text():
    text = "青岚茶业股份有限公司\n2024年第一季度报告\n截至2024年1月15日，款项尚未收回。\n合并资产负债表"
    assert frame(with_statements(text, ["2024年3月31日"])) == (Kind.INTERIM_REPORT, 2024, Part.Q1, date(2024, 3, 31))


def test_a_split_year_with_a_dash_is_not_named_for_its_first_half():
    text = (
        "Brindle Engineers Limited\nAnnual Report\nfor the year ended March 31, 2025\n"
        + "Sales rose in FY 2024–25.\n" * 4
    )
    assert frame(identity(text)) == (Kind.ANNUAL_REPORT, 2025, Part.YEAR, date(2025, 3, 31))


def test_a_running_title_is_read_without_its_page_number():
    found = with_statements("目錄\n簡明綜合財務狀況表", ["於2024年6月30日"], ["中期報告2024 2"])
    assert found.kind is Kind.INTERIM_REPORT


def test_a_headline_of_quarterly_net_income_is_an_earnings_release():
    assert identity("BRINDLE BANCORP REPORTS RECORD QUARTERLY NET INCOME OF $36 MILLION").kind is Kind.EARNINGS_RELEASE


@pytest.mark.parametrize("name, is_own", [("Brindle Limited", True), ("Brindle Securities Limited", False)])
def test_statements_with_no_cover_are_those_of_the_company_in_the_footer(name, is_own):
    text = "Additional information\n" + f"Shares of {name} rose.\n" * 4 + "Statement of profit and loss"
    found = with_statements(text, ["Three months ended September 30, 2024"], [f"{name} | 1"])
    assert (found.company and found.company.name) == (name if is_own else None)


@pytest.mark.parametrize(
    "words, expected",
    [
        ("THREE AND TWELVE MONTHS ENDED December 31, 2023", (Kind.ANNUAL_REPORT, 2023, Part.YEAR, date(2023, 12, 31))),
        ("THREE AND NINE MONTHS ENDED September 30, 2023", (Kind.INTERIM_REPORT, 2023, Part.Q3, date(2023, 9, 30))),
    ],
)
def test_a_discussion_and_analysis_filed_alone_reports_on_its_period(words, expected):
    text = f"BRINDLE ROBOTICS INC.\nMANAGEMENT DISCUSSION AND ANALYSIS\nFOR THE {words}\nSales rose."
    assert frame(identity(text)) == expected


def test_accounts_that_open_with_the_auditors_report_are_no_letter():
    found = identity(
        """Consolidated Financial Statements\nAUDITORS' REPORT\nTo the Shareholders of Brindle Bank S.A.E
        We have audited the financial statements of Brindle Bank S.A.E for the year ended December 31, 2024."""
    )
    assert (found.kind, found.company.name) == (Kind.ANNUAL_REPORT, "Brindle Bank S.A.E")


def test_slides_dated_before_their_quarter_would_begin_are_of_a_fiscal_year():
    found = identity("BRINDLE METALS LIMITED\n17th October 2025\nInvestor Presentation for Q2 FY 2025-26")
    assert frame(found) == (Kind.PRESENTATION, 2026, Part.Q2, date(2025, 9, 30))


def test_the_last_word_of_a_name_with_initials_is_no_short_name():
    text = f"{SEC}FORM 10-K\nFor the year ended December 31, 2020\nB.K. Bancorp{CAPTION}"
    assert "Bancorp" not in identity(text + "Sales at B.K. Bancorp's branches rose.\n" * 6).company.short_names


@pytest.mark.parametrize("words, is_branch", [("Kenya Branch", True), ("Mining Operations", False)])
def test_a_foreign_branchs_accounts_are_not_the_whole_companys(words, is_branch):
    text = "Brindle Bank AG\nAnnual Report 2024\nBrindle Bank AG is incorporated in Germany."
    company = with_statements(text, ["Year ended December 31, 2024"], [f"Brindle Bank AG, {words}"]).company
    assert company.is_same(Company("Brindle Bank AG")) is not is_branch
