import gzip
import os
from contextlib import closing
from zipfile import ZipFile

import pytest

from finance.errors import BadInput
from review import integrity
from storage import backup
from storage.files import fingerprint_of
from storage.library import Library
from storage.settings import StorageSettings
from tests.stock import shelve


@pytest.fixture
def back_up(library, tmp_path, monkeypatch):
    """Makes a backup, and returns the fingerprints of all that had to be compressed for it."""
    settings = StorageSettings(home=library.folder, database_url=library.database.engine.url.render_as_string(False))
    compress, compressed = gzip.compress, []
    monkeypatch.setattr(backup, "_BLOCK", 8192)
    monkeypatch.setattr(gzip, "compress", lambda content, level: compressed.append(content) or compress(content, level))

    def make(name):
        compressed.clear()
        backup.back_up(settings, tmp_path / name)
        return set(map(fingerprint_of, compressed))

    return make


@pytest.fixture
def restored(tmp_path, stores):
    """Restores a backup, and returns the names of its sources and the faults of a full audit."""

    def restore(name):
        settings = StorageSettings(home=tmp_path / f"{name}.restored", **stores())
        backup.restore(settings, tmp_path / name)
        with closing(Library(settings)) as library:
            return sorted(source.name for source in library.shelf().sources()), integrity.faults(library, full=True)

    return restore


@pytest.mark.parametrize("second", ["first.zip", "second.zip"])
def test_a_backup_compresses_only_what_is_new_and_restores_alone(library, tmp_path, back_up, restored, second):
    old = shelve(library, "old.pdf", [f"Result {number} of the old year." for number in range(3000)])
    first = back_up("first.zip")
    new = shelve(library, "new.pdf", ["New results."])
    compressed = back_up(second)
    assert new.fingerprint in compressed and old.fingerprint not in compressed
    assert len(compressed) < len(first) / 2 or library.database.engine.name != "sqlite"
    if second != "first.zip":
        (tmp_path / "first.zip").unlink()
    assert restored(second) == (["new.pdf", "old.pdf"], [])


def flip_a_byte(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda last, _: last.unlink(),
        lambda last, _: flip_a_byte(last, last.stat().st_size // 2),
        lambda _, note: note.write_text("[]"),
        lambda _, note: note.write_bytes(b"\xff"),
    ],
)
def test_nothing_is_taken_from_a_last_backup_that_is_gone_or_changed(library, tmp_path, back_up, restored, mishap):
    source = shelve(library, "old.pdf", ["Results."])
    back_up("first.zip")
    mishap(tmp_path / "first.zip", library.folder / backup.LAST_BACKUP)
    assert source.fingerprint in back_up("second.zip")
    assert restored("second.zip") == (["old.pdf"], [])


def test_a_damaged_file_is_backed_up_as_it_is_and_again_once_mended(library, back_up, restored):
    name = shelve(library, "old.pdf", ["Results."]).fingerprint
    content = library.files.read(name)
    flip_a_byte(library.files.path(name), 0)
    back_up("damaged.zip")
    library.files.put(content)
    back_up("mended.zip")
    assert restored("damaged.zip")[1] == [f"Stored file {name} was altered or is missing."]
    assert restored("mended.zip")[1] == []


def test_an_erased_file_is_not_carried_into_the_next_backup(library, tmp_path, back_up):
    name = library.files.put(os.urandom(100))
    back_up("first.zip")
    library.files.erase(name)
    back_up("second.zip")
    for archive, expected in (("first.zip", True), ("second.zip", False)):
        with ZipFile(tmp_path / archive) as opened:
            assert any(name in member for member in opened.namelist()) is expected


def test_a_damaged_backup_is_refused_before_anything_is_written(library, tmp_path, back_up, restored):
    shelve(library, "old.pdf", ["Results."])
    back_up("first.zip")
    with ZipFile(tmp_path / "first.zip") as archive:
        flip_a_byte(tmp_path / "first.zip", archive.infolist()[2].header_offset - 1)
    with pytest.raises(BadInput, match="damaged"):
        restored("first.zip")
    assert not (tmp_path / "first.zip.restored").exists()
