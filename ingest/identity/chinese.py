"""The company of a Chinese filing, note or record of a meeting."""

import re

from finance.companies import Company, Listing
from finance.names import short_name
from finance.sources import FILINGS, Kind
from ingest.identity.wording import Wording

_LEGAL_NAME = re.compile(r"^(?:关于)?([A-Z]*[\u3400-\u9fff()]{2,30}?有限公司)", re.M)
_NAMED_FIELD = re.compile(r"(?:法定|中文)名称[ :|]+([\u3400-\u9fff()]{2,30}?有限公司)")
_CODE = re.compile(r"(?:证券|股票|公司|A股)代码[ :|]*(\d{6})(?!\d)")
_SHORT_NAME = re.compile(
    r"(?:证券|股票|公司|A股|中文)简称[ :|]+(?!股票|证券)((?:\*?ST ?|[A-Z]{2,3})?[\u3400-\u9fff]{2,8}[AB]?)"
)
_FOREIGN_NAME = re.compile(r"[外英]文(?:名称|简称)(缩写)?(?:\(如有\))?[ :|]+([A-Za-z][A-Za-z&.,()' -]+)")
_SHARE_ROW = re.compile(
    r"^([ABH港])股\|[^|\n]+\|([^|\n]+)\|(\d{4,6})(?:\|(?!不适用|无)([\u3400-\u9fff*A-Z]{2,8}))?", re.M
)
_FORMER_NAME = re.compile(r"(?:曾用名|变更前的?股票简称)(?:\(如有\))?[:|] ?(?!不适用|无)([\u3400-\u9fff*A-Z]{2,30})")
_TICKER = r"\d{4,6}\.(?:SH|SZ|BJ|HK)|(?<![\d.])[034689]\d{5}(?![\d.])"
_NAMED_CODE = re.compile(
    rf"([\u3400-\u9fff]{{2,10}})(?:-[A-Z]+)?[ |]?(?:\(((?:{_TICKER})[^)\n]{{0,24}})\)|(\d{{4,6}}\.(?:SH|SZ|BJ|HK)))"
)
_PROFILE = 20_000  # characters within which a report gives the company's particulars
_BOARDS = {"6": "SSE", "0": "SZSE", "2": "SZSE", "3": "SZSE", "4": "BSE", "8": "BSE", "92": "BSE", "90": "SSE"}


def chinese_company(wording: Wording, kind: Kind) -> Company | None:
    announced = kind in (*FILINGS, Kind.TRANSCRIPT)
    top = f"{wording.title}\n{wording.margins}" if announced else "\n".join(wording.title.split("\n")[:2])
    names = [name for name in _LEGAL_NAME.findall(top) if not re.search("交易所|交易及結算|事务所", name)]
    if not names and kind in FILINGS:  # the cover is a picture
        names = _NAMED_FIELD.findall(wording.text[:_PROFILE])
    if kind is not Kind.BROKER_NOTE and (names or (announced and _CODE.search(top))):
        return _filer(wording, names[0] if names else None)
    covered = _NAMED_CODE.search(f"{wording.margins}\n{wording.head}" if kind is Kind.BROKER_NOTE else top)
    if covered is None:
        return None
    name = wording.commonest_ending(covered[1], 2)
    return Company(name, listings=tuple(map(_listing, re.findall(_TICKER, covered[2] or covered[3]))))


def _filer(wording: Wording, name: str | None) -> Company | None:
    profile = f"{wording.margins}\n{wording.text[:_PROFILE]}"
    rows = _SHARE_ROW.findall(profile)
    codes = [*_CODE.findall(profile)[:1], *(f"{code}.HK" if share in "H港" else code for share, _, code, _ in rows)]
    shorts = [*_SHORT_NAME.findall(profile)[:1], *(short for _, short, _, _ in rows)] or (
        [short_name(name)] if name else []
    )
    if not shorts:
        return None
    foreign = sorted(_FOREIGN_NAME.findall(profile)[:2], reverse=True)
    english = [text.strip().title() if text.isupper() and " " in text else text.strip() for _, text in foreign]
    english = [spelling for text in english if len(text) > 2 for spelling in (short_name(text), text)]
    former = [*_FORMER_NAME.findall(profile)[:1], *(former for *_, former in rows if former)]
    return Company(
        name or shorts[0],
        tuple(dict.fromkeys(shorts + english)),
        tuple(dict.fromkeys(former)),
        tuple(dict.fromkeys(map(_listing, codes))),
    )


def _listing(code: str) -> Listing:
    """A company's six digits say which exchange lists it."""
    listing = Listing.parse(code)
    return listing if listing.exchange else Listing(code, _BOARDS.get(code[:2]) or _BOARDS.get(code[0]))
