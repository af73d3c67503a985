"""The library says that Halden had 412 showrooms, and that its interest expense was $96 million."""

import pytest

from review.claims import Verdict
from tests.review.verifier.test_check import only


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Halden had 412 showrooms at the end of 2023.", "Halden's showrooms grew 412% in 2023."),
        ("Halden had 412 showrooms at the end of 2023.", "Halden had $412 of showrooms at the end of 2023."),
        ("Halden's interest expense was $96 million in 2023.", "Halden's interest expense was 96% in 2023."),
        ("Halden's interest expense was $96 million in 2023.", "Halden's interest expense rose 96% in 2023."),
    ],
)
def test_the_same_digits_in_another_unit_support_nothing(shelf, true, false):
    assert only(true, shelf).verdict is Verdict.SUPPORTED
    assert only(false, shelf).verdict is not Verdict.SUPPORTED
