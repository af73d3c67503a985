"""Research one request with all that is configured: the library, then the web, then a language model."""

import threading
from collections.abc import Callable

from graph.runs import Brief, Run, Step
from review.drafts import Status
from storage.shelf import Shelf
from workflows.services import Services


def run(
    services: Services, brief: Brief, shelf: Shelf, on_step: Callable[[str], object] | None = None
) -> tuple[Run, Shelf]:
    """The run, and the shelf that it read, which holds any pages that it fetched."""
    from graph.research import research  # LangGraph is slow to import

    done, web = research(brief, shelf, on_step), _Web(services, brief.question, shelf)
    may_search = _may_search(services, brief, shelf)
    if may_search and done.draft.status is Status.INSUFFICIENT and web.search() is not shelf:
        again = research(brief, web.shelf, on_step)
        done = again.model_copy(update={"steps": (*done.steps, *again.steps)})
    if services.models:
        from graph.team.leading import research_with_model

        done = research_with_model(done, brief, web.shelf, services.models, on_step, web.search if may_search else None)
    draft = done.draft.model_copy(update={"notes": (*done.draft.notes, *web.notes)})
    return done.model_copy(update={"draft": draft, "steps": (*done.steps, *web.steps)}), web.shelf


class _Web:
    """One search at most, and only for the asker's own words, so that no document can steer what is fetched."""

    def __init__(self, services: Services, question: str, shelf: Shelf) -> None:
        self._services, self._question, self._lock = services, question, threading.Lock()
        self.shelf, self.steps, self.notes = shelf, list[Step](), list[str]()

    def search(self) -> Shelf:
        from workflows.browsing import browse

        with self._lock:
            if not self.steps:
                step, note, kept = browse(self._services, self._question)
                self.steps, self.notes = [step], [note]
                self.shelf = self._services.library.shelf(self.shelf.access) if kept else self.shelf
            return self.shelf


def _may_search(services: Services, brief: Brief, shelf: Shelf) -> bool:
    """Only a report on the whole firm's library may search: its words leave the machine, and the pages become the
    firm's."""
    access = shelf.access
    return bool(services.web.web_search_url and brief.report) and not (
        access.conversation or access.names or access.as_of
    )
