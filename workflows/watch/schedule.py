"""What is due, worked out from the database and the time given. Each run has a key, and so happens once."""

from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta
from functools import partial

from sqlalchemy import update

from storage.jobs import Handlers, Queue
from storage.tables.watch import FeedRow
from workflows.services import Services
from workflows.watch import digest, feeds, reviews
from workflows.watch.arrivals import alert
from workflows.watch.detecting import ALERT, EARNINGS, detect_events
from workflows.watch.events import is_marked, mark
from workflows.watch.news import score_tone
from workflows.watch.trading_days import is_trading_day
from workflows.watch.watchlists import Watchlist, watchlists

NOTICE, POLL, TONE, DIGEST, SHOW_DIGEST, WEEKLY = "notice", "poll", "tone", "digest", "show_digest", "weekly_review"
_LOOKS = (0, 20, 40)  # seconds into each minute, for what a person or another process has added
_HEAD_START = timedelta(minutes=5)  # so that the digest is there by its time
_FRIDAY, _WEEKLY_AT = 4, time(17)


def handlers(services: Services) -> Handlers:
    def timed(work: Callable[..., object]) -> Callable[..., object]:
        return lambda at, *rest: work(services, datetime.fromisoformat(at), *rest)

    return {
        NOTICE: timed(detect_events),
        POLL: timed(_poll),
        TONE: timed(score_tone),
        DIGEST: timed(digest.post),
        SHOW_DIGEST: timed(digest.show),
        WEEKLY: timed(reviews.weekly_review),
        ALERT: partial(alert, services),
        EARNINGS: partial(reviews.earnings_review, services),
    }


def tick(services: Services, at: datetime) -> None:
    """Queue whatever is due. It may be called at any time, by any number of workers."""
    at = at.replace(second=0, microsecond=0)
    lists = [watching for watching in watchlists(services) if watching.watches]
    due = [(*run, watching.channel) for watching in lists for run in _due(services, watching, at)]
    polls = [feed for feed in feeds.feeds(services) if max(feed.due_at, feed.resting_until or at) <= at]
    with services.jobs.transaction() as session:
        for seconds in _LOOKS if lists else _LOOKS[:1]:
            then = (at + timedelta(seconds=seconds)).isoformat()
            services.jobs.enqueue(session, Queue.CLOCK, NOTICE, then, lane=NOTICE, delay=seconds)
        for job, when, channel in due:
            services.jobs.enqueue(session, Queue.CLOCK, job, when.isoformat(), channel, lane=f"{job}:{channel}")
        if lists and mark(session, f"{TONE}:{int(at.timestamp()) // 3600}"):
            services.jobs.enqueue(session, Queue.CLOCK, TONE, at.isoformat(), lane=TONE)
        for feed in polls:
            claim = update(FeedRow).filter_by(id=feed.id, due_at=feed.due_at).values(due_at=at + feeds.INTERVAL)
            if session.scalar(claim.returning(FeedRow.id)):
                lane = feeds.lane_of(services, feed)
                services.jobs.enqueue(session, Queue.FEEDS, POLL, at.isoformat(), feed.id, lane=lane)


def _due(services: Services, watching: Watchlist, at: datetime) -> Iterator[tuple[str, datetime]]:
    """After downtime, today's digest covers the missed ones, and the last week's review is still made."""
    assert watching.since
    zone, today = watching.timezone, at.astimezone(watching.timezone).date()
    deadline = datetime.combine(today, watching.digest_time, zone)
    if (
        services.workspace
        and watching.channel
        and watching.since < deadline <= at + _HEAD_START
        and not is_marked(services.library, digest.key_of(watching.channel, today))
        and is_trading_day(today, watching.companies) is not False
    ):
        yield DIGEST, at
    friday = datetime.combine(today - timedelta(days=(today.weekday() - _FRIDAY) % 7), _WEEKLY_AT, zone)
    friday -= timedelta(days=7 * (friday > at))
    is_owed = watching.weekly_owner and watching.since < friday
    if is_owed and not is_marked(services.library, reviews.weekly_key(watching, friday)):
        yield WEEKLY, friday


def _poll(services: Services, at: datetime, feed_id: int) -> None:
    if any(added.source for added in feeds.poll(services, feed_id, at)):
        with services.jobs.transaction() as session:
            services.jobs.enqueue(session, Queue.CLOCK, NOTICE, at.isoformat(), lane=NOTICE)
