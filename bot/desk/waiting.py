"""Hold a reply back until a request is finished, so that its asker need not ask again and again."""

import asyncio
import time

from starlette.concurrency import run_in_threadpool

from review.requests import UNFINISHED
from workflows.access import Viewer

_PAUSE = 0.04  # seconds


async def until_finished(viewer: Viewer, request_id: str, seconds: float) -> None:
    """It holds no thread while it waits: those are shared with Slack's deliveries."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and (await run_in_threadpool(viewer.request, request_id)).state in UNFINISHED:
        await asyncio.sleep(_PAUSE)
