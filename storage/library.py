"""Everything that has been added: files, what was read from them, and the indexes over that."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

import yaml
from sqlalchemy import select

from finance.companies import Company
from finance.errors import BadInput
from finance.sources import Source
from finance.vocabulary import Vocabulary
from storage import contents
from storage.files import fingerprint_of
from storage.packing import Contents, Packed, pack
from storage.reader_version import reader_version
from storage.removals import refuse_removed
from storage.rereading import Rereading
from storage.search.service import Search
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from storage.shelf import Shelf
from storage.store import Store
from storage.tables.library import SourceRow, UploadRow
from storage.tables.log import LogRow
from storage.uploads import Upload, Uploads
from storage.visibility import Access, Shown, View, seen_from, shown_where
from storage.wording import say


class Library(Store):
    def __init__(self, settings: StorageSettings, search: SearchSettings | None = None) -> None:
        super().__init__(settings)
        self.uploads = Uploads(self.database)
        self.search = Search(self.folder, self.database, search or SearchSettings())
        self.knowledge = lru_cache(self._read_knowledge)
        self._view_at = lru_cache(32)(self._read_view)
        self._shown_at = lru_cache(8)(self._read_shown)
        self._log_marks = 0, 0  # how far the log has been searched, and the last change in that

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.knowledge("line_items"))

    @cached_property
    def reader(self) -> str:
        return reader_version(self.knowledge("line_items"))

    @property
    def rereading(self) -> Rereading:
        return Rereading(self.database, self.reader)

    def shelf(self, access: Access | None = None) -> Shelf:
        return Shelf(self, access or Access(), self._view)

    def as_sealed(
        self, fingerprints: Collection[str], at: datetime | None = None, companies: Iterable[Company] = ()
    ) -> Shelf:
        """For replaying a report: just these sources, even if they are retired or private.

        They are as they were last read, or as they had been read `at` that time, when `companies` were so described.
        """
        chosen = UploadRow.fingerprint.in_(fingerprints)
        with self.database.read() as session:
            shown = shown_where(session, chosen & (SourceRow.read_at <= at) if at else chosen, companies)
        return Shelf(self, Access(), lambda access: View(shown, access, self.knowledge("companies")))

    def accept(self, upload: Upload, content: bytes) -> Upload:
        """Keep a file, and note that it is to be read. The bytes of a purged one never reach the disk."""
        with self.database.read() as session:
            refuse_removed(session, fingerprint_of(content), upload.name)
        return self.uploads.accept(replace(upload, fingerprint=self.files.put(content)))

    def store(
        self,
        name: str,
        content: bytes,
        extraction: Contents,
        *,
        conversation: str | None = None,
        owner: str = "local",
        origin: str = "",
    ) -> Source:
        """Keep a file that has already been read."""
        upload = self.accept(Upload("", name, conversation, owner, origin), content)
        if not upload.source_id:
            self.finish(upload, pack(extraction))
        return self.source_of(upload)

    def finish(self, upload: Upload, packed: Packed, beside: Collection[str] = ()) -> None:
        """Write what was read from an accepted file, and make it visible. It replaces none of the files `beside` it."""
        source_id = contents.write(self.database, upload.fingerprint, packed)
        with self.database.write() as session:
            contents.register(session, source_id, packed, upload.conversation, self.reader)
        self.uploads.show(upload, source_id, self.reader, beside)

    def source_of(self, upload: Upload) -> Source:
        source = self.shelf(Access(upload.conversation, names=(upload.name,))).source(upload.fingerprint)
        if source is None:
            raise BadInput(say("removed_meanwhile", "en", name=upload.name))
        return source

    def close(self) -> None:
        self.search.close()
        self.database.engine.dispose()

    def _view(self, access: Access) -> View:
        access = replace(access, names=tuple(access.names), exclude=tuple(access.exclude))
        return self._view_at(access, self._last_change())

    def _last_change(self) -> int:
        """The number of the last log entry about a source or company, by any process. Views are cached under it."""
        searched, changed = self._log_marks
        changes = LogRow.event.startswith("source") | LogRow.event.startswith("company")
        newest = select(LogRow.number).where(LogRow.number > searched).order_by(LogRow.number.desc()).limit(1)
        with self.database.read() as session:
            if end := session.scalar(newest):
                changed = session.scalar(newest.where(changes)) or changed
                self._log_marks = end, changed
        return changed

    def _read_view(self, access: Access, logged: int) -> View:
        return View(self._shown_at(access.conversation, logged), access, self.knowledge("companies"))

    def _read_shown(self, conversation: str | None, _logged: int) -> list[Shown]:
        with self.database.read() as session:
            return shown_where(session, seen_from(conversation))

    def _read_knowledge(self, name: str) -> dict[str, Any]:
        """A team's own additions, from <data folder>/knowledge/<name>.yaml."""
        path = (self.folder / "knowledge" / name).with_suffix(".yaml")
        try:
            entries = yaml.safe_load(path.read_bytes()) if path.exists() else None
        except yaml.YAMLError as error:
            raise BadInput(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
        if not isinstance(entries, dict | None):
            raise BadInput(f"{path} must hold `name: definition` entries. Correct it, or remove it.")
        return entries or {}
