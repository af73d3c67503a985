"""Changes to the library that are made at the desk: upload, correct, retire, reinstate, purge and publish."""

import shutil
import tempfile
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from finance.sources import Source
from review.rendering import shorten
from review.requests import Asked
from storage.removals import Removal
from workflows import curating, purging, sources
from workflows.access import Viewer
from workflows.add import Added, add
from workflows.add.progress import Listener
from workflows.purging import Purged
from workflows.running import index_later
from workflows.wording import say

_LONGEST_NAME = 255  # bytes


def upload(
    viewer: Viewer, name: str, content: BinaryIO, company: str = "", progress: Listener | None = None
) -> list[Added]:
    """Add a file to the firm's library. A zip archive or an email gives several results."""
    name, services = PureWindowsPath(name).name, viewer.services  # which drops folders of either kind
    if not _is_ordinary(name):
        shown = shorten("".join(filter(str.isprintable, name)), 80)
        return [Added(shown, error=say("odd_name", "en"))]
    with tempfile.TemporaryDirectory() as folder:
        with (Path(folder) / name).open("wb") as file:
            shutil.copyfileobj(content, file)
        added = add(
            services.library,
            [Path(folder) / name],
            company=company,
            owner=viewer.person.id,
            origin="desk",
            wait_for_vectors=False,
            progress=progress,
            settings=services.adding,
        )
    index_later(services)
    return added


def correct(viewer: Viewer, fingerprint: str, fields: Mapping[str, str]) -> Source:
    """Correct a source's company, kind, period or date. Empty fields stay as they are."""
    said = {name: value.strip() for name, value in fields.items() if value.strip()}
    source = curating.correct(viewer.services, _asked(viewer), viewer.source(fingerprint).fingerprint, said)
    index_later(viewer.services)
    return source


def retire(viewer: Viewer, fingerprint: str, reason: str = "") -> Source:
    return curating.retire(viewer.services, _asked(viewer), viewer.source(fingerprint).fingerprint, reason)


def reinstate(viewer: Viewer, fingerprint: str) -> Removal:
    return curating.reinstate(viewer.services, _asked(viewer), fingerprint)


def may_purge(viewer: Viewer, fingerprint: str) -> bool:
    owners = (upload.owner for upload in viewer.services.library.uploads.of(fingerprint, viewer.own_conversation))
    return viewer.reviews(None) or viewer.person.is_among(owners)


def purge(viewer: Viewer, fingerprint: str, reason: str, *, confirmed: bool) -> Purged:
    return purging.purge(viewer.services, _asked(viewer, reason), fingerprint, reason, confirmed=confirmed)


def publish(viewer: Viewer, fingerprint: str) -> Source:
    reference = viewer.source(fingerprint).fingerprint
    return sources.publish(viewer.services.library, reference, viewer.person.id, conversation=viewer.own_conversation)


def _is_ordinary(name: str) -> bool:
    """Whether a file name is usable.

    Full-width spaces, common in Chinese, are allowed though Python calls them unprintable.
    """
    plain = "".join(" " if unicodedata.category(character) == "Zs" else character for character in name)
    return bool(plain.strip(". ")) and plain.isprintable() and len(name.encode()) <= _LONGEST_NAME


def _asked(viewer: Viewer, words: str = "") -> Asked:
    return Asked(question=words, requester=viewer.person, channel=viewer.own_conversation, private=True)
