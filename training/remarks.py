"""Fits the model of language/remarks.py to remarks.tsv, where braces mark the names of measures and parts."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from finance.language import HAN
from language.remarks import (
    AMONG_PARTS,
    KINDS,
    LABELS,
    OVER_TIME,
    SENSES,
    WEIGHTS_FILE,
    families_of,
    key_of,
    normalised,
    words_of,
)
from language.roles import probabilities
from training.roles import fit

_NAME = re.compile(r"\{(.*?)\}")
_ARTICLE = re.compile(r"^(?:its|the|an?) |^[是为]")
_FRAMES = {
    False: ("was {}", "in was {}", "{} in", "which was {}", "marking {}", "posted {} of", "and {}", "for {}", "is {}"),
    True: ("公司{}", "已{}", "这也{}", "{}的", "全年{}", "并且{}"),
}
_VARIANTS = 3
_COMMON = 5  # senses, in which a word must be seen to belong to none
_PENALTY = 0.3
_FOLDS = 5

Row = tuple[str, set[str]]


def train_remarks() -> None:
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    rows = [(text, set(labels.split())) for labels, text in (line.split("\t") for line in lines)]
    _report(_fitted([row for place, row in enumerate(rows) if place % _FOLDS]), rows[::_FOLDS])
    save_file(_fitted(rows), WEIGHTS_FILE)


def _fitted(rows: Sequence[Row]) -> dict[str, NDArray[Any]]:
    """Each remark is also taught without its article, and among the words that a sentence leaves around it."""
    keys = {
        key_of(family, word)
        for text, labels in rows
        for own in families_of(labels)[-1:]
        for family in (own, "any")
        for word in words_of(_NAME.sub(" ", text))
    }
    senses = {
        (one, word) for text, labels in rows for one in labels & set(SENSES) for word in words_of(_NAME.sub(" ", text))
    }
    keys |= {key_of(*pair) for pair in senses}
    keys |= {key_of("common", word) for word, count in Counter(word for _, word in senses).items() if count >= _COMMON}
    words, random, taught = np.array(sorted(keys), np.uint32), Random(0), list(rows)
    for text, labels in rows:
        for frame in random.sample(_FRAMES[bool(HAN.search(text))], _VARIANTS):
            taught.append((frame.format(random.choice([text, _ARTICLE.sub("", text)])), labels))
    truth = np.array([[label in labels for label in LABELS] for _, labels in taught])
    return fit([normalised(_NAME.sub(r"\1", text), words) for text, _ in taught], truth, _PENALTY) | {"words": words}


def _report(model: dict[str, NDArray[Any]], rows: Sequence[Row]) -> None:
    said = probabilities([normalised(_NAME.sub(r"\1", text), model["words"]) for text, _ in rows], model)
    right = []
    for chances, (_, labels) in zip(said, rows, strict=True):
        if not labels.isdisjoint((*OVER_TIME, *AMONG_PARTS)):
            right.append(
                {max(group, key=lambda one: chances[LABELS.index(one)]) for group in (KINDS, SENSES)} <= labels
            )
    print(f"Kind and sense are right for {np.mean(right):.2f} of {len(right)} held-out remarks", file=sys.stderr)
