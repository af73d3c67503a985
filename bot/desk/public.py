"""Pages that need no session: signing in, the choice of language, the stylesheet and the API's reference."""

from contextlib import suppress
from importlib.resources import files
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from bot.desk.api import reference
from bot.desk.authentication import SESSION_COOKIE, BySession, Forged, services_of, session_viewer
from bot.desk.guards import DeskRoute
from bot.desk.pages import LANGUAGE_COOKIE, go_to, language_for, page, say
from finance.language import Language
from review.people import Person
from workflows import signing_in
from workflows.signing_in import Pass, SignedOut

router = APIRouter(route_class=DeskRoute)

_YEAR = 365 * 24 * 3600
_MEDIA = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@router.get("/sign-in")
def open_link(request: Request, key: str = "", to: str = "/") -> Response:
    """Link scanners fetch this too, so the link is spent only if its owner is signed in already."""
    services, visitor = services_of(request), _holder(request, Pass.SESSION, request.cookies.get(SESSION_COOKIE, ""))
    if holder := _holder(request, Pass.LINK, key):
        if not (visitor and visitor.is_among([holder.id])):
            return page(request, "sign_in", holder=holder, key=key, to=to)
        signing_in.use_up(services, key)
        return go_to(request, to)
    if visitor is None:
        raise SignedOut
    if (used_by := _holder(request, Pass.USED_LINK, key)) and visitor.is_among([used_by.id]):
        return go_to(request, to)
    message = say("link_spent", language_for(request), name=visitor.name)
    return page(request, "error", 401, code=401, message=message, typed=(), person=visitor)


@router.post("/sign-in")
def sign_in(request: Request, key: Annotated[str, Form()], to: Annotated[str, Form()] = "/") -> Response:
    services = services_of(request)
    # There is no session yet to tie this form to, and another site could sign a visitor in as its own author.
    ours = (signing_in.address(services), f"{request.url.scheme}://{request.url.netloc}")
    if request.headers.get("sec-fetch-site") != "same-origin" and request.headers.get("origin", ours[0]) not in ours:
        raise Forged
    response = go_to(request, to)
    response.set_cookie(
        SESSION_COOKIE,
        signing_in.sign_in(services, key),
        max_age=services.desk.session_hours * 3600,
        httponly=True,
        secure=ours[0].startswith("https:"),
    )
    return response


@router.post("/sign-out")
def sign_out(request: Request, viewer: BySession) -> Response:
    signing_in.sign_out(viewer.services, request.cookies[SESSION_COOKIE])
    response = go_to(request, "/")
    response.delete_cookie(SESSION_COOKIE)
    return response


@router.get("/language/{language}")
def choose_language(request: Request, language: Language, to: str = "/") -> Response:
    response = go_to(request, to)
    response.set_cookie(LANGUAGE_COOKIE, language, max_age=_YEAR, httponly=True)
    return response


@router.get("/static/{name}")
def asset(name: Literal["desk.css", "desk.js", "desk.svg", "uploads.js"]) -> Response:
    content = files("bot.desk").joinpath(f"static/{name}").read_bytes()
    return Response(content, media_type=_MEDIA[name.partition(".")[2]], headers={"Cache-Control": "max-age=300"})


@router.get("/api/docs")
def api_reference(request: Request) -> Response:
    with suppress(SignedOut):
        session_viewer(request)
    base = services_of(request).desk.desk_url or str(request.base_url)
    schema = request.app.openapi()
    return page(
        request, "api", operations=reference.operations(schema, base.rstrip("/")), shapes=reference.shapes(schema)
    )


def _holder(request: Request, kind: Pass, secret: str) -> Person | None:
    try:
        return signing_in.holder(services_of(request), kind, secret)
    except SignedOut:
        return None
