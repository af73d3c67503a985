"""What happens around every route of the desk: a limit on the body, errors in words, and the security headers."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute

from bot.desk import errors
from bot.desk.authentication import services_of
from bot.desk.pages import SECURITY_HEADERS, say
from finance.errors import BadInput, CountersignError
from workflows.access import Hidden

_LARGEST_FORM = 1 << 18


class DeskRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            response = await self._answer(request, handle)
            for name, value in SECURITY_HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded

    async def _answer(self, request: Request, handle: Callable[[Request], Awaitable[Response]]) -> Response:
        if fault := self._fault(request):
            return errors.refused(request, fault)
        try:
            return await handle(request)
        except RequestValidationError as invalid:
            return errors.malformed(request, invalid, await errors.typed_in(request))
        except CountersignError as error:
            return errors.refused(request, error, await errors.typed_in(request))

    def _fault(self, request: Request) -> CountersignError | None:
        """Why to refuse it before reading its body. The server holds a client to the length that it states."""
        megabytes = services_of(request).adding.largest_file_mb
        uploading = self.name == "upload"
        if "\0" in request.scope["path"]:  # PostgreSQL cannot even look for it.
            return Hidden()
        if "transfer-encoding" in request.headers:
            return BadInput(say("chunked", "en"))
        if int(request.headers.get("content-length", 0)) > _LARGEST_FORM + uploading * (megabytes << 20):
            return errors.TooLarge(say("upload_too_large" if uploading else "too_large", "en", mb=megabytes))
        return None
