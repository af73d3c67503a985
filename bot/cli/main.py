"""The `countersign` command."""

import sys

import typer

from bot.cli import asking, desk, evaluating, library, operating, paper, records, reviewing, watch
from finance.errors import CountersignError

app = typer.Typer(
    help="Research in which every figure is cited, and every report approved by a second person.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (library, asking, reviewing, records, desk, watch, paper, evaluating, operating):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app()
    except CountersignError as error:
        print(" ".join(str(error).split()), file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(f"{error.strerror or error}: {error.filename or 'check the disk and its permissions'}.", file=sys.stderr)
        sys.exit(1)
