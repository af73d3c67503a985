"""The far end of `workflows.evidence`: answers one call after another, and ends when its parent does."""

import pickle
import resource
import signal
import sys
from contextlib import suppress

from finance.errors import BadInput, CountersignError
from ingest.showing.excerpts import of_sheet
from ingest.showing.pages import picture

_SECONDS = 20
_MEMORY = 2 << 30
_VIEWS = {"picture": picture, "sheet": of_sheet}


def serve() -> None:
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, arguments = pickle.load(sys.stdin.buffer)
            signal.alarm(_SECONDS)  # Its default action ends the process even inside native code.
            try:
                reply = _VIEWS[view](*arguments)  # type: ignore[operator]
            except CountersignError as error:
                reply = BadInput(str(error))
            signal.alarm(0)
            pickle.dump(reply, replies)
            replies.flush()


if __name__ == "__main__":
    serve()
