"""One agent's conversation with a model: it calls tools until it hands in a form, and all of it is recorded."""

import json
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.messages.tool import ToolCall, tool_call
from pydantic import JsonValue

from finance.errors import BadInput, Unavailable
from graph.models.adapter import Models
from graph.models.budget import Budget
from graph.models.forms import Form, Schema, schema_of
from graph.models.settings import Tier
from graph.prompts import Prompt
from graph.runs import Step, ends_the_run

_RETRIES = 1
_MOST_CALLS = 40  # in one turn
_BYTES_A_TOKEN = 3  # cautious for English, and about right for Chinese
_FULL = 0.8  # of the context; the rest is for the reply
_CUT_SHORT = ("length", "max_tokens", "incomplete", "model_context_window_exceeded")
_WITHHELD = ("content_filter", "refusal", "insufficient_system_resource", "aborted", "error")

_log = logging.getLogger(__name__)
Shape = TypeVar("Shape", bound=Form)
T = TypeVar("T")
Tools = Mapping[type[Form], Callable[[Any], str]]
"""Each tool's form, and what runs it. Raising `BadInput` tells the model what to mend."""


class Consultation:
    def __init__(self, agent: str, models: Models, tier: Tier = Tier.STANDARD, budget: Budget | None = None) -> None:
        self._agent, self._models, self.name = agent, models, models.settings.name_for(tier)
        self._budget, self._started = budget, time.perf_counter()
        self._detail: list[JsonValue] = []
        self._retries, self._tokens, self._cost = 0, 0, 0.0
        self._schema_size = 0
        self.versions: dict[str, str] = {}  # of the model and its prompts
        self.outage = ""  # why the model cannot be reached; it is then not tried again

    def ask(
        self,
        prompt: Prompt,
        data: JsonValue,
        shape: type[Shape],
        use: Callable[[Shape], T],
        tools: Tools | None = None,
        turns: int = 1,
    ) -> T | None:
        """Let the model call `tools` for up to `turns` turns, until it hands in a `shape`. Returns `use` of that, or
        None.

        `use` refuses a form by raising `BadInput`. Messages are only appended and the tools never change, so a provider
        can cache each turn's prefix.
        """
        tools, made = tools or {}, list[T]()
        forms: list[type[Form]] = [*tools, shape]
        schemas = list(map(schema_of, forms))
        self._schema_size = len(json.dumps(schemas))
        messages: list[BaseMessage] = [SystemMessage(prompt.text), HumanMessage(json.dumps(data, ensure_ascii=False))]
        self.record(prompt=prompt.text, data=data)
        self.versions[f"prompt {prompt.name}"] = prompt.version

        def hand_in(form: Shape) -> str:
            made.append(use(form))
            return "Received."

        retries, tried = _RETRIES, list[object]()
        while retries >= 0:
            key = self._models.key(self.name, messages, schemas)
            if (reply := self._reply(key, messages, schemas)) is None:
                break
            offered: Tools = {**(tools if turns > 1 else {}), shape: hand_in}
            calls = [(one["name"], one["args"]) for one in calls_in(reply, shape)]
            if calls and turns > 1 and all(one in tried for one in calls):  # It is going round in circles.
                turns, offered = 2, {**dict.fromkeys(tools, lambda _: "You made that call before."), shape: hand_in}
            tried += calls
            worked = self._take_turn(reply, messages, offered, shape)
            if worked:
                self._models.remember(key, reply)
            if made:
                return made[0]
            turns, retries, self._retries = turns - worked, retries - (not worked), self._retries + (not worked)
            if tools and (turns <= 1 or self._is_full(messages) or (self._budget and self._budget.is_low)):
                turns = 1
                messages.append(HumanMessage(f"No turns are left for other tools. Call {shape.tool_name()} now."))
        return None

    def record(self, **entry: JsonValue) -> None:
        self._detail.append(entry)

    def step(self) -> Step:
        """The trace's step. It never has an `error`, since the built-in agents take over from a model that fails."""
        return Step(
            agent=f"{self._agent} model",
            seconds=time.perf_counter() - self._started,
            detail=self._detail,
            retries=self._retries,
            tokens=self._tokens,
            cost=self._cost,
        )

    def _take_turn(self, reply: AIMessage, messages: list[BaseMessage], tools: Tools, shape: type[Form]) -> bool:
        """Run the reply's calls and append what came of them. False where the turn was wasted."""
        ending, calls = _ending(reply), calls_in(reply, shape)
        if ending in (*_CUT_SHORT, *_WITHHELD) or reply.invalid_tool_calls or not calls:
            fault = "Your reply was cut off. Be briefer." if ending in _CUT_SHORT else "Reply with valid tool calls."
            self.record(refused=fault)
            messages.append(HumanMessage(fault))
            return False
        messages.append(reply)
        succeeded: list[bool] = []
        for call in sorted(calls, key=lambda call: call["name"] == shape.tool_name()):
            if call["name"] == shape.tool_name() and len(tools) > 1 and not all(succeeded):
                result, ok = "Not received, as another call failed. Mend that one or leave it out.", False
            elif call["name"] != shape.tool_name() and (len(succeeded) >= _MOST_CALLS or self._is_full(messages)):
                result, ok = "Not run: there is no room for more results.", False
            else:
                result, ok = _run(call, tools)
            self.record(tool=call["name"], arguments=call["args"], **{"result" if ok else "refused": result})
            messages.append(result_of(call, result))
            succeeded.append(ok)
        # A tool that finds fault with its arguments has still told the model something.
        others = {form.tool_name() for form in tools if form is not shape}
        return any(succeeded) or any(call["name"] in others for call in calls)

    def _is_full(self, messages: list[BaseMessage], share: float = _FULL) -> bool:
        size = sum(len(f"{one.text}{getattr(one, 'tool_calls', '')}".encode()) for one in messages)
        return (self._schema_size + size) / _BYTES_A_TOKEN > share * self._models.settings.model_context

    def _reply(self, key: str, messages: list[BaseMessage], schemas: list[Schema]) -> AIMessage | None:
        budget = self._budget
        self.outage = self.outage or (budget.outage if budget else "")
        limit = "COUNTERSIGN_MODEL_CONTEXT" if self._is_full(messages, 1) else budget and budget.exceeded
        if limit or self.outage:
            self.record(unavailable=self.outage or f"It would exceed {limit}.")
            return None
        cached = self._models.recall(key)
        try:
            reply = cached or self._models.host.complete(self.name, messages, schemas)
        except Unavailable as error:
            self.outage = str(error)
            self.record(unavailable=self.outage)
            if budget:
                budget.outage = self.outage
            return None
        self._count(None if cached else reply)
        said = reply.response_metadata
        revision = [said.get("model_name") or self.name, said.get("system_fingerprint")]
        self.versions[self._agent] = "@".join(filter(None, revision))
        self.record(reply=reply.text, ending=_ending(reply), cached=bool(cached))
        return reply

    def _count(self, reply: AIMessage | None) -> None:
        usage = reply and reply.usage_metadata
        read, written = (usage["input_tokens"], usage["output_tokens"]) if usage else (0, 0)
        price_in, price_out = self._models.settings.model_prices.get(self.name, (0, 0))
        cost = (read * price_in + written * price_out) / 1e6
        self._tokens, self._cost = self._tokens + read + written, self._cost + cost
        if self._budget:
            self._budget.spend(read + written, cost)


def _run(call: ToolCall, tools: Tools) -> tuple[str, bool]:
    """What to tell the model, and whether the call succeeded."""
    form = next((form for form in tools if form.tool_name() == call["name"]), None)
    if form is None:
        return f"You can call only {', '.join(form.tool_name() for form in tools)}.", False
    try:
        return tools[form](form.filled(call["args"])), True
    except BadInput as fault:
        return str(fault), False
    except Exception as error:  # A model can write what no check foresaw, and that must not cost the run.
        if ends_the_run(error):
            raise
        _log.exception("The tool %s failed", call["name"])
        return f"The tool failed ({type(error).__name__}). Try another way.", False


def _ending(reply: AIMessage) -> str:
    said = reply.response_metadata
    return str(said.get("finish_reason") or said.get("stop_reason") or said.get("status") or "")


def calls_in(reply: AIMessage, shape: type[Form]) -> list[ToolCall]:
    """A reply's calls, or else those written in its text, where small models and some servers leave them.

    A bare object is taken for the `shape`.
    """
    if reply.tool_calls:
        return reply.tool_calls
    calls, text = [], reply.text.rpartition("</think>")[2]
    while "{" in text:
        text = text[text.index("{") :]
        try:
            said, end = json.JSONDecoder().raw_decode(text)
        except ValueError:
            break
        text = text[end:]
        named = said.keys() == {"name", "arguments"} and isinstance(said["arguments"], dict)
        name, arguments = (str(said["name"]), said["arguments"]) if named else (shape.tool_name(), said)
        calls.append(tool_call(name=name, args=arguments, id=None))
    return calls


def result_of(call: ToolCall, text: str) -> BaseMessage:
    """A call that was written out has no id to answer."""
    return ToolMessage(text, tool_call_id=call["id"]) if call["id"] is not None else HumanMessage(text)
