"""A model behind any OpenAI-compatible server."""

import time

import httpx
from pydantic import BaseModel, Field, ValidationError
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from finance.errors import Unavailable
from graph.models.exchange import Call, Reply
from graph.models.settings import ModelSettings

_ATTEMPTS = 3
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 20.0
_LARGEST_REPLY = 2**20
_BUSY = (408, 409, 429, 500, 502, 503, 504, 529)
_MALFORMED = (400, 422)
_NEXT_STEP = {401: "COUNTERSIGN_MODEL_KEY", 403: "COUNTERSIGN_MODEL_KEY"}


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    model: str | None = None
    system_fingerprint: str | None = None
    usage: _Usage | None = None


class _Busy(Unavailable):
    def __init__(self, cause: str, retry_after: str = "") -> None:
        super().__init__(cause)
        self.retry_after = float(retry_after) if retry_after.isdecimal() else None


class _Malformed(Unavailable):
    pass


class Server:
    def __init__(self, settings: ModelSettings) -> None:
        self._url = f"{str(settings.model_url).rstrip('/')}/chat/completions"
        self._headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if (key := settings.model_key) else {}
        self._timeout = settings.model_timeout

    def complete(self, call: Call) -> Reply:
        plain = {"model": call.model, "messages": call.messages, "max_tokens": call.most_tokens, "temperature": 0}
        shape = {"type": "json_schema", "json_schema": {"name": "reply", "schema": call.shape}}
        post = Retrying(
            retry=retry_if_exception_type(_Busy), stop=stop_after_attempt(_ATTEMPTS), wait=_back_off, reraise=True
        ).wraps(self._post)
        try:
            body = post(plain | {"response_format": shape})
        except _Malformed:  # Not every server can constrain a reply. The prompt describes its shape too.
            body = post(plain)
        try:
            done = _Completion.model_validate_json(body)
        except ValidationError:
            return Reply(text="", model=call.model)
        usage = done.usage or _Usage()
        return Reply(
            text=done.choices[0].message.content or "",
            model="@".join(filter(None, [done.model or call.model, done.system_fingerprint])),
            tokens_in=usage.prompt_tokens,
            tokens_out=usage.completion_tokens,
        )

    def _post(self, request: object) -> bytes:
        """Errors never quote the server, which may repeat the key, as they are shown in drafts."""
        deadline, body = time.monotonic() + self._timeout, b""
        try:
            with httpx.stream("POST", self._url, json=request, headers=self._headers, timeout=self._timeout) as reply:
                _raise_for(reply)
                for chunk in reply.iter_bytes():
                    body += chunk
                    if time.monotonic() > deadline or len(body) > _LARGEST_REPLY:
                        raise httpx.ReadTimeout("The reply did not end")
        except httpx.TimeoutException as error:
            raise Unavailable(f"no reply in {self._timeout:g} seconds; see COUNTERSIGN_MODEL_TIMEOUT") from error
        except httpx.HTTPError as error:
            raise _Busy("its server cannot be reached; check COUNTERSIGN_MODEL_URL") from error
        return body


def _raise_for(reply: httpx.Response) -> None:
    status = reply.status_code
    if status in _BUSY:
        raise _Busy(f"its server kept answering HTTP {status}; try later", reply.headers.get("Retry-After", ""))
    if not reply.is_success:
        setting = _NEXT_STEP.get(status, "COUNTERSIGN_MODEL and COUNTERSIGN_MODEL_URL")
        raise (_Malformed if status in _MALFORMED else Unavailable)(f"its server said HTTP {status}; check {setting}")


def _back_off(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.retry_after if isinstance(error, _Busy) else None
    return min(_FIRST_WAIT * 4 ** (state.attempt_number - 1) if asked is None else asked, _LONGEST_WAIT)
