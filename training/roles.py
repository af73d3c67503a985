"""Fits the model of language/roles.py, and reports how it does on companies that it was not fitted on."""

import csv
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file

from finance.language import HAN
from finance.sentences import sentence_spans
from language.roles import WEIGHTS_FILE, Role, ngrams, probabilities
from storage.shelf import Shelf

_LINE_END = re.compile(r"\n(?![a-z])")
_MOST_NGRAMS = 60_000  # at 16 bytes each, under 1 MB
_PENALTY = 2.0
_FOLDS = 5


@dataclass(frozen=True, slots=True)
class Labelled:
    text: str
    roles: Sequence[Role]
    company: str = ""  # none for a sentence that was written for training


def labelled_documents() -> set[str]:
    return {row["document"] for row in _rows("sentences.tsv")}


def train_roles(shelf: Shelf) -> None:
    found, written = list(_found(shelf)), [Labelled(row["text"], _roles(row)) for row in _rows("written-sentences.tsv")]
    print(f"{len(found)} of {len(_rows('sentences.tsv'))} labelled sentences were found", file=sys.stderr)
    said, truth = _cross_validated(found, written) >= 0.5, _truth(found)
    chinese = np.array([bool(HAN.search(one.text)) for one in found])
    _report("English", said[~chinese], truth[~chinese])
    _report("Chinese", said[chinese], truth[chinese])
    save_file(_fitted(found + written), WEIGHTS_FILE)


def fit(texts: Sequence[str], truth: NDArray[np.bool_], penalty: float = _PENALTY) -> dict[str, NDArray[Any]]:
    """Logistic regression for each column of `truth`, from zero by L-BFGS, so nothing is random. Weights are int8."""
    rows, hashes = ngrams(texts)
    seen, counts = np.unique(hashes, return_counts=True)
    kept = np.sort(seen[np.argsort(-counts, kind="stable")[: min(_MOST_NGRAMS, (counts > 1).sum())]])
    known, lengths = np.isin(hashes, kept), np.sqrt(np.bincount(rows))
    rows, columns = rows[known], np.searchsorted(kept, hashes[known])
    shape, values = (len(texts), len(kept)), 1 / lengths[rows].astype(np.float32)
    features = torch.sparse_coo_tensor(np.stack([rows, columns]), values, shape, check_invariants=True)
    targets = torch.from_numpy(truth).float()
    boost = (1 - targets).sum(0) / targets.sum(0)  # a rare role counts as much as all the rest
    rarity = torch.from_numpy(np.log(len(texts) / np.bincount(columns))).float()[:, None]
    raw, bias = torch.zeros(len(kept), len(boost), requires_grad=True), torch.zeros(len(boost), requires_grad=True)
    optimiser = torch.optim.LBFGS([raw, bias], max_iter=80, history_size=8, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        odds = features @ (raw * rarity) + bias
        error = torch.nn.functional.binary_cross_entropy_with_logits(odds, targets, pos_weight=boost, reduction="sum")
        total = error + penalty * raw.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    weights = (raw * rarity).detach().numpy()
    scale = np.abs(weights).max(0) / 127
    quantised = np.ascontiguousarray((weights / scale).round().T, np.int8)
    return {"ngrams": kept, "weights": quantised, "scale": scale, "bias": bias.detach().numpy()}


def sentences_in(text: str) -> Iterator[str]:
    """Sentences, headings and table rows, each apart."""
    for line in _LINE_END.split(text):
        for start, end in sentence_spans(line):
            yield " ".join(line[start:end].split())


def key_of(sentence: str) -> str:
    """A short hash that ignores spacing and punctuation, which a change to a reader may alter."""
    return sha256(re.sub(r"\W", "", sentence).encode()).hexdigest()[:8]


def _found(shelf: Shelf) -> Iterator[Labelled]:
    """The labelled sentences that are in the library."""
    sources = {source.name: source for source in shelf.sources()}
    for document, rows in groupby(_rows("sentences.tsv"), itemgetter("document")):
        if source := sources.get(document):
            passages = (stored.passage.text for stored in shelf.passages(source.fingerprint))
            texts = {key_of(sentence): sentence for passage in passages for sentence in sentences_in(passage)}
            company = source.identity.company.name if source.identity.company else document
            yield from (Labelled(texts[row["hash"]], _roles(row), company) for row in rows if row["hash"] in texts)


def _fitted(sentences: Sequence[Labelled]) -> dict[str, NDArray[Any]]:
    return fit([one.text for one in sentences], _truth(sentences))


def _cross_validated(found: list[Labelled], written: list[Labelled]) -> NDArray[np.float64]:
    """The probabilities of each fifth of the companies, by a model that is fitted on the rest."""
    companies = sorted({one.company for one in found}, key=key_of)
    predicted = np.zeros((len(found), len(Role)))
    for fold in range(_FOLDS):
        held = set(companies[fold::_FOLDS])
        model = _fitted([one for one in found + written if one.company not in held])
        at = [index for index, one in enumerate(found) if one.company in held]
        predicted[at] = probabilities([found[index].text for index in at], model)
    return predicted


def _report(title: str, said: NDArray[np.bool_], truth: NDArray[np.bool_]) -> None:
    print(f"{title}: {len(truth)} held-out sentences", file=sys.stderr)
    for role, right, claimed, true in zip(Role, (said & truth).sum(0), said.sum(0), truth.sum(0), strict=True):
        precision, recall = right / max(claimed, 1), right / max(true, 1)
        print(f"  {role:15}{true:5}  precision {precision:.2f}  recall {recall:.2f}", file=sys.stderr)


def _truth(sentences: Sequence[Labelled]) -> NDArray[np.bool_]:
    return np.array([role in one.roles for one in sentences for role in Role], bool).reshape(-1, len(Role))


def _roles(row: dict[str, str]) -> list[Role]:
    return [Role(name) for name in row["roles"].split() if name != "none"]


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
