"""Add files: store each, read it in a child process, then make it visible in one update."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from sqlalchemy.exc import OperationalError

from finance.errors import BadInput, CountersignError, Unavailable
from finance.sources import Source
from ingest.bundles import is_meant, too_large
from storage import contents
from storage.faults import StorageFault, explained
from storage.library import Library
from storage.shelf import Access
from storage.uploads import Corrections, Upload
from workflows.add.accepting import accept
from workflows.add.progress import Listener
from workflows.add.reading import embed_pending, read
from workflows.add.settings import AddSettings
from workflows.wording import say

_LIMITS = AddSettings()


@dataclass(frozen=True, slots=True)
class Added:
    """What became of one file: a source, or an error that names the file, the cause and the next step."""

    name: str
    source: Source | None = None
    error: str | None = None
    known: bool = False  # the library already had these bytes


class Interrupted(Unavailable):
    """The disk or the database failed part-way. `added` is what had been settled by then."""

    def __init__(self, message: str, added: list[Added]) -> None:
        super().__init__(message)
        self.added = added


@contextmanager
def reporting_interruption(library: Library, *accepted: Sequence[Upload | Added]) -> Iterator[None]:
    """Turn a storage fault into Interrupted, which lists the files that were already added or refused."""
    try:
        with explained(library.folder):
            yield
    except StorageFault as fault:
        settled = []
        for one in chain(*accepted):
            with suppress(BadInput, OperationalError):
                settled.append(
                    Added(one.name, library.source_of(one), known=bool(one.source_id))
                    if isinstance(one, Upload)
                    else one
                )
        raise Interrupted(str(fault), settled) from fault


def add(
    library: Library,
    paths: Iterable[Path | str],
    *,
    company: str | None = None,
    conversation: str | None = None,
    owner: str = "local",
    origin: str = "command line",
    wait_for_vectors: bool = True,
    progress: Listener | None = None,
    settings: AddSettings = _LIMITS,
) -> list[Added]:
    """One result for each file, and for each member of a zip archive or an email, in the order given.

    With a `conversation`, the files are private to it.
    """
    brought = Upload("", "", conversation, owner, origin, Corrections(company=(company or "").strip() or None))
    files = [file for path in paths for file in _files(Path(path).expanduser())]
    accepted: list[Upload | Added] = []
    with reporting_interruption(library, accepted):
        faults = []
        for file in files:
            try:
                with explained(library.folder):
                    accepted += _accept(library, file, brought, settings)
            except StorageFault as fault:  # There may still be room for the smaller ones.
                faults.append(fault)
        uploads = [upload for upload in accepted if isinstance(upload, Upload)]
        results = iter(_read(library, uploads, settings, progress))
        if faults:
            raise faults[0]
    if brought.corrections.company:
        results = iter([_noting_company(library, brought, *pair) for pair in zip(uploads, results, strict=True)])
    added = [next(results) if isinstance(upload, Upload) else upload for upload in accepted]
    if wait_for_vectors and uploads:
        embed_pending(library, progress)
    return added


def resume(library: Library, progress: Listener | None = None, settings: AddSettings = _LIMITS) -> list[Added]:
    """Read the files that a process had accepted when it was killed."""
    contents.sweep(library.database)
    return _read(library, library.uploads.unread(), settings, progress)


def read_again(library: Library, upload: Upload, settings: AddSettings = _LIMITS) -> Added:
    """Read an upload again. The earlier reading stays in use until the new one succeeds."""
    return _read(library, [library.uploads.accept(upload, again=True)], settings, None)[0]


def _files(path: Path) -> list[Path]:
    """The files under a path. An empty or unreadable folder is returned itself, so that it gets an error."""
    closed: list[OSError] = []
    found = []
    for folder, folders, names in os.walk(path, onerror=closed.append):
        folders[:] = filter(is_meant, folders)
        found += [Path(folder, name) for name in names if is_meant(name)]
    return sorted(found + [Path(error.filename) for error in closed]) or [path]


def _accept(library: Library, path: Path, brought: Upload, settings: AddSettings) -> list[Upload | Added]:
    name = os.fsencode(path.name or path).decode(errors="replace")
    try:
        content = _content(path, settings.largest_file_mb)
    except BadInput as error:
        return [_failed(name, error)]
    accepted = accept(library, replace(brought, name=name), content, settings)
    return [one if isinstance(one, Upload) else _failed(*one) for one in accepted]


def _content(path: Path, largest_mb: int) -> bytes:
    try:
        size = path.stat().st_size
        if path.is_dir():
            os.listdir(path)  # A folder that cannot be opened is not an empty one.
            raise BadInput("This folder has no files. Name a file, or a folder that holds some.")
        if not path.is_file():
            raise BadInput("This is not an ordinary file. Save its content to one, and add that.")
        if size > largest_mb << 20:
            raise too_large(size, largest_mb)
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{error.strerror}. Check the path and its permissions.") from error


def _read(library: Library, uploads: Sequence[Upload], settings: AddSettings, progress: Listener | None) -> list[Added]:
    outcomes = read(library, uploads, settings, progress)
    return [_outcome(library, upload, outcomes.get(upload), known=upload not in outcomes) for upload in uploads]


def _outcome(library: Library, upload: Upload, error: CountersignError | None, *, known: bool) -> Added:
    try:
        return _failed(upload.name, error) if error else Added(upload.name, library.source_of(upload), known=known)
    except BadInput as retired:
        return _failed(upload.name, retired)


def _noting_company(library: Library, brought: Upload, upload: Upload, added: Added) -> Added:
    """Say so where a known file stays under another company than the one that was given."""
    given, source = brought.corrections.company or "", added.source
    if not source or upload.corrections.company == given:
        return added
    stored, mentions = source.identity.company, library.shelf(Access(upload.conversation)).companies.find(given)
    if stored and any(one.id == stored.id for mention in mentions for one in mention.candidates):
        return added
    stays = "stays_theirs" if stored else "stays_nobodys"
    error = say(stays, "en", name=added.name, company=stored and stored.name, given=given)
    return Added(added.name, error=error)


def _failed(name: str, error: CountersignError) -> Added:
    return Added(name, error=str(error) if name in str(error) else say("named", "en", name=name, cause=str(error)))
