"""The far end of `workflows.add.parser`: a process that reads one file after another, within limits."""

import resource
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from finance.errors import BadInput, CountersignError
from ingest.extract import extract
from storage.packing import Packed, pack


def serve(parent: Connection, memory_mb: int, stall_seconds: int) -> None:
    """For each task, sends (done, total) as it goes, and then the rows or an error."""
    with suppress(ValueError):  # macOS has no such limit, and the operator's own may be lower
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # The alarm's default action ends the process even inside native code, and even if the parent is gone.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)

    def report(done: int, total: int) -> None:
        signal.alarm(stall_seconds)
        parent.send((done, total))

    with suppress(EOFError, ConnectionError):
        while True:
            task = parent.recv()
            signal.alarm(stall_seconds)
            outcome = _read({**task, "progress": report}, memory_mb)
            signal.alarm(0)
            parent.send(outcome)


def _read(task: dict[str, Any], memory_mb: int) -> Packed | CountersignError:
    try:
        return pack(extract(**task))
    except CountersignError as error:
        return error
    except ConnectionError:
        raise
    except MemoryError:
        return BadInput(f"Reading it takes over {memory_mb} MB. Split it, or raise COUNTERSIGN_PARSER_MEMORY_MB.")
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{error!r:.200} in {where.name}, line {where.lineno}"
        return BadInput(f"It could not be read ({fault}). If it opens elsewhere, save it again and add that.")


if __name__ == "__main__":
    descriptor, *limits = map(int, sys.argv[1:])
    serve(Connection(descriptor), *limits)
