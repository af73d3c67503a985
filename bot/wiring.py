"""The one place where the parts are put together."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from bot.settings import Settings, SlackSettings
from finance.errors import BadInput, Refused
from graph.models.adapter import Models
from graph.models.settings import ModelSettings
from graph.web import WebSettings
from review.people import Person
from review.policy import ReviewSettings
from storage.faults import explained
from storage.library import Library
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from workflows.add import AddSettings
from workflows.services import Services, Workspace
from workflows.settings import DeskSettings, OperationsSettings
from workflows.watch.settings import WatchSettings


@contextmanager
def wire(settings: Settings, slack: SlackSettings) -> Iterator[Services]:
    storage = settings.group(StorageSettings)
    with (
        explained(storage.folder, writing_only_there=False),
        closing(Library(storage, settings.group(SearchSettings))) as library,
    ):
        workspace: Workspace | None = None
        if slack.bot_token:
            from bot.slack.user_changes import UserChanges
            from bot.slack.workspace import SlackWorkspace

            workspace = SlackWorkspace(slack, UserChanges(library.database))
        yield Services(
            library,
            review=settings.group(ReviewSettings),
            adding=settings.group(AddSettings),
            operations=settings.group(OperationsSettings),
            desk=settings.group(DeskSettings),
            watch=settings.group(WatchSettings),
            web=settings.group(WebSettings),
            models=Models(settings.group(ModelSettings), library.folder / "replies") if settings.model else None,
            workspace=workspace,
            # Secrets are masked by their type. A bundle travels, and the restricted list must not.
            settings=settings.model_dump(mode="json", exclude={"restricted", "restricted_unknown", "people", "home"}),
        )


def local_person(services: Services, name: str, *, deciding: bool) -> Person:
    """The person whom `--as` names. With Slack, one who is `deciding` needs a Slack id, or they could count as two."""
    name = name.strip()
    if not name:
        raise BadInput("Give a name with --as.")
    user = services.review.slack_id(name)
    if user and services.workspace:
        return services.workspace.person(user).model_copy(update={"via": "local"})
    if services.workspace and deciding:
        raise Refused(f"With Slack configured, add `{name}=<Slack user id>` to COUNTERSIGN_PEOPLE to decide as {name}.")
    return Person(id=user or name, name=name, in_slack=user is not None)
