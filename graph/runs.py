"""What goes into one run of the research graph, and what comes out."""

import errno
from collections.abc import Callable, Set
from datetime import date

from pydantic import JsonValue
from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError

from query import Query
from query.figures import Record
from review.drafts import Draft

_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EROFS)


class Released(Record):
    """An earlier report. It is recalled as background and is never evidence."""

    id: str
    released_on: date
    draft: Draft


Recall = Callable[[Set[str], date | None], Released | None]
"""Gives the last report that the asker may see on any of the named companies, not after a day."""


class Brief(Record):
    question: str
    report: bool = False  # a draft for review, where False is a quick look-up
    earlier: tuple[str, ...] = ()  # the thread's previous questions, oldest first
    comments: tuple[str, ...] = ()  # the changes that reviewers asked for, oldest first
    picks: dict[int, dict[str, Query]] = {}  # the lines that the asker has chosen before, by company and words
    previous: Draft | None = None  # the version that the comments are about
    released: Recall | None = None


class Step(Record):
    """One turn of one agent."""

    agent: str
    seconds: float
    detail: JsonValue = None  # its tool calls, prompts, replies and dropped wording
    task: int | None = None  # the sub-question, where the turn served only one
    retries: int = 0
    tokens: int = 0  # of language models, as is the cost
    cost: float = 0
    error: str | None = None  # why some of its work failed even when retried


class Run(Record):
    draft: Draft
    plan: JsonValue = None
    steps: tuple[Step, ...] = ()
    models: dict[str, str] = {}  # role: "name@revision"
    unheeded: tuple[str, ...] = ()  # those of the brief's comments that could not be acted on
    dropped: int = 0  # claims that the verifier refused a second time

    @property
    def cost(self) -> float:
        return sum(step.cost for step in self.steps)


def ends_the_run(error: Exception) -> bool:
    """Whether an error is of the database or disk.

    The job is then retried, as a partial draft would blame the library.
    """
    if isinstance(error, OSError):
        return error.errno in _DISK
    return isinstance(error, OperationalError | InterfaceError | TimeoutError)
