"""Split text into English words, numbers, single Chinese characters and signs, keeping their places."""

import re
from functools import lru_cache
from typing import NamedTuple

import Stemmer

from finance.labels import singular
from finance.names import folded

# One character for one, so that places in the folded text are places in the original.
_FOLD = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−–—【】", "---[]")
_TOKEN = re.compile(
    r"US\$|[A-Za-z]+(?:&[A-Za-z]+)?|\d+(?:[.,]\d{3}(?!\d)|\.\d+)*|[\u3400-\u9fff]|[$%/+*×÷=()\[\]&、]"
    r"|(?<![A-Za-z0-9])-(?![A-Za-z0-9])|[^\W\d_]+?(?=[\u3400-\u9fff]|\b)"
)


# Stemmed, these would be market, internal, organization, product and account.
_OWN_STEMS = frozenset(("marketing", "international", "organic", "production", "accounting"))


class Token(NamedTuple):
    start: int
    end: int
    text: str  # lower case and singular


def fold(text: str) -> str:
    """With full-width signs and dashes as their plain forms."""
    return text.translate(_FOLD)


def tokens_of(text: str) -> list[Token]:
    return [Token(*found.span(), singular(folded(found[0]))) for found in _TOKEN.finditer(fold(text))]


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    if word in _OWN_STEMS:
        return word
    return str(Stemmer.Stemmer("english", 0).stemWord(word))  # One stemmer cannot serve two threads.


def blanked(text: str, *spans: tuple[int, int]) -> str:
    """With those spans turned to spaces, so that all else keeps its place."""
    for start, end in spans:
        text = text[:start] + " " * len(text[start:end]) + text[end:]
    return text
