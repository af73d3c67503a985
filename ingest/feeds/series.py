"""Prices or macro readings from the URL of a CSV file."""

from collections.abc import Iterator
from datetime import timedelta
from email.message import Message
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from finance.errors import BadInput
from ingest.feeds.fetching import without_secrets
from ingest.feeds.polling import Item, Poll
from storage.files import fingerprint_of


def items(poll: Poll) -> Iterator[Item]:
    """At most hourly: each change to the file is a new source."""
    if not poll.is_time_for("download", timedelta(hours=1)) or (reply := poll.changed(poll.target)) is None:
        return
    if reply.content.lstrip().startswith((b"<", b"{")):
        raise BadInput("The address gives a web page or JSON, not CSV. Check it, and any key in it.")
    offered = Message()
    offered["content-disposition"] = reply.headers.get("content-disposition", "")
    stem = PurePosixPath(offered.get_filename() or unquote(urlsplit(poll.target).path)).stem or "series"
    yield Item(fingerprint_of(reply.content), f"{stem}.csv", reply.content, without_secrets(poll.target))
