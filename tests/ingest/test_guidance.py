from datetime import date
from decimal import Decimal

import pytest

from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind
from finance.vocabulary import Vocabulary
from ingest.interpret import interpret
from ingest.readers.markdown import parse_markdown, parse_text
from tests.stock import BRINDLE

VOCABULARY = Vocabulary()
OUTLOOK = "## Full-year 2024 outlook\n\n"


def facts(text, kind=Kind.EARNINGS_RELEASE):
    """Of a source that reports the second quarter of 2024."""
    period, currency = FiscalCalendar().period(2024, Part.Q2), "USD" if text.isascii() else "CNY"
    identity = Identity(kind, BRINDLE, period, date(2024, 7, 25), currency=currency)
    return interpret((parse_text if kind is Kind.TRANSCRIPT else parse_markdown)(text), identity, VOCABULARY).facts


def guidance(text, kind=Kind.EARNINGS_RELEASE):
    """As "Q3 Marine revenue change 4..6 recalled", with amounts in millions."""
    told = []
    for fact in facts(text, kind):
        if (forecast := fact.forecast) and forecast.guidance:
            scale = Decimal(10**6 if fact.quantity.unit.dimension == "money" else 1)
            ends = (forecast.low, forecast.high) if {forecast.low, forecast.high} != {None} else (fact.quantity.value,)
            size = "..".join("" if end is None else f"{(end / scale).normalize():f}" for end in ends)
            flags = (name for name in ("recalled", "sequential", "words") if getattr(forecast, name))
            marks = (one for one in (fact.measure, fact.aspect) if one not in ("statutory", "level"))
            told.append(
                " ".join(filter(None, (fact.period.part, fact.segment, fact.item or fact.label, *marks, size, *flags)))
            )
    return told


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("We expect third-quarter revenue in the range of $45-48 million.", ["Q3 revenue 45..48"]),
        ("For Q3, revenue is expected to be $500 million, plus or minus 2%.", ["Q3 revenue 490..510"]),
        (
            "We raised our 2024 revenue outlook from $4.4 billion to $4.6 billion.",
            ["FY revenue 4400 recalled", "FY revenue 4600"],
        ),
        (
            "We now expect 2024 organic sales to grow 7% (previously 5%).",
            ["FY revenue adjusted change 7", "FY revenue adjusted change 5 recalled"],
        ),
        (
            "We expect Q3 revenue of $1.2 billion and full-year revenue of $4.7 billion.",
            ["Q3 revenue 1200", "FY revenue 4700"],
        ),
        ("We expect 2024 sales to be down 2% to up 1%, against $3.1 billion in 2023.", ["FY revenue change -2..1"]),
        ("We expect a net loss of $20 million to $25 million for 2024.", ["FY net_income -25..-20"]),
        (
            "We expect to generate more than $900 million of free cash flow in 2024.",
            ["FY reported_free_cash_flow 900.."],
        ),
        (
            "In Marine, we expect Q3 revenue to decline in the low to mid-single digits.",
            ["Q3 Marine revenue change -6..-1 words"],
        ),
        (
            "Revenue was $1.10 billion, above our guidance of $1.02 billion to $1.08 billion.",
            ["Q2 revenue 1020..1080 recalled"],
        ),
        ("Brindlemoor now expects 2024 revenue of $4.4 billion.", ["FY revenue 4400"]),
        ("We expect 2024 EPS of $3.10 to $3.20, excluding closure costs.", ["FY eps adjusted 3.1..3.2"]),
        ("On a non-GAAP basis, we expect Q3 operating income of $200 million.", ["Q3 operating_income adjusted 200"]),
        ("In constant currency, we expect 2024 revenue to grow 5%.", ["FY revenue constant_currency change 5"]),
        ("公司计划2024年实现营业收入50亿元，上半年实现营业收入22亿元。", ["FY revenue 5000"]),
        ("三季度收入指引为环比下降4%到6%。", ["Q3 revenue change -6..-4 sequential"]),
        ("全年归母净利润预计不低于9亿元。", ["FY net_income_attributable 900.."]),
    ],
)
def test_guidance_is_read_with_its_period_range_and_sign(sentence, expected):
    assert guidance(sentence) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "We expect tariffs to reduce 2024 operating income by $50 million.",
        "We expect the acquisition to add $200 million of revenue in 2024.",
        "We expect FX to decrease Q3 revenue growth by 2 points.",
        "We expect 2024 pension expense to increase $3 million to $39 million.",
        "We are targeting revenue of $10 billion by 2030.",
        "We had previously been expecting operating profit of $300 million for 2024.",
        "In the event that rates rise, 2024 revenue is expected to total $4.8 billion.",
        "Analysts expect 2024 revenue of $4.4 billion.",
        "We expect revenue of $4.4 billion.",
    ],
)
def test_an_effect_a_distant_target_and_an_undated_figure_are_not_guidance(sentence):
    assert guidance(sentence) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Our largest customer expects 2024 capital expenditures of $4 billion.",
        "Worldwide pump sales are expected to reach $60 billion in 2025.",
        "We expect capital expenditures of $12 million in 2025 for the Dorset foundry.",
        "We expect Q3 revenue of $400 million in Europe.",
        "We expect capital expenditures of $120 million for the remainder of 2024.",
        "We expect quarterly revenue of $1.2 billion in 2025.",
        "The Committee set a target for 2024 EPS of $3.20 for the awards to vest.",
        "We withdrew our 2024 guidance for revenue of $4.4 billion.",
        "We expect 2024 to be a good year, with orders up 12% in the quarter.",
        "We expect 2024 revenue to be 5% below last year.",
        "We expect 2024 free cash flow of 90% of net income.",
        "We are increasing our 2024 revenue guidance $50 million to $4.5 billion.",
        "项目建成后，预计2025年实现销售收入5亿元。",
        "标的公司预计2024年净利润不低于1亿元。",
    ],
)
def test_a_forecast_by_another_or_for_a_part_or_another_purpose_is_not_guidance(sentence):
    assert guidance(sentence) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Revenue grew 12%, ahead of our guidance, and operating income rose 15%.",
        "Margins were better than expected, and net income was $90 million.",
        "Sales fell 3% on slow purchasing around Pumpworks Server 2025.",
        "二季度收入未达到指引预期，毛利率为23.1%。",
    ],
)
def test_a_result_is_never_taken_for_a_forecast(sentence):
    found = facts(sentence)
    assert found and all(not fact.forecast and fact.period.part is Part.Q2 for fact in found)


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "| | Prior guidance | Updated guidance |\n|-|-|-|\n| Revenue | $4.1 - $4.3 billion | $4.3 - $4.4 billion |",
            ["FY revenue 4100..4300 recalled", "FY revenue 4300..4400"],
        ),
        (
            "(in millions)\n\n| | Low | High |\n|-|-|-|\n| Revenue | $4,300 | $4,400 |\n| Capex | $65 | $70 |",
            ["FY revenue 4300..4400", "FY capex 65..70"],
        ),
        (
            "($ millions)\n\n| | 2023 Actual | 2024 Guidance |\n|-|-|-|\n"
            "| Net sales | $4,000 | $4,300 to $4,400 |\n| Capex | $200 | ~$250 |",
            ["FY revenue 4300..4400", "FY capex 250"],
        ),
        (
            "Net sales $4.3 billion to $4.4 billion\n\nNew stores 25-30",
            ["FY revenue 4300..4400", "FY New stores 25..30"],
        ),
    ],
)
def test_tables_and_lists_under_an_outlook_give_guidance(table, expected):
    assert guidance(OUTLOOK + table) == expected


def test_a_heading_that_is_only_a_period_dates_the_expectations_under_it():
    text = "## Full-year 2024\n\nManagement expects revenue to be approximately $4.4 billion, market dependent."
    assert guidance(text, Kind.INTERIM_REPORT) == ["FY revenue 4400"]


def test_a_broker_passes_on_the_companys_guidance_and_not_its_own_forecast():
    note = "公司给出24Q3毛利率指引为18%到20%。我们预计24Q3收入为12亿元。"
    assert guidance(note, Kind.BROKER_NOTE) == ["Q3 reported_gross_margin 18..20"]
