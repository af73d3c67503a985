"""Test what a draft's words say of their evidence. The judge sees nothing of the writer's work but the result."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic import Field, JsonValue

from finance.errors import BadInput
from graph.models.consulting import Consultation
from graph.models.forms import Form
from graph.prompts import prompt
from graph.team.wording import say
from graph.tools.ledger import described, passage_at
from graph.writing.sentences import plainly
from query.figures import Calculation, Evidence, Figure, Pointed
from review.claims import Claim, Stance, Verdict
from review.drafts import Draft, Status
from review.edits import Position
from review.parts import with_changes
from review.rendering import cite, describe
from review.replay import with_inputs
from review.verifier import verify_wording
from storage.shelf import Shelf

_ENTAILED = 0.85  # the most confidence for what rests on a model's reading of a passage


class Ruling(Form):
    id: int
    holds: bool
    reason: str = Field("", description="Where it does not hold: what the evidence lacks or says instead")


class GiveRulings(Form):
    """Rule on every item."""

    rulings: list[Ruling]


@dataclass(frozen=True)
class Item:
    """One thing to be judged."""

    kind: str  # a stance, "answer", "label", "heading" or "missing"
    claim: Claim
    position: Position | None = None  # what is struck if it fails; other words are blanked


def items_of(draft: Draft) -> Iterator[Item]:
    for number, claim in enumerate(draft.claims, 1):
        yield Item("answer" if draft.answer and number == 1 else claim.stance, claim, Position(claim=number))
    shown = [(Position(chart=number), chart.figures) for number, chart in enumerate(draft.charts, 1)]
    for number, exhibit in enumerate(draft.exhibits, 1):
        shown.append((Position(table=number), tuple(c for row in exhibit.rows for c in row if isinstance(c, Figure))))
    for position, figures in shown:
        yield from (Item("label", plainly(one, draft.language), position) for one in figures if _is_model_named(one))
    for text in filter(None, (draft.title, *(section.heading for section in draft.sections))):
        yield Item("heading", Claim(text=text))
    yield from (Item("missing", Claim(text=text)) for text in draft.missing)


def unjudged(items: list[Item], upheld: list[Item]) -> list[Item]:
    """The items of a rewrite that were not upheld before. A new heading needs all of them, to be judged against."""
    kept = [(one.kind, one.claim) for one in upheld]
    new = [one for one in items if (one.kind, one.claim) not in kept]
    return items if any(one.kind == "heading" for one in new) else new


def by_model(items: list[Item], draft: Draft, shelf: Shelf, model: Consultation) -> Mapping[int, str] | None:
    """Why each refused item fails, by its place in `items`. None where the model gave no usable rulings."""
    passages: dict[str, str] = {}
    told: list[JsonValue] = [
        {"id": place, "kind": item.kind, "text": item.claim.text, **_evidence(item, draft, shelf, passages)}
        for place, item in enumerate(items)
    ]

    def refusals(said: GiveRulings) -> dict[int, str]:
        if {ruling.id for ruling in said.rulings} != set(range(len(items))):
            raise BadInput("Give one ruling for each id, and no others.")
        return {one.id: one.reason or "Its evidence does not say so." for one in said.rulings if not one.holds}

    data: JsonValue = {"question": draft.question, "items": told, "passages": {v: k for k, v in passages.items()}}
    return model.ask(prompt("judge"), data, GiveRulings, refusals) if items else {}


def by_verifier(items: list[Item], draft: Draft, shelf: Shelf) -> Mapping[int, str]:
    """With no model, the built-in reader judges. It refuses whatever it cannot match to a stored fact or sentence."""
    checked = {
        place: verify_wording(item.claim, shelf, draft.language) for place, item in enumerate(items) if item.position
    }
    return {place: claim.reason for place, claim in checked.items() if claim.verdict is not Verdict.SUPPORTED}


def without(refused: list[Item], draft: Draft) -> Draft:
    """Remove the refused items. A draft that loses its answer, or all its sections, becomes insufficient."""
    blanked = {item.claim.text for item in refused if not item.position}
    sections = with_changes(draft, {item.position: None for item in refused if item.position})
    sections = tuple(one.model_copy(update={"heading": ""}) if one.heading in blanked else one for one in sections)
    changes: dict[str, object] = {"sections": sections, "title": "" if draft.title in blanked else draft.title}
    changes["missing"] = tuple(text for text in draft.missing if text not in blanked)
    if not sections or any(item.kind == "answer" for item in refused):
        changes |= {"answer": None, "status": Status.INSUFFICIENT}
    return draft.model_copy(update=changes)


def marked_as_judged(draft: Draft) -> Draft:
    """Cap the confidence of each claim that rests on a passage, and say that a model judged it."""
    judged = {"confidence": _ENTAILED, "reason": say("entailed", draft.language)}
    changes = {
        Position(claim=number): claim.model_copy(update=judged)
        for number, claim in enumerate(draft.claims, 1)
        if claim.stance is Stance.FACT and claim.confidence >= _ENTAILED and _cites_passages(claim)
    }
    return draft.model_copy(update={"sections": with_changes(draft, changes)})


def _cites_passages(claim: Claim) -> bool:
    return bool(set(claim.evidence) - {one for figure in claim.figures for one in figure.evidence})


def _is_model_named(figure: Figure) -> bool:
    inputs = figure.support.inputs if isinstance(figure.support, Calculation) else ()
    return figure.renamed or bool(figure.pointed) or any(re.fullmatch(r"f\d+[a-z]*", name) for name in inputs)


def _evidence(item: Item, draft: Draft, shelf: Shelf, passages: dict[str, str]) -> dict[str, JsonValue]:
    """An item's figures and passages, for the judge. Each passage is sent once and whole.

    The inputs of a built-in formula are sent only for an answer.
    """
    claim = item.claim
    behind = {one for figure in claim.figures for one in figure.evidence}
    cited = [one for one in claim.evidence if one not in behind]
    figures: list[JsonValue] = []
    every = with_inputs(list(claim.figures))
    for figure in every if item.kind == "answer" or any(map(_is_model_named, every)) else claim.figures:
        line = described(figure, draft.language)
        if isinstance(pointed := figure.support, Pointed):
            line += f' | pointed at {pointed.number}, with the unit "{pointed.unit_words}"'
            cited.append(pointed.evidence)
        figures.append(line)
    names: list[JsonValue] = [passages.setdefault(_whole(at, shelf), f"passage {len(passages) + 1}") for at in cited]
    return {name: found for name, found in (("figures", figures), ("passages", names)) if found}


def _whole(at: Evidence, shelf: Shelf) -> str:
    if (stored := passage_at(at, shelf)) is None:
        return f"[{cite(at, 'en')}] {at.quote}"
    about = [cite(at, "en"), describe(stored.source, "en"), stored.passage.heading, stored.passage.speaker]
    return f"[{'; '.join(filter(None, about))}] {stored.passage.text}"
