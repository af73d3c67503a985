"""A canned sentence that ranks or judges is true for every sign and order of its figures, or is not said."""

from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from finance.facts import Scope
from graph.frameworks.catalogue import shipped
from graph.research import research
from graph.runs import Brief
from review.markdown import markdown
from tests.graph.drafting import material
from tests.graph.drafting.material import CALENDAR, HARBOR, QUILLON
from tests.query.uploads import tag, year

YEARS = (2022, 2023)
RANKING = {"en": "Harbor {} by segment in 2023", "zh": "Harbor 2023年各业务{}"}
METRICS = {
    "revenue": {"en": "revenue", "zh": "收入"},
    "operating_income": {"en": "operating income", "zh": "营业利润"},
    "operating_margin": {"en": "operating margin", "zh": "营业利润率"},
}


def by_year(amounts):
    return {year: amount for year, amount in zip(YEARS, amounts, strict=True) if amount is not None}


def report(library, company=HARBOR, more=(), currency="USD", **items):
    table = {item: by_year(amounts) for item, amounts in items.items()}
    material.annual(library, f"{company.name}.pdf", company, 2023, table, currency=currency, more=more)


def segments(library, item, table, parts):
    fields = {"scope": Scope.SEGMENT, "statement": None, "table": table, "title": "Segment information"}
    return [
        material.fact(library, item, amount, CALENDAR.period(year), segment=name, **fields)
        for name, amounts in parts.items()
        for year, amount in by_year(amounts).items()
    ]


def ranked(run, library, language, revenue, profit=None, metric="revenue"):
    """The draft, and each segment's label in it."""
    whole = [sum(amounts[place] or 0 for amounts in revenue.values()) for place in (0, 1)]
    more = [*segments(library, "revenue", 2, revenue), *segments(library, "operating_income", 3, profit or {})]
    report(library, more=more, revenue=whole)
    draft = run(RANKING[language].format(METRICS[metric][language]), library).draft
    assert (draft.language, draft.missing) == (language, ())
    labels = {
        name: claim.text.split(". " if language == "en" else "。")[0].lower()
        for claim in draft.claims
        for name in revenue
        if name in claim.text
    }
    return draft, labels


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("revenue", "expected"),
    [
        (
            {"Saws": (5000, 5500), "Drills": (3000, 3150), "Rental": (40, 80)},
            {"Rental": ("fastest growth", "增速最快"), "Drills": ("slowest growth", "增速最慢")},
        ),
        (
            {"Saws": (5000, 4500), "Drills": (3000, 2850), "Rental": (80, 40)},
            {"Drills": ("smallest fall", "降幅最小"), "Rental": ("steepest fall", "降幅最大")},
        ),
        (
            {"Saws": (5000, 4500), "Drills": (3000, 3000), "Rental": (800, 760)},
            {"Drills": ("unchanged", "同比持平"), "Saws": ("steepest fall", "降幅最大")},
        ),
        (
            {"Saws": (5000, 5500), "Drills": (3000, 3300), "Rental": (800, 760)},
            dict.fromkeys(("Saws", "Drills"), ("joint fastest growth", "增速最快（并列）")),
        ),
    ],
    ids=["a small part leads", "all fell", "none grew", "a tie"],
)
def test_every_part_in_the_table_is_ranked_in_words_that_fit_its_move(run, library, language, revenue, expected):
    _, labels = ranked(run, library, language, revenue)
    for name, words in expected.items():
        assert words[language == "zh"] in labels[name]


@pytest.mark.parametrize("rental", [(None, 90), (0, 90), (800, 880)], ids=["new", "from nothing", "all alike"])
def test_moves_are_not_ranked_where_a_part_has_none_or_all_are_equal(run, library, rental):
    saws = (5000, 5500) if rental[0] else (5000, 6000)
    draft, labels = ranked(run, library, "en", {"Saws": saws, "Drills": (3000, 3300), "Rental": rental})
    assert labels == {"Saws": "largest part", "Rental": "smallest part"}
    assert any("not ranked by their change" in note for note in draft.notes) == (not rental[0])


@pytest.mark.parametrize("loss", [(-100, -300), (-100, -20), (-100, 30), (100, -30)])
def test_a_loss_is_not_said_to_grow_and_is_not_ranked_by_its_percentage(run, library, loss):
    revenue = {"Saws": (5000, 5500), "Drills": (3000, 3150), "Rental": (900, 800)}
    profit = {"Saws": (500, 550), "Drills": (300, 310), "Rental": loss}
    draft, labels = ranked(run, library, "en", revenue, profit, "operating_income")
    assert set(labels.values()) == ({"highest", "lowest"} if loss[1] < 0 else {"largest part", "smallest part"})
    (told,) = [claim.text for claim in draft.claims if "Rental" in claim.text]
    assert "against" in told and "%" not in told


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ("highest and largest rise", "lowest and smallest rise")),
        ("zh", ("数值最高和升幅最大", "数值最低和升幅最小")),
    ],
)
def test_rates_are_high_or_low_and_rise_by_points(run, library, language, expected):
    revenue, profit = {"Saws": (5000, 5000), "Drills": (3000, 3000)}, {"Saws": (500, 550), "Drills": (600, 900)}
    _, labels = ranked(run, library, language, revenue, profit, "operating_margin")
    assert (labels["Drills"], labels["Saws"]) == expected


def risks(draft):
    return " ".join(claim.text for claim in draft.claims if "uggested action" in claim.text or "建议：" in claim.text)


@pytest.mark.parametrize(
    ("question", "grounds"),
    [("Harbor as a bank", "fell 2.0%"), ("请给出Harbor的银行业分析", "下降2.00%")],
)
def test_costs_that_fell_less_than_income_are_not_said_to_have_grown(run, library, question, grounds):
    report(library, revenue=(1000, 850), noninterest_expense=(600, 588))
    told = risks(run(question, library, report=True).draft)
    assert grounds in told
    assert not any(word in told for word in ("grew", "outrun", "增长", "快于"))


@pytest.mark.parametrize(
    ("question", "grounds"),
    [("Harbor as a bank", "unchanged year on year"), ("请给出Harbor的银行业分析", "同比持平")],
)
def test_a_figure_that_did_not_move_is_not_said_to_have_grown(run, library, question, grounds):
    report(library, revenue=(1000, 850), noninterest_expense=(600, 600))
    told = risks(run(question, library, report=True).draft)
    assert grounds in told and "grew" not in told and "增长" not in told


@pytest.mark.parametrize(
    ("framework", "title", "true_of", "false_of"),
    [
        (
            "earnings_quality",
            "fell short of profit",
            {"net_income": (90, 100), "operating_cash_flow": (50, -20)},
            {"net_income": (90, -100), "operating_cash_flow": (50, -120)},
        ),
        (
            "earnings_quality",
            "exceeds equity",
            {"goodwill": (300, 300), "total_equity": (250, 200)},
            {"goodwill": (300, 300), "total_equity": (-250, -200)},
        ),
        (
            "semiconductors",
            "exceeded operating cash flow",
            {"capex": (10, 10), "operating_cash_flow": (5, -20)},
            {"capex": (10, 0), "operating_cash_flow": (5, -20)},
        ),
    ],
)
@pytest.mark.parametrize("holds", [True, False])
def test_a_risk_is_raised_only_where_what_it_says_holds(run, library, framework, title, true_of, false_of, holds):
    report(library, **{"revenue": (1000, 700), "net_income": (90, 100), **(true_of if holds else false_of)})
    trigger = shipped()[framework].triggers[0].split("|")[0]
    draft = run(f"Harbor {trigger}", library, report=True).draft
    assert (title in risks(draft)) is holds
    assert draft.figures and not any(note.startswith("Risks tested") and title in note for note in draft.notes)


def test_a_larger_release_of_provisions_is_not_growth_in_them(run, library):
    released = [
        material.fact(library, "credit_loss_provision", amount, CALENDAR.period(year), statement=None, table=2)
        for year, amount in by_year((-10, -30)).items()
    ]
    report(library, more=released, revenue=(1000, 1100))
    draft = run("Harbor as a bank", library, report=True).draft
    assert draft.figures and "Provisions rose" not in risks(draft)


def test_the_smaller_of_two_losses_is_not_called_the_larger(run, library):
    report(library, operating_income=(10, -50))
    report(library, QUILLON, operating_income=(10, -300))
    first = run("compare Harbor and Quillon operating income in 2023", library).draft.claims[0]
    assert first.text.startswith("Harbor Tools had the highest operating income")


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("compare Harbor, Quillon and 青禾食品 revenue in 2023", "Of those with a comparable figure, Harbor Tools"),
        ("比较Harbor、Quillon和青禾食品2023年的营业收入", "在有可比数据的公司中，Harbor Tools"),
    ],
)
def test_a_leader_among_some_of_the_peers_is_not_said_to_lead_all(run, library, question, opening):
    report(library, revenue=(900, 1000))
    report(library, QUILLON, revenue=(400, 500))
    report(library, material.QINGHE, currency="CNY", revenue=(80_000, 90_000))
    assert run(question, library).draft.claims[0].text.startswith(opening)


@pytest.mark.parametrize(
    ("question", "words"), [("where do brokers disagree on 青禾食品", "each is"), ("券商对青禾食品有什么分歧", "均为")]
)
def test_equal_forecasts_have_no_lowest_and_no_highest(run, library, question, words):
    report(library, material.QINGHE, currency="CNY", revenue=(2000, 2500))
    for broker, day in (("甲一证券", 2), ("乙二证券", 9)):
        material.broker_note(library, broker, date(2024, 4, day), 3000, 300)
    told = markdown(run(question, library, report=True).draft)
    assert told.count(words) == 2 and "lowest" not in told and "最低" not in told


@pytest.mark.parametrize(("amounts", "shown"), [((-40, -90), [90, 40]), ((40, -90), [-90, 40])])
def test_a_line_of_gains_keeps_its_signs_where_they_differ(run, library, amounts, shown):
    facts = [
        material.fact(library, "revenue", amount, CALENDAR.period(year)) for year, amount in by_year(amounts).items()
    ]
    named = {"item": None, "label": "Gain on sale of businesses", "row": 5}
    gains = [replace(one, quote=f"{named['label']} {one.quantity.as_printed}", **named) for one in facts]
    report(library, more=gains, revenue=(1000, 1100))
    claims = run("earnings review of Harbor FY2023", library, report=True).draft.claims
    (told,) = [claim for claim in claims if "Gain on sale" in claim.text]
    assert [figure.quantity.value / 10**6 for figure in told.figures] == shown


def test_a_trend_in_earnings_per_share_is_not_told_across_a_split(library):
    eps = partial(year, "EarningsPerShareDiluted")
    tag(library, eps(2020, 8), eps(2021, 10), eps(2021, 2.5, "2023-02-20"), eps(2022, 3), eps(2023, 3.3))
    question = "How did Halden Marine's diluted EPS develop from 2020 to 2023? Chart it."
    draft = research(Brief(question=question), library.shelf()).draft
    assert {float(figure.quantity.value) for figure in draft.figures} == {3.3}
    assert any("as in a split" in text for text in draft.missing)
