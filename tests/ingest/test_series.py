from datetime import date

import pytest

from finance.adjustments import is_as_paid
from finance.companies import Company, Listing
from finance.errors import BadInput
from finance.series import Column, Nature
from ingest.series import identity_of, read_series

DAYS = [date(2024, 3, 12), date(2024, 3, 13), date(2024, 3, 14)]
CLOSES = [1210.5, 1198.25, 1204.0]


@pytest.fixture
def read(tmp_path):
    def read(text, name="QLLN.csv", encoding="utf-8", company=None):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return read_series(tmp_path / "file", name, company)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "Date,Close\n2024-03-12,1210.5\n2024-03-13,1198.25\n2024-03-14,1204",
        'Date,Close/Last\n03/14/2024,"$1,204.00"\n03/13/2024,"$1,198.25"\n03/12/2024,"$1,210.50"',
        "DATE;CLOSE\n12.03.2024;1.210,50\n13.03.2024;1.198,25\n14.03.2024;1.204,00",
        "Daily prices\n\n<DATE>\t<CLOSE>\n20240312\t1210.5\n\n20240313\t1198.25\n20240314\t1204\nSource: a vendor",
        '"Date","Price","Open"\n"Mar 14, 2024","1,204.00",1\n"Mar 13, 2024","1,198.25",1\n"Mar 12, 2024","1,210.50",1',
        "Date,Close\n12-Mar-24,1210.5\n13-Mar-24,1198.25\n14-Mar-24,1204\n15-Mar-24,null",
        "Date,Close\n45363,1210.5\n45364,1198.25\n45365,1204",
        "time,close\n1710250200,1210.5\n1710336600,1198.25\n1710423000,1204",
        "Date,Close\n2024-03-12 00:00:00-04:00,1210.5\n2024-03-13 16:00,1198.25\n2024/3/14,1204",
        "日期,收盘价(元)\n2024年3月12日,1210.5\n2024年3月13日,1198.25\n2024年3月13日,1198.25\n2024年3月14日,1204",
        "Security,QLLN US Equity\nStart Date,3/12/2024\nPeriod,D\n\nDate,PX_LAST\n"
        "3/12/2024,1210.5\n3/13/2024,1198.25\n3/14/2024,1204",
    ],
)
def test_a_file_as_people_save_it_gives_the_series_of_a_clean_one(read, text):
    (series,) = read(text)
    assert (series.symbol, series.days.tolist(), series.close.tolist()) == ("QLLN", DAYS, CLOSES)


def test_each_column_may_have_its_own_decimal_mark(read):
    (series,) = read("Date;Close;Volume\n2024-03-12;$10.25;950.000\n2024-03-13;$10.50;1.200.000")
    assert (series.close.tolist(), series.columns[Column.VOLUME].tolist()) == ([10.25, 10.5], [950_000, 1_200_000])


def test_suspended_days_of_a_gbk_file_that_runs_newest_first_are_left_out(read):
    rows = ["2024-03-15,'609901,青岚茶业,21.0,20.5,300", "2024-03-14,'609901,青岚茶业,0.0,20.5,0"]
    rows += ["2024-03-13,'609901,青岚茶业,20.5,20.5,0", "2024-03-12,'609901,XD青岚茶业,20.5,20.0,500"]
    (series,) = read("\n".join(["日期,股票代码,名称,收盘价,前收盘,成交量", *rows]), "行情.csv", "gbk")
    assert (series.instrument.name, series.instrument.listings) == ("青岚茶业", (Listing("609901", "SSE"),))
    assert (series.close.tolist(), series.lines.tolist(), series.currency) == ([20.5, 21.0], [5, 2], "CNY")


@pytest.mark.parametrize(
    ("header", "volume", "amount"),
    [
        ("volume,amount", 30000, 600000),
        ("成交量,成交额", 300, 600000),
        ("VOL,AMOUNT", 300, 600),
        ("成交量(万股),成交额(万元)", 3, 60),
    ],
)
def test_volume_is_in_shares_whether_the_vendor_counts_shares_or_lots(read, header, volume, amount):
    (series,) = read(f"date,close,{header}\n2024-03-12,20,{volume},{amount}", "609901.csv")
    assert (series.columns[Column.VOLUME].tolist(), series.restated) == ([30000], False)


def test_closes_that_are_not_what_was_paid_are_known_to_be_adjusted(read):
    (series,) = read(
        "date,close,volume,amount\n2024-03-12,10,100,2000\n2024-03-13,10,100,2000\n2024-03-14,10,100,1000", "609901.csv"
    )
    assert series.restated
    assert [is_as_paid(series, row) for row in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    "text",
    [
        "date,ticker,close\n2024-03-12,QLLN,10\n2024-03-12,BRLS,20\n2024-03-13,QLLN,11\n2024-03-13,BRLS,21",
        "Date,QLLN,BRLS\n2024-03-12,10,20\n2024-03-13,11,21",
        "Price,Close,Close\nTicker,QLLN,BRLS\nDate,,\n2024-03-12,10,20\n2024-03-13,11,21",
        "Ticker,QLLN,QLLN,BRLS,BRLS\nPrice,Open,Close,Open,Close\nDate,,,,\n2024-03-12,9,10,19,20\n2024-03-13,9,11,19,21",
        ",QLLN US Equity,,BRLS US Equity,\nDates,PX_LAST,PX_VOLUME,PX_LAST,PX_VOLUME\n"
        "2024-03-12,10,5,20,5\n2024-03-13,11,5,21,5",
        "Date,QLLN.Close,BRLS.Close\n2024-03-12,10,20\n2024-03-13,11,21",
        "QLLN US Equity,,,BRLS US Equity,\nDate,PX_LAST,,Date,PX_LAST\n"
        "2024-03-12,10,,2024-03-11,20\n2024-03-13,11,,2024-03-13,21",
    ],
)
def test_several_tickers_in_one_file_are_kept_apart(read, text):
    found = read(text, "prices.csv")
    assert {series.symbol: series.close.tolist() for series in found} == {"QLLN": [10, 11], "BRLS": [20, 21]}
    assert identity_of(found).company is None


def test_each_sheet_of_a_workbook_may_be_one_ticker(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    for ticker, close in (("QLLN", 10), ("BRLS", 20)):
        sheet = book.create_sheet(ticker)
        for row in (("Date", "Close"), (DAYS[0], close), (DAYS[1], close + 0.125)):
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    found = read_series(tmp_path / "book.xlsx", "book.xlsx")
    assert [(one.symbol, one.sheet, one.day(0), one.close[1]) for one in found] == [
        ("QLLN", "QLLN", DAYS[0], 10.125),
        ("BRLS", "BRLS", DAYS[0], 20.125),
    ]


@pytest.mark.parametrize(
    ("name", "listing"),
    [
        ("qlln_us_d.csv", Listing("QLLN")),
        ("HistoricalData_QLLN (1).csv", Listing("QLLN")),
        ("QLLN_2020-01-01_2024-01-01.csv", Listing("QLLN")),
        ("Quillon Instruments (QLLN) Stock Price History.csv", Listing("QLLN")),
        ("^EXMP.csv", Listing("^EXMP", "INDEX")),
        ("sz309901_20200101_20240101.csv", Listing("309901", "SZSE")),
        ("609901_SS.csv", Listing("609901", "SSE")),
        ("QLLN_stock_2015_to_2024.csv", Listing("QLLN")),
        ("09876.csv", Listing("9876", "HKEX")),
        ("9876.HK.csv", Listing("9876", "HKEX")),
    ],
)
def test_the_name_of_the_file_says_whose_prices_they_are(read, name, listing):
    assert read("Date,Close\n2024-03-12,10", name)[0].instrument.listings == (listing,)


def test_the_rows_outrank_the_name_of_the_file(read):
    assert read("Date,Symbol,Close\n2024-03-12,BRLS,10")[0].symbol == "BRLS"


def test_a_file_that_names_nobody_needs_a_company(read):
    with pytest.raises(BadInput, match="whose prices"):
        read("Date,Close\n2024-03-12,10", "prices.csv")
    assert read("Date,Close\n2024-03-12,10", "prices.csv", company=Company("Quillon"))[0].symbol == "Quillon"


@pytest.mark.parametrize(
    ("text", "exchange", "nature"),
    [
        ("date,close\n2024-03-12,10.5", "SZSE", Nature.SHARE),
        ("date,close\n2024-03-12,3055.9", "SSE", Nature.INDEX),
        ("净值日期,单位净值\n2024-03-12,0.79", "FUND", Nature.FUND),
    ],
)
def test_one_code_is_a_bank_an_index_or_a_fund_by_what_the_file_holds(read, text, exchange, nature):
    (series,) = read(text, "000001.csv")
    assert (series.instrument.listings[0].exchange, series.nature) == (exchange, nature)


@pytest.mark.parametrize("written", ["1/{month}/{year}", "{month}/1/{year}"])
def test_years_of_rows_on_the_first_of_the_month_settle_the_order_of_dates(read, written):
    rows = [f"{written.format(month=month, year=year)},5,checked" for year in (2022, 2023) for month in range(1, 13)]
    (series,) = read("\n".join(["observation_date,EXMPL,Remarks", *rows]), "EXMPL.csv")
    assert (series.nature, series.day(1)) == (Nature.MACRO, date(2022, 2, 1))


def test_macro_exports_keep_zeros_and_negative_readings(read):
    level, rate = read(
        "指标名称,某地:工业产量,某地:CPI:当月同比\n频率,月,月\n单位,万吨,%\n2024-01,5,-0.8\n2024-02,0,0\n数据来源：某终端,,",
        "导出.csv",
    )
    assert (level.instrument.name, level.nature, level.close.tolist()) == ("某地:工业产量", Nature.MACRO, [5, 0])
    assert (rate.nature, rate.close.tolist()) == (Nature.RATE, [-0.8, 0])


@pytest.mark.parametrize(
    "text",
    [
        "Item,2023,2024\nRevenue,10,12",
        "Date,Revenue,Net income\n2023-03-31,10,1\n2023-06-30,12,2",
        "Date,EBITDA,EPS\n2023-03-31,10,1\n2023-06-30,12,2",
        "Date,Ticker,Quantity,Price\n2024-03-12,QLLN,100,10",
        "Just a sentence.",
    ],
)
def test_other_tables_are_not_series(read, text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Date,Close\n01/02/2024,10\n02/02/2024,11", "01/02/2024 on line 2 could have the day or the month first"),
        ("Date,Close\n13/02/2024,10\n02/14/2024,11", "two orders"),
        ("Date,Close\n2024-02-30,10", "Line 2 has the date 2024-02-30"),
        ("Date;Close\n2024-03-12;1.204", "1.204 on line 2 could part thousands or decimals"),
        ("Date,Close\n2024-03-12,10\n2024-03-13,ten", "Line 3 has 'ten' under Close"),
        ("Date,Close\n2024-03-12,10\nsoon,12\n2024-03-14,11", "Line 3 has a value"),
        ("Date,Close\n2024-03-12 09:30,10\n2024-03-12 09:31,11", "Lines 2 and 3 give different values"),
        ("Date,Close\n2024-03-12,-1.5", "negative price"),
        ("Date,Close\n2024-03-12,0", "no price"),
    ],
)
def test_what_cannot_be_read_for_sure_is_named(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)
