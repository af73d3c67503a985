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
from torch.nn.utils.rnn import pad_sequence

from finance.language import Language
from language.descriptions import Description
from language.linker import shortlist
from language.models import WEIGHTS, model_language
from language.networks import Linker
from language.pairs import Tokens, pair
from language.recall import weights
from storage.search.terms import terms
from storage.shelf import Shelf
from training.cases import Case, is_telling
from training.loop import padded, train

_LIKELY = 16  # of the options that are recalled, from which wrong ones are drawn
_WRONG = 4  # options in each lesson
_ABSENT = 0.08  # how often a figure that is asked for is taken not to be stored, beyond the examples that say so
_WITHHELD = 0.6  # the same in training, where the cross-encoder learns to say "none"
_NEVER = -1e4  # log-odds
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
    return model_language(case.wording.words, *(one.text.names for one in case.options[:_LIKELY]))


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
        wrong = [one.text for one, is_right in judged if is_right is False and getattr(one.query, kind)][:_LIKELY]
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
    odds = torch.cat(parts).float()[torch.tensor(order).argsort()].split([len(one.pairs) for one in batch])
    for lesson, own in zip(batch, odds, strict=True):
        lesson.seen.update(zip(lesson.wrong, own[lesson.right :].tolist(), strict=True))
    right, wrong = marked([[at < one.right for at in range(len(one.pairs))] for one in batch])
    return choice_losses(pad_sequence(list(odds), True).cpu(), right, wrong, _WITHHELD).mean()


def marked(verdicts: Sequence[Sequence[bool | None]]) -> tuple[Tensor, Tensor]:
    """What to add to each choice's log-odds to leave only its right options, and only its wrong ones."""
    right, wrong = (torch.full((len(verdicts), max(map(len, verdicts))), _NEVER) for _ in range(2))
    for at, options in enumerate(verdicts):
        for place, is_right in enumerate(options):
            if is_right is not None:
                (right if is_right else wrong)[at, place] = 0
    return right, wrong


def choice_losses(odds: Tensor, right: Tensor, wrong: Tensor, absent: float, none: bool = True) -> Tensor:
    """For each choice: a right option must win, and with the right ones taken away "none" must, at log-odds 0."""
    mine = (odds + right).logsumexp(1)
    against = torch.logaddexp((odds + wrong).logsumexp(1), odds.new_tensor(0 if none else _NEVER))
    return torch.where(right.amax(1) == 0, torch.logaddexp(mine, against) - mine + absent * against, against)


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
        options, evidence = shortlist(case.wording, case.hint, case.options, shelf)
        judged = [(row, verdicts[id(option)]) for option, row in zip(options, evidence, strict=True)]
        choices.append([(row, right) for row, right in judged if right is not None])
    fit("choice", [own for own in choices if own], absent=_ABSENT)


def fit(name: str, choices: Sequence[Sequence[tuple[Any, bool]]], absent: float, none: bool = True) -> None:
    """A linear model over the options of each choice, with a small penalty on its weights."""
    right, wrong = marked([[is_right for _, is_right in options] for options in choices])
    features = torch.zeros(*right.shape, len(choices[0][0][0]))
    for at, options in enumerate(choices):
        features[at, : len(options)] = torch.tensor(np.stack([row for row, _ in options]))
    fitted = torch.zeros(features.shape[2], requires_grad=True)
    optimiser = torch.optim.LBFGS([fitted], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        losses = choice_losses(features @ fitted, right, wrong, absent, none)
        total = (losses.sum() + 0.5 * fitted.square().sum()) / len(choices)
        total.backward()
        return total

    optimiser.step(loss)
    path = WEIGHTS / "features.json"
    path.write_text(
        json.dumps(json.loads(path.read_bytes()) | {name: [round(one, 3) for one in fitted.tolist()]}) + "\n"
    )
    weights.cache_clear()
