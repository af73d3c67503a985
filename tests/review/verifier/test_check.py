import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finance.periods import Part
from ingest.extract import interpret
from ingest.readers.markdown import parse_markdown
from review.claims import Verdict
from review.verifier import Function, check, check_cells
from tests.review.verifier.conftest import HALDEN, MORROW, MORROW_REPORT, QINGLAN, add, filing


def verdicts(text, shelf):
    return [assertion.claim.verdict for assertion in check(text, shelf)]


def only(text, shelf):
    (assertion,) = check(text, shelf)
    return assertion.claim


@pytest.mark.parametrize(
    "text",
    [
        "Halden's 2023 net sales came in at $8.4bn, up 10.1% y/y.",
        "Net sales at Halden climbed from $7.65bn in 2022 to $8.42bn in 2023, a 10% increase.",
        "HLDN earned $1,077m in FY23, or $4.31 per diluted share.",
        "At 39.1%, Halden's 2023 gross margin was about 2 points below 2022.",
        "Halden's operating margin widened 60bp in 2023, from 16.9% to 17.5%.",
        "Halden spent $612m on R&D in 2023, or 7.3% of revenue, against $655m a year earlier.",
        "Power Tools contributed $5.3bn of Halden's $8.4bn net sales in 2023.",
        "Fasteners made up 37% of Halden's 2023 net sales, at $3.11bn.",
        "Halden's revenue compounded at 9.6% a year from 2021 to 2023.",
        "Halden's net income was $807m, $945m and $1,077m in 2021, 2022 and 2023, respectively.",
        "Halden's revenue grew from $7,010 million in FY2021 to $8,420 million in FY2023 (year ended 31 December "
        "2023), up 20.1%, a CAGR of 9.6%.",
        "Halden's 2023 revenue was more than $8bn.",
        "Halden's operating margin improved in 2023.",
        "Halden added $770m of revenue in 2023.",
        "Halden's 2023 revenue was about four times Morrow's.",
        "Halden's 2023 gross profit of $3.29bn gave a 39.1% gross margin.",
        "青岚药业2024年前三季度销售费用率24.0%，较上年同期的22.9%上升1.1个百分点。",
        "青岚药业2024年前三季度增收不增利：营收+16.9%，净利润-2.9%。",
        "青岚药业2024年前三季度营收从上年同期的54.5亿元增至63.7亿元。",
        "Morrow narrowed its net loss to $58m in 2023 from $105m in 2022.",
        "Morrow lost $58m in 2023 on revenue of $2.26bn.",
        "Halden's 2023 revenue of $8.4bn exceeded Morrow's $2.3bn.",
        "青岚药业2024年前三季度实现营收63.7亿元，同比+16.9%；净利润9.9亿元，同比下降2.9%。",
        "青岚药业24Q3单季营收23.5亿元，同比增长近三成。",
        "Halden's operating income ramped 13.8% to $1,474m in 2023.",
        "Halden's operating income rose $179m, or 13.8%, to $1,474m in 2023.",
        "Halden's 2023 operating income of $1,474m equates to a 17.5% margin.",
        "Halden's net sales increased 10.1% from $7.65bn in 2022 to $8.42bn in 2023.",
        "Halden's net income was $1,077m in 2023, 14% up on 2022.",
        "Halden's 2023 R&D was off 6.6% at $612m, despite a 10% sales increase.",
        "Fasteners generated $3.11bn, or 37%, of Halden's 2023 net sales.",
        "Halden's 2023 net sales were $8.42bn, a 10% gain.",
        "Halden's cost of sales rose faster than revenue in 2023, climbing 13.7% to $5.13bn.",
        "Halden paid $96m of interest expense on 2023 revenue of $8.42bn.",
        "Halden's 2023 diluted EPS came to 431 US cents.",
        "青岚药业2024年前三季度净利润由10.2亿元回落至9.9亿元。",
        "青岚药业2024年前三季度销售费用15.3亿元，相当于营业收入的24.0%。",
        "Halden's 2023 net sales of $8.42bn were 10% above 2022's $7.65bn.",
        "Halden's 2023 R&D was $612m, well down on 2022's $655m.",
        "Halden's net sales climbed in 2023, by 10.1%, to $8.42bn.",
        "Halden's R&D eased in 2023, to $612m against $655m in 2022.",
        "Morrow's 2022 operating loss of $91m was double 2023's $46m.",
        "Halden spent 7.3% of 2023 revenue on R&D.",
        "Halden's 2023 gross profit less R&D came to $2,678m.",
        "Halden's 2023 net income of $1,077m was 14% up on 2022's $945m.",
        "Halden's operating income rose to $1,474m in 2023, taking the margin to 17.5%.",
        "Halden made 37% of its 2023 sales in Fasteners.",
        "Halden's 2023 cost of sales of $5.13bn left gross profit at $3.29bn.",
        "Morrow lost $46m at the operating level in 2023.",
        "Halden's R&D-to-sales ratio was 7.3% in 2023.",
        "Halden's Power Tools and Fasteners sales together came to $8.42bn in 2023.",
        "Halden's 2023 gross profit of $3.29bn comfortably funded $612m of R&D.",
        "Halden's 2023 SG&A was twice its R&D.",
        "青岚药业2024年前三季度销售费用15.3亿元，约为管理费用的4.0倍。",
        "Halden's R&D was 7.3% of revenue in 2023, down 1.3 points.",
        "Halden's R&D of $612m consumed 19% of its 2023 gross profit.",
        "Halden's operating margin was 17.5% in 2023, half a point higher than a year earlier.",
        "Morrow's 2023 operating loss of $46m was more than half 2022's $91m.",
        "Halden's 2023 revenue beat the prior year by $770m.",
        "Halden's revenue growth accelerated to 10.1% in 2023.",
        "Halden's revenue grew 10.1% in 2023 after 9.1% in 2022.",
        "Halden's 2023 R&D ($612m) and SG&A ($1,204m) together came to $1,816m.",
        "Halden's 2023 R&D of $612m represented a 19% slice of gross profit.",
        "青岚药业2024年前三季度营收增长16.9%，但净利率由18.7%降至15.5%。",
        "Halden's 2023 net sales were $8.42bn, compared to 2022 net sales of $7.65bn.",
        "Halden's R&D of $612m in 2023 decreased by $43m, or 7%, compared to $655m in 2022.",
        "Halden's Fasteners sales were $3.11bn in 2023, against sales of $3.23bn in 2022.",
        "Halden's net sales rose to $8.42bn from $7.65bn in 2023.",
        "Halden's net income rose by $132m, or $0.59 per diluted share, in 2023.",
        "Halden's 2023 R&D of $612m took up 19% of its gross profit.",
        "青岚药业2024年前三季度狠砸15.3亿元销售费用，比上年同期多22.4%。",
    ],
)
def test_a_true_sentence_is_supported_with_its_evidence(text, shelf):
    claim = only(text, shelf)
    assert claim.verdict is Verdict.SUPPORTED, claim.reason
    assert claim.evidence and claim.confidence > 0.5


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Halden got, through fasteners, $8.42bn of revenue in 2023.", "$3,110 million"),
        ("Halden's 2023 net sales were $8.2bn.", "$8,420 million"),
        ("Halden's 2023 net sales were $8.42m.", "$8,420 million"),
        ("Halden's 2023 net sales were £8.42bn.", "$8,420 million"),
        ("Halden's 2022 net sales were $8.42bn.", "$7,650 million"),
        ("Halden's 2023 gross profit was $1,474m.", "$3,290 million"),
        ("Morrow's 2023 revenue was $8.42bn.", "$2,260 million"),
        ("Halden's net sales fell 10.1% in 2023 to $8.42bn.", "10.1%"),
        ("Halden's net sales doubled in 2023.", "10.1%"),
        ("Halden's gross margin improved in 2023.", "-2.0 percentage points"),
        ("Halden's R&D went up to $612m in 2023.", "-$43 million"),
        ("Halden's R&D lurched to $621m in 2023.", "$612 million"),
        ("Halden's R&D rose to $612m in 2023.", "-$43 million"),
        ("Morrow made an operating profit of $46m in 2023.", "-$46 million"),
        ("Morrow's net loss widened to $58m in 2023.", "$47 million"),
        ("Halden's Fasteners revenue was $5.3bn in 2023.", "$3,110 million"),
        ("Halden's operating income cratered 13.8% to $1,474m in 2023.", "13.8%"),
        ("Halden's operating income rose $179m, or 16.8%, in 2023.", "13.8%"),
        ("青岚药业2024年第三季度净利润9.9亿元。", "3.60亿元"),
        ("Halden's 2023 net sales of $8.42bn were 10% below 2022's $7.65bn.", "10.1%"),
        ("Halden booked a $301m tax benefit in 2023.", "$301 million"),
        ("青岚药业2024年前三季度净利润比上年同期多2.9%。", "-2.9%"),
    ],
)
def test_a_false_sentence_is_contradicted_with_the_right_value(text, right, shelf):
    claim = only(text, shelf)
    assert claim.verdict is Verdict.CONTRADICTED, claim.reason
    assert right in claim.reason


@pytest.mark.parametrize(
    "text",
    [
        "Halden's 2019 net sales were $8.42bn.",
        "Halden's Robotics revenue was $8.42bn in 2023.",
        "Halden's drone revenue was $8.42bn in 2023.",
        "In Narnia, Halden's 2023 revenue was $8.42bn.",
        "Zenith Holdings had 2023 revenue of $8.42bn.",
        "Halden's 2023 revenue was not $8.42bn.",
        "Halden's 2023 revenue was higher than hoped.",
        "Halden had unbilled revenue of $8.42bn in 2023.",
        "Excluding acquisitions, Halden's revenue rose 6% in 2023.",
        "Halden's 2023 revenue was €7.8bn.",
        "We expect Halden's 2023 revenue to be $8.42bn.",
        "Halden's 2023 revenue was $8.42bn and its backlog was $3bn.",
        "Halden's 2023 revenue was $8.42bn, so investors should buy the stock.",
        "Halden's R&D zigzagged 6.6% in 2023.",
        "Halden's revenue shortfall was $200m in 2023.",
        "Halden's Fasteners sales were little changed in 2023.",
        "青岚药业2024年前三季度疫苗收入63.7亿元。",
        "Markets revenue at Halden was $8.42bn in 2023.",
        "Halden's Interest Rate Products arm earned $50m in 2023.",
        "Halden's cost of fasteners of $2bn was 24% of 2023 revenue.",
        "Halden booked $8.42bn of 2023 revenue abroad.",
        "Halden made $8.42bn of revenue a month in 2023.",
        "Halden's 2023 net income was $1,077m GAAP, and $1,150m non-GAAP.",
        "Halden's R&D rose.",
        "Halden's 2023 gross margin of 39.1% was above the 30% target, and above the 35% consensus.",
        "Halden's 2023 revenue was $8.42bn, and it trades at 12x earnings.",
        "Halden's revenue CAGR through 2023 was 9.6%.",
        "Halden's 2023 R&D, drones and SG&A came to $612m.",
    ],
)
def test_what_the_library_cannot_decide_is_unverified(text, shelf):
    claim = only(text, shelf)
    assert claim.verdict is Verdict.UNVERIFIED, claim.reason


@pytest.mark.parametrize(
    "text",
    [
        "Halden's net sales held at $8.4bn in 2023.",
        "Halden's 2023 SG&A was 2.6x R&D.",
        "From 2021 to 2023, Halden's net sales rose from $7.65bn to $8.42bn.",
        "Halden's 2023 revenue of $8.42bn was in line with 2022.",
        "青岚药业2024年前三季度净利润9.9亿元，好于上年。",
        "Halden's 2023 gross margin was $3.92bn.",
        "Halden's revenue grew faster than its cost of sales in 2023.",
        "Halden's 2023 revenue of $8.42bn was below Morrow's.",
        "Halden's R&D expense increased in 2023, to $612m.",
        "Halden increased its R&D during 2023, finishing the year at $612m.",
        "青岚药业2024年前三季度营收63.7亿元，较上年有所下滑。",
        "Halden's 2023 revenue of $8.4bn exceeded Morrow's $7.65bn.",
        "Halden's drone revenue was $5.31bn in 2023.",
        "Halden's net sales were $8.4bn the year before 2023.",
        "Halden received $96m of interest in 2023.",
        "Halden paid $301m of income taxes in 2023.",
        "青岚药业2024年前三季度增收又增利，营收63.7亿元。",
    ],
)
def test_the_right_number_under_words_that_say_something_else_is_not_supported(text, shelf):
    assert set(verdicts(text, shelf)) != {Verdict.SUPPORTED}


def test_a_statement_without_figures_needs_a_passage_that_says_the_same(shelf):
    assert only("Halden's demand for cordless tools was strong in Europe.", shelf).verdict is Verdict.SUPPORTED
    assert only("Halden's demand for cordless tools was strong in Asia.", shelf).verdict is Verdict.UNVERIFIED
    assert only("Halden did renew its contract with its largest distributor.", shelf).verdict is Verdict.UNVERIFIED


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Halden sued Morrow over late deliveries in Ohio.", "supported"),
        ("Morrow sued Halden over late deliveries in Ohio.", "unverified"),
        ("Halden was sued by Morrow over late deliveries in Ohio.", "unverified"),
        ("Higher steel prices caused longer supplier delays at Halden.", "supported"),
        ("In 2021, higher steel prices caused longer supplier delays at Halden.", "unverified"),
        ("Longer supplier delays caused higher steel prices at Halden.", "unverified"),
        ("Halden may close its foundry in Tarn next spring.", "supported"),
        ("Halden will close its foundry in Tarn next spring.", "unverified"),
        ("Halden opened a warehouse near Lyon harbour.", "supported"),
    ],
)
def test_a_sources_words_in_another_order_or_without_their_limits_support_nothing(text, verdict, library):
    words = (
        "We sued Morrow over late deliveries in Ohio. Higher steel prices caused longer supplier delays at Halden. "
        "We may close our foundry in Tarn next spring. We opened a warehouse near Lyon harbour, which serves the south."
    )
    add(library, "letter.md", words, filing(HALDEN, 2023))
    assert verdicts(text, library.shelf()) == [verdict]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Halden's 2023 gross margin was higher than Morrow's.", "supported"),
        ("Morrow's 2023 gross margin was higher than Halden's.", "contradicted"),
        ("In 2023 Morrow had lower revenue than Halden.", "supported"),
        ("Halden's 2023 SG&A exceeded its R&D.", "supported"),
        ("Halden's 2023 Fasteners revenue was larger than Power Tools revenue.", "contradicted"),
        ("Halden's cost of sales grew faster than its revenue in 2023.", "supported"),
        ("Halden's 2023 revenue was higher than Zenith Corporation's.", "unverified"),
        ("Halden's 2023 revenue was higher than its gross margin.", "unverified"),
        ("青岚药业2024年前三季度销售费用高于管理费用。", "supported"),
        ("青岚药业2024年前三季度销售费用低于管理费用。", "contradicted"),
    ],
)
def test_a_comparison_without_numbers_is_decided_by_the_figures_of_both_sides(text, verdict, shelf):
    claim = only(text, shelf)
    assert claim.verdict == verdict, claim.reason
    assert verdict == "unverified" or len({stored.id for one in claim.figures for stored in one.facts}) >= 2


def test_a_quarters_change_that_names_no_base_may_be_on_the_quarter_before(library):
    table = (
        "## Consolidated Statements of Income\n\n($ in millions)\n\n| | {} | {} |\n|---|---|---|\n| Revenue | {} | {} |"
    )
    for part, now, before in ((Part.Q1, 700, 600), (Part.Q2, 665, 620)):
        text = table.format(f"{part} 2024", f"{part} 2023", now, before)
        add(library, f"morrow-{part}.md", text, filing(MORROW, 2024, part))
    shelf = library.shelf()
    assert verdicts("Morrow's revenue fell 5% q/q in Q2 2024.", shelf) == [Verdict.SUPPORTED]
    assert verdicts("Morrow's revenue fell 5% in Q2 2024.", shelf) == [Verdict.UNVERIFIED]
    assert verdicts("Morrow's revenue fell 9% in Q2 2024.", shelf) == [Verdict.CONTRADICTED]
    assert verdicts("Morrow's revenue fell in Q2 2024.", shelf) == [Verdict.UNVERIFIED]


def test_a_cell_that_may_rest_on_its_authors_own_share_count_is_not_called_wrong(shelf):
    table = "($ in millions, except per share)\n\n| | 2023 |\n|---|---|\n| Revenue | 8,240 |\n| Diluted EPS | 3.32 |"
    note = interpret(parse_markdown(table), filing(HALDEN, 2023), shelf.vocabulary)
    (company,) = shelf.companies.find("Halden")[0].candidates
    revenue, eps = (one.claim for one in check_cells(note.facts, shelf, company, "en"))
    assert (revenue.verdict, eps.verdict) == (Verdict.CONTRADICTED, Verdict.UNVERIFIED)
    assert "share count" in eps.reason and "$4.31" in eps.reason


def test_a_value_that_another_statement_prints_for_the_line_is_not_called_wrong(library):
    statements = (
        "## Consolidated Statements of Cash Flows\n\n($ in millions)\n\n| | 2024 | 2023 |\n|---|---|---|\n"
        "| Net income | 50 | 40 |\n| Net cash provided by operating activities | 90 | 80 |\n"
        "| Repurchases of common stock | (221) | (100) |\n| Share buyback/cancellations | (432) | (300) |"
    )
    add(library, "morrow-2024.md", statements, filing(MORROW, 2024))
    said = "Morrow spent ${}m on buybacks in 2024."
    assert Verdict.CONTRADICTED not in verdicts(f"{said.format(221)} {said.format(432)}", library.shelf())
    assert verdicts(said.format(532), library.shelf()) != [Verdict.SUPPORTED]


def test_a_line_of_the_companys_statements_is_read_whole(library):
    statements = (
        "## Consolidated Statements of Income\n\n($ in millions)\n\n| | 2024 | 2023 |\n|---|---|---|\n"
        "| Revenue | 900 | 800 |\n| Cost of revenue | 600 | 550 |\n"
        "| Income from continuing operations before income taxes | 90 | 80 |\n| Income taxes | 20 | 18 |\n"
        "| Net income | 70 | 62 |"
    )
    add(library, "morrow-2024.md", statements, filing(MORROW, 2024))
    said = "Morrow's 2024 income from continuing operations before income taxes was ${}m. "
    assert verdicts(said.format(90) + said.format(20), library.shelf()) == [Verdict.SUPPORTED, Verdict.CONTRADICTED]


def test_a_balance_is_told_from_a_flow_of_its_name_and_from_the_years_opening(library):
    statements = (
        "## Consolidated Balance Sheets\n\n($ in millions)\n\n| | December 31, 2024 | December 31, 2023 |\n"
        "|---|---|---|\n| Inventories | 310 | 270 |\n| Deferred income taxes | 433 | 410 |\n"
        "| Total assets | 743 | 680 |\n\n"
        "## Consolidated Statements of Cash Flows\n\n($ in millions)\n\n| | 2024 | 2023 |\n|---|---|---|\n"
        "| Net income | 50 | 40 |\n| Deferred income taxes | (23) | 8 |\n"
        "| Net cash provided by operating activities | 27 | 48 |"
    )
    add(library, "morrow-2024.md", statements, filing(MORROW, 2024))
    shelf = library.shelf()
    claim = only("Morrow's deferred income taxes were $433m at the end of 2024.", shelf)
    assert claim.verdict is Verdict.SUPPORTED, claim.reason
    entered = "Morrow entered 2024 with inventories of ${}m. "
    assert verdicts(entered.format(270) + entered.format(310), shelf) == ["supported", "contradicted"]


def test_a_negative_tax_charge_is_a_benefit(library):
    table = MORROW_REPORT.replace("2023 | 2022", "2025 | 2024").replace("| 12 | 14 |", "| (12) | 14 |")
    add(library, "morrow-2025.md", table, filing(MORROW, 2025))
    text = "Morrow had an income tax benefit of $12m in 2025. Morrow's 2025 tax expense was $12m."
    assert verdicts(text, library.shelf()) == [Verdict.SUPPORTED, Verdict.CONTRADICTED]


def test_a_name_in_two_breakdowns_may_be_either_but_not_neither(library):
    table = (
        "## 营业收入构成\n\n单位：元\n\n| 项目 | 2024年 | 2023年 |\n|---|---|---|\n| 分行业 | | |\n"
        "| 染料 | 1,320,000,000 | 1,200,000,000 |\n| 分产品 | | |\n| 染料 | 960,000,000 | 800,000,000 |"
    )
    add(library, "青岚药业2024.md", table, filing(QINGLAN, 2024, currency="CNY"))
    said = "青岚药业2024年染料收入同比增长{}%。"
    either = verdicts(said.format(10) + said.format(20), library.shelf())
    assert Verdict.SUPPORTED in either and Verdict.CONTRADICTED not in either
    assert verdicts(said.format(15), library.shelf()) != [Verdict.SUPPORTED]


def test_a_balance_may_be_set_against_the_years_opening_and_dated_mid_year(library):
    table = (
        "## Consolidated Balance Sheets\n\n($ in millions)\n\n| | June 30, 2024 | December 31, 2023 |\n|---|---|---|\n"
        "| Inventories | 310 | 270 |\n| Total assets | 2,900 | 2,700 |"
    )
    add(library, "morrow-h1.md", table, filing(MORROW, 2024, Part.H1))
    for text in (
        "were $310m at mid-2024",
        "were $310m at June 30, 2024, against $270m at the start of the year",
    ):
        assert verdicts(f"Morrow's inventories {text}.", library.shelf()) == [Verdict.SUPPORTED], text


def test_two_growth_rates_and_two_companies_are_compared(shelf):
    assert only("Halden's revenue grew faster than its cost of sales in 2023.", shelf).verdict is Verdict.CONTRADICTED
    assert only("Halden's cost of sales grew faster than its revenue in 2023.", shelf).verdict is Verdict.SUPPORTED
    assert only("Halden's 2023 revenue was twice Morrow's.", shelf).verdict is Verdict.CONTRADICTED


def test_a_number_that_only_a_sentence_gives_must_be_said_of_the_same_thing(shelf):
    claim = only("Halden had 412 showrooms at the end of 2023.", shelf)
    assert claim.verdict is Verdict.SUPPORTED and "showrooms" in claim.evidence[0].quote
    for text in ("412 factories at the end of 2023", "412 showrooms at the end of 2022", "421 showrooms in 2023"):
        assert only(f"Halden had {text}.", shelf).verdict is not Verdict.SUPPORTED, text


def test_a_company_that_is_not_stored_takes_over_from_the_one_before(shelf):
    text = "Halden's 2023 revenue was $8.42bn. Zenith Holdings had revenue of $3bn. Its net income was $1,077m."
    assert verdicts(text, shelf) == [Verdict.SUPPORTED, Verdict.UNVERIFIED, Verdict.UNVERIFIED]
    text = "Halden's 2023 revenue was $8.42bn. Power Tools had revenue of $5.31bn. Net income was $1,077m."
    assert verdicts(text, shelf) == [Verdict.SUPPORTED] * 3


def test_a_note_is_split_by_function_with_lines_and_carries_company_and_period(shelf):
    note = (
        "Halden had 2023 revenue of $8.42bn.\n"
        "Operating income was $1.6bn.\n\n"
        "- Cordless demand keeps pulling customers towards premium ranges\n"
        "- The main risk is a slump in European construction\n"
        "- We believe the shares deserve a premium multiple"
    )
    found = check(note, shelf)
    assert [(one.role, one.place.lines[0]) for one in found] == [
        (Function.DATA, 1),
        (Function.DATA, 2),
        (Function.ARGUMENT, 4),
        (Function.RISK, 5),
        (Function.CONCLUSION, 6),
    ]
    assert [one.claim.verdict for one in found[:2]] == [Verdict.SUPPORTED, Verdict.CONTRADICTED]
    assert found[1].claim.evidence[0].place.lines == (18, 18)


def test_company_and_period_follow_the_headings_and_a_disclaimer_is_skipped(shelf):
    note = (
        "# Halden in 2022\n\nRevenue was $7.65bn.\n\n"
        "# Morrow in 2023\n\nRevenue was $2.26bn.\n\n"
        "This report is for information only and does not constitute an offer or a solicitation to buy or sell any "
        "security, and past performance is no guarantee of future results.\n\n"
        "## Profit\n\nGross profit was $210m."
    )
    found = [(one.place.lines[0], one.claim.verdict, one.claim.figures[0]) for one in check(note, shelf)]
    assert [(line, verdict, figure.company, figure.period.fiscal_year) for line, verdict, figure in found] == [
        (3, "supported", "Halden", 2022),
        (7, "supported", "Morrow", 2023),
        (13, "contradicted", "Morrow", 2023),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Fasteners sales at Halden fell 3.7% in 2023 on higher prices.",
        "Halden's revenue swelled over 2023 to $8.42bn following the Tollan deal.",
        "Strong demand pushed Halden's 2023 net sales up 10.1% to $8.42bn.",
        "Halden's 2023 revenue hit a record $8.42bn, in line with expectations.",
    ],
)
def test_a_remark_beside_a_right_figure_needs_a_sentence_that_entails_it(text, shelf):
    claim = only(text, shelf)
    assert claim.verdict is Verdict.UNVERIFIED
    assert "No passage bears out" in claim.reason and "Confirmed" in claim.reason


def test_a_quarter_set_against_a_year_is_not_the_years_growth(library):
    table = "## Income Statement\n\n($ in millions)\n\n| | Q1 2024 | Q1 2023 |\n|---|---|---|\n| Revenue | 590 | 560 |"
    add(library, "morrow-q1.md", table, filing(MORROW, 2024, Part.Q1))
    assert verdicts("Morrow's revenue fell 73.9% in 2024.", library.shelf()) == [Verdict.UNVERIFIED]


def test_an_earlier_level_is_of_the_year_that_follows_it(shelf):
    said = "R&D at Halden shrank to under $620 million in 2023 from ${} million in 2022. "
    assert verdicts(said.format(655), shelf) == [Verdict.SUPPORTED]
    assert verdicts(said.format(580), shelf) != [Verdict.SUPPORTED]


def test_a_credit_has_either_sign_and_neither_a_dash_nor_money_against_a_count_refutes(library):
    table = (
        "## Other items\n\n($ in millions)\n\n| | 2024 | 2023 |\n|---|---|---|\n"
        "| Tax credit | (6) | (4) |\n| Restructuring charges | - | 9 |\n| Off-hire days | 512 | 527 |"
    )
    add(library, "morrow-2024.md", table, filing(MORROW, 2024))
    shelf = library.shelf()
    assert verdicts("Morrow had a tax credit of $6m in 2024.", shelf) == [Verdict.SUPPORTED]
    assert verdicts("Morrow's restructuring charges were $7m in 2024.", shelf) == [Verdict.UNVERIFIED]
    assert verdicts("Morrow had 512 off-hire days in 2024.", shelf) == [Verdict.UNVERIFIED]


PARTS = {
    "company": ("Halden", ["Morrow", "Zenith Holdings"]),
    "metric": ("operating income", ["net income", "gross profit", "operating margin", "Fasteners operating income"]),
    "verb": ("rose", ["fell", "slipped", "declined"]),
    "rate": ("13.8%", ["14.8%", "1.38%", "13.8 points", "$13.8m"]),
    "sign": ("$", ["€", "£", "HK$", "-$"]),
    "digits": ("1,474", ["1,447", "1,475", "147.4", "1,295"]),
    "scale": ("million", ["billion", "thousand"]),
    "period": ("2023", ["2022", "2024", "Q4 2023", "the first half of 2023"]),
}
WORDINGS = (
    "{company}'s {metric} {verb} {rate} to {sign}{digits} {scale} in {period}.",
    "In {period}, {metric} at {company} {verb} by {rate}, reaching {sign}{digits} {scale}.",
    "{company} reported {metric} of {sign}{digits} {scale} for {period}, which {verb} {rate} y/y.",
)


def altered(seed):
    """A true sentence, and the same with one part changed."""
    chance = random.Random(seed)
    wording, true = chance.choice(WORDINGS), {name: right for name, (right, _) in PARTS.items()}
    name = chance.choice(sorted(PARTS))
    return wording.format(**true), wording.format(**true | {name: chance.choice(PARTS[name][1])})


@pytest.mark.parametrize("seed", range(60))
def test_change_any_one_part_of_a_true_claim_and_it_is_no_longer_supported(seed, shelf):
    true, false = altered(seed)
    assert verdicts(true, shelf) == [Verdict.SUPPORTED]
    assert verdicts(false, shelf) != [Verdict.SUPPORTED], false


WORDS = [
    *[
        "Halden",
        "Morrow",
        "青岚药业",
        "revenue",
        "margin",
        "净利润",
        "loss",
        "rose",
        "from",
        "to",
        "of",
        "than",
        "and",
        "/",
        ",",
        "(",
        ")",
        "5%",
        "$8bn",
        "4-6%",
        "2023",
        "Q3",
    ],
    ". ",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from([*WORDS, "doubled", "占", "同比", "FY21-FY23", "TTM", "cash", "“"]), max_size=14))
def test_no_jumble_of_words_crashes_it_and_every_verdict_has_a_reason(shelf, words):
    assert all(assertion.claim.reason for assertion in check(" ".join(words), shelf))
