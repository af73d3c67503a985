"""The parts that use cases work with. They are wired together once, in `bot`."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from pydantic import JsonValue

from graph.models.adapter import Models
from graph.web import WebSettings
from review.people import Person
from review.policy import GROUP_PREFIX, Policy, ReviewSettings
from review.policy_file import policy_for
from review.requests import Asked, Attachment
from storage.jobs import Jobs
from storage.library import Library
from storage.outbox import Outbox
from storage.shelf import Access, Shelf
from workflows.add import AddSettings
from workflows.settings import DeskSettings, OperationsSettings
from workflows.watch.settings import WatchSettings


@dataclass(frozen=True)
class Channel:
    joined: bool
    private: bool
    external: bool  # shared with another organisation, or invited to be


class Workspace(Protocol):
    """What use cases need to know of the place where people talk. A failed look-up raises `Unavailable`."""

    def person(self, user: str) -> Person: ...
    def group(self, group: str) -> list[str]: ...
    def channel(self, channel: str) -> Channel: ...
    def has_outsiders(self, channel: str) -> bool: ...
    def download(self, attachment: Attachment, folder: Path, largest_mb: int) -> Path: ...


@dataclass(frozen=True)
class Services:
    library: Library
    review: ReviewSettings
    adding: AddSettings
    operations: OperationsSettings = field(default_factory=OperationsSettings)
    desk: DeskSettings = field(default_factory=DeskSettings)
    watch: WatchSettings = field(default_factory=WatchSettings)
    web: WebSettings = field(default_factory=WebSettings)
    models: Models | None = None
    workspace: Workspace | None = None
    settings: dict[str, JsonValue] = field(default_factory=dict)  # without secrets, for snapshots

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.library.database)

    @cached_property
    def outbox(self) -> Outbox:
        return Outbox(self.library.database, self.jobs)

    def shelf_for(self, asked: Asked) -> Shelf:
        """The firm's library, with the private uploads of the conversation in which this was asked."""
        return self.library.shelf(Access(asked.conversation))

    def written_policy(self, channel: str | None) -> Policy:
        """The channel's policy with its groups unresolved, which costs no call to Slack."""
        return policy_for(channel, self.review, self.library.folder)

    def policy(self, channel: str | None) -> Policy:
        return self.written_policy(channel).resolved(self._people)

    def _people(self, name: str) -> list[str]:
        if name.startswith(GROUP_PREFIX):
            return self.workspace.group(name.removeprefix(GROUP_PREFIX)) if self.workspace else []
        return [self.review.slack_id(name) or name]
