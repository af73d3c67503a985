import json
import threading

import pytest
from pydantic import BaseModel, ValidationError

from graph.models.consulting import Consultation
from graph.models.settings import ModelSettings, Tier
from graph.prompts import prompt
from tests.scripted_model import ScriptedModel, serving


class Word(BaseModel):
    word: str


@pytest.fixture
def server():
    with serving(ScriptedModel()) as server:
        yield server


@pytest.fixture
def ask(server, tmp_path):
    def ask(*replies, text="hello", tier=Tier.STANDARD, **settings):
        server.replies = list(replies)
        model = Consultation("writer", server.models(tmp_path, **settings), tier)
        return model.ask(prompt("write"), {"text": text}, Word, lambda reply: reply.word, 20), model

    return ask


def test_a_call_is_constrained_counted_and_recorded(ask, server):
    word, model = ask({"word": "yes"}, model_key="sk-test", model_prices="scripted=2/10")
    step, (request,) = model.step(), server.requests
    assert (word, step.tokens, step.cost, request["temperature"]) == ("yes", 110, 0.0003, 0)
    assert request["response_format"]["json_schema"]["schema"]["required"] == ["word"]
    assert server.headers[0]["Authorization"] == "Bearer sk-test" and "sk-test" not in step.model_dump_json()
    assert step.detail[0]["prompt"] == request["messages"] and step.detail[0]["reply"]["text"] == '{"word": "yes"}'
    assert model.versions == {"writer": "scripted", "prompt write": prompt("write").version}


def test_braces_in_a_request_are_data(ask, server):
    ask({"word": "yes"}, text="{0} {request} }{")
    system, user = server.requests[0]["messages"]
    assert (system["content"], json.loads(user["content"])) == (prompt("write").text, {"text": "{0} {request} }{"})


def test_an_identical_call_is_answered_from_the_cache_at_no_cost(ask, server):
    ask({"word": "first"})
    word, model = ask({"word": "second"})
    assert (word, model.step().tokens, len(server.requests)) == ("first", 0, 1)
    assert ask({"word": "second"}, model="another")[0] == "second"


@pytest.mark.parametrize("bad", ["", '{"word": "ye', "I cannot help.", '{"other": 1}'])
def test_a_bad_reply_costs_one_retry_and_is_not_cached(ask, server, bad):
    word, model = ask(bad)
    assert (word, len(server.requests), model.step().retries) == (None, 2, 1)
    assert ask(bad, {"word": "yes"})[0] == "yes"


def test_an_object_is_found_in_a_fence_after_reasoning(ask):
    assert ask('<think>{maybe}</think>```json\n{"word": "yes"}\n```')[0] == "yes"


def test_a_busy_server_is_tried_again(ask):
    assert ask(429, 503, {"word": "yes"})[0] == "yes"


@pytest.mark.parametrize(("status", "requests", "cause"), [(429, 3, "HTTP 429"), (401, 1, "COUNTERSIGN_MODEL_KEY")])
def test_a_server_that_keeps_refusing_is_given_up_on(ask, server, status, requests, cause):
    word, model = ask(status)
    assert model.ask(prompt("write"), {"text": "more"}, Word, str, 20) is None
    assert (word, len(server.requests)) == (None, requests) and cause in model.outage


def test_a_server_that_cannot_constrain_a_reply_is_asked_plainly(ask, server):
    assert ask(400, {"word": "yes"})[0] == "yes"
    assert ["response_format" in request for request in server.requests] == [True, False]


def test_a_silent_server_is_not_waited_for(ask):
    over = threading.Event()
    word, model = ask(lambda _: over.wait(), model_timeout=0.1)
    over.set()
    assert word is None and "COUNTERSIGN_MODEL_TIMEOUT" in model.outage


def test_a_prompt_past_the_context_budget_is_not_sent(ask, server):
    assert ask({"word": "yes"}, text="long " * 9000)[0] is None
    assert server.requests == []


def test_a_tier_with_no_model_of_its_own_uses_the_standard_one(ask, server):
    for tier in (Tier.LIGHT, Tier.HEAVY):
        ask({"word": "yes"}, tier=tier, model_heavy="large")
    assert [request["model"] for request in server.requests] == ["scripted", "large"]


def test_a_key_in_the_url_is_refused():
    with pytest.raises(ValidationError, match="COUNTERSIGN_MODEL_KEY"):
        ModelSettings(model_url="http://me:secret@127.0.0.1/v1")
