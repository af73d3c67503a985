"""Stand-ins for providers. Each refuses requests that its provider would, and otherwise passes the checkup."""

import json
import re
from http.server import ThreadingHTTPServer

from tests.scripted_model import Handler, call, completion

KEY = "secret-key"


class Refused(Exception):
    pass


def require(condition, message, status=400):
    if not condition:
        raise Refused(status, message)


def next_call(results):
    return call("give_word", word=results[-1]) if results else call("read_word", box="red")


class Provider(ThreadingHTTPServer):
    base, key, fields = "/v1", KEY, {}

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.requests = f"http://127.0.0.1:{self.server_port}{self.base}", []

    def answer(self, path, headers, request):
        self.requests.append(request)
        try:
            require(not request.get("stream"), "This stand-in does not stream")
            return 200, self.reply(path.partition("?")[0].removeprefix(self.base), headers, request)
        except Refused as refusal:
            status, message = refusal.args
            return status, {"type": "error", "error": {"type": "invalid_request_error", "message": message}}

    def reply(self, path, headers, request):
        require(path == "/chat/completions", "Not found", 404)
        require(
            not self.key or headers["Authorization"] == f"Bearer {self.key}", f"Bad {headers['Authorization']}", 401
        )
        asked = [one["id"] for message in request["messages"] for one in message.get("tool_calls", ())]
        results = [one for one in request["messages"] if one["role"] == "tool"]
        require(asked == [one["tool_call_id"] for one in results], "Each tool call must be followed by its result")
        turns = [one for one in request["messages"] if one.get("tool_calls")]
        for name, said in self.fields.items():
            require(all(one.get(name) == (said or "") for one in turns), f"The `{name}` must be passed back to the API")
        self.check(request)
        return completion(next_call([one["content"] for one in results]), request["model"], **self.fields)

    def check(self, request):
        pass


class OpenAI(Provider):
    def check(self, request):
        require("max_tokens" not in request, "Unsupported parameter: 'max_tokens'")
        require(request.get("temperature", 1) == 1, "Unsupported value: 'temperature'")
        require(request.get("max_completion_tokens", 10**6) > 2000, "Reasoning would use all of the tokens")


class NoParallelCalls(OpenAI):
    def check(self, request):
        require("parallel_tool_calls" not in request, "Unsupported parameter: 'parallel_tool_calls'")


class Azure(OpenAI):
    base = "/openai/v1"


class ResponsesOnly(OpenAI):
    def reply(self, path, headers, request):
        require(path == "/responses", "Function tools are not supported in /v1/chat/completions. Use /v1/responses.")
        require(request["store"] is False, "This organisation keeps no data")
        require(all(tool.get("strict") is False for tool in request["tools"]), "Optional arguments would be required")
        self.check(request)
        results = [one["output"] for one in request["input"] if one.get("type") == "function_call_output"]
        thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
        require(not results or any(one.get("encrypted_content") for one in request["input"]), "Reasoning is missing")
        ((name, arguments),) = next_call(results)
        made = {
            "type": "function_call",
            "id": "fc_1",
            "call_id": "c1",
            "name": name,
            "arguments": json.dumps(arguments),
        }
        return {"id": "resp_1", "object": "response", "model": "real", "status": "completed", "output": [thought, made]}


class DeepSeek(Provider):
    base, fields = "", {"reasoning_content": "Let me think."}

    def check(self, request):
        require(request.get("tool_choice", "auto") == "auto", "This model does not support this tool_choice")
        require("response_format" not in request, "This response_format type is unavailable")


class DeepSeekWithNoThoughts(DeepSeek):
    fields = {"reasoning_content": None}


class Qwen(Provider):
    base = "/compatible-mode/v1"

    def check(self, request):
        require(request.get("enable_thinking") is False, "enable_thinking must be set to false for non-streaming calls")


class Ollama(Provider):
    key, fields = None, {"reasoning": "Let me think."}

    def check(self, request):
        require(all(isinstance(one["content"], str | None) for one in request["messages"]), "invalid message format")


class VLLM(Provider):
    key, fields = None, {"reasoning": "Let me think."}


class VLLMWithNoParser(VLLM):
    def check(self, request):
        require("tool_choice" in request, '"auto" tool choice requires --enable-auto-tool-choice and a parser')
        require(request["tool_choice"] == "none", 'tool_choice="required" requires --tool-call-parser to be set')


class OlderVLLM(Provider):
    key = None

    def check(self, request):
        require(request.get("tool_choice", "auto") != "auto", '"auto" tool choice requires --enable-auto-tool-choice')


class LlamaCpp(Provider):
    key, fields = None, {"reasoning_content": "Let me think."}

    def check(self, request):
        require("response_format" not in request, "Cannot use custom grammar constraints with tools")
        require(isinstance(request.get("tool_choice", ""), str), "Invalid tool_choice")
        require("$ref" not in json.dumps(request["tools"]), "Error resolving ref")
        unparsed = re.search(r'"maxLength": \d{4}|"properties": \{\}', json.dumps(request["tools"]))
        require(not unparsed, "Failed to initialize samplers: failed to parse grammar")


class Anthropic(Provider):
    base, key = "", "sk-ant-secret"

    def reply(self, path, headers, request):
        require(path == "/v1/messages", "Not found", 404)
        key = headers["x-api-key"] or headers["Authorization"].removeprefix("Bearer ")
        require(key == self.key and headers["anthropic-version"], "Invalid key", 401)
        require("parallel_tool_calls" not in request, "Extra inputs are not permitted")
        require(request["max_tokens"] > 2000 and "temperature" not in request, "`temperature` is deprecated")
        require(request.get("tool_choice", {"type": "auto"})["type"] == "auto", "Thinking forbids a forced tool")
        require(all(one["role"] in ("user", "assistant") for one in request["messages"]), "Unexpected role")
        blocks = [block for one in request["messages"] if isinstance(one["content"], list) for block in one["content"]]
        results = [block["content"] for block in blocks if block["type"] == "tool_result"]
        require(not results or any(block.get("signature") == "signed" for block in blocks), "Expected `thinking`")
        ((name, arguments),) = next_call(results)
        content = [
            {"type": "thinking", "thinking": "Let me think.", "signature": "signed"},
            {"type": "tool_use", "id": "toolu_1", "name": name, "input": arguments},
        ]
        said = {"id": "msg_1", "type": "message", "role": "assistant", "model": "real", "stop_reason": "tool_use"}
        return said | {"content": content, "usage": {"input_tokens": 100, "output_tokens": 10}}


class AnthropicGateway(Anthropic):
    base, key = "/anthropic", KEY
