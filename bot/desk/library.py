"""The library: its sources, what was quarantined in each, and the changes that people make to it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from bot.desk.authentication import BySession
from bot.desk.evidence_pages import source_view
from bot.desk.guards import DeskRoute
from bot.desk.pages import go_to, language_for, page
from bot.desk.paging import Start, Words, paged
from finance.sources import Kind, Source
from query.figures import Evidence
from review.rendering import describe
from storage.search.terms import terms
from workflows import curating, desk_library, sources
from workflows.doubts import contradiction
from workflows.list_search import Matcher

router = APIRouter(prefix="/library", route_class=DeskRoute)

Field = Annotated[str, Form()]


@router.get("")
def listing(request: Request, viewer: BySession, q: Words = "", start: Start = 0) -> Response:
    shelf = viewer.shelf
    matcher = Matcher(q, shelf.companies)
    found = [source for source in shelf.sources() if matcher.is_empty or _fits(source, q, matcher)]
    return page(
        request,
        "library",
        words=q,
        total=len(found),
        listed=paged(lambda limit, at: [sources.listing(shelf, each) for each in found[at : at + limit]], start),
        reading=shelf.reading(),
        removed=[
            each
            for each in curating.removed(viewer.services, viewer.person)
            if all(word in each.name.casefold() for word in q.casefold().split())
        ],
        reviewer=viewer.reviews(None),
        largest=viewer.services.adding.largest_file_mb,
    )


@router.get("/{fingerprint}")
def source(request: Request, viewer: BySession, fingerprint: str, table: int = 0) -> Response:
    found = viewer.source(fingerprint)
    listed = sources.listing(viewer.shelf, found)
    chosen = dict(enumerate(listed.quarantined)).get(table)
    return page(
        request,
        "source",
        listed=listed,
        table=table,
        place=chosen and source_view(viewer.services, Evidence.at(found, chosen.place, chosen.title)),
        curates=found.private or viewer.reviews(None),
        reviewer=viewer.reviews(None),
        may_purge=desk_library.may_purge(viewer, found.fingerprint),
        kinds=list(Kind),
        contradiction=contradiction(found, language_for(request)),
    )


@router.post("/{fingerprint}/correct")
def correct(
    request: Request,
    viewer: BySession,
    fingerprint: str,
    company: Field = "",
    kind: Field = "",
    period: Field = "",
    published: Field = "",
) -> Response:
    desk_library.correct(
        viewer, fingerprint, {"company": company, "kind": kind, "period": period, "published": published}
    )
    return go_to(request, f"/library/{fingerprint}")


@router.post("/{fingerprint}/retire")
def retire(request: Request, viewer: BySession, fingerprint: str, reason: Field = "") -> Response:
    desk_library.retire(viewer, fingerprint, reason)
    return go_to(request, "/library")


@router.post("/{fingerprint}/reinstate")
def reinstate(request: Request, viewer: BySession, fingerprint: str) -> Response:
    removal = desk_library.reinstate(viewer, fingerprint)
    return go_to(request, "/library" if removal.purged else f"/library/{removal.fingerprint}")


@router.post("/{fingerprint}/purge")
def purge(
    request: Request, viewer: BySession, fingerprint: str, reason: Field = "", confirm: Annotated[bool, Form()] = False
) -> Response:
    purged = desk_library.purge(viewer, fingerprint, reason, confirmed=confirm)
    return page(request, "purged", lines=purged.told(language_for(request)))


@router.post("/{fingerprint}/publish")
def publish(request: Request, viewer: BySession, fingerprint: str) -> Response:
    desk_library.publish(viewer, fingerprint)
    return go_to(request, f"/library/{fingerprint}")


def _fits(source: Source, words: str, matcher: Matcher) -> bool:
    """By any part of its name or description, or by another name of its company."""
    text = f"{source.name} {describe(source, 'en')} {describe(source, 'zh')}".casefold()
    company = source.identity.company
    is_in_text = all(word in text for word in words.casefold().split())
    return is_in_text or matcher.matches(" ".join(terms(text)), [company.name] if company else [])
