"""Each file is kept and noted, then read in a child process, then shown in one update."""

import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue

from finance.errors import BadInput, CountersignError
from finance.sources import Source
from storage import contents
from storage.library import Library
from storage.shelf import Access
from storage.uploads import Corrections, Upload
from workflows.add.parser import Parser
from workflows.add.progress import Listener, Progress, Stage
from workflows.add.settings import AddSettings
from workflows.add.vectors import embed_pending

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx"}
_LIMITS = AddSettings()


@dataclass(frozen=True, slots=True)
class Added:
    """What became of one file: a source, or an error that names the file, the cause and the next step."""

    name: str
    source: Source | None = None
    error: str | None = None
    known: bool = False  # the library already had these bytes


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
    """One result for each file, in the order given. With a `conversation`, the files are private to it."""
    brought = Upload("", "", conversation, owner, origin, Corrections(company=(company or "").strip() or None))
    accepted = [_accept(library, file, brought, settings) for path in paths for file in _files(Path(path).expanduser())]
    uploads = [upload for upload in accepted if isinstance(upload, Upload)]
    results = iter(_read(library, uploads, settings, progress))
    added = [next(results) if isinstance(upload, Upload) else upload for upload in accepted]
    if wait_for_vectors and uploads:
        embed_pending(library, progress)
    return added


def resume(library: Library, progress: Listener | None = None, settings: AddSettings = _LIMITS) -> list[Added]:
    """Read the files that a process had accepted when it was killed."""
    contents.sweep(library.database)
    return _read(library, library.uploads.unread(), settings, progress)


def read_again(library: Library, upload: Upload, settings: AddSettings = _LIMITS) -> Added:
    """The earlier reading serves until the new one is ready, and for good if the new one fails."""
    return _read(library, [library.uploads.accept(upload, again=True)], settings, None)[0]


def _files(path: Path) -> list[Path]:
    """A folder with no files stands for itself, so that it gets an error."""
    closed: list[OSError] = []
    found = []
    for folder, folders, names in os.walk(path, onerror=closed.append):
        folders[:] = filter(_is_meant, folders)
        found += [Path(folder, name) for name in names if _is_meant(name)]
    return sorted(found + [Path(error.filename) for error in closed]) or [path]


def _is_meant(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _CLUTTER


def _accept(library: Library, path: Path, brought: Upload, settings: AddSettings) -> Upload | Added:
    name = os.fsencode(path.name or path).decode(errors="replace")
    try:
        content = _content(path, settings.largest_file_mb)
    except BadInput as error:
        return _failed(name, error)
    return library.uploads.accept(replace(brought, fingerprint=library.files.put(content), name=name))


def _content(path: Path, largest_mb: int) -> bytes:
    try:
        size = path.stat().st_size
        if path.is_dir():
            os.listdir(path)  # A folder that cannot be opened is not an empty one.
            raise BadInput("This folder has no files. Name a file, or a folder that holds some.")
        if not path.is_file():
            raise BadInput("This is not an ordinary file. Save its content to one, and add that.")
        if size > largest_mb << 20:
            raise BadInput(
                f"It is {size / (1 << 20):,.0f} MB and the limit is {largest_mb} MB. "
                "Split it, or raise COUNTERSIGN_LARGEST_FILE_MB."
            )
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{error.strerror}. Check the path and its permissions.") from error


def _read(library: Library, uploads: Sequence[Upload], settings: AddSettings, progress: Listener | None) -> list[Added]:
    tell = progress or (lambda _: None)
    unread: dict[tuple[object, ...], Upload] = {}
    for upload in uploads:
        if not upload.source_id:
            unread.setdefault(_work(upload), upload)
    errors = {}
    for done, (upload, error) in enumerate(_in_parallel(library, list(unread.values()), settings, tell), 1):
        errors[_work(upload)] = error
        tell(Progress(Stage.FILES, upload.name, done, len(unread)))
    return [
        _outcome(library, upload, errors.get(_work(upload)), known=unread.get(_work(upload)) is not upload)
        for upload in uploads
    ]


def _work(upload: Upload) -> tuple[object, ...]:
    """Copies of one file under several names are read once."""
    return upload.fingerprint, upload.conversation, upload.corrections


def _in_parallel(
    library: Library, uploads: list[Upload], settings: AddSettings, tell: Listener
) -> Iterator[tuple[Upload, CountersignError | None]]:
    parsers = [Parser(settings) for _ in range(settings.parsers)]
    idle: SimpleQueue[Parser] = SimpleQueue()
    for parser in parsers:
        idle.put(parser)

    def read(upload: Upload) -> tuple[Upload, CountersignError | None]:
        task, parser = _task(library, upload), idle.get()
        try:
            library.finish(
                upload, parser.parse(task, lambda *pages: tell(Progress(Stage.READING, upload.name, *pages)))
            )
        except CountersignError as error:
            library.uploads.abandon(upload)
            return upload, error
        finally:
            idle.put(parser)
        return upload, None

    pool = ThreadPoolExecutor(settings.parsers, "parser")
    try:
        for finished in as_completed([pool.submit(read, upload) for upload in uploads]):
            yield finished.result()
    finally:
        for parser in parsers:
            parser.close()
        pool.shutdown(cancel_futures=True)


def _task(library: Library, upload: Upload) -> dict[str, object]:
    corrections = upload.corrections.given
    name = corrections.pop("company", None)
    if isinstance(name, str):
        mentions = library.shelf(Access(upload.conversation)).companies.find(name)
        stored = [company for found in mentions if found.end - found.start == len(name) for company in found.candidates]
        if len(stored) == 1:  # Its fiscal calendar gives the file's periods their dates.
            name, corrections["company"] = None, stored[0]
    return {
        "path": library.files.path(upload.fingerprint),
        "name": upload.name,
        "vocabulary": library.vocabulary,
        "company": name,
        "corrections": corrections,
    }


def _outcome(library: Library, upload: Upload, error: CountersignError | None, *, known: bool) -> Added:
    try:
        if error:
            library.uploads.abandon(upload)
            raise error
        return Added(upload.name, library.source_of(upload), known=known)
    except CountersignError as failure:
        return _failed(upload.name, failure)


def _failed(name: str, error: CountersignError) -> Added:
    return Added(name, error=str(error) if name in str(error) else f"{name}: {error}")
