"""Who is asking: a browser with a session, or a program with a token. Its address is never trusted."""

import hmac
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from finance.errors import Refused
from workflows import signing_in
from workflows.access import Viewer
from workflows.services import Services
from workflows.signing_in import Pass, SignedOut

SESSION_COOKIE = "countersign_session"

_Bearer = Annotated[
    HTTPAuthorizationCredentials | None,
    Depends(HTTPBearer(auto_error=False, description="A token from `countersign token NAME`.")),
]


class Forged(Refused):
    def __init__(self) -> None:
        super().__init__("Nothing was done: this form did not come from your current sign-in. Reload the page.")


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def form_token(request: Request) -> str:
    """The session's CSRF token, which every form carries."""
    return hmac.new(request.cookies.get(SESSION_COOKIE, "").encode(), b"form", "sha256").hexdigest()


def session_viewer(request: Request) -> Viewer:
    return _viewer(request, Pass.SESSION, request.cookies.get(SESSION_COOKIE, ""))


def _token_viewer(request: Request, bearer: _Bearer) -> Viewer:
    if bearer is None:
        raise SignedOut
    return _viewer(request, Pass.TOKEN, bearer.credentials)


def _either_viewer(request: Request, bearer: _Bearer) -> Viewer:
    return _token_viewer(request, bearer) if bearer else session_viewer(request)


async def _with_form_checked(request: Request, viewer: Annotated[Viewer, Depends(session_viewer)]) -> Viewer:
    """Every page depends on this, so no form can be added without the CSRF check."""
    if request.method != "GET":
        sent = (await request.form()).get("token")
        if not (isinstance(sent, str) and hmac.compare_digest(sent.encode(), form_token(request).encode())):
            raise Forged
    return viewer


def _viewer(request: Request, kind: Pass, secret: str) -> Viewer:
    services = services_of(request)
    request.state.person = signing_in.holder(services, kind, secret)
    return Viewer(services, request.state.person)


BySession = Annotated[Viewer, Depends(_with_form_checked)]
ByToken = Annotated[Viewer, Depends(_token_viewer)]
BySessionOrToken = Annotated[Viewer, Depends(_either_viewer)]
