"""An OpenAI-compatible server on loopback that says what a test tells it to."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from graph.models.adapter import Models
from graph.models.settings import ModelSettings

_TRIAL = {"suppliers": ["accounts payable"], "party": [], "inventing": ["R&D"]}


def asked(**fields):
    """A reply to the planner's prompt."""
    empty = {"companies": [], "periods": [], "metrics": [], "qualifier": "", "search": "", "compute": ""}
    return empty | {"operation": "level"} | fields


class ScriptedModel(ThreadingHTTPServer):
    """Each reply is text, an object, an HTTP status, or a function of the prompt's data. The last one repeats."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.headers, self.passes_trial = [], [], [], True

    def models(self, folder, **settings):
        return Models(ModelSettings(**{"model": "scripted", "model_url": self.url} | settings), folder / "replies")

    def reply_to(self, request):
        data = json.loads(request["messages"][1]["content"])
        if self.passes_trial and "Ostrava" in data.get("request", ""):
            return asked(metrics=next(metrics for word, metrics in _TRIAL.items() if word in data["request"]))
        self.requests.append(request)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return reply(data) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.headers.append(self.headers)
        reply = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        content = reply if isinstance(reply, str) else json.dumps(reply)
        body = {
            "choices": [{"message": {"content": content}}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 10},
        }
        self.send_response(reply if isinstance(reply, int) else 200 if self.path == "/v1/chat/completions" else 404)
        self.send_header("Retry-After", "0")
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
