"""One figure's evidence, and the correction of a fact that was misread."""

from base64 import b64encode
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from bot.desk.authentication import BySession
from bot.desk.figure_links import formula
from bot.desk.guards import DeskRoute
from bot.desk.pages import from_script, go_to, page
from finance.sources import StoredFact
from ingest.showing.views import Excerpt
from query.figures import Evidence, Figure
from review.drafts import Draft
from workflows import disputes, evidence
from workflows.access import Viewer
from workflows.evidence import Cited
from workflows.records import is_purged
from workflows.services import Services

router = APIRouter(route_class=DeskRoute)

_PARTS_SHOWN = 3


@dataclass(frozen=True)
class SourceView:
    """A cited place, as a picture or as lines. The picture is inlined, since each request costs a call to Slack."""

    at: Evidence
    picture: str
    focus: tuple[float, float] | None
    excerpt: Excerpt
    purged: bool = False


def source_view(services: Services, item: Cited, *, crop: bool = False) -> SourceView | None:
    at = evidence.place_of(item)
    if at is None:
        return None
    if picture := evidence.picture(services, item, crop=crop):
        return SourceView(at, f"data:image/png;base64,{b64encode(picture.png).decode()}", picture.focus, ())
    return SourceView(at, "", None, evidence.excerpt(services, item), is_purged(services, at.fingerprint))


@router.get("/evidence/{draft_id}/{reference}")
def one_figure(request: Request, viewer: BySession, draft_id: str, reference: str) -> Response:
    draft, origin = viewer.draft(draft_id)
    back = f"/{'drafts' if '-' in draft_id else 'requests'}/{draft_id}", draft_id
    return evidence_page(request, viewer, draft, reference, origin.asked.conversation, back)


def evidence_page(
    request: Request, viewer: Viewer, draft: Draft, reference: str, conversation: str | None, back: tuple[str, str]
) -> Response:
    """`back` is the path and the name of the page that the figure is on."""
    item, link = evidence.cited(draft, reference), request.url.path
    figure = item if isinstance(item, Figure) else None
    support = figure and figure.support
    return page(
        request,
        "evidence_panel" if from_script(request) else "evidence",
        back=back,
        link=link,
        above="." in reference and link.rpartition(".")[0],
        figure=figure,
        fact=support.fact if isinstance(support, StoredFact) else None,
        misread=evidence.misread_as(viewer.services, item),
        place=source_view(viewer.services, item),
        formula=formula,
        inputs=[
            (part, source_view(viewer.services, part, crop=True) if index < _PARTS_SHOWN else None)
            for index, part in enumerate(evidence.parts(item))
        ],
        conflicts=evidence.conflicts(draft, item),
        pending=disputes.of_fact(viewer, support, conversation) if isinstance(support, StoredFact) else [],
    )


@router.post("/evidence/{draft_id}/{reference}/correction")
def propose(
    request: Request,
    viewer: BySession,
    draft_id: str,
    reference: str,
    value: Annotated[str, Form()] = "",
    reason: Annotated[str, Form()] = "",
) -> Response:
    disputes.propose(viewer, draft_id, reference, value, reason)
    return go_to(request, f"/evidence/{draft_id}/{reference}")


@router.get("/corrections/{correction_id}")
def correction(request: Request, viewer: BySession, correction_id: int) -> Response:
    found = disputes.find(viewer, correction_id)
    return page(
        request, "correction", correction=found, place=source_view(viewer.services, Evidence.of_fact(found.fact))
    )


@router.post("/corrections/{correction_id}")
def settle(request: Request, viewer: BySession, correction_id: int, confirm: Annotated[bool, Form()]) -> Response:
    disputes.settle(viewer, correction_id, confirm=confirm)
    return go_to(request, "/")
