"""The currency and the accounting standard that a document takes for granted."""

import re
from collections import Counter

from finance.companies import Company
from finance.sources import FILINGS, Kind
from finance.units import CURRENCY_WORD, SIGN, currency_of
from ingest.identity.wording import CUES, Wording, commonest, cue

_STATED = re.compile(
    r"(?:amounts|figures|statements|results)[^.\n]{0,60}? (?:are|is) (?:(?:presented|expressed|stated|reported) )?in "
    rf"(?:(?:thousands|millions) of )?({CURRENCY_WORD})",
    re.I,
)
_USED = re.compile(rf"(?<![A-Za-z])({SIGN})(?= ?[\d(']|m\b| million)|(?<=[\d万亿千萬億(:])({CURRENCY_WORD})")
_SAMPLE = 250_000  # characters


def currency_in(wording: Wording) -> str | None:
    """None where a document mixes currencies so evenly that a bare figure could be in either."""
    text = wording.text[:_SAMPLE]
    stated = commonest(currency_of(word, None) for word in _STATED.findall(text))
    used = Counter(currency_of(sign or word, stated) for sign, word in _USED.findall(text))
    (first, most), (_, next_most) = [*used.most_common(2), (stated, 0), (None, 0)][:2]
    plain = first if first == stated or most >= 2 * next_most else None
    return plain or ("USD" if wording.form and wording.form.startswith("10-") else None)


def standard_in(wording: Wording, kind: Kind, company: Company | None) -> str | None:
    if kind not in FILINGS:
        return None
    if wording.form and wording.form.startswith("10-"):
        return "US GAAP"
    on_mainland = company and any(listing.exchange in ("SSE", "SZSE", "BSE") for listing in company.listings[:1])
    if on_mainland:
        return "CAS"
    counts = {standard: len(cue(patterns).findall(wording.text)) for standard, patterns in CUES["standards"].items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None
