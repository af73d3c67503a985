"""The messages that go to whoever asked: progress, answers to look-ups, and what became of their files."""

import html
from collections.abc import Iterator
from typing import Any

from bot.slack import content
from bot.slack.blocks import Block, Message, actions, button, context, escape, form, sections, text_field
from bot.slack.wording import say
from finance.language import Language
from review.claims import Claim
from review.drafts import Draft, Status
from review.people import Person
from review.rendering import describe, plain, shorten
from review.requests import Progress, Purpose, Request
from review.wording import say as say_of_review
from storage import resaves
from storage.shelf import Shelf
from workflows import signing_in
from workflows.doubts import contradiction, doubts_about
from workflows.records import RequestStatus
from workflows.services import Services

CHOOSE, SETTLE, SEND_FOR_REVIEW, ADD_TO_LIBRARY = "choose", "settle", "send_for_review", "add_to_library"
_LONGEST_PASSAGE = 700
RIGHT, WRONG, FIGURE_FORM = "feedback_right", "feedback_wrong", "figure_form"


def status(standing: RequestStatus, diverted: bool) -> Message:
    """A request's status message. It never quotes the draft, which the channel must not read before review."""
    request, language = standing.request, standing.request.asked.language
    question = escape(shorten(request.asked.question, 600))
    lines = [
        say("asked", language, who=content.mention(request.asked.requester), question=question),
        f"`{request.id}` {progress(standing)}",
        *content.bullets(request.outcome.get("missing", ())),
        escape(request.outcome.get("error", "")),
        say("diverted", language, channel=request.asked.channel) if diverted else "",
    ]
    return Message("\n".join(lines).strip(), [*sections(lines), *_choices(request)])


def progress(standing: RequestStatus) -> str:
    outcome, language = standing.request.outcome, standing.request.asked.language
    if standing.state is Progress.DECLINED and outcome.get("choices"):
        return say_of_review("choices", language)
    agent = f"agent_{outcome.get('agent')}"
    return say(agent if agent in say.entries else f"progress_{standing.state}", language)


def listed(standing: RequestStatus) -> str:
    return f"• `{standing.request.id}` {escape(shorten(standing.request.asked.question, 80))} — {progress(standing)}"


def desk_link(services: Services, person: Person, path: str, language: Language) -> str:
    """A link that signs the person in to the desk. Show it only to them."""
    return say("desk_link", language, link=html.escape(signing_in.link(services, person, path), quote=False))


def answer(request: Request, draft: Draft) -> Message:
    language, purpose = draft.language, request.asked.purpose
    if draft.status is Status.AMBIGUOUS:
        prompt = say_of_review("choices", language)
        return Message(prompt, [*sections([prompt]), *_choices(request)])
    blocks = [
        *sections([say("insufficient", language)] if draft.status is Status.INSUFFICIENT else []),
        *sections(_line(claim, purpose, language) for claim in draft.claims),
        *(block for exhibit in draft.exhibits for block in content.table(exhibit)),
        *content.missing(draft),
    ]
    elsewhere = [say("charts_sent", language)] if draft.charts else []
    blocks.append(context(" ".join([*map(escape, draft.notes), say("unreviewed", language), *elsewhere])))
    if purpose is Purpose.ASK:
        send = [button(say("send_for_review", language), SEND_FOR_REVIEW, request.id)]
        offers = send if draft.status is Status.ANSWERED else []
        blocks.append(actions(*offers, *(button(say(one, language), one, request.id) for one in (RIGHT, WRONG))))
    return Message(escape(plain(draft)), blocks)


def files_added(request: Request, files: list[dict[str, Any]], shelf: Shelf) -> Message:
    language, lines, blocks = request.asked.language, [], list[Block]()
    for file in files:
        source = shelf.source(file["fingerprint"] or "")
        if source is None:
            lines.append(say("file_failed", language, error=escape(file.get("error") or "")))
        else:
            description = escape(describe(source, language))
            told = "file_replaced" if resaves.replaced(shelf, source) else "file_added"
            lines.append(say(told, language, name=escape(source.name), description=description))
        blocks += sections(lines[-1:])
        if source and (warning := contradiction(source, language)):
            lines.append(f":warning: {escape(warning)}")
            blocks += sections(lines[-1:])
        for doubt in doubts_about(source, language) if source else ():
            command = f"/research correct {file['fingerprint'][:12]} {doubt.field}="
            lines.append(f"{escape(doubt.text)} {say(f'say_{doubt.field}', language, command=command)}")
            values = [f"{request.id} {file['fingerprint']} {doubt.field}={choice.value}" for choice in doubt.choices]
            offers = [button(one.label, f"{SETTLE}_{at}", values[at]) for at, one in enumerate(doubt.choices)]
            blocks += [*sections(lines[-1:]), *([actions(*offers)] if offers else [])]
        if source and source.private:
            share = button(say("add_to_library", language), ADD_TO_LIBRARY, f"{request.id} {source.fingerprint}")
            blocks += [context(say("file_private", language)), actions(share)]
    return Message("\n".join(lines), blocks)


def _line(claim: Claim, purpose: Purpose, language: Language) -> str:
    places = content.places(claim.evidence, language)
    if purpose is Purpose.FIND:
        return f"*{places}*\n> {escape(shorten(' '.join(claim.text.split()), _LONGEST_PASSAGE))}"
    if purpose is Purpose.CHECK:
        return f"{say(f'verdict_{claim.verdict}', language)} {escape(claim.text)}\n> {escape(claim.reason)} {places}"
    return content.cited(claim, language)


def _choices(request: Request) -> Iterator[Block]:
    choices = request.outcome.get("choices", ())
    if choices:
        yield actions(
            *(
                button(choice["label"], f"{CHOOSE}_{index}", f"{request.id} {index}")
                for index, choice in enumerate(choices)
            )
        )


def figure_form(request_id: str, language: Language) -> Block:
    """After Wrong is pressed, it asks for the right figure."""
    field = text_field("figure", say("feedback_figure", language), say("feedback_kept", language), max_length=200)
    return form(FIGURE_FORM, request_id, say("feedback_title", language), field | {"optional": True}, language)
