"""Pages for requests: the review queue with its request box, a request's progress or answer, and the archive."""

import asyncio
import secrets
import time
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from starlette.concurrency import run_in_threadpool

from bot.desk.authentication import BySession
from bot.desk.figure_links import Linked
from bot.desk.guards import DeskRoute
from bot.desk.pages import go_to, page
from bot.desk.paging import Start, Words, paged
from review.requests import UNFINISHED, Asked, Progress, Purpose
from storage.files import fingerprint_of
from workflows import deciding, disputes, intake, overview, records
from workflows.access import Hidden, Viewer

router = APIRouter(route_class=DeskRoute)

Kind = Literal["report", "ask", "find", "check"]

_PATIENCE = 2  # seconds, within which most requests are finished
_PAUSE = 0.04  # seconds between looks at one


def submit(viewer: Viewer, question: str, purpose: Kind, key: str) -> str:
    """Returns the request's id. Only the same person, key and question together count as a repeat."""
    asked = Asked(question=question, requester=viewer.person, purpose=Purpose(purpose))
    whole = fingerprint_of(repr((viewer.person.id, key or secrets.token_hex(), purpose, question)).encode())
    return intake.submit(viewer.services, f"desk:{whole}", asked).id


def choose(viewer: Viewer, request_id: str, choice: int) -> str:
    if not 0 <= choice < len(viewer.request(request_id).outcome.get("choices", ())):
        raise Hidden
    return intake.choose(viewer.services, request_id, viewer.person, choice).id


async def until_finished(viewer: Viewer, request_id: str, seconds: float) -> None:
    """Hold a reply back, so that its asker need not poll. It holds no thread, since Slack's events need those."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and (await run_in_threadpool(viewer.request, request_id)).state in UNFINISHED:
        await asyncio.sleep(_PAUSE)


@router.get("/")
def home(request: Request, viewer: BySession) -> Response:
    return page(
        request,
        "queue",
        queue=overview.queue(viewer),
        corrections=disputes.waiting(viewer),
        proposed=disputes.own(viewer),
        key=secrets.token_hex(8),
    )


@router.get("/requests")
def own_requests(request: Request, viewer: BySession, q: Words = "", start: Start = 0) -> Response:
    return page(request, "requests", words=q, mine=paged(partial(overview.own_requests, viewer, q), start))


@router.post("/requests")
def ask(
    request: Request,
    viewer: BySession,
    purpose: Annotated[Kind, Form()],
    question: Annotated[str, Form()] = "",
    key: Annotated[str, Form(max_length=64)] = "",
) -> Response:
    return go_to(request, f"/requests/{submit(viewer, question, purpose, key)}")


async def _wait_briefly(viewer: BySession, request_id: str) -> None:
    await until_finished(viewer, request_id, _PATIENCE)


@router.get("/requests/{request_id}", dependencies=[Depends(_wait_briefly)])
def progress(request: Request, viewer: BySession, request_id: str) -> Response:
    standing = records.status_of(viewer.services, viewer.request(request_id).id)
    asked = standing.request
    if standing.version and asked.state is Progress.SEALED:
        return go_to(request, f"/drafts/{standing.version.id}")
    answer = records.answer_to(viewer.services, asked)
    linked = answer and Linked(asked.id, answer)
    return page(request, "request", request=asked, running=asked.state in UNFINISHED, linked=linked)


@router.post("/requests/{request_id}/choice")
def pick(request: Request, viewer: BySession, request_id: str, choice: Annotated[int, Form()]) -> Response:
    return go_to(request, f"/requests/{choose(viewer, request_id, choice)}")


@router.post("/requests/{request_id}/review")
def send_for_review(request: Request, viewer: BySession, request_id: str) -> Response:
    sent = intake.send_for_review(viewer.services, viewer.request(request_id).id, viewer.person)
    return go_to(request, f"/requests/{sent.id}")


@router.post("/requests/{request_id}/cancel")
def cancel(request: Request, viewer: BySession, request_id: str) -> Response:
    deciding.cancel(viewer.services, viewer.request(request_id).id, viewer.person)
    return go_to(request, f"/requests/{request_id}")


@router.get("/archive")
def archive(request: Request, viewer: BySession, q: Words = "", start: Start = 0) -> Response:
    return page(request, "archive", words=q, reports=paged(partial(overview.archive, viewer, q), start))
