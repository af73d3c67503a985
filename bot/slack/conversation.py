"""What people say to the bot: slash commands, mentions and direct messages.

A listener only checks, stores and queues. Slack hears that it was received after that, so a crash means a retry.
"""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from slack_bolt import Ack, App

from bot.slack import home, library_commands, watch
from bot.slack.asker_messages import desk_link, listed
from bot.slack.attachments import attachment_of
from bot.slack.blocks import decode, escape, simple
from bot.slack.courier import REPLY
from bot.slack.wording import say
from bot.slack.workspace import DIRECT, SlackWorkspace, conversation_of
from finance.errors import BadInput, CountersignError, Refused
from finance.language import language_of
from review.requests import Asked, Purpose
from storage.jobs import PASSING
from storage.outbox import Notice
from workflows import deciding, intake, records
from workflows.records import Standing
from workflows.services import Services

Command = Callable[[Services, Asked, str], str]

_PURPOSES = {purpose.value: purpose for purpose in Purpose if purpose is not Purpose.ADD}
_LISTED = 10


@dataclass(frozen=True)
class Conversation:
    services: Services
    workspace: SlackWorkspace

    def listen(self, app: App) -> None:
        app.command(re.compile(r"/.+"))(self.on_command)  # A team may rename it in the manifest.
        app.event("app_mention")(self.on_mention)
        app.event("message")(self.on_message)
        app.event("app_home_opened")(self.on_home_opened)

    def on_command(self, ack: Ack, command: dict[str, Any]) -> None:
        user = command["user_id"]
        try:
            asked = Asked(
                question=decode(command.get("text", "")),
                requester=self.workspace.person(user),
                channel=conversation_of(command["channel_id"], user),
            )
            reply, _ = self._handle(f"command:{command['trigger_id']}", asked)
        except CountersignError as error:
            reply = escape(str(error))
        except PASSING:  # Slack does not deliver a command again, so its sender must.
            logging.getLogger(__name__).exception("A command could not be stored")
            reply = say("not_stored", language_of(command.get("text", "")))
        message = simple(reply).split()[0]
        ack(text=message.text, blocks=message.blocks, response_type="ephemeral")

    def on_mention(self, event: dict[str, Any]) -> None:
        self._on_event(event, event["channel"], Purpose.REPORT)

    def on_message(self, event: dict[str, Any]) -> None:
        if event.get("channel_type") == "im" and event.get("subtype") in (None, "file_share", "thread_broadcast"):
            self._on_event(event, DIRECT + event.get("user", ""), Purpose.ASK)

    def on_home_opened(self, event: dict[str, Any]) -> None:
        if event.get("tab", "home") == "home":
            view = home.view(self.services, self.workspace.person(event["user"]))
            self.workspace.client.views_publish(user_id=event["user"], view=view)

    def _on_event(self, event: dict[str, Any], channel: str, purpose: Purpose) -> None:
        if event.get("bot_id") or not event.get("user"):
            return
        key = f"message:{event['channel']}:{event['ts']}"  # An edit is delivered again, with a new event id.
        thread = event.get("thread_ts") or event["ts"]
        question, attachments = decode(event.get("text", "")), tuple(map(attachment_of, event.get("files", ())))
        asked = Asked(
            question=question,
            requester=self.workspace.person(event["user"], event.get("user_team")),
            purpose=Purpose.ADD if attachments and question.casefold() in ("", Purpose.ADD) else purpose,
            channel=channel,
            thread=thread,
            top_level=thread == event["ts"],
            attachments=attachments,
            earlier=self._earlier(event["channel"], channel, thread),
        )
        try:
            reply, is_receipt = self._handle(key, asked)
        except (BadInput, Refused) as error:
            reply, is_receipt = escape(str(error)), False
        if not is_receipt:
            details = {"text": reply, "channel": channel, "thread": event.get("thread_ts")}
            with self.services.jobs.transaction() as session:
                self.services.outbox.put(session, Notice(key, REPLY, event["user"], details))

    def _handle(self, key: str, asked: Asked) -> tuple[str, bool]:
        """The reply, and whether it merely says that the request was accepted."""
        for pattern, command in _COMMANDS:
            if said := re.fullmatch(pattern, asked.question, re.IGNORECASE | re.DOTALL):
                asked = intake.welcome(self.services, asked.model_copy(update={"purpose": Purpose.ASK}))
                return command(self.services, asked, said.groupdict().get("rest") or ""), False
        verb, *rest = asked.question.split(maxsplit=1) or [""]
        if verb.casefold() in _PURPOSES and not re.match(r"(on|of|out)\b", "".join(rest)):
            asked = asked.model_copy(update={"purpose": _PURPOSES[verb.casefold()], "question": "".join(rest)})
        request = intake.submit(self.services, key, asked)
        receipt = "accepted_report" if request.asked.purpose in intake.REVIEWED else "accepted_look_up"
        return say(receipt, asked.language, id=request.id), True

    def _earlier(self, slack_channel: str, channel: str, thread: str) -> tuple[str, ...]:
        """The questions before this one, including the one whose status or release began the thread."""
        found = records.recent(self.services, _LISTED, channel=channel, thread=thread)
        if root := self.services.outbox.key_of(slack_channel, thread):
            found += records.recent(self.services, 1, id=re.split("[-:]", root)[0])
        return tuple(standing.request.asked.question for standing in reversed(found) if standing.request.asked.question)


def _help(_services: Services, asked: Asked, _rest: str) -> str:
    return say("help", asked.language)


def _status(services: Services, asked: Asked, _rest: str) -> str:
    return "\n".join(map(listed, _reports(services, asked)[:_LISTED])) or say("no_requests", asked.language)


def _cancel(services: Services, asked: Asked, request_id: str) -> str:
    if not request_id:
        open_ones = [standing for standing in _reports(services, asked) if standing.is_open]
        if not open_ones:
            return say("none_open", asked.language)
        if len(open_ones) > 1:
            return "\n".join([say("which_to_cancel", asked.language), *map(listed, open_ones[:_LISTED])])
        request_id = open_ones[0].request.id
    deciding.cancel(services, request_id.casefold(), asked.requester)
    return say("cancelled", asked.language, id=request_id)


def _reports(services: Services, asked: Asked) -> list[Standing]:
    theirs = records.recent(services, 20 * _LISTED, requester=asked.requester.id)
    return [standing for standing in theirs if standing.request.asked.purpose in intake.REVIEWED]


def _desk(services: Services, asked: Asked, _rest: str) -> str:
    return desk_link(services, asked.requester, "/", asked.language)


# Each pattern is the whole message, so that "status of the buyback" is still a question.
_COMMANDS: list[tuple[str, Command]] = [
    (r"help|帮助", _help),
    (r"status|状态", _status),
    (r"desk|login", _desk),
    (r"(cancel|取消)(\s+`?(?P<rest>[a-z0-9]+)(-v\d+)?`?)?", _cancel),
    (r"sources(\s+(?!of\b)(?P<rest>.+))?", library_commands.sources),
    (r"retire\s+(?P<rest>.+)", library_commands.retire),
    (r"retired", library_commands.retired),
    (r"reinstate\s+(?P<rest>.+)", library_commands.reinstate),
    *watch.COMMANDS,
]
