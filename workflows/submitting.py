"""Send a draft for review that was written outside, by a person's own assistant."""

from dataclasses import replace
from uuid import uuid4

from finance.errors import Refused
from finance.language import language_of
from graph.team.manuscript import SubmitDraft
from graph.team.submitted import checked
from graph.tools.ledger import Ledger
from review.requests import Asked
from review.versions import Version
from storage.tables.base import now
from workflows import drafting, intake, running
from workflows.access import Viewer
from workflows.notices import News
from workflows.records import latest_of, request_of

_HEAD_START = 600  # seconds; if this process dies before sealing, a worker drafts the request itself


def submit(viewer: Viewer, question: str, manuscript: SubmitDraft, ledger: Ledger, client: str) -> Version:
    """Verify, admit and seal the draft like any report. One that cites a private file is held for its author."""
    services, started = viewer.services, now()
    asked = intake.admitted(services, Asked(question=question, requester=viewer.person))
    ledger = replace(ledger, shelf=viewer.shelf, language=language_of(question))
    run = checked(manuscript, question, ledger, client, services.models)
    if any(item.private for item in run.draft.evidence):
        asked = asked.model_copy(update={"channel": viewer.own_conversation, "private": True})
    request = intake.submit(services, f"submitted:{uuid4()}", asked, head_start=_HEAD_START)
    shelf = services.shelf_for(request.asked)
    running.run(services, request.id, lambda *_: drafting.seal(services, request, run, shelf, started), News.PROGRESS)
    if version := latest_of(services, request.id):
        return version
    raise Refused(request_of(services, request.id).outcome.get("error", "The request was cancelled."))
