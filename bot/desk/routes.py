"""What happens around every route of the desk: a limit on the body, errors in words, and the security headers."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from bot.desk.pages import language_for, page, say
from bot.desk.visitors import Forged, services_of
from finance.errors import BadInput, CountersignError, Refused, Unavailable
from workflows.access import Hidden
from workflows.signing_in import SignedOut
from workflows.sources import NoSuchSource

_LARGEST_FORM = 1 << 18
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class TooLarge(BadInput):
    pass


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


class DeskRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            response = await self._answer(request, handle)
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded

    async def _answer(self, request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            if "\0" in request.scope["path"]:  # PostgreSQL cannot even look for it.
                raise Hidden
            self._limit(request)
            return await handle(request)
        except RequestValidationError as invalid:
            faults = "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in invalid.errors())
            return _error(request, 422, faults)
        except CountersignError as error:
            status, key = next((status, key) for kind, status, key in _ERRORS if isinstance(error, kind))
            for_people = key and not request.url.path.startswith("/api/")
            return _error(request, status, say(key, language_for(request)) if key and for_people else str(error))

    def _limit(self, request: Request) -> None:
        """By the stated length, before a byte is read. The server holds a client to the length that it states."""
        megabytes = services_of(request).adding.largest_file_mb
        uploading = self.name == "upload"
        if "transfer-encoding" in request.headers:
            raise BadInput("Send the body with a Content-Length, and not in chunks.")
        if int(request.headers.get("content-length", 0)) > _LARGEST_FORM + uploading * (megabytes << 20):
            raise TooLarge(say("upload_too_large" if uploading else "too_large", language_for(request), mb=megabytes))


def _error(request: Request, status: int, message: str) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        return page(request, "error", status, code=status, message=message)
    return JSONResponse({"detail": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
