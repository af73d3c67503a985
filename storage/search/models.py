"""Sentence encoders and cross-encoders. Each is loaded once for the process, when it is first needed."""

import hashlib
import math
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from finance.errors import Unavailable

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

_BATCH = 8  # larger batches are no faster on a CPU, and pad more
_GPU_BATCH = 64
_PAIR_TOKENS = 320
_SPARE_TOKENS = 8  # for the special tokens, and for a word that splits differently once it is cut out

# A tokenizer cannot serve two threads, and one model already uses every core.
_turn = threading.RLock()


def revision(name: str) -> str | None:
    """Which version of a model is on this machine, found without loading it."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        files = sorted((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*.*"))
        return hashlib.sha256(repr(files).encode()).hexdigest()[:40]

    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    try:
        cached = [try_to_load_from_cache(name, file) for file in ("config.json", "modules.json")]
    except HFValidationError:
        return None
    return next((Path(path).parent.name for path in cached if isinstance(path, str)), None)


def load(name: str, kind: str) -> None:
    with _turn:
        _model(name, kind)


def encode_query(name: str, query: str) -> NDArray[np.float32]:
    with _turn:
        return np.asarray(_model(name, "SentenceTransformer").encode_query(query, show_progress_bar=False))


def encode(name: str, passages: Sequence[tuple[str, str]]) -> tuple[list[int], NDArray[np.float32]]:
    """Vectors for headed texts, and the text that each belongs to. A long text has several."""
    with _turn:
        model = _model(name, "SentenceTransformer")
        cut = [(at, window) for at, passage in enumerate(passages) for window in windows(name, *passage)]
        vectors = model.encode_document([text for _, text in cut], batch_size=_batch(model), show_progress_bar=False)
    return [at for at, _ in cut], np.asarray(vectors)


def windows(name: str, heading: str, text: str) -> list[str]:
    """The text in equal parts that the encoder reads to their end, each under the heading."""
    with _turn:
        model = _model(name, "SentenceTransformer")
        prompt = model.prompts.get("document") or model.prompts.get("passage") or ""
        spans = model.tokenizer(
            [prompt, heading, text], add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
    of_prompt, of_heading, of_text = spans["offset_mapping"]
    of_heading = of_heading[: model.max_seq_length // 5]
    room = model.max_seq_length - len(of_prompt) - len(of_heading) - _SPARE_TOKENS
    lead = heading[: of_heading[-1][1]] if of_heading else ""
    parts = math.ceil(len(of_text) / room)
    cuts = [0, *(of_text[len(of_text) * part // parts][0] for part in range(1, parts)), len(text)]
    return [f"{lead}\n{text[start:end]}".strip() for start, end in pairwise(cuts)]


def rerank(name: str, query: str, texts: Sequence[str]) -> list[float]:
    with _turn:
        model = _model(name, "CrossEncoder")
        pairs = [(query, text) for text in texts]
        logits = model.predict(pairs, batch_size=_batch(model) // 2, activation_fn=lambda x: x, show_progress_bar=False)
    return [float(logit) for logit in logits]


def _batch(model: Any) -> int:
    return _BATCH if model.device.type == "cpu" else _GPU_BATCH


@cache
def _model(name: str, kind: str) -> Any:
    import sentence_transformers
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    model = _fetch(getattr(sentence_transformers, kind), name)
    if kind == "CrossEncoder":
        model.max_seq_length = min(model.max_seq_length, _PAIR_TOKENS)
    capabilities = torch.cpu.get_capabilities()
    if model.device.type == "cuda":
        return model.half()
    # Where the processor multiplies bfloat16 itself, that is three times as fast, and the vectors barely move.
    if model.device.type == "cpu" and (capabilities.get("avx512_bf16") or capabilities.get("amx_bf16")):
        return model.bfloat16()
    return model


def _fetch(build: Any, name: str) -> Any:
    """From the disk if it is there: the hub is not asked again once a model has been downloaded."""
    with suppress(OSError, ValueError):
        if revision(name):
            return build(os.path.expanduser(name), local_files_only=True)
    try:
        return build(os.path.expanduser(name))
    except (OSError, ValueError) as error:
        raise Unavailable(
            f"The search model {name} could not be loaded ({str(error).splitlines()[0]}). "
            "Check its name and the connection to Hugging Face, or set it to a folder that holds the model."
        ) from error
