"""A Hugging Face model in this process. Each token is chosen from those that keep the reply within its schema."""

import logging
import threading
from typing import Any

import llguidance.hf
import llguidance.numpy
import torch
from llguidance import LLMatcher
from transformers import AutoModelForCausalLM, AutoTokenizer

from finance.errors import Unavailable
from graph.models.exchange import Call, Reply
from graph.models.settings import ModelSettings
from storage.search.runners import revision

_COMPACT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
_log = logging.getLogger(__name__)


class Local:
    def __init__(self, settings: ModelSettings) -> None:
        self._timeout = settings.model_timeout
        self._loaded: dict[str, _Loaded] = {}
        self._lock = threading.Lock()  # One reply already takes every core.

    def complete(self, call: Call) -> Reply:
        with self._lock:
            try:
                if call.model not in self._loaded:
                    self._loaded[call.model] = _Loaded(call.model)
                return self._loaded[call.model].complete(call, self._timeout)
            except Exception as error:
                _log.exception("The model %s failed", call.model)
                raise Unavailable("it could not be run; check COUNTERSIGN_MODEL and the log") from error


class _Loaded:
    def __init__(self, name: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        dtype = "auto" if device == "cuda" else torch.float32  # Most processors only emulate half precision.
        self._model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype, trust_remote_code=False).to(device)
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer, n_vocab=self._model.config.vocab_size)
        self._name = f"{name}@{revision(name)}"

    def complete(self, call: Call, seconds: float) -> Reply:
        prompt = self._tokenizer.apply_chat_template(
            list(call.messages), add_generation_prompt=True, return_tensors="pt", return_dict=True
        ).to(self._model.device)
        length = prompt["input_ids"].shape[1]
        matcher = LLMatcher(self._vocabulary, LLMatcher.grammar_from_json_schema(call.shape, overrides=_COMPACT))
        mask = llguidance.numpy.allocate_token_bitmask(1, self._vocabulary.vocab_size)

        def within_schema(tokens: Any, scores: Any) -> Any:
            if tokens.shape[1] > length:
                matcher.consume_token(int(tokens[0, -1]))
            llguidance.numpy.fill_next_token_bitmask(matcher, mask)
            allowed = scores.float().cpu().numpy()
            llguidance.numpy.apply_token_bitmask_inplace(allowed, mask)
            return torch.from_numpy(allowed).to(scores.device)

        written = self._model.generate(
            **prompt,
            max_new_tokens=call.most_tokens,
            max_time=seconds,
            do_sample=False,
            logits_processor=[within_schema],
        )[0, length:]
        text = self._tokenizer.decode(written, skip_special_tokens=True)
        return Reply(text=text, model=self._name, tokens_in=length, tokens_out=len(written))
