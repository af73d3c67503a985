"""A model behind Anthropic's API or an OpenAI-compatible one.

A request holds messages and tools, and asks for parallel calls. Providers differ over `temperature`, `max_tokens`,
`tool_choice` and `response_format`, and an alias hides which model answers, so those are left to the operator.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import anthropic
import openai
from langchain_anthropic import ChatAnthropic
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr

from finance.errors import Unavailable
from graph.models.forms import Schema
from graph.models.settings import ModelSettings

_RETRIES = 2
_ANTHROPIC_TOKENS = 16_000  # Its API requires a cap, and thinking counts against it.
_NEXT_STEP = {
    400: "check that the model can call tools, and COUNTERSIGN_MODEL_OPTIONS and COUNTERSIGN_MODEL_CONTEXT",
    401: "check COUNTERSIGN_MODEL_KEY",
    403: "check COUNTERSIGN_MODEL_KEY",
    404: "check COUNTERSIGN_MODEL and COUNTERSIGN_MODEL_URL",
}

# What a server's refusal names, and the request fields that satisfy it.
_RESPONSES = "/responses"
_PARALLEL = "parallel_tool_calls"  # off by default on Qwen and llama.cpp
_REASONING = ("reasoning_content", "reasoning")  # DeepSeek, Qwen and llama.cpp; vLLM and Ollama
_REMEDIES: dict[str, dict[str, Any]] = {
    _PARALLEL: {},  # it is then left out
    "enable_thinking": {"enable_thinking": False},  # Qwen's open models think only when streaming
    "enable-auto-tool-choice": {"tool_choice": "required"},  # an older vLLM with no tool parser
    _RESPONSES: {"store": False, "include": ["reasoning.encrypted_content"]},  # OpenAI models that need that API
}


class Refusal(Unavailable):
    """An HTTP error from the model's server. Its message goes into drafts, so the server's own words are in `said`."""

    def __init__(self, status: int, said: str) -> None:
        super().__init__(f"its server said HTTP {status}; {_NEXT_STEP.get(status, 'try later')}")
        self.said = said


class Server:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._url = str(settings.model_url).rstrip("/")
        # With no key, the clients would send one that they found in the environment.
        self._key = settings.model_key or SecretStr("no-key")
        self._remedies: dict[str, frozenset[str]] = {}  # those that have worked, by model
        self._client = cache(self._connect)

    def complete(self, model: str, messages: Sequence[BaseMessage], tools: Sequence[Schema]) -> AIMessage:
        return self._complete(model, list(messages), tools, self._remedies.get(model, frozenset()))

    def _complete(
        self, model: str, messages: list[BaseMessage], tools: Sequence[Schema], remedies: frozenset[str]
    ) -> AIMessage:
        # Unless told otherwise, the Responses API makes every optional argument required.
        offered = [_unbounded(tool) | ({"strict": False} if _RESPONSES in remedies else {}) for tool in tools]
        try:
            with tracing_context(enabled=False):
                reply = self._client(model, remedies).bind_tools(offered).invoke(messages)
        except (openai.APITimeoutError, anthropic.APITimeoutError) as error:
            seconds = self._settings.model_timeout
            raise Unavailable(f"no reply in {seconds:g} seconds; see COUNTERSIGN_MODEL_TIMEOUT") from error
        except (openai.APIConnectionError, anthropic.APIConnectionError) as error:
            raise Unavailable("its server cannot be reached; check COUNTERSIGN_MODEL_URL") from error
        except (openai.APIStatusError, anthropic.APIStatusError) as error:
            asked = {words for words in _REMEDIES if words in str(error.body)} - remedies
            if not asked:
                said = str(error.body).replace(self._key.get_secret_value(), "…")
                raise Refusal(error.status_code, said) from error
            return self._complete(model, messages, tools, remedies | asked)
        except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            raise Unavailable("its server's reply is no chat completion; check COUNTERSIGN_MODEL_URL") from error
        self._remedies[model] = remedies
        return reply

    def _connect(self, model: str, remedies: frozenset[str]) -> BaseChatModel:
        extra = {name: value for words in remedies for name, value in _REMEDIES[words].items()}
        extra |= self._settings.model_options
        shared: dict[str, Any] = {
            "model": model,
            "api_key": self._key,
            "timeout": self._settings.model_timeout,
            "max_retries": _RETRIES,
        }
        if self._is_anthropic():
            fields = {"cache_control": {"type": "ephemeral"}, "extra_body": extra}
            shared |= {"base_url": self._url.removesuffix("/v1"), "max_tokens": _ANTHROPIC_TOKENS}
            return ChatAnthropic(**shared, model_kwargs=fields)
        extra = extra if _PARALLEL in remedies else {_PARALLEL: True} | extra
        return _Compatible(**shared, base_url=self._url, extra_body=extra, use_responses_api=_RESPONSES in remedies)

    def _is_anthropic(self) -> bool:
        """Other providers serve Anthropic's API under a path of that name."""
        base = self._url.removesuffix("/v1")
        return base.endswith(("//api.anthropic.com", "/anthropic")) or self._key.get_secret_value().startswith("sk-ant")


def _unbounded(schema: Any) -> Any:
    """llama.cpp cannot make a grammar of long bounded strings. The form checks their lengths anyway."""
    if isinstance(schema, dict):
        return {key: _unbounded(value) for key, value in schema.items() if key != "maxLength"}
    return list(map(_unbounded, schema)) if isinstance(schema, list) else schema


class _Compatible(ChatOpenAI):
    """DeepSeek refuses a tool's result unless the reasoning that led to the call is sent back, even if empty."""

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        said = response.choices[0].message.model_extra or {}
        result.generations[0].message.additional_kwargs |= {key: said[key] or "" for key in _REASONING if key in said}
        return result

    def _get_request_payload(self, input_: Any, **options: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **options)
        for message, sent in zip(input_, payload.get("messages", ()), strict=False):
            sent |= {key: value for key, value in message.additional_kwargs.items() if key in _REASONING}
        return payload
