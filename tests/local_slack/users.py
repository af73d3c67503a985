"""What people do in Slack, delivered to the app as Slack would deliver it."""

import html
import json
import time
from urllib.parse import urlencode

import httpx
from slack_sdk.signature import SignatureVerifier

from tests.local_slack.server import SIGNING_SECRET
from tests.local_slack.waiting import eventually
from tests.local_slack.workspace import BOT_USER, TEAM, buttons


class Users:
    """Over signed HTTP if given the app's address, and otherwise over the socket."""

    def __init__(self, slack, app_url=None):
        self.slack, self.app_url = slack, app_url
        self._last = None

    def command(self, text, channel, user="UANALYST"):
        """Returns the reply, which follows the acknowledgement."""
        trigger, ack = self.send_command(text, channel, user)
        return ack or eventually(lambda: self.slack.receipts.get(trigger))

    def send_command(self, text, channel, user="UANALYST"):
        """Returns its trigger, and the acknowledgement, which is empty unless it could not be stored."""
        payload = {"command": "/research", "text": html.escape(text, quote=False), "team_id": TEAM}
        payload |= {"user_id": user, "channel_id": channel, **self._interaction(user, channel)}
        payload["response_url"] = f"{self.slack.url}/commands/{payload['trigger_id']}"
        return payload["trigger_id"], self.deliver("slash_commands", payload)

    def mention(self, text, channel, user="UANALYST", **fields):
        return self.event("app_mention", f"<@{BOT_USER}> {html.escape(text, quote=False)}", channel, user, **fields)

    def direct(self, text, user="UANALYST", **fields):
        channel = self.slack.conversations_open(user)["channel"]["id"]
        return self.event("message", html.escape(text, quote=False), channel, user, channel_type="im", **fields)

    def event(self, kind, text, channel, user, files=(), **fields):
        """Returns the message's timestamp."""
        event = {"type": kind, "text": text, "user": user, "channel": channel, "ts": self.slack.new_ts(), **fields}
        self.slack.threads.add((channel, event.get("thread_ts")))
        if files:
            event["files"] = [self.slack.files_info(self.slack.add_file(*file))["file"] for file in files]
        payload = {"type": "event_callback", "team_id": TEAM, "event_id": self.slack.new_id("Ev"), "event": event}
        self.deliver("events_api", payload)
        return event["ts"]

    def click(self, message, action, user, **fields):
        pressed = {key: buttons(message)[action].get(key) for key in ("type", "action_id", "text", "value")}
        self._interact("block_actions", user, message["channel"], actions=[pressed], **fields)

    def shortcut(self, callback, text, channel, user="UANALYST"):
        self._interact("message_action", user, channel, callback_id=callback, message={"text": text, "ts": "1.0"})

    def fill_in(self, view, text, user=None):
        [field] = [block for block in view["blocks"] if block["type"] == "input"]
        state = {"values": {field["block_id"]: {field["element"]["action_id"]: {"value": text}}}}
        person = {"id": user or view["user"]}
        payload = {"type": "view_submission", "team": {"id": TEAM}, "user": person, "view": view | {"state": state}}
        return self.deliver("interactive", payload)

    def repeat_delivery(self):
        return self.deliver(*self._last)

    def deliver(self, kind, payload):
        self._last = kind, payload
        if self.app_url is None:
            return self.slack.push(kind, payload)
        reply = self.post(kind, payload).raise_for_status()
        return reply.json() if reply.content else {}

    def post(self, kind, payload, secret=SIGNING_SECRET, age=0):
        form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
        body = json.dumps(payload) if kind == "events_api" else urlencode(form)
        timestamp = str(int(time.time()) - age)
        headers = {
            "Content-Type": "application/json" if kind == "events_api" else "application/x-www-form-urlencoded",
            "X-Slack-Request-Timestamp": timestamp,
            "X-Slack-Signature": SignatureVerifier(secret).generate_signature(timestamp=timestamp, body=body),
        }
        return httpx.post(f"{self.app_url}/slack/events", content=body, headers=headers, timeout=30)

    def _interact(self, kind, user, channel, **fields):
        where = {"team": {"id": TEAM}, "user": {"id": user}, "channel": {"id": channel}}
        self.deliver("interactive", {"type": kind, **where, **self._interaction(user, channel), **fields})

    def _interaction(self, user, channel):
        trigger = self.slack.new_id("trigger")
        self.slack.triggers[trigger] = user, time.monotonic()
        return {"trigger_id": trigger, "response_url": f"{self.slack.url}/respond/{channel}/{user}"}
