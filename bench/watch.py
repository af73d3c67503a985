"""A day's load for 200 watched companies, pressed into a few minutes.

python -m bench.watch ../shared/data
"""

import itertools
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from finance.companies import Company
from storage.library import Library
from storage.settings import StorageSettings
from tests.installation import Installation
from tests.local_slack import LocalSlack, eventually
from tests.query.books import page_with
from tests.stock import shelve
from tests.workflows.office import revenue
from workflows.add import add

COMPANIES, DOCUMENTS, EVENTS, SECONDS_BETWEEN_EVENTS = 200, 100, 50, 4
SYLLABLES = (
    ("Bel", "Cor", "Dun", "Fal", "Gar", "Hel", "Kel", "Lor", "Mar", "Nor"),
    ("va", "do", "mi", "ru"),
    ("nex", "tix", "lon", "dar", "vik"),
)
RELEASE = """# {name} Inc. Reports Full-Year 2024 Results

CHICAGO, February 20, 2025 -- {name} Inc. today announced results for the year ended December 31, 2024.

## Consolidated Statements of Income (in millions)

| Year ended December 31, | 2024 | 2023 |
|---|---|---|
| Revenue | ${revenue:,} | $4,200 |
| Operating income | 610 | 540 |
| Net income | 400 | 320 |
"""
STORY = "# {name} wins a ${size} million order\n\nLONDON (Reuters) - {name} Inc. said that it had won a contract."


def day(data: Path, folder: Path) -> None:
    """The documents land at once in a watched folder. The events come from another process, the slowest route."""
    names = ["".join(parts) for parts in itertools.product(*SYLLABLES)][:COMPANIES]
    real = [path for kind in ("filings", "minutes", "broker-notes") for path in (data / kind).rglob("*.*")][:DOCUMENTS]
    (inbox := folder / "inbox").mkdir()
    for path in real:
        shutil.copy(path, inbox)
    for number, name in enumerate(names[EVENTS : EVENTS + DOCUMENTS - len(real)]):
        (inbox / f"{name}.md").write_text(RELEASE.format(name=name, revenue=4300 + number))
    for path in inbox.iterdir():
        os.utime(path, (0, 0))

    with LocalSlack() as slack, closing(Library(StorageSettings(home=folder / "home"))) as library:
        for name in names:
            company = Company(f"{name} Inc.", (name,))
            facts = [revenue(4_200_000_000)]
            shelve(library, f"{name}-2023.pdf", [page_with(name, facts)], facts, company=company)
        firm, channel = Installation(library.folder, **slack.environment("http")), slack.add_channel()
        firm.log = (folder / "log").open("w")
        firm.json("watch", "add", ", ".join(names), "--channel", channel)
        firm.run("feed", "add", "folder", inbox)
        firm.start()
        try:
            started, arrived = time.time(), {}
            for number, name in enumerate(names[:EVENTS]):
                time.sleep(max(0, started + number * SECONDS_BETWEEN_EVENTS - time.time()))
                (story := folder / f"{name} story.md").write_text(STORY.format(name=name, size=100 + number))
                arrived[story.name] = time.time()
                add(library, [story], wait_for_vectors=False)
            alerts = EVENTS + DOCUMENTS - len(real)
            eventually(lambda: len(slack.posted(channel, "Automatic")) >= alerts, 1800, 2)
            eventually(lambda: firm.json("feed", "list")["feeds"][0]["polled"], 1800, 10)
            read, stored = time.time() - started, len(library.shelf().sources()) - COMPANIES - EVENTS
            waits = [float(slack.posted(channel, name)[0]["ts"]) - at for name, at in arrived.items()]
            started = time.time()
            lines = firm.json("digest", "--channel", channel)["text"].count("\n")
            print(f"{stored} documents ({len(real)} real) and {EVENTS} events were answerable within {read:.0f} s")
            print(f"Alerts: {len(slack.posted(channel, 'Automatic'))} of {alerts}")
            print(f"From event to alert: median {statistics.median(waits):.0f} s, longest {max(waits):.0f} s")
            print(f"`digest`, cold: {time.time() - started:.1f} s for {lines} lines; load {os.getloadavg()[1]:.1f}")
        finally:
            firm.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        day(Path(sys.argv[1]), Path(scratch))
