import numpy as np
import pytest

from language.descriptions import Description
from language.matcher import match_odds
from language.recall import FEATURES, Option
from query import Query


def best(words, *rows):
    """Recall's own features are left blank, so only the comparison of words decides."""
    lines = [Description(names, near=heading, after="| Segment information | $") for heading, names in rows]
    options = [Option(Query(row=at), line, np.zeros(len(FEATURES), np.float32)) for at, line in enumerate(lines, 1)]
    return int(match_odds(words, words, "", options).argmax())


@pytest.mark.parametrize(
    ("words", "wrong", "right"),
    [
        ("marine segment assets", ("Segment liabilities", "Marine"), ("Segment assets", "Marine")),
        ("marine segment assets", ("Segment assets", "Radar"), ("Segment assets", "Marine")),
        ("dividends paid", ("", "Dividends paid to non-controlling interests"), ("", "Dividends paid")),
        ("水泵销售量", ("", "水泵 | 库存量"), ("", "水泵 | 销售量")),
    ],
)
def test_one_word_tells_a_row_from_its_sibling(words, wrong, right):
    assert (best(words, wrong, right), best(words, right, wrong)) == (1, 0)
