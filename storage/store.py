"""The truth: the database and the stored files. Reading a report needs no more, and so starts quickly."""

from storage.database import Database
from storage.files import Files
from storage.settings import StorageSettings


class Store:
    def __init__(self, settings: StorageSettings) -> None:
        self.folder = settings.folder
        self.database = Database(settings)
        self.files = Files(self.folder / "files")
