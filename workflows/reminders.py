"""Remind reviewers, once, of a draft that has waited too long."""

from datetime import datetime, timedelta

from review import versions
from review.versions import State
from storage.outbox import Notice
from workflows.records import request_of
from workflows.services import Services

REMINDER = "reminder"
_MOST = 500


def remind(services: Services, at: datetime) -> None:
    with services.library.database.read() as session:
        waiting = versions.in_state(session, services.library.files, State.IN_REVIEW, _MOST)
    for version in waiting:
        request, stage = request_of(services, version.sealed.request_id), len(version.approvals)
        waited = at - (version.decisions[-1].at if version.decisions else version.sealed.sealed_at)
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
