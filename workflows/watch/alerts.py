"""The alert on arrival. Nobody reviews it, so it quotes its source and draws no conclusion."""

from storage.outbox import Notice
from storage.tables.watch import EventRow
from workflows.services import Services
from workflows.watch.arrivals import describe, is_history
from workflows.watch.bulletins import Bulletin, Line, Part, Post
from workflows.watch.events import events, mark
from workflows.watch.watchlists import listening, watchlist
from workflows.watch.wording import say

_POINTS = 5


def alert(services: Services, channel: str, *event_ids: int) -> None:
    if (access := listening(services, channel)) is None:
        return
    watching, shelf = watchlist(services, channel), services.library.shelf(access)
    language = watching.language
    for event in events(services.library, EventRow.id.in_(event_ids)):
        watch, source = watching.watches.get(event.company_id), shelf.source(event.subject)
        if not (watch and source) or is_history(source, watch.company, shelf):
            continue
        arrival = describe(services, event, watch.company, shelf, language)
        assert arrival
        lines = [Line(text=point.text) for point in arrival.points[:_POINTS]]
        lines += [Line(text=arrival.touches, research=event.id)] if arrival.touches else []
        footer = say("alert_footer", language, source=source.name)
        bulletin = Bulletin(title=arrival.heading, language=language, parts=(Part(lines=lines),), footer=footer)
        key = f"alert:{channel}:{source.fingerprint}"
        with services.jobs.transaction() as session:
            if mark(session, key):
                details = {"channel": channel, "bulletin": bulletin.model_dump(mode="json")}
                services.outbox.put(session, Notice(f"alerts:{channel}", Post.BULLETIN, key, details))
