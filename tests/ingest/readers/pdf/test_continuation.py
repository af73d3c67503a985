import pytest

from tests.pdfs import tables, texts

EDGES = (50, 140, 230, 320)
HEADER = ["项目", "期末余额", "期初余额"]


def number_and_turn(pdf, number):
    pdf.y = 800
    pdf.line(str(number), 297)
    pdf.turn_page()


@pytest.mark.parametrize("repeated", [[], [HEADER]])
def test_a_ruled_table_runs_over_a_page_and_each_cell_keeps_its_own(pdf, repeated):
    pdf.grid([HEADER, ["货币资金", "1,210.00", "1,105.00"]], EDGES)
    number_and_turn(pdf, 1)
    pdf.grid([*repeated, ["衍生金融资产", "", ""], ["存货", "310.00", "280.00"]], EDGES)
    number_and_turn(pdf, 2)
    document = pdf.read()
    assert tables(document) == [
        ["项目|期末余额|期初余额", "货币资金|1,210.00|1,105.00", "衍生金融资产||", "存货|310.00|280.00"]
    ]
    assert [row.cells[0].place.page for row in document.blocks[0].rows] == [1, 1, 2, 2]


def test_a_row_cut_by_the_page_break_is_mended(pdf):
    pdf.grid([HEADER, ["归属于母公司所有者", "21,115,686,1", "1,105.00"]], EDGES)
    pdf.turn_page()
    pdf.grid([["权益合计", "95.82", ""], ["少数股东权益", "310.00", "280.00"]], EDGES)
    assert tables(pdf.read())[0][1] == "归属于母公司所有者权益合计|21,115,686,195.82|1,105.00"


def test_a_header_cut_by_the_page_break_is_mended(pdf):
    pdf.grid([["项目", "期末余额", "<"]], EDGES)
    pdf.turn_page()
    pdf.grid([["", "账面余额", "坏账准备"], ["应收账款", "310.00", "28.00"]], EDGES)
    assert tables(pdf.read()) == [["项目|期末余额|期末余额", "|账面余额|坏账准备", "应收账款|310.00|28.00"]]


def test_an_unruled_table_runs_over_a_page_with_the_heading_of_its_next_rows(pdf):
    pdf.row("", "2024", "2023")
    pdf.row("Sales", "1,210", "1,105")
    number_and_turn(pdf, 1)
    pdf.line("Operating expenses")
    pdf.row("Research", "310", "280")
    pdf.row("Selling", "200", "190")
    number_and_turn(pdf, 2)
    assert tables(pdf.read()) == [
        ["|2024|2023", "Sales|1,210|1,105", "Operating expenses||", "Research|310|280", "Selling|200|190"]
    ]


def test_a_table_with_other_years_on_the_next_page_is_another_table(pdf):
    for years in (("2024", "2023"), ("2022", "2021")):
        pdf.row("", *years)
        pdf.row("Sales", "1,210", "1,105")
        pdf.turn_page()
    assert [table[0] for table in tables(pdf.read())] == ["|2024|2023", "|2022|2021"]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Dividends were $6.7", "billion, as planned.", ["Dividends were $6.7 billion,", "as planned."]),
        ("营业收入219.9", "亿元，同比增长。", ["营业收入219.9亿元，", "同比增长。"]),
    ],
)
def test_a_page_break_does_not_part_a_number_from_its_scale(pdf, before, after, expected):
    pdf.line(before)
    pdf.turn_page()
    pdf.line(after)
    assert texts(pdf.read()) == expected


def test_a_statement_runs_on_past_its_footer_and_a_blank_sheet(pdf):
    for row in ("|2024|2023", "Sales|9,200|8,100", "Costs|6,100|6,300"):
        pdf.row(*row.split("|"))
    pdf.y = 700
    pdf.line("The accompanying notes are an integral part of these statements.")
    pdf.turn_page()
    number_and_turn(pdf, 2)
    for row in ("Tax|700|400", "Profit|2,400|1,400"):
        pdf.row(*row.split("|"))
    assert [len(table) for table in tables(pdf.read())] == [5]
