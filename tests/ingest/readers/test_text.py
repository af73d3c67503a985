import pytest

from finance.errors import BadInput
from finance.facts import Place
from ingest.readers.markdown import parse_text
from tests.pdfs import tables

NOTE = """# Résumé of 2024

Net sales rose to **$2,741 million**, and the “Meridian” line
led the growth.

| | | 2024 | 2023 |
|---|---|---|---|
| | Note | $m | $m |
| Net sales | | $   2,741 | 2,485 |
| Other | | (12) | — |
"""
VTT = """WEBVTT

NOTE draft

00:05.000 --> 00:08.000
<v CFO>Sales were

00:08.000 --> 00:09.000
<i>$716</i> million.

01:02:03.000 --> 01:02:04.000
<v Analyst>R&amp;D?
"""
SRT = """1
00:00:05,000 --> 00:00:08,000
CFO: Sales were

2
00:00:08,000 --> 00:00:09,000
$716 million.

3
01:02:03,000 --> 01:02:04,000
Analyst: R&D?
"""


def spoken(document):
    return [(block.speaker, block.text) for block in document.blocks]


def test_markdown_gives_headings_joined_paragraphs_and_cells_with_their_lines(reading):
    document = reading("note.md", NOTE)
    heading, paragraph, table = document.blocks
    assert (heading.text, heading.heading) == ("Résumé of 2024", True)
    assert paragraph.text == "Net sales rose to $2,741 million, and the “Meridian” line led the growth."
    assert paragraph.place == Place(lines=(3, 4))
    assert tables(document) == [["||2024|2023", "|Note|$m|$m", "Net sales||$ 2,741|2,485", "Other||(12)|—"]]
    assert table.rows[2].cells[2].place.lines == (9, 9)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(reading, encoding, newline):
    assert reading("NOTE.MD", NOTE.replace("\n", newline).encode(encoding)) == reading("note.md", NOTE)


def test_wrapped_chinese_in_gbk_is_joined_without_spaces(reading):
    text = "报告期内，公司实现营业收入三十一亿元，同比增长百分之十四，主要原因是无糖\n茶饮料进入更多便利店。\n"
    assert spoken(reading("a.txt", text.encode("gbk"))) == [(None, text.replace("\n", ""))]


def test_columns_set_out_with_spaces_are_a_table(reading):
    text = """Results were as follows.
                        Year ended June 30,
                          2024        2023
                        ------      ------
Net sales ..........   $ 2,741     $ 2,485
  Services                 476
Net loss                  (12)        (30)

That was all.
"""
    assert tables(reading("a.txt", text)) == [
        [
            "|Year ended June 30,|Year ended June 30,",
            "|2024|2023",
            "Net sales|$ 2,741|$ 2,485",
            "Services|476|",
            "Net loss|(12)|(30)",
        ]
    ]


def test_control_characters_never_reach_the_library(reading):
    assert spoken(reading("a.txt", "\x1b[32mSales rose\x1b[0m sharply in the year.\x00")) == [
        (None, "Sales rose sharply in the year.")
    ]


@pytest.mark.parametrize(
    "label", ["{} -- Chief Financial Officer\n\n", "{} - Chief Financial Officer\n", "{} (Chief Financial Officer): "]
)
def test_each_paragraph_of_a_call_has_its_speaker(reading, label):
    text = (
        f"Earnings Call Transcript\n\nOperator\n\nWelcome.\n\n{label.format('Speaker One')}Sales rose.\n\nCosts fell.\n"
    )
    officer = "Speaker One, Chief Financial Officer"
    assert spoken(reading("call.txt", text))[1:] == [
        ("Operator", "Welcome."),
        (officer, "Sales rose."),
        (officer, "Costs fell."),
    ]


def test_a_chinese_record_of_questions_and_answers_has_speakers(reading):
    text = "电话会纪要\n\n问：毛利率如何？\n答：有所提高。\n问：产能呢？\n答：已经满产。\n"
    assert spoken(reading("a.txt", text))[1:3] == [("问", "毛利率如何？"), ("答", "有所提高。")]


def test_a_release_that_announces_a_call_has_no_speakers(reading):
    sections = ["Results", "Outlook", "Conference Call", "Investor Relations", "Outlook"]
    document = reading("a.txt", "".join(f"{heading}\n\nSomething is said here.\n\n" for heading in sections))
    assert [block.text for block in document.blocks if block.heading] == sections


def test_labels_in_an_ordinary_note_are_not_speakers(reading):
    text = "Risk: tariffs may rise.\n\nView: keep watching.\n\nRisk: chips are scarce.\n\nView: needs review.\n"
    assert {speaker for speaker, _ in spoken(reading("a.txt", text))} == {None}


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.vtt", VTT),
        ("a.srt", SRT),
    ],
    ids=["vtt", "srt"],
)
def test_subtitles_are_joined_into_turns_addressed_by_time(reading, name, text):
    turns = [(block.place.address, block.speaker, block.text) for block in reading(name, text).blocks]
    assert turns == [("00:00:05", "CFO", "Sales were $716 million."), ("01:02:03", "Analyst", "R&D?")]


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.md", b"", "empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.html", b"<!-- nothing -->", "no text"),
        ("a.xyz", b"PK", r"\.xyz cannot be read.*\.pdf"),
        ("notes", b"words", "no extension"),
        ("a.txt", bytes(range(256)) * 9, "not readable as text"),
        ("a.docx", b"not a zip", "damaged"),
        ("a.xlsx", b"not a zip", "damaged"),
        ("a.json", b'{"facts": 1}', "companyfacts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(reading, name, content, cause):
    with pytest.raises(BadInput, match=cause):
        reading(name, content)


def test_a_few_minus_signs_do_not_make_utf_8_look_like_another_encoding(reading):
    rows = "".join(f"| Other income and expense {name} | −{at},208.9 | 62.1 |\n" for at, name in enumerate("abc", 1))
    [table] = tables(reading("a.md", f"| | 2024 | 2023 |\n|---|---|---|\n{rows}"))
    assert table[1] == "Other income and expense a|−1,208.9|62.1"


def test_a_running_title_does_not_break_a_table_in_plain_text():
    title = f"{'':40}Harbor Tools | Annual Report 2024\n"
    rows = [f"{label:20}{now:>8}{then:>8}\n" for label, now, then in [("Sales", 920, 810), ("Costs", 610, 570)]]
    assert tables(parse_text(f"{title}Sales rose.\n" * 4 + title.join(rows))) == [["Sales|920|810", "Costs|610|570"]]


def test_a_page_number_in_plain_text_is_no_row_of_a_table():
    text = f"{'Sales':20}     920     810\n{'':34}16\n\f{'Costs':19}     610     570\n"
    assert tables(parse_text(text)) == [["Sales|920|810", "Costs|610|570"]]


def test_a_statements_title_ends_the_table_above_it():
    document = parse_text(
        "Income statement        64\nBalance sheet           65\n\n"
        "Consolidated Statement of Comprehensive Income\n"
        "                        2024        2023\n"
        "Revenue              2,995.2     1,191.7\n"
        "Net loss         (1,455,979) (2,915,290)\n"
    )
    assert tables(document)[-1] == ["|2024|2023", "Revenue|2,995.2|1,191.7", "Net loss|(1,455,979)|(2,915,290)"]
