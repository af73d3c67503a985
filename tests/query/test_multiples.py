from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from finance.companies import Listing
from graph.research import research
from graph.runs import Brief
from query import Lack
from review.replay import replay
from tests.query.books import CALENDAR, HALDEN, TOVA, file, line, look, value
from tests.query.uploads import add

FIRST_DAY, LAST_DAY = date(2023, 12, 1), date(2024, 5, 10)
CLOSES = {date(2023, 12, 31): 40, date(2024, 2, 29): 45, LAST_DAY: 50}  # each up to that day


def prices(library, name, times=1, currency=None):
    days = map(date.fromordinal, range(FIRST_DAY.toordinal(), LAST_DAY.toordinal() + 1))
    closes = {day: CLOSES[min(end for end in CLOSES if day <= end)] for day in days if day.weekday() < 5}
    rows = [[str(day), *[str(close * times)] * 4, *filter(None, [currency])] for day, close in closes.items()]
    header = ["Date", "Open", "High", "Low", "Close", *["Currency"] * bool(currency)]
    add(library, name, "\n".join(map(",".join, (header, *rows))))


def accounts(library, company=HALDEN, currency="USD"):
    lines = {"eps_basic": "2.00", "net_income": 200, "shares_basic": 100, "equity_attributable": 1000, "revenue": 900}
    lines |= {"long_term_debt": 600, "cash": 100, "short_term_investments": 900}
    rows = (line(item, {2023: amount}, currency=currency) for item, amount in lines.items())
    file(library, f"{company.name}.pdf", *rows, company=company)


def listed_in(library, exchange, currency):
    accounts(library, replace(HALDEN, listings=(Listing("HLDM", exchange),)), currency)


def draft_for(library, question):
    return research(Brief(question=question), library.shelf()).draft


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Halden P/E", "25.00x at 10 May 2024"),
        ("Halden P/B", "5.00x at 10 May 2024"),
        ("Halden enterprise value", "$4,600 at 10 May 2024"),
        ("Halden的市盈率是多少", "2024年5月10日市盈率为25.00倍"),
        ("Halden P/E at 15 February 2024", "22.50x at 15 February 2024"),
        ("Halden P/E FY2023", "20.00x in FY2023"),
    ],
)
def test_a_multiple_is_dated_by_its_price(library, question, said):
    accounts(library)
    prices(library, "HLDM.csv")
    draft = draft_for(library, question)
    assert said in draft.claims[0].text and not draft.missing


def test_a_multiple_names_the_accounts_that_its_price_is_set_against(library):
    accounts(library)
    prices(library, "HLDM.csv")
    assert "That price is set against the accounts to 31 December 2023." in look(library, "pb", None).notes
    assert value(library, "pb", CALENDAR.ending(date(2024, 2, 15))) == Decimal("4.5")


def test_a_table_of_companies_names_the_day_of_a_multiples_prices(library):
    for company, ticker in ((HALDEN, "HLDM"), (TOVA, "TOVA")):
        accounts(library, replace(company, listings=(Listing(ticker, "NYSE"),)))
        prices(library, f"{ticker}.csv")
    (section,) = draft_for(library, "revenue and P/E of Halden and Tova").sections
    assert [row[0] for row in section.exhibits[0].rows] == ["Revenue ($)", "Price to earnings (10 May 2024)"]


@pytest.mark.parametrize(("times", "currency"), [(100, None), (100, "GBX"), (100, "GBp"), (1, "GBP")])
def test_a_london_price_is_set_against_the_accounts_in_pounds(library, times, currency):
    listed_in(library, "LSE", "GBP")
    prices(library, "HLDM.L.csv", times, currency)
    worth = look(library, "market_cap", None).quantity
    assert (worth.value, worth.unit.code) == (5000, "GBP")
    draft = draft_for(library, "Halden P/E")
    assert draft.answer.quantity.value == 25 and not draft.missing
    assert any("pence" in note for note in draft.notes) == (times == 100)
    assert all(one.holds for one in replay(draft, library.shelf()))


@pytest.mark.parametrize(("language", "reason"), [("en", "pence and pounds"), ("zh", "便士与英镑")])
@pytest.mark.parametrize(("times", "currency"), [(1, None), (100, "GBP")])
def test_a_london_price_in_the_other_unit_is_declined(library, times, currency, language, reason):
    listed_in(library, "LSE", "GBP")
    prices(library, "HLDM.L.csv", times, currency)
    gap = look(library, "pe", None, language=language)
    assert gap.lack is Lack.IMPLAUSIBLE and reason in gap.text


def test_pence_are_not_set_against_accounts_in_dollars(library):
    listed_in(library, "LSE", "USD")
    prices(library, "HLDM.L.csv", 100)
    assert look(library, "pe", None).lack is Lack.UNLIKE


@pytest.mark.parametrize("question", ["Halden P/E", "Halden的市盈率是多少"])
def test_a_price_with_no_currency_passes_verification(library, question):
    listed_in(library, "XETRA", "EUR")
    prices(library, "HLDM GY Equity.csv")
    draft = draft_for(library, question)
    assert draft.answer.quantity.value == 25 and len(draft.claims) == 2 and not draft.missing


def test_enterprise_value_adds_leases_minorities_and_preferred_stock(library):
    lines = {"shares_basic": 100, "long_term_debt": 600, "cash": 100, "lease_liabilities": 70}
    lines |= {"current_lease_liabilities": 10, "noncontrolling_interests": 40, "preferred_stock": 25}
    file(library, "halden.pdf", *(line(item, {2023: amount}) for item, amount in lines.items()))
    prices(library, "HLDM.csv")
    assert value(library, "enterprise_value", None) == 50 * 100 + 600 - 100 + 70 + 10 + 40 + 25
