"""One agent's dealings with a model: each reply is checked, a bad one costs one retry, and all is recorded."""

import json
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, JsonValue, ValidationError

from finance.errors import CountersignError, Unavailable
from graph.failures import ends_the_run
from graph.models.adapter import Models
from graph.models.exchange import Call, Reply
from graph.models.settings import Tier
from graph.prompts import Prompt
from graph.runs import Step

_ATTEMPTS = 2
_BYTES_A_TOKEN = 3  # cautious for English, and about right for Chinese

_log = logging.getLogger(__name__)
Shape = TypeVar("Shape", bound=BaseModel)
T = TypeVar("T")


class Unusable(CountersignError):
    """What is wrong with a reply, in words for the model. They may quote it, so they stay out of drafts."""


class Consultation:
    def __init__(self, agent: str, models: Models, tier: Tier) -> None:
        self._agent, self._models, self.name = agent, models, models.settings.name_for(tier)
        self._started = time.perf_counter()
        self._detail: list[JsonValue] = []
        self._retries, self._tokens, self._cost = 0, 0, 0.0
        self.versions: dict[str, str] = {}  # of the model and its prompts
        self.outage = ""  # why the model cannot be reached; it is then not tried again

    def ask(
        self, prompt: Prompt, data: JsonValue, shape: type[Shape], use: Callable[[Shape], T], most_tokens: int
    ) -> T | None:
        """What `use` makes of the reply. It raises `Unusable` to refuse one; None where both were refused."""
        messages = [
            {"role": "system", "content": prompt.text},
            {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
        ]
        for attempt in range(_ATTEMPTS):
            call = Call(model=self.name, messages=messages, shape=shape.model_json_schema(), most_tokens=most_tokens)
            if (reply := self._reply(call)) is None:
                break
            self._retries += bool(attempt)
            self.versions |= {self._agent: reply.model, f"prompt {prompt.name}": prompt.version}
            try:
                parsed = _parsed(reply.text, shape)
                self._models.remember(call, reply)
                return use(parsed)
            except Unusable as fault:
                self.record(refused=str(fault))
                messages += [
                    {"role": "assistant", "content": reply.text or "(nothing)"},
                    {"role": "user", "content": json.dumps({"fault_to_correct": str(fault)}, ensure_ascii=False)},
                ]
            except Exception as error:  # A model can write what no check foresaw, and that must not cost the run.
                if ends_the_run(error):
                    raise
                _log.exception("A reply to the %s could not be used", self._agent)
                self.record(refused=type(error).__name__)
                break
        return None

    def record(self, **entry: JsonValue) -> None:
        self._detail.append(entry)

    def step(self) -> Step:
        """It has no `error`: the built-in steps answer for a model that fails."""
        return Step(
            agent=f"{self._agent} model",
            seconds=time.perf_counter() - self._started,
            detail=self._detail,
            retries=self._retries,
            tokens=self._tokens,
            cost=self._cost,
        )

    def _reply(self, call: Call) -> Reply | None:
        size = sum(len(message["content"].encode()) for message in call.messages) // _BYTES_A_TOKEN
        if size + call.most_tokens > self._models.settings.model_context:
            self.record(refused="The prompt would not fit in COUNTERSIGN_MODEL_CONTEXT.")
            return None
        reply = cached = self._models.recall(call)
        if reply is None and not self.outage:
            try:
                reply = self._models.host.complete(call)
                self._tokens += reply.tokens_in + reply.tokens_out
                self._cost += self._models.cost(call, reply)
            except Unavailable as error:
                self.outage = str(error)
                self.record(unavailable=self.outage)
        if reply:
            self.record(prompt=call.model_dump(mode="json")["messages"], reply=reply.model_dump(), cached=bool(cached))
        return reply


def _parsed(text: str, shape: type[Shape]) -> Shape:
    """Where a server does not constrain a reply, a fence or some reasoning often stands around the object."""
    text = text.rpartition("</think>")[2]
    try:
        return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise Unusable(f"Reply with one JSON object of the shape described. {where} {fault['msg']}") from error
