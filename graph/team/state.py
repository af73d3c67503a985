"""What the model's agents share. They exchange typed values, and never a chat history."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypedDict

from pydantic import JsonValue

from graph.models.adapter import Models
from graph.models.budget import Budget
from graph.models.consulting import Consultation
from graph.models.settings import Tier
from graph.runs import Brief
from graph.team.judging import Item
from graph.team.manuscript import SubmitDraft
from graph.tools.ledger import Ledger
from review.drafts import Draft


@dataclass(frozen=True)
class Context:
    """What a run is given."""

    brief: Brief
    request: dict[str, JsonValue]  # as every agent but the judge is told it
    guide: dict[str, JsonValue]  # a framework's questions, and the firm's headings and terms
    in_full: bool  # planned, researched and reviewed; otherwise the writer works alone
    models: Models
    budget: Budget
    on_step: Callable[[str], object] | None

    def told(self, **more: JsonValue) -> dict[str, JsonValue]:
        return self.request | more

    def consult(self, agent: str, tier: Tier = Tier.STANDARD) -> Consultation:
        if self.on_step:
            self.on_step(agent)
        return Consultation(agent, self.models, tier, self.budget)


class State(TypedDict, total=False):
    ledger: Annotated[Ledger, operator.or_]
    consulted: Annotated[list[Consultation], operator.add]
    questions: list[str]  # all that the planner and the editor have asked; unset where the planner failed
    notes: Annotated[dict[int, str], operator.or_]  # the researchers' answers, by question
    to_compute: str  # until the coder has had its turn
    manuscript: SubmitDraft  # the writer's latest
    composed: Draft | None  # that, less what code refused; None where the writer failed
    faults: list[str]  # why parts of it were left out
    upheld: list[Item]  # what the judge passed
    edits: list[str]  # what the editor wants changed
    drafts: int  # how often the writer has been asked
    accepted: tuple[SubmitDraft, Draft, int]  # the latest that was judged, and how many parts it lost


class Assignment(TypedDict):
    """All that a researcher sees."""

    number: int
    question: str
    late: bool  # it fills a gap in a draft
    ledger: Ledger
