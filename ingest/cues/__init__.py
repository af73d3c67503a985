"""Cues: named patterns for the words that say what a document's figures are.

Each cue in the YAML files here is a list of patterns, matched whatever the case.
"""

import re
from functools import cache, lru_cache
from typing import cast

from finance.facts import Basis, Measure
from finance.labels import in_simplified
from finance.language import packaged_yaml
from finance.units import UNIT_MARK, half_width

_FILES = ("captions", "headers", "units", "periods", "prose", "guidance", "estimates")
_WORD = re.compile(r"[^\W\d_]+|\d{2,}(?<!000)")


@cache
def _cues() -> dict[str, list[str]]:
    files = (cast(dict[str, list[str]], packaged_yaml("ingest.cues", f"{name}.yaml")) for name in _FILES)
    return {name: patterns for file in files for name, patterns in file.items()}


@cache
def cue(name: str) -> re.Pattern[str]:
    # ASCII word boundaries let a Latin cue stand directly against Chinese.
    return re.compile("|".join(f"(?:{pattern})" for pattern in _cues()[name]), re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=65536)
def says(name: str, text: str) -> bool:
    return bool(text and cue(name).search(in_simplified(text)))


def without(text: str, *names: str) -> str:
    for name in names:
        text = " ".join(cue(name).sub(" ", text).split())
    return text


def without_units(text: str) -> str:
    """ "Retail HK$’000" names the column "Retail"."""
    marks = [found.span() for found in UNIT_MARK.finditer(half_width(text))]
    for start, end in reversed(marks):
        text = f"{text[:start]} {text[end:]}"
    return " ".join(text.split())


@lru_cache(maxsize=16384)
def content_words(text: str, *names: str) -> str:
    """The words that are left once those cues, footnote marks and words of no consequence are taken out."""
    words = _WORD.findall(without(without_units(without(in_simplified(text), *names)), "filler"))
    return " ".join(words or cue("duration").findall(text))


QUALIFIERS = ("first_reported", "restated", "constant_currency", "adjusted", "statutory")


@lru_cache(maxsize=16384)
def measure_of(*texts: str) -> Measure:
    """The first of the texts that names one measure decides. A reconciliation's title names both."""
    for text in texts:
        if says("constant_currency", text):
            return Measure.CONSTANT_CURRENCY
        if says("adjusted", text) != says("statutory", text):
            return Measure.ADJUSTED if says("adjusted", text) else Measure.STATUTORY
    return Measure.STATUTORY


def basis_of(text: str) -> Basis:
    return Basis.RESTATED if says("restated", text) and not says("first_reported", text) else Basis.REPORTED
