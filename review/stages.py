"""Whose approval a version needs next. It is worked out afresh each time, so no change of policy strands a draft."""

from collections.abc import Iterable
from dataclasses import dataclass

from review.people import Person, canonical
from review.policy import Policy
from review.versions import Entry


@dataclass(frozen=True)
class Stage:
    approvers: tuple[str, ...]
    releases: bool


def first_stage(policy: Policy, requester: Person) -> Stage:
    """A reviewer who is the only one left to approve for compliance is kept for that."""
    reviewers = _without(policy.reviewers, requester.id)
    if not policy.needs_compliance:
        return Stage(reviewers, releases=True)
    return Stage(tuple(one for one in reviewers if _without(policy.compliance, requester.id, one)), releases=False)


def next_stage(version: Entry, policy: Policy) -> Stage:
    requester, approved = version.sealed.requester, [approval.person for approval in version.approvals]
    officers = tuple(one for one in _without(policy.compliance, requester.id) if _without(approved, one))
    return Stage(officers, releases=True) if officers else first_stage(policy, requester)


def _without(people: Iterable[str], *others: str) -> tuple[str, ...]:
    return tuple(one for one in people if canonical(one) not in map(canonical, others))
