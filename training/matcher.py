"""Trains the matcher (language/matcher.py), in about a minute."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np
import torch
from torch import Tensor, nn

from language.matcher import FILE, Comparison, compare, trained
from training.cases import Case
from training.linker import choice_losses, marked

_HIDDEN, _EPOCHS, _BATCH, _RATE = 64, 8, 128, 0.015
_PENALTY, _ABSENT = 2, 0.3  # on the cues' weights; how often the right options are taken away
_CUES = 48  # of an option
_RIGHT_IN, _SEEN_IN = 2, 12  # documents: a cue is kept if it is of a right option in so many, or of any in so many


class Matcher(nn.Module):
    def __init__(self, measures: int, cues: int) -> None:
        super().__init__()
        self.hidden, self.out = nn.Linear(measures, _HIDDEN), nn.Linear(_HIDDEN + measures, 1)
        self.dropout, self.cues = nn.Dropout(0.1), nn.Parameter(torch.zeros(cues + 1))

    def forward(self, measures: Tensor, cues: Tensor) -> Tensor:
        """Cue 0 is padding."""
        read = torch.cat([self.dropout(self.hidden(measures).relu()), measures], -1)
        return self.out(read)[..., 0] + (self.cues[cues] * (cues > 0)).sum(-1)


def train_matcher(cases: Sequence[Case]) -> None:
    cases = [case for case in cases if case.options]
    compared = [compare(case.wording.words, case.wording.context, case.hint, case.options) for case in cases]
    numbers = {cue: number for number, cue in enumerate(_common_cues(cases, compared), 1)}
    right, wrong = marked([case.right for case in cases])
    measures = torch.zeros(*right.shape, compared[0].measures.shape[1])
    cues = torch.zeros(*right.shape, _CUES, dtype=torch.int32)
    for at, one in enumerate(compared):
        measures[at, : len(one.cues)] = torch.tensor(one.measures)
        known = ([numbers[cue] for cue in own if cue in numbers] + [0] * _CUES for own in one.cues)
        cues[at, : len(one.cues)] = torch.tensor([own[:_CUES] for own in known])

    torch.manual_seed(0)
    network = Matcher(measures.shape[2], len(numbers))
    layers = [*network.hidden.parameters(), *network.out.parameters()]
    optimiser = torch.optim.AdamW([{"params": layers}, {"params": network.cues, "weight_decay": 0}], weight_decay=0.05)
    steps = _EPOCHS * ceil(len(cases) / _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, steps, pct_start=0.1)
    for batch in (batch for _ in range(_EPOCHS) for batch in torch.randperm(len(cases)).split(_BATCH)):
        losses = choice_losses(network(measures[batch], cues[batch]), right[batch], wrong[batch], _ABSENT)
        (losses.mean() + _PENALTY * network.cues.square().sum() / len(cases)).backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    learnt = {name: one.numpy() for name, one in network.state_dict().items()}
    np.savez_compressed(FILE, names=np.array("\n".join(["", *numbers]).encode()), **learnt)
    trained.cache_clear()


def _common_cues(cases: Sequence[Case], compared: Sequence[Comparison]) -> list[str]:
    found = {
        (cue, case.source, bool(is_right))
        for case, one in zip(cases, compared, strict=True)
        for own, is_right in zip(one.cues, case.right, strict=True)
        for cue in own
    }
    documents = Counter((cue, is_right) for cue, _, is_right in found)
    # Pairs of words are so many that only those of right options are worth their space.
    common = (cue for (cue, is_right), count in documents.items() if count >= (_RIGHT_IN if is_right else _SEEN_IN))
    return sorted({cue for cue in common if documents[cue, True] >= _RIGHT_IN or " for " not in cue})
