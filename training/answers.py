"""Fits the weights that choose a table or a passage, on the questions of answers.tsv. See README.md."""

import argparse
import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from graph.answering import answers
from graph.answering.answers import question_of
from graph.answering.excerpts import widened
from graph.quoting.sentences import Sentence
from graph.tasks import Search
from language import evidence, tables
from query.tables import By
from query.tables.views import View
from storage.library import Library
from storage.settings import StorageSettings
from storage.shelf import Shelf
from training.linker import choice_losses, marked

_PENALTY = 0.2
_ABSENT = 0.1  # the weight of the lesson that, with the right options taken away, "none" must win

Choice = tuple[Any, list[bool | None]]
"""A row of features for each option, and whether it is right. None is for one that is neither."""
Stage = Callable[[bool], Choice]
"""One question's options: all that are recalled, or with True the shortlist."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.answers", description=__doc__)
    parser.add_argument("home", type=Path, help="the data folder of the training library")
    with closing(Library(StorageSettings(home=parser.parse_args().home))) as library:
        for name, module, stages in (("table", tables, table_stages), ("words", answers, word_stages)):
            questions = list(stages(library.shelf()))
            save(f"{name}_recall", module.RECALL, fitted([one(False) for one in questions], none=False))
            save(name, module.FEATURES, fitted([one(True) for one in questions], none=True))


def table_stages(shelf: Shelf) -> Iterator[Stage]:
    """An answer is two numbers of the table, as printed."""
    sources = {source.name: source.identity for source in shelf.sources()}
    for row in _rows():
        if row["kind"] != "words":
            identity, by = sources[row["file"]], None if row["kind"] == "table" else By(row["kind"])
            ask = tables.ask_for(row["words"], identity.company, tuple(filter(None, [identity.period])), shelf, by)
            recalled = tables.candidates(ask, shelf)

            def stage(short: bool, ask: Any = ask, recalled: Any = recalled, answer: str = row["answer"]) -> Choice:
                views, features = tables.shortlist(ask, recalled[0], recalled[1], shelf) if short else recalled
                return features, _judged_views(views, answer)

            yield stage


def word_stages(shelf: Shelf) -> Iterator[Stage]:
    """An answer is a pattern that the passage has."""
    for row in _rows():
        if row["kind"] == "words":
            question = question_of(Search(query=row["words"]), shelf)
            recalled = answers.candidates(question, shelf)

            def stage(
                short: bool, asked: Any = question, recalled: Any = recalled, answer: str = row["answer"]
            ) -> Choice:
                found, features = answers.shortlist(asked, recalled[0], recalled[1], shelf) if short else recalled
                return features, [_judged_words(one, answer) for one in found]

            yield stage


def fitted(choices: Sequence[Choice], none: bool) -> list[float]:
    """Without `none`, only the order of each question's options is learnt."""
    kept = [(rows, verdicts) for rows, verdicts in choices if verdicts and (none or any(verdicts))]
    right, wrong = marked([verdicts for _, verdicts in kept])
    features = pad_sequence([torch.tensor(rows, dtype=torch.float32) for rows, _ in kept], batch_first=True)
    weights = torch.zeros(features.shape[2], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        losses = choice_losses(features @ weights, right, wrong, _ABSENT * none, none)
        total = losses.sum() + _PENALTY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return weights.tolist()


def save(name: str, features: Sequence[str], weights: Sequence[float]) -> None:
    own = {feature: round(weight, 3) for feature, weight in zip(features, weights, strict=True)}
    evidence.FILE.write_text(json.dumps(json.loads(evidence.FILE.read_bytes()) | {name: own}, indent=1) + "\n")
    evidence.weights.cache_clear()


def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_name("answers.tsv").open(newline="", encoding="utf-8") as listed:
        return list(csv.DictReader(listed, delimiter="\t", quoting=csv.QUOTE_NONE))


def _judged_views(views: Sequence[View], answer: str) -> list[bool | None]:
    """A table that has the answer among many other rows is not wrong, and is not the best."""
    numbers = {one.strip("$") for one in answer.split(" & ")}
    has = [numbers <= {one.fact.quantity.as_printed.strip("$") for one in view.cells} for view in views]
    fewest = min((len(view.rows) for view, own in zip(views, has, strict=True) if own), default=0)
    return [own and (len(view.rows) <= 2 * fewest or None) for view, own in zip(views, has, strict=True)]


def _judged_words(sentence: Sentence, answer: str) -> bool | None:
    """A sentence whose neighbour answers is neither right nor wrong."""

    def has(one: Sentence) -> bool:
        return any(re.search(answer, text, re.I) for text in (one.text, one.text.replace(" ", "")))

    if not answer:
        return False
    return has(sentence) or (
        None if re.search(answer, sentence.stored.passage.text, re.I) and has(widened(sentence)) else False
    )


if __name__ == "__main__":
    main()
