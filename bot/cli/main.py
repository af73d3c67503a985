"""The `countersign` command."""

import gc
import os
import sys

from bot.cli import relay
from bot.cli.console import explain
from finance.errors import CountersignError


def main() -> None:
    # A command is mostly imports, which make many objects and little garbage. A service sets this back once warm.
    gc.set_threshold(200_000)
    try:
        if (status := relay.run(sys.argv[1:])) is not None:
            sys.exit(status)
        from bot.cli.app import app

        app()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as in `countersign sources | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (CountersignError, OSError) as error:
        sys.exit(explain(error))
    finally:
        gc.freeze()  # or Python would look through them all once more on its way out
