"""Answer what people say to the bot: the jobs for the commands, mentions and direct messages in the inbox."""

import json
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from http.client import HTTPException
from typing import Any

from slack_sdk.webhook import WebhookClient

from bot.slack import assistant_pane, help_text, library_commands, watch
from bot.slack.asker_messages import desk_link, listed
from bot.slack.attachments import attachment_of
from bot.slack.blocks import decode, escape, simple
from bot.slack.courier import REPLY
from bot.slack.inbox import COMMAND, COMMENT, MESSAGE
from bot.slack.wording import say
from bot.slack.workspace import DIRECT, SlackWorkspace, conversation_of
from finance.errors import BadInput, CountersignError, Refused
from finance.language import HAN, in_language
from review.gate import Ruling
from review.requests import UNFINISHED, Asked, Purpose, Request
from review.versions import Action
from storage.jobs import PASSING, Handlers
from storage.outbox import Notice
from storage.tables.base import now
from workflows import deciding, intake, records, small_talk
from workflows.records import RequestStatus
from workflows.services import Services

Command = Callable[[Services, Asked, str], str]

_PURPOSES = {purpose.value: purpose for purpose in Purpose if purpose is not Purpose.ADD}
_LISTED = 10
_FOLLOWS_ON = timedelta(minutes=30)  # for a direct message outside any thread


@dataclass(frozen=True)
class Conversation:
    services: Services
    workspace: SlackWorkspace

    def handlers(self) -> Handlers:
        return {COMMAND: self.on_command, MESSAGE: self.on_message, COMMENT: self.on_comment}

    def on_command(self, payload: str) -> None:
        command = json.loads(payload)
        user, key = command["user_id"], f"command:{command['trigger_id']}"
        channel = conversation_of(command["channel_id"], user)
        asked = Asked(question=decode(command["text"]), requester=self.workspace.person(user), channel=channel)
        reply, _ = self._answer(key, asked, [])
        if not _respond(command["response_url"], reply):
            self._reply(key, user, reply, channel, None)

    def on_message(self, payload: str) -> None:
        event = json.loads(payload)
        asked = self._asked(event)
        key = f"message:{event['channel']}:{event['ts']}"
        before = self._before(event["channel"], asked)
        if "edited" in event:
            key += f":{event['edited'].get('ts', '')}"
        elif any(one.request.asked.message == asked.message for one in before):
            return  # It was delivered again, or its edit came first.
        assistant_pane.show_working(self.workspace.client, asked, True)
        reply, request = self._answer(key, asked, before)
        if request is None:
            self._reply(key, event["user"], reply, asked.channel, event.get("thread_ts"))
        elif "edited" in event and (replaced := self._cancel_replaced(request, before)):
            told = say("edit_noticed", asked.language, old=replaced, new=request.id)
            self._reply(key, event["user"], told, asked.channel, event.get("thread_ts"))
        if not (request and request.state in UNFINISHED) or request.asked.purpose in intake.REVIEWED:
            assistant_pane.show_working(self.workspace.client, asked, False)  # Otherwise the answer's delivery does it.

    def on_comment(self, key: str, user: str, version_id: str, digest: str, comment: str) -> None:
        """Request changes for a reviewer whose form has closed. A refusal goes to them, with their words."""
        version = records.version_of(self.services, version_id)
        if any((one.person, one.action) == (user, Action.REQUEST_CHANGES) for one in version.decisions):
            return  # The job ran before.
        ruling = Ruling(self.workspace.person(user), Action.REQUEST_CHANGES, digest, comment)
        try:
            deciding.decide(self.services, version_id, ruling)
        except CountersignError as error:
            why = escape(in_language(str(error), version.sealed.language))
            self._reply(key, user, f"{why}\n>>> {escape(comment)}", DIRECT + user, None)

    def _asked(self, event: dict[str, Any]) -> Asked:
        is_direct, thread = event.get("channel_type") == "im", event.get("thread_ts") or event["ts"]
        question, attachments = decode(event.get("text", "")), tuple(map(attachment_of, event.get("files", ())))
        purpose = Purpose.ASK if is_direct else Purpose.REPORT
        return Asked(
            question=question,
            requester=self.workspace.person(event["user"], event.get("user_team")),
            purpose=Purpose.ADD if attachments and question.casefold() in ("", Purpose.ADD) else purpose,
            channel=DIRECT + event["user"] if is_direct else event["channel"],
            thread=thread,
            message=event["ts"],
            top_level=thread == event["ts"],
            attachments=attachments,
        )

    def _answer(self, key: str, asked: Asked, before: list[RequestStatus]) -> tuple[str, Request | None]:
        """The reply, and the request if one was accepted."""
        try:
            for pattern, command in _COMMANDS:
                if said := re.fullmatch(pattern, asked.question, re.IGNORECASE | re.DOTALL):
                    rest = said.groupdict().get("rest") or ""
                    if HAN.match(asked.question):  # An id or a file's name must not make a Chinese command English.
                        asked = asked.model_copy(update={"question": asked.question.replace(rest, "")})
                    return command(self.services, self._welcome(asked), rest), None
            return self._handle(key, asked, before)
        except (BadInput, Refused) as error:
            return escape(in_language(str(error), asked.language)), None
        except PASSING:
            raise  # The queue tries again.
        except Exception:  # Slack has had its acknowledgement, and would show no error.
            logging.getLogger(__name__).exception("A message could not be handled")
            return say("not_handled", asked.language), None

    def _handle(self, key: str, asked: Asked, before: list[RequestStatus]) -> tuple[str, Request | None]:
        verb, *rest = asked.question.split(maxsplit=1) or [""]
        if verb.casefold() in _PURPOSES and not re.match(r"(on|of|out)\b", "".join(rest)):
            asked = asked.model_copy(update={"purpose": _PURPOSES[verb.casefold()], "question": "".join(rest)})
        if kind := small_talk.kind_of(self.services, asked):
            return self._chat(kind, self._welcome(asked), before), None
        request = next((one.request for one in before if one.request.asked.message == asked.message), None)
        if not request or (request.asked.question, request.asked.purpose) != (asked.question, asked.purpose):
            request = intake.submit(self.services, key, asked.model_copy(update={"earlier": _earlier(asked, before)}))
        receipt = "accepted_report" if request.asked.purpose in intake.REVIEWED else "accepted_look_up"
        return say(receipt, asked.language, id=request.id), request

    def _welcome(self, asked: Asked) -> Asked:
        return intake.welcome(self.services, asked.model_copy(update={"purpose": Purpose.ASK}))

    def _chat(self, kind: str, asked: Asked, before: list[RequestStatus]) -> str:
        if kind == "thanks":
            return say("welcome", asked.language)
        if kind == "greeting":
            return f"{help_text.introduction(self.services, asked)}\n{say('more_help', asked.language)}"
        if kind == "help":
            return help_text.full_help(self.services, asked)
        last = next((one for one in before if one.request.asked.requester.id == asked.requester.id), None)
        if last and last.is_open and last.request.asked.purpose in intake.REVIEWED:
            return _cancel(self.services, asked, last.request.id)
        return say("ignored", asked.language)

    def _cancel_replaced(self, request: Request, before: list[RequestStatus]) -> str | None:
        """End the open report that a message asked for before it was edited, and return its id."""
        old = next((one for one in before if one.request.asked.message == request.asked.message), None)
        if not (old and old.is_open and old.request.asked.purpose in intake.REVIEWED):
            return None
        if old.request.created_at < request.created_at:
            with suppress(Refused):  # It was decided in the meantime.
                deciding.cancel(self.services, old.request.id, request.asked.requester)
                return old.request.id
        return None

    def _before(self, slack_channel: str, asked: Asked) -> list[RequestStatus]:
        """The conversation's requests, newest first, including the one whose status or release began the thread."""
        found = records.recent(self.services, _LISTED, channel=asked.channel, thread=asked.thread)
        if root := self.services.outbox.key_of(slack_channel, asked.thread or ""):
            found += records.recent(self.services, 1, id=re.split("[-:]", root)[0])
        if found or not asked.top_level or asked.attachments or asked.channel != DIRECT + asked.requester.id:
            return found
        latest = records.recent(self.services, _LISTED, channel=asked.channel)
        return [one for one in latest if now() - one.request.created_at < _FOLLOWS_ON]

    def _reply(self, key: str, user: str, text: str, channel: str | None, thread: str | None) -> None:
        details = {"text": text, "channel": channel, "thread": thread}
        with self.services.jobs.transaction() as session:
            self.services.outbox.put(session, Notice(key, REPLY, user, details))


def _earlier(asked: Asked, before: list[RequestStatus]) -> tuple[str, ...]:
    """The questions that this one may follow on from, oldest first. An edit does not follow its own first wording."""
    asks = [one.request.asked for one in before]
    if edited := next((one for one in asks if one.message == asked.message), None):
        return edited.earlier
    last = next((one for one in asks if one.question and one.purpose not in (Purpose.CORRECT, Purpose.PURGE)), None)
    return (*last.earlier, last.question)[-_LISTED:] if last else ()


def _respond(response_url: str, reply: str) -> bool:
    """Whether Slack took it. The address needs no channel membership, and lasts half an hour."""
    message = simple(reply).split()[0]
    try:
        hook = WebhookClient(response_url, timeout=10, retry_handlers=[])
        return hook.send(text=message.text, blocks=message.blocks, response_type="ephemeral").status_code == 200
    except (OSError, HTTPException):
        return False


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


def _reports(services: Services, asked: Asked) -> list[RequestStatus]:
    theirs = records.recent(services, 20 * _LISTED, requester=asked.requester.id)
    return [standing for standing in theirs if standing.request.asked.purpose in intake.REVIEWED]


def _desk(services: Services, asked: Asked, _rest: str) -> str:
    return desk_link(services, asked.requester, "/", asked.language)


# Each pattern is the whole message, so that "status of the buyback" is still a question.
_COMMANDS: list[tuple[str, Command]] = [
    (r"help|帮助", help_text.full_help),
    (r"status|状态", _status),
    (r"desk|login", _desk),
    (r"(cancel|取消)(\s+`?(?P<rest>[a-z0-9]+)(-v\d+)?`?)?", _cancel),
    (r"sources(\s+(?!of\b)(?P<rest>.+))?", library_commands.sources),
    (r"retire\s+(?P<rest>.+)", library_commands.retire),
    (r"retired", library_commands.retired),
    (r"reinstate\s+(?P<rest>.+)", library_commands.reinstate),
    *watch.COMMANDS,
]
