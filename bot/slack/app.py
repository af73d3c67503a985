"""The Bolt app, and the two ways in which Slack reaches it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.starlette.handler import to_bolt_request, to_starlette_response
from slack_bolt.error import BoltError

from bot.settings import SlackSettings
from bot.slack import assistant_pane, home
from bot.slack.clicks import Clicks
from bot.slack.client import calling_slack, connect
from bot.slack.inbox import Inbox
from bot.slack.workspace import SlackWorkspace
from finance.errors import BadInput
from workflows.services import Services


def build(services: Services, workspace: SlackWorkspace, settings: SlackSettings) -> App:
    if not (settings.app_token or settings.signing_secret):
        raise BadInput("Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP mode.")
    try:
        app = App(
            client=workspace.client,
            logger=logging.getLogger("slack_bolt"),
            signing_secret=settings.signing_secret.get_secret_value() if settings.signing_secret else None,
            request_verification_enabled=not settings.app_token,  # Socket Mode's payloads are not signed.
            process_before_response=True,  # By default an event is acknowledged before it is stored.
        )
    except BoltError as error:
        raise BadInput("Slack did not accept SLACK_BOT_TOKEN. Run `countersign doctor`.") from error
    app.error(_on_error)
    Inbox(services).listen(app)
    Clicks(services, workspace).listen(app)

    @app.event("app_home_opened")
    def on_opened(event: dict[str, Any]) -> None:
        person = workspace.person(event["user"])
        if event.get("tab", "home") == "home":
            workspace.client.views_publish(user_id=person.id, view=home.view(services, person))
        elif event["tab"] == "messages":
            assistant_pane.suggest(services, workspace.client, person, event["channel"])

    @app.event("user_change")
    def on_user_change(event: dict[str, Any]) -> None:
        workspace.forget(event["user"]["id"])

    return app


def _on_error(error: Exception) -> None:
    """Slack is answered 500, and delivers an event again. Bolt's own handler would log the error's text."""
    logging.getLogger(__name__).error("A listener failed", exc_info=error)


@contextmanager
def receiving(app: App, api: FastAPI, settings: SlackSettings) -> Iterator[Callable[[], bool]]:
    """Yields a function that says whether Slack can reach the app now."""
    if settings.app_token is None:

        @api.post("/slack/events", include_in_schema=False)
        async def events(request: Request) -> Response:
            # Bolt's own adapter would run listeners on the event loop.
            reply = await run_in_threadpool(app.dispatch, to_bolt_request(request, await request.body()))
            return to_starlette_response(reply)

        yield lambda: True
        return
    socket = SocketModeHandler(app, settings.app_token.get_secret_value(), web_client=connect(settings, patient=True))
    try:
        with calling_slack():
            socket.connect()
        yield socket.client.is_connected
    finally:
        socket.close()
