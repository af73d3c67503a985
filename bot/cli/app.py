"""All the commands, in the order in which `--help` lists them."""

import typer

from bot.cli import evaluating, library, logins, lookups, operating, paper, records, reviewing, watch, workbook

app = typer.Typer(
    help="Research in which every figure is cited, and every report approved by a second person.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (library, lookups, workbook, reviewing, records, logins, watch, paper, evaluating, operating):
    app.add_typer(commands.app)
