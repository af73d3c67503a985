"""The patterns of cues.yaml."""

import re
from functools import cache
from typing import cast

from finance.language import packaged_yaml

_CUES = cast(dict[str, str], packaged_yaml("workflows.watch", "cues.yaml"))
_EDGE = "(?:(?<![a-z])|(?![a-z]))"  # Chinese has no word boundaries to ask for.


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(f"{_EDGE}(?:{_CUES[name].replace(' | ', '|')}){_EDGE}", re.IGNORECASE)
