"""What every request's job does: mark it started, add its attachments, and report success or failure."""

import logging
import tempfile
from collections.abc import Callable
from pathlib import Path

from finance.errors import BadInput, CountersignError
from finance.language import in_language
from review import requests
from review.requests import UNFINISHED, Progress, Purpose, Request
from storage import audit
from storage.jobs import PASSING, Queue
from storage.shelf import Access
from workflows.add import add, embed_pending
from workflows.notices import News, announce
from workflows.operations import alert
from workflows.records import request_of
from workflows.services import Services
from workflows.wording import say

INDEX = "index"
log = logging.getLogger(__name__)


def run(services: Services, request_id: str, work: Callable[[Request, list[str]], None], news: News) -> None:
    """`work` is given the fingerprints of the attached files. `news` is how the asker hears that it failed."""
    with services.library.database.write() as session:
        if not requests.move(session, request_id, UNFINISHED, Progress.WORKING):
            return
    request = request_of(services, request_id)
    try:
        work(request, _add_attachments(services, request))
    except PASSING:
        raise  # The queue tries again.
    except CountersignError as error:
        finish(services, request, Progress.FAILED, news, error=in_language(str(error), request.asked.language))
    except Exception:
        log.exception("Request %s failed", request.id)
        fail(services, request, news)


def finish(services: Services, request: Request, state: Progress, news: News, **outcome: object) -> None:
    with services.jobs.transaction() as session:
        if requests.move(session, request.id, UNFINISHED, state, **outcome):
            audit.record(session, state, request.asked.requester.id, request=request.id, outcome=outcome)
            announce(services, session, request, news)


def fail(services: Services, request: Request, news: News, **outcome: object) -> None:
    """End a request that failed through an internal error, and alert operators."""
    with services.jobs.transaction() as session:
        alert(services, session, f"failed:{request.id}", f"Run {request.id} failed. Its log lines carry that id.")
    apology = say("run_failed", request.asked.language, id=request.id)
    finish(services, request, Progress.FAILED, news, error=apology, **outcome)


def report_files(services: Services, request: Request, files: list[dict[str, str | None]]) -> None:
    """Tell the asker what became of each file, and queue the files' embedding."""
    with services.jobs.transaction() as session:
        announce(services, session, request, News.FILES_ADDED, files=files)
    index_later(services)


def index_later(services: Services) -> None:
    """Have a worker give new sources their vectors. If this is lost in a crash, the next start makes up for it."""
    with services.jobs.transaction() as session:
        services.jobs.enqueue(session, Queue.BULK, INDEX, lane=INDEX)


def index_now(services: Services, request: Request, attached: list[str]) -> None:
    """Embed the attached files at once. Without vectors they would rank below every other source."""
    if attached:
        shelf = services.library.shelf(Access(request.asked.conversation, names=tuple(attached)))
        embed_pending(services.library, only=shelf.source_ids)


def _add_attachments(services: Services, request: Request) -> list[str]:
    asked = request.asked
    if not asked.attachments or services.workspace is None:
        return []
    files: list[dict[str, str | None]] = []
    for attachment in asked.attachments:
        with tempfile.TemporaryDirectory() as folder:
            try:
                path = services.workspace.download(attachment, Path(folder), services.adding.largest_file_mb)
            except BadInput as error:
                files.append({"fingerprint": None, "error": say("named", "en", name=attachment.name, cause=str(error))})
                continue
            added = add(
                services.library,
                [path],
                conversation=asked.conversation,
                owner=asked.requester.id,
                origin="slack",
                wait_for_vectors=False,
                settings=services.adding,
            )
        files += [{"fingerprint": one.source.fingerprint if one.source else None, "error": one.error} for one in added]
    files = [file | {"error": file["error"] and in_language(file["error"], asked.language)} for file in files]
    report_files(services, request, files)
    fingerprints = [fingerprint for file in files if (fingerprint := file["fingerprint"])]
    if asked.purpose is not Purpose.ADD and not fingerprints:
        raise BadInput(say("no_file_read", asked.language))
    return fingerprints
