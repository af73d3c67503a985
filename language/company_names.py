"""Finds the companies in a sentence, each with all the words of its name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.labels import in_simplified
from finance.names import is_made_from, is_ordinary
from finance.spans import overlaps
from storage.companies import CompanyMention
from storage.search.terms import terms
from storage.shelf import Shelf

_WORD = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]")
_SHORT = re.compile(r"(?<![A-Za-z])([A-Za-z]{3,9})(?:['’]s)?(?![A-Za-z])")
_NEXT = re.compile(r" ?([a-z]+|[\u3400-\u9fff])\.?(?:['’]s?(?![a-z]))?")


def companies_in(text: str, shelf: Shelf) -> tuple[CompanyMention, ...]:
    found = shelf.companies.find(text, typos=True)
    found = [_whole(one, text) for one in found if not _names_a_product(one, found, text)]
    if not any(one.candidates for one in found):
        shortened = list(_abbreviations(text, shelf))
        found = [*shortened, *(one for one in found if not overlaps(one, shortened))]
    return tuple(sorted(found, key=lambda one: one.start))


def _abbreviations(text: str, shelf: Shelf) -> Iterator[CompanyMention]:
    """Words made from a stored company's name, as its own documents use them. Any other may be a stranger's ticker."""
    for word in _SHORT.finditer(text):
        if is_ordinary(short := word[1].lower()):
            continue
        named = [one for one in shelf.companies.all() if any(is_made_from(short, name) for name in one.names)]
        used = [one for one in named if shelf.by_keywords(dict.fromkeys(terms(short), 1), shelf.sources(one), 1)]
        if used and shelf.companies.meant_by(word[1]) is None:
            yield CompanyMention(*word.span(), tuple(used))


def _names_a_product(mention: CompanyMention, found: Sequence[CompanyMention], text: str) -> bool:
    """Chinese has no spaces. A company that is named again, running on into another word, is part of that word."""
    again = any(one.end <= mention.start and one.candidates == mention.candidates for one in found if one != mention)
    opens_a_clause = not text[mention.start - 1 : mention.start].isalnum()
    return (
        again
        and not opens_a_clause
        and bool(mention.candidates and re.match(r"(?!的)[\u3400-\u9fff]", text[mention.end :]))
    )


def _whole(mention: CompanyMention, text: str) -> CompanyMention:
    """The registry stops once it knows the company. The "intl" of "Halden intl" would then narrow a measure."""
    if len(mention.candidates) != 1:
        return mention
    said = _WORD.findall(in_simplified(text[mention.start : mention.end]).lower())
    name = _WORD.findall(in_simplified(mention.candidates[0].name).lower())
    rest = name[name.index(said[-1]) + 1 :] if said and said[-1] in name else []
    end = mention.end
    for word in rest:
        following = _NEXT.match(text[end : end + 30].lower())
        if not (following and _abbreviates(in_simplified(following[1]), word)):
            break
        end += following.end()
    # In Chinese a name's trade often opens the measure too, so only a last character that would be left alone is taken.
    return replace(mention, end=end) if name[-1].isascii() or end == mention.end + 1 else mention


def _abbreviates(short: str, word: str) -> bool:
    letters = iter(word)
    return short == word or (1 < len(short) < 5 and short[0] == word[0] and all(one in letters for one in short))
