from finance.facts import Scope, Statement
from finance.sources import Kind
from tests.ingest.filings import printed, read

BALANCE = """
    # Consolidated Balance Sheets
    (in millions)

    | | December 31, 2024 | December 31, 2023 |
    |---|---|---|
    | Cash and cash equivalents | $100 | $90 |
    | Receivables, net | 210 | 200 |
    | Merchandise inventories, net | 333 | 300 |
    | Total current assets | 643 | 590 |
    | Property and equipment, net | 400 | 410 |
    | Total assets | 1,043 | 1,000 |
    | Deferred income taxes | 43 | 40 |
    | Total stockholders' equity | 1,000 | 960 |
"""
CASH_FLOW = """
    # Consolidated Statements of Cash Flows
    (in millions)

    | Years ended December 31, | 2024 | 2023 |
    |---|---|---|
    | Net income | $150 | $140 |
    | Depreciation and amortization | 50 | 45 |
    | Stock-based compensation | 12 | 11 |
    | Net cash provided by operating activities | 212 | 196 |
    | Capital expenditures | (72) | (60) |
    | Net cash used in investing activities | (72) | (60) |
    | Dividends paid | (130) | (120) |
    | Net cash used in financing activities | (130) | (120) |
"""


def test_a_balance_sheet_is_not_the_start_of_the_cash_flow_statement_after_it():
    release = read(BALANCE, CASH_FLOW, kind=Kind.EARNINGS_RELEASE)
    assert (printed(release, "333").item, printed(release, "333").statement) == ("inventory", Statement.BALANCE)
    assert printed(release, "212").statement is Statement.CASH_FLOW


def test_a_dividend_per_share_in_a_label_of_the_statement_of_equity_is_a_fact():
    report = read("""
        # Consolidated Statements of Changes in Equity
        (in millions, except per share amounts)

        | Years ended December 31, | 2024 | 2023 |
        |---|---|---|
        | Net income | $900 | $800 |
        | Dividends declared ($2.585, $2.535 per share) | (410) | (400) |
        | Dividends on preferred stock ($7.00, $7.00 per share) | (14) | (14) |
    """)
    found = [
        (fact.period.fiscal_year, str(fact.quantity.value))
        for fact in report.facts
        if fact.item == "dividends_per_share"
    ]
    assert found == [(2024, "2.585"), (2023, "2.535")]


def test_a_british_balance_sheet_that_labels_no_total_of_assets_is_a_main_statement():
    rows = ["Tangible assets | 3,500 | 4,158", "Stocks | 1,366 | 1,825", "Cash at bank and in hand | 41 | 517"]
    rows += [
        "Creditors | (2,052) | (1,422)",
        "Called up share capital | 550 | 550",
        "Retained earnings | 2,305 | 4,528",
    ]
    report = read(
        "# Balance Sheet", "| £000 | 2024 | 2023 |\n|---|---|---|\n" + "".join(f"| {row} |\n" for row in rows)
    )
    assert printed(report, "1,366").statement is Statement.BALANCE


def test_the_parents_columns_beside_the_groups_are_the_parents_whatever_else_heads_them():
    rows = "| | 本集团 | 本集团 | 本行 | 本行 |\n|---|---|---|---|---|\n"
    rows += "| 项目 | 本期发生额 | 上期发生额 | 本期发生额 | 上期发生额 |\n"
    report = read("单位：万元", rows + "| 营业收入 | 7,212 | 6,524 | 5,610 | 4,915 |")
    assert [(fact.scope, fact.segment) for fact in report.facts[1:3]] == [
        (Scope.CONSOLIDATED, None),
        (Scope.PARENT, None),
    ]


def lines_of(title, **amounts):
    rows = "".join(f"| {label.replace('_', ' ')} | {amount} |\n" for label, amount in amounts.items())
    return {fact.label: fact.item for fact in read(f"# {title}\n\n| £m | 2024 |\n|---|---|\n{rows}").facts}


def test_operating_income_above_operating_profit_is_a_banks_revenue():
    items = lines_of(
        "Consolidated income statement",
        Net_interest_income=900,
        Net_fee_and_commission_income=300,
        Operating_income="1,200",
        Operating_expenses="(700)",
        Operating_profit=500,
        Profit_for_the_year=400,
    )
    assert (items["Operating income"], items["Operating profit"]) == ("revenue", "operating_income")


def test_a_tax_notes_net_operating_losses_are_no_operating_result():
    assert lines_of("Income taxes", Net_operating_losses=90, Other=10)["Net operating losses"] is None


def test_loans_net_of_provisions_are_not_total_loans():
    items = lines_of(
        "Consolidated balance sheet",
        Cash_and_cash_equivalents=900,
        Loans_and_advances_to_customers_net_of_provisions="3,000",
        Other_assets=100,
        Total_assets="4,000",
        Total_liabilities="3,500",
        Total_equity=500,
    )
    assert items["Loans and advances to customers net of provisions"] == "net_loans"


def test_a_table_of_the_parents_does_not_claim_the_groups_statement_after_it():
    head = "| $m | 2024 | 2023 |\n|---|---|---|\n"
    parent = f"# Parent company balance sheet\n\n{head}| Goodwill | 7 | 6 |\n| Inventories | 9 | 8 |"
    lines = {"Cash": 90, "Receivables": 310, "Total assets": 400, "Payables": 150, "Total liabilities": 150}
    rows = "".join(f"| {label} | {amount} | {amount * 3} |\n" for label, amount in lines.items())
    group = f"# Consolidated balance sheet\n\n{head}{rows}| Total equity | 250 | 750 |"
    assets = printed(read(parent, group), "400")
    assert (assets.scope, assets.statement) == (Scope.CONSOLIDATED, Statement.BALANCE)


def test_an_unlabelled_subtotal_under_assets_is_not_total_assets():
    report = read(
        """
        # Consolidated Balance Sheets
        (in millions)

        | December 31, | 2024 | 2023 |
        |---|---|---|
        | ASSETS | | |
        | Parks and other property | | |
        | Buildings and equipment | 6,900 | 6,600 |
        | Accumulated depreciation | (4,200) | (3,900) |
        | | 2,700 | 2,700 |
        | Land | 750 | 640 |
        | | 3,450 | 3,340 |
        | Goodwill | 7,780 | 7,790 |
        | Total assets | 11,230 | 11,130 |
        | LIABILITIES AND EQUITY | | |
        | Borrowings | 5,000 | 5,100 |
        | Retained earnings | 6,230 | 6,030 |
        | Total liabilities and equity | 11,230 | 11,130 |
        """
    )
    assert not report.quarantined
    assert [fact.quantity.as_printed for fact in report.facts if fact.item == "total_assets"] == ["11,230", "11,130"]
    assert printed(report, "3,450").label == ""


def test_a_blank_row_of_the_standard_form_does_not_take_the_name_of_one_with_figures():
    report = read("""
        # 合并利润表
        单位：元

        | 项目 | 2024年度 | 2023年度 |
        |---|---|---|
        | 一、营业总收入 | 5,000 | 4,000 |
        | 其中：营业收入 | 5,000 | 4,000 |
        | 利息收入 | - | - |
        | 二、营业总成本 | 3,900 | 3,100 |
        | 其中：营业成本 | 4,000 | 3,300 |
        | 财务费用 | -100 | -200 |
        | 其中：利息费用 | 280 | 310 |
        | 利息收入 | 380 | 510 |
        | 三、营业利润 | 1,100 | 900 |
        | 四、利润总额 | 1,100 | 900 |
        | 减：所得税费用 | 200 | 150 |
        | 五、净利润 | 900 | 750 |
    """)
    assert [fact.quantity.value for fact in report.facts if fact.item == "interest_income"] == [380, 510]


def test_an_unlabelled_subtotal_is_not_total_assets_where_a_later_line_is_labelled_so():
    report = read(
        """
        # Consolidated Balance Sheets
        (in millions)

        | | December 31, 2024 | December 31, 2023 |
        |---|---|---|
        | ASSETS | | |
        | Cash and cash equivalents | $1,100 | $1,090 |
        | Receivables, net | 2,210 | 2,200 |
        | | 3,310 | 3,290 |
        | Land, at a cost of 700 | see note | see note |
        | Total assets | 4,010 | 3,990 |
        | Total liabilities | 2,510 | 2,590 |
        | Total equity | 1,500 | 1,400 |
        | Total liabilities and equity | $4,010 | $3,990 |
        """
    )
    assert (printed(report, "3,310").item, printed(report, "4,010").item) == (None, "total_assets")
    assert not report.quarantined


def test_the_total_under_profit_attributable_to_is_not_the_owners_share():
    report = read(
        """
        # Consolidated Income Statement
        (in millions)

        | | 2024 | 2023 |
        |---|---|---|
        | Revenue | 4,200 | 3,900 |
        | Profit before tax | 1,300 | 1,120 |
        | Income tax | (300) | (250) |
        | Profit for the year | 1,000 | 870 |
        | Profit for the year attributable to: | | |
        | Owners of the parent | 940 | 830 |
        | Non-controlling interests | 60 | 40 |
        | Total | 1,000 | 870 |
        """
    )
    assert [fact.quantity.as_printed for fact in report.facts if fact.item == "net_income_attributable"] == [
        "940",
        "830",
    ]


def test_a_cash_flow_statement_may_total_only_its_continuing_operations():
    report = read(
        """
        # Consolidated Statements of Cash Flows
        (in millions)

        | Years ended December 31, | 2024 | 2023 |
        |---|---|---|
        | Net income from continuing operations | $696 | $299 |
        | Depreciation and amortization | 960 | 846 |
        | Receivables | (744) | (506) |
        | Cash provided by operations - continuing operations | 912 | 639 |
        | Cash used in investing activities - continuing operations | (259) | (372) |
        | Cash used in financing activities - continuing operations | (127) | (247) |
        | Cash and restricted cash, beginning of period | 661 | 641 |
        | Cash and restricted cash, end of period | $1,187 | $661 |
        """
    )
    assert (printed(report, "912").item, printed(report, "(744)").period.months) == (
        "operating_cash_flow_continuing",
        12,
    )
