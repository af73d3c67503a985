"""Commands for the library: add, list, correct and retire sources, and teach it companies."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import AsJson, opened, print_json, print_text
from finance.errors import BadInput
from finance.sources import Kind

if TYPE_CHECKING:
    from finance.sources import Source

app = typer.Typer()

Reference = Annotated[str, typer.Argument(metavar="SOURCE", help="A file's name, or the start of its fingerprint.")]
CompanyName = Annotated[str | None, typer.Option(metavar="NAME", help="The company that it is about.")]
Actor = Annotated[str, typer.Option("--as", metavar="NAME", help="The name to log.")]


@app.command()
def add(
    paths: Annotated[list[Path] | None, typer.Argument()] = None,
    company: CompanyName = None,
    tickers: Annotated[list[str] | None, typer.Option("--ticker", help="Fetch its filings from SEC EDGAR.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add files or folders. Company, kind and period are read from each file."""
    from bot import json_forms
    from bot.cli.progress import progress_bars
    from workflows import add as adding

    if not paths and not tickers:
        raise BadInput("Name the files or folders to add, or give --ticker.")
    with opened() as services, progress_bars() as progress:
        results = adding.add(
            services.library, paths or [], company=company, progress=progress, settings=services.adding
        )
        for ticker in tickers or []:
            from workflows.watch.feeds import add_ticker

            results += add_ticker(services, ticker, progress)
    errors = [result.error for result in results if result.error]
    if as_json:
        added = [json_forms.source(result.source) | {"known": result.known} for result in results if result.source]
        print_json({"added": added, "errors": errors})
    for result in results:
        if result.source and not as_json:
            print_text(f"{'Already had' if result.known else 'Added'} {_line(result.source)}")
    for error in errors:
        print_text(error, err=True)
    raise typer.Exit(bool(errors))


@app.command()
def sources(company: Annotated[str | None, typer.Argument()] = None, as_json: AsJson = False) -> None:
    """List sources, with any tables in quarantine."""
    from bot import json_forms
    from workflows.sources import list_sources

    with opened() as services:
        found = list_sources(services.library.shelf(), company)
    if as_json:
        print_json({"sources": [json_forms.listed(listed) for listed in found]})
        return
    for listed in found:
        print_text(f"{_line(listed.source)}; {listed.facts:,} facts")
        for table in listed.quarantined:
            page = f" (page {table.place.page})" if table.place.page else ""
            print_text(f"    In quarantine: {table.title}{page}. {table.reason}")
    if not found:
        print_text("The library is empty. Add filings with `countersign add PATH`.")


@app.command()
def correct(
    reference: Reference,
    company: CompanyName = None,
    kind: Kind | None = None,
    period: Annotated[str | None, typer.Option(help="Such as FY2024 or Q2 2025.")] = None,
    published: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"])] = None,
    actor: Actor = "local",
) -> None:
    """Read a source again, as what you say that it is."""
    from workflows import sources
    from workflows.add import embed_pending

    with opened() as services:
        source = sources.correct(
            services.library,
            reference,
            actor,
            company=company,
            kind=kind,
            period=period,
            published=published.date() if published else None,
            settings=services.adding,
        )
        embed_pending(services.library)
    print_text(f"Corrected {_line(source)}")


@app.command()
def retire(reference: Reference, reason: str = "", actor: Actor = "local") -> None:
    """Stop using a source. Reports that cite it keep their copy."""
    from workflows import sources

    with opened() as services:
        print_text(f"Retired {_line(sources.retire(services.library, reference, actor, reason=reason))}")


@app.command()
def companies(
    name: Annotated[str | None, typer.Argument(help="The company to show or amend.")] = None,
    alias: Annotated[list[str] | None, typer.Option(help="Another name for it.")] = None,
    ticker: Annotated[list[str] | None, typer.Option(help="Such as NYSE:ABC or 600000.SH.")] = None,
    year_end: Annotated[int | None, typer.Option(min=1, max=12, help="The month in which its year ends.")] = None,
    actor: Actor = "local",
) -> None:
    """List companies, or give one more names, tickers or a year end."""
    from workflows.companies import one_company, teach

    with opened() as services:
        if name and (alias or ticker or year_end):
            teach(services.library, name, actor, alias or [], ticker or [], year_end)
        shelf = services.library.shelf()
        for company in [one_company(shelf, name)] if name else shelf.companies.all():
            tickers = (":".join(filter(None, (listing.exchange, listing.ticker))) for listing in company.listings)
            print_text(f"{company.name}: {', '.join([*company.short_names, *company.former_names, *tickers])}")


@app.command()
def reindex() -> None:
    """Rebuild the indexes from the database and the stored files."""
    from bot.cli.progress import progress_bars
    from workflows import sources

    with opened() as services, progress_bars() as progress:
        sources.reindex(services.library, progress)
    print_text("The indexes were rebuilt.")


def _line(source: "Source") -> str:
    from review.rendering import describe

    return f"{source.name} [{source.fingerprint[:12]}]: {describe(source, 'en')}"
