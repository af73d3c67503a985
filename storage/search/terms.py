"""The words that keyword search matches, in both languages."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from finance.language import HAN

_TOKEN = re.compile(r"[\u3400-\u9fff]+|\d+(?:[,.]\d+)+|[a-z0-9]+(?:&[a-z]+)?")
_FIGURE = re.compile(r"(?!(?:19|20)\d\d\D*$)[\d\W]+")  # a word without letters, unless it is a year
_LONGEST = 40
_STOP_WORDS = re.compile(
    "a|about|an|and|any|are|as|at|be|been|by|can|could|did|do|does|for|from|had|has|have|how|if|in|into|is|it|its|me|"
    "much|of|on|or|our|please|s|so|such|than|that|the|their|there|these|they|this|those|to|was|we|were|what|when|"
    "where|which|who|why|will|with|would|you|your"
)


def terms(text: str) -> list[str]:
    """English stems, and Chinese as overlapping pairs, which need no dictionary and so miss no new name."""
    return [term for token in _tokens(text) for term in _terms_of(token)]


def spelling(text: str) -> str:
    """A form that contains the spelling of each of its phrases, whatever their case and word endings."""
    words = (token if HAN.match(token) else f" {(_terms_of(token) or (token,))[0]} " for token in _tokens(text))
    return "".join(words)


def without_figures(table: str) -> str:
    """A table's headings and labels. Its numbers would be most of a model's work, and mean nothing to it."""
    rows = (" ".join(word for word in row.split() if not _FIGURE.fullmatch(word)) for row in table.splitlines())
    return "; ".join(row for row in rows if row)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).lower())


@lru_cache(maxsize=1 << 16)
def _terms_of(token: str) -> tuple[str, ...]:
    if HAN.match(token):
        return tuple(token[start : start + 2] for start in range(max(1, len(token) - 1)))
    if len(token) > _LONGEST or _STOP_WORDS.fullmatch(token):
        return ()
    if token[0].isdigit():
        return (token.replace(",", ""),)
    return (Stemmer.Stemmer("english", 0).stemWord(token),)  # One stemmer cannot serve two threads.
