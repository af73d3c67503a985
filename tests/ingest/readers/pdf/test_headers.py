import pytest

from tests.pdfs import tables


def body(pdf, columns=4):
    pdf.row("Net sales", *("1,210", "1,105", "4,830", "4,410")[:columns])
    pdf.row("Cost of sales", *("(700)", "(650)", "(2,900)", "(2,700)")[:columns])


@pytest.mark.parametrize(("align", "places"), [("centre", (352, 492)), ("left", (300, 440)), ("right", (400, 540))])
def test_two_headings_take_a_pair_of_years_each_however_they_are_aligned(pdf, align, places):
    pdf.row("", "Three Months Ended", "Year Ended", edges=places, align=align)
    pdf.row("(in millions)", "2023", "2024", "2023", "2024")
    body(pdf)
    assert tables(pdf.read())[0][:3] == [
        "|Three Months Ended|Three Months Ended|Year Ended|Year Ended",
        "(in millions)|2023|2024|2023|2024",
        "Net sales|1,210|1,105|4,830|4,410",
    ]


def test_a_heading_covers_the_columns_over_its_own_rule(pdf):
    pdf.row("", "Group", "Parent", edges=(300, 520), align="left")
    pdf.rule(280, 472)
    pdf.rule(490, 545)
    pdf.row("", "2024", "2023", "2022", "2024")
    body(pdf)
    assert tables(pdf.read())[0][:2] == ["|Group|Group|Group|", "|2024|2023|2022|Parent 2024"]


def test_top_borders_of_the_cells_below_are_not_the_headings_own_rule(pdf):
    pdf.row("", "2024", edges=(456,), align="centre")
    for edge in (400, 470, 540):
        pdf.rule(edge - 60, edge + 2)
    pdf.row("", "Current", "Long-term", "Total")
    body(pdf, 3)
    assert tables(pdf.read())[0][:2] == ["|2024|2024|2024", "|Current|Long-term|Total"]


def test_a_date_over_the_middle_year_is_said_of_all_three(pdf):
    pdf.row("", "June 30,", edges=(459,), align="centre")
    pdf.row("", "2024", "2023", "2022")
    body(pdf, 3)
    assert tables(pdf.read())[0][0] == "|June 30,|June 30,|June 30,"


def test_a_wrapped_heading_stays_in_its_own_column(pdf):
    pdf.row("", "", "", "Prior to", "")
    pdf.row("", "2024", "2023", "2023", "Total")
    body(pdf)
    assert tables(pdf.read())[0][0] == "|2024|2023|Prior to 2023|Total"


def test_a_day_on_a_line_of_its_own_is_not_a_row(pdf):
    for words in (("Year Ended March",) * 2, ("31,", "31,"), ("2024", "2023")):
        pdf.row("", *words, edges=(440, 540))
    pdf.row("Net sales", "1,210", "1,105", edges=(440, 540))
    assert tables(pdf.read()) == [["|Year Ended March 31, 2024|Year Ended March 31, 2023", "Net sales|1,210|1,105"]]


def test_a_unit_under_the_years_does_not_fuse_them(pdf):
    pdf.row("", "2024", "2023", "2022", "2021")
    pdf.row("", "(In thousands)", edges=(420,), align="centre")
    body(pdf)
    assert tables(pdf.read())[0][:2] == ["|(In thousands)" * 4, "|2024|2023|2022|2021"]


def test_a_year_printed_once_for_a_pair_is_said_of_both(pdf):
    pdf.row("", "Shares", "Amount", "Shares", "Amount")
    pdf.row("", "", "2024", "", "2023")
    body(pdf)
    assert tables(pdf.read())[0][:2] == ["|2024|2024|2023|2023", "|Shares|Amount|Shares|Amount"]


def test_a_centred_title_is_not_a_heading_of_the_columns(pdf):
    pdf.line("Statement of Financial Position", 297, align="centre", bold=True)
    pdf.row("", "2024", "2023", "2022", "2021")
    body(pdf)
    document = pdf.read()
    assert document.blocks[0].text == "Statement of Financial Position"
    assert tables(document)[0][0] == "|2024|2023|2022|2021"


def test_a_note_column_and_a_restated_year_keep_their_own_headings(pdf):
    pdf.row("", "Year ended 31 December", edges=(490,), align="centre")
    pdf.row("", "Notes", "2024", "2023")
    pdf.row("", "RMB’000", "RMB’000")
    pdf.row("", "(Restated)")
    pdf.row("Revenue", "5", "91,210", "81,105")
    pdf.row("Cost of sales", "(70,000)", "(65,000)")
    pdf.row("Finance costs", "7(a)", "(120)", "(95)")
    pdf.row("Other income", "8, 9", "310", "280")
    assert tables(pdf.read()) == [
        [
            "||Year ended 31 December|Year ended 31 December",
            "|Notes|2024 RMB’000|2023 RMB’000 (Restated)",
            "Revenue|5|91,210|81,105",
            "Cost of sales||(70,000)|(65,000)",
            "Finance costs|7(a)|(120)|(95)",
            "Other income|8, 9|310|280",
        ]
    ]


def test_chinese_headings_span_consolidated_and_parent_columns(pdf):
    pdf.row("", "合并", "公司", edges=(352, 492), align="centre")
    pdf.row("项目", "2024年度", "2023年度", "2024年度", "2023年度")
    pdf.row("一、营业收入", "1,210", "1,105", "830", "810")
    pdf.row("减：营业成本", "700", "650", "500", "490")
    assert tables(pdf.read())[0][:2] == ["|合并|合并|公司|公司", "项目|2024年度|2023年度|2024年度|2023年度"]


def test_the_heading_of_an_empty_column_of_notes_does_not_join_its_neighbour(pdf):
    pdf.row("", "Note", "2024", "2023")
    body(pdf, 2)
    assert tables(pdf.read())[0][0] == "|2024|2023"


def test_the_upper_line_of_each_groups_last_heading_does_not_span_the_group(pdf):
    edges = (250, 305, 360, 430, 485, 540)
    pdf.row("", "", "", "Percent", "", "", "Percent", edges=edges)
    pdf.row("", "2024", "2023", "Change", "2024", "2023", "Change", edges=edges)
    pdf.row("Net sales", "1,210", "1,105", "9.5", "4,830", "4,410", "9.5", edges=edges)
    pdf.row("Cost of sales", "700", "650", "7.7", "2,900", "2,700", "7.4", edges=edges)
    assert tables(pdf.read())[0][0] == "|2024|2023|Percent Change|2024|2023|Percent Change"


def test_a_remark_under_one_year_is_not_said_of_its_neighbours(pdf):
    pdf.row("", "2024", "2023", "2022", "2021", edges=(300, 370, 440, 510), align="centre")
    pdf.row("", "", "(Note 2)", "", "(Note 2)", edges=(300, 370, 440, 510), align="centre")
    pdf.row("Net sales", "27", "79", "91", "85")
    pdf.row("Cost of sales", "19", "21", "60", "41")
    assert tables(pdf.read())[0][0] == "|2024|2023 (Note 2)|2022|2021 (Note 2)"


def test_a_year_over_an_amount_and_its_share_covers_both_though_the_amount_has_a_remark(pdf):
    pdf.row("", "2024", "2023", edges=(340, 480), align="centre")
    pdf.row("", "(Unaudited)", "% of Sales", "", "% of Sales")
    pdf.row("Net sales", "1,210", "100.0%", "1,105", "100.0%")
    pdf.row("Cost of sales", "700", "57.9%", "650", "58.8%")
    assert tables(pdf.read())[0][0] == "|2024|2024|2023|2023"


def test_a_year_is_not_spread_over_the_column_of_notes(pdf):
    pdf.row("", "2024", "2023", edges=(440, 520), align="centre")
    pdf.row("", "Note", "", "(Note 2)")
    pdf.row("Net sales", "3", "1,210", "1,105")
    pdf.row("Cost of sales", "4", "(700)", "(650)")
    assert tables(pdf.read())[0][0] == "|Note|2024|2023 (Note 2)"


@pytest.mark.parametrize("title", ["合并及母公司利润表（续）", "3、合并及公司利润表（续）"])
def test_a_chinese_statements_title_is_no_heading_of_its_columns(pdf, title):
    pdf.line(title, 297, align="centre")
    pdf.row("", "合并", "公司", edges=(300, 520), align="centre")
    for row in (("项目", *["本期金额", "上期金额"] * 2), *[("营业收入", *["1,210.00"] * 4)] * 2):
        pdf.row(*row, edges=(260, 370, 480, 590))
    assert tables(pdf.read())[0][0] == "|合并|合并|公司|公司"
