"""A firm whose clock the test turns. Only the queue's threads are replaced: its jobs run in turn, at once."""

from collections import deque
from dataclasses import replace
from datetime import timedelta

from bot.settings import SlackSettings
from bot.slack.courier import Courier
from bot.slack.workspace import SlackWorkspace
from review.policy import ReviewSettings
from review.requests import Asked
from storage.outbox import DELIVER
from storage.shelf import Access
from tests.workflows.office import Office, person
from workflows import worker
from workflows.running import INDEX
from workflows.watch import digest, schedule, watchlists
from workflows.watch.settings import WatchSettings


class InTurn:
    def __init__(self, database, waiting):
        self.transaction, self.waiting = database.write, waiting

    def enqueue(self, _session, _queue, job, *arguments, lane, delay=0):
        self.waiting.append((job, arguments))


class Clockwork(Office):
    def __init__(self, library, at, slack=None, **settings):
        super().__init__(library)
        self.at, self.slack, self.waiting, self.posted_at = at, slack, deque(), {}
        review = ReviewSettings(reviewers="ana,bo,UREVIEWER", review_channel="CREVIEW" if slack else None)
        self.services = replace(self.services, review=review, watch=WatchSettings(**settings))
        self.restart()

    def restart(self):
        """Nothing but the database and the queue is carried over."""
        self.services, posting = replace(self.services), {}
        if self.slack:
            told = self.slack.environment("http")
            settings = SlackSettings(bot_token=told["SLACK_BOT_TOKEN"], api_url=told["SLACK_API_URL"])
            self.services = replace(self.services, workspace=SlackWorkspace(settings))
            posting = {DELIVER: Courier(self.services, self.services.workspace, settings).deliver}
        vars(self.services)["jobs"] = InTurn(self.library.database, self.waiting)
        self.handlers = {**worker.handlers(self.services), **posting, INDEX: lambda: None}

    def work(self):
        while self.waiting:
            job, arguments = self.waiting.popleft()
            self.handlers[job](*arguments)
        for message in self.slack.messages if self.slack else ():
            self.posted_at.setdefault(message["ts"], self.at)

    def tick(self, at=None):
        """Twice, as two workers might."""
        self.at = at or self.at + timedelta(minutes=1)
        for _ in range(2):
            schedule.tick(self.services, self.at)
        self.work()

    def asked(self, channel=None, question="", user="UANALYST"):
        if not self.slack:
            return Asked(question=question, requester=person("ana"))
        private = self.slack.channels[channel]["is_private"]
        return Asked(
            question=question, requester=self.services.workspace.person(user), channel=channel, private=private
        )

    def watch(self, names, channel=None, *choices, earnings=False):
        asked = self.asked(channel, names)
        watchlists.watch(self.services, asked, names, self.at, asked.requester if earnings else None)
        watchlists.configure(self.services, asked, choices, self.at)

    def release(self, *question, **fields):
        version = self.draft(self.request(*question, **fields))
        self.decide(version, self.services.workspace.person("UREVIEWER") if self.slack else "bo")
        self.work()
        return version

    def digest(self, channel="", language=None):
        access = watchlists.listening(self.services, channel) if channel else Access()
        return digest.digest(self.services, channel, self.at, access, language)
