import pytest

from review.claims import Claim, Verdict
from review.verifier import verify_wording
from tests.review.verifier.test_check import only


@pytest.mark.parametrize(
    "text",
    [
        "Halden's 2023 net sales were $8.42bn, the highest in three years.",
        "Halden's 2023 net income was $1,077m, a second straight year of growth.",
        "Morrow's 2023 net loss was $58m, its second consecutive annual loss.",
        "Halden's Power Tools sales were $5.31bn in 2023, making it the largest segment.",
    ],
)
def test_a_remark_that_the_stored_facts_settle_is_supported(text, shelf):
    assert only(text, shelf).verdict is Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("text", "counter_example"),
    [
        ("Halden spent $612m on R&D in 2023, an all-time high.", "655"),
        ("Morrow's 2023 net loss was $58m, its first ever annual loss.", "105"),
        ("Halden's revenue was $8,420 million in 2023, its first ever loss-making year.", "1,077"),
        ("Halden's R&D hit a record $612m in 2023.", "655"),
        ("Halden's 2023 net sales rose 10.1%, a slower pace than the year before.", "9.1%"),
        ("Halden's Fasteners sales were $3.11bn in 2023, making it the largest segment.", "5,310"),
        ("青岚药业2024年前三季度净利润9.9亿元，创历史新高。", "10.2"),
    ],
)
def test_a_stored_counter_example_contradicts_a_remark_and_is_cited(text, counter_example, shelf):
    claim = only(text, shelf)
    assert claim.verdict is Verdict.CONTRADICTED
    assert counter_example in claim.reason


@pytest.mark.parametrize(
    "text",
    [
        "Halden's 2023 net sales were $8.42bn, an all-time high.",
        "Halden's 2023 net sales were $8.42bn, the highest in five years.",
        "Halden spent $612m on R&D in 2023, the highest in its industry.",
        "Halden spent $612m on R&D in 2023, just short of a record.",
        "Halden's Fasteners sales were $3.11bn in 2023, making it the largest segment in Europe.",
        "Halden's Fasteners sales were $3.11bn in 2023, making it the second-largest segment.",
    ],
)
def test_a_remark_beyond_the_stored_periods_or_with_another_scope_stays_unverified(text, shelf):
    assert only(text, shelf).verdict is Verdict.UNVERIFIED


def test_a_false_remark_in_a_drafted_claim_is_contradicted(shelf):
    plain = only("Halden spent $612m on R&D in 2023.", shelf)
    text = "Halden spent $612m on R&D in 2023, an all-time high."
    claim = Claim(text=text, figures=plain.figures, evidence=plain.evidence)
    assert verify_wording(claim, shelf, "en").verdict is Verdict.CONTRADICTED
