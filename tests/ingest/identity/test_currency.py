import pytest

from ingest.identity import identify
from ingest.readers.markdown import parse_markdown

TABLE = "| | 2024 | 2023 |\n|---|---|---|\n| Revenue | {0}4,200 | {0}3,900 |\n| Profit | {0}420 | {0}390 |"


@pytest.mark.parametrize(
    ("words", "sign", "currency"),
    [
        ("The financial report is presented in Australian dollars.", "$", "AUD"),
        ("(in millions of Canadian dollars)\n\nWe borrowed US$50 million.", "$", "CAD"),
        ("Harrowgate Limited (ASX: HWG) ABN 11 222 333 444", "$", "AUD"),
        ("Our owner is listed on the TSX. We report under U.S. GAAP.", "$", "USD"),
        ("The results of our subsidiary are reported in Canadian dollars.", "$", "USD"),
        ("Harrowgate Limited (ASX: HWG). All amounts are presented in US dollars.", "$", "USD"),
        ("Harrowgate is listed on the NZX and the ASX, and reports under NZ IFRS.", "$", "NZD"),
        ("單位：新台幣仟元", "$", "TWD"),
        (
            "Amounts are presented in US dollars. " + 2 * "They were previously expressed in Canadian dollars. ",
            "$",
            "USD",
        ),
        ("The statements are presented in Japanese yen.", "¥", "JPY"),
        ("(All amounts are shown in Egyptian Pounds)", "", "EGP"),
        ("Harrowgate Company, Riyadh", "SAR ", "SAR"),
        ("We trade in the Hong Kong SAR 2024 onwards, and try 2,000 new products.", "$", "USD"),
        ("Harrowgate PLC, Colombo, Sri Lanka", "Rs. ", "LKR"),
        ("Our reporting currency is the Renminbi. We hold US$1, US$2, US$3, US$4 and US$5.", "RMB", "CNY"),
    ],
)
def test_a_bare_sign_means_the_presentation_currency(words, sign, currency):
    assert identify(parse_markdown(f"{words}\n\n{TABLE.format(sign)}"), "report.md").currency == currency


def test_two_currencies_used_alike_leave_it_unknown():
    assert identify(parse_markdown(f"{TABLE.format('€')}\n\n{TABLE.format('£')}"), "report.md").currency is None
