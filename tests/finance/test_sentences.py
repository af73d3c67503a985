import pytest

from finance.sentences import sentence_spans


@pytest.mark.parametrize(
    "sentences",
    [
        ["Acme Inc. sold $1.5 billion in the U.S. Midwest.", "It grew."],
        ["He said “we did well.”", "2023 was\nwrapped here."],
        ["收入增长11.4%。", "央行提出“保持稳定。”", "利润下降"],
    ],
)
def test_only_the_end_of_a_sentence_ends_one(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == sentences


def test_each_bullet_stands_alone_without_its_mark():
    text = "We expect: • a lower tax rate • more cash"
    assert [text[start:end] for start, end in sentence_spans(text)] == ["We expect:", "a lower tax rate", "more cash"]
