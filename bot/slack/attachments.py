"""The files that people share with the bot."""

from pathlib import Path
from typing import Any

import httpx
from slack_sdk import WebClient

from bot.slack.client import SlackRefusal, calling_slack
from bot.slack.wording import say
from finance.errors import BadInput, Unavailable
from review.requests import Attachment

_REDIRECTS = 4


def attachment_of(file: dict[str, Any]) -> Attachment:
    url = None if file.get("is_external") else file.get("url_private_download") or file.get("url_private")
    return Attachment(id=file["id"], name=file.get("name") or file["id"], url=url, size=file.get("size", 0))


def download(client: WebClient, attachment: Attachment, folder: Path, largest_mb: int) -> Path:
    if attachment.url is None:
        try:
            with calling_slack():
                attachment = attachment_of(client.files_info(file=attachment.id)["file"])
        except SlackRefusal as refusal:
            raise BadInput(say("file_withheld", "en", code=refusal.code)) from refusal
    if attachment.url is None:
        raise BadInput(say("file_elsewhere", "en"))
    if attachment.size > largest_mb << 20:
        raise BadInput(say("file_too_large", "en", limit=largest_mb))
    path = folder / (Path(attachment.name).name.lstrip(".")[-80:] or attachment.id)
    try:
        _fetch(client, httpx.URL(attachment.url), path, attachment.size)
    except httpx.TransportError as error:
        raise Unavailable("Slack's file host could not be reached.") from error
    return path


def _fetch(client: WebClient, address: httpx.URL, path: Path, size: int) -> None:
    headers = {"Authorization": f"Bearer {client.token}"}
    for _ in range(_REDIRECTS):
        if not _is_slack(client, address):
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
    raise BadInput(say("file_not_sent", "en"))


def _is_slack(client: WebClient, address: httpx.URL) -> bool:
    """The token goes only to the API's own host and its subdomains."""
    api = httpx.URL(client.base_url)
    same_site = address.host == api.host or address.host.endswith("." + api.host.removeprefix("www."))
    return same_site and (address.scheme, address.port) == (api.scheme, api.port)
