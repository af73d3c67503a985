"""Keep an answer that its asker called right or wrong as a case for `eval`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from finance.errors import BadInput, Refused
from finance.quantities import Quantity
from finance.quantity_text import find_quantities
from graph.evaluation.cases import Case, Expected, cases_in
from review.drafts import Draft, Status
from review.people import Person
from review.requests import Request
from storage.files import write_whole
from workflows.records import answer_to, own_request
from workflows.services import Services
from workflows.wording import say

FEEDBACK_FILE = "feedback.jsonl"


def keep(services: Services, request_id: str, person: Person, *, right: bool, correction: str = "") -> Request:
    """Store the asker's verdict as a case, replacing any earlier one. `correction` is the right figure."""
    request = own_request(services, request_id, person)
    asked, draft = request.asked, answer_to(services, request)
    if draft is None:
        raise Refused(say("not_yours", asked.language))
    if any(item.private for item in draft.evidence):
        raise Refused(say("feedback_private", asked.language))
    case = Case.model_validate(
        {
            "id": request.id,
            "question": asked.question,
            "earlier": asked.earlier,
            "sources": sorted({item.fingerprint for item in draft.evidence}),
            **(_same_as(draft) if right else _other_than(draft, correction)),
        }
    )
    with _cases(services.library.folder) as cases:
        cases[case.id] = case
    return request


def forget(folder: Path, fingerprint: str) -> None:
    """Drop the cases that hold anything from a purged file."""
    if (folder / FEEDBACK_FILE).exists():
        with _cases(folder) as cases:
            for case in [one for one in cases.values() if fingerprint in one.sources]:
                del cases[case.id]


def _same_as(draft: Draft) -> dict[str, object]:
    if draft.answer:
        return {"answer": _expected(draft.answer.quantity)}
    return {"status": draft.status, "figures": [_expected(figure.quantity) for figure in draft.figures]}


def _other_than(draft: Draft, correction: str) -> dict[str, object]:
    if correction.strip():
        found = find_quantities(correction)
        if len(found) != 1:
            raise BadInput(say("feedback_one_figure", draft.language))
        return {"figures": [_as_typed(found[0].quantity)]}
    return {"wrong": [claim.text for claim in draft.claims]} if draft.status is Status.ANSWERED else {}


def _expected(quantity: Quantity) -> Expected:
    return Expected(value=quantity.value, unit=quantity.unit.code)


def _as_typed(quantity: Quantity) -> Expected:
    """Expect any value that rounds to the typed figure."""
    return Expected(value=quantity.value, unit=quantity.unit.code, within=quantity.step / 2)


@contextmanager
def _cases(folder: Path) -> Iterator[dict[str | int, Case]]:
    path = folder / FEEDBACK_FILE
    with FileLock(path.with_suffix(".lock")):
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        cases = {case.id: case for case in (cases_in(text) if text.strip() else ())}
        yield cases
        write_whole(path, "".join(f"{one.model_dump_json(exclude_defaults=True)}\n" for one in cases.values()).encode())
