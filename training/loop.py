"""The training loop that both networks share."""

import sys
import time
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

import torch
from torch import Tensor

from language.networks import Network

Item = TypeVar("Item")

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def train(
    network: Network, batches: Iterable[Item], steps: int, loss_of: Callable[[Item], Tensor], rate: float
) -> None:
    """One pass over the batches, with the rate rising for the first twentieth and then falling to nothing."""
    network.to(DEVICE).train()
    trained = {name: weights for name, weights in network.named_parameters() if weights.requires_grad}
    groups = [
        {"params": [one for name, one in trained.items() if name.startswith("ranker") and one.ndim > 1], "lr": rate},
        {
            "params": [one for name, one in trained.items() if name.startswith("ranker") and one.ndim < 2],
            "lr": rate / 2,
        },
        {"params": [one for name, one in trained.items() if not name.startswith("ranker")], "lr": rate * 3},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min(20 * (at + 1) / steps, 1 - at / steps))
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        with torch.autocast(DEVICE, torch.bfloat16):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % max(steps // 20, 1) == 0:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step} of {steps}: loss {sum(losses) / len(losses):.3f}, {minutes:.1f} min", file=sys.stderr)
            losses = []
    network.eval()


def batched(items: list[Item], size: int, length: Callable[[Item], int], random: Random) -> list[list[Item]]:
    """In random order, with items of about one length together, since padding costs as much as words."""
    items = sorted(items, key=lambda item: length(item) * random.uniform(0.9, 1.1))
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    random.shuffle(batches)
    return batches


def padded(encodings: Sequence[Any]) -> tuple[Tensor, Tensor, Tensor]:
    """Ids, segment types and the attention mask."""
    width = -(-max(len(one.ids) for one in encodings) // 2) * 2  # A CPU compiles its kernels for each new shape.
    columns = ([one.ids for one in encodings], [one.type_ids for one in encodings])
    ids, types = (torch.tensor([row + [0] * (width - len(row)) for row in rows], device=DEVICE) for rows in columns)
    lengths = torch.tensor([len(one.ids) for one in encodings], device=DEVICE)
    return ids, types, (torch.arange(width, device=DEVICE) < lengths[:, None]).long()
