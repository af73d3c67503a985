"""Annual reports as designers and Asian auditors lay them out."""

import pytest

from tests.pdfs import tables, texts

PROSE = "the group lends to firms and households in several regions and"


def spread(pdf, text, left, right):
    """At even steps over an underline."""
    for at, character in enumerate(text):
        pdf.put(left + at * (right - left - 9) / (len(text) - 1), character)
    pdf.canvas.line(left, pdf.height - pdf.y - 3, right, pdf.height - pdf.y - 3)


def test_digits_grouped_by_spaces_are_one_number(pdf):
    rows = ["|Note|2024|2023", "Plant|9|1 843 402|(533 935)", "Goodwill|11|103 510,5|510"]
    for row in rows:
        pdf.row(*row.split("|"))
    assert tables(pdf.read()) == [rows]


def test_crowded_numbers_stay_apart_where_commas_group_the_digits(pdf):
    for row in ("|2024|2023", "Sales|1,843|1,533", "Costs|2,843|2,533"):
        pdf.row(*row.split("|"), edges=(400, 426))
    pdf.row("Other", "12", "345", edges=(407, 426))
    assert tables(pdf.read())[0][-1] == "Other|12|345"


def test_the_last_two_digits_of_an_amount_in_lakh_may_be_set_off(pdf):
    for row in ("(in Lakh)|2024|2023", "Plant|27 24|28 77", "Stock|15|1 04"):
        pdf.row(*row.split("|"))
    assert tables(pdf.read())[0][1:] == ["Plant|2724|2877", "Stock|15|104"]


def test_a_taiwanese_statement_loses_its_codes_and_keeps_its_spread_headings(pdf):
    for at, character in enumerate("合併綜合損益表"):
        pdf.put(230 + 18 * at, character)
    pdf.line()
    pdf.line("民國113年及112年1月1日至12月31日", 288, align="centre")
    for left, year in ((320, "113"), (440, "112")):
        for x, text in ((0, year), (50, "年"), (100, "度")):
            pdf.put(left + x, text)
    pdf.line()
    spread(pdf, "會計科目", 80, 250)
    for left in (320, 440):
        spread(pdf, "金額", left, left + 75)
        pdf.put(left + 100, "%")
    pdf.line("代碼", 40)
    for code, label, x, *cells in (
        ("4000", "營業收入", 80, "9,000", "100", "8,000", "100"),
        ("5000", "營業成本", 80, "6,300)", "70)", "6,000)", "75)"),
        ("5900", "營業毛利", 80, "2,700", "30", "2,000", "25"),
        ("", "營業外收入及支出", 80),
        ("7060", "採用權益法認列之關聯企業及", 89, "90", "1", "80", "1"),
        ("", "合資損益之份額", 98),
        ("7900", "稅前淨利", 80, "2,790", "31", "2,080", "26"),
    ):
        pdf.put(40, code)
        for left, right, cell in zip((320, 397, 431, 517), (395, 429, 515, 549), cells, strict=False):
            pdf.put(left, "(" * cell.endswith(")"))
            pdf.put(right, cell, align="right")
        pdf.line(label, x)
    document = pdf.read()
    assert texts(document) == ["合併綜合損益表", "民國113年及112年1月1日至12月31日"]
    assert tables(document) == [
        [
            "|113年度|113年度|112年度|112年度",
            "會計科目|金額|%|金額|%",
            "營業收入|9,000|100|8,000|100",
            "營業成本|(6,300)|(70)|(6,000)|(75)",
            "營業毛利|2,700|30|2,000|25",
            "營業外收入及支出||||",
            "採用權益法認列之關聯企業及合資損益之份額|90|1|80|1",
            "稅前淨利|2,790|31|2,080|26",
        ]
    ]


def test_years_before_labels_are_no_account_codes(pdf):
    pdf.row("", "Amount")
    for year in range(1980, 2040, 10):
        pdf.put(80, "Series")
        pdf.row(str(year), "1,200")
    assert tables(pdf.read())[0][1].startswith("1980")


def test_white_text_is_read_only_where_something_lies_behind_it(pdf):
    pdf.canvas.rect(40, pdf.height - 84, 520, 14, stroke=0, fill=1)
    pdf.canvas.setFillGray(1)
    pdf.row("", "2024", "2023")
    pdf.row("Old figures", "7,609", "7,411")
    pdf.canvas.setFillGray(0)
    pdf.row("Sales", "9,200", "8,100")
    assert tables(pdf.read()) == [["|2024|2023", "Sales|9,200|8,100"]]


def test_a_boxed_header_heads_the_unruled_rows_under_it(pdf):
    pdf.grid([["Particulars", "Year 2024", "Year 2023"]], (46, 420, 480, 545))
    pdf.y -= 8
    for row in ("ASSETS||", "Current assets||", "Cash|1,200|1,100", "Stock|3,200|3,100"):
        pdf.row(*row.split("|"), edges=(466, 526))
    assert [table[0] for table in tables(pdf.read())] == ["Particulars|Year 2024|Year 2023"]


def test_columns_of_prose_take_no_rows_from_a_full_width_table_beside_them(pdf):
    def prose():
        pdf.y += 14
        for _ in range(4):
            pdf.put(310, PROSE, size=8)
            pdf.line(PROSE, size=8)
        pdf.y += 14

    rows = ["Region|2024|2023", "North|1,200|1,100", "South|3,200|3,100", "Group|4,400|4,200"]
    prose()
    for at, row in enumerate(rows):
        pdf.row(*row.split("|"), edges=(280, 540))
        if at < 3:
            pdf.rule(50, 545)
    prose()
    assert tables(pdf.read()) == [rows]


def test_english_labels_beside_chinese_ones_are_no_column_of_prose(pdf):
    pdf.row("", "2024", "2023")
    for number in range(4):
        pdf.put(290, "按公允值計入損益之")
        pdf.line("Net unrealised gain on financial assets at fair value and")
        pdf.put(299, "財務資產")
        pdf.row("the loss on disposal of plant and of other equipment", f"{number + 1},200", "1,100")
    [table] = tables(pdf.read())
    assert table[0].endswith("|2024|2023")
    assert [row.split("|")[1:] for row in table[1:]] == [
        ["按公允值計入損益之財務資產", f"{number + 1},200", "1,100"] for number in range(4)
    ]


def test_rows_that_go_on_after_a_sentence_keep_the_header_unless_it_names_another_year(pdf):
    for row in ("|2024|2023", "Current tax|1,200|1,100", "Deferred tax|3,200|3,100"):
        pdf.row(*row.split("|"))
    for words in ("the accounts", "the accounts of 2019"):
        pdf.line(
            f"Tax at the standard rate on the profit before tax reconciles to the tax expense in {words} as follows:",
            size=10,
        )
        pdf.row("Profit before tax", "9,200", "8,100")
        pdf.row("Tax at 25%", "2,300", "2,025")
    assert [table[0] for table in tables(pdf.read())] == ["|2024|2023", "|2024|2023", "Profit before tax|9,200|8,100"]


def test_a_heading_in_the_middle_of_the_page_is_no_title(pdf):
    edges = (310, 390, 470, 540)
    pdf.row("", "Wealth", "", "", "", edges=edges)
    pdf.row("", "banking", "Markets", "Other", "Total", edges=edges)
    pdf.row("Income", "11,200", "1,100", "100", "12,400", edges=edges)
    assert tables(pdf.read())[0][0] == "|Wealth banking|Markets|Other|Total"


def test_a_row_of_units_is_part_of_the_header_and_a_numeral_part_of_the_label(pdf):
    for row in ("|2024|2023", "|£000|£000", "||As restated"):
        pdf.row(*row.split("|"))
    for numeral, label in (("I", "Revenue"), ("II", "Other income")):
        pdf.put(75, label)
        pdf.row(numeral, "1,200", "1,100")
    assert tables(pdf.read()) == [
        ["|2024 £000|2023 £000 As restated", "I Revenue|1,200|1,100", "II Other income|1,200|1,100"]
    ]


def test_the_first_line_of_a_wrapped_corner_is_part_of_the_header(pdf):
    pdf.line("Millions, for the Years Ended December")
    pdf.y -= 2
    pdf.row("31,", "2024", "2023")
    pdf.row("Sales", "9,200", "8,100")
    assert tables(pdf.read())[0][0] == "Millions, for the Years Ended December 31,|2024|2023"


def test_a_label_as_long_as_a_paragraph_does_not_cut_its_statement(pdf):
    for row in ("|2024|2023", "Payables|1,200|1,100", "Debt|3,200|3,100"):
        pdf.row(*row.split("|"))
    for number in range(10):
        pdf.line(f"preferred stock of series {number}, none issued and")
    pdf.row("none outstanding", "1,000", "1,000")
    pdf.row("Total", "5,400", "5,200")
    [table] = tables(pdf.read())
    assert (table[0], table[-1]) == ("|2024|2023", "Total|5,400|5,200")


@pytest.mark.parametrize("spills", [False, True])
def test_a_statement_goes_on_past_the_line_that_points_to_its_notes(pdf, spills):
    rows = ["|2024|2023", "Receipts|1,200|1,100", "Payments|3,200|3,100", "Loans|500|400", "Cash|4,900|4,600"]
    for row in rows[:3]:
        pdf.row(*row.split("|"))
    if spills:
        pdf.turn_page()
    pdf.y += 30
    pdf.line("The accompanying notes are an integral part of these statements.")
    pdf.turn_page()
    for row in rows[3:]:
        pdf.row(*row.split("|"))
    document = pdf.read()
    assert tables(document) == [rows]
    assert texts(document) == ["The accompanying notes are an integral part of these statements."]


def test_white_text_on_a_white_fill_is_not_read(pdf):
    pdf.canvas.setFillGray(1)
    pdf.canvas.rect(40, pdf.height - 84, 520, 14, stroke=0, fill=1)
    pdf.row("", "9 months", "9 months")
    pdf.canvas.setFillGray(0)
    pdf.row("", "2024", "2023")
    pdf.row("Sales", "9,200", "8,100")
    assert tables(pdf.read()) == [["|2024|2023", "Sales|9,200|8,100"]]


def test_bullet_points_are_not_read_into_the_table_beside_them(pdf):
    points = (
        "• Sales rose in every region",
        "– Drills led the growth",
        "– Saws were flat",
        "• Costs fell",
        "• Tax rose",
    )
    rows = ("|2024|2023", "Sales|9,200|8,100", "Costs|6,100|6,300", "Tax|700|400", "Profit|2,400|1,400")
    for point, row in zip(points, rows, strict=True):
        pdf.put(50, point)
        pdf.row(*row.split("|"), x=310)
    assert tables(pdf.read()) == [list(rows)]
