"""Research one request with all that is configured: the library, then the web, then a language model."""

from collections.abc import Callable

from graph.runs import Brief, Run
from review.drafts import Status
from storage.shelf import Shelf
from workflows.services import Services


def run(
    services: Services, brief: Brief, shelf: Shelf, on_step: Callable[[str], object] | None = None
) -> tuple[Run, Shelf]:
    """The run, and the shelf that it read, which holds any pages that it fetched."""
    from graph.research import research  # LangGraph is slow to import

    done = research(brief, shelf, on_step)
    if _may_search(services, brief, shelf) and done.draft.status is Status.INSUFFICIENT:
        from workflows.browsing import browse

        step, note, kept = browse(services, brief.question)
        steps = (*done.steps, step)
        if kept:
            shelf = services.library.shelf(shelf.access)
            done = research(brief, shelf, on_step)
            steps += done.steps
        draft = done.draft.model_copy(update={"notes": (*done.draft.notes, note)})
        done = done.model_copy(update={"draft": draft, "steps": steps})
    if services.models:
        from graph.assisting.assistance import assisted

        done = assisted(done, brief, shelf, services.models, on_step)
    return done, shelf


def _may_search(services: Services, brief: Brief, shelf: Shelf) -> bool:
    """The request's words go to search engines and its pages to the firm's library, so a private one never does."""
    access = shelf.access
    return bool(services.web.web_search_url and brief.report) and not (
        access.conversation or access.names or access.as_of
    )
