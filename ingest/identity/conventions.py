"""The currency and the accounting standard that a document takes for granted."""

import re
from collections import Counter
from collections.abc import Sequence

from finance.companies import Company
from finance.sources import FILINGS, Kind
from finance.units import CURRENCY_WORD, PREFIXED, SIGN, WORDS, currency_of, meanings_of
from ingest.identity.content import CUES, Content, cue

_NAMED = rf"(?:the )?[“\"(]?({CURRENCY_WORD}|(?:{SIGN})(?![a-z]))"
_STATED = re.compile(
    rf"(?:presented|expressed|stated|reported|prepared|shown|(?:amounts|figures)(?: are)?) in "
    rf"(?:\w+s of )?{_NAMED}"
    rf"|(?:thousands|millions) of ({CURRENCY_WORD})"
    rf"|(?:presentation(?:al)?|reporting) (?:and functional )?currency(?: of [^.,\n]{{1,40}}?)? is {_NAMED}"
    rf"|(?:[单單]位: ?|[额額][均概]?以|币种: ?)({CURRENCY_WORD})"
    rf"|以({CURRENCY_WORD})[千仟百万元]*(?:[呈列][列示报]|[为為]单位)",
    re.I | re.A,
)
_MAY_STATE = re.compile(r"(?:ed|wn|ts|es|re) in |ons of |nds of |ONS OF |NDS OF |urrency|[位种]:|以")
_OF_A_PART = re.compile(r"subsidiar|foreign|\bloans?\b|\bnotes? due|\bawards?\b|子公司", re.I)
_SECOND_CURRENCY = re.compile(r"\b(?:previously|formerly|additionally|convenience)\b", re.I)
# An amount in brackets after another is its translation.
_USED = re.compile(
    rf"(?<![A-Za-z])(?<![a-z\d] \()({SIGN})(?= ?[\d(']|(?:m|bn|k|M)\b| ?(?:in )?(?:million|thousand|crore|lakh))"
    rf"|(?<=[\d万亿千仟(:])({CURRENCY_WORD})|{PREFIXED}|(?<=\d )(?=crore|lakh)()"
)
_HOMES = WORDS["homes"]
_SAMPLE = 200_000  # characters
_FORM_WEIGHT = 2  # statements that a domestic filer's form is worth


def currency_in(content: Content) -> str | None:
    """The presentation currency. None where none is stated, and several are used about as often."""
    text, is_domestic = f"{content.text}\n{content.margins}", bool(content.form and content.form.startswith("10-"))
    lines = text.split("\n")
    sample = "\n".join(lines[:: len(text) // _SAMPLE + 1])
    statements = _statements(lines) + Counter({"USD": _FORM_WEIGHT * is_domestic})
    stated = max(statements, key=statements.__getitem__, default=None)
    written = Counter(found[found.lastindex or 0] or "Rs" for found in _USED.finditer(sample))
    used: Counter[str] = Counter()
    for word, count in sorted(written.items(), key=lambda pair: len(meanings_of(pair[0]))):
        used[_meant(word, count, stated, used, sample)] += count
    (first, most), (second, next_most) = [*used.most_common(2), (stated, 0), (None, 0)][:2]
    if stated and (is_domestic or used[stated] * (2 + statements[stated]) >= most):
        return stated
    return first if most >= 2 * next_most or _home([first, second], sample) == first else None


def _statements(lines: list[str]) -> Counter[str]:
    """How often the document says that its figures are in each currency."""
    said: Counter[str] = Counter()
    for line, count in Counter(lines).items():
        for found in _STATED.finditer(line) if _MAY_STATE.search(line) else ():
            meanings = meanings_of(found[found.lastindex or 0])
            subject = line[max(found.start() - 80, 0) : found.start()].rpartition(". ")[2]
            is_second = _SECOND_CURRENCY.search(subject[-30:] + line[found.end() : found.end() + 30].split(".")[0])
            if len(meanings) == 1 and not _OF_A_PART.search(subject) and not is_second:
                said[meanings[0]] += count
    return said


def _meant(word: str, count: int, stated: str | None, spelt_out: Counter[str], text: str) -> str:
    """A bare "$" is the stated currency, else that of the document's market, else one that it spells out more often."""
    meanings = meanings_of(word)
    if len(meanings) == 1 or stated in meanings or (stated and word == "$"):
        return currency_of(word, stated)
    spelt = next((code for code in meanings if spelt_out[code] >= count), None)
    return _home(meanings, text) or spelt or _home(meanings, text, lead=1) or meanings[0]


def _home(currencies: Sequence[str | None], text: str, lead: int = 2) -> str | None:
    """The one whose exchanges and laws the document names more than `lead` times as often as the others'."""
    named = Counter({code: len(re.findall(_HOMES[code], text)) for code in currencies if code in _HOMES})
    (home, most), (_, next_most) = [*named.most_common(2), (None, 0), (None, 0)][:2]
    return home if most > lead * next_most else None


def standard_in(content: Content, kind: Kind, company: Company | None) -> str | None:
    if kind not in FILINGS:
        return None
    if content.form and content.form.startswith("10-"):
        return "US GAAP"
    on_mainland = company and any(listing.exchange in ("SSE", "SZSE", "BSE") for listing in company.listings[:1])
    if on_mainland:
        return "CAS"
    counts = {standard: len(cue(patterns).findall(content.text)) for standard, patterns in CUES["standards"].items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None
