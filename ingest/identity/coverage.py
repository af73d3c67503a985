"""The company that somebody else's note, model or record of a meeting is about."""

import re
from collections import Counter
from pathlib import PurePath

from finance.companies import Company, Listing
from finance.directory import directory
from finance.language import HAN
from finance.names import is_ordinary, name_key, short_name
from finance.period_text import find_periods
from finance.sources import FILINGS, Kind
from finance.units import half_width
from ingest.identity.chinese import coded_names, reviewed_name
from ingest.identity.content import Content, plain
from ingest.identity.mentions import Mentions
from ingest.identity.particulars import NAME, QUOTED, described, quoted_listing
from ingest.identity.period_ends import closings
from ingest.identity.ranking import on_cover

_QUOTED = re.compile(rf"(?P<name>{NAME}) ?(?=\(){QUOTED}")
_BRACKETED = re.compile(
    rf"^(?P<name>{NAME}) ?\((?P<ticker>[A-Z]{{1,5}}|\d{{3,5}}[. ]HK)(?:\.[A-Z]{{1,2}}| US)?(?: ?[+-][\d.]+%)?[),]", re.M
)
_FIELD = r"^(?:{}) ?[:|] ?(.+)"
_NOTE_ON = re.compile(
    r"(?i:(?:\w+ )?(?:estimates?|forecasts?|model|memo|notes?)(?::| [-–—]| for| on)) "
    rf"(?!Q[1-4]|FY|\d{{4}})(?P<name>{NAME}?)(?: \((?:\w+: ?)?(?P<ticker>[A-Z]{{1,5}})\))?"
    r"(?:,? (?:Q[1-4]|FY|20\d\d).*)?$",
    re.M,
)
_BROKERS_TRADE = re.compile("securities|research|capital|markets|partners|证券|期货")
_SAMPLE = 60_000  # characters
_OFTEN, _AHEAD = 3, 3  # mentions, and times those of the next company
_IN_A_HEADER = 5  # mentions that a place in the running header is worth


def labelled(content: Content, kind: Kind) -> Company | None:
    """A model, a note or a transcript that says at its top what it is about."""
    if kind in FILINGS:
        return None
    name, ticker = (
        re.search(_FIELD.format(label), content.title, re.I | re.M) for label in ("company", "ticker|symbol")
    )
    if name:
        return described(content, kind, name[1].partition("(")[0].strip(), ticker and Listing.parse(ticker[1]))
    noted = _NOTE_ON.match(content.title) if kind is Kind.TEAM_NOTE else None
    if noted and not all(map(is_ordinary, noted["name"].split())) and not find_periods(noted["name"]):
        return described(content, kind, noted["name"], Listing(noted["ticker"]) if noted["ticker"] else None)
    lines = content.title.split("\n")
    bracketed = {Kind.TRANSCRIPT: content.title, Kind.TEAM_NOTE: "\n".join(lines[:2])}.get(kind, "")
    named = _with_tickers(content, kind, "\n".join(lines[:3]), bracketed)
    named = named or (coded_names(content, "\n".join(lines[:2])) if kind in (Kind.OTHER, Kind.TEAM_NOTE) else [])
    return named[0] if len({name_key(company.name) for company in named}) == 1 else None


def covered(content: Content, file_name: str) -> tuple[Company | None, list[Company]]:
    """Of the companies that a broker's note opens with, the one that it dwells on; or else all of them."""
    top = f"{content.margins}\n{content.head}"
    named = [*_with_tickers(content, Kind.BROKER_NOTE, content.head, content.title), *coded_names(content, top)]
    named += reviewed_name(content)
    headed = (name for name in on_cover(content, Kind.BROKER_NOTE, Mentions(content.body)) if not named)
    named += [described(content, Kind.BROKER_NOTE, name) for name in headed if not _is_publisher(content, name)]
    in_file_name = coded_names(content, half_width(PurePath(file_name).stem))
    named += [one for one in in_file_name if _mentions(content, one.name) or one.listings[0].ticker in content.text]
    first = {name_key(company.name): company for company in reversed(named)}
    counts = Counter({key: _mentions(content, short_name(first[key].name)) for key in reversed(first)})
    for key in counts:  # A note that says only "the company" names its subject once, at the top.
        counts[key] += _IN_A_HEADER * (key in name_key(content.title + file_name)) * (key == name_key(named[0].name))
    (best, most), (_, next_most) = [*counts.most_common(2), ("", 0), ("", 0)][:2]
    if best and most >= 1.5 * next_most:
        return first[best], []
    return None, [first[key] for key, _ in counts.most_common()] or in_file_name


def hinted(content: Content, file_name: str) -> Company | None:
    """A model or a note whose file is named after a ticker or known name that also heads its content."""
    stem = name_key(PurePath(file_name).stem)
    for line in content.title.split("\n"):
        for words in (cell := line.partition("|")[0], cell.partition(" ")[0]):
            if len(words) > 1 and name_key(words) and stem.startswith(name_key(words)) and not is_ordinary(words):
                company = Company(words, listings=(Listing(words),) if re.fullmatch("[A-Z]{2,5}", words) else ())
                if directory().entry_for(company):
                    return company
    return None


def accounts_of(content: Content, name: str) -> Company | None:
    """Statements with no cover belong to the company in their running header, unless that is a broker."""
    is_own = plain(name) in content.running.plain and not _BROKERS_TRADE.search(plain(name))
    return described(content, Kind.OTHER, name) if is_own and len(closings(content)) > 1 else None


def well_known(content: Content, file_name: str) -> tuple[Company | None, list[Company]]:
    """A company of the directory that heads the document and far outweighs any other; or else those that may."""
    top, text = f"{content.title}\n{content.margins}\n{file_name}", content.text[:_SAMPLE]
    counts: Counter[Company] = Counter()
    for company in (entry.company for entry in directory().entries):
        names = [name for name in company.short_names if name in text + top and not is_ordinary(name)]
        if names and company.listings[0].exchange not in ("INDEX", "FRED", "FUND"):
            pattern = "|".join(re.escape(name) if HAN.search(name) else rf"\b{re.escape(name)}\b" for name in names)
            counts[company] = len(re.findall(pattern, text)) * (1 if re.search(pattern, top) else -1)
    ranked = sorted(counts, key=lambda company: -abs(counts[company]))
    most, next_most = [*(counts[company] for company in ranked), 0, 0][:2]
    if most >= max(_OFTEN, _AHEAD * abs(next_most)):
        return ranked[0], []
    return None, [company for company in ranked if counts[company] >= 0 or abs(counts[company]) >= _OFTEN]


def _with_tickers(content: Content, kind: Kind, text: str, title: str) -> list[Company]:
    """ "Acme (NYSE: ACME)" anywhere in the text, and "Acme (ACME US)" where it opens a line of the title."""
    pairs = [(found["name"], listing) for found in _QUOTED.finditer(text) if (listing := quoted_listing(found))]
    pairs[:0] = (
        (found["name"], Listing.parse(found["ticker"].replace(" ", ".")))
        for found in _BRACKETED.finditer(title)
        if not is_ordinary(found["ticker"])
    )
    undated = ((re.sub(r"^.*\b(?:19|20)\d\d[,.]? |^(?:About|Today,?) ", "", name), listing) for name, listing in pairs)
    return [described(content, kind, name.strip(" ,"), listing) for name, listing in undated]


def _is_publisher(content: Content, name: str) -> bool:
    """A broker is in its analysts' addresses and in its disclaimers, and is often called one."""
    first = re.escape(name_key(name.removeprefix("The ").split()[0]))
    text = f"{content.running.plain}\n{content.plain}"
    is_source = re.search(rf"@\w*{first}|(?:prepared|published|issued|distributed) by {first}|{first} research", text)
    return bool(is_source or _BROKERS_TRADE.search(plain(name)))


def _mentions(content: Content, name: str) -> int:
    return content.plain.count(plain(name)) + _IN_A_HEADER * (plain(name) in content.running.plain)
