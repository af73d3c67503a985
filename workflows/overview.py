"""What one person has to look at: their queue, what needs attention in a draft, and the archive."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice

from sqlalchemy import select

from finance.errors import Refused
from review import gate, versions
from review.claims import Claim, Verdict
from review.gate import Ruling
from review.rendering import DOUBTFUL
from review.sealing import Sealed, version_id
from review.versions import Action, State, Version
from storage.files import Files
from storage.search.terms import terms
from storage.shelf import Access
from storage.staleness import Change
from storage.tables.base import now
from storage.tables.reviews import DecisionRow, VersionRow
from workflows import records
from workflows.access import Viewer
from workflows.records import Standing, request_of, version_of

_LONGEST_QUEUE = 500
_OWN_REQUESTS = 15
_MOVES_IT_ON = {Action.APPROVE, Action.SUBMIT, Action.ACCEPT}


@dataclass(frozen=True)
class Waiting:
    version: Version
    since: datetime
    overdue: bool
    doubtful: int
    changed: list[Change]


@dataclass(frozen=True)
class Queue:
    yours: list[Waiting]  # those that this person can move on, oldest first
    others: list[Waiting]
    mine: list[Standing]  # their own requests, newest first


def queue(viewer: Viewer) -> Queue:
    services = viewer.services
    with services.library.database.read() as session:
        undecided = [
            version
            for state in (State.HELD, State.IN_REVIEW)
            for version in versions.in_state(session, services.library.files, state, _LONGEST_QUEUE)
        ]
    waiting = sorted((_waiting(viewer, each) for each in undecided if viewer.sees(each)), key=lambda each: each.since)
    theirs = {each.version.id for each in waiting if _MOVES_IT_ON & allowed(viewer, each.version)}
    return Queue(
        yours=[each for each in waiting if each.version.id in theirs],
        others=[each for each in waiting if each.version.id not in theirs],
        mine=records.recent(services, _OWN_REQUESTS, requester=viewer.person.id),
    )


def allowed(viewer: Viewer, version: Version) -> set[Action]:
    return {action for action in Action if action is not Action.REFRESH and not refusal(viewer, version, action)}


def refusal(viewer: Viewer, version: Version, action: Action) -> str:
    """Why the gate would refuse, or nothing."""
    try:
        gate.authorise(
            version, Ruling(viewer.person, action, version.digest), viewer.policy(version.sealed.destination)
        )
    except Refused as refused:
        return str(refused)
    return ""


def is_doubtful(claim: Claim) -> bool:
    return claim.verdict is not Verdict.SUPPORTED or claim.confidence < DOUBTFUL


def changed(viewer: Viewer, version: Version) -> list[Change]:
    """The cited facts that have been retired, corrected or restated since it was sealed."""
    services, sealed = viewer.services, version.sealed
    shelf = services.library.shelf(Access(request_of(services, sealed.request_id).asked.conversation))
    changes = shelf.changed_since((fact for figure in sealed.draft.figures for fact in figure.facts), sealed.sealed_at)
    # That a later private upload restates one is for the requester alone to know.
    return [
        change
        for change in changes
        if viewer.requested(version) or not (change.kind == "restated" and change.by and change.by.source.private)
    ]


def history(viewer: Viewer, version: Version) -> list[Version]:
    """The versions of the same request that this person may see, oldest first."""
    request_id = version.sealed.request_id
    latest = records.standing_of(viewer.services, request_id).version or version
    every = (version_of(viewer.services, version_id(request_id, n + 1)) for n in range(latest.sealed.number))
    return [each for each in every if viewer.sees(each)]


def archive(viewer: Viewer, words: str = "", limit: int = 50) -> list[Version]:
    """Reports that were released and hold all the words, the latest decision first. Withdrawn ones stay, as such."""
    services, wanted = viewer.services, set(terms(words))
    released = (
        select(VersionRow.id, VersionRow.digest)
        .join(DecisionRow)
        .where(VersionRow.state.in_((State.RELEASED, State.WITHDRAWN)), DecisionRow.action == Action.APPROVE)
        .order_by(DecisionRow.log_number.desc())
    )
    with services.library.database.read() as session:
        digests = dict(session.execute(released).all())
    files = services.library.files
    found = (
        version_of(services, id) for id, digest in digests.items() if not wanted or wanted <= _terms(files, digest)
    )
    # One that was cancelled between its two approvals was never released.
    reports = (version for version in found if version.decisions[-1].action is not Action.CANCEL)
    return list(islice(filter(viewer.sees, reports), limit))


@lru_cache(20_000)
def _terms(files: Files, digest: str) -> frozenset[str]:
    sealed = Sealed.model_validate_json(files.read(digest))
    return frozenset(terms(f"{sealed.id} {sealed.requester.name} {sealed.draft.question} {sealed.text}"))


def _waiting(viewer: Viewer, version: Version) -> Waiting:
    sealed = version.sealed
    since = version.decisions[-1].at if version.decisions else sealed.sealed_at
    return Waiting(
        version,
        since=since,
        overdue=now() - since > timedelta(hours=viewer.policy(sealed.destination).remind_after_hours),
        doubtful=sum(map(is_doubtful, sealed.draft.claims)),
        changed=changed(viewer, version),
    )
