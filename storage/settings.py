"""Where things are kept."""

import re
from pathlib import Path

from pydantic import BaseModel, Field, SecretStr


class StorageSettings(BaseModel):
    home: Path = Field(Path("~/.countersign"), description="The data folder.")
    database_url: SecretStr | None = Field(None, description="A SQLAlchemy URL. By default, SQLite in the data folder.")

    @property
    def folder(self) -> Path:
        return self.home.expanduser().absolute()

    @property
    def url(self) -> str:
        if self.database_url:
            # Hosting providers hand out these schemes, which SQLAlchemy would take for another driver or none.
            return re.sub(r"^postgres(ql)?://", "postgresql+psycopg://", self.database_url.get_secret_value())
        return f"sqlite:///{self.folder / 'countersign.db'}"
