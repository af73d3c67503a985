import os
import sys
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pandas as pd
import pytest

from finance.companies import Company, Listing
from finance.errors import BadInput
from finance.sources import Kind
from finance.vocabulary import Vocabulary
from ingest.extract import extract
from ingest.feeds import edgar as edgar_connector
from ingest.feeds import mainland
from ingest.feeds.polling import WATCHED, Poll, connector
from ingest.feeds.settings import FeedSettings
from tests.sites import Edgar, Site, rss

NOON = datetime(2025, 3, 5, 12, tzinfo=UTC)


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(edgar_connector, "_BETWEEN_REQUESTS", 0)
    with Site() as site:
        yield site


class Feed:
    def __init__(self, kind, target, site=None, **settings):
        self.kind, self.seen = kind, set()
        settings = FeedSettings(trusted_hosts=site.host if site else "", **settings)
        self.poll = Poll(target, settings, NOON, has=self.seen.__contains__)

    def __call__(self, **later):
        self.poll.at, self.poll.faults = self.poll.at + timedelta(**later), []
        items = [item for item in connector(self.kind)(self.poll) if item.key not in self.seen]
        self.seen.update(item.key for item in items)
        return items


def names(items):
    return [item.name for item in items]


def read(item, tmp_path, company=None):
    (tmp_path / "file").write_bytes(item.content)
    return extract(tmp_path / "file", item.name, Vocabulary(None), company)


def test_edgar_pages_back_to_the_last_annual_report_and_then_asks_only_what_changed(site):
    edgar = Edgar(site, page_size=2)
    edgar.report("2023-02-20", 2022, (3900, 3700))
    edgar.report("2024-02-20", 2023, (4200, 3900))
    for day in range(1, 5):
        edgar.file(f"2024-03-0{day}", "4", "An officer's trade")
    feed = Feed("edgar", "brmp", site, **edgar.settings)
    assert names(feed()) == ["BRMP company facts 2025-03-05.json", "BRMP 10-K 2024-02-20.htm"]
    assert {headers["User-Agent"] for _, headers in site.requests} == {"Firm ops@firm.example"}
    site.requests.clear()
    assert feed(minutes=5) == []
    [(_, headers)] = site.requests
    assert headers["If-None-Match"]


def test_edgar_brings_the_release_that_is_filed_with_a_current_report(site):
    edgar = Edgar(site)
    edgar.report("2024-02-20", 2023, (4200, 3900))
    feed = Feed("edgar", WATCHED, site, **edgar.settings)
    feed.poll.watched = [Company("Brindlemoor", listings=(Listing("BRMP", "NYSE"),)), Company("Unlisted Ltd")]
    feed()
    edgar.file("2025-03-05", "8-K", "Results", items="2.02,9.01", exhibit="<p>Revenue rose.</p>")
    release, cover = feed(minutes=5)
    assert (release.kind, release.content, cover.name) == (
        Kind.EARNINGS_RELEASE,
        b"<p>Revenue rose.</p>",
        "BRMP 8-K 2025-03-05.htm",
    )


def test_edgar_waits_for_tagged_figures_that_lag_their_filing(site):
    edgar, path = Edgar(site), f"/api/xbrl/companyfacts/CIK{Edgar.CIK:010}.json"
    edgar.report("2024-02-20", 2023, (4200, 3900))
    feed, old = Feed("edgar", "BRMP", site, **edgar.settings), site.pages[path]
    feed()
    edgar.report("2025-03-05", 2024, (4620, 4200))
    site.pages[path], new = old, site.pages[path]
    assert names(feed(minutes=5)) == ["BRMP 10-K 2025-03-05.htm"]
    site.pages[path] = new
    assert names(feed(minutes=30)) == ["BRMP company facts 2025-03-05.json"]


def test_a_bad_ticker_or_missing_document_holds_up_nothing_else_and_is_tried_again(site):
    edgar = Edgar(site)
    edgar.report("2024-02-20", 2023, (4200, 3900))
    path = next(path for path in site.pages if path.endswith("main.htm"))
    document, feed = site.pages.pop(path), Feed("edgar", "NOPE,BRMP", site, **edgar.settings)
    assert names(feed()) == ["BRMP company facts 2025-03-05.json"]
    assert [fault.split(":")[0] for fault in feed.poll.faults] == ["NOPE", "BRMP 10-K of 2024-02-20"]
    site.pages[path] = document
    assert names(feed(minutes=5)) == ["BRMP 10-K 2024-02-20.htm"]


def test_edgar_is_not_called_without_a_contact(site):
    with pytest.raises(BadInput, match="COUNTERSIGN_EDGAR_CONTACT"):
        Feed("edgar", "BRMP", site, edgar_url=site.url, edgar_data_url=site.url)()
    assert site.connections == 0


def test_news_keeps_its_headline_and_leaves_out_old_entries(site, tmp_path):
    headline = "澜溪泵业中标 3 亿元订单 & 上调指引"
    site.pages["/"] = rss(
        "财经快报", (NOON - timedelta(days=30), "Old", ""), (NOON, headline, "<p>公司<b>今日</b>公告。</p>")
    )
    [item] = Feed("rss", site.url, site)()
    extraction = read(item, tmp_path)
    assert (extraction.identity.title, item.published) == (headline, date(2025, 3, 5))
    assert "公司今日公告。" in extraction.passages[0].text


def test_a_link_in_a_feed_cannot_reach_a_private_address(site):
    with Site() as inner:
        site.pages["/a.pdf"] = b"%PDF-"
        site.pages["/"] = rss("Wire", (NOON, "One", "", f"{inner.url}/b.pdf"), (NOON, "Two", "", f"{site.url}/a.pdf"))
        feed = Feed("rss", site.url, site)
        assert names(feed()) == ["One.html", "Two.html", "a.pdf"]
        assert inner.connections == 0 and "private address" in feed.poll.faults[0]


def test_a_feed_that_answers_with_a_files_name_does_not_get_the_file_read(site, tmp_path):
    (tmp_path / "feed.xml").write_text(rss("Wire", (NOON, "Private", "")))
    site.pages["/"] = str(tmp_path / "feed.xml")
    with pytest.raises(BadInput, match="does not give RSS or Atom"):
        Feed("rss", site.url, site)()


def test_a_folder_gives_settled_files_once_and_follows_no_link(tmp_path):
    folder = tmp_path / "exports"
    folder.mkdir()
    for path in (folder / "a.csv", folder / "~$a.xlsx", folder / "a.crdownload", tmp_path / "secret.txt"):
        path.write_text("1")
        os.utime(path, (0, 0))
    (folder / "link.txt").symlink_to(tmp_path / "secret.txt")
    (folder / "being written.csv").write_text("1")
    feed = Feed("folder", str(folder))
    assert (names(feed()), feed()) == (["a.csv"], [])
    os.utime(folder / "a.csv", (0, 60))
    assert names(feed()) == ["a.csv"]


def test_a_sign_in_page_is_not_stored_as_prices(site):
    site.pages["/a.csv"] = "<html>Sign in</html>"
    with pytest.raises(BadInput, match="not CSV"):
        Feed("csv", f"{site.url}/a.csv", site)()


def test_an_installed_package_can_add_a_connector(tmp_path, monkeypatch):
    (tmp_path / "wire_feed.py").write_text("def items(poll):\n    return [poll.target]")
    (metadata := tmp_path / "wire_feed-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: wire-feed\nVersion: 1")
    (metadata / "entry_points.txt").write_text("[countersign.feeds]\nwire = wire_feed:items")
    monkeypatch.syspath_prepend(tmp_path)
    assert connector("wire")(Poll("BRMP", FeedSettings(), NOON)) == ["BRMP"]
    with pytest.raises(BadInput, match=r"Use edgar, .*wire"):
        connector("telex")


def test_yahoos_row_for_a_day_still_trading_is_left_out(tmp_path, monkeypatch):
    days = pd.date_range("2025-03-03", periods=3, tz="America/New_York", name="Date")
    frame = pd.DataFrame({"Close": [50.0, 51.0, 52.0], "Adj Close": [49.0, 50.0, 51.0]}, days)
    yahoo = SimpleNamespace(Ticker=lambda _: SimpleNamespace(history=lambda **_: frame))
    monkeypatch.setitem(sys.modules, "yfinance", yahoo)
    [item] = Feed("yfinance", "BRMP")()
    [series] = read(item, tmp_path).series
    assert (series.symbol, series.day(-1), series.close[-1]) == ("BRMP", date(2025, 3, 4), 51)


def test_akshares_frames_are_read_in_their_units_and_periods(site, tmp_path, monkeypatch):
    monkeypatch.setattr(mainland, "_DOCUMENT", site.url + "/{day}/{id}.PDF")
    site.pages["/2025-03-05/77.PDF"] = b"%PDF-"
    notice = {
        "简称": "澜溪泵业",
        "公告标题": "公告",
        "公告时间": "2025-03-05 00:00:00",
        "公告链接": "/detail?announcementId=77",
    }
    closes = {"日期": ["2025-03-04", "2025-03-05"], "股票代码": "609902", "收盘": [9.5, 9.6], "成交量": [120, 130]}
    lines = {"资产负债表": "资产总计", "利润表": "营业收入", "现金流量表": "经营活动产生的现金流量净额"}
    akshare = SimpleNamespace(
        stock_zh_a_disclosure_report_cninfo=lambda **_: pd.DataFrame([notice]),
        stock_zh_a_hist=lambda **_: pd.DataFrame(closes),
        stock_financial_report_sina=lambda stock, symbol: pd.DataFrame(
            {"报告日": ["20240930", "20231231"], lines[symbol]: [3.1e9, 4e9], "币种": "CNY"}, dtype=object
        ),
    )
    monkeypatch.setitem(sys.modules, "akshare", akshare)
    announcement, prices, statements = Feed("akshare", "609902.SH", site)()
    assert announcement.name == "澜溪泵业：公告.pdf"
    assert read(prices, tmp_path).series[0].columns["volume"][-1] == 13_000
    facts = read(statements, tmp_path, "澜溪泵业").facts
    revenue = {
        fact.period.part: (fact.quantity.value, fact.quantity.unit.currency) for fact in facts if fact.item == "revenue"
    }
    assert revenue == {"9M": (3_100_000_000, "CNY"), "FY": (4_000_000_000, "CNY")}


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "akshare", None)
    with pytest.raises(BadInput, match=r'pip install "\.\[akshare\]"'):
        Feed("akshare", "609902.SH")()
