"""Adding files at the desk: progress while each is read, and then one result for each."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from bot.desk.authentication import BySession
from bot.desk.guards import DeskRoute
from bot.desk.pages import from_script, go_to, page, say
from finance.errors import BadInput, CountersignError
from workflows import desk_library
from workflows.access import Viewer
from workflows.add import Added, Interrupted, Progress
from workflows.add.progress import Listener

router = APIRouter(route_class=DeskRoute)
log = logging.getLogger(__name__)

_PAUSE = 0.25  # seconds between reports of progress


@router.post("/library")
async def upload(request: Request, viewer: BySession) -> Response:
    """The form is read here, since FastAPI would read declared fields before checking who sent them."""
    form = await request.form()
    files = [file for file in form.getlist("files") if isinstance(file, UploadFile)]
    if not files:
        raise BadInput(say("no_files", "en"))
    add_all = partial(_add_all, viewer, files, str(form.get("company", "")))
    if from_script(request):
        unbuffered = {"X-Accel-Buffering": "no"}
        return StreamingResponse(_live(request, add_all), media_type="application/x-ndjson", headers=unbuffered)
    added = await run_in_threadpool(add_all, None)
    if len(added) == 1 and added[0].source and not added[0].known:
        return go_to(request, f"/library/{added[0].source.fingerprint}")
    return page(request, "uploaded", 200 if any(each.source for each in added) else 400, added=added, progress=None)


def _add_all(viewer: Viewer, files: list[UploadFile], company: str, listener: Listener | None) -> list[Added]:
    """If one file fails, the others are still added and reported."""
    added = []
    for file in files:
        name = file.filename or ""
        try:
            added += desk_library.upload(viewer, name, file.file, company, listener)
        except Interrupted as error:
            added += [*error.added, Added(name, error=str(error))]
        except CountersignError as error:
            added.append(Added(name, error=str(error)))
        except Exception:
            log.exception("An upload failed")
            added.append(Added(name, error=say("broken", "en")))
    return added


async def _live(request: Request, add_all: Callable[[Listener], list[Added]]) -> AsyncIterator[str]:
    """Lines of JSON, each with HTML to show in place of the last. Reading goes on if the browser leaves."""
    reports: list[Progress] = []
    reading = asyncio.ensure_future(run_in_threadpool(add_all, reports.append))

    def line(added: list[Added], progress: Progress | None) -> str:
        html = bytes(page(request, "upload_rows", added=added, progress=progress).body).decode()
        return json.dumps({"html": html, "finished": bool(added)}) + "\n"

    while not reading.done():
        yield line([], reports[-1] if reports else None)
        await asyncio.wait([reading], timeout=_PAUSE)
    yield line(reading.result(), None)
