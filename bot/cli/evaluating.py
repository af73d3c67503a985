"""The command that scores a configuration."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.terminal import AsJson, opened, print_json, print_text

if TYPE_CHECKING:
    from graph.evaluation.scoring import Marked, Scorecard

app = typer.Typer()


@app.command("eval")
def evaluate(
    cases: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="JSON Lines, one case a line.")],
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Save the scorecard there.")] = None,
    against: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A saved scorecard to set beside this one.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score the present settings on your own cases. The status is 1 if a target is missed."""
    from workflows import evaluating

    earlier = evaluating.saved(against, cases) if against else None
    with opened() as services:
        card = evaluating.evaluate(services, cases, _print_faults)
    if out:
        out.write_text(card.model_dump_json(), encoding="utf-8")
    changes = _changes(card, earlier) if earlier else {}
    if as_json:
        faults = {str(case.id): case.faults for case in card.cases if case.faults}
        compared = {"against": earlier.summary, **changes} if earlier else {}
        print_json({"scores": card.summary, "missed": card.missed, "faults": faults, "models": card.models, **compared})
    else:
        changed = [f"{change.capitalize()}: {', '.join(ids) or 'none'}" for change, ids in changes.items()]
        print_text("\n".join([*_table(card, earlier), *changed]))
    raise typer.Exit(bool(card.missed))


def _print_faults(case: "Marked") -> None:
    for fault in case.faults:
        print_text(f"{case.id}: {fault}", err=True)


def _table(card: "Scorecard", earlier: "Scorecard | None") -> Iterator[str]:
    from graph.evaluation.scoring import TARGETS

    columns = {"now": card.summary, **({"against": earlier.summary} if earlier else {})}
    columns["target"] = {criterion.value: target for criterion, target in TARGETS.items()}
    yield f"{f'{len(card.cases)} cases':24}" + "".join(f"{name:>10}" for name in columns)
    for row in card.summary:
        cells = (column.get(row) for column in columns.values())
        places = 0 if row == "tokens" else 3
        yield f"{row:24}" + "".join(f"{'' if cell is None else f'{cell:.{places}f}':>10}" for cell in cells).rstrip()


def _changes(card: "Scorecard", earlier: "Scorecard") -> dict[str, list[str]]:
    gains = {
        str(now.id): len(then.faults) - len(now.faults) for now, then in zip(card.cases, earlier.cases, strict=True)
    }
    return {
        "better": [case for case, gain in gains.items() if gain > 0],
        "worse": [case for case, gain in gains.items() if gain < 0],
    }
