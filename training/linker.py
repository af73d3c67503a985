"""Trains the linker's cross-encoder, and fits the weights that recall and the final choice give to their features."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, log
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from finance.language import Language
from language.descriptions import Description
from language.linker import shortlist
from language.models import WEIGHTS, model_language
from language.networks import Linker
from language.pairs import Tokens, pair
from language.recall import ROWS, weights
from storage.search.terms import terms
from storage.shelf import Shelf
from training.cases import Case, is_telling
from training.loop import padded, train

_WRONG = 4  # options in each lesson
_ABSENT = 0.08  # how often a figure that is asked for is taken not to be stored, beyond the examples that say so
_QUESTIONS = 12  # in a step
_SLIPS = 0.15  # how often a word of the measure is left unmarked, as the parser may leave it
_NARROWED = 0.12  # how often a question is given a segment that the company lacks
_PART = 13  # pairs. Rows are short and sentences long, so each part of a batch is padded by itself.


@dataclass
class Lesson:
    """Encoded pairs, of which so many, at the front, are right."""

    pairs: list[Tokens]
    right: int
    wrong: list[Description]
    seen: dict[Description, float]  # its case's wrong options, with the log-odds that they last got


def train_linker(
    network: Linker, cases: Sequence[Case], language: Language, epochs: int, seed: int, rate: float
) -> None:
    """The multilingual model also learns from some of the English cases, of which there are far more."""
    random = Random(seed)
    own = [one for one in cases if language_of(one) == language or (language == "zh" and random.random() < 0.08)]
    seen: list[dict[Description, float]] = [{} for _ in own]
    parts = {one.fact.segment for case in own for one in case.gold[:1] if one.fact.segment}
    short = sorted(one.lower() for one in parts if re.fullmatch(r"[A-Za-z]{4,}( [A-Za-z]+)?|[\u3400-\u9fff]{2,5}", one))

    def lesson(at: int) -> Lesson:
        narrower = _narrowed(own[at], random.choice(short), random) if random.random() < _NARROWED else None
        return _lesson(narrower or own[at], {} if narrower else seen[at], network.tokenizer, random)

    def batches() -> Iterator[list[Lesson]]:
        for _ in range(epochs):
            order = random.sample(range(len(own)), len(own))
            for start in range(0, len(own), _QUESTIONS):
                yield list(map(lesson, order[start:][:_QUESTIONS]))

    train(network, batches(), epochs * ceil(len(own) / _QUESTIONS), lambda batch: _loss(network, batch), rate)


def language_of(case: Case) -> Language:
    return model_language(case.wording.words, *(one.text.names for one in case.options[:ROWS]))


def _narrowed(case: Case, part: str, random: Random) -> Case | None:
    """The same question about another company's segment, which no option answers."""
    words, context = case.wording.words, case.wording.context
    printed = " ".join([context, *(" ".join(one.text) for one in case.options)])
    if model_language(part) != model_language(words) or set(terms(part)) & set(terms(printed)):
        return None
    forms = (
        ["{0}{1}"] if model_language(part) == "zh" else ["{0} {1}", "{0} {1}", "{1} {0}", "{1} in {0}", "{1} from {0}"]
    )
    narrower = random.choice(forms).format(part, words)
    context = context.replace(words, narrower) if words in context else narrower
    options = sorted(zip(case.options, case.right, strict=True), key=lambda one: not one[1])
    wording = replace(case.wording, words=narrower, context=context)
    return replace(
        case, wording=wording, options=[one for one, _ in options], right=[False] * len(options), unrecalled=[]
    )


def _lesson(case: Case, seen: dict[Description, float], tokenizer: Any, random: Random) -> Lesson:
    """Its wrong options are those that fooled the network before, and then those that recall ranks high."""
    judged = list(zip(case.options, case.right, strict=True))
    right = [option.text for option, is_right in judged if is_right]
    sure = len({one.fact.label for one in case.gold}) == 1 and is_telling(case.gold[0].fact.quantity)
    right += case.unrecalled if sure else []
    hardness: dict[Description, float] = {}
    for kind in ("metric", "row"):
        wrong = [one.text for one, is_right in judged if is_right is False and getattr(one.query, kind)][:ROWS]
        fall = 2.2 if kind == "metric" else 1.1
        hardness |= {text: seen.get(text, -fall * log(2 + at)) for at, text in enumerate(wrong) if text not in right}
    wrong = sorted(hardness, key=lambda text: -hardness[text] - random.gauss(0, 0.9))[:_WRONG]
    right = random.sample(right, min(1 + (random.random() < 0.3), len(right)))

    words, question = case.wording.words, case.wording.context if random.random() < 0.7 else case.wording.words
    if question != words and " " in words and random.random() < _SLIPS:
        cut = random.randrange(1, len(parts := words.split()))
        words = " ".join(random.choice([parts[:cut], parts[cut:]]))
    question, words = (f"{text} {case.hint}".strip() for text in (question, words))
    return Lesson([pair(tokenizer, question, words, text) for text in right + wrong], len(right), wrong, seen)


def _loss(network: Linker, batch: list[Lesson]) -> Tensor:
    pairs = [one for lesson in batch for one in lesson.pairs]
    order = sorted(range(len(pairs)), key=lambda at: len(pairs[at].ids))
    parts = [network(*padded([pairs[at] for at in order[start:][:_PART]])) for start in range(0, len(pairs), _PART)]
    odds, losses = torch.cat(parts).float()[torch.tensor(order).argsort()], []
    for lesson, own in zip(batch, odds.split([len(one.pairs) for one in batch]), strict=True):
        lesson.seen.update(zip(lesson.wrong, own[lesson.right :].tolist(), strict=True))
        losses.append(choice_loss(own[: lesson.right], own[lesson.right :]))
    return torch.stack(losses).mean()


def choice_loss(right: Tensor, wrong: Tensor, absent: float = 0.6) -> Tensor:
    """A right option must win, and with the right ones taken away "none" must, whose log-odds are 0."""
    against = torch.cat([wrong, wrong.new_zeros(1)]).logsumexp(0)
    if not len(right):
        return against
    return torch.logaddexp(right.logsumexp(0), against) - right.logsumexp(0) + absent * against


def fit_recall(cases: Sequence[Case]) -> None:
    rows = [
        [
            (one.features, right)
            for one, right in zip(case.options, case.right, strict=True)
            if one.query.row and right is not None
        ]
        for case in cases
    ]
    fit("recall", [own for own in rows if any(right for _, right in own)], absent=0, none=False)


def fit_choice(cases: Sequence[Case], shelf: Shelf) -> None:
    choices = []
    for case in cases:
        verdicts = {id(option): right for option, right in zip(case.options, case.right, strict=True)}
        metrics = sum(bool(option.query.metric) for option in case.options)
        options, evidence = shortlist(case.wording, case.hint, case.options[: metrics + ROWS], shelf)
        judged = [(row, verdicts[id(option)]) for option, row in zip(options, evidence, strict=True)]
        choices.append([(row, right) for row, right in judged if right is not None])
    fit("choice", [own for own in choices if own], absent=_ABSENT)


def fit(name: str, choices: Sequence[Sequence[tuple[Any, bool]]], absent: float, none: bool = True) -> None:
    """A linear model over the options of each choice, with a small penalty on its weights."""
    width = max(map(len, choices))
    features = torch.zeros(len(choices), width, len(choices[0][0][0]))
    right, wrong = (torch.full((len(choices), width), -1e4) for _ in range(2))
    for at, options in enumerate(choices):
        features[at, : len(options)] = torch.tensor(np.stack([row for row, _ in options]))
        for place, (_, is_right) in enumerate(options):
            (right if is_right else wrong)[at, place] = 0
    fitted = torch.zeros(features.shape[2], requires_grad=True)
    optimiser = torch.optim.LBFGS([fitted], max_iter=200, line_search_fn="strong_wolfe")
    answerable = right.amax(1) == 0

    def loss() -> Tensor:
        optimiser.zero_grad()
        odds = features @ fitted
        mine, against = (
            (odds + right).logsumexp(1),
            torch.logaddexp((odds + wrong).logsumexp(1), torch.tensor(0 if none else -1e4)),
        )
        losses = torch.where(answerable, torch.logaddexp(mine, against) - mine + absent * against, against)
        total = (losses.sum() + 0.5 * fitted.square().sum()) / len(choices)
        total.backward()
        return total

    optimiser.step(loss)
    path = WEIGHTS / "features.json"
    path.write_text(
        json.dumps(json.loads(path.read_bytes()) | {name: [round(one, 3) for one in fitted.tolist()]}) + "\n"
    )
    weights.cache_clear()
