"""Commands for the library: add, list, correct, reread, retire and purge sources, and teach it companies."""

import shlex
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import Actor, AsJson, logged_as, opened, print_json, print_text
from finance.errors import BadInput, Unavailable
from finance.sources import Kind

if TYPE_CHECKING:
    from finance.sources import Source
    from review.requests import Asked
    from workflows.add import Added
    from workflows.add.progress import Listener
    from workflows.rereading import Reread
    from workflows.services import Services

app = typer.Typer()

Reference = Annotated[str, typer.Argument(metavar="SOURCE", help="A file's name, or the start of its fingerprint.")]
CompanyName = Annotated[str | None, typer.Option(metavar="NAME", help="The company that it is about.")]


@app.command()
def add(
    paths: Annotated[list[Path] | None, typer.Argument()] = None,
    company: CompanyName = None,
    tickers: Annotated[list[str] | None, typer.Option("--ticker", help="Fetch its filings from SEC EDGAR.")] = None,
    actor: Actor = "local",
    as_json: AsJson = False,
) -> None:
    """Add files or folders. Company, kind and period are read from each file."""
    from bot import json_forms
    from bot.cli.progress import progress_bars
    from storage import resaves

    if not paths and not tickers:
        raise BadInput("Name the files or folders to add, or give --ticker.")
    with opened() as services, progress_bars() as progress:
        owner = logged_as(services, actor)
        results = _add_all(services, paths or [], tickers or [], company, owner, progress)
        shelf = services.library.shelf()
        older = {each: resaves.replaced(shelf, each.source) for each in results if each.source}
    errors = [result.error for result in results if result.error]
    if as_json:
        added = [
            json_forms.source(result.source) | {"known": result.known, "replaces": older[result]}
            for result in results
            if result.source
        ]
        print_json({"added": added, "errors": errors})
    for result in results:
        if result.source and not as_json:
            print_text(f"{'Already had' if result.known else 'Added'} {_describe(result.source)}")
            if replaced := older[result]:
                print_text(f"    It replaces the earlier {result.name} [{replaced[:12]}], which is retired.")
            _print_doubts(result.source)
    for error in errors:
        print_text(error, err=True)
    raise typer.Exit(bool(errors))


@app.command()
def sources(
    company: Annotated[str | None, typer.Argument()] = None,
    retired: Annotated[bool, typer.Option("--retired", help="List those that were retired or purged.")] = False,
    as_json: AsJson = False,
) -> None:
    """List sources, with any tables in quarantine."""
    from bot import json_forms
    from workflows.sources import list_sources

    if retired:
        _list_removed(as_json)
        return
    with opened() as services:
        found = list_sources(services.library.shelf(), company)
    if as_json:
        print_json({"sources": [json_forms.listed(listed) for listed in found]})
        return
    for listed in found:
        print_text(f"{_describe(listed.source)}; {listed.facts:,} facts")
        for table in listed.quarantined:
            page = f" (page {table.place.page})" if table.place.page else ""
            print_text(f"    In quarantine: {table.title}{page}. {table.reason}")
        _print_unplaced(listed.unplaced)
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
    """Correct a source's company, kind, period or date, and read it again."""
    from workflows import sources
    from workflows.add import embed_pending

    with opened() as services:
        source = sources.correct(
            services.library,
            reference,
            logged_as(services, actor),
            company=company,
            kind=kind,
            period=period,
            published=published.date() if published else None,
            settings=services.adding,
        )
        print_text(f"Corrected {_describe(source)}")
        _print_doubts(source)
        embed_pending(services.library)


@app.command()
def reread(as_json: AsJson = False) -> None:
    """Read again every source that an older version of Countersign read. `serve` does this in the background."""
    from bot import json_forms
    from bot.cli.progress import progress_bars
    from workflows.rereading import reread_all

    with opened() as services, progress_bars() as progress:
        results = reread_all(services, progress)
    done = [each for each in results if not each.error]
    firms = [each for each in done if not each.source.private]
    errors = [_reread_error(each) for each in results if each.error]
    if as_json:
        listed = [json_forms.reread(each) for each in firms]
        print_json({"reread": listed, "private": len(done) - len(firms), "errors": errors})
    else:
        for each in firms:
            print_text(f"Reread {_describe(each.source)}")
            if _describe(each.was) != _describe(each.source):
                print_text(f"    It was {_describe(each.was)}")
            _print_unplaced(each.unplaced)
        if len(done) > len(firms):
            print_text(f"Private sources reread: {len(done) - len(firms)}.")
        if not results:
            print_text("Every source is up to date.")
    for error in errors:
        print_text(error, err=True)
    raise typer.Exit(bool(errors))


@app.command()
def retire(reference: Reference, reason: str = "", actor: Actor = "local", as_json: AsJson = False) -> None:
    """Stop using a source. Reports that cite it keep their copy."""
    from bot import json_forms
    from workflows import sources

    with opened() as services:
        source = sources.retire(services.library, reference, logged_as(services, actor), reason=reason)
    print_json(json_forms.source(source)) if as_json else print_text(f"Retired {_describe(source)}")


@app.command()
def reinstate(reference: Reference, actor: Actor = "local", as_json: AsJson = False) -> None:
    """As a reviewer, bring a retired source back, or let a purged one be added again."""
    from bot import json_forms
    from workflows import curating

    with opened() as services:
        removal = curating.reinstate(services, _asked(services, actor), reference)
    print_json(json_forms.removal(removal)) if as_json else print_text(curating.told_reinstated(removal, "en"))


@app.command()
def purge(
    reference: Reference,
    reason: Annotated[str, typer.Option(help="The log keeps it, so leave the secret out.")],
    actor: Actor = "local",
    confirm: Annotated[bool, typer.Option("--confirm", help="Even if released reports rest on it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase a file for good, as a reviewer or as its uploader. Unreleased drafts that used it go too."""
    from bot import json_forms
    from workflows import purging
    from workflows.add import embed_pending

    with opened() as services:
        purged = purging.purge(services, _asked(services, actor), reference, reason, confirmed=confirm)
        print_json(json_forms.purged(purged)) if as_json else print_text("\n".join(purged.told("en")))
        embed_pending(services.library)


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
            teach(services.library, name, logged_as(services, actor), alias or [], ticker or [], year_end)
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


def _add_all(
    services: "Services", paths: list[Path], tickers: list[str], company: str | None, owner: str, progress: "Listener"
) -> list["Added"]:
    """Add the files and tickers. If the disk or a model fails, that is listed as an error after what was added."""
    from storage.faults import explained
    from workflows.add import Added, Interrupted, add, embed_pending

    library, results = services.library, list[Added]()
    try:
        results += add(
            library,
            paths,
            company=company,
            owner=owner,
            wait_for_vectors=False,
            progress=progress,
            settings=services.adding,
        )
        for ticker in tickers:
            from workflows.watch.feeds import add_ticker

            results += add_ticker(services, ticker, progress)
        if any(result.source for result in results):
            with explained(library.folder):
                embed_pending(library, progress)
    except Interrupted as fault:
        results += [*fault.added, Added("", error=str(fault))]
    except Unavailable as fault:
        results.append(Added("", error=f"{fault} What was added is kept, and the next `add` or `serve` indexes it."))
    return results


def _list_removed(as_json: bool) -> None:
    from bot import json_forms
    from workflows.sources import removed

    with opened() as services:
        found = removed(services.library)
    if as_json:
        print_json({"sources": [json_forms.removal(each) for each in found]})
        return
    for each in found:
        fate = f"{'purged' if each.purged else 'retired'} by {each.actor} on {each.at:%Y-%m-%d}"
        print_text(f"{each.name} [{each.fingerprint[:12]}]: {fate}. {each.reason}".strip())
    if not found:
        print_text("No source is retired.")


def _print_unplaced(corrections: list[str]) -> None:
    for correction in corrections:
        print_text(f"    The cell of this correction was not found. Check the figure: {correction}")


def _reread_error(result: "Reread") -> str:
    source = result.source
    if source.private:  # The cause may name it.
        return f"The private source {source.fingerprint[:12]} could not be read again, and is served as it was."
    return f"{source.name} could not be read again, and is served as it was. {result.error}"


def _asked(services: "Services", name: str) -> "Asked":
    from bot.wiring import local_person
    from review.requests import Asked

    return Asked(question="", requester=local_person(services, name, deciding=False))


def _print_doubts(source: "Source") -> None:
    from workflows.doubts import contradiction, doubts_about

    if warning := contradiction(source, "en"):
        print_text(f"    {warning}")
    for doubt in doubts_about(source, "en"):
        print_text(f"    {doubt.text}")
        for value in [choice.value for choice in doubt.choices] or [
            {"company": "NAME", "period": "year ended DATE"}[doubt.field]
        ]:
            print_text(f"      countersign correct {source.fingerprint[:12]} --{doubt.field} {shlex.quote(value)}")


def _describe(source: "Source") -> str:
    from review.rendering import describe

    return f"{source.name} [{source.fingerprint[:12]}]: {describe(source, 'en')}"
