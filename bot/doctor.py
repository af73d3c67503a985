"""Test each thing that an operator sets up, and say how to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from bot.settings import Settings, SlackSettings
from bot.slack import checkup
from bot.slack.workspace import SlackWorkspace
from bot.wiring import wire
from finance.errors import BadInput, CountersignError
from graph.models.checkup import check_model
from language.models import warm
from review.gate import next_stage
from review.policy_file import POLICY_FILE, read_sections
from review.restrictions import require_known
from review.versions import State
from storage.search.runners import Job, Original
from workflows.records import in_state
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
            "Policy": partial(_policy, services),
            "Reviewers": partial(_reviewers, services),
            "Models": partial(_models, services),
        }
        if models := services.models:
            tests["Language model"] = partial(check_model, models)
        if isinstance(services.workspace, SlackWorkspace):
            tests |= checkup.tests(services, services.workspace, slack)
        else:
            tests["Slack"] = lambda: "not configured; set SLACK_BOT_TOKEN to use it"
        for subject, test in tests.items():
            try:
                yield Finding(subject, True, test())
            except CountersignError as error:
                yield Finding(subject, False, str(error))


def _policy(services: Services) -> str:
    sections, shelf = read_sections(services.library.folder), services.library.shelf()
    for channel in (None, *sections):
        require_known(services.written_policy(channel), shelf, naming=True)
    waiting, policy = in_state(services, State.IN_REVIEW), cache(services.policy)
    if stuck := [each.id for each in waiting if not next_stage(each, policy(each.sealed.destination)).approvers]:
        raise BadInput(f"Nobody can approve {', '.join(stuck)}. List another reviewer or compliance officer.")
    return f"{POLICY_FILE} has {', '.join(sections)}" if sections else "the settings alone"


def _reviewers(services: Services) -> str:
    reviewers = services.policy(None).reviewers
    if not reviewers:
        raise BadInput("None is listed, so no report can be released. Set COUNTERSIGN_REVIEWERS.")
    return ", ".join(reviewers)


def _models(services: Services) -> str:
    """Downloads and loads each, so that the first question neither waits for one nor finds it missing."""
    shelf = services.library.shelf()
    services.library.search.warm(("en", "zh"))
    warm(("en", "zh"), shelf.reader_base)
    Original(shelf.entailment_model, Job.RERANK)
    return ", ".join(shelf.models().values())
