"""Remind reviewers, once, of a draft that has waited too long."""

from datetime import datetime, timedelta

from review.gate import next_stage
from review.versions import State
from storage.outbox import Notice
from workflows.records import in_state, request_of
from workflows.services import Services

REMINDER = "reminder"


def remind(services: Services, at: datetime) -> None:
    for version in in_state(services, State.IN_REVIEW):
        request, waited = request_of(services, version.sealed.request_id), at - version.since
        policy = services.written_policy(request.asked.channel)
        due = policy.level == "L2" and waited >= timedelta(hours=policy.remind_after_hours)
        subject = f"{version.id}:{len(version.approvals)}"
        if due and request.asked.review_channel and not services.outbox.holds(request.id, subject):
            reviewers = set(next_stage(version, services.policy(request.asked.channel)).approvers)
            details = {"version": version.id, "reviewers": sorted(reviewers), "hours": waited // timedelta(hours=1)}
            with services.jobs.transaction() as session:
                services.outbox.put(session, Notice(request.id, REMINDER, subject, details))
