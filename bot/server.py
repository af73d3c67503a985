"""The long-running process: Slack, the web server and a worker."""

import gc
import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import uvicorn
from fastapi import FastAPI
from fastapi.responses import JSONResponse, Response
from filelock import FileLock, Timeout
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import text

from bot import desk, metrics
from bot.cli.relay_server import taking_commands
from bot.mcp import endpoint
from bot.settings import SlackSettings
from bot.slack import app as slack_app
from bot.slack.conversation import Conversation
from bot.slack.courier import Courier
from bot.slack.user_changes import UserChanges
from bot.slack.workspace import SlackWorkspace
from finance.errors import Refused
from storage.outbox import DELIVER
from workflows import signing_in, worker
from workflows.services import Services


def serve(services: Services, slack: SlackSettings, host: str, port: int, signature: str) -> None:
    """`signature` is what a command must match to be run here; see `bot.cli.relay`."""
    api = FastAPI(title="Countersign", docs_url=None, redoc_url=None)
    checks: dict[str, Callable[[], bool]] = {"database": lambda: _database_answers(services)}

    @api.get("/healthz", include_in_schema=False)
    def health() -> JSONResponse:
        results = {name: check() for name, check in checks.items()}
        return JSONResponse(results, status_code=200 if all(results.values()) else 503)

    collectors = metrics.registry(services)

    @api.get("/metrics", include_in_schema=False)
    def measurements() -> Response:
        return Response(generate_latest(collectors), media_type=CONTENT_TYPE_LATEST)

    with ExitStack() as stack:
        workspace = services.workspace
        app = slack_app.build(services, workspace, slack) if isinstance(workspace, SlackWorkspace) else None
        stack.enter_context(working(services, slack, f"serve@{socket.gethostname()}"))
        if app:
            checks["slack"] = stack.enter_context(slack_app.receiving(app, api, slack))
            stack.enter_context(UserChanges(services.library.database).listening(checks["slack"]))
        desk.mount(api, services)
        endpoint.mount(api, services)
        signing_in.note_address(services, host, port)
        stack.enter_context(taking_commands(services, signature))
        uvicorn.run(api, host=host, port=port, log_config=None, access_log=False, timeout_graceful_shutdown=5)


@contextmanager
def working(services: Services, slack: SlackSettings, name: str) -> Iterator[None]:
    """Run jobs as the worker `name`. A lock keeps out a second of that name, which would take over its jobs."""
    handlers = dict(worker.handlers(services))
    if isinstance(services.workspace, SlackWorkspace):
        handlers[DELIVER] = Courier(services, services.workspace, slack).deliver
        handlers |= Conversation(services, services.workspace).handlers()
    try:
        lock = FileLock(services.library.folder / f"{name}.lock").acquire(timeout=2)
    except Timeout as error:
        raise Refused(f"{name} is already running on this data folder. Stop it first.") from error
    with lock, services.jobs.working(handlers, name):
        worker.pick_up(services)
        # No daemon: a process that exits while a thread is inside a model is aborted.
        threading.Thread(target=_warm_up, args=[services]).start()
        yield


def _warm_up(services: Services) -> None:
    """Load the models, then exempt all that is loaded from garbage collection, which would pause every thread."""
    try:
        worker.warm_up(services)
    finally:
        gc.freeze()
        gc.set_threshold(2_000)


def _database_answers(services: Services) -> bool:
    try:
        with services.library.database.read() as session:
            return session.scalar(text("SELECT 1")) == 1
    except Exception:
        logging.getLogger(__name__).exception("The database does not answer")
        return False
