from textwrap import wrap

import pytest

from tests.pdfs import tables, texts

FIRST = "Harbor Tools sold more drills in every region during the year, and prices held. " * 3 + "That was the first."
SECOND = "Costs of steel and freight fell through the second half, which widened margins. " * 3 + "That was the second."
CHINESE = (
    "公司前三季度实现营业收入219.9亿元，同比增长11.4%，处方药业务逐步恢复，各项费用率基本稳定，" * 3 + "维持评级。"
)


def column(pdf, x, text, width=56):
    pdf.y = 120
    for line in wrap(text, width):
        pdf.line(line, x)


def test_two_columns_are_read_one_after_the_other_under_their_heading(pdf):
    pdf.line("Results of operations", bold=True)
    column(pdf, 310, SECOND)
    column(pdf, 50, FIRST)
    document = pdf.read()
    assert texts(document) == ["Results of operations", FIRST, SECOND]
    assert [block.heading for block in document.blocks] == [True, False, False]
    assert [block.place.lines for block in document.blocks] == [(1, 1), (2, 6), (7, 11)]


def test_a_side_bar_is_not_read_into_the_prose_beside_it(pdf):
    column(pdf, 50, CHINESE, 32)
    pdf.y = 124
    for label, value in (("总股本", "16.64"), ("总市值", "481.64"), ("每股净资产", "11.12"), ("市盈率", "14.30")):
        pdf.row(label, value, x=420)
    document = pdf.read()
    assert texts(document) == [CHINESE]
    assert tables(document) == [["总股本|16.64", "总市值|481.64", "每股净资产|11.12", "市盈率|14.30"]]


@pytest.mark.parametrize("shared_rules", [False, True])
def test_tables_side_by_side_are_two_tables(pdf, shared_rules):
    labels = {50: ("Sales", "Costs", "Tax", "Profit"), 310: ("Cash", "Stock", "Debt", "Equity")}
    for x, names in labels.items():
        pdf.y = 120
        pdf.row("", "2024A", "2025E", edges=(x + 160, x + 220))
        for name in names:
            pdf.row(name, f"{x}.5", f"{x}.7", edges=(x + 160, x + 220), x=x)
            if shared_rules:
                pdf.rule(50, 540)
    assert tables(pdf.read()) == [
        ["|2024A|2025E", *(f"{name}|{x}.5|{x}.7" for name in names)] for x, names in labels.items()
    ]


def test_running_headers_go_to_the_margins_but_titles_and_units_stay(pdf):
    for page in range(1, 6):
        pdf.y = 40
        pdf.line("Harbor Tools 2024 Annual Report")
        pdf.y = 70
        pdf.line("Consolidated Statements of Equity", bold=True)
        pdf.y += 10
        pdf.line("(in millions)")
        pdf.y = 800
        pdf.line(f"Page {page} of 5", 280)
        pdf.turn_page()
    document = pdf.read()
    assert document.margins == ["Harbor Tools 2024 Annual Report"]
    assert texts(document) == ["Consolidated Statements of Equity", "(in millions)"] * 5


def test_text_printed_twice_to_look_bold_is_read_once(pdf):
    for shift in (0, 0.3):
        pdf.put(50 + shift, "Sales were 1,100")
    pdf.y += 40
    for index, character in enumerate("营业收入"):
        for shift in (0, 0.3, 0.5):
            pdf.put(50 + 9 * index + shift, character)
    assert texts(pdf.read()) == ["Sales were 1,100", "营业收入"]


def test_a_slanted_watermark_stays_out_of_the_text(pdf):
    column(pdf, 50, FIRST, 110)
    pdf.canvas.translate(100, 690)
    pdf.canvas.rotate(30)
    pdf.canvas.drawString(0, 0, "CONFIDENTIAL 2024")
    assert texts(pdf.read()) == [FIRST]


def test_a_broker_templates_hidden_tag_stays_out_of_the_text(pdf):
    pdf.put(50, "[Table_Summary]")
    pdf.line("事件：公司发布三季报。")
    assert texts(pdf.read()) == ["事件：公司发布三季报。"]


def test_long_labels_beside_a_column_of_words_are_one_table_and_not_two_columns(pdf):
    pdf.row("", "Segment", "2024", "2023")
    for product in ("Drills", "Saws", "Lathes", "Presses"):
        pdf.put(365, "Industrial")
        pdf.row(f"{product} and their spare parts and services", "1,210", "1,105")
    assert tables(pdf.read())[0][:2] == [
        "|Segment|2024|2023",
        "Drills and their spare parts and services|Industrial|1,210|1,105",
    ]


def test_a_widely_spaced_sentence_is_not_cut_between_a_number_and_its_scale(pdf):
    pdf.line("• Dividends of $6.7")
    pdf.y += 8
    pdf.line("billion were paid.", 57)
    assert texts(pdf.read()) == ["• Dividends of $6.7 billion were paid."]


def test_a_narrow_chinese_paragraph_under_a_wide_line_is_one_paragraph(pdf):
    narrow = "公司处方药业务逐步恢复，各项费用率基本稳定" * 4
    pdf.line("本报告仅供参考" * 7 + "。")
    column(pdf, 50, narrow, 18)
    assert texts(pdf.read())[1:] == [narrow]
