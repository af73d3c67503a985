"""The library, from Slack."""

from bot.slack.blocks import escape
from bot.slack.wording import say
from review.rendering import describe
from review.requests import Asked
from workflows import curating
from workflows import sources as stored
from workflows.services import Services

_LISTED = 30


def sources(services: Services, asked: Asked, company: str) -> str:
    shelf = services.shelf_for(asked)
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
    reference, fields = curating.fields_of(reference, "reason")
    source = curating.retire(services, asked, reference, fields.get("reason", ""))
    return say("retired", asked.language, name=escape(source.name))


def retired(services: Services, asked: Asked, _rest: str) -> str:
    found = curating.removed(services, asked.requester)[:_LISTED]
    lines = (f"• {escape(one.name)} `{one.fingerprint[:12]}` {one.at:%Y-%m-%d} {escape(one.reason)}" for one in found)
    return "\n".join(lines) or say("none_retired", asked.language)


def reinstate(services: Services, asked: Asked, reference: str) -> str:
    return escape(curating.told_reinstated(curating.reinstate(services, asked, reference), asked.language))


def share(services: Services, asked: Asked, fingerprint: str) -> str:
    source = stored.publish(services.library, fingerprint, asked.requester.id, conversation=asked.channel or "")
    return say("added_to_library", asked.language, name=escape(source.name))
