"""Who may see which request, version, trace and source. The gate decides what a person may do with them."""

import json
from collections.abc import Callable
from functools import cache

from sqlalchemy import select

from finance.companies import Company
from finance.errors import BadInput, Refused
from finance.sources import Source
from review import versions
from review.drafts import Draft
from review.people import Person, Standing
from review.policy import Policy
from review.requests import Request
from review.versions import Action, Entry, Listed, State, Version
from storage.shelf import Access, Shelf
from storage.tables.log import LogRow
from workflows.records import answer_to, request_of, version_of
from workflows.services import Services
from workflows.wording import say

_PROOF_OF_REVIEW = (Action.SUBMIT, Action.APPROVE, Action.REQUEST_CHANGES, Action.REJECT)


class Hidden(Refused):
    """Raised both for what does not exist and for what is forbidden, so that the error reveals neither."""

    def __init__(self) -> None:
        super().__init__(say("hidden", "en"))


class Viewer:
    """What one person may see. Make one for each page or click."""

    def __init__(self, services: Services, person: Person) -> None:
        if person.standing is not Standing.MEMBER:
            raise Hidden
        self.services, self.person = services, person
        self.policy: Callable[[str | None], Policy] = cache(services.policy)  # A user group costs a call to Slack.

    @property
    def own_conversation(self) -> str:
        """The person's direct messages, the only private conversation that they are known to be in."""
        return f"@{self.person.id}"

    @property
    def shelf(self) -> Shelf:
        return self.services.library.shelf(Access(self.own_conversation))

    def shelf_of(self, version: Entry) -> Shelf:
        """The library as the version's request may see it."""
        return self.services.shelf_for(request_of(self.services, version.sealed.request_id).asked)

    def reviews(self, channel: str | None) -> bool:
        return self.person.is_among(self.policy(channel).deciders)

    def requested(self, version: Entry) -> bool:
        return self.person.is_among([version.sealed.requester.id])

    def sees(self, version: Entry) -> bool:
        """Whether they may see a version, and so its charts, its exports and the pages that it cites."""
        if self.requested(version):
            return True
        if was_released(version) and request_of(self.services, version.sealed.request_id).asked.conversation is None:
            return True
        return self.reviews(version.sealed.destination) and self._left_its_requester(version)

    def sees_history(self, version: Entry) -> bool:
        """Whether they may see every version up to this one, including struck text and comments."""
        if self.requested(version):
            return True
        seen = {each.sealed.number for each in self.history(version)}
        return seen.issuperset(range(1, version.sealed.number + 1))

    def sees_comments(self, version: Entry) -> bool:
        """Comments and edits are shown only to reviewers and the requester, even after the release."""
        return self.requested(version) or self.reviews(version.sealed.destination)

    def sees_workings(self, version: Version) -> bool:
        """Whether they may see the trace and the bundle, which hold all that the run read, and all comments and
        edits."""
        private = any(source.private for source in version.sealed.snapshot.sources)
        return self.requested(version) if private else self.sees_history(version)

    def history(self, version: Entry) -> list[Listed]:
        """The versions of the same request that they may see, oldest first."""
        library = self.services.library
        with library.database.read() as session:
            every = list(versions.of_request(session, library.files, version.sealed.request_id))
        return [each for each in reversed(every) if self.sees(each)]

    def version(self, version_id: str, *, workings: bool = False) -> Version:
        try:
            version = version_of(self.services, version_id)
        except BadInput:
            raise Hidden from None
        if not (self.sees_workings if workings else self.sees)(version):
            raise Hidden
        return version

    def request(self, request_id: str) -> Request:
        """Only the person who asked may see a request's progress, or the answer to a look-up."""
        try:
            request = request_of(self.services, request_id)
        except BadInput:
            raise Hidden from None
        if not self.person.is_among([request.asked.requester.id]):
            raise Hidden
        return request

    def draft(self, id: str) -> tuple[Draft, Request]:
        """A version's draft, or with a request's id the answer to that look-up."""
        if "-" in id:
            sealed = self.version(id).sealed
            return sealed.draft, request_of(self.services, sealed.request_id)
        request = self.request(id)
        answer = answer_to(self.services, request)
        if answer is None:
            raise Hidden
        return answer, request

    def chart(self, id: str, png: str) -> bytes:
        if png not in (chart.png for chart in self.draft(id)[0].charts):
            raise Hidden
        return self.services.library.files.read(png)

    def company(self, id: int) -> Company:
        company = next((each for each in self.shelf.companies.all() if each.id == id), None)
        if company is None:
            raise Hidden
        return company

    def source(self, fingerprint: str) -> Source:
        source = self.shelf.source(fingerprint)
        if source is None:
            raise Hidden
        return source

    def _left_its_requester(self, version: Entry) -> bool:
        if version.state in (State.HELD, State.IN_REVIEW):
            return version.state is State.IN_REVIEW
        if any(decision.action in _PROOF_OF_REVIEW for decision in version.decisions):
            return True
        # It was edited, refreshed or cancelled, and only the log says whether it was being held at the time.
        sealing = select(LogRow.details).where(LogRow.event == "sealed", LogRow.details.contains(version.digest))
        with self.services.library.database.read() as session:
            return any(json.loads(details)["state"] == State.IN_REVIEW for details in session.scalars(sealing))


def was_released(version: Entry) -> bool:
    return version.state is State.RELEASED or any(decision.action is Action.WITHDRAW for decision in version.decisions)
