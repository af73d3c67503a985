"""The watch in Slack: its commands, its buttons and its posts."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.slack.blocks import Block, Message, button, context, escape, sections, simple
from bot.slack.poster import Poster, Thread
from bot.slack.wording import say as say_in_slack
from bot.slack.workspace import DIRECT, conversation_of
from finance.errors import Refused
from finance.language import Language
from review.people import Person
from review.rendering import chart_file
from review.requests import Asked
from storage.files import fingerprint_of
from storage.jobs import Queue
from storage.outbox import Notice
from storage.tables.base import now
from workflows import records
from workflows.services import Services
from workflows.watch import overview, reviews, watchlists
from workflows.watch.bulletins import Bulletin, BulletinKind, Part
from workflows.watch.schedule import SHOW_DIGEST
from workflows.watch.wording import say
from workflows.wording import say as say_of_intake

RESEARCH, UPDATE = "research_this", "start_update"
_EARNINGS = re.compile(r"\s*(?:\b(?:with\s+)?earnings(?:\s+reviews?)?|(?:并?写)?业绩点评)$", re.IGNORECASE)


def senders(services: Services) -> dict[str, Callable[[Poster, Notice], None]]:
    posts = {BulletinKind.BULLETIN: _post, BulletinKind.PRIVATE_BULLETIN: _whisper, BulletinKind.STALE: _post_stale}
    return {kind: partial(send, services) for kind, send in posts.items()}


def _post(services: Services, poster: Poster, notice: Notice) -> None:
    channel, bulletin = notice.details["channel"], Bulletin.model_validate(notice.details["bulletin"])
    if not watchlists.listening(services, channel):
        return
    if poster.has_outsiders(channel):
        paused = simple(say_in_slack("paused", bulletin.language))
        poster.post_openly(f"paused:{channel}:{notice.created_at:%G-%V}", paused, Thread(channel))  # once a week
        return
    thread = poster.post(notice.subject, _message(bulletin), Thread(channel))
    _upload(services, poster, notice.subject, bulletin, thread)
    if bulletin.detail:
        poster.post(f"{notice.subject}:detail", _detail(bulletin), thread)


def _whisper(services: Services, poster: Poster, notice: Notice) -> None:
    bulletin, user = Bulletin.model_validate(notice.details["bulletin"]), notice.details["user"]
    where = Thread(notice.details["channel"])
    poster.whisper(notice.subject, _message(bulletin), where, user)
    if bulletin.detail:
        poster.whisper(f"{notice.subject}:detail", _detail(bulletin), where, user)
    _upload(services, poster, notice.subject, bulletin, Thread(DIRECT + user))


def _post_stale(services: Services, poster: Poster, notice: Notice) -> None:
    """Post a correction notice under the report's release, or in its review thread if it came from the command line."""
    request = records.request_of(services, notice.lane)
    thread = poster.thread_of(f"{notice.subject}:release" if request.asked.channel else f"{request.id}:review")
    if thread and watchlists.listening(services, request.asked.channel or thread.channel):
        message = _message(Bulletin.model_validate(notice.details["bulletin"]))
        if poster.has_outsiders(thread.channel):
            thread = Thread(DIRECT + request.asked.requester.id)
        poster.post(f"{notice.subject}:stale:{notice.details['event']}", message, thread)


def _upload(services: Services, poster: Poster, key: str, bulletin: Bulletin, where: Thread) -> None:
    for chart in bulletin.charts:
        name = f"digest-{fingerprint_of(key.encode())[:8]}-{chart_file(chart)}"
        poster.upload(f"{key}:{chart.png}", name, escape(chart.title), services.library.files.read(chart.png), where)


def _message(bulletin: Bulletin) -> Message:
    title = escape(bulletin.title)
    blocks = [block for part in bulletin.parts for block in _blocks(part, bulletin.language)]
    footer = [context(escape(bulletin.footer))] if bulletin.footer else []
    return Message(title, [*sections([f"*{title}*" if blocks else title]), *blocks, *footer])


def _detail(bulletin: Bulletin) -> Message:
    blocks = [block for part in bulletin.detail for block in _blocks(part, bulletin.language)]
    return Message(escape(bulletin.detail[0].heading), blocks)


def _blocks(part: Part, language: Language) -> Iterator[Block]:
    """Lines run together, except that one with a button is a section of its own."""
    plain = [f"*{escape(part.heading)}*"] if part.heading else []
    for line in part.lines:
        markup = [f"• {escape(line.text)}", *(f"> {escape(' '.join(note.split()))}" for note in line.notes)]
        if not (event := line.update or line.research):
            plain += markup
            continue
        action, label = (UPDATE, "update_button") if line.update else (RESEARCH, "research_button")
        first, *rest = sections(markup)
        yield from sections(plain)
        yield first | {"accessory": button(say(label, language), action, f"{event} {language}")}
        yield from rest
        plain = []
    yield from sections(plain)


def _press(services: Services, person: Person, body: dict[str, Any]) -> str:
    event, _, said = str(body["actions"][0].get("value", "")).partition(" ")
    language: Language = "zh" if said == "zh" else "en"
    asked = Asked(question="", requester=person, channel=conversation_of(body["channel"]["id"], person.id))
    request = reviews.follow_up(services, int(event), asked, language)
    return say_in_slack("accepted_report", language, id=request.id)


def _watch(services: Services, asked: Asked, names: str) -> str:
    _require_membership(services, asked)
    earnings = _EARNINGS.search(names)
    owner, names = (asked.requester, names[: earnings.start()]) if earnings else (None, names)
    chosen = watchlists.names_of(watchlists.watch(services, asked, names, now(), owner), asked.language)
    timetable = overview.timetable(watchlists.watchlist(services, asked.channel or ""), asked.language)
    return escape(f"{say('now_watching', asked.language, names=chosen)} {timetable}")


def _set(services: Services, asked: Asked, choices: str) -> str:
    _require_membership(services, asked)
    watchlists.configure(services, asked, choices.split(), now())
    watching = watchlists.watchlist(services, asked.channel or "")
    return escape(overview.timetable(watching, watching.language))


def _unwatch(services: Services, asked: Asked, names: str) -> str:
    dropped = watchlists.names_of(watchlists.unwatch(services, asked, names), asked.language)
    return escape(say("no_longer_watching", asked.language, names=dropped))


def _watching(services: Services, asked: Asked, _rest: str) -> str:
    watching = watchlists.watchlist(services, asked.channel or "")
    return escape(overview.listed(services, watching, asked.conversation, now(), asked.language))


def _digest(services: Services, asked: Asked, _rest: str) -> str:
    """Queue the digest, which can take longer than Slack waits."""
    _require_membership(services, asked)
    arguments = (now().isoformat(), asked.channel or "", asked.requester.id, asked.language)
    with services.jobs.transaction() as session:
        services.jobs.enqueue(session, Queue.ANSWERS, SHOW_DIGEST, *arguments, lane=f"digest:{asked.requester.id}")
    return say("digest_coming", asked.language)


def _require_membership(services: Services, asked: Asked) -> None:
    if not watchlists.listening(services, asked.channel or ""):
        raise Refused(say_of_intake("not_in_channel", asked.language))


COMMANDS = [
    (r"watch(ing|list)?|关注(列表)?", _watching),
    (r"(watch|关注)\s+(?P<rest>\w+=.*)", _set),
    (r"(watch\s+|关注\s*)(?!out\b|for\b)(?P<rest>.+)", _watch),
    (r"(unwatch\s+|取消关注\s*)(?P<rest>.+)", _unwatch),
    (r"digest|日报", _digest),
]
BUTTONS = {RESEARCH: _press, UPDATE: _press}
