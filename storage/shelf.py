"""The one way to read the library, so that no reader can forget who may see what."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache, cached_property, lru_cache, partial
from operator import itemgetter
from typing import Any, Protocol, TypeVar

from sqlalchemy import ColumnElement, Select, bindparam, func, select

from finance.companies import Company
from finance.language import Language
from finance.sources import Quarantined, Source, StoredFact, StoredPassage
from finance.vocabulary import Vocabulary
from storage.companies import Registry
from storage.corrections import STANDING, misreading
from storage.database import Database
from storage.files import Files
from storage.packing import FACT, PASSAGE, QUARANTINED
from storage.search import keywords
from storage.search.service import Search
from storage.tables.corrections import RetiredFactRow
from storage.tables.library import FactRow, PassageRow, SourceRow, UploadRow
from storage.visibility import Access, View, seen_from

__all__ = ["Access", "Shelf"]

Content = TypeVar("Content")

_MOST_IDS = 10_000  # in one statement
_fact = lru_cache(20_000)(FACT.validate_json)  # Parsing is most of a read, and one answer reads a fact many times.


class Holdings(Protocol):
    """What a shelf needs of the library."""

    database: Database
    files: Files
    search: Search

    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def knowledge(self) -> Callable[[str], dict[str, Any]]: ...


class Shelf:
    """What one request may see, fixed at the moment of its first look. Take a new one for each request."""

    def __init__(self, library: Holdings, access: Access, view_of: Callable[[Access], View]) -> None:
        self._library, self._view_of = library, view_of
        self.access = access
        self.database, self.files, self.knowledge = library.database, library.files, library.knowledge
        # One draft asks for the same rows many times.
        self._fact_rows = lru_cache(1024)(partial(_rows, self.database, FactRow, _fact, STANDING))
        self._passage_rows = lru_cache(16)(partial(_rows, self.database, PassageRow, PASSAGE.validate_json))

    @cached_property
    def _view(self) -> View:
        return self._view_of(self.access)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._library.vocabulary

    @property
    def companies(self) -> Registry:
        return self._view.companies

    @property
    def source_ids(self) -> dict[int, Source]:
        return self._view.sources

    def narrowed(self, **changes: Any) -> "Shelf":
        shelf = Shelf(self._library, replace(self.access, **changes), self._view_of)
        shelf._fact_rows, shelf._passage_rows = self._fact_rows, self._passage_rows
        return shelf

    def sources(self, company: Company | None = None) -> list[Source]:
        """Newest first."""
        return [self.source_ids[id] for id in (self._ids_of(company) if company else self.source_ids)]

    def source(self, fingerprint: str) -> Source | None:
        shown = self._view.shown.get(fingerprint)
        return shown.source if shown else None

    def reading_of(self, source: Source) -> int:
        return self._view.shown[source.fingerprint].source_id

    def reading(self) -> list[str]:
        """The names of files that were accepted and cannot be asked about yet."""
        unread = select(UploadRow.name, UploadRow.fingerprint).where(
            seen_from(self.access.conversation), UploadRow.source_id.is_(None)
        )
        with self.database.read() as session:
            return sorted({name for name, key in session.execute(unread) if self.access.allows(name, key)})

    def facts(
        self,
        company: Company | None,
        items: Iterable[str] | None = None,
        *,
        source: str | None = None,
        table: int | None = None,
        page: int | None = None,
    ) -> list[StoredFact]:
        """A company's facts, or with None those of sources that have no company. `source` is a fingerprint."""
        among: dict[str, tuple[object, ...]] = {} if items is None else {"item": tuple(items)}
        among |= {column: (value,) for column, value in (("table", table), ("page", page)) if value is not None}
        return self._facts(source_id=tuple(self._ids_of(company, source)), **among)

    def facts_labelled(
        self, company: Company | None, words: Sequence[Sequence[str]], *, source: str | None = None
    ) -> list[StoredFact]:
        """Facts with a word of every group in their label, headings or sentence: [["cloud"], ["sales", "收入"]]."""
        with self.database.read() as session:
            ids = sorted(keywords.facts_with(session, self._ids_of(company, source), words))
        return self._facts_by_id(ids)

    def forecasts(self, company: Company) -> list[StoredFact]:
        """Its facts that are guidance or estimates."""
        among = FactRow.source_id.in_(self._ids_of(company)), FactRow.content.contains('"basis":"forecast"')
        with self.database.read() as session:
            ids = sorted(session.scalars(select(FactRow.id).where(*among)))
        return self._facts_by_id(ids)

    def fact(self, id: int) -> StoredFact | None:
        return next(iter(self._facts(id=(id,))), None)

    def is_corrected(self, stored: StoredFact) -> bool:
        with self.database.read() as session:
            return misreading(session, stored) is not None

    def fact_count(self, fingerprint: str) -> int:
        with self.database.read() as session:
            return session.execute(
                select(func.count()).where(FactRow.source_id.in_(self._ids_for([fingerprint])), STANDING)
            ).scalar_one()

    def passages(self, fingerprint: str, page: int | None = None) -> list[StoredPassage]:
        on_page = {} if page is None else {"page": (page,)}
        return self._passages(source_id=tuple(self._ids_for([fingerprint])), **on_page)

    def quarantined(self, fingerprint: str) -> list[Quarantined]:
        with self.database.read() as session:
            tables = session.scalar(select(SourceRow.quarantined).where(SourceRow.id.in_(self._ids_for([fingerprint]))))
        return QUARANTINED.validate_json(tables or "[]")

    def added_since(self, at: datetime) -> set[str]:
        """Fingerprints."""
        return {fingerprint for fingerprint, shown in self._view.shown.items() if shown.at > at}

    def models(self) -> dict[str, str]:
        """Role: "name@revision", for the search models on this machine."""
        return self._library.search.models()

    def reader_base(self, language: Language) -> str:
        return self._library.search.reader_bases[language]

    @property
    def entailment_model(self) -> str:
        return self._library.search.entailment_model

    @cached_property
    def corrections(self) -> int:
        """How many facts have been corrected. Nothing else changes a reading's facts, so caches use it as a key."""
        with self.database.read() as session:
            return session.execute(select(func.count()).select_from(RetiredFactRow)).scalar_one()

    def by_keywords(self, terms: Mapping[str, float], sources: Iterable[Source], most: int) -> dict[int, float]:
        """The ids of the passages that best match weighted terms, with their scores, best first."""
        with self.database.read() as session:
            return keywords.best_passages(session, self._ids_for(s.fingerprint for s in sources), terms, most)

    def by_meaning(self, query: str, sources: Iterable[Source], most: int) -> dict[int, float]:
        """The same by vectors, among the sources that have theirs."""
        chosen = {id: self.source_ids[id] for id in self._ids_for(source.fingerprint for source in sources)}
        return self._library.search.nearest(query, chosen, most)

    @property
    def has_one_encoder(self) -> bool:
        """Whether one model reads both languages, so that a question in either finds sources in the other."""
        return self._library.search.has_one_encoder

    def passages_by_id(self, ids: Collection[int]) -> list[StoredPassage]:
        return self._passages(id=tuple(ids))

    def rerank(self, query: str, texts: Sequence[str]) -> list[float]:
        """For each text, the log-odds that it answers the query."""
        return self._library.search.rerank(query, texts)

    def _ids_of(self, company: Company | None, fingerprint: str | None = None) -> Sequence[int]:
        if company and company.id is None:
            return []
        ids = self._view.by_company.get(company.id if company else None, [])
        return [id for id in self._ids_for([fingerprint]) if id in ids] if fingerprint else ids

    def _ids_for(self, fingerprints: Iterable[str]) -> list[int]:
        return [self._view.shown[key].source_id for key in fingerprints if key in self._view.shown]

    def _facts_by_id(self, ids: Sequence[int]) -> list[StoredFact]:
        batches = (ids[start : start + _MOST_IDS] for start in range(0, len(ids), _MOST_IDS))
        return [stored for batch in batches for stored in self._facts(id=tuple(batch))]

    def _facts(self, **among: tuple[object, ...]) -> list[StoredFact]:
        visible, as_of = self.source_ids, self.access.as_of
        rows = self._fact_rows(**among)
        facts = [StoredFact(id, visible[source], fact) for id, source, fact in rows if source in visible]
        return [stored for stored in facts if (stored.fact.filed or as_of) <= as_of] if as_of else facts

    def _passages(self, **among: tuple[object, ...]) -> list[StoredPassage]:
        visible, rows = self.source_ids, self._passage_rows(**among)
        return [StoredPassage(id, visible[source], passage) for id, source, passage in rows if source in visible]


def _rows(
    database: Database,
    table: type[FactRow | PassageRow],
    parse: Callable[[str], Content],
    /,
    *always: ColumnElement[bool],
    **among: tuple[object, ...],
) -> list[tuple[int, int, Content]]:
    """The id, source id and content of each row whose named columns have one of the given values."""
    with database.engine.connect() as connection:
        rows: Sequence[Any] = connection.execute(_selection(table, tuple(among), always), among).all()
    return [(id, source_id, parse(content)) for id, source_id, content in sorted(rows, key=itemgetter(0))]


@cache  # Building a statement takes longer than running it.
def _selection(
    table: type[FactRow | PassageRow], names: tuple[str, ...], always: tuple[ColumnElement[bool], ...]
) -> Select[Any]:
    columns = table.__table__.c
    conditions = (columns[name].in_(bindparam(name, expanding=True)) for name in names)
    return select(columns.id, columns.source_id, columns.content).where(*conditions, *always)
