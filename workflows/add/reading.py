"""Parse accepted files in child processes, several at once; reread stored ones; and embed their passages."""

import os
from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import replace
from queue import SimpleQueue

from finance.companies import Company
from finance.errors import BadInput, CountersignError
from ingest.isolated import Child, Died
from storage.library import Library
from storage.packing import Packed
from storage.rereading import Reading
from storage.shelf import Access
from storage.uploads import Upload
from workflows.add.progress import Listener, Progress, Stage
from workflows.add.settings import AddSettings
from workflows.wording import say

Task = dict[str, object]


class Parser:
    def __init__(self, settings: AddSettings) -> None:
        self._memory, self._stall = settings.parser_memory_mb, settings.parser_stall_seconds
        self._child = Child(["ingest.parsing:parse"], self._memory, self._stall)
        self.close = self._child.close  # A file that it was reading is left to be resumed.

    def give_way(self) -> None:
        """Lower the child's priority, so that questions and new files go first."""
        os.setpriority(os.PRIO_PROCESS, self._child.start()[0].pid, 19)

    def parse(self, task: dict[str, object], progress: Callable[[int, int], None] = lambda *_: None) -> Packed:
        """`task` holds the arguments of `ingest.extract.extract`."""
        try:
            packed: Packed = self._child.call("parse", self._memory, progress=progress, **task)
        except Died as death:
            raise self._cause_of(death) from None
        return packed

    def _cause_of(self, death: Died) -> BadInput:
        if death.stalled:
            return BadInput(say("parser_stalled", "en", seconds=self._stall))
        return BadInput(say("parser_crashed", "en", status=death.status, megabytes=self._memory))


def read(
    library: Library, uploads: Sequence[Upload], settings: AddSettings, progress: Listener | None
) -> dict[Upload, CountersignError | None]:
    """Returns the error, or None, for each upload that had to be read. Copies of one file are read once."""
    tell, together = progress or (lambda _: None), {upload.fingerprint for upload in uploads}
    copies: dict[tuple[object, ...], list[Upload]] = {}
    for upload in uploads:
        if not upload.source_id:
            copies.setdefault((upload.fingerprint, upload.conversation, upload.corrections), []).append(upload)
    others = {first: rest for first, *rest in copies.values()}
    tasks = {upload: _task(library, upload) for upload in others}
    outcomes: dict[Upload, CountersignError | None] = {}
    for done, (upload, error) in enumerate(_in_parallel(library, tasks, together, settings, tell), 1):
        outcomes[upload] = error
        for failed in (upload, *others[upload]) if error else ():
            library.uploads.abandon(failed)
            outcomes[failed] = error
        tell(Progress(Stage.FILES, upload.name, done, len(tasks)))
    for upload in uploads:
        if upload not in outcomes:
            library.uploads.replace_older(upload, together)
    redate(library, settings)
    return outcomes


def redate(library: Library, settings: AddSettings) -> None:
    """Reread sources whose fiscal calendar was guessed, now that a filing has given the company's year end."""
    with closing(Parser(settings)) as parser:
        for reading in library.rereading.misdated():
            reread(library, reading, parser)


def reread(library: Library, reading: Reading, parser: Parser) -> None:
    """Read a stored source again. The old reading stays in use until the new one succeeds."""
    try:
        packed = _read_again(library, reading, parser)
    except CountersignError as error:
        library.rereading.fail(reading, str(error))
    else:
        library.rereading.replace(reading, packed)


def _read_again(library: Library, reading: Reading, parser: Parser) -> Packed:
    """Parse with the company's known calendar. A guessed one would make correct reports look stale."""
    task = _task(library, reading.upload)
    packed = None if reading.is_current else parser.parse(task)
    identity = packed.identity if packed else reading.identity
    calendar = library.rereading.calendar_for(reading, identity)
    if not (calendar and identity.company):
        return packed or parser.parse(task)
    packed = parser.parse(_task(library, reading.upload, replace(identity.company, calendar=calendar)))
    return replace(packed, identity=replace(packed.identity, company=identity.company), calendar=calendar)


def _task(library: Library, upload: Upload, company: Company | None = None) -> Task:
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
    """The stored name of the company that was given, so that a ticker or short name does not create a second one."""
    name = upload.corrections.company
    if not name:
        return None
    mentions = library.shelf(Access(upload.conversation)).companies.find(name)
    stored = [company for found in mentions if found.end - found.start == len(name) for company in found.candidates]
    return stored[0].name if len(stored) == 1 else name


def _in_parallel(
    library: Library, tasks: Mapping[Upload, Task], together: Collection[str], settings: AddSettings, tell: Listener
) -> Iterator[tuple[Upload, CountersignError | None]]:
    parsers = [Parser(settings) for _ in range(settings.parsers)]
    idle: SimpleQueue[Parser] = SimpleQueue()
    for parser in parsers:
        idle.put(parser)

    def parse(upload: Upload) -> tuple[Upload, CountersignError | None]:
        parser = idle.get()
        try:
            packed = parser.parse(tasks[upload], lambda *pages: tell(Progress(Stage.READING, upload.name, *pages)))
            library.finish(upload, packed, together)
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


def embed_pending(library: Library, progress: Listener | None = None, only: Container[int] | None = None) -> None:
    """Give vectors to every source that lacks them. It is safe to repeat, and to stop at any point."""
    pending = {id: size for id, size in library.search.pending().items() if only is None or id in only}
    total, done = sum(pending.values()), 0
    for source_id in pending:
        for batch in library.search.embed(source_id):
            done += batch
            if progress:
                progress(Progress(Stage.EMBEDDING, "", done, total))
