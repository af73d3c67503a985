"""Checks on a model's own words, which may hold no typed number, link or mention."""

import re
from collections.abc import Iterable, Iterator

from finance.errors import BadInput
from finance.language import Catalogue
from finance.period_text import find_periods
from finance.quantities import Dimension, Quantity
from finance.quantity_text import find_quantities
from finance.spans import blanked, without
from graph.tools.ledger import Ledger

say = Catalogue("graph.tools", "wording.yaml")

_LINK_OR_PING = re.compile(
    r"://|\bwww\.|\b(?:mailto|tel|javascript):|\]\(|<[!@#a-z/]|[@＠]\w|[a-z0-9]\.[a-z]{2,}/"
    r"|[a-z0-9]\.(?:com|net|org|io|cn|co|ai|app|info|xyz|example)(?![a-z])",
    re.I,
)
# What makes a number part of a name or a term, and no figure.
_NUMBER = r"(?<![\d,.$£€¥])\d{1,4}(?:\.0|[-–/]\d{1,4})?(?!\d|[,.]\d)"
_LEADS = "About|All|Almost|Approximately|Around|At|In|Its|Nearly|Of|Only|Our|Over|Some|The|These|With"
_SIZES = r"nm|[μµu]m|mm|inch|[GT]B|[GM]Hz|k?V|mg|m[lL]|bit|纳米|微米|毫米|英寸|毫升|毫克"
_NAMES = (
    re.compile(rf"\b(?!(?:{_LEADS}) )[A-Z][\w&]*[ -]{_NUMBER}", re.A),  # "CET 1", "Lots 15-17", "PCIe 5.0"
    re.compile(rf"{_NUMBER}(?: (?![KMGT]W|TEU)[A-Z][A-Za-z]+|\([a-z]\)|天期?[一-鿿]{{2}})"),  # "737 MAX", "7天逆回购"
    re.compile(  # "茅台1935", but not "增加210家"
        rf"[一-鿿](?![为达至到约了有是计共]) ?[一-鿿] ?{_NUMBER}(?! ?[多余家个人名户片吨台件次项辆张套座款种条位只])"
    ),
    re.compile(rf"(?<![\d,.])(?:\d{{1,3}}/)*\d{{1,3}}(?:\.\d\d?)? ?(?:{_SIZES})(?![A-Za-z])"),  # "40 nm"
    re.compile(r"(?<![\d,.])(?:(?:1[0-2]|[1-9]) ?[-–~、至到和及] ?)+(?:1[0-2]|[1-9]) ?(?:月|季度)"),  # "8、9月"
)


def without_names(text: str, printed: Iterable[str]) -> str:
    """Blank each bare number that is part of a name, such as "737 MAX", which one of the `printed` texts has."""
    bare = [one for one in find_quantities(text) if _is_bare(one.quantity)]
    names = list(_names(text)) if bare else []
    said = [(one, name) for one in bare for name in names if name.start() <= one.start < name.end()]
    known = {name[0].replace(" ", "") for one in printed for name in _names(one)} if said else ()
    return blanked(text, *((one.start, name.end()) for one, name in said if name[0].replace(" ", "") in known))


def _is_bare(number: Quantity) -> bool:
    """The 4 of "4-6%" or "4-6 million" is not."""
    unitless = number.unit.dimension in (Dimension.NUMBER, Dimension.DAYS) and number.step <= 1
    return unitless and bool(re.fullmatch(r"[\d.]+天?", number.as_printed))


def _names(text: str) -> Iterator[re.Match[str]]:
    return (found for name in _NAMES for found in name.finditer(text))


def check_words(text: str, ledger: Ledger, names: Iterable[str] = ()) -> None:
    """Raises BadInput. Periods, companies, files and the given names may have digits."""
    check_no_link(text, ledger)
    text = _unnamed(text, ledger, names)
    if typed := find_quantities(without(text, find_periods(text))):
        raise BadInput(
            f'"{typed[0].quantity.as_printed}" is a typed number. Use a handle from point_at, or quote the words.'
        )


def check_no_link(text: str, ledger: Ledger) -> None:
    if _LINK_OR_PING.search(text) and _LINK_OR_PING.search(_unnamed(text, ledger, ())):
        raise BadInput("Links, addresses and mentions of people or channels are not allowed.")


def check_name(name: str, ledger: Ledger, source_text: str = "") -> None:
    """A figure's name may have a number where its source has the same words, as in "5-year notes"."""
    check_no_link(name, ledger)
    words = re.findall(r"\d+[- ]?[^\W\d]{1,2}", name)
    check_words(
        without_names(name, [source_text]), ledger, [word for word in words if word.lower() in source_text.lower()]
    )


def _unnamed(text: str, ledger: Ledger, names: Iterable[str]) -> str:
    files = (source.name for source in ledger.shelf.sources())
    for name in sorted({*names, *(name for name in files if name in text)} - {""}, key=len, reverse=True):
        text = re.sub(rf"(?<![\d./]){re.escape(name)}(?![\d/])", " ", text, flags=re.I)
    return without(text, (one for one in ledger.shelf.companies.find(text) if one.candidates))
