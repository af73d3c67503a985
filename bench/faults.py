"""Requests from 20 people while processes are killed, the database restarts and Slack fails. Loopback only.

Run: python -m bench.faults [--postgres] [--requests 200] [--pause 10] [--seed 1]
With --postgres there are two workers beside `serve`; without it, one process on SQLite.
"""

import argparse
import json
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from tests.bot.slack.firm import Firm, running_firm
from tests.conftest import SAMPLES
from tests.installation import Installation
from tests.local_slack import Users, eventually
from tests.local_slack.workspace import buttons, words
from tests.servers import Postgres, chroma_server, postgres_server

PEOPLE = [f"UPERSON{number}" for number in range(20)]
QUESTIONS = [f"Quillon {item} in {year}" for item in ("revenue", "net income", "gross margin") for year in (2023, 2024)]
QUESTIONS.append("Chart Quillon's revenue from 2022 to 2024")
PATIENCE = 900  # seconds for any one request, or for the last posts


class Chaos(threading.Thread):
    def __init__(self, firm: Firm, postgres: Postgres | None, seed: int, pause: float) -> None:
        super().__init__()
        self.pause, self.ran_to_the_end = pause, False
        self.installation, self.postgres, self.random = firm.installation, postgres, random.Random(seed)
        self.workers = {name: self.installation.spawn("worker", "--name", name) for name in "ab" if postgres}
        self.done, self.stop = Counter(), threading.Event()

    def run(self) -> None:
        while not self.stop.wait(self.pause * self.random.uniform(0.5, 1.5)):
            victim = self.random.choice(["serve", *self.workers, *(["postgres"] if self.postgres else [])])
            self.done[victim if victim not in self.workers else "worker"] += 1
            if victim == "serve":
                self.installation.kill()
                self.installation.start()
            elif victim == "postgres":
                self.postgres.control("restart")
            else:  # Its successor has a new name, so its jobs must be taken over.
                self.workers.pop(victim).kill()
                name = f"{victim[0]}{self.done['worker']}"
                self.workers[name] = self.installation.spawn("worker", "--name", name)
        self.ran_to_the_end = True


def persist(act) -> None:
    """As Slack retries an event, and a person clicks again."""

    def attempt() -> bool:
        with suppress(httpx.HTTPError):
            return act() is not False
        return False

    eventually(attempt, PATIENCE, pause=1)


def key_of(message: dict) -> str:
    return message["files"][0]["name"] if "files" in message else message["metadata"]["event_payload"]["key"]


def live_through(firm: Firm, number: int) -> tuple[str, bool]:
    """One request, from its mention to its decision. Returns its channel, and whether it was approved."""
    slack, users = firm.slack, Users(firm.slack, firm.installation.url)
    channel, ts, approve = slack.add_channel(), slack.new_ts(), number % 4 != 0
    persist(lambda: users.mention(QUESTIONS[number % len(QUESTIONS)], channel, PEOPLE[number % 20], ts=ts))
    request_id = key_of(eventually(lambda: slack.posted(channel), PATIENCE, pause=0.3)[0]).partition(":")[0]

    def with_buttons() -> list[dict]:
        return [m for m in slack.posted("CREVIEW") if key_of(m).startswith(request_id) and "approve" in buttons(m)]

    controls = eventually(with_buttons, PATIENCE, pause=0.3)[0]
    seen = dict(controls)
    persist(lambda: users.click(seen, "approve", "UGUEST"))
    if approve:
        persist(lambda: bool(not buttons(controls) or users.click(seen, "approve", "UREVIEWER")))
        eventually(lambda: slack.posted(channel, "Approved and released"), PATIENCE, pause=0.3)
    return channel, approve


def judge(firm: Firm, outcomes: list[tuple[str, bool]]) -> dict[str, int]:
    slack = firm.slack
    releases = {channel: len(slack.posted(channel, "approved by")) for channel, _ in outcomes}
    posts = Counter(map(key_of, slack.messages))
    return {
        "acknowledged": len(outcomes),
        "released": sum(releases.values()),
        "approved_but_not_released": sum(approved and not releases[channel] for channel, approved in outcomes),
        "released_without_approval": sum(not approved and bool(releases[channel]) for channel, approved in outcomes),
        "drafted_twice": sum("Draft `" in words(m) for m in slack.posted("CREVIEW")) - len(outcomes),
        "posted_twice": sum(count - 1 for count in posts.values()),
        "audit_faults": len(json.loads(firm.installation.run("audit", "--json").stdout)["faults"]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--requests", type=int, default=200)
    parser.add_argument("--pause", type=float, default=10, help="mean seconds between kills; more on a slow machine")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--log", type=argparse.FileType("w"), default="/dev/null", help="for the services' logs")
    options, started = parser.parse_args(), time.monotonic()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres, stores = stack.enter_context(postgres_server()) if options.postgres else None, {}
        if postgres:
            stores["COUNTERSIGN_DATABASE_URL"] = postgres.new_database()
            stores["COUNTERSIGN_CHROMA_URL"] = stack.enter_context(chroma_server())

        def install(**settings: str) -> Installation:
            installation = Installation(folder / "home", **settings)
            installation.log = options.log
            installation.json("add", SAMPLES)
            return installation

        firm = stack.enter_context(running_firm(install, "http", **stores))
        firm.slack.users |= {person: {} for person in PEOPLE}
        dice, faults = random.Random(options.seed), Counter()

        def choose_fault(method: str) -> str | None:
            [fault] = dice.choices([None, "rate_limit", "drop"], [94, 3, 3]) if method != "auth.test" else [None]
            faults[fault] += 1
            return fault

        firm.slack.choose_fault, chaos = choose_fault, Chaos(firm, postgres, options.seed, options.pause)
        chaos.start()
        try:
            with ThreadPoolExecutor(len(PEOPLE)) as people:
                outcomes = list(people.map(lambda number: live_through(firm, number), range(options.requests)))
        finally:
            chaos.stop.set()
            chaos.join()
            for worker in chaos.workers.values():
                worker.kill()
        if not chaos.ran_to_the_end:
            raise SystemExit("A process did not restart, and the kills stopped there. This run proves nothing.")
        figures = judge(firm, outcomes)
    injected = dict(chaos.done) | {name: faults[name] for name in ("rate_limit", "drop")}
    print(json.dumps(figures | {"faults": injected, "seconds": round(time.monotonic() - started)}))
    raise SystemExit(any(count for name, count in figures.items() if name not in ("acknowledged", "released")))


if __name__ == "__main__":
    main()
