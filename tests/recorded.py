"""Replay a real model's run on the sample material. `python -m bench.recording` makes the files in recordings/.

Replies are given in order for each agent, whatever its prompt now says. Handles are renumbered by what they stood for.
"""

import json
import re
from pathlib import Path

from finance.vocabulary import Vocabulary
from ingest.extract import extract
from tests.scripted_model import ScriptedModel, ruling

SAMPLES = Path(__file__).parents[1] / "examples/library"
HANDLE = re.compile(r"(?<![A-Za-z0-9])[fqc]\d+[a-z]?(?![A-Za-z0-9])")
_ENTRY = re.compile(rf"({HANDLE.pattern})(?: = ((?:(?! \| f\d).)*)| \[.*\n(.{{1,80}}))")


def stock(library):
    """With no vectors, so that search gives the same passages on every machine."""
    for path in sorted(SAMPLES.iterdir()):
        library.store(path.name, path.read_bytes(), extract(path, path.name, Vocabulary()))


def agent_of(seen):
    return f"researcher: {seen.data['assignment']}" if seen.role == "researcher" else seen.role


def meanings(seen):
    """For each handle that the model was shown: a figure's value, name and period, or a passage's first words."""
    entries = _ENTRY.findall("\n".join([seen.data.get("found", ""), *seen.results]))
    return {handle: " | ".join(line.split(" | ")[:3]) or words for handle, line, words in entries}


class RecordedModel(ScriptedModel):
    def __init__(self, version):
        self.left = {agent: list(replies) for agent, replies in version["replies"].items()}
        judge = ruling(lambda item: item["text"] in version["refused"])
        super().__init__(self._next, judge=[judge], editor=[self._next])

    def _next(self, seen):
        if not self.left.get(agent_of(seen)):
            return 400
        reply, now = self.left[agent_of(seen)].pop(0), meanings(seen)

        def renumbered(found):
            meant = reply["handles"].get(found[0])
            alike = [handle for handle, one in now.items() if meant and one.split(" | ")[0] == meant.split(" | ")[0]]
            return min(alike, key=lambda handle: (now[handle] != meant, handle != found[0]), default=found[0])

        calls = json.loads(HANDLE.sub(renumbered, json.dumps(reply["calls"], ensure_ascii=False)))
        return [(one["name"], one["arguments"]) for one in calls]
