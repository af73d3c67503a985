from ingest.readers.markdown import parse_markdown
from ingest.trailing_labels import with_english_labels

TABLE = """| | 2024 | 2023 | |
|---|---|---|---|
| Pendapatan | 4.200 | 3.900 | Revenue |
| Beban pokok | (2.500) | (2.400) | Cost of sales |
| Laba bruto | 1.700 | 1.500 | Gross profit |
| Beban pajak | (300) | (250) | Income tax |

Catatan.

"""


def first_rows(text):
    tables = (block for block in with_english_labels(parse_markdown(text)).blocks if hasattr(block, "rows"))
    return [[cell.text for cell in table.rows[1].cells] for table in tables]


def test_english_labels_after_the_figures_take_the_place_of_the_local_ones():
    assert first_rows(TABLE * 3) == [["Revenue", "4.200", "3.900"]] * 3


def test_one_table_with_words_in_its_last_column_is_left_as_printed():
    assert first_rows(TABLE) == [["Pendapatan", "4.200", "3.900", "Revenue"]]
