"""Trains the parser and the linker, and writes their weights to language/weights. See README.md."""

import argparse
import csv
import os
import pickle
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import cast, get_args

import torch

from finance.language import Language
from language.models import Role, weights_file
from language.networks import Linker, Parser, load
from query.metrics import metrics_of
from storage.library import Library
from storage.settings import StorageSettings
from training.cases import Case, cases_of, rows_of
from training.glossary import glossary_cases
from training.linker import fit_choice, fit_recall, train_linker
from training.loop import DEVICE
from training.markup import examples
from training.matcher import train_matcher
from training.near_misses import written_cases
from training.parser import METRICS, train_parser
from training.related import fit_related
from training.remarks import train_remarks
from training.roles import labelled_documents, train_roles
from workflows.add import add

STEPS = ("library", "parser", "cases", "matcher", "linker", "choice", "roles", "remarks")
_EPOCHS = {Role.PARSER: {"en": 7, "zh": 10}, Role.LINKER: {"en": 3, "zh": 4}}
_RATES, _ON_RESUMING = {Role.PARSER: 1.1e-3, Role.LINKER: 7e-4}, 0.6
_ABOUT_DOCUMENTS = ("documents-*.txt", "metrics.txt", "hard.txt", "misread.txt")
_OF_METRICS = ("requests.txt", "statements.txt", "claims.txt", "guidance.txt", "tested*.txt")
_ROWS = 3000  # printed labels that the parser sees as measures

with Path(__file__).with_name("sources.tsv").open(newline="") as listed:
    HELD = {row["file"] for row in csv.DictReader(listed, delimiter="\t") if row["split"] == "held"}
"""No network sees these companies. The final choice is fitted on them, so that its probabilities hold for strangers."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("home", type=Path, help="a data folder for the training library")
    parser.add_argument("folders", type=Path, nargs="*", help="where the documents of the examples are")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--resume", type=int, metavar="EPOCHS", help="train the present weights for so many more")
    options = parser.parse_args()
    home, steps = options.home, options.steps
    if "library" in steps:
        _stock(home, options.folders)
    if "parser" in steps:
        _for_each_language(partial(_parser, home, options.resume))
    if "cases" in steps:
        _for_each_language(partial(_cases, home))
        fit_related(case for case in _saved(home) if case.source not in HELD)
        fit_recall([case for case in _saved(home) if case.source in HELD])
    if "matcher" in steps:
        train_matcher([case for case in _saved(home) if case.source not in HELD])
    if "linker" in steps:
        _for_each_language(partial(_linker, home, options.resume))
    with closing(_library(home)) as library:
        if "choice" in steps:
            fit_choice([case for case in _saved(home) if case.source in HELD], library.shelf())
        if "roles" in steps:
            train_roles(library.shelf())
    if "remarks" in steps:
        train_remarks()


def _library(home: Path) -> Library:
    return Library(StorageSettings(home=home))


def _stock(home: Path, folders: Sequence[Path]) -> None:
    wanted = {example.document for example in examples()} | labelled_documents()
    paths = {path.name: path for folder in folders for path in folder.rglob("*") if path.name in wanted}
    with closing(_library(home)) as library:
        failed = [one.error for one in add(library, paths.values(), wait_for_vectors=False) if one.error]
    print(*failed, f"{len(paths) - len(failed)} of {len(wanted) - 1} documents were read", sep="\n", file=sys.stderr)


def _for_each_language(step: Callable[[Language], None]) -> None:
    """Side by side on a CPU, where two processes get more from two cores than two threads do."""
    languages, threads = get_args(Language), max((os.cpu_count() or 1) // 2, 1)
    with ProcessPoolExecutor(
        2 if DEVICE == "cpu" else 1, get_context("spawn"), torch.set_num_threads, (threads,)
    ) as pool:
        list(pool.map(step, languages))


def _schedule(role: Role, language: Language, more: int | None) -> tuple[int, int, float]:
    """Epochs, a seed and the learning rate."""
    return (more, 1, _RATES[role] * _ON_RESUMING) if more else (_EPOCHS[role][language], 0, _RATES[role])


def _parser(home: Path, more: int | None, language: Language) -> None:
    with closing(_library(home)) as library:
        shelf = library.shelf()
        rows = rows_of((source for source in shelf.sources() if source.name not in HELD), shelf, _ROWS)
    tested = list(examples("tested*.txt")) * 2  # What has gone wrong once is taught three times as often.
    taught = [example for example in (*examples(), *tested) if example.document not in HELD]
    torch.manual_seed(0)
    base, path = shelf.reader_base(language), weights_file(Role.PARSER, language)
    network = cast(Parser, load(Role.PARSER, base, path)) if more else Parser(base, METRICS)
    train_parser(network, taught, rows, language, *_schedule(Role.PARSER, language, more))
    network.save(path)


def _cases(home: Path, language: Language) -> None:
    """Each process takes every other document, whatever its language."""
    tally: Counter[str] = Counter()
    about = list(examples(*_ABOUT_DOCUMENTS, *_OF_METRICS))
    with closing(_library(home)) as library:
        cases = list(cases_of(about, library.shelf(), tally, get_args(Language).index(language)))
    (home / f"cases-{language}.pickle").write_bytes(pickle.dumps(cases))
    print(dict(tally), file=sys.stderr)


def _saved(home: Path) -> list[Case]:
    return [case for path in sorted(home.glob("cases-*.pickle")) for case in pickle.loads(path.read_bytes())]


def _linker(home: Path, more: int | None, language: Language) -> None:
    with closing(_library(home)) as library:
        base, path = library.shelf().reader_base(language), weights_file(Role.LINKER, language)
        metrics = metrics_of(library.shelf())
    written = [*written_cases(metrics), *glossary_cases(metrics)]
    torch.manual_seed(0)
    network = cast(Linker, load(Role.LINKER, base, path)) if more else Linker(base, [])
    taught = [case for case in (*_saved(home), *written) if case.source not in HELD]
    train_linker(network, taught, language, *_schedule(Role.LINKER, language, more))
    network.save(path)
