"""The patterns of cues.yaml."""

import re
from functools import cache
from typing import Any, cast

from finance.language import packaged_yaml

CUES = cast(dict[str, Any], packaged_yaml("workflows.watch", "cues.yaml"))
_EDGE = "(?:(?<![a-z])|(?![a-z]))"  # Chinese has no word boundaries to ask for.


@cache
def cue(name: str) -> re.Pattern[str]:
    return _any_of(CUES[name])


@cache
def cues(name: str) -> dict[str, re.Pattern[str]]:
    return {key: _any_of(patterns) for key, patterns in CUES[name].items()}


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile(f"{_EDGE}(?:{patterns.replace(' | ', '|')}){_EDGE}", re.IGNORECASE)
