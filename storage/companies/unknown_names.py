"""Finds names and codes that look like a company's, and are in neither the library nor the directory."""

import re
from collections.abc import Iterator

from finance.names import leading, trailing, words
from storage.companies.sentence import Sentence

_SHARE_CODE = re.compile(r"(?<![\d.,$¥])(?:00[0-3]|30[01]|60[0135]|688)\d{3}(?![\d%元万亿股人]|\.\d)")
_CASHTAG = re.compile(r"(?<!\w)\$[A-Z]{2,5}\b")
_CHINESE_RUN = re.compile(r"[\u3400-\u9fff]{4,}")


def unknown_names(sentence: Sentence) -> Iterator[tuple[int, int]]:
    for pattern in (_SHARE_CODE, _CASHTAG):
        yield from (found.span() for found in pattern.finditer(sentence.text))
    yield from _english(sentence)
    yield from _chinese(sentence.text)


def _english(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """A run of capitalised words with "Inc." or "'s" after it."""
    for last, word in enumerate(sentence.words):
        if not word.text[0].isupper() or not (sentence.has_legal_form(word.end) or sentence.is_possessive(word.end)):
            continue
        first = last
        while (before := sentence.before(first)) and before.text[0].isupper() and before.key not in words("ordinary"):
            first -= 1
        if sentence.has_legal_form(word.end) or any(map(sentence.is_proper, sentence.words[first : last + 1])):
            yield sentence.words[first].start, sentence.end_of_name(word.end)


def _chinese(text: str) -> Iterator[tuple[int, int]]:
    """Four characters that open a clause, built as listed companies' short names are: 华润双鹤, 某某药业."""
    for run in _CHINESE_RUN.finditer(text):
        for start in range(run.start(), run.end() - 3):
            head, tail = text[start : start + 2], text[start + 2 : start + 4]
            if start > run.start() and not text[:start].endswith(
                ("和", "与", "跟", "对比", "比较", "请问", "分析", "一下")
            ):
                continue
            if head in words("groups_zh") and not leading(tail, "ordinary_zh"):
                yield start, start + 4
            elif tail in words("trades_zh") and text[start + 4 : start + 5] in ("的", *"0123456789"):
                everyday = leading(head, "ordinary_zh") or trailing(head, "ordinary_zh") or head in words("trades_zh")
                if not everyday:
                    yield start, start + 4
