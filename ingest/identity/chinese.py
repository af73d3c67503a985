"""The codes and short names that a Chinese filing, note or record of a meeting gives a company."""

import re
from collections.abc import Iterable

from finance.companies import Company, Listing
from finance.names import leading, short_name, trailing
from finance.sources import FILINGS, Kind
from ingest.identity.content import Content
from ingest.identity.particulars import stock_code

_CODE = re.compile(r"(?:证券|股票|公司|A股)代码[ :|]*(\d{6})(?!\d)")
_SHORT_NAME = re.compile(
    r"(?:证券|股票|公司|A股|中文)简称[ :|]+(?!股票|证券)((?:\*?ST ?|[A-Z]{2,3})?[\u3400-\u9fff]{2,8}[AB]?)"
)
_FOREIGN_NAME = re.compile(r"[外英]文(?:名称|简称)(缩写)?(?:\(如有\))?[ :|]+([A-Za-z][A-Za-z&.,()' -]+)")
_SHARE_ROW = re.compile(
    r"^([ABH港])股\|[^|\n]+\|([^|\n]+)\|(\d{4,6})(?:\|(?!不适用|无)([\u3400-\u9fff*A-Z]{2,8}))?", re.M
)
_FORMER_NAME = re.compile(r"(?:曾用名|变更前的?股票简称)(?:\(如有\))?[:|] ?(?!不适用|无)([\u3400-\u9fff*A-Z]{2,30})")
_DEFINED = r"(?:股份)?有限公司(?:及其?子公司)? ?\([^()\n]{0,16}?(%s\w{0,4}?)(?:集团|公司)?[”」)]"
_TICKER = r"\d{4,6}\.(?:SH|SZ|BJ|HK|TW)|(?<![\d.])[034689]\d{5}(?![\d.])"
_NAMED_CODE = re.compile(
    rf"([\u3400-\u9fff]{{2,10}})(?:-[A-Z]+)?[ |\n]?"
    rf"(?:\(((?:{_TICKER})[^)\n]{{0,24}})\)|(\d{{4,6}}\.(?:SH|SZ|BJ|HK|TW)))"
)
_REVIEWED = re.compile(
    r"(?:^|[—:】])([\u3400-\u9fff]{3,6}) ?(?:20)?\d\d ?[年QH][^\n，。]{0,12}点评|事件:([\u3400-\u9fff]{3,6})发布", re.M
)
_NAMED_ACCOUNTS = re.compile(
    r"([\u3400-\u9fff]{2,8}?)[-_ \d年]*(?:合并)?(?:利润表|资产负债表|现金流量表|财务报表|财务数据|财务指标)"
)
_EVERYDAY = re.compile("公司|行业|板块|报告|研究|近日|业绩|合并|预测|年度|季度|模板")
_PROFILE = 20_000  # characters within which a report gives the company's particulars


def chinese_company(content: Content, kind: Kind, name: str | None) -> Company | None:
    """With no legal name, the code and short name that head an announcement are enough."""
    announced = kind in (*FILINGS, Kind.TRANSCRIPT)
    if not (name or (announced and _CODE.search(f"{content.title}\n{content.margins}"))):
        return None
    profile = f"{content.margins}\n{content.text[:_PROFILE]}"
    rows = _SHARE_ROW.findall(profile)
    codes = [*_CODE.findall(profile)[:1], *(f"{code}.HK" if share in "H港" else code for share, _, code, _ in rows)]
    shorts = [*_SHORT_NAME.findall(profile)[:1], *(short for _, short, _, _ in rows)]
    shorts = shorts or (_shortened(content, name) if name else [])
    if not shorts:
        return None
    foreign = sorted(_FOREIGN_NAME.findall(profile)[:2], reverse=True)
    english = [text.strip().title() if text.isupper() and " " in text else text.strip() for _, text in foreign]
    english = [spelling for text in english if len(text) > 2 for spelling in (short_name(text), text)]
    former = [*_FORMER_NAME.findall(profile)[:1], *(former for *_, former in rows if former)]
    listings = list(map(_listing, codes)) or filter(None, [stock_code(content)])
    return Company(
        name or shorts[0],
        tuple(dict.fromkeys(shorts + english)),
        tuple(dict.fromkeys(former)),
        tuple(dict.fromkeys(listings)),
    )


def coded_names(content: Content, text: str) -> list[Company]:
    """Each "青岚茶业(609901)" in the text."""
    return [
        Company(content.commonest_ending(run, 2), listings=tuple(map(_listing, re.findall(_TICKER, inside or after))))
        for run, inside, after in _NAMED_CODE.findall(text)
    ]


def reviewed_name(content: Content) -> list[Company]:
    """The name in "青岚茶业2025年一季报点评", where a note gives no code."""
    return _companies("".join(groups) for groups in _REVIEWED.findall(content.head))


def named_in_file_name(file_name: str) -> list[Company]:
    """The name in "青岚茶业利润表.xlsx". A terminal's export of a statement may say nowhere else whose it is."""
    found = _NAMED_ACCOUNTS.match(file_name)
    return _companies(found.groups() if found else ())


def _companies(names: Iterable[str]) -> list[Company]:
    return [
        Company(name)
        for name in names
        if not _EVERYDAY.search(name) and name not in (leading(name, "trades_zh"), trailing(name, "ordinary_zh"))
    ]


def _shortened(content: Content, name: str) -> list[str]:
    """In the report's own characters, and then as it defines itself: 以下簡稱「青嵐集團」."""
    short = short_name(name)
    core = re.escape(short[-2:])
    defined = re.search(core + _DEFINED % re.escape(short[:2]), content.plain)
    return [content.as_printed(one) for one in (short, *(defined.groups() if defined else ()))]


def _listing(code: str) -> Listing:
    listing = Listing.parse(code)
    return listing if listing.exchange else Listing.of_mainland(code)
