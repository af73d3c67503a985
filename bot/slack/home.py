"""The Home tab: my queue, my requests and recent releases."""

from collections.abc import Iterable

from bot.slack.asker_messages import listed
from bot.slack.blocks import Block, actions, button, escape, plain, sections
from bot.slack.review_messages import OPEN_DESK
from bot.slack.wording import say
from finance.language import Language, language_of
from review.people import Person, Standing
from review.rendering import shorten
from review.versions import Listed, State
from review.wording import say as say_of_gate
from storage.tables.base import now
from workflows import overview
from workflows.access import Viewer
from workflows.intake import REVIEWED
from workflows.services import Services

_LISTED = 10


def view(services: Services, person: Person) -> Block:
    if person.standing is not Standing.MEMBER:
        return {"type": "home", "blocks": list(sections([say_of_gate("members_only", "en")]))}
    viewer = Viewer(services, person)
    queue = overview.queue(viewer)
    language = language_of(queue.mine[0].request.asked.question if queue.mine else "")
    waiting = (
        say("waiting", language, draft=_named(each.version), hours=(now() - each.version.since).total_seconds() / 3600)
        for each in queue.yours
    )
    mine = (listed(standing) for standing in queue.mine if standing.request.asked.purpose in REVIEWED)
    released = (_named(each) for each in overview.archive(viewer, limit=_LISTED) if each.state is State.RELEASED)
    blocks = [
        *_list("my_queue", waiting, language),
        *_list("my_requests", mine, language),
        *_list("recent_releases", released, language),
        actions(button(say("open_desk", language), OPEN_DESK, "/")),
    ]
    return {"type": "home", "blocks": blocks}


def _list(heading: str, lines: Iterable[str], language: Language) -> list[Block]:
    header = {"type": "header", "text": plain(say(heading, language), 150)}
    return [header, *sections(list(lines)[:_LISTED] or [say("nothing_here", language)])]


def _named(version: Listed) -> str:
    return f"• `{version.id}` {escape(shorten(version.sealed.title or version.sealed.question, 100))}"
