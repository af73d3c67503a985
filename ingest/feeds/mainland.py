"""A-share announcements, statements and prices through akshare, an extra. It makes its own connections."""

from collections.abc import Iterator
from datetime import date, timedelta
from types import ModuleType
from typing import Any
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

from finance.companies import Company, Listing
from finance.errors import BadInput
from finance.sources import Kind
from ingest.feeds.fetching import fetch
from ingest.feeds.polling import Item, Poll, extra
from storage.files import fingerprint_of

_SHANGHAI = ZoneInfo("Asia/Shanghai")
_PREFIXES = {"SSE": "sh", "SZSE": "sz", "BSE": "bj"}
_DOCUMENT = "https://static.cninfo.com.cn/finalpage/{day}/{id}.PDF"
_STATEMENTS = ("资产负债表", "利润表", "现金流量表")
_SPANS = {3: "第一季度", 6: "半年度", 9: "前三季度", 12: "度"}
_PERIODS = 8
_CLOSED_BY = 16  # o'clock; until then, the day's row is not a close
_RECENT = timedelta(days=7)


def items(poll: Poll) -> Iterator[Item]:
    akshare = extra("akshare")
    hourly, daily = poll.is_time_for("prices", timedelta(hours=1)), poll.is_time_for("statements", timedelta(days=1))
    for listing in poll.listings(*_PREFIXES):
        with poll.part(listing.ticker):
            if listing.exchange not in _PREFIXES:
                raise BadInput("Give the code with its exchange, as in 600000.SH or 000002.SZ.")
            company = Company(listing.ticker, listings=(listing,))
            try:
                yield from _announcements(akshare, poll, company)
                yield from _prices(akshare, poll, listing) if hourly else ()
                yield from _statements(akshare, company) if daily else ()
            except (KeyError, TypeError) as error:  # which is how akshare meets a code that it does not know
                raise BadInput("akshare found nothing for it. Check the code, or upgrade akshare.") from error


def _announcements(akshare: ModuleType, poll: Poll, company: Company) -> Iterator[Item]:
    today = poll.at.astimezone(_SHANGHAI).date()
    # What is published in the evening carries the next day's date.
    span = {"start_date": f"{today - _RECENT:%Y%m%d}", "end_date": f"{today + timedelta(days=1):%Y%m%d}"}
    for row in akshare.stock_zh_a_disclosure_report_cninfo(symbol=company.name, **span).to_dict("records"):
        [number], day = parse_qs(urlsplit(row["公告链接"]).query)["announcementId"], row["公告时间"][:10]
        if not poll.has(number):
            url, name = _DOCUMENT.format(day=day, id=number), f"{row['简称']}：{row['公告标题']}.pdf".replace("/", " ")
            with poll.part(name):
                content = fetch(url, poll.settings).content
                yield Item(number, name, content, url, company, published=date.fromisoformat(day))


def _prices(akshare: ModuleType, poll: Poll, listing: Listing) -> Iterator[Item]:
    closed = (poll.at.astimezone(_SHANGHAI) - timedelta(hours=_CLOSED_BY)).date()
    frame = akshare.stock_zh_a_hist(symbol=listing.ticker, end_date=f"{closed:%Y%m%d}", timeout=30)
    if not frame.empty:
        content = frame.rename(columns={"成交量": "成交量(手)"}).to_csv(index=False).encode()
        yield Item(fingerprint_of(content), f"{listing.ticker}.csv", content, "akshare")


def _statements(akshare: ModuleType, company: Company) -> Iterator[Item]:
    """A vendor's copy is no filing, so it can neither outrank nor restate one."""
    stock = _PREFIXES[company.listings[0].exchange or ""] + company.name
    tables = [_table(title, akshare.stock_financial_report_sina(stock=stock, symbol=title)) for title in _STATEMENTS]
    content = "\n\n".join(tables).encode()
    yield Item(fingerprint_of(content), f"{company.name} 财务报表.md", content, "akshare", company, Kind.OTHER)


def _table(title: str, frame: Any) -> str:
    """akshare has a row for each period, and flows run from the start of the year."""
    rows = frame.head(_PERIODS).set_index("报告日").T
    ends = [date.fromisoformat(day) for day in rows.columns]
    balances = title == _STATEMENTS[0]
    header = [f"{end.year}年" + (f"{end.month}月{end.day}日" if balances else _SPANS[end.month]) for end in ends]
    lines = [["项目", *header], ["---"] * (len(header) + 1)]
    for label, values in rows.iterrows():
        decimals = 4 if "每股" in label else 2
        cells = [f"{value:,.{decimals}f}" if isinstance(value, float) and value == value else "" for value in values]
        lines += [[label, *cells]] if any(cells) else []
    return f"# 合并{title}\n\n单位：元\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines)
