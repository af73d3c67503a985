import pytest
from langchain_core.messages import HumanMessage

from finance.errors import Unavailable
from graph.models.adapter import Models
from graph.models.checkup import check_model
from graph.models.forms import schema_of
from graph.models.settings import ModelSettings
from graph.team.manuscript import SubmitDraft
from graph.tools.reading import SearchWeb
from graph.tools.sets import CODING, RESEARCH
from tests.graph.models import providers
from tests.scripted_model import ScriptedModel, call, serving

NAMES = """OpenAI NoParallelCalls Azure ResponsesOnly DeepSeek DeepSeekWithNoThoughts Qwen Ollama VLLM OlderVLLM
LlamaCpp Anthropic AnthropicGateway"""


def check(server, folder, **settings):
    three = {"model": "our-alias", "model_url": server.url, "model_key": getattr(server, "key", None)}
    return check_model(Models(ModelSettings(**three | settings), folder))


@pytest.mark.parametrize("name", NAMES.split())
def test_three_settings_are_enough_for_a_model_under_an_alias(name, tmp_path):
    with serving(getattr(providers, name)()) as server:
        assert check(server, tmp_path).startswith("our-alias called a tool and read its result")


@pytest.mark.parametrize("provider", [providers.OpenAI, providers.Anthropic])
def test_extra_fields_are_sent_as_they_are_given(provider, tmp_path):
    with serving(provider()) as server:
        check(server, tmp_path, model_options='{"service_tier": "auto"}')
    assert {request["service_tier"] for request in server.requests} == {"auto"}


def test_llama_cpp_takes_the_agents_own_tools_and_is_asked_for_parallel_calls(tmp_path):
    tools = [schema_of(form) for form in dict.fromkeys([*RESEARCH, *CODING, SearchWeb, SubmitDraft])]
    with serving(providers.LlamaCpp()) as server:
        host = Models(ModelSettings(model="alias", model_url=server.url), tmp_path).host
        assert host.complete("alias", [HumanMessage("Go.")], tools).tool_calls
    assert server.requests[0]["parallel_tool_calls"] is True


def test_doctor_says_which_flag_vllm_needs(tmp_path):
    with serving(providers.VLLMWithNoParser()) as server, pytest.raises(Unavailable, match="--tool-call-parser"):
        check(server, tmp_path)


def test_doctor_accepts_calls_that_are_written_out_as_the_agents_do(tmp_path):
    read = '<tool_call>{"name": "read_word", "arguments": {"box": "red"}}</tool_call>'
    with serving(ScriptedModel(read, lambda seen: {"word": seen.request["messages"][-1]["content"]})) as server:
        assert "called a tool and read its result" in check(server, tmp_path)


def test_anthropic_is_asked_to_cache_the_prompt(tmp_path):
    with serving(providers.Anthropic()) as server:
        check(server, tmp_path)
    assert server.requests[0]["cache_control"] == {"type": "ephemeral"}


def test_doctor_quotes_a_refusal_without_the_key(tmp_path):
    with serving(providers.OpenAI()) as server:
        with pytest.raises(Unavailable, match=r"COUNTERSIGN_MODEL_OPTIONS.*Unsupported value: 'temperature'"):
            check(server, tmp_path, model_options={"temperature": 0})
        with pytest.raises(Unavailable, match="COUNTERSIGN_MODEL_KEY") as refusal:
            check(server, tmp_path, model_key="mistyped")
    assert "Bad Bearer" in str(refusal.value) and "mistyped" not in str(refusal.value)


def test_another_programs_key_is_never_sent(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "theirs")
    with serving(ScriptedModel("")) as server, pytest.raises(Unavailable):
        check(server, tmp_path)
    assert "theirs" not in str(server.headers[0])


@pytest.mark.parametrize(
    ("reply", "ending", "message"),
    [
        ("The word is red.", None, "called no tool"),
        ("", "length", "ran out of tokens"),
        (call("give_word", word="guess"), None, "did not use its result"),
    ],
)
def test_doctor_names_what_a_model_cannot_do(tmp_path, reply, ending, message):
    with serving(ScriptedModel(reply)) as server, pytest.raises(Unavailable, match=message):
        server.ending = ending
        check(server, tmp_path)
