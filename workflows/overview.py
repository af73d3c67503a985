"""What one person has to look at: their queue, what needs attention in a draft, and the archive."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice

from finance.companies import Company
from finance.errors import Refused
from review import gate, versions
from review.gate import Ruling
from review.summaries import Summary
from review.versions import Action, Entry, Listed, State, Version
from storage.search.terms import terms
from storage.staleness import Change, changed_since, may_have_changed
from storage.tables.base import now
from workflows import corrections, disputes, records
from workflows.access import Viewer, was_released
from workflows.list_search import Matcher
from workflows.records import RequestStatus, version_of

_OWN_REQUESTS = 15
_NAMING = 500  # characters of a question in which its companies are looked for
_MOVES_IT_ON = {Action.APPROVE, Action.SUBMIT, Action.ACCEPT}


@dataclass(frozen=True)
class Waiting:
    version: Listed
    overdue: bool
    changed: bool
    disputed: bool  # someone has proposed to correct a fact that it cites


@dataclass(frozen=True)
class ChangedSource:
    name: str
    kind: str  # retired, corrected or restated
    labels: list[str]


@dataclass(frozen=True)
class Queue:
    yours: list[Waiting]  # those that this person can move on, oldest first
    others: list[Waiting]
    mine: list[RequestStatus]  # their own requests, newest first


def queue(viewer: Viewer) -> Queue:
    undecided = records.in_state(viewer.services, State.HELD, State.IN_REVIEW)
    seen = sorted(filter(viewer.sees, undecided), key=lambda each: each.since)
    disputed_files = corrections.disputed_files(viewer.services.library)
    waiting = [_waiting(viewer, each, disputed_files) for each in seen]
    theirs = {each.version.id for each in waiting if _MOVES_IT_ON & allowed(viewer, each.version)}
    return Queue(
        yours=[each for each in waiting if each.version.id in theirs],
        others=[each for each in waiting if each.version.id not in theirs],
        mine=records.recent(viewer.services, _OWN_REQUESTS, requester=viewer.person.id),
    )


def allowed(viewer: Viewer, version: Entry) -> set[Action]:
    return {action for action in Action if action is not Action.REFRESH and not refusal(viewer, version, action)}


def refusal(viewer: Viewer, version: Entry, action: Action) -> str:
    """Why the gate would refuse this action, or "" if it would not."""
    try:
        gate.authorise(
            version, Ruling(viewer.person, action, version.digest), viewer.policy(version.sealed.destination)
        )
    except Refused as refused:
        return str(refused)
    return ""


def changed(viewer: Viewer, version: Version) -> list[Change]:
    """The cited facts that have been retired, corrected or restated since it was sealed."""
    changes = changed_since(version.sealed.draft.facts, version.sealed.sealed_at, viewer.shelf_of(version))
    # That a later private upload restates one is for the requester alone to know.
    return [
        change
        for change in changes
        if viewer.requested(version) or not (change.kind == "restated" and change.by and change.by.source.private)
    ]


def changed_by_source(viewer: Viewer, version: Version) -> list[ChangedSource]:
    """The changed facts, grouped by source and kind of change."""
    labels: dict[tuple[str, str], list[str]] = {}
    for change in changed(viewer, version):
        labels.setdefault((change.cited.source.name, change.kind), []).append(change.cited.fact.label)
    return [ChangedSource(source, kind, list(dict.fromkeys(each))) for (source, kind), each in labels.items()]


def archive(viewer: Viewer, words: str = "", limit: int = 50, start: int = 0) -> list[Listed]:
    """Released and withdrawn reports that have all the words, the latest decision first."""
    matcher = Matcher(words, viewer.shelf.companies)
    return _released(viewer, lambda summary: matcher.matches(summary.terms, summary.companies), limit, start)


def reports_on(viewer: Viewer, company: Company, limit: int, start: int = 0) -> list[Listed]:
    """The archived reports that cite a company's figures or documents."""
    matcher = Matcher("", viewer.shelf.companies)
    return _released(viewer, lambda summary: company in matcher.companies_in(summary.companies), limit, start)


def own_requests(viewer: Viewer, words: str = "", limit: int = 50, start: int = 0) -> list[RequestStatus]:
    """Newest first. The words may be in the question, the latest draft, or the reason why it was turned down."""
    matcher = Matcher(words, viewer.shelf.companies)
    every = records.of_requester(viewer.services, viewer.person.id)
    return list(islice((each for each in every if matcher.is_empty or _fits(each, matcher)), start, start + limit))


def _released(viewer: Viewer, where: Callable[[Summary], bool], limit: int, start: int) -> list[Listed]:
    library = viewer.services.library
    with library.database.read() as session:
        found = versions.in_state(session, library.files, State.RELEASED, State.WITHDRAWN, where=where)
        return list(islice((each for each in found if was_released(each) and viewer.sees(each)), start, start + limit))


def _fits(standing: RequestStatus, matcher: Matcher) -> bool:
    asked, draft = standing.request.asked, standing.version and standing.version.sealed
    said = [standing.request.id, asked.question, *(file.name for file in asked.attachments)]
    said += [standing.ending.reason] if standing.ending else []
    held = " ".join(terms(" ".join(said))) + (draft.terms if draft else "")
    return matcher.matches(held, [asked.question[:_NAMING], *(draft.companies if draft else ())])


def _waiting(viewer: Viewer, version: Listed, disputed_files: set[str]) -> Waiting:
    sealed = version.sealed
    patience = timedelta(hours=viewer.policy(sealed.destination).remind_after_hours)
    in_doubt = may_have_changed(sealed.facts, sealed.sealed_at, viewer.shelf_of(version))
    return Waiting(
        version,
        overdue=now() - version.since > patience,
        changed=in_doubt and bool(changed(viewer, version_of(viewer.services, version.id))),
        disputed=not disputed_files.isdisjoint(sealed.files)
        and bool(disputes.about(viewer, version_of(viewer.services, version.id))),
    )
