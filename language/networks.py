"""The two networks: a public encoder with low-rank changes to its layers, and heads of our own."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor, nn

from language.labels import LABELS, TAGS
from language.models import Role
from language.pairs import MARKS
from storage.search.runners import fetch

_RANK = 32


class LowRank(nn.Module):
    """A frozen linear layer plus a trained product of two thin matrices (LoRA: Hu et al., 2021)."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Linear(frozen.in_features, _RANK, bias=False)
        self.up = nn.Linear(_RANK, frozen.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, given: Tensor) -> Tensor:
        return self.frozen(given) + self.up(self.down(given))

    def merged(self) -> nn.Linear:
        self.frozen.weight.data += self.up.weight.data @ self.down.weight.data
        return self.frozen


class Network(nn.Module):
    def __init__(self, base: str, keys: list[str]) -> None:
        super().__init__()
        transformers.logging.disable_progress_bar()
        self.keys = keys
        self.tokenizer = fetch(transformers.AutoTokenizer.from_pretrained, base).backend_tokenizer
        self.tokenizer.no_padding()
        # Dropout is a third of a step's time on a CPU, and the examples are varied anew in each epoch.
        # Eager attention trains twice as fast there, and exports to a faster graph.
        plain = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0, "attn_implementation": "eager"}
        self.ranker = fetch(transformers.AutoModelForSequenceClassification.from_pretrained, base, **plain)
        for name, weights in self.ranker.named_parameters():
            weights.requires_grad = "classifier" in name or (weights.ndim == 1 and "embeddings" not in name)
        for parent, name, layer in self._layers(nn.Linear):
            setattr(parent, name, LowRank(layer))

    def save(self, path: Path) -> None:
        trained = {name: one.data.half().cpu() for name, one in self.named_parameters() if one.requires_grad}
        path.write_bytes(save(trained, {"keys": json.dumps(self.keys)}))

    def merge(self) -> None:
        for parent, name, layer in self._layers(LowRank):
            setattr(parent, name, layer.merged())

    def _layers(self, kind: type) -> list[tuple[nn.Module, str, Any]]:
        parents = self.ranker.base_model.encoder.modules()
        return [(one, name, child) for one in parents for name, child in one.named_children() if type(child) is kind]

    def _inputs(self, types: Tensor, mask: Tensor | None) -> dict[str, Tensor | None]:
        return {"attention_mask": mask, "token_type_ids": types if self.ranker.config.type_vocab_size > 1 else None}


class Linker(Network):
    """The log-odds that a line is what some words mean, against "none of these"."""

    def __init__(self, base: str, keys: list[str]) -> None:
        super().__init__(base, keys)
        width = self.ranker.config.hidden_size
        self.marks, self.of_words = nn.Embedding(MARKS, width), nn.Linear(width, 1)
        for weights in (*self.marks.parameters(), *self.of_words.parameters()):
            nn.init.zeros_(weights)

    def forward(self, ids: Tensor, types: Tensor, mask: Tensor | None = None) -> Tensor:
        given = self.ranker.get_input_embeddings()(ids) + self.marks(types // 2)
        read = self.ranker(inputs_embeds=given, output_hidden_states=True, **self._inputs(types % 2, mask))
        # Any one word that the other side does not account for may rule the line out.
        against = nn.functional.softplus(self.of_words(read.hidden_states[-1])[..., 0].float() - 3)
        return read.logits[:, 0] - (against if mask is None else against * mask).sum(1)


class Parser(Network):
    """Tags for each token, labels for the whole, and the metric that each side's words name."""

    def __init__(self, base: str, keys: list[str]) -> None:
        super().__init__(base, keys)
        width = self.ranker.config.hidden_size
        self.ranker.classifier.requires_grad_(False)
        self.tags = nn.Linear(width, len(TAGS))
        self.of_all, self.of_any = nn.Linear(2 * width, len(LABELS)), nn.Linear(width, len(LABELS), bias=False)
        self.metrics = nn.Linear(width, len(keys))

    def forward(self, ids: Tensor, types: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        tokens = self.ranker.base_model(ids, **self._inputs(types, mask)).last_hidden_state
        present = (torch.ones_like(ids) if mask is None else mask)[..., None].to(tokens.dtype)
        tags = self.tags(tokens)
        sides = tags[..., :2].detach().sigmoid() * present  # "measure" and "other"
        pooled = sides.transpose(1, 2) @ tokens / (sides.sum(1)[..., None] + 0.1)
        mean = (tokens * present).sum(1) / present.sum(1)
        # One word anywhere may settle a label, as "CAGR" does.
        strongest = (self.of_any(tokens) - 1e4 * (1 - present)).amax(1)
        return tags, self.of_all(torch.cat([mean, pooled[:, 0]], 1)) + strongest, self.metrics(pooled)


def load(role: Role, base: str, path: Path) -> Network:
    with safe_open(path, "pt") as file:
        network = (Parser if role is Role.PARSER else Linker)(base, json.loads(file.metadata()["keys"]))
        network.load_state_dict({name: file.get_tensor(name).float() for name in file.keys()}, strict=False)  # noqa: SIM118
    return network
