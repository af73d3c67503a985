"""The one place where settings are read: from the environment, then from a `.env` file."""

from typing import TypeVar

from pydantic import BaseModel, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from finance.errors import BadInput
from graph.models.settings import ModelSettings
from graph.web import WebSettings
from review.policy import ReviewSettings
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from workflows.add import AddSettings
from workflows.desk_settings import DeskSettings
from workflows.settings import OperationsSettings
from workflows.watch.settings import WatchSettings

Group = TypeVar("Group", bound=BaseModel)

_SOURCES = SettingsConfigDict(env_file=".env", env_ignore_empty=True, enable_decoding=False, extra="ignore")


class Settings(
    BaseSettings,
    StorageSettings,
    SearchSettings,
    AddSettings,
    ReviewSettings,
    OperationsSettings,
    DeskSettings,
    WatchSettings,
    ModelSettings,
    WebSettings,
):
    model_config = _SOURCES | SettingsConfigDict(env_prefix="COUNTERSIGN_", protected_namespaces=())

    def group(self, kind: type[Group]) -> Group:
        """Each package gets its own settings, and none of the others' secrets."""
        return kind.model_construct(**{name: getattr(self, name) for name in kind.model_fields})


class SlackSettings(BaseSettings):
    model_config = _SOURCES | SettingsConfigDict(env_prefix="SLACK_")

    bot_token: SecretStr | None = Field(None, description="The bot token (`xoxb-`). Setting it turns Slack on.")
    app_token: SecretStr | None = Field(None, description="An app-level token (`xapp-`), for Socket Mode.")
    signing_secret: SecretStr | None = Field(None, description="For HTTP mode, at `POST /slack/events`.")
    api_url: str = Field("https://slack.com/api/", description="Another API base, such as GovSlack's.")


def read_settings() -> tuple[Settings, SlackSettings]:
    try:
        return Settings(), SlackSettings()
    except ValidationError as error:
        fault = error.errors()[0]
        prefix = "SLACK" if error.title == SlackSettings.__name__ else "COUNTERSIGN"
        name = "_".join([prefix, *map(str, fault["loc"][:1])]).upper()
        raise BadInput(f"The setting {name} is not valid: {fault['msg']}.") from error
