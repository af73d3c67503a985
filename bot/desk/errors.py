"""Every failure as a page in the reader's language, or as JSON for a program and for the desk's script."""

from collections.abc import Sequence
from contextlib import suppress

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from bot.desk.authentication import Forged, session_viewer
from bot.desk.pages import SECURITY_HEADERS, from_script, language_for, page, say, stated_language
from finance.errors import BadInput, CountersignError, Refused, Unavailable
from finance.language import in_language
from workflows.access import Hidden
from workflows.signing_in import SignedOut
from workflows.sources import NoSuchSource

_TYPED = ("question", "text", "value", "reason")  # the fields in which people write


class TooLarge(BadInput):
    """The request's body is over the limit."""


# The first that fits gives the status, and the wording if the desk has its own.
_ERRORS = (
    (SignedOut, 401, "signed_out"),
    (Hidden, 404, "hidden"),
    (NoSuchSource, 404, "hidden"),
    (Forged, 403, "forged"),
    (Refused, 403, None),
    (TooLarge, 413, None),
    (Unavailable, 503, None),
    (CountersignError, 400, None),
)


def refused(request: Request, error: CountersignError, typed: Sequence[str] = ()) -> Response:
    status, key = next((status, key) for kind, status, key in _ERRORS if isinstance(error, kind))
    if _is_api(request) or not key:
        return _reply(request, status, str(error), typed)
    if status == 401 and from_script(request):
        key = "session_ended"
    response = _reply(request, status, say(key, "en"), typed)
    if isinstance(error, SignedOut | Forged):
        response.headers["X-Desk-Session"] = "ended"  # The script then keeps what was typed.
    return response


def malformed(request: Request, invalid: RequestValidationError, typed: Sequence[str]) -> Response:
    """A program is told which fields are wrong. A person, who cannot fix those, is told what to do next."""
    faults = invalid.errors()
    if _is_api(request):
        return _reply(request, 422, "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in faults))
    if any(fault["loc"][0] == "path" for fault in faults):
        return _reply(request, 404, say("hidden", "en"))
    return _reply(request, 422, say("bad_address" if request.method == "GET" else "bad_form", "en"), typed)


def unrouted(request: Request, error: Exception) -> Response:
    """No route has this path or method, or the body could not be parsed."""
    assert isinstance(error, HTTPException)
    with suppress(CountersignError):
        session_viewer(request)  # so that the page has its menu
    key = {404: "hidden", 405: "bad_address"}.get(error.status_code, "bad_form")
    response = _reply(request, error.status_code, error.detail if _is_api(request) else say(key, "en"))
    response.headers.update(error.headers or {})
    return response


def unexpected(request: Request, error: Exception) -> Response:
    """For any other exception, which the server logs afterwards."""
    return _reply(request, 500, say("broken", "en"))


async def typed_in(request: Request) -> list[str]:
    """What was typed into a form of ours, to show on the error page so that it is not lost."""
    is_form = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    if _is_api(request) or not (is_form and request.headers.get("sec-fetch-site") == "same-origin"):
        return []
    form = await request.form()
    return [text for name in _TYPED if isinstance(text := form.get(name), str) and text.strip()]


def _is_api(request: Request) -> bool:
    return request.url.path.startswith("/api/v1/")


def _reply(request: Request, status: int, message: str, typed: Sequence[str] = ()) -> Response:
    if stated_language(request):
        message = in_language(message, language_for(request))
    response: Response
    if "text/html" in request.headers.get("accept", ""):
        response = page(request, "error", status, code=status, message=message, typed=typed)
    else:
        response = JSONResponse({"detail": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
    response.headers.update(SECURITY_HEADERS)
    return response
