"""A draft beside its evidence, the decisions and edits on it, its changes and its trace."""

from itertools import groupby
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from bot.desk.authentication import BySession
from bot.desk.figure_links import Linked
from bot.desk.guards import DeskRoute
from bot.desk.pages import go_to, page
from bot.desk.redline import redline
from review import changes
from review.edits import Edit, Position
from review.gate import Ruling, next_stage
from review.imprint import seal_line, warnings
from review.requests import UNFINISHED
from review.versions import Action, Listed, State, Version
from workflows import deciding, disputes, exporting, overview, records
from workflows.access import Viewer

router = APIRouter(prefix="/drafts/{version_id}", route_class=DeskRoute)

Decided = Literal["approve", "request_changes", "reject", "submit", "accept", "cancel", "withdraw"]
Field = Annotated[str, Form()]
Number = Annotated[int | None, Form()]


def decide_on(viewer: Viewer, version_id: str, action: Decided, digest: str, reason: str) -> Version:
    ruling = Ruling(viewer.person, Action(action), digest, reason)
    return deciding.decide(viewer.services, viewer.version(version_id).id, ruling)


def edit_version(viewer: Viewer, version_id: str, digest: str, edits: list[Edit]) -> Version:
    return deciding.edit(viewer.services, viewer.version(version_id).id, viewer.person, digest, edits)


def previous_version(viewer: Viewer, history: list[Listed], version: Version) -> Version | None:
    before = [each for each in history if each.sealed.number < version.sealed.number]
    return viewer.version(before[-1].id) if before else None


@router.get("")
def draft(request: Request, viewer: BySession, version_id: str) -> Response:
    version = viewer.version(version_id)
    history = viewer.history(version)
    before = previous_version(viewer, history, version)
    asked = records.request_of(viewer.services, version.sealed.request_id)
    return page(
        request,
        "draft",
        **_shared(viewer, history, version),
        linked=Linked(version.id, version.shown),
        allowed=overview.allowed(viewer, version),
        cannot_approve=version.state is State.IN_REVIEW and overview.refusal(viewer, version, Action.APPROVE),
        releases=next_stage(version, viewer.policy(version.sealed.destination)).releases,
        edits=changes.edits_to_show(version, viewer.person),
        warnings=warnings(version),
        changed=overview.changed_by_source(viewer, version),
        disputed=disputes.about(viewer, version),
        news=changes.summary(before.sealed, version.sealed) if before else [],
        running=version.state is State.SUPERSEDED and asked.state in UNFINISHED,
        seal=seal_line(version),
    )


@router.post("/decision")
def decide(
    request: Request,
    viewer: BySession,
    version_id: str,
    action: Annotated[Decided, Form()],
    digest: Field,
    reason: Field = "",
) -> Response:
    return go_to(request, f"/drafts/{decide_on(viewer, version_id, action, digest, reason).id}")


@router.post("/edit")
def edit(
    request: Request,
    viewer: BySession,
    version_id: str,
    digest: Field,
    claim: Number = None,
    table: Number = None,
    cell: Annotated[str, Form(pattern=r"^([0-9]{1,4}(,[0-9]{1,4})?)?$")] = "",
    chart: Number = None,
    text: Field = "",
) -> Response:
    """`cell` is a table's row, or its row and column."""
    row, column = (int(number) if number else None for number in cell.partition(",")[::2])
    made = edit_version(viewer, version_id, digest, [Edit(Position(claim, table, row, column, chart), text)])
    return go_to(request, f"/drafts/{made.id}")


@router.get("/changes")
def difference(request: Request, viewer: BySession, version_id: str, since: str = "") -> Response:
    version = viewer.version(version_id)
    history = viewer.history(version)
    before = viewer.version(since) if since else previous_version(viewer, history, version)
    lines = redline(before.sealed.draft, version.sealed.draft) if before else []
    stretches = [(key, [*run]) for key, run in groupby(lines, lambda line: any(kind != "same" for kind, _ in line))]
    unheeded = version.sealed.unheeded if viewer.sees_comments(version) else ()
    shared = _shared(viewer, history, version)
    return page(request, "changes", **shared, before=before, stretches=stretches, unheeded=unheeded)


@router.get("/trace")
def trace(request: Request, viewer: BySession, version_id: str) -> Response:
    version = viewer.version(version_id, workings=True)
    shared = _shared(viewer, viewer.history(version), version)
    return page(request, "trace", **shared, replayed=exporting.replayed(viewer.services, version.id))


def _shared(viewer: Viewer, history: list[Listed], version: Version) -> dict[str, object]:
    return {"version": version, "history": history, "workings": viewer.sees_workings(version)}
