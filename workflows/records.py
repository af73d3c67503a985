"""Read the record: requests, their versions and their traces."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from finance.errors import BadInput, Refused
from review import requests, versions
from review.drafts import Draft
from review.people import Person
from review.requests import UNFINISHED, Progress, Request
from review.versions import Decision, Listed, State, Version
from storage.removals import purge_entry
from workflows.services import Services
from workflows.wording import say


@dataclass(frozen=True)
class RequestStatus:
    """A request with its latest version."""

    request: Request
    version: Listed | None

    @property
    def state(self) -> Progress | State:
        return self.version.state if self.version and self.request.state is Progress.SEALED else self.request.state

    @property
    def ending(self) -> Decision | None:
        """The rejection or withdrawal that ended it, with its reason."""
        ended = self.state in (State.REJECTED, State.WITHDRAWN)
        return self.version.decisions[-1] if self.version and ended else None

    @property
    def is_open(self) -> bool:
        return self.state in (*UNFINISHED, State.HELD, State.IN_REVIEW)


def request_of(services: Services, request_id: str) -> Request:
    with services.library.database.read() as session:
        return requests.load(session, request_id)


def own_request(services: Services, request_id: str, person: Person) -> Request:
    """Raises Refused unless this person made the request."""
    request = request_of(services, request_id)
    if not person.is_among([request.asked.requester.id]):
        raise Refused(say("not_yours", request.asked.language))
    return request


def answer_to(services: Services, request: Request) -> Draft | None:
    """The stored answer to a look-up."""
    stored = request.outcome.get("draft")
    return Draft.model_validate_json(services.library.files.read(stored)) if stored else None


def is_purged(services: Services, fingerprint: str) -> bool:
    with services.library.database.read() as session:
        return purge_entry(session, fingerprint) is not None


def version_of(services: Services, version_id: str) -> Version:
    with services.library.database.read() as session:
        return versions.load(session, services.library.files, version_id)


def status_of(services: Services, request_id: str) -> RequestStatus:
    with services.library.database.read() as session:
        request = requests.load(session, request_id)
        return RequestStatus(request, versions.latest(session, services.library.files, request_id))


def latest_of(services: Services, request_id: str) -> Version | None:
    latest = status_of(services, request_id).version
    return version_of(services, latest.id) if latest else None


def in_state(services: Services, *states: State) -> list[Listed]:
    with services.library.database.read() as session:
        return list(versions.in_state(session, services.library.files, *states))


def recent(services: Services, limit: int, **equal: str | None) -> list[RequestStatus]:
    """The newest requests, filtered by `key`, `requester`, `channel` or `thread`."""
    with services.library.database.read() as session:
        found = requests.recent(session, limit, **equal)
        return [
            RequestStatus(request, versions.latest(session, services.library.files, request.id)) for request in found
        ]


def of_requester(services: Services, requester: str) -> Iterator[RequestStatus]:
    """All of a person's requests, newest first. Versions are loaded lazily."""
    library = services.library
    with library.database.read() as session:
        found = requests.recent(session, None, requester=requester)
    for request in found:
        with library.database.read() as session:
            latest = versions.latest(session, library.files, request.id)
        yield RequestStatus(request, latest)


def trace_of(services: Services, id: str) -> dict[str, Any]:
    """The run behind a version, or a request's latest run, even one that ended with no draft."""
    request_id, _, number = id.partition("-")
    standing = status_of(services, request_id)
    if not number and (stored := standing.request.outcome.get("trace")):
        return {"trace": request_id, **json.loads(services.library.files.read(stored))}
    version_id = id if number else standing.version and standing.version.id
    if not version_id:
        raise BadInput(f"{request_id} is {standing.state}, and has no stored trace. Its log lines carry that id.")
    return {"trace": request_id, **version_of(services, version_id).sealed.snapshot.model_dump(mode="json")}
