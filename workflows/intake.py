"""Take a request in: refuse it at once, or store and queue it before anyone is told that it was accepted."""

from datetime import timedelta

from sqlalchemy.exc import IntegrityError

from finance.errors import BadInput, Refused
from review import gate, requests
from review.people import Person, Standing
from review.requests import LONGEST_REQUEST, Asked, Purpose, Request
from review.wording import say as say_of_gate
from storage import audit
from storage.files import fingerprint_of
from storage.jobs import Queue
from storage.tables.base import now
from workflows.notices import News, announce
from workflows.records import own_request
from workflows.services import Services
from workflows.wording import say

DRAFT, LOOK_UP = "draft", "look_up"
REVIEWED = (Purpose.REPORT, Purpose.BACKTEST)


def submit(services: Services, key: str, asked: Asked, *, head_start: float = 0, scheduled: bool = False) -> Request:
    """Store and queue a request. A repeated `key` returns the first request.

    `head_start` delays the job by that many seconds, for a caller that will run the request itself.
    """
    if known := _with_key(services, key):
        return known
    if asked.channel and not scheduled:
        _limit_rate(services, asked)
    asked = admitted(services, asked)
    job = DRAFT if asked.purpose in REVIEWED else LOOK_UP
    queue = Queue.REPORTS if job == DRAFT or asked.attachments else Queue.ANSWERS
    try:
        with services.jobs.transaction() as session:
            request = requests.store(session, key, asked)
            audit.record(session, "requested", asked.requester.id, request=request.id, asked=asked.model_dump())
            services.jobs.enqueue(session, queue, job, request.id, lane=request.id, delay=head_start)
            if asked.purpose in REVIEWED:
                announce(services, session, request, News.PROGRESS)
            return request
    except IntegrityError:
        if known := _with_key(services, key):
            return known
        raise


def choose(services: Services, request_id: str, person: Person, choice: int) -> Request:
    """Ask an ambiguous question again, in the reading that its asker picked."""
    request = own_request(services, request_id, person)
    question = request.outcome["choices"][choice]["question"]
    return submit(services, f"choice:{request.id}:{choice}", _again(request, person, question=question))


def settle(services: Services, request_id: str, person: Person, correction: str) -> Request:
    """Correct an upload with one of the answers that the reply to it offered."""
    request = own_request(services, request_id, person)
    asked = _again(request, person, question=correction, purpose=Purpose.CORRECT)
    return submit(services, f"settle:{request.id}:{fingerprint_of(correction.encode())}", asked)


def send_for_review(services: Services, request_id: str, person: Person) -> Request:
    request = own_request(services, request_id, person)
    return submit(services, f"review:{request.id}", _again(request, person, purpose=Purpose.REPORT))


def welcome(services: Services, asked: Asked) -> Asked:
    """Refuse guests, outsiders, shared channels and channels where the bot is off.

    Returns the request, marked with whether its conversation is private.
    """
    if asked.requester.standing is not Standing.MEMBER:
        raise Refused(say_of_gate("members_only", asked.language))
    if services.written_policy(asked.channel).level == "L0":
        raise Refused(say("switched_off", asked.language))
    if not (services.workspace and asked.channel):
        return asked
    channel = services.workspace.channel(asked.channel)
    if channel.external:
        raise Refused(say("shared_channel", asked.language))
    if not channel.joined and asked.purpose in REVIEWED:
        raise Refused(say("not_in_channel", asked.language))
    return asked.model_copy(update={"private": channel.private})


def admitted(services: Services, asked: Asked) -> Asked:
    """The request as it would be stored. Raises where it would be refused."""
    asked = welcome(services, asked)
    if not asked.question.strip() and not (asked.attachments and asked.purpose not in REVIEWED):
        raise BadInput(say("empty_request", asked.language))
    if len(asked.question) > LONGEST_REQUEST:
        fault = "too_long_to_check" if asked.purpose is Purpose.CHECK else "too_long"
        raise BadInput(say(fault, asked.language, limit=LONGEST_REQUEST, length=len(asked.question)))
    if asked.purpose not in REVIEWED:
        return asked
    policy = services.policy(asked.channel)
    if policy.level != "L2":
        raise Refused(say("look_ups_only", asked.language))
    shelf = services.shelf_for(asked)
    gate.admit(asked.requester, asked.question, policy, shelf, asked.language)
    if services.workspace is None:
        return asked
    if not policy.review_channel:
        raise Refused(say("no_review_channel", asked.language))
    reviews = services.workspace.channel(policy.review_channel)
    if reviews.external or not reviews.joined:
        fault = "review_channel_shared" if reviews.external else "review_channel_closed"
        raise Refused(say(fault, asked.language, channel=policy.review_channel))
    return asked.model_copy(update={"review_channel": policy.review_channel})


def _limit_rate(services: Services, asked: Asked) -> None:
    limit = services.review.requests_per_minute
    with services.library.database.read() as session:
        latest = requests.recent(session, limit, requester=asked.requester.id)
    if len(latest) == limit and now() - latest[-1].created_at < timedelta(minutes=1):
        raise Refused(say("too_many", asked.language, limit=limit))


def _with_key(services: Services, key: str) -> Request | None:
    with services.library.database.read() as session:
        return next(iter(requests.recent(session, 1, key=key)), None)


def _again(request: Request, person: Person, **changes: object) -> Asked:
    """A copy of what was asked, with changes. Attachments are left out, since they are already in the library."""
    return request.asked.model_copy(update={"requester": person, "attachments": (), **changes})
