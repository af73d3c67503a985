"""How company names are built, so that their spellings can be compared and their short forms foreseen."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from opencc import OpenCC

from finance.language import HAN, packaged_yaml

WORD = re.compile(r"[\u3400-\u9fff]|\d+[A-Za-z](?![A-Za-z\d])|[A-Za-zÀ-ÖØ-öø-ž]+(?:&[A-Za-z]+)*|\d+")
"""One Chinese character, or one run of letters or of digits; "3M" and "AT&T" are whole."""

LEGAL_FORM = (
    r"(?:(?:&|and)\s*Co(?:mpany)?|Inc(?:orporated)?|Corp(?:oration)?|Co(?:mpany)?|Ltd|Limited|P\.?L\.?C|L\.?L\.?C"
    r"|Public (?:Limited Company|Company Limited)|Pt[ye]\.? L(?:td|imited)|Aktiengesellschaft|Lt[ée]e|ULC|Bhd|Tbk"
    r"|[PO]?JSC|P\.J\.S\.C|(?:Q\.)?P\.S\.C|[BKQ]\.S\.C(?:\.P)?|S\.A\.E|SAE|SAOG|PCL|A\.Ş"
    r"|S\.A\.B\. de C\.V|L\.?P|[NB]\.?V|S\.?A|S\.?p\.?A|A/S|AG|SE|ASA|AB|NL|K\.K|Oyj|Abp|KGaA|GmbH|Berhad)\b\.?"
)
_LEGAL_TAIL = re.compile(rf"(?:[\s,]+{LEGAL_FORM})+$|[(（]?(?:集团|集團)?[)）]?(?:股份)?有限(?:[责責]任)?公司$", re.I)
_ARTICLE = re.compile(r"^the\s+", re.I)
_LEGAL_HEAD = re.compile(r"^P\.?T\.? +(?=\w)")  # Indonesian
_ASIDE = re.compile(r"\s*[(（][^)）]*[)）]")


@cache
def words(group: str) -> frozenset[str]:
    """One of the lists in names.yaml."""
    return frozenset(_lists()[group].split())


@cache
def _lists() -> dict[str, str]:
    lists = packaged_yaml("finance", "names.yaml")
    assert isinstance(lists, dict)
    return lists


def folded(word: str) -> str:
    """In lower case, without accents and in simplified characters."""
    if word.isascii():
        return word.lower()
    if HAN.match(word):
        return simplified(word)
    return "".join(mark for mark in unicodedata.normalize("NFKD", word.lower()) if not unicodedata.combining(mark))


@lru_cache(16384)
def simplified(character: str) -> str:
    return str(_to_simplified().convert(character))


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def has_legal_form(name: str) -> bool:
    return bool(_LEGAL_TAIL.search(name))


def without_legal_form(name: str) -> str:
    return _LEGAL_TAIL.sub("", _ARTICLE.sub("", name)) or name


def could_be_one_form(name: str, other: str) -> bool:
    """ "Inc." and "Corporation" are written for one another. "Inc." and "plc" are two companies."""
    forms = [re.sub(r"\W", "", one.split()[-1]).lower() for one in (name, other) if has_legal_form(one)]
    families = {group for form in forms for group in _lists()["form_families"].split(",") if form in group.split()}
    return len(families) < 2


def resemble(name: str, other: str) -> bool:
    return name_key(name)[:4] == name_key(other)[:4]


@lru_cache(8192)
def name_key(name: str) -> str:
    """Equal for "The Coca-Cola Company" and "coca cola"."""
    parts = map(folded, WORD.findall(unicodedata.normalize("NFKC", without_legal_form(name))))
    return "".join(part for part in parts if part != "and")


def is_ordinary(word: str) -> bool:
    """Whether an English word has an everyday or financial meaning that an analyst might intend."""
    word = word.lower()
    stems = {word, word.removesuffix("s")} if len(word) > 3 else {word}
    return not all(stems.isdisjoint(words(group)) for group in ("ordinary", "trades", "places"))


def short_name(name: str) -> str:
    """The name less the words that say only what kind of company it is: "Verizon Communications Inc." is Verizon."""
    core = without_legal_form(name)
    if HAN.search(core):
        core = "".join(map(simplified, _ASIDE.sub("", core)))
        place = leading(core, "places_zh")
        return core[len(place) :].lstrip("市省") if len(core) - len(place) >= 4 else core
    parts = core.removesuffix(".com").split()
    while len(parts) > 1 and parts[-1].lower() in words("fillers") and not all(map(is_ordinary, parts[:-1])):
        parts.pop()
    return " ".join(parts).rstrip(",&").strip()


def without_legal_head(name: str) -> str:
    """ "PT Bank Sentosa (Persero) Tbk" is Bank Sentosa Tbk."""
    return _ASIDE.sub("", _LEGAL_HEAD.sub("", name)) if _LEGAL_HEAD.match(name) else name


def elisions(name: str) -> list[str]:
    """The name with one inner word left out, if its first word sets it apart: "China Bank" is another company."""
    parts = without_legal_form(name).split()
    if len(parts) < 3 or HAN.search(name) or is_ordinary(parts[0]) or len(parts[0]) < 3:
        return []
    return [" ".join(parts[:at] + parts[at + 1 :]) for at in range(1, len(parts) - 1)]


def is_made_from(word: str, name: str) -> bool:
    """Whether a lower-case word is a name's initials, or joins the beginnings of two of its words: "norpac"."""
    initials, parts = _initials(name)
    blends = (
        one.startswith(word[:cut]) and other.startswith(word[cut:])
        for one, other in pairwise(parts)
        for cut in range(3, len(word) - 2)
    )
    return word in initials or (word not in parts and any(blends))


@lru_cache(8192)
def _initials(name: str) -> tuple[set[str], list[str]]:
    """With and without its legal form and its small words; and then the name's words."""
    parts = [re.findall("[a-z]+", one.lower()) for one in (name, without_legal_form(name))]
    main = [[part for part in one if part not in words("links")] for one in parts]
    return {"".join(part[0] for part in one) for one in (*parts, *main)}, main[1]


def clippings(name: str) -> list[str]:
    """The parts of a name that people use for the whole: "lockheed", "茅台", "三九"."""
    short = short_name(name)
    if not HAN.search(short):
        parts = short.split()
        leads = [parts[:count] for count in range(1, len(parts))]
        if parts and parts[0].lower() in words("places"):
            leads += [parts[1:count] for count in range(2, len(parts) + 1)]
        whole = (lead for lead in leads if lead[-1].lower() not in words("links") and len("".join(lead)) > 2)
        return [" ".join(lead) for lead in whole if len(lead) > 1 or not is_ordinary(lead[0])]
    short = re.sub(r"^\*?ST|-?[A-Z]+$", "", short)
    stem = short[len(leading(short, "places_zh") or leading(short, "groups_zh")) :]
    found = {short}
    while len(stem) > 2 and (trade := trailing(stem, "trades_zh")):
        if len(stem) > 3 and short.startswith(stem):  # After a place or a group's name, it may be another's.
            found.add(stem)
        stem = stem.removesuffix(trade)
    common = words("places_zh") | words("groups_zh") | words("trades_zh") | words("ordinary_zh")
    found |= {stem, stem[:2] if len(stem) == 4 else stem}
    if len(short) == 4 and short[0] != "中" and short[:2] in common and short[2:] in words("trades_zh"):
        found.add(short[0] + short[2])  # neither half is a name, so 江西铜业 is called 江铜
    return [part for part in found if len(part) > 1 and part not in common]


def leading(text: str, group: str) -> str:
    """The longest word of a Chinese list with which the text starts, or ""."""
    return next((text[:size] for size in (4, 3, 2, 1) if text[:size] in words(group)), "")


def trailing(text: str, group: str) -> str:
    return next((text[-size:] for size in (4, 3, 2, 1) if text[-size:] in words(group)), "")
