import pytest

from finance.companies import Company, Listing
from finance.directory import directory, known
from finance.errors import BadInput
from storage.companies import Registry


def listed(name, ticker, **more):
    return Company(name, listings=(Listing.parse(ticker),), **more)


COMPANIES = {
    "brindle": listed("Brindle Hartwell Communications Inc.", "NYSE:BHW", former_names=("Oxlip Corp.",), cik=9900001),
    "tessel": listed("The Tessel-Vane Company", "NASDAQ:TV"),
    "anchor": listed("Anchor Point Corporation", "NYSE:CASH"),
    "margin": listed("Range, Inc.", "NYSE:R"),
    "tea": listed("浙江青岚茶业股份有限公司", "609901.SH", short_names=("青岚茶业", "Zhejiang Qinglan Tea")),
    "drugs": listed("华润九芝医药股份有限公司", "309902.SZ", short_names=("华润九芝",)),
    "chips": listed("中芯测试股份有限公司", "9871.HK", short_names=("中芯测试",)),
    "bank": listed("远岫银行", "000001.SZ"),
    "index": listed("远岫综指", "000001.SH"),
}
REGISTRY = Registry(COMPANIES.values())
KEYS = {company: key for key, company in COMPANIES.items()}


def found(text, registry=REGISTRY):
    return [
        (text[one.start : one.end], *sorted(KEYS.get(each, each.name) for each in one.candidates))
        for one in registry.find(text)
    ]


@pytest.mark.parametrize(
    "text, written, company",
    [
        ("bhw capex fy23", "bhw", "brindle"),
        ("what was brindle's margin", "brindle's", "brindle"),
        ("sales at Brindle Hartwell (BHW) in 2022", "Brindle Hartwell (BHW)", "brindle"),
        ("Brindle Hartwell Communications, Inc. revenue", "Brindle Hartwell Communications, Inc.", "brindle"),
        ("Oxlip revenue in 2015", "Oxlip", "brindle"),
        ("filings of CIK 9900001", "CIK 9900001", "brindle"),
        ("Summarize Brindle Cloud revenue", "Brindle", "brindle"),
        ("tessel vane inventory", "tessel vane", "tessel"),
        ("TESSELVANE 2021", "TESSELVANE", "tessel"),
        ("cash of $TV", "TV", "tessel"),
        ("CASH dividend in 2020", "CASH", "anchor"),
        ("R capex 2022", "R", "margin"),
        ("guidance range for Range", "Range", "margin"),
        ("青岚24年毛利率", "青岚", "tea"),
        ("青岚茶饮料收入多少", "青岚", "tea"),
        ("６０９９０１的存货", "６０９９０１", "tea"),
        ("回测609901，2022年", "609901", "tea"),
        ("Qinglan revenue", "Qinglan", "tea"),
        ("请问九芝25Q2营收", "九芝", "drugs"),
        ("09871.HK revenue", "09871.HK", "chips"),
        ("000001.SZ return", "000001.SZ", "bank"),
        ("sh000001涨幅", "sh000001", "index"),
    ],
)
def test_a_company_is_found_as_analysts_type_it(text, written, company):
    assert found(text) == [(written, company)]


@pytest.mark.parametrize(
    "text, written",
    [
        ("Owens Brindle 2022 net sales", "Owens Brindle"),
        ("what was p&q brindle revenue", "p&q brindle"),
        ("Tessel-Vane Realty dividends", "Tessel-Vane Realty"),
        ("Brindle Shipping Ltd revenue", "Brindle Shipping Ltd"),
        ("Zorvane Inc. revenue", "Zorvane Inc."),
        ("walmart inventory", "walmart"),
        ("华润双鹭2024年营收", "华润双鹭"),
        ("青岚置业的负债", "青岚置业"),
        ("600123 营收", "600123"),
    ],
)
def test_a_company_that_only_resembles_a_stored_one_has_no_candidates(text, written):
    assert found(text) == [(written,)]


@pytest.mark.parametrize(
    "text",
    [
        "cash from operations in the range of $3M",
        "TV advertising and R&D, Series R",
        "what was Stockholders' equity in Zhejiang",
        "其中芯片收入为609901元",
        "华润2024年营收",
        "9871 stores",
    ],
)
def test_ordinary_words_and_amounts_name_no_company(text):
    assert found(text) == []


@pytest.mark.parametrize("typed", ["brindel", "Brinde's", "brinndle", "Brandle Hartwell", "brindle hartwel"])
def test_a_question_may_have_a_typo_in_a_name_but_nothing_else_may(typed):
    text = f"what was {typed} revenue"
    [mention] = REGISTRY.find(text, typos=True)
    assert (text[mention.start : mention.end], mention.candidates) == (typed, (COMPANIES["brindle"],))
    assert typed not in [written for written, *candidates in found(text) if candidates]


@pytest.mark.parametrize(
    "text",
    [
        "bridle and tassel sales",  # English words
        "Grindle revenue",
        "Tessen revenue",
        "Brindel Inc. revenue",
        "Brindel Shipping Ltd revenue",
        "Walmart revenue",  # well known, and one letter from a stored name
        "oxlap revenue",  # one letter from two
    ],
)
def test_what_may_be_another_word_or_company_is_no_typo(text):
    registry = Registry([*COMPANIES.values(), Company("Walmort Inc."), Company("Oxlop Inc.")])
    assert not any(mention.candidates for mention in registry.find(text, typos=True))


@pytest.mark.parametrize(
    "name, text, is_found",
    [
        ("Blue Rock Health and Allied Insurance Ltd", "what was blue rock health revenue", True),
        ("Green City Bank Group, Inc.", "Compare Green City Bank's margins", True),
        ("Natural Gas Compression Inc.", "what was natural gas revenue", False),
        ("Crown Health and Allied Insurance Ltd", "what was crown health revenue", True),
        ("OXLIP Commercial Realty Corp.", "what was OXLIP Realty's net income", True),
        ("ACORNS Commercial Realty Corp.", "net income of acorns realty in 2023", True),
        ("Oxlip Commercial Realty Corp.", "Oxlip Hospitality net income", False),
        ("China Tarnwick Bank Ltd", "China Bank deposits", False),
        ("PT Bank Tarnwick (Persero) Tbk", "what were Bank Tarnwick deposits", True),
        ("PT Tarnwick Indonesia Tbk", "tarnwick revenue", True),
        ("PT Tarnwick Indonesia Tbk", "PT Tarnwick Indonesia revenue", True),
        ("Bank of Tarnwick Ltd", "Bank of America deposits", False),
        ("青岚电气发展股份有限公司", "青岚电气的营收", True),
        ("青嵐電子工業股份有限公司", "青嵐電2023年營收", True),
    ],
)
def test_the_first_words_of_a_name_stand_for_it_unless_they_read_as_plain_english(name, text, is_found):
    assert any(mention.candidates for mention in Registry([Company(name)]).find(text)) is is_found


def test_a_code_that_two_listings_share_is_ambiguous():
    assert found("000001 return") == [("000001", "bank", "index")]


def test_each_company_of_a_comparison_is_found_stored_or_not():
    assert found("compare BHW, Range and Zorvane's margins") == [
        ("BHW", "brindle"),
        ("Range", "margin"),
        ("Zorvane's",),
    ]
    assert found("青岚和五粮液谁的毛利率高") == [("青岚", "tea"), ("五粮液",)]


def test_a_teams_own_names_and_brands_are_honoured():
    registry = Registry(COMPANIES.values(), {"Tessel-Vane": ["the weavers", "brand Loomix"]})
    assert found("weavers revenue", registry) == [("weavers", "tessel")]
    assert found("Loomix revenue", registry) == [("", "tessel")]
    with pytest.raises(BadInput, match="Tessel-Vane needs a list"):
        Registry([], {"Tessel-Vane": "weavers"})


def test_every_entry_of_the_directory_is_found_by_its_first_ticker_and_printed_name():
    companies = [entry.company for entry in directory().entries]
    registry = Registry(companies)
    for company in companies:
        assert known(Company(company.listings[0].ticker, listings=company.listings[:1])).name == company.name
        for language in ("en", "zh"):
            [mention] = registry.find(f"{company.called(language)}'s revenue")
            assert mention.candidates == (company,)


def test_a_partner_after_part_of_a_name_makes_it_another_company():
    registry = Registry([Company("Orrin & Vale Brands, Inc.", id=1)])
    assert [len(mention.candidates) for mention in registry.find("Orrin revenue")] == [1]
    assert [mention.candidates for mention in registry.find("Orrin & Nephew revenue")] == [()]


def test_a_stored_ticker_outlasts_initials_after_it_that_are_also_another_companys():
    stored = Company("Harrowgate Tools, Inc.", listings=(Listing.parse("NYSE:HRW"),))
    found = Registry([stored]).find("hrw CCB provision for credit losses")
    assert [mention.candidates for mention in found] == [(stored,), ()]


def test_a_name_of_a_place_and_a_trade_is_known_by_their_first_characters():
    power, other = listed("长城电力", "609903.SH"), listed("长沙电子", "609904.SH")
    assert found("长电2024年收入", Registry([power])) == [("长电", "长城电力")]
    assert found("长电科技2024年收入", Registry([power])) == [("长电科技",)]
    assert found("长电2024年收入", Registry([power, other])) == [("长电", "长城电力", "长沙电子")]
