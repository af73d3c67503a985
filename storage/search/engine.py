"""The work that needs a model or Chroma. Every argument and result is plain JSON, so that it can cross a socket."""

import ctypes
import shutil
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from finance.errors import Unavailable
from storage.faults import fault_in
from storage.search.models import model
from storage.search.runners import Job
from storage.tables.library import IDS_PER_SOURCE

_MOST_LOADED = 150_000  # vectors, of about 2 KB each
_COPIED = 200  # passages in one write
_LONGEST_PAUSE = 5  # seconds that a batch gives way to people, so that a busy day cannot starve it


class Engine:
    """Vectors are kept in shards, which are Chroma collections. Each call can safely be repeated."""

    def __init__(self, folder: Path, url: str | None) -> None:
        self._folder, self._url = folder, url
        self._client: Any = None
        self._opening = threading.Condition()
        self._users = 0
        self._loaded: dict[str, int] = {}  # the vectors in each shard that this client has used
        self._idle = threading.Condition()
        self._askers = 0

    def load(self, name: str, job: str) -> None:
        model(name, Job(job))
        with self._chroma() as chroma:
            chroma.heartbeat()

    def rerank(self, reranker: str, query: str, texts: list[str]) -> list[float]:
        with self._answering():
            return model(reranker, Job.RERANK).score(query, texts)

    def nearest(self, encoder: str, query: str, shards: dict[str, list[int]], most: int) -> list[tuple[int, float]]:
        """Passage ids and cosines, from these sources of each shard."""
        found: list[tuple[int, float]] = []
        with self._answering(), self._chroma() as chroma:
            vector = model(encoder, Job.ENCODE).encode_query(query)
            for shard, source_ids in shards.items():
                reply = self._loading(chroma, shard).query(
                    vector, n_results=most, where={"source": {"$in": source_ids}}, include=["distances"]
                )
                pairs = zip(reply["ids"][0], reply["distances"][0], strict=True)
                found += [(int(id.partition(".")[0]), 1 - distance) for id, distance in pairs]
        return found

    def embed(self, encoder: str, shard: str, passages: list[tuple[int, str, str]]) -> None:
        """Each passage is an id, a heading and a text. Those that the shard already has are passed over."""
        with self._idle:
            self._idle.wait_for(lambda: not self._askers, _LONGEST_PAUSE)
        with self._chroma() as chroma:
            collection = self._loading(chroma, shard)
            held = set(collection.get([f"{id}.0" for id, _, _ in passages], include=[])["ids"])
            new = [passage for passage in passages if f"{passage[0]}.0" not in held]
            if new:
                owners, vectors = model(encoder, Job.ENCODE).encode([(heading, text) for _, heading, text in new])
                ids = [f"{new[owner][0]}.{at - owners.index(owner)}" for at, owner in enumerate(owners)]
                collection.upsert(ids, vectors, [{"source": new[owner][0] // IDS_PER_SOURCE} for owner in owners])

    def copy(self, old_shard: str, shard: str, pairs: list[tuple[int, int]]) -> None:
        """Give the second passage of each pair the vectors of the first. All the first ones are of one source."""
        with self._chroma() as chroma:
            held = _shard(chroma, old_shard).get(
                where={"source": pairs[0][0] // IDS_PER_SOURCE}, include=["embeddings"]
            )
            windows = defaultdict(list)
            for id, vector in zip(held["ids"], held["embeddings"], strict=True):
                passage, _, window = id.partition(".")
                windows[int(passage)].append((window, vector))
            for start in range(0, len(pairs), _COPIED):  # A passage's windows are stored together, or not at all.
                batch = pairs[start : start + _COPIED]
                found = {f"{new}.{window}": vector for old, new in batch for window, vector in windows[old]}
                if found:
                    owner = {"source": pairs[0][1] // IDS_PER_SOURCE}
                    _shard(chroma, shard).upsert(list(found), list(found.values()), [owner] * len(found))

    def prune(self, prefix: str) -> None:
        """Delete the shards whose names begin with `prefix`."""
        with self._chroma() as chroma:
            for collection in chroma.list_collections():
                if collection.name.startswith(prefix):
                    chroma.delete_collection(collection.name)

    def holding(self, prefix: str, source_ids: list[int]) -> list[str]:
        """The shards that have vectors of these sources."""
        with self._chroma() as chroma:
            ours = (collection for collection in chroma.list_collections() if collection.name.startswith(prefix))
            theirs = {"source": {"$in": source_ids}}
            return [collection.name for collection in ours if collection.get(where=theirs, limit=1, include=[])["ids"]]

    def erase(self, shards: list[str], source_ids: list[int]) -> None:
        """Chroma only marks a deleted vector, so each shard is made again from the others."""
        with self._chroma() as chroma:
            for shard in shards:
                old, size = _shard(chroma, shard), chroma.get_max_batch_size()
                others = {"where": {"source": {"$nin": source_ids}}, "include": ["embeddings", "metadatas"]}
                batches = [old.get(offset=start, limit=size, **others) for start in range(0, old.count(), size)]
                chroma.delete_collection(shard)
                for batch in (batch for batch in batches if batch["ids"]):
                    _shard(chroma, shard).upsert(batch["ids"], batch["embeddings"], batch["metadatas"])
        if not self._url:
            with self._opening:
                self.close()
                _free_deleted(self._folder)

    def close(self) -> None:
        with self._opening:
            self._opening.wait_for(lambda: not self._users)
            if self._client:
                self._client.close()
                self._client, self._loaded = None, {}

    def _loading(self, chroma: Any, shard: str) -> Any:
        collection = _shard(chroma, shard)
        if not self._url:
            size = collection.count()
            with self._opening:
                self._loaded[shard] = size
        return collection

    def _free_memory(self) -> None:
        """Embedded Chroma keeps every shard that it has used in memory, until it is closed."""
        sizes = sorted(self._loaded.values())
        if not self._users and sum(sizes[:-1]) > _MOST_LOADED:  # One huge shard must not be loaded again and again.
            self.close()
            if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # glibc would keep what was freed
                trim(0)

    @contextmanager
    def _answering(self) -> Iterator[None]:
        with self._idle:
            self._askers += 1
        try:
            yield
        finally:
            with self._idle:
                self._askers -= 1
                self._idle.notify_all()

    @contextmanager
    def _chroma(self) -> Iterator[Any]:
        import chromadb
        import httpx

        try:
            with self._opening:
                if not self._client:
                    settings = chromadb.Settings(anonymized_telemetry=False, _env_file=None)
                    self._client = (
                        chromadb.HttpClient(self._url, settings=settings)
                        if self._url
                        else chromadb.PersistentClient(self._folder, settings)
                    )
                self._users += 1
            try:
                yield self._client
            finally:
                with self._opening:
                    self._users -= 1
                    self._opening.notify_all()
                    self._free_memory()
        except (chromadb.errors.ChromaError, httpx.HTTPError, ValueError) as error:
            if not self._url and (fault := fault_in(self._folder)):
                raise fault from error
            mend = (
                "Check that the Chroma server is running" if self._url else f"Stop Countersign, delete {self._folder}"
            )
            raise Unavailable(f"The vector index failed ({error}). {mend}, and run `countersign reindex`.") from error


def _shard(chroma: Any, name: str) -> Any:
    return chroma.get_or_create_collection(name, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None)


def _free_deleted(folder: Path) -> None:
    """Embedded Chroma leaves a deleted collection's files, and its vectors in free pages of its database."""
    with closing(sqlite3.connect(folder / "chroma.sqlite3", isolation_level=None)) as database:
        in_use = {id for (id,) in database.execute("SELECT id FROM segments")}
        database.execute("VACUUM")
    for path in folder.glob("*-*-*-*-*"):
        if path.name not in in_use:
            shutil.rmtree(path)
