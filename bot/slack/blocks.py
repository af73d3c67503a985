"""Block Kit, within Slack's limits, such that no text from a person or a document can ping or format."""

import html
import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.slack.wording import say
from finance.language import Language
from review.rendering import shorten

Block = dict[str, Any]

_SECTION = 2900
_MESSAGE_BLOCKS, _MESSAGE_CHARACTERS = 45, 7500  # Slack's total size is undocumented; 11,000 has failed.
_TABLE_ROWS, _TABLE_COLUMNS, _TABLE_CHARACTERS, _ROW = 100, 20, 6500, 2400
_FIGURE = 40  # characters; a column with a longer cell is wrapped
_MOST_IMAGES = 4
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
            is_table = block["type"] == "table"
            second_table = is_table and any(other["type"] == "table" for other in pages[-1])
            if pages[-1] and (len(pages[-1]) == _MESSAGE_BLOCKS or size > _MESSAGE_CHARACTERS or second_table):
                has_title = is_table and len(pages[-1]) > 1 and pages[-1][-1]["type"] == "context"
                pages.append([pages[-1].pop()] if has_title else [])
            pages[-1].append(block)
        return [Message(_cut(self.text, 1000) if page is pages[0] else "…", page) for page in pages]

    def illustrated(self, images: list[Block]) -> "Message":
        """With pictures after its opening words."""
        at = next((at + 1 for at, block in enumerate(self.blocks) if block["type"] == "section"), 0)
        return Message(self.text, [*self.blocks[:at], *images[:_MOST_IMAGES], *self.blocks[at:]])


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


def tables(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    """As many table blocks as hold it, each with the header and the rows' labels. Raw text cannot ping or format."""
    width = max(map(len, [header, *rows]))
    for start in range(1, max(width, 2), _TABLE_COLUMNS - 1):
        columns = [0, *range(start, min(start + _TABLE_COLUMNS - 1, width))]
        top, *body = (
            [_cell(row[at] if at < len(row) else "", len(columns)) for at in columns] for row in [header, *rows]
        )
        parts = [[top]]
        for row in body:
            size = len(json.dumps([*parts[-1], row], ensure_ascii=False))
            if len(parts[-1]) == _TABLE_ROWS or (size > _TABLE_CHARACTERS and len(parts[-1]) > 1):
                parts.append([top])
            parts[-1].append(row)
        prose = {0, *(at for row in rows for at, text in enumerate(row) if len(text) > _FIGURE)}
        settings = [{"is_wrapped": True} if at in prose else {"align": "right"} for at in columns]
        yield from ({"type": "table", "rows": part, "column_settings": settings} for part in parts)


def image(file_id: str, title: str) -> Block:
    return {"type": "image", "slack_file": {"id": file_id}, "alt_text": shorten(title, 200) or "…"}


def button(label: str, action: str, value: str, style: str | None = None) -> Block:
    styled = {"style": style} if style else {}
    return {"type": "button", "text": plain(label, 75), "action_id": action, "value": value, **styled}


def actions(*buttons: Block) -> Block:
    return {"type": "actions", "elements": list(buttons[:25])}


def form(callback: str, metadata: str, title: str, field: Block, language: Language) -> Block:
    return {
        "type": "modal",
        "callback_id": callback,
        "private_metadata": metadata,
        "title": plain(title, 24),
        "submit": plain(say("form_send", language), 24),
        "close": plain(say("form_close", language), 24),
        "blocks": [field],
    }


def text_field(name: str, label: str, hint: str, **options: object) -> Block:
    element = {"type": "plain_text_input", "action_id": name, **options}
    return {
        "type": "input",
        "block_id": name,
        "label": plain(label, 2000),
        "hint": plain(hint, 2000),
        "element": element,
    }


def plain(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": shorten(text, limit), "emoji": False}


def _cell(text: str, columns: int) -> Block:
    return {"type": "raw_text", "text": shorten(text, _ROW // columns) or " "}  # Slack refuses an empty one.


def _mrkdwn(markup: str) -> Block:
    # Unless it is verbatim, Slack turns a bare @here into a ping.
    return {"type": "mrkdwn", "text": markup, "verbatim": True}


def _cut(markup: str, limit: int) -> str:
    return markup if len(markup) <= limit else re.sub(r"(&\w*|<[^>]*)$", "", markup[: limit - 1]) + "…"
