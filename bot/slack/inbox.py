"""Slash commands, mentions and direct messages are stored as jobs, and acknowledged before any call to Slack."""

import json
import logging
import re
from dataclasses import dataclass
from typing import Any

from slack_bolt import Ack, App

from bot.slack.wording import say
from finance.language import language_of
from storage.jobs import PASSING, Queue
from workflows.services import Services

COMMAND, MESSAGE, COMMENT = "slack_command", "slack_message", "slack_comment"

_COMMAND_FIELDS = ("text", "user_id", "channel_id", "trigger_id", "response_url")
_TYPED = (None, "file_share", "thread_broadcast")


@dataclass(frozen=True)
class Inbox:
    services: Services

    def listen(self, app: App) -> None:
        app.command(re.compile(r"/.+"))(self.on_command)  # A team may rename it in the manifest.
        app.event("app_mention")(self.on_mention)
        app.event("message")(self.on_message)

    def on_command(self, ack: Ack, command: dict[str, Any]) -> None:
        try:
            self._store(COMMAND, command["user_id"], {name: command.get(name, "") for name in _COMMAND_FIELDS})
        except PASSING:  # Slack does not deliver a command again, so its sender must.
            logging.getLogger(__name__).exception("A command could not be stored")
            ack(text=say("not_stored", language_of(command.get("text", ""))), response_type="ephemeral")
        else:
            ack()

    def on_mention(self, event: dict[str, Any]) -> None:
        if event.get("user") and not event.get("bot_id"):
            self._store(MESSAGE, event["user"], event)

    def on_message(self, event: dict[str, Any]) -> None:
        if event.get("channel_type") != "im":
            return
        if event.get("subtype") == "message_changed":  # It also fires for unfurls and new replies.
            edited = event.get("message", {})
            if not edited.get("edited") or edited.get("text") == event.get("previous_message", {}).get("text"):
                return
            event = {**edited, "channel": event["channel"], "channel_type": "im"}
        if event.get("subtype") in _TYPED:
            self.on_mention(event)

    def _store(self, job: str, user: str, payload: dict[str, Any]) -> None:
        """One lane for each person keeps what they say in order."""
        with self.services.jobs.transaction() as session:
            self.services.jobs.enqueue(session, Queue.INBOX, job, json.dumps(payload), lane=f"from:{user}")
