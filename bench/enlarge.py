"""Make a larger library by cloning a real one's companies under invented names. It needs SQLite.

    python -m bench.enlarge HOME LARGE_HOME                   ten times: every source, with its vectors
    python -m bench.enlarge HOME LARGE_HOME --companies 500   that many companies, and ten times as many filings

With `--companies`, each clone gets ten filings: those of its original, repeated with their dates moved back by whole
years. They have text, facts and keywords, which take about 3 MB a filing, and no vectors, which would take hours.
"""

import argparse
import random
import re
import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, cycle, islice
from pathlib import Path

import chromadb
from sqlalchemy import func, insert, literal, select
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.sources import FILINGS, Source
from storage import companies
from storage.library import Library
from storage.packing import IDENTITY
from storage.settings import StorageSettings
from storage.shelf import Shelf
from storage.tables.library import IDS_PER_SOURCE, FactRow, PassageRow, PostingRow, SourceRow
from storage.uploads import Upload
from storage.visibility import dated

TIMES = 10
FILINGS_EACH = 10
SYLLABLES = ["bra", "dov", "fen", "gol", "hux", "jar", "kel", "mur", "nip", "quo", "ryn", "sva", "tor", "vex", "zul"]
_YEAR = re.compile(r'("(?:start|end|published|filed)":"|"fiscal_year":)(\d{4})')


def opened(home: Path) -> closing[Library]:
    return closing(Library(StorageSettings(home=home)))


def copy(home: Path, to: Path) -> None:
    shutil.copytree(home, to, ignore=shutil.ignore_patterns("run"))


def filers(shelf: Shelf) -> dict[Company, list[Source]]:
    """Each company that has filings, with those, newest first."""
    own = {one: [each for each in shelf.sources(one) if each.identity.kind in FILINGS] for one in shelf.companies.all()}
    return {company: filings for company, filings in own.items() if filings}


def tenfold(library: Library) -> list[tuple[SourceRow, SourceRow]]:
    """Each source that has vectors, with each of its clones."""
    shelf, clones, invented = library.shelf(), [], {}
    for id, source in shelf.source_ids.items():
        with library.database.read() as session:
            row = session.get_one(SourceRow, id)
        for number in range(1, TIMES if row.embedded_in else 0):
            if (key := f"{row.company_id} {number}") not in invented:
                invented[key] = _invent(library, key, source.identity.company)
            clones.append((row, _clone(library, id, invented[key])))
    return clones


def widen(library: Library, total: int) -> None:
    shelf = library.shelf()
    real = filers(shelf)
    lacking, clones = total * FILINGS_EACH - sum(map(len, real.values())), total - len(real)
    moved: dict[tuple[int, int], int] = {}  # Dates are moved once. Later clones are plain copies of that one.
    for number, original in enumerate(islice(cycle(real), clones)):
        company = _invent(library, str(number), original)
        share = lacking // clones + (number < lacking % clones)  # The real companies have fewer than ten.
        for source, years in islice(_history(real[original]), share):
            key = shelf.reading_of(source), years
            clone = _clone(library, moved[key], company) if key in moved else _clone(library, key[0], company, years)
            moved.setdefault(key, clone.id)


def clone_vectors(home: Path, clones: list[tuple[SourceRow, SourceRow]]) -> None:
    with closing(chromadb.PersistentClient(home / "vectors", chromadb.Settings(anonymized_telemetry=False))) as chroma:
        for row, clone in clones:
            shard = chroma.get_or_create_collection(row.embedded_in, embedding_function=None)
            held = shard.get(where={"source": row.id}, include=["embeddings"])
            shift = (clone.id - row.id) * IDS_PER_SOURCE
            ids = [f"{int(passage) + shift}.{window}" for passage, window in (id.split(".") for id in held["ids"])]
            target = chroma.get_or_create_collection(
                clone.embedded_in, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
            )
            size = chroma.get_max_batch_size()
            for batch in (slice(start, start + size) for start in range(0, len(ids), size)):
                target.add(ids[batch], held["embeddings"][batch], [{"source": clone.id}] * len(ids[batch]))


def _history(filings: list[Source]) -> Iterator[tuple[Source, int]]:
    """The filings again and again, each time with the years by which to move them back."""
    span = dated(filings[0]).year - dated(filings[-1]).year + 1
    return ((source, turn * span) for turn in count() for source in filings)


def _invent(library: Library, seed: str, like: Company | None) -> Company:
    name = "".join(random.Random(seed).choices(SYLLABLES, k=6)).title()
    company = Company(f"{name} Inc.")
    if like:
        company = replace(company, calendar=like.calendar, calendar_basis=like.calendar_basis)
    with library.database.write() as session:
        return companies.register(session, company)


def _clone(library: Library, source_id: int, company: Company, years_back: int = 0) -> SourceRow:
    with library.database.write() as session:
        row = session.get_one(SourceRow, source_id)
        identity = IDENTITY.validate_json(_moved_back(row.identity, years_back))
        clone = SourceRow(
            fingerprint=library.files.put(f"{row.fingerprint} {company.name} {years_back}".encode()),
            company_id=company.id,
            identity=IDENTITY.dump_json(replace(identity, company=replace(company, id=None))).decode(),
            pages=row.pages,
            quarantined=row.quarantined,
            sketch=b"",
            embedded_in=row.embedded_in and f"{row.embedded_in.rpartition('-')[0]}-{company.id}",
            reader=row.reader,
        )
        session.add(clone)
        session.flush()
        _copy_rows(session, source_id, clone.id, years_back)
    upload = library.uploads.accept(Upload(clone.fingerprint, f"{company.name} {clone.id}", None, "bench", ""))
    library.uploads.show(upload, clone.id, library.reader)
    return clone


def _copy_rows(session: Session, source_id: int, clone_id: int, years_back: int) -> None:
    session.connection().connection.create_function("moved_back", 2, _moved_back)
    for table in (FactRow.__table__, PassageRow.__table__, PostingRow.__table__):
        columns = {column.name: column for column in table.c} | {"source_id": literal(clone_id)}
        if "id" in columns:
            columns["id"] += (clone_id - source_id) * IDS_PER_SOURCE
        if years_back and table is FactRow.__table__:
            columns["content"] = func.moved_back(table.c.content, years_back)
        rows = select(*columns.values()).where(table.c.source_id == source_id)
        session.execute(insert(table).from_select(list(columns), rows))


def _moved_back(json: str, years: int) -> str:
    moved = _YEAR.sub(lambda found: f"{found[1]}{int(found[2]) - years}", json)
    return moved.replace('-02-29"', '-02-28"') if years else json


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path)
    parser.add_argument("large", type=Path)
    parser.add_argument("--companies", type=int)
    options = parser.parse_args()
    unfinished = options.large.with_name(f"{options.large.name}.unfinished")  # so that half of one is never reused
    shutil.rmtree(unfinished, ignore_errors=True)
    copy(options.home, unfinished)
    with opened(unfinished) as library:
        if options.companies:
            widen(library, options.companies)
        else:
            clone_vectors(unfinished, tenfold(library))
    unfinished.rename(options.large)


if __name__ == "__main__":
    main()
