"""Test each thing that an operator sets up, and say how to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.settings import Settings, SlackSettings
from bot.slack import checkup
from bot.slack.workspace import SlackWorkspace
from bot.wiring import wire
from finance.errors import BadInput, CountersignError
from graph.assisting.checkup import check_model
from workflows.services import Services


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    text: str


def examine(settings: Settings, slack: SlackSettings) -> Iterator[Finding]:
    with wire(settings, slack) as services:
        tests: dict[str, Callable[[], str]] = {
            "Library": lambda: f"{len(services.library.shelf().sources())} sources in {services.library.folder}",
            "Reviewers": partial(_reviewers, services),
            "Models": partial(_models, services),
        }
        if models := services.models:
            tests["Language model"] = lambda: check_model(models.settings, services.library.shelf())
        if isinstance(services.workspace, SlackWorkspace):
            tests |= checkup.tests(services, services.workspace, slack)
        else:
            tests["Slack"] = lambda: "not configured; set SLACK_BOT_TOKEN to use it"
        for subject, test in tests.items():
            try:
                yield Finding(subject, True, test())
            except CountersignError as error:
                yield Finding(subject, False, str(error))


def _reviewers(services: Services) -> str:
    reviewers = services.policy(None).reviewers
    if not reviewers:
        raise BadInput("None is listed, so no report can be released. Set COUNTERSIGN_REVIEWERS.")
    return ", ".join(reviewers)


def _models(services: Services) -> str:
    services.library.search.warm(("en", "zh"))
    return ", ".join(services.library.shelf().models().values())
