"""Claims about the notes, where signs follow the label and a remark names a line of another table."""

import pytest

from finance.companies import Company
from review.claims import Verdict
from storage.library import Library
from storage.settings import StorageSettings
from tests.review.verifier.conftest import add, filing
from tests.review.verifier.test_check import only

REPORT = """\
## Consolidated Statements of Income

($ in thousands, except per share amounts)

| Years ended December 31 | 2023 | 2022 |
|---|---|---|
| Revenue | 91,450 | 80,120 |
| Cost of revenue | 60,200 | 55,310 |
| Gross profit | 31,250 | 24,810 |
| Net (loss) gain on derivatives | (1,735) | 2,940 |
| Impairment of goodwill | 4,260 | — |
| Restructuring charges | 1,180 | 640 |
| Provision for income taxes | 5,100 | 6,020 |
| Net income | 18,975 | 21,090 |
| Basic earnings per share | 2.47 | 2.76 |
| Diluted earnings per share | 2.31 | 2.58 |

## Consolidated Balance Sheets

($ in thousands)

| December 31 | 2023 | 2022 |
|---|---|---|
| Cash and cash equivalents | 12,640 | 19,300 |
| Inventories | 30,110 | 28,400 |
| Total assets | 142,750 | 131,200 |
| Accounts payable | 21,870 | 20,450 |
| Total liabilities | 88,300 | 85,700 |
| Total equity | 54,450 | 45,500 |

## Consolidated Statements of Cash Flows

($ in thousands)

| Years ended December 31 | 2023 | 2022 |
|---|---|---|
| Net income | 18,975 | 21,090 |
| Loss (gain) on sale of vessels | (3,415) | 520 |
| Net cash provided by (used in) operating activities | (6,840) | 9,150 |
| Investment in newbuilds | (7,720) | (1,300) |

## Finance costs

($ in thousands)

| Years ended December 31 | 2023 | 2022 |
|---|---|---|
| Interest on lease liabilities | 2,310 | 2,050 |
| Interest on bank loans | 515 | 480 |
| Total finance costs | 2,825 | 2,530 |
"""


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    library = Library(StorageSettings(home=tmp_path_factory.mktemp("library")))
    add(library, "orlin-2023.md", REPORT, filing(Company("Orlin Marine Inc.", ("Orlin",)), 2023))
    yield library.shelf()
    library.close()


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("had a net loss on derivatives of $1.74m in 2023", "had a net gain on derivatives of $1.74m in 2023"),
        ("made a $3.42m gain on sale of vessels in 2023", "made a $3.42m loss on sale of vessels in 2023"),
        ("burned $6.84m of cash in operations in 2023", "generated $6.84m of operating cash flow in 2023"),
        ("had net assets of $54.5m at the end of 2023", "had net assets of €54.5m at the end of 2023"),
        ("reported EPS of $2.47 for 2023", "reported diluted EPS of $2.47 for 2023"),
        (
            "ended 2023 with $12.6m of cash, well below its accounts payable",
            "ended 2023 with $12.6m of cash, comfortably above its accounts payable",
        ),
        (
            "had finance costs of $2.83m in 2023, most of it from lease liabilities",
            "had finance costs of $2.83m in 2023, most of it from bank loans",
        ),
        (
            "booked a $4.26m goodwill impairment in 2023, after no such charge in 2022",
            "booked $1.18m of restructuring charges in 2023, after no such charge in 2022",
        ),
    ],
)
def test_a_claim_is_told_from_its_opposite(true, false, shelf):
    assert only(f"Orlin {true}.", shelf).verdict is Verdict.SUPPORTED
    assert only(f"Orlin {false}.", shelf).verdict is Verdict.CONTRADICTED


def test_an_outlay_that_is_printed_in_brackets_is_its_size(shelf):
    (figure,) = only("Orlin's investment in newbuilds was $7.72m in 2023.", shelf).figures
    assert figure.quantity.value == 7_720_000


def test_a_clause_of_no_known_kind_is_not_passed_over(shelf):
    claim = only("Orlin's finance costs were $2.83m in 2023, with lease interest only a sliver of the bill.", shelf)
    assert claim.verdict is Verdict.UNVERIFIED
    assert "only a sliver" in claim.reason
