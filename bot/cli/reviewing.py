"""Commands for reports: request, decide and show."""

from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import AsJson, Name, opened, opened_store, print_json, print_text
from finance.errors import BadInput

if TYPE_CHECKING:
    from review.versions import Entry
    from workflows.services import Services

app = typer.Typer()

Id = Annotated[str, typer.Argument(metavar="ID", help="One version of a draft, such as k3x9f2ab-v1.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="The requester will see it.")]

_HEAD_START = 120  # seconds; if this process dies, a worker finishes the job


@app.command()
def request(question: str, name: Name, as_json: AsJson = False) -> None:
    """Make a draft and send it for review."""
    send_for_review(question, "report", name, as_json)


@app.command()
def approve(version_id: Id, name: Name, as_json: AsJson = False) -> None:
    """Approve this exact version, which releases it."""
    _decide("approve", version_id, name, "", as_json)


@app.command()
def reject(version_id: Id, name: Name, reason: Reason, as_json: AsJson = False) -> None:
    """Reject a draft."""
    _decide("reject", version_id, name, reason, as_json)


@app.command()
def revise(version_id: Id, name: Name, reason: Reason, as_json: AsJson = False) -> None:
    """Request changes, and show the new version."""
    _decide("request_changes", version_id, name, reason, as_json)


@app.command()
def submit(version_id: Id, name: Name, as_json: AsJson = False) -> None:
    """Send your own held draft to the reviewers."""
    _decide("submit", version_id, name, "", as_json)


@app.command()
def edit(
    version_id: Id,
    name: Name,
    claim: Annotated[int | None, typer.Option(metavar="N", help="Which claim, counted from 1.")] = None,
    text: Annotated[str, typer.Option(help="Its new words; without --claim, a view of your own.")] = "",
    table: Annotated[int | None, typer.Option(metavar="N", help="Which table to strike, or to strike from.")] = None,
    row: Annotated[int | None, typer.Option(metavar="N", help="Only this row of it.")] = None,
    column: Annotated[int | None, typer.Option(metavar="N", help="Only this figure. The label is column 1.")] = None,
    chart: Annotated[int | None, typer.Option(metavar="N", help="Which chart to strike.")] = None,
    as_json: AsJson = False,
) -> None:
    """Strike a claim, table, row, figure or chart, reword a claim (--claim and --text) or add your view (--text)."""
    from bot.wiring import local_person
    from review.edits import Edit, Position
    from workflows import deciding, records

    with opened() as services:
        person, digest = local_person(services, name, deciding=True), records.version_of(services, version_id).digest
        asked = Edit(Position(claim, table, row, column, chart), text)
        _print(services, deciding.edit(services, version_id, person, digest, [asked]), as_json)


@app.command()
def accept(version_id: Id, name: Name, as_json: AsJson = False) -> None:
    """Countersign a reviewer's words in your own request's draft."""
    _decide("accept", version_id, name, "", as_json)


@app.command()
def withdraw(version_id: Id, name: Name, reason: Reason, as_json: AsJson = False) -> None:
    """Withdraw a released report, with a notice where it was posted."""
    _decide("withdraw", version_id, name, reason, as_json)


@app.command()
def cancel(request_id: Annotated[str, typer.Argument(metavar="ID")], name: Name) -> None:
    """Cancel your own request."""
    from bot.wiring import local_person
    from workflows import deciding

    with opened() as services:
        deciding.cancel(services, request_id.partition("-")[0], local_person(services, name, deciding=False))
    print_text(f"Cancelled {request_id}.")


@app.command()
def show(version_id: Id, as_json: AsJson = False) -> None:
    """Show a draft or report with its state."""
    from bot.cli.versions import print_version

    print_version(opened_store(), version_id, as_json)


@app.command()
def status(last: Annotated[int, typer.Option(min=1, help="How many.")] = 20, as_json: AsJson = False) -> None:
    """List recent requests."""
    from workflows import records

    with opened() as services:
        rows = [
            {
                "id": standing.version.id if standing.version else standing.request.id,
                "state": standing.state,
                "requester": standing.request.asked.requester.name,
                "question": standing.request.asked.question,
            }
            for standing in records.recent(services, last)
        ]
    if as_json:
        print_json({"requests": rows})
    else:
        print_text("\n".join("{id:<12} {state:<11} {requester}: {question}".format(**row) for row in rows) or "None.")


def send_for_review(question: str, purpose: str, name: str, as_json: bool) -> None:
    from uuid import uuid4

    from bot.wiring import local_person
    from review.requests import Asked, Purpose
    from workflows import intake

    with opened() as services:
        requester = local_person(services, name, deciding=False)
        asked = Asked(question=question, requester=requester, purpose=Purpose(purpose))
        _draft(services, intake.submit(services, f"local:{uuid4()}", asked, head_start=_HEAD_START).id, as_json)


def _decide(action: str, version_id: str, name: str, reason: str, as_json: bool) -> None:
    from bot.wiring import local_person
    from review.gate import Ruling
    from review.versions import Action, State
    from workflows import deciding, records

    with opened() as services:
        person, digest = local_person(services, name, deciding=True), records.version_of(services, version_id).digest
        ruling = Ruling(person, Action(action), digest, reason)
        version = deciding.decide(services, version_id, ruling, head_start=_HEAD_START)
        if version.state is State.SUPERSEDED:
            _draft(services, version.sealed.request_id, as_json)
        else:
            _print(services, version, as_json)


def _draft(services: "Services", request_id: str, as_json: bool) -> None:
    """Draft the request now, and print its version or why there is none."""
    from bot import json_forms
    from review.drafts import Draft
    from review.rendering import plain
    from review.requests import Progress
    from workflows import drafting, records

    drafting.draft(services, request_id)
    standing = records.status_of(services, request_id)
    asked, outcome = standing.request.asked, standing.request.outcome
    if standing.state is Progress.DECLINED:
        declined = Draft(question=asked.question, language=asked.language, **outcome)
        if as_json:
            unsealed: json_forms.Json = {
                "id": request_id,
                "state": standing.state,
                "digest": None,
                "models": {},
                "snapshot": [],
            }
            print_json(unsealed | json_forms.answer(declined, str))
        else:
            print_text(plain(declined))
    elif standing.version and standing.request.state is Progress.SEALED:
        _print(services, standing.version, as_json)
    else:
        raise BadInput(outcome.get("error", f"Request {request_id} is {standing.state}."))


def _print(services: "Services", version: "Entry", as_json: bool) -> None:
    from bot.cli.versions import print_version

    print_version(services.library, version.id, as_json)
