import json
import threading

import pytest
from pydantic import ValidationError

from finance.errors import BadInput
from graph.models.budget import Budget
from graph.models.consulting import Consultation
from graph.models.forms import Form
from graph.models.settings import ModelSettings, Tier
from graph.prompts import Prompt
from tests.scripted_model import ScriptedModel, call, serving

PROMPT = Prompt("test", "Say a word.")
YES = call("word", word="yes")


class Word(Form):
    """Hand in a word."""

    word: str


class Echo(Form):
    """Repeat a text."""

    text: str


def echo(form):
    if not form.text:
        raise BadInput("Give a text.")
    return form.text


def counting(seen):
    return call("echo", text=str(len(seen.results)))


@pytest.fixture
def server():
    with serving(ScriptedModel()) as server:
        yield server


@pytest.fixture
def ask(server, tmp_path):
    def ask(*replies, text="hello", tier=Tier.STANDARD, turns=1, **settings):
        server.replies, models = list(replies), server.models(tmp_path, **settings)
        model, tools = Consultation("writer", models, tier, Budget(models.settings)), {Echo: echo} if turns > 1 else {}
        return model.ask(PROMPT, {"text": text}, Word, lambda reply: reply.word, tools, turns), model

    return ask


def test_a_call_is_counted_and_recorded(ask, server):
    word, model = ask(YES, model_key="sk-test", model_prices="scripted=2/10")
    step = model.step()
    assert (word, step.tokens, step.cost) == ("yes", 110, 0.0003)
    assert server.headers[0]["Authorization"] == "Bearer sk-test" and "sk-test" not in step.model_dump_json()
    assert step.detail[0] == {"prompt": PROMPT.text, "data": {"text": "hello"}}
    assert step.detail[-1]["arguments"] == {"word": "yes"}
    assert model.versions == {"writer": "scripted", "prompt test": PROMPT.version}


def test_braces_in_a_request_are_data(ask, server):
    ask(YES, text="{0} {request} }{")
    system, user = server.requests[0]["messages"]
    assert (system["content"], json.loads(user["content"])) == (PROMPT.text, {"text": "{0} {request} }{"})


def test_several_tools_run_in_one_turn_and_each_request_extends_the_last(ask, server):
    assert ask(call("echo", text="a") + call("echo", text="") + call("approve"), YES, turns=4)[0] == "yes"
    first, second = server.requests
    assert server.seen[1].results == ["a", "Give a text.", "You can call only echo, word."]
    assert (second["messages"][:2], second["tools"]) == (first["messages"], first["tools"])


def test_a_form_is_not_taken_beside_a_call_that_failed(ask):
    assert ask(call("word", word="early") + call("echo", text=""), YES + call("echo", text="a"), turns=4)[0] == "yes"


def test_a_model_that_never_stops_calling_tools_is_stopped(ask, server):
    assert (ask(counting, turns=3)[0], len(server.requests)) == (None, 4)
    assert server.seen[-1].results == ["0", "1", "You can call only word."]


def test_a_model_that_only_repeats_itself_is_told_to_finish(ask, server):
    assert (ask(call("echo", text="a"), turns=50)[0], len(server.requests)) == (None, 4)
    assert server.seen[-1].results == ["a", "You made that call before.", "You can call only word."]


@pytest.mark.parametrize(
    "limit", [{"model_run_calls": 2}, {"model_run_tokens": 200}, {"model_prices": "scripted=30000/0"}]
)
def test_a_budget_ends_the_loop(ask, server, limit):
    word, model = ask(counting, turns=50, **limit)
    assert (word, len(server.requests)) == (None, 2)
    assert "COUNTERSIGN_MODEL_RUN_" in model.step().detail[-1]["unavailable"]


def test_no_call_is_made_once_the_time_is_up(ask, server):
    assert (ask(YES, model_run_seconds=1e-9)[0], server.requests) == (None, [])


def test_an_identical_call_is_answered_from_the_cache_at_no_cost(ask, server):
    ask(call("echo", text="a"), call("word", word="first"), turns=3)
    word, model = ask(YES, turns=3)
    assert (word, model.step().tokens, len(server.requests)) == ("first", 0, 2)
    assert ask(YES, turns=3, model="another")[0] == "yes"


@pytest.mark.parametrize("bad", ["", '{"word": "ye', "I cannot help.", '{"other": 1}', call("word", word=[])])
def test_a_bad_reply_costs_one_retry_and_is_not_cached(ask, server, bad):
    assert (ask(bad)[0], len(server.requests)) == (None, 2)
    assert ask(YES)[0] == "yes"


@pytest.mark.parametrize("ending", ["length", "content_filter"])
def test_a_reply_that_was_cut_off_is_not_used(ask, server, ending):
    server.ending = ending
    assert ask(YES)[0] is None


@pytest.mark.parametrize(
    "text",
    [
        '<think>{maybe}</think>```json\n{"word": "yes"}\n```',
        '<tool_call>{"name": "word", "arguments": {"word": "yes"}}</tool_call>',
    ],
)
def test_a_call_that_is_written_out_is_understood(ask, text):
    assert ask(text)[0] == "yes"


@pytest.mark.parametrize("form", ["<tool_call>\n{}\n</tool_call>\n", "{} \n"])
def test_every_call_that_is_written_out_is_run(ask, server, form):
    written = (json.dumps({"name": "echo", "arguments": {"text": text}}) for text in "ab")
    assert ask("".join(map(form.format, written)), YES, turns=3)[0] == "yes"
    assert [message["content"] for message in server.requests[1]["messages"][3:]] == ["a", "b"]


def test_a_busy_server_is_tried_again(ask):
    assert ask(429, 503, YES)[0] == "yes"


@pytest.mark.parametrize(("status", "requests", "cause"), [(429, 3, "HTTP 429"), (401, 1, "COUNTERSIGN_MODEL_KEY")])
def test_a_server_that_keeps_refusing_is_given_up_on(ask, server, status, requests, cause):
    word, model = ask(status)
    assert model.ask(PROMPT, {"text": "more"}, Word, str) is None
    assert (word, len(server.requests)) == (None, requests) and cause in model.outage


def test_a_silent_server_is_not_waited_for(ask):
    over = threading.Event()
    word, model = ask(lambda _: over.wait() and 500, model_timeout=0.1, model_run_seconds=600)
    over.set()
    assert word is None and "COUNTERSIGN_MODEL_TIMEOUT" in model.outage


def test_a_prompt_past_the_context_budget_is_not_sent(ask, server):
    assert ask(YES, text="long " * 9000, model_context=8192)[0] is None
    assert server.requests == []


def test_a_tier_with_no_model_of_its_own_uses_the_standard_one(ask, server):
    for tier in (Tier.LIGHT, Tier.HEAVY):
        ask(YES, tier=tier, model_heavy="large")
    assert [request["model"] for request in server.requests] == ["scripted", "large"]


def test_a_key_in_the_url_is_refused():
    with pytest.raises(ValidationError, match="COUNTERSIGN_MODEL_KEY"):
        ModelSettings(model_url="http://me:secret@127.0.0.1/v1")
