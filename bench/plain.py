"""The plain retrieval pipeline that Countersign is measured against.

pypdf, 1,000-character chunks, all-MiniLM-L6-v2, the top 10 from Chroma, a cross-encoder, and its top 3.

    python -m bench.plain INDEX_FOLDER PDF...
"""

import sys
from functools import cached_property
from pathlib import Path

import chromadb
from pypdf import PdfReader
from sentence_transformers import CrossEncoder, SentenceTransformer

CHUNK = 1000
RECALLED = 10


class Plain:
    def __init__(self, folder: Path) -> None:
        self.encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
        self.client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
        self.chunks = self.client.get_or_create_collection("chunks", embedding_function=None)

    @cached_property
    def reranker(self) -> CrossEncoder:
        return CrossEncoder("cross-encoder/ms-marco-MiniLM-L6-v2")

    def index(self, path: Path) -> None:
        pages = enumerate((page.extract_text() for page in PdfReader(path).pages), 1)
        chunks = [(page, at, text[at : at + CHUNK]) for page, text in pages for at in range(0, len(text), CHUNK)]
        size = self.client.get_max_batch_size()
        for batch in (chunks[start : start + size] for start in range(0, len(chunks), size)):
            texts = [text for _, _, text in batch]
            self.chunks.add(
                ids=[f"{path.name}:{page}:{at}" for page, at, _ in batch],
                embeddings=self.encoder.encode(texts),
                documents=texts,
                metadatas=[{"source": path.name, "page": page} for page, _, _ in batch],
            )

    def search(self, query: str, top: int = 3) -> list[dict[str, object]]:
        found = self.chunks.query(self.encoder.encode([query]), n_results=RECALLED)
        ranked = self.reranker.rank(query, found["documents"][0], top_k=top)
        return [found["metadatas"][0][hit["corpus_id"]] for hit in ranked]


if __name__ == "__main__":
    index, *files = map(Path, sys.argv[1:])
    plain = Plain(index)
    for file in files:
        plain.index(file)
