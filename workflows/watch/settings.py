"""When the digest is posted, and what counts as a move."""

from datetime import time
from zoneinfo import ZoneInfo

from pydantic import Field

from ingest.feeds.settings import FeedSettings


class WatchSettings(FeedSettings):
    timezone: ZoneInfo = Field(ZoneInfo("UTC"), description="The time zone of channels that have not set their own.")
    digest_time: time = Field(time(8, 30), description="The local time by which the digest is posted.")
    price_move: float = Field(2, ge=0, description="The smallest day's move, in percent, that the digest leads with.")
