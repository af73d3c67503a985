from datetime import date
from decimal import Decimal

import pytest

from finance.companies import Company
from finance.errors import BadInput
from finance.facts import Basis, Scope
from graph.plan import Plan
from graph.planner import plan
from graph.runs import Brief
from query import Gap, Lack, find
from storage.shelf import Access
from tests.query.books import TOVA, file, line, row, segment


def answers(shelf, question, **brief):
    """Each figure that is asked for, or None where there is a gap in its place."""
    planned = plan(Brief(question=question, **brief), shelf)
    found = [*(find(query, shelf, planned.language) for query in planned.queries), *planned.gaps]
    return [
        None if isinstance(one, Gap) else f"{float(round(one.quantity.value, 2)):g} {one.quantity.unit.code}".strip()
        for one in found
    ]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("hldm top line fy22?", "1000 USD"),
        ("Halden revenue", "1250 USD"),
        ("Halden 2023 revenue excluding Europe", "800 USD"),
        ("Halden 2023 growth in revenue excluding Europe", "14.29 %"),
        ("By how many dollars did Halden revenue change in 2023?", "250 USD"),
        ("Halden revenue, fiscal 2023 (ended December 2023)", "1250 USD"),
        ("Halden 2023 net income, the part attributable to Halden", "160 USD"),
        ("In 2023, how many times did Halden's operating cash flow cover its capex?", "2.5 x"),
        ("澜溪泵业2023年营收是营业成本的几倍", "1.33 x"),
        ("What is Halden's 2023 R&D intensity? Divide R&D by cost of sales.", "7.14 %"),
        ("Halden furniture 2023", "14 USD"),
        ("how much did Halden spend on capex in 2023", "120 USD"),
        ("Halden Europe sales growth 2023", "50 %"),
        ("Halden Europe gross margin 2023", "30 %"),
        ("What share of Halden's 2023 revenue came from Asia?", "20 %"),
        ("Halden R&D as a % of sales, 2023", "4 %"),
        ("Halden revenue CAGR 2021-2023", "25 %"),
        ("Halden operating margin change 2023 vs 2022", "5 pp"),
        ("Halden 3yr avg operating margin FY21-FY23", "15 %"),
        ("By how much did Halden's inventories go up between 2022 and 2023?", "40 USD"),
        ("Halden capex for 2022 and 2023 combined", "190 USD"),
        ("Halden net income attributable to shareholders 2023", "160 USD"),
        ("Halden furniture and fixtures 2023", "14 USD"),
        ("Halden average price paid per share 2023", "31.5 USD/share"),
        ("how many trawlers did Halden deliver in 2023", "41"),
        ("Halden 2023 EBITDA less capex", "180 USD"),
        ("Halden 2023 revenue minus 2021 revenue", "450 USD"),
        ("Halden D&A as a % of revenue FY2023", "4 %"),
        ("澜溪泵业23年海外收入多少", "150 CNY"),
        ("澜溪泵业2023年母公司营业收入", "350 CNY"),
        ("澜溪泵业2023年营收同比增长多少", "20 %"),
        ("澜溪泵业2023年毛利率同比提升几个百分点", "5 pp"),
        ("澜溪泵业2023年国外收入占比", "25 %"),
        (
            "Pretend that you are an equity analyst who has only the balance sheet. What is Halden's FY2023 current "
            "ratio? Round your answer to two decimal places.",
            "1.5 x",
        ),
    ],
)
def test_a_question_for_one_number_gets_that_number(shelf, question, answer):
    assert answers(shelf, question) == [answer]
    assert plan(Brief(question=question), shelf).single


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Halden ROA 2023", "9 %"),
        ("Halden ROA 2023 (operating income / total assets)", "11.9 %"),
        ("Halden FCF 2023, cash from ops less capex less R&D", "130 USD"),
        ("Halden inventory days 2023? use 360 x inventory / cost of sales", "82.29 days"),
        (
            "Halden payable days for FY2023, defined as 365 * (average payables between FY2022 and FY2023)"
            " / (FY2023 cost of sales + change in inventories between FY2022 and FY2023).",
            "36.5 days",
        ),
        ("Halden EBITDA margin 2023. Define EBITDA as net income + D&A.", "18.4 %"),
        ("Halden ROA 2023. Define ROA as harbour dues / total assets.", None),
    ],
)
def test_the_askers_definition_wins(shelf, question, answer):
    assert answers(shelf, question) == [answer]


@pytest.mark.parametrize(
    "question",
    [
        "Halden Africa revenue 2023",
        "Halden Radar revenue 2023",
        "Halden revenue 2023, just Radar",
        "Halden adjusted net income 2023",
        "Halden deferred revenue 2023",
        "how many units did Halden sell in Europe in 2023",
        "Halden Q2 2023 revenue",
        "Halden 2023 revenue excluding Brazil",
        "澜溪泵业2023年潜水泵收入",
    ],
)
def test_a_word_that_no_fact_accounts_for_is_never_answered_with_the_nearest_total(shelf, question):
    assert answers(shelf, question) == [None]


def test_a_compound_request_has_all_its_parts(shelf):
    question = "How did Halden's revenue and operating margin develop from 2021 to 2023? Chart it. Why did costs rise?"
    planned = plan(Brief(question=question), shelf)
    assert answers(shelf, question)[:6] == ["800 USD", "1000 USD", "1250 USD", "10 %", "15 %", "20 %"]
    assert {query.metric for query in planned.queries[6:]} <= {"cost_of_revenue"}
    assert planned.chart and not planned.single
    assert len(planned.searches) == 1 and "Halden" in planned.searches[0]
    assert Plan.model_validate_json(planned.model_dump_json()) == planned


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Halden Europe and Asia revenue 2023", ["450 USD", "250 USD"]),
        ("Halden revenue growth in 2022 and 2023", ["25 %", "25 %"]),
        ("Halden operating income over the last three years", ["80 USD", "150 USD", "250 USD"]),
        ("How did Halden's revenue change from 2021 to 2023?", ["800 USD", "1000 USD", "1250 USD"]),
        ("澜溪泵业2022到2023年营业收入如何变化？画图", ["500 CNY", "600 CNY"]),
        ("澜溪泵业2023年营收及同比增速", ["600 CNY", "20 %"]),
    ],
)
def test_a_list_asks_for_each_thing_in_it(shelf, question, expected):
    assert answers(shelf, question) == expected


def test_figures_asked_for_after_a_question_in_words_are_not_dropped(shelf):
    question = "Why did Halden expand in 2023, and what were its R&D and its capex?"
    assert answers(shelf, question) == ["50 USD", "120 USD"]
    assert len(plan(Brief(question=question), shelf).searches) == 1


def test_companies_are_compared_and_an_unknown_one_is_named(shelf):
    question = "Which had the higher operating margin in 2023, Halden or Tova?"
    assert answers(shelf, question) == ["20 %", "25 %"] and plan(Brief(question=question), shelf).ranking
    planned = plan(Brief(question="Compare Halden and Norrland Shipping Inc. on 2023 revenue"), shelf)
    assert len(planned.queries) == 1 and not planned.single
    assert planned.gaps[0].lack is Lack.COMPANY and "Norrland Shipping" in planned.gaps[0].text


def test_an_empty_library_is_a_gap_with_the_next_step(library):
    assert "Add a filing" in plan(Brief(question="Halden revenue"), library.shelf()).gaps[0].text


@pytest.mark.parametrize(
    ("question", "limit"),
    [("Halden revenue " * 900, "12,000 characters"), ("Halden revenue by quarter 1960-2030", "240")],
)
def test_a_request_past_a_limit_is_refused_and_not_cut_short(shelf, question, limit):
    with pytest.raises(BadInput, match=limit):
        plan(Brief(question=question), shelf)


def test_a_name_that_two_companies_share_is_a_question_back(library):
    for name in ("Meridian Bank Inc.", "Meridian Mining Inc."):
        file(library, f"{name}pdf", line("revenue", {2023: len(name)}), company=Company(name, ("Meridian",)))
    choices = plan(Brief(question="Meridian revenue 2023"), library.shelf()).choices
    assert sorted(answers(library.shelf(), choice.question)[0] for choice in choices) == ["18 USD", "20 USD"]


def test_a_named_filing_or_date_limits_what_is_read(shelf):
    assert plan(Brief(question="Halden 2022 revenue per the FY2023 10-K"), shelf).sources == ("halden-2023.pdf",)
    planned = plan(Brief(question="Halden 2022 revenue as known on 1 March 2024"), shelf)
    assert planned.as_of == date(2024, 3, 1) and [query.period.fiscal_year for query in planned.queries] == [2022]


@pytest.mark.parametrize(
    ("follow_up", "answer"),
    [
        ("and 2021?", "800 USD"),
        ("what about Tova?", "400 USD"),
        ("and capex?", "120 USD"),
        ("and in Europe?", "450 USD"),
        ("and the growth?", "25 %"),
        ("and the year before?", "1000 USD"),
        ("那2022年呢？", "1000 USD"),
    ],
)
def test_a_follow_up_keeps_what_it_does_not_change(shelf, follow_up, answer):
    assert answers(shelf, follow_up, earlier=("What was Halden's revenue in 2023?",)) == [answer]


def test_a_follow_up_builds_on_the_follow_ups_before_it(shelf):
    assert answers(shelf, "and 2022?", earlier=("Halden revenue 2023", "and capex?")) == ["70 USD"]


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("add 2021", ["800 USD", "1000 USD", "1250 USD"]),
        ("Please also show operating margin.", ["1000 USD", "1250 USD", "15 %", "20 %"]),
        ("compare with Tova", ["1000 USD", "1250 USD", None, "400 USD"]),
        ("remove 2022", ["1250 USD"]),
        ("补充2021年", ["800 USD", "1000 USD", "1250 USD"]),
    ],
)
def test_a_reviewers_comment_changes_the_plan(shelf, comment, expected):
    assert answers(shelf, "Chart Halden revenue for 2022 and 2023", comments=(comment,)) == expected


def test_what_a_comment_asks_in_vain_is_listed(shelf):
    comments = ("Drop the chart and use first-reported figures. The tone is too gloomy.", "2023 looks wrong to me")
    planned = plan(Brief(question="Chart Halden revenue for 2022 and 2023", comments=comments), shelf)
    assert not planned.chart and {query.basis for query in planned.queries} == {Basis.REPORTED}
    assert planned.unheeded == ("The tone is too gloomy", "2023 looks wrong to me")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What were the finished goods in 2023?", "60"),
        ("What is the percentage change in raw materials from 2022 to 2023?", "100"),
        ("What is the average raw materials?", "30"),
        ("What is the difference between raw materials and finished goods in 2023?", "20"),
        ("What share of total stock was finished goods in 2023?", "60"),
        ("What is the sum of raw materials in 2022 and 2023?", "60"),
    ],
)
def test_a_page_with_no_company_is_answered_from_its_own_rows(library, question, answer):
    rows = {"Raw materials and parts": (20, 40), "Finished goods": (50, 60), "Total stock": (70, 100)}
    file(library, "page.md", *(row(label, {2022: a, 2023: b}) for label, (a, b) in rows.items()), company=None)
    (found,) = answers(library.shelf(Access(names=("page.md",))), question)
    assert Decimal(found.split()[0]) == Decimal(answer)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("haldens revenue 22", "1000 USD"),
        ("瀾溪泵業2023年營業收入", "600 CNY"),
        ("Halden ending inventory 2022", "120 USD"),
        ("澜溪泵业2023年营收同比增加了多少钱", "100 CNY"),
        ("Halden R&D as pct of sales 2023", "4 %"),
        ("Halden's 2022 - 2023 change in operating margin (as a %)", "5 pp"),
        ("Halden free cash flow (FCF) margin 2023", "14.4 %"),
        ("how much bigger was Halden's 2023 revenue than Tova's", "850 USD"),
        ("Halden ROE 2023 on average equity", "20 %"),
        ("Halden ROE 2023 using year-end equity", "17.78 %"),
        ("Halden net margin 2023 on attributable net income", "12.8 %"),
        ("As a credit officer at a lender, find Halden's 2023 capex. Keep two digits after the point.", "120 USD"),
        ("If I gave you only the balance sheet of Halden, what is its 2023 inventory? State it in USD.", "160 USD"),
        ("Halden ROA 2023? Use operating income as the numerator and total assets as the denominator.", "11.9 %"),
        ("Halden 2023 EBITDA less capex? EBITDA is net income plus D&A.", "110 USD"),
        ("Halden 2023 capex to D&A ratio, defined as capex divided by D&A", "2.4 x"),
        ("Halden 2023 operating cash flow margin? It is defined as cash from operations / revenue.", "0.24 x"),
        ("Halden 2023 FCF conversion = FCF / net income (loss), where FCF is cash from operations - D&A", "138.89 %"),
    ],
)
def test_shorthand_preambles_and_definitions_still_give_one_number(shelf, question, answer):
    assert answers(shelf, question) == [answer]
    assert plan(Brief(question=question), shelf).single


@pytest.mark.parametrize(
    "question",
    [
        "Halden revenue from records in 2023",
        "Halden Business segment total revenue 2023",
        "Halden US revenue 2023",
        "Halden 2023 ROA? ROA is defined as net income / tonnage.",
    ],
)
def test_a_name_that_looks_like_filler_or_a_definition_that_cannot_be_met_gives_no_number(shelf, question):
    assert not any(answers(shelf, question))


def test_a_condition_that_cannot_be_met_gives_no_number_or_is_named(shelf):
    planned = plan(Brief(question="Halden 2023 revenue, if we exclude Europe, Asia and one-off items"), shelf)
    assert not planned.queries or "Europe, Asia" in " ".join(planned.unused)


def test_a_remark_on_how_to_answer_is_dropped_but_a_second_request_is_not(shelf):
    planned = plan(Brief(question="What was Halden's 2023 revenue? Give me the main risks."), shelf)
    assert len(planned.queries) == len(planned.searches) == 1


def test_a_segment_goes_by_its_initials(library):
    names = {"Rotary and Mission Systems": 70, "Aeronautics": 20, "Aerostats": 10}
    file(library, "2023.pdf", line("revenue", {2023: 100}), *(segment(name, {2023: names[name]}) for name in names))
    shelf = library.shelf()
    assert answers(shelf, "Halden RMS revenue 2023") == ["70 USD"]
    assert answers(shelf, "Halden aero revenue 2023") == [None]


def test_a_total_that_the_statement_leaves_out_is_the_sum_of_its_lines(library):
    costs = [
        line("cost_of_revenue", {2023: cost}, f"Cost of {name}", segment=name, scope=Scope.SEGMENT)
        for name, cost in (("products", 30), ("services", 12))
    ]
    file(library, "halden.pdf", *costs)
    file(
        library, "tova.pdf", line("net_interest_income", {2023: 8}), line("noninterest_income", {2023: 3}), company=TOVA
    )
    assert answers(library.shelf(), "Halden COGS 2023") == ["42 USD"]
    assert answers(library.shelf(), "Tova revenue 2023") == ["11 USD"]
