"""The JSON API. A token acts as its person, under the same rules as the pages."""

from dataclasses import asdict
from functools import partial
from tempfile import TemporaryFile
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from starlette.concurrency import run_in_threadpool

from bot import json_forms
from bot.desk import drafts, requests
from bot.desk.api import replies
from bot.desk.api.bodies import Edits, Identity, Proposal, Purge, Question, Ruling, Settlement
from bot.desk.authentication import ByToken
from bot.desk.guards import DeskRoute
from bot.desk.pages import language_for
from bot.desk.paging import PAGE_SIZE, Limit, Start, Words, paged
from bot.json_forms import Json
from finance.errors import BadInput
from finance.language import in_language
from query.figures import Figure
from review import changes, edits
from review.drafts import Draft
from review.versions import Listed, Version
from workflows import curating, deciding, desk_library, disputes, evidence, overview, records, sources
from workflows.access import Viewer
from workflows.corrections import Correction

router = APIRouter(prefix="/api/v1", route_class=DeskRoute, responses=replies.ERRORS)

_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


@router.post("/requests", tags=["Requests"], status_code=202, response_model=replies.Request)
def make_request(viewer: ByToken, body: Question) -> Json:
    """Queue a report or a look-up."""
    return _request(viewer, requests.submit(viewer, body.question, body.purpose, body.key))


@router.get("/requests", tags=["Requests"], response_model=replies.Requests)
def search_requests(viewer: ByToken, q: Words = "", limit: Limit = PAGE_SIZE, start: Start = 0) -> Json:
    """Your own requests that hold all the words, newest first."""
    found = paged(partial(overview.own_requests, viewer, q), start, limit)
    return {"requests": [_standing(each) for each in found.items], "next": found.following}


async def _wait(
    viewer: ByToken,
    request_id: str,
    wait: Annotated[float, Query(ge=0, le=60, description="Seconds to wait for it to finish.")] = 0,
) -> None:
    await requests.until_finished(viewer, request_id, wait)


@router.get("/requests/{request_id}", tags=["Requests"], dependencies=[Depends(_wait)], response_model=replies.Request)
def read_request(viewer: ByToken, request_id: str) -> Json:
    """Its state, and then its latest version's id, its answer, or what was missing or ambiguous."""
    return _request(viewer, request_id)


@router.post(
    "/requests/{request_id}/choices/{choice}", tags=["Requests"], status_code=202, response_model=replies.Request
)
def choose_a_reading(viewer: ByToken, request_id: str, choice: int) -> Json:
    """Ask an ambiguous question again in one of its readings, counted from 0."""
    return _request(viewer, requests.choose(viewer, request_id, choice))


@router.post("/requests/{request_id}/cancel", tags=["Requests"], response_model=replies.Request)
def cancel_request(viewer: ByToken, request_id: str) -> Json:
    """Cancel your own request."""
    deciding.cancel(viewer.services, viewer.request(request_id).id, viewer.person)
    return _request(viewer, request_id)


@router.get("/queue", tags=["Drafts"], response_model=replies.Queue)
def read_queue(viewer: ByToken) -> Json:
    """The drafts that wait for you, and those that wait for others, oldest first."""
    found = overview.queue(viewer)
    return {
        name: [
            _listed(each.version)
            | {"since": each.version.since, "doubtful": each.version.sealed.doubtful, "disputed": each.disputed}
            for each in waiting
        ]
        for name, waiting in (("yours", found.yours), ("others", found.others))
    }


@router.get("/archive", tags=["Drafts"], response_model=replies.Archive)
def search_archive(viewer: ByToken, q: Words = "", limit: Limit = PAGE_SIZE, start: Start = 0) -> Json:
    """Released reports that hold all the words."""
    found = paged(partial(overview.archive, viewer, q), start, limit)
    return {"reports": [_listed(version) for version in found.items], "next": found.following}


@router.get("/drafts/{version_id}", tags=["Drafts"], response_model=replies.Version)
def read_draft(viewer: ByToken, version_id: str) -> Json:
    """One version, with its digest, claims, figures and decisions, and what you may do with it."""
    return _version(viewer, viewer.version(version_id))


@router.post("/drafts/{version_id}/decisions", tags=["Drafts"], response_model=replies.Version)
def decide(viewer: ByToken, version_id: str, body: Ruling) -> Json:
    """Decide on this exact version."""
    return _version(viewer, drafts.decide_on(viewer, version_id, body.action, body.digest, body.reason))


@router.post("/drafts/{version_id}/edits", tags=["Drafts"], status_code=201, response_model=replies.Version)
def edit(viewer: ByToken, version_id: str, body: Edits) -> Json:
    """Strike, reword or add. The answer is the new version."""
    asked = [edits.Edit(edits.Position(**each.model_dump(exclude={"text"})), each.text) for each in body.edits]
    return _version(viewer, drafts.edit_version(viewer, version_id, body.digest, asked))


@router.get("/drafts/{version_id}/changes", tags=["Drafts"], response_model=replies.Changes)
def read_changes(viewer: ByToken, version_id: str) -> Json:
    """What differs from the version before it."""
    version = viewer.version(version_id)
    before = drafts.previous_version(viewer, viewer.history(version), version)
    return {"since": before and before.id, "changes": changes.summary(before.sealed, version.sealed) if before else []}


@router.get("/drafts/{version_id}/trace", tags=["Drafts"], response_model=replies.Trace)
def read_trace(viewer: ByToken, version_id: str) -> Json:
    """The plan, and each agent's turns."""
    snapshot = viewer.version(version_id, workings=True).sealed.snapshot
    return snapshot.model_dump(mode="json", include={"plan", "steps", "models", "code"})


@router.get("/evidence/{draft_id}/{reference}", tags=["Evidence"], response_model=replies.FigureEvidence)
def read_evidence(viewer: ByToken, draft_id: str, reference: str) -> Json:
    """A figure's place in its source, or its definition and parts. `draft_id` is a version's or a look-up's."""
    item = evidence.cited(viewer.draft(draft_id)[0], reference)
    at, support = evidence.place_of(item), item.support if isinstance(item, Figure) else None
    purged = bool(at and records.is_purged(viewer.services, at.fingerprint))
    return _cited(item, reference) | {
        "definition": getattr(support, "definition", None),
        "parts": [_cited(part, f"{reference}.{index}") for index, part in enumerate(evidence.parts(item))],
        "corrected_from": evidence.misread_as(viewer.services, item),
        "purged": purged,
        "picture": f"/files/evidence/{draft_id}/{reference}" if at and at.page and not purged else None,
        "excerpt": list(map(asdict, evidence.excerpt(viewer.services, item))) if at and not at.page else [],
    }


@router.post(
    "/evidence/{draft_id}/{reference}/corrections",
    tags=["Evidence"],
    status_code=201,
    response_model=replies.Correction,
)
def propose_correction(viewer: ByToken, draft_id: str, reference: str, body: Proposal) -> Json:
    """Say that a fact was misread."""
    return _correction(disputes.propose(viewer, draft_id, reference, body.value, body.reason))


@router.get("/corrections", tags=["Evidence"], response_model=replies.Corrections)
def list_corrections(viewer: ByToken) -> Json:
    """Those that wait for you as a reviewer, and those that you proposed."""
    return {
        "corrections": [_correction(each) for each in disputes.waiting(viewer)],
        "proposed": [_correction(each) for each in disputes.own(viewer)],
    }


@router.post("/corrections/{correction_id}", tags=["Evidence"], response_model=replies.Correction)
def settle_correction(viewer: ByToken, correction_id: int, body: Settlement) -> Json:
    """Confirm or dismiss a correction that someone else proposed."""
    return _correction(disputes.settle(viewer, correction_id, confirm=body.confirm))


@router.get("/sources", tags=["Library"], response_model=replies.Sources)
def list_sources(viewer: ByToken, company: str | None = None) -> Json:
    """The firm's sources and your own private ones, each with its quarantined tables."""
    return {"sources": [json_forms.listed(each) for each in sources.list_sources(viewer.shelf, company)]}


@router.post("/sources", tags=["Library"], status_code=201, response_model=replies.Upload, openapi_extra=_FILE_BODY)
async def upload(request: Request, viewer: ByToken, name: str, company: str = "") -> Json:
    """Add a file to the firm's library. The body is the file's bytes.

    The reply is the source. For a zip archive or an email it is the first, and `added` and `errors` list them all.
    """
    with TemporaryFile() as file:
        async for chunk in request.stream():
            file.write(chunk)
        file.seek(0)
        added = await run_in_threadpool(desk_library.upload, viewer, name, file, company)
    shelf = viewer.services.library.shelf()
    kept = [json_forms.listed(sources.listing(shelf, one.source)) | {"known": one.known} for one in added if one.source]
    errors = [in_language(one.error, language_for(request)) for one in added if one.error]
    if not kept:
        raise BadInput(" ".join(errors))
    return kept[0] | {"added": kept, "errors": errors}


@router.patch("/sources/{fingerprint}", tags=["Library"], response_model=replies.Source)
def correct_source(viewer: ByToken, fingerprint: str, body: Identity) -> Json:
    """Read a source again as what you say that it is."""
    return json_forms.source(desk_library.correct(viewer, fingerprint, body.model_dump()))


@router.delete("/sources/{fingerprint}", tags=["Library"], response_model=replies.Source)
def retire_source(viewer: ByToken, fingerprint: str, reason: str = "") -> Json:
    """Stop using a source. Its bytes are kept for the reports that cite it."""
    return json_forms.source(desk_library.retire(viewer, fingerprint, reason))


@router.get("/retired-sources", tags=["Library"], response_model=replies.Removals)
def list_retired_sources(viewer: ByToken) -> Json:
    """Those that nobody can add again, the latest first. Reviewers see purged ones too."""
    return {"sources": [json_forms.removal(each) for each in curating.removed(viewer.services, viewer.person)]}


@router.post("/sources/{fingerprint}/reinstate", tags=["Library"], response_model=replies.Removal)
def reinstate_source(viewer: ByToken, fingerprint: str) -> Json:
    """As a reviewer, bring a retired source back, or let a purged one be added again."""
    return json_forms.removal(desk_library.reinstate(viewer, fingerprint))


@router.post("/sources/{fingerprint}/purge", tags=["Library"], response_model=replies.Purged)
def purge_source(viewer: ByToken, fingerprint: str, body: Purge) -> Json:
    """Erase a file for good, as a reviewer or as its uploader."""
    return json_forms.purged(desk_library.purge(viewer, fingerprint, body.reason, confirmed=body.confirm))


def _request(viewer: Viewer, request_id: str) -> Json:
    standing = records.status_of(viewer.services, viewer.request(request_id).id)
    request, answer = standing.request, records.answer_to(viewer.services, standing.request)
    told = {name: request.outcome[name] for name in ("missing", "choices", "error") if name in request.outcome}
    found = answer and json_forms.answer(answer, lambda chart: f"/files/charts/{request.id}/{chart.png}")
    return told | _standing(standing) | {"answer": answer and found and found | _figures(answer)}


def _standing(standing: records.RequestStatus) -> Json:
    return {
        "id": standing.request.id,
        "question": standing.request.asked.question,
        "state": standing.state,
        "version": standing.version and standing.version.id,
        "reason": standing.ending and standing.ending.reason,
    }


def _listed(version: Listed) -> Json:
    sealed = version.sealed
    return {"id": version.id, "state": version.state, "title": sealed.title, "requester": sealed.requester.name}


def _version(viewer: Viewer, version: Version) -> Json:
    whole = json_forms.version(version, lambda chart: f"/files/charts/{version.id}/{chart.png}")
    if not viewer.sees_workings(version):
        del whole["snapshot"]
    if not viewer.sees_comments(version):
        whole |= {"unheeded": [], "edits": []}
    return whole | _figures(version.sealed.draft) | {"allowed": sorted(overview.allowed(viewer, version))}


def _figures(draft: Draft) -> Json:
    return {"figures": [_cited(figure, f"f{index}") for index, figure in enumerate(draft.figures)]}


def _cited(item: evidence.Cited, reference: str) -> Json:
    at = evidence.place_of(item)
    place = {"reference": reference, "evidence": at and json_forms.evidence(at)}
    if not isinstance(item, Figure):
        return place
    number = {"value": float(item.quantity.value), "unit": item.quantity.unit.code}
    return place | number | item.model_dump(mode="json", include={"shown", "company", "metric", "period"})


def _correction(correction: Correction) -> Json:
    fact = correction.fact.fact
    return {
        "id": correction.id,
        "source": correction.fact.source.name,
        "label": fact.label,
        "misread": fact.quantity.as_printed,
        "value": correction.quantity and correction.quantity.as_printed,
        "proposer": correction.proposer,
        "reason": correction.reason,
    }
