"""Post each message and file exactly once, whatever fails in between."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

import httpx
from slack_sdk import WebClient

from bot.slack.blocks import Block, Message, simple
from bot.slack.client import SlackRefusal, calling_slack, for_reading
from bot.slack.wording import say
from bot.slack.workspace import DIRECT
from finance.errors import Refused, Unavailable
from finance.language import Language, language_of
from storage.outbox import Outbox
from storage.tables.base import now
from storage.tables.outbox import PostRow

_EVENT_TYPE = "countersign_post"
_CLOCK_SKEW = timedelta(minutes=5)
_SCAN_TIME = timedelta(minutes=1)  # Slack shares a file only after scanning it.


@dataclass(frozen=True)
class Thread:
    """A channel, or one thread in it."""

    channel: str
    ts: str | None = None


@dataclass
class Poster:
    """Posts for one notice. Each has a key, and posting a key again does nothing."""

    client: WebClient
    outbox: Outbox
    bot_id: str
    unsure_since: datetime | None  # set where the database may have been restored to before a post was made
    has_outsiders: Callable[[str], bool]  # of a channel
    language: Language = "en"
    refused_files: list[SlackRefusal] = field(default_factory=list)

    def post(self, key: str, message: Message, where: Thread) -> Thread:
        """Post a message, with any overflow in its thread. Returns the thread that it is in or starts."""
        for number, part in enumerate(message.split()):
            post = self._post(f"{key}+{number}" if number else key, part, where)
            where = Thread(post.channel, where.ts or post.reference)
        return where

    def post_openly(self, key: str, message: Message, where: Thread) -> None:
        """Post even if guests are present. Use it only for text that holds none of the firm's material."""
        replace(self, has_outsiders=lambda _: False).post(key, message, where)

    def show(self, key: str, message: Message, where: Thread) -> Thread:
        """Post it, or bring the message that has this key up to date."""
        post = self.outbox.post(key)
        where = self.post(key, message.split()[0], where)
        if post is not None or self.unsure_since:
            self.update(key, message)
        return where

    def update(self, key: str, message: Message) -> None:
        self._update(key, message.split()[0])

    def illustrate(self, key: str, message: Message, images: list[Block]) -> None:
        """Show uploaded pictures inside a post. If Slack will not, they are still in its thread."""
        if images:
            with suppress(SlackRefusal):
                self._update(key, message.split()[0].illustrated(images))

    def _update(self, key: str, first: Message) -> None:
        post = self.outbox.post(key)
        if post is None or post.reference is None:
            return
        try:
            with calling_slack():
                self.client.chat_update(channel=post.channel, ts=post.reference, text=first.text, blocks=first.blocks)
        except SlackRefusal as refusal:
            if refusal.code not in ("message_not_found", "edit_window_closed"):
                raise

    def whisper(self, key: str, message: Message, where: Thread, user: str, images: Sequence[Block] = ()) -> None:
        """Show a message to one person: as an ephemeral message if the bot can post there, or else as a direct message.

        Slack keeps no record of ephemeral messages, so one that may have been sent is never sent there again. It goes
        in the thread of a direct message, for the reader to open if it did not arrive.
        """
        attempt, direct = self.outbox.post(key), Thread(DIRECT + user)
        if where.channel.startswith(DIRECT):
            self.post(key, message, where)
        elif not (attempt or self.unsure_since):
            self._whisper(key, message, where, user, images)
        elif not (attempt and attempt.reference):
            if not self.outbox.post(f"{key}:direct"):  # If it is, Slack refused the first, and there is no doubt.
                note = simple(say("unsure", language_of(message.text), channel=where.channel))
                self.post(f"{key}:unsure", note, direct)
            self.post(f"{key}:direct", message, self.thread_of(f"{key}:unsure") or direct)

    def _whisper(self, key: str, message: Message, where: Thread, user: str, images: Sequence[Block]) -> None:
        self.outbox.note(PostRow(key=key, channel=where.channel))
        try:
            for part in message.illustrated(list(images)).split():
                with calling_slack():
                    self.client.chat_postEphemeral(
                        channel=where.channel, user=user, thread_ts=where.ts, text=part.text, blocks=part.blocks
                    )
        except SlackRefusal:
            self.post(f"{key}:direct", message, Thread(DIRECT + user))
        else:
            self.outbox.note(PostRow(key=key, channel=where.channel, reference="ephemeral"))

    def upload(self, key: str, name: str, title: str, content: bytes, where: Thread) -> None:
        """Upload a file once.

        `name` must be unique in the thread. A refusal is recorded, so that later posts still go.
        """
        try:
            with calling_slack():
                self._upload(key, name, title, content, where)
        except SlackRefusal as refusal:
            self.refused_files.append(refusal)

    def thread_of(self, key: str) -> Thread | None:
        post = self.outbox.post(key)
        return Thread(post.channel, post.reference) if post and post.reference else None

    def _post(self, key: str, message: Message, where: Thread) -> PostRow:
        post = self.outbox.post(key)
        if post and post.reference:
            return post
        with calling_slack():
            since, channel = post.attempted_at if post else self.unsure_since, self._channel(where)
            post = post or PostRow(key=key, channel=channel, attempted_at=now())
            metadata = {"event_type": _EVENT_TYPE, "event_payload": {"key": key}}
            if since:
                sent_to = Thread(post.channel, where.ts)
                post.reference = self._search(sent_to, since, lambda seen: seen.get("metadata") == metadata)
            if post.reference is None:
                self._require_privacy(channel)
                post.channel = channel
                self.outbox.note(post)
                post.reference = self.client.chat_postMessage(
                    channel=post.channel,
                    thread_ts=where.ts,
                    text=message.text,
                    blocks=message.blocks,
                    metadata=metadata,
                    unfurl_links=False,
                    unfurl_media=False,
                )["ts"]
        self.outbox.note(post)
        return post

    def _upload(self, key: str, name: str, title: str, content: bytes, where: Thread) -> None:
        post = self.outbox.post(key)
        if post and post.reference:
            return
        if post and post.file_id:
            shared = self._is_shared(post.file_id)
            if shared is False and now() - post.attempted_at < _SCAN_TIME:
                raise Unavailable("Slack may still be scanning a file.")
            if shared:
                self.outbox.note(PostRow(key=key, channel=post.channel, reference=post.file_id))
                return
        where = Thread(self._channel(where), where.ts)
        if self.unsure_since and self._search(
            where, self.unsure_since, lambda seen: any(file.get("name") == name for file in seen.get("files", ()))
        ):
            return
        self._require_privacy(where.channel)
        slot = self.client.files_getUploadURLExternal(filename=name, length=len(content))
        try:
            httpx.post(slot["upload_url"], content=content, timeout=60).raise_for_status()
        except httpx.HTTPError as error:
            raise Unavailable("Slack's file host did not take the file.") from error
        post = PostRow(key=key, channel=where.channel, file_id=slot["file_id"], attempted_at=now())
        self.outbox.note(post)
        self.client.files_completeUploadExternal(
            files=[{"id": slot["file_id"], "title": title}], channel_id=where.channel, thread_ts=where.ts
        )
        post.reference = post.file_id
        self.outbox.note(post)
        self._await_share(slot["file_id"])

    def _require_privacy(self, channel: str) -> None:
        """Check before each post, since a guest can join, or the channel be shared, after the request."""
        if self.has_outsiders(channel):
            raise Refused(say("overheard", self.language))

    def _await_share(self, file_id: str) -> None:
        """Wait briefly for Slack to share the file, so that later messages follow it."""
        for pause in (0.2, 0.4, 0.8, 1.6):
            if self._is_shared(file_id) is not False:
                return
            time.sleep(pause)

    def _is_shared(self, file_id: str) -> bool | None:
        """None where Slack knows no such file."""
        try:
            with calling_slack():
                return bool(self.client.files_info(file=file_id)["file"].get("shares"))
        except SlackRefusal:
            return None

    def _search(self, where: Thread, since: datetime, is_it: Callable[[dict[str, Any]], bool]) -> str | None:
        """Find a post whose sending was never confirmed. Returns its timestamp, or None."""
        oldest = f"{(since - _CLOCK_SKEW).timestamp():.6f}"
        options: dict[str, Any] = {"oldest": oldest, "limit": 200, "include_all_metadata": True}
        reader = for_reading(self.client)
        if where.ts:
            pages = reader.conversations_replies(channel=where.channel, ts=where.ts, **options)
        else:
            pages = reader.conversations_history(channel=where.channel, **options)
        ours = (seen for page in pages for seen in page["messages"] if seen.get("bot_id") == self.bot_id)
        return next((seen["ts"] for seen in ours if is_it(seen)), None)

    def _channel(self, where: Thread) -> str:
        if not where.channel.startswith(DIRECT):
            return where.channel
        return str(self.client.conversations_open(users=where.channel.removeprefix(DIRECT))["channel"]["id"])
