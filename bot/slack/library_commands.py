"""The library, from Slack."""

from bot.slack.blocks import escape
from bot.slack.wording import say
from review.rendering import describe
from review.requests import Asked
from storage.shelf import Access
from workflows import curating
from workflows import sources as stored
from workflows.services import Services

_LISTED = 30


def sources(services: Services, asked: Asked, company: str) -> str:
    shelf = services.library.shelf(Access(asked.conversation))
    found, lines = stored.sources_of(shelf, company), []
    for source in found[:_LISTED]:
        count = len(shelf.quarantined(source.fingerprint))
        flagged = say("quarantined", asked.language, count=count) if count else ""
        lines.append(
            f"• {escape(source.name)} `{source.fingerprint[:12]}` {escape(describe(source, asked.language))} {flagged}"
        )
    if len(found) > _LISTED:
        lines.append(say("more_sources", asked.language, count=len(found) - _LISTED))
    return "\n".join(lines) or say("no_sources", asked.language)


def retire(services: Services, asked: Asked, reference: str) -> str:
    return say("retired", asked.language, name=escape(curating.retire(services, asked, reference).name))


def share(services: Services, asked: Asked, fingerprint: str) -> str:
    source = stored.publish(services.library, fingerprint, asked.requester.id, conversation=asked.channel or "")
    return say("added_to_library", asked.language, name=escape(source.name))
