"""What a remark beside a figure asserts: a record, a first, a streak, a turn, a pace, a rank or a share.

A logistic model over n-grams gives its kind, and rules give its counts and years. The model also knows which words it
has seen in each family of remarks. Any other word is a name, or narrows the remark in a way that is not modelled.
training/remarks.py makes the weights.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from finance.periods import Part
from finance.spans import blanked, touches, without
from finance.units import WORDS
from language.masking import Extent
from language.models import WEIGHTS
from language.names import spelling
from language.parses import Parse
from language.roles import probabilities

WEIGHTS_FILE = WEIGHTS / "remarks.safetensors"

OVER_TIME = ("extreme", "first", "streak", "turn", "pace", "nil")  # "nil": there was none the year before
AMONG_PARTS = ("rank", "versus", "share", "source")  # "source": most of the figure is from a named part
KINDS = (*OVER_TIME, *AMONG_PARTS, "plain", "scope", "other")
SIGNS, MOVES, PACES = ("profit", "loss"), ("rise", "fall"), ("faster", "slower", "steeper", "milder")
SENSES = ("high", "low", "record", "best", "worst", "none", *SIGNS, *MOVES, *PACES)
FLAGS = (
    "since",  # its year is where it counts from
    "quarters",  # it counts quarters, and not years
    "shown",  # it is about the periods that a report shows, which may be later ones
    "open",  # it is vague about its reach or its rivals: "in years", "mainly", "largest market"
    "overtook",  # it also says that the order was the other way before
)
LABELS = (*KINDS, *SENSES, *FLAGS)

_SURE, _PLAINLY = 0.8, 0.9
_TELLING = 3  # words that are more than connectives; a Chinese character is half of one
_BREAK = re.compile(r",(?!\d{3})|[;:()，；：（）。—–]| - | (?:and|but|while) ")
_ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ENGLISH = {"decade": 10} | {word: n for words in (WORDS["counts"][2:], _ORDINALS) for n, word in enumerate(words, 2)}
_COUNT = re.compile(
    rf"\b(?P<word>{'|'.join(_ENGLISH)})\b|第?(?:(?<![\w.,])(?P<digits>\d\d?)(?:nd|rd|th)?(?![\w.,])"
    r"|(?P<han>[二两三四五六七八九十][一二三四五六七八九十]?))",
    re.I | re.A,
)


@dataclass(frozen=True, slots=True)
class Count:
    start: int
    end: int
    value: int
    ordinal: bool


@dataclass(frozen=True, slots=True)
class Remark:
    words: str  # its whole clause
    kind: str
    sense: str
    flags: frozenset[str]
    probability: float
    names: frozenset[str]  # the words that its family does not have
    count: int | None = None  # of periods
    since: int | None = None  # a fiscal year


def remarks_in(parse: Parse) -> list[Extent]:
    """What the parser marked, once for each clause, and any other clause with no figure that is plainly a remark."""
    marked, found = parse.spans["remark"], []
    edges = [0, *(at for one in _BREAK.finditer(parse.text) for at in one.span()), len(parse.text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        own = [one for one in marked if start <= one[0] < end]
        places = [ask.place for ask in parse.asks if start <= ask.place < end]
        if own:
            apart = any(own[0][1] <= place < own[-1][0] for place in places)
            found += own if apart else [(own[0][0], own[-1][1])]
        elif not any(_meets(one, (start, end)) for one in marked):
            found += _unmarked(parse, start, end)
    return found


def _unmarked(parse: Parse, start: int, end: int) -> list[Extent]:
    """Beside a number, "from a loss of" only leads up to it. But "growth slowed to" says more."""
    numbers = [one.start for one in parse.quantities if start <= one.start < end]
    measures = [one for side in parse.measures for one in side.extents if start <= one[0] < end]
    if numbers:
        start, end = max([start, *(stop for _, stop in measures if stop < numbers[0])]), numbers[0]
    elif measures:
        return []
    words = parse.text[start:end]
    labels = labels_of(words)
    kinds = ("pace",) if numbers else (*OVER_TIME, *AMONG_PARTS)
    plainly = max(labels[kind] for kind in kinds) >= _PLAINLY and max(labels["other"], labels["plain"]) < 0.5
    # A whole clause that is about something else must not pass untested, whatever kind it is.
    own = unfamiliar(words_of(_bare(parse)[start:end]), ["plain"])
    is_whole = not (numbers or parse.text[:start].endswith(" and "))
    plainly = plainly or (is_whole and sum(1 if one.isascii() else 0.5 for one in own) >= _TELLING)
    return [(end - len(words.lstrip()), start + len(words.rstrip(" .")))] * plainly


def _bare(parse: Parse) -> str:
    aside = [one for name in ("chat", "filing") for one in parse.spans[name]]
    return blanked(without(without(parse.text, parse.companies), parse.periods), *aside)


def read_remark(parse: Parse, extent: Extent) -> Remark | None:
    """None where it is of no kind that facts can test, or something else in the sentence may qualify it."""
    clause, rest = _clause(parse, extent)
    counts = find_counts(clause)
    labels = labels_of(clause)
    kind, sense = (max(group, key=labels.__getitem__) for group in (KINDS, SENSES))
    flags = frozenset(flag for flag in FLAGS if labels[flag] > 0.5)
    probability = min(labels[kind], labels[sense], *(1 - labels[one] / 2 for one in SENSES if one != sense))
    if kind not in (*OVER_TIME, *AMONG_PARTS) or probability < _SURE or labels["other"] > 0.5:
        return None
    others = (parse.text[slice(*one)] for one in parse.spans["remark"] if not _meets(one, extent))
    if unfamiliar(words_of(rest), ["any"]) or find_counts(rest) or any(labels_of(it)["scope"] > 0.5 for it in others):
        return None
    dates = [one for one in parse.periods if clause[one.start : one.end].strip()]
    stated = {one.year for ask in parse.asks for one in ask.periods}
    if any(one.part not in (None, Part.YEAR) or one.month or one.until for one in dates):
        return None
    years = {one.year for one in dates} - stated
    if kind in ("turn", "nil"):  # "After a loss in 2021" only names the year before.
        years -= {year - 1 for year in stated if year}
    counted = kind in ("extreme", "first", "streak") or (kind == "rank" and not any(one.ordinal for one in counts))
    if len(years) != ("since" in flags) or len(counts) > counted:
        return None
    if kind != "streak" and any(one.ordinal for one in counts):  # "second-highest"
        return None
    words = words_of(without(clause, dates))
    # A word that is known only in other senses may be the one that turns this sense round.
    names = unfamiliar(words, families_of({kind, sense, *flags})) | unfamiliar(words, [sense, "common", "plain"])
    count = counts[0].value if counts else None
    return Remark(
        " ".join(clause.split()).strip("."), kind, sense, flags, probability, names, count, next(iter(years), None)
    )


def find_counts(text: str) -> list[Count]:
    """Small numbers from two up, which the rules for quantities leave out as no figures."""
    return [
        Count(*found.span(), _value(found), found[0].lower() in _ORDINALS or bool(re.search("第|\\d[nrt]", found[0])))
        for found in _COUNT.finditer(text)
    ]


def _value(count: re.Match[str]) -> int:
    if count["han"]:
        import cn2an

        return int(cn2an.cn2an(count["han"] if "十" in count["han"] else count["han"][0], "normal"))
    return _ENGLISH[count["word"].lower()] if count["word"] else int(count["digits"])


def labels_of(text: str) -> dict[str, float]:
    return dict(zip(LABELS, probabilities([normalised(text, _model()["words"])], _model())[0].tolist(), strict=True))


def normalised(text: str, known: NDArray[np.uint32]) -> str:
    """With each count as one digit and each run of unknown words as one letter, so that the model generalises."""
    for one in reversed(find_counts(text)):
        text = f"{text[: one.start]} {'nth ' * one.ordinal}2 {text[one.end :]}"
    words = (
        one if one.isdigit() or one == "nth" or key_of("any", one) in known else "x" for one in spelling(text).split()
    )
    return " ".join(word for word, _ in groupby(words))


def words_of(text: str) -> list[str]:
    """All but its counts."""
    return spelling(without(text, find_counts(text))).split()


def families_of(labels: set[str]) -> list[str]:
    """Whose words a remark may have, its own family last. "Profit" is no word of a remark on growth."""
    if labels.isdisjoint((*OVER_TIME, *AMONG_PARTS)):
        return ["plain"] * ("plain" in labels)
    if labels.isdisjoint(OVER_TIME):
        return ["plain", "parts"]
    return ["plain", "time", *["sign"] * (not labels.isdisjoint(SIGNS)), *["quarters"] * ("quarters" in labels)]


def unfamiliar(words: Iterable[str], families: Iterable[str]) -> frozenset[str]:
    known = _model()["words"]
    return frozenset(word for word in words if not np.isin([key_of(one, word) for one in families], known).any())


def key_of(family: str, word: str) -> int:
    return crc32(f"{family} {word}".encode())


def _clause(parse: Parse, extent: Extent) -> tuple[str, str]:
    """The remark out to the nearest punctuation or number, as the parser may mark too little, and then all the rest.

    Both keep their places in the sentence, and neither has the companies, periods, measures and numbers of its figures.
    """
    text, (start, end) = parse.text, extent
    own = [one for ask in parse.asks for one in ask.companies]
    periods = [one for ask in parse.asks for one in (*ask.periods, *ask.base)]
    numbers = [(one.start, one.end) for one in parse.quantities if not touches(one, [extent])]
    remarks = [one for one in parse.spans["remark"] if not _meets(one, extent)]
    breaks = [*numbers, *(found.span() for found in _BREAK.finditer(text))]
    left = max((stop for _, stop in breaks if stop <= start), default=0)
    right = min((begin for begin, _ in breaks if begin >= end), default=len(text))
    measures = (one for side in parse.measures for one in side.extents)
    bare = blanked(without(without(text, own), periods), *numbers, *measures)
    clause = " " * left + bare[left:start] + text[start:end] + bare[end:right]
    return without(clause, own), blanked(bare, (left, right), *remarks)


def _meets(one: Extent, other: Extent) -> bool:
    return one[0] < other[1] and other[0] < one[1]


@cache
def _model() -> dict[str, NDArray[Any]]:
    return load_file(WEIGHTS_FILE)
