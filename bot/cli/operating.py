"""Commands for whoever runs it: serve and doctor."""

from typing import Annotated

import typer

from bot.cli.terminal import AsJson, print_json, print_text

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Run Slack, the web server and a worker."""
    import logging

    from bot import server
    from bot.settings import read_settings
    from bot.wiring import wire

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger("uvicorn").setLevel(logging.INFO)
    settings, slack = read_settings()
    with wire(settings, slack) as services:
        server.serve(services, slack, host, port)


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
