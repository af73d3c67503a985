"""Turn a queued request into a sealed version, or tell the asker why there can be none."""

import time
from collections.abc import Callable, Set
from datetime import date, datetime
from functools import partial

from finance.errors import BadInput, Unavailable
from graph.runs import Brief, Released, Run
from review import requests, versions
from review.drafts import Draft, Status
from review.edits import MadeEdit, unseconded
from review.gate import LONGEST_REASON
from review.markdown import markdown
from review.policy_file import BrokenPolicy
from review.requests import UNFINISHED, Progress, Purpose, Request
from review.sealing import Sealed, Snapshot
from review.versions import State, Version
from review.wording import say
from storage.shelf import Shelf
from storage.tables.base import now
from workflows import operations, researching, running
from workflows.notices import News, announce
from workflows.picks import picks_of
from workflows.records import latest_of, version_of
from workflows.services import Services
from workflows.workbook import requests as workbooks

_SECONDS_BETWEEN_UPDATES = 3


def draft(services: Services, request_id: str) -> None:
    running.run(services, request_id, partial(_draft, services), News.PROGRESS)


def _draft(services: Services, request: Request, attached: list[str]) -> None:
    if latest_of(services, request.id) is None and workbooks.answered(services, request):
        return
    running.index_now(services, request, attached)
    previous, started = latest_of(services, request.id), now()
    comments = previous.comments if previous else ()
    shelf = services.shelf_for(request.asked)
    run, shelf = _run(services, request, shelf, comments, previous)
    if previous and run.draft.status is not Status.ANSWERED:
        # A comment that leaves nothing to say must not cost the team the draft that it had.
        heeded = tuple(comment for comment in previous.sealed.comments if comment not in previous.sealed.unheeded)
        unheeded = tuple(comment for comment in comments if comment not in heeded)
        run, shelf = _run(services, request, shelf, heeded, previous)
        run = run.model_copy(update={"unheeded": unheeded})
    seal(services, request, run, shelf, started, previous)


def ask_back(services: Services, request: Request, version: Version, comment: str, shelf: Shelf) -> None:
    """Raise for a comment that would change nothing, so that its version stays in review.

    A language model is asked only about a comment that the built-in planner cannot follow. A backtest is simply rerun.
    """
    if request.asked.purpose is not Purpose.REPORT or not 0 < len(comment) <= LONGEST_REASON:
        return
    cited = {one.fingerprint for one in version.sealed.draft.evidence}
    if shelf.added_since(version.sealed.sealed_at) or not all(map(shelf.source, cited)):
        return  # The same work may now give another draft.
    from graph.agents.planner import can_follow  # LangGraph is slow to import

    brief = _brief(services, request, shelf, (*version.comments, comment), version)
    followable: bool | None = can_follow(brief, shelf)
    if services.models and not followable:
        from graph.team.leading import model_can_follow

        followable = model_can_follow(brief, shelf, services.models)
    if followable is None:
        raise Unavailable(say("comment_not_judged", version.sealed.language, id=version.id))
    if not followable:
        raise BadInput(say("which_change", version.sealed.language, id=version.id))


def seal(
    services: Services, request: Request, run: Run, shelf: Shelf, started: datetime, previous: Version | None = None
) -> None:
    """Seal the run's draft as the request's next version and send it on, or decline the request."""
    with services.jobs.transaction() as session:
        operations.note_run(services, session, request.id, run)
    if run.draft.status is not Status.ANSWERED:
        _decline(services, request, run)
        return
    disclosure = services.review.disclosure or say("disclosure", run.draft.language)
    edited, edits = _with_edits(run.draft, previous, shelf)
    sealed = Sealed(
        request_id=request.id,
        number=previous.sealed.number + 1 if previous else 1,
        requester=request.asked.requester,
        destination=request.asked.channel,
        sealed_at=started,  # What was added while it ran was not read, so approval must check against it.
        draft=edited,
        text=markdown(edited, disclosure),
        disclosure=disclosure,
        snapshot=_snapshot(services, run, shelf),
        comments=previous.comments if previous else (),
        unheeded=run.unheeded,
        edits=edits,
        authors=unseconded((), edits, edited, request.asked.requester),
    )
    _send(services, request, sealed, previous)


def _run(
    services: Services, request: Request, shelf: Shelf, comments: tuple[str, ...], previous: Version | None
) -> tuple[Run, Shelf]:
    """Returns the run and the shelf that it read, which includes any web pages that it added."""
    from workflows.paper.backtests import run_for_review  # LangGraph is slow to import

    if request.asked.purpose is Purpose.BACKTEST:
        return run_for_review(services.library, shelf, request, comments), shelf
    brief = _brief(services, request, shelf, comments, previous)
    return researching.run(services, brief, shelf, _progress_reporter(services, request))


def _brief(
    services: Services, request: Request, shelf: Shelf, comments: tuple[str, ...], previous: Version | None
) -> Brief:
    asked = request.asked
    released = partial(_recall, services, request)
    picks = picks_of(asked.requester.id, asked.question, shelf)
    return Brief(
        question=asked.question,
        report=True,
        earlier=asked.earlier,
        comments=comments,
        picks=picks,
        released=released,
        previous=previous.sealed.draft if previous else None,
    )


def _with_edits(draft: Draft, previous: Version | None, shelf: Shelf) -> tuple[Draft, tuple[MadeEdit, ...]]:
    from review.editing import carry_over  # The verifier is slow to import.

    return carry_over(draft, previous.edits if previous else (), shelf)


def _decline(services: Services, request: Request, run: Run) -> None:
    trace = services.library.files.put(run.model_dump_json().encode())
    if run.draft.status is Status.INSUFFICIENT and any(step.error for step in run.steps if "model" not in step.agent):
        running.fail(services, request, News.PROGRESS, trace=trace)  # It is not the library that lacks something.
    else:
        outcome = run.draft.model_dump(mode="json", include={"status", "missing", "choices"})
        running.finish(services, request, Progress.DECLINED, News.PROGRESS, trace=trace, **outcome)


def _snapshot(services: Services, run: Run, shelf: Shelf) -> Snapshot:
    return Snapshot.take(
        run.draft,
        shelf,
        plan=run.plan,
        steps=[step.model_dump(mode="json") for step in run.steps],
        models=shelf.models() | run.models,
        settings=services.settings,
    )


def _send(services: Services, request: Request, sealed: Sealed, previous: Version | None) -> None:
    agreed = previous.sealed.private_sources if previous else []
    held = _is_held_by_policy(services, request) or not set(sealed.private_sources) <= set(agreed)
    with services.jobs.transaction() as session:
        latest = versions.latest(session, services.library.files, request.id)
        overtaken = latest is not None and latest.sealed.number >= sealed.number
        if overtaken or not requests.move(session, request.id, UNFINISHED, Progress.SEALED):
            return
        versions.store(session, services.library.files, sealed, State.HELD if held else State.IN_REVIEW)
        announce(services, session, request, News.HELD if held else News.IN_REVIEW, version=sealed.id)
        announce(services, session, request, News.PROGRESS)


def _is_held_by_policy(services: Services, request: Request) -> bool:
    """If the policy broke or reports were switched off during the run, the draft is kept for its requester."""
    try:
        policy = services.written_policy(request.asked.channel)
    except BrokenPolicy:
        return True
    return policy.preview or policy.level != "L2"


def _recall(services: Services, request: Request, companies: Set[str], as_of: date | None) -> Released | None:
    """The last report on any of these companies that was released openly or in this conversation."""
    with services.library.database.read() as session:
        for listed in versions.in_state(
            session, services.library.files, State.RELEASED, where=lambda each: not companies.isdisjoint(each.companies)
        ):
            earlier, day = requests.load(session, listed.sealed.request_id).asked, listed.since.date()
            seen = earlier.conversation in (None, request.asked.conversation)
            if seen and earlier.purpose is Purpose.REPORT and day <= (as_of or day):
                return Released(id=listed.id, released_on=day, draft=version_of(services, listed.id).sealed.draft)
    return None


def _progress_reporter(services: Services, request: Request) -> Callable[[str], None]:
    last = time.monotonic()

    def report(agent: str) -> None:
        nonlocal last
        if time.monotonic() - last < _SECONDS_BETWEEN_UPDATES:
            return
        last = time.monotonic()
        with services.jobs.transaction() as session:
            if requests.move(session, request.id, (Progress.WORKING,), Progress.WORKING, agent=agent):
                announce(services, session, request, News.PROGRESS)

    return report
