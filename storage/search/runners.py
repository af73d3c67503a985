"""The two ways to run a model: the original through sentence-transformers, or a quantised copy of it."""

import hashlib
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from finance.errors import Unavailable

_HUB_SECONDS = 30

Input = str | tuple[str, str]
"""A text to encode, or a question and a text to score."""

_RECIPE = 2  # raise it when preparation changes, so that the copies are made again
cores = ThreadPoolExecutor(os.cpu_count(), "model")


class Job(StrEnum):
    ENCODE = "SentenceTransformer"
    RERANK = "CrossEncoder"


class Shape(BaseModel):
    """What has to be known of a model to use it without loading the original."""

    window: int  # tokens
    query_prompt: str
    passage_prompt: str
    quantised: bool = False


def revision(name: str) -> str | None:
    """Which version of a model is on this machine, found without loading it."""
    folder = Path(name)
    if folder.is_dir():
        files = sorted((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*.*"))
        return hashlib.sha256(repr(files).encode()).hexdigest()[:40]

    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    with suppress(HFValidationError):
        for file in ("config.json", "modules.json"):
            if isinstance(path := try_to_load_from_cache(name, file), str):
                return Path(path).parent.name
    return None


def require_reachable(name: str) -> None:
    """The hub is asked once. Left to itself, a download retries each of the model's files for minutes."""
    from huggingface_hub import constants, get_session

    if revision(name):
        return
    try:
        reply = get_session().head(f"{constants.ENDPOINT}/{name}/resolve/main/config.json", timeout=_HUB_SECONDS)
        if reply.status_code < 500:
            return
    except Exception:  # The HTTP client, and so the class of its errors, differs between versions of the hub's library.
        pass
    raise Unavailable(
        f"The model {name} is not on this machine, and {urlsplit(constants.ENDPOINT).hostname} cannot be reached. "
        "Check the connection, or set the model to a folder that holds it."
    )


def prepared_folder(name: str) -> Path | None:
    """Beside Hugging Face's own downloads, so that every data folder shares it."""
    from huggingface_hub import cached_assets_path

    version = revision(name)
    return cached_assets_path("countersign", Path(name).name, str(_RECIPE)) / version if version else None


def tokenizer_in(folder: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def session_in(folder: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(
        folder / "model.onnx",
        options,
        ["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # slower on a CPU than the steps that it joins
    )


class Original:
    def __init__(self, name: str, job: Job, device: str | None = None) -> None:
        require_reachable(name)
        import sentence_transformers
        import transformers

        transformers.logging.disable_progress_bar()
        self.job, self.model = job, fetch(getattr(sentence_transformers, job.value), name, device=device)
        if self.model.device.type == "cuda":
            self.model.half()
        self._turn = threading.Lock()  # Its tokenizer cannot serve two threads.

    def run(self, inputs: Sequence[Input]) -> NDArray[np.float32]:
        with self._turn:
            if self.job is Job.RERANK:
                return np.asarray(self.model.predict(inputs, activation_fn=lambda x: x, show_progress_bar=False))
            return np.asarray(self.model.encode(inputs, prompt="", show_progress_bar=False))


class Quantised:
    """One input at a time on each core: nothing is padded, and no result depends on its neighbours."""

    def __init__(self, folder: Path, tokenizer: Any, shape: Shape) -> None:
        self._session = session_in(folder)
        self._inputs = [given.name for given in self._session.get_inputs()]
        self._tokenizer, self._window = tokenizer, shape.window

    def run(self, inputs: Sequence[Input]) -> NDArray[np.float32]:
        return np.array(list(cores.map(self._run_one, inputs)))

    def _run_one(self, given: Input) -> NDArray[np.float32]:
        tokens = self._tokenizer.encode(given) if isinstance(given, str) else self._tokenizer.encode(*given)
        columns = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        # What overruns the window is cut from before the closing token.
        feed = {name: np.array([columns[name][:-1][: self._window - 1] + columns[name][-1:]]) for name in self._inputs}
        return np.asarray(self._session.run(None, feed)[0]).squeeze()


def fetch(build: Any, name: str, **options: object) -> Any:
    """From the disk if it is there: the hub is not asked again once a model has been downloaded."""
    with suppress(OSError, ValueError):
        if revision(name):
            return build(name, local_files_only=True, **options)
    try:
        return build(name, **options)
    except (OSError, ValueError) as error:
        raise Unavailable(
            f"The model {name} could not be loaded ({str(error).splitlines()[0]}). "
            "Check its name and the connection to Hugging Face, or set it to a folder that holds the model."
        ) from error
