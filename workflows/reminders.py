"""Remind reviewers, once, of a draft that has waited too long."""

from datetime import datetime, timedelta

from review.versions import State
from storage.outbox import Notice
from workflows.records import in_state, request_of
from workflows.services import Services

REMINDER = "reminder"


def remind(services: Services, at: datetime) -> None:
    for version in in_state(services, State.IN_REVIEW):
        request, stage = request_of(services, version.sealed.request_id), len(version.approvals)
        waited = at - version.since
        patience = services.review.policy(services.library.folder, request.asked.channel).remind_after_hours
        subject = f"{version.id}:{stage}"
        if not request.asked.review_channel or waited < timedelta(hours=patience):
            continue
        if not services.outbox.holds(request.id, subject):
            stages = services.policy(request.asked.channel).stages
            reviewers = set(stages[min(stage, len(stages) - 1)]) - {request.asked.requester.id}
            details = {"version": version.id, "reviewers": sorted(reviewers), "hours": waited // timedelta(hours=1)}
            with services.jobs.transaction() as session:
                services.outbox.put(session, Notice(request.id, REMINDER, subject, details))
