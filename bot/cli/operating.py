"""Commands for whoever runs it: serve, worker, backup, restore and doctor."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import relay
from bot.cli.terminal import AsJson, print_json, print_text

if TYPE_CHECKING:
    from bot.settings import SlackSettings
    from workflows.services import Services

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run Slack, the web server and a worker. Other commands then go through it, and are quicker."""
    signature = relay.signature(relay.raw_settings())  # before the imports, in case the code changes meanwhile
    from bot import server

    with _as_a_service() as (services, slack):
        server.serve(services, slack, host, port, signature)


@app.command()
def worker(
    name: Annotated[str, typer.Option(help="Different for each worker on one machine, and the same on restart.")] = "1",
) -> None:
    """Run jobs from the queue, beside `serve`."""
    import socket
    import threading

    from bot import server

    with _as_a_service() as (services, slack), server.working(services, slack, f"worker-{name}@{socket.gethostname()}"):
        threading.Event().wait()


@app.command()
def backup(out: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Write the database and every stored file to one zip. The service can keep running."""
    from bot.environment import HomeSettings, read
    from storage.backup import back_up
    from storage.database import Database
    from storage.faults import explained

    with explained((settings := read(HomeSettings)).folder):
        Database(settings).engine.dispose()  # A new data folder has no tables yet.
        back_up(settings, out)
    print_text(f"Wrote {out}.")


@app.command()
def restore(backup: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Fill an empty data folder from a backup, and audit it."""
    from bot.cli.records import audit
    from bot.settings import read_settings
    from storage.backup import restore

    restore(read_settings()[0], backup)
    print_text("Restored. `serve` or `reindex` rebuilds the vectors.")
    audit(full=True)


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Test the settings, the models and Slack, and say how to mend each."""
    from dataclasses import asdict

    from bot.doctor import examine
    from bot.settings import read_settings

    findings = []
    for finding in examine(*read_settings()):
        findings.append(finding)
        if not as_json:
            print_text(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.subject}: {finding.text}")
    if as_json:
        print_json({"findings": [asdict(finding) for finding in findings]})
    raise typer.Exit(not all(finding.ok for finding in findings))


@contextmanager
def _as_a_service() -> Iterator[tuple["Services", "SlackSettings"]]:
    """With JSON logs, and a SIGTERM that unwinds, so that running jobs get time to finish."""
    from bot.logs import start_logging
    from bot.settings import read_settings
    from bot.wiring import wire

    start_logging()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    settings, slack = read_settings()
    with wire(settings, slack) as services:
        yield services, slack
