"""Search the web for a request, and keep each page that is read as a source."""

import re
import time
from urllib.parse import unquote, urlsplit

from pydantic import JsonValue

from finance.errors import BadInput, CountersignError
from finance.language import language_of
from finance.sources import Kind
from graph.runs import Step
from graph.web import search_web
from ingest.feeds.fetching import fetch, without_secrets
from storage.uploads import Corrections, Upload
from workflows.add.reading import read
from workflows.running import index_later
from workflows.services import Services
from workflows.wording import say

_SUFFIXES = {"text/html": ".html", "application/xhtml+xml": ".html", "application/pdf": ".pdf", "text/plain": ".txt"}
_LONGEST_NAME = 80


def browse(services: Services, question: str) -> tuple[Step, str, bool]:
    """Search the web and add the pages. Returns the trace's step, a note for the draft, and whether any was added."""
    started, language = time.perf_counter(), language_of(question)
    detail: list[JsonValue] = []
    try:
        kept = _keep(services, search_web(question, services.web), detail)
        note = say("searched_web", language, count=len(kept))
    except CountersignError as error:
        kept, note = [], say("web_failed", language, cause=error)
    detail.append({"tool": "search_web", "arguments": {"query": question}, "result": [*kept] or note})
    return Step(agent="researcher", seconds=time.perf_counter() - started, detail=detail), note, bool(kept)


def _keep(services: Services, urls: list[str], detail: list[JsonValue]) -> list[str]:
    uploads = []
    for url in urls:
        try:
            uploads.append(_fetched(services, url))
        except CountersignError as error:
            detail.append({"page": url, "refused": str(error)})
    errors = read(services.library, uploads, services.adding, None) if uploads else {}
    detail += [{"page": upload.origin, "refused": str(error)} for upload, error in errors.items() if error]
    if kept := [upload.fingerprint for upload in uploads if not errors.get(upload)]:
        index_later(services)
    return kept


def _fetched(services: Services, url: str) -> Upload:
    """Fetch and store a page. It is always filed as news, so that it never outranks a filing."""
    # Strangers choose what a search returns, so the private hosts that feeds may use are closed to it.
    reply = fetch(url, services.watch.model_copy(update={"trusted_hosts": ""}))
    if not (suffix := _SUFFIXES.get(reply.headers.get("content-type", "").partition(";")[0].strip().lower())):
        raise BadInput("It is not a web page, a PDF or text.")
    address = urlsplit(reply.url)
    name = re.sub(r"[^\w.]+", "-", f"{address.hostname}{unquote(address.path)}").strip("-")[:_LONGEST_NAME]
    page = Upload(
        "", name.removesuffix(suffix) + suffix, None, "web", without_secrets(url), Corrections(kind=Kind.NEWS)
    )
    return services.library.accept(page, reply.content)
