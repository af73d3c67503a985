"""The companies of the library, and a page for each. A section of that page is a template in `templates/company/`."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from bot.desk.authentication import BySession
from bot.desk.evidence_pages import evidence_page
from bot.desk.guards import DeskRoute
from bot.desk.pages import go_to, language_for, page
from bot.desk.paging import Start, Words, paged
from finance.companies import Company
from finance.facts import Statement
from finance.language import Language
from graph.guidance import printing
from query.guidance import GuidanceQuery, Track, track
from review.drafts import Draft, Exhibit, Section, Status
from storage.shelf import Shelf
from workflows import disputes, evidence, overview, sources, statements
from workflows.access import Hidden, Viewer
from workflows.list_search import Matcher
from workflows.workbook import making

router = APIRouter(prefix="/companies", route_class=DeskRoute)

_SECTIONS = ("statements", "kpis", "guidance", "workbook", "reports", "sources")
_MOST_TRACKS = 40
_LISTED = 10  # reports and sources; the rest are on pages of their own


@router.get("")
def listing(request: Request, viewer: BySession, q: Words = "", start: Start = 0) -> Response:
    shelf = viewer.shelf
    matcher = Matcher(q, shelf.companies)
    found = [(each, shelf.sources(each)) for each in shelf.companies.all() if matcher.matches("", [each.name])]
    companies = paged(lambda limit, start: found[start : start + limit], start)
    return page(request, "companies", words=q, total=len(found), companies=companies)


@router.get("/{company_id}")
def company(request: Request, viewer: BySession, company_id: int, statement: Statement = Statement.INCOME) -> Response:
    found, shelf = viewer.company(company_id), viewer.shelf
    own = shelf.sources(found)
    return page(
        request,
        "company",
        company=found,
        sections=_SECTIONS,
        statements=statements.STATEMENTS,
        statement=statement,
        table=statements.table_of(shelf, found, statement, language_for(request)),
        column_key=statements.column_key,
        kpis=making.printed_rows(shelf, found, language_for(request)),
        tracks=_tracks(shelf, found, language_for(request)),
        guidance=printing,
        evidence_path=making.evidence_path,
        reports=paged(partial(overview.reports_on, viewer, found), 0, _LISTED),
        listed=[sources.listing(shelf, source) for source in own[:_LISTED]],
        total=len(own),
    )


@router.get("/{company_id}/{item}/{column}/{reference}")
def one_figure(
    request: Request, viewer: BySession, company_id: int, item: str, column: str, reference: str
) -> Response:
    draft = _cell(request, viewer, company_id, item, column)
    back = f"/companies/{company_id}", draft.title
    return evidence_page(request, viewer, draft, reference, viewer.own_conversation, back)


@router.post("/{company_id}/{item}/{column}/{reference}/correction")
def propose(
    request: Request,
    viewer: BySession,
    company_id: int,
    item: str,
    column: str,
    reference: str,
    value: Annotated[str, Form()] = "",
    reason: Annotated[str, Form()] = "",
) -> Response:
    figure = evidence.cited(_cell(request, viewer, company_id, item, column), reference)
    disputes.propose_of(viewer, figure, viewer.own_conversation, value, reason)
    return go_to(request, request.url.path.removesuffix("/correction"))


def _tracks(shelf: Shelf, company: Company, language: Language) -> dict[str, Track]:
    """The latest periods first, each by the id of its last forecast."""
    found = sorted(track(GuidanceQuery(company=company), shelf, language), key=lambda one: one.period.end, reverse=True)
    return {str((one.latest or one.estimates[-1]).stored.id): one for one in found[:_MOST_TRACKS]}


def _cell(request: Request, viewer: Viewer, company_id: int, item: str, column: str) -> Draft:
    """One figure as a draft of its own, so that its evidence is shown as any draft's is."""
    language = language_for(request)
    shelf, company = viewer.shelf, viewer.company(company_id)
    if item == making.FACTS:
        figure = making.printed_figure(shelf, company, column, language)
    elif item == "guidance":
        one = _tracks(shelf, company, language).get(column)
        figure = one.actual if one else None
    else:
        figure = statements.cell(shelf, company, item, column, language)
    if figure is None:
        raise Hidden
    section = Section(exhibits=(Exhibit(title="", header=(), rows=((figure,),)),))
    return Draft(question="", language=language, status=Status.ANSWERED, title=figure.company, sections=(section,))
