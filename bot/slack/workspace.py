"""Who is who in Slack, and who can read a channel."""

from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from slack_sdk import WebClient

from bot.settings import SlackSettings
from bot.slack import attachments
from bot.slack.client import SlackRefusal, calling_slack, connect, for_reading
from bot.slack.user_changes import NEVER, UserChanges
from review.people import Person, Standing
from review.requests import Attachment
from storage.tables.base import now
from workflows.services import Channel

DIRECT = "@"
"""Before a user's id, it names the bot's direct conversation with them."""

_BURST = timedelta(seconds=10)
_SMALL_CHANNEL = 20  # Slack answers 100 look-ups of a person a minute, and the listeners need theirs.
_REMEMBERED = timedelta(hours=1)


def conversation_of(channel: str, user: str) -> str:
    """Map any direct message to the user's own with the bot, which cannot post in other people's."""
    return DIRECT + user if channel.startswith("D") else channel


class SlackWorkspace:
    """People and channels. A person is looked up each time that they act, so a new guest is refused at once."""

    def __init__(self, settings: SlackSettings, changes: UserChanges | None = None) -> None:
        self.changes = changes
        self.client = connect(settings, patient=False)
        self._reader = for_reading(connect(settings, patient=True))
        self._seen_as_member: dict[str, datetime] = {}

    @cached_property
    def identity(self) -> dict[str, Any]:
        with calling_slack():
            reply = self.client.auth_test()
        return {key: reply.get(key) for key in ("team", "team_id", "enterprise_id", "user_id", "bot_id")}

    def person(self, user: str, team: str | None = None) -> Person:
        """`team` is theirs according to the payload. In an enterprise it may name the whole organisation."""
        profile = self._profile(user, self.client)
        if team and not self.identity["enterprise_id"] and team != self.identity["team_id"]:
            profile = {**profile, "is_stranger": True}
        name = profile.get("real_name") or profile.get("name") or user
        return Person(id=user, name=name, in_slack=True, standing=self._standing(profile), via="slack")

    def group(self, group: str) -> list[str]:
        with calling_slack():
            return list(self.client.usergroups_users_list(usergroup=group).get("users", []))

    def channel(self, channel: str) -> Channel:
        if channel.startswith(DIRECT):
            return Channel(joined=True, private=True, external=False)
        try:
            with calling_slack():
                info: dict[str, Any] = self.client.conversations_info(channel=channel).get("channel", {})
        except SlackRefusal as refusal:
            if refusal.code not in ("channel_not_found", "missing_scope"):  # the latter: a group message
                raise
            return Channel(joined=False, private=True, external=False)
        return Channel(
            joined=bool(info.get("is_member", True)) and not info.get("is_archived"),
            private=any(info.get(flag) for flag in ("is_private", "is_mpim", "is_im")),
            external=any(info.get(flag) for flag in ("is_ext_shared", "is_pending_ext_shared")),
        )

    def members(self, channel: str) -> list[str]:
        with calling_slack():
            pages = self._reader.conversations_members(channel=channel, limit=200)
            return [user for page in pages for user in page.get("members", ())]

    def strangers(self, channel: str, since: datetime | None = None) -> list[str]:
        """The guests and outsiders in a channel. It may wait out a rate limit, so it is not for listeners.

        A small channel's members are looked up afresh: only a burst of posts shares look-ups, and only those made
        `since` a post was due. A large channel's full members are remembered until Slack says that one has changed,
        and only while some process is there to hear it.
        """
        started, members = now(), self.members(channel)
        heard_since, changed = self.changes.heard() if self.changes else (None, {})
        fresh = max(since or started, started - _BURST)
        if heard_since and len(members) > _SMALL_CHANNEL:
            fresh = max(heard_since, started - _REMEMBERED)
        unknown = [
            user for user in members if self._seen_as_member.get(user, NEVER) <= max(fresh, changed.get(user, NEVER))
        ]
        strangers = []
        for user in unknown:
            if self._standing(self._profile(user, self._reader)) in (Standing.GUEST, Standing.OUTSIDER):
                self._seen_as_member.pop(user, None)
                strangers.append(user)
            else:
                self._seen_as_member[user] = started
        return sorted(strangers)

    def forget(self, user: str) -> None:
        """Drop what is cached about a user, in every process."""
        self._seen_as_member.pop(user, None)
        if self.changes:
            self.changes.note(user)

    def has_outsiders(self, channel: str, since: datetime | None = None) -> bool:
        """Whether anyone but the firm's own people could read a post there."""
        if channel.startswith((DIRECT, "D")):
            return False
        return self.channel(channel).external or bool(self.strangers(channel, since))

    def download(self, attachment: Attachment, folder: Path, largest_mb: int) -> Path:
        return attachments.download(self.client, attachment, folder, largest_mb)

    @staticmethod
    def _profile(user: str, client: WebClient) -> dict[str, Any]:
        try:
            with calling_slack():
                return dict(client.users_info(user=user).get("user", {}))
        except SlackRefusal as refusal:
            if refusal.code not in ("user_not_found", "user_not_visible"):
                raise
            return {"deleted": refusal.code == "user_not_found"}

    def _standing(self, profile: dict[str, Any]) -> Standing:
        teams = {profile.get("team_id"), *profile.get("enterprise_user", {}).get("teams", ())}
        if profile.get("deleted"):
            return Standing.DEACTIVATED
        enterprise = self.identity["enterprise_id"]
        is_sibling = enterprise and profile.get("enterprise_user", {}).get("enterprise_id") == enterprise
        if profile.get("is_stranger") or not (is_sibling or self.identity["team_id"] in teams):
            return Standing.OUTSIDER
        if profile.get("is_bot") or profile.get("id") == "USLACKBOT":
            return Standing.BOT
        is_guest = profile.get("is_restricted") or profile.get("is_ultra_restricted")
        return Standing.GUEST if is_guest else Standing.MEMBER
