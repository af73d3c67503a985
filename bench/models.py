"""Run sample cases with the configured model, and hold each draft to the one made without it.

    COUNTERSIGN_HOME=HOME COUNTERSIGN_MODEL=NAME [COUNTERSIGN_MODEL_URL=URL] python -m bench.models [ID...]

HOME is a data folder that holds examples/library. With no ids, it runs twenty: the look-ups that are hardest for the
built-in steps, and five reports. Replies are cached in an empty folder, so none is reused from before.
"""

import re
import sys
import time
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.terminal import opened
from finance.period_text import find_periods
from finance.spans import without
from graph.evaluation.cases import Case, cases_in
from graph.evaluation.scoring import mark
from graph.models.adapter import Models
from graph.runs import Brief, Run
from review.claims import Claim, Verdict
from review.drafts import Draft
from review.verifier import verify_figure
from storage.shelf import Shelf
from workflows import researching
from workflows.services import Services

CASES = Path(__file__).parents[1] / "examples/cases.jsonl"
USUAL = [str(number) for number in (*range(26, 38), 23, 24, 25, 45, 47, 50, 44, 43)]


def numbers(text: str) -> set[str]:
    return set(re.findall(r"\d[\d,.]*\d|\d", without(text, find_periods(text))))


def stray_numbers(claim: Claim, shelf: Shelf) -> set[str]:
    """Digits that are neither a figure's nor on a cited page. This check owes nothing to the verifier."""
    pages = (one.passage.text for at in claim.evidence for one in shelf.passages(at.fingerprint, at.page))
    return numbers(claim.text) - numbers(" ; ".join([*pages, *(one.shown for one in claim.figures)]))


def unsupported(draft: Draft, shelf: Shelf) -> list[str]:
    failed = [one for one in draft.figures if verify_figure(one, shelf).verdict is not Verdict.SUPPORTED]
    stray = [number for claim in draft.claims for number in stray_numbers(claim, shelf)]
    return [*(f"{one.metric} {one.shown}" for one in failed), *stray]


def faults(case: Case, run: Run) -> Counter[str]:
    """How many of the case's marks it fails, by criterion."""
    return Counter(one.criterion.value for one in mark(case, run, 0).marks if not one.passed)


def tally(case: Case, services: Services) -> dict[str, int]:
    brief, shelf = Brief(question=case.question, report=case.report), services.library.shelf()
    built_in, _ = researching.run(replace(services, models=None), brief, shelf)
    run, _ = researching.run(services, brief, shelf)
    entries = [entry for step in run.steps if step.agent.endswith(" model") for entry in step.detail]
    before, after = faults(case, built_in), faults(case, run)
    doubtful = unsupported(run.draft, shelf) if run.draft.written_by else []
    for line in (*(claim.text for claim in run.draft.claims), *run.draft.missing, *doubtful):
        print(f"    {line}", file=sys.stderr)
    print(*(f"    {entry}" for entry in entries if "prompt" not in entry), sep="\n", file=sys.stderr)
    return {
        "ended": 1,
        "reached the model": any("reply" in entry for entry in entries),
        "written by the model": bool(run.draft.written_by),
        "unsupported figures": len(doubtful),
        "worse": bool(after - before),
        "better": after < before,
        "replies": sum("reply" in entry for entry in entries),
        "refusals": sum("refused" in entry for entry in entries),
        "outages": sum("unavailable" in entry for entry in entries),
        "tokens": sum(step.tokens for step in run.steps),
    }


def main() -> None:
    cases = {str(case.id): case for case in cases_in(CASES.read_text(encoding="utf-8"))}
    totals = Counter[str]()
    with opened() as services, TemporaryDirectory() as cache:
        if services.models is None:
            sys.exit("Set COUNTERSIGN_MODEL.")
        services = replace(services, models=Models(services.models.settings, Path(cache)))
        for case in [cases[one] for one in sys.argv[1:] or USUAL]:
            started = time.monotonic()
            try:
                counts = tally(case, services)
            except Exception:  # A run that does not end is one of the things measured.
                traceback.print_exc()
                counts = {"ended": 0}
            counts |= {"seconds": round(time.monotonic() - started)}
            totals.update({"requests": 1, **counts})
            print(f"{case.id}:", ", ".join(f"{name} {count:d}" for name, count in counts.items()), flush=True)
    print(*(f"{name}: {count}" for name, count in totals.items()), sep="\n")


if __name__ == "__main__":
    main()
