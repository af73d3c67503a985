"""What the research graph carries from agent to agent."""

import operator
from typing import Annotated, TypedDict

from graph.plan import Plan
from graph.runs import Brief, Step
from graph.tasks import Finding, Outline
from graph.writing.pieces import Piece
from storage.shelf import Shelf


class State(TypedDict, total=False):
    brief: Brief
    plan: Plan
    shelf: Shelf  # less what the request rules out
    outline: Outline
    worked: Annotated[set[tuple[str, int]], operator.or_]  # agent and task
    findings: Annotated[list[Finding], operator.add]
    pieces: Annotated[dict[int, Piece], operator.or_]  # by task
    edits: int
    rounds: int  # how often the supervisor has routed
    steps: Annotated[list[Step], operator.add]


class Assignment(TypedDict):
    """All that a researcher or coder sees: one task, and what has been found for it."""

    number: int
    shelf: Shelf
    outline: Outline
    findings: list[Finding]
