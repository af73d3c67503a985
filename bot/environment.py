"""Settings come from the environment, then from a `.env` file."""

from typing import TypeVar

from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from finance.errors import BadInput
from storage.settings import StorageSettings

Read = TypeVar("Read", bound="FromEnvironment")


class FromEnvironment(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="COUNTERSIGN_",
        env_file=".env",
        env_ignore_empty=True,
        enable_decoding=False,
        extra="ignore",
        protected_namespaces=(),
    )


class HomeSettings(FromEnvironment, StorageSettings):
    """All that a command needs if it only reads the record."""


def read(kind: type[Read]) -> Read:
    try:
        return kind()
    except ValidationError as error:
        fault = error.errors()[0]
        name = kind.model_config["env_prefix"] + "".join(map(str, fault["loc"][:1])).upper()
        raise BadInput(f"The setting {name} is not valid: {fault['msg']}.") from error
