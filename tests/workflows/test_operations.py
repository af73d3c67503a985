from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from graph.runs import Run, Step
from review.drafts import Draft, Status
from review.versions import Action
from storage import heartbeat
from storage.tables.base import now
from storage.tables.outbox import NoticeRow
from storage.tables.workers import WorkerRow
from tests.local_slack import eventually
from workflows import operations, records, reminders, running
from workflows.notices import News
from workflows.settings import OperationsSettings


@pytest.fixture
def office(office):
    office.services = replace(office.services, operations=OperationsSettings(operations_channel="COPS", run_budget=1))
    return office


def run_of(cost=0.0, dropped=0):
    draft = Draft(question="?", language="en", status=Status.INSUFFICIENT)
    return Run(draft=draft, steps=(Step(agent="writer", seconds=1, cost=cost),), dropped=dropped)


def alerts(office):
    with office.library.database.read() as session:
        return [
            details["text"] for details in session.scalars(select(NoticeRow.details).filter_by(kind=operations.ALERT))
        ]


def test_a_failed_run_is_told_to_its_asker_and_to_operations(office):
    request = office.request()
    running.run(office.services, request.id, lambda _: 1 / 0, News.PROGRESS)
    assert "nothing stored was lost" in records.request_of(office.services, request.id).outcome["error"]
    assert alerts(office) == [f"Run {request.id} failed. Its log lines carry that id."]


def test_a_high_rejection_rate_alerts_once_a_day(office):
    for action in [Action.APPROVE] * 6 + [Action.REJECT] * 4:
        operations.check_rates(office.services, now())
        assert not alerts(office)
        office.decide(office.draft(), "bo", action, "why")
    for _ in range(2):
        operations.check_rates(office.services, now())
    assert alerts(office) == ["4 of 10 drafts were rejected in the last day."]


def test_many_dropped_claims_alert(office):
    with office.services.jobs.transaction() as session:
        operations.note_run(office.services, session, "sloppy", run_of(dropped=12))
    operations.check_rates(office.services, now())
    assert alerts(office) == ["12 of 12 claims failed verification in the last day."]


def test_only_a_run_well_over_its_budget_alerts(office):
    with office.services.jobs.transaction() as session:
        for request_id, cost in (("dear", 1.4), ("dearer", 1.6)):
            operations.note_run(office.services, session, request_id, run_of(cost=cost))
    assert alerts(office) == ["Run dearer cost 1.60; its budget is 1.00."]


def test_a_silent_workers_jobs_are_adopted_and_a_living_ones_are_not(library, monkeypatch):
    monkeypatch.setattr(heartbeat, "_BEAT", 0.05)
    monkeypatch.setattr(heartbeat, "SILENCE", timedelta(seconds=1))
    with library.database.write() as session:
        session.add(WorkerRow(name="dead", seen_at=now()))
        session.add(WorkerRow(name="living", seen_at=now() + timedelta(hours=1)))
    adopted = []
    with heartbeat.beating(library.database, "me", adopted.extend):
        assert eventually(lambda: adopted) == ["dead"]


def test_reviewers_are_reminded_once_of_a_draft_that_waits_too_long(office):
    draft = office.draft(office.request(review_channel="CREVIEW"))
    for hours, expected in ((23, 0), (25, 1), (26, 1)):
        reminders.remind(office.services, now() + timedelta(hours=hours))
        with office.library.database.read() as session:
            sent = session.scalars(select(NoticeRow.details).filter_by(kind=reminders.REMINDER)).all()
        assert len(sent) == expected
    assert sent == [{"version": draft.id, "reviewers": ["bo", "cy"], "hours": 25}]
