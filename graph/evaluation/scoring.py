"""Mark one draft against its case, and add the marks up."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from statistics import median

from graph.evaluation.cases import Case
from graph.runs import Run
from query.figures import Record
from review.claims import Verdict
from review.drafts import Draft, Status


class Criterion(StrEnum):
    FACTS = "fact accuracy"
    CITATIONS = "citation completeness"
    CONCLUSIONS = "conclusion coverage"
    FORMAT = "structure and format"


TARGETS = {Criterion.FACTS: 0.99, Criterion.CITATIONS: 1.0, Criterion.FORMAT: 1.0}


class Mark(Record):
    criterion: Criterion
    passed: bool
    about: str


class Marked(Record):
    id: str | int
    marks: tuple[Mark, ...]
    seconds: float
    tokens: int = 0
    cost: float = 0

    @property
    def faults(self) -> list[str]:
        return [f"{mark.criterion}: {mark.about}" for mark in self.marks if not mark.passed]


class Scorecard(Record):
    cases_fingerprint: str
    models: dict[str, str]
    cases: tuple[Marked, ...]

    def score(self, criterion: Criterion) -> float | None:
        """None where no case tests it."""
        marks = [mark.passed for case in self.cases for mark in case.marks if mark.criterion is criterion]
        return sum(marks) / len(marks) if marks else None

    @property
    def summary(self) -> dict[str, float | None]:
        seconds = [case.seconds for case in self.cases]
        return {
            **{criterion.value: self.score(criterion) for criterion in Criterion},
            "median seconds": median(seconds),
            "longest seconds": max(seconds),
            "tokens": sum(case.tokens for case in self.cases),
            "cost": sum(case.cost for case in self.cases),
        }

    @property
    def missed(self) -> list[Criterion]:
        return [one for one, target in TARGETS.items() if (score := self.score(one)) is not None and score < target]


def mark(case: Case, run: Run, seconds: float) -> Marked:
    checks = {
        Criterion.FACTS: _facts(case, run.draft),
        Criterion.CITATIONS: _citations(run.draft),
        Criterion.CONCLUSIONS: _conclusions(case, run.draft),
        Criterion.FORMAT: _format(case, run.draft),
    }
    marks = [Mark(criterion=one, passed=passed, about=about) for one, made in checks.items() for passed, about in made]
    tokens = sum(step.tokens for step in run.steps)
    return Marked(id=case.id, marks=tuple(marks), seconds=seconds, tokens=tokens, cost=run.cost)


def _facts(case: Case, draft: Draft) -> Iterator[tuple[bool, str]]:
    """Mark the status and the figures. Declining an answerable question fails, as does answering one that is not."""
    if case.status is not Status.ANSWERED or not (case.answer or case.figures):
        yield draft.status is case.status, f"expected {case.status}, got {draft.status}"
    if case.wrong:
        yield not set(case.wrong) <= {claim.text for claim in draft.claims}, f"not the wrong answer: {case.wrong[0]}"
    if wanted := case.answer:
        given = draft.answer and draft.answer.quantity
        got = f"{given.value:f} {given.unit.code}" if given else "no number"
        yield bool(given and wanted.is_met_by(given)), f"expected {wanted.value:f} {wanted.unit}, got {got}"
    for one in case.figures:
        yield any(one.is_met_by(figure.quantity) for figure in draft.figures), f"{one.value:f} {one.unit} in the draft"


def _citations(draft: Draft) -> Iterator[tuple[bool, str]]:
    yield from ((bool(claim.evidence), claim.text) for claim in draft.claims)
    yield from ((bool(chart.evidence), chart.title) for chart in draft.charts)
    for exhibit in (exhibit for section in draft.sections for exhibit in section.exhibits):
        yield all(isinstance(cell, str) or cell.evidence for row in exhibit.rows for cell in row), exhibit.title


def _conclusions(case: Case, draft: Draft) -> Iterator[tuple[bool, str]]:
    said = " ".join(claim.text for claim in draft.claims if claim.verdict is Verdict.SUPPORTED).casefold()
    yield from ((any(words in said for words in point.casefold().split("|")), point) for point in case.says)


def _format(case: Case, draft: Draft) -> Iterator[tuple[bool, str]]:
    if case.sections:
        yield _in_order(case.sections, [one.heading for one in draft.sections]), f"sections {', '.join(case.sections)}"
    if case.charts:
        yield len(draft.charts) >= case.charts, f"at least {case.charts} charts"
    if draft.status is Status.ANSWERED and case.report:
        yield bool(draft.title and draft.sections[0].claims), "a title, and findings first"
    elif draft.status is Status.INSUFFICIENT:
        yield bool(draft.missing), "what is missing"


def _in_order(wanted: Sequence[str], headings: Sequence[str]) -> bool:
    remaining = (heading.casefold() for heading in headings)
    return all(heading.casefold() in remaining for heading in wanted)
