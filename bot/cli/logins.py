"""Commands that let people and programs into the desk, and shut them out."""

from typing import Annotated

import typer

from bot.cli.terminal import AsJson, opened, print_json, print_text

app = typer.Typer()

Who = Annotated[str, typer.Argument(metavar="NAME", help="With Slack configured, a name in COUNTERSIGN_PEOPLE.")]


@app.command()
def login(name: Who, as_json: AsJson = False) -> None:
    """Print a link that signs one person in to the desk, once."""
    from bot.wiring import local_person
    from workflows import signing_in

    with opened() as services:
        link = signing_in.link(services, local_person(services, name, deciding=True))
    print_json({"link": link}) if as_json else print_text(link)


@app.command()
def token(
    name: Who,
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long it works.")] = 90,
    as_json: AsJson = False,
) -> None:
    """Print a token for the JSON API, which acts as this person. It cannot be shown again."""
    from bot.wiring import local_person
    from workflows import signing_in

    with opened() as services:
        secret = signing_in.token(services, local_person(services, name, deciding=True), days)
    print_json({"token": secret}) if as_json else print_text(secret)


@app.command()
def logins(as_json: AsJson = False) -> None:
    """List the links, sessions and tokens that work now."""
    from dataclasses import asdict

    from workflows import signing_in

    with opened() as services:
        passes = signing_in.held(services)
    lines = [f"{each.holder}  {each.kind}  until {each.expires_at:%Y-%m-%d %H:%M} UTC" for each in passes]
    print_json({"logins": list(map(asdict, passes))}) if as_json else print_text("\n".join(lines) or "There are none.")


@app.command()
def revoke(name: Annotated[str, typer.Argument(metavar="NAME", help="A local name or a Slack user id.")]) -> None:
    """End all of one person's links, sessions and tokens."""
    from workflows import signing_in

    with opened() as services:
        ended = signing_in.revoke(services, services.review.slack_id(name) or name)
    print_text(f"Ended {ended} for {name}.")
