"""The verifier: it sees a claim and its evidence, never the writer's reasoning, and tries to refute it."""

from review.verifier.cells import check_cells
from review.verifier.drafted import figures_stated, verify, verify_figure, verify_heading
from review.verifier.notes import Assertion, Function, check, check_passages

__all__ = [
    "Assertion",
    "Function",
    "check",
    "check_cells",
    "check_passages",
    "figures_stated",
    "verify",
    "verify_figure",
    "verify_heading",
]
