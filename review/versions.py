"""Stored versions of a draft, with their state and the decisions on them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from finance.errors import BadInput
from query.figures import Record
from review.drafts import Draft, Section
from review.edits import MadeEdit
from review.sealing import Sealed, unseal
from review.summaries import Summary, summary_of
from review.wording import say
from storage import audit
from storage.files import Files
from storage.tables.reviews import DecisionRow, VersionRow


class State(StrEnum):
    HELD = "held"  # only the requester sees it, until they submit it
    IN_REVIEW = "in_review"
    RELEASED = "released"
    REJECTED = "rejected"
    SUPERSEDED = "superseded"
    WITHDRAWN = "withdrawn"
    ERASED = "erased"  # It was never released, and held material from a purged file.


_ROWS = select(VersionRow.id, VersionRow.digest, VersionRow.state).where(VersionRow.state != State.ERASED)


class Action(StrEnum):
    SUBMIT = "submit"
    EDIT = "edit"
    ACCEPT = "accept"  # the requester countersigns words that a reviewer wrote
    APPROVE = "approve"
    REQUEST_CHANGES = "request_changes"
    REFRESH = "refresh"  # new material has arrived for a scheduled review
    REJECT = "reject"
    CANCEL = "cancel"
    WITHDRAW = "withdraw"


class Decision(Record):
    action: Action
    person: str
    name: str
    via: str
    reason: str
    at: datetime
    digest: str
    log_number: int
    log_hash: str


@dataclass(frozen=True)
class Entry:
    """A version in the record, with its content either whole or in summary."""

    id: str
    digest: str
    state: State
    sealed: Sealed | Summary
    decisions: tuple[Decision, ...]

    @property
    def approvals(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.action is Action.APPROVE]

    @property
    def is_accepted(self) -> bool:
        """Whether the requester has put their name to it, by accepting its edits or by submitting it."""
        return any(decision.action in (Action.ACCEPT, Action.SUBMIT) for decision in self.decisions)

    @property
    def unseconded(self) -> tuple[str, ...]:
        """Reviewers whose own words are in it, and have not been accepted by the requester."""
        return () if self.is_accepted else self.sealed.authors

    @property
    def since(self) -> datetime:
        """When anything last happened to it."""
        return self.decisions[-1].at if self.decisions else self.sealed.sealed_at


@dataclass(frozen=True)
class Listed(Entry):
    sealed: Summary


@dataclass(frozen=True)
class Version(Entry):
    sealed: Sealed
    withdrawn_background: tuple[str, ...] = ()  # the reports that it recalls, and that have since been withdrawn

    @property
    def shown(self) -> Draft:
        """The sealed draft, less what it quotes from withdrawn reports."""

        def standing(section: Section) -> Section:
            kept = (line for line in section.background if not any(id in line for id in self.withdrawn_background))
            return section.model_copy(update={"background": tuple(kept)})

        return self.sealed.draft.model_copy(update={"sections": tuple(map(standing, self.sealed.draft.sections))})

    @property
    def edits(self) -> tuple[MadeEdit, ...]:
        """Every edit so far, which the next version must keep. An acceptance covers all that came before it."""
        edits = self.sealed.edits
        return tuple(edit.model_copy(update={"accepted": True}) for edit in edits) if self.is_accepted else edits

    @property
    def comments(self) -> tuple[str, ...]:
        """Every change asked for so far, which the next version must heed."""
        asked = (decision.reason for decision in self.decisions if decision.action is Action.REQUEST_CHANGES)
        return (*self.sealed.comments, *asked)


def store(session: Session, files: Files, sealed: Sealed, state: State) -> Version:
    digest = files.put(sealed.model_dump_json().encode())
    session.add(
        VersionRow(id=sealed.id, request_id=sealed.request_id, number=sealed.number, digest=digest, state=state)
    )
    audit.record(session, "sealed", sealed.requester.id, version=sealed.id, digest=digest, state=state)
    return Version(sealed.id, digest, state, sealed, ())


def load(session: Session, files: Files, version_id: str) -> Version:
    row = session.get(VersionRow, version_id, populate_existing=True)
    if row is None:
        raise BadInput(say("no_such_draft", "en", id=version_id))
    if row.state == State.ERASED:
        raise BadInput(say("draft_erased", "en", id=row.id))
    sealed = unseal(files, row.id, row.digest)
    withdrawn = withdrawn_among(session, sealed.recalled)
    return Version(row.id, row.digest, State(row.state), sealed, _decisions(session, row.id), withdrawn)


def withdrawn_among(session: Session, ids: Collection[str]) -> tuple[str, ...]:
    withdrawn = select(VersionRow.id).where(VersionRow.id.in_(ids), VersionRow.state == State.WITHDRAWN)
    return tuple(session.scalars(withdrawn)) if ids else ()


def of_request(session: Session, files: Files, request_id: str) -> Iterator[Listed]:
    """The newest first."""
    return _listed(session, files, _ROWS.filter_by(request_id=request_id).order_by(VersionRow.number.desc()))


def latest(session: Session, files: Files, request_id: str) -> Listed | None:
    return next(of_request(session, files, request_id), None)


def in_state(
    session: Session, files: Files, *states: State, where: Callable[[Summary], bool] | None = None
) -> Iterator[Listed]:
    """The most recently decided first. Each is read only when it is reached."""
    decided = select(func.max(DecisionRow.log_number)).filter_by(version_id=VersionRow.id).scalar_subquery()
    return _listed(session, files, _ROWS.where(VersionRow.state.in_(states)).order_by(decided.desc()), where)


def _listed(
    session: Session, files: Files, rows: Select[str, str, str], where: Callable[[Summary], bool] | None = None
) -> Iterator[Listed]:
    for id, digest, state in session.execute(rows).all():
        summary = summary_of(files, id, digest)
        if where is None or where(summary):
            yield Listed(id, digest, State(state), summary, _decisions(session, id))


def _decisions(session: Session, version_id: str) -> tuple[Decision, ...]:
    rows = session.scalars(select(DecisionRow).filter_by(version_id=version_id).order_by(DecisionRow.log_number))
    return tuple(Decision.model_validate(row, from_attributes=True) for row in rows)
