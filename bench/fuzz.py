"""Run the property tests of the parsers on new examples, for a bounded time.

    python -m bench.fuzz [--seconds 60] [--only statement]

The suite runs the same tests on the same few examples every time. A failure here prints its smallest example, which
belongs in the suite. So does an example that is slow.
"""

import argparse
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial, wraps
from importlib import import_module
from typing import Any

from hypothesis import HealthCheck, is_hypothesis_test, settings

MODULES = (
    "tests.ingest.generated.test_any_statement",
    "tests.ingest.tables.test_any_table",
    "tests.ingest.readers.pdf.test_any_page",
    "tests.finance.test_quantity_text",
    "tests.finance.test_periods",
    "tests.finance.test_any_formula",
)
SLOW = 1.0  # CPU seconds for one example


@dataclass
class Tally:
    examples: int = 0
    slowest: float = 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU, shared equally among the properties")
    parser.add_argument("--only", default="", help="a part of a property's name")
    arguments = parser.parse_args()
    settings.register_profile(
        "fuzz", max_examples=100, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    settings.load_profile("fuzz")
    chosen = [(name, test, run) for name, test, run in properties() if arguments.only in name]
    total = failures = 0
    for name, test, run in chosen:
        tally, held = fuzz(test, run, arguments.seconds / len(chosen))
        verdict = "FAILED" if not held else "SLOW" if tally.slowest > SLOW else "held"
        print(f"{verdict:6} {tally.examples:7,} examples, slowest {tally.slowest * 1000:4.0f} ms  {name}", flush=True)
        total, failures = total + tally.examples, failures + (verdict != "held")
    print(f"{total:,} examples; {failures} of {len(chosen)} properties failed")
    return bool(failures)


def properties() -> Iterator[tuple[str, Any, Callable[[], None]]]:
    """Each test, with a call of it for each of its parameters."""
    for module in map(import_module, MODULES):
        for name, test in vars(module).items():
            if is_hypothesis_test(test) and test.__module__ == module.__name__:
                values = [value for mark in getattr(test, "pytestmark", ()) if mark.args for value in mark.args[1]]
                yield from ((f"{name}[{value.__name__}]", test, partial(test, value)) for value in values)
                if not values:
                    yield name, test, test


def fuzz(test: Any, run: Callable[[], None], seconds: float) -> tuple[Tally, bool]:
    tally, inner = Tally(), test.hypothesis.inner_test

    @wraps(inner)
    def timed(*arguments: object, **named: object) -> None:
        started = time.process_time()
        inner(*arguments, **named)
        if tally.examples:  # the first pays for imports
            tally.slowest = max(tally.slowest, time.process_time() - started)
        tally.examples += 1

    test.hypothesis.inner_test, until = timed, time.process_time() + seconds
    try:
        while time.process_time() < until:
            run()
    except Exception:
        traceback.print_exc(limit=-3)
        return tally, False
    finally:
        test.hypothesis.inner_test = inner
    return tally, True


if __name__ == "__main__":
    sys.exit(main())
