from PIL import Image
from reportlab.lib.utils import ImageReader

from tests.pdfs import tables, texts

EDGES = (50, 140, 230, 320, 410)


def test_merged_cells_wrapped_labels_and_wrapped_numbers(pdf):
    pdf.grid(
        [
            ["项目", "本报告期", "上年同期", "<"],
            ["^", "^", "调整前", "调整后"],
            ["归属于上市公司股东\n的扣除非经常性损益\n的净利润（元）", "7,176,243,7\n43.45", "5,634.20", "-4.2\n6%"],
        ],
        EDGES,
    )
    assert tables(pdf.read()) == [
        [
            "项目|本报告期|上年同期|上年同期",
            "项目||调整前|调整后",
            "归属于上市公司股东的扣除非经常性损益的净利润（元）|7,176,243,743.45|5,634.20|-4.26%",
        ]
    ]


def test_tables_stacked_in_one_frame_keep_their_own_columns(pdf):
    pdf.grid(
        [
            ["", "本报告期", "年初至今", "增减"],
            ["营业收入", "1,210.00", "3,600.00", "9.50%"],
            ["", "本报告期末", "<", "上年度末"],
            ["总资产", "9,100.00", "<", "8,200.00"],
        ],
        EDGES,
    )
    assert tables(pdf.read())[1] == ["|本报告期末|上年度末", "总资产|9,100.00|8,200.00"]


def test_assets_beside_liabilities_are_two_tables(pdf):
    pdf.grid([["资产", "期末余额", "负债", "期末余额"], ["货币资金", "1,210.00", "短期借款", "300.00"]], EDGES)
    assert tables(pdf.read()) == [["资产|期末余额", "货币资金|1,210.00"], ["负债|期末余额", "短期借款|300.00"]]


def test_a_table_with_only_its_columns_ruled_keeps_its_rows(pdf):
    pdf.grid([["", "2024", "2023"], ["Sales\nCosts\nProfit", "1,210\n700\n510", "1,105\n650\n455"]], EDGES[:4])
    assert tables(pdf.read()) == [["|2024|2023", "Sales|1,210|1,105", "Costs|700|650", "Profit|510|455"]]


def test_a_frame_around_minutes_is_not_a_table(pdf):
    answer = "\n".join(["公司今年继续加大研发投入，海外业务保持较快增长，毛利率与上年基本持平，"] * 14)
    pdf.grid([["活动内容", answer]], (50, 120, 440))
    document = pdf.read()
    assert not tables(document)
    assert "".join(texts(document)).count("研发投入") == 14


def test_borders_drawn_as_rows_of_tiny_pictures_divide_cells(pdf):
    dot = ImageReader(Image.new("L", (2, 2)))

    def dotted(x0, y0, x1, y1):
        for step in range(0, round(abs(x1 - x0) + abs(y1 - y0)), 2):
            corner = (x0 + step, y0) if y0 == y1 else (x0, y1 + step)
            pdf.canvas.drawImage(dot, *corner, *((2, 0.5) if y0 == y1 else (0.5, 2)))

    pdf.canvas.line = dotted
    pdf.grid([["一季度", "四季度"], ["总量适度，节奏平稳\n保持稳定", "精准有力，搞好调节\n扩大内需"]], EDGES[:3])
    assert tables(pdf.read()) == [["一季度|四季度", "总量适度，节奏平稳保持稳定|精准有力，搞好调节扩大内需"]]


def test_the_wrapped_last_digit_of_a_pages_last_row_is_no_page_number(pdf):
    pdf.y = 720
    pdf.grid([["项目", "期末数", "期初数"], ["存货", "73,681,238.87", "130,696,820.4\n5"]], (50, 200, 300, 400))
    assert tables(pdf.read())[0][1] == "存货|73,681,238.87|130,696,820.45"
