"""The verifier: it sees a claim and its evidence, never the writer's reasoning, and tries to refute it.

drafted.py    a draft's claims, cells and headings      notes.py, cells.py    anyone's text and tables
support.py    the page and the arithmetic again         figures.py            what a sentence says of a figure
values.py     a number against a figure                 prose.py              quotations, remarks and advice
fit.py        an answer against its question            readings.py           a statement against one line
fairness.py   when a difference is only a doubt         remarks.py            a remark against the facts
history.py    a remark against earlier periods          ranks.py              a remark against the other parts
findings.py   what the tests of remarks share           named_lines.py        a remark against a line that it names
"""

from review.verifier.cells import check_cells
from review.verifier.drafted import figures_stated, verify, verify_figure, verify_heading, verify_wording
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
    "verify_wording",
]
