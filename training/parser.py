"""Trains the parser on the marked-up examples."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from finance.language import Language
from finance.period_text import find_periods
from finance.quantity_text import find_quantities
from finance.spans import blanked
from language.labels import CHOICES, FLAGS, GROUPS, OWN_TAGS, TAGS
from language.masking import Extent, encode
from language.models import model_language
from language.networks import Parser
from training.loop import DEVICE, batched, padded, train
from training.markup import KEYS, Ask, Example
from training.variation import Variation

METRICS = ["", *KEYS]  # the first: the words name no metric exactly
_ELSEWHERE = ("chat", "unused", "remark", "filing", "known", "def")
_UNKNOWN = -100  # torch's mark for a target that is left out of the loss


@dataclass
class Lesson:
    """One pass of the parser over a sentence, and what it should say."""

    tokens: Any
    tags: list[list[int]]
    labels: list[int]
    metrics: list[int]


def train_parser(
    network: Parser,
    examples: Sequence[Example],
    rows: Iterable[str],
    language: Language,
    epochs: int,
    seed: int,
    rate: float,
) -> None:
    _know_every_metric(network)
    variation, random = Variation(examples, rows, seed), Random(seed)
    batches = []
    for _ in range(epochs):
        # The multilingual model also reads English that has a Chinese name in it.
        own = [
            one
            for one in examples
            if model_language(one.text) == language or (language == "zh" and random.random() < 0.06)
        ]
        lessons = [lesson for one in own for lesson in lessons_of(variation.of(one), network.tokenizer)]
        batches += batched(lessons, 24, lambda lesson: len(lesson.tags), random)
    train(network, batches, len(batches), lambda batch: _loss(network, batch), rate)


def _know_every_metric(network: Parser) -> None:
    """The vocabulary may have changed since its weights were made."""
    old, network.metrics = network.metrics, torch.nn.Linear(network.metrics.in_features, len(METRICS))
    for place, key in enumerate(network.keys):
        if key in METRICS:
            network.metrics.weight.data[METRICS.index(key)] = old.weight.data[place]
            network.metrics.bias.data[METRICS.index(key)] = old.bias.data[place]
    network.keys = METRICS


def lessons_of(example: Example, tokenizer: Any) -> Iterator[Lesson]:
    statement = example.is_statement
    asks = focused(example)
    worded = [
        at
        for at, ask in asks
        if not statement or (ask.labels & {*CHOICES["direction"]} and not _is_number(at, example))
    ]
    anchors = [(at, at + 1) for at in worded if at is not None]
    passes = asks if asks and not statement else [(None, Ask(labels={"nothing"})), *asks]
    for focus, ask in passes:
        tokens, extents = encode(tokenizer, example.text, example.spans["<"], statement, focus)
        spans = {**example.spans, "anchor": anchors} | ({} if "nothing" in ask.labels else _own_spans(ask, example))
        taught = TAGS if focus is None else OWN_TAGS
        tags = [[_covers(spans.get(tag, []), one) if tag in taught else _UNKNOWN for tag in TAGS] for one in extents]
        said = ask.labels | example.labels
        labels = [
            next((place for place, label in enumerate(group) if label in said), 0)
            if (name in CHOICES or name in FLAGS) or focus is None
            else _UNKNOWN
            for name, group in GROUPS.items()
        ]
        yield Lesson(tokens, tags, labels, [_metric(letter, ask, example) for letter in (ask.measure, ask.other)])


def focused(example: Example) -> list[tuple[int | None, Ask]]:
    """Each entry, with the place at which the parser is asked about it."""
    return list(_stated(example)) if example.is_statement else _asked(example)


def _asked(example: Example) -> list[tuple[int | None, Ask]]:
    """Each with the place of the first words that are its alone. One with none is a second wish about the last."""
    asks: list[tuple[int | None, Ask]] = []
    taken: list[Extent] = []
    for ask in deepcopy(example.asks):
        spans = [*example.spans[ask.measure], *(one for letter in ask.periods for one in example.spans[letter])]
        spans += [example.spans["<"][place] for place in ask.companies]
        fresh = [span for span in spans if span not in taken]
        taken += spans
        if not asks or fresh:
            asks.append((fresh[0][0] if asks else None, ask))
        elif twin := next((one for _, one in asks if one.measure == ask.measure), None):
            free = (
                label for group in CHOICES.values() for label in ask.labels & {*group} if not twin.labels & {*group}
            )
            twin.labels |= {*free, "with_level"}
    return asks


def _stated(example: Example) -> Iterator[tuple[int | None, Ask]]:
    """A number that no entry accounts for is none of the company's figures."""
    anchors = sorted(example.spans["{"])
    numbers = [(one.start, one.end) for one in find_quantities(_without_names(example)) if not one.range_end]
    for anchor, ask in zip(anchors, example.asks, strict=True):
        yield next((number[0] for number in numbers if _covers([anchor], number)), anchor[0]), ask
    yield from ((number[0], Ask(labels={"skip"})) for number in numbers if not _covers(anchors, number))


def _is_number(place: int | None, example: Example) -> bool:
    return any(one.start == place for one in find_quantities(_without_names(example)))


def _without_names(example: Example) -> str:
    return blanked(example.text, *example.spans["<"])


def _own_spans(ask: Ask, example: Example) -> dict[str, list[Extent]]:
    spans = example.spans
    measure, other, base = spans[ask.measure], spans[ask.other], spans[ask.base]
    elsewhere = [one for tag in (*_ELSEWHERE, *"abcdefgh") for one in spans[tag]]
    mentions = [(one.start, one.end) for one in find_periods(_without_names(example))]
    periods = [one for letter in ask.periods for one in spans[letter]]
    rival = [] if ask.rival is None else [spans["<"][ask.rival]]
    return {
        "measure": measure,
        "other": other,
        "period": periods or [one for one in mentions if not _covers([*elsewhere, *base], one)],
        "base": base,
        "company": [spans["<"][at] for at in ask.companies] or [one for one in spans["<"] if one not in rival],
        "rival": rival,
    }


def _metric(letter: str, ask: Ask, example: Example) -> int:
    answers = [one.answers[letter] for one in example.asks if letter in one.answers]
    if not letter or (not answers and ask.labels & {"words", "why", "breakdown", "market", "strategy"}):
        return _UNKNOWN
    return METRICS.index(answers[0].key or "") if answers and not answers[0].part else 0


def _covers(spans: Iterable[Extent], extent: Extent) -> int:
    return int(any(start < extent[1] and extent[0] < end for start, end in spans))


def _loss(network: Parser, batch: list[Lesson]) -> Tensor:
    tags, labels, metrics = (output.float() for output in network(*padded([one.tokens for one in batch])))
    blank = [_UNKNOWN] * len(TAGS)
    wanted = torch.tensor([one.tags + [blank] * (tags.shape[1] - len(one.tags)) for one in batch], device=DEVICE)
    known = wanted != _UNKNOWN
    loss = binary_cross_entropy_with_logits(tags[known], wanted[known].float(), reduction="sum") / 3
    choices = torch.tensor([one.labels for one in batch], device=DEVICE)
    for place, group in enumerate(labels.split([len(group) for group in GROUPS.values()], 1)):
        loss = loss + cross_entropy(group, choices[:, place], reduction="sum")
    keys = torch.tensor([one.metrics for one in batch], device=DEVICE).flatten()
    return (loss + cross_entropy(metrics.flatten(0, 1), keys, reduction="sum", label_smoothing=0.02)) / len(batch)
