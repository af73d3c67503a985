"""Bytes kept under their SHA-256. A stored file is never changed, and only a purge erases one."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path


def fingerprint_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_whole(path: Path, content: bytes) -> None:
    """After a crash, `path` holds either all of its old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        with open(Path(folder) / path.name, "wb") as partial:
            partial.write(content)
            partial.flush()
            os.fsync(partial.fileno())
        os.replace(partial.name, path)


class Files:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, fingerprint: str) -> Path:
        return self.folder / fingerprint[:2] / fingerprint

    def put(self, content: bytes) -> str:
        fingerprint = fingerprint_of(content)
        if not self.is_intact(fingerprint):
            write_whole(self.path(fingerprint), content)
        return fingerprint

    def __iter__(self) -> Iterator[str]:
        return (path.name for path in self.folder.glob("[0-9a-f][0-9a-f]/[0-9a-f]*"))

    def erase(self, fingerprint: str) -> None:
        self.path(fingerprint).unlink(missing_ok=True)

    def read(self, fingerprint: str) -> bytes:
        return self.path(fingerprint).read_bytes()

    def read_intact(self, fingerprint: str) -> bytes | None:
        """None if the file is missing or was altered."""
        content = self.read(fingerprint) if self.path(fingerprint).is_file() else None
        return content if content is not None and fingerprint_of(content) == fingerprint else None

    def is_intact(self, fingerprint: str) -> bool:
        if not self.path(fingerprint).is_file():
            return False
        with self.path(fingerprint).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == fingerprint
