"""What a sentence in a filing, release, call or note does, by a logistic model over its n-grams.

training/roles.py makes the weights. A change to `Role` or to `ngrams` needs new ones.
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from finance.names import folded
from language.models import WEIGHTS

WEIGHTS_FILE = WEIGHTS / "roles.safetensors"

_TOKEN = re.compile(r"\d+(?:[,.]\d+)*|[A-Za-z]+|\S")
_YEAR = re.compile(r"(?:19|20)\d\d")
_STEM = 5  # letters
_MIX = np.uint32(0x9E3779B1)


class Role(StrEnum):
    """A sentence may have several, or none."""

    result = "result"  # states a reported figure or its move
    cause = "cause"  # gives the stated cause of a move
    one_off = "one_off"  # a charge, gain, impairment, settlement or other item that does not recur
    deal = "deal"  # an acquisition or disposal
    capital_return = "capital_return"  # dividends and buybacks
    kpi = "kpi"  # an operating measure
    guidance = "guidance"  # the company's own outlook or target: no accounting expectation, actual or broker's view
    risk = "risk"  # a specific risk or headwind
    development = "development"  # a concrete event, product or step of strategy
    question = "question"  # an analyst's
    boilerplate = "boilerplate"  # legal text, accounting policy, definitions, generic risk, pleasantries, fragments
    weight = "weight"  # an analyst would want it in a note on the company


def roles_of(sentences: Sequence[str]) -> list[dict[Role, float]]:
    """The independent probability of each role, for each sentence."""
    roles = list(Role)
    return [dict(zip(roles, row, strict=True)) for row in probabilities(sentences, _model()).tolist()]


def probabilities(sentences: Sequence[str], model: dict[str, NDArray[Any]]) -> NDArray[np.float64]:
    """A row for each sentence, and a column for each role."""
    rows, hashes = ngrams(sentences)
    at = np.searchsorted(model["ngrams"], hashes).clip(max=len(model["ngrams"]) - 1)
    known = model["ngrams"][at] == hashes
    lengths = np.sqrt(np.bincount(rows, minlength=len(sentences)).clip(1))
    rows, at = rows[known], at[known]
    sums = np.array([np.bincount(rows, weights[at], len(sentences)) for weights in model["weights"]]).T
    odds = sums * model["scale"] / lengths[:, None] + model["bias"]
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def ngrams(sentences: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.uint32]]:
    """The number of the sentence and the hash, for each distinct n-gram of each sentence.

    They are words; stems by ones, twos and threes; and each stem with whether its sentence has a figure.
    A Chinese character counts as a word.
    """
    tokens = [["<s>", *_TOKEN.findall(unicodedata.normalize("NFKC", sentence)), "</s>"] for sentence in sentences]
    rows = np.repeat(np.arange(len(tokens)), [len(each) for each in tokens])
    words, stems = np.array([_hashes(token) for each in tokens for token in each], np.uint32).reshape(-1, 2).T
    has_figure = np.isin(rows, rows[stems == _hashes("0")[1]])
    keys, run = [rows << 32 | hashes for hashes in (words, stems, stems * _MIX + has_figure)], stems
    for reach in (1, 2):
        run = run[:-1] * _MIX + stems[reach:]
        keys.append((rows[reach:] << 32 | run)[rows[reach:] == rows[:-reach]])
    distinct = np.sort(np.concatenate(keys))
    distinct = distinct[np.diff(distinct, prepend=-1) > 0]
    return distinct >> 32, distinct.astype(np.uint32)


@lru_cache(65536)
def _hashes(token: str) -> tuple[int, int]:
    """Of the word and of its stem. A number leaves only its shape."""
    if token[0].isdigit():
        word = "<year>" if _YEAR.fullmatch(token) else "<count>" if token.isdigit() else "<amount>"
        stem = word if word == "<year>" else "<number>"
    else:
        word = "$" if unicodedata.category(token[0]) == "Sc" else folded(token)
        stem = word[:_STEM]
    return crc32(word.encode()), crc32(stem.encode())


@cache
def _model() -> dict[str, NDArray[Any]]:
    return load_file(WEIGHTS_FILE)
