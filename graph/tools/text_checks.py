"""Checks on a model's own words, which may hold no typed number, link or mention."""

import re
from collections.abc import Iterable, Iterator

from finance.errors import BadInput
from finance.language import Catalogue
from finance.period_text import find_periods
from finance.quantity_text import find_quantities
from finance.spans import blanked, without
from graph.tools.ledger import Ledger

say = Catalogue("graph.tools", "wording.yaml")

_LINK_OR_PING = re.compile(
    r"://|\bwww\.|\b(?:mailto|tel|javascript):|\]\(|<[!@#a-z/]|[@＠]\w|[a-z0-9]\.[a-z]{2,}/"
    r"|[a-z0-9]\.(?:com|net|org|io|cn|co|ai|app|info|xyz|example)(?![a-z])",
    re.I,
)
# What makes a number part of a name: "CET 1", "737 MAX", "401(k)", "7天逆回购", and "茅台1935" but not "增加210家".
_NUMBER = r"(?<![\d,.$£€¥])\d{1,4}(?!\d|[,.]\d)"
_NAMES = (
    re.compile(rf"\b[A-Z][\w&]*[ -]{_NUMBER}", re.A),
    re.compile(rf"{_NUMBER}(?: [A-Z][A-Za-z]+|\([a-z]\)|天期?[一-鿿]{{2}})"),
    re.compile(
        rf"[一-鿿](?![为达至到约了有是计共]) ?[一-鿿] ?{_NUMBER}(?! ?[多余家个人名户片吨台件次项辆张套座款种条位只])"
    ),
)


def without_names(text: str, printed: Iterable[str]) -> str:
    """Blank each bare number that is part of a name, such as "737 MAX", which one of the `printed` texts has."""
    bare = [one for one in find_quantities(text) if re.fullmatch(r"\d+天?", one.quantity.as_printed)]
    names = list(_names(text, printed)) if bare else []
    return blanked(text, *((one.start, one.end) for one in bare if any(a <= one.start < b for a, b in names)))


def _names(text: str, printed: Iterable[str]) -> Iterator[tuple[int, int]]:
    known = {found[0].replace(" ", "") for one in printed for name in _NAMES for found in name.finditer(one)}
    return (found.span() for name in _NAMES for found in name.finditer(text) if found[0].replace(" ", "") in known)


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
