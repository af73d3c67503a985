"""Reads accepted files, several at once, and shows each as soon as it is done."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from queue import SimpleQueue

from finance.companies import Company
from finance.errors import CountersignError
from storage.library import Library
from storage.shelf import Access
from storage.uploads import OURSELVES, Upload
from workflows.add.parser import Parser
from workflows.add.progress import Listener, Progress, Stage
from workflows.add.settings import AddSettings

Task = dict[str, object]


def read(
    library: Library, uploads: Sequence[Upload], settings: AddSettings, progress: Listener | None
) -> dict[Upload, CountersignError | None]:
    """What became of each upload that had to be read. Copies of one file under several names are read once."""
    outcomes = _read(library, uploads, {}, settings, progress)
    # A release or a transcript often does not say when the year ends, and the filing that does may come later.
    misdated = library.uploads.misdated()
    again = {
        library.uploads.accept(replace(upload, actor=OURSELVES), again=True): company
        for upload, company in misdated.items()
    }
    _read(library, list(again), again, settings, None)
    return outcomes


def _read(
    library: Library,
    uploads: Sequence[Upload],
    companies: Mapping[Upload, Company],
    settings: AddSettings,
    progress: Listener | None,
) -> dict[Upload, CountersignError | None]:
    tell = progress or (lambda _: None)
    copies: dict[tuple[object, ...], list[Upload]] = {}
    for upload in uploads:
        if not upload.source_id:
            copies.setdefault((upload.fingerprint, upload.conversation, upload.corrections), []).append(upload)
    others = {first: rest for first, *rest in copies.values()}
    tasks = {upload: _task(library, upload, companies.get(upload)) for upload in others}
    outcomes: dict[Upload, CountersignError | None] = {}
    for done, (upload, error) in enumerate(_in_parallel(library, tasks, settings, tell), 1):
        outcomes[upload] = error
        for failed in (upload, *others[upload]) if error else ():
            library.uploads.abandon(failed)
            outcomes[failed] = error
        tell(Progress(Stage.FILES, upload.name, done, len(tasks)))
    return outcomes


def _task(library: Library, upload: Upload, company: Company | None) -> Task:
    corrections = upload.corrections.given
    corrections.pop("company", None)
    return {
        "path": library.files.path(upload.fingerprint),
        "name": upload.name,
        "vocabulary": library.vocabulary,
        "company": _legal_name(library, upload),
        "corrections": corrections | ({"company": company} if company else {}),
    }


def _legal_name(library: Library, upload: Upload) -> str | None:
    """People give a ticker or a short name, which must not become a second company."""
    name = upload.corrections.company
    if not name:
        return None
    mentions = library.shelf(Access(upload.conversation)).companies.find(name)
    stored = [company for found in mentions if found.end - found.start == len(name) for company in found.candidates]
    return stored[0].name if len(stored) == 1 else name


def _in_parallel(
    library: Library, tasks: Mapping[Upload, Task], settings: AddSettings, tell: Listener
) -> Iterator[tuple[Upload, CountersignError | None]]:
    parsers = [Parser(settings) for _ in range(settings.parsers)]
    idle: SimpleQueue[Parser] = SimpleQueue()
    for parser in parsers:
        idle.put(parser)

    def parse(upload: Upload) -> tuple[Upload, CountersignError | None]:
        parser = idle.get()
        try:
            packed = parser.parse(tasks[upload], lambda *pages: tell(Progress(Stage.READING, upload.name, *pages)))
            library.finish(upload, packed)
        except CountersignError as error:
            return upload, error
        finally:
            idle.put(parser)
        return upload, None

    pool = ThreadPoolExecutor(settings.parsers, "parser")
    try:
        for finished in as_completed([pool.submit(parse, upload) for upload in tasks]):
            yield finished.result()
    finally:
        for parser in parsers:
            parser.close()
        pool.shutdown(cancel_futures=True)
