"""Buttons and forms. Who may press what is decided on the server, at the click and again at the form."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

from slack_bolt import Ack, App, Respond

from bot.slack import evidence, library_commands, watch
from bot.slack.asker_messages import (
    ADD_TO_LIBRARY,
    CHOOSE,
    FIGURE_FORM,
    RIGHT,
    SEND_FOR_REVIEW,
    SETTLE,
    WRONG,
    desk_link,
    figure_form,
)
from bot.slack.blocks import decode, escape, plain, simple
from bot.slack.client import calling_slack
from bot.slack.courier import TRY_AGAIN
from bot.slack.inbox import COMMENT
from bot.slack.review_messages import EVIDENCE, OPEN_DESK, REASON_FORM, reason_form
from bot.slack.wording import say
from bot.slack.workspace import SlackWorkspace, conversation_of
from finance.errors import CountersignError
from finance.language import Language, in_language, language_of
from review.gate import NEEDS_REASON, Ruling
from review.people import Person
from review.requests import Asked, Purpose
from review.versions import Action
from storage.jobs import Queue
from workflows import deciding, feedback, intake, records
from workflows.services import Services

CHECK_SHORTCUT = "check_numbers"

Payload = dict[str, Any]


@dataclass(frozen=True)
class Clicks:
    services: Services
    workspace: SlackWorkspace

    def listen(self, app: App) -> None:
        for action in set(Action) - {Action.EDIT, Action.REFRESH}:
            app.action(action.value)(self._listener(self._rule))
        app.action(re.compile(rf"{CHOOSE}_\d+"))(self._listener(self._choose))
        app.action(re.compile(rf"{SETTLE}_\d+"))(self._listener(self._settle))
        app.action(SEND_FOR_REVIEW)(self._listener(self._send_for_review))
        app.action(ADD_TO_LIBRARY)(self._listener(self._add_to_library))
        app.action(TRY_AGAIN)(self._listener(self._try_again))
        app.action(RIGHT)(self._listener(self._right))
        app.action(WRONG)(self._listener(self._wrong))
        app.action(EVIDENCE)(self._listener(self._evidence))
        app.action(OPEN_DESK)(self._listener(self._open_desk))
        for action_id, press in watch.BUTTONS.items():
            app.action(action_id)(self._listener(partial(press, self.services)))
        app.shortcut(CHECK_SHORTCUT)(self._listener(self._check_message))
        app.view(REASON_FORM)(self._form_listener(self._give_reason))
        app.view(FIGURE_FORM)(self._form_listener(self._give_figure))

    def _form_listener(self, handle: Callable[[Person, Payload, str], None]) -> Callable[..., None]:
        """Each form has one field. An error is shown under it, and the form stays open."""

        def listener(ack: Ack, body: Payload) -> None:
            [(field, inputs)] = body["view"]["state"]["values"].items()
            try:
                handle(self._person(body), body["view"], inputs[field].get("value") or "")
            except CountersignError as error:
                ack(response_action="errors", errors={field: in_language(str(error), _language(body))})
            else:
                ack()

        return listener

    def _listener(self, handle: Callable[[Person, Payload], str | None]) -> Callable[..., None]:
        """Whatever `handle` returns or refuses is shown to the clicker alone, and the buttons stay."""

        def listener(ack: Ack, body: Payload, respond: Respond) -> None:
            try:
                reply = handle(self._person(body), body)
            except CountersignError as error:
                reply = escape(in_language(str(error), _language(body)))
            ack()
            if not reply:
                return
            message = simple(reply)
            if body.get("response_url"):
                respond(text=message.text, blocks=message.blocks, response_type="ephemeral", replace_original=False)
            else:  # The Home tab has nowhere to respond.
                notice = {"type": "modal", "title": plain("Countersign", 24), "blocks": message.blocks}
                self.workspace.client.views_open(trigger_id=body["trigger_id"], view=notice)

        return listener

    def _person(self, body: Payload) -> Person:
        return self.workspace.person(body["user"]["id"], body["user"].get("team_id"))

    def _rule(self, person: Person, body: Payload) -> None:
        action, value = Action(body["actions"][0]["action_id"]), _value(body)
        version_id, _, digest = value.partition(" ")
        ruling = Ruling(person, action, digest)
        if action not in NEEDS_REASON:
            deciding.decide(self.services, version_id, ruling)
            return
        language = deciding.authorise(self.services, version_id, ruling).sealed.draft.language
        with calling_slack():
            self.workspace.client.views_open(trigger_id=body["trigger_id"], view=reason_form(action, value, language))

    def _give_reason(self, person: Person, view: Payload, reason: str) -> None:
        action, version_id, digest = view["private_metadata"].split()
        ruling, jobs = Ruling(person, Action(action), digest, reason), self.services.jobs
        if not (self.services.models and ruling.action is Action.REQUEST_CHANGES and reason.strip()):
            deciding.decide(self.services, version_id, ruling)
            return
        # A language model may have to read the comment, and Slack waits only three seconds.
        deciding.authorise(self.services, version_id, ruling)
        with jobs.transaction() as session:
            arguments = f"comment:{uuid4()}", person.id, version_id, digest, reason
            jobs.enqueue(session, Queue.ANSWERS, COMMENT, *arguments, lane=f"comment:{version_id}")

    def _give_figure(self, person: Person, view: Payload, figure: str) -> None:
        feedback.keep(self.services, view["private_metadata"], person, right=False, correction=figure)

    def _choose(self, person: Person, body: Payload) -> None:
        request_id, choice = _value(body).split()
        intake.choose(self.services, request_id, person, int(choice))

    def _settle(self, person: Person, body: Payload) -> None:
        request_id, correction = _value(body).split(maxsplit=1)
        intake.settle(self.services, request_id, person, correction)

    def _send_for_review(self, person: Person, body: Payload) -> str:
        request = intake.send_for_review(self.services, _value(body), person)
        return say("accepted_report", request.asked.language, id=request.id)

    def _add_to_library(self, person: Person, body: Payload) -> str:
        request_id, fingerprint = _value(body).split()
        asked = records.request_of(self.services, request_id).asked.model_copy(update={"requester": person})
        return library_commands.share(self.services, intake.welcome(self.services, asked), fingerprint)

    def _try_again(self, person: Person, body: Payload) -> str:
        request = records.request_of(self.services, _value(body))
        self.services.outbox.retry(request.id)
        return say("trying_again", request.asked.language)

    def _right(self, person: Person, body: Payload) -> str:
        return say("feedback_kept", feedback.keep(self.services, _value(body), person, right=True).asked.language)

    def _wrong(self, person: Person, body: Payload) -> None:
        request = feedback.keep(self.services, _value(body), person, right=False)
        with calling_slack():
            form = figure_form(request.id, request.asked.language)
            self.workspace.client.views_open(trigger_id=body["trigger_id"], view=form)

    def _evidence(self, person: Person, body: Payload) -> None:
        version_id, claim = _value(body).split()
        evidence.ask_for(self.services, person, version_id, int(claim))

    def _open_desk(self, person: Person, body: Payload) -> str:
        return desk_link(self.services, person, _value(body), _language(body))

    def _check_message(self, person: Person, body: Payload) -> str:
        message = body["message"]
        asked = Asked(
            question=decode(message.get("text", "")),
            requester=person,
            purpose=Purpose.CHECK,
            channel=conversation_of(body["channel"]["id"], person.id),
            thread=message.get("thread_ts"),
        )
        intake.submit(self.services, f"shortcut:{body['trigger_id']}", asked)
        return say("accepted_look_up", asked.language)


def _value(body: Payload) -> str:
    return str(body["actions"][0].get("value", ""))


def _language(body: Payload) -> Language:
    """The language of the button, form or message that the person acted on."""
    if "actions" in body:
        return language_of(body["actions"][0].get("text", {}).get("text", ""))
    return language_of((body["view"]["title"] if "view" in body else body["message"]).get("text", ""))
