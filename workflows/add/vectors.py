"""Vectors follow a source's text and facts, which can be asked about without them."""

from collections.abc import Container

from storage.library import Library
from workflows.add.progress import Listener, Progress, Stage


def embed_pending(library: Library, progress: Listener | None = None, only: Container[int] | None = None) -> None:
    """Give vectors to every source that lacks them. It is safe to repeat, and to stop at any point."""
    pending = {id: size for id, size in library.search.pending().items() if only is None or id in only}
    total, done = sum(pending.values()), 0
    for source_id in pending:
        for batch in library.search.embed(source_id):
            done += batch
            if progress:
                progress(Progress(Stage.EMBEDDING, "", done, total))
