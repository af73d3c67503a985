"""The messages of a review thread and of a release."""

from bot.slack import content
from bot.slack.blocks import Block, Message, actions, button, context, escape, form, plain, sections, simple, text_field
from bot.slack.wording import say
from finance.language import Language
from review import changes
from review.gate import LONGEST_REASON
from review.people import Person
from review.rendering import plain as plain_text
from review.rendering import urgency
from review.versions import Action, Decision, State, Version

REASON_FORM = "reason_form"
EVIDENCE, OPEN_DESK = "evidence", "open_desk"
_LOOK_FIRST = 8


def draft(version: Version) -> Message:
    sealed, language = version.sealed, version.sealed.draft.language
    byline = say("draft_byline", language, id=version.id, who=content.mention(sealed.requester))
    question = say("question", language, question=escape(sealed.full_question))
    return Message(_summary(version), list(content.headline(sealed.draft, f"{byline}\n{question}")))


def exceptions(version: Version) -> Message:
    """What a reviewer should read before deciding."""
    draft, language = version.sealed.draft, version.sealed.draft.language
    doubtful = sorted(enumerate(draft.claims), key=lambda numbered: urgency(numbered[1]))[:_LOOK_FIRST]
    heading = say("look_first", language, shown=len(doubtful), total=len(draft.claims))
    return Message(
        heading,
        [
            *sections([heading]),
            *(
                block | {"accessory": button(say("evidence", language), EVIDENCE, f"{version.id} {number}")}
                for number, claim in doubtful
                for block in sections([content.cited(claim, language)])
            ),
            *content.sources(draft),
            actions(button(say("open_desk", language), OPEN_DESK, f"/drafts/{version.id}")),
        ],
    )


def what_changed(previous: Version, version: Version) -> Message:
    heading = say("changed", version.sealed.draft.language, number=version.sealed.number)
    lines = changes.summary(previous.sealed, version.sealed)
    return Message(heading, list(sections([heading, *content.bullets(lines)])))


def edits(version: Version, reader: Person | None = None) -> Message:
    """Each edit with its author. It has no blocks where there is none."""
    language = version.sealed.language
    lines = [changes.told(edit, language) for edit in changes.edits_to_show(version, reader)]
    heading = say("edits", language, id=version.id)
    return Message(heading, list(sections([heading, *content.bullets(lines)] if lines else [])))


def controls(version: Version) -> Message:
    """The buttons while a decision is awaited, and afterwards what was decided."""
    language = version.sealed.draft.language
    decided = [decision_line(version, decision) for decision in version.decisions]
    if version.state is not State.IN_REVIEW:
        return simple("\n".join(decided))
    prompt = say("decide", language, number=version.sealed.number, id=version.id)
    return simple(
        "\n".join([*decided, *([say("awaits_compliance", language)] if version.approvals else []), prompt]),
        actions(
            _button(version, Action.APPROVE, "primary") | {"confirm": _confirmation(version)},
            _button(version, Action.REQUEST_CHANGES),
            _button(version, Action.REJECT, "danger"),
        ),
    )


def consent(version: Version) -> Message:
    """What the requester is asked to agree to, and afterwards what was done."""
    language, private = version.sealed.draft.language, version.sealed.private_sources
    if version.decisions:
        return simple(decision_line(version, version.decisions[0]))
    if version.state is State.IN_REVIEW:
        return simple(say("reworded", language, id=version.id), actions(_button(version, Action.ACCEPT, "primary")))
    prompt = say("held_private" if private else "held_preview", language, sources=escape(", ".join(private)))
    edit = button(say("edit_in_desk", language), OPEN_DESK, f"/drafts/{version.id}")
    return simple(prompt, actions(_button(version, Action.SUBMIT, "primary"), edit, _button(version, Action.CANCEL)))


def release(version: Version) -> Message:
    sealed, language = version.sealed, version.sealed.draft.language
    approvers = ", ".join(dict.fromkeys(_decider(version, approval) for approval in version.approvals))
    byline = say("release_byline", language, id=version.id, who=content.mention(sealed.requester), approvers=approvers)
    withdrawal = [decision_line(version, version.decisions[-1])] if version.state is State.WITHDRAWN else []
    return Message(
        f"{_summary(version)}\n{byline}",
        [
            *sections(withdrawal),
            *content.headline(sealed.draft, byline),
            *content.sources(sealed.draft),
            context(escape(sealed.disclosure)),
            actions(button(say("open_record", language), OPEN_DESK, f"/drafts/{version.id}")),
        ],
    )


def decision_line(version: Version, decision: Decision) -> str:
    who, language = _decider(version, decision), version.sealed.draft.language
    return say(f"did_{decision.action}", language, who=who, id=version.id, reason=escape(decision.reason))


def reason_form(action: Action, value: str, language: Language) -> Block:
    label, hint = say(f"form_{action}", language), say(f"hint_{action}", language)
    field = text_field("reason", label, hint, multiline=True, max_length=LONGEST_REASON)
    return form(REASON_FORM, f"{action} {value}", say(action, language), field, language)


def _button(version: Version, action: Action, style: str | None = None) -> Block:
    return button(say(action, version.sealed.draft.language), action, f"{version.id} {version.digest}", style)


def _confirmation(version: Version) -> Block:
    language = version.sealed.language
    return {
        "title": plain(say("confirm_title", language, id=version.id), 100),
        "text": plain(say("confirm_text", language, number=version.sealed.number), 300),
        "confirm": plain(say(Action.APPROVE, language), 30),
        "deny": plain(say("form_close", language), 30),
    }


def _decider(version: Version, decision: Decision) -> str:
    in_slack = decision.via == "slack" or version.sealed.requester.in_slack
    return f"<@{decision.person}>" if in_slack else escape(decision.name)


def _summary(version: Version) -> str:
    return escape(f"{version.sealed.draft.title}\n{plain_text(version.sealed.draft)}".strip())
