"""Commands for watchlists, feeds and the digest."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import AsJson, logged_as, opened, print_json, print_text
from finance.errors import Refused
from finance.language import Language

if TYPE_CHECKING:
    from review.requests import Asked
    from storage.shelf import Access
    from workflows.services import Services

app, watch, feed = typer.Typer(), typer.Typer(no_args_is_help=True), typer.Typer(no_args_is_help=True)
app.add_typer(watch, name="watch", help="Follow companies.")
app.add_typer(feed, name="feed", help="Choose where new material comes from.")

Channel = Annotated[str, typer.Option(metavar="ID", help="A Slack channel's list, in place of the local one.")]
Actor = Annotated[str, typer.Option("--as", metavar="NAME", help="The name to log, and the owner of any reviews.")]
Names = Annotated[list[str], typer.Argument(metavar="NAME...", help="Names or tickers.")]


@app.command()
def digest(channel: Channel = "", language: Language | None = None, as_json: AsJson = False) -> None:
    """Show the digest as it stands now."""
    from storage.tables.base import now
    from workflows.watch.digest import digest as compose

    with opened() as services:
        bulletin = compose(services, channel, now(), _access(services, channel), language)
        charts = [str(services.library.files.path(chart.png)) for chart in bulletin.charts]
    if as_json:
        print_json({"text": bulletin.text(), "stale": [one.model_dump() for one in bulletin.stale], "charts": charts})
    else:
        print_text("\n\n".join([bulletin.text(), *charts]))


@watch.command("add")
def add_companies(
    names: Names,
    channel: Channel = "",
    earnings: Annotated[bool, typer.Option("--earnings", help="Request a review of each period's results.")] = False,
    actor: Actor = "local",
    as_json: AsJson = False,
) -> None:
    """Follow companies that the library knows."""
    from storage.tables.base import now
    from workflows.watch import watchlists
    from workflows.watch.wording import say

    with opened() as services:
        asked = _asked(services, channel, actor, " ".join(names), owning=earnings)
        chosen = watchlists.watch(services, asked, asked.question, now(), asked.requester if earnings else None)
    if as_json:
        print_json({"watching": [company.name for company in chosen]})
    else:
        print_text(say("now_watching", asked.language, names=watchlists.names_of(chosen, asked.language)))


@watch.command("remove")
def remove_companies(names: Names, channel: Channel = "", actor: Actor = "local") -> None:
    """Stop following companies."""
    from workflows.watch import watchlists
    from workflows.watch.wording import say

    with opened() as services:
        asked = _asked(services, channel, actor, " ".join(names))
        dropped = watchlists.names_of(watchlists.unwatch(services, asked, asked.question), asked.language)
    print_text(say("no_longer_watching", asked.language, names=dropped))


@watch.command("list")
def list_companies(channel: Channel = "", as_json: AsJson = False) -> None:
    """List what is followed, with the tone of the week's news."""
    from storage.tables.base import now
    from workflows.watch import overview, watchlists

    with opened() as services:
        watching, conversation = watchlists.watchlist(services, channel), _access(services, channel).conversation
        if as_json:
            print_json({"watching": [company.name for company in watching.companies]})
        else:
            print_text(overview.listed(services, watching, conversation, now(), watching.language))


@watch.command("set")
def set_choices(
    choices: Annotated[list[str], typer.Argument(help="timezone=Asia/Shanghai time=08:30 language=zh weekly=on")],
    channel: Channel = "",
    actor: Actor = "local",
) -> None:
    """Set a list's time zone, digest time, language or weekly review."""
    from storage.tables.base import now
    from workflows.watch import overview, watchlists

    with opened() as services:
        asked = _asked(services, channel, actor, "", owning="weekly=on" in map(str.casefold, choices))
        watchlists.configure(services, asked, choices, now())
        print_text(overview.timetable(watchlists.watchlist(services, channel), "en") or "Set.")


@feed.command("add")
def add_feed(
    kind: Annotated[str, typer.Argument(help="edgar, rss, folder, csv, akshare, yfinance, or a plug-in's name.")],
    target: Annotated[str, typer.Argument(help="A URL, a folder, tickers with commas between, or `watched`.")],
    company: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose its files are, if they do not say.")
    ] = None,
    actor: Actor = "local",
) -> None:
    """Add a feed. `serve` polls it every five minutes."""
    from storage.tables.base import now
    from workflows.watch import feeds

    with opened() as services:
        added = feeds.add_feed(services, kind, target, company, logged_as(services, actor), now())
    print_text(f"Feed {added.id}: {feeds.name_of(added)}. Try it with `countersign feed poll {added.id}`.")


@feed.command("remove")
def remove_feed(number: int, actor: Actor = "local") -> None:
    """Stop polling a feed. What it brought stays."""
    from workflows.watch import feeds

    with opened() as services:
        print_text(f"Removed {feeds.name_of(feeds.remove_feed(services, number, logged_as(services, actor)))}.")


@feed.command("list")
def list_feeds(as_json: AsJson = False) -> None:
    """List feeds, with how each last fared."""
    from workflows.watch import feeds

    with opened() as services:
        stored = feeds.feeds(services)
    rows = [
        {"id": one.id, "name": feeds.name_of(one), "polled": one.polled_at, "failure": one.failure} for one in stored
    ]
    if as_json:
        print_json({"feeds": rows})
        return
    for one in stored:
        polled = f"polled {one.polled_at:%Y-%m-%d %H:%M} UTC" if one.polled_at else "not polled yet"
        print_text(f"{one.id}  {feeds.name_of(one)}: {polled}. {one.failure or ''}".strip())
    if not stored:
        print_text("There are no feeds, so nothing is fetched. Add one with `countersign feed add`.")


@feed.command("poll")
def poll_feeds(numbers: Annotated[list[int] | None, typer.Argument(help="By default, all.")] = None) -> None:
    """Poll feeds now."""
    from storage.tables.base import now
    from workflows.watch import feeds

    with opened() as services:
        chosen = numbers or [one.id for one in feeds.feeds(services)]
        results = [added for number in chosen for added in feeds.poll(services, number, now())]
    for added in results:
        print_text(added.error or f"{'Already had' if added.known else 'Added'} {added.name}", err=bool(added.error))
    if not results:
        print_text("Nothing is new.")
    raise typer.Exit(any(added.error for added in results))


def _access(services: "Services", channel: str) -> "Access":
    from storage.shelf import Access
    from workflows.watch.watchlists import listening

    if access := listening(services, channel) if channel else Access():
        return access
    raise Refused(f"{channel} is switched off, shared with outsiders or without the bot. Choose another channel.")


def _asked(services: "Services", channel: str, actor: str, text: str, owning: bool = False) -> "Asked":
    """With `owning`, the person will request reviews, so their name must be one that is checked at approval."""
    from bot.wiring import local_person
    from review.requests import Asked

    private = _access(services, channel).conversation is not None
    person = local_person(services, actor, deciding=owning)
    return Asked(question=text, requester=person, channel=channel or None, private=private)
