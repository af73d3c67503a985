"""Tell an operator whether the configured model can call a tool and read its result."""

import secrets

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from finance.errors import Unavailable
from graph.models.adapter import Models
from graph.models.consulting import calls_in, result_of
from graph.models.forms import Form, schema_of
from graph.models.settings import Tier
from graph.prompts import prompt
from graph.sandbox.confining import Sandbox


class ReadWord(Form):
    """Read the word in a box."""

    box: str


class GiveWord(Form):
    """Hand in the word that you read."""

    word: str


def check_model(models: Models) -> str:
    names = list(dict.fromkeys(map(models.settings.name_for, Tier)))
    for name in names:
        _try(name, models)
    try:
        Sandbox()
        programs = "programs run in the sandbox"
    except Unavailable as error:
        programs = f"programs cannot run: {error}"
    return f"{', '.join(names)} called a tool and read its result; {programs}"


def _try(name: str, models: Models) -> None:
    word, tools = secrets.token_hex(3), [schema_of(ReadWord), schema_of(GiveWord)]
    messages: list[BaseMessage] = [SystemMessage(prompt("checkup").text), HumanMessage("The box is called red.")]
    for _ in tools:
        try:
            reply = models.host.complete(name, messages, tools)
        except Unavailable as error:
            raise Unavailable(f"{name} is unavailable: {error}. {getattr(error, 'said', '')[:400]}") from error
        if {"length", "max_tokens"} & {reply.response_metadata.get(key) for key in ("finish_reason", "stop_reason")}:
            raise Unavailable(
                f"{name} ran out of tokens before it answered. Raise the cap in COUNTERSIGN_MODEL_OPTIONS."
            )
        if not (calls := calls_in(reply, GiveWord)):
            raise Unavailable(f"{name} called no tool. Use a model that can, and turn on its server's tool parser.")
        messages += [reply, *(result_of(call, word) for call in calls)]
    if word not in str([call["args"] for call in calls]):
        raise Unavailable(f"{name} called a tool and did not use its result. Check its chat template.")
