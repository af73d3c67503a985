"""Commands for the record: export, replay, trace and audit."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.reviewing import Id
from bot.cli.terminal import AsJson, opened, print_json, print_text, save

app = typer.Typer()


@app.command()
def export(
    version_id: Id,
    out: Annotated[Path, typer.Option(metavar="PATH")],
    format: Literal["md", "html", "pdf", "docx", "xlsx", "bundle"] = "md",
    as_json: AsJson = False,
) -> None:
    """Write a report, its figures (xlsx) or its evidence bundle to a file."""
    from workflows import exporting

    with opened() as services:
        content = exporting.export(services, version_id, format)
    save(out, content)
    if as_json:
        print_json({"id": version_id, "path": out})
    else:
        print_text(f"Wrote {out}.")


@app.command()
def replay(version_id: Id, as_json: AsJson = False) -> None:
    """Work out every figure again from the snapshot. The exit status is 1 if any differs."""
    from finance.printing import show, show_period
    from workflows import exporting

    with opened() as services:
        results = exporting.replayed(services, version_id)
        for name in exporting.purged_sources(services, version_id):
            print_text(f"{name} was purged, so the figures from it cannot be worked out again.", err=True)
    rows = [
        {
            "figure": f"{each.figure.company}, {each.figure.metric}, {show_period(each.figure.period, 'en', False)}",
            "sealed": show(each.figure.quantity, "en"),
            "replayed": each.again and show(each.again, "en"),
            "holds": each.holds,
        }
        for each in results
    ]
    holds = all(each.holds for each in results)
    if as_json:
        print_json({"id": version_id, "holds": holds, "figures": rows})
    else:
        for row in rows:
            print_text(f"{'same' if row['holds'] else 'DIFFERS'}  {row['figure']}: {row['sealed']}, {row['replayed']}")
        print_text(f"{sum(each.holds for each in results)} of {len(results)} figures come out as they were sealed.")
    raise typer.Exit(not holds)


@app.command()
def trace(
    id: Annotated[str, typer.Argument(metavar="ID", help="A version, or a request.")], as_json: AsJson = False
) -> None:
    """Show each step of a run. With --json, its plan, inputs and outputs too."""
    from graph.runs import Step
    from workflows.records import trace_of

    with opened() as services:
        traced = trace_of(services, id)
    if as_json:
        print_json({"id": id, **traced})
        return
    for step in map(Step.model_validate, traced["steps"]):
        counts = step.model_dump(exclude={"agent", "seconds", "detail"}, exclude_defaults=True)
        print_text(f"{step.agent:<14}{step.seconds:7.3f} s  {', '.join(f'{k} {v}' for k, v in counts.items())}")


@app.command()
def audit(
    bundle: Annotated[Path | None, typer.Argument()] = None,
    full: Annotated[bool, typer.Option("--full", help="Also open every sealed version, as after an upgrade.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check the audit log and stored files, or a bundle. The exit status is 1 if anything was altered."""
    if bundle:
        from review.bundle import faults as faults_in
        from review.bundle import purged_in

        faults = faults_in(bundle)
        for fingerprint in [] if faults else purged_in(bundle):
            print_text(f"The source {fingerprint} is not in the bundle: its log entry says it was purged.", err=True)
    else:
        from bot.environment import HomeSettings, read
        from review import integrity
        from storage.faults import explained
        from storage.store import Store

        with explained((settings := read(HomeSettings)).folder):
            faults = integrity.faults(Store(settings), full=full)
    if as_json:
        print_json({"intact": not faults, "faults": faults})
    elif not faults:
        print_text("Nothing was altered: the decisions, the reports and their sources agree with the log.")
    for fault in faults:
        print_text(fault, err=True)
    raise typer.Exit(bool(faults))
