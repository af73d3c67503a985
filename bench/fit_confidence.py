"""Fit the weights of the confidence model on labelled questions, and report on cases that it was not fitted on.

    python bench/fit_confidence.py --write \\
        TATQA_HOME=../shared/cases/tatqa-numbers.jsonl \\
        FILINGS_HOME=../shared/cases/analyst-questions.jsonl FILINGS_HOME=../shared/cases/financebench-numbers.jsonl

Each argument is a data folder that holds the cases' library, and a case file. Cases are split into folds by their
source file, and each is scored by weights fitted on the other folds.
"""

import argparse
import json
import runpy
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from graph.research import research
from graph.runs import Brief
from review.confidence import chance, signals_of
from storage.library import Library
from storage.settings import StorageSettings
from storage.shelf import Access

MODEL = Path(__file__).parents[1] / "review" / "confidence"
PRIORS: dict[str, float] = yaml.safe_load((MODEL / "priors.yaml").read_bytes())["weights"]
SCORE = runpy.run_path("../shared/score.py")
FOLDS = 5
PULL = 2.0  # towards the priors: a weight's prior variance is its inverse
CONFIDENT = 0.9


@dataclass(frozen=True)
class Answer:
    cases: str
    file: str
    signals: dict[str, float]
    right: bool


def answers(home: Path, cases: Path) -> Iterator[Answer]:
    library = Library(StorageSettings(home=home))
    for case in map(json.loads, cases.read_text().splitlines()):
        shelf = library.shelf(Access(names=tuple(case.get("sources", ()))))
        figure = research(Brief(question=case["question"]), shelf).draft.answer
        if figure and figure.facts:
            right = SCORE["is_right"](case, {"value": figure.quantity.value, "unit": figure.quantity.unit.code})
            yield Answer(cases.stem, figure.facts[0].source.name, signals_of(figure), right)
    library.close()


def fit(labelled: list[Answer]) -> dict[str, float]:
    """Logistic regression by Newton's method. A weight keeps its prior's sign, so that its reason stays true."""
    prior = np.array(list(PRIORS.values()))
    rows = np.array([[{"intercept": 1, **one.signals}.get(name, 0) for name in PRIORS] for one in labelled])
    right = np.array([one.right for one in labelled])
    weights, free = prior.copy(), np.ones(len(prior), bool)
    for _ in range(50):
        expected = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (right - expected) - PULL * (weights - prior)
        curvature = (rows.T * expected * (1 - expected)) @ rows + PULL * np.eye(len(prior))
        weights[free] += 0.5 * np.linalg.solve(curvature[np.ix_(free, free)], slope[free])
        free &= weights * prior > 0
        weights[~free] = 0
    return {name: round(float(weight), 2) for name, weight in zip(PRIORS, weights, strict=True)}


def held_out(labelled: list[Answer]) -> Iterator[tuple[Answer, float]]:
    folds = [zlib.crc32(one.file.encode()) % FOLDS for one in labelled]
    for fold in range(FOLDS):
        weights = fit([one for one, its in zip(labelled, folds, strict=True) if its != fold])
        yield from (
            (one, chance(one.signals, weights)) for one, its in zip(labelled, folds, strict=True) if its == fold
        )


def report(name: str, scored: list[tuple[float, bool]]) -> str:
    confident = [right for confidence, right in scored if confidence >= CONFIDENT]
    return (
        f"{name}: {len(scored)} answers, right {np.mean([right for _, right in scored]):.3f}, "
        f"confident {len(confident) / len(scored):.3f}, confident_right {np.mean(confident or [np.nan]):.3f}, "
        f"calibration_error {SCORE['calibration_error'](scored)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="+", metavar="HOME=CASES")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights with a fit on all the cases")
    options = parser.parse_args()

    labelled = [answer for pair in options.sets for answer in answers(*map(Path, pair.split("=")))]
    scored = list(held_out(labelled))
    for name in dict.fromkeys(one.cases for one in labelled):
        print(report(name, [(confidence, one.right) for one, confidence in scored if one.cases == name]))
    if options.write:
        heading = f"# Log-odds, fitted by bench/fit_confidence.py on {len(labelled)} labelled answers.\n"
        (MODEL / "weights.yaml").write_text(heading + yaml.safe_dump(fit(labelled), sort_keys=False))


if __name__ == "__main__":
    main()
