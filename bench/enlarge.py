"""Makes a library ten times the size, by cloning each source's rows and vectors under invented companies.

Run: python -m bench.enlarge HOME LARGE_HOME
"""

import random
import shutil
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import chromadb
from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.companies import Company
from storage.library import Library
from storage.packing import Packed
from storage.settings import StorageSettings
from storage.tables.library import IDS_PER_SOURCE, FactRow, PassageRow, PostingRow, SourceRow
from storage.uploads import Upload

TIMES = 10
SYLLABLES = ["bra", "dov", "fen", "gol", "hux", "jar", "kel", "mur", "nip", "quo", "ryn", "sva", "tor", "vex", "zul"]


def opened(home: Path) -> closing[Library]:
    return closing(Library(StorageSettings(home=home)))


def copy(home: Path, to: Path) -> None:
    shutil.copytree(home, to, ignore=shutil.ignore_patterns("run"))


def rows_of(session: Session, source_id: int) -> list[list[dict]]:
    return [
        list(map(dict, session.execute(select(*columns).filter_by(source_id=source_id).order_by(order)).mappings()))
        for order, *columns in (
            (FactRow.id, FactRow.item, FactRow.table, FactRow.page, FactRow.content),
            (PassageRow.id, PassageRow.page, PassageRow.content),
            (PostingRow.term, PostingRow.field, PostingRow.term, PostingRow.entries),
        )
    ]


def clone_rows(library: Library) -> list[tuple[SourceRow, SourceRow]]:
    """Each source that has vectors, with each of its clones."""
    clones, invented = [], {}
    for id, source in library.shelf().source_ids.items():
        with library.database.read() as session:
            row, rows = session.get_one(SourceRow, id), rows_of(session, id)
        for number in range(1, TIMES if row.embedded_in else 0):
            name = "".join(random.Random(f"{row.company_id} {number}").choices(SYLLABLES, k=5)).title()
            identity = replace(source.identity, company=invented.setdefault(name, Company(f"{name} Inc.")))
            fingerprint = library.files.put(f"{source.fingerprint} {number}".encode())
            upload = library.uploads.accept(Upload(fingerprint, f"{name} {id}", None, "bench", ""))
            library.finish(upload, Packed(identity, source.pages, [], [], b"", *rows))
            with library.database.write() as session:
                clone = session.scalars(select(SourceRow).filter_by(fingerprint=fingerprint)).one()
                clone.embedded_in = f"{row.embedded_in.rpartition('-')[0]}-{clone.company_id}"
            clones.append((row, clone))
    return clones


def clone_vectors(home: Path, clones: list[tuple[SourceRow, SourceRow]]) -> None:
    with closing(chromadb.PersistentClient(home / "vectors", chromadb.Settings(anonymized_telemetry=False))) as chroma:
        for row, clone in clones:
            shard = chroma.get_collection(row.embedded_in)
            held = shard.get(where={"source": row.id}, include=["embeddings"])
            shift = (clone.id - row.id) * IDS_PER_SOURCE
            ids = [f"{int(passage) + shift}.{window}" for passage, window in (id.split(".") for id in held["ids"])]
            target = chroma.get_or_create_collection(
                clone.embedded_in, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
            )
            size = chroma.get_max_batch_size()
            for batch in (slice(start, start + size) for start in range(0, len(ids), size)):
                target.add(ids[batch], held["embeddings"][batch], [{"source": clone.id}] * len(ids[batch]))


def main(home: Path, large: Path) -> None:
    copy(home, large)
    with opened(large) as library:
        clones = clone_rows(library)
    clone_vectors(large, clones)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
