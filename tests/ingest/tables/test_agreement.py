from finance.facts import Aspect, Measure, Scope, Statement
from tests.ingest.filings import INCOME, printed, read


def subject(fact):
    return fact.item, fact.scope, fact.segment


def table(heading, *rows):
    return f"# {heading}\n\n| (in millions) | 2024 | 2023 |\n|---|---|---|\n" + "\n".join(f"| {row} |" for row in rows)


def test_only_the_statement_itself_is_marked_as_one():
    report = read(table("Selected income statement data", "Net sales | 4,200 | 3,900"), INCOME)
    assert (printed(report, "4,200").item, printed(report, "4,200").statement) == ("revenue", None)
    assert printed(report, "$4,200").statement is Statement.INCOME


def test_of_two_revenue_lines_in_a_statement_the_total_is_revenue():
    lines = "| Net sales | 4,000 | 3,750 |\n    | Membership fees | 200 | 150 |\n    | Total revenues |"
    report = read(INCOME.replace("| Net sales |", lines))
    assert subject(printed(report, "$4,200")) == ("revenue", Scope.CONSOLIDATED, None)
    assert subject(printed(report, "4,000")) == ("revenue", Scope.SEGMENT, "Net sales")


def test_the_total_under_revenues_is_revenue_however_it_is_worded():
    lines = "| Revenues: | | |\n    | Fares | 4,000 | 3,750 |\n    | Freight | 200 | 150 |\n    | Total takings |"
    assert subject(printed(read(INCOME.replace("| Net sales |", lines)), "$4,200")) == (
        "revenue",
        Scope.CONSOLIDATED,
        None,
    )


def test_lines_that_add_up_to_revenue_are_its_parts_whatever_the_table_is_called():
    report = read(INCOME, table("Note 9", "Americas | 3,000 | 2,800", "Europe | 1,200 | 1,100", " | 4,200 | 3,900"))
    assert subject(printed(report, "1,200")) == ("revenue", Scope.SEGMENT, "Europe")
    assert subject(printed(report, "4,200")) == ("revenue", Scope.CONSOLIDATED, None)


def test_headings_over_repeated_items_are_segments():
    rows = ("Drills | | ", "Net sales | 3,000 | 2,800", "Saws | | ", "Net sales | 1,200 | 1,100")
    assert subject(printed(read(table("Note 9", *rows)), "1,200")) == ("revenue", Scope.SEGMENT, "Saws")


def test_sales_that_are_not_the_statements_are_never_the_groups():
    report = read(INCOME, table("Brindle Castings", "Net sales | 610 | 590", "Total assets | 2,222 | 2,111"))
    assert subject(printed(report, "610")) == ("revenue", Scope.SEGMENT, "Brindle Castings")
    assert printed(report, "2,222").scope is Scope.SEGMENT


def test_a_table_without_labels_takes_them_from_its_columns():
    report = read(
        INCOME, "# Brindle Castings\n\n(in millions)\n\n| Net sales | Net income |\n|---|---|\n| 1,610 | 59 |"
    )
    assert subject(printed(report, "1,610")) == ("revenue", Scope.SEGMENT, "Brindle Castings")
    assert printed(report, "59").label == "Net income"


def test_a_note_that_borrows_a_label_does_not_get_its_item():
    report = read(INCOME, table("Share-based pay", "Research and development | 31 | 29"))
    assert (printed(report, "31").label, printed(report, "31").item) == ("Research and development", None)


def test_quarters_are_trusted_when_they_add_up_to_the_year():
    quarters = "# 2024\n\n| (in millions) | First | Second | Third | Fourth |\n|---|---|---|---|---|\n"
    rows = "| Net sales | 1,010 | 1,020 | 1,030 | 1,140 |\n| Cost of sales | 11 | 12 | 13 | 14 |"
    report = read(INCOME, quarters + rows)
    assert (printed(report, "1,140").item, printed(report, "1,140").period.part) == ("revenue", "Q4")
    assert printed(report, "14").item is None


def test_an_adjusted_figure_is_the_same_item_by_another_measure():
    fact = printed(read(INCOME, table("Reconciliation", "Adjusted operating income | 1,390 | 1,160")), "1,390")
    assert (fact.item, fact.measure) == ("operating_income", Measure.ADJUSTED)


def test_the_parents_statement_and_notes_are_the_parents():
    lines = "| 营业收入 | {} |\n| 营业成本 | 1.00 |\n| 营业利润 | 2.00 |\n| 利润总额 | 3.00 |\n| 净利润 | 4.00 |"
    statement = "# {}\n\n单位：元\n\n| 项目 | 本期发生额 |\n|---|---|\n" + lines
    note = (
        "# 十九、母公司财务报表主要项目注释\n\n# 1、收入\n\n| 项目 | 本期发生额 |\n|---|---|\n| 主营业务收入 | 650.00 |"
    )
    report = read(statement.format("合并利润表", "900.00"), statement.format("母公司利润表", "700.00"), note)
    assert subject(printed(report, "900.00")) == ("revenue", Scope.CONSOLIDATED, None)
    assert (printed(report, "700.00").scope, printed(report, "700.00").statement) == (Scope.PARENT, Statement.INCOME)
    assert printed(report, "650.00").scope is Scope.PARENT


def test_products_down_the_rows_take_their_items_from_the_columns():
    report = read("""
        单位：万元

        | 分产品 | 营业收入 | 毛利率（%） | 营业收入比上年同期增减（%） | 毛利率比上年增减（%） |
        |---|---|---|---|---|
        | 红茶 | 8,200.50 | 61.20 | 9.50 | 减少0.53个百分点 |
    """)
    assert subject(printed(report, "8,200.50")) == ("revenue", Scope.SEGMENT, "红茶")
    assert printed(report, "61.20").item == "reported_gross_margin"
    growth = printed(report, "9.50")
    assert (growth.item, growth.aspect, growth.period.fiscal_year) == ("revenue", Aspect.CHANGE, 2024)
    assert printed(report, "减少0.53个百分点").quantity.value < 0


def test_a_heading_that_only_sorts_lines_is_no_segment():
    rows = ("Selected income statement data | |", "Net sales | 4,200 | 3,900", "Memo: | |", "Net sales | 3,100 | 2,900")
    assert not any(fact.segment for fact in read(table("Highlights", *rows)).facts)


def test_the_steps_of_a_reconciliation_are_no_segments_of_the_item_in_its_title():
    rows = ("Tools | 900 | 800", "Deal costs | (19) | (23)", "Operating income | 1,300 | 1,120")
    assert printed(read(table("Adjusted EBITDA", *rows)), "(19)").item is None


def test_a_bare_chinese_total_is_what_its_table_is_titled():
    rows = "| 项目 | 2024年 | 2023年 |\n|---|---|---|\n"
    rows += "| 政府补助 | 4,271 | 4,539 |\n| 捐赠 | 713 | 239 |\n| 合计 | 4,984 | 4,778 |"
    assert printed(read("# 十、非经常性损益项目和金额", "单位：万元", rows), "4,984").item == "non_recurring_items"


def test_a_part_under_the_same_label_does_not_unseat_an_amount_that_two_tables_agree_on():
    rows = ("Net sales | 4,200 | 3,900", "Net charge-offs | 157 | 146")
    part = ("Secured loans: | |", "Net charge-offs | 22 | 31")
    report = read(INCOME, table("Highlights", *rows), table("Allowance", *rows, *part))
    assert {fact.quantity.as_printed for fact in report.facts if fact.item == "net_charge_offs"} == {"157", "146"}


def test_a_table_is_of_the_segment_whose_revenue_it_prints_and_not_of_the_last_one_named():
    report = read(
        INCOME,
        """
        # Segment information

        | 2024 (in millions) | Power Tools | HGE | Total |
        |---|---|---|---|
        | Net sales | 2,710 | 1,490 | 4,200 |
        | Operating income | 910 | 390 | 1,300 |

        # Power Tools

        Drills led the growth.

        # Home and Garden Equipment

        | (in millions) | 2024 | 2023 |
        |---|---|---|
        | Net sales | $1,490 | $1,377 |
        | Operating income | $390 | $351 |
        """,
    )
    assert printed(report, "$1,377").segment == "HGE"
