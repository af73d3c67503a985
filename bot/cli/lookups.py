"""Commands for look-ups: ask, search and check, singly or in batches."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.terminal import AsJson, Name, callers_path, opened, print_json, print_markdown, print_text
from finance.errors import BadInput

if TYPE_CHECKING:
    from review.verifier import Assertion
    from storage.shelf import Shelf
    from workflows.services import Services

app = typer.Typer()

Words = Annotated[str | None, typer.Argument(show_default=False)]
Batch = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="JSON Lines with `id`, `question` or `text`, and any `sources`."),
]
Sources = Annotated[list[str] | None, typer.Option("--source", metavar="NAME", help="Use only this stored file.")]
AsOf = Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Use only what was published by then.")]


@app.command()
def ask(
    question: Words = None,
    sources: Sources = None,
    files: Annotated[list[Path] | None, typer.Option("--file", help="Add this file, and ask about it.")] = None,
    as_of: AsOf = None,
    batch: Batch = None,
    as_json: AsJson = False,
) -> None:
    """Give a verified answer, without review."""
    from bot import json_forms
    from bot.cli.versions import chart_locator
    from review.markdown import markdown
    from workflows import lookups

    with opened() as services:
        brought = lookups.bring(services, [callers_path(file) for file in files or []])
        names, locate = [*(sources or []), *brought], chart_locator(services.library)

        def reply(shelf: "Shelf", words: str) -> dict[str, Any]:
            return json_forms.answer(lookups.ask(services, shelf, words), locate)

        if batch or as_json:
            _reply_in_json(services, reply, question, names, as_of, batch, "question")
            return
        draft = lookups.ask(services, _shelf(services, names, as_of), question or "")
        print_markdown(markdown(draft))
        print_text("\n".join(["", *(f"Chart: {locate(chart)}" for chart in draft.charts), "Unreviewed."]))


@app.command()
def search(
    query: Words = None,
    top: Annotated[int, typer.Option(min=1, max=100)] = 5,
    sources: Sources = None,
    as_of: AsOf = None,
    batch: Batch = None,
    as_json: AsJson = False,
) -> None:
    """List the passages that best match."""
    from bot import json_forms
    from review.rendering import cite, shorten
    from workflows import lookups

    def reply(shelf: "Shelf", words: str) -> dict[str, Any]:
        return {"hits": [json_forms.evidence(hit) for hit in lookups.find(shelf, words, top)]}

    with opened() as services:
        if batch or as_json:
            _reply_in_json(services, reply, query, sources, as_of, batch, "question")
            return
        hits = lookups.find(_shelf(services, sources, as_of), query or "", top)
    for hit in hits:
        print_text(f"{cite(hit, 'en')} [{hit.fingerprint[:12]}]\n    {shorten(' '.join(hit.quote.split()), 600)}\n")
    if not hits:
        print_text("Nothing in the library matches. Try other words, or add the document with `countersign add`.")


@app.command()
def check(
    text_or_path: Words = None,
    sources: Sources = None,
    as_of: AsOf = None,
    batch: Batch = None,
    as_json: AsJson = False,
) -> None:
    """Check each assertion in a sentence or a file against the library."""
    from bot import json_forms
    from review.rendering import cite
    from workflows import check as checking

    with opened() as services:

        def checked(shelf: "Shelf", words: str) -> list["Assertion"]:
            if batch:  # Its text is never taken for a path.
                return checking.check_text(words, shelf)
            return checking.check(words, shelf, services.adding, callers_path)

        def reply(shelf: "Shelf", words: str) -> dict[str, Any]:
            return json_forms.check(checked(shelf, words))

        if batch or as_json:
            _reply_in_json(services, reply, text_or_path, sources, as_of, batch, "text")
            return
        assertions = checked(_shelf(services, sources, as_of), text_or_path or "")
    for assertion in assertions:
        claim, place = assertion.claim, assertion.place
        where = [f"page {place.page}" if place.page else "", f"line {place.lines[0]}" if place.lines else ""]
        print_text(f"{claim.verdict.upper()} ({', '.join(filter(None, [assertion.role, *where]))}) {claim.text}")
        print_text(f"    {claim.reason} {'; '.join(dict.fromkeys(cite(item, 'en') for item in claim.evidence))}")
    print_text(f"The whole is {json_forms.check(assertions)['verdict']}.")


@app.command()
def mcp(name: Name) -> None:
    """Serve the research tools to your own assistant, over MCP on standard input and output."""
    from bot.mcp.server import serve_stdio
    from bot.wiring import local_person
    from workflows.access import Viewer

    with opened() as services:

        def viewer() -> Viewer:
            return Viewer(services, local_person(services, name, deciding=False))

        viewer()  # A bad name ends the command, where its message can be read.
        serve_stdio(viewer)


def _reply_in_json(
    services: "Services",
    reply: Callable[["Shelf", str], dict[str, Any]],
    words: str | None,
    names: list[str] | None,
    as_of: datetime | None,
    batch: Path | None,
    field: str,
) -> None:
    if batch is None:
        print_json({"id": None} | reply(_shelf(services, names, as_of), words or ""))
        return
    failed = False
    for case in list(_cases(batch, field)):
        try:
            print_json({"id": case["id"]} | reply(_shelf(services, case.get("sources") or names, as_of), case[field]))
        except BadInput as error:
            print_json({"id": case["id"], "error": str(error)})
            print_text(f"{case['id']}: {error}", err=True)
            failed = True
    raise typer.Exit(failed)


def _cases(batch: Path, field: str) -> Iterator[dict[str, Any]]:
    from ingest.readers.decoding import read_text

    for number, line in enumerate(read_text(callers_path(batch)).split("\n"), 1):
        try:
            case = json.loads(line) if line.strip() else None
        except json.JSONDecodeError as error:
            raise BadInput(f"Line {number} of {batch} is not JSON: {error.msg}.") from error
        if isinstance(case, dict) and "id" in case and isinstance(case.get(field), str):
            yield case
        elif line.strip():
            raise BadInput(f"Line {number} of {batch} needs an `id` and a `{field}`.")


def _shelf(services: "Services", names: list[str] | None, as_of: datetime | None) -> "Shelf":
    from workflows.lookups import shelf_of

    return shelf_of(services.library, names or [], as_of.date() if as_of else None)
