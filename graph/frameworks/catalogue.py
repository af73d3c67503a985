"""The frameworks that there are, and which one a request calls for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from pydantic import ValidationError

from finance.errors import BadInput
from finance.language import packaged_yaml
from finance.statistics import STATISTICS
from graph.frameworks.schema import Framework
from graph.quoting.phrasing import any_of, without
from graph.writing.template import default_template, template_of
from query import metric_name
from storage.shelf import Shelf

INDUSTRY, LAST = "industry", "last"
"""In `includes`: the industry framework that fits the company, and the framework of its last report."""

_PACKAGE = "graph.frameworks"


@dataclass(frozen=True, slots=True)
class Call:
    """A framework that a request calls for."""

    key: str
    framework: Framework
    asked: str
    rest: str  # the request, without the words that called for it


@cache
def shipped() -> dict[str, Framework]:
    names = sorted(path.name for path in files(_PACKAGE).joinpath("shipped").iterdir())
    return {
        name.removesuffix(".yaml"): Framework.model_validate(packaged_yaml(_PACKAGE, f"shipped/{name}"))
        for name in names
    }


def frameworks_of(shelf: Shelf) -> dict[str, Framework]:
    """The team's own first, which take the place of any shipped under the same key."""
    own = {}
    for key, entry in shelf.knowledge("frameworks").items():
        try:
            own[key] = Framework.model_validate(entry)
        except ValidationError as error:
            first = error.errors()[0]
            raise _wrong(key, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    frameworks = own | {key: framework for key, framework in shipped().items() if key not in own}
    for key, framework in own.items():
        if unknown := unresolved(framework, frameworks, shelf):
            raise _wrong(key, f"nothing is called {', '.join(unknown)}")
    return frameworks


def unresolved(framework: Framework, frameworks: Mapping[str, Framework], shelf: Shelf) -> list[str]:
    """The metrics, statistics, sections and other frameworks that it names and that do not exist."""
    parts = {*default_template().parts, *template_of(shelf).parts}
    return [
        *(metric.key for metric in framework.metrics() if metric_name(metric.key, shelf, "en") is None),
        *(statistic for statistic in framework.statistics() if statistic not in STATISTICS),
        *(question.section for question in framework.questions if question.section not in parts),
        *(key for key in framework.includes if key not in (*frameworks, INDUSTRY, LAST)),
    ]


def called_for(request: str, frameworks: Mapping[str, Framework]) -> list[Call]:
    """The frameworks with a trigger in the request. The one whose trigger covers most of it comes first."""
    calls = [
        Call(key, framework, request, min(rests, key=_letters))
        for key, framework in frameworks.items()
        if (rests := list(_without_trigger(request, framework)))
    ]
    return sorted(calls, key=lambda call: _letters(call.rest))


def _without_trigger(request: str, framework: Framework) -> Iterator[str]:
    topics = " | ".join(topic for question in framework.questions for topic in question.topics)
    for trigger in framework.triggers or (topics,):
        rest = request
        for group in trigger.split("+"):
            pattern = any_of(tuple(phrase.strip() for phrase in group.split("|")), whole=True)
            if not pattern.search(rest):
                break
            rest = without(pattern, rest)
        else:
            yield rest


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _wrong(key: str, fault: str) -> BadInput:
    return BadInput(f"The framework {key} in knowledge/frameworks.yaml is wrong ({fault}). See docs/extending.md.")
