"""What goes into one run of the research graph, and what comes out."""

from pydantic import JsonValue

from review.claims import Record
from review.drafts import Draft


class Brief(Record):
    question: str
    report: bool = False  # a draft for review, where False is a quick look-up
    earlier: tuple[str, ...] = ()  # the thread's previous questions, oldest first
    comments: tuple[str, ...] = ()  # the changes that reviewers asked for, oldest first


class Step(Record):
    """One turn of one agent."""

    agent: str
    seconds: float
    detail: JsonValue = None  # its tool calls, prompts, replies and dropped wording


class Run(Record):
    draft: Draft
    plan: JsonValue = None
    steps: tuple[Step, ...] = ()
    models: dict[str, str] = {}  # role: "name@revision"
    unheeded: tuple[str, ...] = ()  # those of the brief's comments that could not be acted on
