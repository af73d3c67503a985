import pytest

from tests.pdfs import tables, texts


@pytest.fixture
def pdf(pdf):
    pdf.row("", "2024", "2023")
    return pdf


def rows(pdf):
    [table] = tables(pdf.read())
    assert table[0] == "|2024|2023"
    return table[1:]


def test_detached_signs_stay_with_their_number(pdf):
    for x, sign in ((415, "$"), (472, ")"), (485, "$")):
        pdf.put(x, sign)
    pdf.row("Net loss", "(1,577", "212")
    pdf.put(478, "%")
    pdf.put(548, "%")
    pdf.row("Margin", "22.0", "3.5")
    assert rows(pdf) == ["Net loss|$(1,577)|$212", "Margin|22.0%|3.5%"]


@pytest.mark.parametrize("leader", ["." * 120, " ." * 60])
def test_dot_leaders_are_not_part_of_a_label(pdf, leader):
    pdf.row("Net sales" + leader, "1,210", "1,105")
    assert rows(pdf) == ["Net sales|1,210|1,105"]


def test_a_raised_footnote_mark_does_not_become_a_digit(pdf):
    pdf.put(470, "2", size=6, rise=3)
    pdf.put(89, "(1)", size=6, rise=3)
    pdf.row("Net sales", "121", "110")
    assert rows(pdf) == ["Net sales|121|110"]


def test_a_total_without_a_label_is_a_row_of_its_own(pdf):
    pdf.row("Casino", "12.5", "11.0")
    pdf.row("Rooms", "7.5", "9.0")
    pdf.row("", "20.0", "20.0")
    assert rows(pdf) == ["Casino|12.5|11.0", "Rooms|7.5|9.0", "|20.0|20.0"]


def test_an_empty_cell_does_not_shift_its_neighbours(pdf):
    pdf.row("Sales", "1,210", "1,105")
    pdf.row("Impairment", "", "310")
    pdf.put(455, "—")
    pdf.row("Disposals", "", "45")
    assert rows(pdf) == ["Sales|1,210|1,105", "Impairment||310", "Disposals|—|45"]


def test_a_wrapped_label_is_joined_and_a_section_heading_is_not(pdf):
    pdf.row("Current assets")
    pdf.row("Accounts receivable, net of")
    pdf.row("Allowances", "310", "280", x=60)
    pdf.row("Assets held", "45", "40")
    pdf.row("for sale", x=60)
    pdf.row("Other assets")
    pdf.row("Goodwill", "900", "900")
    assert rows(pdf) == [
        "Current assets||",
        "Accounts receivable, net of Allowances|310|280",
        "Assets held for sale|45|40",
        "Other assets||",
        "Goodwill|900|900",
    ]


@pytest.mark.parametrize("ruled", [False, True])
def test_numbers_centred_beside_a_chinese_label_belong_to_all_its_lines(pdf, ruled):
    def row(lines, *numbers):
        pdf.y += 4
        for edge, number in zip((470, 540), numbers, strict=True):
            pdf.put(edge, number, align="right", rise=-6.3 * (len(lines) - 1))
        for line in lines:
            pdf.line(line, 330)
        if ruled:
            pdf.rule(325, 545)

    row(["营业收入"], "9,100.00", "8,200.00")
    row(["归属于上市公司股东", "的扣除非经常性损益", "的净利润"], "1,210.50", "1,105.25")
    row(["经营活动产生的现金", "流量净额"], "800.00", "750.00")
    row(["总资产"], "20,000.00", "19,000.00")
    assert rows(pdf) == [
        "营业收入|9,100.00|8,200.00",
        "归属于上市公司股东的扣除非经常性损益的净利润|1,210.50|1,105.25",
        "经营活动产生的现金流量净额|800.00|750.00",
        "总资产|20,000.00|19,000.00",
    ]


def test_a_number_that_wraps_is_one_number(pdf):
    pdf.row("", "$198,27", "")
    pdf.row("Revenue", "0", "$98,100")
    pdf.row("Costs", "(12,400", "(9,100)")
    pdf.row("", ")", "")
    pdf.row("Ratio", "12.4", "11.9")
    pdf.row("", "5", "6")
    assert rows(pdf) == ["Revenue|$198,270|$98,100", "Costs|(12,400)|(9,100)", "Ratio|12.4|11.9", "|5|6"]


def test_a_long_heading_or_a_wide_gap_among_the_rows_does_not_end_the_table(pdf):
    heading = (
        "Adjustments to reconcile net income including noncontrolling interests to net cash provided by operations:"
    )
    pdf.row("Net income", "1,210", "1,105")
    pdf.line(heading)
    pdf.row("Depreciation", "310", "280")
    pdf.y += 40
    pdf.row("Net cash", "1,520", "1,385")
    assert rows(pdf) == ["Net income|1,210|1,105", f"{heading}||", "Depreciation|310|280", "Net cash|1,520|1,385"]


def test_a_second_header_starts_a_second_table(pdf):
    pdf.row("Sales", "1,210", "1,105")
    pdf.row("", "2022", "2021")
    pdf.row("Sales", "990", "870")
    assert tables(pdf.read()) == [["|2024|2023", "Sales|1,210|1,105"], ["|2022|2021", "Sales|990|870"]]


def test_the_paragraph_under_a_table_is_not_a_row(pdf):
    pdf.row("Sales", "1,210", "1,105")
    pdf.line("Sales rose 9.5% to $1,210 million.")
    assert texts(pdf.read()) == ["Sales rose 9.5% to $1,210 million."]


def test_signs_level_with_the_label_rejoin_digits_that_sit_lower(pdf):
    for x, sign in ((415, "$"), (470, ")"), (485, "$")):
        pdf.put(x, sign)
    pdf.put(470, "(31", align="right", rise=-5)
    pdf.put(540, "12", align="right", rise=-5)
    pdf.line("Municipal bonds")
    assert rows(pdf) == ["Municipal bonds|$(31)|$12"]


def test_a_long_heading_of_the_first_rows_does_not_cut_off_the_header(pdf):
    heading = (
        "Allowance for credit losses that is deducted from accounts receivable and from contract assets, by class:"
    )
    pdf.line(heading)
    pdf.row("Trade", "310", "280")
    assert rows(pdf) == [f"{heading}||", "Trade|310|280"]


def test_slivers_of_a_grey_stripe_are_not_the_walls_of_cells(pdf):
    pdf.rule(50, 545)
    pdf.canvas.setFillGray(0.8)
    for x in (50, 410, 480, 544):
        pdf.canvas.rect(x, pdf.height - pdf.y - 3, 0.9, 12.6, stroke=0, fill=1)
    pdf.canvas.setFillGray(0)
    pdf.row("Sales", "1,210", "1,105")
    pdf.row("Costs", "700", "650")
    assert rows(pdf) == ["Sales|1,210|1,105", "Costs|700|650"]


def test_a_label_runs_on_with_a_word_in_brackets(pdf):
    pdf.line("Net increase")
    pdf.row("(decrease) in cash", "1,210", "1,105")
    pdf.row("Cash at the end of the year", "4,830", "3,620")
    assert rows(pdf)[0] == "Net increase (decrease) in cash|1,210|1,105"


def test_a_chinese_label_in_a_narrow_column_runs_on_with_an_indent(pdf):
    pdf.row("经营活动现金流出小计", "3,549", "2,890")
    pdf.line("经营活动产生的现金流量")
    pdf.row("净额", "4,284", "1,054", x=59)
    assert rows(pdf)[1] == "经营活动产生的现金流量净额|4,284|1,054"


def test_the_scales_of_a_chart_are_no_table(pdf):
    for left, right in zip(("30%", "20%", "10%", "0%"), ("1,500", "1,000", "500", "0"), strict=True):
        pdf.row("", left, right)
    assert not tables(pdf.read())


def test_a_heading_centred_among_the_rows_does_not_part_them_from_their_years(pdf):
    pdf.row("Total assets", "2,387", "1,932")
    pdf.line("LIABILITIES AND STOCKHOLDERS’ EQUITY", 297, align="centre")
    pdf.row("Accounts payable", "585", "362")
    assert rows(pdf)[1:] == ["LIABILITIES AND STOCKHOLDERS’ EQUITY||", "Accounts payable|585|362"]


def test_an_empty_line_of_a_chinese_statement_neither_joins_the_next_nor_ends_the_table(pdf):
    pdf.row("货币资金", "23", "9,741", "1,772")
    pdf.line("以公允价值计量且其变动计入当期损益的金融资产")
    pdf.row("应收账款", "12", "7,819", "1,515")
    pdf.row("存货", "七、1", "", "")
    pdf.row("流动资产合计", "", "17,560", "3,287")
    [table] = tables(pdf.read())
    assert "应收账款|12|7,819|1,515" in table
    assert table[-1] == "流动资产合计||17,560|3,287"
