"""What a document says of a company whose name is known: its spelling, other names, ticker and numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from finance.companies import Company, Listing
from finance.names import LEGAL_FORM, WORD, has_legal_form, is_ordinary, name_key, short_name, without_legal_form, words
from finance.sources import FILINGS, Kind
from ingest.identity.content import CUES, Content, commonest, cue, matches
from ingest.identity.mentions import is_a_name

_PART = r"[\w&.'!]*(?:-[\w&.'!]+)*"
NAME = rf"\b(?:[A-Z\d]|[a-z]+[A-Z]){_PART}(?:,? (?:[A-Z\d]{_PART}|\([A-Z][a-z]+\)|&|of|and|de|plc)){{0,7}}"
QUOTED = (
    r"\(?(?P<exchange>[A-Z][A-Za-z-]{2,8})(?: [A-Za-z]{2,8}){0,3} ?[:“\"] ?(?P<ticker>[A-Z\d][A-Z\d.]{0,6})(?<!\.)\b"
)

_SYMBOL_COLUMN = re.compile(
    r"(?i:trading\s+symbol)(?s:.{0,300}?)[ |\n]\"?(?!ADS|USD|NYSE|NASDAQ)([A-Z]{1,5}(?:\.[A-Z])?)\"?[ |\n]"
    r"(?:The |THE )?(?=((?i:New York Stock Exchange|NYSE|Nasdaq|Cboe)))"
)
_SYMBOL_CUES = (r"symbol", r"ticker", r"tidm", r"asx code", r"epic\b")
_SYMBOL = re.compile(
    r"(?: for [^.\n]{0,40}?)?(?: code)?(?: is|:| [–-])?[ |\n][“\"']?([A-Z][A-Z\d]{0,4}(?:\.[A-Z])?)\b(?! [A-Z]{3})"
)
_OF_ITS_OWN = re.compile(r"\b(?:our|company's|corporation's|the company)\b|^[^a-z]*(?:\w+ ){0,3}$")
_STOCK_CODE = (r"stock codes?[ :|\n]*(\d{1,6})\b", r"股[份票]代[号码][ :|\n]*(\d{1,5})\b")
_TAX_ID = re.compile(r"(?<![\d-])\d\d-\d{7}(?![\d-])")
_CIK = re.compile(r"(?:\bCIK|Central Index Key)\W{1,4}(\d{4,10})", re.I)
_FORMER = re.compile(r"([^\n]*)\n\(Former name", re.I)
_FORMERLY = re.compile(rf"(?i:formerly(?: known as| named| called)?|f/k/a),? [“\"]?({NAME})")
_ASIDES = re.compile(r"[^()\n]{0,45}?((?:,? ?\([^()\n]{3,160}\)){1,3})")
_TERM = re.compile(r"[“\"]([^“”\"]+?)[,.]?[”\"]|(?<=[( ])'([^']+?)[,.]?'(?=[ ,)])|\(([A-Z][A-Za-z]+)(?= or the |\))")
_OURSELVES = {"company", "we", "group", "corporation"}
_FAMILIAR = 5  # times that part of the name is used alone


def described(content: Content, kind: Kind, printed: str, listing: Listing | None = None) -> Company:
    name = _as_written(content, printed)
    if kind in FILINGS and (branch := _branch(content, name)):
        return branch
    core = without_legal_form(name)
    ends = [found.end() for found in matches([re.escape(core.lower())], content.plain)][:60]
    asides = [found[1] for end in ends if (found := _aside_at(content.text, end))]
    listing = listing or _listing(content, kind, core, asides)
    short_names = [short_name(name), *_defined(name, asides), *_used_alone(content, name)]
    former = [found.rstrip(",") for aside in asides for found in _FORMERLY.findall(aside)]
    cover = content.head if content.form else ""
    former += filter(has_legal_form, _FORMER.findall(cover))
    tax_id, cik = _TAX_ID.search(cover), _CIK.search(cover)
    return Company(
        name,
        tuple({name_key(short): short for short in reversed(short_names) if short != name}.values())[::-1],
        tuple(dict.fromkeys(one for one in former if is_a_name(one) and name_key(one) != name_key(name))),
        (listing,) if listing else (),
        tax_id=tax_id[0] if tax_id and tax_id[0] != "00-0000000" else None,
        cik=int(cik[1]) if cik else None,
    )


def _branch(content: Content, name: str) -> Company | None:
    """Accounts headed "Acme Bank AG, Kenya Branch" on every page are not those of the whole bank."""
    found = re.search(rf"^{re.escape(name)}\W+((\w+) (?:operations|branch(?:es)?))$", content.margins, re.I | re.M)
    if found and found[2].lower() in words("places"):
        return Company(f"{name}, {found[1].title()}", (f"{short_name(name)} {found[2].title()}",))
    return None


def exchange_in(text: str) -> str | None:
    """The first stock exchange that the text names."""
    found = ((hit.start(), code) for code, names in CUES["exchanges"].items() if (hit := cue(names).search(text)))
    return min(found, default=(0, None))[1]


def quoted_listing(quoted: re.Match[str]) -> Listing | None:
    exchange = exchange_in(quoted["exchange"])
    return Listing.parse(f"{exchange}:{quoted['ticker']}") if exchange else None


def stock_code(content: Content) -> Listing | None:
    """Hong Kong and Taiwan both number their shares with four digits."""
    code = commonest(found[1] for found in matches(_STOCK_CODE, f"{content.running.plain}\n{content.plain[:15_000]}"))
    if code is None or len(code) == 6:
        return Listing.of_mainland(code) if code else None
    counts = {market: sum(map(content.plain.count, signs)) for market, signs in CUES["numbered_markets"].items()}
    market = max(counts, key=counts.__getitem__)
    return Listing.parse(f"{market}:{code}") if counts[market] else None


def _aside_at(text: str, end: int) -> re.Match[str] | None:
    """The brackets after a name, unless they follow a longer name that starts like it."""
    found = _ASIDES.match(text, end)
    between = WORD.findall(text[end : found.start(1)]) if found else ()
    is_another = any(word[0].isupper() and not has_legal_form(f"A {word}") for word in between if len(word) > 1)
    is_elsewhere = len(between) > 2 and "subsidiaries" not in between
    return None if is_another or is_elsewhere else found


def _listing(content: Content, kind: Kind, core: str, asides: list[str]) -> Listing | None:
    if content.form and (column := _SYMBOL_COLUMN.search(content.head)):
        return Listing(column[1], exchange_in(column[2]))
    quoted = (quoted_listing(found) for aside in asides for found in re.finditer(QUOTED, aside))
    if (listing := next(filter(None, quoted), None)) or kind not in FILINGS:
        return listing
    said: Counter[Listing] = Counter()
    for found in matches(_SYMBOL_CUES, content.plain):
        before = re.split(r"\n|(?<=[a-z]{4})\. ", content.plain[max(found.start() - 220, 0) : found.start()])[-1]
        symbol = _SYMBOL.match(content.text, found.end())
        is_own = _OF_ITS_OWN.search(before) or core.split()[0].lower() in before
        if symbol and is_own and not exchange_in(symbol[1]) and not re.search("warrant|preferred|debenture", before):
            exchange = exchange_in(before + found[0]) or ("US" if content.form else None)
            said[Listing(symbol[1], exchange)] += 1 if said else 2
    return stock_code(content) or next((listing for listing, _ in said.most_common(1)), None)


def _defined(name: str, asides: list[str]) -> list[str]:
    """Terms that the document defines for itself: a part of its name, or its initials."""
    key, found = name_key(name), []
    for aside in asides:
        terms = ["".join(groups) for groups in _TERM.findall(aside)]
        is_ours = any(term.lower().removeprefix("the ") in _OURSELVES for term in terms)
        for term in filter(is_a_name, terms):
            letters = name_key(term)
            is_part = key.startswith(letters) or f" {term.lower()} " in f" {name.lower()} "
            is_initials = term.isupper() and re.match(".*".join(letters), name.lower().removeprefix("the "))
            if (is_part or (is_initials and (is_ours or len(terms) == 1))) and not (
                is_ordinary(term) or _is_a_form(term)
            ):
                found.append(term)
    return found


def _is_a_form(term: str) -> bool:
    return bool(re.fullmatch(LEGAL_FORM, term))


def _used_alone(content: Content, name: str) -> Iterator[str]:
    """A later word of the name, which the text often uses alone: "Vane's" for Tessel Vane."""
    for before, word in pairwise(WORD.findall(without_legal_form(name))):
        if len(word) > 3 and word.isalpha() and not is_ordinary(word) and word.lower() not in words("fillers"):
            in_full = sum(content.text.count(f"{before}{mark} {word}'s") for mark in ("", "."))
            alone = content.text.count(f" {word}'s") - in_full
            yield from [word] * (alone >= _FAMILIAR)


def _as_written(content: Content, name: str) -> str:
    """A name that the cover prints in capitals, as the text spells it."""
    if not name.isupper():
        return name
    core = without_legal_form(name)
    starts = matches([re.escape(core.lower()) + r"(?!\w)"], content.plain)
    spellings = [(content.text[hit.start() : hit.end()], content.text[hit.end() : hit.end() + 8]) for hit in starts]
    cased = commonest(
        text for text, after in spellings if not (text.islower() or (text + after.split("\n")[0]).isupper())
    )
    before, _, after = name.partition(core)
    form = re.sub(r"\b(?:INC|CO|LTD|LIMITED|PTY|AND|[A-Z]{6,})\b", lambda word: word[0].title(), after)
    titled = " ".join(word if len(word) < 4 and not is_ordinary(word) else word.title() for word in core.split())
    return (
        before.title()
        + (cased or (core if len(core) < 5 else titled))
        + form.replace("PLC", "plc").replace("CORP", "Corp")
    )
