"""Every package's settings, read once at the edge."""

from typing import TypeVar

from pydantic import BaseModel, Field, SecretStr
from pydantic_settings import SettingsConfigDict

from bot.environment import FromEnvironment, HomeSettings, read
from graph.models.settings import ModelSettings
from graph.web import WebSettings
from review.policy import ReviewSettings
from storage.search.settings import SearchSettings
from workflows.add import AddSettings
from workflows.settings import DeskSettings, OperationsSettings
from workflows.watch.settings import WatchSettings

Group = TypeVar("Group", bound=BaseModel)


class Settings(
    HomeSettings,
    SearchSettings,
    AddSettings,
    ReviewSettings,
    OperationsSettings,
    DeskSettings,
    WatchSettings,
    ModelSettings,
    WebSettings,
):
    def group(self, kind: type[Group]) -> Group:
        """Each package gets its own settings, and none of the others' secrets."""
        return kind.model_construct(**{name: getattr(self, name) for name in kind.model_fields})


class SlackSettings(FromEnvironment):
    model_config = SettingsConfigDict(env_prefix="SLACK_")

    bot_token: SecretStr | None = Field(None, description="The bot token (`xoxb-`). Setting it turns Slack on.")
    app_token: SecretStr | None = Field(None, description="An app-level token (`xapp-`), for Socket Mode.")
    signing_secret: SecretStr | None = Field(None, description="For HTTP mode, at `POST /slack/events`.")
    api_url: str = Field("https://slack.com/api/", description="Another API base, such as GovSlack's.")


def read_settings() -> tuple[Settings, SlackSettings]:
    return read(Settings), read(SlackSettings)
