"""Decide on a draft, and set in motion what follows."""

from collections.abc import Iterator
from contextlib import contextmanager

from finance.errors import Refused
from review import gate, requests, versions
from review.gate import Ruling
from review.people import Person
from review.requests import UNFINISHED, Progress
from review.versions import Action, State, Version
from storage import audit
from storage.jobs import Queue
from storage.shelf import Access
from workflows.intake import DRAFT
from workflows.notices import News, announce
from workflows.records import request_of, standing_of, version_of
from workflows.services import Services
from workflows.wording import say


def decide(services: Services, version_id: str, ruling: Ruling, *, head_start: float = 0) -> Version:
    """The decision, its log entry, its notices and any redrafting are stored together or not at all."""
    version = version_of(services, version_id)
    request = request_of(services, version.sealed.request_id)
    shelf = services.library.shelf(Access(conversation=request.asked.conversation))
    with _logging_refusal(services, version, ruling):
        policy = services.policy(request.asked.channel)
        with services.jobs.transaction() as session:
            state = gate.decide(session, version, ruling, policy, shelf)
            if state is State.SUPERSEDED:
                requests.move(session, request.id, (Progress.SEALED,), Progress.QUEUED)
                services.jobs.enqueue(session, Queue.REPORTS, DRAFT, request.id, lane=request.id, delay=head_start)
            decided = versions.load(session, services.library.files, version.id)
            news = News.IN_REVIEW if ruling.action is Action.SUBMIT else News.DECIDED
            announce(services, session, request, news, version=version.id, decision=len(decided.decisions) - 1)
            announce(services, session, request, News.PROGRESS)
            return decided


def authorise(services: Services, version_id: str, ruling: Ruling) -> Version:
    """Refuse before asking someone to write a reason that could not be used."""
    version = version_of(services, version_id)
    with _logging_refusal(services, version, ruling):
        gate.authorise(version, ruling, services.policy(version.sealed.destination))
    return version


def cancel(services: Services, request_id: str, person: Person) -> None:
    request = request_of(services, request_id)
    if not person.is_among([request.asked.requester.id]):
        raise Refused(say("not_yours", request.asked.language))
    with services.jobs.transaction() as session:
        if requests.move(session, request.id, UNFINISHED, Progress.CANCELLED):
            audit.record(session, "cancelled", person.id, request=request.id)
            announce(services, session, request, News.PROGRESS)
            return
    standing = standing_of(services, request.id)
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
