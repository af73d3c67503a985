"""Time the desk's evidence view on real filings, over HTTP, against the real `serve`.

Run: python -m bench.evidence
It is timed on first sight of each place, before anything is cached. Its answer holds the picture.
Timing starts once `serve` has loaded its search models, which takes both cores for its first seconds.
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
from tests.local_slack import eventually

TARGET = 0.3  # seconds


def timed(client: httpx.Client, path: str) -> float:
    started = time.perf_counter()
    client.get(path).raise_for_status()
    return time.perf_counter() - started


def report(name: str, seconds: list[float]) -> None:
    over = sum(each > TARGET for each in seconds)
    median, worst = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{name:<22} median {median:4.0f} ms  worst {worst:4.0f} ms  over {TARGET} s: {over} of {len(seconds)}")


def await_models(client: httpx.Client, token: str) -> None:
    api = {"Authorization": f"Bearer {token}"}
    for question in ("3M raw material prices", "贵州茅台 销售渠道"):
        asked = client.post("/api/v1/requests", json={"question": question, "purpose": "find"}, headers=api).json()
        eventually(lambda id=asked["id"]: client.get(f"/api/v1/requests/{id}", headers=api).json()["answer"], pause=1)


def measure(client: httpx.Client, drafts: list[str]) -> None:
    pages = [client.get(f"/drafts/{id}").text for id in drafts]
    figures = list(dict.fromkeys(re.findall(r'href="(/evidence/[^"]+)"', "".join(pages))))
    report("evidence, first sight", [timed(client, path) for path in figures])
    report("evidence, again", [timed(client, path) for path in figures])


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
                await_models(client, installation.json("token", "reviewer")["token"])
                measure(client, drafts)
        finally:
            installation.kill()


if __name__ == "__main__":
    main()
