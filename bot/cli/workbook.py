"""The command that writes a company's workbook."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.terminal import AsJson, opened, print_json, print_text, save

app = typer.Typer()


@app.command()
def workbook(
    company: Annotated[str, typer.Argument(help="A name or ticker.")],
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="By default, a new file named for the company.")
    ] = None,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="By default, that of the name given.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write a company's statements, segments, KPIs and ratios for all stored periods to an Excel file."""
    from finance.language import language_of
    from workflows.companies import one_company
    from workflows.signing_in import address
    from workflows.workbook import making

    language = language or language_of(company)
    with opened() as services:
        shelf = services.library.shelf()
        found = one_company(shelf, company)
        path = out or Path(making.file_name(found, language))
        content = making.workbook(shelf, found, language, address(services))
    save(path, content, replace=out is not None)  # An earlier one may hold an analyst's own work by now.
    if as_json:
        print_json({"company": found.name, "path": path})
    else:
        print_text(f"Wrote {path}.")
