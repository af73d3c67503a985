import pytest

from ingest.readers.pdf.forms import without_side_labels
from ingest.readers.pdf.page import Drawing, Rule, Word

FORM = Drawing(across=[Rule(at, 45, 550) for at in (70, 100, 700)], down=[Rule(at, 70, 700) for at in (45, 124, 550)])


@pytest.mark.parametrize(("baseline", "kept"), [(400, False), (120, True)])
def test_a_forms_label_is_left_out_only_where_it_would_fall_inside_its_answer(baseline, kept):
    answer = [Word("本季度泵阀订单保持增长", 130, 540, 120 + 20 * line, 11) for line in range(28)]
    short_row = [Word("时间", 50, 72, 90, 11), Word("十月", 130, 152, 90, 11)]
    label = Word("主要内容", 50, 95, baseline, 11)
    assert without_side_labels([*short_row, *answer, label], FORM) == [*short_row, *answer, *[label] * kept]
