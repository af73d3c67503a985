"""Slack's assistant pane: suggested prompts, and the sign that an answer is on its way.

A workspace's plan or an older install may lack it, so a failure here stops nothing.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from slack_sdk import WebClient

from bot.slack import help_text
from bot.slack.client import calling_slack
from bot.slack.workspace import DIRECT
from finance.errors import CountersignError
from finance.language import Language
from review.people import Person, Standing
from review.rendering import shorten
from review.requests import Asked
from workflows import records
from workflows.services import Services


def suggest(services: Services, client: WebClient, person: Person, channel: str) -> None:
    """In the language of the person's last request. Guests are not told what the library holds."""
    if person.standing is not Standing.MEMBER:
        return
    last = records.recent(services, 1, requester=person.id)
    language: Language = last[0].request.asked.language if last else "en"
    if questions := help_text.questions(services.library.shelf(), language):
        prompts = [{"title": shorten(question, 75), "message": question} for question in questions]
        with _optional():
            client.assistant_threads_setSuggestedPrompts(channel_id=channel, prompts=prompts)


def show_working(client: WebClient, asked: Asked, working: bool) -> None:
    if asked.thread and asked.channel == DIRECT + asked.requester.id:
        with _optional():
            channel = client.conversations_open(users=asked.requester.id)["channel"]["id"]
            status = "processing" if working else "active"
            client.agents_sessions_setStatus(channel_id=channel, thread_ts=asked.thread, status=status)


@contextmanager
def _optional() -> Iterator[None]:
    try:
        with calling_slack():
            yield
    except CountersignError as error:
        logging.getLogger(__name__).debug("The assistant pane was not updated: %s", error)
