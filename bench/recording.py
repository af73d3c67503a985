"""Turn a report that a model wrote on examples/library into a recording, which tests/test_recordings.py replays.

    python -m bench.recording FOLDER "the request" > tests/recordings/NAME.json

FOLDER has each chat request as N.request.json, and its reply as N.reply.json: {"calls": [{"name", "arguments"}]}.
The versions that reviewers' comments led to are recorded too.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.recorded import HANDLE, agent_of, meanings
from tests.scripted_model import Seen

Turn = tuple[Seen, list[dict[str, Any]]]


def turns_in(folder: Path, request: str) -> Iterator[Turn]:
    """In order, and without those that were sent again after a timeout."""
    sent = set[str]()
    for path in sorted(folder.glob("*.reply.json"), key=lambda path: int(path.name.partition(".")[0])):
        text = path.with_name(path.name.replace("reply", "request")).read_text(encoding="utf-8")
        seen = Seen(json.loads(text))
        if request in (seen.data.get("request"), seen.data.get("question")) and text not in sent:
            sent.add(text)
            yield seen, json.loads(path.read_text(encoding="utf-8")).get("calls", [])


def version_of(turns: list[Turn]) -> dict[str, Any]:
    replies: dict[str, list[object]] = {}
    rulings: dict[str, bool] = {}
    for seen, calls in turns:
        if seen.role == "judge":
            holds = {one["id"]: one["holds"] for call in calls for one in call["arguments"]["rulings"]}
            rulings |= {item["text"]: holds[item["id"]] for item in seen.data["items"] if item["id"] in holds}
        else:
            used = set(HANDLE.findall(json.dumps(calls, ensure_ascii=False)))
            handles = {handle: meaning for handle, meaning in meanings(seen).items() if handle in used}
            replies.setdefault(agent_of(seen), []).append({"calls": calls, "handles": handles})
    drafts = [call["arguments"] for _, calls in turns for call in calls if call["name"] == "submit_draft"]
    sections = drafts[-1]["sections"]
    upheld = [text for text in reversed(rulings) if rulings[text]]
    says = (_printed(one["text"], upheld) for section in sections for one in section.get("sentences", ()))
    return {
        "comments": turns[0][0].data.get("reviewer_comments", []),
        "replies": replies,
        "refused": [text for text in rulings if not rulings[text]],
        "says": list(filter(None, says)),
        **{kind: sum(len(section.get(kind, ())) for section in sections) for kind in ("tables", "charts")},
    }


def _printed(sentence: str, texts: list[str]) -> str | None:
    pattern = ".+".join(map(re.escape, re.split(r"\{.*?\}", " ".join(sentence.split()))))
    return next((text for text in texts if re.fullmatch(pattern, text)), None)


def main() -> None:
    folder, request = sys.argv[1:]
    versions: list[list[Turn]] = []
    for seen, calls in turns_in(Path(folder), request):
        if seen.role == "planner" and len(seen.request["messages"]) == 2:
            versions.append([])
        versions[-1].append((seen, calls))
    print(json.dumps({"request": request, "versions": list(map(version_of, versions))}, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main()
