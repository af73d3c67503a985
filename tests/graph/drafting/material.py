"""Fictional companies, stored fact by fact so that these tests do not depend on any reader."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from finance.companies import Company, Listing
from finance.facts import Basis, Fact, Forecast, Form, Measure, Place, Scope
from finance.periods import FiscalCalendar, Part
from finance.quantities import Dimension, Quantity, Unit
from finance.sources import Identity, Kind, Passage
from ingest.extraction import Extraction

HARBOR = Company("Harbor Tools Inc.", ("Harbor Tools", "Harbor"), listings=(Listing("HRBT", "NYSE"),))
QUILLON = Company("Quillon Works Inc.", ("Quillon",), listings=(Listing("QLLN", "NYSE"),))
QINGHE = Company("青禾食品股份有限公司", ("青禾食品",), listings=(Listing("609999", "SSE"),))
CALENDAR = FiscalCalendar()

HARBOR_YEARS = {  # in millions
    "revenue": {2021: 4000, 2022: 5000, 2023: 6000},
    "cost_of_revenue": {2021: 2400, 2022: 2900, 2023: 3600},
    "operating_income": {2021: 800, 2022: 1250, 2023: 1260},
    "net_income": {2021: 600, 2022: 900, 2023: 930},
    "operating_cash_flow": {2021: 700, 2022: 1000, 2023: 1100},
    "receivables": {2021: 400, 2022: 500, 2023: 800},
    "inventory": {2021: 300, 2022: 350, 2023: 360},
}
HARBOR_WORDS = {
    2022: ["Revenue grew 25% in 2022, driven by the launch of cordless drills."],
    2023: [
        "Revenue grew 25% in 2022, driven by the launch of cordless drills.",
        "Revenue in Europe grew 4%, driven by a mild winter across the region.",
        "We opened a plant in Ohio. Revenue grew 20% in 2023, driven by higher prices for saws. Our canteen is new.",
        "The company was sued by a former supplier over a cancelled steel contract, and a trial is set for May.",
    ],
}


def fact(library, item, amount, period, currency="USD", **fields):
    known = library.vocabulary.items[item]
    label = known.names["zh" if currency == "CNY" else "en"]
    quantity = Quantity(Decimal(amount) * 10**6, Unit(Dimension.MONEY, currency), f"{amount:,}", Decimal(10**6))
    period = CALENDAR.closing(period) if known.balance else period
    fields = {"statement": known.statement, "table": 1, **fields}
    return Fact(label, quantity, period, Place(page=2), f"{label} {amount:,}", item=item, **fields)


def forecast(library, item, low, high, period, author, day, **fields):
    ends = (Decimal(low) * 10**6, Decimal(high) * 10**6) if low != high else (None, None)
    made = fact(library, item, (low + high) // 2, period, statement=None, **fields)
    return replace(made, basis=Basis.FORECAST, forecast=Forecast(author, day, *ends, guidance=author == "Harbor Tools"))


def store(library, name, identity, facts=(), words=(), **options):
    passages = [Passage(text, Place(page=1, lines=(line, line))) for line, text in enumerate(words, 1)]
    if rows := [f"{one.label} | {one.quantity.as_printed}" for one in facts]:
        passages.append(Passage("\n".join(rows), Place(page=2), is_table=True))
    extraction = Extraction(identity, pages=2, passages=passages, facts=list(facts))
    return library.store(name, name.encode(), extraction, **options)


def annual(library, name, company, year, table, words=(), currency="USD", more=()):
    facts = [
        fact(library, item, amounts[one], CALENDAR.period(one), currency)
        for item, amounts in table.items()
        for one in (year, year - 1)
        if one in amounts
    ]
    language = "zh" if currency == "CNY" else "en"
    identity = Identity(Kind.ANNUAL_REPORT, company, CALENDAR.period(year), date(year + 1, 2, 20), language=language)
    return store(library, name, identity, [*facts, *more], words)


def harbor_annual(library, year):
    adjusted = [
        fact(
            library, "operating_income", amount, CALENDAR.period(one), measure=Measure.ADJUSTED, statement=None, table=2
        )
        for one, amount in ({2022: 1100, 2023: 1320} if year == 2023 else {}).items()
    ]
    return annual(library, f"harbor-{year}.pdf", HARBOR, year, HARBOR_YEARS, HARBOR_WORDS[year], more=adjusted)


def harbor_call(library, quarter, facts, words):
    period = CALENDAR.period(2024, quarter)
    identity = Identity(Kind.TRANSCRIPT, HARBOR, period, date(2024, period.end.month + 1, 25))
    return store(library, f"harbor-call-{quarter}.txt", identity, facts, words)


def harbor_quarters(library, recast=False):
    """Guidance for the second quarter, and then its results."""
    second, day = CALENDAR.period(2024, Part.Q2), date(2024, 4, 25)
    saws = {"scope": Scope.SEGMENT, "segment": "Saws", "form": Form.PROSE}
    guided = [
        forecast(library, "revenue", 1500, 1540, second, "Harbor Tools", day),
        forecast(library, "revenue", 700, 720, second, "Harbor Tools", day, **saws),
    ]
    harbor_call(library, Part.Q1, guided, ["We expect revenue of $1,500 million to $1,540 million next quarter."])
    actual = [fact(library, "revenue", 1580, second), fact(library, "revenue", 610, second, statement=None, **saws)]
    notice = "We have recast prior periods to reflect the new composition of our segments."
    harbor_call(library, Part.Q2, actual, [notice if recast else "It was a busy quarter for all of our teams."])


def broker_note(library, broker, day, revenue, profit, currency="CNY"):
    facts = [
        forecast(library, item, amount, amount, CALENDAR.period(2024), broker, day, currency=currency)
        for item, amount in (("revenue", revenue), ("net_income_attributable", profit))
    ]
    words = [
        f"{broker}看好新品放量带来的增长空间，维持“买入”评级。",
        f"风险提示：原材料价格上涨，{broker}跟踪的渠道库存偏高。",
    ]
    identity = Identity(Kind.BROKER_NOTE, QINGHE, None, day, issuer=broker, language="zh")
    return store(library, f"{broker}.pdf", identity, facts, words)


def policy(library, quarter, day, sentence):
    period = CALENDAR.period(2023, quarter)
    identity = Identity(Kind.POLICY, None, period, day, title="货币政策报告", issuer="示例央行", language="zh")
    return store(library, f"货币政策报告{quarter}.pdf", identity, words=[sentence])


def stock(library):
    for year in (2022, 2023):
        harbor_annual(library, year)
    harbor_quarters(library)
    quillon = {"revenue": {2021: 900, 2022: 1000}, "operating_income": {2021: 90, 2022: 300}}
    annual(library, "quillon-2022.pdf", QUILLON, 2022, quillon)
    qinghe = {"revenue": {2022: 2000, 2023: 2500}, "net_income_attributable": {2022: 400, 2023: 300}}
    annual(library, "青禾2023.pdf", QINGHE, 2023, qinghe, currency="CNY")
    broker_note(library, "甲一证券", date(2024, 4, 2), 3000, 300)
    broker_note(library, "乙二证券", date(2024, 4, 9), 3030, 450)
    broker_note(library, "丙三国际", date(2024, 4, 5), 420, 50, currency="USD")
    policy(library, Part.Q1, date(2023, 5, 15), "下一阶段，稳健的货币政策要保持总量适度、节奏平稳。")
    policy(library, Part.Q2, date(2023, 8, 17), "下一阶段，稳健的货币政策要加大逆周期调节力度，支持扩大内需。")
