"""Block Kit, within Slack's limits, such that no text from a person or a document can ping or format."""

import html
import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from review.rendering import shorten

Block = dict[str, Any]

_SECTION = 2900
_MESSAGE_BLOCKS, _MESSAGE_CHARACTERS = 45, 7500  # Slack's total size is undocumented; 11,000 has failed.
_OPENING_MARK = re.compile(r"(?<![^\W_])[*_~`](?=\S)")
_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


@dataclass(frozen=True)
class Message:
    text: str  # for notifications and screen readers; already escaped
    blocks: list[Block]

    def split(self) -> list["Message"]:
        """As many messages as Slack needs."""
        pages: list[list[Block]] = [[]]
        for block in self.blocks:
            size = len(json.dumps([*pages[-1], block], ensure_ascii=False))
            if pages[-1] and (len(pages[-1]) == _MESSAGE_BLOCKS or size > _MESSAGE_CHARACTERS):
                pages.append([])
            pages[-1].append(block)
        return [Message(_cut(self.text, 1000) if page is pages[0] else "…", page) for page in pages]


def escape(text: str) -> str:
    # A soft hyphen is invisible, and stops the mark after it from opening bold, italics or code.
    return _OPENING_MARK.sub("\u00ad\\g<0>", html.escape(text, quote=False))


def decode(text: str) -> str:
    """What the person typed, without Slack's tokens for mentions and links."""
    words = _TOKEN.sub(lambda token: "" if token[1].startswith(("@", "!")) else token[2] or token[1], text)
    return words.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def simple(markup: str, *more: Block) -> Message:
    return Message(markup, [*sections([markup]), *more])


def sections(lines: Iterable[str]) -> Iterator[Block]:
    """Lines of escaped text, in as few sections as hold them."""
    text = ""
    for line in lines:
        for piece in textwrap.wrap(line, _SECTION, replace_whitespace=False) if len(line) > _SECTION else [line]:
            if len(text) + len(piece) > _SECTION and text.strip():
                yield {"type": "section", "text": _mrkdwn(text.strip())}
                text = ""
            text += piece + "\n"
    if text.strip():
        yield {"type": "section", "text": _mrkdwn(text.strip())}


def context(markup: str) -> Block:
    return {"type": "context", "elements": [_mrkdwn(_cut(markup, 2000))]}


def button(label: str, action: str, value: str, style: str | None = None) -> Block:
    styled = {"style": style} if style else {}
    return {"type": "button", "text": plain(label, 75), "action_id": action, "value": value, **styled}


def actions(*buttons: Block) -> Block:
    return {"type": "actions", "elements": list(buttons[:25])}


def plain(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": shorten(text, limit), "emoji": False}


def _mrkdwn(markup: str) -> Block:
    # Unless it is verbatim, Slack turns a bare @here into a ping.
    return {"type": "mrkdwn", "text": markup, "verbatim": True}


def _cut(markup: str, limit: int) -> str:
    return markup if len(markup) <= limit else re.sub(r"(&\w*|<[^>]*)$", "", markup[: limit - 1]) + "…"
