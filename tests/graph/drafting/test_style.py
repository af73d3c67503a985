from graph.writing.sentences import printed, subject_of
from graph.writing.tables import compacted
from review.drafts import Exhibit
from review.rendering import cell_text
from tests.graph.charts.test_figures import DOLLARS, YUAN, row


def test_a_name_that_is_already_possessive_stays_as_it_is():
    assert subject_of(row("revenue", DOLLARS, 5, company="Marlowe's")[0], "en") == "Marlowe's revenue"


def test_a_chinese_table_has_one_scale():
    lines = {"营业收入": 955_259_632, "净利润": -15_418_231}
    rows = tuple((name, printed(row(name, YUAN, value)[0], "zh")) for name, value in lines.items())
    table = compacted(Exhibit(title="", header=("", "2021年"), rows=rows), "zh", in_note=True)
    assert table.header[0] == "万元"
    assert [list(map(cell_text, one)) for one in table.rows] == [["营业收入", "95,525.96"], ["净利润", "-1,541.82"]]
