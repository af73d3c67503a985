"""Slack's Web API, with its failures sorted into those worth retrying and those that are final."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from http.client import HTTPException

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.http_retry.builtin_handlers import ConnectionErrorRetryHandler, RateLimitErrorRetryHandler

from bot.settings import SlackSettings
from bot.slack.wording import say
from finance.errors import Refused, Unavailable

# A bad token is here too: an operator can mend it, and what waits in the outbox must still be there.
_PASSING = {
    *("ratelimited", "rate_limited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"),
    *("invalid_auth", "not_authed", "token_expired", "token_revoked", "account_inactive"),
}


class SlackRefusal(Refused):
    def __init__(self, code: str) -> None:
        super().__init__(say("slack_refused", "en", code=code))
        self.code = code


def connect(settings: SlackSettings, *, patient: bool) -> WebClient:
    """A client that never resends after a dropped connection, which could post twice.

    Only a `patient` one waits out a rate limit. Listeners cannot, since Slack gives them three seconds.
    """
    return WebClient(
        token=settings.bot_token.get_secret_value() if settings.bot_token else None,
        base_url=settings.api_url.rstrip("/") + "/",
        timeout=30 if patient else 3,
        retry_handlers=[RateLimitErrorRetryHandler(max_retry_count=3)] if patient else [],
    )


def for_reading(client: WebClient) -> WebClient:
    """A copy of the client that retries dropped connections, which is safe for reads."""
    reader = copy(client)
    reader.retry_handlers = [*client.retry_handlers, ConnectionErrorRetryHandler(max_retry_count=3)]
    return reader


@contextmanager
def calling_slack() -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        reply = error.response
        code = reply.get("error") if getattr(reply, "status_code", None) == 200 else None
        if code and code not in _PASSING:
            raise SlackRefusal(code) from error
        raise Unavailable(say("slack_busy", "en", code=code or "busy")) from error
    except (OSError, HTTPException, SlackClientError) as error:
        raise Unavailable(say("slack_unreachable", "en")) from error
