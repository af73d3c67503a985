"""Files, for a browser or a program. Only pictures that we drew are shown inline; the rest are attachments."""

from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from bot.desk.api.replies import ERRORS
from bot.desk.authentication import BySessionOrToken
from bot.desk.guards import DeskRoute
from bot.desk.pages import language_for, say
from finance.companies import Company
from finance.errors import BadInput
from review.exports import Format
from workflows import evidence, exporting, signing_in
from workflows.access import Hidden, Viewer
from workflows.companies import one_company
from workflows.workbook import making

router = APIRouter(
    prefix="/files", route_class=DeskRoute, tags=["Files"], default_response_class=Response, responses=ERRORS
)

_OPAQUE = "application/octet-stream"


@router.get("/drafts/{version_id}/{format}")
def export(viewer: BySessionOrToken, version_id: str, format: Literal[Format, "bundle"]) -> Response:
    """A version as a document, its figures as a workbook, or its evidence bundle."""
    version = viewer.version(version_id, workings=format == "bundle")
    name = f"{version.id}.{'zip' if format == 'bundle' else format}"
    content = exporting.export(viewer.services, version.id, format)
    return Response(content, media_type=_OPAQUE, headers={"Content-Disposition": f"attachment; filename={quote(name)}"})


@router.get("/companies/{company}/workbook")
def workbook(request: Request, viewer: BySessionOrToken, company: str) -> Response:
    """A company's statements, segments, KPIs and ratios as an Excel file. `company` is a name or ticker."""
    if not any(mention.candidates for mention in viewer.shelf.companies.find(company)):
        raise Hidden
    return _workbook(request, viewer, one_company(viewer.shelf, company))


@router.get("/workbooks/{company_id}", include_in_schema=False)
def workbook_by_id(request: Request, viewer: BySessionOrToken, company_id: int) -> Response:
    return _workbook(request, viewer, viewer.company(company_id))


def _workbook(request: Request, viewer: Viewer, company: Company) -> Response:
    language = language_for(request)
    content = making.workbook(viewer.shelf, company, language, signing_in.address(viewer.services))
    disposition = f"attachment; filename*=UTF-8''{quote(making.file_name(company, language))}"
    return Response(content, media_type=_OPAQUE, headers={"Content-Disposition": disposition})


@router.get("/charts/{draft_id}/{png}")
def chart(viewer: BySessionOrToken, draft_id: str, png: str) -> Response:
    """A chart of a version, or of a look-up's answer."""
    return Response(viewer.chart(draft_id, png), media_type="image/png")


@router.get("/evidence/{draft_id}/{reference}")
def highlighted_page(viewer: BySessionOrToken, draft_id: str, reference: str, crop: bool = False) -> Response:
    """The cited page as a PNG, with the place highlighted."""
    picture = evidence.picture(viewer.services, evidence.cited(viewer.draft(draft_id)[0], reference), crop=crop)
    if picture is None:
        raise BadInput(say("no_page", "en"))
    return Response(picture.png, media_type="image/png")


@router.get("/sources/{fingerprint}")
def source_file(viewer: BySessionOrToken, fingerprint: str) -> Response:
    """A source of the library, as it was added."""
    source = viewer.source(fingerprint)
    return FileResponse(
        viewer.services.library.files.path(source.fingerprint), media_type=_OPAQUE, filename=source.name
    )
