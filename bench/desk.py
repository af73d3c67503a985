"""Time the desk's pages on real filings, over HTTP, against the real `serve`.

Run: python -m bench.desk
The evidence view is timed on first sight of each place, before anything is cached. Its answer holds the picture.
"""

import re
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx

from bench.main_job import DATA, JOBS
from tests.installation import Installation

TARGET = 0.3  # seconds
REPEATS = 5


def timed(client: httpx.Client, path: str) -> float:
    started = time.perf_counter()
    client.get(path).raise_for_status()
    return time.perf_counter() - started


def report(name: str, seconds: list[float]) -> None:
    over = sum(each > TARGET for each in seconds)
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{name:<22} median {median:4.0f} ms  worst {worst:4.0f} ms  over {TARGET} s: {over} of {len(seconds)}")


def measure(client: httpx.Client, drafts: list[str]) -> None:
    pages = [client.get(f"/drafts/{id}").text for id in drafts]
    figures = list(dict.fromkeys(re.findall(r'href="(/evidence/[^"]+)"', "".join(pages))))
    report("evidence, first sight", [timed(client, path) for path in figures])
    report("evidence, again", [timed(client, path) for path in figures])
    for name, paths in {
        "draft": [f"/drafts/{id}" for id in drafts],
        "trace": [f"/drafts/{id}/trace" for id in drafts],
        "queue": ["/"],
        "library": ["/library"],
    }.items():
        report(name, [timed(client, path) for path in paths * REPEATS])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        installation = Installation(Path(folder) / "home", COUNTERSIGN_REVIEWERS="reviewer")
        installation.json("add", *(DATA / path for path, _, _ in JOBS))
        drafts = [installation.json("request", question, "--as", "analyst")["id"] for _, question, _ in JOBS]
        installation.start()
        try:
            with httpx.Client(base_url=installation.url, timeout=60) as client:
                link = installation.json("login", "reviewer")["link"]
                client.post("/sign-in", data=dict(parse_qsl(urlsplit(link).query)))
                measure(client, drafts)
                for id in drafts:
                    installation.json("approve", id, "--as", "reviewer")
                report("archive search", [timed(client, "/archive?q=revenue") for _ in range(REPEATS)])
        finally:
            installation.kill()


if __name__ == "__main__":
    main()
