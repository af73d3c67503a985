"""Metrics of the service, and alerts to operators about failures, costs and rejection rates."""

from datetime import datetime, timedelta

from sqlalchemy import Select, case, func, select
from sqlalchemy.orm import Session

from graph.runs import Run
from review.versions import Action
from storage import audit
from storage.heartbeat import SILENCE
from storage.outbox import Notice
from storage.tables.base import now
from storage.tables.outbox import NoticeRow
from storage.tables.reviews import DecisionRow, RequestRow, VersionRow
from storage.tables.workers import WorkerRow
from workflows.services import Services

ALERT = "operations_alert"
_WINDOW = timedelta(days=1)
_FEWEST_FOR_A_RATE = 10
_OVERSPEND = 1.5


def vital_signs(services: Services) -> dict[tuple[str, str], dict[str, int]]:
    """Counts by state, keyed by each metric's name and description."""
    fate = case((NoticeRow.settled_at.is_(None), "waiting"), (NoticeRow.failure.is_(None), "sent"), else_="refused")
    life = case((WorkerRow.seen_at > now() - SILENCE, "alive"), else_="silent")
    states = {
        ("requests", "Requests and look-ups"): select(RequestRow.state.label("state")),
        ("versions", "Sealed versions of drafts"): select(VersionRow.state.label("state")),
        ("decisions", "Decisions on drafts"): select(DecisionRow.action.label("state")),
        ("notices", "Notices in the outbox"): select(fate.label("state")),
        ("workers", "Workers"): select(life.label("state")),
    }
    with services.library.database.read() as session:
        return {name: _counted(session, query) for name, query in states.items()}


def alert(services: Services, session: Session, subject: str, text: str) -> None:
    """Post to the operators' channel, once for each subject."""
    if channel := services.operations.operations_channel:
        services.outbox.put(session, Notice(ALERT, ALERT, subject, {"channel": channel, "text": text}))


def note_run(services: Services, session: Session, request_id: str, run: Run) -> None:
    audit.record(session, "verified", "verifier", request=request_id, kept=len(run.draft.claims), dropped=run.dropped)
    note_cost(services, session, request_id, run.cost)


def note_cost(services: Services, session: Session, run_id: str, cost: float) -> None:
    if cost > _OVERSPEND * (budget := services.operations.run_budget):
        alert(services, session, f"cost:{run_id}", f"Run {run_id} cost {cost:.2f}; its budget is {budget:.2f}.")


def check_rates(services: Services, at: datetime) -> None:
    """Each rate is over the last day, and is reported at most once a day."""
    if not services.operations.operations_channel:
        return
    with services.library.database.read() as session:
        actions = _counted(session, select(DecisionRow.action.label("state")).where(DecisionRow.at > at - _WINDOW))
        runs = audit.details_since(session, "verified", at - _WINDOW)
    rejected, dropped = actions.get(Action.REJECT, 0), sum(run["dropped"] for run in runs)
    rates = (
        ("drafts were rejected", rejected, actions.get(Action.APPROVE, 0), services.operations.rejection_alert),
        ("claims failed verification", dropped, sum(run["kept"] for run in runs), services.operations.failure_alert),
    )
    for what, bad, good, threshold in rates:
        subject = f"{what}:{at:%Y-%m-%d}"
        if (
            bad + good >= _FEWEST_FOR_A_RATE
            and bad > threshold * (bad + good)
            and not services.outbox.holds(ALERT, subject)
        ):
            with services.jobs.transaction() as session:
                alert(services, session, subject, f"{bad} of {bad + good} {what} in the last day.")


def _counted(session: Session, states: Select[str]) -> dict[str, int]:
    state = states.subquery().c.state
    return dict(session.execute(select(state, func.count()).group_by(state)).all())
