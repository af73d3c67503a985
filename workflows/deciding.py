"""Decide on a draft, and set in motion what follows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from finance.errors import Refused, Unavailable
from review import gate, requests, versions
from review.edits import Edit, unseconded
from review.gate import Ruling
from review.markdown import markdown
from review.people import Person
from review.requests import UNFINISHED, Progress
from review.versions import Action, State, Version
from storage import audit
from storage.jobs import Queue
from workflows import drafting
from workflows.intake import DRAFT
from workflows.notices import News, announce
from workflows.records import own_request, request_of, status_of, version_of
from workflows.services import Services
from workflows.wording import say


def decide(services: Services, version_id: str, ruling: Ruling, *, head_start: float = 0) -> Version:
    """The decision, its log entry, its notices and any redrafting are stored together or not at all."""
    version = version_of(services, version_id)
    request = request_of(services, version.sealed.request_id)
    shelf = services.shelf_for(request.asked)
    with _logging_refusal(services, version, ruling):
        policy = services.policy(request.asked.channel)
        if ruling.action is Action.REQUEST_CHANGES:
            gate.authorise(version, ruling, policy)
            drafting.ask_back(services, request, version, ruling.reason.strip(), shelf)
        with services.jobs.transaction() as session:
            gate.decide(session, version, ruling, policy, shelf)
            if ruling.action in (Action.REQUEST_CHANGES, Action.REFRESH):
                requests.move(session, request.id, (Progress.SEALED,), Progress.QUEUED)
                services.jobs.enqueue(session, Queue.REPORTS, DRAFT, request.id, lane=request.id, delay=head_start)
            decided = versions.load(session, services.library.files, version.id)
            news = News.IN_REVIEW if ruling.action is Action.SUBMIT else News.DECIDED
            announce(services, session, request, news, version=version.id, decision=len(decided.decisions) - 1)
            announce(services, session, request, News.PROGRESS)
            return decided


def edit(services: Services, version_id: str, person: Person, digest: str, edits: Sequence[Edit]) -> Version:
    """Apply a person's edits. Returns the new version, which starts with no approvals."""
    from review import editing  # The verifier is slow to import.

    ruling = Ruling(person, Action.EDIT, digest)
    version = authorise(services, version_id, ruling)
    request, old = request_of(services, version.sealed.request_id), version.sealed
    shelf = services.shelf_for(request.asked)
    draft, made = editing.apply(old.draft, edits, person, shelf)
    kept = (*version.edits, *(each.model_copy(update={"previewed": version.state is State.HELD}) for each in made))
    sealed = old.model_copy(
        update={
            "number": old.number + 1,
            "draft": draft,
            "text": markdown(draft, old.disclosure),
            "edits": kept,
            "authors": unseconded(version.unseconded, kept, draft, old.requester),
        }
    )
    policy = services.policy(request.asked.channel)
    with services.jobs.transaction() as session:
        gate.decide(session, version, ruling, policy, shelf)
        edited = versions.store(session, services.library.files, sealed, version.state)
        announce(services, session, request, News.DECIDED, version=version.id, decision=len(version.decisions))
        announce(
            services, session, request, News.HELD if edited.state is State.HELD else News.IN_REVIEW, version=edited.id
        )
        return edited


def authorise(services: Services, version_id: str, ruling: Ruling) -> Version:
    """Raise if the ruling would be refused, so that nobody is asked to write a reason in vain."""
    version = version_of(services, version_id)
    with _logging_refusal(services, version, ruling):
        gate.authorise(version, ruling, services.policy(version.sealed.destination))
    return version


def refresh(services: Services, request_id: str, reason: str) -> None:
    """Draft an open or unanswered request again, in its requester's name, because new material has arrived."""
    standing = status_of(services, request_id)
    request, version = standing.request, standing.version
    if request.state is Progress.WORKING:
        raise Unavailable(f"{request.id} is being drafted from older material.")
    if version and standing.state in (State.HELD, State.IN_REVIEW):
        decide(services, version.id, Ruling(request.asked.requester, Action.REFRESH, version.digest, reason))
        return
    with services.jobs.transaction() as session:
        if requests.move(session, request.id, (Progress.DECLINED, Progress.FAILED), Progress.QUEUED):
            services.jobs.enqueue(session, Queue.REPORTS, DRAFT, request.id, lane=request.id)


def cancel(services: Services, request_id: str, person: Person) -> None:
    request = own_request(services, request_id, person)
    with services.jobs.transaction() as session:
        if requests.move(session, request.id, UNFINISHED, Progress.CANCELLED):
            audit.record(session, "cancelled", person.id, request=request.id)
            announce(services, session, request, News.PROGRESS)
            return
    standing = status_of(services, request.id)
    if standing.version is None or not standing.is_open:
        raise Refused(say("nothing_to_cancel", request.asked.language, id=request.id))
    decide(services, standing.version.id, Ruling(person, Action.CANCEL, standing.version.digest))


@contextmanager
def _logging_refusal(services: Services, version: Version, ruling: Ruling) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        with services.library.database.write() as session:
            details = {"version": version.id, "action": ruling.action, "via": ruling.person.via, "why": str(refusal)}
            audit.record(session, "refused", ruling.person.id, **details)
        raise
