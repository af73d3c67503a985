"""Reports that the watch starts. Each is an ordinary request in a named person's name, and needs a reviewer."""

from datetime import datetime, timedelta

from finance.errors import BadInput, Refused
from finance.language import Language
from finance.printing import show_period
from finance.sources import Kind
from review.people import Person
from review.requests import Asked, Progress, Request
from review.versions import State
from storage.tables.watch import EventRow
from workflows import deciding, intake, records
from workflows.services import Services
from workflows.watch.arrivals import is_history
from workflows.watch.events import Event, events, known_to, mark
from workflows.watch.released import update_key
from workflows.watch.watchlists import Watchlist, listening, watchlist
from workflows.watch.wording import say

_WEEK = timedelta(days=7)
_CAME_TO_NOTHING = (Progress.DECLINED, Progress.FAILED, Progress.CANCELLED, State.REJECTED, State.WITHDRAWN)


def earnings_review(services: Services, channel: str, event_id: int) -> None:
    """Request one earnings review for a company and period, and refresh it as the release, call and filing arrive."""
    [event], watching = events(services.library, EventRow.id == event_id), watchlist(services, channel)
    watch, access = watching.watches.get(event.company_id), listening(services, channel)
    if not (watch and watch.earnings_owner and access):
        return
    shelf, language = services.library.shelf(access), watching.language
    source = shelf.source(event.subject)
    if not (source and (period := source.identity.period)) or is_history(source, watch.company, shelf):
        return
    # A fourth quarter's call and the year's filing, or a second quarter and a half year, close on one day.
    closing = watch.company.calendar.closing(period)
    key = f"earnings:{channel}:{watch.company.id}:{closing.fiscal_year}:{closing.part}"
    if earlier := records.recent(services, 1, key=key):
        version = earlier[0].version
        if not (version and source.fingerprint in version.sealed.files):
            deciding.refresh(services, earlier[0].request.id, say("new_material", language, source=source.name))
        return
    name, label = watch.company.called(language), show_period(period, language, dates=False)
    question = say("ask_earnings", language, company=name, period=label)
    _request(services, key, question, watch.earnings_owner, watching, event.at)


def weekly_key(watching: Watchlist, friday: datetime) -> str:
    return f"weekly:{watching.channel}:{friday.date()}"


def weekly_review(services: Services, friday: datetime, channel: str) -> None:
    """Request a weekly review of each company for which anything but prices arrived during the week."""
    watching, access = watchlist(services, channel), listening(services, channel)
    key, language = weekly_key(watching, friday), watching.language
    if access and watching.weekly_owner:
        week = events(services.library, known_to(access.conversation), EventRow.at.between(friday - _WEEK, friday))
        active = {one.company_id for one in week if one.kind == Event.ARRIVED and one.details["kind"] != Kind.SERIES}
        for company in (company for company in watching.companies if company.id in active):
            question = say("ask_weekly", language, company=company.called(language))
            _request(services, f"{key}:{company.id}", question, watching.weekly_owner, watching, friday)
    with services.library.database.write() as session:
        mark(session, key)


def follow_up(services: Services, event_id: int, asked: Asked, language: Language) -> Request:
    """What a button on a bulletin starts: an update of a stale report, or research on an arrival."""
    asked = intake.welcome(services, asked)
    found = events(services.library, EventRow.id == event_id, known_to(asked.conversation))
    shelf = services.shelf_for(asked)
    if found and found[0].kind in (Event.WRONG, Event.OVERTAKEN):
        first = records.request_of(services, records.version_of(services, found[0].subject).sealed.request_id).asked
        again = {"question": first.question, "earlier": first.earlier}
        if found[0].kind == Event.OVERTAKEN:
            again = {"question": say("ask_update", language, company=found[0].details["company"])}
        return _once(services, update_key(found[0]), asked.model_copy(update=again))
    source = shelf.source(found[0].subject) if found else None
    company = next((one for one in shelf.companies.all() if source and one.id == found[0].company_id), None)
    if not (source and company):
        raise BadInput(say("gone", language))
    period, name = source.identity.period, company.called(language)
    if period and source.identity.kind is not Kind.NEWS:
        question = say("ask_earnings", language, company=name, period=show_period(period, language, dates=False))
    else:
        question = say("ask_event", language, company=name)
    return _once(services, f"research:{asked.channel}:{event_id}", asked.model_copy(update={"question": question}))


def _once(services: Services, key: str, asked: Asked) -> Request:
    """Submit one request however many people press the button, unless the earlier one failed or was turned down."""
    while (earlier := records.recent(services, 1, key=key)) and earlier[0].state in _CAME_TO_NOTHING:
        key += "+"
    return intake.submit(services, key, asked)


def _request(services: Services, key: str, question: str, owner: Person, watching: Watchlist, at: datetime) -> None:
    """Submit a request in the owner's name. A refusal is reported in the channel's next digest."""
    if owner.in_slack and services.workspace:
        owner = services.workspace.person(owner.id)
    asked = Asked(question=question, requester=owner, channel=watching.channel or None)
    try:
        intake.submit(services, key, asked, scheduled=True)
    except (BadInput, Refused) as error:
        details = {"why": str(error), "channel": watching.channel}
        with services.library.database.write() as session:
            session.add(EventRow(kind=Event.FAILED, subject=question, at=at, details=details))
