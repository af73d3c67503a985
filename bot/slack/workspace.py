"""Who is who in Slack, what kind of channel this is, and the files that people share."""

import time
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx
from slack_sdk import WebClient

from bot.settings import SlackSettings
from bot.slack.client import SlackRefusal, calling_slack, connect, for_reading
from finance.errors import BadInput, Unavailable
from review.people import Person, Standing
from review.requests import Attachment
from workflows.services import Channel

DIRECT = "@"
"""Before a user's id, it names the bot's direct conversation with them."""

_REDIRECTS = 4
_TRUSTED_SECONDS = 300
_LOOKED_UP_SINGLY = 20  # Slack answers 100 such look-ups a minute, and the listeners need theirs.


def conversation_of(channel: str, user: str) -> str:
    """The bot cannot speak in two people's direct messages, so it answers each in its own."""
    return DIRECT + user if channel.startswith("D") else channel


def attachment_of(file: dict[str, Any]) -> Attachment:
    url = None if file.get("is_external") else file.get("url_private_download") or file.get("url_private")
    return Attachment(id=file["id"], name=file.get("name") or file["id"], url=url, size=file.get("size", 0))


class SlackWorkspace:
    """Whoever acts is looked up afresh: someone made a guest a second ago must be refused now."""

    def __init__(self, settings: SlackSettings) -> None:
        self.client = connect(settings, patient=False)
        self._reader = for_reading(connect(settings, patient=True))
        self._trusted_until: dict[str, float] = {}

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
            return [user for page in pages for user in page["members"]]

    def strangers(self, channel: str) -> list[str]:
        """The guests and outsiders in a channel. It may wait out a rate limit, so it is not for listeners.

        Who is in the channel is asked each time, and a full member is taken to stay one for five minutes.
        """
        started = time.monotonic()
        unknown = {user for user in self.members(channel) if self._trusted_until.get(user, 0) <= started}
        with calling_slack():
            pages = self._reader.users_list(limit=200) if len(unknown) > _LOOKED_UP_SINGLY else ()
            profiles = {profile["id"]: profile for page in pages for profile in page["members"]}
            profiles |= {user: self._profile(user, self._reader) for user in unknown - profiles.keys()}
        strangers = {
            user for user, one in profiles.items() if self._standing(one) in (Standing.GUEST, Standing.OUTSIDER)
        }
        self._trusted_until |= dict.fromkeys(profiles.keys() - strangers, time.monotonic() + _TRUSTED_SECONDS)
        return sorted(strangers & unknown)

    def is_overheard(self, channel: str) -> bool:
        """Whether anyone but the firm's own people could read a post there."""
        if channel.startswith((DIRECT, "D")):
            return False
        return self.channel(channel).external or bool(self.strangers(channel))

    def download(self, attachment: Attachment, folder: Path, largest_mb: int) -> Path:
        if attachment.url is None:
            try:
                with calling_slack():
                    attachment = attachment_of(self.client.files_info(file=attachment.id)["file"])
            except SlackRefusal as refusal:
                raise BadInput(f"Slack would not hand over the file ({refusal.code}). Upload it again.") from refusal
        if attachment.url is None:
            raise BadInput("This is a link to a file kept elsewhere. Download it, and upload the file itself.")
        if attachment.size > largest_mb << 20:
            raise BadInput(f"The file is over the limit of {largest_mb} MB. Split it.")
        path = folder / (Path(attachment.name).name.lstrip(".")[-80:] or attachment.id)
        try:
            self._fetch(httpx.URL(attachment.url), path, attachment.size)
        except httpx.TransportError as error:
            raise Unavailable("Slack's file host could not be reached.") from error
        return path

    def _fetch(self, address: httpx.URL, path: Path, size: int) -> None:
        headers = {"Authorization": f"Bearer {self.client.token}"}
        for _ in range(_REDIRECTS):
            if not self._is_slack(address):
                break
            with httpx.stream("GET", address, headers=headers, timeout=60) as reply, path.open("wb") as file:
                if reply.next_request:
                    address = reply.next_request.url
                    continue
                if reply.status_code == 429 or reply.is_server_error:
                    raise Unavailable("Slack's file host cannot answer now.")
                for chunk in reply.iter_bytes():
                    if file.write(chunk) and file.tell() > size:
                        break
                # Without the right scope, Slack answers 200 with a sign-in page.
                if reply.is_success and file.tell() == size:
                    return
            break
        raise BadInput("Slack did not send the file itself. An operator should run `countersign doctor`.")

    def _is_slack(self, address: httpx.URL) -> bool:
        """The token goes only to the API's own host and its subdomains."""
        api = httpx.URL(self.client.base_url)
        same_site = address.host == api.host or address.host.endswith("." + api.host.removeprefix("www."))
        return same_site and (address.scheme, address.port) == (api.scheme, api.port)

    @staticmethod
    def _profile(user: str, client: WebClient) -> dict[str, Any]:
        try:
            with calling_slack():
                return dict(client.users_info(user=user).get("user", {}))
        except SlackRefusal as refusal:
            if refusal.code not in ("user_not_found", "user_not_visible"):
                raise
            return {}

    def _standing(self, profile: dict[str, Any]) -> Standing:
        teams = {profile.get("team_id"), *profile.get("enterprise_user", {}).get("teams", ())}
        if profile.get("is_stranger") or self.identity["team_id"] not in teams:
            return Standing.OUTSIDER
        if profile.get("deleted"):
            return Standing.DEACTIVATED
        if profile.get("is_bot") or profile.get("id") == "USLACKBOT":
            return Standing.BOT
        is_guest = profile.get("is_restricted") or profile.get("is_ultra_restricted")
        return Standing.GUEST if is_guest else Standing.MEMBER
