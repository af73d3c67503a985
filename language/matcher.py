"""The matcher: a small network that compares a measure's words with each option's, and the options with one another.

The linker reads one option at a time and knows what words mean. The matcher knows only which words are shared, but it
sees that a word which one row lacks is in the row beside it, and it is fast enough to read all that is recalled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from finance.labels import in_simplified
from language.descriptions import UNITS, Description
from language.models import WEIGHTS
from language.pairs import Match, Word, match, words_of
from language.recall import Option

FILE = WEIGHTS / "matcher.npz"
_WORTH = {Match.EXACT: 1.0, Match.LOOSE: 0.5, Match.NONE: 0.0}
_LABEL, _NAMES, _NEAR, _SHOWN, _ALL = range(5)  # how far out from its label a line is read
_SIBLINGS, _PAIRS = 6, 40

Words = tuple[Word, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    measures: NDArray[np.float32]  # a row for each option
    cues: list[list[str]]  # for each option: words that one side lacks, and words beside its kind


def match_odds(words: str, question: str, hint: str, options: Sequence[Option]) -> NDArray[np.float32]:
    """For each option, the log-odds that it is what the words mean."""
    compared, (layers, cues) = compare(words, question, hint, options), trained()
    hidden = np.maximum(compared.measures @ layers["hidden.weight"].T + layers["hidden.bias"], 0)
    odds = np.hstack([hidden, compared.measures]) @ layers["out.weight"][0] + layers["out.bias"]
    return np.asarray(odds + [sum(cues.get(cue, 0) for cue in own) for own in compared.cues], np.float32)


@cache
def trained() -> tuple[dict[str, NDArray[np.float32]], dict[str, float]]:
    """The layers, and the weight of each cue."""
    with np.load(FILE) as stored:
        names = stored["names"].item().decode().split("\n")
        return dict(stored), dict(zip(names, stored["cues"].tolist(), strict=True))


def compare(words: str, question: str, hint: str, options: Sequence[Option]) -> Comparison:
    named = _content(in_simplified(words))
    others = tuple(word for word in _content(in_simplified(question)) if match(word, named) is not Match.EXACT)
    lines = [_zones(option.text) for option in options]
    shared = np.array([[_found(named, zone) for zone in zones] for zones in lines]).reshape(len(lines), _ALL + 1, -1)
    covered = np.maximum.accumulate(shared, 1)  # by option, reach and word of the measure
    rarity = 1.2 - covered[:, _SHOWN].mean(0)
    rarity /= rarity.sum() or 1
    rows, cues = [], []
    for option, zones, own in zip(options, lines, covered, strict=True):
        beside = [other is not option and _in_one_table(option, other) for other in options]
        rows.append(
            [
                *option.features,
                *_of_measure(own, rarity),
                *_against_others(own, covered, covered[beside], rarity),
                *(value for zone in zones[: _NEAR + 1] for value in _of_zone(zone, named + others)),
                _found(others, sum(zones, ())).sum() / (len(others) or 1),
                *(option.text.unit == unit for unit in UNITS),
                *(hint == one for one in ("growth", "share")),
            ]
        )
        cues.append(list(_cues(option, zones, own, named, others)))
    measures = np.array(rows, np.float32)
    return Comparison(np.hstack([measures, measures - measures.max(0)]), cues)


def _of_measure(covered: NDArray[np.float64], rarity: NDArray[np.float64]) -> Iterator[float]:
    """How much of the measure a line has within each reach. Its first and last words matter most."""
    count = covered.shape[1]
    yield min(count, 8) / 4
    yield from covered.sum(1) / (count or 1)
    yield from covered @ rarity
    yield from np.minimum((1 - covered).sum(1), 4) / 2
    yield from covered[[_LABEL, _NAMES, _ALL], :1].sum(1)
    yield from covered[[_LABEL, _NAMES, _ALL], -1:].sum(1)


def _against_others(
    own: NDArray[np.float64], every: NDArray[np.float64], siblings: NDArray[np.float64], rarity: NDArray[np.float64]
) -> Iterator[float]:
    """The words that a line lacks and another has: any other, or one in its own table."""
    for theirs, mine in ((_NAMES, _NEAR), (_NAMES, _ALL), (_ALL, _ALL)):
        yield min(np.maximum(every[:, theirs].max(0) - own[mine], 0).sum(), 3) / 2
    lead = siblings[:, _NEAR] - own[_NEAR]
    yield max(lead @ rarity, default=0)
    yield lead.max(initial=0)
    yield min(len(siblings), _SIBLINGS) / _SIBLINGS


def _of_zone(zone: Words, said: Words) -> list[float]:
    """How much of a part of the line the question says."""
    found = _found(zone, said)
    return [1, found.mean(), min((1 - found).sum(), 6) / 3, found[-1]] if zone else [0, 1, 0, 1]


def _cues(
    option: Option, zones: Sequence[Words], covered: NDArray[np.float64], named: Words, others: Words
) -> Iterator[str]:
    names = zones[_LABEL] + (() if option.query.metric else zones[_NAMES])
    unsaid = [word.key for word in names if match(word, named + others) is not Match.EXACT]
    lacking = [word.key for word, share in zip(named, covered[_NAMES], strict=True) if share < 1]
    yield from (f"unsaid {word}" for word in unsaid)
    yield from (f"unsaid {word} in {option.text.form}" for word in unsaid)
    yield from (f"absent {word.key}" for word, share in zip(named, covered[_ALL], strict=True) if share < 1)
    yield from (f"{word.key} as {one}" for word in named + others for one in (option.text.form, option.text.unit))
    instead = [option.query.metric] if option.query.metric else unsaid
    yield from [f"{word} for {other}" for word in lacking for other in instead][:_PAIRS]


def _zones(line: Description) -> list[Words]:
    label, _, names = line.names.partition(" | ")
    return list(map(_content, (label, names, line.near, f"{line.before} {line.after}", line.rest)))


def _content(text: str) -> Words:
    return tuple(word for word in words_of(text.lower()) if word.exact)


def _found(words: Words, among: Words) -> NDArray[np.float64]:
    return np.array([_WORTH[match(word, among)] for word in words])


def _in_one_table(one: Option, other: Option) -> bool:
    return bool(one.query.row and other.query.row) and one.text.after == other.text.after
