"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from graph.models.adapter import Models
from graph.models.settings import ModelSettings

_ROLES = {
    "You plan": "planner",
    "You are a researcher": "researcher",
    "You compute": "coder",
    "You are an analyst on": "writer",
    "You check": "judge",
    "You review": "editor",
    "You triage": "triage",
}


def call(tool, /, **arguments):
    return [(tool, arguments)]


def draft(*sentences, **fields):
    """Each sentence is its text, or all its fields."""
    said = [{"text": one} if isinstance(one, str) else one for one in sentences]
    return call("submit_draft", **{"sections": [{"sentences": said}]} | fields)


def ruling(refuses=lambda item: False):
    def rule(seen):
        return call(
            "give_rulings", rulings=[{"id": one["id"], "holds": not refuses(one)} for one in seen.data["items"]]
        )

    return rule


class Seen:
    """What one request shows the model."""

    def __init__(self, request):
        self.request, messages = request, request["messages"]
        self.role = next((role for words, role in _ROLES.items() if messages[0]["content"].startswith(words)), None)
        self.data = json.loads(messages[1]["content"]) if messages[1]["content"].startswith("{") else {}
        self.results = [one["content"] for one in messages if one["role"] == "tool"]
        self.tools = [tool["function"]["name"] for tool in request["tools"]]

    def handle(self, words):
        """Of the latest figure, passage or chart whose line has those words."""
        text = "\n".join([self.data.get("found", ""), *self.results])
        entries = re.findall(r"\b([fqc]\d+[a-z]?)( = .*| \[.*\n.*)", text)
        return next(handle for handle, line in reversed(entries) if words in line)


class ScriptedModel(ThreadingHTTPServer):
    """Each reply is text, an object, tool calls, an HTTP status, or a function of what is seen. The last repeats.

    `roles` has an agent's own replies, and `replies` those of any other.
    """

    def __init__(self, *replies, **roles):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.roles = {"judge": [ruling()], "editor": [call("submit_review")]} | roles
        self.replies, self.seen, self.headers, self.ending = list(replies), [], [], None

    @property
    def requests(self):
        return [seen.request for seen in self.seen]

    def models(self, folder, **settings):
        return Models(ModelSettings(**{"model": "scripted", "model_url": self.url} | settings), folder / "replies")

    def answer(self, path, headers, request):
        self.headers.append(headers)
        self.seen.append(seen := Seen(request))
        replies = self.roles.get(seen.role, self.replies)
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        reply = reply(seen) if callable(reply) else reply
        if isinstance(reply, int):
            return reply, {"error": {"message": "refused"}}
        return 200, completion(reply, request["model"], self.ending)


def completion(reply, model, ending=None, **fields):
    calls = [
        {"id": f"call_{place}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for place, (name, arguments) in enumerate(reply if isinstance(reply, list) else [])
    ]
    said = {"content": None, "tool_calls": calls} if calls else {"content": reply}
    said |= {"content": json.dumps(reply)} if isinstance(reply, dict) else {}
    choice = {"index": 0, "finish_reason": ending or ("tool_calls" if calls else "stop")}
    return {
        "model": model,
        "choices": [choice | {"message": {"role": "assistant", **said, **fields}}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body = self.server.answer(self.path, self.headers, request)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
