"""Stored versions of a draft, with their state and the decisions on them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.errors import BadInput, Refused
from review.claims import Record
from review.sealing import Sealed
from storage import audit
from storage.files import Files
from storage.tables.reviews import DecisionRow, RequestRow, VersionRow


class State(StrEnum):
    HELD = "held"  # only the requester sees it, until they submit it
    IN_REVIEW = "in_review"
    RELEASED = "released"
    REJECTED = "rejected"
    SUPERSEDED = "superseded"
    WITHDRAWN = "withdrawn"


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
class Version:
    id: str
    digest: str
    state: State
    sealed: Sealed
    decisions: tuple[Decision, ...]

    @property
    def approvals(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.action is Action.APPROVE]

    @property
    def comments(self) -> tuple[str, ...]:
        """Every change asked for so far, which the next version must heed."""
        asked = (decision.reason for decision in self.decisions if decision.action is Action.REQUEST_CHANGES)
        return (*self.sealed.comments, *asked)

    @property
    def unseconded(self) -> tuple[str, ...]:
        """Reviewers whose own words are in it, and have not been accepted by the requester."""
        return () if any(decision.action is Action.ACCEPT for decision in self.decisions) else self.sealed.authors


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
        raise BadInput(f"There is no draft {version_id!r}. An id looks like k3x9f2ab-v1; `status` lists them.")
    if not files.is_intact(row.digest):
        raise Refused(f"The stored content of {row.id} was altered or lost. Run `countersign audit`.")
    decisions = select(DecisionRow).where(DecisionRow.version_id == row.id).order_by(DecisionRow.log_number)
    return Version(
        row.id,
        row.digest,
        State(row.state),
        Sealed.model_validate_json(files.read(row.digest)),
        tuple(Decision.model_validate(decision, from_attributes=True) for decision in session.scalars(decisions)),
    )


def latest(session: Session, files: Files, request_id: str) -> Version | None:
    newest = select(VersionRow.id).where(VersionRow.request_id == request_id).order_by(VersionRow.number.desc())
    version_id = session.scalar(newest.limit(1))
    return load(session, files, version_id) if version_id else None


def in_state(session: Session, files: Files, state: State, limit: int) -> list[Version]:
    """The most recently requested first."""
    ids = select(VersionRow.id).join(RequestRow).where(VersionRow.state == state)
    found = session.scalars(ids.order_by(RequestRow.created_at.desc()).limit(limit)).all()
    return [load(session, files, version_id) for version_id in found]
