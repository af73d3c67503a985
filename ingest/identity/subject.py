"""The company that a document is from or about. A document that does not say gets none."""

import re
from dataclasses import replace
from pathlib import PurePath

from finance.companies import Company, Listing
from finance.directory import directory
from finance.language import HAN
from finance.names import LEGAL_FORM, has_legal_form, is_ordinary, name_key, short_name, without_legal_form
from finance.period_text import find_periods
from finance.sources import FILINGS, Kind
from ingest.identity.chinese import chinese_company
from ingest.identity.wording import CUES, Wording, commonest, cue

_PART = r"[\w&.'!]*(?:-[\w&.'!]+)*"
_NAME = rf"\b(?:[A-Z\d]|[a-z]+[A-Z]){_PART}(?:,? (?:[A-Z\d]{_PART}|\([A-Z][a-z]+\)|&|of|and|de|plc)){{0,7}}"
_LEGAL_NAME = re.compile(rf"({_NAME}?,? (?i:{LEGAL_FORM})(?:,? (?i:{LEGAL_FORM}))?)(?i: and (?:its )?subsidiaries)?")
_EXCHANGE = r"NYSE(?: American)?|(?i:Nasdaq)(?: ?G[SM]| ?CM)?|HKEX|SEHK|LSE|ASX|TSX"
_QUOTED = re.compile(rf"(?P<name>{_NAME}) ?\((?P<exchange>{_EXCHANGE}) ?[:“\" ] ?(?P<ticker>[A-Z\d][A-Z\d.]*)(?<!\.)")
_BRACKETED = re.compile(
    rf"^(?P<name>{_NAME}) ?\((?P<ticker>[A-Z]{{1,5}}|\d{{3,5}}[. ]HK)(?:\.[A-Z]{{1,2}}| US)?(?: ?[+-][\d.]+%)?[),]",
    re.M,
)
_FIELD = r"^(?:{}) ?[:|] ?(.+)"
_REGISTRANT = re.compile(r"([^\n|]*)[\n|]?\(Exact name of (?:the )?(?:registrant|issuer)", re.I)
_SIGNATORY = re.compile(r"duly authorized[^\n]*\n(?:Dated?:[^\n]*\n)?([^\n|]+)")
_FORMER = re.compile(r"([^\n]*)\n\(Former name", re.I)
_SYMBOL_COLUMN = re.compile(
    r"(?i:trading\s+symbol)(?s:.{0,300}?)[ |\n]\"?(?!ADS|USD|NYSE|NASDAQ)([A-Z]{1,5}(?:\.[A-Z])?)\"?[ |\n]"
    r"(?:The |THE )?(?=(?i:New York|NYSE|Nasdaq|Cboe))"
)
_SYMBOL_SENTENCE = re.compile(
    r"(?:under the (?:\w+ )?|ticker |Trading )[Ss]ymbol(?: for [^.\n]{0,40})?(?: is|:| [–-])? "
    r"[“\"]?([A-Z]{1,5}(?:\.[A-Z])?)\b"
)
_STOCK_CODE = re.compile(r"(?:stock codes?|股份代[號号]|股票代號)[ :]*(\d{1,5})\b", re.I)
_TAX_ID = re.compile(r"(?<![\d-])\d\d-\d{7}(?![\d-])")
_CIK = re.compile(r"(?:\bCIK|Central Index Key)\W{1,4}(\d{4,10})", re.I)
_NOT_THE_FILER = re.compile(r"exchange|stock market|commission|clearing|\bLLP\b|^(?:the|our) company$", re.I)
_ANNOUNCER = re.compile(rf"({_NAME})(?: \([^)\n]*\))*,? (?:today (?:announced|reported)|(?:announced|reported) today)")
_HEADLINE = re.compile(
    rf"^(?=[^\n]*(?i:reports|announces|posts|delivers|call|transcript))({_NAME}?)(?:'s)?,? (?:[-–—] )?"
    r"(?i:reports|announces|posts|delivers|Q[1-4]|(?:first|second|third|fourth)[ -]quarter|fiscal|FY ?\d+|earnings)\b",
    re.M,
)
_NOTE_ON = re.compile(
    r"(?i:(?:\w+ )?(?:estimates?|forecasts?|model|memo|notes?)(?::| [-–—]| for| on)) "
    rf"(?!Q[1-4]|FY|\d{{4}})(?P<name>{_NAME}?)(?: \((?:\w+: ?)?(?P<ticker>[A-Z]{{1,5}})\))?"
    r"(?:,? (?:Q[1-4]|FY|20\d\d).*)?$",
    re.M,
)
_WELCOME = re.compile(
    rf"[Ww]elcome to (?:the )?({_NAME}?)(?:'s)? (?i:Q[1-4]|first|second|third|fourth|fiscal|full|20\d\d|earnings)\b"
)


def company_in(wording: Wording, kind: Kind, file_name: str) -> Company | None:
    if kind in (Kind.POLICY, Kind.NEWS) or (
        kind is Kind.BROKER_NOTE and cue(CUES["broad_note"]).search(wording.title[:60])
    ):
        return None
    if wording.form:
        return _registrant(wording)
    chinese = chinese_company(wording, kind) if HAN.search(wording.head) else None
    if chinese and chinese.listings:
        return chinese
    company = _stated(wording, kind)
    if company and chinese and kind in FILINGS:
        company = company.merged(chinese)
    company = company or chinese or _hinted(wording, file_name)
    if company and kind in FILINGS and (code := _STOCK_CODE.search(wording.text[:30_000])):
        return company.merged(Company(company.name, listings=(Listing.parse(f"{code[1]}.HK"),)))
    return company


def _registrant(wording: Wording) -> Company | None:
    """The cover prints the name over its caption; where that is a logo, the signature page has it."""
    captioned = [found[1].strip() for found in _REGISTRANT.finditer(wording.head)][:1]
    signed = _SIGNATORY.findall(wording.text)[:1]
    confirmed = [name for name in captioned if has_legal_form(name)]
    confirmed += [name for name in signed if name_key(name) in map(name_key, captioned)]
    places = (wording.head[:1500], *signed, wording.margins)
    name = next(iter(confirmed + _legal_names("\n".join(places)) + captioned), None)
    if not name:
        return None
    symbol = _SYMBOL_COLUMN.search(wording.head) or _SYMBOL_SENTENCE.search(wording.text)
    exchange = re.search(r"(New York Stock Exchange|NYSE)|Nasdaq", wording.head, re.I)
    listing = symbol and Listing(symbol[1], "US" if not exchange else "NYSE" if exchange[1] else "NASDAQ")
    tax_id, cik, former = _TAX_ID.search(wording.head), _CIK.search(wording.head), _FORMER.search(wording.head)
    company = _company(wording, name, listing)
    return replace(
        company,
        former_names=(*company.former_names, *_legal_names(former[1] if former else "")),
        tax_id=tax_id[0] if tax_id and tax_id[0] != "00-0000000" else None,
        cik=int(cik[1]) if cik else None,
    )


def _stated(wording: Wording, kind: Kind) -> Company | None:
    """By the ways in which releases, notes and transcripts introduce their subject, the surest first."""
    name, ticker = (
        re.search(_FIELD.format(field), wording.title, re.I | re.M) for field in ("company", "ticker|symbol")
    )
    if name:
        return _company(wording, name[1].partition("(")[0].strip(), ticker and Listing.parse(ticker[1]))
    noted = _NOTE_ON.match(wording.title) if kind is Kind.TEAM_NOTE else None
    if noted and not all(map(is_ordinary, noted["name"].split())) and not find_periods(noted["name"]):
        return _company(wording, noted["name"], Listing(noted["ticker"]) if noted["ticker"] else None)
    announced = kind not in (Kind.OTHER, Kind.TEAM_NOTE)
    top = wording.head if announced else "\n".join(wording.title.split("\n")[:3])
    if quoted := _QUOTED.search(top):
        return _company(wording, quoted["name"], _listing(quoted))
    if announced and (found := _BRACKETED.search(wording.title)) and not is_ordinary(found["ticker"]):
        return _company(wording, found["name"], Listing.parse(found["ticker"].replace(" ", ".")))
    if kind is Kind.BROKER_NOTE:
        return None
    names = _legal_names(wording.title if announced else top.partition("\n")[0])
    if announced:
        names = _ANNOUNCER.findall(top) + names
        names += _HEADLINE.findall(wording.title) + _WELCOME.findall(wording.head) + _legal_names(wording.margins)
    names = [name for name in names if not all(map(is_ordinary, name.split()))]
    if kind in FILINGS:
        names += filter(None, [commonest(_legal_names(wording.text))])
    if not names:
        return None
    own = (found for found in _QUOTED.finditer(wording.text) if name_key(found["name"]) == name_key(names[0]))
    quoted = next(own, None)
    return _company(wording, names[0], quoted and _listing(quoted))


def _hinted(wording: Wording, file_name: str) -> Company | None:
    """A model or a note whose file is named after a ticker or known name that also heads its content."""
    stem = name_key(PurePath(file_name).stem)
    for line in wording.title.split("\n"):
        for words in (cell := line.partition("|")[0], cell.partition(" ")[0]):
            if len(words) > 1 and name_key(words) and stem.startswith(name_key(words)) and not is_ordinary(words):
                company = Company(words, listings=(Listing(words),) if re.fullmatch("[A-Z]{2,5}", words) else ())
                if directory().entry_for(company):
                    return company
    return None


def _legal_names(text: str) -> list[str]:
    """The lines that are a company's name and nothing else."""
    lines = (_LEGAL_NAME.fullmatch(part.strip()) for part in re.split(r"[\n|]", text) if len(part) < 90)
    return [line[1] for line in lines if line and not _NOT_THE_FILER.search(line[1])]


def _listing(quoted: re.Match[str]) -> Listing:
    exchange = quoted["exchange"].upper()
    exchange = "NASDAQ" if exchange.startswith("NASDAQ") else exchange.split()[0].replace("SEHK", "HKEX")
    return Listing.parse(f"{exchange}:{quoted['ticker']}")


def _company(wording: Wording, printed: str, listing: Listing | None) -> Company:
    name = _as_written(wording, _without_dateline(printed))
    core = re.escape(without_legal_form(name))
    asides = " ".join(
        re.findall(rf"{core}[^()\n]{{0,20}}((?: ?\([^()\n]{{3,160}}\)){{1,2}})", wording.text[:60_000])[:5]
    )
    initials = "".join(word[0] for word in name.split() if word[0].isupper()).lower()
    defined = [
        term
        for term in re.findall(r"[“\"]([^”\"]+?)[,.]?[”\"]", asides)
        if len(name_key(term)) > 1
        and not is_ordinary(term)
        and (name_key(name).startswith(name_key(term)) or initials.startswith(name_key(term)))
    ]
    former = re.findall(rf"(?:formerly(?: known as)?|f/k/a) ({_NAME})", asides)
    short_names = tuple(short for short in dict.fromkeys([short_name(name), *defined]) if short != name)
    return Company(name, short_names, tuple(dict.fromkeys(former)), (listing,) if listing else ())


def _without_dateline(name: str) -> str:
    return re.sub(r"^.*\b(?:19|20)\d\d[,.]? |^(?:About|Today,?) ", "", name).strip(" ,")


def _as_written(wording: Wording, name: str) -> str:
    """A cover's capitals give way to the spelling in the text."""
    if not name.isupper():
        return name
    core = without_legal_form(name)
    letters = " ?".join(map(re.escape, core.replace(" ", "")))  # small capitals are read with stray spaces
    spellings = re.findall(rf"\b{letters}(?!\w)", wording.text[:200_000], re.I)
    cased = commonest(spelling for spelling in spellings if not (spelling.isupper() or spelling.islower()))
    before, _, after = name.partition(core)
    form = after.title().replace("Plc", "plc").replace("Llc", "LLC")
    return before.title() + (cased or (core if len(core) < 5 else core.title())) + form
