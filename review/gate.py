"""The gate. Every interface decides through `decide`, and nothing else changes a version's state."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import update
from sqlalchemy.orm import Session

from finance.errors import BadInput, Refused
from finance.language import Language
from review.claims import Stance, Verdict
from review.people import Person, Standing, canonical
from review.policy import Policy
from review.restrictions import refuse_restricted, require_known
from review.versions import Action, Entry, State, Version, withdrawn_among
from review.wording import say
from storage import audit
from storage.shelf import Shelf
from storage.staleness import changed_since
from storage.tables.reviews import DecisionRow, VersionRow

_MOVES = {
    Action.SUBMIT: ((State.HELD,), State.IN_REVIEW),
    Action.EDIT: ((State.HELD, State.IN_REVIEW), State.SUPERSEDED),
    Action.ACCEPT: ((State.IN_REVIEW,), State.IN_REVIEW),
    Action.APPROVE: ((State.IN_REVIEW,), State.RELEASED),
    Action.REQUEST_CHANGES: ((State.IN_REVIEW,), State.SUPERSEDED),
    Action.REFRESH: ((State.HELD, State.IN_REVIEW), State.SUPERSEDED),
    Action.REJECT: ((State.IN_REVIEW,), State.REJECTED),
    Action.CANCEL: ((State.HELD, State.IN_REVIEW), State.WITHDRAWN),
    Action.WITHDRAW: ((State.RELEASED,), State.WITHDRAWN),
}
NEEDS_REASON = (Action.REQUEST_CHANGES, Action.REJECT, Action.WITHDRAW)
LONGEST_REASON = 2000
_BY_REQUESTER = (Action.SUBMIT, Action.ACCEPT, Action.REFRESH, Action.CANCEL)
_ENDINGS = (Action.REJECT, Action.CANCEL, Action.WITHDRAW)  # possible even where reports are switched off


@dataclass(frozen=True)
class Ruling:
    """What a person wants done with the version that they saw."""

    person: Person
    action: Action
    digest: str
    reason: str = ""


@dataclass(frozen=True)
class Stage:
    """Whose approval a version needs next. It is worked out each time, so a change of policy strands no draft."""

    approvers: tuple[str, ...]
    releases: bool


def admit(requester: Person, question: str, policy: Policy, shelf: Shelf, language: Language) -> None:
    """Refuse at once a request for a report that could not be released."""
    if not first_stage(policy, requester).approvers:
        raise Refused(say("nobody_could_approve", language))
    require_known(policy, shelf, naming=requester.is_among(policy.deciders))
    refuse_restricted([question], policy, shelf, language)


def authorise(version: Entry, ruling: Ruling, policy: Policy) -> None:
    """Raise unless this person may do this to this version as it stands."""
    person, requester, language = ruling.person, version.sealed.requester, version.sealed.language
    if person.standing is not Standing.MEMBER:
        raise Refused(say("members_only", language))
    is_requester = person.is_among([requester.id])
    their_edit = ruling.action is Action.EDIT and (is_requester or version.state is State.HELD)
    if ruling.action not in _BY_REQUESTER and not their_edit:
        _authorise_reviewer(version, ruling, policy)
    elif not is_requester:
        raise Refused(say("requester_only", language))
    if version.state not in _MOVES[ruling.action][0]:
        raise Refused(say("wrong_state", language, id=version.id, state=say(f"state_{version.state}", language)))
    if policy.level != "L2" and ruling.action not in _ENDINGS:
        raise Refused(say("reports_off", language, level=policy.level))
    if ruling.digest != version.digest:
        raise Refused(say("wrong_digest", language, id=version.id))
    if ruling.action is Action.ACCEPT and not version.unseconded:
        raise Refused(say("nothing_to_accept", language))


def decide(session: Session, version: Version, ruling: Ruling, policy: Policy, shelf: Shelf) -> None:
    """Of simultaneous rulings, the database lets one through."""
    language = version.sealed.language
    authorise(version, ruling, policy)
    if ruling.action in NEEDS_REASON and not 0 < len(ruling.reason.strip()) <= LONGEST_REASON:
        raise BadInput(say("reason_needed", language, limit=LONGEST_REASON))
    state, approvals = _MOVES[ruling.action][1], len(version.approvals)
    if ruling.action is Action.APPROVE:
        _recheck(session, version, policy, shelf)
        state = State.RELEASED if next_stage(version, policy).releases else State.IN_REVIEW
    unchanged = update(VersionRow).filter_by(
        id=version.id, digest=ruling.digest, state=version.state, approvals=approvals
    )
    moved = unchanged.values(state=state, approvals=approvals + (ruling.action is Action.APPROVE))
    if session.scalar(moved.returning(VersionRow.id)) is None:
        raise Refused(say("decided_meanwhile", language, id=version.id))
    _record(session, version, ruling, state)


def first_stage(policy: Policy, requester: Person) -> Stage:
    """Leaves out a reviewer who is the only person able to give the compliance approval afterwards."""
    reviewers = _without(policy.reviewers, requester.id)
    if not policy.needs_compliance:
        return Stage(reviewers, releases=True)
    return Stage(tuple(one for one in reviewers if _without(policy.compliance, requester.id, one)), releases=False)


def next_stage(version: Entry, policy: Policy) -> Stage:
    requester, approved = version.sealed.requester, [approval.person for approval in version.approvals]
    officers = tuple(one for one in _without(policy.compliance, requester.id) if _without(approved, one))
    return Stage(officers, releases=True) if officers else first_stage(policy, requester)


def _authorise_reviewer(version: Entry, ruling: Ruling, policy: Policy) -> None:
    person, requester, language = ruling.person, version.sealed.requester, version.sealed.language
    if person.is_among([requester.id]) and ruling.action is not Action.WITHDRAW:
        raise Refused(say("not_the_requester", language))
    if requester.in_slack and not person.in_slack:
        raise Refused(say("unmapped_name", language, name=person.name))
    if not person.is_among(policy.deciders):
        raise Refused(say("not_a_reviewer", language, name=person.name))
    if version.state is State.IN_REVIEW and ruling.action is Action.APPROVE:
        _authorise_approver(version, person, policy)


def _authorise_approver(version: Entry, person: Person, policy: Policy) -> None:
    language, stage = version.sealed.language, next_stage(version, policy)
    if not stage.approvers:
        raise Refused(say("nobody_can_approve", language))
    if person.is_among(stage.approvers):
        if person.is_among(version.unseconded) and not version.approvals:
            raise Refused(say("own_words", language))
    elif not stage.releases and person.is_among(policy.reviewers):
        raise Refused(say("kept_for_compliance", language))
    elif person.is_among(approval.person for approval in version.approvals):
        raise Refused(say("already_approved", language))
    else:
        raise Refused(say("not_a_reviewer", language, name=person.name))


def _recheck(session: Session, version: Version, policy: Policy, shelf: Shelf) -> None:
    sealed, draft, language = version.sealed, version.sealed.draft, version.sealed.language
    for claim in draft.claims:
        if claim.verdict is Verdict.CONTRADICTED:
            raise Refused(say("contradicted", language, claim=claim.text))
    if not all(map(shelf.files.is_intact, sealed.files)):
        raise Refused(say("material_altered", language))
    for item in draft.evidence:
        if shelf.source(item.fingerprint) is None:
            raise Refused(say("source_retired", language, source=item.source))
    for change in changed_since(draft.facts, sealed.sealed_at, shelf):
        raise Refused(say("fact_changed", language, label=change.cited.fact.label, source=change.cited.source.name))
    for report in withdrawn_among(session, sealed.recalled):
        raise Refused(say("recalls_withdrawn", language, id=report))
    require_known(policy, shelf, naming=True)
    own_words = (claim.text for claim in draft.claims if claim.stance is Stance.OPINION)
    refuse_restricted([draft.question, *sealed.companies, *own_words], policy, shelf, language)


def _record(session: Session, version: Version, ruling: Ruling, state: State) -> None:
    person, reason = ruling.person, ruling.reason.strip()
    shared = {"digest": version.digest, "name": person.name, "via": person.via, "reason": reason}
    entry = audit.record(session, ruling.action, person.id, version=version.id, state=state, **shared)
    session.add(
        DecisionRow(
            log_number=entry.number,
            log_hash=entry.hash,
            version_id=version.id,
            action=ruling.action,
            person=person.id,
            at=datetime.fromisoformat(entry.at),
            **shared,
        )
    )


def _without(people: Iterable[str], *others: str) -> tuple[str, ...]:
    return tuple(one for one in people if canonical(one) not in map(canonical, others))
