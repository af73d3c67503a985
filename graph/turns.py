"""One turn of one agent: it is announced, timed, retried where it fails, and recorded."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import JsonValue

from finance.errors import BadInput, CountersignError
from finance.printing import show_period
from graph.runs import Step, ends_the_run
from graph.state import Assignment
from graph.tasks import Finding, Forecasts, Need
from graph.tools.built_in import Result
from graph.writing.wording import say
from storage.shelf import Shelf

ATTEMPTS = 2

_log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Context:
    """What a run is given."""

    shelf: Shelf
    on_step: Callable[[str], object] | None
    budget: int  # rounds of the supervisor


class Turn:
    def __init__(self, agent: str, context: Context, task: int | None = None) -> None:
        if context.on_step:
            context.on_step(agent)
        self._agent, self._task = agent, task
        self._started = time.perf_counter()
        self._detail: list[JsonValue] = []
        self._retries = 0
        self.error: str | None = None

    def record(self, **entry: JsonValue) -> None:
        self._detail.append(entry)

    def attempt(self, work: Callable[[], T]) -> T | None:
        """The work's result, or None where it fails each time. A failure costs only this piece of work."""
        for attempt in range(ATTEMPTS):
            self._retries += bool(attempt)
            try:
                return work()
            except BadInput as error:
                cause = str(error)
                break
            except Exception as error:
                if ends_the_run(error):
                    raise
                if not isinstance(error, CountersignError):  # Our own say what is wrong, in the draft and its trace.
                    _log.exception("The %s failed", self._agent)
                # Only our own errors are worded for readers; any other may hold paths or queries.
                cause = str(error) if isinstance(error, CountersignError) else type(error).__name__
        self.error = cause.removesuffix(".")  # It is quoted inside a sentence.
        return None

    def step(self) -> Step:
        return Step(
            agent=self._agent,
            seconds=time.perf_counter() - self._started,
            detail=self._detail,
            task=self._task,
            retries=self._retries,
            error=self.error,
        )


class ToolTurn(Turn):
    """A researcher's or a coder's turn on one task."""

    def __init__(self, agent: str, context: Context, assignment: Assignment) -> None:
        super().__init__(agent, context, assignment["number"])
        self.shelf, self.language = assignment["shelf"], assignment["outline"].language

    def call(self, tool: Callable[..., Result], need: Need | None, *arguments: object) -> Finding:
        """Call a tool with the need (or a chart's arguments), the shelf and the language, and record the call."""
        assert self._task is not None
        result = self.attempt(lambda: tool(*([need] if need else arguments), self.shelf, self.language))
        failed = result is None
        result = result or Result(gap=say("step_failed", self.language, step=tool.__name__, cause=self.error))
        self.record(
            tool=tool.__name__, arguments=_told(need) if need else _of_chart(arguments), result=result.summary()
        )
        found = result.figures, result.quotes, result.charts
        return Finding(
            self._task, need, *found, result.gap, failed, result.lack, table=result.table, tracks=result.tracks
        )


def _of_chart(arguments: tuple[object, ...]) -> dict[str, JsonValue]:
    kind, title, *_ = arguments if isinstance(arguments[0], str) else ("prices", "")
    return {"kind": str(kind), "title": str(title)}


def _told(need: Need) -> dict[str, JsonValue]:
    """A need as the trace shows it, with its company and period by name."""
    need = need.query if isinstance(need, Forecasts) else need
    told = need.model_dump(mode="json", exclude_defaults=True)
    if company := getattr(need, "company", None):
        told["company"] = company.name
    if period := getattr(need, "period", None):
        told["period"] = show_period(period, "en", dates=False)
    return told
