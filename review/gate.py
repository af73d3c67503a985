"""The gate. Every interface decides through `decide`, and nothing else changes a version's state."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import update
from sqlalchemy.orm import Session

from finance.errors import BadInput, Refused
from finance.language import Language
from review.claims import Verdict
from review.people import Person, Standing, canonical
from review.policy import Policy
from review.versions import Action, Entry, State, Version
from review.wording import say
from storage import audit
from storage.shelf import Shelf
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
_THE_REQUESTERS = (Action.SUBMIT, Action.ACCEPT, Action.REFRESH, Action.CANCEL)


@dataclass(frozen=True)
class Ruling:
    """What a person wants done with the version that they saw."""

    person: Person
    action: Action
    digest: str
    reason: str = ""


def admit(requester: Person, question: str, policy: Policy, shelf: Shelf, language: Language) -> None:
    """Refuse at once a request for a report that could never be released."""
    stages = [{canonical(name) for name in stage} - {canonical(requester.id)} for stage in policy.stages]
    if not all(stages) or len(set().union(*stages)) < len(stages):
        raise Refused(say("nobody_could_approve", language))
    _refuse_restricted(question, policy, shelf, language)


def authorise(version: Entry, ruling: Ruling, policy: Policy) -> None:
    """Raise unless this person may do this to this version as it stands."""
    person, requester, language = ruling.person, version.sealed.requester, version.sealed.language
    if person.standing is not Standing.MEMBER:
        raise Refused(say("members_only", language))
    is_requester = person.is_among([requester.id])
    their_edit = ruling.action is Action.EDIT and (is_requester or version.state is State.HELD)
    if ruling.action not in _THE_REQUESTERS and not their_edit:
        _authorise_reviewer(version, ruling, policy)
    elif not is_requester:
        raise Refused(say("requester_only", language))
    if version.state not in _MOVES[ruling.action][0]:
        raise Refused(say("wrong_state", language, id=version.id, state=say(f"state_{version.state}", language)))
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
        _recheck(version, policy, shelf)
        state = State.RELEASED if approvals + 1 >= len(policy.stages) else State.IN_REVIEW
    unchanged = update(VersionRow).filter_by(
        id=version.id, digest=ruling.digest, state=version.state, approvals=approvals
    )
    moved = unchanged.values(state=state, approvals=approvals + (ruling.action is Action.APPROVE))
    if session.scalar(moved.returning(VersionRow.id)) is None:
        raise Refused(say("decided_meanwhile", language, id=version.id))
    _record(session, version, ruling, state)


def _authorise_reviewer(version: Entry, ruling: Ruling, policy: Policy) -> None:
    person, requester, language = ruling.person, version.sealed.requester, version.sealed.language
    if person.is_among([requester.id]) and ruling.action is not Action.WITHDRAW:
        raise Refused(say("not_the_requester", language))
    if requester.in_slack and not person.in_slack:
        raise Refused(say("unmapped_name", language, name=person.name))
    allowed = policy.deciders
    if version.state is State.IN_REVIEW and ruling.action is Action.APPROVE:
        if person.is_among(done.person for done in version.approvals):
            raise Refused(say("already_approved", language))
        if person.is_among(version.unseconded):
            raise Refused(say("own_words", language))
        allowed = policy.stages[min(len(version.approvals), len(policy.stages) - 1)]
    if not person.is_among(allowed):
        raise Refused(say("not_a_reviewer", language, name=person.name))


def _recheck(version: Version, policy: Policy, shelf: Shelf) -> None:
    sealed, language = version.sealed, version.sealed.language
    for claim in sealed.draft.claims:
        if claim.verdict is Verdict.CONTRADICTED:
            raise Refused(say("contradicted", language, claim=claim.text))
    if not all(map(shelf.files.is_intact, sealed.files)):
        raise Refused(say("material_altered", language))
    standing = {source.fingerprint for source in shelf.sources()}
    for item in sealed.draft.evidence:
        if item.fingerprint not in standing:
            raise Refused(say("source_retired", language, source=item.source))
    for change in shelf.changed_since(sealed.draft.facts, sealed.sealed_at):
        raise Refused(say("fact_changed", language, label=change.cited.fact.label, source=change.cited.source.name))
    subjects = " ; ".join([sealed.draft.question, *{figure.company for figure in sealed.draft.figures}])
    _refuse_restricted(subjects, policy, shelf, language)


def _refuse_restricted(text: str, policy: Policy, shelf: Shelf, language: Language) -> None:
    def companies(words: str) -> set[int | None]:
        return {company.id for mention in shelf.companies.find(words) for company in mention.candidates}

    named = companies(text) if policy.restricted else set()
    for name in policy.restricted:
        if companies(name) & named:
            raise Refused(say("restricted", language, name=name))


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
