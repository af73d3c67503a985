"""The database and the stored files, without search: all that `show` and `audit` need, and quick to open."""

from storage.database import Database
from storage.files import Files
from storage.settings import StorageSettings


class Store:
    def __init__(self, settings: StorageSettings) -> None:
        self.folder = settings.folder
        self.database = Database(settings)
        self.files = Files(self.folder / "files")
